// Words a sheet's keywords and numbers: times, distances, dice and uses.

/** What a book prints for a spell's casting time, range or duration, in lower case. */
const PRINTED_TERMS = words({
  "1 action": "1 action",
  "1 bonus action": "1 bonus action",
  "1 reaction": "1 reaction",
  self: "Self",
  touch: "Touch",
  sight: "Sight",
  unlimited: "Unlimited",
  special: "Special",
  instantaneous: "Instantaneous",
  "until dispelled": "Until dispelled",
  "until dispelled or triggered": "Until dispelled or triggered",
});

/** Those that change nothing for a player to see are left out. */
const WEAPON_PROPERTIES = words({
  "in hand": "in hand",
  finesse: "finesse",
  heavy: "heavy",
  light: "light|weapon",
  loading: "loading|weapon",
  "two-handed": "two-handed",
  thrown: "thrown",
  magical: "magical",
  silvered: "silvered",
  adamantine: "adamantine",
});

const USES_BACK = words({
  short: "back after a short rest",
  long: "back after a long rest",
  dawn: "back at dawn",
  never: "never regained",
});

/** Longest first, each with its length in seconds. @type {[string, number][]} */
const TIME_UNITS = [
  ["day", 86400],
  ["hour", 3600],
  ["minute", 60],
];
const SECONDS_IN_A_ROUND = 6;

/** @param {number} bonus */
function signed(bonus) {
  return bonus < 0 ? formatNumber(bonus) : `+${bonus}`;
}

/**
 * @param {number} count
 * @param {string} unit a round, or a unit that browsers have words for
 * @param {"long" | "short"} [unitDisplay]
 */
function countOfUnit(count, unit, unitDisplay = "long") {
  if (unit === "round") return plural(count, tr`${count} round`, tr`${count} rounds`);
  return count.toLocaleString(document.documentElement.lang, { style: "unit", unit, unitDisplay });
}

/**
 * In its two largest units, or in rounds for the last minute.
 * @param {number} seconds
 */
function timeLeft(seconds) {
  if (seconds <= 60) return countOfUnit(Math.ceil(seconds / SECONDS_IN_A_ROUND), "round");
  let rest = Math.ceil(seconds / 60) * 60;
  const parts = [];
  for (const [unit, length] of TIME_UNITS) {
    if (rest >= length) parts.push(countOfUnit(Math.floor(rest / length), unit, "short"));
    rest %= length;
  }
  return parts.slice(0, 2).join(" ");
}

/**
 * A casting time, a range or a duration. One that a table wrote in its own way is shown as it came.
 * @param {string} text
 * @returns {string}
 */
function printedTerm(text) {
  // The area in "Self (60-foot cone)" is among the spell's figures.
  const plain = text.toLowerCase().replace(/^self \(\d+-foot \w+\)$/, "self");
  if (Object.hasOwn(PRINTED_TERMS, plain)) return translate(PRINTED_TERMS, plain);
  const [, count, unit] = plain.match(/^(\d+)(?: (feet|ft|mile|round|minute|hour|day)s?)?$/) ?? [];
  if (count) return !unit || unit.startsWith("f") ? feet(Number(count)) : countOfUnit(Number(count), unit);
  const [, longest] = plain.match(/^up to (\d+ \w+)$/) ?? [];
  if (longest) return tr`Up to ${printedTerm(longest)}`;
  const [, one, other] = plain.match(/^(\d+ \w+) or (\d+ \w+)$/) ?? [];
  return one ? tr`${printedTerm(one)} or ${printedTerm(other)}` : text;
}

/** @param {DamagePart[]} parts */
function damageText(parts) {
  return parts.map(({ dice, type }) => (type ? `${dice} ${translate(DAMAGE_TYPES, type)}` : dice)).join(" + ");
}

/** @param {SheetAttack} attack */
function attackNote({ reach, range, long, two_handed, properties = [], ammunition }) {
  const shown = Object.keys(WEAPON_PROPERTIES).filter((property) => properties.includes(property));
  return dotted(
    !!reach && tr`reach ${feet(reach)}`,
    !!range && (long && long > range ? tr`range ${feet(range)}, at most ${feet(long)}` : tr`range ${feet(range)}`),
    two_handed && tr`${two_handed} in two hands`,
    ammunition && `${gameName(ammunition.name)} ×${ammunition.left}`,
    ...shown.map((property) => translate(WEAPON_PROPERTIES, property)),
  );
}

/** @param {NonNullable<Figures["area"]>} area */
function areaText({ shape, feet: distance }) {
  const size = feet(distance);
  /** @type {Record<string, string>} */
  const texts = {
    sphere: tr`${size} radius`,
    cube: tr`${size} cube`,
    cone: tr`${size} cone`,
    line: tr`${size} line`,
    aura: tr`${size} around you`,
    wall: tr`${size} wall`,
  };
  return texts[shape];
}

/** @param {NonNullable<Figures["save"]>} save */
function saveText({ ability, dc }) {
  return tr`DC ${dc} ${translate(ABILITIES, ability)}`;
}

/** @param {SheetUses} uses */
function usesBackText({ back, regains }) {
  if (regains) return tr`${regains} back at dawn`;
  return back && translate(USES_BACK, back);
}

/** @param {string} condition */
function conditionName(condition) {
  return condition === "exhaustion" ? tr`Exhaustion` : translate(CONDITIONS, condition);
}
