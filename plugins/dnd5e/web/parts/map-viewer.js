// One map on a page: where its camera is, and what the reader does to it by finger, mouse and keyboard.

/** A press that travels fewer pixels than this is a tap. */
const DRAG_PIXELS = 8;
const ZOOM_STEP = 1.4;
/** @type {Record<string, Square>} */
const ARROW_STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

class MapViewer {
  /** Nothing until the viewport is in the document. @type {Size | undefined} */
  size;
  /** @type {Shot | undefined} */
  shot;
  /** The square that the arrow keys are on. @type {Square | undefined} */
  cursor;
  /** The camera jumps instead of gliding: under a finger, and when the viewport changes size. */
  isStill = true;
  /** Where the reader has put the camera. @type {Shot | undefined} */
  #chosen;
  /** @type {{ x: number, y: number, shot: Shot, isDrag: boolean } | undefined} */
  #press;
  /** What the camera was last aimed by, to tell when that changes. */
  #last = { ground: "", place: "", call: "", callAt: -Infinity };
  /** @type {Element | undefined} */
  #viewport;
  #observer = new ResizeObserver(([{ contentRect }]) => this.#resize(contentRect));

  /**
   * @param {FightView} fight
   * @param {BattleMap} map
   * @param {MapOptions} options
   * @param {(viewer: MapViewer) => Child} draw what is inside the figure
   */
  constructor(fight, map, options, draw) {
    this.fight = fight;
    this.map = map;
    this.options = options;
    this.draw = draw;
  }

  /** @param {Element | null} viewport */
  watch(viewport) {
    if (!viewport || viewport === this.#viewport) return;
    this.#observer.disconnect();
    this.#observer.observe((this.#viewport = viewport));
    this.#resize(viewport.getBoundingClientRect());
  }

  /** Draws the map again, without the rest of the page. */
  repaint() {
    const figure = this.#viewport?.closest("figure");
    if (figure?.isConnected) patch(figure, this.draw(this));
  }

  /** @param {Size} size */
  aim(size) {
    const { map, options } = this;
    const token = map.tokens.find(({ name }) => name === options.own);
    const [ground, place] = [`${map.width} ${map.height}`, `${token?.x} ${token?.y}`];
    if (ground !== this.#last.ground) this.#chosen = this.shot = this.cursor = undefined;
    if (place !== this.#last.place && this.#chosen) this.#chosen = ownShot(map, options.own, size, this.#chosen.scale);
    Object.assign(this.#last, { ground, place });
    if (this.#chosen) this.shot = keptWithin(this.#chosen, [0, 0, map.width, map.height], size);
    else if (options.camera === "own") this.shot = ownShot(map, options.own, size);
    else if (options.camera === "action") this.shot = actionShot(map, this.#subjects(), size, this.shot);
    else this.shot = shotOf(mapFrame(map), size);
    return this.shot;
  }

  /** @param {number} factor */
  zoom(factor) {
    if (!this.shot || !this.size) return;
    const farthest = shotOf([0, 0, this.map.width, this.map.height], this.size).scale;
    const scale = clamped(this.shot.scale * factor, farthest, CLOSEST_SCALE);
    // From the whole map, the middle is seldom what the reader wants to see.
    const isFirst = !this.#chosen && factor > 1;
    this.#move(isFirst ? ownShot(this.map, this.options.own, this.size, scale) : { ...this.shot, scale });
  }

  /** Gives the camera back its own will. */
  recentre() {
    this.#move(undefined);
  }

  /** @returns {Props} */
  listeners() {
    return {
      onpointerdown: (event) => this.#pressAt(/** @type {PointerEvent} */ (event)),
      onpointermove: (event) => this.#dragTo(/** @type {PointerEvent} */ (event)),
      onclick: (event) => this.#tap(/** @type {MouseEvent} */ (event)),
      onkeydown: (event) => this.#key(/** @type {KeyboardEvent} */ (event)),
    };
  }

  /** @param {Size} size */
  #resize({ width, height }) {
    const isSame = this.size && Math.abs(this.size.width - width) + Math.abs(this.size.height - height) < 1;
    if (isSame || width === 0 || height === 0) return;
    this.size = { width, height };
    this.#jump();
  }

  #jump() {
    this.isStill = true;
    this.repaint();
    // The browser must take up the new place before gliding is turned on again.
    this.#viewport?.getBoundingClientRect();
    this.isStill = false;
  }

  /** @param {Shot | undefined} shot */
  #move(shot) {
    this.#chosen = shot;
    this.repaint();
  }

  /** The camera stays on an action while its numbers float, and then turns to whoever is next. */
  #subjects() {
    const { latest = [], marks } = this.options;
    const call = JSON.stringify(latest);
    if (this.#last.call && call !== this.#last.call) {
      this.#last.callAt = performance.now();
      setTimeout(() => this.repaint(), BLOW_MS + 1);
    }
    this.#last.call = call;
    const involved = [...(marks?.targets ?? []), ...latest.flatMap(({ who, target }) => [target ?? "", who ?? ""])];
    return subjectsOf(this.map, involved, performance.now() - this.#last.callAt < BLOW_MS);
  }

  /** @param {PointerEvent} event */
  #pressAt({ isPrimary, clientX, clientY }) {
    if (isPrimary && this.shot) this.#press = { x: clientX, y: clientY, shot: this.shot, isDrag: false };
  }

  /** @param {PointerEvent} event */
  #dragTo({ isPrimary, buttons, clientX, clientY, pointerId }) {
    const press = this.#press;
    if (!press || !isPrimary || buttons === 0) return;
    const [right, down, { x, y, scale }] = [clientX - press.x, clientY - press.y, press.shot];
    if (!press.isDrag && Math.hypot(right, down) < DRAG_PIXELS) return;
    press.isDrag = true;
    this.#viewport?.setPointerCapture(pointerId);
    this.#chosen = { x: x - right / scale, y: y - down / scale, scale };
    this.#jump();
  }

  /** @param {MouseEvent} event */
  #tap({ clientX, clientY }) {
    const wasDrag = this.#press?.isDrag;
    this.#press = undefined;
    // Where the ground is drawn now, which during a glide is not yet where the camera is.
    const ground = this.#viewport?.querySelector(".ground")?.getBoundingClientRect();
    if (wasDrag || !ground) return;
    const scale = ground.width / this.map.width;
    this.#pick([Math.floor((clientX - ground.left) / scale), Math.floor((clientY - ground.top) / scale)]);
  }

  /** @param {Square} square */
  #pick(square) {
    if (!boxHolds([0, 0, this.map.width, this.map.height], [...square, 1, 1])) return;
    const token = tokenOn(this.map.tokens, square);
    this.cursor = square;
    this.options.onSquare?.(token ? [token.x, token.y] : square);
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const { map, options, shot, size } = this;
    if (!shot || !size || event.altKey || event.ctrlKey || event.metaKey) return;
    const own = map.tokens.find(({ name }) => name === options.own) ?? shot;
    const [x, y] = this.cursor ?? [Math.floor(own.x), Math.floor(own.y)];
    if (Object.hasOwn(ARROW_STEPS, event.key)) {
      const [right, down] = ARROW_STEPS[event.key];
      if (options.onSquare) this.#point([x + right, y + down], shot, size);
      else this.#move({ ...shot, x: shot.x + right, y: shot.y + down });
    } else if (event.key === "Enter" || event.key === " ") this.#pick([x, y]);
    else if (event.key === "+" || event.key === "-") this.zoom(event.key === "+" ? ZOOM_STEP : 1 / ZOOM_STEP);
    else return;
    event.preventDefault();
  }

  /**
   * Moves the cursor, and the camera if the cursor would leave its frame.
   * @param {Square} square
   * @param {Shot} shot
   * @param {Size} size
   */
  #point(square, shot, size) {
    const [x, y] = [clamped(square[0], 0, this.map.width - 1), clamped(square[1], 0, this.map.height - 1)];
    this.cursor = [x, y];
    const isInView = boxHolds(grownBox(frameOf(shot, size), 0.01), [x, y, 1, 1]);
    this.#move(isInView ? this.#chosen : { ...shot, x: x + 0.5, y: y + 0.5 });
  }
}
