// A player's phone: their character, the table at a glance, a call when their turn comes, and what they can send.

const TURN_BUZZ = [200, 100, 200];
/** Of one action's lines. The table screen has them all. */
const MOST_LINES = 3;

/** What has been announced, so that each turn, offer and asked roll buzzes once. @type {string[]} */
let announced = [];

/** A browser lets a page vibrate only once it has been touched. */
function mayBuzz() {
  return navigator.userActivation?.hasBeenActive ?? true;
}

/** @param {Partial<Views>} views */
function announce({ me, combat, controls }) {
  document.title = dotted(controls?.turn && tr`▶ Your turn!`, me?.name ?? "tablehost");
  const calls = [
    ...(controls?.turn ? [`round ${combat?.round}`] : []),
    ...(controls?.offers ?? []).map(({ step, option }) => `${step} ${option}`),
    ...(controls?.asked ?? []).map(({ id }) => id),
  ];
  if (calls.some((call) => !announced.includes(call))) {
    if (mayBuzz()) navigator.vibrate?.(TURN_BUZZ);
    // How an earlier tap went is no news any more.
    if (!acting.isBusy) acting.reply = null;
  }
  announced = calls;
}

/**
 * @param {Feed} feed
 * @param {Sheet} me
 */
function turnBanner({ views: { combat, controls }, redraw }, me) {
  const { current, next } = combat?.in_combat ? turnOf(combat) : {};
  const [turn, round] = [controls?.turn, tr`Round ${combat?.round}`];
  const isNext = !turn && !!next?.pc && next.name === me.name;
  const cue = turn
    ? [h("strong", tr`Your turn!`), h("span.unseen", round)]
    : [
        h("b.one-line", current ? gameName(current.name) : tr`The game master acts…`),
        h("span", isNext ? tr`You are next` : round),
      ];
  return h(
    "div.turn",
    h(
      "div",
      { role: "alert" },
      combat?.in_combat && h("div.cue", { class: classNames({ now: turn, soon: isNext }) }, cue),
    ),
    controls?.budget && [
      actButton(tr`End my turn`, () => act(redraw, "end_turn", { turn }, dropDraft), { class: "plain" }),
      budgetChips(controls.budget),
    ],
  );
}

/**
 * The latest action, and before it the latest that befell this character.
 * @param {StoryView} story
 * @param {Sheet} me
 */
function latestNews(story, me) {
  const cards = storyCards(story);
  const isMine = (/** @type {Outcome} */ { who }) => who === me.name;
  const shown = [...new Set([cards[0], cards.find(({ outcomes }) => outcomes.some(isMine))])];
  const draw = (/** @type {Card} */ card) => {
    const lines = [...card.outcomes.filter(isMine), ...card.outcomes.filter((outcome) => !isMine(outcome))];
    const most = Math.max(MOST_LINES, card.outcomes.filter(isMine).length);
    const more = lines.length > most && h("li.more", andMore(lines.length - most));
    return [storyCard({ ...card, outcomes: lines.slice(0, most) }, [me.name]), more];
  };
  const props = { "aria-live": "polite", "aria-label": tr`What happened` };
  return h(
    "ol.cards.latest",
    props,
    shown.map((card) => card && draw(card)),
  );
}

/**
 * @param {Feed} feed
 * @param {Sheet} me
 */
function pocketMap({ views: { combat, controls }, redraw }, me) {
  const map = combat?.map;
  if (!map) return null;
  /** @param {Square} square */
  const onSquare = (square) => {
    tapSquare(square, map);
    redraw();
  };
  const isTappable = !!controls?.budget || !!draft;
  const marks = draftMarks(controls, map);
  return h(
    "section.panel.field",
    h("h2.unseen", tr`Map`),
    battleMap(combat, { own: me.name, camera: "own", marks, onSquare: isTappable ? onSquare : undefined }),
    controls?.budget &&
      map.fog &&
      map.doors?.some(({ state }) => state === "closed") &&
      h("p.soft", tr`To open a door, tap the square behind it.`),
  );
}

/**
 * @param {Feed} feed
 * @param {Sheet} me
 */
function playTab(feed, me) {
  const { redraw } = feed;
  const { party, combat, dice, story, controls } = feed.views;
  const others = party && { ...party, characters: party.characters.filter((member) => member.name !== me.name) };
  const isAsleep = "vibrate" in navigator && navigator.maxTouchPoints > 0 && !mayBuzz();
  return [
    sheetCard(me, { among: party?.characters.map((member) => member.name) }),
    story && latestNews(story, me),
    isAsleep && h("button", { onclick: redraw }, tr`Buzz on my turn`),
    pocketMap(feed, me),
    controls && (draft?.entry ? draftPanel(draft, draft.entry, feed, controls) : menuPanel(controls, redraw)),
    controls && sayPanel(controls, redraw),
    dice && panel("dice", tr`Dice`, diceTray(dice.rolls, { earlier: combat?.in_combat ? 1 : 4 })),
    combat?.in_combat && [panel("turns", tr`Turn order`, turnOrder(combat)), fallenPanel(combat)],
    !combat?.in_combat && !!others?.characters.length && panel("company", tr`Companions`, partyCards(others)),
  ];
}

/** @param {Partial<Views>} views */
function journalTab({ party, journal }) {
  return [
    party &&
      panel(
        "scene",
        party.campaign,
        prose(party.description),
        labelled(tr`Now|where the party is`, whereabouts(party)),
        labelled(tr`Purse`, party.funds && coins(party.funds)),
      ),
    journal && [questsPanel(journal.quests), chroniclePanel(journal.events)],
  ];
}

followFeed(
  [
    "me",
    "explanations",
    "party",
    "journal",
    "dice",
    "combat",
    "story",
    "controls",
    "preparation",
    "portraits",
    "backdrop",
    "handouts",
  ],
  (feed) => {
    const { me, party, controls } = feed.views;
    announce(feed.views);
    followMenu(controls, feed.redraw);
    usePictures(feed.views);
    if (!me) return patch(document.body, waitingRoom(feed));
    const { bar, body } = tabs(
      [
        { id: "play", title: tr`Play`, draw: () => playTab(feed, me) },
        { id: "sheet", title: tr`Sheet`, draw: () => [sheetCard(me), sheetPanels(me, feed.views.explanations)] },
        { id: "camp", title: tr`Camp`, draw: () => campTab(feed) },
        {
          id: "journal",
          title: tr`Journal`,
          draw: () => [handoutPanel(feed.views.handouts, feed.redraw), journalTab(feed.views)],
        },
      ],
      feed.redraw,
    );
    const header = h(
      "header.masthead",
      h("div.title", h("h1.one-line", party?.campaign ?? me.name), linkBadge(feed)),
      turnBanner(feed, me),
    );
    const foot = h("footer.foot", controls && dock(feed, controls), bar);
    patch(document.body, [header, body, foot, handoutOverlay(feed.views.handouts, feed.redraw)]);
  },
);
