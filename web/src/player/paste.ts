/** Sorting what is pasted into the one box that takes all that a moderator sends. */

import { attempt, FairseatError, type Malformed, type Problem, refuse } from "../protocol/errors.js";
import { MAX_PASTE } from "../protocol/frame.js";
import { cutFences, holdsJson, readRecord } from "../protocol/input.js";
import type { GameRecord } from "../protocol/record.js";
import { type Chunk, type Scan, scan, type Token, writeToken } from "../protocol/tokens.js";
export type Paste = {
  /** What was handed over as a record. */
  record?: GameRecord | Malformed;
  tokens: Token[];
  problems: Problem[];
  /** The chunks of a record that is not yet whole, to hand back with the next input. */
  parts?: Chunk[];
};

export function readPaste(input: string | Uint8Array, earlier: Chunk[] = []): Paste {
  const found = tokensIn(input);
  const chunks = found?.tokens.filter((token) => token.kind === "chunk") ?? [];
  const tokens = found?.tokens.filter(({ kind }) => kind !== "chunk" && kind !== "key") ?? [];
  // A phone copies one chat message at a time. Earlier parts join only a text that has more of the same record.
  const joining = typeof input === "string" ? earlier.filter(({ id }) => chunks.some((chunk) => chunk.id === id)) : [];
  const record = attempt(() => readRecord(joining.length > 0 ? [input, ...joining.map(writeToken)].join("\n") : input));
  if (!(record instanceof FairseatError)) return { record, tokens: found ? tokens : flipsBeside(input), problems: [] };
  if (found && chunks.length === 0) {
    const problems = found.problems.slice(0, 1);
    return tokens.length > 0 ? { tokens, problems } : refuse(problems[0] ?? { code: "no_token" });
  }
  const { problem } = record;
  if (problem.code === "malformed") return { record: problem, tokens, problems: [] };
  return { tokens: [], problems: [problem], parts: [...chunks, ...joining] };
}

/** A thread has its flips around the record. What looks like one inside a record is only text. */
function flipsBeside(input: string | Uint8Array): Token[] {
  const text = textOf(input);
  if (text.trimStart().startsWith("{")) return [];
  const found = attempt(() => scan(cutFences(text).outside));
  // A file in another encoding gave its record, and read as UTF-8 it need not.
  return found instanceof FairseatError ? [] : found.tokens.filter(({ kind }) => kind === "flip");
}

function textOf(input: string | Uint8Array): string {
  return typeof input === "string" ? input : new TextDecoder().decode(input);
}

function tokensIn(input: string | Uint8Array): Scan | undefined {
  if (input.length > MAX_PASTE) return undefined;
  const text = textOf(input);
  return holdsJson(text) ? undefined : scan(text);
}
