// The catalogue of French against the scripts that use it. No browser is needed.
import assert from "node:assert/strict";
import { test } from "node:test";
import { englishTexts, FRENCH, languageScripts } from "./support/texts.js";

const texts = englishTexts();

test("every text of the pages has its French", () => {
  const missing = [...texts].filter(([english]) => !Object.hasOwn(FRENCH, english));
  assert.deepEqual(missing, []);
});

test("the catalogue has nothing that no script says", () => {
  const unused = Object.keys(FRENCH).filter((english) => !texts.has(english));
  assert.deepEqual(unused, []);
});

test("a French text has the values of its English, and French punctuation", () => {
  const values = (text) => text.match(/\{\d+\}/g)?.sort();
  for (const [english, french] of Object.entries(FRENCH)) {
    assert.deepEqual(values(french), values(english), english);
    assert.doesNotMatch(french, /['"|]|[^\u00a0][:;!?]/, english);
  }
});

test("a text hides the hint that tells it from a homonym, and leaves its values as they are", () => {
  const [english, french] = [languageScripts("en"), languageScripts("fr")];
  assert.equal(english.tr`Features|of a place`, "Features");
  assert.equal(french.tr`Features|of a place`, "À voir");
  assert.equal(english.tr`and ${"{0}|$&"} more`, "and {0}|$& more");
  assert.equal(french.tr`constructor`, "constructor");
});

test("counts, distances and coins follow the language", () => {
  const said = ({ plural, feet, coins }) => [plural(0, "one", "many"), feet(15), coins("12 GP 5 sp")];
  assert.deepEqual(said(languageScripts("en")), ["many", "15 ft", "12 GP 5 sp"]);
  assert.deepEqual(said(languageScripts("fr")), ["one", "15 ft (4,5 m)", "12 po 5 pa"]);
});

test("a summary is put in French name by name", () => {
  const { gameNames, learnNames } = languageScripts("fr");
  const names = { Elf: "Elfe", "High Elf": "Haut-elfe", Monk: "Moine", "Way of the Open Hand": "Voie de la Paume" };
  learnNames({ french_names: { names } });
  assert.equal(gameNames("High Elf Monk (Way of the Open Hand) 5"), "Haut-elfe Moine (Voie de la Paume) 5");
  assert.equal(gameNames("Moon Elf Monk 3 / Gunslinger 2"), "Moon Elfe Moine 3 / Gunslinger 2");
});

test("a name keeps its number, and a hero's is never translated", () => {
  const { gameName, learnNames, document } = languageScripts("fr");
  const names = { Goblin: "Gobelin", Mace: "Masse d’armes", Raven: "Corbeau", Heal: "Guérison", heal: "guérir" };
  learnNames({ french_names: { names }, party: { characters: [{ name: "Raven" }] } });
  for (const [english, french] of [
    ["Goblin 2", "Gobelin 2"],
    ["goblin ×3", "Gobelin ×3"],
    ["Mace +1", "Masse d’armes +1"],
    ["Raven", "Raven"],
    ["Raven 2", "Corbeau 2"],
    ["heal", "guérir"],
    ["Goblin King", "Goblin King"],
    ["constructor", "constructor"],
  ]) {
    assert.equal(gameName(english), french);
  }
  document.documentElement.lang = "en";
  assert.equal(gameName("Goblin 2"), "Goblin 2");
});
