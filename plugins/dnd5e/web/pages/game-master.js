// The game master's backstage: everything, secrets included, the means to mend it, and each call that the model makes.

const CALLS_AT_A_GLANCE = 6;

/** The key of the campaign that was last drawn. @type {string | undefined} */
let drawnCampaign;

/**
 * What was found, picked or asked in one campaign means nothing in the next.
 * @param {DeskView | undefined} desk
 */
function followCampaign(desk) {
  if (!desk || desk.campaign === drawnCampaign) return;
  drawnCampaign = desk.campaign;
  forgetLists();
  endSearch();
  forgetQuestion();
  forgetPick();
}

/**
 * A tap on a line picks its creature. By keyboard, the panel's own list does.
 * @param {Feed} feed
 * @param {FightView} fight
 */
function pickableOrder(feed, fight) {
  const onclick = (/** @type {Event} */ { target }) => {
    const line = /** @type {Element} */ (target).closest(".fighter");
    // The desk lists those in a fight first, in their order.
    const creature = line?.parentElement && feed.views.desk?.creatures[[...line.parentElement.children].indexOf(line)];
    if (creature) pickCreature(feed, creature.id);
  };
  const frame = { onclick, tabindex: 0, role: "group", "aria-label": tr`Turn order` };
  return panel("turns", tr`Turn order`, h("div.order-frame", frame, turnOrder(fight)));
}

/**
 * @param {Feed} feed
 * @param {PartyView} party
 */
function liveTab(feed, party) {
  const { combat, desk, dice, activity, seating } = feed.views;
  const map = combat && deskMap(feed, combat);
  const stage = combat?.in_combat
    ? [
        h("div.stack", pickableOrder(feed, combat), fallenPanel(combat)),
        h("div.stack.wide", spotlight(combat), map || panel("company", tr`The party`, partyCards(party))),
      ]
    : [
        h(
          "div.stack",
          seating && panel("chairs", tr`At the table`, seatingPlan(seating)),
          combat && lastFightPanel(combat),
        ),
        h(
          "div.stack.wide",
          map,
          panel("company", dotted(tr`The party`, party.funds && coins(party.funds)), partyCards(party)),
        ),
      ];
  return h(
    "div.desk",
    stage,
    h(
      "div.stack.narrow",
      desk && creaturePanel(feed, desk),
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
      { title: sheet.name, aside: dotted(gameNames(sheet.summary), sheet.player) },
      sheetCard(sheet),
      sheetPanels(sheet, explanations),
    );
  const folds = sheets?.characters.map(entry);
  return [
    folds && panel("sheets", tr`Characters`, folds.length > 0 ? h("div", folds) : emptyNote(tr`No heroes yet.`)),
    join && panel("invitation", tr`Players’ links`, joinCodes(join, { links: true })),
  ];
}

/**
 * @param {Feed} feed
 * @param {PartyView} party
 * @returns {Tab[]}
 */
function backstageTabs(feed, party) {
  const { activity } = feed.views;
  return [
    { id: "live", title: "Table", draw: () => liveTab(feed, party) },
    { id: "sheets", title: tr`Sheets`, draw: () => sheetsTab(feed.views) },
    { id: "plans", title: tr`Plans`, draw: () => h("div.columns", plansPanels(feed)) },
    { id: "world", title: tr`World`, draw: () => h("div.columns", worldPanels(feed)) },
    { id: "notebook", title: tr`Notebook`, draw: () => h("div.columns", notebookPanels(feed)) },
    { id: "pictures", title: tr`Pictures`, draw: () => picturesPanel(feed.views.gallery, feed.redraw) },
    { id: "files", title: tr`Files`, draw: () => filesPanel(true, feed.redraw) },
    { id: "calls", title: tr`Calls`, draw: () => activity && activityPanel(activity.calls) },
  ];
}

/** @param {Feed} feed */
function drawBackstage(feed) {
  const { party, desk, activity } = feed.views;
  usePictures(feed.views);
  takeDroppedFiles(feed.redraw);
  const backstage = tr`Backstage`;
  document.title = dotted(backstage, party?.campaign);
  // Before there is a campaign, the calls are what tells the game master why.
  if (!party) {
    const aside = h("aside", filesPanel(false, feed.redraw), activity && activityPanel(activity.calls));
    return patch(document.body, [waitingRoom(feed), aside]);
  }
  followCampaign(desk);
  const { bar, body } = tabs(backstageTabs(feed, party), feed.redraw);
  const results = searchResults(feed);
  const title = h(
    "div.title",
    h("h1.one-line", party.campaign),
    h("p.soft.one-line", chip(backstage, "magic"), " ", whereabouts(party)),
  );
  patch(document.body, [
    h(
      "header.masthead",
      { class: classNames({ searching: results }) },
      h("div.row", title, searchBox(feed), linkBadge(feed)),
      h("div.row", h("div", { onclick: leaveSearch }, bar), desk && deskButtons(feed, desk)),
      stepQuestion(feed),
    ),
    results,
    h("div", { hidden: !!results }, body),
    changeReport(feed),
  ]);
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
    "desk",
    "activity",
    "portraits",
    "backdrop",
    "gallery",
  ],
  drawBackstage,
);
