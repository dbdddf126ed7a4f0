import assert from "node:assert/strict";
import { describe, test } from "node:test";
import {
  alerts,
  audit,
  exportEvidence,
  type GameRecord,
  loadMemory,
  type Memory,
  newMemory,
  type Pin,
  parseRecord,
  pinsFor,
  readToken,
  saveMemory,
  seeRecord,
  seeToken,
  writeRecord,
  writeToken,
} from "../src/index.js";
import { readPaste } from "../src/player/paste.js";
import { takeTurn } from "../src/player/turn.js";
import { flipDigest } from "../src/protocol/digests.js";
import { sign } from "../src/protocol/signatures.js";
import { close, commit, deal, flip, reveal } from "./moderator.js";
import { codesOf, refuses, seeded, vector } from "./support.js";

type Case = {
  name: string;
  record: string;
  flips: string[];
  verdict: string;
  statuses: string[];
  findings: string[];
  proofs: string[];
};
const v = vector<{
  moderator_private_key: string;
  records: Record<string, unknown>;
  flips: { deal: string; seat: number; role: string; digest: string; token: string }[];
  cases: Case[];
}>("flips.json");

const named = (name: string): GameRecord => parseRecord(JSON.stringify(v.records[name]));
const pinsOf = (tokens: string[]): Pin[] => tokens.map((value) => ({ pin: "flip", value }));
const after = (record: GameRecord): Memory => seeRecord(newMemory(seeded("player")), record, 1);

describe("flips.json", () => {
  test("digests and tokens", () => {
    assert.equal(v.flips.length, 4);
    for (const { digest, token, ...said } of v.flips) {
      const signed = { kind: "flip", ...said, signature: sign(v.moderator_private_key, digest) } as const;
      assert.equal(flipDigest(said), digest);
      assert.equal(writeToken(signed), token);
      assert.deepEqual(readToken(token, "flip"), signed);
    }
  });

  for (const c of v.cases) {
    test(c.name, () => {
      const record = named(c.record);
      const report = audit(record, pinsOf(c.flips));
      assert.equal(report.verdict, c.verdict);
      assert.deepEqual(
        report.pins.map(({ status }) => status),
        c.statuses,
      );
      assert.deepEqual(codesOf([...report.findings, ...report.warnings]), c.findings);
      assert.deepEqual(report.protected_by, []);

      // A player raises what a dispute proves. A tampered copy is kept only for a flip that was kept before it.
      const first = report.verdict === "tampered" ? named("dealt") : record;
      const tokens = c.flips.map((token) => readToken(token, "flip"));
      const { memory } = takeTurn(after(first), { tokens }, 2);
      assert.deepEqual(codesOf(alerts(loadMemory(saveMemory(seeRecord(memory, record, 3))))), c.proofs);
    });
  }
});

describe("a player's flips", () => {
  const dealt = deal(close(commit(), [{ seat: 2, nonce: "plum" }]));
  const lie = flip(dealt, 2, "seer");
  const token = readToken(lie, "flip");

  test("one that is not signed for a known deal is refused", () => {
    refuses(() => seeToken(newMemory(seeded("player")), token), { code: "unknown_game" });
    refuses(() => seeToken(after(commit()), token), { code: "no_deal" });
    refuses(() => seeToken(after(named("dealt")), token), { code: "other_game" });
    refuses(() => seeToken(after(dealt), { ...token, role: "wolf" }), { code: "bad_signature" });
  });

  test("one first seen after the end is pinned and exported, once", () => {
    const revealed = reveal(dealt);
    const memory = seeToken(seeToken(after(revealed), token), token);
    assert.deepEqual(pinsFor(memory, revealed), pinsOf([lie]));
    assert.deepEqual(exportEvidence(memory).tokens.slice(1), [lie]);
  });

  test("a typo gets no verdict", () => {
    refuses(() => audit(dealt, pinsOf([lie.slice(0, -1)])), { code: "typo" });
  });

  test("one beside a pasted record is read, and one inside it is only text", () => {
    const inside = flip(dealt, 3, "wolf");
    const json = writeRecord(commit({ notes: [inside] }));
    assert.deepEqual(readPaste(`${lie}\n\`\`\`json\n${json}\n\`\`\``).tokens, [token]);
    assert.deepEqual(readPaste(json).tokens, []);
  });
});
