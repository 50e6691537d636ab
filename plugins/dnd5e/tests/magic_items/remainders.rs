//! Every magic item that leaves a rule to the game master, by what kind of rule that is.

use dnd5e_rules::edition::Edition;
use std::collections::BTreeSet;

use super::{built_in, has_key};

/// What it gives or takes away is the game master's to choose: gear, wealth, a follower.
const GIFTS: [&str; 1] = ["Deck of Many Things"];

/// They do nothing until their name on a sheet gives the variety, and each variety is an entry of its own.
const FAMILIES: [&str; 15] = [
    "Armor of Resistance",
    "Armor of Vulnerability",
    "Bag of Tricks",
    "Belt of Giant Strength",
    "Carpet of Flying",
    "Dragon Scale Mail",
    "Elemental Gem",
    "Feather Token",
    "Figurine of Wondrous Power",
    "Horn of Valhalla",
    "Ioun Stone",
    "Potion of Giant Strength",
    "Potion of Resistance",
    "Ring of Elemental Command",
    "Ring of Resistance",
];

/// How many charges it is found with, or a count of time or levels.
const COUNTS: [&str; 11] = [
    "Candle of Invocation",
    "Dust of Disappearance",
    "Eversmoking Bottle",
    "Figurine of Wondrous Power (Golden Lions)",
    "Figurine of Wondrous Power (Ivory Goats)",
    "Helm of Brilliance",
    "Luck Blade",
    "Necklace of Fireballs",
    "Nine Lives Stealer",
    "Rod of Absorption",
    "Winged Boots",
];

const MOVEMENT: [&str; 9] = [
    "Bead of Force",
    "Boots of Striding and Springing",
    "Cube of Force",
    "Dwarven Plate",
    "Instant Fortress",
    "Oil of Slipperiness",
    "Potion of Gaseous Form",
    "Ring of Earth Elemental Command",
    "Ring of Free Action",
];

/// Healing as time passes, and going without air.
const SLOW_CHANGES: [&str; 5] = [
    "Dust of Sneezing and Choking",
    "Ioun Stone of Regeneration",
    "Ring of Regeneration",
    "Rod of Security",
    "Sword of Wounding",
];

/// What a creature does or feels, or what an artifact's further powers are.
const CREATURES: [&str; 11] = [
    "Bag of Beans",
    "Brass Horn of Valhalla",
    "Bronze Horn of Valhalla",
    "Efreeti Bottle",
    "Gray Bag of Tricks",
    "Iron Horn of Valhalla",
    "Orb of Dragonkind",
    "Philter of Love",
    "Pipes of the Sewers",
    "Rust Bag of Tricks",
    "Tan Bag of Tricks",
];

/// Its rolls and spells are applied, and the game master judges when it may be used.
const PROVISOS: [&str; 6] = [
    "Hammer of Thunderbolts",
    "Helm of Telepathy",
    "Iron Bands of Binding",
    "Iron Flask",
    "Talisman of Pure Good",
    "Talisman of Ultimate Evil",
];

#[test]
fn whatever_an_item_leaves_is_listed_here() {
    let items = built_in::entries(Edition::Original).items;
    let leaving = items.iter().filter(|item| item.get("rarity").is_some() && has_key(item, "left"));
    let leaving: BTreeSet<&str> = leaving.map(|item| item["name"].as_str().unwrap()).collect();
    let listed = [&GIFTS[..], &FAMILIES, &COUNTS, &MOVEMENT, &SLOW_CHANGES, &CREATURES, &PROVISOS].concat();
    assert_eq!(leaving, listed.into_iter().collect());
}
