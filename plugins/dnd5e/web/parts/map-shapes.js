// The map's geometry: the names of squares, and their outlines as SVG paths, in which a square is 100 across.

const CELL = 100;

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
 * @param {Box[]} [boxes]
 * @returns {Square[]}
 */
function squaresIn(boxes = []) {
  return boxes.flatMap(([x, y, width, height]) =>
    Array.from({ length: width * height }, (_, place) => {
      return /** @type {Square} */ ([x + (place % width), y + Math.floor(place / width)]);
    }),
  );
}

/**
 * @param {Token} token
 * @returns {Box}
 */
function boxOfToken({ x, y, size }) {
  return [x, y, size, size];
}

/**
 * @param {Box[]} boxes at least one
 * @returns {Box}
 */
function boxAround(boxes) {
  const [left, top] = [Math.min(...boxes.map(([x]) => x)), Math.min(...boxes.map(([, y]) => y))];
  const right = Math.max(...boxes.map(([x, , width]) => x + width));
  const bottom = Math.max(...boxes.map(([, y, , height]) => y + height));
  return [left, top, right - left, bottom - top];
}

/**
 * @param {Box} box
 * @param {number} margin on every side
 * @returns {Box}
 */
function grownBox([x, y, width, height], margin) {
  return [x - margin, y - margin, width + 2 * margin, height + 2 * margin];
}

/**
 * @param {Box} one
 * @param {Box} other
 */
function boxesMeet([x, y, width, height], [left, top, across, down]) {
  return x < left + across && left < x + width && y < top + down && top < y + height;
}

/**
 * @param {Box} outer
 * @param {Box} inner
 */
function boxHolds([left, top, across, down], [x, y, width, height]) {
  return x >= left && y >= top && x + width <= left + across && y + height <= top + down;
}

/**
 * @param {Token[]} tokens
 * @param {Square} square
 */
function tokenOn(tokens, [x, y]) {
  return tokens.filter((token) => boxHolds(boxOfToken(token), [x, y, 1, 1])).at(-1);
}

/**
 * @param {number} number
 * @param {number} least
 * @param {number} most
 */
function clamped(number, least, most) {
  return Math.max(least, Math.min(most, number));
}
