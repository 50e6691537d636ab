// What the pages look like: their fit, contrast and language, and how they take any text at all.
import assert from "node:assert/strict";
import {
  assertAccessible,
  assertFits,
  assertNoSidewaysScroll,
  atBothSizes,
  onEveryTab,
  openPage,
  openPages,
  shows,
} from "./support/browser.js";
import { adventure, fightOfTwelve, gameOfOneText, HOSTILE, LONG_NAME } from "./support/games.js";
import { Host } from "./support/host.js";
import { browser, test } from "./support/test.js";

test("the table screen holds a fight of twelve whole, and turns a longer order to the turn in play", async (t) => {
  const host = await Host.start(t);
  await fightOfTwelve(host);
  for (const condition of ["blinded", "frightened", "restrained"])
    await host.call("set_condition", { names: ["Pip"], condition });
  await host.call("roll_dice", { notation: "100d6" });
  const table = await openPage(t, browser, host.url("/table/"), { reducedMotion: "reduce" });
  await shows(table, ".roll", "and 86 more");
  await shows(table, ".fighter", "Pip");
  await atBothSizes(table, async ({ height }) => {
    await assertFits(table, ".fighter .who", 12);
    await assertFits(table, ".token", 12);
    await assertFits(table, ".roll", 1);
    const size = await table
      .locator(".fighter .name")
      .first()
      .evaluate((name) => parseFloat(getComputedStyle(name).fontSize));
    assert.ok(size >= height / 45, `names of ${size} px`);
  });

  for (let more = 0; more < 18; more++)
    await host.call("add_combatant", { participant: { name: "Goblin", initiative: 20 } });
  for (let turn = 0; turn < 24; turn++) await host.call("next_turn");
  const { name } = (await host.view("combat")).order.find((fighter) => fighter.current);
  await shows(table, ".fighter[aria-current]", name);
  await shows(table, ".order", "and 16 more");
  await atBothSizes(table, () => assertFits(table, ".fighter .who", 14));
});

test("the table screen holds a party of eight, with no map and with no fight", async (t) => {
  const host = await Host.start(t);
  await fightOfTwelve(host, { map: false });
  for (const name of ["Ash", "Birch", LONG_NAME])
    await host.call("create_character", { name, character_class: "Bard", race: "Human", class_level: 20 });
  const table = await openPage(t, browser, host.url("/table/"));
  await shows(table, ".fighting .member", "Birch");
  await atBothSizes(table, () => assertFits(table, ".member", 8));
  await host.call("end_combat");
  await shows(table, ".exploring .member", "Birch");
  await atBothSizes(table, () => assertFits(table, ".member", 8));
});

for (const colorScheme of ["light", "dark"]) {
  test(`every page meets WCAG AA in the ${colorScheme} theme`, async (t) => {
    const host = await Host.start(t);
    await fightOfTwelve(host);
    await host.call("roll_dice", { notation: "4d6kh3", secret: true });
    await host.call("roll_dice", { notation: "1d20+5", advantage: true });
    await host.call("next_turn");
    const pages = await openPages(t, browser, host, "Élodie", { colorScheme, reducedMotion: "reduce" });
    for (const page of Object.values(pages)) {
      await shows(page, ".fighter[aria-current]", "Élodie");
      assert.equal(await page.locator("html").getAttribute("data-theme"), colorScheme);
      await onEveryTab(page, () => assertAccessible(page));
    }
    await host.call("end_combat");
    await shows(pages.table, ".chronicle");
    await assertAccessible(pages.table);
  });
}

test("the browser chooses the language, and the address overrides it and the theme", async (t) => {
  const host = await Host.start(t);
  await fightOfTwelve(host);
  const { table, phone, backstage } = await openPages(t, browser, host, "Élodie", { locale: "fr-CA" });
  await shows(table, ".fighter", "Empoisonné");
  await host.call("roll_check", { check: "wisdom", save: true, who: ["Kestrel"] });
  await shows(table, ".roll", "Kestrel · Sauvegarde SAG");
  await shows(backstage, ".tabs", "Carnet");
  await phone.getByRole("button", { name: "Fiche" }).click();
  await shows(phone, ".skills", "Discrétion");

  await table.goto(host.url("/table/?lang=en&theme=dark"));
  await shows(table, ".fighter", "Poisoned");
  assert.deepEqual(await table.locator("html").evaluate((root) => [root.lang, root.dataset.theme]), ["en", "dark"]);
});

for (const [kind, text] of Object.entries({ markup: HOSTILE, "a long name": LONG_NAME })) {
  test(`${kind} stays text on every page, and widens none`, async (t) => {
    const host = await Host.start(t);
    await gameOfOneText(host, text);
    const pages = await openPages(t, browser, host, text);
    const check = async (page) => {
      await shows(page, "main", text);
      await onEveryTab(page, async () => {
        await shows(page, "main", text);
        await assertNoSidewaysScroll(page);
      });
      assert.equal(await page.locator("img:not([src^='data:image/svg'])").count(), 0);
      assert.deepEqual(page.problems, []);
    };
    for (const page of Object.values(pages)) await check(page);
    await host.call("end_combat");
    await shows(pages.table, ".chronicle", text);
    await check(pages.table);
    await host.call("show_join_codes");
    await shows(pages.table, ".code", text);
    await check(pages.table);
  });
}

test("a roll shows each die, with those that do not count struck out", async (t) => {
  const host = await Host.start(t);
  await adventure(host);
  const table = await openPage(t, browser, host.url("/table/"), { reducedMotion: "reduce" });
  // notation, dice, dropped
  for (const [notation, dice, dropped] of [
    ["4d6kh3", 4, 1],
    ["1d100", 1, 0],
    ["4dF", 4, 0],
    ["(8d6)/2", 8, 0],
    ["1d12-1d4+2", 2, 0],
  ]) {
    await host.call("roll_dice", { notation });
    const roll = (await host.view("dice")).rolls.at(-1);
    await shows(table, ".roll", roll.notation);
    const drawn = [
      await table.locator(".die").count(),
      await table.locator(".die.dropped").count(),
      await table.locator(".total").innerText(),
    ];
    assert.deepEqual(drawn, [dice, dropped, String(roll.total).replace("-", "−")], notation);
  }
});
