import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { checkCard, forgeCard, keyToken, nonceEntry, readRecord, readToken, scan, writeToken } from "../src/index.js";
import { type Kind, PREFIXES, writeFrame } from "../src/protocol/frame.js";
import { raw } from "../src/protocol/hash.js";
import { ANA, cardFor, close, commit, deal, entryIn, signed } from "./moderator.js";
import { refuses, seeded } from "./support.js";

const key = keyToken(ANA);
const text = writeToken(key);

describe("scanning", () => {
  test("undoes wrapping, quoting, capitals and full-width forms", () => {
    const wide = text.replace(/./g, (c) => String.fromCharCode(c.charCodeAt(0) + 0xfee0));
    for (const form of [
      text.replace(/.{5}/g, "$&\n> "),
      `**${text.toUpperCase()}**!`,
      `我的${wide}谢谢`,
      `${text}ok`,
    ]) {
      assert.deepEqual(scan(form), { tokens: [key], problems: [] });
    }
  });

  test("ignores a prefix inside a word", () => {
    assert.deepEqual(scan(`x${text}`), { tokens: [], problems: [] });
    refuses(() => readToken(`x${text}`, "key"), { code: "no_token" });
  });

  test("calls every change of one character a typo", () => {
    for (let at = PREFIXES.key.length; at < text.length; at++) {
      for (const mark of ["0", "z", "u", ""].filter((mark) => mark !== text[at])) {
        refuses(() => readToken(text.slice(0, at) + mark + text.slice(at + 1), "key"), { code: "typo" });
      }
    }
  });

  test("reports unused bits", () => {
    refuses(() => readToken(`${text.slice(0, -1)}1`, "key"), { code: "typo", reason: "unused_bits" });
  });

  test("finds the token after one that was cut short", () => {
    const { tokens, problems } = scan(`${text.slice(0, 30)} ${text}`);
    assert.deepEqual([tokens, problems.map(({ code }) => code)], [[key], ["typo"]]);
  });

  test("gives up after 64 typos", () => {
    assert.equal(scan("fscard1zzz ".repeat(100_000)).problems.length, 64);
  });

  test("checks the id of joined chunks", () => {
    const chunk = writeToken({ kind: "chunk", id: "00".repeat(8), number: 1, total: 1, bytes: raw("7b7d") });
    refuses(() => readRecord(chunk), { code: "malformed", rule: "chunk_id" });
  });
});

describe("a payload that no writer makes is refused", () => {
  const digest = seeded("digest");
  const card = `${digest}0001${digest.repeat(3)}000161`;
  const cases: [string, Kind, string][] = [
    ["a short key", "key", "00"],
    ["a tail", "key", `${key.key}00`],
    ["the identity as a key", "key", "01".padEnd(64, "0")],
    ["seat 0", "opening", `${digest}0000${digest}`],
    ["half a signature", "opening", `${digest}0001${digest}${digest}`],
    ["an unknown offer", "entry", `${digest}000102${digest}`],
    ["bad UTF-8", "entry", `${digest}0001000001ff`],
    ["a byte-order mark in a nonce", "entry", `${digest}0001000004efbbbf61`],
    ["padding that is not zero", "card", `${card}0001`],
    ["a bitmap that ends in zero", "card", `${card}01000162020200`],
    ["nine lines of sight", "card", `${card}09${"00016200".repeat(9)}`],
    ["a chunk beyond the total", "chunk", `${"00".repeat(8)}000200017b`],
  ];
  for (const [name, kind, hex] of cases) {
    test(name, () => refuses(() => readToken(writeFrame({ kind, payload: raw(hex) }), kind), { code: "bad_token" }));
  }
});

describe("cards", () => {
  const committed = commit();
  const dealt = deal(close(committed, [entryIn(writeToken(nonceEntry(committed, 1, "plum", ANA)))]));
  const card = cardFor(dealt, 1);
  const wolf = (...seats: number[]) => ({ role: "wolf", sight: [{ label: "pack", seats }] });
  const bad = (reason: string): object => ({ code: "bad_card", reason });

  test("have one length whatever the view", () => {
    for (const view of [wolf(4, 2, 2), { role: "villager", sight: [] }]) {
      const forged = writeToken(forgeCard(dealt, 1, view, ANA, seeded()));
      assert.equal(forged.length, writeToken(card).length);
      assert.equal(checkCard(dealt, readToken(forged, "card")).role, view.role);
    }
  });

  test("share no scalar when the randomness repeats", () => {
    const scalars = [wolf(2), wolf(3)].flatMap((view) => forgeCard(dealt, 1, view, ANA, seeded()).proof);
    assert.equal(new Set(scalars).size, 6);
  });

  test("are refused for each reason in the spec", () => {
    const withEnvelopes = (...envelopes: string[]) => signed({ ...dealt, deal: { envelopes, signature: "" } });
    refuses(() => checkCard({ ...dealt, entries: [{ seat: 2, nonce: "a" }] }, card), { code: "tampered" });
    refuses(() => checkCard(committed, card), { code: "no_deal" });
    refuses(() => checkCard(dealt, { ...card, deal: seeded() }), bad("other_deal"));
    refuses(() => checkCard(dealt, { ...card, seat: 2 }), bad("no_signed_entry"));
    refuses(() => checkCard(dealt, { ...card, room: card.room + 1 }), bad("room"));
    refuses(() => checkCard(dealt, { ...card, view: wolf(1) }), bad("seats_seen"));
    refuses(() => checkCard(dealt, { ...card, view: wolf(5) }), bad("seats_seen"));
    refuses(() => checkCard(dealt, { ...card, proof: [card.proof[0], "00".repeat(32), card.proof[2]] }), bad("proof"));
    refuses(() => cardFor(withEnvelopes(), 1), bad("envelope"));
    refuses(() => cardFor(withEnvelopes("00".repeat(32)), 1), bad("envelope"));
    refuses(() => cardFor(deal(close(committed, [{ seat: 2, nonce: "a" }])), 1), bad("no_signed_entry"));
  });

  test("are forged only with the seat's key, and within the room", () => {
    refuses(() => forgeCard(dealt, 1, wolf(2), seeded("bo"), seeded()), { code: "not_your_seat" });
    refuses(() => forgeCard(dealt, 1, { role: "x".repeat(40), sight: [] }, ANA, seeded()), bad("room"));
  });
});
