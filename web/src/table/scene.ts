/** All that is shown of one game, from signed records and this phone's memory alone. It runs in the worker. */

import { type Audit, audit } from "../protocol/audit.js";
import { type Alert, alerts } from "../protocol/conflicts.js";
import { furthest, stageOf } from "../protocol/copies.js";
import { digestsOf, hasEntry } from "../protocol/digests.js";
import type { Hex } from "../protocol/hash.js";
import { findGame, type Memory } from "../protocol/memory.js";
import type { Pin } from "../protocol/pins.js";
import { shownCard } from "../protocol/player.js";
import { endingOf, type GameRecord } from "../protocol/record.js";
import { publicKey } from "../protocol/signatures.js";
import { seatWithKey } from "../protocol/steps.js";
import type { View } from "../protocol/views.js";
import { pinsFor } from "../protocol/witness.js";
import { hasReceipt } from "./moves.js";

export type Scene = {
  audit: Audit;
  /** Those of every game in the memory. */
  alerts: Alert[];
  /** The seat that has this phone's key. */
  seat: number | undefined;
  /** Whether the record has the seal that this phone made. */
  shuffled: boolean;
  /** This phone's seal is missing and has no receipt, as happens when it arrives late. Nothing else is wrong. */
  late: boolean;
  /** `checked` is false for a role that came as plain text. */
  card: { view: View; checked: boolean } | undefined;
  /** Why the game before was void. */
  redealt: string | undefined;
  /** The other recent games at this table that failed their audit, which the next deal must not sweep from view. */
  failed: number[];
};

/** A role that came as plain text. */
export type ToldRole = { commitment: Hex; view: View };

/** By ending, since an audit is slow on a phone and a game that has ended gains no pins. */
const failures = new Map<Hex, boolean>();

function check(memory: Memory, record: GameRecord, told: ToldRole[]): Pick<Scene, "audit" | "late" | "seat" | "card"> {
  const game = findGame(memory, record.commitment);
  const seat = seatWithKey(record, publicKey(memory.private_key));
  const proved = shownCard(memory, record.commitment)?.view;
  const view = proved ?? told.find(({ commitment }) => commitment === record.commitment)?.view;
  const role: Pin[] = view && seat && !proved && endingOf(record) ? [{ pin: "role", seat, value: view.role }] : [];
  const checked = audit(record, [...pinsFor(memory, record), ...role]);
  const onlySeal = checked.findings.every((finding) => finding.code === "pin_mismatch" && finding.pin === "seal");
  return {
    audit: checked,
    seat,
    late: checked.verdict === "mismatch" && onlySeal && game !== undefined && !hasReceipt(game),
    card: view && stageOf(record) === "dealt" ? { view, checked: proved !== undefined } : undefined,
  };
}

function fails(memory: Memory, record: GameRecord, told: ToldRole[]): boolean {
  const { ending } = digestsOf(record);
  if (!ending) return false;
  if (!failures.has(ending)) {
    const { audit, late } = check(memory, record, told);
    failures.set(ending, audit.verdict === "rigged" || (audit.verdict === "mismatch" && !late));
  }
  return failures.get(ending) === true;
}

export function scene(memory: Memory, served: GameRecord, told: ToldRole[]): Scene {
  const game = findGame(memory, served.commitment);
  // A server cannot turn a game back by serving an old copy.
  const latest = furthest([...(game?.records ?? []), served]) ?? served;
  const { moderator, table, previous } = latest.terms;
  const others = memory.games
    .filter((other) => other !== game && other.signed.moderator === moderator && other.signed.table === table)
    .flatMap(({ records }) => records);
  return {
    ...check(memory, latest, told),
    alerts: alerts(memory),
    shuffled: game?.entries.some(({ entry }) => hasEntry(latest, entry)) ?? false,
    redealt: others.find((record) => record.void && digestsOf(record).ending === previous)?.void?.reason,
    failed: [...new Set(others.filter((record) => fails(memory, record, told)).map(({ terms }) => terms.number))],
  };
}
