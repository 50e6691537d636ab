// The backstage's search, and its paged lists.
import assert from "node:assert/strict";
import { assertAccessible, assertNoSidewaysScroll, openPage, shows } from "./support/browser.js";
import { adventure } from "./support/games.js";
import { Host, PLACES } from "./support/host.js";
import { browser, test } from "./support/test.js";

const LONG_STORY = `${"She mends nets by the old weir. ".repeat(1200)}Her secret is the héron.`;

/** The adventure, with 45 more NPCs and events. The oldest of each mentions a heron. */
async function openLongCampaign(t, tab, options, place) {
  const host = await Host.start(t, place);
  await adventure(host);
  for (let number = 10; number < 55; number++) {
    await host.call("create_npc", { name: `Sœur ${number}`, bio: number === 10 ? LONG_STORY : "A nun." });
    const description = number === 10 ? "A heron stood on the weir." : "Rain.";
    await host.call("add_event", { event_type: "world", title: `Omen ${number}`, description });
  }
  const page = await openPage(t, browser, `${host.backstage()}#${tab}`, options);
  const searches = [];
  page.on("request", (request) => request.postData()?.includes('"find"') && searches.push(request.postDataJSON()));
  return { host, page, searches, box: page.getByRole("searchbox") };
}

const titlesIn = (page, panel) => page.locator(`${panel} .fold > .line > b`).allTextContents();

for (const [place, options] of PLACES) {
  test(`on ${place}, words in any order find old entries of every kind, and a long one opens whole`, async (t) => {
    const { page, searches, box } = await openLongCampaign(t, "live", {}, options);
    await page.keyboard.press("/");
    await box.pressSequentially("WEIR heron");
    await shows(page, ".found", "Found: 2");
    assert.ok(searches.length < 4, `${searches.length} requests for ten letters`);
    assert.deepEqual(await titlesIn(page, ".found"), ["NPC Sœur 10", "Event Omen 10"]);

    await page.getByText("Sœur 10").click();
    await shows(page, ".inside", "Her secret is the héron.");
    assert.ok((await page.locator(".found .inside .prose").first().textContent()).endsWith(LONG_STORY));
    await assertAccessible(page);

    await page.getByRole("button", { name: "Chronicle 1" }).click();
    await shows(page, ".found", "Found: 1");
    assert.deepEqual(await titlesIn(page, ".found"), ["Event Omen 10"]);
    await box.fill("heron trout");
    await shows(page, ".found", "Nothing holds all of those words.");
    await box.press("Escape");
    await shows(page, ".company", "Kestrel");
    assert.deepEqual(page.problems, []);
  });
}

test("a list's pages hold every entry once, and are turned by keyboard", async (t) => {
  const { page } = await openLongCampaign(t, "world");
  const seen = [];
  await page.locator(".list-npc").getByRole("button", { name: "Next" }).focus();
  for (const range of ["1–20 of 47", "21–40 of 47", "41–47 of 47"]) {
    await shows(page, ".list-npc .pager", range);
    seen.push(...(await titlesIn(page, ".list-npc")));
    await page.keyboard.press("Enter");
  }
  assert.deepEqual([seen.length, new Set(seen).size, seen[0], seen[46]], [47, 47, "Sœur 54", "Reeve Odile"]);
  await page.locator(".list-npc").getByRole("button", { name: "Previous" }).click();
  await shows(page, ".list-npc .pager", "21–40 of 47");
});

test("an update keeps the search, its focus, open folds and the scroll position, and offers to refresh", async (t) => {
  const { host, page, box } = await openLongCampaign(t, "world");
  await box.fill("soeur");
  await page.locator(".found").getByText("Sœur 52").click();
  await box.focus();
  await page.evaluate(() => scrollTo(0, 200));

  await host.call("create_npc", { name: "Sœur 99", description: "A novice." });
  await shows(page, ".found button", "Refresh");
  const state = await page.evaluate(() => ({
    typed: document.activeElement.value,
    open: [...document.querySelectorAll(".found [open] b")].map((title) => title.textContent),
    scrollY,
  }));
  assert.deepEqual(state, { typed: "soeur", open: ["NPC Sœur 52"], scrollY: 200 });
  await page.getByRole("button", { name: "Refresh" }).click();
  await shows(page, ".found .pager", "1–20 of 46");

  await page.getByRole("button", { name: "Calls" }).click();
  await shows(page, ".tab-calls .activity", "Sœur 99");
  assert.equal(await page.locator(".call", { hasText: "find" }).count(), 0);
  await page.getByRole("button", { name: "World" }).click();
  await shows(page, ".list-npc", "Sœur 99");
  await box.click();
  await shows(page, ".found .pager", "1–20 of 46");

  await host.call("create_campaign", { name: "Elsewhere", description: "" });
  await shows(page, ".list-npc", "Nothing here.");
});

test("a search that runs out of requests says so, and goes on when asked", async (t) => {
  const { page, box, searches } = await openLongCampaign(t, "live");
  // The first twelve requests each run out of time at once, as they would in a campaign of 100 MB.
  const result = { entries: [], counts: {}, next: null, rest: "npc:" };
  await page.route("**/act", (route) => route.fulfill({ json: { ok: true, result } }), { times: 12 });
  await box.fill("heron");
  await shows(page, ".found", /All 0\+.*Nothing so far/);
  assert.equal(searches.length, 12);
  await page.getByRole("button", { name: "Next" }).click();
  await shows(page, ".found .pager", "1–2 of 2+");
});

test("a search that the host refuses says why, and can be sent again", async (t) => {
  const { page, box } = await openLongCampaign(t, "live");
  await page.route("**/act", (route) => route.fulfill({ status: 429 }), { times: 1 });
  await box.fill("heron");
  await shows(page, ".found [role=alert]", "too much in one minute");
  await box.press("Enter");
  await shows(page, ".found", "Found: 2");
});

test("a session note shows all of itself", async (t) => {
  const host = await Host.start(t);
  await adventure(host);
  await host.call("add_session_note", {
    session_number: 4,
    summary: "They rang it.",
    events: ["The nave flooded"],
    characters_present: ["Kestrel", "Élodie"],
    experience_gained: 1300,
    treasure_found: ["A pearl"],
  });
  const page = await openPage(t, browser, `${host.backstage()}#notebook`);
  await shows(page, ".list-session [open]", /They rang it.*The nave flooded.*Kestrel · Élodie.*1,300 XP.*A pearl/);
});

test("a stat block is worded from its data, in the reader's language", async (t) => {
  const host = await Host.start(t);
  await adventure(host);
  await host.call("save_monster", { name: "Cinder", based_on: "Young Red Dragon" });
  for (const [locale, facts] of [
    [
      "en-GB",
      [/Large, dragon/, /Fly 80 ft/, /Claw \+10 to hit · reach 5 ft · 2d6\+6 slashing/, /DC 17 DEX, 16d6 fire, half/],
    ],
    ["fr-FR", [/FOR\+623/, /80 ft \(24 m\)/, /2d6\+6 tranchant/, /16d6 feu/]],
  ]) {
    const page = await openPage(t, browser, `${host.backstage()}#world`, {
      locale,
      viewport: { width: 768, height: 900 },
    });
    await page.getByText("Cinder").click();
    for (const fact of facts) await shows(page, ".stat-block", fact);
    await assertNoSidewaysScroll(page);
    await assertAccessible(page);
  }
});
