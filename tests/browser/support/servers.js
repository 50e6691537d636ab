// The release binary in its two roles, each driven as an MCP client would drive it, on a port of this computer.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

const BINARY =
  process.env.TABLEHOST_BINARY ?? fileURLToPath(new URL("../../../target/release/tablehost", import.meta.url));
const TABLE = "friday";

const INHERITED = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(TABLEHOST|DNDKIT|GAMEMASTER|DND5E|COZYVTT)_/.test(name)),
);

class Server {
  process;
  log = "";

  constructor(folder, env) {
    this.folder = folder;
    this.env = { ...INHERITED, ...env };
  }

  /** Runs a command on this server's data, and gives what it prints. */
  command(...words) {
    const options = { env: this.env, encoding: "utf8", stdio: "pipe" };
    return execFileSync(BINARY, [...words, "--data-dir", this.folder], options);
  }

  launch(...words) {
    this.process = spawn(BINARY, [...words, "--data-dir", this.folder], { env: this.env });
    this.process.stderr.on("data", (text) => (this.log += text));
  }

  async stop() {
    const running = this.process;
    this.process = undefined;
    if (running?.kill()) await once(running, "close");
  }
}

/** One table over stdio. Without a port it has no pages. */
export class Laptop extends Server {
  #answers = new Map();

  constructor(folder, port, settings) {
    super(folder, { ...settings, TABLEHOST_WEB_PORT: port?.toString() });
  }

  async start() {
    this.launch();
    this.process.on("close", () =>
      this.#answers.forEach((settle) => settle({ error: { message: `It stopped. ${this.log}` } })),
    );
    createInterface(this.process.stdout).on("line", (line) => {
      const message = JSON.parse(line);
      this.#answers.get(message.id)?.(message);
    });
    await once(this.process, "spawn");
  }

  /** Gives the answer, if the message is a request. */
  async send(message) {
    this.process.stdin.write(`${JSON.stringify(message)}\n`);
    if (!message.id) return;
    const answer = await new Promise((settle) => this.#answers.set(message.id, settle));
    this.#answers.delete(message.id);
    return answer;
  }

  links(...options) {
    return this.command("links", ...options);
  }
}

/** `tablehost serve` with one table, over HTTP. */
export class SharedHost extends Server {
  #address;
  #token;

  constructor(folder, port, settings, limits) {
    super(folder, {});
    this.#address = `127.0.0.1:${port}`;
    const flags = (flag, values) => Object.entries(values).flatMap(([name, value]) => [flag, `${name}=${value}`]);
    const options = [...flags("--var", settings), ...flags("--limit", limits)];
    this.#token = this.command("table", "create", TABLE, ...options).trim();
  }

  start() {
    this.launch("serve", "--listen", this.#address);
    return new Promise((resolve, reject) => {
      createInterface(this.process.stderr).on("line", (line) => line.includes('"listening"') && resolve());
      this.process.on("error", reject);
      this.process.on("close", () => reject(new Error(`It stopped. ${this.log}`)));
    });
  }

  /** Gives the answer, if the message is a request. */
  async send(message) {
    const headers = {
      Authorization: `Bearer ${this.#token}`,
      "Content-Type": "application/json",
      // A kept connection would be found closed after a restart.
      Connection: "close",
    };
    const reply = await fetch(`http://${this.#address}/mcp`, {
      method: "POST",
      headers,
      body: JSON.stringify(message),
    });
    const body = await reply.text();
    if (message.id) return JSON.parse(body);
  }

  links(...options) {
    return this.command("links", "--table", TABLE, ...options);
  }
}
