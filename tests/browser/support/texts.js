// Reads the pages' scripts for the English that they say, and the catalogue for its French.
import { readdirSync, readFileSync } from "node:fs";
import { runInNewContext } from "node:vm";
import { Linter } from "eslint";

const WEB = new URL("../../../plugins/dnd5e/web/", import.meta.url);
const read = (script) => readFileSync(new URL(script, WEB), "utf8");

export const FRENCH = runInNewContext(`${read("core/french.js")}; FRENCH`);

/** The scripts that put things in the reader's language, run with no page around them. */
export function languageScripts(lang) {
  const scope = { document: { documentElement: { lang } } };
  runInNewContext(read("core/french.js") + read("core/language.js"), scope);
  return scope;
}

/** Each text of a tr`` or a words({}), as the catalogue writes it, with the script that says it. */
export function englishTexts() {
  const texts = new Map();
  for (const script of readdirSync(WEB, { recursive: true }).filter((file) => file.endsWith(".js"))) {
    const create = (context) => ({
      "TaggedTemplateExpression[tag.name=tr]"({ quasi }) {
        const pieces = quasi.quasis.map(({ value }) => value.cooked);
        texts.set(
          pieces.reduce((text, piece, index) => `${text}{${index - 1}}${piece}`),
          script,
        );
      },
      "CallExpression[callee.name=words] > ObjectExpression > Property"({ value }) {
        if (value.type === "Literal") texts.set(value.value, script);
        else context.report({ node: value, message: "A glossary's text must be written out." });
      },
    });
    const [fault] = new Linter().verify(read(script), {
      linterOptions: { reportUnusedDisableDirectives: "off" },
      plugins: { own: { rules: { texts: { create } } } },
      rules: { "own/texts": "error" },
    });
    if (fault) throw new Error(`${script}:${fault.line}: ${fault.message}`);
  }
  return texts;
}
