// A fight, in the players' shape or the game master's: whose turn it is, the turn order, and who has fallen.

/** However large the party, a shortened order has room for the last turn, this one and the next. */
const LEAST_OTHERS = 3;

/** The place of the last turn that was shown. A hidden foe's turn shows none, and the order stays where it was. */
let lastTurn = 0;

/**
 * The fallen too, so that no monogram changes when one falls.
 * @param {FightView} fight
 */
function castOf({ order, defeated }) {
  return [...order.map((fighter) => fighter.name), ...defeated];
}

/**
 * @param {Fighter} fighter
 * @param {FightView} fight
 */
function fighterEmblem(fighter, fight) {
  const isFriend =
    fighter.pc || fighter.ally || fight.map?.tokens.some((token) => token.party && token.name === fighter.name);
  return emblem(fighter, { foe: !isFriend, among: castOf(fight) });
}

/** @param {Fighter} fighter */
function isDead({ death_saves }) {
  return !!death_saves && death_saves[1] >= 3;
}

/**
 * A dead character keeps its place in the order, but its turn is the game master's to pass.
 * @param {FightView} fight
 * @returns {{ current?: Fighter, next?: Fighter }}
 */
function turnOf({ order }) {
  const place = order.findIndex((fighter) => fighter.current);
  if (place < 0) return {};
  /** @param {Fighter} fighter */
  const takesTurns = (fighter) => (fighter.death_saves ? !isDead(fighter) : healthOf(fighter)?.health !== "down");
  const current = isDead(order[place]) ? undefined : order[place];
  return { current, next: [...order.slice(place + 1), ...order.slice(0, place)].find(takesTurns) };
}

/** @param {Fighter} fighter */
function fighterChips(fighter) {
  const [left, most] = fighter.legendary ?? [0, 0];
  return [
    fighter.hidden && chip(tr`Hidden`, "magic"),
    ...statusChips(fighter),
    most > 0 && chip(`${tr`Legendary`} ${left}/${most}`, "gold"),
    !!fighter.resistances && chip(tr`Resistances ${fighter.resistances}`, "gold"),
    fighter.reaction_used && chip(tr`No reaction`),
  ];
}

/** @param {FightView} fight */
function spotlight(fight) {
  const { current, next } = turnOf(fight);
  return h(
    "section.spotlight",
    { "aria-label": tr`Current turn` },
    current && fighterEmblem(current, fight),
    h(
      "div.acting",
      { "aria-live": "polite" },
      h("h2", dotted(tr`Round ${fight.round}`, current && tr`Now acting`)),
      h("h3", { key: current?.name }, creatureName(current ? gameName(current.name) : tr`The game master acts…`)),
    ),
    next && h("p.next", h("span.soft", tr`Next|to act`), h("b", creatureName(gameName(next.name)))),
  );
}

/**
 * The lines of an order that is too long for its screen: every character, and the others whose turns come soonest.
 * It starts with the turn before the one in play.
 * @param {Fighter[]} order
 * @param {number} rows
 */
function comingTurns(order, rows) {
  const start = Math.min(lastTurn, order.length - 1) - 1;
  const turned = [...order.slice(start), ...order.slice(0, start)];
  const room = Math.max(LEAST_OTHERS, rows - order.filter((fighter) => fighter.pc).length);
  const others = turned.filter((fighter) => !fighter.pc).slice(0, room);
  return turned.filter((fighter) => fighter.pc || others.includes(fighter));
}

/**
 * A screen that cannot scroll limits the rows. A rule then stands where turns are left out.
 * @param {FightView} fight
 */
function turnOrder(fight, rows = Infinity) {
  const { order } = fight;
  const turn = order.findIndex((fighter) => fighter.current);
  if (turn >= 0) lastTurn = turn;
  const shown = order.length > rows ? comingTurns(order, rows - 1) : order;
  const untold = order.length - shown.length;
  /** @param {Fighter} fighter */
  const classOf = (fighter) =>
    classNames({
      "after-gap": fighter !== shown[0] && !shown.includes(order.at(order.indexOf(fighter) - 1) ?? fighter),
      dying: fighter.pc && fighter.hp === 0 && !fighter.stable && !isDead(fighter),
    });
  /** @param {Fighter} fighter */
  const line = (fighter) =>
    h(
      "li.fighter",
      { key: fighter.name, class: classOf(fighter), "aria-current": fighter.current },
      h("span.initiative", formatNumber(fighter.initiative)),
      fighterEmblem(fighter, fight),
      h(
        "div.who",
        h("p.name", creatureName(gameName(fighter.name)), fighter.boss && h("span.unseen", " (boss)")),
        h("div.chips", fighterChips(fighter)),
      ),
      armourBadge(fighter),
      healthGauge(fighter),
    );
  return h(
    "ol.order",
    { style: `--rows:${shown.length + Math.sign(untold)}` },
    shown.map(line),
    untold > 0 && h("li.untold", andMore(untold)),
  );
}

/**
 * "Goblin 1" and "Goblin 2" are "Goblin ×2".
 * @param {string[]} names
 */
function fallenChips(names) {
  /** @type {Map<string, string[]>} */
  const kinds = new Map();
  for (const name of names) {
    const kind = name.replace(/ \d+$/, "");
    kinds.set(kind, [...(kinds.get(kind) ?? []), name]);
  }
  return h(
    "div.chips",
    [...kinds].map(([kind, alike]) =>
      chip(creatureName(gameName(alike.length > 1 ? `${kind} ×${alike.length}` : alike[0]))),
    ),
  );
}

/** @param {number | undefined} xp */
function experienceWon(xp) {
  return !!xp && tr`${formatNumber(xp)} XP`;
}

/** @param {FightView} fight */
function fallenPanel({ defeated, xp }) {
  return defeated.length > 0 && panel("fallen", dotted(tr`Defeated`, experienceWon(xp)), fallenChips(defeated));
}

/** @param {FightView} fight */
function lastFightPanel({ last }) {
  if (!last) return null;
  const rounds = `${last.rounds} ${last.rounds === 1 ? "round" : "rounds"}`;
  return panel(
    "fallen",
    tr`Last fight`,
    h("p.soft", dotted(rounds, experienceWon(last.xp))),
    fallenChips(last.defeated),
  );
}
