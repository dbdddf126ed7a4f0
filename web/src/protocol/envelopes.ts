/** "Envelopes and cards": a Pedersen commitment to a view, and the two-key ring proof that opens it deniably. */

import type { EdwardsPoint } from "@noble/curves/abstract/edwards.js";
import { ed25519 } from "@noble/curves/ed25519.js";
import { bytesToHex, bytesToNumberLE, numberToBytesLE } from "@noble/curves/utils.js";
import { H, type Hex, raw } from "./hash.js";
import { type View, viewDigest } from "./views.js";

const { BASE: B, Fn } = ed25519.Point;

/** Hashed to the curve, so that nobody knows its logarithm and an envelope opens to one view only. */
export const G: EdwardsPoint = ed25519.Point.fromHex(H("generator", 0)).clearCofactor();

export type Proof = [c0: Hex, s0: Hex, s1: Hex];

/** "I know the logarithm of `P[0]` or of `P[1]`", bound to `x`. */
export type Ring = { x: Hex; P: [EdwardsPoint, EdwardsPoint] };

const integer = (bytes: Hex): bigint => bytesToNumberLE(raw(bytes));
const scalar = (digest: Hex): bigint => Fn.create(integer(digest));
const encode = (s: bigint): Hex => bytesToHex(numberToBytesLE(s, 32));

/** The logarithm of `P[0]`, which the moderator knows for the true view. */
export function blindOf(seed: Hex, seat: number): bigint {
  return scalar(H("blind", raw(seed), seat));
}

/** The logarithm of `P[1]`, which the player knows. */
export function logarithmOf(privateKey: Hex): bigint {
  return ed25519.utils.getExtendedPublicKey(raw(privateKey)).scalar;
}

export function envelopeOf(seed: Hex, seat: number, view: View): Hex {
  const blinding = B.multiply(blindOf(seed, seat));
  return G.multiply(scalar(viewDigest(view)))
    .add(blinding)
    .toHex();
}

export function ringOf(deal: Hex, seat: number, view: View, envelope: EdwardsPoint, key: EdwardsPoint): Ring {
  const digest = viewDigest(view);
  return { x: H("card", raw(deal), seat, raw(digest)), P: [envelope.subtract(G.multiply(scalar(digest))), key] };
}

function challenge({ x }: Ring, i: 0 | 1, point: EdwardsPoint): bigint {
  return scalar(H("ring", raw(x), i, point.toBytes()));
}

/** From one member's challenge and response to the other member's challenge. */
function next(ring: Ring, i: 0 | 1, c: bigint, s: bigint): bigint {
  return challenge(ring, i, B.multiply(s).add(ring.P[i].multiply(c)));
}

export function proofHolds(ring: Ring, proof: Proof): boolean {
  const c0 = integer(proof[0]);
  const s0 = integer(proof[1]);
  const s1 = integer(proof[2]);
  if (![c0, s0, s1].every((s) => Fn.isValidNot0(s))) return false;
  return c0 === next(ring, 1, next(ring, 0, c0, s0), s1);
}

/** Proves with the logarithm `w` of `P[i]`. Proofs for either `i` have the same distribution. */
export function prove(ring: Ring, i: 0 | 1, w: bigint, randomness: Hex): Proof {
  // With `w` and `x` hashed in, randomness that repeats still never serves two statements.
  const derive = (name: string): bigint => scalar(H("prove", name, raw(randomness), raw(encode(w)), raw(ring.x)));
  const a = derive("a");
  const sj = derive("s");
  const cj = challenge(ring, i, B.multiply(a));
  const ci = next(ring, i === 0 ? 1 : 0, cj, sj);
  const si = Fn.sub(a, Fn.mul(ci, w));
  return i === 0 ? [encode(ci), encode(si), encode(sj)] : [encode(cj), encode(sj), encode(si)];
}
