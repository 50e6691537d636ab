// The game master's changes by hand: sending one, saying how it went, and undo, redo and the phones' switch.

const UNDO_ICON = "M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3";
const REDO_ICON = "M15 5l5 5-5 5M20 10H10a5 5 0 0 0 0 10h3";
/** How long "Done" stays. A refusal stays until the next change, or until it is closed. */
const DONE_SHOWN_MS = 2500;

/** How the last change went. `overrule` sends it again with force. @type {{ outcome: string, error?: string, overrule?: () => void } | undefined} */
let lastChange;
let isChanging = false;
let doneTimer = 0;
/** The step that the game master is being asked about, as it was when they pressed. @type {{ action: "undo" | "redo", step: NamedStep } | undefined} */
let askedStep;

/**
 * Says whether it was made. A second tap while one is on its way does nothing.
 * @param {Feed} feed
 * @param {string} action
 * @param {Record<string, unknown>} input
 */
async function sendChange(feed, action, input) {
  if (isChanging) return false;
  clearTimeout(doneTimer);
  [isChanging, lastChange] = [true, undefined];
  feed.redraw();
  const { outcome, error } = await sendAction(action, input);
  const overrule = outcome === "immune" ? () => sendChange(feed, action, { ...input, force: true }) : undefined;
  [isChanging, lastChange] = [false, { outcome, error, overrule }];
  if (outcome === "ok") doneTimer = setTimeout(closeReport, DONE_SHOWN_MS, feed);
  feed.redraw();
  return outcome === "ok";
}

/** @param {Feed} feed */
function closeReport(feed) {
  lastChange = undefined;
  feed.redraw();
}

/**
 * The game's own words, which are English, without the braces that mark a secret for the model.
 * @param {string} text
 */
function gamesWords(text) {
  return h("span", { lang: "en" }, text.replace(/[{}]/g, ""));
}

/** @param {Feed} feed */
function changeReport(feed) {
  const { outcome, error, overrule } = lastChange ?? {};
  const detail = (outcome === "rules" || outcome === "no_room") && error?.replace(/^\w+: /, "");
  const refusal = outcome &&
    outcome !== "ok" && [
      h("p", h("b", backstageRefusal(outcome)), detail && [" ", gamesWords(detail)]),
      overrule && h("button", { onclick: overrule }, tr`Do it anyway`),
      h("button", { key: "close", onclick: () => closeReport(feed) }, tr`Close`),
    ];
  return h(
    "div.report",
    { role: "status", class: refusal ? "bad" : "good" },
    refusal || (outcome && h("p", tr`Done. The model will hear of it.`)),
  );
}

/**
 * Draws at once, so that the next key already goes to what has the focus.
 * @param {Feed} feed
 * @param {string} selector
 */
function drawWithFocus(feed, selector) {
  feed.drawNow();
  /** @type {HTMLElement | null} */ (document.querySelector(selector))?.focus();
}

/**
 * @param {Feed} feed
 * @param {DeskView} desk
 */
function deskButtons(feed, desk) {
  /**
   * @param {"undo" | "redo"} action
   * @param {Child[]} label
   */
  const stepButton = (action, ...label) => {
    const step = desk[action];
    const onclick = () => {
      if (!step) return;
      askedStep = { action, step };
      drawWithFocus(feed, ".question .primary");
    };
    return h(`button.${action}`, { "aria-disabled": !step, onclick }, label);
  };
  const toggle = () => sendChange(feed, "phones", { may_act: !desk.phones_act });
  return h(
    "div.desk-buttons",
    stepButton("undo", icon(UNDO_ICON), tr`Undo`),
    stepButton("redo", icon(REDO_ICON), tr`Redo`),
    h("button", { role: "switch", "aria-checked": desk.phones_act, onclick: toggle }, h("i.switch"), tr`Phones act`),
  );
}

function forgetQuestion() {
  askedStep = undefined;
}

/**
 * Names the step before it is undone or redone. The game refuses if that is no longer the next one.
 * @param {Feed} feed
 */
function stepQuestion(feed) {
  if (!askedStep) return null;
  const { action, step } = askedStep;
  const close = () => {
    forgetQuestion();
    drawWithFocus(feed, `button.${action}`);
  };
  const confirm = () => {
    close();
    sendChange(feed, action, { token: step.token });
  };
  /** @param {Event} event */
  const onkeydown = (event) => {
    if (/** @type {KeyboardEvent} */ (event).key === "Escape") close();
  };
  return h(
    "div.question",
    { role: "alertdialog", "aria-labelledby": "asked-step", onkeydown },
    h(
      "p",
      { id: "asked-step" },
      h("b", action === "undo" ? tr`Undo this step?` : tr`Redo this step?`),
      " ",
      step.label ? gamesWords(step.label) : tr`The last change`,
    ),
    h("button.primary", { onclick: confirm }, action === "undo" ? tr`Yes, undo` : tr`Yes, redo`),
    h("button", { onclick: close }, tr`Cancel`),
  );
}
