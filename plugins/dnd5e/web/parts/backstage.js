// What the game master has prepared: encounters, quests, the world, and notes.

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
  hostile: "bad",
};

let worldFilter = "";

/** @param {Prose | undefined} keyword */
function keywordChip(keyword) {
  return (
    keyword &&
    chip(
      translate(BACKSTAGE_WORDS, keyword),
      Object.hasOwn(BACKSTAGE_TONES, keyword) ? BACKSTAGE_TONES[keyword] : undefined,
    )
  );
}

/**
 * @param {string} name
 * @param {string} title
 * @param {Child[]} folds
 * @param {number} [older] how many older entries the view has left out
 */
function foldsPanel(name, title, folds, older = 0) {
  return panel(
    name,
    `${title} · ${folds.length}`,
    folds.length > 0 ? h("div", folds) : emptyNote(tr`Nothing here.`),
    older > 0 && h("p.soft", tr`Older entries not shown: ${older}`),
  );
}

/** @param {Views["backstage"]} backstage */
function plansPanels({ encounters, quests, older }) {
  /** @param {Encounter["monsters"][number]} monster */
  const group = ({ name, count, hidden }) =>
    chip(dotted(`${count} × ${name}`, hidden && tr`hidden`), hidden ? "magic" : undefined);
  /** @param {Encounter} encounter */
  const encounterFold = ({ name, status, difficulty, location, description, notes, monsters }) =>
    fold(
      { title: name, aside: [keywordChip(difficulty), keywordChip(status)], open: status !== "done" },
      h("div.chips", monsters.map(group)),
      labelled(tr`Where`, location),
      prose(description),
      labelled("Notes", notes),
    );
  /** @param {Quest} quest */
  const questFold = (quest) =>
    fold(
      { title: quest.title, aside: keywordChip(quest.status), open: quest.status === "active" },
      prose(quest.description),
      objectiveList(quest),
      labelled(tr`Given by`, quest.giver),
      labelled(tr`Reward`, quest.reward),
      labelled("Notes", quest.notes),
    );
  return [
    foldsPanel("encounters", tr`Encounters`, encounters.map(encounterFold), older.encounters),
    foldsPanel("plots", tr`Quests`, quests.map(questFold), older.quests),
  ];
}

/**
 * Without case, accents or ligatures, so that "soeur" finds "Sœur".
 * @param {string} text
 */
function plainLetters(text) {
  return text.toLowerCase().normalize("NFD").replace(/\p{M}/gu, "").replaceAll("œ", "oe").replaceAll("æ", "ae");
}

/**
 * @param {WorldView} world
 * @param {() => void} redraw
 */
function worldPanels({ npcs, places, bestiary, older }, redraw) {
  const wanted = plainLetters(worldFilter.trim());
  const matches = (/** @type {object} */ entry) =>
    !wanted || plainLetters(Object.values(entry).join(" ")).includes(wanted);
  /** @param {Event} event */
  const oninput = (event) => {
    worldFilter = /** @type {HTMLInputElement} */ (event.target).value;
    redraw();
  };
  const people = npcs
    .filter(matches)
    .map((npc) =>
      fold(
        { title: npc.name, aside: [dotted(npc.race, npc.occupation), keywordChip(npc.attitude)] },
        labelled(tr`Where`, npc.location),
        prose(npc.description),
        labelled(tr`Story`, npc.bio),
        labelled("Notes", npc.notes),
      ),
    );
  const sites = places
    .filter(matches)
    .map((place) =>
      fold(
        { title: place.name, aside: place.type },
        prose(place.description),
        labelled(tr`Features|of a place`, dotted(...place.features)),
        labelled("Notes", place.notes),
      ),
    );
  const monsters = bestiary.filter(matches).map(({ name, cr, ac, hp, text }) => {
    const aside = dotted(cr && tr`CR ${cr}`, !!ac && tr`AC ${ac}`, !!hp && tr`${hp} HP`);
    return fold({ title: name, aside }, prose(text));
  });
  const label = tr`Filter people, places and monsters`;
  return [
    h("input", { type: "search", placeholder: label, "aria-label": label, value: worldFilter, oninput }),
    h(
      "div.columns",
      foldsPanel("people", tr`People`, people, older.npcs),
      foldsPanel("places", tr`Places`, sites, older.places),
      foldsPanel("bestiary", tr`Bestiary`, monsters, older.bestiary),
    ),
  ];
}

/** @param {NotebookView} notebook */
function notebookPanels({ notes, world_notes, setting, sessions }) {
  const pages = [
    notes && fold({ key: "game", title: tr`Game notes`, open: true }, prose(notes)),
    world_notes && fold({ key: "world", title: tr`World notes`, open: true }, prose(world_notes)),
    setting && fold({ key: "setting", title: tr`Setting` }, prose(setting)),
  ];
  const evenings = sessions.map(({ number, title, date, summary, notes }, index) =>
    fold(
      {
        key: number,
        title: dotted(tr`Session ${number}`, title),
        aside: date?.replace(/T\d\d:.*/, ""),
        open: index === 0,
      },
      prose(summary),
      labelled("Notes", notes),
    ),
  );
  return [foldsPanel("notes", "Notes", pages.filter(Boolean)), foldsPanel("sessions", tr`Sessions`, evenings)];
}
