/** Choices that a seed repeats. */

import assert from "node:assert/strict";
import { createHash } from "node:crypto";

export class Chance {
  #draws = 0;

  constructor(readonly seed: number) {}

  pick<T>(items: readonly T[]): T {
    const digest = createHash("sha256")
      .update(`${this.seed}/${this.#draws++}`)
      .digest();
    return items[digest.readUInt32BE() % items.length] ?? assert.fail("Nothing to pick from");
  }

  shuffled<T>(items: readonly T[]): T[] {
    if (items.length === 0) return [];
    const first = this.pick(items);
    return [first, ...this.shuffled(items.filter((item) => item !== first))];
  }
}
