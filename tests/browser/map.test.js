// The battle map's cameras, and picking its squares, with six characters and forty foes on 60 by 40.
import assert from "node:assert/strict";
import { assertAccessible, assertFits, openPage, shows, TELEVISION } from "./support/browser.js";
import { fightInTheKeep } from "./support/dungeon.js";
import { adventure, fightOfTwelve } from "./support/games.js";
import { Host } from "./support/host.js";
import { browser, test } from "./support/test.js";

const SMALL_PHONE = { width: 375, height: 667 };

async function openTable(t, game, options) {
  const host = await Host.start(t);
  await game(host);
  const settings = { viewport: TELEVISION, reducedMotion: "reduce", ...options };
  return { host, page: await openPage(t, browser, host.url("/table/"), settings) };
}

/** A page with nothing but Brannoc's map, which notes each square that is picked and marks it. */
async function openOwnMap(t) {
  const { host, page } = await openTable(t, fightInTheKeep, { viewport: SMALL_PHONE, hasTouch: true });
  await shows(page, ".board");
  await page.evaluate(
    (fight) => {
      window.picked = [];
      const onSquare = (chosen) => {
        window.picked.push(window.squareName(chosen));
        draw({ chosen, area: [chosen], targets: ["Skeleton 2"] });
      };
      const draw = (marks) =>
        window.patch(
          document.body,
          window.battleMap(fight, { own: "Brannoc Ironside", camera: "own", onSquare, marks }),
        );
      draw({});
    },
    await host.view("fight"),
  );
  return page;
}

/** Waits until each of these tokens is wholly in the viewport. */
function inFrame(page, names) {
  return page.waitForFunction((names) => {
    const frame = document.querySelector(".viewport").getBoundingClientRect();
    return names.every((name) => {
      const token = [...document.querySelectorAll(".token")].find((one) => one.textContent.startsWith(`${name} ·`));
      const { left, right, top, bottom } = token.querySelector(".rim").getBoundingClientRect();
      return left >= frame.left && right <= frame.right && top >= frame.top && bottom <= frame.bottom;
    });
  }, names);
}

/** The names along one edge that are in view. */
function namesInView(page, ruler) {
  return page.locator(`.ruler.${ruler}`).evaluate((edge) => {
    const { left, right, top, bottom } = edge.getBoundingClientRect();
    const isInView = ({ x, y, width, height }) => x >= left && x + width <= right && y + height > top && y < bottom;
    return [...edge.children].filter((name) => isInView(name.getBoundingClientRect())).map((name) => name.textContent);
  });
}

function squareSize(page) {
  return page.locator(".ground").evaluate((ground) => ground.getBoundingClientRect().width / 60);
}

/** The point where a column's name and a row's name meet. */
async function pointOf(page, column, row) {
  const across = await page.locator(".ruler.columns").getByText(column, { exact: true }).boundingBox();
  const down = await page.locator(".ruler.rows").getByText(row, { exact: true }).boundingBox();
  return [across.x + across.width / 2, down.y + down.height / 2];
}

test("the table screen follows the action, close enough to be read from a sofa", async (t) => {
  const { host, page } = await openTable(t, fightInTheKeep);
  await inFrame(page, ["Brannoc Ironside", "Élodie", "Pip Thistle", "Sister Maud", "Kestrel", "Ash"]);
  assert.equal(await page.locator(".token").count(), 46);
  const sizes = await page
    .locator(".token .rim")
    .evaluateAll((all) => all.map((rim) => rim.getBoundingClientRect().height));
  assert.ok(Math.min(...sizes) >= 45, `a token of ${Math.min(...sizes)} px`);
  await shows(page, ".beyond.to-right", "foes");

  for (let turn = 0; turn < 6; turn++) await host.call("next_turn");
  await inFrame(page, ["Ogre 1", "Ogre 2"]);
  assert.ok((await namesInView(page, "columns")).includes("AL") && (await namesInView(page, "rows")).includes("12"));
  assert.equal(await page.locator(".beyond.to-left .emblem").count(), 6);
  await assertFits(page, ".fighter:not(:has(.foe)) .gauge", 6);

  // A blow far from whoever has the turn draws the camera for a moment.
  await host.call("change_hit_points", { names: ["Kestrel"], amount: -3 });
  await inFrame(page, ["Kestrel"]);
  await inFrame(page, ["Ogre 1"]);
  assert.deepEqual(page.problems, []);
});

test("the camera glides to the next to act", async (t) => {
  const { host, page } = await openTable(t, fightInTheKeep, { reducedMotion: "no-preference" });
  await inFrame(page, ["Brannoc Ironside"]);
  await page.locator(".ground").evaluate((ground) => {
    ground.ontransitionrun = ({ target }) => (window.hasGlided ||= target === ground);
  });
  for (let turn = 0; turn < 6; turn++) await host.call("next_turn");
  await inFrame(page, ["Ogre 1"]);
  assert.equal(await page.evaluate(() => window.hasGlided), true);
});

test("a phone's map is centred on its reader, and any square can be reached and tapped", async (t) => {
  const page = await openOwnMap(t);
  await inFrame(page, ["Brannoc Ironside"]);
  assert.ok((await squareSize(page)) >= 43.99);
  await page.touchscreen.tap(...(await pointOf(page, "I", "13")));
  await page.locator(".chosen-square").waitFor({ state: "attached" });
  assert.equal(await page.locator(".token:has(.targeted) title").textContent(), "Skeleton 2 · M12");

  const { x, y, width, height } = await page.locator(".viewport").boundingBox();
  for (let drag = 0; drag < 10; drag++) {
    await page.mouse.move(x + width - 5, y + height - 5);
    await page.mouse.down();
    await page.mouse.move(x + 5, y + 5, { steps: 2 });
    await page.mouse.up();
  }
  await page.touchscreen.tap(...(await pointOf(page, "BH", "40")));
  await page.getByRole("button", { name: "Centre on me" }).click();
  await inFrame(page, ["Brannoc Ironside"]);
  for (let step = 0; step < 8; step++) await page.getByRole("button", { name: "Zoom out" }).click();
  await inFrame(page, ["Brannoc Ironside", "Ogre 1"]);
  const ogre = await page.locator(".token", { hasText: "Ogre 1" }).locator(".rim").boundingBox();
  await page.mouse.click(ogre.x + ogre.width * 0.8, ogre.y + ogre.height * 0.8);
  assert.deepEqual(await page.evaluate(() => window.picked), ["I13", "BH40", "AL12"]);
});

test("the arrow keys go from square to square, and a screen reader is told what is there", async (t) => {
  const page = await openOwnMap(t);
  await page.locator(".viewport").focus();
  for (let step = 0; step < 5; step++) await page.keyboard.press("ArrowRight");
  assert.equal(await page.locator(".map [aria-live]").textContent(), "M12 · Skeleton 2");
  await inFrame(page, ["Skeleton 2"]);
  await page.keyboard.press("Enter");
  assert.deepEqual(await page.evaluate(() => window.picked), ["M12"]);
  await assertAccessible(page);
});

test("a tap is drawn within 100 ms", async (t) => {
  const page = await openOwnMap(t);
  const times = await page.locator(".viewport").evaluate(async (viewport) => {
    const { x, y } = viewport.getBoundingClientRect();
    const times = [];
    for (let tap = 1; tap <= 9; tap++) {
      const start = performance.now();
      viewport.dispatchEvent(new MouseEvent("click", { clientX: x + 30 * tap, clientY: y + 50 }));
      await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
      times.push(performance.now() - start);
    }
    return times.sort((one, other) => one - other);
  });
  assert.equal(await page.evaluate(() => window.picked.length), 9);
  t.diagnostic(`median ${times[4].toFixed(0)} ms`);
  assert.ok(times[4] < 100, times.join());
});

test("a phone marks no other player's moves, and never calls a dead character", async (t) => {
  const host = await Host.start(t);
  await fightOfTwelve(host);
  const phone = await openPage(t, browser, (await host.addresses("Élodie")).phone, { viewport: SMALL_PHONE });
  await shows(phone, ".cue", "You are next");
  assert.equal(await phone.locator(".ground .moves").getAttribute("d"), "");

  const table = await openPage(t, browser, host.url("/table/"));
  await host.call("change_hit_points", { names: ["Élodie"], amount: -100 });
  await shows(table, ".next", "Mother Silt");
  await shows(phone, ".cue", "Round 1");
  await host.call("next_turn");
  await shows(phone, ".cue", "The game master acts");
});

test("a map outside a fight can be put away, which brings back the quests", async (t) => {
  const { host, page } = await openTable(t, adventure);
  await host.call("set_battlefield", { width: 10, height: 10 });
  await shows(page, ".board");
  await host.call("update_map", { put_away: true });
  await shows(page, ".quests", "Silence the bell");
});

test("an undone cure floats no loss, on the table screen or on a phone", async (t) => {
  const { host, page } = await openTable(t, fightOfTwelve);
  await host.call("change_hit_points", { names: ["Brannoc"], amount: -15 });
  const phone = await openPage(t, browser, (await host.addresses("Brannoc Ironside")).phone, { viewport: SMALL_PHONE });
  await shows(phone, ".gauge", "39/49");
  for (const [call, left] of [
    [["change_hit_points", { names: ["Brannoc"], amount: 4 }], "43/49"],
    [["undo"], "39/49"],
  ]) {
    await host.call(...call);
    for (const screen of [page, phone]) await shows(screen, ".gauge", left);
  }
  for (const screen of [page, phone]) assert.equal(await screen.locator(".blow").count(), 0);
});
