/** `npm run test:e2e` runs only what the two halves import. */

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

const FOLDER = new URL("e2e/", import.meta.url);

test("each file of browser tests is in exactly one half", () => {
  const files = readdirSync(FOLDER);
  const halves = files.filter((name) => name.endsWith("-half.ts")).map((name) => readFileSync(new URL(name, FOLDER)));
  const imported = [...halves.join("").matchAll(/^import "\.\/(.+)\.js";$/gm)].map(([, name]) => `${name}.ts`);
  assert.deepEqual(imported.sort(), files.filter((name) => name.endsWith(".test.ts")).sort());
});
