/** The parts of a record that is not yet whole. They outlast a reload, which a phone may do on the way to the chat. */

import type { Part } from "../player/paste.js";
import { groupChunks, joinChunks } from "../protocol/chunks.js";
import { attempt, FairseatError, type Problem } from "../protocol/errors.js";
import { scan, writeToken } from "../protocol/tokens.js";
import { preference, setPreference } from "../ui/dom.js";

/** Storage is small, and the memory needs it more. Above this the parts last as long as the tab. */
const MAX_STORED = 500_000;

export function storedParts(): Part[] {
  return scan(preference("parts") ?? "").tokens.filter((token) => token.kind === "chunk" || token.kind === "receipt");
}

export function storeParts(parts: Part[]): void {
  const text = parts.map(writeToken).join(" ");
  setPreference("parts", text.length > MAX_STORED ? "" : text);
}

/** Which parts are still to add. */
export function missingFrom(parts: Part[]): Problem | undefined {
  const groups = groupChunks(parts.filter((part) => part.kind === "chunk"));
  return groups.map((group) => attempt(() => joinChunks(group))).find((joined) => joined instanceof FairseatError)
    ?.problem;
}
