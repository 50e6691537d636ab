// A widget's side of MCP Apps. The result of the tool that opened it was written for the model, and may hold secrets,
// so a widget takes from it only what it is about, and draws what `get_screen_data` gives for that.

const POLL_MS = 2000;
/** A client may start listening after the widget has loaded. */
const INITIALIZE_RETRY_MS = 500;
/** A client may drop a call without answering, which must not stop the polling. */
const ANSWER_WAIT_MS = 15000;
/** A client may never pass on the result. After this long, a widget shows the active campaign without it. */
const RESULT_WAIT_MS = 3000;

/** @typedef {{ input?: Record<string, unknown>, result?: ToolResult, isCancelled?: boolean }} Opener the call that opened the widget */

/** @type {Map<string, (message: HostMessage) => void>} */
const awaitedAnswers = new Map();
let lastRequestId = 0;

/** @param {HostMessage} message */
function tellHost(message) {
  parent.postMessage({ jsonrpc: "2.0", ...message }, "*");
}

/**
 * Gives the result, or nothing if the client refuses or stays silent.
 * @param {string} method
 * @param {object} params
 * @returns {Promise<unknown>}
 */
function askHost(method, params) {
  const id = ++lastRequestId;
  return new Promise((resolve) => {
    /** @param {HostMessage} message */
    const settle = (message) => {
      awaitedAnswers.delete(String(id));
      clearTimeout(timer);
      resolve(message.result);
    };
    const timer = setTimeout(settle, ANSWER_WAIT_MS, {});
    // Some clients return a numeric id as a string.
    awaitedAnswers.set(String(id), settle);
    tellHost({ id, method, params });
  });
}

/** @param {Record<string, (params: any) => void>} handlers by method */
function listenToHost(handlers) {
  addEventListener("message", (/** @type {MessageEvent<HostMessage | null>} */ { source, data }) => {
    if (source !== parent || data?.jsonrpc !== "2.0") return;
    const { id, method, params } = data;
    if (method === undefined) return awaitedAnswers.get(String(id))?.(data);
    const isKnown = Object.hasOwn(handlers, method);
    if (isKnown) handlers[method](params ?? {});
    if (id === undefined) return;
    tellHost(isKnown ? { id, result: {} } : { id, error: { code: -32601, message: "Method not found" } });
  });
}

/**
 * @param {string} name
 * @returns {Promise<{ hostContext?: HostContext }>}
 */
function greetHost(name) {
  const params = { appInfo: { name, version: "1" }, appCapabilities: {}, protocolVersion: "2026-01-26" };
  return new Promise((resolve) => {
    const greet = async () => {
      const result = await askHost("ui/initialize", params);
      if (!result) return;
      clearInterval(timer);
      resolve(result);
    };
    const timer = setInterval(greet, INITIALIZE_RETRY_MS);
    greet();
  });
}

/**
 * All that some clients pass on.
 * @param {ToolResult} result
 */
function resultText({ content }) {
  return content?.find((part) => part.type === "text")?.text ?? "";
}

/** @param {ToolResult} result */
function viewIn(result) {
  try {
    const view = JSON.parse(resultText(result));
    return result.isError || view.error ? undefined : view;
  } catch {
    return undefined;
  }
}

/** Asks for the French names if the reader needs them, until they have come. */
async function fetchFrenchNames() {
  if (!readsFrench() || knownNames.view) return;
  const result = await askHost("tools/call", { name: "get_screen_data", arguments: { view: "french_names" } });
  learnNames({ french_names: result ? viewIn(result) : undefined });
}

/**
 * What a widget shows if its call came to nothing.
 * @param {Opener} opener
 * @param {boolean} [withWords] whether the refusal's own words are fit for players, who may be reading the chat
 */
function failedCall({ result, isCancelled }, withWords = false) {
  if (result?.isError) return notice(tr`This call was refused`, withWords ? resultText(result) : undefined);
  return isCancelled && !result && notice(tr`This call was cancelled`);
}

/**
 * Greets the client, and tells it the widget's height from then on.
 * @param {string} name
 * @param {Opener} opener it is filled in as the client tells of the call
 * @param {{ onChange: () => void, onClose?: () => void }} listener
 */
async function joinChat(name, opener, { onChange, onClose = () => {} }) {
  /** @param {Opener} news */
  const learn = (news) => {
    Object.assign(opener, news);
    onChange();
  };
  listenToHost({
    ping() {},
    "ui/notifications/tool-input": (params) => learn({ input: params.arguments ?? {} }),
    "ui/notifications/tool-result": (result) => learn({ result }),
    "ui/notifications/tool-cancelled": () => learn({ isCancelled: true }),
    "ui/notifications/host-context-changed"(context) {
      applyPreferences(context);
      onChange();
    },
    "ui/resource-teardown": onClose,
  });
  onChange();
  applyPreferences((await greetHost(`tablehost-dnd5e-${name}`)).hostContext);
  tellHost({ method: "ui/notifications/initialized", params: {} });
  new ResizeObserver(() => {
    const height = Math.ceil(document.body.getBoundingClientRect().height);
    tellHost({ method: "ui/notifications/size-changed", params: { height } });
  }).observe(document.body);
  onChange();
}

/**
 * A widget that follows one view of its own subject: the campaign, and the fight, of the call that opened it.
 * @template {keyof Views} Name
 * @param {Name} name
 * @param {(view: Views[Name]) => Child} draw
 * @param {object} [options]
 * @param {(opener: Opener, shown?: Views[Name]) => object} [options.select] the view's further arguments
 * @param {boolean} [options.showsRefusal] its tool's refusals hold no secret
 */
async function runWidget(name, draw, { select = () => ({}), showsRefusal = false } = {}) {
  /** @type {Opener} */
  const opener = {};
  /** @type {(Views[Name] & { subject: string }) | undefined} */
  let view;
  /** The last view that came. Its subject holds even while the game has nothing to show for it. @type {typeof view} */
  let lastView;
  /** The result that the polling goes by. @type {ToolResult | undefined} */
  let followed;
  /** @type {"loading" | "answered" | "unanswered" | "closed"} */
  let stage = "loading";
  let isOnScreen = true;
  let timer = 0;
  let latestPoll = 0;

  function redraw() {
    const isStale = stage === "unanswered";
    const nothing = stage === "answered" ? tr`Nothing to show` : tr`Loading…`;
    const warning = isStale && h("p.stale", { role: "status" }, tr`The game is not answering.`);
    const content = failedCall(opener, showsRefusal) || [view ? draw(view) : !isStale && notice(nothing), warning];
    patch(document.body, h("main.widget", content));
  }

  async function poll() {
    clearTimeout(timer);
    const ticket = ++latestPoll;
    if (stage === "closed" || failedCall(opener)) return;
    const subject = lastView?.subject ?? opener.result?.structuredContent?.subject ?? "";
    const input = { view: name, subject, ...select(opener, lastView) };
    const asking = askHost("tools/call", { name: "get_screen_data", arguments: input });
    const [result] = await Promise.all([asking, fetchFrenchNames()]);
    if (ticket !== latestPoll) return;
    stage = result ? "answered" : "unanswered";
    if (result) view = viewIn(result);
    lastView = view ?? lastView;
    learnNames({ [name]: view });
    timer = setTimeout(pollIfSeen, POLL_MS);
    redraw();
  }

  // A long chat holds many widgets. Those out of sight ask for nothing.
  function pollIfSeen() {
    if (isOnScreen && !document.hidden) poll();
    else timer = setTimeout(pollIfSeen, POLL_MS);
  }

  function onChange() {
    if (opener.result !== followed) {
      [followed, view, lastView] = [opener.result, undefined, undefined];
      if (stage !== "closed") stage = "loading";
      poll();
    }
    redraw();
  }

  function onClose() {
    stage = "closed";
    latestPoll++;
    clearTimeout(timer);
  }

  await joinChat(name, opener, { onChange, onClose });
  new IntersectionObserver((entries) => entries.forEach((entry) => (isOnScreen = entry.isIntersecting))).observe(
    document.body,
  );
  if (latestPoll === 0) timer = setTimeout(poll, RESULT_WAIT_MS);
}
