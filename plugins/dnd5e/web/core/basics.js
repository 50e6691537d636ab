// The small pieces that every screen is made of.

/**
 * @param {string} name its class
 * @param {Child} title
 * @param {Child[]} content
 */
function panel(name, title, ...content) {
  return h(`section.panel.${name}`, h("h2", title), content);
}

/**
 * @param {Child} text
 * @param {string} [tone] good, warn, bad, magic, info or gold
 */
function chip(text, tone) {
  return h("span.chip", { class: tone }, text);
}

/** @param {string} text */
function emptyNote(text) {
  return h("p.empty", text);
}

/** @param {Prose | undefined} text */
function prose(text) {
  return text && h("p.prose", text);
}

/** @param {(Prose | false | undefined)[]} facts */
function dotted(...facts) {
  return facts.filter(Boolean).join(" · ");
}

/**
 * A name on one line. With too little room its words are cut, and never the number that tells it from its namesakes.
 * @param {string} name
 */
function creatureName(name) {
  const [, stem = name, number] = name.match(/^(.+)( ×?\d+)$/) ?? [];
  return h("span.creature-name", h("span.one-line", stem), number && h("span.number", number));
}

/** @param {number} count of the entries that a list leaves out */
function andMore(count) {
  return tr`and ${count} more`;
}

/** @param {string} path strokes on a 24 by 24 grid */
function icon(path) {
  return h("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d: path }));
}

const D20_ICON =
  "M12 2l8.7 5v10L12 22l-8.7-5V7zM12 7l5 8.5H7zM12 2v5M3.3 7L12 7l8.7 0M3.3 7L7 15.5 3.3 17M20.7 7L17 15.5l3.7 1.5M7 15.5l5 6.5 5-6.5";

/**
 * What a screen says when it has nothing else to show.
 * @param {string} title
 * @param {string} [detail]
 */
function notice(title, detail) {
  return h("div.notice", icon(D20_ICON), h("h1", title), detail && h("p", detail));
}

/**
 * A number that depends on the text alone, to give a name its own colour or scenery.
 * @param {string} text
 */
function hashOf(text) {
  return [...text].reduce((hash, letter) => Math.imul(hash ^ (letter.codePointAt(0) ?? 0), 16777619) >>> 0, 2166136261);
}
