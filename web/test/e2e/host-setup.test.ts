/** Before the deal: the host's table, line-up and roles are what the screen shows. */

import assert from "node:assert/strict";
import type { GameRecord } from "../../src/index.js";
import { WOLF } from "./api-table.js";
import { sees, words } from "./evening.js";
import { Hosted, holdBack } from "./hosted.js";
import { type Phone, phoneTest } from "./phone.js";

const FIVE = ["Ana", "Bo", "Cy", "Dee", "Eli"];
const FILE = '[roles]\nspy = 2\ncop = "rest"\n';

const previews = ({ page }: Phone, text: string): Promise<void> =>
  page.locator(".preview", { hasText: words(text) }).waitFor();
const canDeal = (host: Phone): Promise<void> => host.button("Deal").click({ trial: true });

phoneTest("own roles take spare cards or a pasted file, and Deal waits until they can be dealt", async (open, t) => {
  const table = await Hosted.with(open, t, WOLF, ["Ana", "Bo", "Cy"]);
  const host = await table.host();
  await host.page.getByLabel("Roles and how many").fill("wolf=2, seer=1, villager=2");
  await sees(host, "the deck has 5 cards for 3 seats");
  assert.doesNotMatch(await host.text(), /--spare/);
  await host.inspect("host-miscount");
  assert.ok(await host.button("Deal").isDisabled());
  await host.page.getByLabel("Spare cards").fill("2");
  await host.page.getByLabel("Teams that see each other").pressSequentially("wolf, seer");
  await previews(host, "seer sees");
  await canDeal(host);
  const saved = await table.setup();
  assert.deepEqual([saved?.spare, saved?.teams], [2, [["wolf", "seer"]]]);
  await host.inspect("host-own-roles");

  await host.page.getByLabel("Game", { exact: true }).selectOption("A setup file");
  await sees(host, "Choose the roles");
  assert.ok(await host.button("Deal").isDisabled());
  await host.page.getByLabel("Paste the file's text").fill(FILE);
  await previews(host, "spy");
  await host.inspect("host-file");
  await host.tap("Deal");
  const { terms } = await table.ask<GameRecord>("GET", "/games/1");
  assert.match(JSON.stringify(terms.setup?.deck), /"cop".*"spy"|"spy".*"cop"/);
});

phoneTest("editing one option keeps the rest of a setup that came by the API", async (open, t) => {
  const rest = { spare: 1, masks: ["cop=spy"], beacon: true, notes: ["No talking"] };
  const table = await Hosted.with(open, t, { file: FILE, ...rest }, FIVE);
  const before = await table.setup();
  const host = await table.host();
  assert.equal(await host.page.getByLabel("Paste the file's text").inputValue(), FILE);
  const saving = host.page.waitForResponse((response) => response.request().method() === "PATCH");
  await host.page.getByLabel("Keep the list of roles secret").check();
  await saving;
  assert.deepEqual(await table.setup(), { ...before, closed: true });
});

phoneTest("a second host device follows the first, and cannot deal what it has not shown", async (open, t) => {
  const table = await Hosted.with(open, t, WOLF, FIVE);
  const first = await table.host();
  const second = await table.host();
  await second.page.getByLabel("Game", { exact: true }).selectOption("secret-hitler");
  await previews(first, "fascist");
  await first.page.getByLabel("Game", { exact: true }).selectOption("avalon");
  await previews(second, "merlin");
  assert.equal(await second.page.getByLabel("Game", { exact: true }).inputValue(), "avalon");

  const release = await holdBack(second, "**/games/1");
  await second.button("Deal").click();
  await table.ask("PATCH", "", { setup: { preset: "secret-hitler" } });
  const answer = second.page.waitForResponse("**/games/1");
  release();
  assert.equal((await (await answer).json()).error.code, "changed");
  await previews(second, "fascist");
  await second.idle();
  await second.inspect("host-changed");
  assert.equal((await table.ask("GET")).game, null);
  await second.tap("Deal");
  assert.match(JSON.stringify(await table.ask("GET", "/games/1")), /fascist/);
});

phoneTest("a double tap removes one player, who can be put back", async (open, t) => {
  const table = await Hosted.with(open, t, WOLF, FIVE);
  const host = await table.host();
  await canDeal(host);
  // With the page's clock stopped, the second tap is at once, however slow this machine is.
  await host.page.clock.install({ time: 0 });
  await host.reload();
  await host.button("Remove: Bo").scrollIntoViewIfNeeded();
  const { x, y } = (await host.button("Remove: Bo").boundingBox()) ?? assert.fail();
  await host.page.clock.pauseAt((await host.page.evaluate(() => Date.now())) + 4000);
  await host.page.mouse.click(x + 10, y + 10);
  await host.button("Remove: Bo").waitFor({ state: "detached" });
  await host.idle();
  assert.equal((await host.button("Remove: Cy").boundingBox())?.y, y);
  await host.page.mouse.click(x + 10, y + 10);
  await host.page.clock.resume();
  await host.button("Remove: Cy").click({ trial: true });
  assert.deepEqual(await table.names(), ["Ana", "Cy", "Dee", "Eli"]);

  await host.inspect("host-removed");
  await host.page.getByRole("button", { name: words("Put back: Bo") }).click();
  await host.button("Remove: Bo").waitFor();
  assert.deepEqual((await table.names()).sort(), FIVE);
});

phoneTest("a name that is taken, or is a seat's number, is refused and stays in its field", async (open, t) => {
  const table = await Hosted.with(open, t, WOLF, ["Ana"]);
  const host = await table.host();
  await host.unfold("Add somebody by hand");
  const field = host.page.getByLabel("Name", { exact: true });
  for (const [name, refusal] of Object.entries({ Ana: /has a name that looks like/, 5: /number/, "3号": /number/ })) {
    await field.fill(name);
    await host.button("Add").click();
    await host.page.locator(".toast", { hasText: name }).filter({ hasText: refusal }).waitFor();
    assert.equal(await field.inputValue(), name);
  }
  assert.deepEqual(await table.names(), ["Ana"]);

  await host.page.goto(table.server.url);
  await host.page.getByLabel("Table name").fill("Club");
  await host.tap("Open the table");
  await sees(host, "You already have a table of this name");
  await host.inspect("host-table-taken");
});

phoneTest("the dice field takes ten dice and nothing less", async (open, t) => {
  const table = await Hosted.with(open, t, WOLF, ["Ana", "Bo"]);
  const host = await table.host();
  await host.tap("Deal");
  for (const typed of ["3", "361442516", "3614425167"]) {
    await host.page.getByLabel("Roll ten dice").fill(typed);
    await host.tap("Deal with these dice");
    await sees(host, "Type all ten dice");
  }
  await host.inspect("host-dice");
  await host.page.getByLabel("Roll ten dice").fill("36144 ２５１６３");
  await host.tap("Deal with these dice");
  await sees(host, "The roles are dealt");
  assert.match(JSON.stringify((await table.ask<GameRecord>("GET", "/games/1")).entries), /"3614425163"/);
});
