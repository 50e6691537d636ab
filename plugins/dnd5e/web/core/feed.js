// Keeps a live page's views current, and says how the connection stands.

/** The host's own `retry`. EventSource gives up for good after a refusal, so every retry is made here. */
const RETRY_MS = 2000;

/**
 * @typedef {object} Feed
 * @property {Partial<Views>} views those that arrived and did not fail
 * @property {Map<string, string>} errors why each of the others failed
 * @property {"connecting" | "live" | "lost" | "refused"} link
 * @property {() => void} redraw
 */

/**
 * @param {(keyof Views)[]} names
 * @param {(feed: Feed) => void} draw
 */
function followFeed(names, draw) {
  if (readsFrench()) names = [...names, "french_names"];
  const address = `feed?views=${names.join(",")}`;
  let isDrawDue = false;
  /** @type {EventSource | undefined} */
  let source;
  let retry = 0;

  /** @type {Feed} */
  const feed = { views: {}, errors: new Map(), link: "connecting", redraw };

  // One change sends several views, which are drawn together. A frame callback would never run in a hidden tab,
  // whose title must still announce the player's turn.
  function redraw() {
    if (isDrawDue) return;
    isDrawDue = true;
    setTimeout(() => {
      isDrawDue = false;
      learnNames(feed.views);
      draw(feed);
    });
  }

  /**
   * @param {keyof Views} name
   * @param {MessageEvent<string>} event
   */
  function receive(name, event) {
    const view = JSON.parse(event.data);
    if (view.error) feed.errors.set(name, view.error);
    else feed.errors.delete(name);
    feed.views[name] = view.error ? undefined : view;
    feed.link = "live";
    redraw();
  }

  function connect() {
    clearTimeout(retry);
    source?.close();
    const opened = (source = new EventSource(address));
    for (const name of names) opened.addEventListener(name, (event) => receive(name, event));
    opened.onerror = async () => {
      const wasAnswered = opened.readyState === EventSource.CLOSED;
      opened.close();
      const isRefused = wasAnswered && (await isLinkRefused(address));
      if (source !== opened) return;
      feed.link = isRefused ? "refused" : "lost";
      if (isRefused) feed.views = {};
      retry = setTimeout(connect, RETRY_MS);
      redraw();
    };
  }

  // A phone that slept may hold a connection that is dead and never says so.
  document.addEventListener("visibilitychange", () => document.hidden || connect());
  addEventListener("online", connect);
  connect();
  redraw();
  return feed;
}

/**
 * EventSource hides the status, which tells a link that is not valid from a host that is full.
 * @param {string} address
 */
async function isLinkRefused(address) {
  try {
    const { status, body } = await fetch(address, { signal: AbortSignal.timeout(RETRY_MS) });
    await body?.cancel();
    return status === 403 || status === 404;
  } catch {
    return false;
  }
}

/** @param {Feed} feed */
function linkBadge({ link, errors }) {
  const hasFailed = link === "live" && [...errors.values()].includes("failed");
  const states = {
    connecting: tr`Connecting…`,
    live: hasFailed ? tr`Incomplete` : tr`Live`,
    lost: tr`Reconnecting…`,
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
function reasonToWait({ link, errors }) {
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
