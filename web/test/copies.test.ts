import assert from "node:assert/strict";
import { describe, test } from "node:test";
import * as fairseat from "../src/index.js";
import { ANA, cancel, close, commit, deal, entryIn, reveal } from "./moderator.js";
import { refuses, seeded } from "./support.js";

type GameRecord = fairseat.GameRecord;

const NOW = 1_700_000_000;
const BO = { seat: 2, nonce: "plum" };
const committed = commit();
const closed = close(committed, [BO]);
const revealed = reveal(deal(closed));
const spoil = (record: GameRecord): GameRecord => ({
  ...record,
  terms: { ...record.terms, signature: "00".repeat(64) },
});

describe("several copies in one text", () => {
  const fence = (record: GameRecord): string => `\`\`\`json\n${fairseat.writeRecord(record)}\n\`\`\`\n`;
  const chunks = (record: GameRecord): string => `${fairseat.writeChunks(fairseat.writeRecord(record)).join("\n")}\n`;

  test("give the furthest if they agree", () => {
    const texts = [
      fence(committed) + fence(revealed) + fence(closed),
      chunks(revealed) + chunks(closed),
      fence(closed) + chunks(revealed),
    ];
    for (const text of texts) assert.deepEqual(fairseat.readRecord(text), revealed);
  });

  test("are refused if they differ", () => {
    const other = { seat: 3, nonce: "oak" };
    const rivals = [commit({ table: "other" }), close(committed, [other]), { ...committed, entries: [other] }];
    for (const rival of [...rivals, cancel(closed)]) {
      refuses(() => fairseat.readRecord(fence(rival) + chunks(revealed)), { code: "several_records" });
    }
  });

  test("are malformed unless the signatures of each hold", () => {
    for (const other of [revealed, spoil(closed)]) {
      const text = fence(spoil(closed)) + chunks(other);
      refuses(() => fairseat.readRecord(text), { code: "malformed", rule: "spoilt_copy" });
    }
  });
});

describe("a tampered copy", () => {
  const entered = fairseat.enter(fairseat.newMemory(ANA), committed, 1, { value: seeded("value") }, NOW);
  const first = close(committed, [entryIn(entered.token)]);
  const second = close(committed, [entryIn(entered.token), BO]);
  const memory = fairseat.seeRecord(entered.memory, first, NOW);
  const codes = (m: fairseat.Memory): string[] => fairseat.alerts(m).flatMap(({ code, proof }) => (proof ? code : []));

  test("is dropped when it shows nothing against the moderator", () => {
    const forged = [{ ...first, entries: second.entries }, spoil(first), spoil(commit({ notes: ["other"] }))];
    for (const copy of forged) assert.equal(fairseat.seeRecord(memory, copy, NOW), memory);
  });

  test("is kept, once, when it shows a second roster, and then no seal is opened", () => {
    const kept = fairseat.loadMemory(fairseat.saveMemory(fairseat.seeRecord(memory, spoil(second), NOW)));
    assert.deepEqual(codes(kept), ["two_rosters"]);
    assert.equal(fairseat.seeRecord(kept, spoil(second), NOW), kept);
    assert.deepEqual(fairseat.exportEvidence(kept).records, [first, spoil(second)]);
    refuses(() => fairseat.open(kept, first, 1, NOW), { code: "other_roster" });
  });

  test("shows a second commitment through a later signature, and pins nothing", () => {
    const twin = spoil(close(commit({ notes: ["other"] }), [BO]));
    const kept = fairseat.seeRecord(memory, twin, NOW);
    assert.deepEqual(codes(kept), ["two_commitments"]);
    assert.deepEqual(kept.games[1]?.seen, { commitment: false });
  });
});
