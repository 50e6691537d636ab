// The foot of a phone, under the thumb on every tab: what waits for the player's answer.

const OFFER_COSTS = words({ reaction: "your reaction", slot: "a spell slot", use: "one use" });

/**
 * @param {Offer} offer
 * @param {() => void} redraw
 */
function offerCard({ step, option, other, cost, levels, conditional }, redraw) {
  const owner = `${step} ${option}`;
  /** @type {(take: boolean, level?: number) => () => void} */
  const answer = (take, level) => () => act(redraw, "decide", { step, option, take, level, dice: enteredDice(owner) });
  const price = cost.map((part) => translate(OFFER_COSTS, part)).join(", ");
  const ways =
    levels.length > 1
      ? levels.map((level) => actButton(tr`Level ${level}`, answer(true, level)))
      : actButton(tr`Use it`, answer(true));
  return h(
    "section.prompt",
    { key: owner, "aria-label": gameName(option) },
    h("h2", gameName(option), other && [" ", h("small", gameName(other))]),
    h("p.soft", dotted(price && tr`It takes ${price}.`, conditional && tr`Only if the game master agrees.`)),
    diceFields(owner, { d20s: 1, sums: [tr`Its dice, if any`] }),
    h("div.answers", ways, actButton(tr`No`, answer(false), { class: "plain" })),
  );
}

/**
 * @param {ControlsView["asked"][number]} ask
 * @param {() => void} redraw
 */
function askCard({ id, test, secret }, redraw) {
  const owner = `ask ${id}`;
  return h(
    "section.prompt",
    { key: owner, "aria-label": gameName(testName(test)) },
    h("h2", gameName(testName(test))),
    h("p.soft", secret ? tr`The game master asks for a secret roll.` : tr`The game master asks for a roll.`),
    !secret && diceFields(owner, { d20s: 1 }),
    h(
      "div.answers",
      actButton(tr`Roll|the dice`, () => act(redraw, "roll", { id, dice: enteredDice(owner) })),
      actButton(tr`No`, () => act(redraw, "roll", { id, decline: true }), { class: "plain" }),
    ),
  );
}

/**
 * What the draft would come to, as far as the player can know.
 * @param {Draft} draft
 * @param {BattleMap | null | undefined} map
 */
function draftWords({ entry, needsSquare, needsTarget, preview, plan }, map) {
  if (needsSquare) return tr`Tap a square on the map.`;
  if (needsTarget) return tr`Choose a target.`;
  if (!preview) return "…";
  if (preview.outcome !== "ok") return h("span.bad", replyWords(preview));
  /** @type {Preview} */
  const { area = [], mode, feet: distance, provokes = [] } = preview.result;
  const caught = new Set(
    area.map((square) => tokenOn(map?.tokens ?? [], square)).filter((token) => token !== undefined),
  );
  const listed = (/** @type {string[]} */ names) => [...new Set(names)].map(gameName).join(", ");
  const [friends, foes] = [true, false].map((side) =>
    [...caught].filter(({ party }) => party === side).map(({ name }) => name),
  );
  const warning = dotted(
    friends.length > 0 && tr`Of your side: ${listed(friends)}`,
    provokes.length > 0 && tr`Provokes ${listed(provokes)}`,
    mode === "disadvantage" && tr`Disadvantage`,
  );
  const facts = dotted(
    entry?.wall && !plan.toward && tr`Tap a second square to turn it.`,
    listed(plan.targets),
    !!distance && feet(distance),
    mode === "advantage" && tr`Advantage`,
    area.length > 0 && (foes.length > 0 ? tr`In the area: ${listed(foes)}` : tr`No foe in sight is in the area.`),
  );
  return [facts, warning && [" ", h("span.warn", warning)]];
}

/**
 * @param {Draft} draft
 * @param {Feed} feed
 */
function confirmCard(draft, { views: { controls, combat }, redraw }) {
  const { entry, plan, needsSquare, needsTarget, preview } = draft;
  const title = entry ? dotted(entryName(entry), plan.at, plan.toward) : tr`Move to ${plan.at}`;
  const confirm = () => act(redraw, "play", { turn: controls?.turn, plan, dice: enteredDice(plan.pick) }, dropDraft);
  const cancel = () => {
    dropDraft();
    acting.reply = acting.insist = null;
    redraw();
    setTimeout(() => focusOn(".menu button", { preventScroll: true }));
  };
  // An area is seen before it is confirmed. A preview that got no answer holds nothing up.
  const isReady = !needsSquare && !needsTarget && ["ok", "no_answer", "too_fast"].includes(preview?.outcome ?? "");
  return h(
    "section.prompt.confirm",
    { "aria-label": title },
    h("h2", title),
    h("p.would", { "aria-live": "polite" }, draftWords(draft, combat?.map)),
    h(
      "div.answers",
      actButton(tr`Confirm`, confirm, { disabled: !isReady }),
      h("button", { onclick: cancel }, tr`Cancel`),
    ),
  );
}

/**
 * @param {Feed} feed
 * @param {ControlsView} controls
 */
function dock(feed, { offers = [], asked, may_act }) {
  const { redraw } = feed;
  const prompts = [offers.map((offer) => offerCard(offer, redraw)), asked.map((ask) => askCard(ask, redraw))];
  return h(
    "aside.dock",
    { "aria-label": tr`Waiting for you` },
    h("div", { "aria-live": "assertive" }, prompts),
    draft && confirmCard(draft, feed),
    h("div", { role: "status" }, !may_act && h("p.send-status", translate(REFUSALS, "acting_off"))),
    acting.status(),
    acting.insist && actButton(tr`Go ahead anyway`, acting.insist, { class: "plain" }),
  );
}
