// A line that opens on its details.

/**
 * With nothing inside, it is a plain line. `aside` stands beside the title, and `note` below both.
 * @param {{ title: Child, aside?: Child, note?: Child, key?: string | number, open?: boolean, isFaint?: boolean }} heading
 * @param {Child[]} content
 */
function fold({ title, aside, note, key = String(title), open, isFaint }, ...content) {
  const line = [
    h("b", { class: classNames({ soft: isFaint }) }, title),
    aside && h("span.aside", aside),
    note && h("span.footnote", note),
  ];
  if (!content.some(Boolean)) return h("div.fold", { key }, h("div.line", line));
  return h("details.fold", { key, open }, h("summary.line", line), h("div.inside", content));
}

/**
 * @param {string} label
 * @param {Child} text
 */
function labelled(label, text) {
  return text && h("p.prose", h("span.label", label), " ", text);
}
