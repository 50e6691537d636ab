// The release binary, driven over stdio as an MCP client would, with its pages on a free port of this computer.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

const BINARY =
  process.env.TABLEHOST_BINARY ?? fileURLToPath(new URL("../../../target/release/tablehost", import.meta.url));

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export class Host {
  #folder = mkdtempSync(join(tmpdir(), "tablehost-browser-"));
  #answers = new Map();
  #lastId = 0;
  #process;
  #port;
  #settings;
  #env;

  /** Starts a host with an empty data folder, which the end of the test stops and removes. */
  static async start(test, { pages = true, settings = {} } = {}) {
    const host = new Host();
    host.#settings = settings;
    if (pages) host.#port = await freePort();
    test.after(async () => {
      await host.stop();
      rmSync(host.#folder, { recursive: true });
    });
    await host.run();
    return host;
  }

  async run() {
    const inherited = Object.entries(process.env).filter(
      ([name]) => !/^(TABLEHOST|DNDKIT|GAMEMASTER|DND5E|COZYVTT)_/.test(name),
    );
    this.#env = { ...Object.fromEntries(inherited), ...this.#settings, TABLEHOST_WEB_PORT: this.#port?.toString() };
    this.#process = spawn(BINARY, ["--data-dir", this.#folder], { env: this.#env });
    let log = "";
    this.#process.stderr.on("data", (text) => (log += text));
    this.#process.on("close", () =>
      this.#answers.forEach((settle) => settle({ error: { message: `It stopped. ${log}` } })),
    );
    createInterface(this.#process.stdout).on("line", (line) => {
      const message = JSON.parse(line);
      this.#answers.get(message.id)?.(message);
    });
    await once(this.#process, "spawn");
    const clientInfo = { name: "browser-tests", version: "1" };
    await this.request("initialize", { protocolVersion: "2025-11-25", capabilities: {}, clientInfo });
    this.#send({ method: "notifications/initialized" });
  }

  async stop() {
    const running = this.#process;
    this.#process = undefined;
    if (running?.kill()) await once(running, "close");
  }

  #send(message) {
    this.#process.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);
  }

  async request(method, params) {
    const id = ++this.#lastId;
    this.#send({ id, method, params });
    const { result, error } = await new Promise((settle) => this.#answers.set(id, settle));
    this.#answers.delete(id);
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

  url(path) {
    return `http://127.0.0.1:${this.#port}${path}`;
  }

  /** The game master's link, as `tablehost links` prints it. */
  backstage() {
    const printed = execFileSync(BINARY, ["links", "--data-dir", this.#folder], { env: this.#env, encoding: "utf8" });
    return printed.match(/http\S+\/gm\/\w+\//)[0];
  }

  /** The address of each of the three pages, the phone being this character's. */
  async addresses(character) {
    const { players } = await this.view("join");
    const phone = new URL(players.find(({ name }) => name === character).url).pathname;
    return { table: this.url("/table/"), phone: this.url(phone), backstage: this.backstage() };
  }
}
