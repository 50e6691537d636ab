// The table screen with more creatures and quests than it has room for.
import assert from "node:assert/strict";
import { assertFits, atBothSizes, openPage, shows, TELEVISION } from "./support/browser.js";
import { adventure, fightOfFortySix } from "./support/games.js";
import { Host } from "./support/host.js";
import { browser, test } from "./support/test.js";

test("six characters stay in sight among forty foes, and the dying one stands out", async (t) => {
  const host = await Host.start(t);
  await fightOfFortySix(host);
  await host.call("change_hit_points", { names: ["Ash"], amount: -30 });
  const table = await openPage(t, browser, host.url("/table/"), { reducedMotion: "reduce" });
  for (const turns of [0, 20, 22]) {
    for (let turn = 0; turn < turns; turn++) await host.call("next_turn");
    await shows(table, ".fighter[aria-current]", (await host.view("party")).current);
    await shows(table, ".fighter.dying", /Ash.*Dying/);
    await shows(table, ".order", "and 32 more");
    await atBothSizes(table, async () => {
      await assertFits(table, ".fighter:not(:has(.foe)) .gauge", 6);
      await assertFits(table, ".fighter .who", 14);
    });
  }
});

test("every token has a label of its own, and no name is cut before its number", async (t) => {
  const host = await Host.start(t);
  await fightOfFortySix(host);
  for (const name of ["Giant Spider", "Giant Scorpion", "Goblin Boss", "Gob", "Go-b", "Go b"])
    await host.call("add_combatant", { participant: { name, count: 2, initiative: 1, hit_points: 5 } });
  const table = await openPage(t, browser, host.url("/table/"), { viewport: TELEVISION, reducedMotion: "reduce" });
  await shows(table, ".token", "Go b 2");
  const labels = await table.locator(".token text").allTextContents();
  assert.equal(new Set(labels.map((label) => label.toUpperCase())).size, 58, labels.join());
  for (const [name, label] of [
    ["Giant Poisonous Snake 1", "GP1"],
    ["Giant Constrictor Snake 1", "GC1"],
  ]) {
    for (const place of [".token", ".fighter"])
      assert.equal(await table.locator(place, { hasText: name }).locator("text").textContent(), label);
  }

  const cutWords = await table
    .locator(".creature-name .one-line")
    .evaluateAll((all) => all.filter((words) => words.scrollWidth > words.clientWidth).length);
  assert.ok(cutWords > 0, "no name is long enough to be cut");
  const numbers = await table.locator(".creature-name .number").evaluateAll((all) =>
    all.map((number) => {
      const line = number.parentElement.parentElement;
      return number.getBoundingClientRect().right <= line.getBoundingClientRect().right + 1;
    }),
  );
  // Eight foes in the order, the one who acts and the next.
  assert.deepEqual(numbers, Array(10).fill(true));
});

test("the quests that have no room are counted, with those that the page is not sent", async (t) => {
  const host = await Host.start(t);
  await adventure(host);
  const table = await openPage(t, browser, host.url("/table/"));
  await shows(table, ".quests", "Silence the bell");
  assert.equal(await table.locator(".quests .more").isVisible(), false);
  let made = 1;
  for (const active of [13, 55]) {
    while (made < active)
      await host.call("create_quest", { title: `Errand ${++made}`, description: "Far.", objectives: ["Go", "Return"] });
    await table.reload();
    await shows(table, ".quests .more");
    await atBothSizes(table, async () => {
      const [, more] = (await table.locator(".quests .more").innerText()).match(/^and (\d+) more$/);
      assert.ok(more < active);
      await assertFits(table, ".quests .entries > li", active - more);
      await assertFits(table, ".quests .more", 1);
    });
  }
  assert.equal((await host.view("party")).older_quests, 5);
});
