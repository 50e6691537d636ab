// Games for the screens to show, each set up with the calls that a model would make.

export const HOSTILE = "<img src=x onerror=alert(1)>";
export const LONG_NAME = "Wolfeschlegelsteinhausenbergerdorff-Featherstonehaugh the Magnificently Unpronounceable";

const HEROES = [
  // name, player, race, class, hit points, armor class, scores
  ["Brannoc Ironside", "Marc", "Dwarf", "Fighter", 49, 18, [16, 12, 16, 8, 13, 10]],
  ["Élodie", "Zoé", "Elf", "Wizard", 27, 13, [8, 16, 13, 17, 12, 10]],
  ["Pip Thistle", "Sam", "Halfling", "Rogue", 33, 15, [8, 18, 12, 13, 12, 14]],
  ["Sister Maud", "Inès", "Human", "Cleric", 38, 17, [14, 10, 14, 10, 17, 12]],
  ["Kestrel", "Noor", "Tiefling", "Ranger", 42, 15, [12, 17, 14, 10, 15, 8]],
];

async function play(host, calls) {
  for (const [tool, input] of calls) await host.call(tool, input);
}

function createHero([name, player_name, race, character_class, hit_points_max, armor_class, scores]) {
  const [strength, dexterity, constitution, intelligence, wisdom, charisma] = scores;
  const abilities = { strength, dexterity, constitution, intelligence, wisdom, charisma };
  return [
    "create_character",
    { name, player_name, race, character_class, class_level: 5, hit_points_max, armor_class, ...abilities },
  ];
}

/** Five heroes on a quest, between fights. */
export function adventure(host) {
  const event = (event_type, title, description, location) => [
    "add_event",
    { event_type, title, description, location },
  ];
  const spell = (spell, level, description) => [
    "set_known_spell",
    { character_name_or_id: "Élodie", spell, level, description, prepared: true },
  ];
  return play(host, [
    [
      "create_campaign",
      {
        name: "The Drowned Bell",
        description: "Every night a bell rings under the marsh, and someone walks out to answer it.",
      },
    ],
    ...HEROES.map(createHero),
    ["seat_players", { players: HEROES.map(([character, player]) => ({ player, character })) }],
    [
      "update_game_state",
      {
        current_location: "The Sunken Chapel",
        current_session: 4,
        current_date_in_game: "3rd of Mistfall",
        party_funds: "142 gp",
        notes: "The sexton is the bell-ringer.",
      },
    ],
    [
      "update_character",
      {
        name_or_id: "Élodie",
        skills: ["Arcana", "History", "Stealth"],
        experience_points: 8200,
        languages: ["Common", "Elvish"],
      },
    ],
    spell("Fire Bolt", 0, "2d10 fire, 120 ft."),
    spell("Web", 2, "A 20-ft cube, DEX save or restrained."),
    spell("Fireball", 3, "8d6 fire, DEX save for half."),
    [
      "add_item_to_character",
      {
        character_name_or_id: "Élodie",
        item_name: "Potion of Healing",
        quantity: 2,
        item_type: "consumable",
        description: "2d4+2 hit points.",
      },
    ],
    [
      "create_quest",
      {
        title: "Silence the bell",
        giver: "Reeve Odile",
        description: "Find what rings beneath the marsh before the new moon.",
        objectives: ["Cross the marsh", "Find the chapel", "Cut the bell down"],
        reward: "200 gp",
      },
    ],
    ["update_quest", { title_or_id: "Silence the bell", complete_objective: "Cross the marsh" }],
    [
      "create_npc",
      {
        name: "Reeve Odile",
        race: "Human",
        occupation: "Reeve",
        attitude: "friendly",
        description: "She has not slept in a week.",
      },
    ],
    ["create_npc", { name: "The Sexton", race: "Gnome", attitude: "hostile", notes: "He rings the bell." }],
    [
      "create_location",
      { name: "The Sunken Chapel", location_type: "ruin", description: "Half of its nave is under water." },
    ],
    event("roleplay", "The reeve’s plea", "Three villagers have walked into the marsh since the thaw.", "Eelwick"),
    event(
      "exploration",
      "Lights on the causeway",
      "Kestrel followed small wet footprints to a door in the reeds.",
      "The marsh",
    ),
    [
      "add_session_note",
      { session_number: 3, title: "Into the marsh", summary: "The party lost a mule and found the chapel." },
    ],
    [
      "save_monster",
      {
        name: "Goblin",
        armor_class: 15,
        hit_points: 7,
        challenge_rating: "1/4",
        size: "small",
        actions: "Scimitar +4, 1d6+2.",
      },
    ],
    ["save_monster", { name: "Ghoul", armor_class: 12, hit_points: 22, challenge_rating: "1" }],
    [
      "save_monster",
      {
        name: "Mother Silt",
        armor_class: 15,
        hit_points: 138,
        challenge_rating: "7",
        size: "large",
        boss: true,
        legendary_actions: 3,
        legendary_resistances: 2,
      },
    ],
    [
      "plan_encounter",
      {
        name: "The nave",
        location: "The Sunken Chapel",
        monsters: [{ monster: "Mother Silt" }, { monster: "Goblin", count: 4 }, { monster: "Ghoul", count: 2 }],
      },
    ],
  ]);
}

/** The adventure, with twelve in sight on a map and "Bog Lurker" hidden. Brannoc acts, then Élodie, then the lurker. */
export async function fightOfTwelve(host, { map = true } = {}) {
  await adventure(host);
  const fighters = [
    ["Brannoc Ironside", 21, "G6"],
    ["Élodie", 19, "D7"],
    ["Bog Lurker", 18, "A12"],
    ["Mother Silt", 17, "K6"],
    ["Goblin", 15, "H5"],
    ["Pip Thistle", 14, "I10"],
    ["Ghoul", 12, "H7"],
    ["Sister Maud", 11, "F5"],
    ["Goblin", 9, "J10"],
    ["Kestrel", 8, "C3"],
    ["Goblin", 6, "L3"],
    ["Ghoul", 5, "J8"],
    ["Goblin", 3, "M9"],
  ];
  const participants = fighters.map(([name, initiative]) => ({
    name,
    initiative,
    ...(name === "Bog Lurker" && { hit_points: 27 }),
  }));
  await host.call("start_combat", { participants });
  await host.call("place_tokens", { tokens: [{ who: "Bog Lurker", hidden: true }] });
  if (map) {
    const walls = ["E1:E2", "E11:E12", "F1:N1", "F12:N12", "N2:N11", "H3", "K3", "H10", "K10", "E4", "E9"];
    await host.call("set_battlefield", { width: 14, height: 12, walls, difficult: ["B9:C11", "L5:M8", "D10"] });
    const { order } = await host.view("combat");
    // The host has put everyone along the edges. The foes leave theirs first, by way of the open middle.
    const tokens = order.map(({ name }, place) => ({ who: name, at: fighters[place][2] }));
    await host.call("place_tokens", {
      tokens: [...tokens.filter(({ at }) => at < "L"), ...tokens.filter(({ at }) => at >= "L")],
    });
  }
  await play(host, [
    ["change_hit_points", { names: ["Mother Silt", "Sister Maud"], amount: -22 }],
    ["change_hit_points", { names: ["Goblin 1", "Ghoul 1", "Pip Thistle"], amount: -5 }],
    ["change_hit_points", { names: ["Brannoc"], amount: 5, temporary: true }],
    ["set_condition", { names: ["Pip Thistle"], condition: "poisoned", rounds: 2 }],
    ["set_condition", { names: ["Goblin 2"], condition: "prone" }],
    ["set_concentration", { name: "Sister Maud", spell: "Bless" }],
    ["use_spell_slot", { character_name_or_id: "Élodie", level: 3 }],
  ]);
}

/** A fight in which this one text is every name, title and description. */
export function gameOfOneText(host, text) {
  const foe = `${text} foe`;
  return play(host, [
    ["create_campaign", { name: text, description: text, setting: text }],
    [
      "create_character",
      {
        name: text,
        player_name: text,
        race: text,
        character_class: text,
        description: text,
        bio: text,
        background: text,
      },
    ],
    ["seat_players", { players: [{ player: text, character: text }] }],
    ["update_game_state", { current_location: text, current_date_in_game: text, party_funds: text, notes: text }],
    ["add_item_to_character", { character_name_or_id: text, item_name: text, description: text }],
    ["set_known_spell", { character_name_or_id: text, spell: text, level: 1, description: text }],
    ["set_concentration", { name: text, spell: text }],
    ["create_quest", { title: text, description: text, giver: text, objectives: [text], reward: text }],
    ["add_event", { event_type: "world", title: text, description: text, location: text }],
    ["add_session_note", { session_number: 1, title: text, summary: text }],
    ["create_npc", { name: text, description: text }],
    ["create_location", { name: text, location_type: text, description: text }],
    ["save_monster", { name: foe, armor_class: 10, hit_points: 9, challenge_rating: "1", actions: text }],
    ["plan_encounter", { name: text, monsters: [{ monster: foe }] }],
    // The character joins with a roll, which carries their name.
    ["start_combat", { participants: [{ name: foe, initiative: 0 }] }],
    ["set_battlefield", { width: 26, height: 26 }],
  ]);
}

/**
 * Six heroes against forty foes, on a map of 26 by 20. The heroes are last in the order, and the foes are, in turn,
 * eight snakes of two kinds, two ogres and thirty goblins.
 */
export async function fightOfFortySix(host) {
  await adventure(host);
  await host.call(...createHero(["Ash", "Lou", "Human", "Bard", 30, 14, [10, 14, 12, 10, 10, 17]]));
  const foes = [
    { name: "Giant Poisonous Snake", count: 4, initiative: 22 },
    { name: "Giant Constrictor Snake", count: 4, initiative: 21 },
    { name: "Ogre", count: 2, initiative: 20, hit_points: 200 },
    { name: "Goblin", count: 30, initiative: 19 },
  ];
  const heroes = [...HEROES.map(([name]) => name), "Ash"].map((name, place) => ({ name, initiative: 10 - place }));
  await host.call("start_combat", { participants: [...foes, ...heroes] });
  await host.call("set_battlefield", { width: 26, height: 20 });
}
