// Pages on bad networks, past the limit, and on a link that must wait.
import assert from "node:assert/strict";
import { assertAccessible, linkIs, newPage, openPage, PHONE, shows } from "./support/browser.js";
import { adventure, fightOfTwelve } from "./support/games.js";
import { Host, PLACES } from "./support/host.js";
import { FaultyProxy } from "./support/proxy.js";
import { browser, test } from "./support/test.js";

const linkOf = (page) => page.locator("[data-link]").getAttribute("data-link");
const wound = (host, amount) => host.call("change_hit_points", { names: ["Élodie"], amount: -amount });

/** A phone whose clock the test can move. It counts its streams and their heartbeats, and gathers its polls. */
async function watchedPhone(t) {
  const phone = await newPage(t, browser, { viewport: PHONE });
  await phone.clock.install();
  await phone.addInitScript(() => {
    Object.assign(window, { streams: 0, beats: 0 });
    window.EventSource = class extends EventSource {
      constructor(address) {
        super(address);
        window.streams++;
        this.addEventListener("message", () => window.beats++);
      }
    };
  });
  phone.polls = [];
  phone.on("request", (request) => request.url().includes("since=") && phone.polls.push(request));
  return phone;
}

async function nextBeat(phone) {
  const beats = await phone.evaluate("beats");
  await phone.waitForFunction((before) => window.beats > before, beats);
}

/** Opens a page on which time passes only when the test says so. */
async function openWithClockStopped(t, address) {
  const phone = await watchedPhone(t);
  await phone.clock.pauseAt(Date.now() + 3_600_000);
  await phone.goto(address);
  await phone.waitForFunction(() => window.beats > 0);
  await phone.clock.runFor(1);
  assert.equal(await linkOf(phone), "live");
  return phone;
}

/** The adventure, and the address of Élodie's phone through a proxy. */
async function behindProxy(t, options, game = adventure) {
  const host = await Host.start(t, options);
  await game(host);
  const proxy = await FaultyProxy.start(t, host);
  return { host, proxy, address: proxy.url((await host.addresses("Élodie")).phone) };
}

for (const [place, options] of PLACES) {
  test(`a phone notices within 20 s that the network has gone silent, and recovers (${place})`, async (t) => {
    const { host, proxy, address } = await behindProxy(t, options);
    const phone = await openWithClockStopped(t, address);
    proxy.goSilent();
    await wound(host, 7);
    await phone.clock.runFor(20_000);
    assert.equal(await phone.locator("[data-link]").innerText(), "Reconnecting…");
    await shows(phone, ".member", "27/27");

    proxy.comeBack();
    await phone.clock.runFor(15_000);
    await phone.clock.resume();
    await linkIs(phone, "live");
    assert.match(await phone.locator(".member").first().innerText(), /20\/27/);
    await phone.waitForFunction(() => window.streams > 1);
  });

  test(`pages play on through a proxy that holds streams back (${place})`, async (t) => {
    const { host, proxy, address } = await behindProxy(t, options, fightOfTwelve);
    proxy.streamBlockBytes = Infinity;
    const [phone, table] = await Promise.all([
      openPage(t, browser, proxy.url((await host.addresses("Brannoc Ironside")).phone), { viewport: PHONE }),
      openPage(t, browser, proxy.url(host.url("/table/"))),
    ]);
    const next = await openPage(t, browser, address, { viewport: PHONE });
    await phone.getByRole("button", { name: "End my turn" }).click();
    await shows(table, ".fighter[aria-current]", "Élodie");
    await shows(next, "[role=alert]", "Your turn!");
    for (const page of [phone, table, next]) assert.deepEqual([await linkOf(page), page.problems], ["live", []]);

    await host.call("create_campaign", { name: "Elsewhere", description: "Another story." });
    await linkIs(phone, "refused");
    await host.call("load_campaign", { name: "The Drowned Bell" });
    await shows(phone, ".member", "Brannoc");
  });

  test(`a link that is opened during another campaign explains, and opens with its own (${place})`, async (t) => {
    const host = await Host.start(t, options);
    await adventure(host);
    const address = (await host.addresses("Élodie")).phone;
    await host.call("create_campaign", { name: "Elsewhere", description: "Another story." });
    const phones = [];
    for (const [locale, heading] of [
      ["en-GB", "This link is not in play"],
      ["fr-FR", "Ce lien n’est pas en jeu"],
    ]) {
      const phone = await newPage(t, browser, { viewport: PHONE, locale });
      await phone.goto(address);
      assert.deepEqual(await phone.getByRole("heading").allInnerTexts(), [heading]);
      await assertAccessible(phone);
      phones.push(phone);
    }
    await host.call("load_campaign", { name: "The Drowned Bell" });
    for (const phone of phones) await shows(phone, ".member", "Élodie");
  });
}

test("a quiet game is not taken for a dead connection", async (t) => {
  const { address } = await behindProxy(t);
  const phone = await openWithClockStopped(t, address);
  for (let round = 0; round < 2; round++) {
    await nextBeat(phone);
    await phone.clock.runFor(12_000);
  }
  assert.deepEqual([await linkOf(phone), await phone.evaluate("streams"), phone.polls], ["live", 1, []]);
});

test("a phone that wakes does not call what it last saw live", async (t) => {
  const { proxy, address } = await behindProxy(t);
  const phone = await openWithClockStopped(t, address);
  proxy.goSilent();
  await phone.clock.setSystemTime((await phone.evaluate("Date.now()")) + 600_000);
  await phone.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await phone.clock.runFor(1);
  assert.equal(await linkOf(phone), "lost");
});

test("a page polls where a proxy keeps the end of a stream, and goes back to a stream that works", async (t) => {
  const { host, proxy, address } = await behindProxy(t);
  proxy.streamBlockBytes = 4096;
  const phone = await watchedPhone(t);
  await phone.goto(address);
  await linkIs(phone, "live");
  assert.ok(phone.polls.length > 0);

  proxy.streamBlockBytes = 1;
  // Each change ends a poll, so that none seems to have gone unanswered.
  for (let hitPoints = 26; hitPoints > 12; hitPoints--) {
    await wound(host, 1);
    await shows(phone, ".member", `${hitPoints}/27`);
    await phone.clock.fastForward(5000);
  }
  await phone.waitForFunction(() => window.beats > 0);
  await nextBeat(phone);
  phone.polls.length = 0;
  await wound(host, 1);
  await shows(phone, ".member", "12/27");
  assert.deepEqual(phone.polls, []);
});

test("a poll that is never answered is noticed within 20 s too", async (t) => {
  const { proxy, address } = await behindProxy(t);
  proxy.streamBlockBytes = Infinity;
  const phone = await watchedPhone(t);
  await phone.goto(address);
  await linkIs(phone, "live");
  proxy.goSilent();
  await phone.clock.pauseAt((await phone.evaluate("Date.now()")) + 19_000);
  await phone.clock.runFor(1000);
  assert.equal(await linkOf(phone), "lost");
  proxy.comeBack();
  await phone.clock.runFor(15_000);
  await phone.clock.resume();
  await linkIs(phone, "live");
});

test("a page past a table's limit explains, and takes the next free place", async (t) => {
  const host = await Host.start(t, { shared: true, limits: { pages: 1 } });
  await adventure(host);
  const addresses = await host.addresses("Élodie");
  const first = await openWithClockStopped(t, addresses.table);
  const phone = await newPage(t, browser, { viewport: PHONE });
  await phone.goto(addresses.phone);
  await shows(phone, ".notice", "Too many pages are open");
  await first.close();
  await shows(phone, ".member", "Élodie");
});

test("a page past a laptop's connections explains, and opens when there is room", async (t) => {
  const host = await Host.start(t);
  await adventure(host);
  const address = (await host.addresses("Élodie")).phone;
  const feeds = [];
  while (feeds.length < 64) feeds.push(await fetch(host.url("/table/feed?views=party")));
  const phone = await newPage(t, browser, { viewport: PHONE });
  await phone.goto(address);
  await shows(phone, "h1", "Too many pages are open");
  await Promise.all(feeds.map((feed) => feed.body.cancel()));
  await shows(phone, ".member", "Élodie");
});
