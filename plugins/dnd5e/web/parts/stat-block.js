// A monster's stat block, worded from its data.

const CREATURE_SIZES = words({
  tiny: "Tiny",
  small: "Small",
  medium: "Medium|size",
  large: "Large",
  huge: "Huge",
  gargantuan: "Gargantuan",
});

const CREATURE_TYPES = words({
  aberration: "aberration",
  beast: "beast",
  celestial: "celestial",
  construct: "construct",
  dragon: "dragon",
  elemental: "elemental",
  fey: "fey",
  fiend: "fiend",
  giant: "giant",
  humanoid: "humanoid",
  monstrosity: "monstrosity",
  ooze: "ooze",
  plant: "plant",
  swarm: "swarm",
  undead: "undead",
});

/** In the order that a stat block lists them. */
const FEATURE_GROUPS = words({
  trait: "Traits",
  action: "Actions",
  bonus_action: "Bonus actions",
  reaction: "Reactions",
  legendary: "Legendary actions",
});

/** @param {(Prose | false | undefined)[]} parts */
function withCommas(...parts) {
  return parts.filter(Boolean).join(", ");
}

/**
 * @param {Record<string, number> | undefined} numbers
 * @param {Glossary} glossary
 * @param {(number: number) => string} word
 */
function namedNumbers(numbers, glossary, word) {
  return withCommas(
    ...Object.entries(numbers ?? {}).map(([key, value]) => `${translate(glossary, key)} ${word(value)}`),
  );
}

/**
 * The types that have the same provisos share them.
 * @param {BlockDefense[]} [defenses]
 */
function blockDefenses(defenses = []) {
  /** @type {Map<string, string[]>} */
  const types = new Map();
  for (const { type, provisos } of defenses) {
    const terms = withCommas(...provisos.map((proviso) => translate(DEFENSE_TERMS, proviso)));
    types.set(terms, [...(types.get(terms) ?? []), type ? translate(DAMAGE_TYPES, type) : tr`all damage`]);
  }
  return dotted(...[...types].map(([terms, all]) => withCommas(...all) + (terms && ` (${terms})`)));
}

/** @param {string[]} names the attacks of one way to use a Multiattack */
function routineWords(names) {
  const times = (/** @type {string} */ name) => names.filter((other) => other === name).length;
  return [...new Set(names)].map((name) => `${times(name)} × ${gameName(name)}`).join(" + ");
}

/** @param {NonNullable<BlockFeature["save"]>} save */
function blockSave({ ability, dc, damage, half }) {
  const test = dc ? saveText({ ability, dc, half }) : tr`${translate(ABILITIES, ability)} save`;
  return withCommas(test, damageText(damage), half && tr`half on a success`);
}

/** @param {BlockFeature} feature */
function featureFigures({ routines = [], bonus, reach, range, long, area, damage = [], save, recharge, uses, cost }) {
  return dotted(
    routines.map(routineWords).join(" / "),
    bonus !== undefined && tr`${signed(bonus)} to hit`,
    !!reach && tr`reach ${feet(reach)}`,
    !!range && tr`range ${long ? `${feet(range)} / ${feet(long)}` : feet(range)}`,
    !!area?.feet && areaText({ shape: area.shape === "aura" ? "sphere" : area.shape, feet: area.feet }),
    damageText(damage),
    save && blockSave(save),
    !!recharge && tr`Recharge ${recharge < 6 ? `${recharge}–6` : 6}`,
    !!uses && tr`Uses: ${uses}`,
    !!cost && cost > 1 && tr`Costs ${cost} actions`,
  );
}

/** @param {BlockFeature[]} features */
function featureGroups(features) {
  /** @param {BlockFeature} feature */
  const line = (feature) =>
    h(
      "li",
      h("p", h("b", gameName(feature.name)), " ", dotted(featureFigures(feature), readsFrench() && feature.french)),
      feature.rules && h("p.soft.prose", { lang: "en" }, feature.rules),
    );
  return Object.keys(FEATURE_GROUPS).map((group) => {
    const own = features.filter((feature) => feature.group === group);
    return own.length > 0 && [h("h3", translate(FEATURE_GROUPS, group)), h("ul", own.map(line))];
  });
}

/** @param {BlockCasting} casting */
function blockSpells({ dc, attack, slots = [], spells = [], at_will = [], daily = {} }) {
  const levels = slots.map((count, index) => count > 0 && `${count} × ${tr`Lv ${index + 1}`}`);
  const figures = dotted(!!dc && tr`DC ${dc}`, attack !== undefined && tr`${signed(attack)} to hit`, ...levels);
  const limited = Object.entries(daily).map(([name, times]) => tr`${gameName(name)} (${times} a day)`);
  return [
    labelled(tr`Spellcasting`, figures),
    labelled(tr`At will`, withCommas(...at_will.map(gameName))),
    labelled(tr`Spells`, withCommas(...spells.map(gameName), ...limited)),
  ];
}

/** @param {Record<string, number>} scores */
function blockScores(scores) {
  const cell = (/** @type {[string, number]} */ [ability, score]) =>
    h("li", h("span", translate(ABILITIES, ability)), h("b", signed(Math.floor(score / 2) - 5)), h("span", score));
  return h("ul.block-scores", Object.entries(scores).map(cell));
}

/** @param {EntryFields["monster"]} monster */
function statBlock({ ac, hp, block, actions, notes }) {
  const kind = block.type?.replace(/\p{L}+/gu, (word) => translate(CREATURE_TYPES, word));
  const conditions = (block.immune_to ?? []).map(conditionName);
  const { walk, ...otherSpeeds } = block.speeds ?? {};
  const passive = block.passive_perception;
  return h(
    "div.stat-block",
    h(
      "p.empty",
      withCommas(block.size && translate(CREATURE_SIZES, block.size), kind, gameName(block.alignment ?? "")),
    ),
    h(
      "p",
      dotted(
        tr`AC ${ac}`,
        tr`${hp} HP` + (block.hit_dice ? ` (${block.hit_dice})` : ""),
        `${tr`Initiative`} ${signed(block.initiative)}`,
        block.xp > 0 && tr`${formatNumber(block.xp)} XP`,
      ),
    ),
    block.scores && blockScores(block.scores),
    labelled(tr`Speed`, withCommas(walk !== undefined && feet(walk), namedNumbers(otherSpeeds, SPEED_KINDS, feet))),
    labelled(tr`Saving throws`, namedNumbers(block.saves, ABILITIES, signed)),
    labelled(tr`Skills`, namedNumbers(block.skills, SKILLS, signed)),
    labelled(tr`Vulnerabilities`, blockDefenses(block.vulnerable)),
    labelled(tr`Resistances`, blockDefenses(block.resists)),
    labelled(tr`Immunities`, dotted(blockDefenses(block.immune), withCommas(...conditions))),
    labelled(
      tr`Senses`,
      withCommas(namedNumbers(block.senses, SENSE_KINDS, feet), !!passive && tr`passive Perception ${passive}`),
    ),
    labelled(tr`Languages`, withCommas(...(block.languages ?? "").split(", ").map(gameName))),
    labelled(
      tr`Legendary`,
      dotted(
        block.legendary_actions > 0 && tr`Actions a round: ${block.legendary_actions}`,
        block.legendary_resistances > 0 && tr`Resistances a day: ${block.legendary_resistances}`,
      ),
    ),
    block.casting && blockSpells(block.casting),
    featureGroups(block.features ?? []),
    prose(block.text),
    labelled(tr`As written`, actions),
    labelled(tr`Notes`, notes),
  );
}
