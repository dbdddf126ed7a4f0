/** What a phone does by itself, under the player's rules. It runs in the worker. Store the memory, then send. */

import { furthest, stageOf } from "../protocol/copies.js";
import { hasEntry, sameEntry } from "../protocol/digests.js";
import { attempt, FairseatError, type Problem } from "../protocol/errors.js";
import { type Hex, random } from "../protocol/hash.js";
import { findGame, type Game, type Memory, tokensOf } from "../protocol/memory.js";
import { enter, open, takeCard } from "../protocol/player.js";
import type { GameRecord } from "../protocol/record.js";
import { publicKey } from "../protocol/signatures.js";
import { seatWithKey } from "../protocol/steps.js";
import { readToken, writeToken } from "../protocol/tokens.js";
import { seeRecord, seeToken } from "../protocol/witness.js";

/** What the server has handed over. Earlier games come first in `records`. */
export type News = { records?: GameRecord[]; receipts?: string[]; card?: string };

export type Step = {
  memory: Memory;
  /** The token that the server may still need. */
  send?: string;
  /** The seat whose card is still to be fetched. */
  cardOf?: number;
  problem?: Problem;
};

export function hasReceipt(game: Game): boolean {
  const receipts = tokensOf(game).filter((token) => token.kind === "receipt");
  return game.entries.some(({ entry }) => receipts.some((receipt) => sameEntry(receipt, entry)));
}

/** Keeps the news, and makes the next move in the game `playing`. A refusal does not undo what was kept before it. */
export function step(before: Memory, news: News, playing: Hex | undefined, now: number): Step {
  let memory = before;
  const result = attempt((): Step => {
    for (const record of news.records ?? []) memory = seeRecord(memory, record, now);
    for (const receipt of news.receipts ?? []) memory = seeToken(memory, readToken(receipt, "receipt"));
    const game = playing === undefined ? undefined : findGame(memory, playing);
    return game ? nextMove(memory, game, news.card, now) : { memory };
  });
  return result instanceof FairseatError ? { memory, problem: result.problem } : result;
}

function nextMove(memory: Memory, game: Game, card: string | undefined, now: number): Step {
  const record = furthest(game.records);
  const seat = record && seatWithKey(record, publicKey(memory.private_key));
  if (!record || !seat) return { memory };
  const sending = (move: { memory: Memory; token: string }): Step => ({ memory: move.memory, send: move.token });

  switch (stageOf(record)) {
    case "committed":
      return hasReceipt(game) ? { memory } : sending(enter(memory, record, seat, { value: random() }, now));
    case "closed": {
      const listed = game.entries.some(({ entry }) => hasEntry(record, entry));
      return listed ? sending(open(memory, record, seat, now)) : { memory };
    }
    case "dealt": {
      if (card !== undefined) return sending(takeCard(memory, record, readToken(card, "card"), now));
      const ack = tokensOf(game).find((token) => token.kind === "ack" && token.seat === seat);
      return ack ? { memory, send: writeToken(ack) } : { memory, cardOf: seat };
    }
    case "ended":
      return { memory };
  }
}
