/** Two memories of one player, as one that knows all that either did. */

import { sameEntry } from "../protocol/digests.js";
import { findGame, type Game, type Memory, type OwnEntry, type Seen } from "./memory.js";
import { keep } from "./witness.js";

/** New games are played with the key of `brought`. The key that was here still plays the games that seat it. */
export function merge(held: Memory, brought: Memory): Memory {
  const keys = union([held.private_key, ...(held.former_keys ?? [])], brought.former_keys ?? []);
  const former_keys = keys.filter((key) => key !== brought.private_key);

  const games = held.games.map((game) => mergeGame(game, findGame(brought, game.commitment)));
  // Alerts depend on the order in which games were met, so each new one goes after the one that it followed.
  let next = 0;
  for (const game of brought.games) {
    const at = games.findIndex(({ commitment }) => commitment === game.commitment);
    if (at < 0) games.splice(next++, 0, game);
    else next = at + 1;
  }
  return { version: 1, private_key: brought.private_key, ...(former_keys.length > 0 && { former_keys }), games };
}

function union<T>(first: T[], second: T[]): T[] {
  return [...new Map([...first, ...second].map((item) => [JSON.stringify(item), item])).values()];
}

function mergeGame(held: Game, brought: Game | undefined): Game {
  if (!brought) return held;
  const tampered = union(held.tampered ?? [], brought.tampered ?? []);
  return {
    ...brought,
    ...held,
    seen: mergeSeen(held.seen, brought.seen),
    records: brought.records.reduce(keep, held.records),
    ...(tampered.length > 0 && { tampered }),
    tokens: union(held.tokens, brought.tokens),
    entries: mergeEntries(held.entries, brought.entries),
    // The last card is the one shown, which stays as it was.
    cards: [...brought.cards.filter((card) => !held.cards.includes(card)), ...held.cards],
    bluffs: union(held.bluffs, brought.bluffs),
    ...(brought.word && { word: { ...brought.word, ...held.word } }),
  };
}

/** A pin is set once, and a time is that of its own roster alone. */
function mergeSeen(held: Seen, brought: Seen): Seen {
  const { roster_posted: _time, ...untimed } = brought;
  const otherRoster = held.roster !== undefined && held.roster !== brought.roster;
  return { ...(otherRoster ? untimed : brought), ...held, commitment: held.commitment || brought.commitment };
}

function mergeEntries(held: OwnEntry[], brought: OwnEntry[]): OwnEntry[] {
  const twin = (among: OwnEntry[], own: OwnEntry): OwnEntry | undefined =>
    among.find(({ entry }) => sameEntry(entry, own.entry));
  return [...held.map((own) => ({ ...twin(brought, own), ...own })), ...brought.filter((own) => !twin(held, own))];
}
