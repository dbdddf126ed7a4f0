/** Reading what a player types or pastes as a pin. A slip is an error in the form, so it never becomes a mismatch. */

import type { Hex } from "../protocol/hash.js";
import type { Pin } from "../protocol/pins.js";
import { isNonce, tidy } from "../protocol/text.js";

export const DIGESTS = ["commitment", "roster", "deal", "moderator"] as const;
export type PinField = (typeof DIGESTS)[number] | "posted" | "seat" | "nonce";

/** The one digest in a text, which may be the digest alone, in groups, or the moderator's whole message. */
export function digestIn(text: string): Hex | undefined {
  const plain = text.normalize("NFKC").toLowerCase();
  const squeezed = plain.replace(/\s/g, "");
  if (/^[0-9a-f]{64}$/.test(squeezed)) return squeezed;
  const found = new Set(plain.match(/\b[0-9a-f]{64}\b/g));
  return found.size === 1 ? [...found][0] : undefined;
}

export function typedPins(field: (name: string) => string): { pins: Pin[]; errors: PinField[] } {
  const pins: Pin[] = [];
  const errors: PinField[] = [];
  for (const pin of DIGESTS.filter(field)) {
    const value = digestIn(field(pin));
    if (value) pins.push({ pin, value });
    else errors.push(pin);
  }
  if (field("posted")) {
    // The pin is the latest time that it can have been, and a chat shows only the minute.
    const value = new Date(field("posted")).getTime() / 1000 + 59;
    if (Number.isFinite(value)) pins.push({ pin: "roster_posted", value });
    else errors.push("posted");
  }

  const seat = Number(field("seat"));
  const nonce = field("nonce");
  const role = field("role");
  const silent = field("silent");
  if (!seat && (nonce || role || silent)) errors.push("seat");
  if (nonce && (silent || !isNonce(tidy(nonce)))) errors.push("nonce");
  if (nonce) pins.push({ pin: "nonce", seat, value: nonce });
  if (silent) pins.push({ pin: "silent", seat });
  if (role) pins.push({ pin: "role", seat, value: role });
  return { pins, errors };
}
