/** A language that no code knows of: English in Cyrillic letters. Any Latin or Chinese word left in it was not translated. */

import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Page } from "playwright-core";
import { scratch } from "./program.js";

const ENGLISH = fileURLToPath(new URL("../../../locales/en", import.meta.url));
/** XA is a region for private use. The language makes the browser write dates in Cyrillic too. */
export const PSEUDO = "ru-XA";
/** Fluent's own syntax: comments, ids, the keys of variants, selectors and placeables. */
const SYNTAX = /^#.*|^\s*\.?[\w-]+ *=|^\s*\*?\[[\w-]+\]|\{ *\$[\w-]+ *->|\{[^{}\n]*\}/;
/** The product, the time zone, a token's prefix, and a name that the server quotes in a refusal. */
const NAMES = ["fairseat", "UTC", "fskey", "Ana"];

function cyrillic(letter: string): string {
  const code = letter.charCodeAt(0);
  return String.fromCharCode(code >= 97 ? code - 97 + 0x430 : code - 65 + 0x410);
}

/** A folder for `FAIRSEAT_LOCALES`. */
export function pseudoLocales(): string {
  const root = scratch();
  mkdirSync(join(root, PSEUDO));
  const pieces = RegExp(`${SYNTAX.source}|([A-Za-z])`, "gm");
  for (const file of readdirSync(ENGLISH)) {
    const english = readFileSync(join(ENGLISH, file), "utf8");
    const mapped = english.replace(pieces, (piece, letter) => (letter ? cyrillic(letter) : piece));
    writeFileSync(join(root, PSEUDO, file), mapped);
  }
  return root;
}

/** Switches to the pseudo-language and back within one task, so that the test sees no change. Folded text counts too. */
export async function untranslated(page: Page): Promise<string[]> {
  const { texts, typed } = await page.evaluate((pseudo) => {
    const before = document.documentElement.lang;
    document.querySelector<HTMLElement>(`.languages [lang$="${pseudo.slice(-3)}"]`)?.click();
    const app = document.getElementById("app")?.cloneNode(true) as HTMLElement;
    document.querySelector<HTMLElement>(`.languages [lang="${before}"]`)?.click();

    const typed = Array.from(app.querySelectorAll("bdi"), (element) => element.textContent ?? "");
    for (const element of Array.from(app.querySelectorAll("bdi, code, [lang]"))) element.remove();
    const texts: string[] = [];
    const walker = document.createTreeWalker(app, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) texts.push(walker.currentNode.nodeValue ?? "");
    for (const name of ["aria-label", "title", "placeholder"]) {
      texts.push(...Array.from(app.querySelectorAll(`[${name}]`), (element) => element.getAttribute(name) ?? ""));
    }
    return { texts, typed };
  }, PSEUDO);

  // Users' text is isolated, but for a name that ends a control's label, and a role that stands beside its translation.
  const ours = (text: string): string => {
    const name = typed.find((candidate) => text.endsWith(`: ${candidate}`));
    const label = name ? text.slice(0, -name.length) : text;
    return label.replace(/\u2068[^\u2069]*\u2069/g, " ").replace(/^([\p{sc=Cyrillic} ]+) \([a-z ]+\)$/u, "$1");
  };
  const words = (text: string): string[] => ours(text).match(/[A-Za-z]+|\p{sc=Han}+/gu) ?? [];
  return texts.filter((text) => words(text).some((word) => !NAMES.includes(word)));
}
