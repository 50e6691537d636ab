// The card at the top of a sheet, on which a tap on a condition or an effect explains it.

/** @typedef {{ key: string, label: Child, tone: string, explanation: Shape | null }} SheetStatus */

/** The key of the status that is explained, by character. @type {Map<string, string>} */
const explainedStatuses = new Map();

/**
 * @param {Sheet} sheet
 * @param {{ among?: string[] }} [options]
 */
function sheetCard(sheet, options) {
  return memberCard(sheet, { ...options, statuses: h("div.statuses", statusButtons(sheet)) });
}

/**
 * It draws itself again on a tap, so that a page or a widget need not know of it.
 * @param {Sheet} sheet
 * @returns {Child}
 */
function statusButtons(sheet) {
  const statuses = [...conditionStatuses(sheet), ...sheet.running.map(effectStatus)];
  const explained = statuses.find(({ key }) => key === explainedStatuses.get(sheet.id));
  if (!explained) explainedStatuses.delete(sheet.id);
  /** @param {SheetStatus} status */
  const button = ({ key, label, tone }) => {
    const isOpen = key === explained?.key;
    const onclick = (/** @type {Event} */ event) => {
      explainedStatuses.set(sheet.id, isOpen ? "" : key);
      const own = /** @type {Element} */ (event.currentTarget).closest(".statuses");
      if (own) patch(own, statusButtons(sheet));
    };
    return h("button.status", { key, class: tone, "aria-expanded": String(isOpen), onclick }, label);
  };
  const marks = [
    deathChip(sheet),
    sheet.reaction_used && chip(tr`Reaction spent`),
    sheet.inspiration && chip(`★ ${tr`Inspiration`}`, "gold"),
  ];
  return [
    h("div.chips", marks),
    h("div.chips", statuses.map(button)),
    h(
      "div.explained",
      { "aria-live": "polite" },
      explained && h("div", { key: explained.key }, explained.explanation ?? emptyNote(tr`Ask the game master.`)),
    ),
  ];
}

/**
 * @param {Sheet} sheet
 * @returns {SheetStatus[]}
 */
function conditionStatuses({ conditions, rounds, exhaustion }) {
  /** @type {(key: string, label: Child) => SheetStatus} */
  const status = (key, label) => ({ key, label, tone: "warn", explanation: explainCondition(key) });
  const all = conditions.map((key) =>
    status(key, [conditionName(key), Object.hasOwn(rounds, key) && h("small", countOfUnit(rounds[key], "round"))]),
  );
  if (exhaustion) all.push(status("exhaustion", tr`Exhaustion ${exhaustion}`));
  return all;
}

/**
 * @param {RunningEffect} effect
 * @param {number} index
 * @param {RunningEffect[]} all
 * @returns {SheetStatus}
 */
function effectStatus(effect, index, all) {
  const { name, seconds, concentration } = effect;
  const namesakes = all.slice(0, index).filter((other) => other.name === name).length;
  return {
    key: `${namesakes} ${name}`,
    label: [
      h("span", gameName(name), concentration && [" ", concentrationMark()]),
      seconds !== undefined && h("small", timeLeft(seconds)),
    ],
    tone: "magic",
    explanation: explainEffect(effect),
  };
}
