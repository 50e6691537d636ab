//! A record of gear, a weapon, armor or a magic item as an entry.

use tablehost_sdk::{Result, ensure};

use super::source::{self, Source};
use crate::compendium::Entry;
use crate::compendium::clauses::Damage;
use crate::compendium::words::{self, Words};

pub fn read(source: &Source, entry: &mut Entry) -> Result<()> {
    let paths = [
        "category_range",
        "armor_category",
        "armor.category",
        "equipment_categories",
        "equipment_category",
        "category",
        "type",
    ];
    let category = source::text(source.get(&paths), ", ").to_lowercase();
    let dice = source.text(&["damage.damage_dice", "weapon.damage_dice", "damage_dice"]);
    let armor = source.number(&["armor_class.base", "armor.ac_base", "ac_base", "base_ac"]);
    if source.has_any(&["weapon_range"]) || !dice.is_empty() {
        weapon(source, &category, &dice, entry)?;
    } else if let Some(base) = armor {
        read_armor(source, &category, base, entry);
    } else {
        entry.push("type", category.split(", ").next().unwrap_or_default().trim_end_matches('s'));
    }
    let text = source.text(&["desc", "description"]);
    let kind = [source.text(&["type"]), text.lines().next().unwrap_or_default().to_owned()];
    let named = kind.iter().find_map(|line| Some(line.strip_prefix("Weapon (")?.split(')').next()?.to_owned()));
    entry.push("base", &named.unwrap_or_else(|| source::without_document(&source.text(&["weapon"]))));
    entry.push("rarity", &source.text(&["rarity"]).to_lowercase());
    let cost = source.text(&["cost.quantity", "cost"]);
    let unit = if cost.contains(char::is_alphabetic) { String::new() } else { source.text(&["cost.unit"]) };
    let unit = if unit.is_empty() && !cost.contains(char::is_alphabetic) { "gp" } else { &unit };
    entry.push("cost", &measure(&cost, unit));
    entry.push("weight", &measure(source.text(&["weight"]).trim_end_matches([' ', 'l', 'b', 's', '.']), "lb"));
    entry.push("text", &[text, source.text(&["special"])].join("\n"));
    Ok(())
}

/// `2.500` and `lb` as `2.5 lb`. Empty for 0.
fn measure(number: &str, unit: &str) -> String {
    let number = if number.contains('.') { number.trim_end_matches('0').trim_end_matches('.') } else { number };
    if ["", "0"].contains(&number) { String::new() } else { format!("{number} {unit}") }
}

fn weapon(source: &Source, category: &str, dice: &str, entry: &mut Entry) -> Result<()> {
    let detailed = |it: &Source| format!("{} {}", source::text(&it.0, ""), it.text(&["detail"]));
    let all = words::split(
        &source.list(&["properties", "weapon.properties"]).iter().map(detailed).collect::<Vec<_>>().join(", "),
    );
    let properties = Words(&all);
    let range = |normal: &str, long: &str| {
        let normal = source.number(&[normal]).filter(|feet| *feet > 0)?;
        Some(format!("{normal}/{}", source.number(&[long])?.max(normal)))
    };
    let written = properties.find("# / #").map(|at| all[at..at + 3].concat());
    let range = range("throw_range.normal", "throw_range.long")
        .or(range("range.normal", "range.long"))
        .or(range("range", "long_range"))
        .or(written);
    let is_ranged =
        category.contains("ranged") || source.text(&["weapon_range"]) == "Ranged" || properties.has("ammunition");
    let is_simple = category.contains("simple")
        || source.is_set(&["weapon.is_simple", "is_simple"])
        || source.text(&["weapon_category"]) == "Simple";
    let group = if is_simple { "simple" } else { "martial" };
    entry.push("type", &format!("{group} {} weapon", if is_ranged { "ranged" } else { "melee" }));
    let kind = source.text(&["damage.damage_type", "weapon.damage_type", "damage_type"]);
    let damage = Damage::parse(&format!("{dice} {kind}")).or_else(|| Damage::parse(dice));
    ensure!(damage.is_some() || !dice.contains(char::is_alphanumeric), "its damage \"{dice:.40}\" is not dice.");
    entry.push(
        "damage",
        &damage.filter(|part| part.sum.amount.weight() > 0).map(|part| part.to_string()).unwrap_or_default(),
    );
    let versatile =
        properties.find("versatile").and_then(|at| all[at..].iter().take(3).find(|word| words::is_dice(word)));
    entry.push("two-handed", versatile.unwrap_or(&source.text(&["two_handed_damage.damage_dice"])));
    entry.push("range", &range.unwrap_or_default());
    let known =
        ["ammunition", "finesse", "heavy", "light", "loading", "monk", "reach", "thrown", "two-handed", "versatile"];
    let held = known.into_iter().filter(|property| properties.has(&property.replace('-', " ")));
    entry.push("properties", &held.collect::<Vec<_>>().join(", "));
    Ok(())
}

fn read_armor(source: &Source, category: &str, base: i64, entry: &mut Entry) {
    let weight = ["light", "medium", "heavy", "shield"].into_iter().find(|weight| category.contains(weight));
    entry.push("type", &format!("{} armor", weight.unwrap_or_default()));
    let adds_dexterity =
        source.is_set(&["armor_class.dex_bonus", "armor.ac_add_dexmod", "ac_add_dexmod", "plus_dex_mod"]);
    let most = source.number(&["armor_class.max_bonus", "armor.ac_cap_dexmod", "ac_cap_dexmod", "plus_max"]);
    let rule = match most.filter(|most| *most > 0) {
        _ if weight == Some("shield") || base < 5 => {
            format!("+{}", base.max(source.number(&["plus_flat_mod"]).unwrap_or(0)))
        }
        _ if !adds_dexterity => base.to_string(),
        Some(most) => format!("{base} + DEX (max {most})"),
        None => format!("{base} + DEX"),
    };
    entry.push("ac", &rule);
    let paths = ["str_minimum", "strength_requirement", "armor.strength_score_required", "strength_score_required"];
    entry.push(
        "strength",
        &source.number(&paths).filter(|score| *score > 0).map(|it| it.to_string()).unwrap_or_default(),
    );
    let is_loud =
        source.is_set(&["stealth_disadvantage", "armor.grants_stealth_disadvantage", "grants_stealth_disadvantage"]);
    entry.push("stealth", if is_loud { "disadvantage" } else { "" });
}
