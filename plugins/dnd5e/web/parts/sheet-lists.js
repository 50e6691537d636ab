// A sheet's spells, features and gear: a line each, which opens on its explanation.

/** Kinds of item, and where one is worn. */
const GEAR_WORDS = words({
  weapon: "weapon",
  armor: "armor",
  consumable: "consumable",
  shield: "shield",
  weapon_main: "main hand",
  weapon_off: "off hand",
});

/**
 * @param {string} key
 * @param {Child} heading
 * @param {Child[]} lines
 */
function lineGroup(key, heading, lines) {
  return h("div.group", { key }, h("h3", heading), h("div", lines));
}

/**
 * In the order of each group's first entry.
 * @template T
 * @param {T[]} entries
 * @param {(entry: T) => string} keyOf
 */
function groupedBy(entries, keyOf) {
  /** @type {Map<string, T[]>} */
  const groups = new Map();
  for (const entry of entries) {
    const group = groups.get(keyOf(entry)) ?? [];
    group.push(entry);
    groups.set(keyOf(entry), group);
  }
  return [...groups];
}

/**
 * @param {Sheet} sheet
 * @param {SheetExplanations | undefined} texts
 */
function spellsPanel(sheet, texts) {
  const { spells, slots = [] } = sheet;
  if (spells.length === 0) return null;
  const inOrder = [...spells].sort(
    (one, other) =>
      one.level - other.level ||
      Number(!!one.unprepared) - Number(!!other.unprepared) ||
      gameName(one.name).localeCompare(gameName(other.name), document.documentElement.lang),
  );
  const groups = groupedBy(inOrder, ({ level }) => String(level)).map(([level, group]) => {
    const [, left = 0, max] = slots.find(([own]) => String(own) === level) ?? [];
    const heading = [level === "0" ? tr`Cantrips` : tr`Level ${level}`, max ? pips(left, max) : null];
    const lines = group.map((spell) => spellLine(spell, texts));
    return lineGroup(level, heading, lines);
  });
  return panel("spells", tr`Spells`, castingFacts(sheet), groups);
}

/** @param {Sheet} sheet */
function castingFacts({ classes, casting }) {
  /** @type {(label: string, numbers: SheetCasting) => Fact} */
  const fact = (label, { dc, attack }) => [label, dotted(tr`Save DC ${dc}`, tr`${signed(attack)} to hit`)];
  const ofClasses = classes.flatMap(({ name, casting }) => (casting ? [fact(gameName(name), casting)] : []));
  return factList(ofClasses.length === 0 && casting ? [fact(tr`Spells`, casting)] : ofClasses);
}

/**
 * @param {Spell} spell
 * @param {SheetExplanations | undefined} texts
 */
function spellLine(spell, texts) {
  const { name, through, time, range, attack, save, damage, missiles, healing } = spell;
  const title = [gameName(name), " ", spell.concentration && concentrationMark()];
  const aside = damage ? repeatedDamage(damage, missiles) : healing && tr`heals ${healing}`;
  const note = dotted(
    spell.unprepared && tr`not prepared`,
    through && gameName(through),
    time && printedTerm(time),
    range && printedTerm(range),
    attack !== undefined && tr`${signed(attack)} to hit`,
    save && saveText(save),
    spell.ritual && tr`ritual`,
    spell.always && tr`always prepared`,
  );
  return fold(
    { key: dotted(name, through), title, aside: aside && h("b", aside), note, isFaint: spell.unprepared },
    explainSpell(spell, texts),
  );
}

/**
 * @param {Sheet} sheet
 * @param {SheetExplanations | undefined} texts
 */
function featuresPanel({ all_features, features, race, classes }, texts) {
  /** @param {SheetFeature} feature */
  const line = (feature) => {
    const { name, takes, uses, pool } = feature;
    const note = dotted(takes && translate(FEATURE_TIMINGS, takes), pool ? gameName(pool) : uses && usesBackText(uses));
    const aside = uses && !pool && pips(uses.left, uses.max);
    return fold({ key: name, title: gameName(name), aside, note }, explainFeature(feature, texts));
  };
  /** @param {SheetFeature} feature */
  const headingOf = ({ gear, origin }) => (gear ? tr`From gear` : origin ? gameName(origin) : tr`Other features`);
  const usableFirst = (/** @type {SheetFeature[]} */ group) =>
    [...group].sort((one, other) => Number(!!(other.uses || other.takes)) - Number(!!(one.uses || one.takes)));
  const first = classes.flatMap(({ name, subclass }) => (subclass ? [name, subclass] : [name]));
  const rank = (/** @type {SheetFeature} */ { gear, origin = "" }) =>
    first.includes(origin) ? first.indexOf(origin) : first.length + Number(!!gear);
  const classesFirst = [...all_features].sort((one, other) => rank(one) - rank(other));
  const groups = groupedBy(classesFirst, headingOf).map(([heading, group]) =>
    lineGroup(heading, heading, usableFirst(group).map(line)),
  );
  const known = new Set(all_features.map(({ name }) => name.toLowerCase()));
  const written = [...race.traits, ...features].filter((text) => !known.has(text.toLowerCase()));
  if (written.length > 0) groups.push(lineGroup("", tr`Written on the sheet`, written.map(prose)));
  return groups.length > 0 && panel("features", tr`Features`, groups);
}

/**
 * @param {Sheet} sheet
 * @param {SheetExplanations | undefined} texts
 */
function gearPanel({ equipment, inventory, attacks, coins: purse }, texts) {
  /** @param {Item} item */
  const line = (item) => {
    const { name, qty, slot, type, worn, attuned, put_away, charges = [] } = item;
    const place = slot ?? (Object.hasOwn(GEAR_WORDS, type) && type);
    const note = dotted(
      place && translate(GEAR_WORDS, place),
      worn && !slot && (type === "weapon" ? tr`in hand` : tr`worn`),
      attuned && tr`attuned`,
      put_away && tr`put away`,
    );
    const title = qty > 1 ? `${gameName(name)} ×${qty}` : gameName(name);
    const aside = charges.length === 1 && pips(charges[0].left, charges[0].max);
    const attack = attacks.find((attack) => attack.name === name);
    return fold({ key: name, title, aside, note }, explainItem(item, texts, attack));
  };
  const isInUse = (/** @type {Item} */ { worn, attuned }) => Number(!!(worn || attuned));
  const items = [...equipment, ...inventory].sort((one, other) => isInUse(other) - isInUse(one));
  if (items.length === 0 && !purse) return null;
  return panel("gear", tr`Gear`, labelled(tr`Coins`, purse && coins(purse)), h("div", items.map(line)));
}
