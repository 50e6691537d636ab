// Puts words, numbers and measures in the reader's language. Scripts are written in English, and `french.js` has the rest.
// A widget's language can change while it runs, so call these when drawing, never at the top of a script.

/** The French rules count 1.5 m to a square of 5 feet. */
const METRES_PER_FOOT = 0.3;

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
// eslint-disable-next-line no-unused-vars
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

/**
 * The name of a spell, monster, item, feature, race, class or condition. Any other name is shown as it came.
 * @param {string} name
 */
function gameName(name) {
  return readsFrench() && Object.hasOwn(FRENCH, name) ? FRENCH[name] : name;
}

/** @param {number} number */
function formatNumber(number) {
  return number.toLocaleString(document.documentElement.lang).replace("-", "−");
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

/** @param {string} text such as "12 GP 5 SP" */
function coins(text) {
  return text.replace(/\b[PGESC]P\b/g, (coin) => translate(COINS, coin));
}
