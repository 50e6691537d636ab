// The creatures on the map, and the numbers that float off them.

/** Longer than the animation, so that a redraw does not cut it short. */
const BLOW_MS = 2500;

/**
 * Each token's health when last drawn, its latest change, and whether that took back the change before.
 * @type {Map<string, { level: number, change: number, isReversal: boolean, at: number }>}
 */
let tokenHealth = new Map();

/**
 * Notes who was hurt or healed since the last draw.
 * @param {Token[]} tokens
 */
function watchHealth(tokens) {
  const watched = tokens.map((token) => {
    const level = token.hp ?? healthOf(token)?.share ?? 0;
    const before = tokenHealth.get(token.name) ?? { level, change: 0, isReversal: false, at: -Infinity };
    const change = level - before.level;
    const now = change === 0 ? before : { level, change, isReversal: change === -before.change, at: performance.now() };
    return /** @type {const} */ ([token.name, now]);
  });
  tokenHealth = new Map(watched);
}

/**
 * For a page without the story. A gain may be a blow that was undone, and a loss that matches a gain may be a cure
 * that was.
 * @type {IsBlow}
 */
const seemsBlow = (name, change) => change < 0 && !tokenHealth.get(name)?.isReversal;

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
 * @param {MapOptions} options
 */
function tokenShapes(tokens, among, { own, marks, isBlow = seemsBlow }) {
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
      h("title", dotted(gameName(token.name), squareName([token.x, token.y]))),
      h(
        "g",
        { transform: `scale(${token.size * 0.96})` },
        token.current ? h("circle.halo", { r: 58 }) : token.name === own && h("circle.own", { r: 58 }),
        h("circle.shadow", { cy: 5, r: 46 }),
        emblemArt(token, { foe: !token.party, among }),
        marks?.targets?.includes(token.name) && h("circle.targeted", { r: 56, pathLength: 8 }),
      ),
    );
  /** @param {Token} token */
  const overhead = (token) =>
    h(
      "g.overhead",
      centred(token),
      !!token.aloft && h("text.aloft", { y: token.size * 50 + 26 }, `↑ ${feet(token.aloft)}`),
      blowOn(token, isBlow),
    );
  return [h("g", tokens.map(piece)), h("g", tokens.map(overhead))];
}
