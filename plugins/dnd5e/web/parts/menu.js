// Draws what a player can pick on their turn, and the options of what they have picked.

const MENU_GROUPS = words({
  attack: "Attacks",
  again: "Running spells",
  spell: "Spells",
  ritual: "Rituals",
  feature: "Features",
  item: "Items",
  basic: "Other actions",
});

/** The picks that are no spell, feature or item. */
const PLAIN_PICKS = words({
  death_save: "Death save",
  stand_up: "Stand up",
  drop_prone: "Drop prone",
  end_concentration: "End concentration",
});

/** What anyone can do is on no sheet, so it is explained here. */
const BASIC_ACTIONS = words({
  Dash: "You can move your speed once more in this turn.",
  Disengage: "Your movement provokes no opportunity attack in this turn.",
  Dodge: "Until your next turn, attacks that you see coming have disadvantage, and your DEX saves have advantage.",
  Help: "An ally has advantage on their next attack or check, if it comes before your next turn.",
  Hide: "If no foe sees you clearly, you roll Stealth to slip from their notice.",
  Grapple: "In place of one attack, you roll Athletics to hold a creature where it is.",
  Shove: "In place of one attack, you roll Athletics to knock a creature down or push it away.",
  Ready: "You hold an action for later. Tell the game master what it is, and what you are waiting for.",
  Search: "You roll Perception or Investigation to find something.",
  Escape: "You roll Athletics or Acrobatics to get free of what holds you.",
});

const PLAN_SWITCHES = words({
  two_handed: "Two hands",
  off_hand: "Off hand",
  knock_out: "Knock out",
});

/** The group that is open. */
let menuGroup = "";

/** @param {MenuEntry} entry */
function entryName({ kind, name }) {
  return Object.hasOwn(PLAIN_PICKS, kind) ? translate(PLAIN_PICKS, kind) : gameName(name);
}

/** @param {MenuEntry} entry */
function groupOf({ kind }) {
  if (kind === "scroll") return "item";
  return Object.hasOwn(MENU_GROUPS, kind) ? kind : "basic";
}

/** @param {number} level */
function spellLevelName(level) {
  return level === 0 ? tr`Cantrip` : tr`Level ${level}`;
}

/**
 * Only a hint: a feature may allow it all the same, and the preview tells.
 * @param {MenuEntry} entry
 * @param {Budget | undefined} budget
 */
function seemsSpent({ left, ways, takes }, budget) {
  if (left === 0 || ways.every(({ slots }) => slots === 0)) return true;
  if (!budget || !takes) return false;
  if (takes === "bonus action") return !budget.bonus_action;
  return budget.actions === 0 && (takes === "action" || budget.attacks === 0);
}

/** @param {MenuEntry} entry */
function entryFacts({ kind, bonus, damage, ways: [way], takes, left, range, source }) {
  return dotted(
    kind === "attack" && `${bonus && bonus < 0 ? "" : "+"}${formatNumber(bonus ?? 0)}, ${damage}`,
    way.level !== null && spellLevelName(way.level),
    kind !== "attack" && way.dice,
    !!range && feet(range),
    takes === "bonus action" && tr`Bonus action`,
    source && gameName(source),
    left !== undefined && tr`${left} left`,
  );
}

/** @param {Budget} budget */
function budgetChips({ actions, attacks, bonus_action, feet: feetLeft }) {
  /** @type {(isLeft: boolean, text: string) => Shape} */
  const part = (isLeft, text) =>
    h("span.chip", { class: isLeft ? "good" : "used" }, text, !isLeft && h("span.unseen", tr`, used`));
  return h(
    "p.chips.budget",
    part(actions > 0, actions > 1 ? tr`${actions} actions` : tr`Action`),
    attacks > 0 && part(true, plural(attacks, tr`${attacks} more attack`, tr`${attacks} more attacks`)),
    part(bonus_action, tr`Bonus action`),
    part(feetLeft > 0, feet(feetLeft)),
  );
}

/**
 * @param {ControlsView} controls
 * @param {() => void} redraw
 */
function menuPanel({ picks = [], budget }, redraw) {
  const groups = Object.keys(MENU_GROUPS).filter((group) => picks.some((entry) => groupOf(entry) === group));
  if (groups.length === 0) return null;
  // Outside a fight the menu stays shut until it is wanted.
  const open = groups.includes(menuGroup) ? menuGroup : budget && groups[0];
  /** @param {string} group */
  const groupButton = (group) =>
    toggle(translate(MENU_GROUPS, group), group === open, () => {
      menuGroup = group === open && !budget ? "" : group;
      redraw();
    });
  /** @param {MenuEntry} entry */
  const line = (entry) => {
    const onclick = () => {
      beginDraft(entry);
      redraw();
      setTimeout(() => {
        focusOn(".draft h2", { preventScroll: true });
        document.querySelector(entry.square === "needed" ? ".field" : ".draft")?.scrollIntoView();
      });
    };
    const props = { key: entry.key, onclick, class: classNames({ spent: seemsSpent(entry, budget) }) };
    return h("button.pick", props, h("b", entryName(entry)), " ", h("small", entryFacts(entry)));
  };
  const shown = picks.filter((entry) => groupOf(entry) === open);
  shown.sort((one, other) => (one.ways[0].level ?? 0) - (other.ways[0].level ?? 0));
  return panel("menu", tr`What you can do`, h("div.toggles", groups.map(groupButton)), h("div.picks", shown.map(line)));
}

/**
 * Those whom it is likely meant for come first, and then the nearest.
 * @param {Draft} draft
 * @param {ControlsView} controls
 * @param {(change: () => void) => () => void} changing
 */
function targetButtons(draft, { targets = [] }, changing) {
  const most = draft.mostTargets;
  if (most === 0) return null;
  const rank = (/** @type {boolean} */ isParty) => Number(isParty === !!draft.entry?.harmful);
  const sorted = [...targets].sort(
    (one, other) => rank(one.party) - rank(other.party) || (one.feet ?? 0) - (other.feet ?? 0),
  );
  const buttons = sorted.map(({ name, feet: distance }) => {
    const times = draft.plan.targets.filter((chosen) => chosen === name).length;
    const label = [gameName(name), times > 1 && ` ×${times}`, !!distance && [" ", h("small", feet(distance))]];
    return toggle(
      label,
      times > 0,
      changing(() => draft.chooseTarget(name)),
      { key: name },
    );
  });
  return toggleGroup(most === 1 ? tr`Target` : tr`Targets`, buttons);
}

/**
 * @param {Draft} draft
 * @param {MenuEntry} entry
 * @param {string[]} twists
 * @param {(change: () => void) => () => void} changing
 */
function draftOptions(draft, { kind, ways, choices, forms, amount, left, switches = [] }, twists, changing) {
  const { plan } = draft;
  const levelButton = (/** @type {Way} */ { level, slots }) =>
    toggle(
      [spellLevelName(level ?? 0), slots !== null && [" ", h("small", tr`${slots} left`)]],
      level === plan.level,
      changing(() => (plan.level = level ?? undefined)),
    );
  const choiceButton = (/** @type {string} */ choice) =>
    toggle(
      gameName(choice),
      choice === (plan.choice ?? choices?.[0]),
      changing(() => (plan.choice = choice)),
    );
  const switchButton = (/** @type {PlanSwitch} */ name) =>
    toggle(
      translate(PLAN_SWITCHES, name),
      !!plan[name],
      changing(() => (plan[name] = !plan[name])),
    );
  /** @param {string} twist */
  const twistButton = (twist) => {
    const others = plan.twists.filter((other) => other !== twist);
    const isOn = plan.twists.includes(twist);
    return toggle(
      gameName(twist),
      isOn,
      changing(() => (plan.twists = isOn ? others : [...others, twist])),
    );
  };
  const extras = [...switches.map(switchButton), ...(kind === "spell" ? twists.map(twistButton) : [])];
  /** @type {(take: (value: string) => void) => (event: Event) => void} */
  const onInput = (take) => (event) => changing(() => take(/** @type {HTMLInputElement} */ (event.target).value))();
  const sortedForms = forms && [...forms].sort((one, other) => gameName(one).localeCompare(gameName(other)));
  return [
    ways.length > 1 && toggleGroup(tr`Level`, ways.map(levelButton)),
    choices && toggleGroup(tr`Choice`, [...new Set(choices)].map(choiceButton)),
    extras.length > 0 && toggleGroup(tr`Options`, extras),
    sortedForms &&
      h(
        "label.typed",
        tr`Form`,
        h(
          "select",
          { onchange: onInput((form) => (plan.form = form || undefined)) },
          h("option", { value: "" }, tr`The usual one`),
          sortedForms.map((form) => h("option", { value: form }, gameName(form))),
        ),
      ),
    amount &&
      h(
        "label.typed",
        tr`Amount`,
        h("input", {
          type: "number",
          inputmode: "numeric",
          min: 1,
          max: left,
          placeholder: 1,
          oninput: onInput((text) => (plan.amount = Number(text) >= 1 ? Math.floor(Number(text)) : undefined)),
        }),
      ),
  ];
}

/**
 * @param {Draft} draft
 * @param {MenuEntry} entry
 */
function draftDice({ way, plan, preview }, { key, kind, d20, repeats }) {
  const times = repeats ? (way?.targets ?? 1) : 1;
  const sums = way?.dice ? Array(times).fill(plan.two_handed ? tr`Damage dice` : way.dice) : [];
  if (kind === "attack") sums.push(tr`Further dice`);
  const fields = diceFields(key, { d20s: d20 ? times : 0, mode: preview?.result?.mode, sums });
  return fields && [fields, d20 && way?.dice && h("p.soft", tr`On a critical hit, roll the damage dice twice.`)];
}

/**
 * @param {Draft} draft
 * @param {MenuEntry} entry
 * @param {Feed} feed
 * @param {ControlsView} controls
 */
function draftPanel(draft, entry, { views, redraw }, controls) {
  /** @param {() => void} change */
  const changing = (change) => () => {
    change();
    acting.reply = acting.insist = null;
    redraw();
  };
  const isSpell = ["spell", "ritual", "again", "scroll"].includes(entry.kind);
  const explanation =
    groupOf(entry) === "basic" && Object.hasOwn(BASIC_ACTIONS, entry.name)
      ? prose(translate(BASIC_ACTIONS, entry.name))
      : explanationOf(views, entry.name, isSpell ? "spell" : undefined);
  return h(
    "section.panel.draft",
    { key: entry.key },
    h("h2", { tabindex: -1 }, entryName(entry)),
    h("p.soft", entryFacts(entry)),
    draftOptions(draft, entry, controls.twists ?? [], changing),
    targetButtons(draft, controls, changing),
    draftDice(draft, entry),
    explanation && fold({ title: tr`What it does` }, explanation),
  );
}
