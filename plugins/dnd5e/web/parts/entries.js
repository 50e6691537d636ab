// One entry of a campaign on the backstage: a line that opens on all of it.

const BACKSTAGE_WORDS = words({
  planned: "Planned",
  running: "Running",
  done: "Done|encounter",
  active: "Active|quest",
  completed: "Completed",
  failed: "Failed|quest",
  on_hold: "On hold",
  trivial: "Trivial",
  easy: "Easy",
  medium: "Medium|difficulty",
  hard: "Hard",
  deadly: "Deadly",
  low: "Low|difficulty",
  moderate: "Moderate",
  high: "High|difficulty",
  "over budget": "Over budget",
  friendly: "Friendly",
  neutral: "Neutral",
  hostile: "Hostile",
  unknown: "Unknown",
});

/** @type {Record<string, string>} */
const BACKSTAGE_TONES = {
  running: "gold",
  active: "gold",
  completed: "good",
  friendly: "good",
  hard: "warn",
  failed: "bad",
  deadly: "bad",
  high: "warn",
  "over budget": "bad",
  hostile: "bad",
};

const NOTE_TITLES = words({ game: "Game notes", world: "World notes", setting: "Setting" });

/** Why the game did not do what the backstage asked, by the code of its refusal. */
const BACKSTAGE_REFUSALS = words({
  gone: "That is no longer there.",
  moved: "The game has changed in the meantime. Look again.",
  unheard: "The model has yet to hear of your earlier changes. Let it make a call first.",
  too_many_words: "A search has at most 12 words.",
  dead: "Healing does not raise the dead. Set its hit points instead.",
  over_maximum: "That is more than its hit point maximum.",
  immune: "It is immune to that.",
  no_fog: "This map has no fog.",
  no_room: "There is no room for it there.",
  rules: "The rules refuse that.",
  too_fast: "That was too much in one minute. Wait a few seconds.",
  forbidden: "This server takes no actions from this page. It may be read-only.",
  no_answer: "The game is not answering.",
});

/** @param {string} code */
function backstageRefusal(code) {
  return Object.hasOwn(BACKSTAGE_REFUSALS, code) ? translate(BACKSTAGE_REFUSALS, code) : tr`The game refused that.`;
}

/** @param {Prose | undefined} keyword */
function keywordChip(keyword) {
  if (!keyword) return null;
  const tone = Object.hasOwn(BACKSTAGE_TONES, keyword) ? BACKSTAGE_TONES[keyword] : undefined;
  return chip(translate(BACKSTAGE_WORDS, keyword), tone);
}

/**
 * It uses only the fields that a partial entry has too.
 * @param {CampaignEntry} entry
 * @returns {[title: string, ...aside: Child[]]}
 */
function entryHeading(entry) {
  switch (entry.kind) {
    case "character":
      return [entry.name, entry.player];
    case "npc":
      return [entry.name, dotted(entry.race && gameName(entry.race), entry.occupation), keywordChip(entry.attitude)];
    case "place":
      return [entry.name, entry.type];
    case "quest":
      return [entry.title, keywordChip(entry.status)];
    case "encounter":
      return [entry.name, keywordChip(entry.difficulty), keywordChip(entry.status)];
    case "monster":
      return [
        gameName(entry.name),
        dotted(entry.cr && tr`CR ${entry.cr}`, tr`AC ${entry.ac}`, tr`${entry.hp} HP`),
        entry.boss && chip(tr`Boss`, "gold"),
      ];
    case "note":
      return [translate(NOTE_TITLES, entry.id)];
    case "session":
      return [dotted(tr`Session ${entry.number}`, entry.title), entry.date?.replace(/T\d\d:.*/, "")];
    case "event":
      return [
        eventWords(entry).title,
        dotted(translate(EVENT_TYPES, entry.type), !!entry.session && tr`Session ${entry.session}`),
        entry.secret && chip(tr`Secret`, "magic"),
      ];
  }
}

/** @param {EntryFields["npc"]} npc */
function npcDetails({ location, description, bio, relationships, stat_block, notes }) {
  return [
    labelled(tr`Where`, location),
    prose(description),
    labelled(tr`Story`, bio),
    labelled(tr`Relationships`, dotted(...relationships.map(([who, how]) => `${who} (${how})`))),
    labelled(tr`Stat block`, stat_block && gameName(stat_block)),
    labelled(tr`Notes`, notes),
  ];
}

/** @param {EntryFields["place"]} place */
function placeDetails({ description, population, government, features, npcs, connections, notes }) {
  return [
    prose(description),
    labelled(tr`Population`, population === null ? null : formatNumber(population)),
    labelled(tr`Government`, government),
    labelled(tr`Features|of a place`, dotted(...features)),
    labelled(tr`NPCs`, dotted(...npcs)),
    labelled(tr`Leads to`, dotted(...connections)),
    labelled(tr`Notes`, notes),
  ];
}

/** @param {Quest} quest */
function questDetails(quest) {
  return [
    prose(quest.description),
    objectiveList(quest),
    labelled(tr`Given by`, quest.giver),
    labelled(tr`Reward`, quest.reward),
    labelled(tr`Notes`, quest.notes),
  ];
}

/** @param {EntryFields["encounter"]} encounter */
function encounterDetails({ monsters, location, description, notes }) {
  const groups = monsters.map(({ name, count, hidden }) =>
    chip(dotted(`${count} × ${gameName(name)}`, hidden && tr`hidden`), hidden ? "magic" : undefined),
  );
  return [h("div.chips", groups), labelled(tr`Where`, location), prose(description), labelled(tr`Notes`, notes)];
}

/** @param {EntryFields["session"]} session */
function sessionDetails({ summary, events, present, xp, treasure, notes }) {
  const deeds = events.map((event) => h("li", event));
  return [
    prose(summary),
    deeds.length > 0 && h("ul.deeds", deeds),
    labelled(tr`Who came`, dotted(...present)),
    labelled(tr`Experience`, xp === null ? null : tr`${formatNumber(xp)} XP`),
    labelled(tr`Treasure`, dotted(...treasure)),
    labelled(tr`Notes`, notes),
  ];
}

/** @param {EntryFields["event"]} event */
function eventDetails(event) {
  const { location, involved, tags, facts } = event;
  return [
    prose(eventWords(event).description),
    labelled(tr`Where`, location),
    labelled(tr`Who`, dotted(...involved)),
    !facts && labelled(tr`Tags`, dotted(...tags)),
  ];
}

/**
 * @param {CampaignEntry} entry a whole one
 * @param {Partial<Views>} views
 * @returns {Child}
 */
function entryDetails(entry, { sheets, explanations }) {
  switch (entry.kind) {
    case "character": {
      const sheet = sheets?.characters.find(({ id }) => id === entry.id);
      return sheet && [sheetCard(sheet), sheetPanels(sheet, explanations)];
    }
    case "npc":
      return npcDetails(entry);
    case "place":
      return placeDetails(entry);
    case "quest":
      return questDetails(entry);
    case "encounter":
      return encounterDetails(entry);
    case "monster":
      return statBlock(entry);
    case "note":
      return prose(entry.text);
    case "session":
      return sessionDetails(entry);
    case "event":
      return eventDetails(entry);
  }
}

/**
 * A fold that asks for its entry when it is opened.
 * @param {Feed} feed
 * @param {{ kind: EntryKind, id: string }} wanted
 * @param {Child} line
 */
function loadingFold(feed, wanted, line) {
  const { entry, failure } = wholeEntries.get(entryKey(wanted)) ?? {};
  const load = () => loadEntry(feed, wanted);
  const ontoggle = (/** @type {Event} */ { target }) => /** @type {HTMLDetailsElement} */ (target).open && load();
  const problem = failure && [h("p.failure", backstageRefusal(failure)), h("button", { onclick: load }, tr`Try again`)];
  const details = problem || (entry ? entryDetails(entry, feed.views) : emptyNote(tr`Loading…`));
  return h("details.fold", { key: entryKey(wanted), ontoggle }, h("summary.line", line), h("div.inside", details));
}

/**
 * @param {Feed} feed
 * @param {CampaignEntry} entry
 * @param {{ open?: boolean, tag?: Child }} [options] `tag` stands before its name
 */
function entryFold(feed, entry, { open = false, tag } = {}) {
  const [title, ...aside] = entryHeading(entry);
  const line = [h("b", tag, title), h("span.aside", aside), entry.excerpt && h("span.excerpt", entry.excerpt)];
  if (entry.partial) return loadingFold(feed, entry, line);
  const details = [entryDetails(entry, feed.views)].flat().filter(Boolean);
  const inside = h("div.inside", details.length > 0 ? details : emptyNote(tr`Nothing more is written.`));
  return h("details.fold", { key: entryKey(entry), open }, h("summary.line", line), inside);
}
