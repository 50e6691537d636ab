// What every control of a phone shares: one tap at a time, and a line that says how it went.

/** A second tap this soon after the first is the same tap. */
const DOUBLE_TAP_MS = 600;
/** How long a page says that a tap went well. A refusal stays. */
const GOOD_NEWS_MS = 8000;

const GOOD_OUTCOMES = words({
  sending: "Sending…",
  said: "Sent to the game master.",
  whispered: "Whispered to the game master.",
  ended: "You ended your turn.",
  done: "Done.",
  stopped: "Something is in the way.",
  referred: "The game master will tell you what happens.",
});

const REFUSALS = words({
  empty: "Write something first.",
  too_long: "That is too long. Shorten it.",
  unheard: "The game master has yet to hear what you sent before. Try again in a moment.",
  acting_off: "The game master has turned off acting from phones.",
  not_now: "You cannot do that now.",
  not_on_menu: "That is not among your options.",
  unseen: "You cannot see that.",
  no_action: "You have used your action.",
  no_bonus_action: "You have used your bonus action.",
  second_slot: "You can spend only one spell slot in a turn.",
  second_spell: "Beside a bonus action spell you can cast only a cantrip.",
  unmet: "What that needs does not hold now.",
  death_save_due: "Make your death save first.",
  hindered: "Something prevents that.",
  no_uses: "You have none left.",
  no_slot: "You have no such spell slot.",
  too_far: "That is out of range.",
  no_way: "You cannot get there.",
  needs_target: "Choose a target.",
  wrong_target: "It does not work on that target.",
  wrong_form: "That form is beyond it.",
  in_plain_sight: "A foe can see you.",
  in_a_fight: "That must wait until the fight is over.",
  unhurt: "You are not hurt.",
  too_many_spells: "That is more spells than you can prepare.",
  no_seat: "This link is not in play.",
  forbidden: "This table takes nothing from this page.",
  too_fast: "Too fast. Wait a moment.",
  no_answer: "No answer from the table. Try again.",
  refused: "The table did not accept that.",
});

/** The taps that change the game share one, so that the second half of a double tap cannot land on what comes next. */
class Control {
  isBusy = false;
  /** How the last tap went. @type {Reply | null} */
  reply = null;
  /** Sends it again, over another player's open offer. @type {(() => void) | null} */
  insist = null;

  /**
   * Runs one tap, and ignores others until it is over.
   * @param {() => void} redraw
   * @param {() => Promise<Reply>} send
   */
  async tap(redraw, send) {
    if (this.isBusy) return;
    const doubleTapOver = new Promise((resume) => setTimeout(resume, DOUBLE_TAP_MS));
    Object.assign(this, { isBusy: true, reply: { outcome: "sending" }, insist: null });
    redraw();
    const reply = (this.reply = await send());
    redraw();
    setTimeout(() => {
      if (this.reply === reply && Object.hasOwn(GOOD_OUTCOMES, reply.outcome)) this.reply = null;
      redraw();
    }, GOOD_NEWS_MS);
    await doubleTapOver;
    this.isBusy = false;
    redraw();
  }

  /** It stays in the document while it is empty, so that a screen reader announces what comes into it. */
  status() {
    const isRefusal = !!this.reply && !Object.hasOwn(GOOD_OUTCOMES, this.reply.outcome);
    const props = { role: "status", tabindex: -1, class: classNames({ bad: isRefusal }) };
    return h("p.send-status", props, this.reply && replyWords(this.reply));
  }
}

const acting = new Control();

/** @param {Reply} reply */
function replyWords({ outcome, error = "" }) {
  const detail = error.slice(outcome.length + ": ".length);
  if (outcome === "offer_open") return tr`${detail} is still deciding on a reaction or an option.`;
  if (outcome === "wrong_dice") return tr`${detail} cannot come to that.`;
  if (Object.hasOwn(GOOD_OUTCOMES, outcome)) return translate(GOOD_OUTCOMES, outcome);
  return translate(REFUSALS, Object.hasOwn(REFUSALS, outcome) ? outcome : "refused");
}

/**
 * Sends an action that changes the game.
 * @param {() => void} redraw
 * @param {string} action
 * @param {Record<string, unknown>} input
 * @param {() => void} [onDone]
 */
function act(redraw, action, input, onDone) {
  return acting.tap(redraw, async () => {
    const reply = await sendAction(action, input);
    if (reply.outcome === "offer_open") acting.insist = () => act(redraw, action, { ...input, anyway: true }, onDone);
    if (reply.outcome !== "ok") return reply;
    onDone?.();
    // The button may go, and would take the keyboard's place in the page with it.
    focusOn(".dock .send-status", { preventScroll: true });
    return { outcome: action === "end_turn" ? "ended" : (reply.result.outcome ?? "done") };
  });
}

/**
 * @param {Child} label
 * @param {() => void} onclick
 * @param {Props} [props]
 */
function actButton(label, onclick, props) {
  return h("button.main", { onclick, "aria-disabled": acting.isBusy, ...props }, label);
}

/**
 * A button that stays pressed.
 * @param {Child} label
 * @param {boolean} isOn
 * @param {() => void} onclick
 * @param {Props} [props]
 */
function toggle(label, isOn, onclick, props) {
  return h("button.toggle", { "aria-pressed": String(isOn), onclick, ...props }, label);
}

/**
 * @param {string} label
 * @param {Child} buttons
 */
function toggleGroup(label, buttons) {
  return h(
    "div.toggles",
    { role: "group", "aria-label": label },
    h("span.label", { "aria-hidden": true }, label),
    buttons,
  );
}

/**
 * @param {string} selector
 * @param {FocusOptions} [options]
 */
function focusOn(selector, options) {
  const element = document.querySelector(selector);
  if (element instanceof HTMLElement) element.focus(options);
}
