// The backstage's one search box, and its results.

/** A search is an action, of which the host takes 60 a minute, so it waits until the typing pauses. */
const SEARCH_PAUSE_MS = 400;
/** A shorter text is searched for only on Enter, since nearly everything holds it. */
const SHORTEST_SEARCH = 2;
/** What the game takes in one short text. */
const LONGEST_SEARCH = 2000;
const SEARCH_ICON = "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zM15.5 15.5L21 21";

const KIND_NAMES = words({
  character: "Character",
  npc: "NPC",
  place: "Place",
  quest: "Quest",
  encounter: "Encounter",
  monster: "Monster",
  note: "Note",
  session: "Session",
  event: "Event",
});

/** The search through every kind, and the one that is shown, which may be of one kind. @type {{ all: Pager, shown: Pager } | undefined} */
let search;
/** The results give way to a tab, and come back when the box is used again. */
let isSearchOpen = false;
let searchTimer = 0;

function endSearch() {
  clearTimeout(searchTimer);
  search?.all.stop();
  search?.shown.stop();
  search = undefined;
}

/**
 * @param {Feed} feed
 * @param {string} text
 */
function startSearch(feed, text) {
  endSearch();
  if (!text) return feed.redraw();
  const all = new Pager(feed, { text });
  [search, isSearchOpen] = [{ all, shown: all }, true];
  all.load();
}

/** @param {Feed} feed */
function searchBox(feed) {
  const boxOf = (/** @type {Event} */ event) => /** @type {HTMLInputElement} */ (event.target);
  /** @param {Event} event */
  const oninput = (event) => {
    const text = boxOf(event).value.trim();
    clearTimeout(searchTimer);
    if (text.length < SHORTEST_SEARCH) return startSearch(feed, "");
    if (text !== search?.all.wanted.text) searchTimer = setTimeout(startSearch, SEARCH_PAUSE_MS, feed, text);
  };
  /** @param {Event} event */
  const onkeydown = (event) => {
    const { key, isComposing } = /** @type {KeyboardEvent} */ (event);
    if (isComposing) return;
    if (key === "Escape") boxOf(event).value = "";
    if (key === "Escape" || key === "Enter") startSearch(feed, boxOf(event).value.trim());
  };
  const onclick = () => {
    isSearchOpen = true;
    feed.redraw();
  };
  const label = tr`Search the campaign`;
  const box = { type: "search", placeholder: label, "aria-label": label, "aria-keyshortcuts": "/" };
  return h(
    "div.search",
    { role: "search" },
    icon(SEARCH_ICON),
    h("input", { ...box, maxlength: LONGEST_SEARCH, oninput, onkeydown, onclick }),
  );
}

addEventListener("keydown", (event) => {
  const box = document.querySelector(".search input");
  const isTyping = event.target instanceof Element && event.target.matches("input, select, textarea");
  if (event.key !== "/" || isTyping || !(box instanceof HTMLInputElement)) return;
  event.preventDefault();
  box.focus();
  box.select();
  box.click();
});

/**
 * How many a search has found, with a plus while there may be more.
 * @param {Pager} pager
 * @param {EntryKind} [kind]
 */
function matchCount({ counts = {}, isCounted, page, skipped, wanted }, kind) {
  const count = kind ? (counts[kind] ?? 0) : Object.values(counts).reduce((sum, one) => sum + one, 0);
  // Pages may have gone past where the counting stopped.
  const paged = !kind || kind === wanted.kind ? skipped + (page?.entries.length ?? 0) : 0;
  return isCounted ? formatNumber(count) : `${formatNumber(Math.max(count, paged))}+`;
}

/**
 * @param {Feed} feed
 * @param {NonNullable<typeof search>} own
 */
function kindFilters(feed, own) {
  const { all, shown } = own;
  /** @param {EntryKind | undefined} kind */
  const choose = (kind) => {
    if (shown !== all) shown.stop();
    own.shown = kind ? new Pager(feed, { ...all.wanted, kind }) : all;
    if (kind) own.shown.load();
    feed.redraw();
  };
  /** @param {EntryKind | undefined} kind */
  const button = (kind) => {
    const isChosen = kind === shown.wanted.kind;
    return h(
      "button.choice",
      { key: kind, "aria-pressed": isChosen, onclick: () => choose(kind) },
      kind ? translate(KIND_TITLES, kind) : tr`All`,
      " ",
      h("b", matchCount(isChosen && shown.counts ? shown : all, kind)),
    );
  };
  const kinds = /** @type {EntryKind[]} */ (Object.keys(KIND_TITLES));
  const offered = kinds.filter((kind) => all.counts?.[kind] || !all.isCounted);
  if (!all.counts || offered.length === 0) return null;
  return h("div.choices", { role: "group", "aria-label": tr`Kind of entry` }, [undefined, ...offered].map(button));
}

/** @param {Pager} pager */
function searchStatus(pager) {
  if (pager.isLoading) return tr`Searching…`;
  if (!pager.page) return "";
  if (pager.page.entries.length === 0 && pager.skipped > 0 && !pager.page.next) return tr`There is nothing more.`;
  if (pager.page.entries.length === 0 && pager.page.next) return tr`Nothing so far. Next searches further.`;
  return pager.page.entries.length > 0 ? tr`Found: ${matchCount(pager)}` : tr`Nothing holds all of those words.`;
}

/**
 * Nothing, unless the results are to take the place of the tabs.
 * @param {Feed} feed
 */
function searchResults(feed) {
  if (!search || !isSearchOpen) return null;
  const { shown } = search;
  const page = shown.page ?? { entries: [], next: null };
  const folds = page.entries.map((entry) =>
    entryFold(feed, entry, { tag: h("span.label", translate(KIND_NAMES, entry.kind), " ") }),
  );
  return h(
    "main.results",
    panel(
      "found",
      tr`Search`,
      kindFilters(feed, search),
      h("p", { role: "status", class: folds.length > 0 ? "unseen" : "empty" }, searchStatus(shown)),
      pagerBar(shown, page, matchCount(shown)),
      h("div", { "aria-busy": shown.isLoading }, folds),
    ),
  );
}

/** For when a tab is chosen. */
function leaveSearch() {
  isSearchOpen = false;
}
