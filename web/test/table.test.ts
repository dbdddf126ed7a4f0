/** What a phone at a served table does when the host or the storage lets it down. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { type Game, type GameRecord, type Memory, newMemory, saveMemory } from "../src/index.js";
import { type Archive, Player } from "../src/player/player.js";
import { seriesScene as scene } from "../src/player/series.js";
import { type News, type Turn, takeTurn } from "../src/player/turn.js";
import { MEMORY_KEY, type Shelf, Vault } from "../src/player/vault.js";
import {
  ANA,
  cancel,
  cardFor,
  close,
  commit,
  deal,
  endingDigest,
  entryIn,
  receipt,
  reveal,
  signed,
} from "./moderator.js";

const NOW = 1_700_000_000;
const BO = { seat: 2, nonce: "plum" };
const committed = commit();
const action = { do: "play", game: committed.commitment } as const;
const play = (memory: Memory, news: News): Turn => takeTurn(memory, { ...news, action }, NOW);
const playerOn = (shelf: Shelf, archive: Archive): Player =>
  new Player(async (...args) => takeTurn(...args), new Vault(() => shelf), archive);

const sealed = play(newMemory(ANA), { records: [committed] });
const entry = entryIn(String(sealed.send));
const closed = close(committed, [entry]);
const opened = play(sealed.memory, { records: [closed] });
const dealt = deal(closed, [String(opened.send)]);

test("a phone sends the same seal until it has a receipt", () => {
  assert.equal(play(sealed.memory, { records: [committed] }).send, sealed.send);
  assert.equal(play(sealed.memory, { tokens: [receipt(committed, entry)] }).send, undefined);
});

test("a second roster is kept as proof, and gets no opening", () => {
  const second = close(committed, [entry, BO]);
  const { memory, send, problems } = play(opened.memory, { records: [second] });
  assert.deepEqual([send, problems[0]?.code], [undefined, "other_roster"]);
  assert.deepEqual(
    scene(memory, second, []).alerts.map(({ code }) => code),
    ["two_rosters"],
  );
});

test("a doubt about a game's start names the earlier game, and a conflict its own", () => {
  const other = commit({ table: "other" });
  const { memory } = play(opened.memory, { records: [close(committed, [entry, BO]), other] });
  assert.deepEqual(
    scene(memory, other, []).alerts.map(({ code, game, place }) => [code, game, place.table]),
    [
      ["two_rosters", committed.commitment, committed.terms.table],
      ["unfinished_game", other.commitment, committed.terms.table],
    ],
  );
});

test("a seal that is left out is excused only while it has no receipt", () => {
  const without = close(committed, [BO]);
  const late = play(sealed.memory, { records: [without] });
  assert.deepEqual([late.send, scene(late.memory, without, []).late], [undefined, true]);
  const { memory } = play(late.memory, { tokens: [receipt(committed, entry)] });
  const dropped = scene(memory, without, []);
  assert.deepEqual([dropped.late, dropped.alerts[0]?.code], [false, "dropped_entry"]);
});

test("a card that does not hold is neither shown nor acked", () => {
  const card = cardFor(dealt, 1);
  const forged = { ...card, view: { role: "seer", sight: [] } };
  const { memory, send, problems } = play(opened.memory, { records: [dealt], tokens: [forged] });
  assert.deepEqual([send, problems[0]?.code, scene(memory, dealt, []).card], [undefined, "bad_card", undefined]);
});

test("a role told in plain text is compared after the game", () => {
  const { memory } = play(opened.memory, { records: [dealt, reveal(dealt)] });
  const told = [{ commitment: committed.commitment, view: { role: "seer", sight: [] } }];
  assert.equal(scene(memory, reveal(dealt), told).audit.verdict, "mismatch");
});

test("a game that passed its audit fails it once a second roster is seen", () => {
  const next = commit({ number: 2, previous: endingDigest(reveal(dealt)) });
  const { memory } = play(opened.memory, { records: [reveal(dealt), next] });
  assert.deepEqual(scene(memory, next, []).failed, []);
  assert.deepEqual(scene(play(memory, { records: [close(committed, [BO])] }).memory, next, []).failed, [1]);
});

test("the next deal does not hide a rigged reveal", () => {
  const honest = reveal(dealt);
  const rigged = signed({ ...honest, reveal: { ...(honest.reveal ?? assert.fail()), roles: ["a", "b", "c", "d"] } });
  const next = commit({ number: 2, previous: endingDigest(rigged) });
  const { memory } = play(opened.memory, { records: [rigged, next] });
  assert.deepEqual(scene(memory, next, []).failed, [1]);
});

/** A shelf with room for `limit.size` characters in an item. */
function shelfWith(memory: Memory, limit: { size: number }): Shelf {
  const items = new Map([[MEMORY_KEY, saveMemory(memory)]]);
  return {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => (value.length > limit.size ? assert.fail("full") : items.set(key, value)),
    removeItem: (key) => items.delete(key),
  };
}

const broken: Archive = { put: () => Promise.reject(), at: async () => [], all: () => Promise.reject() };

test("play goes on in the tab when nothing fits, and the seal left behind cannot be opened again", async () => {
  const shelf = shelfWith(sealed.memory, { size: saveMemory(sealed.memory).length });
  const player = playerOn(shelf, broken);
  const { stored, send } = await player.take({ records: [closed], action });
  assert.deepEqual([stored, send, player.vault.read().standing], [true, opened.send, "tab_only"]);
  const reloaded = new Vault(() => shelf).read().memory ?? assert.fail();
  assert.equal(play(reloaded, { records: [close(committed, [entry, BO])] }).send, undefined);
});

test("a game leaves the vault only for the archive, and comes back to meet its rival", async () => {
  const records: GameRecord[] = [];
  for (let number = 1; number <= 7; number++) {
    const last = records.at(-1);
    records.push(cancel(commit({ number, attempt: number, ...(last && { previous: endingDigest(last) }) })));
  }
  const filed: Game[] = [];
  const working: Archive = {
    put: async (games) => void filed.push(...games),
    at: async ({ number }) => filed.filter((game) => game.signed.number === number),
    all: async () => filed,
  };
  for (const [archive, kept] of [
    [broken, 7],
    [working, 4],
  ] as const) {
    const shelf = shelfWith(newMemory(ANA), { size: Infinity });
    const player = playerOn(shelf, archive);
    const first = await player.take({ records });
    assert.equal(first.memory.games.length, kept);
    assert.equal(JSON.parse(player.evidence(undefined, await player.archived())).records.length, 7);
    const rival = commit({ notes: ["other"] });
    const { memory } = await player.take({ records: [rival] }, [rival.terms]);
    assert.ok(scene(memory, rival, []).alerts.some(({ code }) => code === "two_commitments"));
  }
});
