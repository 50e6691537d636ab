// Rolls: the latest with its dice, and the earlier ones a line each.

/** Outline, then facets, on a 100 by 100 grid. Any other die is a disc. @type {Record<number, [string, string]>} */
const DIE_SHAPES = {
  4: ["M50 2L99 88H1z", ""],
  6: ["M22 8h56q14 0 14 14v56q0 14-14 14H22Q8 92 8 78V22Q8 8 22 8z", ""],
  8: ["M50 1L97 50 50 99 3 50z", "M50 1L18 68h64zM3 50l15 18 32 31 32-31 15-18"],
  10: ["M50 1L96 42v20L50 99 4 62V42z", "M50 1L20 62l30 18 30-18zM4 62h16M80 62h16M50 80v19"],
  12: [
    "M50 2l28 9 18 24v30L78 89l-28 9-28-9L4 65V35l18-24z",
    "M50 16l33 24-13 38H30L17 40zM50 2v14M96 35l-13 5M78 89l-8-11M22 89l8-11M4 35l13 5",
  ],
  20: [
    "M50 1l43 24v50L50 99 7 75V25z",
    "M50 14l34 57H16zM50 1v13L7 25l9 46-9 4M50 14l43 11-9 46 9 4M16 71l34 28 34-28",
  ],
};
const DISC_SHAPE = ["M50 4a46 46 0 1 1 0 92a46 46 0 1 1 0-92z", ""];
const ROLL_LABELS = words({
  "Hit Dice": "Hit Dice",
  "Death save": "Death save",
});
/** Enough for a Fireball cast at ninth level. */
const MOST_DICE = 14;
/** Longer than the animation, so that a redraw does not cut it short. */
const TUMBLE_MS = 2500;

/** The latest roll that was drawn, and when it came. @type {{ key: string, at: number } | undefined} */
let latestRoll;

/**
 * Open and secret rolls are numbered apart, and a restart numbers both anew.
 * @param {Roll} roll
 */
function rollKey({ secret, n, t }) {
  return `${secret} ${n} ${t}`;
}

/**
 * @param {Roll} roll
 * @returns {{ term: Term, face: number, dropped: boolean }[]}
 */
function diceOf({ terms, real_d20 }) {
  if (real_d20)
    return [{ term: { sign: 1, sides: 20, faces: [real_d20], kept: null }, face: real_d20, dropped: false }];
  return terms
    .filter((term) => term.sides > 0)
    .flatMap((term) => term.faces.map((face, index) => ({ term, face, dropped: !!term.dropped?.includes(index) })));
}

/**
 * The face that counts, when a roll has one d20.
 * @param {Roll} roll
 */
function naturalOf(roll) {
  const [die, another] = diceOf(roll).filter(({ term, dropped }) => term.sides === 20 && !dropped);
  if (!die || another) return undefined;
  // A die that a minimum raised, as Reliable Talent does, is not worth its face.
  return (die.term.kept ?? die.face) === die.face ? die.face : undefined;
}

/**
 * @param {ReturnType<typeof diceOf>[number]} die
 * @param {number} index
 */
function dieShape({ term, face, dropped }, index) {
  const [outline, facets] = DIE_SHAPES[term.fate ? 6 : term.sides === 100 ? 10 : term.sides] ?? DISC_SHAPE;
  const text = term.fate ? ["−", "0", "+"][face + 1] : formatNumber(face * term.sign);
  const label = `d${term.fate ? "F" : term.sides}: ${text}${dropped ? tr`, dropped` : ""}`;
  const size = Math.min(term.sides === 6 ? 48 : 36, 84 / text.length);
  return h(
    "svg.die",
    {
      viewBox: "0 0 100 100",
      role: "img",
      "aria-label": label,
      class: classNames({ dropped }),
      style: `--order:${index}`,
    },
    h("path.body", { d: outline }),
    h("path.facets", { d: facets }),
    h("text", { x: 50, y: term.sides === 4 ? 62 : 51, "font-size": size }, text),
    dropped && h("path.strike", { d: "M14 86L86 14" }),
  );
}

/**
 * The rules write their own labels in English. Any other is the name of a weapon or a spell.
 * @param {string} label
 * @returns {string}
 */
function rollLabel(label) {
  const [, real] = label.match(/^(.*) \(real dice\)$/) ?? [];
  if (real) return tr`${rollLabel(real)} (real dice)`;
  const [, ability, kind] = label.match(/^([A-Z]{3}) (save|check)$/) ?? [];
  if (!ability) {
    const known = { ...SKILLS, ...ROLL_LABELS };
    return Object.hasOwn(known, label) ? translate(known, label) : gameName(label);
  }
  const short = translate(ABILITIES, ability.toLowerCase());
  return kind === "save" ? tr`${short} save` : tr`${short} check`;
}

/**
 * The dice roller writes it in English alone, and the dice beside it say the same.
 * @param {Roll} roll
 */
function rollReading({ reading }) {
  return readsFrench() ? undefined : reading;
}

/** @param {Roll} roll */
function rollChips(roll) {
  const natural = naturalOf(roll);
  return [
    roll.taken_back && chip(tr`Taken back`, "warn"),
    roll.secret && chip(tr`Secret`, "magic"),
    natural === 20 && chip(tr`Natural 20`, "gold"),
    natural === 1 && chip(tr`Natural 1`, "bad"),
    roll.mode === "advantage" && chip(tr`Advantage`, "good"),
    roll.mode === "disadvantage" && chip(tr`Disadvantage`, "warn"),
  ];
}

/**
 * @param {Roll} roll
 * @param {boolean} tumbling
 */
function featuredRoll(roll, tumbling) {
  const dice = diceOf(roll);
  const natural = naturalOf(roll);
  const sum = (/** @type {number[]} */ numbers) => numbers.reduce((total, number) => total + number, 0);
  const worth = (/** @type {Term} */ term) => term.sign * (term.kept ?? sum(term.faces));
  // The face of a real die is among the constants.
  const bonus = sum(roll.terms.filter((term) => term.sides === 0).map(worth)) - (roll.real_d20 ?? 0);
  const addsUp = sum(roll.terms.map(worth)) === roll.total;
  const total = formatNumber(roll.total);
  const untold = dice.length - MOST_DICE;
  const purpose = dotted(roll.who && gameName(roll.who), roll.label && rollLabel(roll.label));
  return h(
    "div.roll",
    {
      key: rollKey(roll),
      class: roll.taken_back ? "taken-back" : classNames({ tumbling, critical: natural === 20, fumble: natural === 1 }),
    },
    purpose && h("p.purpose", purpose),
    h(
      "div.throw",
      { class: classNames({ pair: dice.length === 2, handful: dice.length > 2 }) },
      dice.slice(0, MOST_DICE).map(dieShape),
      untold > 0 && h("span.soft", andMore(untold)),
      addsUp && bonus !== 0 && dice.length > 0 && h("b", bonus > 0 ? `+${bonus}` : formatNumber(bonus)),
    ),
    h("p.total", { style: `--digits:${Math.max(3, total.length)}` }, total),
    h("div.chips", h("span.soft.one-line", { title: rollReading(roll) }, roll.notation), rollChips(roll)),
  );
}

/** @param {Roll} roll */
function rollLine(roll) {
  const faces = diceOf(roll)
    .filter((die) => !die.dropped)
    .map((die) => die.face);
  return h(
    "li",
    {
      key: rollKey(roll),
      title: rollReading(roll),
      class: roll.taken_back ? "taken-back" : classNames({ "natural-20": naturalOf(roll) === 20 }),
    },
    h("b", formatNumber(roll.total)),
    h(
      "div",
      roll.who && h("p", creatureName(gameName(roll.who))),
      h(
        "p.soft.one-line",
        dotted(roll.label && rollLabel(roll.label), roll.notation),
        faces.length > 0 && ` [${faces.join(", ")}]`,
      ),
    ),
    rollChips(roll).find(Boolean),
  );
}

/**
 * Dice tumble when they are rolled, not when a page opens on an old roll.
 * @param {Roll[]} rolls oldest first
 * @param {{ earlier?: number, justRolled?: boolean }} [options] how many lines, and whether the first draw is news
 */
function diceTray(rolls, { earlier = rolls.length, justRolled = false } = {}) {
  const [latest, ...before] = [...rolls].reverse();
  const key = latest ? rollKey(latest) : "";
  if (latestRoll?.key !== key) latestRoll = { key, at: latestRoll || justRolled ? performance.now() : -Infinity };
  const isTumbling = performance.now() - latestRoll.at < TUMBLE_MS;
  return h(
    "div.tray",
    h(
      "div",
      { "aria-live": "polite" },
      latest ? featuredRoll(latest, isTumbling) : emptyNote(tr`The dice are waiting.`),
    ),
    before.length > 0 && h("ol.rolls", before.slice(0, earlier).map(rollLine)),
  );
}
