// The pages and widgets in French, on a game whose every name of its own is French: any English left is ours.
import assert from "node:assert/strict";
import { onEveryTab, openPage, openPages, shows } from "./support/browser.js";
import { openWidget } from "./support/chat.js";
import { Host } from "./support/host.js";
import { browser, test } from "./support/test.js";
import { FRENCH } from "./support/texts.js";

const IN_FRENCH = { locale: "fr-FR", reducedMotion: "reduce" };
/** What the game puts together from words, and so no list has. */
const ENGLISH_PATTERNS = [
  /\d ?[PGESC]P\b/,
  /\d-(ft|foot)\b/,
  /\d ft\b(?! \()/,
  /\b(STR|WIS|HP|AC|DC)\b/,
  /(?<![\p{L}’])(the|of|and|with|your?|save|check|feet|level|damage|sphere)(?!\p{L})/iu,
];
/** English names that a French sentence may hold as its own words. */
const FRENCH_TOO = " rend portent ";

/** Built-in things go by their English names, as a model often gives them. */
async function frenchGame(host) {
  const hero = (name, character_class, race, more) => [
    "create_character",
    { name, character_class, race, class_level: 5, complete: true, ...more },
  ];
  const tokens = Object.entries({ Maëlle: "C3", Bastien: "E5", Odon: "C6", Wolf: "F5", Ogre: "K8" });
  const calls = [
    ["create_campaign", { name: "La Cloche noyée", description: "Une cloche sonne sous le marais." }],
    hero("Maëlle", "Wizard", "High Elf", {
      spells: ["Fireball", "Web", "Shield", "Fire Bolt"],
      alignment: "Neutral Good",
    }),
    hero("Bastien", "Fighter", "Hill Dwarf", { items: ["Longsword", "Potion of Healing", "Cloak of Protection"] }),
    hero("Odon", "Cleric (Life Domain)", "Human", { spells: ["Bless"], background: "Acolyte" }),
    ["update_game_state", { current_location: "La chapelle", party_funds: "12 GP 5 SP", current_session: 2 }],
    ["create_quest", { title: "Faire taire la cloche", description: "Avant la lune.", objectives: ["Traverser"] }],
    ["create_npc", { name: "Odile", race: "Gnome", attitude: "friendly", stat_block: "Priest" }],
    ["add_event", { event_type: "roleplay", title: "Odile supplie", description: "Trois disparus." }],
    ["plan_encounter", { name: "La nef", monsters: [{ monster: "Ghoul", count: 2 }, { monster: "Mage" }] }],
    [
      "start_combat",
      {
        participants: ["Bastien", "Maëlle", "Odon", "Wolf", "Ogre", "Goblin", "Goblin", "Young Red Dragon"].map(
          (name, place) => ({ name, initiative: 20 - place }),
        ),
      },
    ],
    ["set_battlefield", { width: 16, height: 12, walls: ["H1:H3"], difficult: ["B9:C11"] }],
    ["place_tokens", { tokens: tokens.map(([who, at]) => ({ who, at })) }],
    ["attack", { attacker: "Wolf", target: "Bastien", roll: 19, rolls: [{ who: "Bastien", roll: 1 }] }],
    ["attack", { attacker: "Bastien", target: "Wolf", weapon: "Unarmed Strike", roll: 18 }],
    ["take_action", { who: "Bastien", action: "Second Wind", end_turn: true }],
    ["force_save", { targets: ["Bastien"], ability: "dex", dc: 12, damage: "1d4 fire" }],
    ["roll_check", { who: ["Odon"], check: "Stealth" }],
    ["cast_spell", { caster: "Odon", spell: "Bless", targets: ["Maëlle", "Bastien"] }],
    ["cast_spell", { caster: "Maëlle", spell: "Web", at: "K8" }],
    ["cast_spell", { caster: "Maëlle", spell: "Shatter", at: "K8", free: true }],
    ["set_condition", { names: ["Maëlle"], condition: "poisoned", rounds: 3 }],
    ["change_hit_points", { names: ["Goblin 2"], amount: -30 }],
  ];
  for (const [tool, input] of calls) await host.call(tool, input);
}

/** Gives a function that lists the English on a screen, in its text and in what a screen reader is told. */
async function englishFinder(host) {
  const { names } = await host.view("french_names");
  const pairs = [...Object.entries(FRENCH), ...Object.entries(names)];
  const spaced = (text) => ` ${text.replace(/[^\p{L}\p{N}]+/gu, " ").trim()} `;
  // "Rage" is French too, and so is the "Mage" in "Armure du Mage".
  const allFrench = pairs.map(([, french]) => spaced(french).toLowerCase()).join("") + FRENCH_TOO;
  const pieces = pairs.flatMap(([english]) => english.split("|")[0].split(/\{\d+\}/)).map(spaced);
  const english = [...new Set(pieces)].filter((piece) => piece.length > 4 && !allFrench.includes(piece.toLowerCase()));
  const isEnglish = (text) => {
    const words = spaced(text);
    return ENGLISH_PATTERNS.some((pattern) => pattern.test(text)) || english.some((piece) => words.includes(piece));
  };
  return async (screen) => [...new Set(await screen.evaluate(textsOnScreen))].filter(isEnglish);
}

/** Runs in the page. Links, and the log of the model's calls, are not ours to translate. */
function textsOnScreen() {
  const elements = document.querySelectorAll("body *:not(script, style, a, a *, .activity *)");
  return [...elements].flatMap((element) => [
    ...[...element.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE).map((node) => node.data),
    ...["aria-label", "title", "alt", "placeholder"].map((name) => element.getAttribute(name) ?? ""),
  ]);
}

test("no page has English on it, in a fight or after it", async (t) => {
  const host = await Host.start(t);
  await frenchGame(host);
  const englishOn = await englishFinder(host);
  const pages = await openPages(t, browser, host, "Maëlle", IN_FRENCH);
  pages.fighter = await openPage(t, browser, (await host.addresses("Bastien")).phone, IN_FRENCH);
  const found = new Set();
  const search = async (name) => {
    // A fold of the backstage loads when it is opened.
    await pages[name].waitForFunction(
      () => !document.querySelector("[aria-busy=true]") && !document.body.innerText.includes("Chargement…"),
    );
    for (const text of await englishOn(pages[name])) found.add(`${name}: ${text}`);
  };
  const searchEveryTab = async () => {
    for (const [name, page] of Object.entries(pages)) await onEveryTab(page, () => search(name));
  };
  await shows(pages.table, ".fighter", "Gobelin 1");
  for (const group of await pages.phone.locator(".menu .toggles button").all()) {
    await group.click();
    await pages.phone.locator(".menu .pick").first().click();
    await shows(pages.phone, ".draft", "");
    await search("phone");
    await pages.phone.getByRole("button", { name: FRENCH.Cancel }).click();
  }
  await pages.backstage.locator("select.picker").selectOption({ label: "Jeune dragon rouge" });
  await pages.backstage.getByText(FRENCH["Stat block"]).click();
  await shows(pages.backstage, ".stat-block", "Souffle de feu");
  await searchEveryTab();
  await host.call("end_combat");
  await host.call("add_item_to_character", { character_name_or_id: "Odon", item_name: "Torch", quantity: 2 });
  await host.call("level_up", { name_or_id: "Bastien" });
  await shows(pages.table, ".chronicle", "Combat contre Loup, Ogre, Gobelin ×2 et Jeune dragon rouge");
  await shows(pages.table, ".chronicle", "Niveau 6 pour Bastien");
  await shows(pages.table, "main", "12 po 5 pa");
  await searchEveryTab();
  assert.deepEqual([...found], []);
  // Maëlle has used her action, so the menu's previews are refused, and those refusals are searched too.
  pages.phone.problems = pages.phone.problems.filter((problem) => !problem.includes("status of 422"));
  for (const page of Object.values(pages)) assert.deepEqual(page.problems, []);
});

test("a widget gets the French names when its client turns to French", async (t) => {
  const host = await Host.start(t);
  await frenchGame(host);
  const englishOn = await englishFinder(host);
  const { page, widget } = await openWidget(t, browser, host, ["get_character", { name_or_id: "Bastien" }]);
  await shows(widget, "main", "Second Wind");
  await page.evaluate(() => window.bridge.setHostContext({ locale: "fr-FR" }));
  await shows(widget, "main", "Second souffle");
  await onEveryTab(widget, async () => assert.deepEqual(await englishOn(widget), []));
});

test("only a French page asks for the French names", async (t) => {
  const host = await Host.start(t);
  await frenchGame(host);
  for (const [locale, asks] of [
    ["en-GB", false],
    ["fr-FR", true],
  ]) {
    const page = await openPage(t, browser, host.url("/table/"), { locale });
    const [request] = await Promise.all([page.waitForRequest(/feed\?/), page.reload()]);
    assert.equal(request.url().includes("french_names"), asks);
  }
});
