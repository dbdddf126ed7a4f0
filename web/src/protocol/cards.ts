/** "Cards": checking one against a record, and forging one. */

import { logarithmOf, proofHolds, prove, type Ring, ringOf } from "./envelopes.js";
import { type Problem, refuse } from "./errors.js";
import type { Hex } from "./hash.js";
import { viewBytes } from "./payload.js";
import { entryOf, type GameRecord, keyedSeats, keyOf } from "./record.js";
import { bytes32 } from "./shape.js";
import { publicKey, subgroupPoint } from "./signatures.js";
import { authenticate } from "./statements.js";
import type { Card } from "./tokens.js";
import { roomOf, type View, viewShape } from "./views.js";

function badCard(reason: Extract<Problem, { code: "bad_card" }>["reason"]): never {
  refuse({ code: "bad_card", reason });
}

function dealOf(record: GameRecord): Hex {
  return authenticate(record).deal ?? refuse({ code: "no_deal" });
}

/** Everything but the proof, shared by checker and forger so that no other check can tell a bluff from a card. */
export function cardRing(record: GameRecord, deal: Hex, seat: number, view: View): Ring {
  const keyed = keyedSeats(record);
  const envelopes = record.deal?.envelopes ?? [];
  if (!entryOf(record, seat)?.signature) badCard("no_signed_entry");
  if (envelopes.length !== keyed.length) badCard("envelope");
  const envelope = subgroupPoint(envelopes[keyed.indexOf(seat)] ?? "") ?? badCard("envelope");
  const key = subgroupPoint(keyOf(record, seat) ?? "") ?? badCard("no_signed_entry");

  const isOther = (seen: number, i: number, all: number[]): boolean =>
    seen !== seat && seen > (all[i - 1] ?? 0) && seen <= record.terms.seats.length;
  if (!view.sight.every(({ seats }) => seats.every(isOther))) badCard("seats_seen");
  if (viewBytes(view).length > roomOf(record.terms)) badCard("room");
  return ringOf(deal, seat, view, envelope, key);
}

/** The view on a card that holds. That convinces the seat's owner, who knows whether they forged it, and nobody else. */
export function checkCard(record: GameRecord, card: Card): View {
  if (card.deal !== dealOf(record)) badCard("other_deal");
  const ring = cardRing(record, card.deal, card.seat, card.view);
  if (card.room !== roomOf(record.terms)) badCard("room");
  return proofHolds(ring, card.proof) ? card.view : badCard("proof");
}

/** A bluff: a card for any view, made with the seat's own key. */
export function forgeCard(record: GameRecord, seat: number, claimed: View, privateKey: Hex, randomness: Hex): Card {
  const deal = dealOf(record);
  if (keyOf(record, seat) !== publicKey(privateKey)) refuse({ code: "not_your_seat", seat });
  const view = viewShape(claimed, "");
  for (const line of view.sight) line.seats = [...new Set(line.seats)].sort((a, b) => a - b);
  const proof = prove(cardRing(record, deal, seat, view), 1, logarithmOf(privateKey), bytes32(randomness, ""));
  return { kind: "card", deal, seat, proof, view, room: roomOf(record.terms) };
}
