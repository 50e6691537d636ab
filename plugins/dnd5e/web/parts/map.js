// The battle map, as one SVG in which a square is 100 across.

const CELL = 100;
/** Room for the letters and numbers along the edges. */
const MAP_MARGIN = 55;
/** Longer than the animation, so that a redraw does not cut it short. */
const BLOW_MS = 2500;
/** In fog the map is cut to what has been seen, but to no fewer squares a side than this. */
const LEAST_FRAME = 10;
/** More letters or numbers along an edge would run together, so then only some are written. */
const MOST_COORDINATES = 26;

/** @typedef {(name: string, change: number) => boolean} IsBlow whether a change of health is a blow or a cure */

/** Each token's health when last drawn, and its latest change. @type {Map<string, { level: number, change: number, at: number }>} */
let tokenHealth = new Map();

/**
 * After Z comes AA.
 * @param {number} x
 */
function columnName(x) {
  return (x < 26 ? "" : String.fromCharCode(64 + Math.floor(x / 26))) + String.fromCharCode(65 + (x % 26));
}

/** @param {Square} square */
function squareName([x, y]) {
  return `${columnName(x)}${y + 1}`;
}

/** @param {Box[]} [boxes] */
function boxesPath(boxes = []) {
  return boxes
    .map(([x, y, width, height]) => `M${x * CELL} ${y * CELL}h${width * CELL}v${height * CELL}h${-width * CELL}z`)
    .join("");
}

/** @param {MapLine[]} [lines] */
function linesPath(lines = []) {
  return lines.map(([x1, y1, x2, y2]) => `M${x1 * CELL} ${y1 * CELL}L${x2 * CELL} ${y2 * CELL}`).join("");
}

/** @param {Square[]} squares */
function squaresPath(squares) {
  return squares.map(([x, y]) => `M${x * CELL} ${y * CELL}h${CELL}v${CELL}h${-CELL}z`).join("");
}

/**
 * The sides that no two of the squares share.
 * @param {Square[]} squares
 */
function outlinePath(squares) {
  const inside = new Set(squares.map(String));
  /** @type {(x: number, y: number, side: string) => string} */
  const unlessInside = (x, y, side) => (inside.has(`${x},${y}`) ? "" : side);
  const sides = squares.flatMap(([x, y]) => [
    unlessInside(x, y - 1, `M${x * CELL} ${y * CELL}h${CELL}`),
    unlessInside(x, y + 1, `M${x * CELL} ${(y + 1) * CELL}h${CELL}`),
    unlessInside(x - 1, y, `M${x * CELL} ${y * CELL}v${CELL}`),
    unlessInside(x + 1, y, `M${(x + 1) * CELL} ${y * CELL}v${CELL}`),
  ]);
  return sides.join("");
}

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

/** @param {Pick<BattleMap, "walls" | "difficult" | "area" | "moves">} ground */
function terrain({ walls, difficult, area, moves }) {
  return [
    h("path.difficult", { d: squaresPath(difficult), fill: "url(#rough)" }),
    h("path.moves", { d: squaresPath(moves), fill: "url(#steps)" }),
    h("path.walls", { d: squaresPath(walls), fill: "url(#bricks)" }),
    h("path.walls-edge", { d: outlinePath(walls) }),
    h("path.area", { d: squaresPath(area), fill: "url(#blast)" }),
    h("path.area-edge", { d: outlinePath(area) }),
  ];
}

/**
 * What a plain map does not have. It is drawn over the ground, and under the tokens.
 * @param {MapFeatures} map
 */
function mapFeatures({ rock, water, dim, dark, heights, lamps, fog, unseen, lines, windows, doors, rooms }) {
  /** @type {(x: number, y: number, text: string) => Shape} */
  const label = (x, y, text) => h("text.place-name", { x: x * CELL + 14, y: y * CELL + 44 }, text);
  /** @param {DoorState} state */
  const door = (state) =>
    doors &&
    h(`path.door.${state}`, { d: linesPath(doors.filter((one) => one.state === state).map((one) => one.line)) });
  return [
    water && h("path.water", { d: boxesPath(water), fill: "url(#waves)" }),
    heights?.map(({ feet, boxes }) => [
      h("path.height", { d: boxesPath(boxes) }),
      label(boxes[0][0], boxes[0][1] + boxes[0][3] - 0.6, `${feet > 0 ? "+" : ""}${feet} ft`),
    ]),
    dim && h("path.dim-light", { d: boxesPath(dim) }),
    dark && h("path.no-light", { d: boxesPath(dark) }),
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

/**
 * The part of the map to draw.
 * @param {BattleMap} map
 * @returns {Box}
 */
function mapFrame({ width, height, frame }) {
  if (!frame) return [0, 0, width, height];
  /** @type {(start: number, length: number, whole: number) => [number, number]} */
  const widened = (start, length, whole) => {
    const wanted = Math.min(whole, Math.max(length + 2, LEAST_FRAME));
    return [Math.max(0, Math.min(whole - wanted, start - Math.floor((wanted - length) / 2))), wanted];
  };
  const [[x, columns], [y, rows]] = [widened(frame[0], frame[2], width), widened(frame[1], frame[3], height)];
  return [x, y, columns, rows];
}

/**
 * Notes who was hurt or healed since the last draw.
 * @param {Token[]} tokens
 */
function watchHealth(tokens) {
  const watched = tokens.map((token) => {
    const level = token.hp ?? healthOf(token)?.share ?? 0;
    const before = tokenHealth.get(token.name) ?? { level, change: 0, at: -Infinity };
    const now = level === before.level ? before : { level, change: level - before.level, at: performance.now() };
    return /** @type {const} */ ([token.name, now]);
  });
  tokenHealth = new Map(watched);
}

/**
 * The number that floats off a token that was just hurt or healed; for a foe, the word.
 * @param {Token} token
 * @param {IsBlow} isBlow
 */
function blowOn(token, isBlow) {
  const blow = tokenHealth.get(token.name);
  if (!blow || performance.now() - blow.at > BLOW_MS || !isBlow(token.name, blow.change)) return null;
  const number = `${blow.change > 0 ? "+" : ""}${formatNumber(blow.change)}`;
  const text = token.health ? translate(HEALTH_WORDS, token.health) : number;
  return h("text.blow", { key: blow.at, class: blow.change > 0 ? "good" : "bad", y: -20 }, text);
}

/**
 * @param {Token[]} tokens
 * @param {string[]} among
 * @param {string | undefined} own
 * @param {IsBlow} isBlow
 */
function tokenShapes(tokens, among, own, isBlow) {
  watchHealth(tokens);
  /** @param {Token} token */
  const centred = ({ name, x, y, size }) => ({
    key: name,
    style: `transform:translate(${(x + size / 2) * CELL}px,${(y + size / 2) * CELL}px)`,
  });
  /** @param {Token} token */
  const piece = (token) =>
    h(
      "g.token",
      { ...centred(token), class: classNames({ current: token.current }) },
      h("title", dotted(token.name, squareName([token.x, token.y]))),
      h(
        "g",
        { transform: `scale(${token.size * 0.96})` },
        token.current ? h("circle.halo", { r: 58 }) : token.name === own && h("circle.own", { r: 58 }),
        emblemArt(token, { foe: !token.party, among }),
      ),
    );
  return [
    h("g", tokens.map(piece)),
    h(
      "g",
      tokens.map((token) =>
        h(
          "g.overhead",
          centred(token),
          token.aloft ? h("text.aloft", { y: token.size * 50 + 26 }, `↑ ${token.aloft} ft`) : null,
          blowOn(token, isBlow),
        ),
      ),
    ),
  ];
}

/** @param {BattleMap} map */
function mapLegend(map) {
  const nothing = { walls: [], difficult: [], area: [], moves: [] };
  /** @type {[keyof typeof nothing, string][]} */
  const kinds = [
    ["walls", tr`Wall`],
    ["difficult", tr`Difficult`],
    ["moves", tr`Can move here`],
    ["area", map.area_label ?? tr`Area`],
  ];
  const keys = kinds
    .filter(([kind]) => map[kind].length > 0)
    .map(([kind, label]) =>
      h(
        "span",
        h("svg", { viewBox: "0 0 100 100", "aria-hidden": true }, terrain({ ...nothing, [kind]: [[0, 0]] })),
        label,
      ),
    );
  /** @type {(state: DoorState, label: string) => [unknown, MapFeatures, string]} */
  const door = (state, label) => [
    map.doors?.some((one) => one.state === state),
    { doors: [{ line: [0, 0.5, 1, 0.5], state }] },
    label,
  ];
  /** @type {Box[]} */
  const square = [[0, 0, 1, 1]];
  /** @type {[unknown, MapFeatures, string][]} */
  const features = [
    door("closed", tr`Door`),
    door("open", tr`Open door`),
    door("locked", tr`Locked door`),
    door("secret", tr`Secret door`),
    [map.windows, { windows: [[0, 0.5, 1, 0.5]] }, tr`Window`],
    [map.water, { water: square }, tr`Water`],
    [map.dark, { dark: square }, tr`Unlit`],
    [map.fog, { fog: square }, tr`Not seen`],
    [map.unseen, { unseen: square }, tr`Not seen`],
  ];
  const more = features
    .filter(([isThere]) => isThere)
    .map(([, sample, label]) =>
      h("span", h("svg", { viewBox: "0 0 100 100", "aria-hidden": true }, mapFeatures(sample)), label),
    );
  return h("figcaption", keys, more, h("span", tr`1 square = 5 ft`));
}

/**
 * Nothing, when the fight has no map.
 * @param {FightView} fight
 * @param {string} [own] the reader's character
 * @param {IsBlow} [isBlow] without it no gain floats, since it may be a blow that was undone
 */
function battleMap(fight, own, isBlow = (_, change) => change < 0) {
  const { map } = fight;
  if (!map) return null;
  const [firstColumn, firstRow, across, down] = mapFrame(map);
  const [left, top, width, height] = [firstColumn * CELL, firstRow * CELL, across * CELL, down * CELL];
  const places = map.tokens.map((token) => `${token.name} ${squareName([token.x, token.y])}`);
  // A wide map is drawn smaller, and its letters must not shrink with it.
  const margin = MAP_MARGIN * Math.max(0.7, Math.max(across, down) / 16);
  const every = Math.ceil(Math.max(across, down) / MOST_COORDINATES);
  /** @type {(first: number, count: number) => number[]} */
  const labelled = (first, count) =>
    Array.from({ length: count }, (_, index) => first + index).filter((place) => place % every === 0);
  const columns = labelled(firstColumn, across).map((x) =>
    h("text", { x: (x + 0.5) * CELL, y: top - margin / 2 }, columnName(x)),
  );
  const rows = labelled(firstRow, down).map((y) => h("text", { x: left - margin / 2 - 4, y: (y + 0.5) * CELL }, y + 1));
  /** @type {(box: Box) => Box[]} */
  const inFrame = ([x, y, columnCount, rowCount]) => {
    const [fromX, fromY] = [Math.max(x, firstColumn), Math.max(y, firstRow)];
    const [toX, toY] = [Math.min(x + columnCount, firstColumn + across), Math.min(y + rowCount, firstRow + down)];
    return toX > fromX && toY > fromY ? [[fromX, fromY, toX - fromX, toY - fromY]] : [];
  };
  return h(
    "figure.map",
    { style: `--columns:${across}` },
    h(
      "svg.board",
      {
        viewBox: `${left - margin - 8} ${top - margin} ${width + margin + 20} ${height + margin + 12}`,
        role: "img",
        "aria-label": [tr`Battle map`, ...places].join(", "),
      },
      h(
        "defs",
        texture(
          "flagstones",
          2 * CELL,
          squaresPath([
            [0, 0],
            [1, 1],
          ]),
        ),
        texture("lines", CELL, "M0 0h100v100H0z"),
        texture("rough", CELL, "M14 34l11-14 11 14M58 44l11-14 11 14M30 80l11-14 11 14M72 84l8-10 8 10"),
        texture("steps", CELL, "M50 50h.1"),
        texture(
          "bricks",
          CELL,
          "M0 0h100M0 33h100M0 67h100M0 100h100M30 0v33M80 0v33M5 33v34M55 33v34M30 67v33M80 67v33",
        ),
        texture("blast", CELL / 4, "M-5 5L5-5M0 25L25 0M20 30l10-10"),
        texture("waves", CELL, "M10 35q10-12 20 0t20 0M50 75q10-12 20 0t20 0"),
        texture("mist", CELL / 2, "M-5 45L5 55M0 0L50 50M45-5l10 10"),
      ),
      h("g.coordinates", { "font-size": margin * (firstColumn + across > 26 ? 0.45 : 0.62) }, columns, rows),
      h("rect", { x: left, y: top, width, height, fill: "url(#flagstones)" }),
      h("rect.floor-edge", { x: left, y: top, width, height, fill: "url(#lines)" }),
      terrain(map),
      mapFeatures({ ...map, fog: map.fog?.flatMap(inFrame) }),
      tokenShapes(map.tokens, castOf(fight), own, isBlow),
    ),
    mapLegend(map),
  );
}
