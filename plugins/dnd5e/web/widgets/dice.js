// The dice widget. It shows the roll of the call that opened it, and so asks the game for nothing.

/** @type {Opener} */
const rollCall = {};

/** @param {Opener} opener */
function ownRoll(opener) {
  const { input = {}, result } = opener;
  // The host takes "true" for true, so the model may have written either.
  const isSecret = result?.structuredContent?.secret === true || String(input.secret).toLowerCase() === "true";
  const failure = failedCall(opener, !isSecret);
  if (failure || !result) return failure || notice(tr`Rolling…`);
  // The news from the players' phones may come before the reading, which is one line.
  const reading = resultText(result).split("\n").at(-1) ?? "";
  if (isSecret || reading.startsWith("Secret roll")) return notice(tr`The game master rolls in secret`);
  if (!result.structuredContent?.terms) return notice(reading);
  const { total, notation, mode, terms } = /** @type {Roll} */ (/** @type {unknown} */ (result.structuredContent));
  const label = typeof input.label === "string" ? input.label : null;
  const roll = { n: 0, t: 0, secret: false, total, notation, mode, terms, label, reading };
  return [h("h1.unseen", tr`Dice`), diceTray([roll], { justRolled: true })];
}

joinChat("dice", rollCall, { onChange: () => patch(document.body, h("main.widget", ownRoll(rollCall))) });
