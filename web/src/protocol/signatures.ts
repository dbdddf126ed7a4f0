/** "Signatures": Ed25519 over a digest, verified by the rules of ZIP 215. */

import type { EdwardsPoint } from "@noble/curves/abstract/edwards.js";
import { ed25519 } from "@noble/curves/ed25519.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import { type Hex, raw } from "./hash.js";

/** The point in the prime-order subgroup of which this is the canonical encoding, if there is one. */
export function subgroupPoint(encoding: Hex): EdwardsPoint | undefined {
  try {
    const point = ed25519.Point.fromHex(encoding, false);
    return point.isTorsionFree() ? point : undefined;
  } catch {
    return undefined;
  }
}

export function isKey(key: Hex): boolean {
  return subgroupPoint(key)?.is0() === false;
}

/** A private key is any 32 random bytes. */
export function publicKey(privateKey: Hex): Hex {
  return bytesToHex(ed25519.getPublicKey(raw(privateKey)));
}

export function sign(privateKey: Hex, digest: Hex): Hex {
  return bytesToHex(ed25519.sign(raw(digest), raw(privateKey)));
}

export function signatureHolds(key: Hex, digest: Hex, signature: Hex): boolean {
  return ed25519.verify(raw(signature), raw(digest), raw(key), { zip215: true });
}
