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
