/** What the page can do to a memory. It runs in the worker, and touches neither storage nor the document. */

import { furthest } from "../protocol/copies.js";
import { digestsOf } from "../protocol/digests.js";
import { attempt, FairseatError, type Malformed, type Problem, refuse } from "../protocol/errors.js";
import { MAX_PASTE } from "../protocol/frame.js";
import { type Hex, random } from "../protocol/hash.js";
import { holdsJson, readRecord } from "../protocol/input.js";
import { findGame, type Game, type Memory } from "../protocol/memory.js";
import { bluff, enter, open, takeCard } from "../protocol/player.js";
import { endingOf, type GameRecord } from "../protocol/record.js";
import { type Card, type Chunk, readToken, type Scan, scan, type Token, writeToken } from "../protocol/tokens.js";
import type { View } from "../protocol/views.js";
import { seeRecord, seeToken } from "../protocol/witness.js";

type AtSeat = { game: Hex; seat: number };
export type Request =
  | { do: "receive"; input: string | Uint8Array; parts?: Chunk[] | undefined }
  | { do: "make_key" }
  | { do: "forget"; game: Hex }
  | (AtSeat & { do: "seal" })
  | (AtSeat & { do: "speak"; nonce: string })
  | (AtSeat & { do: "open"; posted: Hex | undefined })
  | (AtSeat & { do: "bluff"; view: View });

export type Done = "record" | "receipt" | "token" | "card";

/** No token is in here. The page reads those from what it has stored. */
export type Result = {
  memory: Memory;
  done: Done[];
  problems: Problem[];
  /** What was handed over as a record. */
  pasted?: GameRecord | Malformed;
  /** The chunks of a record that is not yet whole, to hand back with the next input. */
  parts?: Chunk[];
  /** The game to turn to. */
  game?: Hex;
};

/** `now` is in Unix seconds. */
export function move(memory: Memory, request: Request, now: number): Result {
  const quietly = (next: Memory): Result => ({ memory: next, done: [], problems: [] });
  if (request.do === "receive") return receive(memory, withParts(request.input, request.parts), now);
  if (request.do === "make_key") return quietly(memory);

  const game = findGame(memory, request.game) ?? refuse({ code: "unknown_game" });
  if (request.do === "forget") {
    if (!mayForget(game)) refuse({ code: "already_entered", seat: game.entries[0]?.entry.seat ?? 0 });
    return quietly({ ...memory, games: memory.games.filter((other) => other !== game) });
  }
  const record = furthest(game.records) ?? refuse({ code: "unknown_game" });
  switch (request.do) {
    case "seal":
      return quietly(enter(memory, record, request.seat, { value: random() }, now).memory);
    case "speak":
      return quietly(enter(memory, record, request.seat, { nonce: request.nonce }, now).memory);
    case "open":
      return quietly(open(memory, record, request.seat, now, request.posted).memory);
    case "bluff": {
      // From here on it is a card like any other, down to the message that the page shows.
      const forged = bluff(memory, record, request.seat, request.view, random(), now);
      return withCard(quietly(forged.memory), readToken(forged.token, "card"), now);
    }
  }
}

/** Forgetting an entry in a live game would lose its seal, or allow a second entry. */
export function mayForget({ entries, records }: Game): boolean {
  return entries.length === 0 || records.some(endingOf);
}

function tokensIn(input: string | Uint8Array): Scan | undefined {
  if (input.length > MAX_PASTE) return undefined;
  const text = typeof input === "string" ? input : new TextDecoder().decode(input);
  return holdsJson(text) ? undefined : scan(text);
}

function chunksOf(found: Scan | undefined): Chunk[] {
  return found?.tokens.filter((token) => token.kind === "chunk") ?? [];
}

/** A phone copies one chat message at a time. Earlier parts join only a text that has more of the same record. */
function withParts(input: string | Uint8Array, parts: Chunk[] = []): string | Uint8Array {
  if (typeof input !== "string" || parts.length === 0) return input;
  const ids = new Set(chunksOf(tokensIn(input)).map(({ id }) => id));
  return [input, ...parts.filter(({ id }) => ids.has(id)).map(writeToken)].join("\n");
}

/** One box takes all that a moderator sends. A refused token does not undo the record that came with it. */
function receive(memory: Memory, input: string | Uint8Array, now: number): Result {
  const found = tokensIn(input);
  const tokens = found?.tokens.filter(({ kind }) => kind !== "chunk" && kind !== "key") ?? [];
  const record = attempt(() => readRecord(input));
  let result: Result = { memory, done: [], problems: [] };

  if (!(record instanceof FairseatError)) {
    const seen = seeRecord(memory, record, now);
    // A tampered copy comes back with the memory unchanged, or adds no copy to act on.
    const usable = seen !== memory && findGame(seen, record.commitment)?.records.length;
    result = { ...result, memory: seen, pasted: record, ...(usable && { game: record.commitment, done: ["record"] }) };
  } else if (!found || chunksOf(found).length > 0) {
    const { problem } = record;
    if (problem.code !== "malformed") return { ...result, problems: [problem], parts: chunksOf(found) };
    result.pasted = problem;
  } else if (tokens.length === 0) {
    refuse(found.problems[0] ?? { code: "no_token" });
  } else {
    result.problems = found.problems.slice(0, 1);
  }

  for (const token of tokens) {
    const next = attempt(() => withToken(result, token, now));
    result = next instanceof FairseatError ? { ...result, problems: [...result.problems, next.problem] } : next;
  }
  return result;
}

function withToken(result: Result, token: Token, now: number): Result {
  if (token.kind === "card") return withCard(result, token, now);
  if (token.kind === "key" || token.kind === "chunk") return result;
  const done = token.kind === "receipt" ? "receipt" : "token";
  return { ...result, memory: seeToken(result.memory, token), done: [...result.done, done] };
}

function withCard(result: Result, card: Card, now: number): Result {
  const copies = result.memory.games.flatMap(({ records }) => records);
  const record = copies.find((copy) => digestsOf(copy).deal === card.deal);
  if (!record) refuse({ code: "bad_card", reason: "other_deal" });
  const { memory } = takeCard(result.memory, record, card, now);
  return { ...result, memory, done: [...result.done, "card"], game: record.commitment };
}
