/** A game among the others at its table, so that dealing again at once sweeps nothing off the screen. */

import { sameTable } from "../protocol/conflicts.js";
import { furthest } from "../protocol/copies.js";
import { digestsOf } from "../protocol/digests.js";
import type { Hex } from "../protocol/hash.js";
import { endingOf, type GameRecord } from "../protocol/record.js";
import type { View } from "../protocol/views.js";
import { concerns, placedAlerts } from "./alerts.js";
import { findGame, type Memory } from "./memory.js";
import { pinsFor } from "./pins.js";
import { type Scene, sceneOf } from "./scene.js";
/** Its `alerts` have the proofs about every game. */
export type SeriesScene = Scene & {
  /** Why the game before was void. */
  redealt: string | undefined;
  /** The other recent games at this table that failed their audit. */
  failed: number[];
};

/** A role that came as plain text. */
export type ToldRole = { commitment: Hex; view: View; seat?: number | undefined };

/** By ending and pins, since an audit is slow on a phone. */
const failures = new Map<string, boolean>();

export function seriesScene(memory: Memory, served: GameRecord, told: ToldRole[]): SeriesScene {
  const look = (record: GameRecord): Scene => {
    const word = told.find(({ commitment }) => commitment === record.commitment);
    return sceneOf(memory, record, { told: word?.view, toldSeat: word?.seat });
  };
  const fails = (record: GameRecord): boolean => {
    const key = JSON.stringify([digestsOf(record).ending, pinsFor(memory, record)]);
    if (!failures.has(key)) {
      const { audit, late } = look(record);
      failures.set(key, audit.verdict === "rigged" || (audit.verdict === "mismatch" && !late));
    }
    return failures.get(key) === true;
  };

  const game = findGame(memory, served.commitment);
  // A server cannot turn a game back by serving an old copy.
  const latest = furthest([...(game?.records ?? []), served]) ?? served;
  const scene = look(latest);
  const ended = memory.games
    .filter((other) => other !== game && sameTable(other.signed, latest.terms))
    .flatMap(({ records }) => records.filter(endingOf));
  return {
    ...scene,
    alerts: placedAlerts(memory).filter((alert) => alert.proof || concerns(alert, scene.audit.digests.commitment)),
    redealt: ended.find((record) => digestsOf(record).ending === latest.terms.previous)?.void?.reason,
    failed: [...new Set(ended.filter(fails).map(({ terms }) => terms.number))],
  };
}
