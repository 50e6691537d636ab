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
 * Hides the entries that the bottom of their list would cut. A first quest or event stays, and fades out.
 * @param {HTMLElement} list
 */
function trimList(list) {
  const entries = [...list.children];
  for (const entry of entries) entry.removeAttribute("hidden");
  const { bottom } = list.getBoundingClientRect();
  const cut = entries.filter((entry) => entry.getBoundingClientRect().bottom > bottom + 1);
  const isFirstCut = list.matches(".entries") && cut.includes(entries[0]);
  for (const entry of cut.slice(isFirstCut ? 1 : 0)) entry.setAttribute("hidden", "");
  list.toggleAttribute("data-cut", isFirstCut);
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
  elementsOf(".members, .codes").forEach(shrinkCards);
  elementsOf(".rolls, .entries").forEach(trimList);
  elementsOf(".fighter .chips").forEach(trimChips);
}
