/** How the host ends a game: by a void, a redeal or the reveal. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import type { Locator } from "playwright-core";
import { type GameRecord, parseRecord } from "../../src/index.js";
import { WOLF } from "./api-table.js";
import { save, sees, verdict, words } from "./evening.js";
import { Hosted, holdBack } from "./hosted.js";
import { type Phone, phoneTest } from "./phone.js";
import { Program } from "./program.js";

const leaveOut = ({ page }: Phone, name: string): Locator => page.getByLabel(words(`Leave out ${name}`));

async function saved(host: Phone, button: string): Promise<GameRecord> {
  return parseRecord(readFileSync(await save(host, host.button(button)), "utf8"));
}

phoneTest("a redeal that cannot be dealt is not offered, and a void alone removes nobody", async (open, t) => {
  const table = await Hosted.with(open, t, { roles: "wolf=1,villager=2" }, ["Ana"]);
  await table.sleeper("Bo");
  await table.sleeper("Cy");
  const host = await table.host();
  await host.tap("Deal");
  await leaveOut(host, "Bo").check();
  assert.equal(await leaveOut(host, "Cy").isChecked(), false);
  await sees(host, "cannot be dealt to a table of 2");
  assert.ok(await host.button("Void and deal again").isDisabled());
  await host.inspect("host-no-redeal");
  await host.tap("Void only");
  await verdict(host, "void");
  assert.deepEqual(await table.names(), ["Ana", "Bo", "Cy"]);
});

phoneTest("a player is left out after the deal, unless the line-up has changed meanwhile", async (open, t) => {
  const table = await Hosted.with(open, t, WOLF, ["Bo", "Cy"]);
  const ana = await table.phone("Ana");
  const host = await table.host();
  await host.tap("Deal");
  await sees(host, "The roles are dealt");
  await host.unfold("Call this game off");
  await leaveOut(host, "Bo").check();
  await sees(host, "The new deal is for: Cy");
  await host.inspect("host-redeal");

  const release = await holdBack(host, "**/redeal");
  await host.button("Void and deal again").click();
  await table.ask("POST", "/players", { name: "Dee" });
  release();
  await host.idle();
  assert.equal((await table.ask("GET")).game?.stage, "dealt");
  assert.deepEqual(await table.names(), ["Bo", "Cy", "Ana", "Dee"]);

  await host.page.locator(".redeal", { hasText: "Dee" }).waitFor();
  await host.tap("Void and deal again");
  await sees(ana, "Attempt 2");
  assert.deepEqual(
    (await table.ask("GET")).game?.seats.map(({ name }) => name),
    ["Cy", "Ana", "Dee"],
  );
});

phoneTest("a player with their own tool can be given the record of each void", async (open, t) => {
  const table = await Hosted.with(open, t, WOLF, ["Ana"]);
  await table.ask("POST", "/players", { name: "Gus", key: new Program().ask("player", "key").token });
  const host = await table.host();
  await host.tap("Deal");
  await host.tap("Void and deal again");
  await sees(host, "Game 1 was voided");
  const first = await saved(host, "Save void record");
  assert.deepEqual([first.terms.number, first.void?.reason], [1, "No answer from Gus"]);
  await host.inspect("host-void-record");

  await host.tap("Void only");
  await sees(host, "Give them the void record");
  const second = await saved(host, "Save record");
  assert.deepEqual([second.terms.number, second.void?.reason], [2, "No answer from Gus"]);
});

phoneTest("until the revealed record is here, the host has no verdict and nothing to save", async (open, t) => {
  const table = await Hosted.with(open, t, WOLF, ["Bo"]);
  await table.phone("Ana");
  const host = await table.host();
  await host.tap("Deal");
  await sees(host, "The roles are dealt");
  const release = await holdBack(host, "**/games/1");
  await host.button("End the game and reveal").click();
  await sees(host, "Fetching its final record");
  assert.equal(await host.page.locator(".verdict").count(), 0);
  assert.doesNotMatch(await host.text(), /Save record/);
  release();
  await host.unfold("Roles and record of the last game");
  assert.ok((await saved(host, "Save record")).reveal);
});
