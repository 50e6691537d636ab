// What a player settles between turns and fights: Hit Dice, prepared spells, and what they do when an option comes up.

const POLICIES = words({ offer: "Ask me", always: "Always", never: "Never" });

/** The spells that are ticked and not yet sent, by class. @type {Map<string, Set<string>>} */
const tickedSpells = new Map();

/**
 * @param {ControlsView} controls
 * @param {() => void} redraw
 */
function hitDicePanel({ hit_dice }, redraw) {
  if (!hit_dice) return null;
  if (hit_dice.length === 0) return panel("hit-dice", tr`Hit Dice`, emptyNote(tr`You have none left.`));
  const left = hit_dice.map(({ sides, left }) => `${left}d${sides}`).join(" + ");
  const die = `d${hit_dice[0].sides}`;
  return panel(
    "hit-dice",
    tr`Hit Dice`,
    h("p.soft", tr`${left} left. Spend them as a short rest ends.`),
    diceFields(left, { sums: [die] }),
    actButton(tr`Spend a ${die}`, () => act(redraw, "spend_hit_die", { dice: enteredDice(left) })),
  );
}

/**
 * @param {Preparation} list
 * @param {() => void} redraw
 */
function preparationPanel({ class: name, count, spells }, redraw) {
  const ticked =
    tickedSpells.get(name) ?? new Set(spells.filter(({ prepared }) => prepared).map((spell) => spell.name));
  /** @param {string} spell */
  const tick = (spell) => () => {
    if (!ticked.delete(spell)) ticked.add(spell);
    tickedSpells.set(name, ticked);
    redraw();
  };
  /** @param {number} level */
  const ofLevel = (level) => {
    const own = spells.filter((spell) => spell.level === level).map((spell) => spell.name);
    own.sort((one, other) => gameName(one).localeCompare(gameName(other)));
    const aside = tr`${own.filter((spell) => ticked.has(spell)).length} prepared`;
    const buttons = own.map((spell) => toggle(gameName(spell), ticked.has(spell), tick(spell), { key: spell }));
    return fold({ title: spellLevelName(level), aside }, h("div.toggles", buttons));
  };
  const send = () =>
    act(redraw, "prepare_spells", { class: name, spells: [...ticked] }, () => tickedSpells.delete(name));
  const tally = { "aria-live": "polite", class: ticked.size > count ? "bad" : "soft" };
  return panel(
    "preparation",
    tr`Prepare spells: ${gameName(name)}`,
    h("p.tally", tally, tr`${ticked.size} of ${count}. Change them after a long rest.`),
    h("div", [...new Set(spells.map(({ level }) => level))].map(ofLevel)),
    actButton(tr`Prepare these`, send, { disabled: !tickedSpells.has(name) || ticked.size > count }),
  );
}

/**
 * @param {ControlsView} controls
 * @param {() => void} redraw
 */
function policiesPanel({ policies = [] }, redraw) {
  const line = (/** @type {{ option: string, policy: string }} */ { option, policy: now }) => {
    const button = (/** @type {string} */ policy) =>
      toggle(translate(POLICIES, policy), policy === now, () => act(redraw, "set_policy", { option, policy }));
    return toggleGroup(gameName(option), Object.keys(POLICIES).map(button));
  };
  return policies.length > 0 && panel("policies", tr`When an option comes up`, policies.map(line));
}

/** @param {Feed} feed */
function campTab({ views: { controls, preparation, combat }, redraw }) {
  if (!controls) return null;
  const isFree = controls.may_act && !combat?.in_combat;
  return [
    panel("own-dice", tr`Dice`, realDiceToggle(redraw)),
    hitDicePanel(controls, redraw),
    isFree && preparation?.classes.map((list) => preparationPanel(list, redraw)),
    combat?.in_combat && emptyNote(tr`Hit Dice and preparing spells wait until the fight is over.`),
    policiesPanel(controls, redraw),
  ];
}
