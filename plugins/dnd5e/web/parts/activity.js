// The calls that the model makes, with what it was answered.

/**
 * Arguments on one line. Those that the host cut short are no longer JSON, and are shown as they came.
 * @param {Prose} json
 */
function argumentsLine(json) {
  try {
    const pairs = Object.entries(JSON.parse(json ?? "{}"));
    return pairs
      .map(([name, value]) => `${name}: ${typeof value === "string" ? value : JSON.stringify(value)}`)
      .join(", ");
  } catch {
    return json;
  }
}

/** @param {Call[]} calls newest first */
function activityPanel(calls) {
  const clock = new Intl.DateTimeFormat(document.documentElement.lang, { timeStyle: "medium", hourCycle: "h23" });
  /** @param {Call} call */
  const line = ({ id, t, kind, name, arguments: given, answer, error, ms }) =>
    h(
      "details.fold.call",
      { key: `${id} ${t}` },
      h(
        "summary.line",
        h(
          "b",
          name,
          " ",
          kind === "skill" && chip(tr`Skill|a guide for the model`, "info"),
          kind === "action" && chip(tr`From a page`, "magic"),
          error && chip(tr`Refused`, "bad"),
        ),
        h("span.aside", `${clock.format(t * 1000)} · ${formatNumber(Math.round(ms * 10) / 10)} ms`),
        h("span.gist.one-line", argumentsLine(given)),
      ),
      h("div.inside", given && h("pre", given), prose(error ?? answer)),
    );
  return panel(
    "activity",
    tr`The model’s calls`,
    calls.length > 0 ? h("div", calls.map(line)) : emptyNote(tr`No call yet.`),
  );
}
