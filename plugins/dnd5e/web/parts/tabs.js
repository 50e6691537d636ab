// The sections of a page, one shown at a time. The address holds the choice, so a reload keeps it.

/** @typedef {{ id: string, title: string, draw: () => Child }} Tab */

/** How far down the reader was in each section. @type {Map<string, number>} */
const tabScrolls = new Map();

/**
 * Only the chosen section is drawn. The others stay in the document, with what was opened or typed in them.
 * @param {Tab[]} sections
 * @param {() => void} redraw
 */
function tabs(sections, redraw) {
  const chosen = sections.find(({ id }) => location.hash === `#${id}`) ?? sections[0];
  /** @param {string} id */
  const choose = (id) => {
    tabScrolls.set(chosen.id, scrollY);
    history.replaceState(null, "", `#${id}`);
    redraw();
    setTimeout(() => scrollTo(0, tabScrolls.get(id) ?? 0));
  };
  const buttons = sections.map(({ id, title }) =>
    h("button", { "aria-current": id === chosen.id, onclick: () => choose(id) }, title),
  );
  return {
    bar: h("nav.tabs", buttons),
    body: h(
      "main",
      sections.map(({ id, draw }) =>
        h(`div.stack.tab-${id}`, { hidden: id !== chosen.id }, id === chosen.id && draw()),
      ),
    ),
  };
}
