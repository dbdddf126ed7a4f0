import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { attempt, FairseatError, type Problem } from "../src/protocol/errors.js";
import { H, type Hex } from "../src/protocol/hash.js";

const read = (name: string): string => readFileSync(new URL(`../../spec/vectors/${name}`, import.meta.url), "utf8");

export const vector = <T>(name: string): T => JSON.parse(read(name));

export const vectorLines = <T>(name: string): T[] =>
  read(name)
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

export function recordText(name: string): string {
  const found = vectorLines<{ name: string; text: string }>("records.jsonl").find((c) => c.name === name);
  assert.ok(found, name);
  return found.text;
}

export const codesOf = (items: { code: string }[]): string[] => [...new Set(items.map(({ code }) => code))].sort();

/** The same 32 bytes on every run. */
export const seeded = (...name: (string | number)[]): Hex => H("test", name);

/** Asserts a refusal whose problem has at least these members. */
export function refuses(action: () => unknown, expected: Partial<Problem>): void {
  const result = attempt(action);
  assert.ok(result instanceof FairseatError, `expected ${JSON.stringify(expected)}`);
  assert.deepEqual(result.problem, { ...result.problem, ...expected });
}
