// How a creature is doing: hit points, armour, conditions, death saves and what it has left to spend.

const CONDITIONS = words({
  blinded: "Blinded",
  charmed: "Charmed",
  deafened: "Deafened",
  frightened: "Frightened",
  grappled: "Grappled",
  incapacitated: "Incapacitated",
  invisible: "Invisible",
  paralyzed: "Paralyzed",
  petrified: "Petrified",
  poisoned: "Poisoned",
  prone: "Prone",
  restrained: "Restrained",
  stunned: "Stunned",
  unconscious: "Unconscious",
});

const HEALTH_WORDS = words({
  unhurt: "Unhurt",
  hurt: "Hurt",
  bloodied: "Bloodied",
  down: "Down",
});

/** Beyond this many, a number is quicker to read than dots. */
const MOST_PIPS = 6;

/**
 * Hit points over a bar, or the word that players get for a foe's.
 * @param {Vitals} creature
 */
function healthGauge(creature) {
  const { hp, hp_max, temp } = creature;
  const state = healthOf(creature);
  const reading =
    typeof hp === "number"
      ? [
          h("b", hp),
          hp_max ? h("span.soft", `/${hp_max}`) : null,
          h("span.unit", ` ${tr`HP`}`),
          temp ? h("span.temp", ` +${temp}`, h("span.unseen", tr` temporary`)) : null,
        ]
      : state && h("span.word", translate(HEALTH_WORDS, state.health));
  return h(
    "div.gauge",
    { class: state?.tone },
    h("p", reading),
    state && h("div.bar", h("div", { style: `width:${state.share * 100}%` })),
  );
}

/** @param {Vitals} creature */
function armourBadge({ ac }) {
  if (typeof ac !== "number") return null;
  const label = tr`Armor class ${ac}`;
  return h(
    "svg.armour",
    { viewBox: "0 0 40 44", role: "img", "aria-label": label },
    h("title", label),
    h("path", { d: "M20 2l17 5v15c0 10-7 17-17 20C10 39 3 32 3 22V7z" }),
    h("text", { x: 20, y: 21 }, ac),
  );
}

/**
 * @param {number} filled
 * @param {number} total
 */
function pips(filled, total) {
  if (total > MOST_PIPS) return h("b", `${filled}/${total}`);
  const dots = Array.from({ length: total }, (_, index) => h("i", { class: classNames({ full: index < filled }) }));
  return h("span.pips", { role: "img", "aria-label": `${filled}/${total}` }, dots);
}

/** @param {Vitals} creature */
function deathChip({ hp, death_saves, stable }) {
  if (hp !== 0 || !death_saves) return null;
  const [successes, failures] = death_saves;
  if (failures >= 3) return chip(tr`Dead`, "bad");
  if (stable) return chip(tr`Stable`, "good");
  return chip(`${tr`Dying`} ✓${successes} ✗${failures}`, "bad");
}

function concentrationMark() {
  return h("span.focus", { role: "img", "aria-label": "Concentration" });
}

/**
 * The gravest first, since a narrow row shows only the first few.
 * @param {Vitals} creature
 */
function statusChips(creature) {
  const { conditions, rounds, concentration, exhaustion } = creature;
  const timed = (/** @type {string} */ condition) => {
    const left = Object.hasOwn(rounds, condition) && `${rounds[condition]} rd`;
    return chip(dotted(translate(CONDITIONS, condition), left), "warn");
  };
  return [
    deathChip(creature),
    ...conditions.map(timed),
    exhaustion ? chip(tr`Exhaustion ${exhaustion}`, "warn") : null,
    concentration ? chip([concentrationMark(), gameName(concentration)], "magic") : null,
  ];
}

/**
 * Spell slots and class resources.
 * @param {Vitals} creature
 */
function reserves({ slots = [], resources = [] }) {
  const all = [
    ...slots.map(([level, left, max]) => h("li.magic", h("span", tr`Lv ${level}`), pips(left, max))),
    ...resources.map(({ name, left, max }) => h("li.gold", h("span.one-line", gameName(name)), pips(left, max))),
  ];
  return all.length > 0 && h("ul.reserves", { "aria-label": tr`Spell slots and resources` }, all);
}
