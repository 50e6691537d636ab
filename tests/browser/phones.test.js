// Two players at their phones, one in English and one in French, with the model listening.
import assert from "node:assert/strict";
import { assertAccessible, assertNoSidewaysScroll, openPage, PHONE, shows } from "./support/browser.js";
import { fightOfTwelve } from "./support/games.js";
import { Host } from "./support/host.js";
import { button } from "./support/phone.js";
import { browser, test } from "./support/test.js";

const THUMB_PX = 44;

const tells = (page, text) => shows(page, "[role=status]", text);
const isReady = (locator) => locator.and(locator.page().locator(":not([aria-disabled])")).waitFor();

test("two phones speak to the game master and end their own turns", async (t) => {
  const host = await Host.start(t);
  await fightOfTwelve(host);
  const open = async (name, locale) =>
    openPage(t, browser, (await host.addresses(name)).phone, { viewport: PHONE, locale });
  const [brannoc, elodie] = [await open("Brannoc Ironside", "en-GB"), await open("Élodie", "fr-FR")];
  const hear = async (seconds) => (await host.call("wait_for_players", { seconds })).structuredContent.from_players;
  const acting = async () => (await host.view("combat")).order.find(({ current }) => current).name;
  const [endMine, endHers] = [button(brannoc, "End my turn"), button(elodie, "Terminer mon tour")];
  const [myBox, herBox] = [brannoc.getByLabel("Say to the game master"), elodie.getByLabel("Dire au maître du jeu")];

  await endMine.waitFor();
  await herBox.waitFor();
  assert.equal(await endHers.count(), 0);
  for (const target of [endMine, myBox, button(brannoc, "Send"), brannoc.locator("label", { hasText: "Whisper" })]) {
    const { width, height } = await target.boundingBox();
    assert.ok(Math.min(width, height) >= THUMB_PX, `${target} is ${width} by ${height}`);
  }
  await assertAccessible(brannoc);
  await assertNoSidewaysScroll(brannoc);

  // A whisper, by keyboard alone, wakes the waiting model. The draft outlasts a change of the game.
  await herBox.fill("Je vole la clé");
  await host.call("change_hit_points", { names: ["Élodie"], amount: -1 });
  await shows(elodie, ".member", "26/27");
  const waiting = hear(50);
  for (const key of ["Tab", "Space", "Tab", "Enter"]) await elodie.keyboard.press(key);
  assert.deepEqual(await waiting, [{ who: "Élodie", player_words: '"Je vole la clé"', whisper: true }]);
  await tells(elodie, "Chuchoté");
  assert.equal(await herBox.inputValue(), "");
  assert.deepEqual([brannoc.problems, elodie.problems], [[], []]);

  // The first sending arrives, but its answer is lost.
  const ids = [];
  await brannoc.route("**/act", async (route) => {
    ids.push(route.request().postDataJSON().id);
    if (ids.length > 1) return route.continue();
    await route.fetch();
    await route.abort();
  });
  await myBox.fill("I kick the brazier");
  await button(brannoc, "Send").dblclick();
  await tells(brannoc, "Sent to the game master");
  assert.deepEqual(ids, [ids[0], ids[0]]);
  assert.deepEqual(await hear(0), [{ who: "Brannoc Ironside", player_words: '"I kick the brazier"', whisper: false }]);

  await herBox.press("Enter");
  await tells(elodie, "Écrivez d’abord");

  await host.call("seat_players", { phones_act: false });
  await Promise.all([tells(brannoc, "turned off acting"), tells(elodie, "désactivé les actions")]);
  assert.equal(await endMine.count(), 0);
  await host.call("seat_players", { phones_act: true });

  await endMine.dblclick();
  await tells(brannoc, "You ended your turn");
  await endHers.waitFor();
  await endMine.waitFor({ state: "detached" });
  assert.deepEqual([ids.length, await acting()], [3, "Élodie"]);

  // A hidden foe is next, so her turn seems to go on, and a later tap is refused in her language.
  await endHers.press("Enter");
  await tells(elodie, "Vous avez terminé votre tour");
  await isReady(endHers);
  await endHers.click();
  await tells(elodie, "Vous ne pouvez pas");
  await assertAccessible(elodie);
  assert.doesNotMatch(await elodie.locator("body").innerText(), /Lurker/);
  assert.equal(await acting(), "Bog Lurker");
  const { content } = await host.call("get_game_state");
  assert.match(content[0].text, /^From the players' phones.*Brannoc Ironside's player ended.*Élodie's player ended/s);
});
