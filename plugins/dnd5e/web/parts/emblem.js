// A creature's badge, the same in a list and on the map: round for the party, six-sided for a foe, ringed by its health.

/** From green to purple, since red is the foes'. */
const PARTY_HUES = { from: 140, span: 170 };
const ROUND_RIM = "M0-44a44 44 0 1 1 0 88a44 44 0 1 1 0-88z";
const ANGULAR_RIM = "M0-47L41-23.5V23.5L0 47L-41 23.5V-23.5z";
/** How full to draw a gauge when only the word is known. */
const HEALTH_SHARES = { unhurt: 1, hurt: 0.75, bloodied: 0.4, down: 0 };
const HEALTH_TONES = { unhurt: "good", hurt: "warn", bloodied: "bad", down: "bad" };

/**
 * @param {Creature} creature
 * @returns {{ health: Health, share: number, tone: string } | undefined} nothing when it is not known
 */
function healthOf({ hp, hp_max, health }) {
  if (typeof hp === "number" && hp_max) {
    const share = Math.max(0, Math.min(1, hp / hp_max));
    const word = share === 0 ? "down" : share <= 0.5 ? "bloodied" : share < 1 ? "hurt" : "unhurt";
    return { health: word, share, tone: share > 0.5 ? "good" : "bad" };
  }
  return health ? { health, share: HEALTH_SHARES[health], tone: HEALTH_TONES[health] } : undefined;
}

/**
 * "Goblin 5" is G5, unless there are ghouls among the others: then it is Go5.
 * @param {string} name
 * @param {string[]} others
 */
function monogram(name, others) {
  /** @param {string} text */
  const spell = (text) => {
    const [kind = "?", ...rest] = text.match(/[\p{L}\p{N}]+/gu) ?? [];
    const [first, second = "", third = ""] = kind;
    const capital = first.toUpperCase();
    const number = rest.at(-1)?.match(/^\d{1,2}$/)?.[0];
    if (number) return { kind, family: capital, short: capital + number, long: capital + second + number };
    const [initial] = rest.at(-1)?.toUpperCase() ?? "";
    const short = capital + (initial ?? second);
    return { kind: text, family: short, short, long: capital + second + (initial ?? third) };
  };
  const own = spell(name);
  return others.map(spell).some(({ kind, family }) => family === own.family && kind !== own.kind)
    ? own.long
    : own.short;
}

/**
 * Drawn around the origin, 100 across.
 * @param {Creature} creature
 * @param {{ foe?: boolean, among?: string[] }} [options]
 */
function emblemArt(creature, { foe = false, among = [] } = {}) {
  const state = healthOf(creature);
  const isDown = creature.down || state?.health === "down";
  const rim = foe ? ANGULAR_RIM : ROUND_RIM;
  const letters = monogram(creature.name, among);
  return h(
    "g.emblem-art",
    {
      class: classNames({ foe, down: isDown, concealed: creature.hidden }),
      style: `--hue:${PARTY_HUES.from + (hashOf(creature.name) % PARTY_HUES.span)}`,
    },
    h("path.rim", { d: rim }),
    state &&
      h("path.ring", {
        d: rim,
        class: foe ? "bad" : state.tone,
        pathLength: 1,
        style: `stroke-dasharray:${state.share} 1`,
      }),
    h("path.face", { d: rim, transform: "scale(.84)" }),
    isDown && h("path.cross", { d: "M-30-30L30 30M30-30L-30 30" }),
    h("text", { y: 1, "font-size": Math.min(35, 82 / [...letters].length) }, letters),
    creature.boss && h("path.crown", { d: "M-17-31l-4-21 12 9 9-14 9 14 12-9-4 21z" }),
  );
}

/**
 * @param {Creature} creature
 * @param {Parameters<typeof emblemArt>[1]} [options]
 */
function emblem(creature, options) {
  return h("svg.emblem", { viewBox: "-50 -50 100 100", "aria-hidden": true }, emblemArt(creature, options));
}
