/** The player as a witness: it keeps every signed statement that it sees, and pins only what it saw in time. */

import { roundDue } from "./beacon.js";
import { ackDigest, commitmentDigest, type Digests, digestsOf, entryDigest, openingDigest } from "./digests.js";
import { refuse } from "./errors.js";
import type { Hex } from "./hash.js";
import { findGame, type Game, type Memory, newGame, type Seen, sameTable, withGame, withToken } from "./memory.js";
import type { Pin } from "./pins.js";
import { endingOf, type GameRecord, keyOf } from "./record.js";
import { integer } from "./shape.js";
import { signatureHolds } from "./signatures.js";
import { authenticate, statementsOf } from "./statements.js";
import { receiptHolds } from "./steps.js";
import {
  type Ack,
  type CommitmentToken,
  commitmentToken,
  type EntryToken,
  type OpeningToken,
  type Receipt,
  readToken,
} from "./tokens.js";

/** `now` is in Unix seconds. A tampered record is refused, since anyone can make one. */
export function seeRecord(memory: Memory, record: GameRecord, now: number): Memory {
  return withGame(memory, gameAfter(memory, record, now));
}

export function gameAfter(memory: Memory, record: GameRecord, now: number): Game {
  const digests = authenticate(record);
  const game = findGame(memory, digests.commitment) ?? newGame(digests.commitment, commitmentToken(record.terms));
  const records = keep(game.records, record);
  return { ...game, records, seen: pin(game.seen, records, record, digests, integer(Math.floor(now), "")) };
}

/** An opening counts even with no signature, since only the seal's maker could have found its value. */
function contents(record: GameRecord): Hex[] {
  const signed = statementsOf(record, digestsOf(record)).map(({ digest }) => digest);
  return [...signed, ...record.openings.map(({ seat, value }) => `${seat}/${value}`)];
}

function keep(copies: GameRecord[], record: GameRecord): GameRecord[] {
  const fresh = new Set(contents(record));
  const held = new Set(copies.flatMap(contents));
  if ([...fresh].every((item) => held.has(item))) return copies;
  return [...copies.filter((copy) => !contents(copy).every((item) => fresh.has(item))), record];
}

/** Judges by all the copies, or an old copy shown after the ending would pass for one seen in time. */
function pin(before: Seen, copies: GameRecord[], record: GameRecord, { roster, deal }: Digests, now: number): Seen {
  if (copies.some(endingOf)) return before;
  const seen = { ...before, commitment: true };
  if (deal) seen.deal ??= deal;
  // A deal holds the round's signature, so the round is past whatever this device's clock says.
  const round = record.roster?.round;
  if (roster && round && now < roundDue(round) && !seen.deal) {
    seen.roster ??= roster;
    if (seen.roster === roster) seen.roster_posted ??= now;
  }
  return seen;
}

/** Keeps a token whose signature holds. All but a commitment need their game to be known. */
export function seeToken(memory: Memory, token: CommitmentToken | EntryToken | Receipt | OpeningToken | Ack): Memory {
  if (token.kind === "commitment") {
    const commitment = commitmentDigest(token, token.terms);
    if (!signatureHolds(token.moderator, commitment, token.signature)) refuse({ code: "bad_signature" });
    return withGame(memory, findGame(memory, commitment) ?? newGame(commitment, token));
  }
  if (token.kind === "receipt") {
    const game = findGame(memory, token.commitment) ?? refuse({ code: "unknown_game" });
    if (!receiptHolds(game.signed.moderator, token)) refuse({ code: "bad_signature" });
    return withGame(memory, withToken(game, token));
  }
  const [stage, parent, digest] = seatStatement(token);
  for (const game of memory.games) {
    const record = game.records.find((copy) => digestsOf(copy)[stage] === parent);
    if (!record) continue;
    const key = keyOf(record, token.seat);
    if (!key && !token.signature) return memory;
    if (!key || !token.signature || !signatureHolds(key, digest, token.signature)) refuse({ code: "bad_signature" });
    return withGame(memory, withToken(game, token));
  }
  refuse({ code: "unknown_game" });
}

function seatStatement(token: EntryToken | OpeningToken | Ack): [stage: keyof Digests, parent: Hex, digest: Hex] {
  switch (token.kind) {
    case "entry":
      return ["commitment", token.commitment, entryDigest(token.commitment, token)];
    case "opening":
      return ["roster", token.roster, openingDigest(token.roster, token)];
    case "ack":
      return ["deal", token.deal, ackDigest(token.deal, token.seat)];
  }
}

/**
 * The pins for an audit of `record`. They are those of the game that it claims to be, so that a record swapped in for
 * the same table and number meets the first commitment. `commitment` names the game outright.
 */
export function pinsFor(memory: Memory, record: GameRecord, commitment?: Hex): Pin[] {
  const claimed = { signed: commitmentToken(record.terms) };
  const rivals = memory.games.filter(
    (game) => game.seen.commitment && sameTable(game, claimed) && game.signed.number === record.terms.number,
  );
  const game = commitment
    ? findGame(memory, commitment)
    : (rivals.find((rival) => rival.commitment === record.commitment) ?? rivals[0]);
  if (!game?.seen.commitment) return [];

  const { roster, roster_posted, deal } = game.seen;
  const pins: Pin[] = [
    { pin: "commitment", value: game.commitment },
    { pin: "moderator", value: game.signed.moderator },
  ];
  if (roster) pins.push({ pin: "roster", value: roster });
  if (roster_posted) pins.push({ pin: "roster_posted", value: roster_posted });
  if (deal) pins.push({ pin: "deal", value: deal });
  for (const { entry } of game.entries) {
    const { seat } = entry;
    pins.push("seal" in entry ? { pin: "seal", seat, value: entry.seal } : { pin: "nonce", seat, value: entry.nonce });
  }
  // During play a role pin could only be pending, and on the screen it would tell the real card from a bluff.
  return endingOf(record) ? [...pins, ...rolePin(game)] : pins;
}

/** An envelope opens to one view, so cards that disagree include a bluff made on another device. Then none is pinned. */
function rolePin({ cards, bluffs }: Game): Pin[] {
  const [card, ...others] = cards.filter((text) => !bluffs.includes(text)).map((text) => readToken(text, "card"));
  if (!card || others.some(({ view }) => view.role !== card.view.role)) return [];
  return [{ pin: "role", seat: card.seat, value: card.view.role }];
}
