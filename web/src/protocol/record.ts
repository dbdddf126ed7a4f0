/** "The record": its grammar and shape rules. The types are the JSON's own, with every list present. */

import { CHAIN_HASH } from "./beacon.js";
import { malformed } from "./errors.js";
import type { Hex } from "./hash.js";
import { readJson } from "./json.js";
import { checkSetup, MAX_CARDS, type Setup, setupShape } from "./setup.js";
import {
  bytes32,
  constant,
  distinct,
  either,
  exactlyWhen,
  hex,
  integer,
  list,
  MAX_SEATS,
  nonce,
  notes,
  object,
  optional,
  type Shape,
  seat,
  signature,
  text,
} from "./shape.js";
import { isKey } from "./signatures.js";

export type Seat = { name: string; key?: Hex };
/** A game's place at its table. */
export type Place = { moderator: Hex; table: string; number: number; attempt: number; previous?: Hex };
export type Terms = Place & {
  secret_hash: Hex;
  seats: Seat[];
  setup?: Setup;
  setup_hash?: Hex;
  beacon?: Hex;
  notes: string[];
  signature: Hex;
};
export type Offer = { nonce: string } | { seal: Hex };
export type Entry = Offer & { seat: number; signature?: Hex };
export type Roster = { round?: number; signature: Hex };
export type Opening = { seat: number; value: Hex; signature?: Hex };
export type Deal = { beacon_signature?: Hex; envelopes: Hex[]; signature: Hex };
export type Ending = { secret: Hex; salt?: Hex; setup?: Setup; signature: Hex };
export type Reveal = Ending & { roles: string[]; draws: string[][]; notes: string[] };
export type Void = Ending & { reason: string };

export type GameRecord = {
  format: "fairseat/1";
  commitment: Hex;
  terms: Terms;
  entries: Entry[];
  roster?: Roster;
  openings: Opening[];
  deal?: Deal;
  reveal?: Reveal;
  void?: Void;
};

export const placeFields = {
  moderator: bytes32,
  table: text,
  number: integer,
  attempt: integer,
  previous: optional(bytes32),
};
const endingFields = { secret: bytes32, salt: optional(bytes32), setup: optional(setupShape) };
const roles = list(text, MAX_CARDS);

export const entryShape: Shape<Entry> = either(
  "nonce",
  object<Entry & { nonce: string }>({ seat, nonce, signature: optional(signature) }),
  object<Entry & { seal: Hex }>({ seat, seal: bytes32, signature: optional(signature) }),
);

export const recordShape: Shape<GameRecord> = object<GameRecord>({
  format: constant("fairseat/1"),
  commitment: bytes32,
  terms: object<Terms>({
    ...placeFields,
    secret_hash: bytes32,
    seats: list(object<Seat>({ name: text, key: optional(bytes32) }), MAX_SEATS, 2),
    setup: optional(setupShape),
    setup_hash: optional(bytes32),
    beacon: optional((value, path) => constant(CHAIN_HASH)(bytes32(value, path), path)),
    notes,
    signature,
  }),
  entries: list(entryShape, MAX_SEATS),
  roster: optional(object<Roster>({ round: optional(integer), signature })),
  openings: list(object<Opening>({ seat, value: bytes32, signature: optional(signature) }), MAX_SEATS),
  deal: optional(object<Deal>({ beacon_signature: optional(hex(48)), envelopes: list(bytes32, MAX_SEATS), signature })),
  reveal: optional(object<Reveal>({ ...endingFields, roles, draws: list(roles, 16), notes, signature })),
  void: optional(object<Void>({ ...endingFields, reason: text, signature })),
});

/** Reads exactly what the spec calls a record. `readRecord` also finds one in whatever a person hands over. */
export function parseRecord(json: string): GameRecord {
  const { value, rest } = readJson(json);
  return rest === "" ? checkRecord(value) : malformed("json");
}

/** Compact JSON with the empty lists left out. */
export function writeRecord(record: GameRecord): string {
  return JSON.stringify(record, function (this: unknown, _key, value: unknown) {
    return Array.isArray(value) && value.length === 0 && !Array.isArray(this) ? undefined : value;
  });
}

export function checkRecord(value: unknown): GameRecord {
  const record = recordShape(value, "");
  checkTerms(record.terms);
  checkSeated(record, "entries");
  checkSeated(record, "openings");
  checkStages(record);
  checkEnding(record);
  return record;
}

export function checkPlace({ moderator, number, attempt, previous }: Place, path: string): void {
  exactlyWhen(number > 1, previous, `${path}/previous`);
  if (attempt > number) malformed("numbering", `${path}/attempt`);
  if (!isKey(moderator)) malformed("key", `${path}/moderator`);
}

function checkTerms(terms: Terms): void {
  const { moderator, seats, setup } = terms;
  checkPlace(terms, "/terms");
  exactlyWhen(setup === undefined, terms.setup_hash, "/terms/setup_hash");
  if (setup) checkSetup(setup, seats.length, "/terms/setup");
  const names = seats.map(({ name }) => name);
  distinct(names, "/terms/seats");
  distinct([moderator, ...seats.flatMap(({ key }) => key ?? [])], "/terms/seats");
  for (const [i, { key }] of seats.entries()) if (key && !isKey(key)) malformed("key", `/terms/seats/${i}/key`);
}

function checkSeated(record: GameRecord, name: "entries" | "openings"): void {
  let last = 0;
  for (const [i, { seat, signature }] of record[name].entries()) {
    if (seat <= last || seat > record.terms.seats.length) malformed("seat", `/${name}/${i}/seat`);
    exactlyWhen(keyOf(record, seat) !== undefined, signature, `/${name}/${i}/signature`);
    last = seat;
  }
}

function checkStages({ terms, entries, roster, openings, deal, reveal, void: voided }: GameRecord): void {
  const beacon = terms.beacon !== undefined;
  if (!roster && (deal || openings.length > 0)) malformed("missing", "/roster");
  if (reveal && !deal) malformed("missing", "/deal");
  if (reveal && voided) malformed("unexpected", "/void");
  if (roster && !beacon && entries.length === 0) malformed("missing", "/entries");
  if (roster) exactlyWhen(beacon, roster.round, "/roster/round");
  if (deal) exactlyWhen(beacon, deal.beacon_signature, "/deal/beacon_signature");
}

function checkEnding(record: GameRecord): void {
  const ending = endingOf(record);
  if (!ending) return;
  const path = record.reveal ? "/reveal" : "/void";
  const closed = record.terms.setup === undefined;
  if (record.reveal || !closed) exactlyWhen(closed, ending.setup, `${path}/setup`);
  exactlyWhen(ending.setup !== undefined, ending.salt, `${path}/salt`);
  if (ending.setup) checkSetup(ending.setup, record.terms.seats.length, `${path}/setup`);
}

export function endingOf(record: GameRecord): Ending | undefined {
  return record.reveal ?? record.void;
}

export function keyOf(record: GameRecord, seat: number): Hex | undefined {
  return record.terms.seats[seat - 1]?.key;
}

export function entryOf(record: GameRecord, seat: number): Entry | undefined {
  return record.entries.find((entry) => entry.seat === seat);
}

export function sealOf(record: GameRecord, seat: number): Hex | undefined {
  const entry = entryOf(record, seat);
  return entry && "seal" in entry ? entry.seal : undefined;
}

export function seatNumbers(record: GameRecord): number[] {
  return record.terms.seats.map((_, i) => i + 1);
}

/** The seats that get an envelope, in the envelopes' order. */
export function keyedSeats(record: GameRecord): number[] {
  return seatNumbers(record).filter((seat) => keyOf(record, seat));
}
