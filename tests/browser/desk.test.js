// What the game master changes by hand on the backstage.
import assert from "node:assert/strict";
import { assertAccessible, assertNoSidewaysScroll, openPage, shows, TELEVISION } from "./support/browser.js";
import { adventure, fightOfTwelve } from "./support/games.js";
import { Host, PLACES } from "./support/host.js";
import { browser, test } from "./support/test.js";

const TABLET = { viewport: { width: 820, height: 1180 }, hasTouch: true };

async function openDesk(t, game, options, place) {
  const host = await Host.start(t, place);
  await game(host);
  const page = await openPage(t, browser, host.backstage(), { reducedMotion: "reduce", ...options });
  const press = (name) => page.getByRole("button", { name, exact: true }).click();
  const heard = async () => (await host.call("wait_for_players", { seconds: 0 })).content[0].text;
  return { host, page, press, heard };
}

async function tapSquare(page, column, row) {
  await page.locator(".board").scrollIntoViewIfNeeded();
  const across = await page.locator(".ruler.columns").getByText(column, { exact: true }).boundingBox();
  const down = await page.locator(".ruler.rows").getByText(row, { exact: true }).boundingBox();
  await page.touchscreen.tap(across.x + across.width / 2, down.y + down.height / 2);
}

for (const [place, options] of PLACES) {
  test(`on ${place}, hit points, conditions and hiding are mended by hand, and the model hears of each`, async (t) => {
    const { host, page, press, heard } = await openDesk(t, fightOfTwelve, {}, options);
    const table = await openPage(t, browser, host.url("/table/"), { viewport: TELEVISION });
    await page.locator(".fighter", { hasText: "Kestrel" }).click();
    for (const [amount, button, left] of [
      ["12", "Damage", "30/42"],
      ["5", "Heal", "35/42"],
      ["9", "Set to", "9/42"],
    ]) {
      await page.getByLabel("Amount").fill(amount);
      await press(button);
      await Promise.all([
        shows(table, ".fighter", left),
        shows(page, ".by-hand", left),
        shows(page, ".report", "Done"),
      ]);
    }
    await press("Prone");
    await shows(page, ".by-hand [aria-pressed=true]", "Prone");
    await assertAccessible(page);

    await page.getByLabel("Creature").selectOption({ label: "Bog Lurker" });
    await press("Reveal to the players");
    await shows(table, ".fighter", "Bog Lurker");
    assert.match(await heard(), /12 damage to Kestrel.*healed Kestrel.*to 9.*Kestrel prone.*revealed Bog Lurker/s);
    assert.deepEqual(page.problems, []);
  });
}

test("a refusal is explained, an immunity can be overruled, and a fallen foe leaves nobody picked", async (t) => {
  const { host, page, press } = await openDesk(t, fightOfTwelve);
  await host.call("add_combatant", { participant: { name: "Skeleton" } });
  await page.getByLabel("Creature").selectOption({ label: "Skeleton" });
  await page.getByText("Stat block").click();
  await shows(page, ".by-hand .stat-block", "Shortsword");

  await page.getByLabel("Amount").fill("99");
  await press("Set to");
  await shows(page, ".report", "more than its hit point maximum");
  await press("Poisoned");
  await shows(page, ".report", "immune");
  await press("Do it anyway");
  await shows(page, ".fighter", /Skeleton.*Poisoned/);

  await page.getByLabel("Amount").fill("7");
  await page.getByLabel("Damage type").selectOption("bludgeoning");
  await press("Damage");
  await shows(page, ".fallen", "Skeleton");
  await page.getByLabel("Amount").waitFor({ state: "detached" });
  assert.equal(await page.getByLabel("Creature").inputValue(), "");
});

test("on a tablet, taps move a token, lift the fog and open a door", async (t) => {
  const dungeon = async (host) => {
    await adventure(host);
    const rooms = Object.entries({ Hall: "A1:E6", Crypt: "F1:J6", Well: "K1:M6" }).map(([name, at]) => ({ name, at }));
    await host.call("set_battlefield", { rooms, doors: [{ at: "E5 east" }, { at: "J2 east" }], start: "Hall" });
    await host.call("place_tokens", { tokens: [{ who: "Kestrel", at: "A1" }] });
  };
  const { host, page, press, heard } = await openDesk(t, dungeon, TABLET);
  const change = async (button, deed) => {
    await press(button);
    assert.match((await host.call("wait_for_players", { seconds: 20 })).content[0].text, deed);
    await shows(page, ".report", "Done");
    return (await host.view("fight")).map;
  };
  await tapSquare(page, "A", "1");
  await tapSquare(page, "E", "6");
  const { tokens } = await change("Move Kestrel to E6", /put Kestrel on E6/);
  assert.ok(tokens.some(({ name, x, y }) => name === "Kestrel" && x === 4 && y === 5));

  await tapSquare(page, "F", "1");
  await tapSquare(page, "G", "2");
  assert.deepEqual((await change("Reveal F1:G2", /showed the players F1:G2/)).frame, [0, 0, 7, 6]);
  await page.getByLabel("Room").selectOption("Well");
  assert.deepEqual((await change("Reveal the room", /showed the players Well/)).frame, [0, 0, 13, 6]);

  await tapSquare(page, "F", "5");
  await shows(page, ".map-tools", "Door to the west");
  assert.equal((await change("Open", /door at E5 east open/)).doors[0].state, "open");

  const small = await page
    .locator(".masthead, .map-tools, .by-hand")
    .locator("button, select, input")
    .evaluateAll((controls) => controls.filter((one) => one.offsetHeight < 44).map((one) => one.outerHTML));
  assert.deepEqual(small, []);
  await assertNoSidewaysScroll(page);
  await assertAccessible(page);
  assert.match(await heard(), /Nothing new/);
});

test("a token is moved by keyboard alone, and a square that is taken is refused", async (t) => {
  const { page } = await openDesk(t, fightOfTwelve);
  await page.getByLabel("Creature").selectOption({ label: "Brannoc Ironside" });
  await page.getByRole("application").focus();
  const pickAfter = async (...keys) => {
    for (const key of [...keys, "Enter"]) await page.getByRole("application").press(key);
  };
  await pickAfter("ArrowUp", "ArrowUp", "ArrowUp");
  const move = page.getByRole("button", { name: /^Move Brannoc/ });
  const square = (await move.textContent()).split(" ").at(-1);
  await move.press("Enter");
  await shows(page, ".token", `Brannoc Ironside · ${square}`);

  await pickAfter(...Array(12).fill("ArrowUp"));
  await move.press("Enter");
  await shows(page, ".report", /no room for it there.*wall/);
});

test("undo and redo name their step first, and do nothing if the game has moved on", async (t) => {
  const { host, page, press, heard } = await openDesk(t, fightOfTwelve);
  const wound = async (amount, left) => {
    await host.call("change_hit_points", { names: ["Kestrel"], amount });
    await shows(page, ".fighter", left);
  };
  await wound(-2, "40/42");
  await press("Undo");
  await shows(page, ".question", /Undo this step\? change_hit_points: Kestrel: 40\/42/);
  await assertAccessible(page);
  await wound(-3, "37/42");
  await page.keyboard.press("Enter");
  await shows(page, ".report", "has changed in the meantime");

  await page.keyboard.press("Enter");
  await shows(page, ".question", "37/42");
  await page.keyboard.press("Enter");
  await shows(page, ".fighter", "40/42");
  await press("Redo");
  await shows(page, ".question", /Redo this step\?.*37\/42/);
  await press("Yes, redo");
  await shows(page, ".fighter", "37/42");
  assert.match(await heard(), /undid the step.*redid the step/s);
});

test("the phones' switch follows the game, and changes it", async (t) => {
  const { host, page } = await openDesk(t, adventure);
  await page.getByRole("switch", { checked: true }).click();
  await page.getByRole("switch", { checked: false }).waitFor();
  assert.match((await host.call("seat_players")).content[0].text, /cannot act from their phones/);
  await host.call("seat_players", { phones_act: true });
  await page.getByRole("switch", { checked: true }).waitFor();
});
