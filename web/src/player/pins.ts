/** "A player's pins". */

import { digestsOf, hasEntry } from "../protocol/digests.js";
import type { Hex } from "../protocol/hash.js";
import type { Pin } from "../protocol/pins.js";
import { endingOf, type GameRecord } from "../protocol/record.js";
import { readToken, writeToken } from "../protocol/tokens.js";
import { findGame, flipsOf, type Game, hasCopy, isAt, isReceipted, knownDigests, type Memory } from "./memory.js";
/**
 * The pins for an audit of `record`. They are those of the game that it claims to be, so that a record swapped in for
 * the same table and number meets the first commitment. `commitment` names the game outright.
 */
export function pinsFor(memory: Memory, record: GameRecord, commitment?: Hex): Pin[] {
  const game = findGame(memory, commitment ?? record.commitment);
  // A flip is signed, so it is pinned whenever it was seen.
  const flips = (game ? flipsOf(game) : []).map((flip): Pin => ({ pin: "flip", value: writeToken(flip) }));
  return [...pinsInTime(memory, record, commitment), ...flips];
}

function pinsInTime(memory: Memory, record: GameRecord, commitment: Hex | undefined): Pin[] {
  const rivals = memory.games.filter((game) => game.seen.commitment && isAt(game, record.terms));
  const game = commitment
    ? findGame(memory, commitment)
    : (rivals.find((rival) => rival.commitment === record.commitment) ?? rivals[0]);
  if (!game?.seen.commitment) return [];

  const pins = [...seenPins(game), ...entryPins(game, record)];
  // A role's status against a rival commitment's ending would tell the real card from a bluff while this game goes on.
  if (record.commitment !== game.commitment) return pins;
  for (const rival of rivals) if (rival !== game) pins.push({ pin: "commitment", value: rival.commitment });
  return [...pins, ...rivalRoster(game, record), ...(endingOf(record) ? rolePin(game) : [])];
}

function seenPins({ commitment, signed, seen: { roster, roster_posted, deal } }: Game): Pin[] {
  const pins: Pin[] = [
    { pin: "commitment", value: commitment },
    { pin: "moderator", value: signed.moderator },
  ];
  if (roster) pins.push({ pin: "roster", value: roster });
  if (roster_posted) pins.push({ pin: "roster_posted", value: roster_posted });
  if (deal) pins.push({ pin: "deal", value: deal });
  return pins;
}

/** An entry that counted shows those for other seats to be slips, which must not accuse the moderator. */
function entryPins(game: Game, record: GameRecord): Pin[] {
  const made = game.entries.map(({ entry }) => entry);
  const counted = made.filter((entry) => hasEntry(record, entry));
  const sent = game.word?.unsent ? made.filter((entry) => isReceipted(game, entry)) : made;
  return (counted.length > 0 ? counted : sent).map(({ seat, ...offer }) =>
    "seal" in offer ? { pin: "seal", seat, value: offer.seal } : { pin: "nonce", seat, value: offer.nonce },
  );
}

/** A roster seen too late to earn protection can still show that there were two. */
function rivalRoster(game: Game, record: GameRecord): Pin[] {
  const { roster } = digestsOf(record);
  const value = roster && knownDigests(game, "roster").find((other) => other !== roster);
  return value && value !== game.seen.roster ? [{ pin: "roster", value }] : [];
}

/** An envelope opens to one view, so cards that disagree include a bluff made on another device. Then none is pinned. */
function rolePin({ cards, bluffs, word }: Game): Pin[] {
  const [card, ...others] = cards.filter((text) => !bluffs.includes(text)).map((text) => readToken(text, "card"));
  if (!card || others.some(({ view }) => view.role !== card.view.role)) return [];
  // A player who read the message was told what its line said.
  const said = word?.misworded?.find((message) => message.role && !bluffs.includes(message.card))?.role;
  return [{ pin: "role", seat: card.seat, value: said ?? card.view.role }];
}

/**
 * The commitments that the group was sent for the game that `record` claims to be. Two moderators may use one table
 * name, so another key's message counts only while this record has none, and that message has no record.
 */
export function postedPins({ games }: Memory, { commitment, terms }: GameRecord): Pin[] {
  const posted = games.filter(
    ({ word, signed }) => word?.posted && isAt({ signed }, { ...terms, moderator: signed.moderator }),
  );
  const hasOwn = posted.some((game) => game.commitment === commitment);
  return posted
    .filter((game) => isAt(game, terms) || (!hasOwn && !hasCopy(game)))
    .flatMap(({ word }): Pin[] => (word?.posted ? [{ pin: "commitment", value: word.posted }] : []));
}
