// The character sheet widget. It follows its character by id, so a new name does not lose it.

/** @type {Views["explanations"] | undefined} */
let sheetExplanations;
/** What the sheet held when they were asked for. */
let explainedContents = "";

/**
 * They are long and seldom change, so they are not polled. The next poll draws them.
 * @param {Sheet & { subject?: string }} sheet
 */
async function fetchExplanations({ id, subject, classes, abilities, spells, all_features, equipment, inventory }) {
  const names = [...spells, ...all_features, ...equipment, ...inventory].map(({ name }) => name);
  const contents = JSON.stringify([id, classes, abilities, names]);
  if (contents === explainedContents) return;
  explainedContents = contents;
  const input = { view: "explanations", name: id, subject };
  const result = await askHost("tools/call", { name: "get_screen_data", arguments: input });
  if (contents !== explainedContents) return;
  const view = result && viewIn(result);
  if (view) sheetExplanations = view;
  else explainedContents = "";
}

/** @param {Sheet} sheet */
function drawSheet(sheet) {
  fetchExplanations(sheet);
  return [sheetCard(sheet), sheetPanels(sheet, sheetExplanations)];
}

runWidget("character", drawSheet, {
  select: ({ input, result }, shown) => ({ name: shown?.id ?? result?.structuredContent?.id ?? input?.name_or_id }),
  showsRefusal: true,
});
