//! The inventory.

use dnd5e_rules::content::{
    Activity, Armor, Feature, Formula, Grants, Item, Part, SpellGrant, Step, Targeting, Weapon,
};
use dnd5e_rules::map::FEET;
use dnd5e_rules::serial::Keyword;
use dnd5e_rules::terms::{ArmorKind, DamageType, Property};
use serde_json::Value;

use super::{by_id, features, modifiers, typed};
use crate::formats::character::{Belonging, Training};
use crate::formats::loose::Loose;

/// The ids of a ranged attack, of the martial weapons, and of disadvantage on a check to hide.
const RANGED: i64 = 2;
const MARTIAL: i64 = 2;
const NOISY: i64 = 2;
const MEDIUM_ARMOR_DEXTERITY: i64 = 2;
/// One more than a character may have, so that it is refused for them. Each looks through the file's other lists.
const MAX_READ: usize = 1_001;

pub fn read(sheet: &Value) -> Vec<Belonging> {
    let mut all: Vec<Belonging> =
        sheet.list("inventory").into_iter().take(MAX_READ).map(|it| belonging(sheet, it)).collect();
    for own in sheet.list("customItems") {
        let name = own.name("name");
        if all.len() < MAX_READ && all.iter().all(|it| it.rules.name != name) {
            let text = features::plain(&format!("{}\n{}", own.text("description"), own.text("notes")));
            let (rules, quantity) = (Item { name, text, ..Item::default() }, own.number("quantity").unwrap_or(1));
            all.push(Belonging { rules, quantity, weight: own.fraction("weight"), ..Belonging::default() });
        }
    }
    all
}

fn belonging(sheet: &Value, held: &Value) -> Belonging {
    let definition = held.at("definition");
    let bundle = definition.positive("bundleSize").unwrap_or(1);
    let mut own = Belonging {
        rules: Item {
            name: definition.name("name"),
            kind: definition.name("filterType").to_lowercase(),
            rarity: if definition.is("magic") { definition.name("rarity").to_lowercase() } else { String::new() },
            cost: definition
                .positive("cost")
                .filter(|_| bundle == 1)
                .map(|gold| format!("{gold} gp"))
                .unwrap_or_default(),
            text: features::plain(definition.text("description")),
            armor: armor(definition),
            ..Item::default()
        },
        quantity: held.number("quantity").unwrap_or(1),
        weight: definition.fraction("weight").map(|weight| weight / bundle as f64),
        is_equipped: held.is("equipped") || *definition.at("canEquip") == false,
        is_attuned: held.is("isAttuned"),
        is_consumable: definition.is("isConsumable") || ["Potion", "Scroll"].contains(&definition.text("filterType")),
        ..Belonging::default()
    };
    if definition.is("canAttune") {
        own.rules.attunement.push("anyone".to_owned());
    }
    if definition.text("filterType") == "Weapon" || definition.at("damage").is_object() {
        add_weapon(definition, &mut own.rules);
    }

    let belongs = |part: &&Value| part.written("componentId") == definition.written("id");
    let mut granted = definition.list("grantedModifiers");
    if granted.is_empty() {
        granted.extend(sheet.list("modifiers.item").into_iter().filter(belongs));
    }
    let (mut feature, mut grants) = (Feature::default(), Grants::default());
    for modifier in granted {
        if add_modifier(modifier, &mut own, &mut feature, &mut grants).is_none() {
            own.unread.push(modifiers::label(modifier));
        }
    }
    if serde_json::to_string(&grants).is_ok_and(|json| json != "{}") {
        feature.grants = Some(Box::new(grants));
    }
    if !own.is_consumable {
        own.spent = features::set_uses(held.at("limitedUse"), &mut feature).max(held.count("chargesUsed"));
    }
    for spell in sheet.list("spells.item").into_iter().filter(belongs) {
        feature.casts.push(SpellGrant {
            name: spell.name("definition.name"),
            slot: spell.positive("castAtLevel"),
            spends: spell.positive("limitedUse.minNumberConsumed"),
            dc: spell.positive("overrideSaveDc"),
            ..SpellGrant::default()
        });
    }
    if feature.has_rules() || feature.uses.is_some() {
        own.rules.features.push(feature);
    }
    typed::add_to_item(sheet, held, &mut own);
    own
}

/// None if the engine has nothing like it.
fn add_modifier(modifier: &Value, own: &mut Belonging, feature: &mut Feature, grants: &mut Grants) -> Option<()> {
    let mut training = Training::default();
    let is_plain = modifier.text("restriction").is_empty();
    match (modifiers::kind(modifier), modifiers::score(modifier), &mut own.rules.weapon) {
        (("bonus", "hit-points"), ..) if own.is_consumable => {
            let target = Targeting { reach: Some(FEET), or_self: true, ..Targeting::default() };
            let steps = vec![Step::Heal(modifiers::amount(modifier)?)];
            own.rules.consumed = Some(Activity { target: Some(Box::new(target)), steps });
        }
        // What a potion gives lasts only for a while after it is drunk.
        _ if own.is_consumable => return None,
        (("bonus", "magic"), ..) => own.rules.bonus += modifiers::value(modifier)?,
        (("bonus", "armor-class"), ..) if own.rules.armor.is_some() && is_plain => {
            own.rules.bonus += modifiers::value(modifier)?;
        }
        (("bonus", _), Some(score), _) => *grants.score_bonus.entry(score).or_default() += modifiers::value(modifier)?,
        (("set", _), Some(score), _) => drop(grants.least_scores.insert(score, modifiers::value(modifier)?)),
        (("damage", kind), _, Some(weapon)) if is_plain => {
            weapon.damage.push(Part { amount: modifiers::amount(modifier)?, kind: DamageType::from_word(kind) });
        }
        _ if modifiers::add_training(modifier, &mut training, &|_| false) => {
            grants.skills.extend(training.skills);
            grants.saves.extend(training.saves);
            grants.armor.extend(training.armor);
            grants.weapons.extend(training.weapons);
            grants.tools.extend(training.tools);
            grants.languages.extend(training.languages);
        }
        _ => feature.modifiers.push(modifiers::read(modifier, "level")?),
    }
    Some(())
}

fn armor(definition: &Value) -> Option<Armor> {
    let kind = by_id(ArmorKind::ALL, definition, "armorTypeId")?;
    Some(Armor {
        kind: Some(kind),
        ac: definition.positive("armorClass")?,
        adds_dex: matches!(kind, ArmorKind::Light | ArmorKind::Medium),
        max_dex: (kind == ArmorKind::Medium).then_some(MEDIUM_ARMOR_DEXTERITY),
        strength: definition.positive("strengthRequirement"),
        noisy: definition.number("stealthCheck") == Some(NOISY),
    })
}

fn add_weapon(definition: &Value, rules: &mut Item) {
    let dice = modifiers::dice(definition).unwrap_or_else(|| definition.written("fixedDamage"));
    let kind = DamageType::from_word(definition.text("damageType"));
    let mut weapon = Weapon::default();
    weapon.damage.extend(Formula::parse(&dice).map(|amount| Part { amount, kind }));
    for listed in definition.list("properties") {
        let property = Property::from_word(listed.text("name"));
        if property == Some(Property::Versatile) {
            weapon.two_handed = Formula::parse(listed.text("notes"));
        }
        weapon.properties.extend(property);
    }
    let is_ranged = definition.number("attackType") == Some(RANGED);
    if is_ranged {
        weapon.properties.push(Property::Ranged);
    }
    if is_ranged || weapon.properties.contains(&Property::Thrown) {
        (weapon.range, weapon.long) = (definition.positive("range"), definition.positive("longRange"));
    }
    let group = if definition.number("categoryId") == Some(MARTIAL) { "martial" } else { "simple" };
    rules.kind = format!("{group} {} weapon", if is_ranged { "ranged" } else { "melee" });
    (rules.base, rules.weapon) = (definition.name("type"), Some(weapon));
}
