// Explains a spell, a feature, an item, an effect or a condition: its facts, and then its texts.

const MAGIC_SCHOOLS = words({
  abjuration: "Abjuration",
  conjuration: "Conjuration",
  divination: "Divination",
  enchantment: "Enchantment",
  evocation: "Evocation",
  illusion: "Illusion",
  necromancy: "Necromancy",
  transmutation: "Transmutation",
});

const ITEM_RARITIES = words({
  common: "common|rarity",
  uncommon: "uncommon",
  rare: "rare",
  "very rare": "very rare",
  legendary: "legendary|rarity",
  artifact: "artifact",
});

const FEATURE_TIMINGS = words({
  action: "1 action",
  "bonus action": "1 bonus action",
  reaction: "1 reaction",
  attack: "One of your attacks",
});

/** @typedef {[label: string, value: string | false | null | undefined]} Fact */
/** @typedef {"spell" | "feature" | "item" | "effect" | "condition"} ExplainedKind */

/**
 * Explains whatever has this name on the player's own sheet. Null if nothing has, or if there is nothing to say.
 * @param {Partial<Views>} views
 * @param {string} name in English, as the sheet has it
 * @param {ExplainedKind} [kind] tells the spell Shield from the item. Without it, the first kind that has the name
 * @returns {Shape | null}
 */
function explanationOf({ me, explanations }, name, kind) {
  if (!me) return null;
  const texts = explanations?.sheets[me.id];
  /** @type {<T extends { name: string }>(own: ExplainedKind, list: T[]) => T | undefined} */
  const find = (own, list) => (kind && kind !== own ? undefined : list.find((entry) => entry.name === name));
  const spell = find("spell", me.spells);
  if (spell) return explainSpell(spell, texts);
  const item = find("item", [...me.equipment, ...me.inventory]);
  const attack = find("item", me.attacks);
  if (item) return explainItem(item, texts, attack);
  const feature = find("feature", me.all_features);
  if (feature) return explainFeature(feature, texts);
  if (attack) return explanationBox(attackFacts(attack));
  const effect = find("effect", me.running);
  if (effect) return explainEffect(effect);
  return !kind || kind === "condition" ? explainCondition(name.toLowerCase()) : null;
}

/**
 * @param {Spell} spell
 * @param {SheetExplanations | undefined} texts
 */
function explainSpell(spell, texts) {
  const { name, time, range, duration, components, school, concentration, ritual, through, slot, description } = spell;
  return explanationBox(
    [
      [tr`Casting time`, dotted(time && printedTerm(time), ritual && tr`or as a ritual`)],
      [tr`Cast with`, through && dotted(gameName(through), !!slot && tr`at level ${slot}`)],
      [tr`Range`, range && printedTerm(range)],
      [tr`Duration`, dotted(duration && printedTerm(duration), concentration && tr`concentration`)],
      ...figureFacts(spell),
      [tr`Components`, components],
      [tr`School`, school && translate(MAGIC_SCHOOLS, school)],
    ],
    entryNamed(texts?.spells, name),
    description,
  );
}

/**
 * @param {SheetFeature} feature
 * @param {SheetExplanations | undefined} texts
 */
function explainFeature({ name, gear, takes, uses, pool, explanation }, texts) {
  const own = explanation ?? entryNamed(texts?.features, name);
  // An item's feature seldom has words of its own.
  const item = gear && !own?.about ? entryNamed(texts?.items, name) : undefined;
  const entry = item ? { ...item, ...own, french: item.french } : own;
  return explanationBox(
    [
      [tr`Takes`, takes && translate(FEATURE_TIMINGS, takes)],
      [pool ? gameName(pool) : tr`Uses`, uses && dotted(`${uses.left}/${uses.max}`, usesBackText(uses))],
      ...figureFacts(own?.figures ?? {}),
    ],
    entry,
  );
}

/**
 * @param {Item} item
 * @param {SheetExplanations | undefined} texts
 * @param {SheetAttack} [attack] that which it makes as a weapon
 */
function explainItem({ name, charges = [], weight, value, description }, texts, attack) {
  const entry = entryNamed(texts?.items, name);
  const { rarity, attunement, armor, figures = {} } = entry ?? {};
  /** @type {Fact[]} */
  const counts = charges.map((uses) => [
    uses.name === name ? tr`Charges` : gameName(uses.name),
    dotted(`${uses.left}/${uses.max}`, usesBackText(uses)),
  ]);
  return explanationBox(
    [
      [tr`Magic item`, dotted(rarity && translate(ITEM_RARITIES, rarity), attunement && tr`needs attunement`)],
      ...counts,
      ...(attack ? attackFacts(attack) : []),
      ...(armor ? armorFacts(armor) : []),
      ...figureFacts(figures),
      [tr`Weight`, !!weight && tr`${formatNumber(weight)} lb`],
      [tr`Value`, value && coins(value)],
    ],
    entry,
    description,
  );
}

/** @param {RunningEffect} effect */
function explainEffect({ source, seconds, until = [], repeat, conditions = [], zone, form, ...effect }) {
  const endings = until.map((ending) => translate(EFFECT_ENDINGS, ending));
  if (repeat) endings.push(tr`if you pass a ${translate(ABILITIES, repeat)} save as your turn ends`);
  if (zone) endings.push(translate(EFFECT_ENDINGS, "leaves_zone"));
  if (effect.concentration) endings.push(tr`if you lose your concentration`);
  return explanationBox(
    [
      [tr`From`, source && gameName(source)],
      [tr`Form`, form && gameName(form)],
      [tr`Time left`, seconds !== undefined && timeLeft(seconds)],
      [tr`Ends`, endings.join(", ")],
      [tr`Conditions`, conditions.map(conditionName).join(", ")],
    ],
    effect.explanation,
  );
}

/** @param {string} condition */
function explainCondition(condition) {
  if (!Object.hasOwn(CONDITION_MEANINGS, condition)) return null;
  return h("div.explanation", prose(translate(CONDITION_MEANINGS, condition)));
}

/**
 * A name is a user's, so it may be "constructor".
 * @template T
 * @param {Record<string, T> | undefined} entries
 * @param {string} name
 */
function entryNamed(entries, name) {
  return entries && Object.hasOwn(entries, name) ? entries[name] : undefined;
}

/**
 * @param {Figures} figures
 * @returns {Fact[]}
 */
function figureFacts({ area, missiles, hit_points, attack, save, damage, healing, temporary, bonus, conditions }) {
  return [
    [tr`Area`, area && areaText(area)],
    [tr`Affects`, hit_points && tr`${hit_points} hit points of creatures`],
    [tr`To hit`, attack !== undefined && signed(attack)],
    [tr`Saving throw`, save && dotted(saveText(save), save.half && tr`half damage on a success`)],
    [tr`Damage`, damage && repeatedDamage(damage, missiles)],
    [tr`Heals`, healing],
    [tr`Temporary HP`, temporary],
    [tr`Added to rolls`, bonus],
    [tr`Conditions`, conditions?.map(conditionName).join(", ")],
  ];
}

/**
 * @param {SheetAttack} attack
 * @returns {Fact[]}
 */
function attackFacts(attack) {
  return [...figureFacts({ attack: attack.bonus, damage: attack.damage }), [tr`Properties`, attackNote(attack)]];
}

/**
 * @param {DamagePart[]} damage
 * @param {number} [missiles]
 */
function repeatedDamage(damage, missiles = 1) {
  return missiles > 1 ? `${missiles} × (${damageText(damage)})` : damageText(damage);
}

/**
 * @param {NonNullable<ItemExplanation["armor"]>} armor
 * @returns {Fact[]}
 */
function armorFacts({ kind, ac = 0, adds_dex, max_dex, strength, noisy }) {
  const dexterity = translate(ABILITIES, "dex");
  const added = max_dex === undefined ? dexterity : tr`${dexterity}, at most ${max_dex}`;
  const base = kind === "shield" ? signed(ac) : String(ac);
  return [
    [tr`Armor class`, adds_dex ? `${base} + ${added}` : base],
    [tr`Needs`, !!strength && `${translate(ABILITIES, "str")} ${strength}`],
    [translate(SKILLS, "Stealth"), noisy && tr`disadvantage`],
  ];
}

/** @param {Fact[]} facts those without a value are left out */
function factList(facts) {
  const lines = facts.filter(([, value]) => value).map(([label, value]) => h("div", h("dt", label), h("dd", value)));
  return lines.length > 0 && h("dl.facts", lines);
}

/**
 * French has no line of rules, so there the facts stand for it. What has no French is shown in English.
 * @param {Fact[]} facts
 * @param {Explanation} [entry]
 * @param {Prose} [typed] what the table wrote on the sheet
 */
function explanationBox(facts, entry = {}, typed) {
  const french = (readsFrench() && entry.french) || {};
  const inEnglish = (/** @type {string | undefined} */ text) => text && h("span", { lang: "en" }, text);
  const about = french.about ?? inEnglish(entry.about);
  const parts = [
    about && h("p.prose.about", about),
    factList(facts),
    !french.about && labelled(tr`Rules`, inEnglish(entry.rules)),
    labelled(tr`The game master applies`, french.left ?? inEnglish(entry.left)),
    entry.text !== typed && prose(entry.text),
    prose(typed),
  ];
  return parts.some(Boolean) ? h("div.explanation", parts) : null;
}
