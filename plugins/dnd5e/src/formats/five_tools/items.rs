//! A record of an item, or of a base item.

use std::collections::BTreeMap;

use dnd5e_rules::content::{Armor, Feature, Formula, Item, Modifier, Roll, Weapon};
use dnd5e_rules::edition::Edition;
use dnd5e_rules::serial::Keyword;
use dnd5e_rules::terms::{Ability, ArmorKind, DamageType, Property};
use tablehost_sdk::{Result, ensure};

use super::entries::text;
use crate::compendium::words;
use crate::formats::printed;
use crate::formats::source::{Source, measure};
use crate::rules::damage;

/// In the order of the damage types.
const DAMAGE_CODES: [&str; 13] = ["B", "P", "S", "A", "C", "F", "O", "L", "N", "I", "Y", "R", "T"];
const PROPERTIES: [(&str, Property); 10] = [
    ("A", Property::Ammunition),
    ("AF", Property::Ammunition),
    ("F", Property::Finesse),
    ("H", Property::Heavy),
    ("L", Property::Light),
    ("LD", Property::Loading),
    ("R", Property::Reach),
    ("T", Property::Thrown),
    ("2H", Property::TwoHanded),
    ("V", Property::Versatile),
];
const ARMOR: [(&str, ArmorKind); 4] =
    [("LA", ArmorKind::Light), ("MA", ArmorKind::Medium), ("HA", ArmorKind::Heavy), ("S", ArmorKind::Shield)];
const KINDS: [(&str, &str); 10] = [
    ("A", "ammunition"),
    ("AT", "tool"),
    ("INS", "tool"),
    ("T", "tool"),
    ("P", "potion"),
    ("RD", "rod"),
    ("RG", "ring"),
    ("SC", "scroll"),
    ("WD", "wand"),
    ("M", "magic weapon"),
];
const MEDIUM_ARMOR_DEXTERITY: i64 = 2;
const MAX_BONUS: i64 = 10;
const COPPER_IN_GOLD: f64 = 100.0;

/// The weapons and armor that a file has given so far, by name in lower case.
#[derive(Default)]
pub struct Gear(BTreeMap<String, Item>);

impl Gear {
    pub fn read(&mut self, source: Source<'_>, edition: Edition) -> Result<Item> {
        let record = source.0;
        let kind = code(&source.text(&["type"])).to_owned();
        let other = if source.is_set(&["wondrous"]) { "wondrous item" } else { "adventuring gear" };
        let gold = source.text(&["value"]).parse::<f64>().map(|copper| (copper / COPPER_IN_GOLD).to_string());
        let mut item = Item {
            name: text(&record["name"]),
            kind: KINDS.iter().find(|(known, _)| *known == kind).map_or(other, |(_, name)| name).to_owned(),
            rarity: Some(source.text(&["rarity"]))
                .filter(|it| !["none", "unknown"].contains(&&**it))
                .unwrap_or_default(),
            cost: gold.map_or_else(|_| source.text(&["value"]), |gold| measure(&gold, "gp")),
            weight: measure(&source.text(&["weight"]), "lb"),
            base: code(&source.text(&["baseItem"])).to_owned(),
            text: [text(&record["entries"]), text(&record["additionalEntries"])].join("\n").trim().to_owned(),
            ..Item::default()
        };
        if !["", "false", "optional"].contains(&&*source.text(&["reqAttune"])) {
            item.attunement = printed::attunement(&format!("requires attunement {}", text(&record["reqAttune"])));
        }
        if let Some(base) = self.0.get(&item.base.to_lowercase()) {
            (item.kind, item.weapon, item.armor) = (base.kind.clone(), base.weapon.clone(), base.armor.clone());
        }
        if source.has_any(&["dmg1"]) {
            item.weapon = Some(weapon(source, kind == "R")?);
            item.kind = printed::weapon_kind(source.text(&["weaponCategory"]) == "simple", kind == "R");
        }
        if let Some((ac, (_, kind))) = source.positive(&["ac"]).zip(ARMOR.iter().find(|(known, _)| *known == kind)) {
            item.kind = format!("{kind} armor");
            item.armor = Some(armor(source, *kind, ac));
        }
        read_bonuses(source, &mut item);
        if item.weapon.is_some() || item.armor.is_some() {
            self.0.insert(item.name.to_lowercase(), item.clone());
        }
        printed::item(edition, item)
    }
}

/// `M` of `M|XPHB`.
fn code(reference: &str) -> &str {
    reference.split('|').next().unwrap_or_default()
}

fn weapon(source: Source<'_>, is_ranged: bool) -> Result<Weapon> {
    let dice = text(&source.0["dmg1"]);
    let part = damage::part(&dice);
    ensure!(part.is_some(), "its damage \"{dice:.40}\" is not dice.");
    let kind = DAMAGE_CODES.iter().position(|known| *known == source.text(&["dmgType"])).map(|at| DamageType::ALL[at]);
    let codes: Vec<String> =
        source.list(&["property"]).iter().map(|it| text(it.0.get("uid").unwrap_or(it.0))).collect();
    let held = PROPERTIES.iter().filter(|(known, _)| codes.iter().any(|it| code(it) == *known));
    let range = source.text(&["range"]);
    let mut weapon = Weapon {
        damage: part.into_iter().collect(),
        two_handed: Formula::parse(&text(&source.0["dmg2"]).replace(' ', "")),
        range: source.positive(&["range"]),
        long: range.split_once('/').and_then(|(_, long)| words::number(long.trim())),
        properties: held.map(|(_, property)| *property).collect(),
        mastery: printed::mastery(&words::split(&source.text(&["mastery"]))),
        ..Weapon::default()
    };
    weapon.damage.iter_mut().for_each(|part| part.kind = kind.or(part.kind));
    if is_ranged {
        weapon.properties.push(Property::Ranged);
    }
    Ok(weapon)
}

fn armor(source: Source<'_>, kind: ArmorKind, ac: i64) -> Armor {
    let usual_most =
        (kind == ArmorKind::Medium && !source.has_any(&["dexterityMax"])).then_some(MEDIUM_ARMOR_DEXTERITY);
    Armor {
        kind: Some(kind),
        ac,
        adds_dex: matches!(kind, ArmorKind::Light | ArmorKind::Medium),
        max_dex: source.number(&["dexterityMax"]).or(usual_most),
        strength: source.positive(&["strength"]),
        noisy: source.is_set(&["stealth"]),
    }
}

/// The fields also tag a bonus that an item gives only for a time, so one that must be drunk or activated has none applied.
fn read_bonuses(source: Source<'_>, item: &mut Item) {
    let bonus = |key| source.number(&[key]).filter(|bonus| bonus.abs() <= MAX_BONUS);
    let is_armor = item.armor.is_some() || ARMOR.iter().any(|(known, _)| *known == code(&source.text(&["type"])));
    item.bonus = bonus(if is_armor { "bonusAc" } else { "bonusWeapon" }).unwrap_or(0);
    let said = words::split(&item.text);
    if item.kind == "potion" || words::Words(&said).has("action|reaction|charge|charges|until|if|against") {
        return;
    }
    let mut modifiers = Vec::new();
    modifiers.extend(bonus("bonusAc").filter(|_| !is_armor).map(|bonus| Modifier::Armor(bonus.into())));
    modifiers.extend(bonus("bonusSavingThrow").map(|bonus| Modifier::Bonus(vec![Roll::Save(None)], bonus.into())));
    for ability in Ability::ALL {
        modifiers
            .extend(source.positive(&[&format!("ability.static.{ability}")]).map(|it| Modifier::ScoreIs(*ability, it)));
    }
    let defenses = |key| damage::split_defenses(&damage::defense_entries(&source.joined(&[key], ";"))).0;
    let makers: [fn(_) -> Modifier; 3] = [Modifier::Resists, Modifier::Immune, Modifier::Vulnerable];
    for (key, modifier) in ["resist", "immune", "vulnerable"].into_iter().zip(makers) {
        modifiers.extend(Some(defenses(key)).filter(|all| !all.is_empty()).map(modifier));
    }
    if !modifiers.is_empty() {
        item.features.push(Feature { modifiers, ..Feature::default() });
    }
}
