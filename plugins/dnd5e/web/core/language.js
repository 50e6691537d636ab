// Puts words, numbers and measures in the reader's language. Scripts are written in English, and `french.js` has the rest.
// A widget's language can change while it runs, so call these when drawing, never at the top of a script.

/** The French rules count 1.5 m to a square of 5 feet. */
const METRES_PER_FOOT = 0.3;
/** Making one takes far longer than using it. */
const ENGLISH_NUMBERS = new Intl.NumberFormat("en");
const FRENCH_NUMBERS = new Intl.NumberFormat("fr");

function readsFrench() {
  return document.documentElement.lang === "fr";
}

/**
 * @param {string} english what follows a bar tells homonyms apart and is not shown: "Features|of a place"
 */
function inReadersLanguage(english) {
  if (readsFrench() && Object.hasOwn(FRENCH, english)) return FRENCH[english];
  return english.split("|")[0];
}

/**
 * A tag for any text of ours: tr`and ${count} more`.
 * @param {TemplateStringsArray} pieces
 * @param {unknown[]} values
 */
function tr(pieces, ...values) {
  const english = pieces.reduce((text, piece, index) => `${text}{${index - 1}}${piece}`);
  return inReadersLanguage(english).replace(/\{(\d+)\}/g, (_, index) => String(values[index]));
}

/**
 * Picks the form for a count: plural(count, tr`${count} foe`, tr`${count} foes`). In French, zero is singular.
 * @param {number} count
 * @param {string} one
 * @param {string} several
 */
function plural(count, one, several) {
  return new Intl.PluralRules(document.documentElement.lang).select(count) === "one" ? one : several;
}

/** @typedef {Record<string, string>} Glossary the English for each of some keywords */

/**
 * Marks a glossary, so that the catalogue's test finds its texts. Read it with `translate`.
 * @param {Glossary} glossary
 */
function words(glossary) {
  return glossary;
}

/**
 * One of the game's keywords in the reader's language. Any other text is shown as it came.
 * @param {Glossary} glossary
 * @param {string} keyword
 */
function translate(glossary, keyword) {
  return Object.hasOwn(glossary, keyword) ? inReadersLanguage(glossary[keyword]) : keyword;
}

const knownNames = {
  /** @type {FrenchNamesView | undefined} */
  view: undefined,
  /** By the English name as it is written, and in lower case. @type {Map<string, string>} */
  french: new Map(),
  /** A hero called Raven is no bird. @type {Set<string>} */
  heroes: new Set(),
};

/**
 * Gives `gameName` what it needs from the views that have arrived.
 * @param {Partial<Views>} views
 */
function learnNames({ french_names, party }) {
  if (party) knownNames.heroes = new Set(party.characters.map(({ name }) => name));
  if (!french_names || french_names === knownNames.view) return;
  const written = Object.entries(french_names.names);
  knownNames.view = french_names;
  knownNames.french = new Map(written.map(([english, french]) => [english.toLowerCase(), french]));
  for (const [english, french] of written) knownNames.french.set(english, french);
}

/**
 * The name of a spell, monster, item, feature, race, class or condition, with any number after it: "Goblin 2",
 * "Mace +1". Any other name is shown as it came.
 * @param {string} name
 */
function gameName(name) {
  if (!readsFrench() || knownNames.heroes.has(name)) return name;
  const find = (/** @type {string} */ english) =>
    knownNames.french.get(english) ?? knownNames.french.get(english.toLowerCase());
  const [, stem = name, number = ""] = name.match(/^(.+)( [×#+]?\d+)$/) ?? [];
  return find(name) ?? (find(stem) ?? stem) + number;
}

/** No race, class or subclass has a name of more words. */
const LONGEST_NAME_WORDS = 5;

/**
 * A text that is made of names, such as "Hill Dwarf Fighter (Champion) 5". The longest name that fits is taken.
 * @param {string} text
 */
function gameNames(text) {
  // Words are at the even places, and what parts them at the odd ones.
  const pieces = text.split(/([ ()/,]+)/);
  let said = "";
  while (pieces.length > 0) {
    const run = (/** @type {number} */ length) => pieces.slice(0, length).join("");
    let length = 2 * LONGEST_NAME_WORDS - 1;
    while (length > 1 && !knownNames.french.has(run(length))) length -= 2;
    said += gameName(run(length)) + (pieces[length] ?? "");
    pieces.splice(0, length + 1);
  }
  return said;
}

/** @param {number} number */
function formatNumber(number) {
  return (readsFrench() ? FRENCH_NUMBERS : ENGLISH_NUMBERS).format(number).replace("-", "−");
}

/**
 * The model and the tools speak in feet, so French keeps them beside the metres.
 * @param {number} distance
 */
function feet(distance) {
  const inFeet = `${formatNumber(distance)} ft`;
  return readsFrench() ? `${inFeet} (${formatNumber(distance * METRES_PER_FOOT)} m)` : inFeet;
}

const COINS = words({ PP: "PP", GP: "GP", EP: "EP", SP: "SP", CP: "CP" });

/** @param {string} text such as "12 GP 5 SP", or "142 gp" as a game master writes it */
function coins(text) {
  if (!readsFrench()) return text;
  return text.replace(/(?<=\d ?)[PGESC]P\b/gi, (coin) => translate(COINS, coin.toUpperCase()));
}
