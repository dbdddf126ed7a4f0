/** The setup and its decks: shape rules 5 to 8. */

import { malformed } from "./errors.js";
import { distinct, either, integer, list, notes, object, type Shape, text } from "./shape.js";

export type Cards = { role: string; count: number };
export type Choice = { pick: number; from: Deck[]; weights: number[] };
export type Deck = (Cards | Choice)[];
export type Mask = { role: string; shown_as: string };
export type SightRule = { role: string; label: string; sees: string[] };
export type Draw = { label: string; deck: Deck };
export type Setup = { deck: Deck; masks: Mask[]; sight: SightRule[]; draws: Draw[]; notes: string[] };

export const MAX_CARDS = 1024;
export const MAX_LINES = 8;
const MAX_ENTRIES = 4096;
const MAX_NESTING = 4;

const deck: Shape<Deck> = list(
  either(
    "role",
    object<Cards>({ role: text, count: integer }),
    object<Choice>({ pick: integer, from: list((value, path) => deck(value, path)), weights: list(integer) }),
  ),
  MAX_CARDS,
);

export const setupShape: Shape<Setup> = object<Setup>({
  deck,
  masks: list(object<Mask>({ role: text, shown_as: text }), 256),
  sight: list(object<SightRule>({ role: text, label: text, sees: list(text, 64, 1) }), 256),
  draws: list(object<Draw>({ label: text, deck }), 16),
  notes,
});

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((a, b) => a + b, 0);
}

/** Every entry of a deck, those inside its picks included. */
export function allEntries(deck: Deck): Deck {
  return deck.flatMap((entry) => ("role" in entry ? [entry] : [entry, ...entry.from.flatMap(allEntries)]));
}

export function checkSetup(setup: Setup, seats: number, path: string): void {
  if (checkedSize(setup.deck, 0, `${path}/deck`) < seats) malformed("deck_size", `${path}/deck`);
  for (const [i, draw] of setup.draws.entries()) checkedSize(draw.deck, 0, `${path}/draws/${i}/deck`);
  const decks = [setup.deck, ...setup.draws.map((draw) => draw.deck)];
  if (decks.flatMap(allEntries).length > MAX_ENTRIES) malformed("too_large", path);

  const masked = setup.masks.map((mask) => mask.role);
  const labels = setup.draws.map((draw) => draw.label);
  distinct(masked, `${path}/masks`);
  distinct(labels, `${path}/draws`);
  for (const [i, rule] of setup.sight.entries()) {
    distinct(rule.sees, `${path}/sight/${i}/sees`);
    if (setup.sight.filter(({ role }) => role === rule.role).length > MAX_LINES) malformed("list", `${path}/sight`);
  }
}

function checkedSize(deck: Deck, picksAround: number, path: string): number {
  const size = sum(
    deck.map((entry, i) => ("role" in entry ? entry.count : checkedPickSize(entry, picksAround, `${path}/${i}`))),
  );
  return size >= 1 && size <= MAX_CARDS ? size : malformed("deck_size", path);
}

function checkedPickSize({ pick, from, weights }: Choice, picksAround: number, path: string): number {
  if (picksAround >= MAX_NESTING || pick > from.length) malformed("pick", path);
  if (weights.length > 0 && (pick !== 1 || weights.length !== from.length || sum(weights) >= 2 ** 32)) {
    malformed("weights", `${path}/weights`);
  }
  const [size = 0, ...others] = from.map((deck, i) => checkedSize(deck, picksAround + 1, `${path}/from/${i}`));
  if (others.some((other) => other !== size)) malformed("deck_size", `${path}/from`);
  return pick * size;
}
