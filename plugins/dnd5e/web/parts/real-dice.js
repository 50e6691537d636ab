// The fields in which a player enters their own dice. One that is left empty is rolled by the table.

/** The address holds the choice, so a reload keeps it. */
function rollsRealDice() {
  return new URLSearchParams(location.search).get("dice") === "real";
}

/** @param {() => void} redraw */
function realDiceToggle(redraw) {
  return toggle(tr`I roll my own dice`, rollsRealDice(), () => {
    const address = new URL(location.href);
    if (rollsRealDice()) address.searchParams.delete("dice");
    else address.searchParams.set("dice", "real");
    history.replaceState(null, "", address);
    redraw();
  });
}

/**
 * @param {string} owner names the fields for `enteredDice`. They are emptied when it changes
 * @param {{ d20s?: number, mode?: Preview["mode"], sums?: string[] }} wanted the label of each sum
 */
function diceFields(owner, { d20s = 0, mode, sums = [] }) {
  if (!rollsRealDice() || d20s + sums.length === 0) return null;
  /** @type {(name: string, label: string) => Shape} */
  const field = (name, label) =>
    h(
      "label",
      h("span", label),
      h("input", { name, type: "number", inputmode: "numeric", min: 1, autocomplete: "off" }),
    );
  const d20 = mode === "advantage" ? tr`Higher of two d20s` : mode === "disadvantage" ? tr`Lower of two d20s` : "d20";
  return h(
    "div.dice-fields",
    { key: owner, "data-owner": owner, role: "group", "aria-label": tr`Your dice, without modifiers` },
    Array.from({ length: d20s }, () => field("d20", d20)),
    sums.map((label) => field("sums", label)),
  );
}

/** @param {string} owner */
function enteredDice(owner) {
  const group = [...document.querySelectorAll(".dice-fields")].find((one) => one.getAttribute("data-owner") === owner);
  const inputs = [...(group?.querySelectorAll("input") ?? [])];
  /** An empty field is a 0, which holds the place of a die. @param {string} wanted */
  const numbers = (wanted) => {
    const all = inputs.filter(({ name }) => name === wanted).map(({ value }) => Math.round(Number(value)));
    while (all.at(-1) === 0) all.pop();
    return all;
  };
  return { d20: numbers("d20"), sums: numbers("sums") };
}
