/** The player as a witness: it keeps every signed statement that it sees, and pins only what it saw in time. */

import { roundDue } from "../protocol/beacon.js";
import { contents, furthest, signedPart } from "../protocol/copies.js";
import {
  ackDigest,
  commitmentDigest,
  type Digests,
  digestsOf,
  entryDigest,
  openingDigest,
} from "../protocol/digests.js";
import { attempt, FairseatError, refuse } from "../protocol/errors.js";
import type { Hex } from "../protocol/hash.js";
import { endingOf, type GameRecord, keyOf } from "../protocol/record.js";
import { integer } from "../protocol/shape.js";
import { signatureHolds } from "../protocol/signatures.js";
import { authenticate } from "../protocol/statements.js";
import {
  type Ack,
  type CommitmentToken,
  commitmentToken,
  type EntryToken,
  type Flip,
  type OpeningToken,
  type Receipt,
} from "../protocol/tokens.js";
import { alerts } from "./alerts.js";
import { findGame, type Game, type Memory, newGame, type Seen, signedCopies, withGame, withToken } from "./memory.js";
import { checkFlip, receiptHolds } from "./steps.js";

/** `now` is in Unix seconds. */
export function seeRecord(memory: Memory, record: GameRecord, now: number): Memory {
  const game = attempt(() => gameAfter(memory, record, now));
  if (!(game instanceof FairseatError)) return withGame(memory, game);
  if (game.problem.code === "tampered") return seeTampered(memory, record);
  throw game;
}

/** Anyone can tamper with a copy, so it pins nothing. But spoiling one signature must not hide what others prove. */
function seeTampered(memory: Memory, record: GameRecord): Memory {
  const part = signedPart(record);
  if (!part) return memory;
  const game = findGame(memory, part.commitment) ?? newGame(part.commitment, commitmentToken(part.terms));
  const kept = withGame(memory, { ...game, tampered: [...(game.tampered ?? []), record] });
  const proofs = (m: Memory): number => alerts(m).filter(({ proof }) => proof).length;
  return proofs(kept) > proofs(memory) ? kept : memory;
}

export function gameAfter(memory: Memory, record: GameRecord, now: number): Game {
  const digests = authenticate(record);
  const game = findGame(memory, digests.commitment) ?? newGame(digests.commitment, commitmentToken(record.terms));
  const records = keep(game.records, record);
  const seen = pin(game.seen, signedCopies({ ...game, records }), record, digests, integer(Math.floor(now), ""));
  return { ...game, signed: commitmentToken(record.terms), records, seen };
}

export function keep(copies: GameRecord[], record: GameRecord): GameRecord[] {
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
export function seeToken(
  memory: Memory,
  token: CommitmentToken | EntryToken | Receipt | OpeningToken | Ack | Flip,
): Memory {
  if (token.kind === "flip") return withGame(memory, gameAfterFlip(memory, token));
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

/** A flip of no known deal is refused as the newest game would refuse it. */
export function gameAfterFlip({ games }: Memory, flip: Flip): Game {
  const hasDeal = (copy: GameRecord): boolean => digestsOf(copy).deal === flip.deal;
  const game = games.find(({ records }) => records.some(hasDeal)) ?? games.at(-1);
  const record = game && (game.records.find(hasDeal) ?? furthest(game.records));
  if (!record) refuse({ code: "unknown_game" });
  checkFlip(record, flip);
  return withToken(game, flip);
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
