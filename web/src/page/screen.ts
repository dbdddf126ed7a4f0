/** All that the page shows, worked out from the stored memory. It holds no private key, shut value or list of bluffs. */

import { type Audit, audit, type Report } from "../protocol/audit.js";
import { type Alert, alerts } from "../protocol/conflicts.js";
import { furthest, type Stage, stageOf } from "../protocol/copies.js";
import { digestsOf, hasEntry, sameEntry } from "../protocol/digests.js";
import type { Malformed } from "../protocol/errors.js";
import type { Hex } from "../protocol/hash.js";
import { findGame, type Game, type Memory, type OwnEntry, signedCopies, tokensOf } from "../protocol/memory.js";
import type { Pin } from "../protocol/pins.js";
import { shownCard } from "../protocol/player.js";
import type { GameRecord } from "../protocol/record.js";
import { publicKey } from "../protocol/signatures.js";
import { keyToken, seatWithKey } from "../protocol/steps.js";
import { writeToken } from "../protocol/tokens.js";
import type { View } from "../protocol/views.js";
import { pinsFor } from "../protocol/witness.js";
import { mayForget } from "./moves.js";

/** What the player is looking at. With nothing pasted, the audit is of the game's furthest copy. */
export type Focus = {
  game?: Hex | undefined;
  pasted?: GameRecord | Malformed | undefined;
  typed?: { commitment: Hex; pins: Pin[] } | undefined;
};

export type Own = {
  seat: number;
  nonce: string | undefined;
  entry: string;
  receipted: boolean;
  listed: boolean;
  opening: string | undefined;
};

export type Playing = {
  audit: Audit;
  /** The seat that has this browser's key. */
  keyed: number | undefined;
  own: Own[];
  twoRosters: boolean;
  card: { view: View; token: string; ack: string | undefined } | undefined;
};

export type Listed = { commitment: Hex; table: string; number: number; stage: Stage | undefined; mayForget: boolean };

export type Screen = {
  key: string | undefined;
  games: Listed[];
  alerts: Alert[];
  playing: Playing | undefined;
  report: Report | undefined;
  /** This player's seats in the record that `report` is about. */
  mine: number[];
};

export function screen(memory: Memory | undefined, { game: current, pasted, typed }: Focus): Screen {
  const check = (record: GameRecord, extra: Pin[] = []): Audit =>
    audit(record, [...(memory ? pinsFor(memory, record) : []), ...extra]);
  const game = memory && current ? findGame(memory, current) : undefined;
  const latest = game && furthest(game.records);
  const playing = memory && game && latest && playingOf(memory, game, check(latest));

  const subject = pasted ?? latest;
  let report: Report | undefined;
  if (subject && "code" in subject) report = { verdict: "malformed", findings: [subject] };
  else if (subject) {
    const pins = typed?.commitment === subject.commitment ? typed.pins : [];
    // A large record takes seconds to audit, so the same audit is not done twice.
    const same = pins.length === 0 && JSON.stringify(subject) === JSON.stringify(latest);
    report = same && playing ? playing.audit : check(subject, pins);
  }

  const here = playing && subject && "commitment" in subject && subject.commitment === current;
  return {
    key: memory && writeToken(keyToken(memory.private_key)),
    games: memory?.games.map(listed).reverse() ?? [],
    alerts: memory ? alerts(memory) : [],
    playing,
    report,
    mine: here ? seatsOf(playing) : [],
  };
}

export function seatsOf({ keyed, own }: Playing): number[] {
  return keyed ? [keyed] : own.map(({ seat }) => seat);
}

function listed(game: Game): Listed {
  const latest = furthest(game.records);
  const { table, number } = game.signed;
  return { commitment: game.commitment, table, number, stage: latest && stageOf(latest), mayForget: mayForget(game) };
}

function playingOf(memory: Memory, game: Game, checked: Audit): Playing {
  const tokens = tokensOf(game);
  const rosters = new Set(signedCopies(game).flatMap((copy) => digestsOf(copy).roster ?? []));
  const ownOf = ({ entry, opened_for }: OwnEntry): Own => {
    const opening = tokens.find((t) => t.kind === "opening" && t.seat === entry.seat && t.roster === opened_for);
    return {
      seat: entry.seat,
      nonce: "nonce" in entry ? entry.nonce : undefined,
      entry: writeToken({ kind: "entry", commitment: game.commitment, ...entry }),
      receipted: tokens.some((token) => token.kind === "receipt" && sameEntry(token, entry)),
      listed: hasEntry(checked.record, entry),
      opening: opening && rosters.size === 1 ? writeToken(opening) : undefined,
    };
  };
  const card = shownCard(memory, game.commitment);
  const ack = tokens.find((token) => token.kind === "ack" && token.seat === card?.seat && token.deal === card.deal);
  return {
    audit: checked,
    keyed: seatWithKey(checked.record, publicKey(memory.private_key)),
    own: game.entries.map(ownOf),
    twoRosters: rosters.size > 1,
    card: card && { view: card.view, token: writeToken(card), ack: ack && writeToken(ack) },
  };
}
