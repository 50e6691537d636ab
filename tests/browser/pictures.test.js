// Pictures and handouts on each page, with the zones and light that lie over the map's picture.
import assert from "node:assert/strict";
import { createHash, randomBytes } from "node:crypto";
import { assertAccessible, assertFits, atBothSizes, openPage, openPages, PHONE, shows } from "./support/browser.js";
import { fightInTheKeep, floorPicture, hostWithFiles, likeness, painted } from "./support/dungeon.js";
import { adventure, fightOfTwelve, HOSTILE } from "./support/games.js";
import { Host } from "./support/host.js";
import { browser, test } from "./support/test.js";

const STILL = { reducedMotion: "reduce" };
const FACE = likeness([230, 180, 140], [40, 70, 120]);
const GREEN_FACE = likeness([110, 160, 70], [60, 40, 30]);

function digestOf(content) {
  return createHash("sha256").update(content).digest("hex");
}

/** Whether this page can load the picture. */
function loads(page, digest) {
  return page.evaluate((digest) => {
    const image = Object.assign(new Image(), { src: `blob/${digest}` });
    return image.decode().then(
      () => true,
      () => false,
    );
  }, digest);
}

/** Whether a square's middle is inside one of the ground's paths. */
function covers(page, selector, [x, y]) {
  const isInside = (path, [x, y]) => path.isPointInFill(new DOMPoint(x * 100 + 50, y * 100 + 50));
  return page.locator(`.ground ${selector}`).evaluate(isInside, [x, y]);
}

test("a crowded map has its picture, zones, light and portraits, and keeps what the fog hides", async (t) => {
  const floor = floorPicture();
  const host = await hostWithFiles(t, { "keep.png": floor, "face.png": FACE, "goblin.png": GREEN_FACE });
  await fightInTheKeep(host);
  for (const [picture, of] of [
    ["keep.png", "map"],
    ["face.png", "Brannoc Ironside"],
    ["goblin.png", "Goblin"],
  ])
    await host.call("show", { picture, of });
  await host.call("cast_spell", { caster: "Sister Maud", spell: "Spirit Guardians", free: true });
  const { table, phone, backstage } = await openPages(t, browser, host, "Élodie", STILL);

  await shows(table, ".zone", "Spirit Guardians");
  await shows(table, ".backdrop image");
  await shows(table, ".fighter .portrait");
  assert.equal(await table.locator(".token:has(.portrait)").count(), 25);
  assert.equal(new Set(await table.locator(".token text").allTextContents()).size, 46);
  // Brannoc's torch, at H12, is bright for four squares.
  assert.deepEqual(await Promise.all([11, 12].map((x) => covers(table, ".torchlight", [x, 11]))), [true, false]);
  await assertAccessible(table);
  assert.deepEqual(table.problems, []);

  const tile = (await table.locator(".backdrop image").first().getAttribute("href")).replace("blob/", "");
  for (const page of [table, phone])
    assert.deepEqual([await loads(page, tile), await loads(page, digestOf(floor))], [true, false]);
  assert.equal(await loads(backstage, digestOf(floor)), true);
});

test("a picture that the host was too busy to serve is asked for again", async (t) => {
  const host = await hostWithFiles(t, { "face.png": FACE });
  await adventure(host);
  const table = await openPage(t, browser, host.url("/table/"));
  await table.clock.install();
  await table.route("**/blob/*", (route) => route.fulfill({ status: 429 }), { times: 1 });
  await Promise.all([
    table.waitForResponse((reply) => reply.status() === 429),
    host.call("show", { picture: "face.png", of: "Kestrel" }),
  ]);
  await Promise.all([
    table.waitForResponse((reply) => reply.url().includes("/blob/") && reply.ok()),
    table.clock.runFor(16_000),
  ]);
});

test("light stops at a wall", async (t) => {
  const host = await Host.start(t);
  await adventure(host);
  const room = { width: 9, height: 3, light: "dark", fog: false, lamps: [{ at: "C2", feet: 30 }] };
  await host.call("set_battlefield", { ...room, walls: ["D1:D3 east"] });
  const table = await openPage(t, browser, host.url("/table/"));
  await shows(table, ".board");
  assert.deepEqual(await Promise.all([3, 4].map((x) => covers(table, ".no-light", [x, 1]))), [false, true]);
});

test("a handout for one player opens on that phone alone, and stays in its journal", async (t) => {
  const host = await hostWithFiles(t, { "face.png": FACE });
  await adventure(host);
  const { table, phone } = await openPages(t, browser, host, "Élodie", STILL);
  const other = await openPage(t, browser, (await host.addresses("Kestrel")).phone, { viewport: PHONE });
  await host.call("show", { picture: "face.png", title: "The sexton", text: HOSTILE, to: ["Élodie"] });
  await shows(phone, "dialog", HOSTILE);
  await assertAccessible(phone);
  assert.deepEqual(await Promise.all([phone, other, table].map((page) => loads(page, digestOf(FACE)))), [
    true,
    false,
    false,
  ]);

  await phone.getByRole("button", { name: "Close" }).click();
  await phone.locator("dialog.handout-overlay").waitFor({ state: "detached" });
  await phone.reload();
  await phone.getByRole("button", { name: "Journal" }).click();
  await host.call("show", { put_away: true });
  await phone.getByRole("button", { name: "The sexton" }).click();
  await shows(phone, "dialog", "For your eyes");
  assert.deepEqual(phone.problems, []);
});

test("a handout fits the table screen, and makes way for the map at the next turn", async (t) => {
  const host = await hostWithFiles(t, { "face.png": FACE });
  await fightOfTwelve(host);
  const table = await openPage(t, browser, host.url("/table/"), STILL);
  await host.call("show", { title: "The bell’s song", text: "Down, down, under the reeds. ".repeat(170) });
  await shows(table, ".centre .handout", "under the reeds");
  await atBothSizes(table, () => assertFits(table, ".handout .prose", 1));
  await host.call("show", { picture: "face.png", title: "The sexton" });
  await shows(table, ".centre .handout", "The sexton");
  await atBothSizes(table, () => assertFits(table, ".handout :is(img, h3)", 2));

  await host.call("next_turn");
  await shows(table, ".side .handout", "The sexton");
  await assertFits(table, ".token", 12);
  await host.call("show", { put_away: true });
  await table.locator(".handout").waitFor({ state: "detached" });
});

test("on a shared host the backstage uploads pictures, scales huge ones down, and removes one", async (t) => {
  const host = await Host.start(t, { shared: true });
  await adventure(host);
  const { table, backstage } = await openPages(t, browser, host, "Élodie", STILL);
  await backstage.getByRole("button", { name: "Pictures" }).click();
  const noise = randomBytes(1200 * 1000 * 3);
  const file = (name, buffer) => ({ name, mimeType: "image/png", buffer });
  await backstage.getByLabel("Add pictures").setInputFiles([
    file("Sexton.png", FACE),
    file(
      "Causeway.png",
      painted(9000, 90, (x, y) => [x % 256, y, 90]),
    ),
    file(
      "Static.png",
      painted(1200, 1000, (x, y) => noise.subarray((y * 1200 + x) * 3).subarray(0, 3)),
    ),
    file("Notes.png", Buffer.from("Only words.")),
  ]);
  await shows(backstage, ".pictures [role=status]", /Notes This is not a picture/);
  await shows(backstage, ".pictures li", /Causeway.*4,096 × 41/);
  await shows(backstage, ".pictures li", /Static.*1,200 × 1,000/);
  await assertAccessible(backstage);

  await host.call("show", { picture: "Sexton" });
  await shows(table, ".handout img");
  assert.equal(await loads(table, digestOf(FACE)), true);
  await backstage.getByRole("button", { name: "Remove Sexton" }).click();
  await backstage.getByRole("button", { name: "Erase for good Sexton" }).click();
  await table.locator(".handout").waitFor({ state: "detached" });
});

test("a natural 20 on real dice is marked in the tray", async (t) => {
  const host = await Host.start(t);
  await adventure(host);
  const table = await openPage(t, browser, host.url("/table/"), STILL);
  await host.call("roll_check", { check: "Arcana", who: ["Élodie"], rolls: [{ who: "Élodie", roll: 20 }] });
  await shows(table, ".roll.critical", "Natural 20");
  assert.equal(await table.locator(".roll .die").getAttribute("aria-label"), "d20: 20");
  assert.equal(await table.locator(".roll .throw b").textContent(), "+6");
  // A critical hit's damage follows at once, so its line must be marked too.
  await host.call("roll_dice", { notation: "2d8" });
  await shows(table, ".rolls .natural-20", "26");
});
