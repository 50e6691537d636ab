// The game master's map: a tap picks a token or a square, and the buttons below say what can be done there.

/** A door belongs to a square if it passes this near its centre, in squares. One that only meets a corner does not. */
const DOOR_REACH = 0.6;

const DOOR_CHOICES = words({ open: "Open|door", closed: "Closed|door", locked: "Locked", secret: "Secret|door" });
const DOOR_SIDES = words({
  north: "Door to the north",
  east: "Door to the east",
  south: "Door to the south",
  west: "Door to the west",
});

/** The last two squares that were tapped, the latest first. @type {Square[]} */
let tappedSquares = [];

/**
 * @param {BattleMap} map
 * @param {Square} square
 */
function tokensOn({ tokens }, square) {
  return tokens.filter(({ x, y, size }) => boxHolds([x, y, size, size], [...square, 1, 1]));
}

/**
 * On which side of a square a door is. None if it is not beside it.
 * @param {MapLine} line
 * @param {Square} square
 */
function sideOfDoor([x1, y1, x2, y2], [x, y]) {
  const [alongX, alongY, toX, toY] = [x2 - x1, y2 - y1, x + 0.5 - x1, y + 0.5 - y1];
  const share = Math.max(0, Math.min(1, (toX * alongX + toY * alongY) / (alongX ** 2 + alongY ** 2 || 1)));
  const [east, south] = [share * alongX - toX, share * alongY - toY];
  if (Math.hypot(east, south) > DOOR_REACH) return undefined;
  if (Math.abs(east) > Math.abs(south)) return east > 0 ? "east" : "west";
  return south > 0 ? "south" : "north";
}

/**
 * @param {Feed} feed
 * @param {BattleMap} map
 * @param {Square} square
 */
function doorControls(feed, { doors = [] }, square) {
  return doors.map((door, index) => {
    const side = sideOfDoor(door.line, square);
    if (!side) return null;
    /** @param {string} state */
    const button = (state) => {
      const onclick = () => state !== door.state && sendChange(feed, "door", { index, state });
      return h("button.choice", { "aria-pressed": state === door.state, onclick }, translate(DOOR_CHOICES, state));
    };
    const label = translate(DOOR_SIDES, side);
    const buttons = Object.keys(DOOR_CHOICES).map(button);
    return h("div.choices", { key: index, role: "group", "aria-label": label }, h("span.label", label), buttons);
  });
}

/**
 * The square, and the rectangle between it and the one that was tapped before.
 * @param {Feed} feed
 * @param {Square[]} squares
 */
function revealButtons(feed, squares) {
  const [latest, earlier] = squares.map(squareName);
  const areas = [latest, earlier && earlier !== latest && `${earlier}:${latest}`].filter(Boolean);
  return areas.map((area) => h("button", { onclick: () => sendChange(feed, "reveal", { area }) }, tr`Reveal ${area}`));
}

/**
 * @param {Feed} feed
 * @param {BattleMap} map
 */
function roomRevealer(feed, { rooms = [] }) {
  if (rooms.length === 0) return null;
  const onclick = () => {
    const { value } = /** @type {HTMLSelectElement} */ (document.querySelector("select.rooms"));
    sendChange(feed, "reveal", { area: value });
  };
  const options = rooms.map(({ name }) => h("option", { key: name, value: name }, name));
  return h(
    "div.choices",
    h("select.rooms", { "aria-label": tr`Room` }, options),
    h("button", { onclick }, tr`Reveal the room`),
  );
}

/**
 * @param {Feed} feed
 * @param {BattleMap} map
 * @param {DeskCreature | undefined} creature
 * @param {Square} square
 */
function moveButton(feed, map, creature, [x, y]) {
  if (!creature || map.tokens.some((token) => token.name === creature.name && token.x === x && token.y === y)) {
    return null;
  }
  const onclick = () => sendChange(feed, "place", { who: creature.id, x, y });
  return h("button.primary", { onclick }, tr`Move ${gameName(creature.name)} to ${squareName([x, y])}`);
}

/**
 * @param {Feed} feed
 * @param {FightView} fight
 */
function deskMap(feed, fight) {
  const [{ map }, { desk }] = [fight, feed.views];
  if (!map || !desk) return map && h("section.panel.field", battleMap(fight, { camera: "whole" }));
  const squares = tappedSquares.filter(([x, y]) => x < map.width && y < map.height);
  const [chosen, creature] = [squares.at(0), creatureAtHand(desk)];
  /** @param {Square} square */
  const onSquare = (square) => {
    tappedSquares = [square, ...squares.slice(0, 1)];
    // Where several share a square, each tap picks the next.
    const there = tokensOn(map, square).map(({ name }) => name);
    const next = there[(there.indexOf(creature?.name ?? "") + 1) % there.length];
    pickCreature(feed, desk.creatures.find(({ name }) => name === next)?.id ?? pickedCreature);
  };
  const marks = { chosen, targets: creature ? [creature.name] : [] };
  const onChosen = chosen && [
    h("div.choices", moveButton(feed, map, creature, chosen), desk.has_fog && revealButtons(feed, squares)),
    doorControls(feed, map, chosen),
  ];
  return h(
    "section.panel.field",
    battleMap(fight, { onSquare, marks, camera: "whole" }),
    h(
      "div.map-tools",
      onChosen || h("p.soft", tr`Tap a token to pick it, then a square to move it to. Tap beside a door to open it.`),
      desk.has_fog && roomRevealer(feed, map),
    ),
  );
}
