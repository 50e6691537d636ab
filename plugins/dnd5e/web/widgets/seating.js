// The seating widget.

runWidget("seating", (seating) => [
  h(
    "header",
    h("h1", tr`At the table`),
    h("p.soft", dotted(seating.campaign, seating.session > 0 && tr`Session ${seating.session}`)),
  ),
  seatingPlan(seating),
]);
