import assert from "node:assert/strict";
import { describe, test } from "node:test";
import {
  audit,
  parseRecord,
  type Rule,
  readRecord,
  tidyNonce,
  verify,
  writeChunks,
  writeRecord,
} from "../src/index.js";
import { checkRecord } from "../src/protocol/record.js";
import { cancel, close, commit, deal, reveal, SETUP } from "./moderator.js";
import { recordText, refuses, seeded } from "./support.js";

const record = commit({ table: "周五", notes: ["} ``` is no fence"] });
const json = writeRecord(record);

/** Node has no GBK encoder, so the one word that is not ASCII is given as bytes. */
function gbk(text: string, word: string, hex: string): Uint8Array {
  return Buffer.from(text.replace(word, Buffer.from(hex, "hex").toString("latin1")), "latin1");
}

describe("a record is found", () => {
  const chunks = writeChunks(json + " ".repeat(2000));
  const forms: Record<string, string | Uint8Array> = {
    "in UTF-8 with a mark": Buffer.from(`\ufeff${json}`),
    "in UTF-16LE": Buffer.from(`\ufeff${json}`, "utf16le"),
    "in UTF-16BE": Buffer.from(`\ufeff${json}`, "utf16le").swap16(),
    "in UTF-16 with no mark": Buffer.from(json, "utf16le"),
    "in GBK": gbk(json, "周五", "d6dccee5"),
    "in a fence": `Here:\n\`\`\`sh\nls\n\`\`\`\n\`\`\`json\r\n${json}\r\n\`\`\`\nGood game {all}`,
    "in a fence on one line": `\`\`\`${json}\`\`\``,
    "in chunks, reversed and repeated": [...chunks, ...chunks].reverse().join("\n> Mod: "),
  };
  for (const [name, input] of Object.entries(forms)) test(name, () => assert.deepEqual(readRecord(input), record));

  test("in GBK that is also valid UTF-8", () => {
    const small = commit({ table: "小" });
    assert.deepEqual(readRecord(gbk(writeRecord(small), "小", "d0a1")), small);
  });

  test("but a missing chunk is a typo, with no verdict", () => {
    refuses(() => verify(chunks.toSpliced(1, 1).join(" ")), { code: "typo", reason: "missing_chunks", missing: [2] });
  });
});

describe("hostile input is malformed", () => {
  const withKey = (member: string): string => `{${member},${json.slice(1)}`;
  const cases: [string, string | Uint8Array, Rule][] = [
    ["nothing", "", "json"],
    ["deep arrays", `{"a":${"[".repeat(1e6)}`, "too_large"],
    ["deep objects", '{"a":'.repeat(1e6), "too_large"],
    ["millions of items", `{"a":[${"1,".repeat(4e6)}1]}`, "too_large"],
    ["a huge string", `{"a":"${"x".repeat(1e7)}"}`, "too_large"],
    ["a huge key", `{"${"\\n".repeat(5e6)}":1}`, "too_large"],
    ["a huge number", `{"a":${"9".repeat(1e7)}}`, "json"],
    ["a file above 16 MiB", json + " ".repeat(2 ** 24), "too_large"],
    ["a wall of fences", "``` ".repeat(1e6), "json"],
    ["__proto__", withKey('"__proto__":{"roster":1}'), "unknown_key"],
    ["constructor", withKey('"constructor":1'), "unknown_key"],
    ["a key repeated through an escape", withKey('"\\u0066ormat":"fairseat/1"'), "repeated_key"],
    ["an exponent", json.replace('"number":1', '"number":1e0'), "integer"],
    ["a leading zero", json.replace('"number":1', '"number":01'), "integer"],
    ["2^53", json.replace('"number":1', '"number":9007199254740992'), "integer"],
    ["a trailing comma", `${json.slice(0, -1)},}`, "json"],
    ["a second value", `${json}{}`, "json"],
    ["two byte-order marks", Buffer.from(`\ufeff\ufeff${json}`), "json"],
    ["bytes in no encoding", Uint8Array.of(0x7b, 0xff, 0xff), "encoding"],
  ];
  for (const [name, input, rule] of cases) {
    test(name, () => refuses(() => readRecord(input), { code: "malformed", rule }));
  }

  test("and a path repeats no control character", () => {
    refuses(() => parseRecord(withKey('"\\u001b[2J":1')), { code: "malformed", path: "/??2J" });
  });

  test("no edit of one character verifies or crashes", () => {
    const text = writeRecord(parseRecord(recordText("picks, nested and weighted")));
    for (let i = 0; i < 300; i++) {
      const at = Number.parseInt(seeded("at", i).slice(0, 8), 16) % text.length;
      const mark = '0179az"{}[],:\\'[i % 14];
      if (text[at] === mark) continue;
      assert.match(verify(text.slice(0, at) + mark + text.slice(at + 1)).verdict, /malformed|tampered/);
    }
  });
});

describe("shape rules", () => {
  const one = [{ role: "a", count: 1 }];
  const many = Array.from({ length: 1024 }, () => one[0]);
  const rule = { role: "a", label: "b", sees: ["c"] };
  const mask = { role: "a", shown_as: "b" };
  const draw = (...deck: unknown[]): object => ({ draws: [{ label: "d", deck }] });
  const setups: [string, object, Rule][] = [
    ["an empty draw", draw(), "deck_size"],
    ["1,025 cards", { deck: [{ role: "a", count: 1025 }] }, "deck_size"],
    ["a pick of more than there is", draw({ pick: 2, from: [one] }), "pick"],
    ["weights on a pick of two", draw({ pick: 2, from: [one, one], weights: [1, 1] }), "weights"],
    ["a role that is also a pick", draw({ ...one[0], pick: 1 }), "unknown_key"],
    ["too many deck entries", draw({ pick: 1, from: [many, many, many, many] }), "too_large"],
    ["two masks for a role", { masks: [mask, mask] }, "distinct"],
    ["nine rules for a role", { sight: Array(9).fill(rule) }, "list"],
    ["a rule that sees nothing", { sight: [{ ...rule, sees: [] }] }, "list"],
    ["a note of 2,049 bytes", { notes: ["梅".repeat(683)] }, "text"],
  ];
  for (const [name, change, rule] of setups) {
    const terms = { ...record.terms, setup: { ...SETUP, ...change } };
    test(name, () => refuses(() => checkRecord({ ...record, terms }), { code: "malformed", rule }));
  }

  test("an ending opens only a closed setup, and a reveal must", () => {
    const open = parseRecord(recordText("void after the deal"));
    const salted = { ...open, void: { ...open.void, salt: seeded(), setup: SETUP } };
    refuses(() => checkRecord(salted), { code: "malformed", rule: "unexpected", path: "/void/setup" });
    const closed = parseRecord(recordText("closed setup"));
    const shut = { ...closed, reveal: { ...closed.reveal, salt: undefined, setup: undefined } };
    refuses(() => checkRecord(shut), { code: "malformed", rule: "missing", path: "/reveal/setup" });
  });
});

describe("the audit", () => {
  test("warns of untidy and mixed nonces, and of unchecked envelopes", () => {
    const entries = ["Plum", "\u0440lum", "plum 梅花 \u0440"].map((nonce, i) => ({ seat: i + 2, nonce }));
    assert.deepEqual(audit(close(commit(), entries)).warnings, [
      { code: "untidy_nonce", seat: 2 },
      { code: "mixed_scripts", seat: 3 },
    ]);
    const kept = parseRecord(recordText("void that keeps the setup closed"));
    assert.deepEqual(audit(kept).warnings, [{ code: "envelopes_unchecked" }]);
  });

  test("does not let a role pin stand for another role that differs in case", () => {
    const deck = ["wolf", "Wolf"].map((role) => ({ role, count: 2 }));
    const game = reveal(deal(close(commit({ setup: { ...SETUP, deck } }), [{ seat: 2, nonce: "plum" }])));
    const seat = (game.reveal?.roles.indexOf("wolf") ?? 0) + 1;
    const { findings } = audit(game, [
      { pin: "role", seat, value: "wolf" },
      { pin: "role", seat, value: "Wolf" },
    ]);
    assert.deepEqual(findings, [{ code: "pin_mismatch", pin: "role", seat }]);
    assert.equal(audit(game, [{ pin: "role", seat, value: "WOLF" }]).verdict, "mismatch");
  });

  test("takes a loose spelling that can mean one role", () => {
    const game = reveal(deal(close(commit(), [{ seat: 2, nonce: "plum" }])));
    const seat = (game.reveal?.roles.indexOf("wolf") ?? 0) + 1;
    assert.equal(audit(game, [{ pin: "role", seat, value: "Ｗo\u200dLF" }]).verdict, "verified");
  });

  test("leaves the posting time unchecked at any stage with no beacon", () => {
    for (const copy of [record, cancel(record)]) {
      assert.equal(audit(copy, [{ pin: "roster_posted", value: 1 }]).pins[0]?.status, "unchecked");
    }
  });
});

test("a typed nonce that no record could hold is refused", () => {
  for (const typed of ["x".repeat(257), "a\ud800"]) refuses(() => tidyNonce(typed), { code: "bad_nonce" });
});
