// The battle map: one SVG of the whole ground, which a camera slides and scales behind a viewport.

/** Until the viewport has been measured, which is before it is first painted. */
const UNMEASURED = { width: 600, height: 400 };

/** By their cameras. @type {Map<string, MapViewer>} */
const mapViewers = new Map();

/**
 * A phone does not mark where someone else can move.
 * @param {MapViewer} viewer
 * @returns {MapMarks}
 */
function marksOf({ map, options: { own, marks } }) {
  const areMovesOwn = !own || map.tokens.some(({ name, current }) => current && name === own);
  return { ...marks, moves: marks?.moves ?? (areMovesOwn ? map.moves : []), area: marks?.area ?? map.area };
}

/**
 * @param {MapViewer} viewer
 * @param {Box} frame
 * @param {number} scale
 */
function mapGround(viewer, frame, scale) {
  const { fight, map, options, cursor } = viewer;
  const marks = marksOf(viewer);
  const [left, top] = frame.map((squares) => (-squares * scale).toFixed(1));
  return h(
    "svg.ground",
    {
      width: map.width * CELL,
      height: map.height * CELL,
      class: classNames({ pictured: knownPictures.tiles.length > 0 }),
      style: `transform:translate(${left}px,${top}px) scale(${scale / CELL})`,
    },
    mapTextures(),
    mapFloor(map, frame),
    terrain(map),
    mapFeatures(map, mapShade(map)),
    markedSquares(marks),
    h("g", map.zones?.map(zoneShape)),
    marks.chosen && h("path.chosen-square", { d: squaresPath([marks.chosen]) }),
    tokenShapes(map.tokens, castOf(fight), options),
    options.onSquare && cursor && h("path.cursor", { d: squaresPath([cursor]) }),
  );
}

/**
 * For a screen reader: the square that the arrow keys are on, and what is there.
 * @param {MapViewer} viewer
 */
function cursorWords(viewer) {
  const { map, cursor } = viewer;
  if (!cursor) return "";
  const isAmong = (/** @type {Square[]} */ squares = []) =>
    squares.some(([x, y]) => x === cursor[0] && y === cursor[1]);
  const isIn = (/** @type {Box[]} */ boxes = []) => boxes.some((box) => boxHolds(box, [...cursor, 1, 1]));
  return dotted(
    squareName(cursor),
    gameName(tokenOn(map.tokens, cursor)?.name ?? ""),
    isAmong(map.walls) && tr`Wall`,
    isAmong(map.difficult) && tr`Difficult`,
    isIn(map.fog) && tr`Not seen`,
    ...(map.zones ?? []).map(({ name, boxes }) => isIn(boxes) && gameName(name)),
    isAmong(marksOf(viewer).moves) && tr`Can move here`,
  );
}

/** @param {MapViewer} viewer */
function mapButtons(viewer) {
  /** @type {(label: string, path: string, onclick: () => void) => Shape} */
  const button = (label, path, onclick) =>
    h("button", { type: "button", title: label, "aria-label": label, onclick }, icon(path));
  const home = viewer.options.camera === "own" ? tr`Centre on me` : tr`Show the whole map`;
  return h(
    "div.map-buttons",
    button(tr`Zoom out`, "M5 12h14", () => viewer.zoom(1 / ZOOM_STEP)),
    button(home, "M12 2v4M12 18v4M2 12h4M18 12h4M12 6a6 6 0 1 0 0 12a6 6 0 1 0 0-12M12 12h.01", () =>
      viewer.recentre(),
    ),
    button(tr`Zoom in`, "M5 12h14M12 5v14", () => viewer.zoom(ZOOM_STEP)),
  );
}

/** @param {MapViewer} viewer */
function mapContents(viewer) {
  const { fight, map, options, size = UNMEASURED } = viewer;
  const shot = viewer.aim(size);
  const frame = frameOf(shot, size);
  // Nobody touches a television.
  const isHandled = options.camera !== "action" || !!options.onSquare;
  const isPartial = !boxHolds(grownBox(frame, 0.01), mapFrame(map));
  const places = map.tokens.map((token) => `${gameName(token.name)} ${squareName([token.x, token.y])}`);
  const [, , across, down] = mapFrame(map);
  return [
    h(
      "div.board",
      { class: classNames({ still: viewer.isStill }), style: `--shape:${across}/${down}` },
      mapRulers(map, frame, shot.scale),
      h(
        "div.viewport",
        {
          class: classNames({ foggy: map.fog, draggable: isHandled && isPartial, tappable: options.onSquare }),
          role: options.onSquare ? "application" : "img",
          "aria-label": [tr`Battle map`, ...places].join(", "),
          "aria-description": options.onSquare && tr`The arrow keys go from square to square, and Enter picks one.`,
          ...(isHandled && { tabindex: 0, ...viewer.listeners() }),
        },
        mapGround(viewer, frame, shot.scale),
        beyondTheFrame(map.tokens, castOf(fight), frame),
      ),
    ),
    options.onSquare && h("p.unseen", { "aria-live": "polite" }, cursorWords(viewer)),
    isHandled && mapButtons(viewer),
    mapLegend(map, marksOf(viewer)),
  ];
}

/**
 * Nothing, when the fight has no map.
 * @param {FightView} fight
 * @param {MapOptions} [options]
 */
function battleMap(fight, options = {}) {
  const { map } = fight;
  const { camera = "whole" } = options;
  if (!map) return null;
  const viewer = mapViewers.get(camera) ?? new MapViewer(fight, map, options, mapContents);
  mapViewers.set(camera, Object.assign(viewer, { fight, map, options }));
  // By then the page has put it in the document.
  queueMicrotask(() => viewer.watch(document.querySelector(`.map[data-camera=${camera}] .viewport`)));
  return h("figure.map", { "data-camera": camera }, mapContents(viewer));
}
