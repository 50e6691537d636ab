// The party widget.

runWidget("party", (party) => {
  const quests = party.quests.map(({ title, done, total }) =>
    chip(dotted(title, total > 0 && `${done}/${total}`), "info"),
  );
  return [
    h("header", h("h1", party.campaign), h("p.soft", dotted(whereabouts(party), party.funds && coins(party.funds)))),
    h("h2", party.in_combat ? dotted(tr`Combat`, tr`Round ${party.round}`) : tr`The party`),
    partyCards(party),
    quests.length > 0 && [h("h2", tr`Quests`), h("div.chips", quests)],
  ];
});
