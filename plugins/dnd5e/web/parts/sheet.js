// A character sheet, below the card that holds the name and vitals.

/** Kinds of item, and where one is worn. */
const GEAR_WORDS = words({
  weapon: "weapon",
  armor: "armor",
  consumable: "consumable",
  shield: "shield",
  weapon_main: "main hand",
  weapon_off: "off hand",
});

/** @param {number} bonus */
function signed(bonus) {
  return bonus < 0 ? formatNumber(bonus) : `+${bonus}`;
}

/** @param {Sheet} sheet */
function abilitiesPanel(sheet) {
  const { abilities, casting, xp, next_level_xp } = sheet;
  /** @type {(label: string, value: Child) => Child} */
  const stat = (label, value) => value && h("div", h("dt", label), h("dd", value));
  const tile = (/** @type {Sheet["abilities"][number]} */ { key, score, mod }) =>
    h("li", h("span", translate(ABILITIES, key)), h("b", signed(mod)), h("span", score));
  return panel(
    "numbers",
    tr`Abilities`,
    h("ul.abilities", abilities.map(tile)),
    h(
      "dl.stats",
      stat("Initiative", signed(sheet.initiative)),
      stat(tr`Speed`, feet(sheet.speed)),
      stat(tr`Proficiency`, signed(sheet.proficiency)),
      stat(tr`Hit Dice`, sheet.hit_dice),
      stat(tr`Spell attack`, casting && signed(casting.attack)),
      stat(tr`Spell DC`, casting?.dc),
    ),
    h(
      "div",
      h("p.soft", `${formatNumber(xp)}${next_level_xp ? ` / ${formatNumber(next_level_xp)}` : ""} ${tr`XP`}`),
      next_level_xp ? h("div.bar", h("div", { style: `width:${Math.min(100, (xp / next_level_xp) * 100)}%` })) : null,
    ),
    h("div.chips", sheet.inspiration && chip("★ Inspiration", "gold")),
  );
}

/** @param {Sheet} sheet */
function proficienciesPanel({ saves, skills }) {
  /** @type {(name: string, bonus: number) => Child} */
  const line = (name, bonus) => h("div", h("dt", name), h("dd", signed(bonus)));
  const lines = [
    ...saves.map(({ name, bonus }) => {
      const ability = translate(ABILITIES, name);
      return line(tr`${ability} save`, bonus);
    }),
    ...skills.map(({ name, bonus }) => line(translate(SKILLS, name), bonus)),
  ];
  return lines.length > 0 && panel("skills", tr`Saves and skills`, h("dl.stats", lines));
}

/** @param {Sheet} sheet */
function spellsPanel({ spells }) {
  /** @param {Spell} spell */
  const line = ({ name, level, prepared, details, description }) => {
    const rank = level === 0 ? tr`cantrip` : tr`level ${level}`;
    const aside = dotted(rank, prepared && level > 0 && tr`prepared`);
    return fold({ title: name, aside }, details && h("p.soft", details), prose(description));
  };
  return spells.length > 0 && panel("spells", tr`Spells`, h("div", spells.map(line)));
}

/** @param {Sheet} sheet */
function gearPanel({ equipment, inventory, coins: purse }) {
  /** @param {Item} item */
  const line = ({ name, qty, slot, details, description }) => {
    const facts = new Set([slot ?? "", ...(details ?? "").split(" · ")].map((word) => translate(GEAR_WORDS, word)));
    return fold(
      { key: name, title: qty > 1 ? `${gameName(name)} ×${qty}` : gameName(name), aside: dotted(...facts) },
      prose(description),
    );
  };
  const items = [...equipment, ...inventory];
  if (items.length === 0 && !purse) return null;
  return panel("gear", tr`Gear`, labelled(tr`Coins`, purse && coins(purse)), h("div", items.map(line)));
}

/** @param {Sheet} sheet */
function storyPanel(sheet) {
  const lines = [
    labelled(tr`Features`, dotted(...sheet.features)),
    labelled("Traits", dotted(sheet.race.subrace, ...sheet.race.traits)),
    labelled(tr`Languages`, sheet.languages.join(", ")),
    labelled(tr`Background`, sheet.background),
    labelled(tr`Alignment`, sheet.alignment),
    labelled("Description", sheet.description),
    labelled(tr`Story`, sheet.bio),
    labelled("Notes", sheet.notes),
  ];
  return lines.some(Boolean) && panel("story", "Portrait", lines);
}

/** @param {Sheet} sheet */
function sheetPanels(sheet) {
  return h(
    "div.sheet",
    [abilitiesPanel, proficienciesPanel, spellsPanel, gearPanel, storyPanel].map((part) => part(sheet)),
  );
}
