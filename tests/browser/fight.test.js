// A whole fight, played from two phones with the table screen open. One player reads French. Both roll real dice, so
// every outcome is known.
import assert from "node:assert/strict";
import { assertAccessible, assertNoSidewaysScroll, openPage, shows, TELEVISION } from "./support/browser.js";
import { Host } from "./support/host.js";
import { assertFitsAThumb, button, enterDice, openPhone, press, tapSquare } from "./support/phone.js";
import { browser, test } from "./support/test.js";

async function twoHeroes(host) {
  await host.call("create_campaign", { name: "The Mill", description: "Something grinds at night." });
  const hero = { race: "Human", class_level: 5, hit_points_max: 40 };
  const paladin = { name: "Brenna", character_class: "Paladin", strength: 16, armor_class: 18, items: ["Longsword"] };
  const spells = ["Fire Bolt", "Magic Missile", "Shield", "Fireball", "Web"];
  const wizard = { name: "Issa", character_class: "Wizard", intelligence: 18, armor_class: 12, spells };
  for (const sheet of [paladin, wizard]) await host.call("create_character", { ...hero, ...sheet });
}

async function startFight(host) {
  const fighters = [
    ["Brenna", 20, "B2"],
    ["Issa", 18, "B6"],
    ["Ogre", 10, "G2"],
    ["Goblin 1", 9, "L8"],
    ["Goblin 2", 8, "M8"],
  ];
  await host.call("start_combat", { participants: fighters.map(([name, initiative]) => ({ name, initiative })) });
  await host.call("set_battlefield", { width: 14, height: 10 });
  await host.call("place_tokens", { tokens: fighters.map(([who, , at]) => ({ who, at })) });
}

for (const [where, shared] of [
  ["on a laptop", false],
  ["on a shared host", true],
]) {
  test(`two phones play a whole fight ${where}`, async (t) => {
    const host = await Host.start(t, { shared });
    await twoHeroes(host);
    const table = await openPage(t, browser, (await host.addresses("Issa")).table, { viewport: TELEVISION });
    const brenna = await openPhone(t, browser, host, "Brenna");
    const issa = await openPhone(t, browser, host, "Issa", { locale: "fr-FR", colorScheme: "dark" });
    const hear = async () => (await host.call("wait_for_players", { seconds: 50 })).content[0].text;
    const check = async (phone) => {
      await assertFitsAThumb(phone);
      await assertAccessible(phone);
      await assertNoSidewaysScroll(phone);
    };

    for (const name of ["Camp", "I roll my own dice", "Play"]) await button(brenna, name).click();
    for (const name of ["Camp", "Je lance mes propres dés", "Jeu"]) await button(issa, name).click();

    await host.call("roll_check", { check: "Perception", dc: 12, ask: true });
    await enterDice(brenna, { d20: [14] });
    await check(brenna);
    await press(brenna, "Roll");
    assert.match(await hear(), /Brenna's player rolled Perception.*14.*Still to roll: Issa/s);
    await press(issa, "Non");
    assert.match(await hear(), /Issa's player declined to roll Perception/);

    // Brenna closes in, smites, misses, and has no third attack.
    await startFight(host);
    await shows(brenna, ".cue", "Your turn!");
    await tapSquare(brenna, "F2");
    await shows(brenna, ".would", "20 ft");
    await press(brenna, "Confirm");
    await shows(brenna, ".budget", "10 ft");
    const swing = async (dice) => {
      await button(brenna, /^Longsword/).click();
      await button(brenna, /^Ogre/).click();
      await enterDice(brenna, dice);
    };
    await swing({ d20: [15], sums: [8] });
    await check(brenna);
    await press(brenna, "Confirm");
    await shows(table, ".card", /Brenna.*Longsword.*11.*Ogre.*Hit/s);
    await shows(brenna, ".prompt", "Divine Smite");
    await enterDice(brenna, { sums: [20] });
    await check(brenna);
    await press(brenna, "Level 2");
    await shows(table, ".card", /Longsword.*31/s);
    await swing({ d20: [2] });
    await press(brenna, "Confirm");
    await shows(table, ".card", /Ogre.*Miss/s);
    await swing({});
    await shows(brenna, ".would", "You have used your action.");
    assert.ok(await button(brenna, "Confirm").isDisabled());
    await press(brenna, "End my turn");

    // Issa sees that her first aim would burn Brenna, and takes another.
    await shows(issa, ".cue", "À vous");
    await button(issa, "Sorts").click();
    await button(issa, /^Boule de feu/).click();
    await tapSquare(issa, "H3");
    await shows(issa, ".would .warn", "Brenna");
    await tapSquare(issa, "L8");
    await shows(issa, ".would", /Gobelin 1, Gobelin 2$/);
    await enterDice(issa, { sums: [30] });
    await check(issa);
    await press(issa, "Confirmer");
    await shows(table, ".card", /Fireball.*Goblin 1.*Dies.*Goblin 2.*Dies/s);
    await press(issa, "Terminer mon tour");
    await shows(issa, ".cue", "Ogre");
    assert.match(await hear(), /Brenna's player moved.*Divine Smite.*cast Fireball.*Issa's player ended their turn/s);

    // The model plays the ogre, and each player answers an offer.
    await host.call("move_token", { who: "Ogre", to: "C6" });
    await shows(brenna, ".prompt", "Opportunity Attack");
    await enterDice(brenna, { d20: [18], sums: [4] });
    await press(brenna, "Use it");
    await shows(brenna, ".prompt", "Divine Smite");
    await press(brenna, "No");
    await brenna.locator(".prompt").waitFor({ state: "detached" });
    assert.match(await hear(), /replayed the last call with Opportunity Attack.*21\/59.*declined Divine Smite/s);
    await host.call("attack", { attacker: "Ogre", target: "Issa", roll: 8, damage_rolls: [9], end_turn: true });
    await shows(issa, ".latest", /Ogre.*Issa.*−13/s);
    await press(brenna, "End my turn", 422);
    await shows(brenna, "[role=status]", "Issa is still deciding");
    await press(issa, "Niveau 1");
    await shows(issa, ".member", "40/40");

    // Brenna moves by keyboard, and Issa's darts end it.
    await brenna.getByRole("application").focus();
    for (const key of ["ArrowDown", "ArrowDown", "Enter"]) await brenna.keyboard.press(key);
    await shows(brenna, ".confirm", /Move to F[34]/);
    await press(brenna, "Confirm");
    await press(brenna, "End my turn");
    await button(issa, /^Projectile magique/).click();
    await button(issa, /^Niveau 3/).click();
    await button(issa, /^Ogre/).click();
    await enterDice(issa, { sums: [4, 4, 4, 4, 4] });
    await press(issa, "Confirmer");
    await shows(table, ".card", /Magic Missile.*25.*Ogre.*Dies/s);
    const { content } = await host.call("end_combat");
    assert.match(content[0].text, /cast Magic Missile.*550 XP/s);

    // In camp, one spends a Hit Die and the other changes her spells.
    await host.call("change_hit_points", { names: ["Brenna"], amount: -10 });
    for (const phone of [brenna, issa]) await button(phone, "Camp").click();
    await enterDice(brenna, { sums: [7] });
    await press(brenna, "Spend a d10");
    await shows(table, ".member", /Brenna.*37\/40/s);
    await issa.locator("summary", { hasText: "Niveau 2" }).click();
    await button(issa, "Toile d’araignée").click();
    await check(issa);
    await press(issa, /^Préparer/);
    await shows(issa, "[role=status]", "fait");
    assert.match(await hear(), /spent a Hit Die.*No longer: Web/s);
    assert.match((await host.call("undo")).content[0].text, /a player's action: Issa prepared spells/);

    // Chromium logs each refusal as a failed request.
    const problems = [table, brenna, issa].flatMap((page) => page.problems);
    assert.deepEqual(
      problems.filter((problem) => !problem.includes("422")),
      [],
    );
  });
}
