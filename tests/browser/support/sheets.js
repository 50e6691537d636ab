// Two characters for the sheet's tests: as little as a sheet holds, and as much.

async function play(host, calls) {
  for (const [tool, input] of calls) await host.call(tool, input);
}

const CAMPAIGN = ["create_campaign", { name: "The Drowned Bell", description: "A marsh." }];

/** Brannoc, a fighter of level 1 with three weapons. */
export function newFighter(host) {
  const scores = { strength: 16, dexterity: 14, constitution: 15, intelligence: 8, wisdom: 13, charisma: 10 };
  const items = ["Longsword", "Longbow", "Arrow x20", "Handaxe x2", "Chain Mail", "Shield", "Potion of Healing"];
  const origins = { race: "Hill Dwarf", character_class: "Fighter", background: "Acolyte" };
  const choices = { features: ["Defense"], skills: ["Athletics", "Perception"], items, coins: "12 gp 5 sp" };
  return play(host, [
    CAMPAIGN,
    ["create_character", { name: "Brannoc", player_name: "Marc", ...origins, ...scores, ...choices }],
  ]);
}

/** Élodie, a cleric and wizard of level 20, in a fight and under many effects. One is a hidden foe's Longstrider. */
export function archmage(host) {
  const item = (item_name, change) => ["update_item", { character_name_or_id: "Élodie", item_name, ...change }];
  const cast = (caster, spell) => ["cast_spell", { caster, spell, targets: ["Élodie"], free: true }];
  const spells = `Fire Bolt, Sacred Flame, Guidance, Mage Hand, Shield, Mage Armor, Magic Missile, Detect Magic, Sleep,
    Healing Word, Misty Step, Web, Scorching Ray, Hold Person, Fireball, Counterspell, Haste, Fly, Spirit Guardians,
    Polymorph, Dimension Door, Ice Storm, Wall of Force, Cone of Cold, Disintegrate, Chain Lightning, Teleport`;
  const magic = ["Staff of Power", "Cloak of Protection", "Wand of Fireballs"];
  const order = ["Élodie", "Maud", "Mage", "Priest"].map((name, place) => ({ name, initiative: 20 - place }));
  return play(host, [
    CAMPAIGN,
    [
      "create_character",
      {
        name: "Élodie",
        player_name: "Zoé",
        race: "Tiefling",
        character_class: "Evocation Wizard 14 / Life Cleric 6",
        ...{ strength: 8, dexterity: 14, constitution: 14, intelligence: 20, wisdom: 16, charisma: 10 },
        skills: ["Arcana", "History", "Insight"],
        expertise: ["Arcana"],
        spells: spells.split(/,\s+/),
        items: [...magic, "Dagger", "Shield", "Scroll of Revivify"],
        features: ["Tide-touched: she always knows where the sea is"],
      },
    ],
    ["create_character", { name: "Maud", race: "Human", character_class: "Cleric", class_level: 9, wisdom: 18 }],
    ...magic.map((name) => item(name, { attuned: true })),
    item("Wand of Fireballs", { charges: 4, description: "Taken from the sexton." }),
    ["set_known_spell", { character_name_or_id: "Élodie", spell: "Sleep", prepared: false }],
    ["start_combat", { participants: order.map((entry) => ({ ...entry, hidden: entry.name === "Priest" })) }],
    ...["Mage Armor", "Haste"].map((spell) => cast("Élodie", spell)),
    ...["Bless", "Death Ward", "Protection from Poison", "Freedom of Movement"].map((spell) => cast("Maud", spell)),
    cast("Priest", "Longstrider"),
    ["set_battlefield", { width: 8, height: 8 }],
    ["place_tokens", { tokens: [{ who: "Priest", hidden: true }] }],
    ["set_condition", { names: ["Élodie"], condition: "frightened", rounds: 3 }],
    ["next_turn"],
    ["cast_spell", { caster: "Élodie", spell: "Shield" }],
  ]);
}
