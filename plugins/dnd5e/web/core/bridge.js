// A widget's side of MCP Apps. It draws only what `get_screen_data` gives: the result of the tool that opened it
// was written for the model, and may hold secrets.

const POLL_MS = 2000;
/** A client may start listening after the widget has loaded. */
const INITIALIZE_RETRY_MS = 500;
/** A client may drop a call without answering, which must not stop the polling. */
const ANSWER_WAIT_MS = 15000;

/** @typedef {{ input?: Record<string, unknown>, fields?: Record<string, unknown> }} Opener the call that opened the widget */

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
 * The view in a result's text, which is all that some clients pass on.
 * @param {ToolResult} result
 */
function viewIn({ isError, content }) {
  try {
    const view = JSON.parse(content?.find((part) => part.type === "text")?.text ?? "");
    return isError || view.error ? undefined : view;
  } catch {
    return undefined;
  }
}

/**
 * @template {keyof Views} Name
 * @param {Name} name
 * @param {(view: Views[Name], opener: Opener) => Child} draw
 * @param {(opener: Opener) => object | undefined} [select] the view's further arguments, once they are known
 */
async function runWidget(name, draw, select = () => ({})) {
  /** @type {Opener} */
  const opener = {};
  /** @type {Views[Name] | undefined} */
  let view;
  /** @type {"greeting" | "loading" | "answered" | "unanswered" | "closed"} */
  let stage = "greeting";
  let isOnScreen = true;
  let timer = 0;
  let latestPoll = 0;

  function redraw() {
    const isStale = stage === "unanswered";
    const nothing = stage === "answered" ? tr`Nothing to show yet` : tr`Loading…`;
    const warning = isStale && h("p.stale", { role: "status" }, tr`The game is not answering.`);
    patch(document.body, h("main.widget", view ? draw(view, opener) : !isStale && notice(nothing), warning));
  }

  async function poll() {
    const selection = select(opener);
    if (stage === "greeting" || stage === "closed" || !selection) return;
    clearTimeout(timer);
    const ticket = ++latestPoll;
    const result = await askHost("tools/call", { name: "get_screen_data", arguments: { view: name, ...selection } });
    if (ticket !== latestPoll) return;
    stage = result ? "answered" : "unanswered";
    if (result) view = viewIn(result);
    timer = setTimeout(pollIfSeen, POLL_MS);
    redraw();
  }

  // A long chat holds many widgets. Those out of sight ask for nothing.
  function pollIfSeen() {
    if (isOnScreen && !document.hidden) poll();
    else timer = setTimeout(pollIfSeen, POLL_MS);
  }

  listenToHost({
    ping() {},
    "ui/notifications/tool-input"(params) {
      opener.input = params.arguments ?? {};
      poll();
    },
    "ui/notifications/tool-result"(params) {
      opener.fields = params.structuredContent ?? {};
      poll();
    },
    "ui/notifications/host-context-changed"(context) {
      applyPreferences(context);
      redraw();
    },
    "ui/resource-teardown"() {
      stage = "closed";
      latestPoll++;
      clearTimeout(timer);
    },
  });
  redraw();

  applyPreferences((await greetHost(`tablehost-dnd5e-${name}`)).hostContext);
  stage = "loading";
  tellHost({ method: "ui/notifications/initialized", params: {} });
  new ResizeObserver(() => {
    const height = Math.ceil(document.body.getBoundingClientRect().height);
    tellHost({ method: "ui/notifications/size-changed", params: { height } });
  }).observe(document.body);
  new IntersectionObserver((entries) => entries.forEach((entry) => (isOnScreen = entry.isIntersecting))).observe(
    document.body,
  );
  redraw();
  poll();
}
