// Chromium, and the checks that apply to any screen.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import axe from "axe-core";
import { chromium } from "playwright-core";

export const TELEVISION = { width: 1920, height: 1080 };
export const LAPTOP = { width: 1280, height: 720 };
export const PHONE = { width: 360, height: 740 };

const onPath = process.env.PATH.split(delimiter).flatMap((folder) =>
  ["chromium", "chromium-browser"].map((name) => join(folder, name)),
);
export const CHROMIUM = process.env.CHROMIUM || onPath.find(existsSync);
export const NO_CHROMIUM = "Chromium is not on the PATH. Set CHROMIUM to it.";

export function launch() {
  assert.ok(CHROMIUM, NO_CHROMIUM);
  return chromium.launch({ executablePath: CHROMIUM, args: ["--disable-gpu", "--disable-quic"] });
}

/**
 * A page in a context of its own. Its `problems` gather script errors, dialogs and console errors, which is where
 * Chromium reports what a content security policy refuses.
 */
export async function newPage(test, browser, options) {
  const context = await browser.newContext({ viewport: LAPTOP, locale: "en-GB", ...options });
  test.after(() => context.close());
  const page = await context.newPage();
  page.problems = [];
  page.on("pageerror", (error) => page.problems.push(error.message));
  page.on("console", (message) => message.type() === "error" && page.problems.push(message.text()));
  page.on("dialog", (dialog) => {
    page.problems.push(`dialog: ${dialog.message()}`);
    dialog.dismiss();
  });
  return page;
}

export async function openPage(test, browser, url, options) {
  const page = await newPage(test, browser, options);
  await page.goto(url);
  await linkIs(page, "live");
  return page;
}

/** The table screen, this character's phone and the backstage. */
export async function openPages(test, browser, host, character, options) {
  const addresses = await host.addresses(character);
  return {
    table: await openPage(test, browser, addresses.table, { viewport: TELEVISION, ...options }),
    phone: await openPage(test, browser, addresses.phone, { viewport: PHONE, ...options }),
    backstage: await openPage(test, browser, addresses.backstage, options),
  };
}

export function linkIs(page, state) {
  return page.locator(`[data-link=${state}]`).waitFor();
}

/** Waits until such an element is visible with this text. */
export function shows(screen, selector, hasText) {
  return screen.locator(selector, { hasText }).filter({ visible: true }).first().waitFor();
}

/** Runs `check` on each tab of a page, with every fold open; on a screen without tabs, once. */
export async function onEveryTab(screen, check) {
  const tabs = await screen.locator(".tabs button").all();
  const unfold = () => screen.locator("details").evaluateAll((folds) => folds.forEach((fold) => (fold.open = true)));
  if (tabs.length === 0) await unfold().then(check);
  for (const tab of tabs) {
    await tab.click();
    await tab.and(screen.locator("[aria-current]")).waitFor();
    await unfold().then(check);
  }
}

export async function assertNoSidewaysScroll(screen) {
  const excess = await screen.evaluate(
    () => document.documentElement.scrollWidth - document.documentElement.clientWidth,
  );
  assert.equal(excess, 0, "pixels of sideways scroll");
}

/** WCAG 2.1 A and AA, contrast among them. */
export async function assertAccessible(screen) {
  await screen.evaluate(`if (!window.axe) { ${axe.source} }`);
  const { violations, contrasts } = await screen.evaluate(async () => {
    const { violations, passes } = await window.axe.run({ runOnly: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa"] });
    return {
      violations: violations.flatMap(({ id, nodes }) =>
        nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
      ),
      contrasts: passes.find(({ id }) => id === "color-contrast")?.nodes.length ?? 0,
    };
  });
  assert.deepEqual(violations, []);
  assert.ok(contrasts > 0, "no contrast could be measured");
}

/** Nothing scrolls, and `count` such elements are whole: inside the screen, their panel and any list that clips. */
export async function assertFits(page, selector, count) {
  const measured = await page.evaluate((selector) => {
    const isInside = (inner, outer) =>
      inner.top >= outer.top - 1 &&
      inner.bottom <= outer.bottom + 1 &&
      inner.left >= outer.left - 1 &&
      inner.right <= outer.right + 1;
    const isWhole = (element) => {
      const box = element.getBoundingClientRect();
      const frames = [".fighter", ".members", ".cards", ".entries", ".panel"].map(
        (frame) => element.closest(frame)?.getBoundingClientRect() ?? box,
      );
      return (
        box.height > 0 && [...frames, new DOMRect(0, 0, innerWidth, innerHeight)].every((frame) => isInside(box, frame))
      );
    };
    const { scrollWidth, scrollHeight } = document.documentElement;
    return {
      width: scrollWidth,
      height: scrollHeight,
      whole: [...document.querySelectorAll(selector)].filter(isWhole).length,
    };
  }, selector);
  assert.deepEqual(measured, { ...page.viewportSize(), whole: count }, selector);
}

export async function atBothSizes(page, check) {
  for (const size of [TELEVISION, LAPTOP]) {
    await page.setViewportSize(size);
    await page.evaluate(() => new Promise(requestAnimationFrame));
    await check(size);
  }
}
