// The dice widget.

runWidget("dice", ({ rolls }, { input }) => {
  // A secret roll is not in the view, and the open roll before it must not pass for its result.
  if (input?.secret) return notice(tr`The game master rolls in secret`);
  return [h("h1.unseen", tr`Dice`), diceTray(rolls, { earlier: 3, justRolled: true })];
});
