//! Makes the content tree from the tab-separated fields in which formats 1 to 3 stored an imported entry.

use std::collections::BTreeMap;
use std::rc::Rc;

use dnd5e_rules::content::{Armor, Casting, Defense, Formula, Item, Part, Spell, StatBlock, Weapon};
use dnd5e_rules::serial::Keyword;
use dnd5e_rules::terms::{Ability, ArmorKind, Property, Size};

use super::adopt;
use crate::compendium::block::{self, ACTION_KEYS, actions_in};
use crate::compendium::clauses::Clauses;
use crate::compendium::spell::span_in;
use crate::compendium::{Fields, leading_number, prose, srd};
use crate::rules::damage::split_defenses;

pub fn stat_block(name: &str, fields: Fields<'_>) -> StatBlock {
    let (immune, immune_to) = split_defenses(&entries(fields, "immune"));
    let defenses = |key| -> Vec<Defense> { split_defenses(&entries(fields, key)).0 };
    let legendary = |word| fields.bonus("legendary", word).unwrap_or(0);
    let mut block = StatBlock {
        name: name.to_owned(),
        size: Size::from_word(fields.get("size")),
        kind: fields.get("type").to_owned(),
        alignment: fields.get("alignment").to_lowercase(),
        ac: fields.number("ac").unwrap_or(0),
        hp: fields.number("hp").unwrap_or(1),
        hit_dice: fields.get("hit dice").to_owned(),
        cr: block::rating_in(fields.get("cr")),
        xp: fields.number("xp").unwrap_or(0),
        speed: block::speeds_in(fields.get("speed")),
        initiative: fields.number("initiative"),
        scores: numbered(fields.get("scores")),
        saves: numbered(fields.get("saves")),
        skills: numbered(fields.get("skills")),
        resists: defenses("resists"),
        vulnerable: defenses("vulnerable"),
        immune,
        immune_to,
        senses: numbered(fields.get("senses")),
        languages: fields.get("languages").to_owned(),
        reach: fields.number("reach"),
        casting: casting(fields),
        legendary_actions: legendary("actions"),
        legendary_resistances: legendary("resistances"),
        text: fields.get("text").to_owned(),
        ..StatBlock::default()
    };
    let actions = actions_in(fields);
    for (key, list) in ACTION_KEYS.into_iter().zip(block::lists(&mut block)) {
        for action in actions.iter().filter(|action| action.key == key) {
            let mut feature = action.feature();
            if feature.name.starts_with("Legendary Resistance") {
                // The block counts those.
                feature.uses = None;
            }
            list.push(Rc::new(feature));
        }
    }
    block::read_routines(&mut block);
    adopt::stat_block(fields.edition(), &mut block);
    block
}

pub fn spell(fields: Fields<'_>) -> Spell {
    let text = |key| fields.get(key).to_owned();
    let concentration = !fields.get("concentration").is_empty();
    let mut spell = Spell {
        name: text("name"),
        level: fields.number("level").unwrap_or(0),
        school: text("school"),
        time: fields.get("time").to_lowercase(),
        range: text("range"),
        components: text("components"),
        duration: text("duration"),
        concentration,
        ritual: !fields.get("ritual").is_empty(),
        classes: entries(fields, "classes"),
        text: text("text"),
        lasts: span_in(fields.get("duration"), concentration),
        ..Spell::default()
    };
    Clauses::parse(fields.get("effect")).complete(&mut spell);
    if !adopt::spell(fields.edition(), &mut spell) {
        prose::check_spell(&mut spell);
    }
    if !fields.get("material").is_empty() {
        spell.text += &format!("\nMaterial: {}", fields.get("material"));
    }
    spell
}

pub fn item(fields: Fields<'_>) -> Item {
    let text = |key| fields.get(key).to_owned();
    let mut item = Item {
        name: text("name"),
        kind: text("type"),
        rarity: text("rarity"),
        cost: text("cost"),
        weight: text("weight"),
        base: text("base"),
        text: text("text"),
        weapon: weapon(fields),
        armor: armor(fields),
        consumed: None,
        ..Item::default()
    };
    match srd::item(fields.edition(), &item.name) {
        // All that was stored of a magic item is its text, and it was played by the built-in rules.
        Some(own) if !own.rarity.is_empty() => return Item { text: item.text, ..own },
        _ if item.weapon.as_ref().is_some_and(|weapon| weapon.properties.is_empty()) => {
            if let Some(usual) = adopt::usual_weapon(fields.edition(), &item) {
                item.weapon = usual.weapon;
            }
        }
        _ => {}
    }
    adopt::item(fields.edition(), &mut item);
    item
}

fn weapon(fields: Fields<'_>) -> Option<Weapon> {
    let kind = fields.get("type");
    if !(kind.ends_with(" melee weapon") || kind.ends_with(" ranged weapon")) {
        return None;
    }
    let mut properties: Vec<Property> = fields.get("properties").split(", ").filter_map(Property::from_word).collect();
    if kind.contains("ranged") {
        properties.push(Property::Ranged);
    }
    Some(Weapon {
        damage: Part::parse(fields.get("damage")).into_iter().collect(),
        two_handed: Formula::parse(fields.get("two-handed")),
        range: fields.number("range"),
        long: fields.get("range").split_once('/').and_then(|(_, long)| leading_number(long)),
        properties,
        ..Weapon::default()
    })
}

/// From `14 + DEX (max 2)`, or a shield's `+2`.
fn armor(fields: Fields<'_>) -> Option<Armor> {
    let rule = fields.get("ac");
    let kind = fields.get("type").split(' ').find_map(ArmorKind::from_word);
    Some(Armor {
        kind: if rule.starts_with('+') { Some(ArmorKind::Shield) } else { kind },
        ac: leading_number(rule)?,
        adds_dex: rule.contains("DEX"),
        max_dex: rule.split_once("max").and_then(|(_, most)| leading_number(most)),
        strength: fields.number("strength"),
        noisy: !fields.get("stealth").is_empty(),
    })
}

fn casting(fields: Fields<'_>) -> Option<Casting> {
    if fields.get("casting").is_empty() && fields.get("spells").is_empty() {
        return None;
    }
    let mut casting = Casting {
        ability: fields.get("casting").rsplit(' ').next().and_then(Ability::from_word),
        dc: fields.bonus("casting", "DC"),
        attack: fields.bonus("casting", "attack"),
        level: fields.bonus("casting", "level").unwrap_or(0),
        slots: (1..=9).map(|level| fields.bonus("slots", &format!("level {level}:")).unwrap_or(0)).collect(),
        ..Casting::default()
    };
    while casting.slots.pop_if(|count| *count == 0).is_some() {}
    for spell in entries(fields, "spells") {
        match spell.split_once(" (").map(|(name, uses)| (name.to_owned(), leading_number(uses))) {
            None => casting.spells.push(spell),
            Some((name, None)) => casting.at_will.push(name),
            Some((name, Some(uses))) => drop(casting.daily.insert(name, uses)),
        }
    }
    Some(casting)
}

fn entries(fields: Fields<'_>, key: &str) -> Vec<String> {
    fields.get(key).split(',').map(str::trim).filter(|entry| !entry.is_empty()).map(str::to_owned).collect()
}

/// From a list such as `DEX +5, WIS +2` or `darkvision 60 ft.`. Other words are passed over.
fn numbered<K: Keyword + Ord>(list: &str) -> BTreeMap<K, i64> {
    let mut numbers = BTreeMap::new();
    for entry in list.split([',', ';']) {
        let at = entry.find(|letter: char| letter.is_ascii_digit() || "+-".contains(letter)).unwrap_or(0);
        if let Some((key, number)) = K::from_word(entry[..at].trim()).zip(leading_number(&entry[at..])) {
            numbers.entry(key).or_insert(number);
        }
    }
    numbers
}
