// What a player does from their phone: say something to the game master, and end their turn.

/** A second tap this soon after the first is the same tap. */
const DOUBLE_TAP_MS = 600;

const SEND_OUTCOMES = words({
  sending: "Sending…",
  said: "Sent to the game master.",
  whispered: "Whispered to the game master.",
  ended: "You ended your turn.",
  empty: "Write something first.",
  too_long: "That is too long. Shorten it.",
  unheard: "The game master has yet to hear what you sent before. Try again in a moment.",
  acting_off: "The game master has turned off acting from phones.",
  not_now: "You cannot end a turn now.",
  no_seat: "This link is not in play.",
  forbidden: "This table takes nothing from this page.",
  too_fast: "Too fast. Wait a moment.",
  no_answer: "No answer from the table. Try again.",
  refused: "The table did not accept that.",
});

/**
 * @typedef {object} Control
 * @property {boolean} isBusy
 * @property {string} outcome how the last tap went, as a key of SEND_OUTCOMES, or empty
 */

/** @type {Control} */
const sayControl = { isBusy: false, outcome: "" };
/** @type {Control} */
const turnControl = { isBusy: false, outcome: "" };
/** The turn that `turnControl.outcome` is about. @type {string | null} */
let lastSeenTurn = null;

/**
 * Runs one tap, and ignores others until it is over.
 * @param {Control} control
 * @param {() => void} redraw
 * @param {() => Promise<string>} send gives the outcome
 */
async function runTap(control, redraw, send) {
  if (control.isBusy) return;
  const doubleTapOver = new Promise((resume) => setTimeout(resume, DOUBLE_TAP_MS));
  Object.assign(control, { isBusy: true, outcome: "sending" });
  redraw();
  const outcome = await send();
  control.outcome = Object.hasOwn(SEND_OUTCOMES, outcome) ? outcome : "refused";
  redraw();
  await doubleTapOver;
  control.isBusy = false;
  redraw();
}

/**
 * It stays in the document while it is empty, so that a screen reader announces what comes into it.
 * @param {string} outcome
 */
function outcomeLine(outcome) {
  const isRefusal = !["", "sending", "said", "whispered", "ended"].includes(outcome);
  const props = { role: "status", tabindex: -1, class: classNames({ bad: isRefusal }) };
  return h("p.send-status", props, translate(SEND_OUTCOMES, outcome));
}

/**
 * The button that ends one's own turn, or why there is none.
 * @param {ControlsView} controls
 * @param {() => void} redraw
 */
function turnControls({ may_act, turn }, redraw) {
  if (turn && turn !== lastSeenTurn && turnControl.outcome !== "sending") turnControl.outcome = "";
  lastSeenTurn = turn;
  const endTurn = () =>
    runTap(turnControl, redraw, async () => {
      const { outcome } = await sendAction("end_turn", { turn });
      if (outcome !== "ok") return outcome;
      // The button goes, and would take the keyboard's place in the page with it.
      const line = document.querySelector(".turn-controls .send-status");
      if (line instanceof HTMLElement) line.focus({ preventScroll: true });
      return "ended";
    });
  const label = tr`End my turn`;
  return h(
    "div.turn-controls",
    may_act && turn && h("button", { onclick: endTurn, "aria-disabled": turnControl.isBusy }, label),
    outcomeLine(may_act ? turnControl.outcome : "acting_off"),
  );
}

/**
 * @param {ControlsView} controls
 * @param {() => void} redraw
 */
function sayPanel({ max_chars }, redraw) {
  const submit = () => {
    const [box, whisperBox] = /** @type {NodeListOf<HTMLInputElement>} */ (document.querySelectorAll(".say input"));
    const [text, whisper] = [box.value, whisperBox.checked];
    runTap(sayControl, redraw, async () => {
      if (!text.trim()) return "empty";
      const { outcome } = await sendAction("say", { text, whisper });
      if (outcome !== "ok") return outcome;
      // What was typed meanwhile is kept.
      if (box.value.startsWith(text)) box.value = box.value.slice(text.length);
      return whisper ? "whispered" : "said";
    });
  };
  // The page's sandbox allows no form, so Enter is handled here.
  /** @param {Event} event */
  const onkeydown = (event) => {
    if (event instanceof KeyboardEvent && event.key === "Enter" && !event.isComposing) submit();
  };
  const typing = { type: "text", maxlength: max_chars, autocomplete: "off", enterkeyhint: "send", onkeydown };
  const label = tr`Say to the game master`;
  return panel(
    "say",
    h("label", { for: "say-text" }, label),
    h(
      "div.say-fields",
      h("input", { id: "say-text", ...typing }),
      h("label", h("input", { type: "checkbox" }), tr`Whisper`),
      h("button", { onclick: submit, "aria-disabled": sayControl.isBusy }, tr`Send`),
    ),
    outcomeLine(sayControl.outcome),
  );
}
