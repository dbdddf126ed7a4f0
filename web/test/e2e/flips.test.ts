/** Flips on the standalone page. */

import assert from "node:assert/strict";
import { join } from "node:path";
import { EVIDENCE_FILE } from "../../src/player/command.js";
import { close, commit, deal, flip, reveal, SETUP } from "../moderator.js";
import { save, sees } from "./evening.js";
import { phoneTest } from "./phone.js";
import { Program } from "./program.js";

phoneTest("a true flip is borne out, and one of the shown role is proof", async (open) => {
  const setup = { ...SETUP, masks: [{ role: "wolf", shown_as: "seer" }] };
  const dealt = deal(close(commit({ setup }), [{ seat: 2, nonce: "plum" }]));
  const revealed = reveal(dealt);
  const roles = revealed.reveal?.roles ?? assert.fail();
  const villager = roles.indexOf("villager") + 1;
  const wolf = roles.indexOf("wolf") + 1;

  const trusting = await open();
  const cheated = await open();
  for (const phone of [trusting, cheated]) {
    await phone.paste(dealt);
    await phone.paste(`Day 1 is over.\n> ${flip(dealt, villager, "villager")}`);
    await sees(phone, "is announced as villager");
  }
  await cheated.paste(flip(dealt, wolf, "seer"));
  await cheated.reload();
  assert.deepEqual(await cheated.page.locator(".flips .badge").allInnerTexts(), ["Signed", "Signed"]);
  await cheated.inspect("flips-pending");

  await trusting.paste(revealed);
  assert.equal(await trusting.verdict(), "verified");
  assert.deepEqual(await trusting.page.locator(".flips .badge").allInnerTexts(), ["True"]);

  await cheated.paste(revealed);
  assert.equal(await cheated.verdict(), "mismatch");
  assert.match(await cheated.text(), /flip that says "seer", and the true role is "wolf"/);
  assert.doesNotMatch(await cheated.text(), /accuses nobody/);
  await cheated.inspect("flips-false");

  const judge = new Program();
  await save(cheated, cheated.button("Save evidence"), join(judge.dir, EVIDENCE_FILE));
  assert.equal(judge.askInShell(await cheated.token("fairseat dispute")).ruling, "proved");
});
