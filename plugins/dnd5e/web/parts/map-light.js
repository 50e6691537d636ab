// The dark on the map, less what lamps and torches light. This only draws: the rules decide who sees whom.

/** A map's shade is worked out once, however often it is drawn. @type {WeakMap<BattleMap, Shape[]>} */
const shades = new WeakMap();

/**
 * Whether two lines cross or touch.
 * @param {MapLine} one
 * @param {MapLine} other
 */
function linesCross(one, other) {
  /** @type {(line: MapLine, other: MapLine) => number} */
  const sides = ([x1, y1, x2, y2], [ax, ay, bx, by]) =>
    ((x2 - x1) * (ay - y1) - (y2 - y1) * (ax - x1)) * ((x2 - x1) * (by - y1) - (y2 - y1) * (bx - x1));
  return sides(one, other) <= 0 && sides(other, one) < 0;
}

/**
 * What stops light. A whole square of wall stands as its two diagonals, so light reaches it and goes no further.
 * @param {BattleMap} map
 * @returns {MapLine[]}
 */
function lightBarriers({ lines = [], doors = [], walls }) {
  /** @type {(square: Square) => MapLine[]} */
  const diagonals = ([x, y]) => [
    [x, y, x + 1, y + 1],
    [x + 1, y, x, y + 1],
  ];
  const shut = doors.filter(({ state }) => state !== "open").map(({ line }) => line);
  return [...lines, ...shut, ...walls.flatMap(diagonals)];
}

/** @param {BattleMap} map */
function shadeOf(map) {
  const { width, height, lights = [] } = map;
  /** @type {Map<number, "no-light" | "dim-light" | "torchlight">} by its place, row after row */
  const shade = new Map();
  for (const [x, y] of squaresIn(map.dim)) shade.set(y * width + x, "dim-light");
  for (const [x, y] of squaresIn(map.dark)) shade.set(y * width + x, "no-light");
  const barriers = lightBarriers(map);
  for (const { at, bright, dim } of lights) {
    const [left, top] = [Math.max(0, at[0] - dim), Math.max(0, at[1] - dim)];
    /** @type {Box} */
    const reach = [left, top, Math.min(width, at[0] + dim + 1) - left, Math.min(height, at[1] + dim + 1) - top];
    const near = barriers.filter(([x1, y1, x2, y2]) =>
      boxesMeet(reach, [Math.min(x1, x2), Math.min(y1, y2), Math.abs(x2 - x1), Math.abs(y2 - y1)]),
    );
    for (const [x, y] of squaresIn([reach])) {
      const before = shade.get(y * width + x);
      const after = Math.max(Math.abs(x - at[0]), Math.abs(y - at[1])) <= bright ? "torchlight" : "dim-light";
      if (!before || before === "torchlight" || before === after) continue;
      /** @type {MapLine} */
      const ray = [at[0] + 0.5, at[1] + 0.5, x + 0.5, y + 0.5];
      if (!near.some((barrier) => linesCross(ray, barrier))) shade.set(y * width + x, after);
    }
  }
  /** @type {Record<string, Box[]>} a box for each run of squares along a row */
  const runs = { "no-light": [], "dim-light": [], torchlight: [] };
  for (const [place, kind] of shade) {
    const [x, y, last] = [place % width, Math.floor(place / width), runs[kind].at(-1)];
    if (last?.[1] === y && last[0] + last[2] === x) last[2]++;
    else runs[kind].push([x, y, 1, 1]);
  }
  return Object.entries(runs).map(([kind, boxes]) => h(`path.${kind}`, { d: boxesPath(boxes) }));
}

/** @param {BattleMap} map */
function mapShade(map) {
  if (!shades.has(map)) shades.set(map, shadeOf(map));
  return shades.get(map);
}
