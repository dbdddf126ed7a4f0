/** "The beacon": drand quicknet, checked offline. */

import { bls12_381 } from "@noble/curves/bls12-381.js";
import { numberToBytesBE } from "@noble/curves/utils.js";
import { sha256 } from "@noble/hashes/sha2.js";
import type { Hex } from "./hash.js";

export const CHAIN_HASH: Hex = "52db9ba70e0cc0f6eaf7803dd07447a1f5477735fd3f661792ba94600c84e971";
const PUBLIC_KEY: Hex =
  "83cf0f2896adee7eb8b5f01fcad3912212c437e0073e911fb90022d3e760183c8c4b450b6a0a6c3ac6a5776a2d1064510d1fec758c921cc2" +
  "2b0e17e63aaf4bcb5ed66304de9cf809bd274ca73bab4af5a6e9c76a4bc09e76eae8991ef5ece45a";
const TAG = "BLS_SIG_BLS12381G1_XMD:SHA-256_SSWU_RO_NUL_";

/** In Unix seconds. */
export function roundDue(round: number): number {
  return 1692803367 + 3 * (round - 1);
}

export function beaconHolds(round: number, signature: Hex): boolean {
  const { G1, G2, shortSignatures } = bls12_381;
  let point: InstanceType<typeof G1.Point>;
  try {
    point = G1.Point.fromHex(signature);
  } catch {
    return false;
  }
  // The bytes enter the seed, so only one string of them may pass, whatever the decoder forgives.
  if (point.is0() || !point.isTorsionFree() || point.toHex(true) !== signature) return false;
  const message = shortSignatures.hash(sha256(numberToBytesBE(round, 8)), TAG);
  return shortSignatures.verify(point, message, G2.Point.fromHex(PUBLIC_KEY));
}
