import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, test } from "node:test";
import * as fairseat from "../src/index.js";
import { CHAIN_HASH } from "../src/protocol/beacon.js";
import { commitmentToken } from "../src/protocol/tokens.js";
import { ANA, cancel, cardFor, close, commit, deal, endingDigest, entryIn, receipt, reveal } from "./moderator.js";
import { refuses, seeded, vector } from "./support.js";

const { audit, bluff, enter, exportEvidence, open, pinsFor, readToken, seeRecord, seeToken, takeCard } = fairseat;
type Memory = fairseat.Memory;

const NOW = 1_700_000_000;
const VALUE = seeded("value");
const BO = { seat: 2, nonce: "plum" };
const LIE = { role: "seer", sight: [] };

const see = (memory: Memory, ...records: fairseat.GameRecord[]): Memory =>
  records.reduce((m, record) => seeRecord(m, record, NOW), memory);
const codes = (memory: Memory): string[] => fairseat.alerts(memory).map(({ code }) => code);
const pinned = (memory: Memory, record: fairseat.GameRecord): string[] => pinsFor(memory, record).map(({ pin }) => pin);

const blank = fairseat.newMemory(ANA);
const committed = commit();
const entered = enter(blank, committed, 1, { value: VALUE }, NOW);
const entry = entryIn(entered.token);
const closed = close(committed, [entry, BO]);
const otherRoster = close(committed, [entry]);
const opened = open(seeToken(entered.memory, receipt(committed, entry)), closed, 1, NOW);
const dealt = deal(closed, [opened.token]);
const card = cardFor(dealt, 1);
const carded = takeCard(opened.memory, dealt, card, NOW);
const bluffed = bluff(carded.memory, dealt, 1, LIE, seeded("bluff"), NOW);
const lie = readToken(bluffed.token, "card");
const revealed = reveal(dealt);

test("an honest game is verified and protected, and raises no alert", () => {
  const memory = see(bluffed.memory, revealed);
  const { verdict, protected_by, pins } = audit(revealed, pinsFor(memory, revealed));
  assert.deepEqual([verdict, protected_by, codes(memory)], ["verified", ["seal"], []]);
  assert.deepEqual(
    pins.map(({ pin, status }) => [pin, status]),
    ["commitment", "moderator", "roster", "deal", "seal", "role"].map((pin) => [pin, "matched"]),
  );
  assert.deepEqual(memory.games[0]?.records, [revealed]);
  assert.deepEqual(blank.games, []);
});

describe("entering", () => {
  test("stores the value, and gives one entry for a seat", () => {
    assert.equal(entered.memory.games[0]?.entries[0]?.value, VALUE);
    assert.deepEqual(enter(entered.memory, committed, 1, { value: seeded("again") }, NOW), entered);
    refuses(() => enter(entered.memory, committed, 1, { nonce: "plum" }, NOW), { code: "already_entered" });
    const spoke = enter(blank, committed, 2, { nonce: "Plum!" }, NOW);
    assert.deepEqual(entryIn(spoke.token), BO);
    refuses(() => enter(spoke.memory, committed, 2, { value: VALUE }, NOW), { code: "already_entered" });
  });

  test("respects an entry that another device signed", () => {
    const listed = { ...committed, entries: [entry] };
    refuses(() => enter(blank, listed, 1, { value: seeded("again") }, NOW), { code: "already_entered" });
  });

  test("is refused after the close, even on an old copy", () => {
    refuses(() => enter(blank, closed, 3, { nonce: "a" }, NOW), { code: "entries_closed" });
    refuses(() => enter(see(blank, closed), committed, 3, { nonce: "a" }, NOW), { code: "entries_closed" });
  });

  test("needs a seat, and its key", () => {
    refuses(() => enter(blank, committed, 5, { nonce: "a" }, NOW), { code: "no_such_seat" });
    refuses(() => enter(fairseat.newMemory(seeded()), committed, 1, { nonce: "a" }, NOW), { code: "not_your_seat" });
  });
});

describe("opening", () => {
  test("needs a signed roster that holds the seal and is the posted one", () => {
    const { memory } = entered;
    refuses(() => open(memory, committed, 1, NOW), { code: "no_roster" });
    refuses(() => open(memory, { ...closed, entries: [entry] }, 1, NOW), { code: "tampered" });
    refuses(() => open(memory, close(committed, [BO]), 1, NOW), { code: "seal_left_out" });
    refuses(() => open(memory, closed, 1, NOW, seeded("posted")), { code: "other_roster" });
    refuses(() => open(memory, closed, 2, NOW), { code: "no_seal" });
    assert.equal(open(memory, closed, 1, NOW, fairseat.digestsOf(closed).roster).token, opened.token);
  });

  test("is for one roster only, across a restart", () => {
    const memory = fairseat.loadMemory(fairseat.saveMemory(opened.memory));
    refuses(() => open(memory, otherRoster, 1, NOW), { code: "other_roster" });
    assert.equal(open(memory, closed, 1, NOW).token, opened.token);
    refuses(() => open(see(memory, otherRoster), closed, 1, NOW), { code: "other_roster" });
  });

  test("does not start once two rosters or a void are known", () => {
    refuses(() => open(see(entered.memory, otherRoster), closed, 1, NOW), { code: "other_roster" });
    refuses(() => open(see(entered.memory, cancel(closed)), closed, 1, NOW), { code: "game_over" });
  });
});

describe("a bluff", () => {
  const taken = takeCard(bluffed.memory, dealt, lie, NOW);
  const roles = (memory: Memory): unknown[] =>
    pinsFor(memory, revealed).flatMap((pin) => (pin.pin === "role" ? pin.value : []));

  test("is shown as a real card is, and changes nothing else that is shown", () => {
    assert.deepEqual([taken.view, taken.token], [LIE, carded.token]);
    assert.deepEqual(fairseat.shownCard(taken.memory, dealt.commitment), lie);
    assert.deepEqual(pinsFor(taken.memory, dealt), pinsFor(carded.memory, dealt));
    assert.deepEqual(exportEvidence(taken.memory), exportEvidence(carded.memory));
    assert.ok(!pinned(taken.memory, dealt).includes("role"));
  });

  test("is never pinned", () => {
    assert.deepEqual(roles(taken.memory), [card.view.role]);
    const alone = bluff(opened.memory, dealt, 1, LIE, seeded("bluff"), NOW).memory;
    assert.deepEqual(roles(takeCard(alone, dealt, lie, NOW).memory), []);
  });

  test("from another device cancels the role pin", () => {
    assert.deepEqual(roles(takeCard(carded.memory, dealt, lie, NOW).memory), []);
  });
});

describe("pins", () => {
  test("come from nothing seen after the ending", () => {
    assert.deepEqual(pinned(see(blank, revealed, committed, dealt), revealed), []);
    assert.deepEqual(pinned(see(blank, committed, revealed, dealt), revealed), ["commitment", "moderator"]);
  });

  test("leave out a roster that was only watched", () => {
    assert.deepEqual(pinned(see(blank, closed, dealt), revealed), ["commitment", "moderator", "deal"]);
  });

  test("never hold a sealed value", () => {
    assert.ok(!JSON.stringify(pinsFor(entered.memory, closed)).includes(VALUE));
  });

  test("catch a swapped deal, and a swapped game", () => {
    const second = deal(close(committed, [BO]));
    assert.equal(audit(second, pinsFor(see(blank, dealt, second), second)).verdict, "mismatch");
    const swapped = cancel(commit({ notes: ["other"] }));
    assert.equal(audit(swapped, pinsFor(see(blank, committed, swapped), swapped)).verdict, "mismatch");
    const renamed = commit({ table: "other" });
    assert.equal(audit(renamed, pinsFor(entered.memory, renamed, committed.commitment)).verdict, "mismatch");
  });

  test("earn the beacon only for a roster seen before its round", () => {
    const { beacons } = vector<{ beacons: { round: number; signature: string }[] }>("quicknet.json");
    const { round, signature } = beacons[3] ?? assert.fail();
    const due = fairseat.roundDue(round);
    const waiting = close(commit({ beacon: CHAIN_HASH }), [BO], round);
    const playing = deal(waiting, [], signature);
    const over = reveal(playing);
    const result = (record: fairseat.GameRecord, now: number): unknown[] => {
      const { verdict, protected_by } = audit(over, pinsFor(see(seeRecord(blank, record, now), waiting), over));
      return [verdict, ...protected_by];
    };
    assert.deepEqual(result(waiting, due - 0.5), ["verified", "beacon"]);
    assert.deepEqual(result(waiting, due), ["verified"]);
    assert.deepEqual(result(playing, due - 60), ["verified"]);
  });
});

describe("alerts", () => {
  const previous = endingDigest(revealed);
  const voided = cancel(committed);
  const second = commit({ number: 2, previous });
  const third = commit({ number: 3, previous: endingDigest(cancel(second)), attempt: 2 });
  const cases: [string, fairseat.GameRecord[], string[]][] = [
    ["a next game", [revealed, second], []],
    ["a second attempt", [voided, commit({ number: 2, attempt: 2, previous: endingDigest(voided) })], []],
    ["an old game looked up", [second, revealed], []],
    ["two commitments", [voided, cancel(commit({ notes: ["other"] }))], ["two_commitments"]],
    ["two rosters", [closed, otherRoster], ["two_rosters"]],
    ["two deals", [dealt, deal(closed)], ["two_deals"]],
    ["two endings", [revealed, cancel(dealt)], ["two_endings"]],
    ["a void without the roster", [closed, voided], ["void_omits_roster"]],
    ["a void without the deal", [cancel(closed), dealt], ["void_omits_deal"]],
    ["a hidden attempt", [voided, commit({ number: 2, previous: endingDigest(voided) })], ["broken_chain"]],
    ["another previous", [voided, second], ["broken_chain", "unseen_previous"]],
    ["a game under another table name", [dealt, commit({ table: "saturday" })], ["unfinished_game"]],
    ["an ending seen late", [dealt, second, revealed], []],
    ["a gap", [revealed, third], ["unseen_previous"]],
    ["a gap filled", [revealed, third, cancel(second)], []],
  ];
  for (const [name, records, expected] of cases) {
    test(name, () => assert.deepEqual(codes(see(blank, ...records)), expected));
  }

  test("a receipted entry that a roster or void lacks", () => {
    const memory = seeToken(see(blank, committed), receipt(committed, BO));
    const expected = [{ code: "dropped_entry", game: committed.commitment, seat: 2, proof: true }];
    for (const record of [otherRoster, voided]) assert.deepEqual(fairseat.alerts(see(memory, record)), expected);
  });

  test("a receipt for another entry of one's seat", () => {
    const memory = seeToken(entered.memory, receipt(committed, { seat: 1, nonce: "a" }));
    assert.deepEqual(codes(memory), ["other_entry_receipted"]);
    const both = seeToken(memory, receipt(committed, entry));
    assert.deepEqual(codes(both), ["two_receipts", "other_entry_receipted"]);
    assert.ok(fairseat.alerts(both).every(({ proof }) => !proof));
  });

  test("a commitment known only from its token", () => {
    const memory = seeToken(see(blank, committed), commitmentToken(commit({ notes: ["other"] }).terms));
    assert.deepEqual(codes(memory), ["two_commitments", "unfinished_game"]);
  });
});

test("a token is kept only if its signature holds", () => {
  const watching = see(blank, dealt);
  const tokens = [
    readToken(entered.token, "entry"),
    readToken(opened.token, "opening"),
    readToken(carded.token, "ack"),
  ];
  for (const token of [...tokens, receipt(committed, BO)]) {
    assert.deepEqual(seeToken(watching, token).games[0]?.tokens, [fairseat.writeToken(token)]);
    refuses(() => seeToken(watching, { ...token, signature: committed.terms.signature }), { code: "bad_signature" });
    refuses(() => seeToken(blank, token), { code: "unknown_game" });
  }
  refuses(() => seeToken(blank, { ...commitmentToken(committed.terms), table: "x" }), { code: "bad_signature" });
});

describe("evidence", () => {
  test("holds no key, card or shut value", () => {
    const evidence = exportEvidence(entered.memory);
    const contents = JSON.stringify([evidence, fairseat.scan(evidence.tokens.join(" "))]);
    assert.ok(!contents.includes(VALUE) && !contents.includes(ANA));
    const kinds = fairseat.scan(exportEvidence(bluffed.memory).tokens.join(" ")).tokens.map(({ kind }) => kind);
    assert.deepEqual(kinds, ["commitment", "entry", "receipt", "opening", "ack"]);
  });

  test("puts the disputed game first, with both sides of a conflict", () => {
    const old = cancel(commit({ table: "old" }));
    const memory = see(
      open(enter(see(blank, old), committed, 1, { value: VALUE }, NOW).memory, closed, 1, NOW).memory,
      otherRoster,
    );
    const claim = { kind: "restart" } as const;
    const { tokens: _tokens, ...evidence } = exportEvidence(memory, { commitment: committed.commitment, claim });
    assert.deepEqual(evidence, {
      format: "fairseat-evidence/1",
      records: [otherRoster, closed, old],
      pins: [{ commitment: committed.commitment, roster: fairseat.digestsOf(closed).roster }],
      claim,
    });
  });
});

describe("a saved memory", () => {
  // Phones hold files like this one. A change of format needs a new version and a new fixture beside it.
  const saved = readFileSync(new URL("fixtures/memory-v1.json", import.meta.url), "utf8");

  test("of version 1 is read, and is what is written", () => {
    assert.deepEqual(fairseat.loadMemory(saved), bluffed.memory);
    assert.deepEqual(JSON.parse(fairseat.saveMemory(bluffed.memory)), JSON.parse(saved));
  });

  test("is refused when damaged or of another version", () => {
    refuses(() => fairseat.loadMemory(saved.slice(0, 99)), { code: "malformed", rule: "json" });
    refuses(() => fairseat.loadMemory(saved.replace(VALUE, "00")), { code: "malformed", rule: "hex" });
    refuses(() => fairseat.loadMemory('{"version":2}'), { code: "memory_version", version: 2 });
  });
});
