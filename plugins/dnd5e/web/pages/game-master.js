// The game master's backstage: everything, secrets included, and each call that the model makes.

const CALLS_AT_A_GLANCE = 6;

/**
 * @param {Partial<Views>} views
 * @param {PartyView} party
 */
function liveTab({ combat, dice, activity, seating }, party) {
  const map = combat?.map && h("section.panel.field", battleMap(combat));
  const stage = combat?.in_combat
    ? [
        h("div.stack", panel("turns", tr`Turn order`, turnOrder(combat)), fallenPanel(combat)),
        h("div.stack.wide", spotlight(combat), map || panel("company", tr`The party`, partyCards(party))),
      ]
    : [
        h(
          "div.stack",
          seating && panel("chairs", tr`At the table`, seatingPlan(seating)),
          combat && lastFightPanel(combat),
        ),
        h("div.stack.wide", panel("company", dotted(tr`The party`, party.funds), partyCards(party)), map),
      ];
  return h(
    "div.desk",
    stage,
    h(
      "div.stack.narrow",
      dice && panel("dice", tr`Dice`, diceTray(dice.rolls, { earlier: 4 })),
      activity && activityPanel(activity.calls.slice(0, CALLS_AT_A_GLANCE)),
    ),
  );
}

/** @param {Partial<Views>} views */
function sheetsTab({ sheets, explanations, join }) {
  /** @param {Sheet} sheet */
  const entry = (sheet) =>
    fold(
      { title: sheet.name, aside: dotted(sheet.summary, sheet.player) },
      sheetCard(sheet),
      sheetPanels(sheet, explanations),
    );
  return [
    sheets && foldsPanel("sheets", tr`Characters`, sheets.characters.map(entry)),
    join && panel("invitation", tr`Players’ links`, joinCodes(join, { links: true })),
  ];
}

/**
 * @param {Feed} feed
 * @param {PartyView} party
 * @returns {Tab[]}
 */
function backstageTabs({ views, redraw }, party) {
  const { backstage, world, notebook, journal, activity } = views;
  return [
    { id: "live", title: "Table", draw: () => liveTab(views, party) },
    { id: "sheets", title: tr`Sheets`, draw: () => sheetsTab(views) },
    {
      id: "plans",
      title: tr`Plans`,
      draw: () => backstage && h("div.columns", plansPanels(backstage)),
    },
    { id: "world", title: tr`World`, draw: () => world && worldPanels(world, redraw) },
    {
      id: "notebook",
      title: tr`Notebook`,
      draw: () => h("div.columns", notebook && notebookPanels(notebook), journal && chroniclePanel(journal.events)),
    },
    { id: "pictures", title: tr`Pictures`, draw: () => picturesPanel(views.gallery, redraw) },
    { id: "calls", title: tr`Calls`, draw: () => activity && activityPanel(activity.calls) },
  ];
}

followFeed(
  [
    "party",
    "seating",
    "journal",
    "dice",
    "combat",
    "join",
    "backstage",
    "world",
    "sheets",
    "explanations",
    "notebook",
    "activity",
    "portraits",
    "backdrop",
    "gallery",
  ],
  (feed) => {
    const { party, activity } = feed.views;
    usePictures(feed.views);
    const backstage = tr`Backstage`;
    document.title = dotted(backstage, party?.campaign);
    // Before there is a campaign, the calls are what tells the game master why.
    if (!party) return patch(document.body, [waitingRoom(feed), activity && h("aside", activityPanel(activity.calls))]);
    const { bar, body } = tabs(backstageTabs(feed, party), feed.redraw);
    const title = h(
      "div.title",
      h("h1.one-line", party.campaign),
      h("p.soft.one-line", chip(backstage, "magic"), " ", whereabouts(party)),
    );
    patch(document.body, [h("header.masthead", title, linkBadge(feed), bar), body]);
  },
);
