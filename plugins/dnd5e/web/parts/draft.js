// What a player has picked and aimed, and not yet confirmed. Nothing here draws.

const MOVE = "move";

class Draft {
  /** @type {Square | undefined} */
  square;
  /** What the table says that it would do, or why not. Null while that is being asked. @type {Reply | null} */
  preview = null;
  /** What `preview` is about. */
  #asked = "";
  /** The twist that gives a spell a second target, if the character has one. */
  twin = "";

  /** @param {MenuEntry} [entry] none for a move */
  constructor(entry) {
    this.entry = entry;
    const way = entry?.ways.find(({ slots }) => slots !== 0) ?? entry?.ways[0];
    /** @type {Plan} */
    this.plan = { pick: entry?.key ?? MOVE, targets: [], twists: [], level: way?.level ?? undefined };
  }

  get way() {
    return this.entry?.ways.find(({ level }) => level === (this.plan.level ?? null)) ?? this.entry?.ways[0];
  }

  get mostTargets() {
    const most = this.way?.targets ?? 0;
    return most === 1 && this.plan.twists.includes(this.twin) ? 2 : most;
  }

  get needsSquare() {
    return (!this.entry || this.entry.square === "needed") && !this.square;
  }

  get needsTarget() {
    const { entry, way, plan } = this;
    return !!entry && !!way?.targets && !entry.or_self && !entry.square && plan.targets.length === 0;
  }

  /**
   * A wall takes a second square, and a third begins it again.
   * @param {Square} square
   */
  aimAt(square) {
    this.square = square;
    if (this.entry?.wall && this.plan.at && !this.plan.toward) this.plan.toward = squareName(square);
    else Object.assign(this.plan, { at: squareName(square), toward: undefined });
  }

  /**
   * A dart or a ray can go to the same target again, until there are none left.
   * @param {string} name
   */
  chooseTarget(name) {
    const [{ targets }, most] = [this.plan, this.mostTargets];
    const isAgain = this.entry?.repeats && targets.length < most;
    if (targets.includes(name) && !isAgain) this.plan.targets = targets.filter((other) => other !== name);
    else if (most > 0) this.plan.targets = [...targets, name].slice(-most);
  }

  /**
   * Asks for the preview again if the plan or the game has changed.
   * @param {string | null} turn
   * @param {() => void} redraw
   */
  async refresh(turn, redraw) {
    const question = JSON.stringify([turn, this.plan]);
    if (question === this.#asked) return;
    [this.#asked, this.preview] = [question, null];
    if (this.needsSquare || this.needsTarget) return;
    const reply = await sendAction("preview", { plan: this.plan });
    if (question !== this.#asked) return;
    this.preview = reply;
    redraw();
  }
}

/** @type {Draft | null} */
let draft = null;

/** @param {MenuEntry} [entry] */
function beginDraft(entry) {
  acting.reply = acting.insist = null;
  return (draft = new Draft(entry));
}

function dropDraft() {
  draft = null;
}

/**
 * A draft lasts for as long as its pick is on the menu.
 * @param {ControlsView | undefined} controls
 * @param {() => void} redraw
 */
function followMenu(controls, redraw) {
  if (!draft) return;
  const entry = controls?.picks?.find(({ key }) => key === draft?.plan.pick);
  if (!controls || !(draft.entry ? entry : controls.budget)) return dropDraft();
  Object.assign(draft, { entry, twin: controls.twin ?? "" });
  draft.plan.targets = draft.plan.targets.filter((name) => controls.targets?.some((one) => one.name === name));
  draft.plan.targets = draft.plan.targets.slice(0, draft.mostTargets);
  // The views that follow a confirmation can come before its answer.
  if (acting.reply?.outcome !== "sending") draft.refresh(controls.turn, redraw);
}

/**
 * What a tap on the map means: a square to aim at, a target, or else a place to go.
 * @param {Square} square
 * @param {BattleMap} map
 */
function tapSquare(square, map) {
  const token = tokenOn(map.tokens, square);
  if (!draft?.entry) return beginDraft().aimAt(square);
  if (token && draft.way?.targets && draft.entry.square !== "needed") draft.chooseTarget(token.name);
  else if (draft.entry.square) draft.aimAt(square);
}

/**
 * @param {ControlsView | undefined} controls
 * @param {BattleMap} map
 * @returns {MapMarks}
 */
function draftMarks(controls, map) {
  /** @type {Preview | undefined} */
  const preview = draft?.preview?.result;
  return {
    moves: controls?.turn && !draft?.entry ? map.moves : [],
    area: draft?.entry ? (preview?.area ?? []) : undefined,
    chosen: draft?.square,
    targets: draft?.plan.targets,
  };
}
