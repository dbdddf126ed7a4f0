/** Text under a shared key, for one of a player's devices to pass to another. It is in no record. */

import { xchacha20poly1305 } from "@noble/ciphers/chacha.js";
import { bytesToUtf8, managedNonce, utf8ToBytes } from "@noble/ciphers/utils.js";
import { base64 } from "@scure/base";
import { type Hex, raw } from "./hash.js";

const cipher = managedNonce(xchacha20poly1305);

/** As base64, with a fresh nonce in front. */
export function encrypt(key: Hex, text: string): string {
  return base64.encode(cipher(raw(key)).encrypt(utf8ToBytes(text)));
}

/** Undefined if it was altered, or made under another key. */
export function decrypt(key: Hex, encrypted: string): string | undefined {
  try {
    return bytesToUtf8(cipher(raw(key)).decrypt(base64.decode(encrypted)));
  } catch {
    return undefined;
  }
}
