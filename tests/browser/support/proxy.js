// A proxy on this computer between a browser and a test's host, which can behave as bad networks do.
import { once } from "node:events";
import { connect, createServer } from "node:net";

export class FaultyProxy {
  /** An event stream is let through only in whole blocks of this many bytes. */
  streamBlockBytes = 1;
  #server;
  #isDown = false;
  #connections = new Set();

  /** The end of the test closes it. */
  static async start(test, host) {
    const proxy = new FaultyProxy();
    const { port } = new URL(host.url("/"));
    proxy.#server = createServer((browser) => proxy.#join(browser, connect(port, "127.0.0.1")));
    await once(proxy.#server.listen(0, "127.0.0.1"), "listening");
    test.after(() => {
      proxy.#server.close();
      for (const { sockets } of proxy.#connections) sockets.forEach((socket) => socket.destroy());
    });
    return proxy;
  }

  /** The same page, through this proxy. */
  url(address) {
    return Object.assign(new URL(address), { port: this.#server.address().port }).href;
  }

  /** Nothing passes any more, and nothing is closed. */
  goSilent() {
    this.#isDown = true;
    for (const connection of this.#connections) connection.isDead = true;
  }

  /** New connections work. The old ones stay dead, as when a phone has changed networks. */
  comeBack() {
    this.#isDown = false;
  }

  #join(browser, host) {
    const connection = { sockets: [browser, host], isDead: this.#isDown };
    this.#connections.add(connection);
    let isStream = false;
    let held = Buffer.alloc(0);
    browser.on("data", (bytes) => connection.isDead || host.write(bytes));
    host.on("data", (bytes) => {
      if (connection.isDead) return;
      isStream ||= bytes.includes("content-type: text/event-stream");
      held = Buffer.concat([held, bytes]);
      const count = isStream ? held.length - (held.length % this.streamBlockBytes) : held.length;
      browser.write(held.subarray(0, count));
      held = held.subarray(count);
    });
    browser.on("close", () => connection.isDead || host.destroy());
    host.on("close", () => connection.isDead || browser.end());
    // Each end resets the connections that it gives up, and "close" follows.
    for (const socket of connection.sockets) socket.on("error", () => {});
  }
}
