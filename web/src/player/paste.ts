/** Sorting what is pasted into the one box that takes all that a moderator sends. */

import { attempt, FairseatError, type Malformed, malformed, type Problem, refuse } from "../protocol/errors.js";
import { MAX_PASTE, PREFIXES } from "../protocol/frame.js";
import { cutFences, holdsJson, readRecord } from "../protocol/input.js";
import type { GameRecord } from "../protocol/record.js";
import { type Chunk, type Receipt, type Scan, scan, type Token, writeToken } from "../protocol/tokens.js";

/** The chunks of a record that is not yet whole, and the receipts that came with them and may need that record. */
export type Part = Chunk | Receipt;

export type Paste = {
  /** What was handed over as a record. */
  record?: GameRecord | Malformed;
  tokens: Token[];
  problems: Problem[];
  /** To hand back with the next input. */
  parts?: Part[];
};

/** Inside a record's own texts the quotes are escaped, so this is found only where one starts. */
const RECORD_START = /\{\s*"format"\s*:\s*"fairseat\//g;
/** What is left of a record that has lost its start, or whose quotes a chat app has curled. */
const RECORD_TRACE = /["“”](?:format|terms|commitment|signature)["“”]\s*:/;
const NOT_JSON: Malformed = { code: "malformed", rule: "json", path: "" };

export function readPaste(input: string | Uint8Array, earlier: Part[] = []): Paste {
  if (input.length > MAX_PASTE) return { record: { ...NOT_JSON, rule: "too_large" }, tokens: [], problems: [] };
  const exact = attempt(() => textOf(input, true));
  const text = setApart(exact instanceof FairseatError ? textOf(input) : exact);
  const found = scanOutside(text);
  const tokens = found.tokens.filter(({ kind }) => kind !== "chunk" && kind !== "key");
  if (!holdsJson(text) && found.tokens.some(({ kind }) => kind === "chunk")) return joined(found, tokens, earlier);

  // A file is first read as it is, since only that can tell its encoding.
  const saved = typeof input === "string" ? undefined : attempt(() => readRecord(input));
  const asSaved = saved && (exact instanceof FairseatError || !(saved instanceof FairseatError));
  const record = asSaved ? saved : attempt(() => readRecord(text));
  const problems = found.problems.slice(0, 1);
  if (!(record instanceof FairseatError)) return { record, tokens, problems };
  if (holdsJson(text) || RECORD_TRACE.test(text)) {
    const { problem } = record;
    return problem.code === "malformed" ? { record: problem, tokens, problems } : { tokens, problems: [problem] };
  }
  return tokens.length > 0 ? { tokens, problems } : refuse(problems[0] ?? { code: "no_token" });
}

/** A phone copies one chat message at a time. Earlier parts join only an input that has more of the same record. */
function joined(found: Scan, tokens: Token[], earlier: Part[]): Paste {
  const fresh = found.tokens.filter((token) => token.kind === "chunk");
  const joining = earlier.filter((part) => part.kind === "chunk" && fresh.some(({ id }) => id === part.id));
  const waiting = joining.length > 0 ? earlier.filter((part) => part.kind === "receipt") : [];
  const record = attempt(() => readRecord([...fresh, ...joining].map(writeToken).join("\n")));
  if (!(record instanceof FairseatError)) {
    const problems = found.problems.filter((typo) => !("prefix" in typo && typo.prefix === PREFIXES.chunk));
    return { record, tokens: [...waiting, ...tokens], problems: problems.slice(0, 1) };
  }
  const { problem } = record;
  if (problem.code === "malformed") return { record: problem, tokens, problems: [] };
  if (problem.code !== "typo") return { tokens, problems: [problem] };
  const parts = [...fresh, ...joining, ...waiting, ...tokens.filter((token) => token.kind === "receipt")];
  const distinct = new Map(parts.map((part) => [writeToken(part), part]));
  return { tokens, problems: [...found.problems.slice(0, 1), problem], parts: [...distinct.values()] };
}

/** Gives each record a line of its own in a longer text, so that a chat's header or footer does not spoil it. */
function setApart(text: string): string {
  const apart = text.replace(RECORD_START, "\n$&");
  return apart === text ? text : `.${apart}`;
}

/** A thread has its tokens around the record. What looks like one inside a record is only text. */
function scanOutside(text: string): Scan {
  const nothing = { tokens: [], problems: [] };
  if (text.trimStart().startsWith("{")) return nothing;
  const found = attempt(() => scan(cutFences(text).outside));
  // The record's own reader says what is wrong, and a file in another encoding may still give one.
  return found instanceof FairseatError ? nothing : found;
}

/** A file is taken for UTF-8 unless it has the mark of UTF-16. If `fatal`, one that is neither is refused. */
export function textOf(input: string | Uint8Array, fatal = false): string {
  if (typeof input === "string") return input;
  const mark = input.subarray(0, 2).join();
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[mark] ?? "utf-8";
  try {
    return new TextDecoder(encoding, { fatal }).decode(input);
  } catch {
    malformed("encoding");
  }
}
