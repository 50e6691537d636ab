// Chooses the part of the map that is in view. Nothing here draws.

/** In fog the map is cut to what has been seen, but to no fewer squares a side than this. */
const LEAST_FRAME = 10;
/** In pixels a square: what a thumb can hit, and the closest that a camera goes. */
const THUMB_SCALE = 44;
const CLOSEST_SCALE = 120;
/** A square as a share of the screen's height, at which a token is read from a sofa: 54 pixels of 1,080. */
const SOFA_SHARE = 1 / 20;
/** The action's camera goes no closer than this many times that, so that there is ground around a duel. */
const CLOSEST_ACTION = 1.25;
/** The squares that it keeps in view around whom it follows. */
const ACTION_MARGIN = 1;

/** @typedef {{ width: number, height: number }} Size of the viewport, in pixels */
/** @typedef {{ x: number, y: number, scale: number }} Shot its centre in squares, and its pixels a square */

/**
 * The part of the map that there is to see.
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
 * What a shot has in view, in squares and parts of them.
 * @param {Shot} shot
 * @param {Size} size
 * @returns {Box}
 */
function frameOf({ x, y, scale }, { width, height }) {
  return [x - width / scale / 2, y - height / scale / 2, width / scale, height / scale];
}

/**
 * @param {Box} box
 * @param {Size} size
 * @returns {Shot}
 */
function shotOf([x, y, across, down], { width, height }) {
  return { x: x + across / 2, y: y + down / 2, scale: Math.min(width / across, height / down, CLOSEST_SCALE) };
}

/**
 * Moves a shot so that it shows as little as it can beyond these bounds.
 * @param {Shot} shot
 * @param {Box} bounds
 * @param {Size} size
 * @returns {Shot}
 */
function keptWithin({ x, y, scale }, [left, top, across, down], { width, height }) {
  /** @type {(centre: number, start: number, length: number, seen: number) => number} */
  const kept = (centre, start, length, seen) =>
    seen >= length ? start + length / 2 : clamped(centre, start + seen / 2, start + length - seen / 2);
  return { x: kept(x, left, across, width / scale), y: kept(y, top, down, height / scale), scale };
}

/**
 * Centred on the reader's token, or without one on whoever acts.
 * @param {BattleMap} map
 * @param {string | undefined} own
 * @param {Size} size
 * @param {number} [scale] if the reader has chosen one
 */
function ownShot(map, own, size, scale) {
  const { tokens } = map;
  const token = tokens.find(({ name }) => name === own) ?? tokens.find(({ current }) => current);
  const whole = shotOf(mapFrame(map), size);
  const centre = token ? shotOf(boxOfToken(token), size) : whole;
  return keptWithin({ ...centre, scale: scale ?? Math.max(THUMB_SCALE, whole.scale) }, mapFrame(map), size);
}

/**
 * What the action's camera would like in view, the most wanted first.
 * @param {BattleMap} map
 * @param {string[]} involved those of the latest action
 * @param {boolean} isFresh it has only just happened, so it matters more than whose turn it is now
 * @returns {Box[]}
 */
function subjectsOf({ tokens, area }, involved, isFresh) {
  const acting = tokens.filter(({ current }) => current);
  const touched = involved.flatMap((name) => tokens.filter((token) => token.name === name));
  const party = tokens.filter((token) => token.party);
  const first = isFresh ? [...touched, ...acting] : [...acting, ...touched];
  const [lead] = [...first, ...party, ...tokens];
  /** @type {(token: Token) => number} */
  const distance = ({ x, y }) => Math.hypot(x - lead.x, y - lead.y);
  const nearest = (/** @type {Token[]} */ some) => [...some].sort((one, other) => distance(one) - distance(other));
  return [
    ...first.map(boxOfToken),
    ...(area.length > 0 ? [boxAround(area.map(([x, y]) => [x, y, 1, 1]))] : []),
    ...[...nearest(party), ...nearest(tokens)].map(boxOfToken),
  ];
}

/**
 * Takes in as many of the subjects as it can while tokens stay readable. It holds still if it can.
 * @param {BattleMap} map
 * @param {Box[]} subjects
 * @param {Size} size
 * @param {Shot} [before]
 */
function actionShot(map, subjects, size, before) {
  const least = Math.max(Math.min(innerHeight, (innerWidth * 9) / 16) * SOFA_SHARE, THUMB_SCALE / 2);
  const whole = shotOf(mapFrame(map), size);
  if (whole.scale >= least || subjects.length === 0) return whole;
  let [taken] = subjects;
  for (const subject of subjects) {
    const wider = boxAround([taken, subject]);
    if (shotOf(grownBox(wider, ACTION_MARGIN), size).scale >= least) taken = wider;
  }
  const ideal = shotOf(grownBox(taken, ACTION_MARGIN), size);
  const scale = clamped(ideal.scale, least, least * CLOSEST_ACTION);
  const isStillGood = before && before.scale >= least && boxHolds(frameOf(before, size), taken);
  return keptWithin(isStillGood ? before : { ...ideal, scale }, mapFrame(map), size);
}
