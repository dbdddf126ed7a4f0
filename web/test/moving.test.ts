/** A move leaves each shut value on one device, and shows the server nothing. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { type GameRecord, type Memory, newMemory, random } from "../src/index.js";
import { takeTurn } from "../src/player/turn.js";
import { fragmentOf, lock, newTicket, ticketIn, unlock } from "../src/table/seats/box.js";
import { arriving, leaving, staying } from "../src/table/seats/parcel.js";
import { ANA, commit } from "./moderator.js";

const here = commit();
const elsewhere = commit({ table: "other" });
const seal = (memory: Memory, record: GameRecord): Memory =>
  takeTurn(memory, { records: [record], action: { do: "play", game: record.commitment } }, 1_700_000_000).memory;
const both = [elsewhere, here].reduce(seal, newMemory(ANA));
const canOpen = ({ games }: Memory): boolean[] => games.map(({ entries }) => Boolean(entries[0]?.value));

test("the seal of the game in hand leaves, and that of another table stays", () => {
  assert.deepEqual(canOpen(leaving(both, here.commitment)), [false, true]);
  assert.deepEqual(canOpen(staying(both, here.commitment)), [true, false]);
});

test("a box that is handed out again brings no value to a device that passed it on", () => {
  const brought = leaving(both, here.commitment);
  const first = arriving(brought, undefined);
  assert.deepEqual(canOpen(first), [false, true]);
  assert.deepEqual(canOpen(arriving(brought, staying(first, here.commitment))), [false, false]);
});

test("years of games are cut to the newest that fit a box", () => {
  const [old, inHand] = both.games;
  assert.ok(old && inHand);
  const games = [...Array.from({ length: 2000 }, () => ({ ...old, commitment: random() })), inHand];
  const sent = leaving({ ...both, games }, here.commitment);
  assert.ok(lock(newTicket("t", "seat"), JSON.stringify(sent)).length < 2 * 1024 * 1024);
  assert.ok(sent.games.length > 100);
  assert.deepEqual(
    sent.games.map(({ commitment }) => commitment),
    games.slice(-sent.games.length).map(({ commitment }) => commitment),
  );
});

test("a box opens only unaltered, and with its own ticket", () => {
  const ticket = newTicket("t", "seat");
  const box = lock(ticket, "小鱼");
  assert.equal(unlock(ticketIn("t", fragmentOf(ticket)) ?? assert.fail(), box), "小鱼");
  const refused = { code: "box_altered" };
  for (const other of [{ table: "u" }, { cargo: "host" as const }, { secret: random() }])
    assert.throws(() => unlock({ ...ticket, ...other }, box), refused);
  for (const altered of ["", "?", (box[0] === "A" ? "B" : "A") + box.slice(1)])
    assert.throws(() => unlock(ticket, altered), refused);
});
