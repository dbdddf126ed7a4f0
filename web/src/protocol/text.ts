/** "Text" and "Tidying a typed nonce". */

import { utf8ToBytes } from "@noble/hashes/utils.js";
import { refuse } from "./errors.js";

const BARRED = anyOf(`
  0000-001F 007F-00A0 00AD 034F 061C 115F-1160 1680 17B4-17B5 180B-180F 2000-200B 200E-200F 2028-202F
  205F-206F 2800 3000 3164 FE00-FE0E FEFF FFA0 FFF0-FFFF 1BCA0-1BCA3 1D173-1D17A E0000-E0FFF`);
const JOINER = anyOf("200C 200D FE0F");

const NOT_TEXT = new RegExp(`${BARRED}|\\p{Surrogate}|^ | $| {2}`, "u");
const NOT_NONCE = new RegExp(JOINER, "u");
const JOINERS = new RegExp(JOINER, "gu");
const INVISIBLE = new RegExp(`(?!\\p{White_Space})(?:${BARRED}|${JOINER})`, "gu");
const SEPARATOR = /[\p{White_Space}\p{P}!-/:-@[-`{-~]/u;
const LOOK_ALIKES = [/\p{Script=Latin}/u, /\p{Script=Greek}/u, /\p{Script=Cyrillic}/u];

/** A character class from code points written as the spec writes them. */
function anyOf(ranges: string): string {
  return `[${ranges.replace(/\w+/g, "\\u{$&}").replace(/\s/g, "")}]`;
}

export function byteLength(text: string): number {
  return utf8ToBytes(text).length;
}

export function isText(text: string, limit = 256): boolean {
  return text !== "" && text.length <= limit && byteLength(text) <= limit && !NOT_TEXT.test(text);
}

export function isNonce(text: string): boolean {
  return isText(text) && !NOT_NONCE.test(text);
}

/** The tidy form, which is empty if nothing is left. */
export function tidy(typed: string): string {
  const folded = typed.normalize("NFKC").toLowerCase().replace(INVISIBLE, "").normalize("NFKC");
  return folded.split(SEPARATOR).filter(Boolean).join(" ");
}

/** The nonce to enter for what a person typed. */
export function tidyNonce(typed: string): string {
  const nonce = tidy(typed);
  if (nonce === "") refuse({ code: "empty_nonce" });
  if (!isNonce(nonce)) refuse({ code: "bad_nonce" });
  return nonce;
}

/** The form in which a typed role is compared when no role is spelt exactly so. */
export function foldRole(role: string): string {
  return role.normalize("NFKC").toLowerCase().replace(JOINERS, "");
}

export function mixesScripts(nonce: string): boolean {
  return nonce.split(" ").some((word) => LOOK_ALIKES.filter((script) => script.test(word)).length > 1);
}
