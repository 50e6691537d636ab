// Notes when things happen: in a page, and on its feed. All times are milliseconds of this computer's one clock.
import { once } from "node:events";
import { get } from "node:http";

const now = () => performance.timeOrigin + performance.now();

/** Runs in a page before its own script, and keeps `window.times`. */
export function timePage() {
  const now = () => performance.timeOrigin + performance.now();
  const times = (window.times = { framesDue: 0 });
  const noteTap = (event) => Object.assign(times, { tapped: performance.timeOrigin + event.timeStamp, sent: null });
  addEventListener("click", noteTap, true);
  new MutationObserver(() => (times.changed = now())).observe(document, {
    subtree: true,
    childList: true,
    attributes: true,
    characterData: true,
  });

  const send = fetch;
  window.fetch = (address, options) => {
    // A preview may follow the tap's own request.
    if (address === "act") times.sent ??= now();
    else times.hasPolled = true;
    return send(address, options);
  };

  // The page draws in a timer that it has set by now. A message that is sent in a frame comes after that frame's paint.
  async function timeNextDrawing() {
    times.framesDue++;
    await new Promise((resume) => setTimeout(resume));
    await new Promise(requestAnimationFrame);
    const { port1, port2 } = new MessageChannel();
    await new Promise((resume) => {
      port1.onmessage = resume;
      port2.postMessage(null);
    });
    times.drawn = now();
    times.framesDue--;
  }

  window.EventSource = class extends EventSource {
    constructor(address) {
      super(address);
      times.feed = this.url;
    }

    addEventListener(view, listener) {
      super.addEventListener(view, listener);
      super.addEventListener(view, timeNextDrawing);
    }
  };
}

/** Follows a page's feed from outside the browser, where no drawing delays an event. */
export class FeedWitness {
  /** When the last bytes of a view came. */
  heard = 0;
  #request;

  static async open(address) {
    const witness = new FeedWitness();
    witness.#request = get(address);
    const [response] = await once(witness.#request, "response");
    if (response.statusCode !== 200) throw new Error(`A feed was refused with ${response.statusCode}.`);
    response.on("data", (bytes) => {
      if (bytes.length > 20 || bytes.toString() !== "data: {}\n\n") witness.heard = now();
    });
    // Closing it cuts the response short.
    response.on("error", () => {});
    return witness;
  }

  quietFor() {
    return now() - this.heard;
  }

  close() {
    this.#request.destroy();
  }
}
