// A stranger's page that sends an action and shows a blob, under the content security policy that the host gives it.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { newPage, shows } from "./support/browser.js";
import { browser, test } from "./support/test.js";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const BINARY = process.env.TABLEHOST_BINARY ?? join(ROOT, "target/release/tablehost");
const BUILD = "build --quiet -p guestbook --profile plugin --target wasm32-wasip2 --target-dir target/plugins";
const GUESTBOOK = join(ROOT, "target/plugins/wasm32-wasip2/plugin/guestbook.wasm");
const PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" width="31" height="17"/>';

/** Installs the plugin and serves its pages. Gives a function that calls a tool, and gives its structured content. */
async function serveGuestbook(t) {
  execFileSync("cargo", BUILD.split(" "), { cwd: ROOT });
  const home = mkdtempSync(join(tmpdir(), "tablehost-browser-"));
  const env = { HOME: home, TABLEHOST_TOOLSETS: "guest-book", TABLEHOST_DATA_DIR: join(home, "data") };
  const run = (...words) => execFileSync(BINARY, words, { env, encoding: "utf8", stdio: "pipe" });
  run("plugin", "add", GUESTBOOK, "--yes");
  const server = spawn(BINARY, { env: { ...env, TABLEHOST_WEB_PORT: "0" }, stdio: ["pipe", "pipe", "ignore"] });
  t.after(async () => {
    if (server.kill()) await once(server, "close");
    rmSync(home, { recursive: true });
  });
  // The pages are on by the time that it answers.
  server.stdin.write('{"jsonrpc": "2.0", "id": 1, "method": "ping"}\n');
  await once(server.stdout, "data");
  return (tool, input = {}) => JSON.parse(run("call", tool, JSON.stringify(input), "--json")).structuredContent;
}

test("a page can send an action and show a blob, but only through its own link", async (t) => {
  const call = await serveGuestbook(t);
  const { links } = call("guestbook_read");
  const page = await newPage(t, browser);
  await page.goto(links.ann);

  await page.getByLabel("Line").fill("Hello");
  await page.getByRole("button").click();
  await shows(page, "output", "Line 1");
  await shows(page, "li", "ann: Hello");

  call("guestbook_pin", { content: PICTURE, shown_to: "ann" });
  await page.waitForFunction(() => document.querySelector("img")?.complete);
  assert.equal(await page.locator("img").evaluate((image) => image.naturalWidth), 31);
  assert.deepEqual(page.problems, []);

  // Bob's link and blob are good, so only the policy stops these.
  const pinned = call("guestbook_pin", { content: `${PICTURE} `, shown_to: "bob" });
  const blob = `${links.bob}blob/${pinned.digest}`;
  assert.equal((await fetch(blob)).status, 200);
  const outcomes = await page.evaluate(
    async ([act, src]) => {
      const body = JSON.stringify({ id: "1", action: "knock" });
      const sent = fetch(act, { method: "POST", headers: { "Content-Type": "application/json" }, body });
      const shown = Object.assign(new Image(), { src }).decode();
      return (await Promise.allSettled([sent, shown])).map(({ status }) => status);
    },
    [`${links.bob}act`, blob],
  );
  assert.deepEqual(outcomes, ["rejected", "rejected"]);
  const { lines, knocks } = call("guestbook_read");
  assert.deepEqual({ lines, knocks }, { lines: [{ who: "ann", text: "Hello" }], knocks: 0 });
});
