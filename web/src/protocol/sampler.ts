/** "From seed to roles". */

import { chacha20 } from "@noble/ciphers/chacha.js";
import { type Hex, raw } from "./hash.js";
import { type Cards, type Deck, type Setup, sum } from "./setup.js";

/** One call of `below(n)`: the words thrown away, the word kept, and the result. */
export type Roll = { n: number; rejected: number[]; word: number; value: number };

/** One item passed by `select`. There is no roll when `k = left`. */
export type Decision = { k: number; left: number; roll?: Roll; taken: boolean };

/** What the sampler did, in order. Positions and options count from 1. */
export type Step =
  | { step: "deck" }
  | { step: "draw"; label: string }
  | ({ step: "pick"; option: number; deck: Deck } & Decision)
  | { step: "weigh"; weights: number[]; roll: Roll; option: number; deck: Deck }
  | ({ step: "place"; role: string; position: number } & Decision);

export type Sample = { roles: string[]; draws: string[][] };

function* stream(seed: Hex): Generator<number, never> {
  for (let counter = 0; ; counter++) {
    const block = chacha20(raw(seed), new Uint8Array(12), new Uint8Array(64), undefined, counter);
    const words = new DataView(block.buffer, block.byteOffset);
    for (let at = 0; at < 64; at += 4) yield words.getUint32(at, true);
  }
}

/** Deals a setup that obeys the shape rules. `observe` is told each step and cannot change the result. */
export function sample(seed: Hex, setup: Setup, observe?: (step: Step) => void): Sample {
  const words = stream(seed);

  function below(n: number): Roll {
    const rejected: number[] = [];
    for (;;) {
      const word = words.next().value;
      if (word < 2 ** 32 - (2 ** 32 % n)) return { n, rejected, word, value: word % n };
      rejected.push(word);
    }
  }

  function select<T>(count: number, items: T[], step: (item: T, index: number, decision: Decision) => Step): T[] {
    const chosen: T[] = [];
    for (const [index, item] of items.entries()) {
      const k = count - chosen.length;
      if (k === 0) break;
      const left = items.length - index;
      const roll = k === left ? undefined : below(left);
      const taken = !roll || roll.value < k;
      if (taken) chosen.push(item);
      observe?.(step(item, index, { k, left, ...(roll && { roll }), taken }));
    }
    return chosen;
  }

  function weigh(weights: number[], from: Deck[]): Deck {
    const roll = below(sum(weights));
    const index = weights.findIndex((_, i) => sum(weights.slice(0, i + 1)) > roll.value);
    const deck = from[index] as Deck;
    observe?.({ step: "weigh", weights, roll, option: index + 1, deck });
    return deck;
  }

  function resolve(entries: Deck): Cards[] {
    return entries.flatMap((entry) => {
      if ("role" in entry) return entry;
      if (entry.weights.length > 0) return resolve(weigh(entry.weights, entry.from));
      const taken = select(entry.pick, entry.from, (deck, i, how) => ({ step: "pick", option: i + 1, deck, ...how }));
      return taken.flatMap(resolve);
    });
  }

  function lay(deck: Deck): string[] {
    const cards = resolve(deck);
    const roles = new Array<string>(sum(cards.map(({ count }) => count)));
    let free = Array.from(roles, (_, i) => i + 1);
    for (const { role, count } of cards) {
      const taken = select(count, free, (position, _, how) => ({ step: "place", role, position, ...how }));
      for (const position of taken) roles[position - 1] = role;
      free = free.filter((position) => roles[position - 1] === undefined);
    }
    return roles;
  }

  observe?.({ step: "deck" });
  const roles = lay(setup.deck);
  const draws = setup.draws.map(({ label, deck }) => {
    observe?.({ step: "draw", label });
    return lay(deck);
  });
  return { roles, draws };
}

export function trace(seed: Hex, setup: Setup): Step[] {
  const steps: Step[] = [];
  sample(seed, setup, (step) => steps.push(step));
  return steps;
}
