// The battle map, as one SVG in which a square is 100 across.

const CELL = 100;
/** Room for the letters and numbers along the edges. */
const MAP_MARGIN = 55;
/** Longer than the animation, so that a redraw does not cut it short. */
const BLOW_MS = 2500;

/** Each token's health when last drawn, and its latest change. @type {Map<string, { level: number, change: number, at: number }>} */
let tokenHealth = new Map();

/** @param {Square} square */
function squareName([x, y]) {
  return `${String.fromCharCode(65 + x)}${y + 1}`;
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
 */
function blowOn(token) {
  const blow = tokenHealth.get(token.name);
  if (!blow || performance.now() - blow.at > BLOW_MS) return null;
  const number = `${blow.change > 0 ? "+" : ""}${formatNumber(blow.change)}`;
  const text = token.health ? translate(HEALTH_WORDS, token.health) : number;
  return h("text.blow", { key: blow.at, class: blow.change > 0 ? "good" : "bad", y: -20 }, text);
}

/**
 * @param {Token[]} tokens
 * @param {string[]} among
 * @param {string} [own]
 */
function tokenShapes(tokens, among, own) {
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
      tokens.map((token) => h("g.overhead", centred(token), blowOn(token))),
    ),
  ];
}

/** @param {BattleMap} map */
function mapLegend(map) {
  const nothing = { walls: [], difficult: [], area: [], moves: [] };
  /** @type {[keyof typeof nothing, string][]} */
  const kinds = [
    ["walls", tr("Wall", "Mur")],
    ["difficult", tr("Difficult", "Difficile")],
    ["moves", tr("Can move here", "Déplacement")],
    ["area", map.area_label ?? tr("Area", "Zone")],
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
  return h("figcaption", keys, h("span", tr("1 square = 5 ft", "1 case = 5 ft (1,5 m)")));
}

/**
 * Nothing, when the fight has no map.
 * @param {FightView} fight
 * @param {string} [own] the reader's character
 */
function battleMap(fight, own) {
  const { map } = fight;
  if (!map) return null;
  const [width, height] = [map.width * CELL, map.height * CELL];
  const places = map.tokens.map((token) => `${token.name} ${squareName([token.x, token.y])}`);
  // A wide map is drawn smaller, and its letters must not shrink with it.
  const margin = MAP_MARGIN * Math.max(0.7, Math.max(map.width, map.height) / 16);
  const columns = Array.from({ length: map.width }, (_, x) =>
    h("text", { x: (x + 0.5) * CELL, y: -margin / 2 }, squareName([x, 0])[0]),
  );
  const rows = Array.from({ length: map.height }, (_, y) =>
    h("text", { x: -margin / 2 - 4, y: (y + 0.5) * CELL }, y + 1),
  );
  return h(
    "figure.map",
    { style: `--columns:${map.width}` },
    h(
      "svg.board",
      {
        viewBox: `${-margin - 8} ${-margin} ${width + margin + 20} ${height + margin + 12}`,
        role: "img",
        "aria-label": [tr("Battle map", "Carte de bataille"), ...places].join(", "),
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
      ),
      h("g.coordinates", { "font-size": margin * 0.62 }, columns, rows),
      h("rect", { width, height, fill: "url(#flagstones)" }),
      h("rect.floor-edge", { width, height, fill: "url(#lines)" }),
      terrain(map),
      tokenShapes(map.tokens, castOf(fight), own),
    ),
    mapLegend(map),
  );
}
