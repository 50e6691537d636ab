// A sheet's numbers: attacks, abilities and saves, defenses, and skills.

const SPEED_KINDS = words({ walk: "Speed", burrow: "Burrow", climb: "Climb", fly: "Fly|speed", swim: "Swim" });

const SENSE_KINDS = words({
  blindsight: "Blindsight",
  darkvision: "Darkvision",
  tremorsense: "Tremorsense",
  truesight: "Truesight",
  "magical darkvision": "Sees in magical darkness",
  "sight of the invisible": "Sees the invisible",
});

const DEFENSE_KINDS = words({
  resistance: "Resists",
  immunity: "Immune to",
  "condition immunity": "Cannot be",
  ward: "Safe from",
  absorption: "Healed by",
  vulnerability: "Vulnerable to",
});

/** What a defense is against, if that is no type of damage and no condition, and what the damage must be. */
const DEFENSE_TERMS = words({
  all: "all damage",
  curse: "curses",
  disease: "disease",
  drain: "being drained",
  nonmagical: "from nonmagical attacks",
  mundane: "if it is not magical",
  unsilvered: "unless silvered",
  nonadamantine: "unless adamantine",
  spells: "from spells",
  sometimes: "in some cases",
});

const ARMOR_TERMS = words({ "no armor": "No armor", given: "Set by the game master", DEX: "DEX" });

/** @type {(label: Child, value: Child) => Child} */
const statLine = (label, value) => h("div", h("dt", label), h("dd", value));

/**
 * @param {Sheet} sheet
 * @param {SheetExplanations | undefined} texts
 */
function attacksPanel({ attacks, attacks_per_action, equipment, inventory, all_features }, texts) {
  /** @param {SheetAttack} attack */
  const line = (attack) => {
    const { name, bonus, damage = [] } = attack;
    const item = [...equipment, ...inventory].find((item) => item.name === name);
    const feature = all_features.find((feature) => feature.name === name);
    const aside = [h("b.to-hit", signed(bonus), h("span.unseen", ` ${tr`to hit`}`)), h("b", damageText(damage))];
    return fold(
      { key: name, title: gameName(name), aside, note: attackNote(attack) },
      item ? explainItem(item, texts) : feature && explainFeature(feature, texts),
    );
  };
  const count = attacks_per_action > 1 && h("p.soft", tr`${attacks_per_action} attacks with one action`);
  return attacks.length > 0 && panel("attacks", tr`Attacks`, count, h("div", attacks.map(line)));
}

/** @param {SheetRoll["training"]} training */
function trainingMark(training) {
  if (training === 0) return h("i.training");
  const label = training === 2 ? tr`expertise` : tr`proficient`;
  return h("i.training", { class: training === 2 ? "expert" : "trained", role: "img", "aria-label": label });
}

/** @param {Sheet} sheet */
function abilitiesPanel({ abilities, all_saves, initiative, proficiency, speeds, hit_dice_by_size }) {
  const tile = (/** @type {Sheet["abilities"][number]} */ { key, score, mod }) =>
    h("li", h("span", translate(ABILITIES, key)), h("b", signed(mod)), h("span", score));
  const save = (/** @type {SheetRoll} */ { name, bonus, training }) =>
    h("li", h("span", translate(ABILITIES, name)), h("b", signed(bonus)), trainingMark(training));
  return panel(
    "numbers",
    tr`Abilities`,
    h("ul.abilities", abilities.map(tile)),
    h("p.label", tr`Saving throws`),
    h("ul.abilities.saves", all_saves.map(save)),
    h("dl.stats", statLine(tr`Initiative`, signed(initiative)), statLine(tr`Proficiency`, signed(proficiency))),
    h(
      "dl.stats.wide",
      Object.entries({ walk: 0, ...speeds }).map(([way, speed]) => statLine(translate(SPEED_KINDS, way), feet(speed))),
      hit_dice_by_size.map(({ sides, left, max }) => statLine(`${tr`Hit Dice`} d${sides}`, `${left}/${max}`)),
    ),
  );
}

/** @param {Sheet} sheet */
function defensesPanel({ ac, armor, defenses }) {
  const terms = armor.map(({ name, amount }, index) => {
    const label = Object.hasOwn(ARMOR_TERMS, name) ? translate(ARMOR_TERMS, name) : gameName(name);
    return statLine(label, index > 0 ? signed(amount) : amount);
  });
  const lists = Object.keys(DEFENSE_KINDS).map((kind) =>
    labelled(translate(DEFENSE_KINDS, kind), defensesText(defenses.filter((defense) => defense.kind === kind))),
  );
  const total = h("p.armor-total", h("span", tr`Armor class`), h("b", ac));
  return panel("defenses", tr`Defenses`, h("div", total, h("dl.stats.wide.terms", terms)), lists);
}

/**
 * Those of one source go together: "bludgeoning, piercing, slashing (Rage)".
 * @param {SheetDefense[]} defenses
 */
function defensesText(defenses) {
  /** @type {Map<string, Set<string>>} */
  const lines = new Map();
  for (const { kind, against, provisos = [], source } of defenses) {
    const terms = [...provisos.map((term) => translate(DEFENSE_TERMS, term)), source && `(${gameName(source)})`];
    const ending = terms.filter(Boolean).join(" ");
    const glossary = Object.hasOwn(DAMAGE_TYPES, against) ? DAMAGE_TYPES : DEFENSE_TERMS;
    const name = kind === "condition immunity" ? conditionName(against).toLowerCase() : translate(glossary, against);
    lines.set(ending, (lines.get(ending) ?? new Set()).add(name));
  }
  return [...lines].map(([ending, names]) => `${[...names].join(", ")} ${ending}`.trim()).join(" · ");
}

/** @param {Sheet} sheet */
function skillsPanel({ all_skills, passive, senses }) {
  const named = all_skills.map((skill) => ({ ...skill, name: translate(SKILLS, skill.name) }));
  named.sort((one, other) => one.name.localeCompare(other.name, document.documentElement.lang));
  /** @type {Fact[]} */
  const passives = Object.entries(passive).map(([skill, score]) => [
    tr`Passive ${translate(SKILLS, skill)}`,
    String(score),
  ]);
  const ranges = Object.entries(senses).map(([sense, range]) => [translate(SENSE_KINDS, sense), feet(range)]);
  return panel(
    "skills",
    tr`Skills and senses`,
    h(
      "dl.stats.listed",
      named.map(({ name, bonus, training }) => statLine([trainingMark(training), name], signed(bonus))),
    ),
    h(
      "dl.stats.wide",
      [...passives, ...ranges].map(([label, value]) => statLine(label, value)),
    ),
  );
}
