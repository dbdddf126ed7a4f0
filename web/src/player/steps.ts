/**
 * A player's steps, with no state. They cannot know what was signed before, so by themselves they would open one
 * seal for two rosters. `moves.ts` adds the memory that forbids it.
 */

import { checkCard } from "../protocol/cards.js";
import { ackDigest, entryDigest, openingDigest, receiptDigest, sealDigest } from "../protocol/digests.js";
import { refuse } from "../protocol/errors.js";
import { flipHolds } from "../protocol/flips.js";
import type { Hex } from "../protocol/hash.js";
import { type Entry, endingOf, type GameRecord, keyOf, sealOf, seatNumbers } from "../protocol/record.js";
import { bytes32 } from "../protocol/shape.js";
import { publicKey, sign, signatureHolds } from "../protocol/signatures.js";
import { authenticate } from "../protocol/statements.js";
import { tidyNonce } from "../protocol/text.js";
import type { Ack, Card, EntryToken, Flip, KeyToken, OpeningToken, Receipt } from "../protocol/tokens.js";

export function keyToken(privateKey: Hex): KeyToken {
  return { kind: "key", key: publicKey(privateKey) };
}

export function seatWithKey(record: GameRecord, key: Hex): number | undefined {
  return seatNumbers(record).find((seat) => keyOf(record, seat) === key);
}

/** Signs exactly when the seat has a key. */
function signAs(record: GameRecord, seat: number, privateKey: Hex | undefined, digest: Hex): { signature?: Hex } {
  const key = keyOf(record, seat);
  if (!key) return {};
  if (!privateKey || publicKey(privateKey) !== key) refuse({ code: "not_your_seat", seat });
  return { signature: sign(privateKey, digest) };
}

function checkMayEnter(record: GameRecord, seat: number): void {
  authenticate(record);
  if (!record.terms.seats[seat - 1]) refuse({ code: "no_such_seat", seat });
  if (record.roster || record.void) refuse({ code: "entries_closed" });
}

function entryToken(record: GameRecord, entry: Entry, privateKey: Hex | undefined): EntryToken {
  const { commitment } = record;
  const signed = signAs(record, entry.seat, privateKey, entryDigest(commitment, entry));
  return { kind: "entry", commitment, ...entry, ...signed };
}

/** `value` is 32 fresh random bytes, to be stored before the entry is shown. */
export function sealEntry(record: GameRecord, seat: number, value: Hex, privateKey?: Hex): EntryToken {
  checkMayEnter(record, seat);
  return entryToken(record, { seat, seal: sealDigest(record.commitment, seat, bytes32(value, "")) }, privateKey);
}

export function nonceEntry(record: GameRecord, seat: number, typed: string, privateKey?: Hex): EntryToken {
  checkMayEnter(record, seat);
  return entryToken(record, { seat, nonce: tidyNonce(typed) }, privateKey);
}

export function openSeal(record: GameRecord, seat: number, value: Hex, privateKey?: Hex): OpeningToken {
  const roster = authenticate(record).roster ?? refuse({ code: "no_roster" });
  if (endingOf(record)) refuse({ code: "game_over" });
  const opening = { seat, value: bytes32(value, "") };
  if (sealOf(record, seat) !== sealDigest(record.commitment, seat, value)) refuse({ code: "seal_left_out", seat });
  return { kind: "opening", roster, ...opening, ...signAs(record, seat, privateKey, openingDigest(roster, opening)) };
}

/** Checks the card first. The ack names no role, and is the same for a bluff. */
export function ackCard(record: GameRecord, card: Card, privateKey: Hex): Ack {
  const { deal, seat } = card;
  checkCard(record, card);
  if (keyOf(record, seat) !== publicKey(privateKey)) refuse({ code: "not_your_seat", seat });
  return { kind: "ack", deal, seat, signature: sign(privateKey, ackDigest(deal, seat)) };
}

/** Refuses a receipt that this game's moderator did not sign. */
export function checkReceipt(record: GameRecord, receipt: Receipt): void {
  if (receipt.commitment !== authenticate(record).commitment) refuse({ code: "other_game" });
  if (!receiptHolds(record.terms.moderator, receipt)) refuse({ code: "bad_signature" });
}

/** Refuses a flip that this game's moderator did not sign for its deal. One that passes may still be false. */
export function checkFlip(record: GameRecord, flip: Flip): void {
  const deal = authenticate(record).deal ?? refuse({ code: "no_deal" });
  if (flip.deal !== deal) refuse({ code: "other_game" });
  if (!flipHolds(record.terms.moderator, flip)) refuse({ code: "bad_signature" });
}

export function receiptHolds(moderator: Hex, receipt: Receipt): boolean {
  return signatureHolds(moderator, receiptDigest(receipt.commitment, receipt), receipt.signature);
}
