// The cards in which the table screen tells what happened.
import assert from "node:assert/strict";
import { assertAccessible, assertFits, atBothSizes, openPage, shows, TELEVISION } from "./support/browser.js";
import { adventure, fightOfTwelve, gameOfOneText, HOSTILE } from "./support/games.js";
import { Host } from "./support/host.js";
import { browser, test } from "./support/test.js";

const NEWEST = ".card:first-child";

async function openTable(t, game, options) {
  const host = await Host.start(t);
  await game(host);
  const table = await openPage(t, browser, host.url("/table/"), { viewport: TELEVISION, ...options });
  await shows(table, ".story");
  return { host, table };
}

/** Waits for the newest card to have this text, and gives its header and then its lines, as they are read. */
async function newestCard(table, text) {
  await shows(table, NEWEST, text);
  const lines = await table.locator(`${NEWEST} :is(header, .outcome)`).allInnerTexts();
  return lines.map((line) => line.replace(/\s+/g, " ").trim());
}

/** The fight of twelve, with an ogre beside Brannoc, who has a longsword. */
async function fightWithOgre(host) {
  await fightOfTwelve(host);
  await host.call("add_item_to_character", { character_name_or_id: "Brannoc", item_name: "Longsword" });
  await host.call("add_combatant", { participant: { name: "Ogre", initiative: 1 } });
  await host.call("place_tokens", { tokens: [{ who: "Ogre", at: "F7" }] });
}

test("an attack's card has who, whom, the roll, how it ended and the damage", async (t) => {
  const { host, table } = await openTable(t, fightWithOgre);
  const swing = { attacker: "Brannoc", target: "Ogre", weapon: "Longsword" };
  await host.call("attack", { ...swing, roll: 2 });
  assert.deepEqual(await newestCard(table, "Miss"), ["Brannoc Ironside Longsword", "Ogre 8 Miss"]);
  await host.call("attack", { ...swing, roll: 20, damage_rolls: [9] });
  assert.deepEqual(await newestCard(table, "Critical"), [
    "Brannoc Ironside Longsword 12 slashing",
    "Ogre Natural 20 26 Critical hit",
  ]);
  await host.call("attack", { attacker: "Ogre", target: "Brannoc", roll: 15, damage_rolls: [9] });
  assert.deepEqual(await newestCard(table, "Greatclub"), [
    "Ogre Greatclub 13 bludgeoning",
    "Brannoc Ironside 21 Hit −13 HP",
  ]);

  await host.call("roll_dice", { notation: "2d6+100" });
  await shows(table, ".roll", "2d6+100");
  await assertFits(table, ".card:nth-child(-n + 3)", 3);
  await assertFits(table, ".roll", 1);
  const size = await table
    .locator(`${NEWEST} .outcome`)
    .evaluate((line) => parseFloat(getComputedStyle(line).fontSize));
  assert.ok(size >= TELEVISION.height / 45, `lines of ${size} px`);
  assert.deepEqual(table.problems, []);
});

test("a spell without a roll to hit or to save has a card too", async (t) => {
  const { host, table } = await openTable(t, fightWithOgre);
  const cast = (spell, more) => host.call("cast_spell", { caster: "Élodie", spell, free: true, ...more });
  await cast("Magic Missile", { targets: ["Ogre"], damage_rolls: [2, 2, 2] });
  assert.deepEqual(await newestCard(table, "Magic Missile"), ["Élodie Magic Missile 9 force", "Ogre Hit"]);
  await cast("Mage Armor", { targets: ["Élodie"] });
  assert.deepEqual(await newestCard(table, "Mage Armor"), ["Élodie Mage Armor", "Élodie Takes effect"]);
  await cast("Misty Step", { at: "B5" });
  assert.deepEqual(await newestCard(table, "Misty Step"), ["Élodie Misty Step", "Élodie → B5"]);

  await host.call("move_token", { who: "Kestrel", to: "C4" });
  await shows(table, ".token", "Kestrel · C4");
  await host.call("roll_check", { check: "Stealth", who: ["Kestrel"], rolls: [{ who: "Kestrel", roll: 20 }] });
  assert.deepEqual(await newestCard(table, "Stealth"), ["Stealth", "Kestrel Natural 20 23"]);
  assert.equal(await table.locator(".card").count(), 4);
});

/** Élodie casts Fireball, for 28, on Kestrel and so many ogres. The ogres fail their saves, and Kestrel does not. */
async function fireball(host, count) {
  const participants = [{ name: "Élodie" }, { name: "Ogre", count }, { name: "Kestrel" }];
  await host.call("start_combat", { participants });
  const ogres = Array.from({ length: count }, (_, place) => `Ogre ${place + 1}`);
  const rolls = [...ogres.map((who) => ({ who, roll: 5 })), { who: "Kestrel", roll: 18 }];
  const targets = [...ogres, "Kestrel"];
  await host.call("cast_spell", { caster: "Élodie", spell: "Fireball", targets, rolls, damage_rolls: [28] });
}

for (const [colorScheme, locale, header, kestrel, ogre] of [
  ["light", "en", "Élodie Fireball DEX save 28 fire", "Kestrel 24 Saved −7 HP", "Ogre 8 4 Failed"],
  ["dark", "fr", "Élodie Boule de feu Sauvegarde DEX 28 feu", "Kestrel 24 Réussi −7 PV", "Ogre 8 4 Échec"],
]) {
  test(`a Fireball on nine is whole on one card (${colorScheme}, ${locale})`, async (t) => {
    const { host, table } = await openTable(t, adventure, { colorScheme, locale, reducedMotion: "reduce" });
    await fireball(host, 8);
    const lines = await newestCard(table, "28");
    assert.deepEqual([lines[0], lines[1], lines[9]], [header, kestrel, ogre]);
    await atBothSizes(table, async () => {
      await assertFits(table, `${NEWEST} .amount`, 1);
      await assertFits(table, `${NEWEST} .outcome`, 9);
    });
    await assertAccessible(table);
  });
}

test("a Fireball on forty keeps its damage and the party in sight, and counts the rest", async (t) => {
  const { host, table } = await openTable(t, adventure);
  await fireball(host, 39);
  await shows(table, `${NEWEST} .outcome`, "Kestrel");
  const [, more] = (await table.locator(`${NEWEST} .more`).innerText()).match(/^and (\d+) more$/);
  await assertFits(table, `${NEWEST} .outcome`, 40 - more);
  await assertFits(table, `${NEWEST} :is(.amount, .more)`, 2);
});

test("an undone critical loses its card and floats no number, while a cure floats one", async (t) => {
  const { host, table } = await openTable(t, fightWithOgre);
  await host.call("change_hit_points", { names: ["Brannoc"], amount: -15 });
  await shows(table, ".fighter", "39/49");
  await host.call("change_hit_points", { names: ["Brannoc"], amount: 4 });
  await table.locator(".blow", { hasText: "+4" }).waitFor({ state: "attached" });
  await host.call("attack", { attacker: "Ogre", target: "Brannoc", roll: 20, damage_rolls: [28] });
  await table.locator(".blow", { hasText: "−32" }).waitFor({ state: "attached" });
  await shows(table, NEWEST, "Critical hit");

  await host.call("undo");
  await shows(table, ".fighter", "43/49");
  await shows(table, NEWEST, "+4 HP");
  await shows(table, ".roll", "Taken back");
  assert.equal(await table.locator(".card", { hasText: "Critical" }).count(), 0);
  assert.equal(await table.locator(".blow").count(), 0);
});

test("each attacker of a group has a card, and a trap has one with nobody's name", async (t) => {
  const { host, table } = await openTable(t, adventure);
  await host.call("start_combat", { participants: [{ name: "Bandit", count: 2 }] });
  await host.call("attack", { attacker: "Bandit 1", with: ["Bandit 2"], target: "Kestrel" });
  await shows(table, NEWEST, "Bandit 2");
  assert.deepEqual(await table.locator(".card .actor").allTextContents(), ["Bandit 2", "Bandit 1"]);

  const trap = { source: "Falling net", ability: "dex", dc: 15, damage: "2d6", condition: "restrained" };
  await host.call("force_save", { ...trap, targets: ["Pip"], rolls: [{ who: "Pip", roll: 3 }], damage_rolls: [5] });
  assert.deepEqual(await newestCard(table, "Falling net"), [
    "Falling net DEX save 5 damage",
    "Pip Thistle 10 Failed Restrained −5 HP",
  ]);
});

test("a spell that is countered says so on its own card", async (t) => {
  const { host, table } = await openTable(t, adventure);
  await host.call("set_known_spell", { character_name_or_id: "Élodie", spell: "Counterspell", prepared: true });
  await host.call("start_combat", { participants: [{ name: "Mage", initiative: 30 }] });
  await host.call("cast_spell", { caster: "Mage", spell: "Magic Missile", targets: ["Kestrel"] });
  await host.call("decide", { who: "Élodie", take: "Counterspell" });
  await shows(table, ".card", "Counterspell");
  const countered = table.locator(".card", { hasText: "Magic Missile" });
  assert.deepEqual(await countered.locator(".verdict").allTextContents(), ["Stopped"]);
});

test("markup in a name stays text on a card", async (t) => {
  const { host, table } = await openTable(t, (host) => gameOfOneText(host, HOSTILE));
  await host.call("place_tokens", {
    tokens: [
      { who: HOSTILE, at: "H5" },
      { who: `${HOSTILE} foe`, at: "H6" },
    ],
  });
  await host.call("attack", {
    attacker: HOSTILE,
    target: `${HOSTILE} foe`,
    weapon: "unarmed",
    roll: 2,
  });
  await shows(table, `${NEWEST} .actor`, HOSTILE);
  await shows(table, `${NEWEST} .whom`, `${HOSTILE} foe`);
  assert.equal(await table.locator(".story img").count(), 0);
  assert.deepEqual(table.problems, []);
});
