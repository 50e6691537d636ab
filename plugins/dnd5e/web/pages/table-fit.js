// Fits what the table screen has drawn to the room that it has, since nobody scrolls a television.

/** Sizes to try, largest first. Spell slots are given up before names get hard to read. */
const FITTING_STEPS = [
  ...[1, 0.92, 0.85].map((scale) => ({ scale, isTight: false })),
  ...[1, 0.92, 0.85, 0.78, 0.7, 0.62, 0.55, 0.48, 0.4, 0.33].map((scale) => ({ scale, isTight: true })),
];

/** @param {string} selector */
function elementsOf(selector) {
  return /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);
}

/**
 * Makes cards smaller until all are in sight.
 * @param {HTMLElement} cards
 */
function shrinkCards(cards) {
  for (const { scale, isTight } of FITTING_STEPS) {
    cards.style.fontSize = `${scale}em`;
    cards.toggleAttribute("data-tight", isTight);
    if (cards.scrollHeight <= cards.clientHeight) return;
  }
}

/**
 * Hides the entries that the bottom of their list would cut. A first quest, event or card stays.
 * @param {HTMLElement} list
 */
function trimList(list) {
  const entries = [...list.children];
  for (const entry of entries) entry.removeAttribute("hidden");
  const { bottom } = list.getBoundingClientRect();
  const cut = entries.filter((entry) => entry.getBoundingClientRect().bottom > bottom + 1);
  const isFirstCut = list.matches(".entries, .cards") && cut.includes(entries[0]);
  for (const entry of cut.slice(isFirstCut ? 1 : 0)) entry.setAttribute("hidden", "");
  list.toggleAttribute("data-cut", isFirstCut);
}

/**
 * Counts the quests that have no room, with those that the page was not sent.
 * @param {HTMLElement} note
 */
function countQuests(note) {
  const list = note.previousElementSibling;
  if (!(list instanceof HTMLElement) || !list.matches(".entries")) return;
  const count = () => {
    trimList(list);
    const more = Number(note.dataset.unlisted) + list.querySelectorAll(":scope > [hidden]").length;
    note.textContent = more > 0 ? andMore(more) : "";
  };
  note.textContent = "";
  count();
  // The note takes room too, which may cost one more quest.
  count();
}

/**
 * Shows the newest cards that fit whole. If the very newest is too long, it takes the room of the earlier rolls,
 * and then its last lines are counted instead.
 * @param {HTMLElement} cards
 */
function trimStory(cards) {
  for (const line of cards.querySelectorAll(".outcome[hidden]")) line.removeAttribute("hidden");
  cards.removeAttribute("data-tight");
  const [newest] = cards.children;
  const note = newest?.querySelector(".more");
  if (!note) return;
  newest.removeAttribute("hidden");
  note.textContent = "";
  const lines = [...newest.querySelectorAll(".outcome")];
  const isCut = () => newest.getBoundingClientRect().bottom > cards.getBoundingClientRect().bottom + 1;
  cards.toggleAttribute("data-tight", isCut());
  for (let more = 1; more < lines.length && isCut(); more++) {
    lines[lines.length - more].setAttribute("hidden", "");
    note.textContent = andMore(more);
  }
  trimList(cards);
}

/**
 * Keeps the chips that fit on one line, and counts the others.
 * @param {HTMLElement} line
 */
function trimChips(line) {
  const chips = [...line.children];
  for (const one of chips) one.removeAttribute("hidden");
  delete line.dataset.more;
  for (let more = 1; more < chips.length && line.scrollWidth > line.clientWidth; more++) {
    chips[chips.length - more].setAttribute("hidden", "");
    line.dataset.more = `+${more}`;
  }
}

function fitToScreen() {
  elementsOf(".members, .codes, .handout .wording").forEach(shrinkCards);
  elementsOf(".chronicle .entries").forEach(trimList);
  elementsOf(".quests .more").forEach(countQuests);
  elementsOf(".cards").forEach(trimStory);
  elementsOf(".fighter .chips").forEach(trimChips);
}
