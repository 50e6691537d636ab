// The language and the theme: the address decides, then the chat client, then the browser.

const darkScheme = matchMedia("(prefers-color-scheme: dark)");
/** @type {HostContext} */
const hostPreferences = {};

/** @param {HostContext} [context] */
function applyPreferences(context) {
  Object.assign(hostPreferences, context);
  const query = new URLSearchParams(location.search);
  const locales = [query.get("lang"), hostPreferences.locale, ...navigator.languages];
  const themes = [query.get("theme"), hostPreferences.theme, darkScheme.matches ? "dark" : "light"];
  const root = document.documentElement;
  root.lang =
    locales.map((tag) => tag?.toLowerCase().split(/[-_]/)[0]).find((tag) => tag === "en" || tag === "fr") ?? "en";
  root.dataset.theme = themes.find((theme) => theme === "light" || theme === "dark") ?? "light";
}

applyPreferences();
darkScheme.addEventListener("change", () => applyPreferences());

/**
 * @param {string} english
 * @param {string} french
 */
function tr(english, french) {
  return document.documentElement.lang === "fr" ? french : english;
}

/** @typedef {Record<string, [english: string, french: string]>} Glossary */

/**
 * One of the game's keywords in the reader's language. Any other text is shown as it came.
 * @param {Glossary} glossary
 * @param {string} keyword
 */
function translate(glossary, keyword) {
  return Object.hasOwn(glossary, keyword) ? tr(...glossary[keyword]) : keyword;
}

/** @param {number} number */
function formatNumber(number) {
  return number.toLocaleString(document.documentElement.lang).replace("-", "−");
}
