// The combat widget.

runWidget("fight", (fight) => {
  const map = battleMap(fight);
  if (!fight.in_combat) return [map || notice(tr`No fight under way`), lastFightPanel(fight)];
  return [spotlight(fight), map, turnOrder(fight), fallenPanel(fight)];
});
