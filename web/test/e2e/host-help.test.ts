/** The host helps a player to their role, and the table learns of each look. */

import assert from "node:assert/strict";
import { type GameRecord, keyToken, random } from "../../src/index.js";
import { H, raw } from "../../src/protocol/hash.js";
import { sign } from "../../src/protocol/signatures.js";
import type { SeatStanding } from "../../src/table/api.js";
import { WOLF } from "./api-table.js";
import { peek, sees, words } from "./evening.js";
import { Hosted } from "./hosted.js";
import { phoneTest } from "./phone.js";

phoneTest("no card and no sheet is opened until the host asks, and then the table is told", async (open, t) => {
  const table = await Hosted.with(open, t, { roles: "wolf=1,seer=1,cook=1,thief=1" }, ["Cy", "Dee"]);
  await table.phone("Ana");
  await table.sleeper("Bo");
  const host = await table.host();
  const notices = async (): Promise<unknown[]> =>
    (await table.ask("GET")).notices.map(({ kind, name }) => [kind, name]);
  const badges = (): Promise<string[]> => host.page.locator(".hand-over .badge").allInnerTexts();
  await host.tap("Deal");
  await host.tap("Go on without waiting");
  await host.unfold("Somebody's phone is dead?");
  await host.unfold("Sheet");
  await sees(host, "could still read its store");
  await host.page.getByLabel("Whose card").selectOption("4");
  assert.deepEqual(await notices(), []);
  assert.deepEqual(await badges(), ["Not yet", "Not yet"]);

  await host.tap("Open their card here");
  const bo = await peek(host, "host-dead-phone-card");
  await host.tap("Done");
  await host.page.getByRole("button", { name: words("Card for Dee") }).click();
  await host.tap("Done");
  await host.tap("Show every role");
  await host.inspect("host-cards");
  assert.deepEqual(await notices(), [
    ["card_opened", "Bo"],
    ["card_opened", "Dee"],
    ["sheet_opened", null],
  ]);
  await host.reload();
  await sees(host, "Opened");
  assert.deepEqual(await badges(), ["Not yet", "Opened"]);

  await host.unfold("Replace a player");
  await host.page.getByLabel("Seat to hand on").selectOption("2");
  await host.page.getByLabel("The newcomer's name").fill("Eli");
  await host.tap("Replace");
  await sees(host, "Card for Eli");
  assert.deepEqual(await badges(), ["Not yet", "Not yet"]);
  await host.page.getByRole("button", { name: words("Card for Eli") }).click();
  await host.tap("Done");
  await sees(host, "Opened");

  await host.tap("End the game and reveal");
  assert.equal((await table.ask<GameRecord>("GET", "/games/1")).reveal?.roles[3], bo);
});

phoneTest("the host sees a request's code, and refuses it or gives the seat", async (open, t) => {
  const table = await Hosted.with(open, t, WOLF, ["Bo"]);
  const ana = await table.phone("Ana");
  await table.sleeper("Cy");
  const player = (await table.ask("GET")).players[1]?.id;
  const host = await table.host();
  const standing = (token: string): Promise<SeatStanding> =>
    table.server.ask("GET", `/tables/${table.id}/standing`, undefined, token);
  const request = async (): Promise<string> => {
    const token = random();
    const secret = random();
    const proof = sign(secret, H("join", table.id, raw(H("bearer", token))));
    await table.server.ask("POST", `/tables/${table.id}/requests`, { player, key: keyToken(secret).key, proof }, token);
    await sees(host, "Somebody asks for the seat of Ana");
    assert.equal(await host.page.locator(".ask-code").innerText(), (await standing(token)).code);
    return token;
  };

  const stranger = await request();
  assert.doesNotMatch(await host.text(), /only a void helps/);
  await host.tap("Refuse");
  assert.equal((await standing(stranger)).standing, "refused");

  // Cy keeps the roster open, so Ana's seal is still shut when her phone dies.
  await host.tap("Deal");
  await host.page.locator(".progress .badge", { hasText: "Ready" }).waitFor();
  await ana.page.close();
  const owner = await request();
  await sees(host, "only a void helps");
  await host.inspect("host-request");
  await host.tap("Give the seat");
  assert.equal((await standing(owner)).standing, "seated");
  await host.page.locator(".ask-code").waitFor({ state: "detached" });
});
