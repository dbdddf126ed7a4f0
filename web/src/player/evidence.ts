/** "Evidence": the part of a player's memory that a judge may see. */

import { refuse } from "../protocol/errors.js";
import type { Hex } from "../protocol/hash.js";
import type { GameRecord } from "../protocol/record.js";
import { signatureHolds } from "../protocol/signatures.js";
import { writeToken } from "../protocol/tokens.js";
import { findGame, type Game, hasCopy, type Memory } from "./memory.js";

export type Claim = {
  kind: "rigged" | "nonce" | "role" | "restart" | "opened";
  seat?: number;
  nonce?: string;
  role?: string;
};
export type EvidencePin = { commitment: Hex; roster?: Hex; roster_posted?: number };
export type Evidence = {
  format: "fairseat-evidence/1";
  records: GameRecord[];
  tokens: string[];
  pins: EvidencePin[];
  claim?: Claim;
};

/**
 * Everything, or for a dispute only the games of its moderator, with the disputed game's newest copy first.
 * It reads no field that holds a key, a card or a sealed value.
 */
export function exportEvidence(memory: Memory, dispute?: { commitment: Hex; claim?: Claim }): Evidence {
  const games = dispute ? gamesAround(memory, dispute.commitment) : memory.games;
  return {
    format: "fairseat-evidence/1",
    records: games.flatMap(({ records, tampered = [] }) => [...tampered, ...records].reverse()),
    tokens: games.flatMap((game) => [...commitmentOf(game), ...game.tokens]),
    pins: games.filter(({ seen }) => seen.commitment).map(pinOf),
    ...(dispute?.claim && { claim: dispute.claim }),
  };
}

/** Everything, with one game first: a judge looks for proof under the key of the first record. */
export function evidenceLedBy(memory: Memory, commitment: Hex | undefined): Evidence {
  const first = memory.games.filter((game) => game.commitment === commitment);
  const others = memory.games.filter((game) => game.commitment !== commitment);
  return exportEvidence({ ...memory, games: [...first, ...others] });
}

function gamesAround(memory: Memory, commitment: Hex): Game[] {
  const game = findGame(memory, commitment);
  if (!game || !hasCopy(game)) refuse({ code: "unknown_game" });
  const { moderator } = game.signed;
  return [game, ...memory.games.filter((other) => other !== game && other.signed.moderator === moderator)];
}

/** A game known only from a tampered copy may have a spoilt signature on its terms. */
function commitmentOf({ commitment, signed }: Game): string[] {
  return signatureHolds(signed.moderator, commitment, signed.signature) ? [writeToken(signed)] : [];
}

function pinOf({ commitment, seen: { roster, roster_posted } }: Game): EvidencePin {
  return { commitment, ...(roster && { roster }), ...(roster_posted && { roster_posted }) };
}
