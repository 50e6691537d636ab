// Rewrites the README's two pictures from a real game.
import { writeFileSync } from "node:fs";
import png from "upng-js";
import { launch, openPage, PHONE, shows, TELEVISION } from "./support/browser.js";
import { fightOfTwelve } from "./support/games.js";
import { Host } from "./support/host.js";
import { button, openPhone, press, tapSquare } from "./support/phone.js";

/** A palette makes the files a third of the size. */
const PALETTE_SIZE = 256;

async function save(page, name) {
  const shot = png.decode(await page.screenshot({ animations: "disabled" }));
  const small = png.encode(png.toRGBA8(shot), shot.width, shot.height, PALETTE_SIZE);
  writeFileSync(new URL(`../../docs/play/images/${name}.png`, import.meta.url), Buffer.from(small));
}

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
  await host.call("set_known_spell", { character_name_or_id: "Élodie", spell: "Fireball", prepared: true });

  const addresses = await host.addresses("Élodie");
  const look = { colorScheme: "dark", reducedMotion: "reduce" };
  const table = await openPage(scope, browser, addresses.table, { ...look, viewport: TELEVISION });
  const phone = await openPhone(scope, browser, host, "Élodie", { ...look, viewport: PHONE, deviceScaleFactor: 2 });
  await button(phone, "Spells").tap();
  await button(phone, /^Fireball/).tap();
  await tapSquare(phone, "M4");
  await shows(phone, ".would", "In the area");
  await save(phone, "phone");
  await press(phone, "Confirm");
  await Promise.all([shows(table, ".card", "Fireball"), shows(table, ".roll")]);
  await save(table, "table");
} finally {
  for (const ending of endings) await ending();
  await browser.close();
}
