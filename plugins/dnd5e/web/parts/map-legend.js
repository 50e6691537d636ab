// What stands around the map: the names of its columns and rows, who is out of the frame, and its key.

/** In pixels. Closer labels would run together, so then only some are written. */
const LEAST_LABEL_GAP = 24;

const AREA_SHAPES = words({ sphere: "Sphere", cube: "Cube", cone: "Cone", line: "Line" });
const SIDE_ARROWS = { left: "◀", top: "▲", right: "▶", bottom: "▼" };

/**
 * The names along the top and the left, which slide with the map and so are always in view.
 * @param {BattleMap} map
 * @param {Box} frame
 * @param {number} scale
 */
function mapRulers({ width, height }, [left, top], scale) {
  const every = Math.ceil(LEAST_LABEL_GAP / scale);
  /** @type {(count: number, axis: string, start: number, nameOf: (place: number) => Child) => Child} */
  const labels = (count, axis, start, nameOf) =>
    Array.from({ length: Math.ceil(count / every) }, (_, index) => {
      const place = index * every;
      const style = `transform:translate${axis}(${((place + 0.5 - start) * scale).toFixed(1)}px)`;
      return h("span", { key: place, style }, nameOf(place));
    });
  return [
    h("div.ruler.columns", { "aria-hidden": true }, labels(width, "X", left, columnName)),
    h(
      "div.ruler.rows",
      { "aria-hidden": true },
      labels(height, "Y", top, (y) => y + 1),
    ),
  ];
}

/**
 * On each side, the party's members who are beyond it, and a count of the foes.
 * @param {Token[]} tokens
 * @param {string[]} among
 * @param {Box} frame
 */
function beyondTheFrame(tokens, among, [left, top, across, down]) {
  /** @param {Token} token */
  const sideOf = ({ x, y, size }) => {
    const [middleX, middleY] = [x + size / 2, y + size / 2];
    const beyond = {
      left: left - middleX,
      top: top - middleY,
      right: middleX - left - across,
      bottom: middleY - top - down,
    };
    const [[side, squares]] = Object.entries(beyond).sort(([, one], [, other]) => other - one);
    return squares > 0 ? side : undefined;
  };
  return Object.entries(SIDE_ARROWS).map(([side, arrow]) => {
    const there = tokens.filter((token) => sideOf(token) === side);
    const foes = there.filter((token) => !token.party && !token.down).length;
    const party = there.filter((token) => token.party).map((token) => emblem(token, { among }));
    return (
      foes + party.length > 0 &&
      h(
        `p.beyond.to-${side}`,
        { "aria-hidden": true },
        h("span.arrow", arrow),
        party,
        foes > 0 && h("b", plural(foes, tr`${foes} foe`, tr`${foes} foes`)),
      )
    );
  });
}

/** @param {BattleMap} map */
function areaName({ area_label, area_shape }) {
  if (area_shape) return `${translate(AREA_SHAPES, area_shape.shape)}, ${feet(area_shape.feet)}`;
  return area_label ? gameName(area_label) : tr`Area`;
}

/**
 * @param {BattleMap} map
 * @param {MapMarks} marks
 */
function mapLegend(map, { moves = [], area = [] }) {
  /** @type {Square[]} */
  const square = [[0, 0]];
  /** @type {Box[]} */
  const box = [[0, 0, 1, 1]];
  /** @type {(state: DoorState, label: string) => [unknown, Child, string]} */
  const door = (state, label) => [
    map.doors?.some((one) => one.state === state),
    mapFeatures({ doors: [{ line: [0, 0.5, 1, 0.5], state }] }),
    label,
  ];
  /** @type {[isThere: unknown, sample: Child, label: string][]} */
  const keys = [
    [map.walls.length, terrain({ walls: square }), tr`Wall`],
    [map.difficult.length, terrain({ difficult: square }), tr`Difficult`],
    [moves.length, markedSquares({ moves: square }), tr`Can move here`],
    [area.length, markedSquares({ area: square }), area === map.area ? areaName(map) : tr`Area`],
    door("closed", tr`Door`),
    door("open", tr`Open door`),
    door("locked", tr`Locked door`),
    door("secret", tr`Secret door`),
    [map.windows, mapFeatures({ windows: [[0, 0.5, 1, 0.5]] }), tr`Window`],
    [map.water, mapFeatures({ water: box }), tr`Water`],
    [map.dark, h("path.no-light", { d: boxesPath(box) }), tr`Unlit`],
    [map.fog, mapFeatures({ fog: box }), tr`Not seen`],
    [map.unseen, mapFeatures({ unseen: box }), tr`Not seen`],
  ];
  return h(
    "figcaption",
    keys
      .filter(([isThere]) => isThere)
      .map(([, sample, label]) => h("span", h("svg", { viewBox: "0 0 100 100", "aria-hidden": true }, sample), label)),
    h("span", tr`1 square = 5 ft`),
  );
}
