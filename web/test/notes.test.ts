import assert from "node:assert/strict";
import { test } from "node:test";
import { boardOf, spareCards } from "../src/protocol/board.js";
import { roleNotes } from "../src/protocol/notes.js";
import type { Deck, Setup } from "../src/protocol/setup.js";
import { SETUP } from "./moderator.js";

test("a role has the text and team of its own notes alone", () => {
  const notes = [
    '@team "cop"',
    '@team "cop" town',
    '@team "cop" mafia',
    '@text "cop" One.',
    '@text "cop"',
    '@text "cop"x',
    '@text "cop" Two.',
    '@text "cop\\" 2" Three.',
    '@text "goon"',
  ];
  const setup = { ...SETUP, notes };
  assert.deepEqual(roleNotes(setup, "cop"), { text: "One.\n\nTwo.", team: "town" });
  assert.deepEqual(roleNotes(setup, 'cop" 2'), { text: "Three.", team: null });
  assert.deepEqual(roleNotes(setup, "goon"), { text: null, team: null });
});

const NOTE =
  '@board {"cards":[["wolf",2],["thief",1],["villager",3]],"always_dealt":["thief"],"never_all_spare":[["wolf"]]}';
const option = (wolves: number): Deck => [
  { role: "wolf", count: wolves },
  { role: "thief", count: 1 },
  { role: "villager", count: 3 - wolves },
];
const thief = (notes: string[], weights = [3, 6]): Setup => ({
  ...SETUP,
  deck: [{ pick: 1, from: [option(2), option(1)], weights }],
  notes,
});

test("a board that gives the deck names the spare cards", () => {
  const laid = ["villager", "wolf", "thief", "villager"];
  assert.deepEqual(spareCards(thief([NOTE]), laid, 4), ["wolf", "villager"]);
  assert.deepEqual(spareCards(thief([]), laid, 3), ["villager"]);
});

test("any other board is ignored", () => {
  assert.equal(boardOf(thief([NOTE], [6, 3])), undefined);
  assert.equal(boardOf(thief([NOTE], [])), undefined);
  assert.equal(boardOf(thief([NOTE, NOTE])), undefined);
  assert.equal(boardOf({ ...SETUP, notes: [NOTE] }), undefined);
  const changes = [
    [",", ", "],
    ['[["wolf"]]', "[]"],
    ['["thief"]', '["thief","seer"]'],
    ["3]", "4]"],
    ["3]", "3,1]"],
    ["3]", "900]"],
    ["3]", "9000]"],
    ["}", ""],
    ["wolf", "\\u0077olf"],
  ];
  for (const [from = "", to = ""] of changes) assert.equal(boardOf(thief([NOTE.replace(from, to)])), undefined, to);
});
