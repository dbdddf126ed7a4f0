/** Reading what a player types or pastes as a pin. A slip is an error in the form, so it never becomes a mismatch. */

import type { Hex } from "../protocol/hash.js";
import type { Pin } from "../protocol/pins.js";
import type { Entry } from "../protocol/record.js";
import { isNonce, tidy } from "../protocol/text.js";
import { scan } from "../protocol/tokens.js";

export const DIGESTS = ["commitment", "roster", "deal", "moderator"] as const;
/** The year 9000, since a form can show only years of four digits. */
const LAST_TIME = 221_845_392_000;
export type PinField = (typeof DIGESTS)[number] | "posted" | "seat" | "nonce";

type Context = { entries: Entry[]; keywords: string[] };

/** The one digest in a text, which may be the digest alone, in groups, or the moderator's whole message. */
export function digestIn(text: string): Hex | undefined {
  const plain = text.normalize("NFKC").toLowerCase();
  const squeezed = plain.replace(/\s/g, "");
  if (/^[0-9a-f]{64}$/.test(squeezed)) return squeezed;
  const found = new Set(plain.match(/\b[0-9a-f]{64}\b/g));
  return found.size === 1 ? [...found][0] : undefined;
}

/** `keywords` are the words for "nonce". A post that only starts with one may still be what the record has. */
function entryPin(seat: number, posted: string, { entries, keywords }: Context): Pin | undefined {
  const token = scan(posted).tokens.find((found) => found.kind === "entry" || found.kind === "receipt");
  if (token)
    return "seal" in token ? { pin: "seal", seat, value: token.seal } : { pin: "nonce", seat, value: token.nonce };

  const whole = tidy(posted);
  const listed = entries.find((entry) => entry.seat === seat);
  if (listed && "seal" in listed && listed.seal === whole) return { pin: "seal", seat, value: whole };
  // In a script with spaces, a longer word may start with the keyword.
  const keyword = keywords.map(tidy).find((word) => whole.startsWith(/\p{Cased}$/u.test(word) ? `${word} ` : word));
  const asListed = listed && "nonce" in listed && listed.nonce === whole;
  const value = (!asListed && keyword && whole.slice(keyword.length).trim()) || whole;
  return isNonce(value) ? { pin: "nonce", seat, value } : undefined;
}

/** The form's fields, as they would be filled to give these pins. */
export function fieldsOf(pins: Pin[]): Record<string, string> {
  const fields: Record<string, string> = {};
  for (const pin of pins) {
    if ("seat" in pin) fields.seat = String(pin.seat);
    if (pin.pin === "silent") fields.silent = "on";
    else if (pin.pin === "roster_posted") fields.posted = localMinute(new Date(pin.value * 1000));
    else fields[pin.pin === "seal" ? "nonce" : pin.pin] = pin.value;
  }
  return fields;
}

function localMinute(time: Date): string {
  return new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

export function typedPins(field: (name: string) => string, context: Context): { pins: Pin[]; errors: PinField[] } {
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
    if (Number.isInteger(value) && value > 0 && value < LAST_TIME) pins.push({ pin: "roster_posted", value });
    else errors.push("posted");
  }

  const seat = Number(field("seat"));
  const nonce = field("nonce");
  const role = field("role");
  const silent = field("silent");
  if (!seat && (nonce || role || silent)) errors.push("seat");
  const entry = entryPin(seat, nonce, context);
  if (nonce && (silent || !entry)) errors.push("nonce");
  if (entry) pins.push(entry);
  if (silent) pins.push({ pin: "silent", seat });
  if (role) pins.push({ pin: "role", seat, value: role });
  return { pins, errors };
}
