// A player's thumb.
import assert from "node:assert/strict";
import { openPage } from "./browser.js";

const SMALL_PHONE = { width: 375, height: 667 };
const THUMB_PX = 44;

export async function openPhone(test, browser, host, character, options) {
  const { phone } = await host.addresses(character);
  return openPage(test, browser, phone, { viewport: SMALL_PHONE, hasTouch: true, reducedMotion: "reduce", ...options });
}

export function button(page, name) {
  return page.getByRole("button", { name, exact: true });
}

/** Taps a button that sends something, once the last tap is over, and checks the status of the answer. */
export async function press(page, name, status = 200) {
  const isSent = (response) =>
    response.url().endsWith("/act") && response.request().postDataJSON().action !== "preview";
  const [response] = await Promise.all([page.waitForResponse(isSent), button(page, name).tap()]);
  assert.equal(response.status(), status, `${name}: ${response.request().postData()}`);
}

/** Zooms out until the square is in view. */
export async function tapSquare(page, name) {
  const [column, row] = [name.charCodeAt(0) - "A".charCodeAt(0), Number(name.slice(1)) - 1];
  const viewport = page.getByRole("application");
  for (let zooms = 0; zooms < 10; zooms++) {
    const [frame, ground] = [await viewport.boundingBox(), page.locator(".ground")];
    const { x, y, side } = await ground.evaluate((svg) => {
      const { left, top, width } = svg.getBoundingClientRect();
      return { x: left, y: top, side: (width / svg.getAttribute("width")) * 100 };
    });
    const position = { x: x - frame.x + (column + 0.5) * side, y: y - frame.y + (row + 0.5) * side };
    const isInView = position.x > 0 && position.y > 0 && position.x < frame.width && position.y < frame.height;
    if (isInView) return viewport.tap({ position });
    await page.locator(".map-buttons button").first().tap();
  }
  assert.fail(`${name} does not come into view`);
}

export async function enterDice(page, dice) {
  for (const [name, numbers] of Object.entries(dice)) {
    const fields = page.locator(`.dice-fields input[name=${name}]`).filter({ visible: true });
    for (const [place, number] of numbers.entries()) await fields.nth(place).fill(String(number));
  }
}

/** Every control that shows. A checkbox is tapped by its label. */
export async function assertFitsAThumb(page) {
  const controls = page.locator("button, summary, select, input:not([type=checkbox])").filter({ visible: true });
  const sizes = await controls.evaluateAll((all) =>
    all.map((control) => [control.outerHTML.slice(0, 120), Math.min(control.offsetWidth, control.offsetHeight)]),
  );
  assert.ok(sizes.length > 0);
  assert.deepEqual(
    sizes.filter(([, size]) => size < THUMB_PX),
    [],
  );
}
