/** "Proof against the moderator", and the lesser signs that a player's tool warns of. */

import { digestsOf, hasEntry, sameEntry } from "./digests.js";
import type { Hex } from "./hash.js";
import { type Game, type Memory, sameTable, signedCopies, tokensOf } from "./memory.js";
import { endingOf } from "./record.js";

/** Follows from the moderator's signatures alone. `game` and `other` are commitments. */
export type Conflict =
  | { code: "two_commitments" | "broken_chain"; game: Hex; other: Hex }
  | { code: "two_rosters" | "two_deals" | "two_endings" | "void_omits_roster" | "void_omits_deal"; game: Hex }
  | { code: "dropped_entry"; game: Hex; seat: number };

/** May be innocent, and may go away once the missing record is seen. */
export type Doubt =
  | { code: "unfinished_game" | "unseen_previous"; game: Hex; other: Hex }
  | { code: "two_receipts" | "other_entry_receipted"; game: Hex; seat: number };

export type Alert = (Conflict & { proof: true }) | (Doubt & { proof: false });

/** Everything to warn of. It is worked out afresh, so it never disagrees with what is kept. */
export function alerts({ games }: Memory): Alert[] {
  return games.flatMap((game, i) => {
    const earlier = games.slice(0, i);
    const conflicts = [...withinGame(game), ...againstReceipts(game), ...betweenGames(game, earlier, games)];
    const doubts = [...aboutStart(game, earlier, games), ...aboutReceipts(game)];
    return [
      ...conflicts.map((conflict): Alert => ({ ...conflict, proof: true })),
      ...doubts.map((doubt): Alert => ({ ...doubt, proof: false })),
    ];
  });
}

function signedFor(game: Game, stage: "roster" | "deal" | "ending"): Set<Hex> {
  return new Set(signedCopies(game).flatMap((record) => digestsOf(record)[stage] ?? []));
}

function* withinGame(g: Game): Generator<Conflict> {
  const game = g.commitment;
  const [rosters, deals] = [signedFor(g, "roster"), signedFor(g, "deal")];
  const voids = signedCopies(g).filter((record) => record.void);
  if (rosters.size > 1) yield { code: "two_rosters", game };
  if (deals.size > 1) yield { code: "two_deals", game };
  if (signedFor(g, "ending").size > 1) yield { code: "two_endings", game };
  if (rosters.size > 0 && voids.some(({ roster }) => !roster)) yield { code: "void_omits_roster", game };
  if (deals.size > 0 && voids.some(({ deal }) => !deal)) yield { code: "void_omits_deal", game };
}

function* againstReceipts(g: Game): Generator<Conflict> {
  const game = g.commitment;
  const receipts = tokensOf(g).filter((token) => token.kind === "receipt");
  const closed = signedCopies(g).filter((record) => record.roster ?? record.void);
  for (const seat of new Set(receipts.map((receipt) => receipt.seat))) {
    const given = receipts.filter((receipt) => receipt.seat === seat);
    const dropped = given.some((receipt) => closed.some((record) => !hasEntry(record, receipt)));
    if (dropped) yield { code: "dropped_entry", game, seat };
  }
}

function* betweenGames(g: Game, earlier: Game[], all: Game[]): Generator<Conflict> {
  const numbered = (games: Game[], number: number): Game[] =>
    games.filter((other) => sameTable(g, other) && other.signed.number === number);
  for (const twin of numbered(earlier, g.signed.number)) {
    yield { code: "two_commitments", game: g.commitment, other: twin.commitment };
  }
  for (const before of numbered(all, g.signed.number - 1)) {
    if (!follows(g, before)) yield { code: "broken_chain", game: g.commitment, other: before.commitment };
  }
}

function follows({ signed: { previous, attempt } }: Game, before: Game): boolean {
  const again = before.signed.attempt + 1;
  const ended = signedCopies(before).filter(endingOf);
  if (ended.length === 0) return attempt === 1 || attempt === again;
  return ended.every((record) => previous === digestsOf(record).ending && attempt === (record.void ? again : 1));
}

function* aboutStart(g: Game, earlier: Game[], all: Game[]): Generator<Doubt> {
  const ended = (game: Game): boolean => game.records.some(endingOf);
  // A game first met after its end is being looked up, not started.
  if (!g.seen.commitment && ended(g)) return;
  const { moderator, number, previous } = g.signed;
  for (const other of earlier) {
    if (other.signed.moderator === moderator && !ended(other)) {
      yield { code: "unfinished_game", game: g.commitment, other: other.commitment };
    }
  }

  const atTable = (games: Game[]): Game[] => games.filter((other) => sameTable(g, other) && ended(other));
  const [last] = atTable(earlier).sort((a, b) => b.signed.number - a.signed.number);
  const linked = atTable(all).some((other) => previous && signedFor(other, "ending").has(previous));
  if (last && (!linked || last.signed.number >= number)) {
    yield { code: "unseen_previous", game: g.commitment, other: last.commitment };
  }
}

function* aboutReceipts(g: Game): Generator<Doubt> {
  const receipts = tokensOf(g).filter((token) => token.kind === "receipt");
  for (const seat of new Set(receipts.map((receipt) => receipt.seat))) {
    const [first, ...others] = receipts.filter((receipt) => receipt.seat === seat);
    if (others.some((other) => first && !sameEntry(first, other))) {
      yield { code: "two_receipts", game: g.commitment, seat };
    }
  }
  for (const { entry } of g.entries) {
    if (receipts.some((receipt) => receipt.seat === entry.seat && !sameEntry(receipt, entry))) {
      yield { code: "other_entry_receipted", game: g.commitment, seat: entry.seat };
    }
  }
}
