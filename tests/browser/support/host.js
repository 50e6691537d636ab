// A table for a test, with its pages on a free port of this computer. It is a laptop's, or a shared host's.
import assert from "node:assert/strict";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Laptop, SharedHost } from "./servers.js";

/** For a test that must hold in both places: `for (const [place, options] of PLACES)`. */
export const PLACES = [
  ["a laptop", { shared: false }],
  ["a shared host", { shared: true }],
];

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export class Host {
  #lastId = 0;
  #server;
  #port;

  /**
   * Starts a host with an empty data folder, which the end of the test stops and removes. A shared host always has
   * pages, and only it has `limits`.
   */
  static async start(test, { shared = false, pages = true, settings = {}, limits = {} } = {}) {
    const host = new Host();
    const folder = mkdtempSync(join(tmpdir(), "tablehost-browser-"));
    test.after(async () => {
      await host.stop();
      rmSync(folder, { recursive: true });
    });
    if (pages || shared) host.#port = await freePort();
    host.#server = shared
      ? new SharedHost(folder, host.#port, settings, limits)
      : new Laptop(folder, host.#port, settings);
    await host.run();
    return host;
  }

  async run() {
    await this.#server.start();
    const clientInfo = { name: "browser-tests", version: "1" };
    await this.request("initialize", { protocolVersion: "2025-11-25", capabilities: {}, clientInfo });
    await this.#server.send({ jsonrpc: "2.0", method: "notifications/initialized" });
  }

  async stop() {
    await this.#server?.stop();
  }

  async request(method, params) {
    const { result, error } = await this.#server.send({ jsonrpc: "2.0", id: ++this.#lastId, method, params });
    if (error) throw new Error(`${method}: ${error.message}`);
    return result;
  }

  /** Calls a tool that must succeed. */
  async call(name, input = {}) {
    const result = await this.request("tools/call", { name, arguments: input });
    assert.ok(!result.isError, `${name}: ${result.content[0]?.text}`);
    return result;
  }

  async view(view, more) {
    return JSON.parse((await this.call("get_screen_data", { view, ...more })).content[0].text);
  }

  /** On a shared host, "/" and "/table/" stand for the table screen's link. */
  url(path) {
    const url = new URL(path, `http://127.0.0.1:${this.#port}`);
    if (this.#server instanceof SharedHost && ["/", "/table/"].includes(url.pathname)) {
      url.pathname = this.#printedPath("table");
    }
    return url.href;
  }

  /** The game master's link. */
  backstage() {
    return this.url(this.#printedPath("gm"));
  }

  /** The address of each of the three pages, the phone being this character's. */
  async addresses(character) {
    const { players } = await this.view("join");
    const phone = new URL(players.find(({ name }) => name === character).url).pathname;
    return { table: this.url("/table/"), phone: this.url(phone), backstage: this.backstage() };
  }

  /** The path of a page's link, as `tablehost links` prints it. */
  #printedPath(folder) {
    return this.#server.links().match(new RegExp(`(/t/[\\w-]+)?/${folder}/\\w+/`))[0];
  }
}
