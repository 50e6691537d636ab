// What the game master has prepared: encounters, quests, the world, and notes.

/** @type {Glossary} */
const BACKSTAGE_WORDS = {
  planned: ["Planned", "Prévue"],
  running: ["Running", "En cours"],
  done: ["Done", "Terminée"],
  active: ["Active", "En cours"],
  completed: ["Completed", "Accomplie"],
  failed: ["Failed", "Échouée"],
  on_hold: ["On hold", "En attente"],
  trivial: ["Trivial", "Triviale"],
  easy: ["Easy", "Facile"],
  medium: ["Medium", "Moyenne"],
  hard: ["Hard", "Difficile"],
  deadly: ["Deadly", "Mortelle"],
  friendly: ["Friendly", "Amical"],
  neutral: ["Neutral", "Neutre"],
  hostile: ["Hostile", "Hostile"],
  unknown: ["Unknown", "Inconnu"],
};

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
    folds.length > 0 ? h("div", folds) : emptyNote(tr("Nothing here.", "Rien ici.")),
    older > 0 &&
      h("p.soft", tr(`Older entries not shown: ${older}`, `Entrées plus anciennes non affichées : ${older}`)),
  );
}

/** @param {Views["backstage"]} backstage */
function plansPanels({ encounters, quests, older }) {
  /** @param {Encounter["monsters"][number]} monster */
  const group = ({ name, count, hidden }) =>
    chip(dotted(`${count} × ${name}`, hidden && tr("hidden", "caché")), hidden ? "magic" : undefined);
  /** @param {Encounter} encounter */
  const encounterFold = ({ name, status, difficulty, location, description, notes, monsters }) =>
    fold(
      { title: name, aside: [keywordChip(difficulty), keywordChip(status)], open: status !== "done" },
      h("div.chips", monsters.map(group)),
      labelled(tr("Where", "Lieu"), location),
      prose(description),
      labelled("Notes", notes),
    );
  /** @param {Quest} quest */
  const questFold = (quest) =>
    fold(
      { title: quest.title, aside: keywordChip(quest.status), open: quest.status === "active" },
      prose(quest.description),
      objectiveList(quest),
      labelled(tr("Given by", "Confiée par"), quest.giver),
      labelled(tr("Reward", "Récompense"), quest.reward),
      labelled("Notes", quest.notes),
    );
  return [
    foldsPanel("encounters", tr("Encounters", "Rencontres"), encounters.map(encounterFold), older.encounters),
    foldsPanel("plots", tr("Quests", "Quêtes"), quests.map(questFold), older.quests),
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
        labelled(tr("Where", "Lieu"), npc.location),
        prose(npc.description),
        labelled(tr("Story", "Histoire"), npc.bio),
        labelled("Notes", npc.notes),
      ),
    );
  const sites = places
    .filter(matches)
    .map((place) =>
      fold(
        { title: place.name, aside: place.type },
        prose(place.description),
        labelled(tr("Features", "À voir"), dotted(...place.features)),
        labelled("Notes", place.notes),
      ),
    );
  const monsters = bestiary.filter(matches).map(({ name, cr, ac, hp, text }) => {
    const aside = dotted(
      cr && `${tr("CR", "FP")} ${cr}`,
      !!ac && `${tr("AC", "CA")} ${ac}`,
      !!hp && `${hp} ${tr("HP", "PV")}`,
    );
    return fold({ title: name, aside }, prose(text));
  });
  const label = tr("Filter people, places and monsters", "Filtrer personnages, lieux et monstres");
  return [
    h("input", { type: "search", placeholder: label, "aria-label": label, value: worldFilter, oninput }),
    h(
      "div.columns",
      foldsPanel("people", tr("People", "Personnages"), people, older.npcs),
      foldsPanel("places", tr("Places", "Lieux"), sites, older.places),
      foldsPanel("bestiary", tr("Bestiary", "Bestiaire"), monsters, older.bestiary),
    ),
  ];
}

/** @param {NotebookView} notebook */
function notebookPanels({ notes, world_notes, setting, sessions }) {
  const pages = [
    notes && fold({ key: "game", title: tr("Game notes", "Notes de partie"), open: true }, prose(notes)),
    world_notes &&
      fold({ key: "world", title: tr("World notes", "Notes sur le monde"), open: true }, prose(world_notes)),
    setting && fold({ key: "setting", title: tr("Setting", "Univers") }, prose(setting)),
  ];
  const evenings = sessions.map(({ number, title, date, summary, notes }, index) =>
    fold(
      {
        key: number,
        title: dotted(`${tr("Session", "Séance")} ${number}`, title),
        aside: date?.replace(/T\d\d:.*/, ""),
        open: index === 0,
      },
      prose(summary),
      labelled("Notes", notes),
    ),
  );
  return [
    foldsPanel("notes", "Notes", pages.filter(Boolean)),
    foldsPanel("sessions", tr("Sessions", "Séances"), evenings),
  ];
}
