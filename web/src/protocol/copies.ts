/** Several copies of one game: what each holds, which is furthest, and what a tampered one still shows. */

import { digestsOf, entryDigest } from "./digests.js";
import { endingOf, type GameRecord } from "./record.js";
import { signatureHolds } from "./signatures.js";
import { statementsOf } from "./statements.js";

export const STAGES = ["committed", "closed", "dealt", "ended"] as const;
export type Stage = (typeof STAGES)[number];

export function stageOf(record: GameRecord): Stage {
  if (endingOf(record)) return "ended";
  if (record.deal) return "dealt";
  return record.roster ? "closed" : "committed";
}

/** The copy at the latest stage, and the last of those. */
export function furthest(copies: GameRecord[]): GameRecord | undefined {
  const rank = (copy: GameRecord): number => STAGES.indexOf(stageOf(copy));
  return [...copies].sort((a, b) => rank(a) - rank(b)).at(-1);
}

/** An opening counts even with no signature, since only the seal's maker could have found its value. */
export function contents(record: GameRecord): string[] {
  const signed = statementsOf(record, digestsOf(record)).map(({ digest }) => digest);
  return [...signed, ...record.openings.map(({ seat, value }) => `${seat}/${value}`)];
}

/** The copy that has all that the others have, if there is one. */
export function fullest(copies: GameRecord[]): GameRecord | undefined {
  // Signatures and the stated commitment count too, or a tampered copy could pass for the good one beside it.
  const parts = copies.map((copy) => [
    `stated/${copy.commitment}`,
    ...contents(copy),
    ...copy.entries.map((entry) => entryDigest("", entry)),
    ...statementsOf(copy, digestsOf(copy)).map(({ digest, signature }) => digest + signature),
  ]);
  const all = new Set(parts.flat());
  return copies[parts.findIndex((part) => new Set(part).size === all.size)];
}

/** A copy cut back to the last moderator's signature that holds. It is for comparing digests, not for acting on. */
export function signedPart(record: GameRecord): GameRecord | undefined {
  const digests = digestsOf(record);
  const last = statementsOf(record, digests)
    .filter(({ seat, key, digest, signature }) => !seat && signatureHolds(key, digest, signature))
    .at(-1);
  const whole = { ...record, commitment: digests.commitment };
  const { reveal: _reveal, void: _void, ...dealt } = whole;
  const { deal: _deal, ...closed } = { ...dealt, openings: [] };
  const { roster: _roster, ...committed } = { ...closed, entries: [] };
  switch (last?.kind) {
    case undefined:
      return undefined;
    case "commitment":
      return committed;
    case "roster":
      return closed;
    case "deal":
      return dealt;
    default:
      return whole;
  }
}
