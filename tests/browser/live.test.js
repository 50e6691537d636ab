// The three pages, following a game as it is played.
import assert from "node:assert/strict";
import { linkIs, newPage, openPage, openPages, PHONE, shows, TELEVISION } from "./support/browser.js";
import { adventure, fightOfTwelve } from "./support/games.js";
import { Host } from "./support/host.js";
import { browser, test } from "./support/test.js";

const row = (page, name) => page.locator(".fighter", { hasText: name });
const allShow = (pages, selector, text) => Promise.all(Object.values(pages).map((page) => shows(page, selector, text)));

test("all three pages follow a fight, and only the backstage learns its secrets", async (t) => {
  const host = await Host.start(t);
  await fightOfTwelve(host);
  const pages = await openPages(t, browser, host, "Élodie");
  const { table, phone, backstage } = pages;
  await allShow(pages, ".fighter[aria-current]", "Brannoc");

  await host.call("roll_dice", { notation: "1d4+700", secret: true });
  await shows(backstage, ".roll", "Secret");
  await host.call("roll_dice", { notation: "3d6+100" });
  const { total } = (await host.view("dice")).rolls.at(-1);
  await allShow(pages, ".total", String(total));
  assert.equal(await table.locator(".roll .die").count(), 3);

  await host.call("change_hit_points", { names: ["Ghoul 2", "Élodie"], amount: -12 });
  await allShow(pages, ".fighter", "15/27");
  assert.match(await row(backstage, "Ghoul 2").innerText(), /10\/22/);
  for (const page of [table, phone]) assert.equal(await row(page, "Ghoul 2").locator(".gauge").innerText(), "Bloodied");

  await host.call("move_token", { who: "Élodie", to: "B7" });
  await allShow(pages, ".token", "Élodie · B7");

  await host.call("next_turn");
  await allShow(pages, ".fighter[aria-current]", "Élodie");
  await host.call("next_turn");
  await shows(backstage, ".fighter[aria-current]", "Bog Lurker");
  await shows(backstage, ".activity", "next_turn");
  // A page that shows this later change has had the hidden foe's turn too.
  await host.call("change_hit_points", { names: ["Élodie"], amount: -1 });
  await allShow(pages, ".fighter", "14/27");
  await allShow({ table, phone }, ".fighter[aria-current]", "Élodie");
  for (const page of [table, phone])
    assert.doesNotMatch(await page.locator("body").evaluate((body) => body.innerHTML), /Lurker|1d4\+700|master acts/);

  await host.call("change_hit_points", { names: ["Goblin 1", "Goblin 2"], amount: -20 });
  await allShow(pages, ".fallen", "Goblin ×2");
  await host.call("end_combat");
  await allShow({ table, backstage }, ".fallen", "Last fight");
  await shows(table, ".quests", "Silence the bell");
  await shows(phone, ".company", "Kestrel");
  for (const page of Object.values(pages)) assert.deepEqual(page.problems, []);
});

test("a phone announces its player's turn by banner, title and one buzz", async (t) => {
  const host = await Host.start(t);
  await fightOfTwelve(host);
  const phone = await openPage(t, browser, (await host.addresses("Élodie")).phone, { viewport: PHONE });
  await phone.evaluate(() => {
    window.buzzes = 0;
    navigator.vibrate = () => ++window.buzzes;
  });
  await phone.getByRole("button", { name: "Sheet" }).click();
  await shows(phone, "[role=alert]", "You are next");
  assert.deepEqual([await phone.title(), await phone.evaluate("buzzes")], ["Élodie", 0]);

  await host.call("next_turn");
  await shows(phone, "[role=alert]", "Your turn!");
  await host.call("change_hit_points", { names: ["Élodie"], amount: -1 });
  await shows(phone, ".member", "26/27");
  assert.deepEqual([await phone.title(), await phone.evaluate("buzzes")], ["▶ Your turn! · Élodie", 1]);

  // The hidden foe's turn changes nothing on the phone.
  await host.call("next_turn");
  await host.call("change_hit_points", { names: ["Élodie"], amount: -1 });
  await shows(phone, ".member", "25/27");
  assert.deepEqual([await phone.title(), await phone.evaluate("buzzes")], ["▶ Your turn! · Élodie", 1]);

  await host.call("next_turn");
  await shows(phone, "[role=alert]", "Mother Silt");
  assert.equal(await phone.title(), "Élodie");
  const { width, height } = await phone.getByRole("alert").locator("div").boundingBox();
  assert.ok(width > PHONE.width * 0.9 && height < PHONE.height / 8, `a banner of ${width} by ${height} px`);
});

test("pages say that the host is gone, and come back with it", async (t) => {
  const host = await Host.start(t);
  await fightOfTwelve(host);
  const pages = await openPages(t, browser, host, "Élodie");
  await allShow(pages, ".fighter[aria-current]", "Brannoc");
  await host.stop();
  await allShow(pages, ".link", "Reconnecting");
  await allShow(pages, ".fighter[aria-current]", "Brannoc");
  await host.run();
  await host.call("next_turn");
  await allShow(pages, ".fighter[aria-current]", "Élodie");
  await allShow(pages, ".link", "Live");
});

test("a phone drops its sheet while another campaign is played, and comes back with its own", async (t) => {
  const host = await Host.start(t);
  await adventure(host);
  const phone = await openPage(t, browser, (await host.addresses("Élodie")).phone);
  await host.call("create_campaign", { name: "Elsewhere", description: "Another story." });
  await linkIs(phone, "refused");
  assert.equal(await phone.locator(".member").count(), 0);
  await host.call("load_campaign", { name: "The Drowned Bell" });
  await shows(phone, ".member", "Élodie");
});

test("the table screen waits for a campaign, and fills as one is made", async (t) => {
  const host = await Host.start(t);
  const table = await openPage(t, browser, host.url("/"));
  await shows(table, ".notice", "The table is set");
  await host.call("create_campaign", { name: "First light", description: "Nothing has happened yet." });
  await shows(table, ".company", "No heroes yet");
  await host.call("create_character", { name: "Ash", character_class: "Bard", race: "Human" });
  await shows(table, ".member", "Ash");
  assert.deepEqual(table.problems, []);
});

test("join codes go up large when asked for, and make way for the fight at the next turn", async (t) => {
  const host = await Host.start(t);
  await fightOfTwelve(host);
  const table = await openPage(t, browser, host.url("/table/"), { viewport: TELEVISION });
  await shows(table, ".board");
  assert.equal(await table.locator(".code").count(), 0);

  await host.call("show_join_codes");
  await shows(table, ".centre .code", "Élodie");
  const widths = await table
    .locator(".code img")
    .evaluateAll((images) => Promise.all(images.map((image) => image.decode().then(() => image.width))));
  assert.deepEqual(
    widths.map((width) => width >= 180),
    Array(5).fill(true),
    `${widths}`,
  );

  await host.call("next_turn");
  await shows(table, ".side .code", "Élodie");
  await shows(table, ".board");
  assert.deepEqual(table.problems, []);
});

for (const [reducedMotion, expected] of [
  ["no-preference", ["tumble", "transform"]],
  ["reduce", []],
]) {
  test(`dice tumble and tokens glide, unless motion is reduced (${reducedMotion})`, async (t) => {
    const host = await Host.start(t);
    await fightOfTwelve(host);
    const table = await newPage(t, browser, { reducedMotion });
    await table.addInitScript(() => {
      window.motions = new Set();
      addEventListener("animationstart", (event) => window.motions.add(event.animationName));
      addEventListener("transitionrun", (event) => window.motions.add(event.propertyName));
    });
    await table.goto(host.url("/table/"));
    await shows(table, ".token", "Élodie · D7");
    await shows(table, ".tray", "The dice are waiting");

    await host.call("roll_dice", { notation: "2d6" });
    await host.call("move_token", { who: "Élodie", to: "B7" });
    await host.call("change_hit_points", { names: ["Élodie"], amount: -3 });
    await shows(table, ".fighter", "24/27");
    await shows(table, ".die");
    await table.waitForFunction((names) => names.every((name) => window.motions.has(name)), expected);
    // Any other animation announces itself at the next frame.
    await table.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
    const motions = await table.evaluate(() => [...window.motions]);
    assert.deepEqual(
      reducedMotion === "reduce" ? motions : expected.filter((name) => motions.includes(name)),
      expected,
    );
  });
}
