// Who plays whom tonight.

/** @param {SeatingView} seating */
function seatingPlan({ called, seats, absent, unplayed }) {
  const among = seats.flatMap((seat) => seat.characters.map((character) => character.name));
  /** @param {SeatingView["seats"][number]} seat */
  const chair = ({ player, characters }) =>
    h(
      "li.seat",
      { key: player },
      h("h2", player),
      characters.map(({ name, summary }) =>
        h("div.role", emblem({ name }, { among }), h("div", h("h3", name), h("p.soft", gameNames(summary)))),
      ),
      characters.length === 0 && emptyNote(tr`No character yet`),
    );
  /** @type {(label: string, names: string[]) => Child} */
  const others = (label, names) => names.length > 0 && h("p", h("span.soft", label), names.join(", "));
  return h(
    "div.stack",
    called ? h("ul.seats", seats.map(chair)) : emptyNote(tr`Nobody has taken a seat yet.`),
    called &&
      others(
        tr`Away: `,
        absent.map(({ name, player }) => (player ? `${name} (${player})` : name)),
      ),
    others(tr`Without a player: `, unplayed),
  );
}
