// The combat widget.

runWidget("fight", (fight) => {
  const map = battleMap(fight);
  if (!fight.in_combat)
    return [map || notice(tr("No fight under way", "Aucun combat en cours")), lastFightPanel(fight)];
  return [spotlight(fight), map, turnOrder(fight), fallenPanel(fight)];
});
