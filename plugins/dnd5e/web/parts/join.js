// The codes that open each player's page on their phone.

/**
 * @param {JoinView} join
 * @param {{ links?: boolean }} [options] whether a code can also be clicked
 */
function joinCodes({ off, reachable, players }, { links = false } = {}) {
  if (off) {
    return emptyNote(tr`The live pages are off. Set TABLEHOST_WEB_PORT to turn them on.`);
  }
  if (players.length === 0) return emptyNote(tr`No character to join as yet.`);
  /** @param {JoinView["players"][number]} player */
  const card = ({ name, player, url, qr }) =>
    h(
      "li.code",
      { key: name },
      h("img", { src: qr, alt: tr`QR code for ${name}` }),
      h("h3.one-line", links ? h("a", { href: url, target: "_blank", rel: "noreferrer" }, name) : name),
      player && h("p.soft.one-line", player),
      h("p.address", url),
    );
  const warning = tr`These links work on this computer only. For phones, set TABLEHOST_WEB_HOST to 0.0.0.0.`;
  return [h("ul.codes", players.map(card)), !reachable && h("p.unreachable", warning)];
}
