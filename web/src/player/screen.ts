/** A whole memory at a glance: the game in hand, the record under audit, and the list of all games. */

import { furthest, type Stage, stageOf } from "../protocol/copies.js";
import type { Malformed } from "../protocol/errors.js";
import { type Hex, random } from "../protocol/hash.js";
import type { Pin } from "../protocol/pins.js";
import type { GameRecord } from "../protocol/record.js";
import { writeToken } from "../protocol/tokens.js";
import { type Alert, alerts, isContradicted } from "./alerts.js";
import { findGame, type Game, type Memory, newMemory, type Spot } from "./memory.js";
import { mayForget } from "./moves.js";
import { postedPins } from "./pins.js";
import { type Scene, sceneOf } from "./scene.js";
import { keyToken } from "./steps.js";
/** What the player is looking at. With nothing pasted, the audit is of the game's furthest copy. */
export type Focus = {
  game?: Hex | undefined;
  /** It is `unread` if what was last given had no whole record, so that no older verdict passes for its own. */
  pasted?: GameRecord | Malformed | "unread" | undefined;
  /** Pins that could not be stored with their game. */
  typed?: { commitment: Hex; pins: Pin[] } | undefined;
};

export type SavedGame = Spot & { commitment: Hex; stage: Stage | undefined; mayForget: boolean; contradicted: boolean };

export type Screen = {
  key: string | undefined;
  games: SavedGame[];
  playing: Scene | undefined;
  audited: Scene | undefined;
  malformed: Malformed | undefined;
  unread: boolean;
};

export function screenOf(stored: Memory | undefined, { game, pasted, typed }: Focus): Screen {
  const memory = stored ?? newMemory(random());
  const latest = game === undefined ? undefined : furthest(findGame(memory, game)?.records ?? []);
  const look = (record: GameRecord): Scene => {
    const kept = findGame(memory, record.commitment)?.word?.typed ?? [];
    const pins = typed?.commitment === record.commitment ? typed.pins : kept;
    return sceneOf(memory, record, { pins, pasted: postedPins(memory, record) });
  };
  const playing = latest && look(latest);
  const subject = pasted === "unread" ? undefined : (pasted ?? latest);
  // A large record takes seconds to audit, so the same audit is not done twice.
  const same = JSON.stringify(subject) === JSON.stringify(latest);
  const all = alerts(memory);
  return {
    key: stored && writeToken(keyToken(stored.private_key)),
    games: memory.games.map((game) => savedGame(game, all)).reverse(),
    playing,
    audited: subject && "terms" in subject ? (same ? playing : look(subject)) : undefined,
    malformed: subject && "code" in subject ? subject : undefined,
    unread: pasted === "unread",
  };
}

function savedGame(game: Game, all: Alert[]): SavedGame {
  const { commitment, signed } = game;
  const latest = furthest(game.records);
  const contradicted = isContradicted(all, commitment);
  return { ...signed, commitment, stage: latest && stageOf(latest), mayForget: mayForget(game), contradicted };
}
