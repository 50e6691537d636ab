// Measures how soon a tap on a phone is drawn on every page, and prints a Markdown table.
// Exits with 1 if the target is missed, and with 2 if the host fails or a page does not show a change.
import assert from "node:assert/strict";
import { cpus } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { LAPTOP, launch, linkIs, newPage, PHONE, shows, TELEVISION } from "../../browser/support/browser.js";
import { Host, PLACES } from "../../browser/support/host.js";
import { PLAYERS, setUpFight, TAPS } from "./fight.mjs";
import { FeedWitness, timePage } from "./stopwatch.mjs";

const TARGET_MS = 100;
const WARM_UP_ROUNDS = 3;
/** Nothing more is coming once the feeds have been silent this long. Three times the target, so that a miss shows. */
const QUIET_MS = 3 * TARGET_MS;

const { values: options } = parseArgs({
  options: {
    rounds: { type: "string", default: "40" },
    // Draws only the tapping phone and this page: "table", "backstage" or a character's name.
    beside: { type: "string" },
  },
});

/** The tapping phone is the first page. There is a witness for each of the seven feeds, whichever pages are drawn. */
async function openScreens(scope, browser, host) {
  const wanted = new Map();
  for (const name of PLAYERS) {
    wanted.set(name, [(await host.addresses(name)).phone, { viewport: PHONE, hasTouch: true }]);
  }
  wanted.set("table", [host.url("/table/"), { viewport: TELEVISION }]);
  wanted.set("backstage", [host.backstage(), { viewport: LAPTOP }]);
  assert.ok(!options.beside || wanted.has(options.beside), `--beside takes one of ${[...wanted.keys()].join(", ")}.`);
  const screens = { pages: [], witnesses: [] };
  for (const [name, [address, device]] of wanted) {
    const page = await newPage(scope, browser, device);
    await page.addInitScript(timePage);
    await page.goto(address);
    await linkIs(page, "live");
    const witness = await FeedWitness.open(await page.evaluate("times.feed"));
    scope.after(() => witness.close());
    screens.witnesses.push(witness);
    if (!options.beside || [PLAYERS[0], options.beside].includes(name)) screens.pages.push(page);
    else await page.close();
  }
  return screens;
}

/** Waits until the feeds are silent and every page has drawn. It asks no page anything while views may still come. */
async function settle({ pages, witnesses }) {
  do await sleep(QUIET_MS);
  while (witnesses.some((witness) => witness.quietFor() < QUIET_MS));
  for (const page of pages) await page.waitForFunction(() => window.times.framesDue === 0);
}

/** Times one tap, and then takes it back, so that every round finds the same fight. */
async function timeTap(host, screens, prepare) {
  const phone = screens.pages[0];
  await shows(phone, "button", "End my turn");
  const target = await prepare(phone);
  await settle(screens);
  const [request] = await Promise.all([phone.waitForRequest("**/act"), target.tap()]);
  const answer = await request.response();
  assert.ok(answer.ok(), `The tap was refused with ${answer.status()}.`);
  await settle(screens);

  const { tapped, sent } = await phone.evaluate("times");
  // Every page must show something of it, however late.
  for (const page of screens.pages) {
    await page.waitForFunction((sent) => window.times.changed > sent && window.times.drawn > sent, sent);
  }
  await settle(screens);
  const times = await Promise.all(screens.pages.map((page) => page.evaluate("times")));
  assert.ok(!times.some(({ hasPolled }) => hasPolled), "A page lost its stream.");
  const total = Math.max(...times.map(({ drawn }) => drawn)) - tapped;
  const hostsPart = Math.max(...screens.witnesses.map((witness) => witness.heard)) - sent;
  await host.call("undo");
  await settle(screens);
  return { total, host: hostsPart, browsers: total - hostsPart };
}

function percentile(samples, part, share) {
  const sorted = samples.map((sample) => sample[part]).sort((one, other) => one - other);
  return sorted[Math.ceil(share * sorted.length) - 1];
}

/** Prints a row for each tap, and says whether all met the target. */
async function measurePlace(browser, place, hostOptions) {
  const endings = [];
  const scope = { after: (ending) => endings.unshift(ending) };
  try {
    const host = await Host.start(scope, hostOptions);
    await setUpFight(host);
    const screens = await openScreens(scope, browser, host);
    let isAllMet = true;
    for (const [name, prepare] of Object.entries(TAPS)) {
      const samples = [];
      for (let round = -WARM_UP_ROUNDS; round < Number(options.rounds); round++) {
        const sample = await timeTap(host, screens, prepare);
        if (round >= 0) samples.push(sample);
      }
      const isMet = percentile(samples, "total", 0.95) <= TARGET_MS;
      const figures = ["total", "host", "browsers"].flatMap((part) =>
        [0.5, 0.95].map((share) => `${percentile(samples, part, share).toFixed(0)} ms`),
      );
      console.log(`| ${name}, on ${place} | ${figures.join(" | ")} | ${isMet ? "met" : "**missed**"} |`);
      isAllMet &&= isMet;
    }
    // Chromium logs each refused preview. A tap's own answer has been checked.
    const isFault = (problem) => !problem.includes("status of 422");
    for (const page of screens.pages) assert.deepEqual(page.problems.filter(isFault), []);
    return isAllMet;
  } finally {
    for (const ending of endings) await ending();
  }
}

const browser = await launch();
try {
  console.log(
    "| Tap | On every page, median | 95th | The host, median | 95th | The browsers, median | 95th | Result |",
  );
  console.log("| --- | ---: | ---: | ---: | ---: | ---: | ---: | --- |");
  for (const [place, hostOptions] of PLACES) {
    if (!(await measurePlace(browser, place, hostOptions))) process.exitCode = 1;
  }
  console.log(`\nTarget: the 95th percentile within ${TARGET_MS} ms, of ${options.rounds} taps.`);
  if (options.beside) console.log(`Only two pages were drawn: the tapping phone, and ${options.beside}.`);
  console.log(`Run on ${cpus().length} cores of ${cpus()[0].model}, with Chromium ${browser.version()}.`);
} catch (error) {
  console.error(error);
  process.exitCode = 2;
} finally {
  await browser.close();
}
