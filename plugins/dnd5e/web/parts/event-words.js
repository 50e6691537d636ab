// The events that the table writes by itself, in the reader's language.

/** A longer list counts the others. */
const MOST_NAMED = 8;

/**
 * An event of the game master's is shown as it was written.
 * @param {StoryEvent} event
 * @returns {{ title: string, description?: Prose }}
 */
function eventWords(event) {
  const { facts } = event;
  if (!facts || !readsFrench()) return event;
  switch (facts.of) {
    case "fight":
      return fightWords(facts);
    case "death":
      return { title: tr`Death of ${gameName(facts.who)}` };
    case "level":
      return { title: tr`Level ${facts.level} for ${namesInWords(facts.who)}` };
    case "loot":
      return lootWords(facts.transfers);
  }
}

/** @param {FightFacts} facts */
function fightWords({ party, foes, defeated, fled, standing, fallen, rounds, xp }) {
  const sentences = [
    party.length > 0 && namesInWords(party),
    plural(rounds, tr`${rounds} round`, tr`${rounds} rounds`),
    defeated.length > 0 && tr`Defeated: ${bandsInWords(defeated)}`,
    fled.length > 0 && tr`Fled: ${bandsInWords(fled)}`,
    standing.length > 0 && tr`Still standing: ${bandsInWords(standing)}`,
    fallen.length > 0 && tr`Fallen: ${bandsInWords(fallen)}`,
    xp > 0 && tr`${formatNumber(xp)} XP`,
  ];
  const title = foes.length > 0 ? tr`Fight with ${bandsInWords(foes)}` : tr`A fight`;
  return { title, description: `${sentences.filter(Boolean).join(". ")}.` };
}

/** @param {Transfer[]} transfers */
function lootWords(transfers) {
  const holder = (/** @type {string} */ name) => (name === "The party" ? tr`The party` : name);
  /** @param {Transfer} transfer */
  const thing = ({ what, quantity }) => (quantity > 0 ? bandsInWords([[what, quantity]]) : coins(what));
  /** @param {Transfer} transfer */
  const sentence = (transfer) =>
    transfer.giver
      ? tr`${holder(transfer.receiver)} got ${thing(transfer)} (from: ${holder(transfer.giver)}).`
      : tr`${holder(transfer.receiver)} got ${thing(transfer)}.`;
  const found = transfers.filter(({ giver }) => !giver);
  const things = namesInWords([...new Set((found.length > 0 ? found : transfers).map(thing))]);
  const title = found.length > 0 ? tr`Loot: ${things}` : tr`Handed over: ${things}`;
  return { title, description: transfers.map(sentence).join(" ") };
}

/** @param {Band[]} bands */
function bandsInWords(bands) {
  return namesInWords(bands.map(([name, count]) => gameName(name) + (count > 1 ? ` ×${count}` : "")));
}

/** @param {string[]} names */
function namesInWords(names) {
  if (names.length > MOST_NAMED)
    return `${names.slice(0, MOST_NAMED).join(", ")} ${andMore(names.length - MOST_NAMED)}`;
  return new Intl.ListFormat(document.documentElement.lang).format(names);
}
