// A skyline for the table screen, drawn from the name of the place, so that arriving somewhere looks like it.

/** @param {string} place */
function scenery(place) {
  let seed = hashOf(place);
  const chance = () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;
  /** @type {(base: number, height: number, step: number) => Shape} */
  const ridge = (base, height, step) => {
    const peaks = Array.from({ length: 800 / step + 1 }, (_, index) => {
      const rise = height * (index % 2 ? 0.55 + chance() * 0.45 : chance() * 0.45);
      return `L${index * step} ${Math.round(base - rise)}`;
    });
    return h("path.ridge", { d: `M0 200${peaks.join("")}V200z` });
  };
  const stars = Array.from({ length: 28 }, () =>
    h("circle.star", { cx: chance() * 800, cy: chance() * 110, r: 0.5 + chance() }),
  );
  const moon = { cx: 480 + chance() * 240, cy: 84 };
  return h(
    "svg.scenery",
    {
      viewBox: "0 0 800 200",
      preserveAspectRatio: "xMaxYMax slice",
      "aria-hidden": true,
      style: `--hue:${170 + (hashOf(place) % 130)}`,
    },
    stars,
    h("circle.glow", { ...moon, r: 38 }),
    h("circle.moon", { ...moon, r: 22 }),
    ridge(150, 80, 80),
    ridge(172, 56, 50),
    ridge(192, 36, 32),
  );
}
