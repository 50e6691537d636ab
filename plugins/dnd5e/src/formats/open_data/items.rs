//! A record of gear, a weapon, armor or a magic item.

use std::collections::BTreeMap;

use dnd5e_rules::content::{Armor, Formula, Item, Weapon};
use dnd5e_rules::edition::Edition;
use dnd5e_rules::serial::Keyword;
use dnd5e_rules::terms::{ArmorKind, Property};
use tablehost_sdk::{Result, ensure, names};

use crate::compendium::adopt;
use crate::compendium::packs::Pack;
use crate::compendium::words::{self, Words};
use crate::formats::source::{self, Source, measure};
use crate::formats::{Import, printed};
use crate::rules::damage;

/// No suit of armor gives less, and no shield more.
const LEAST_ARMOR_CLASS: i64 = 5;

/// Where each item is in the pack, by its folded name. Open5e keeps an item's text and its weapon's figures in two files,
/// which may come in either order.
pub struct Shelf(BTreeMap<String, usize>);

impl Shelf {
    pub fn of(pack: &Pack) -> Self {
        Self(pack.items.iter().enumerate().map(|(place, item)| (names::fold(&item.name), place)).collect())
    }

    pub fn get<'a>(&self, pack: &'a Pack, name: &str) -> Option<&'a Item> {
        pack.items.get(*self.0.get(&names::fold(name))?)
    }

    pub fn add(&mut self, import: &mut Import<'_>, source: Source<'_>, edition: Edition) -> Result<()> {
        let mut item = read(source, edition)?;
        let base = import.pack.source_keys.get(&super::companions::parent_key(source));
        if let Some(base) = base.and_then(|name| self.get(&import.pack, name)) {
            (item.weapon, item.armor) = (base.weapon.clone(), base.armor.clone());
            (item.kind, item.base) = (base.kind.clone(), base.name.clone());
        }
        if let Some(old) =
            self.get(&import.pack, &item.name).filter(|_| ["weapon", "armor"].contains(&super::model(source)))
        {
            for (place, text) in
                [(&mut item.text, &old.text), (&mut item.cost, &old.cost), (&mut item.weight, &old.weight)]
            {
                if place.is_empty() {
                    place.clone_from(text);
                }
            }
        }
        if names::same(&item.base, &item.name) {
            item.base.clear();
        }
        let (name, place) = (names::fold(&item.name), import.pack.items.len());
        import.add_item(printed::item(edition, item)?);
        if import.pack.items.len() > place {
            self.0.insert(name, place);
        }
        Ok(())
    }
}

/// Whether it names a weapon or armor of another record.
pub fn refers(source: Source<'_>) -> bool {
    source.get(&["weapon", "armor"]).is_string()
}

/// From words such as `finesse, thrown (range 20/60), versatile (1d10)`.
pub fn set_properties(item: &mut Item, listed: &str) {
    let Some(weapon) = &mut item.weapon else { return };
    let all = words::split(listed);
    let words = Words(&all);
    let printed = Property::ALL.iter().take_while(|property| **property != Property::Ranged);
    weapon.properties.retain(|property| *property == Property::Ranged);
    weapon.properties.extend(printed.filter(|property| words.has(&property.word().replace('-', " "))));
    if words.has("ammunition") && !weapon.properties.contains(&Property::Ranged) {
        weapon.properties.push(Property::Ranged);
        item.kind = item.kind.replace("melee", "ranged");
    }
    if let Some(normal) = words.number_in("# / #").filter(|_| weapon.range.is_none()) {
        (weapon.range, weapon.long) = (Some(normal), words.number_in("/ #"));
    }
    let versatile = words.find("versatile").and_then(|at| all[at..].iter().take(3).find(|word| words::is_dice(word)));
    weapon.two_handed = versatile.and_then(|dice| Formula::parse(dice));
    weapon.mastery = printed::mastery(&all);
}

fn read(source: Source<'_>, edition: Edition) -> Result<Item> {
    let paths = [
        "category_range",
        "armor_category",
        "armor.category",
        "equipment_categories",
        "equipment_category",
        "category",
        "type",
    ];
    let category = source.joined(&paths, ", ").to_lowercase();
    let text = [source.text(&["desc", "description"]), source.text(&["special"])].join("\n").trim().to_owned();
    let headings = [source.text(&["type"]), text.lines().next().unwrap_or_default().to_owned()];
    let base = headings.iter().find_map(|line| {
        let named = line.strip_prefix("Weapon (").or(line.strip_prefix("Armor ("))?.split(')').next()?;
        Some(named.to_owned())
    });
    let cost = source.text(&["cost.quantity", "cost"]);
    let unit = if cost.contains(char::is_alphabetic) { String::new() } else { source.text(&["cost.unit"]) };
    let mut item = Item {
        name: super::name(source),
        kind: category.split(", ").next().unwrap_or_default().trim_end_matches('s').replace('-', " "),
        rarity: source.text(&["rarity"]).to_lowercase().replace('-', " "),
        cost: measure(&cost, if unit.is_empty() && !cost.contains(char::is_alphabetic) { "gp" } else { &unit }),
        weight: measure(source.text(&["weight"]).trim_end_matches([' ', 'l', 'b', 's', '.']), "lb"),
        base: base.unwrap_or_else(|| super::without_document(&source.text(&["weapon", "armor"]))),
        attunement: printed::attunement(&format!("{} {}", headings[1], source.text(&["requires_attunement"]))),
        text,
        ..Item::default()
    };
    if item.attunement.is_empty() && source.is_set(&["requires_attunement", "attunement"]) {
        item.attunement = printed::attunement(&format!("requires attunement {}", source.text(&["attunement_detail"])));
    }
    let dice = source.text(&["damage.damage_dice", "weapon.damage_dice", "damage_dice"]);
    if source.has_any(&["weapon_range"]) || !dice.is_empty() {
        read_weapon(source, &category, &dice, edition, &mut item)?;
    } else if let Some(base) = source.number(&["armor_class.base", "armor.ac_base", "ac_base", "base_ac"]) {
        let armor = armor(source, &category, base);
        item.kind = format!("{} armor", armor.kind.map_or("", ArmorKind::word));
        item.armor = Some(armor);
    }
    Ok(item)
}

fn read_weapon(source: Source<'_>, category: &str, dice: &str, edition: Edition, item: &mut Item) -> Result<()> {
    let kind = source.text(&["damage.damage_type.index", "damage.damage_type", "weapon.damage_type", "damage_type"]);
    let part = damage::part(&format!("{dice} {kind}")).or_else(|| damage::part(dice));
    ensure!(part.is_some() || !dice.contains(char::is_alphanumeric), "its damage \"{dice:.40}\" is not dice.");
    let pairs = [("throw_range.normal", "throw_range.long"), ("range.normal", "range.long"), ("range", "long_range")];
    let range = pairs.iter().find_map(|(normal, long)| source.positive(&[normal]).zip(source.positive(&[long])));
    let is_ranged = category.contains("ranged") || source.text(&["weapon_range"]) == "Ranged";
    let is_simple = category.contains("simple")
        || source.is_set(&["weapon.is_simple", "is_simple"])
        || source.text(&["weapon_category"]) == "Simple";
    item.kind = printed::weapon_kind(is_simple, is_ranged);
    item.weapon = Some(Weapon {
        damage: part.into_iter().filter(|_| dice != "0").collect(),
        range: range.map(|(normal, _)| normal),
        long: range.map(|(_, long)| long),
        properties: if is_ranged { vec![Property::Ranged] } else { Vec::new() },
        ..Weapon::default()
    });
    if source.get(&["properties", "weapon.properties"]).is_null() && source.has_any(&["is_simple"]) {
        // Until WeaponPropertyAssignment.json gives its own.
        if let Some(usual) = adopt::usual_weapon(edition, item) {
            (item.kind, item.weapon) = (usual.kind, usual.weapon);
        }
        return Ok(());
    }
    let detailed = |it: &Source<'_>| {
        let name = if it.has_any(&["index"]) { it.text(&["index"]) } else { source::text(it.0, "") };
        let two_handed =
            if name == "versatile" { source.text(&["two_handed_damage.damage_dice"]) } else { String::new() };
        format!("{name} {two_handed}{}, ", it.text(&["detail"]))
    };
    let listed = [source.list(&["properties", "weapon.properties"]), source.list(&["mastery"])].concat();
    set_properties(item, &listed.iter().map(detailed).collect::<String>());
    Ok(())
}

fn armor(source: Source<'_>, category: &str, base: i64) -> Armor {
    let adds_dex = source.is_set(&["armor_class.dex_bonus", "armor.ac_add_dexmod", "ac_add_dexmod", "plus_dex_mod"]);
    let max_dex = source.positive(&["armor_class.max_bonus", "armor.ac_cap_dexmod", "ac_cap_dexmod", "plus_max"]);
    let implied = match (adds_dex, max_dex) {
        _ if base < LEAST_ARMOR_CLASS => ArmorKind::Shield,
        (true, None) => ArmorKind::Light,
        (true, Some(_)) => ArmorKind::Medium,
        (false, _) => ArmorKind::Heavy,
    };
    let strength = ["str_minimum", "strength_requirement", "armor.strength_score_required", "strength_score_required"];
    Armor {
        kind: Some(ArmorKind::ALL.iter().copied().find(|kind| category.contains(kind.word())).unwrap_or(implied)),
        ac: base + source.number(&["plus_flat_mod"]).unwrap_or(0),
        adds_dex,
        max_dex: max_dex.filter(|_| adds_dex),
        strength: source.positive(&strength),
        noisy: source.is_set(&[
            "stealth_disadvantage",
            "armor.grants_stealth_disadvantage",
            "grants_stealth_disadvantage",
        ]),
    }
}
