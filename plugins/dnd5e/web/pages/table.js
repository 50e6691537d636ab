// The table screen: read from across a room, and never scrolled.

/** With more lines than this, the turn order could not be read from a sofa. */
const TABLE_ROWS = 15;
/** The rolls before the latest. The story tells those of an action, so these are for dice that are rolled by themselves. */
const EARLIER_ROLLS = 2;

/**
 * How the join codes are shown. They go up large when the game master asks, and move aside at the next turn,
 * since a television has nobody to close them and a fight should not wait five minutes.
 * @type {{ asked: boolean, moment: string, place: "large" | "aside" | "away" }}
 */
const codes = { asked: false, moment: "", place: "away" };

/** The handout that is up, and the turn in which it went up. Like the codes, it moves aside at the next. */
const exhibit = { id: 0, moment: "" };

/** @param {PartyView | undefined} party */
function momentOf(party) {
  return party?.in_combat ? `${party.round} ${party.current}` : "";
}

/**
 * @param {Partial<Views>} views
 * @param {"large" | "aside"} place
 */
function exhibitAt({ shown, party }, place) {
  const [handout, moment] = [shown?.handout, momentOf(party)];
  if (exhibit.id !== (handout?.id ?? 0)) Object.assign(exhibit, { id: handout?.id ?? 0, moment });
  const isAside = !!moment && moment !== exhibit.moment;
  return handout && isAside === (place === "aside") && h("section.panel.exhibit", handoutSheet(handout));
}

/** @param {Partial<Views>} views */
function placeCodes({ join, party }) {
  const asked = !!join?.asked;
  const moment = momentOf(party);
  if (asked !== codes.asked) codes.place = asked ? "large" : "away";
  else if (moment && moment !== codes.moment && codes.place === "large") codes.place = asked ? "aside" : "away";
  Object.assign(codes, { asked, moment });
  return join && (asked || join.players.length > 0) ? codes.place : "away";
}

/**
 * @param {Feed} feed
 * @param {PartyView} party
 * @param {boolean} areCodesLarge
 */
function tableHeader(feed, party, areCodesLarge) {
  const toggleCodes = () => {
    codes.place = areCodesLarge ? "away" : "large";
    feed.redraw();
  };
  return h(
    "header.masthead",
    icon(D20_ICON),
    h("h1.one-line", party.campaign),
    h("p.soft.one-line", party.in_combat && whereabouts(party)),
    !!feed.views.join?.players.length &&
      h("button", { "aria-pressed": areCodesLarge, onclick: toggleCodes }, tr`Join codes`),
    linkBadge(feed),
  );
}

/** @param {PartyView} party */
function sceneBanner(party) {
  const facts = dotted(whereabouts({ ...party, location: null }), party.funds && tr`Purse: ${coins(party.funds)}`);
  return h(
    "section.panel.scene",
    h(
      "div",
      h("h2.one-line", facts || tr`The adventure`),
      h("h3", party.location || party.campaign),
      prose(party.description),
    ),
    scenery(party.location || party.campaign),
  );
}

/**
 * @param {PartyView} party
 * @param {SeatingView | undefined} seating
 */
function companyPanel(party, seating) {
  const waiting = seating?.seats.filter((seat) => seat.characters.length === 0).map((seat) => seat.player) ?? [];
  return h(
    "section.panel.company",
    h("h2", tr`The party`),
    partyCards(party),
    waiting.length > 0 && h("p.soft.one-line", tr`Still without a character: `, waiting.join(", ")),
  );
}

/**
 * @param {Partial<Views>} views
 * @param {PartyView} party
 * @param {typeof codes.place} codesPlace
 */
function tableStage(views, party, codesPlace) {
  const { combat, dice, join, journal, seating, story } = views;
  /** @param {typeof codes.place} place */
  const codesAt = (place) =>
    join && codesPlace === place && panel("invitation", tr`Scan to join`, joinCodes(join, { links: true }));
  const tray = dice && panel("dice", tr`Dice`, diceTray(dice.rolls, { earlier: EARLIER_ROLLS }));
  const cards = story && storyPanel(story, party);
  const field =
    combat?.map &&
    h(
      "section.panel.field",
      battleMap(combat, { camera: "action", isBlow: story && changesToldBy(story), latest: story?.calls.at(-1) }),
    );
  if (combat?.in_combat) {
    return h(
      "main.fighting",
      panel("turns", tr`Turn order`, turnOrder(combat, TABLE_ROWS)),
      h(
        "div.centre",
        spotlight(combat),
        codesAt("large") || exhibitAt(views, "large") || field || companyPanel(party, seating),
        fallenPanel(combat),
      ),
      h("div.side", exhibitAt(views, "aside"), cards, tray, codesAt("aside")),
    );
  }
  if (codesAt("large")) return h("main.inviting", codesAt("large"));
  const activeQuests = party.quests.length + (party.older_quests ?? 0);
  const tales = h("div.tales", questsPanel(journal?.quests ?? [], activeQuests), chroniclePanel(journal?.events ?? []));
  return h(
    "main.exploring",
    companyPanel(party, seating),
    h("div.centre", exhibitAt(views, "large") || [sceneBanner(party), field || tales]),
    h("div.side", cards, tray, combat && lastFightPanel(combat)),
  );
}

/** Nobody touches this screen for hours. Browsers grant this on localhost and HTTPS only, and may refuse. */
function keepAwake() {
  if (!document.hidden) navigator.wakeLock?.request().catch(() => {});
}

followFeed(
  ["party", "seating", "journal", "dice", "combat", "story", "join", "portraits", "backdrop", "shown"],
  (feed) => {
    const { party } = feed.views;
    const codesPlace = placeCodes(feed.views);
    usePictures(feed.views);
    document.title = party?.campaign ?? "tablehost";
    patch(
      document.body,
      party
        ? [tableHeader(feed, party, codesPlace === "large"), tableStage(feed.views, party, codesPlace)]
        : waitingRoom(feed),
    );
    fitToScreen();
  },
);
addEventListener("resize", fitToScreen);
document.addEventListener("visibilitychange", keepAwake);
keepAwake();
