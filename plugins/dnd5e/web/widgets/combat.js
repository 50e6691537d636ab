// The combat widget.

runWidget("fight", (fight) => {
  if (fight.over) return [notice(tr`This fight is over`), lastFightPanel(fight)];
  const map = battleMap(fight);
  if (!fight.in_combat) return [map || notice(tr`No fight under way`), lastFightPanel(fight)];
  return [spotlight(fight), map, turnOrder(fight), fallenPanel(fight)];
});
