/** "Hashing": SHA-256 of length-prefixed fields. */

import { numberToBytesBE } from "@noble/curves/utils.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes, randomBytes, utf8ToBytes } from "@noble/hashes/utils.js";

/** Bytes as lower-case hex, so that every value can be compared with `===` and saved as JSON. */
export type Hex = string;

/** A string is text and a number an integer. An array is its members in turn, with no count. */
export type Fields = string | number | Uint8Array | readonly Fields[];

/** The raw bytes of a key, digest, point or secret, or the empty field of an absent one. */
export function raw(hex: Hex | undefined): Uint8Array {
  return hexToBytes(hex ?? "");
}

export const EMPTY: Uint8Array = new Uint8Array();

/** The spec's `[a, b]`. */
export function each<T>(items: readonly T[], fields: (item: T) => Fields): Fields {
  return [items.length, items.map((item) => fields(item))];
}

export function H(label: string, ...fields: Fields[]): Hex {
  const hash = sha256.create();
  const absorb = (field: Fields): void => {
    if (typeof field === "string") absorb(utf8ToBytes(field));
    else if (typeof field === "number") absorb(numberToBytesBE(field, 8));
    else if (field instanceof Uint8Array) hash.update(numberToBytesBE(field.length, 4)).update(field);
    else field.forEach(absorb);
  };
  absorb([`fairseat/1/${label}`, fields]);
  return bytesToHex(hash.digest());
}

/** 32 fresh bytes, for the steps that take their randomness as an argument. */
export function random(): Hex {
  return bytesToHex(randomBytes(32));
}
