// A crowded fight in a large dungeon, and pictures for it.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import UPNG from "upng-js";
import { adventure } from "./games.js";
import { Host } from "./host.js";

export const KEEP = { width: 60, height: 40 };
const PARTY = ["Brannoc Ironside", "Élodie", "Pip Thistle", "Sister Maud", "Kestrel", "Ash"];

/** A host that may read these files, each given by its name. */
export function hostWithFiles(test, files) {
  const folder = mkdtempSync(join(tmpdir(), "tablehost-pictures-"));
  test.after(() => rmSync(folder, { recursive: true }));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return Host.start(test, { settings: { TABLEHOST_FILES: folder } });
}

/** A PNG whose pixel at x and y has the red, green and blue that `colourAt` gives. */
export function painted(width, height, colourAt) {
  const pixels = new Uint8Array(width * height * 4);
  for (let place = 0; place < width * height; place++)
    pixels.set([...colourAt(place % width, Math.floor(place / width)), 255], place * 4);
  return Buffer.from(UPNG.encode([pixels.buffer], width, height, 0));
}

/** A head and shoulders. */
export function likeness(skin, ground) {
  return painted(96, 96, (x, y) => {
    if (Math.hypot(Math.abs(x - 48) - 9, y - 36) < 3.5) return [20, 20, 25];
    if (Math.hypot(x - 48, (y - 40) * 0.85) < 22) return skin;
    return Math.hypot(x - 48, y - 105) < 42 ? skin.map((part) => part / 2) : ground;
  });
}

/** Mossy flagstones, for the keep. */
export function floorPicture(side = 16) {
  return painted(KEEP.width * side, KEEP.height * side, (x, y) => {
    const [across, down] = [(2 * x) / side, (2 * y) / side];
    const stone = 22 * Math.sin(Math.floor(across) * 12.9 + Math.floor(down) ** 2 * 7.3);
    const moss = 22 * Math.sin(across / 7 + Math.cos(down / 5) * 2);
    return [140 + stone - moss, 132 + stone + moss / 3, 112 + stone - moss];
  });
}

/**
 * Six heroes and forty foes in the hall of a keep of 60 by 40, with doors, fog and a dark cellar that nobody has entered.
 * Brannoc acts, at H12, with a torch. The ogres are at the hall's far end, and act after the heroes.
 */
export async function fightInTheKeep(host) {
  await adventure(host);
  await host.call("create_character", { name: "Ash", race: "Human", character_class: "Bard", class_level: 5 });
  const foes = [
    { name: "Ogre", count: 2, initiative: 9 },
    { name: "Giant Spider", count: 4, initiative: 8 },
    { name: "Skeleton", count: 10, initiative: 7 },
    { name: "Goblin", count: 24, initiative: 6 },
  ];
  const heroes = PARTY.map((name, place) => ({ name, initiative: 20 - place }));
  await host.call("start_combat", { participants: [...heroes, ...foes] });
  await host.call("set_battlefield", {
    ...KEEP,
    map: "The keep",
    rooms: [
      { name: "Gatehouse", at: "A8:D16" },
      { name: "Hall", at: "E5:AN22", light: "dim" },
      { name: "Chapel", at: "AO2:BH20" },
      { name: "Cellar", at: "E23:BH40", light: "dark" },
    ],
    doors: [{ at: "Gatehouse/Hall", state: "open" }, { at: "Hall/Chapel" }, { at: "K22 south", state: "locked" }],
    walls: ["L8", "L19", "T8", "T19", "AB8", "AB19"],
    water: ["F19:I21"],
    lamps: [{ at: "X13", feet: 10 }],
  });
  const squares = ["H12", "F10", "I15", "G13", "E14", "F16", "AL12", "AL16", "N6", "Q6", "N20", "Q20"];
  const ranks = [..."MOQSUWY"].flatMap((column) => [10, 12, 14, 16, 18].map((row) => `${column}${row}`));
  const { order } = await host.view("combat");
  const tokens = order.map(({ name }, place) => ({ who: name, at: [...squares, ...ranks][place] }));
  // The host has put the foes on squares that are wanted, so they first step out into the cellar.
  const aside = (token, place) => ({ ...token, at: `A${"ACEGI"[place % 5]}${24 + 2 * Math.floor(place / 5)}` });
  await host.call("place_tokens", { tokens: tokens.slice(PARTY.length).map(aside) });
  await host.call("place_tokens", { tokens: [{ ...tokens[0], light: 20 }, ...tokens.slice(1)] });
  await host.call("update_map", { reveal: ["Hall"] });
}
