// The panel in which the game master mends one creature: its hit points, its conditions, and whether it is hidden.

/** The game's bound on a number in a call. */
const MOST_HIT_POINTS = 1_000_000_000;

/** The id of the creature that the game master has picked. */
let pickedCreature = "";

/**
 * @param {Feed} feed
 * @param {string} id
 */
function pickCreature(feed, id) {
  pickedCreature = id;
  feed.redraw();
}

function forgetPick() {
  pickedCreature = "";
}

/**
 * None if it has left play. Nobody takes its place, or a blow meant for it would land on someone else.
 * @param {DeskView} desk
 */
function creatureAtHand({ creatures }) {
  return creatures.find(({ id }) => id === pickedCreature);
}

/**
 * @param {Feed} feed
 * @param {DeskView} desk
 */
function creaturePicker(feed, desk) {
  const picked = creatureAtHand(desk)?.id ?? "";
  // An option that the reader has chosen no longer follows its attribute, so the value is set once it is drawn.
  queueMicrotask(() => {
    const select = document.querySelector("select.picker");
    if (select instanceof HTMLSelectElement && select.value !== picked) select.value = picked;
  });
  const onchange = (/** @type {Event} */ { target }) =>
    pickCreature(feed, /** @type {HTMLSelectElement} */ (target).value);
  return h(
    "select.picker",
    { "aria-label": tr`Creature`, onchange },
    h("option", { value: "" }, tr`Pick a creature…`),
    desk.creatures.map(({ id, name }) => h("option", { key: id, value: id }, gameName(name))),
  );
}

/**
 * @param {Feed} feed
 * @param {DeskCreature} creature
 */
function hitPointControls(feed, { id }) {
  /** @param {string} change */
  const send = async (change) => {
    const box = /** @type {HTMLInputElement} */ (document.querySelector(".amounts input"));
    const type = /** @type {HTMLSelectElement} */ (document.querySelector(".amounts select")).value;
    box.min = change === "set" ? "0" : "1";
    if (!box.reportValidity()) return;
    const input = { who: id, change, amount: box.valueAsNumber, damage_type: type || null };
    if (await sendChange(feed, "hit_points", input)) box.value = "";
  };
  const types = Object.keys(DAMAGE_TYPES).map((type) => h("option", { value: type }, translate(DAMAGE_TYPES, type)));
  const amount = { type: "number", inputmode: "numeric", required: true, max: MOST_HIT_POINTS };
  return h(
    "div.amounts",
    { key: id, role: "group", "aria-label": tr`Hit points` },
    h("input", { ...amount, placeholder: tr`Amount`, "aria-label": tr`Amount` }),
    h("select", { "aria-label": tr`Damage type` }, h("option", { value: "" }, tr`No type`), types),
    h("button.bad", { onclick: () => send("damage") }, tr`Damage|to deal it`),
    h("button.good", { onclick: () => send("heal") }, tr`Heal`),
    h("button.info", { onclick: () => send("set") }, tr`Set to`),
  );
}

/**
 * @param {Feed} feed
 * @param {DeskCreature} creature
 */
function conditionToggles(feed, { id, conditions }) {
  /** @param {string} condition */
  const toggle = (condition) => {
    const isHeld = conditions.includes(condition);
    const onclick = () => sendChange(feed, "condition", { who: id, condition, active: !isHeld });
    return h("button.choice", { key: condition, "aria-pressed": isHeld, onclick }, translate(CONDITIONS, condition));
  };
  return h("div.choices", { role: "group", "aria-label": tr`Conditions` }, Object.keys(CONDITIONS).map(toggle));
}

/**
 * @param {Feed} feed
 * @param {DeskCreature} creature
 */
function creatureControls(feed, creature) {
  const { id, party, hidden, in_fog, stat_block } = creature;
  const toggleHidden = () => sendChange(feed, "hide", { who: id, hidden: !hidden });
  return [
    h("div.standing", healthGauge(creature), armourBadge(creature)),
    h("div.chips", hidden && chip(tr`Hidden`, "magic"), in_fog && chip(tr`In the fog`, "magic"), deathChip(creature)),
    hitPointControls(feed, creature),
    conditionToggles(feed, creature),
    !party && h("button", { onclick: toggleHidden }, hidden ? tr`Reveal to the players` : tr`Hide from the players`),
    stat_block && loadingFold(feed, { kind: "monster", id: stat_block }, h("b", tr`Stat block`)),
  ];
}

/**
 * @param {Feed} feed
 * @param {DeskView} desk
 */
function creaturePanel(feed, desk) {
  if (desk.creatures.length === 0) return null;
  const creature = creatureAtHand(desk);
  return panel("by-hand", tr`Change by hand`, creaturePicker(feed, desk), creature && creatureControls(feed, creature));
}
