/** Seeded random games, edits of them, and pins. The same seed gives the same case on every run. */

import { audit, type GameRecord, type Pin, roundDue, type Setup, sample, viewsOf } from "../../src/index.js";
import { CHAIN_HASH } from "../../src/protocol/beacon.js";
import * as digests from "../../src/protocol/digests.js";
import { envelopeOf } from "../../src/protocol/envelopes.js";
import { type Entry, keyedSeats } from "../../src/protocol/record.js";
import type { Deck } from "../../src/protocol/setup.js";
import { publicKey, sign } from "../../src/protocol/signatures.js";
import { commit, signed } from "../moderator.js";
import { seeded, vector } from "../support.js";

// None translates another: the program would take it for that one, while `verify` takes a pin as it is given.
const ROLES = ["wolf", "Wolf", "seer", "女巫", "平民", "loyal servant", "ｆｏｏｌ", "👩‍🌾"];
const NONCES = ["plum", "梅花", "tiger 7", "42", "straße", "Untidy!"];
const { beacons } = vector<{ beacons: { round: number; signature: string }[] }>("quicknet.json");

export class Dice {
  #rolls = 0;
  constructor(readonly seed: string) {}

  hex(): string {
    return seeded(this.seed, this.#rolls++);
  }
  below(n: number): number {
    return Number.parseInt(this.hex().slice(0, 8), 16) % n;
  }
  oneIn(n: number): boolean {
    return this.below(n) === 0;
  }
  of<T>(items: readonly T[]): T {
    return items[this.below(items.length)] as T;
  }
  times<T>(count: number, make: (i: number) => T): T[] {
    return Array.from({ length: count }, (_, i) => make(i));
  }
}

function deckOf(dice: Dice, size: number, depth = 0): Deck {
  if (size === 0) return [];
  const count = 1 + dice.below(Math.min(size, 3));
  const rest = deckOf(dice, size - count, depth);
  if (depth > 1 || !dice.oneIn(3)) return [{ role: dice.of(ROLES), count }, ...rest];
  const pick = dice.oneIn(2) ? 1 : count;
  const from = dice.times(pick + dice.below(3), () => deckOf(dice, count / pick, depth + 1));
  return [{ pick, from, weights: pick === 1 && dice.oneIn(2) ? from.map(() => 1 + dice.below(2 ** 30)) : [] }, ...rest];
}

function setupOf(dice: Dice, seats: number): Setup {
  return {
    deck: deckOf(dice, seats + dice.below(3)),
    masks: dice.times(dice.below(2), () => ({ role: dice.of(ROLES), shown_as: dice.of(ROLES) })),
    sight: dice.times(dice.below(4), (i) => ({ role: dice.of(ROLES), label: `line ${i}`, sees: [dice.of(ROLES)] })),
    draws: dice.times(dice.below(2), () => ({ label: "leader", deck: deckOf(dice, 3) })),
    notes: dice.times(dice.below(2), () => "house rule"),
  };
}

/** An honest game, which may have stopped or been voided at any stage. */
export function randomGame(dice: Dice): GameRecord {
  const keys = dice.times(2 + dice.below(8), () => (dice.oneIn(3) ? dice.hex() : undefined));
  const seats = keys.map((key, i) => ({ name: `P${i + 1}`, ...(key && { key: publicKey(key) }) }));
  const setup = setupOf(dice, seats.length);
  const secret = dice.hex();
  const salt = dice.hex();
  const closed = dice.oneIn(4);
  const beacon = dice.oneIn(4) ? dice.of(beacons) : undefined;
  const draft = commit({
    seats,
    setup,
    secret_hash: digests.secretHash(secret),
    ...(beacon && { beacon: CHAIN_HASH }),
  });
  if (closed) {
    delete draft.terms.setup;
    draft.terms.setup_hash = digests.setupHash(salt, setup);
  }
  const game = signed(draft);
  const by = (seat: number, digest: string): { signature?: string } => {
    const key = keys[seat - 1];
    return key ? { signature: sign(key, digest) } : {};
  };

  const value = (seat: number): string => seeded(dice.seed, "value", seat);
  for (let seat = 1; seat <= seats.length; seat++) {
    if (seat > 1 && dice.oneIn(4)) continue;
    const seal = digests.sealDigest(game.commitment, seat, value(seat));
    const entry: Entry = dice.oneIn(3) ? { seat, seal } : { seat, nonce: dice.of(NONCES) };
    game.entries.push({ ...entry, ...by(seat, digests.entryDigest(game.commitment, entry)) });
  }

  const stage = dice.of([0, 1, 2, 3, 3, 3, 3]);
  const hidden = closed ? { salt, setup } : {};
  if (stage > 0) game.roster = { ...(beacon && { round: beacon.round }), signature: "" };
  const { roster = "" } = digests.digestsOf(game);
  for (const { seat } of game.entries.filter((entry) => "seal" in entry && stage > 0)) {
    const opening = { seat, value: value(seat) };
    if (stage > 1 || dice.oneIn(2))
      game.openings.push({ ...opening, ...by(seat, digests.openingDigest(roster, opening)) });
  }
  if (stage > 1) {
    game.deal = { ...(beacon && { beacon_signature: beacon.signature }), envelopes: [], signature: "" };
    const seed = digests.seedDigest(roster, game, { secret, ...hidden });
    const { roles, draws } = sample(seed, setup);
    const views = viewsOf(setup, roles.slice(0, seats.length));
    const keyed = keyedSeats(game);
    game.deal.envelopes = views.flatMap((view, i) => (keyed.includes(i + 1) ? envelopeOf(seed, i + 1, view) : []));
    if (stage > 2) game.reveal = { secret, ...hidden, roles, draws, notes: [], signature: "" };
  }
  if (stage < 3 && dice.oneIn(2)) game.void = { secret, ...(dice.oneIn(2) && hidden), reason: "rain", signature: "" };
  return signed(game);
}

/** Changes, drops or doubles one value anywhere in a record. */
export function edited(dice: Dice, record: GameRecord): GameRecord {
  const copy = structuredClone(record);
  const places = (parent: Record<string, unknown>): [Record<string, unknown>, string][] =>
    Object.entries(parent).flatMap(([key, child]) => [
      [parent, key] as [Record<string, unknown>, string],
      ...(typeof child === "object" ? places(child as Record<string, unknown>) : []),
    ]);
  const part = dice.of([copy, copy.entries, copy.openings, copy.deal, copy.reveal, copy.void]) ?? {};
  const near = places(part as Record<string, unknown>);
  const [parent, key] = dice.of(near.length > 0 ? near : places(copy));
  const old = parent[key];
  if (typeof old === "number") parent[key] = old + dice.of([-1, 1]);
  else if (typeof old === "string" && /^[0-9a-f]{64,}$/.test(old)) parent[key] = dice.hex() + old.slice(64);
  else if (typeof old === "string") parent[key] = dice.of([...ROLES, `${old} `, `${old}\u200d`]);
  else if (Array.isArray(parent)) parent.splice(Number(key), 1, ...(dice.oneIn(2) ? [] : [old, old]));
  else delete parent[key];
  return copy;
}

/** The roster, posted in time. */
export function postedPins(record: GameRecord): Pin[] {
  const { roster } = digests.digestsOf(record);
  const posted: Pin = { pin: "roster_posted", value: roundDue(record.roster?.round ?? 1) - 1 };
  return roster ? [{ pin: "roster", value: roster }, posted] : [];
}

/** Mostly true, some loosely spelt, and a few false. */
export function randomPins(dice: Dice, record: GameRecord): Pin[] {
  const { digests: d, outcome } = audit(record);
  const mostly = (truth: string | undefined, lie: string): string => (truth && !dice.oneIn(12) ? truth : lie);
  const loosely = (text: string): string => dice.of([text, text.toUpperCase(), text.normalize("NFKC")]);
  const seat = 1 + dice.below(record.terms.seats.length);
  const entry = record.entries.find((candidate) => candidate.seat === seat);
  const given = entry && ("nonce" in entry ? `${entry.nonce}。` : seeded(dice.seed, "value", seat));
  const pins: Pin[] = [
    { pin: "commitment", value: mostly(d.commitment, dice.hex()) },
    { pin: "moderator", value: mostly(record.terms.moderator, publicKey(dice.hex())) },
    { pin: "roster", value: mostly(d.roster, dice.hex()) },
    { pin: "roster_posted", value: roundDue(record.roster?.round ?? 1) - dice.of([60, 60, 1, 1, 0]) },
    { pin: "deal", value: mostly(d.deal, dice.hex()) },
    given || dice.oneIn(6) ? { pin: "nonce", seat, value: loosely(mostly(given, "oak")) } : { pin: "silent", seat },
    { pin: "role", seat, value: loosely(mostly(outcome?.views[seat - 1]?.role, dice.of(ROLES))) },
  ];
  return pins.filter(() => !dice.oneIn(3));
}
