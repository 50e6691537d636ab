// A line that opens on its details.

/**
 * With nothing inside, it is a plain line.
 * @param {{ title: string, aside?: Child, key?: string | number, open?: boolean }} heading
 * @param {Child[]} content
 */
function fold({ title, aside, key = title, open }, ...content) {
  const line = [h("b", title), aside && h("span.aside", aside)];
  if (!content.some(Boolean)) return h("div.fold", { key }, h("div.line", line));
  return h("details.fold", { key, open }, h("summary.line", line), h("div.inside", content));
}

/**
 * @param {string} label
 * @param {Prose | undefined} text
 */
function labelled(label, text) {
  return text && h("p.prose", h("span.label", label), " ", text);
}
