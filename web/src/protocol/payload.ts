/** The pieces of a token's payload, each with its writer and its reader. */

import { bytesToHex, bytesToNumberBE, concatBytes, numberToBytesBE } from "@noble/curves/utils.js";
import { utf8ToBytes } from "@noble/hashes/utils.js";
import { malformed } from "./errors.js";
import { type Hex, raw } from "./hash.js";
import type { Offer } from "./record.js";
import * as shape from "./shape.js";
import { type View, viewShape } from "./views.js";

export const uint = (value: number, width: number): Uint8Array => numberToBytesBE(value, width);

export function textBytes(text: string): Uint8Array {
  const bytes = utf8ToBytes(text);
  return concatBytes(uint(bytes.length, 2), bytes);
}

export function offerBytes(offer: Offer): Uint8Array {
  return "nonce" in offer ? concatBytes(uint(0, 1), textBytes(offer.nonce)) : concatBytes(uint(1, 1), raw(offer.seal));
}

function bitmapBytes(seats: number[]): Uint8Array {
  const bitmap = new Uint8Array(Math.ceil(Math.max(0, ...seats) / 8));
  for (const seat of seats) bitmap[(seat - 1) >> 3] = (bitmap[(seat - 1) >> 3] ?? 0) | (1 << ((seat - 1) & 7));
  return concatBytes(uint(bitmap.length, 1), bitmap);
}

export function viewBytes({ role, sight }: View): Uint8Array {
  const lines = sight.flatMap(({ label, seats }) => [textBytes(label), bitmapBytes(seats)]);
  return concatBytes(textBytes(role), uint(sight.length, 1), ...lines);
}

/** Holds each value to the record's shape rules. Whether its encoding is canonical is settled by writing it again. */
export class Reader {
  #rest: Uint8Array;

  constructor(payload: Uint8Array) {
    this.#rest = payload;
  }

  get left(): number {
    return this.#rest.length;
  }

  bytes(length: number): Uint8Array {
    if (length > this.left) malformed("missing");
    const taken = this.#rest.subarray(0, length);
    this.#rest = this.#rest.subarray(length);
    return taken;
  }

  hex(length: number): Hex {
    return bytesToHex(this.bytes(length));
  }

  uint(width: number): number {
    return Number(bytesToNumberBE(this.bytes(width)));
  }

  integer(width: number): number {
    return shape.integer(this.uint(width), "");
  }

  seat(): number {
    return shape.seat(this.uint(2), "");
  }

  /** Bad UTF-8 decodes to U+FFFD, which is barred. */
  text(rule: shape.Shape<string> = shape.text): string {
    return rule(new TextDecoder().decode(this.bytes(this.uint(2))), "");
  }

  offer(): Offer {
    return this.uint(1) === 0 ? { nonce: this.text(shape.nonce) } : { seal: this.hex(32) };
  }

  signatureIfAny(): { signature?: Hex } {
    return this.left > 0 ? { signature: this.hex(64) } : {};
  }

  bitmap(): number[] {
    const bits = [0, 1, 2, 3, 4, 5, 6, 7];
    return [...this.bytes(this.uint(1))].flatMap((byte, i) =>
      bits.filter((bit) => (byte >> bit) & 1).map((bit) => 8 * i + bit + 1),
    );
  }

  view(): View {
    const role = this.text();
    const sight = Array.from({ length: this.uint(1) }, () => ({ label: this.text(), seats: this.bitmap() }));
    return viewShape({ role, sight }, "");
  }
}
