/** A moderator who signs whatever a test asks for, honest or not. */

import assert from "node:assert/strict";
import { cardRing } from "../src/protocol/cards.js";
import { digestsOf, flipDigest, receiptDigest, secretHash, seedDigest } from "../src/protocol/digests.js";
import { blindOf, envelopeOf, prove } from "../src/protocol/envelopes.js";
import type { Hex } from "../src/protocol/hash.js";
import { type Entry, type GameRecord, keyedSeats, type Terms } from "../src/protocol/record.js";
import { sample } from "../src/protocol/sampler.js";
import type { Setup } from "../src/protocol/setup.js";
import { publicKey, sign } from "../src/protocol/signatures.js";
import { type Card, type Receipt, readToken, writeToken } from "../src/protocol/tokens.js";
import { roomOf, type View, viewsOf } from "../src/protocol/views.js";
import { seeded } from "./support.js";

const KEY = seeded("moderator");
const SECRET = seeded("secret");
const signature = "";

export const ANA: Hex = seeded("ana");

export const SETUP: Setup = {
  deck: [
    { role: "wolf", count: 2 },
    { role: "villager", count: 2 },
  ],
  masks: [],
  sight: [{ role: "wolf", label: "pack", sees: ["wolf"] }],
  draws: [],
  notes: [],
};

export function signed(draft: GameRecord): GameRecord {
  const record = structuredClone(draft);
  const d = digestsOf(record);
  record.commitment = d.commitment;
  record.terms.signature = sign(KEY, d.commitment);
  for (const stage of ["roster", "deal", "reveal", "void"] as const) {
    const part = record[stage];
    const digest = stage === "roster" || stage === "deal" ? d[stage] : d.ending;
    if (part && digest) part.signature = sign(KEY, digest);
  }
  return record;
}

export function commit(changes: Partial<Terms> = {}): GameRecord {
  const seats = [{ name: "Ana", key: publicKey(ANA) }, { name: "Bo" }, { name: "Cy" }, { name: "Dee" }];
  const place = { moderator: publicKey(KEY), table: "friday", number: 1, attempt: 1 };
  const terms = { ...place, secret_hash: secretHash(SECRET), seats, setup: SETUP, notes: [], signature, ...changes };
  return signed({ format: "fairseat/1", commitment: "", terms, entries: [], openings: [] });
}

export function entryIn(token: string): Entry {
  const { kind: _kind, commitment: _commitment, ...entry } = readToken(token, "entry");
  return entry;
}

export function receipt({ commitment }: GameRecord, entry: Entry): Receipt {
  return { kind: "receipt", commitment, ...entry, signature: sign(KEY, receiptDigest(commitment, entry)) };
}

export function close(record: GameRecord, entries: Entry[], round?: number): GameRecord {
  return signed({ ...record, entries, roster: { ...(round && { round }), signature } });
}

function outcome(record: GameRecord): { seed: Hex; roles: string[]; view: (seat: number) => View } {
  const seed = seedDigest(digestsOf(record).roster ?? assert.fail("no roster"), record, { secret: SECRET });
  const setup = record.terms.setup ?? SETUP;
  const { roles } = sample(seed, setup);
  return { seed, roles, view: (seat) => viewsOf(setup, roles)[seat - 1] ?? assert.fail("no seat") };
}

export function deal(record: GameRecord, tokens: string[] = [], beacon_signature?: Hex): GameRecord {
  const openings = tokens.map((token) => {
    const { kind: _kind, roster: _roster, ...opening } = readToken(token, "opening");
    return opening;
  });
  const draft = {
    ...record,
    openings,
    deal: { ...(beacon_signature && { beacon_signature }), envelopes: [], signature },
  };
  const { seed, view } = outcome(draft);
  const envelopes = keyedSeats(record).map((seat) => envelopeOf(seed, seat, view(seat)));
  return signed({ ...draft, deal: { ...draft.deal, envelopes } });
}

export function cardFor(record: GameRecord, seat: number): Card {
  const { seed, view } = outcome(record);
  const deal = digestsOf(record).deal ?? assert.fail("no deal");
  const proof = prove(cardRing(record, deal, seat, view(seat)), 0, blindOf(seed, seat), seeded("card"));
  return { kind: "card", deal, seat, proof, view: view(seat), room: roomOf(record.terms) };
}

export function flip(record: GameRecord, seat: number, role: string): string {
  const said = { deal: digestsOf(record).deal ?? assert.fail("no deal"), seat, role };
  return writeToken({ kind: "flip", ...said, signature: sign(KEY, flipDigest(said)) });
}

export function reveal(record: GameRecord): GameRecord {
  const { roles } = outcome(record);
  return signed({ ...record, reveal: { secret: SECRET, roles, draws: [], notes: [], signature } });
}

export function cancel(record: GameRecord, reason = "called off"): GameRecord {
  return signed({ ...record, void: { secret: SECRET, reason, signature } });
}

export function endingDigest(record: GameRecord): Hex {
  return digestsOf(record).ending ?? assert.fail("no ending");
}
