//! Foundry's short keys, and what each stands for.

use std::collections::BTreeMap;

use dnd5e_rules::content::{Defense, Proviso, Timing};
use dnd5e_rules::serial::Keyword;
use dnd5e_rules::terms::{ArmorKind, Condition, DamageType, Movement, Property, Sense, Size, Skill};
use serde_json::Value;

use crate::formats::loose::{Loose, meaning};

/// In the order of the engine's skills, and the next in that of its sizes.
const SKILLS: [&str; 18] = [
    "acr", "ani", "arc", "ath", "dec", "his", "ins", "itm", "inv", "med", "nat", "prc", "prf", "per", "rel", "slt",
    "ste", "sur",
];
const SIZES: [&str; 6] = ["tiny", "sm", "med", "lg", "huge", "grg"];
const ARMOR: [&str; 4] = ["lgt", "med", "hvy", "shl"];

#[rustfmt::skip]
pub const PROPERTIES: [(&str, Property); 12] = [
    ("amm", Property::Ammunition), ("fin", Property::Finesse), ("hvy", Property::Heavy), ("lgt", Property::Light),
    ("lod", Property::Loading), ("rch", Property::Reach), ("thr", Property::Thrown), ("two", Property::TwoHanded),
    ("ver", Property::Versatile), ("mgc", Property::Magical), ("sil", Property::Silvered), ("ada", Property::Adamantine),
];

/// The ids of the pages of the rules that describe conditions. A link to one may have no label.
#[rustfmt::skip]
pub const CONDITION_PAGES: &[(&str, &str)] = &[
    ("uDogReMO6QtH6NDw", "blinded"), ("vLAsIUa0FhZNsyLk", "charmed"), ("qlRw66tJhk0zLnwq", "deafened"),
    ("jSQtPgNm0i4f3Qi3", "exhaustion"), ("93uaingTESo8N1qL", "frightened"), ("KbQ1k0OIowtZeQgp", "grappled"),
    ("4i3G895hy99piand", "incapacitated"), ("MQIZ1zRLWRcNOtPN", "invisible"), ("RnxZoTglPnLc6UPb", "paralyzed"),
    ("6vtLuQT9lwZ9N299", "petrified"), ("HWs8kEojffqwTSJz", "poisoned"), ("QxCrRcgMdUd3gfzz", "prone"),
    ("dqLeGdpHtb8FfcxX", "restrained"), ("EjbXjvyQAMlDyANI", "stunned"), ("fZCRaKEJd4KoQCqH", "unconscious"),
];

/// Those that are not simply a name in lower case.
#[rustfmt::skip]
const NAMES: &[(&str, &str)] = &[
    ("sim", "simple"), ("mar", "martial"),
    ("handcrossbow", "Hand Crossbow"), ("heavycrossbow", "Heavy Crossbow"), ("lightcrossbow", "Light Crossbow"),
    ("lighthammer", "Light Hammer"), ("warpick", "War Pick"),
    ("alchemist", "Alchemist's Supplies"), ("brewer", "Brewer's Supplies"), ("calligrapher", "Calligrapher's Supplies"),
    ("carpenter", "Carpenter's Tools"), ("cartographer", "Cartographer's Tools"), ("cobbler", "Cobbler's Tools"),
    ("cook", "Cook's Utensils"), ("glassblower", "Glassblower's Tools"), ("jeweler", "Jeweler's Tools"),
    ("leatherworker", "Leatherworker's Tools"), ("mason", "Mason's Tools"), ("painter", "Painter's Supplies"),
    ("potter", "Potter's Tools"), ("smith", "Smith's Tools"), ("tinker", "Tinker's Tools"), ("weaver", "Weaver's Tools"),
    ("woodcarver", "Woodcarver's Tools"), ("disg", "Disguise Kit"), ("forg", "Forgery Kit"), ("herb", "Herbalism Kit"),
    ("navg", "Navigator's Tools"), ("pois", "Poisoner's Kit"), ("thief", "Thieves' Tools"), ("dice", "Dice Set"),
    ("card", "Playing Card Set"), ("chess", "Dragonchess Set"), ("panflute", "Pan Flute"), ("art", "Artisan's Tools"),
    ("game", "Gaming Set"), ("music", "Musical Instrument"), ("land", "Vehicles (land)"), ("water", "Vehicles (water)"),
    ("cant", "Thieves' Cant"), ("deep", "Deep Speech"), ("sign", "Common Sign Language"),
    ("abj", "abjuration"), ("con", "conjuration"), ("div", "divination"), ("enc", "enchantment"), ("evo", "evocation"),
    ("ill", "illusion"), ("nec", "necromancy"), ("trs", "transmutation"),
];

/// Of a weapon, a tool, a language or a school of magic.
pub fn name(key: &str) -> String {
    meaning(NAMES, key).map_or_else(|| capitalised(key), str::to_owned)
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

pub fn skill(key: &str) -> Option<Skill> {
    in_order(&SKILLS, key).or_else(|| Skill::from_word(key))
}

pub fn size(key: &str) -> Option<Size> {
    in_order(&SIZES, key)
}

pub fn armor(key: &str) -> Option<ArmorKind> {
    in_order(&ARMOR, key)
}

pub fn timing(activation: &str) -> Option<Timing> {
    match activation {
        "action" => Some(Timing::Action),
        "bonus" => Some(Timing::BonusAction),
        "reaction" | "reactiondamage" | "reactionmanual" => Some(Timing::Reaction),
        "minute" | "hour" | "day" => Some(Timing::Minutes),
        _ => None,
    }
}

/// A distance in the `units` that stand beside it. Books in metres have 1.5 m for each 5 ft.
pub fn feet(holder: &Value, path: &str) -> Option<i64> {
    let factor = meaning(&[("m", 10.0 / 3.0), ("km", 10_000.0 / 3.0), ("mi", 5_280.0)], holder.text("units"));
    holder.fraction(path).map(|number| (number * factor.unwrap_or(1.0)).round() as i64).filter(|feet| *feet > 0)
}

pub fn speeds(movement: &Value) -> BTreeMap<Movement, i64> {
    Movement::ALL.iter().filter_map(|way| Some((*way, feet(movement, way.word())?))).collect()
}

pub fn senses(senses: &Value) -> BTreeMap<Sense, i64> {
    let far = |sense: &Sense| feet(senses, sense.word()).or_else(|| feet(senses, &format!("ranges.{sense}")));
    Sense::ALL.iter().filter_map(|sense| Some((*sense, far(sense)?))).collect()
}

/// The names in a list of an actor's traits, with those that were typed beside it.
pub fn listed(list: &Value) -> Vec<String> {
    list.words("value").into_iter().map(name).chain(typed(list)).collect()
}

pub fn typed(list: &Value) -> impl Iterator<Item = String> {
    list.text("custom").split(';').map(str::trim).filter(|text| !text.is_empty()).map(str::to_owned)
}

pub fn conditions(keys: &[&str]) -> Vec<Condition> {
    keys.iter().filter_map(|key| Condition::from_word(key)).collect()
}

/// From a list of resistances, immunities or vulnerabilities, with the kinds of weapon that bypass them.
pub fn defenses(list: &Value) -> Vec<Defense> {
    let bypasses = [("mgc", Proviso::Nonmagical), ("sil", Proviso::Unsilvered), ("ada", Proviso::Nonadamantine)];
    let provisos: Vec<Proviso> =
        bypasses.iter().filter(|(key, _)| list.words("bypasses").contains(key)).map(|(_, it)| *it).collect();
    let mut all = Vec::new();
    for key in list.words("value") {
        if let Some(kind) = DamageType::from_word(key) {
            all.push(Defense {
                provisos: if kind.is_physical() { provisos.clone() } else { Vec::new() },
                kind: Some(kind),
            });
        } else if key == "physical" {
            let physical = DamageType::ALL.iter().filter(|kind| kind.is_physical());
            all.extend(physical.map(|kind| Defense { provisos: vec![Proviso::Nonmagical], kind: Some(*kind) }));
        } else if key.eq_ignore_ascii_case("all") {
            all.push(Defense { provisos: Vec::new(), kind: None });
        }
    }
    all
}

fn in_order<K: Keyword>(keys: &[&str], key: &str) -> Option<K> {
    keys.iter().position(|known| *known == key).map(|index| K::ALL[index])
}
