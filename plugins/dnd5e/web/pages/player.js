// A player's phone: their character, the table at a glance, a call when their turn comes, and what they can send.

const TURN_BUZZ = [200, 100, 200];

/** The turn that was last announced, so that each buzzes once. */
let announcedTurn = "";
let isMapEnlarged = false;

/**
 * @param {Sheet} me
 * @param {FightView | undefined} fight
 */
function standingOf(me, fight) {
  const { current, next } = fight?.in_combat ? turnOf(fight) : {};
  const isMe = (/** @type {Fighter | undefined} */ fighter) => !!fighter?.pc && fighter.name === me.name;
  return isMe(current) ? "now" : isMe(next) ? "next" : "later";
}

/** A browser lets a page vibrate only once it has been touched. */
function mayBuzz() {
  return navigator.userActivation?.hasBeenActive ?? true;
}

/** @param {Partial<Views>} views */
function announceTurn({ me, combat }) {
  const isMine = !!me && standingOf(me, combat) === "now";
  document.title = dotted(isMine && tr`▶ Your turn!`, me?.name ?? "tablehost");
  const turn = isMine ? `round ${combat?.round}` : "";
  if (turn && turn !== announcedTurn && mayBuzz()) navigator.vibrate?.(TURN_BUZZ);
  announcedTurn = turn;
}

/**
 * @param {Sheet} me
 * @param {FightView | undefined} fight
 */
function turnBanner(me, fight) {
  if (!fight?.in_combat) return null;
  const standing = standingOf(me, fight);
  const round = `Round ${fight.round}`;
  if (standing === "now") return h("div.cue.now", h("strong", tr`Your turn!`), h("span", round));
  const name = turnOf(fight).current?.name ?? tr`The game master acts…`;
  return h(
    "div.cue",
    { class: classNames({ soon: standing === "next" }) },
    h("b.one-line", name),
    h("span", standing === "next" ? tr`You are next` : round),
  );
}

/**
 * @param {Shape | null} map
 * @param {() => void} redraw
 */
function pocketMap(map, redraw) {
  const toggle = () => {
    isMapEnlarged = !isMapEnlarged;
    redraw();
    setTimeout(() => document.querySelector(".token.current")?.scrollIntoView({ block: "nearest", inline: "center" }));
  };
  const title = tr`Map`;
  return h(
    "section.panel.field",
    h("header", h("h2", title), h("button", { onclick: toggle }, isMapEnlarged ? tr`Shrink` : tr`Enlarge`)),
    h(
      "div.lens",
      { class: classNames({ enlarged: isMapEnlarged }), tabindex: 0, role: "group", "aria-label": title },
      map,
    ),
  );
}

/**
 * @param {Feed} feed
 * @param {Sheet} me
 */
function playTab({ views: { party, combat, dice, controls }, redraw }, me) {
  const others = party && { ...party, characters: party.characters.filter((member) => member.name !== me.name) };
  const isAsleep = "vibrate" in navigator && navigator.maxTouchPoints > 0 && !mayBuzz();
  return [
    memberCard(me, { among: party?.characters.map((member) => member.name) }),
    isAsleep && h("button", { onclick: redraw }, tr`Buzz on my turn`),
    combat?.map && pocketMap(battleMap(combat, { own: me.name, camera: "own" }), redraw),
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
        labelled(tr`Purse`, party.funds),
      ),
    journal && [questsPanel(journal.quests), chroniclePanel(journal.events)],
  ];
}

followFeed(["me", "party", "journal", "dice", "combat", "controls", "portraits", "backdrop", "handouts"], (feed) => {
  const { me, party, combat, controls } = feed.views;
  announceTurn(feed.views);
  usePictures(feed.views);
  if (!me) return patch(document.body, waitingRoom(feed));
  const { bar, body } = tabs(
    [
      { id: "play", title: tr`Play`, draw: () => playTab(feed, me) },
      { id: "sheet", title: tr`Sheet`, draw: () => [memberCard(me), sheetPanels(me)] },
      {
        id: "journal",
        title: "Journal",
        draw: () => [handoutPanel(feed.views.handouts, feed.redraw), journalTab(feed.views)],
      },
    ],
    feed.redraw,
  );
  const header = h(
    "header.masthead",
    h("div.title", h("h1.one-line", party?.campaign ?? me.name), linkBadge(feed)),
    h("div", { role: "alert" }, turnBanner(me, combat)),
    controls && turnControls(controls, feed.redraw),
  );
  patch(document.body, [header, body, bar, handoutOverlay(feed.views.handouts, feed.redraw)]);
});
