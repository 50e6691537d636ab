// The whole sheet, and what a tap on it explains.
import assert from "node:assert/strict";
import { assertAccessible, assertNoSidewaysScroll, openPage, shows } from "./support/browser.js";
import { openWidget } from "./support/chat.js";
import { Host } from "./support/host.js";
import { archmage, newFighter } from "./support/sheets.js";
import { browser, test } from "./support/test.js";

const SMALL_PHONE = { width: 375, height: 667 };

async function openSheet(t, setUp, name, options) {
  const host = await Host.start(t);
  await setUp(host);
  const { phone: address } = await host.addresses(name);
  const phone = await openPage(t, browser, `${address}#sheet`, { viewport: SMALL_PHONE, hasTouch: true, ...options });
  await shows(phone, ".attacks");
  return { host, phone };
}

/** The first line in a panel whose title starts with this name. */
function lineOf(screen, panel, name) {
  const title = screen.locator(".line > b", { hasText: new RegExp(`^${name}`) });
  return screen.locator(`.${panel} .fold`, { has: title }).first();
}

async function reads(element, ...patterns) {
  const text = (await element.innerText()).replace(/\s+/g, " ");
  for (const pattern of patterns) assert.match(text, pattern);
}

async function explanationAfterClick(line) {
  await line.locator("summary").click();
  return line.locator(".explanation");
}

test("a fighter's sheet has each attack's numbers, and follows the arrows that are shot", async (t) => {
  const { host, phone } = await openSheet(t, newFighter, "Brannoc");
  await reads(lineOf(phone, "attacks", "Longsword"), /\+5/, /1d8\+3 slashing/, /reach 5 ft/, /1d10\+3 in two hands/);
  await reads(lineOf(phone, "attacks", "Longbow"), /\+4/, /1d8\+2 piercing/, /150 ft, at most 600 ft/, /Arrow ×20/);
  await reads(phone.locator(".defenses"), /Armor class 19 Chain Mail 16 Shield \+2 Defense \+1/, /Resists poison/i);
  await reads(phone.locator(".skills"), /Passive Perception 13/, /Darkvision 60 ft/, /Stealth \+2/);
  assert.equal(await phone.locator(".skills .listed > div").count(), 18);
  await reads(await explanationAfterClick(lineOf(phone, "features", "Second Wind")), /Heals 1d10\+1/, /short rest/);

  await host.call("start_combat", { participants: [{ name: "Brannoc", initiative: 30 }, { name: "Ogre" }] });
  await host.call("attack", { attacker: "Brannoc", target: "Ogre", weapon: "Longbow" });
  await shows(phone, ".attacks", "Arrow ×19");
  await shows(phone, ".features .explanation", "catches its breath");
  assert.deepEqual(phone.problems, []);
});

test("a tap or a key explains a spell, an item, an effect and a condition", async (t) => {
  const { host, phone } = await openSheet(t, archmage, "Élodie");
  await shows(phone, ".member", "Reaction spent");
  await reads(await explanationAfterClick(lineOf(phone, "spells", "Fireball")), /150 ft/, /20 ft radius/, /DC 19 DEX/);
  const wand = await explanationAfterClick(lineOf(phone, "gear", "Wand of Fireballs"));
  await reads(wand, /4\/7 · 1d6\+1 back at dawn/, /casts Fireball/, /Taken from the sexton/);

  const bless = phone.getByRole("button", { name: /^Bless/ });
  await bless.tap();
  await reads(phone.locator(".explained"), /From Maud/, /\+1d4 to attacks and saves/);
  await host.call("change_hit_points", { names: ["Élodie"], amount: 1 });
  await phone.getByRole("button", { name: /^Frightened/, expanded: false }).press("Enter");
  await reads(phone.locator(".explained"), /^While what you fear is in sight/);
  assert.equal(await phone.evaluate(() => document.activeElement.getAttribute("aria-expanded")), "true");
  await host.call("set_condition", { names: ["Élodie"], condition: "frightened", active: false });
  await phone.locator(".explained .explanation").waitFor({ state: "detached" });

  await phone.getByRole("button", { name: "Features" }).press("Enter");
  await phone.keyboard.press("Tab");
  await phone.keyboard.press("Enter");
  await shows(phone, ".features details[open] .explanation");
  assert.doesNotMatch(await phone.locator("main").textContent(), /Longstrider|Priest|Left to you/i);
  assert.deepEqual(phone.problems, []);
});

test("explanationOf tells namesakes apart, and has nothing for a name that the sheet lacks", async (t) => {
  const { host, phone } = await openSheet(t, archmage, "Élodie");
  const views = {
    me: await host.view("character", { name: "Élodie" }),
    explanations: await host.view("explanations", { name: "Élodie" }),
  };
  const told = (...request) =>
    phone.evaluate(`{
      const [box, shape] = [document.createElement("div"), explanationOf(...${JSON.stringify([views, ...request])})];
      patch(box, shape);
      shape && box.textContent;
    }`);
  assert.match(await told("Shield"), /1 reaction/);
  assert.match(await told("Shield", "item"), /Armor class\+2/);
  assert.match(await told("Turn Undead"), /DC 17 WIS/);
  assert.match(await told("Dagger"), /To hit\+8/);
  assert.match(await told("Prone"), /crawl/);
  assert.deepEqual([await told("Wish"), await told("constructor"), await told("Haste", "item")], [null, null, null]);
});

for (const colorScheme of ["light", "dark"]) {
  test(`a crowded sheet fits a small phone and a thumb, and meets WCAG AA, in the ${colorScheme} theme`, async (t) => {
    const { phone } = await openSheet(t, archmage, "Élodie", { colorScheme, reducedMotion: "reduce" });
    await phone.getByRole("button", { name: /^Haste/ }).tap();
    const sizes = await phone
      .locator(".tab-sheet :is(button, summary)")
      .evaluateAll((targets) => targets.map((target) => Math.min(target.offsetWidth, target.offsetHeight)));
    assert.ok(sizes.length > 60 && Math.min(...sizes) >= 44, `${sizes}`);
    await phone.locator("details").evaluateAll((folds) => folds.forEach((fold) => (fold.open = true)));
    await assertNoSidewaysScroll(phone);
    await assertAccessible(phone);
  });
}

test("in French, a spell has its French words and its figures in place of the English rules", async (t) => {
  const { phone } = await openSheet(t, archmage, "Élodie", { locale: "fr-FR" });
  await shows(phone, ".spells", "Trait de feu");
  const explanation = await explanationAfterClick(lineOf(phone, "spells", "Trait de feu"));
  await reads(explanation, /Un dard de flamme/, /36 m/, /4d10\+5/);
  assert.equal(await explanation.locator("[lang=en]").count(), 0);
});

test("the backstage and the widget explain a sheet too, and only the backstage has a hidden foe's effect", async (t) => {
  const host = await Host.start(t);
  await archmage(host);
  const backstage = await openPage(t, browser, `${host.backstage()}#sheets`);
  await backstage.locator("summary", { hasText: "Élodie" }).click();
  const { page, widget } = await openWidget(t, browser, host, ["get_character", { name_or_id: "Élodie" }]);
  for (const screen of [backstage, widget]) {
    await lineOf(screen, "spells", "Fire Bolt").locator("summary").click();
    await shows(screen, ".spells .explanation", "A dart of flame");
  }
  await shows(backstage, ".status", "Longstrider");
  assert.doesNotMatch(await widget.locator("main").textContent(), /Longstrider/);

  await host.call("set_known_spell", { character_name_or_id: "Élodie", spell: "Wish" });
  await lineOf(widget, "spells", "Wish").locator("summary").click();
  await lineOf(widget, "spells", "Wish").locator(".about").waitFor();
  assert.deepEqual([...backstage.problems, ...page.problems], []);
});
