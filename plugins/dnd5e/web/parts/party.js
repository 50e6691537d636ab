// The characters, a card each.

/**
 * @param {Member} member
 * @param {{ current?: boolean, among?: string[], statuses?: Child }} [options] `statuses` takes the place of its chips
 */
function memberCard(member, { current = false, among = [], statuses } = {}) {
  const isAway = member.present === false;
  return h(
    "article.member",
    { key: member.name, class: classNames({ away: isAway }), "aria-current": current },
    h(
      "header",
      emblem(member, { among }),
      h("div", h("h3.one-line", member.name), h("p.soft.one-line", dotted(gameNames(member.summary), member.player))),
    ),
    h("div.defences", healthGauge(member), armourBadge(member)),
    statuses ?? h("div.chips", current && chip(tr`Their turn`, "gold"), isAway && chip(tr`Away`), statusChips(member)),
    reserves(member),
  );
}

/** @param {PartyView} party */
function partyCards({ characters, current, in_combat }) {
  if (characters.length === 0) return emptyNote(tr`No heroes yet.`);
  const among = characters.map((member) => member.name);
  const presentFirst = [...characters].sort((one, other) => Number(other.present) - Number(one.present));
  return h(
    "div.members",
    presentFirst.map((member) => memberCard(member, { current: in_combat && member.name === current, among })),
  );
}

/**
 * Where and when the party is.
 * @param {PartyView} party
 */
function whereabouts({ location, date, session }) {
  return dotted(location, date, session > 0 && tr`Session ${session}`);
}
