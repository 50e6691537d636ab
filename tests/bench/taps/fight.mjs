// The fight that is measured, and the taps that are timed in it.
import { shows } from "../../browser/support/browser.js";
import { adventure } from "../../browser/support/games.js";

/** The first has the turn, and taps. The sixth character has no phone. */
export const PLAYERS = ["Brannoc Ironside", "Élodie", "Pip Thistle", "Sister Maud", "Kestrel"];
const SIXTH = { name: "Ash", character_class: "Bard", race: "Human", class_level: 5 };
const FOES = [
  { name: "Ogre", count: 2, hit_points: 200 },
  { name: "Wolf", count: 8 },
  { name: "Goblin", count: 30 },
];

/** It can be tapped once the preview has come. */
async function confirmButton(phone) {
  const button = phone.getByRole("button", { name: "Confirm", disabled: false });
  await button.waitFor();
  return button;
}

/** Each makes the choices that come before its last tap, and gives what that tap lands on. */
export const TAPS = {
  "End my turn": async (phone) => phone.getByRole("button", { name: "End my turn" }),
  "A move": async (phone) => {
    const token = phone.locator(".token.current", { hasText: "J12" });
    await token.waitFor();
    await phone.locator(".field").evaluate((map) => map.scrollIntoView({ block: "center" }));
    // The token and the camera glide back after an undo.
    await phone.waitForFunction(() => !document.getAnimations().some((one) => one instanceof CSSTransition));
    const { x, y, width, height } = await token.boundingBox();
    await phone.touchscreen.tap(x + width / 2, y - height / 2);
    await shows(phone, ".confirm", "Move to J11");
    return confirmButton(phone);
  },
  "An attack": async (phone) => {
    await phone.locator(".pick", { hasText: "Longsword" }).tap();
    await phone.locator(".draft").getByRole("button", { name: "Ogre 1" }).tap();
    return confirmButton(phone);
  },
};

/** Six characters and forty foes, in the hall of a map of 60 by 40 that has walls, doors and fog. */
export async function setUpFight(host) {
  await adventure(host);
  await host.call("create_character", SIXTH);
  await host.call("add_item_to_character", { character_name_or_id: PLAYERS[0], item_name: "Longsword" });
  const heroes = [...PLAYERS, SIXTH.name];
  const participants = [...heroes.map((name) => ({ name })), ...FOES];
  await host.call("start_combat", {
    participants: participants.map((one, place) => ({ ...one, initiative: 20 - place })),
  });
  await host.call("set_battlefield", {
    width: 60,
    height: 40,
    rooms: [
      { name: "Hall", at: "A1:AN30" },
      { name: "Crypt", at: "AO1:BH40", light: "dark" },
      { name: "Cellar", at: "A31:AN40", light: "dim" },
    ],
    doors: [{ at: "Hall/Crypt", state: "open" }, { at: "Hall/Cellar" }],
    walls: ["H4", "H26", "P4", "P26", "X4", "X26", "AF4", "AF26"],
    difficult: ["C20:K24"],
    start: "Hall",
  });
  const numbered = ({ name, count }) => Array.from({ length: count }, (_, place) => `${name} ${place + 1}`);
  const [ogre, otherOgre, ...pack] = FOES.flatMap(numbered);
  const tokens = [
    ...heroes.map((who, place) => ({ who, at: `${"JHHGGF"[place]}${12 + place}` })),
    { who: ogre, at: "K12" },
    { who: otherOgre, at: "L16" },
    ...pack.map((who, place) => ({ who, at: `${"OQSU"[place % 4]}${6 + 2 * Math.floor(place / 4)}` })),
  ];
  await host.call("place_tokens", { tokens });
}
