//! A weapon, a piece of armor or any other item.

use dnd5e_rules::content::{self, Armor, Feature, Formula, Item, Part, Step, Weapon};
use dnd5e_rules::serial::Keyword;
use dnd5e_rules::terms::{ArmorKind, Property};
use serde_json::Value;

use super::activity::Activity;
use super::actor::Actor;
use super::effects::Bonuses;
use super::{feature, terms};
use crate::formats::character::Belonging;
use crate::formats::loose::{Loose, meaning};

/// The types of document that are such items.
pub const KINDS: [&str; 7] = ["weapon", "equipment", "consumable", "tool", "loot", "container", "backpack"];
const MEDIUM_ARMOR_DEXTERITY: i64 = 2;

pub fn read(actor: &Actor<'_>, item: &Value) -> Belonging {
    let (system, mut used) = (item.at("system"), feature::read(actor, item));
    let (bonuses, is_consumable) = (Bonuses::of_item(actor, item), item.text("type") == "consumable");
    let price = system.positive("price.value").or(system.positive("price"));
    let coin = Some(system.text("price.denomination")).filter(|coin| !coin.is_empty()).unwrap_or("gp");
    let weight = system.fraction("weight.value").or(system.fraction("weight"));
    let mut rules = Item {
        name: std::mem::take(&mut used.name),
        text: std::mem::take(&mut used.text),
        left: std::mem::take(&mut used.left),
        kind: item.text("type").to_owned(),
        rarity: rarity(system),
        cost: price.map(|price| format!("{price} {coin}")).unwrap_or_default(),
        weight: weight
            .filter(|it| *it > 0.0)
            .map(|it| format!("{} lb", Value::from(it)).replace(".0 ", " "))
            .unwrap_or_default(),
        bonus: system.number("magicalBonus").or(system.number("armor.magicalBonus")).unwrap_or(0),
        armor: armor(item),
        ..Item::default()
    };
    if system.text("attunement") == "required" {
        rules.attunement.push("anyone".to_owned());
    }
    if let Some(kind) = rules.armor.as_ref().and_then(|armor| armor.kind) {
        rules.kind = format!("{kind} armor");
    }
    if item.text("type") == "weapon" {
        add_weapon(actor, item, &mut rules, std::mem::take(&mut used.steps));
    }

    used.casts = feature::casts(actor, item).into_iter().map(|(grant, _)| grant).collect();
    // A mere DC, as that to burst a rope, uses nothing up.
    if matches!(&used.steps[..], [Step::Save(save)] if save.fail.is_empty()) {
        used.steps.clear();
    }
    if is_consumable && used.regains.is_none() && system.text("type.value") != "ammo" && !used.steps.is_empty() {
        let target = content::Targeting {
            or_self: matches!(used.steps[0], Step::Heal(_) | Step::Temporary(_)),
            ..*used.target.unwrap_or_default()
        };
        rules.consumed = Some(content::Activity { target: Some(Box::new(target)), steps: used.steps });
        rules.takes = used.takes;
    } else if system.text("type.value") != "ammo" && (used.has_rules() || (used.uses.is_some() && !is_consumable)) {
        rules.features.push(used);
    }
    if bonuses.has_grants() || !bonuses.modifiers.is_empty() {
        if rules.features.is_empty() {
            rules.features.push(Feature::default());
        }
        let own = &mut rules.features[0];
        (own.grants, own.modifiers) =
            (bonuses.has_grants().then(|| Box::new(bonuses.grants.clone())), bonuses.modifiers);
    }
    // Its player knows an item that is not identified only by another name.
    let is_disguised = *system.at("identified") == false;
    let seems = Some(system.name("unidentified.name")).filter(|name| !name.is_empty());
    Belonging {
        called: if is_disguised {
            seems.unwrap_or_else(|| format!("Unidentified {}", rules.kind))
        } else {
            String::new()
        },
        rules,
        quantity: system.number("quantity").unwrap_or(1),
        weight,
        is_equipped: system.is("equipped"),
        is_attuned: system.is("attuned"),
        is_consumable,
        spent: feature::spent(actor, item),
        unread: bonuses.unread,
    }
}

pub fn armor(item: &Value) -> Option<Armor> {
    let system = item.at("system");
    let kind = ArmorKind::from_word(system.text("type.value")).filter(|_| item.text("type") == "equipment")?;
    let usual = (kind == ArmorKind::Medium).then_some(MEDIUM_ARMOR_DEXTERITY);
    let adds_dex = matches!(kind, ArmorKind::Light | ArmorKind::Medium);
    Some(Armor {
        kind: Some(kind),
        ac: system.positive("armor.value")?,
        adds_dex,
        max_dex: system.number("armor.dex").or(usual).filter(|_| adds_dex),
        strength: system.positive("strength"),
        noisy: system.words("properties").contains(&"stealthDisadvantage"),
    })
}

/// `steps` are those of its main activity.
fn add_weapon(actor: &Actor<'_>, item: &Value, rules: &mut Item, steps: Vec<Step>) {
    let system = item.at("system");
    // The engine adds the wielder's modifier by itself.
    let dice = |formula: &Formula| Formula::from(&formula.evaluate(&|_| 0));
    let plain = serde_json::json!({"type": "attack"});
    let attack = Activity::all(actor, item).into_iter().find(|it| it.kind() == "attack");
    let attack = attack.unwrap_or(Activity { actor, item, own: &plain });
    let target = attack.targeting().unwrap_or_default();
    let keys = system.words("properties");
    let mut weapon = Weapon {
        damage: attack.damage().iter().map(|part| Part { amount: dice(&part.amount), ..*part }).collect(),
        two_handed: attack.two_handed().as_ref().map(dice),
        range: target.range,
        long: target.long,
        properties: keys.iter().filter_map(|key| meaning(&terms::PROPERTIES, key)).collect(),
        mastery: terms::capitalised(system.text("mastery")),
        ..Weapon::default()
    };
    if let Some(Step::Attack(own)) = steps.into_iter().next() {
        weapon.hit = own.hit.into_iter().filter(|step| matches!(step, Step::Save(_))).collect();
    }
    if attack.is_ranged() {
        weapon.properties.push(Property::Ranged);
    }
    // An older file has a magic weapon's bonus in its attack, and again in its damage.
    let written = actor.value(&attack.own.written("attack.bonus"), None).unwrap_or(0);
    if written != 0 && !attack.own.is("attack.flat") {
        rules.bonus += written;
        let less = |formula: &Formula| Formula::parse(&format!("{formula}{:+}", -written)).as_ref().map(dice);
        weapon.two_handed = weapon.two_handed.as_ref().and_then(less);
        if let Some(first) = weapon.damage.first_mut() {
            first.amount = less(&first.amount).unwrap_or_else(|| first.amount.clone());
        }
    }
    let group = if system.text("type.value").starts_with("martial") { "martial" } else { "simple" };
    rules.kind = format!("{group} {} weapon", if attack.is_ranged() { "ranged" } else { "melee" });
    rules.base = terms::name(system.text("type.baseItem"));
    rules.weapon = Some(weapon);
}

/// Empty for an item that is not magic.
fn rarity(system: &Value) -> String {
    match system.text("rarity") {
        "veryRare" => "very rare".to_owned(),
        "" | "common" | "Common" if !system.words("properties").contains(&"mgc") => String::new(),
        "" => "common".to_owned(),
        other => other.to_lowercase(),
    }
}
