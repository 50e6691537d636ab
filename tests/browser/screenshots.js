// Rewrites the README's two pictures from a real game.
import { writeFileSync } from "node:fs";
import png from "upng-js";
import { launch, openPage, PHONE, shows, TELEVISION } from "./support/browser.js";
import { fightOfTwelve } from "./support/games.js";
import { Host } from "./support/host.js";

/** A palette makes the files a third of the size. */
const PALETTE_SIZE = 256;

const endings = [];
const scope = { after: (ending) => endings.unshift(ending) };
const browser = await launch();
try {
  const host = await Host.start(scope);
  await fightOfTwelve(host);
  await host.call("add_item_to_character", {
    character_name_or_id: "Brannoc",
    item_name: "Warhammer",
    item_type: "weapon",
  });
  await host.call("roll_check", { check: "Perception" });
  await host.call("attack", { attacker: "Brannoc", target: "Ghoul 1", weapon: "Warhammer" });
  await host.call("next_turn");
  await host.call("cast_spell", { caster: "Élodie", spell: "Fireball", at: "M4" });

  const addresses = await host.addresses("Élodie");
  const screens = { table: { viewport: TELEVISION }, phone: { viewport: PHONE, deviceScaleFactor: 2 } };
  for (const [name, screen] of Object.entries(screens)) {
    const page = await openPage(scope, browser, addresses[name], {
      ...screen,
      colorScheme: "dark",
      reducedMotion: "reduce",
    });
    await Promise.all([shows(page, ".roll"), shows(page, ".board")]);
    if (name === "table") await shows(page, ".card", "Fireball");
    const shot = png.decode(await page.screenshot());
    const small = png.encode(png.toRGBA8(shot), shot.width, shot.height, PALETTE_SIZE);
    writeFileSync(new URL(`../../docs/play/images/${name}.png`, import.meta.url), Buffer.from(small));
  }
} finally {
  for (const ending of endings) await ending();
  await browser.close();
}
