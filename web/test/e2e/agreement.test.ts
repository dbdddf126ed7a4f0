/** The two implementations share only the spec, so where they agree each is a check on the other. */

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { test } from "node:test";
import { type GameRecord, type Pin, parseRecord, tidyNonce, verify } from "../../src/index.js";
import { attempt, FairseatError } from "../../src/protocol/errors.js";
import { signed } from "../moderator.js";
import { Dice, edited, postedPins, randomGame, randomPins } from "./games.js";
import { Program } from "./program.js";

const GAMES = Number(process.env.FAIRSEAT_GAMES ?? 50);
const auditor = new Program();

function flagOf(pin: Pin): string {
  if (pin.pin === "roster_posted") return `--roster-posted=${new Date(pin.value * 1000).toISOString()}`;
  if (pin.pin === "silent") return `--silent=${pin.seat}`;
  return "seat" in pin ? `--${pin.pin}=${pin.seat}=${pin.value}` : `--${pin.pin}=${pin.value}`;
}

/** Gives the verdict on which both agree. */
function agree(record: GameRecord, pins: Pin[]): string {
  const text = JSON.stringify(record);
  writeFileSync(auditor.path, text);
  const theirs = auditor.ask("audit", "game.json", ...pins.map(flagOf));
  const ours = verify(text, pins);
  const context = `${text}\n${pins.map(flagOf).join(" ")}\n${JSON.stringify(theirs)}`;
  const same = (a: unknown, b: unknown): void => assert.deepEqual(a, b, `${JSON.stringify(a)} for ${context}`);
  const statuses = (list: { pin: string; status: string }[] = []): string[] =>
    list.map(({ pin, status }) => `${pin} ${status}`).sort();

  same(ours.verdict, theirs.verdict);
  if (ours.verdict === "malformed") return ours.verdict;
  same(ours.protected_by, theirs.protected_by);
  same(statuses(ours.pins), statuses(theirs.pins));
  const roles = theirs.seats?.map(({ role }) => role);
  if (ours.outcome) same(ours.outcome.roles.slice(0, record.terms.seats.length), roles);
  return [ours.verdict, ...ours.protected_by].join(" ");
}

/** An edit that the moderator then signs, where it leaves enough of a record to sign. */
function resigned(record: GameRecord): GameRecord {
  const parsed = attempt(() => parseRecord(JSON.stringify(record)));
  return parsed instanceof FairseatError ? record : signed(parsed);
}

test("both agree on seeded games, edits of them, and pins", () => {
  const met = new Set<string>();
  for (let i = 0; i < GAMES; i++) {
    const dice = new Dice(`game ${i}`);
    const game = randomGame(dice);
    const honest = agree(game, postedPins(game));
    assert.match(honest, /verified|void|unfinished/);
    met.add(honest);
    const copies = [game, edited(dice, game), resigned(edited(dice, game)), resigned(edited(dice, game))];
    for (const copy of copies) met.add(agree(copy, randomPins(dice, game)));
  }
  const wanted = ["malformed", "tampered", "rigged", "mismatch", "void", "unfinished", "verified", "verified seal"];
  const missed = [...wanted, "verified beacon"].filter((verdict) => !met.has(verdict));
  assert.deepEqual(missed, [], "the cases must reach every verdict");
});

test("both agree on games that the program moderates", () => {
  const presets = { "police-killers": 16, werewolf: 12, avalon: 7, "secret-hitler": 6, "one-night": 4, matrix6: 9 };
  for (const [preset, seats] of Object.entries(presets)) {
    const dice = new Dice(preset);
    const moderator = new Program();
    moderator.run("commit", `--preset=${preset}`, `--seats=${seats}`, ...(dice.oneIn(2) ? ["--closed"] : []));
    moderator.run("nonce", "2", "梅花");
    moderator.run("deal");
    moderator.run("reveal");
    const game = parseRecord(moderator.record);
    assert.equal(agree(game, []), "verified");
    agree(game, randomPins(dice, game));
    agree(edited(dice, game), []);
  }
});

test("both tidy a typed nonce alike", () => {
  // Nothing here is newer than Unicode 9, so the two sets of tables have no reason to differ.
  const pieces = [
    ..."aZ7 梅花ßẞİıΣςǅﬁ㎒½™Ⅷｆｗ，。！？「」·—…_-+$<|~'\"€©😀가ᄀ\u1161é",
    ..."\u0301\u0308\t\n\u0085\u00a0\u00ad\u200b\u200c\u200d\u2028\u202e\u2800\u3000\u3164\ufe0f\ufeff\u{e0041}",
    "ΟΔΟΣ",
    "梅".repeat(43),
    "\ufdfa",
  ];
  const dice = new Dice("tidy");
  const moderator = new Program();
  const count = 2 * GAMES;
  moderator.run("commit", `--seats=${count}`, "--roles=a=1,b=rest");
  for (let seat = 1; seat <= count; seat++) {
    const typed = dice.times(1 + dice.below(6), () => dice.of(pieces)).join("");
    const ours = attempt(() => tidyNonce(typed));
    const theirs = moderator.ask("nonce", "game.json", String(seat), "--", typed);
    assert.equal(ours instanceof FairseatError ? undefined : ours, theirs.nonce, JSON.stringify([typed, theirs.error]));
  }
});
