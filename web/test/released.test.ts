// What 0.1.0 exported is still there. Additions pass, and a removal, a new name or a new type fails.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import type * as released from "../../tests/fixtures/released/index.mjs";
import * as current from "../src/index.js";

type ReleasedTypes = {
  Alert: released.Alert;
  Audit: released.Audit;
  Card: released.Card;
  Claim: released.Claim;
  Contribution: released.Contribution;
  Deck: released.Deck;
  Digests: released.Digests;
  Evidence: released.Evidence;
  Finding: released.Finding;
  Game: released.Game;
  GameRecord: released.GameRecord;
  Hex: released.Hex;
  Memory: released.Memory;
  Move: released.Move;
  Outcome: released.Outcome;
  Pin: released.Pin;
  PinStatus: released.PinStatus;
  Problem: released.Problem;
  Protection: released.Protection;
  Report: released.Report;
  Roll: released.Roll;
  Rule: released.Rule;
  Scan: released.Scan;
  Setup: released.Setup;
  Step: released.Step;
  Token: released.Token;
  View: released.View;
  Warning: released.Warning;
};

type CurrentTypes = {
  Alert: current.Alert;
  Audit: current.Audit;
  Card: current.Card;
  Claim: current.Claim;
  Contribution: current.Contribution;
  Deck: current.Deck;
  Digests: current.Digests;
  Evidence: current.Evidence;
  Finding: current.Finding;
  Game: current.Game;
  GameRecord: current.GameRecord;
  Hex: current.Hex;
  Memory: current.Memory;
  Move: current.Move;
  Outcome: current.Outcome;
  Pin: current.Pin;
  PinStatus: current.PinStatus;
  Problem: current.Problem;
  Protection: current.Protection;
  Report: current.Report;
  Roll: current.Roll;
  Rule: current.Rule;
  Scan: current.Scan;
  Setup: current.Setup;
  Step: current.Step;
  Token: current.Token;
  View: current.View;
  Warning: current.Warning;
};

/** Tells the members of a union apart, so that one member's key cannot stand in for another's. */
type Tag<T> = T extends
  | { code: infer Name extends string }
  | { kind: infer Name extends string }
  | { pin: infer Name extends string }
  | { step: infer Name extends string }
  ? `(${Name})`
  : "";

/** Each path within `T` with its type, as a union of strings. A deck holds decks, so the depth has a limit. */
type Facts<T, Path extends string, Depth extends 0[] = []> = Depth["length"] extends 6
  ? never
  : 0 extends 1 & T
    ? `${Path}: any`
    : T extends string
      ? string extends T
        ? `${Path}: string`
        : `${Path} = ${T}`
      : T extends number
        ? number extends T
          ? `${Path}: number`
          : `${Path} = ${T}`
        : T extends boolean | null | undefined
          ? `${Path} = ${T}`
          : T extends Uint8Array
            ? `${Path}: bytes`
            : T extends (...args: infer Arguments) => infer Result
              ? Members<Arguments, `${Path} argument `, Depth> | Facts<Result, `${Path}()`, [...Depth, 0]>
              : T extends readonly (infer Item)[]
                ? Facts<Item, `${Path}[]`, [...Depth, 0]>
                : Members<T, `${Path}${Tag<T>}.`, Depth> | `${Path}${Tag<T>} always has ${RequiredKeys<T>}`;

type Members<T, Path extends string, Depth extends 0[], Key = keyof T> = Key extends keyof T & string
  ? T extends unknown[]
    ? Key extends `${number}`
      ? Facts<T[Key], `${Path}${Key}`, [...Depth, 0]>
      : never
    : Facts<T[Key], `${Path}${Key}`, [...Depth, 0]>
  : never;

type RequiredKeys<T> = { [Key in keyof T]-?: undefined extends T[Key] ? never : Key }[keyof T] & string;

type Lost<Then, Now> = {
  [Name in keyof Then & string]: Name extends keyof Now
    ? Exclude<Facts<Then[Name], Name>, Facts<Now[Name], Name>>
    : Name;
}[keyof Then & string];

/** The functions that no longer take everything that they took. */
type Stricter<Then, Now> = {
  [Name in keyof Then & keyof Now]: Then[Name] extends (...args: infer Arguments) => unknown
    ? Now[Name] extends (...args: Arguments) => unknown
      ? never
      : Name
    : never;
}[keyof Then & keyof Now];

/** The compiler's error names whatever is in `T`. */
type None<T extends never> = T;

export type Checks = [
  None<Lost<ReleasedTypes, CurrentTypes>>,
  None<Lost<typeof released, typeof current>>,
  None<Lost<{ error: released.FairseatError }, { error: current.FairseatError }>>,
  None<Stricter<typeof released, typeof current>>,
];

test("every released function is still exported", () => {
  const declarations = readFileSync(new URL("../../tests/fixtures/released/index.d.mts", import.meta.url), "utf8");
  const names = declarations.match(/(?<=^export declare \w+ )\w+/gm) ?? [];
  assert.equal(names.length, 42);
  for (const name of names) assert.equal(typeof Reflect.get(current, name), "function", name);
  assert.deepEqual(new current.FairseatError({ code: "no_token" }).problem, { code: "no_token" });
});

test("every released type is kept", () => {
  // The test runner drops types unread, so only the compiler can make the checks above.
  const compiler = spawnSync("npm run typecheck", {
    cwd: new URL("..", import.meta.url),
    shell: true,
    encoding: "utf8",
  });
  assert.equal(compiler.status, 0, compiler.stdout + compiler.stderr);
});
