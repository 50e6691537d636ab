// A creature's badge, the same in a list and on the map: round for the party, six-sided for a foe, ringed by its health.

/** From green to purple, since red is the foes'. */
const PARTY_HUES = { from: 140, span: 170 };
/** Each kind of foe has its own, from plum through red to brown. */
const FOE_HUES = { from: 325, span: 75 };
/** For kinds whose own letters are all taken: "a", and those after it. */
const FIRST_SPARE_LETTER = 97;
const ROUND_RIM = "M0-44a44 44 0 1 1 0 88a44 44 0 1 1 0-88z";
const ANGULAR_RIM = "M0-47L41-23.5V23.5L0 47L-41 23.5V-23.5z";
/** A tall picture is cut at its foot, since the face is at its top. */
const PORTRAIT_PLACE = { x: -40, y: -40, width: 80, height: 80, preserveAspectRatio: "xMidYMin slice" };
/** How full to draw a gauge when only the word is known. */
const HEALTH_SHARES = { unhurt: 1, hurt: 0.75, bloodied: 0.4, down: 0 };
const HEALTH_TONES = { unhurt: "good", hurt: "warn", bloodied: "bad", down: "bad" };

/** A host may be too busy to serve a picture. */
const PICTURE_RETRY_MS = 15_000;

/**
 * The portraits by name, and the tiles of the map's picture. A widget can load no picture, and has none.
 * @type {{ portraits: Map<string, string>, tiles: MapTile[] }}
 */
const knownPictures = { portraits: new Map(), tiles: [] };

/**
 * A page calls this before it draws, and its badges and its map then have their pictures.
 * @param {Partial<Views>} views
 */
function usePictures({ portraits, backdrop }) {
  knownPictures.portraits = new Map(Object.entries(portraits?.by_name ?? {}));
  knownPictures.tiles = backdrop?.tiles ?? [];
}

/**
 * The props that load a picture, and try again for as long as it is drawn.
 * @param {"href" | "src"} attribute
 * @param {string} digest
 * @returns {Props}
 */
function pictureSource(attribute, digest) {
  /** @param {Event} event */
  const onerror = ({ target }) => {
    const image = /** @type {Element} */ (target);
    const retry = () => image.isConnected && image.setAttribute(attribute, image.getAttribute(attribute) ?? "");
    setTimeout(retry, PICTURE_RETRY_MS);
  };
  return { [attribute]: `blob/${digest}`, onerror };
}

/**
 * @param {Creature} creature
 * @returns {{ health: Health, share: number, tone: string } | undefined} nothing when it is not known
 */
function healthOf({ hp, hp_max, health }) {
  if (typeof hp === "number" && hp_max) {
    const share = Math.max(0, Math.min(1, hp / hp_max));
    const word = share === 0 ? "down" : share <= 0.5 ? "bloodied" : share < 1 ? "hurt" : "unhurt";
    return { health: word, share, tone: share > 0.5 ? "good" : "bad" };
  }
  return health ? { health, share: HEALTH_SHARES[health], tone: HEALTH_TONES[health] } : undefined;
}

/**
 * A name's kind and number, and the letters that could stand for the kind: the usual ones, then others, best first.
 * @param {string} name
 */
function spellingsOf(name) {
  const [, kind = name, number = ""] = name.match(/^(.+) (\d{1,3})$/) ?? [];
  const [word = ["?"], ...later] = (kind.match(/[\p{L}\p{N}]+/gu) ?? []).map((text) => [...text]);
  const [capital, second = ""] = [word[0].toUpperCase(), word[1]];
  const initials = later.map(([initial]) => initial.toUpperCase());
  const letters = [word, ...later].flat().slice(1);
  const others = [
    ...initials.map((initial) => capital + initial),
    ...later.map(([initial, next = ""]) => initial.toUpperCase() + next),
    ...letters.map((letter) => capital + letter),
  ];
  if (number) return { kind: `${kind} #`, number, usual: capital, others };
  const longer = capital + second + (initials.at(-1) ?? word[2] ?? "");
  return { kind, number, usual: capital + (initials.at(-1) ?? second), others: [longer, ...others] };
}

/**
 * Gives each kind letters of its own. "Goblin 5" is G5, or Go5 beside ghouls. "Giant Poisonous Snake 1" is GP1 beside
 * Giant Constrictor Snakes.
 * @param {string[]} names
 * @returns {Map<string, string>} by name
 */
function monogramsOf(names) {
  const spelt = new Map([...names].sort().map((name) => [name, spellingsOf(name)]));
  const kinds = [...new Map([...spelt.values()].map((one) => [one.kind, one])).values()];
  /** @type {(one: { number: string }, letters: string) => string} */
  const asRead = ({ number }, letters) => letters.toUpperCase() + (number && "#");
  const taken = new Set(kinds.map((one) => asRead(one, one.usual)));
  /** @param {(typeof kinds)[number]} own */
  const choose = (own) => {
    const rivals = kinds.filter((one) => one !== own && asRead(one, one.usual) === asRead(own, own.usual));
    if (rivals.length === 0) return own.usual;
    const telling = own.others.filter((letters, rank) => rivals.every((rival) => rival.others[rank] !== letters));
    const spare = kinds.map((_, place) => own.usual + String.fromCodePoint(FIRST_SPARE_LETTER + place));
    const letters = [...telling, ...own.others, ...spare].find((one) => !taken.has(asRead(own, one))) ?? own.usual;
    taken.add(asRead(own, letters));
    return letters;
  };
  const chosen = new Map(kinds.map((one) => [one.kind, choose(one)]));
  return new Map([...spelt].map(([name, { kind, number }]) => [name, chosen.get(kind) + number]));
}

/** Those of the last cast that was drawn, since each of its badges asks. */
let lastMonograms = { cast: "", byName: monogramsOf([]) };

/**
 * @param {string} name
 * @param {string[]} among
 */
function monogram(name, among) {
  const names = among.includes(name) ? among : [...among, name];
  const cast = names.join("\n");
  if (cast !== lastMonograms.cast) lastMonograms = { cast, byName: monogramsOf(names) };
  return lastMonograms.byName.get(name) ?? "?";
}

/**
 * Drawn around the origin, 100 across.
 * @param {Creature} creature
 * @param {{ foe?: boolean, among?: string[] }} [options]
 */
function emblemArt(creature, { foe = false, among = [] } = {}) {
  const state = healthOf(creature);
  const isDown = creature.down || state?.health === "down";
  const rim = foe ? ANGULAR_RIM : ROUND_RIM;
  const letters = monogram(gameName(creature.name), among.map(gameName));
  const hues = foe ? FOE_HUES : PARTY_HUES;
  const portrait = knownPictures.portraits.get(creature.name);
  const size = Math.min(portrait ? 30 : 35, 82 / [...letters].length);
  const plate = [...letters].length * size * 0.66 + 10;
  return h(
    "g.emblem-art",
    {
      class: classNames({ foe, down: isDown, concealed: creature.hidden }),
      style: `--hue:${hues.from + (hashOf(foe ? creature.name.replace(/ \d+$/, "") : creature.name) % hues.span)}`,
    },
    h("path.rim", { d: rim }),
    state &&
      h("path.ring", {
        d: rim,
        class: foe ? "bad" : state.tone,
        pathLength: 1,
        style: `stroke-dasharray:${state.share} 1`,
      }),
    h("path.face", { d: rim, transform: "scale(.84)" }),
    portrait && h("image.portrait", { ...pictureSource("href", portrait), ...PORTRAIT_PLACE }),
    isDown && h("path.cross", { d: "M-30-30L30 30M30-30L-30 30" }),
    // Namesakes share a portrait, so the letters stay, on a plate at its foot.
    portrait && h("rect.face", { x: -plate / 2, y: 19, width: plate, height: 32, rx: 10 }),
    h("text", { y: portrait ? 35 : 1, "font-size": size }, letters),
    creature.boss && h("path.crown", { d: "M-17-31l-4-21 12 9 9-14 9 14 12-9-4 21z" }),
  );
}

/**
 * @param {Creature} creature
 * @param {Parameters<typeof emblemArt>[1]} [options]
 */
function emblem(creature, options) {
  return h("svg.emblem", { viewBox: "-50 -50 100 100", "aria-hidden": true }, emblemArt(creature, options));
}
