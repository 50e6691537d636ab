// What the game master has prepared, a page at a time: encounters, quests, the world, and notes.

/** In the order that a search goes through them. */
const KIND_TITLES = words({
  character: "Characters",
  npc: "NPCs",
  place: "Places",
  quest: "Quests",
  encounter: "Encounters",
  monster: "Bestiary",
  note: "Notes",
  session: "Sessions",
  event: "Chronicle",
});

/** @type {Map<EntryKind, Pager>} */
const listPagers = new Map();

function forgetLists() {
  listPagers.clear();
  wholeEntries.clear();
}

/**
 * The buttons stay in place and keep the focus when there is no page to go to.
 * @param {Pager} pager
 * @param {EntryPage} page
 * @param {string} total
 */
function pagerBar(pager, page, total) {
  const [hasEarlier, { skipped }] = [pager.trail.length > 1, pager];
  const isOld = pager.page && pager.revision !== pager.feed.views.desk?.revision;
  const range = `${formatNumber(skipped + 1)}–${formatNumber(skipped + page.entries.length)}`;
  const turning = (hasEarlier || page.next) && [
    h("button", { key: "back", "aria-disabled": !hasEarlier, onclick: () => pager.goBack() }, tr`Previous|page`),
    h("span.soft", { role: "status" }, page.entries.length > 0 && tr`${range} of ${total}`),
    h("button", { key: "on", "aria-disabled": !page.next, onclick: () => pager.goForward(page) }, tr`Next|page`),
  ];
  return h(
    "div.pager",
    turning,
    isOld && h("button", { key: "refresh", onclick: () => pager.load() }, tr`Refresh`),
    pager.failure && h("p.failure", { role: "alert" }, backstageRefusal(pager.failure)),
  );
}

/**
 * One list, whose first page comes from a view and follows the game.
 * @template {string} List
 * @param {Feed} feed
 * @param {EntryKind} kind
 * @param {FirstPages<List>} view
 * @param {List} list
 * @param {(entry: CampaignEntry, place: number) => boolean} [startsOpen] on the first page
 */
function listPanel(feed, kind, view, list, startsOpen = () => false) {
  const pager = listPagers.get(kind) ?? new Pager(feed, { kind });
  listPagers.set(kind, pager);
  const page = pager.page ?? { entries: view[list], next: view.next[list] };
  const total = formatNumber(view[list].length + view.older[list]);
  const folds = page.entries.map((entry, place) =>
    entryFold(feed, entry, { open: !pager.page && startsOpen(entry, place) }),
  );
  return panel(
    `list-${kind}`,
    dotted(translate(KIND_TITLES, kind), total),
    pagerBar(pager, page, total),
    h("div", { "aria-busy": pager.isLoading }, folds.length > 0 ? folds : emptyNote(tr`Nothing here.`)),
  );
}

/** @param {Feed} feed */
function plansPanels(feed) {
  const { backstage } = feed.views;
  /** @param {CampaignEntry} entry */
  const isInHand = (entry) => "status" in entry && ["planned", "running", "active"].includes(entry.status ?? "");
  return (
    backstage && [
      listPanel(feed, "encounter", backstage, "encounters", isInHand),
      listPanel(feed, "quest", backstage, "quests", isInHand),
    ]
  );
}

/** @param {Feed} feed */
function worldPanels(feed) {
  const { world } = feed.views;
  return (
    world && [
      listPanel(feed, "npc", world, "npcs"),
      listPanel(feed, "place", world, "places"),
      listPanel(feed, "monster", world, "bestiary"),
    ]
  );
}

/**
 * @param {Feed} feed
 * @param {Views["notebook"]} notebook
 */
function notesPanel(feed, { notes, world_notes, setting }) {
  const folds = Object.entries({ game: notes, world: world_notes, setting }).map(
    ([id, text]) => text && entryFold(feed, { kind: "note", id, text }, { open: id !== "setting" }),
  );
  return panel("list-note", tr`Notes`, folds.some(Boolean) ? h("div", folds) : emptyNote(tr`Nothing here.`));
}

/** @param {Feed} feed */
function notebookPanels(feed) {
  const { notebook } = feed.views;
  // The game master's journal has more than the players'.
  const journal = /** @type {FirstPages<"events"> | undefined} */ (/** @type {unknown} */ (feed.views.journal));
  /** @type {(entry: CampaignEntry, place: number) => boolean} */
  const isLatest = (_, place) => place === 0;
  return [
    notebook && [notesPanel(feed, notebook), listPanel(feed, "session", notebook, "sessions", isLatest)],
    journal && listPanel(feed, "event", journal, "events", isLatest),
  ];
}
