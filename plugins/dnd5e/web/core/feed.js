// Keeps a live page's views current, and says how the connection stands.

/** A stream beats every 5 s and a poll is answered within 10 s, so a connection that is this quiet is dead. */
const FEED_SILENCE_MS = 15_000;
/** A stream whose first views take longer is being held back. */
const STREAM_START_MS = 3000;
/** How often a page that polls tries the stream again. */
const STREAM_RETRY_MS = 60_000;
const POLL_RETRY_MS = 2000;

/**
 * @typedef {object} Feed
 * @property {Partial<Views>} views those that arrived and did not fail
 * @property {Map<string, string>} errors why each of the others failed
 * @property {"connecting" | "live" | "lost" | "refused"} link
 * @property {boolean} isFull whether the link is lost because too many pages are open
 * @property {() => void} redraw
 * @property {() => void} drawNow
 */

/** @typedef {"lost" | "refused" | "full"} FeedTrouble */

/**
 * @param {(keyof Views)[]} names
 * @param {(feed: Feed) => void} draw
 */
function followFeed(names, draw) {
  if (readsFrench()) names = [...names, "french_names"];
  let isDrawDue = false;
  /** @type {Feed} */
  const feed = { views: {}, errors: new Map(), link: "connecting", isFull: false, redraw, drawNow };

  // One change sends several views, which are drawn together. A frame callback would never run in a hidden tab,
  // whose title must still announce the player's turn.
  function redraw() {
    if (isDrawDue) return;
    isDrawDue = true;
    setTimeout(() => {
      isDrawDue = false;
      drawNow();
    });
  }

  function drawNow() {
    learnNames(feed.views);
    draw(feed);
  }

  /** @param {Record<string, any>} changed */
  function receive(changed) {
    const arrived = names.filter((name) => name in changed);
    for (const name of arrived) {
      const error = changed[name].error;
      if (error) feed.errors.set(name, error);
      else feed.errors.delete(name);
      feed.views[name] = error ? undefined : changed[name];
    }
    if (arrived.length > 0 || feed.link !== "live") redraw();
    feed.link = "live";
    feed.isFull = false;
  }

  /** @param {FeedTrouble} trouble */
  function report(trouble) {
    feed.link = trouble === "refused" ? "refused" : "lost";
    feed.isFull = trouble === "full";
    if (trouble === "refused") feed.views = {};
    redraw();
  }

  const connection = new FeedConnection(names, receive, report);
  // A phone that slept may hold a connection that is dead and never says so.
  document.addEventListener("visibilitychange", () => document.hidden || connection.open());
  addEventListener("online", () => connection.open());
  connection.open();
  redraw();
  return feed;
}

/**
 * Gets views by a stream of events, and by polls whenever there is no stream that works. Only a poll can tell why the
 * host refuses, since EventSource hides the status.
 */
class FeedConnection {
  #names;
  #address;
  #receive;
  #report;
  /** @type {EventSource | undefined} */
  #stream;
  /** Gives the stream up if there is one, and otherwise tries one. */
  #streamTimer = 0;
  /** The latest poll, while the page is polling. @type {AbortController | undefined} */
  #poll;
  /** When the host was last heard, if all was well then. @type {number | undefined} */
  #heardAt;

  /**
   * @param {string[]} names
   * @param {(changed: Record<string, unknown>) => void} receive called only when no other view is out of date
   * @param {(trouble: FeedTrouble) => void} report
   */
  constructor(names, receive, report) {
    this.#names = names;
    this.#address = `feed?views=${names.join(",")}`;
    this.#receive = receive;
    this.#report = report;
  }

  /** Connects afresh. */
  open() {
    // Timers stand still while a phone sleeps, so none has noticed the silence.
    if (this.#heardAt && Date.now() - this.#heardAt > FEED_SILENCE_MS) this.#fail("lost");
    if (this.#poll) this.#keepPolling();
    this.#openStream();
  }

  /** @param {Record<string, unknown>} changed */
  #hear(changed) {
    this.#heardAt = Date.now();
    this.#receive(changed);
  }

  /** @param {FeedTrouble} trouble */
  #fail(trouble) {
    this.#heardAt = undefined;
    this.#report(trouble);
  }

  #openStream() {
    this.#stream?.close();
    const stream = (this.#stream = new EventSource(`${this.#address}&heartbeat=1`));
    // The first heartbeat follows the last of the first views. Until then they are kept aside, since a proxy may let
    // some through and hold the rest.
    let hasBeaten = false;
    /** @type {Record<string, unknown>} */
    let changed = {};
    const deliver = () => {
      this.#hear(changed);
      changed = {};
      this.#setStreamTimer(FEED_SILENCE_MS, () => this.#giveUpStream());
    };
    for (const name of this.#names) {
      stream.addEventListener(name, (event) => {
        changed[name] = JSON.parse(event.data);
        if (hasBeaten) deliver();
      });
    }
    stream.onmessage = () => {
      hasBeaten = true;
      this.#stopPolling();
      deliver();
    };
    stream.onerror = () => this.#giveUpStream();
    this.#setStreamTimer(STREAM_START_MS, () => this.#giveUpStream());
  }

  #giveUpStream() {
    this.#stream?.close();
    this.#setStreamTimer(STREAM_RETRY_MS, () => this.#openStream());
    if (this.#poll) return;
    if (this.#heardAt) this.#fail("lost");
    this.#keepPolling();
  }

  /**
   * @param {number} delay
   * @param {() => void} then
   */
  #setStreamTimer(delay, then) {
    clearTimeout(this.#streamTimer);
    this.#streamTimer = setTimeout(then, delay);
  }

  #stopPolling() {
    this.#poll?.abort();
    this.#poll = undefined;
  }

  /** Goes on until the polling is stopped, or begun again. */
  async #keepPolling() {
    this.#stopPolling();
    let since = "";
    let hasFailed = false;
    for (;;) {
      const poll = (this.#poll = new AbortController());
      const answer = await pollFeed(`${this.#address}&since=${since}`, poll);
      if (this.#poll !== poll) return;
      if (typeof answer === "string") {
        // Without `since` the host answers at once, so the page knows as soon as it is back.
        since = "";
        hasFailed = true;
        this.#fail(answer);
        await new Promise((resume) => setTimeout(resume, POLL_RETRY_MS));
        if (this.#poll !== poll) return;
        continue;
      }
      since = answer.since;
      // The feed has ended, and the next poll is told why.
      if (!since) continue;
      this.#hear(answer.views);
      if (hasFailed) this.#openStream();
      hasFailed = false;
    }
  }
}

/**
 * @param {string} address
 * @param {AbortController} poll
 * @returns {Promise<{since: string, views: Record<string, unknown>} | FeedTrouble>}
 */
async function pollFeed(address, poll) {
  const timer = setTimeout(() => poll.abort(), FEED_SILENCE_MS);
  try {
    // Through the cache, one tab's poll would wait for another's.
    const reply = await fetch(address, { cache: "no-store", signal: poll.signal });
    if (reply.ok) return await reply.json();
    if (reply.headers.get("Tablehost-Pages") === "full") return "full";
    return reply.status === 403 || reply.status === 404 ? "refused" : "lost";
  } catch {
    return "lost";
  } finally {
    clearTimeout(timer);
  }
}

/** @param {Feed} feed */
function linkBadge({ link, errors, isFull }) {
  const hasFailed = link === "live" && [...errors.values()].includes("failed");
  const states = {
    connecting: tr`Connecting…`,
    live: hasFailed ? tr`Incomplete` : tr`Live`,
    lost: isFull ? tr`Waiting for a place…` : tr`Reconnecting…`,
    refused: tr`Disconnected`,
  };
  return h("p.link", { role: "status", "data-link": hasFailed ? "incomplete" : link }, states[link]);
}

/**
 * The whole page, while there is no game to draw.
 * @param {Feed} feed
 */
function waitingRoom(feed) {
  return h("main.waiting", notice(...reasonToWait(feed)), linkBadge(feed));
}

/**
 * @param {Feed} feed
 * @returns {[title: string, detail?: string]}
 */
function reasonToWait({ link, errors, isFull }) {
  if (isFull) {
    return [tr`Too many pages are open`, tr`Close one that nobody is using. This page keeps trying by itself.`];
  }
  if (link === "refused") {
    return [
      tr`This link is not in play`,
      tr`Another campaign may be on the table. This page comes back with yours, or ask for a new link.`,
    ];
  }
  if ([...errors.values()].includes("noCampaign")) {
    return [tr`The table is set`, tr`Ask the game master to start or load a campaign.`];
  }
  if (errors.size > 0) {
    return [tr`The game cannot be shown`, tr`This page tries again at the next change.`];
  }
  return [tr`Finding the table…`];
}
