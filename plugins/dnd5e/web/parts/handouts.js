// Pictures and texts from the game master: on the table screen, over a phone, and in its journal.

/** Where a phone remembers which handouts its reader has closed, so that a reload does not open them again. */
const CLOSED_HANDOUTS = "closed-handouts";

/** The one that the reader has opened from the journal. @type {number | undefined} */
let reopenedHandout;
/** @type {Set<number>} */
const closedHandouts = new Set(rememberedHandouts());

/** @returns {number[]} */
function rememberedHandouts() {
  try {
    return JSON.parse(sessionStorage.getItem(CLOSED_HANDOUTS) ?? "[]");
  } catch {
    return [];
  }
}

/** @param {Handout[]} handouts those that are up */
function closeHandouts(handouts) {
  for (const { id } of handouts) closedHandouts.add(id);
  try {
    sessionStorage.setItem(CLOSED_HANDOUTS, JSON.stringify([...closedHandouts]));
  } catch {
    // A browser that stores nothing shows them once more after a reload.
  }
}

/** @param {Handout} handout */
function handoutTitle({ title, text }) {
  return title ?? (text ? tr`A note` : tr`A picture`);
}

/** @param {Handout} handout */
function handoutSheet(handout) {
  const { id, title, text, picture } = handout;
  return h(
    "article.handout",
    { key: id, class: classNames({ illustrated: picture, written: text }) },
    picture && h("img", { ...pictureSource("src", picture), alt: handoutTitle(handout) }),
    (title || text || handout.private) &&
      h("div.wording", handout.private && chip(tr`For your eyes`, "magic"), title && h("h3", title), prose(text)),
  );
}

/**
 * For a phone: the newest handout that is up and has not been closed, over the whole page.
 * @param {Views["handouts"] | undefined} view
 * @param {() => void} redraw
 */
function handoutOverlay(view, redraw) {
  const all = view?.handouts ?? [];
  const open = all.find(({ id }) => id === reopenedHandout) ?? all.find(({ id, up }) => up && !closedHandouts.has(id));
  if (!open) return null;
  const close = () => {
    reopenedHandout = undefined;
    closeHandouts([open]);
    redraw();
  };
  // A modal dialog keeps the focus, closes on Escape, and gives the focus back.
  const dialog = () => /** @type {HTMLDialogElement | null} */ (document.querySelector("dialog.handout-overlay"));
  queueMicrotask(() => dialog()?.open || dialog()?.showModal());
  return h(
    "dialog.handout-overlay",
    { key: open.id, "aria-label": handoutTitle(open), onclose: close },
    h("div.leaf", { tabindex: 0 }, handoutSheet(open)),
    h("button", { onclick: () => dialog()?.close() }, tr`Close`),
  );
}

/**
 * For a phone's journal: all that its reader has been given.
 * @param {Views["handouts"] | undefined} view
 * @param {() => void} redraw
 */
function handoutPanel(view, redraw) {
  if (!view?.handouts.length) return null;
  /** @param {Handout} handout */
  const line = (handout) => {
    const reopen = () => {
      reopenedHandout = handout.id;
      redraw();
    };
    return h(
      "li",
      { key: handout.id },
      h(
        "button",
        { onclick: reopen },
        handout.picture && h("img", { loading: "lazy", alt: "", ...pictureSource("src", handout.picture) }),
        h("span", h("b.one-line", handoutTitle(handout)), h("span.soft.one-line", handout.text)),
        handout.private && chip(tr`For your eyes`, "magic"),
      ),
    );
  };
  return panel("handouts", tr`Handouts`, h("ul", view.handouts.map(line)));
}
