// What lies under the tokens: the floor or its picture, terrain, walls, zones, and the squares that are marked.

/** A picture's tiles are fetched once they are within so many squares of the frame. */
const TILES_AHEAD = 3;
/** Tiles overlap by this much, or hairlines would show between them. */
const TILE_OVERLAP = 0.8;

/** The tiles that have come near the frame. They stay, so that none vanishes during a pan. @type {Set<string>} */
const fetchedTiles = new Set();

/**
 * Each kind of ground has a texture of its own, so none is told by colour alone.
 * @param {string} name
 * @param {number} side
 * @param {string} strokes
 */
function texture(name, side, strokes) {
  return h(
    `pattern.${name}`,
    { id: name, width: side, height: side, patternUnits: "userSpaceOnUse" },
    h("rect", { width: side, height: side }),
    h("path", { d: strokes }),
  );
}

function mapTextures() {
  return h(
    "defs",
    texture("flagstones", 2 * CELL, "M0 0h100v100H0zM100 100h100v100H100z"),
    texture("lines", CELL, "M0 0h100v100H0z"),
    texture("rough", CELL, "M14 34l11-14 11 14M58 44l11-14 11 14M30 80l11-14 11 14M72 84l8-10 8 10"),
    texture("steps", CELL, "M50 50h.1"),
    texture("bricks", CELL, "M0 0h100M0 33h100M0 67h100M0 100h100M30 0v33M80 0v33M5 33v34M55 33v34M30 67v33M80 67v33"),
    texture("blast", CELL / 4, "M-5 5L5-5M0 25L25 0M20 30l10-10"),
    texture("waves", CELL, "M10 35q10-12 20 0t20 0M50 75q10-12 20 0t20 0"),
    texture("mist", CELL / 2, "M-5 45L5 55M0 0L50 50M45-5l10 10"),
  );
}

/**
 * @param {BattleMap} map
 * @param {Box} frame the part that is in view
 */
function mapFloor({ width, height }, frame) {
  const whole = { width: width * CELL, height: height * CELL };
  const near = grownBox(frame, TILES_AHEAD);
  for (const { box, picture } of knownPictures.tiles) if (boxesMeet(box, near)) fetchedTiles.add(picture);
  /** @param {MapTile} tile */
  const image = ({ box: [x, y, across, down], picture }) =>
    h("image", {
      key: `${x} ${y} ${picture}`,
      ...pictureSource("href", picture),
      x: x * CELL,
      y: y * CELL,
      width: across * CELL + TILE_OVERLAP,
      height: down * CELL + TILE_OVERLAP,
      preserveAspectRatio: "none",
    });
  return [
    h("rect", { ...whole, fill: "url(#flagstones)" }),
    h("g.backdrop", knownPictures.tiles.filter(({ picture }) => fetchedTiles.has(picture)).map(image)),
    h("rect.floor-edge", { ...whole, fill: "url(#lines)" }),
  ];
}

/** @param {{ walls?: Square[], difficult?: Square[] }} ground */
function terrain({ walls = [], difficult = [] }) {
  return [
    h("path.difficult", { d: squaresPath(difficult), fill: "url(#rough)" }),
    h("path.walls", { d: squaresPath(walls), fill: "url(#bricks)" }),
    h("path.walls-edge", { d: outlinePath(walls) }),
  ];
}

/** @param {MapMarks} marks */
function markedSquares({ moves = [], area = [] }) {
  return [
    h("path.moves", { d: squaresPath(moves), fill: "url(#steps)" }),
    h("path.moves-edge", { d: outlinePath(moves) }),
    h("path.area", { d: squaresPath(area), fill: "url(#blast)" }),
    h("path.area-edge", { d: outlinePath(area) }),
  ];
}

/** @param {MapZone} zone */
function zoneShape({ name, boxes, party, aura, obscures }) {
  const [x, y, width] = boxes[0];
  return h(
    "g.zone",
    { key: name, class: classNames({ hostile: !party, aura, obscures }) },
    h("path.inside", { d: boxesPath(boxes) }),
    h("path.edge", { d: outlinePath(squaresIn(boxes)) }),
    h("text.place-name", { x: (x + width / 2) * CELL, y: y * CELL + 12 }, gameName(name)),
  );
}

/**
 * What a plain map does not have. It is drawn over the ground, and under the tokens.
 * @param {MapFeatures} map
 * @param {Child} [shade] what lies on the ground, and under the walls
 */
function mapFeatures({ rock, water, heights, lamps, fog, unseen, lines, windows, doors, rooms }, shade) {
  /** @type {(x: number, y: number, text: string) => Shape} */
  const label = (x, y, text) => h("text.place-name", { x: x * CELL + 14, y: y * CELL + 44 }, text);
  /** @param {DoorState} state */
  const door = (state) =>
    doors &&
    h(`path.door.${state}`, { d: linesPath(doors.filter((one) => one.state === state).map((one) => one.line)) });
  return [
    water && h("path.water", { d: boxesPath(water), fill: "url(#waves)" }),
    heights?.map(({ feet: level, boxes }) => [
      h("path.height", { d: boxesPath(boxes) }),
      label(boxes[0][0], boxes[0][1] + boxes[0][3] - 0.6, `${level > 0 ? "+" : ""}${feet(level)}`),
    ]),
    shade,
    lamps?.map(([x, y]) => h("circle.lamp", { cx: (x + 0.5) * CELL, cy: (y + 0.5) * CELL, r: 18 })),
    rock && h("path.rock", { d: boxesPath(rock) }),
    unseen && h("path.unexplored", { d: boxesPath(unseen), fill: "url(#mist)" }),
    fog && h("path.fog", { d: boxesPath(fog) }),
    lines && h("path.wall-lines", { d: linesPath(lines) }),
    windows && h("path.windows", { d: linesPath(windows) }),
    /** @type {DoorState[]} */ (["open", "closed", "locked", "secret"]).map(door),
    rooms?.map(({ name, x, y }) => label(x, y, name)),
  ];
}
