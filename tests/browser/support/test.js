// One Chromium for a file's tests. Where there is none, each test is reported as skipped, unless it is required.
import { after, test as nodeTest } from "node:test";
import { CHROMIUM, launch, NO_CHROMIUM } from "./browser.js";

const isRequired = process.env.REQUIRE_BROWSER || process.env.CI;
const skip = CHROMIUM || isRequired ? false : NO_CHROMIUM;

export const browser = skip ? undefined : await launch();
after(() => browser?.close());

export function test(name, body) {
  return nodeTest(name, { skip }, body);
}
