/** "Flips": the moderator's signed word on one seat's true role, against the deal that it names. */

import { flipDigest } from "./digests.js";
import type { Hex } from "./hash.js";
import type { PinStatus } from "./pins.js";
import { endingOf, type GameRecord } from "./record.js";
import { signatureHolds } from "./signatures.js";
import type { Flip } from "./tokens.js";

/** Proof against the moderator. A seat that does not exist was `dealt` nothing. */
export type FalseFlip =
  | { code: "false_flip"; seat: number; announced: string; dealt?: string }
  | { code: "two_flips"; seat: number; first: string; second: string };

/** It counts against nobody. */
export type IgnoredFlip = { code: "unsigned_flip" | "flip_of_other_deal"; seat: number };

export type FlipResult = { status: PinStatus; finding?: FalseFlip; warning?: IgnoredFlip };

export function flipHolds(moderator: Hex, flip: Flip): boolean {
  return signatureHolds(moderator, flipDigest(flip), flip.signature);
}

/** Compares flips with one copy of a game, and with each other. The copy may be tampered. */
export class FlipCheck {
  readonly #record: GameRecord;
  readonly #deal: Hex | undefined;
  readonly #roles: string[] | undefined;
  /** The first role announced for each seat, while the true ones are not known. */
  readonly #announced = new Map<number, string>();

  /** `deal` and `roles` are those worked out from the copy, never what it states. */
  constructor(record: GameRecord, deal: Hex | undefined, roles: string[] | undefined) {
    this.#record = record;
    this.#deal = deal;
    this.#roles = roles;
  }

  compare(flip: Flip): FlipResult {
    if (flipHolds(this.#record.terms.moderator, flip)) return this.compareSigned(flip);
    return { status: "unchecked", warning: { code: "unsigned_flip", seat: flip.seat } };
  }

  /** For a flip whose signature is known to hold. */
  compareSigned({ deal, seat, role }: Flip): FlipResult {
    const ended = endingOf(this.#record) !== undefined;
    if (!this.#deal && !ended) return { status: "pending" };
    if (deal !== this.#deal) return { status: "unchecked", warning: { code: "flip_of_other_deal", seat } };
    const lie = { code: "false_flip", seat, announced: role } as const;
    if (seat > this.#record.terms.seats.length) return { status: "mismatch", finding: lie };

    const dealt = this.#roles?.[seat - 1];
    if (dealt === role) return { status: "matched" };
    if (dealt !== undefined) return { status: "mismatch", finding: { ...lie, dealt } };

    const first = this.#announced.get(seat) ?? role;
    this.#announced.set(seat, first);
    if (first !== role) return { status: "mismatch", finding: { code: "two_flips", seat, first, second: role } };
    return { status: ended ? "unchecked" : "pending" };
  }
}
