// Run from the repository's root, so that it reaches both the page scripts and these tests.
import { readFileSync } from "node:fs";
import js from "@eslint/js";
import globals from "globals";

const WEB = "plugins/dnd5e/web";

/** @param {string} path from the repository's root */
const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");

/** The scripts of each page and widget, as the plugin assembles them. */
const documents = [...read("plugins/dnd5e/src/screens/html.rs").matchAll(/scripts: ("[^;]+);/g)].map(([, list]) =>
  [...list.matchAll(/"([^"]+)"/g)].map(([, name]) => `${WEB}/${name}.js`),
);

/** @param {string} script */
const declaredIn = (script) =>
  [...read(script).matchAll(/^(?:async )?(?:function|class|const|let) (\w+)/gm)].map(([, name]) => name);

/**
 * A script may use what is declared before it in every document that holds it.
 * A name that it declares counts as used if a script beside it mentions it.
 * @param {string} script
 */
function scopeOf(script) {
  const holders = documents.filter((scripts) => scripts.includes(script));
  const before = holders[0].filter((other) =>
    holders.every((scripts) => scripts.slice(0, scripts.indexOf(script)).includes(other)),
  );
  const wordsBeside = new Set(holders.flat().flatMap((other) => (other === script ? [] : read(other).split(/\W+/))));
  const shared = declaredIn(script).filter((name) => wordsBeside.has(name));
  return {
    files: [script],
    languageOptions: { globals: Object.fromEntries(before.flatMap(declaredIn).map((name) => [name, "readonly"])) },
    rules: { "no-unused-vars": ["error", { varsIgnorePattern: `^(${shared.join("|")})$` }] },
  };
}

const MARKUP_SINKS = [
  "innerHTML",
  "outerHTML",
  "insertAdjacentHTML",
  "setHTMLUnsafe",
  "createContextualFragment",
  "write",
];

export default [
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-eval": "error",
      "no-implied-eval": "error",
    },
  },
  {
    files: [`${WEB}/**/*.js`],
    languageOptions: { sourceType: "script", globals: globals.browser },
    rules: {
      "no-console": "error",
      "no-restricted-properties": [
        "error",
        ...MARKUP_SINKS.map((property) => ({ property, message: "Names must stay text." })),
      ],
    },
  },
  ...[...new Set(documents.flat())].map(scopeOf),
  {
    files: ["tests/browser/**/*.js", "tests/bench/taps/*.mjs"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
