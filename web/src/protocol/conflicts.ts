/** "Proof against the moderator": statements that no honest moderator signs together. */

import { type Digests, digestsOf, hasEntry } from "./digests.js";
import type { Hex } from "./hash.js";
import type { Entry, GameRecord, Place } from "./record.js";

/** What one copy of a game, or its commitment token, shows that the moderator signed. */
export type Statements = Place & Omit<Digests, "terms"> & { voided?: boolean };

export function statementsIn(record: GameRecord): Statements {
  return { ...record.terms, ...digestsOf(record), voided: record.void !== undefined };
}

export function sameTable(a: Pick<Place, "moderator" | "table">, b: Pick<Place, "moderator" | "table">): boolean {
  return a.moderator === b.moderator && a.table === b.table;
}

function differ(a: Hex | undefined, b: Hex | undefined): boolean {
  return a !== undefined && b !== undefined && a !== b;
}

function attemptsAfter({ attempt, ending, voided }: Statements): number[] {
  if (!ending) return [1, attempt + 1];
  return [voided ? attempt + 1 : 1];
}

/** Between two copies for one commitment. Of a void and what it hides, the void is `a`. */
export const WITHIN_GAME = {
  two_rosters: (a, b) => differ(a.roster, b.roster),
  two_deals: (a, b) => differ(a.deal, b.deal),
  two_endings: (a, b) => differ(a.ending, b.ending),
  hidden_roster: (a, b) => Boolean(a.voided && !a.roster && b.roster),
  hidden_deal: (a, b) => Boolean(a.voided && !a.deal && b.deal),
} satisfies Record<string, Clash>;

/** Between a game and the next at its table. */
export const ALONG_CHAIN = {
  wrong_previous: (before, next) => differ(before.ending, next.previous),
  wrong_attempt: (before, next) => !attemptsAfter(before).includes(next.attempt),
} satisfies Record<string, Clash>;

type Clash = (a: Statements, b: Statements) => boolean;

/** The codes of the clashes between any of `left` and any of `right`. */
export function conflicts<C extends string>(clashes: Record<C, Clash>, left: Statements[], right: Statements[]): C[] {
  const codes = Object.keys(clashes) as C[];
  return codes.filter((code) => left.some((a) => right.some((b) => clashes[code](a, b))));
}

export function dropsEntry(record: GameRecord, receipted: Entry): boolean {
  return Boolean(record.roster ?? record.void) && !hasEntry(record, receipted);
}
