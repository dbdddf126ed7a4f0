import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { alerts, enter, loadMemory, type Memory, newMemory, open, seeRecord, seeToken } from "../src/index.js";
import { readBackup, writeBackup } from "../src/player/backup.js";
import { merge } from "../src/player/merge.js";
import { ANA, cancel, close, commit, endingDigest, entryIn, receipt } from "./moderator.js";
import { refuses, seeded } from "./support.js";

const NOW = 1_700_000_000;
const VALUE = seeded("value");
const committed = commit();
const sealed = enter(newMemory(ANA), committed, 1, { value: VALUE }, NOW);
const entry = entryIn(sealed.token);
const closed = close(committed, [entry]);
const otherRoster = close(committed, [entry, { seat: 2, nonce: "plum" }]);

function read(text: string): Memory {
  const backup = readBackup(text);
  return typeof backup === "string" ? assert.fail(backup) : backup.memory;
}
const copyOf = (memory: Memory): Memory => read(writeBackup(memory));

test("a restored copy opens no seal, even from a file that has the value", () => {
  assert.ok(!writeBackup(sealed.memory).includes(VALUE));
  const leaky = JSON.stringify({ format: "fairseat-backup/1", memory: sealed.memory });
  const restored = merge(newMemory(seeded("new")), read(leaky));
  refuses(() => open(restored, closed, 1, NOW), { code: "no_seal" });
  refuses(() => enter(restored, committed, 1, { value: seeded("again") }, NOW), { code: "already_entered" });
});

test("an old backup takes nothing from the browser that made it", () => {
  const old = copyOf(sealed.memory);
  const receipted = seeToken(sealed.memory, receipt(committed, entry));
  assert.deepEqual(merge(receipted, old), receipted);
  const opened = open(receipted, closed, 1, NOW).memory;
  assert.deepEqual(merge(opened, old), opened);
});

test("a backup tells a browser which roster its seal was opened for", () => {
  const later = copyOf(open(sealed.memory, closed, 1, NOW).memory);
  refuses(() => open(merge(sealed.memory, later), otherRoster, 1, NOW), { code: "other_roster" });
});

test("the key that a restore replaces still plays its game", () => {
  const other = newMemory(seeded("other"));
  const both = merge(sealed.memory, copyOf(other));
  assert.equal(both.private_key, other.private_key);
  assert.equal(open(both, closed, 1, NOW).token, open(sealed.memory, closed, 1, NOW).token);
  assert.deepEqual(copyOf(both).former_keys, [ANA]);
});

test("games keep their order, so that a restore raises no doubt", () => {
  const first = cancel(committed);
  const second = commit({ number: 2, attempt: 2, previous: endingDigest(first) });
  const early = [committed, first].reduce((memory, record) => seeRecord(memory, record, NOW), newMemory(ANA));
  const all = seeRecord(early, second, NOW);
  for (const held of [early, seeRecord(newMemory(ANA), second, NOW)]) {
    assert.deepEqual(merge(held, copyOf(all)), all);
  }
  assert.deepEqual(alerts(all), []);
});

test("released storage goes through a backup, with an app's own data", () => {
  const released = loadMemory(readFileSync(new URL("fixtures/memory-v1.json", import.meta.url), "utf8"));
  assert.deepEqual(merge(released, copyOf(released)), released);
  const backup = readBackup(`\ufeff${writeBackup(released, { tables: ["friday"] })}\r\n`);
  assert.deepEqual(backup, { memory: copyOf(released), extra: { tables: ["friday"] } });
});

test("a wrong file is told from a damaged or a newer one", () => {
  const text = writeBackup(sealed.memory);
  const cases = [
    ["", "not_a_backup"],
    [JSON.stringify(committed), "not_a_backup"],
    [text.slice(0, -9), "damaged"],
    [text.replace(ANA, "00"), "damaged"],
    ['{"format":"fairseat-backup/1"}', "damaged"],
    [text.replace("backup/1", "backup/2"), "newer"],
    [text.replace('"version":1', '"version":2'), "newer"],
  ] as const;
  for (const [file, why] of cases) assert.equal(readBackup(file), why);
});
