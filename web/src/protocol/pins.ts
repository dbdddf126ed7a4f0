/** "Pins" and "Protection". */

import { roundDue } from "./beacon.js";
import { type Digests, sealDigest } from "./digests.js";
import type { Hex } from "./hash.js";
import { endingOf, entryOf, type GameRecord, keyOf, sealOf } from "./record.js";
import type { Setup } from "./setup.js";
import { foldRole, tidy, tidyNonce } from "./text.js";
import { readToken } from "./tokens.js";
import { shownRoles, type View } from "./views.js";

/**
 * Values are as typed, and `roster_posted` is in Unix seconds.
 * `seal` says what a `nonce` pin of the sealed value says, and is safe to display while the seal is shut.
 */
type UnsignedPin =
  | { pin: "commitment" | "moderator" | "roster" | "deal"; value: Hex }
  | { pin: "roster_posted"; value: number }
  | { pin: "nonce" | "seal" | "role"; seat: number; value: string }
  | { pin: "silent"; seat: number };

/** A flip's value is its token. */
export type Pin = UnsignedPin | { pin: "flip"; value: string };

export type PinStatus = "matched" | "mismatch" | "pending" | "unchecked";
export type ComparedPin = Pin & { status: PinStatus };
export type Protection = "seal" | "beacon";

/** What a role pin is compared with. */
type SeenDeal = { setup: Setup; views: View[] };

/** A nonce that tidying refuses, or a flip with a typo, is a slip and must get no verdict. */
export function checkPins(pins: Pin[]): void {
  for (const pin of pins) {
    if (pin.pin === "nonce") tidyNonce(pin.value);
    if (pin.pin === "flip") readToken(pin.value, "flip");
  }
}

export function pinStatus(
  pin: UnsignedPin,
  record: GameRecord,
  digests: Digests,
  outcome: SeenDeal | undefined,
): PinStatus {
  if ("seat" in pin && !record.terms.seats[pin.seat - 1]) return "mismatch";
  if (pin.pin === "roster_posted" && !record.terms.beacon) return "unchecked";
  if (!hasStage(pin, record)) return record.void ? "mismatch" : "pending";
  const same = matches(pin, record, digests, outcome);
  if (same === undefined) return "unchecked";
  return same ? "matched" : "mismatch";
}

function hasStage({ pin }: UnsignedPin, record: GameRecord): boolean {
  switch (pin) {
    case "commitment":
    case "moderator":
      return true;
    case "roster":
    case "roster_posted":
      return Boolean(record.roster);
    case "deal":
      return Boolean(record.deal);
    case "nonce":
    case "seal":
    case "silent":
      return Boolean(record.roster ?? record.void);
    case "role":
      return Boolean(record.deal && endingOf(record));
  }
}

/** Undefined when the record gives nothing to compare with. */
function matches(
  pin: UnsignedPin,
  record: GameRecord,
  digests: Digests,
  outcome: SeenDeal | undefined,
): boolean | undefined {
  switch (pin.pin) {
    case "commitment":
    case "roster":
    case "deal":
      return pin.value.toLowerCase() === digests[pin.pin];
    case "moderator":
      return pin.value.toLowerCase() === record.terms.moderator;
    case "roster_posted":
      return record.roster?.round === undefined ? undefined : pin.value < roundDue(record.roster.round);
    case "silent":
      return !entryOf(record, pin.seat);
    case "seal":
      return pin.value.toLowerCase() === sealOf(record, pin.seat);
    case "nonce": {
      const entry = entryOf(record, pin.seat);
      const value = tidy(pin.value);
      if (!entry) return false;
      if ("nonce" in entry) return value === entry.nonce;
      return /^[0-9a-f]{64}$/.test(value) && sealDigest(digests.commitment, pin.seat, value) === entry.seal;
    }
    case "role": {
      const shown = outcome?.views[pin.seat - 1]?.role;
      if (!outcome || shown === undefined) return undefined;
      // A loose spelling counts only where it can mean one role. An exact one is among those that it can mean.
      const meant = shownRoles(outcome.setup).filter((role) => foldRole(role) === foldRole(pin.value));
      return pin.value === shown || (meant.length === 1 && meant[0] === shown);
    }
  }
}

/** The seats whose seals protect the deal. With no roster pin, a seal without a key could be the moderator's own work. */
export function protectingSeals(record: GameRecord, pins: ComparedPin[]): number[] {
  const counts = (seat: number): boolean =>
    isPinned(pins, "roster") || (isPinned(pins, "commitment") && keyOf(record, seat) !== undefined);
  return record.entries.filter((entry) => "seal" in entry && counts(entry.seat)).map(({ seat }) => seat);
}

export function isPinned(pins: ComparedPin[], name: Pin["pin"]): boolean {
  return pins.some(({ pin, status }) => pin === name && status === "matched");
}

/** What the pins earn for a verified record. */
export function protection(record: GameRecord, pins: ComparedPin[]): Protection[] {
  const earned: Protection[] = [];
  if (protectingSeals(record, pins).length > 0) earned.push("seal");
  if (record.terms.beacon && isPinned(pins, "roster") && isPinned(pins, "roster_posted")) earned.push("beacon");
  return earned;
}
