// The quests in hand, and what has happened so far.

const EVENT_TYPES = words({
  combat: "Combat",
  roleplay: "Roleplay",
  exploration: "Exploration",
  quest: "Quest",
  character: "Character",
  world: "World",
  session: "Session",
});

/** @param {Quest} quest */
function objectiveList({ objectives }) {
  /** @param {Quest["objectives"][number]} objective */
  const line = ({ text, done }) =>
    h(
      "li",
      { class: classNames({ done }) },
      icon(done ? "M4 13l5 5L20 6" : "M12 5l7 7-7 7-7-7z"),
      h("span", text, done && h("span.unseen", tr` (done)`)),
    );
  return objectives.length > 0 && h("ul.objectives", objectives.map(line));
}

/**
 * @param {Quest[]} quests
 * @param {number} [active] how many there are, with those that the list leaves out
 */
function questsPanel(quests, active = quests.length) {
  const unlisted = Math.max(0, active - quests.length);
  /** @param {Quest} quest */
  const entry = (quest) =>
    h(
      "li",
      { key: quest.title },
      h("h3", quest.title),
      quest.giver && h("p.byline", tr`For ${quest.giver}`),
      prose(quest.description),
      objectiveList(quest),
    );
  return panel(
    "quests",
    tr`Quests`,
    quests.length > 0 ? h("ul.entries", quests.map(entry)) : emptyNote(tr`No quest in hand.`),
    h("p.more", { "data-unlisted": unlisted }, unlisted > 0 && andMore(unlisted)),
  );
}

/** @param {StoryEvent[]} events newest first */
function chroniclePanel(events) {
  /** @param {StoryEvent} event */
  const entry = (event) => {
    const { title, description } = eventWords(event);
    return h(
      "li",
      { key: title },
      h("h3", title, event.secret && [" ", chip(tr`Secret`, "magic")]),
      h("p.byline", dotted(translate(EVENT_TYPES, event.type), event.location)),
      prose(description),
    );
  };
  return panel(
    "chronicle",
    tr`Chronicle`,
    events.length > 0 ? h("ol.entries", events.map(entry)) : emptyNote(tr`The story is yet to be written.`),
  );
}
