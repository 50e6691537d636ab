// Draws the story: for each action, who did what to whom, the roll, how it ended and the damage.

/** More than a screen has room for. */
const MOST_CARDS = 8;

/** @param {string} test as the rules write it: "DEX save", "Stealth" or "death save" */
function testName(test) {
  return rollLabel(test.charAt(0).toUpperCase() + test.slice(1));
}

/**
 * @param {Child} text
 * @param {string} [tone]
 */
function verdict(text, tone) {
  return h("span.verdict", { class: tone }, text);
}

/** @param {Happening["roll"]} roll */
function d20Verdicts(roll) {
  if (!roll) return [];
  return [
    roll.face === 20 && chip(tr`Natural 20`, "gold"),
    roll.face === 1 && chip(tr`Natural 1`, "bad"),
    h("b.d20", formatNumber(roll.total)),
  ];
}

/**
 * Damage and healing are left to `healthVerdicts`, which adds them up.
 * @param {Happening} happening
 * @returns {Child}
 */
function verdictsOf({ event, roll, hit, critical, success, test, conditions, to }) {
  switch (event) {
    case "attacked":
      if (!hit) return [d20Verdicts(roll), verdict(tr`Miss`)];
      return [d20Verdicts(roll), verdict(critical ? tr`Critical hit` : tr`Hit`, "gold")];
    case "saved":
      if (test === "concentration")
        return success ? verdict(tr`Concentration kept`, "magic") : verdict(tr`Concentration lost`, "warn");
      return [d20Verdicts(roll), success ? verdict(tr`Saved`, "good") : verdict(tr`Failed`, "warn")];
    case "checked":
      return roll ? d20Verdicts(roll) : verdict(tr`Failed`, "warn");
    case "afflicted":
      return conditions?.map((condition) => verdict(translate(CONDITIONS, condition), "warn"));
    case "affected":
      return verdict(tr`Takes effect`, "magic");
    case "stopped":
      return verdict(tr`Stopped`, "magic");
    case "moved":
      return to && verdict(`→ ${to}`, "info");
    case "appeared":
      return verdict(tr`Appears`, "info");
    default:
      return null;
  }
}

/**
 * What a foe lost is the game master's secret, so only the party's side gets a number.
 * @param {Happening[]} events
 */
function healthVerdicts(events) {
  const ofKind = (/** @type {Happening["event"]} */ kind) => events.filter(({ event }) => event === kind);
  const sum = (/** @type {Happening[]} */ some) => some.reduce((total, { amount }) => total + (amount ?? 0), 0);
  const [blows, cures, hasDied] = [ofKind("damaged"), ofKind("healed"), ofKind("died").length > 0];
  const hasRolled = events.some(({ event }) => event === "attacked" || event === "saved");
  const verdicts = [];
  if (typeof blows[0]?.amount === "number") verdicts.push(verdict(`−${sum(blows)} ${tr`HP`}`, "bad"));
  else if (blows.length > 0 && !hasRolled) verdicts.push(verdict(tr`Hit`, "gold"));
  if (typeof cures[0]?.amount === "number") verdicts.push(verdict(`+${sum(cures)} ${tr`HP`}`, "good"));
  else if (cures.length > 0) verdicts.push(verdict(tr`Healed`, "good"));
  if (hasDied) verdicts.push(verdict(tr`Dies`, "bad"));
  else if (ofKind("fell").length > 0) verdicts.push(verdict(tr`Falls`, "bad"));
  return verdicts;
}

/** @param {Outcome} outcome */
function outcomeLine({ who, events }) {
  // Beside the blow that called for it, concentration is news only when it is lost.
  const news = events.filter(({ test, success }) => test !== "concentration" || !success || events.length === 1);
  return h(
    "li.outcome",
    h("span.whom", creatureName(gameName(who))),
    h("span.verdicts", news.map(verdictsOf), healthVerdicts(events)),
  );
}

/**
 * The damage of all the dice of a card, and likewise its healing.
 * @param {Happening[]} amounts
 */
function rolledAmounts(amounts) {
  return ["damage", "healing"].map((purpose) => {
    const parts = amounts.filter((amount) => amount.for === purpose);
    if (parts.length === 0) return null;
    const total = parts.reduce((sum, part) => sum + Math.max(0, part.total ?? 0), 0);
    const [{ type }] = parts;
    const isOfOneType = type && parts.every((part) => part.type === type);
    const damage = isOfOneType ? translate(DAMAGE_TYPES, type) : tr`damage`;
    return h(
      "p.amount",
      { class: purpose === "damage" ? "bad" : "good" },
      h("b", formatNumber(total)),
      " ",
      h("span", purpose === "damage" ? damage : tr`healing`),
    );
  });
}

/**
 * The party's lines come first, since a crowd's last lines may have no room.
 * @param {Card} card
 * @param {string[]} party
 */
function storyCard({ who, name, amounts, outcomes }, party) {
  const tests = outcomes.flatMap(({ events }) => events.map(({ test }) => test));
  const test = tests.find((one) => one && one !== "concentration");
  const [title, subtitle] = name ? [gameName(name), test && testName(test)] : [test && testName(test)];
  const isInParty = (/** @type {Outcome} */ outcome) => Number(party.includes(outcome.who));
  const lines = [...outcomes].sort((one, other) => isInParty(other) - isInParty(one));
  return h(
    "li.card",
    { key: JSON.stringify([who, name, outcomes]) },
    title &&
      h(
        "header",
        h(
          "div",
          who && h("p.actor", creatureName(gameName(who))),
          h("h3.one-line", title, subtitle && [" ", h("small", subtitle)]),
        ),
        rolledAmounts(amounts),
      ),
    h("ul.outcomes", lines.map(outcomeLine)),
    h("p.more", { "aria-live": "off" }),
  );
}

/**
 * @param {StoryView} story
 * @param {PartyView} party
 */
function storyPanel(story, { characters }) {
  const party = characters.map(({ name }) => name);
  const cards = storyCards(story).slice(0, MOST_CARDS);
  return panel(
    "story",
    tr`What happened`,
    cards.length === 0 && emptyNote(tr`Nothing yet.`),
    h(
      "ol.cards",
      { "aria-live": "polite" },
      cards.map((card) => storyCard(card, party)),
    ),
  );
}
