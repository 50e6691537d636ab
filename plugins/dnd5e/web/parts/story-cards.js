// Sorts the events of the story into cards, one for each action. Nothing here draws.

/**
 * What came of an action for one creature. An attack has a line for each roll to hit.
 * @typedef {{ who: string, events: Happening[] }} Outcome
 */

/**
 * @typedef {object} Card
 * @property {string | null} who nobody, for a trap or for what the game master did by hand
 * @property {string} name of the weapon, spell or action, if there is one
 * @property {boolean} isUse it began with a spell or an action that is no attack
 * @property {Happening[]} amounts the damage and healing that were rolled
 * @property {Outcome[]} outcomes
 */

/**
 * @param {Happening} [opening] the event that names the action
 * @returns {Card}
 */
function newCard(opening) {
  const isUse = opening?.event === "used";
  return { who: opening?.who ?? null, name: opening?.name ?? "", isUse, amounts: [], outcomes: [] };
}

/**
 * The card that an event belongs on, or nothing if it begins an action of its own.
 * A reaction comes in the middle of an action, so that is not always the card of the event before.
 * @param {Happening} event
 * @param {Card} current the card of the event before
 * @param {Card[]} cards those of this turn, newest first
 */
function cardFor(event, current, cards) {
  const isItsOwn = (/** @type {Card} */ card) => card.who === event.who && card.name === event.name;
  switch (event.event) {
    case "used":
      return undefined;
    case "attacked":
      return cards.find(isItsOwn);
    case "rolled":
      // A rider such as Sneak Attack has its own name, and is part of the blow.
      return cards.find(isItsOwn) ?? (current.who === event.who || !current.name ? current : undefined);
    case "saved":
      return cards.find((card) => card.name === event.against) ?? current;
    case "stopped":
      // The latest card is the Counterspell or the Shield, and the one before is what it stopped.
      return current.isUse ? (cards.find((card) => card.isUse && card !== current) ?? current) : undefined;
    case "moved":
      return event.walked && !current.isUse ? undefined : current;
    default:
      return current;
  }
}

/**
 * @param {Card} card
 * @param {Happening} event
 */
function addToCard(card, event) {
  if (event.event === "rolled") {
    if (!card.name) Object.assign(card, { who: event.who, name: event.name });
    card.amounts.push(event);
    return;
  }
  const who = event.target ?? event.who;
  if (event.event === "used" || !who) return;
  const latest = card.outcomes.filter((outcome) => outcome.who === who).at(-1);
  if (latest && event.event !== "attacked") latest.events.push(event);
  else card.outcomes.push({ who, events: [event] });
}

/**
 * @param {Happening[]} events of one call
 * @returns {Card[]} newest first
 */
function cardsOfCall(events) {
  /** @type {Card[]} */
  const cards = [];
  /** @type {Card[]} */
  let ofThisTurn = [];
  /** @type {Card | undefined} */
  let current;
  for (const event of events) {
    if (event.new_turn) [current, ofThisTurn] = [undefined, []];
    current &&= cardFor(event, current, ofThisTurn);
    if (!current) {
      current = newCard(event.event === "used" || event.event === "attacked" ? event : undefined);
      cards.unshift(current);
      ofThisTurn.unshift(current);
    }
    addToCard(current, event);
  }
  return cards;
}

/**
 * The map shows where everyone went, so a move by itself gets no card.
 * @param {StoryView} story
 * @returns {Card[]} newest first
 */
function storyCards({ calls }) {
  const isMove = (/** @type {Outcome} */ { events }) => events.every(({ event }) => event === "moved");
  return [...calls]
    .reverse()
    .flatMap(cardsOfCall)
    .filter((card) => card.name || !card.outcomes.every(isMove));
}

/** The calls as last drawn, and whether the latest is only the latest again because a later one was undone. */
let lastStory = { calls: /** @type {string[]} */ ([]), hasGoneBack: false };

/**
 * Tells a blow or a cure from the change that `undo` makes to hit points.
 * @param {StoryView} story
 * @returns {(name: string, change: number) => boolean} whether the latest call made this change
 */
function changesToldBy(story) {
  const calls = story.calls.map((events) => JSON.stringify(events));
  if (calls.join() !== lastStory.calls.join()) {
    const latest = calls.at(-1) ?? "";
    lastStory = { calls, hasGoneBack: latest !== lastStory.calls.at(-1) && lastStory.calls.includes(latest) };
  }
  const events = lastStory.hasGoneBack ? [] : (story.calls.at(-1) ?? []);
  return (name, change) =>
    events.some(({ event, who }) => who === name && event === (change > 0 ? "healed" : "damaged"));
}
