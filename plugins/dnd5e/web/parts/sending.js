// Sends a page's actions. The host runs an id once, so one that got no answer is safely sent again.

const SEND_ATTEMPTS = 4;
const SEND_TIMEOUT_MS = 8000;
/** A large body, such as a picture, has longer, by what a slow line takes to carry it. */
const SLOWEST_BYTES_A_MS = 100;
const SEND_PAUSE_MS = 1000;

/** The code for each status at which the host itself refuses. @type {Record<number, string>} */
const HOST_REFUSALS = { 403: "forbidden", 404: "no_seat", 429: "too_fast" };

/** The id of each action that may or may not have arrived, by its content. @type {Map<string, string>} */
const unansweredIds = new Map();

/**
 * @typedef {object} Reply
 * @property {string} outcome "ok", or a code for why not
 * @property {any} [result] the fields of the action's answer
 * @property {string} [error] the plugin's refusal, whole
 */

/**
 * After the outcome "no_answer", sending the same again uses the same id.
 * @param {string} action
 * @param {Record<string, unknown>} input
 * @returns {Promise<Reply>}
 */
async function sendAction(action, input) {
  const content = JSON.stringify([action, input]);
  // crypto.randomUUID is missing on a page served by plain HTTP.
  const id = unansweredIds.get(content) ?? crypto.getRandomValues(new Uint32Array(4)).join("-");
  unansweredIds.set(content, id);
  for (let attempt = 1; attempt <= SEND_ATTEMPTS; attempt++) {
    if (attempt > 1) await new Promise((resume) => setTimeout(resume, SEND_PAUSE_MS));
    const reply = await postAction(JSON.stringify({ id, action, arguments: input }));
    if (reply.outcome === "no_answer") continue;
    // A send that was too fast says nothing of an earlier one with this id.
    if (reply.outcome !== "too_fast") unansweredIds.delete(content);
    return reply;
  }
  return { outcome: "no_answer" };
}

/**
 * @param {string} body
 * @returns {Promise<Reply>}
 */
async function postAction(body) {
  try {
    const headers = { "Content-Type": "application/json" };
    const signal = AbortSignal.timeout(SEND_TIMEOUT_MS + Math.floor(body.length / SLOWEST_BYTES_A_MS));
    const reply = await fetch("act", { method: "POST", headers, body, signal });
    if (reply.ok) return { outcome: "ok", result: (await reply.json()).result };
    if (reply.status >= 500) return { outcome: "no_answer" };
    if (reply.status !== 422) return { outcome: HOST_REFUSALS[reply.status] ?? "refused" };
    // The plugin's refusals start with their code.
    const { error } = await reply.json();
    return { outcome: error.split(":")[0], error };
  } catch {
    return { outcome: "no_answer" };
  }
}
