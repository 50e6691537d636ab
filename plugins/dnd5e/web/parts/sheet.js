// A character sheet, below the card that holds the name and vitals.

/** The panels that a narrow screen has a button to jump to, by class. */
const SHEET_SECTIONS = words({ skills: "Skills", spells: "Spells", features: "Features", gear: "Gear" });

/** @param {Sheet} sheet */
function portraitPanel(sheet) {
  const { classes, race, xp, next_level_xp } = sheet;
  const classLine = (/** @type {Sheet["classes"][number]} */ { name, level, subclass }) =>
    dotted(`${gameName(name)} ${level}`, subclass && gameName(subclass));
  const names = (/** @type {Prose[]} */ list) => list.flatMap((name) => (name ? [gameName(name)] : [])).join(", ");
  return panel(
    "portrait",
    tr`Portrait`,
    factList([
      [tr`Class`, classes.map(classLine).join("\n")],
      [tr`Race`, names([race.name, race.subrace])],
      [tr`Background`, names([sheet.background])],
      [tr`Alignment`, names([sheet.alignment])],
      [tr`Languages`, names(sheet.languages)],
      [tr`Tools`, names(sheet.tools)],
    ]),
    h(
      "div",
      h("p.soft", `${formatNumber(xp)}${next_level_xp ? ` / ${formatNumber(next_level_xp)}` : ""} ${tr`XP`}`),
      next_level_xp ? h("div.bar", h("div", { style: `width:${Math.min(100, (xp / next_level_xp) * 100)}%` })) : null,
    ),
    labelled(tr`Description`, sheet.description),
    labelled(tr`Story`, sheet.bio),
    labelled(tr`Notes`, sheet.notes),
  );
}

/** @param {string} section */
function jumpButton(section) {
  const onclick = (/** @type {Event} */ event) => {
    const sheet = /** @type {Element} */ (event.currentTarget).closest(".sheet");
    const heading = sheet?.querySelector(`.${section} > h2`);
    if (!(heading instanceof HTMLElement)) return;
    // The focus goes along, for a keyboard or a screen reader.
    heading.tabIndex = -1;
    heading.focus({ preventScroll: true });
    heading.scrollIntoView();
  };
  return h("button", { key: section, onclick }, translate(SHEET_SECTIONS, section));
}

/**
 * @param {Sheet} sheet
 * @param {Views["explanations"]} [explanations] until they arrive, a line opens on its facts alone
 */
function sheetPanels(sheet, explanations) {
  const texts = explanations?.sheets[sheet.id];
  const sections = {
    skills: skillsPanel(sheet),
    spells: spellsPanel(sheet, texts),
    features: featuresPanel(sheet, texts),
    gear: gearPanel(sheet, texts),
  };
  const jumps = Object.entries(sections).map(([section, shape]) => shape && jumpButton(section));
  // A wide screen puts these side by side. They are fixed, so that no panel changes place when a line opens.
  return h(
    "div.sheet",
    h("div.jumps", { role: "group", "aria-label": tr`Go to` }, jumps),
    h("div.stack", attacksPanel(sheet, texts), abilitiesPanel(sheet), defensesPanel(sheet), sections.skills),
    sections.spells && h("div.stack", { key: "spells" }, sections.spells),
    h("div.stack", sections.features, sections.gear, portraitPanel(sheet)),
  );
}
