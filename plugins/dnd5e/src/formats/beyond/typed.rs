//! What a player has typed over the sheet's own numbers: its `characterValues` and its custom lists.

use std::collections::BTreeMap;

use dnd5e_rules::content::{Formula, Modifier, Predicate, Roll};
use dnd5e_rules::serial::Keyword;
use dnd5e_rules::terms::{Movement, Property, Sense, Skill};
use serde_json::Value;

use super::{ability, by_id};
use crate::formats::character::modifiers::when;
use crate::formats::character::{Belonging, Hero};
use crate::formats::loose::Loose;

// The `typeId` of each kind of value.
const ARMOR_CLASS: i64 = 1;
const ARMOR_BONUSES: [i64; 2] = [2, 3];
const ARMOR_BASE: i64 = 4;
const ITEM_NAME: i64 = 8;
const ITEM_NOTES: i64 = 9;
const ITEM_DAMAGE_BONUS: i64 = 10;
const ITEM_ATTACK_BONUS: i64 = 12;
const ITEM_IS_SILVERED: i64 = 20;
const ITEM_IS_ADAMANTINE: i64 = 21;
const SKILL_BONUSES: [i64; 2] = [24, 25];
const SKILL_TRAINING: i64 = 26;
const SAVE_BONUSES: [i64; 2] = [39, 40];
const SAVE_TRAINING: i64 = 41;
/// The kinds that change a roll and are not read, with what each is.
#[rustfmt::skip]
const UNREAD: [(i64, &str); 13] = [
    (5, "passive Perception"), (6, "passive Investigation"), (7, "passive Insight"), (11, "damage"), (13, "attack bonus"),
    (14, "bonus to a DC"), (15, "DC"), (23, "skill total"), (27, "ability for a skill"), (28, "pact weapon"),
    (29, "hexed weapon"), (33, "weapon proficiency"), (38, "saving throw total"),
];

// The levels of training.
const PROFICIENT: i64 = 3;
const EXPERT: i64 = 4;
/// The `type` of a custom proficiency that is a language.
const LANGUAGE: i64 = 3;

/// In the order of their ids from 1 on, of which the first is not used.
#[rustfmt::skip]
const SKILLS: [&str; 19] = [
    "", "Athletics", "Acrobatics", "Sleight of Hand", "Stealth", "Arcana", "History", "Investigation", "Nature", "Religion",
    "Animal Handling", "Insight", "Medicine", "Perception", "Survival", "Deception", "Intimidation", "Performance",
    "Persuasion",
];

pub fn add(sheet: &Value, hero: &mut Hero) {
    hero.typed.extend(sheet.number("bonusHitPoints").filter(|it| *it != 0).map(|it| Modifier::MaxHp(it.into())));
    let held = sheet.list("inventory").into_iter();
    let items: BTreeMap<String, &str> = held.map(|it| (it.written("id"), it.text("definition.name"))).collect();
    for own in sheet.list("characterValues") {
        add_value(own, hero);
        if own.count("typeId") == ITEM_NOTES && !own.text("value").is_empty() {
            let item = items.get(&own.written("valueId")).map(|name| format!("{name}: ")).unwrap_or_default();
            hero.notes += &format!("{}{item}{}", if hero.notes.is_empty() { "" } else { "\n" }, own.text("value"));
        }
    }
    for own in sheet.list("customSpeeds") {
        match (by_id(Movement::ALL, own, "movementId"), own.positive("distance")) {
            (Some(Movement::Walk), Some(feet)) => hero.speed = Some(feet),
            (Some(way), Some(feet)) => hero.typed.push(Modifier::Moves(way, feet.into())),
            _ => {}
        }
    }
    for own in sheet.list("customSenses") {
        let sense = by_id(Sense::ALL, own, "senseId").filter(|sense| *sense <= Sense::Truesight);
        hero.typed.extend(sense.zip(own.positive("distance")).map(|(sense, feet)| Modifier::Sense(sense, feet)));
    }
    for own in sheet.list("customProficiencies").into_iter().filter(|own| !own.text("name").is_empty()) {
        let training = &mut hero.training;
        if own.number("type") == Some(LANGUAGE) { &mut training.languages } else { &mut training.tools }
            .push(own.name("name"));
    }
    if !sheet.list("customDefenseAdjustments").is_empty() {
        hero.unread.push("its custom defenses (update_character takes resistances and immunities)".to_owned());
    }
    for own in sheet.list("creatures") {
        hero.unread.push(format!("its companion {:.80}", own.text("definition.name")));
    }
}

pub fn add_to_item(sheet: &Value, held: &Value, own: &mut Belonging) {
    let id = held.written("id");
    let mut modifiers = Vec::new();
    for typed in sheet.list("characterValues").into_iter().filter(|typed| typed.written("valueId") == id) {
        let amount = typed.number("value").filter(|amount| *amount != 0).map(Formula::from);
        match (typed.count("typeId"), &mut own.rules.weapon) {
            (ITEM_NAME, _) => own.called = typed.name("value"),
            (ITEM_DAMAGE_BONUS, Some(_)) => modifiers.extend(amount.map(Modifier::Damage)),
            (ITEM_ATTACK_BONUS, Some(_)) => modifiers.extend(amount.map(|it| Modifier::Bonus(vec![Roll::Attack], it))),
            (ITEM_IS_SILVERED, Some(weapon)) if typed.is("value") => weapon.properties.push(Property::Silvered),
            (ITEM_IS_ADAMANTINE, Some(weapon)) if typed.is("value") => weapon.properties.push(Property::Adamantine),
            _ => {}
        }
    }
    if !modifiers.is_empty() {
        if own.rules.features.is_empty() {
            own.rules.features.push(Default::default());
        }
        own.rules.features[0].modifiers.extend(modifiers.into_iter().map(|it| when(Predicate::ThisWeapon, it)));
    }
}

fn add_value(own: &Value, hero: &mut Hero) -> Option<()> {
    let kind = own.number("typeId")?;
    if let Some((_, name)) =
        UNREAD.iter().find(|(id, _)| *id == kind && (own.is("value") || own.number("value").is_some()))
    {
        hero.unread.push(format!("a custom {name}"));
    }
    let amount = own.number("value").filter(|amount| *amount != 0)?;
    let skill = || by_id(&SKILLS, own, "valueId").and_then(Skill::from_word);
    match kind {
        ARMOR_CLASS => hero.given_armor_class = Some(amount),
        ARMOR_BASE => hero.typed.push(Modifier::ArmorBase(amount.into())),
        _ if ARMOR_BONUSES.contains(&kind) => hero.typed.push(Modifier::Armor(amount.into())),
        _ if SKILL_BONUSES.contains(&kind) => {
            hero.typed.push(Modifier::Bonus(vec![Roll::Skill(skill()?)], amount.into()))
        }
        _ if SAVE_BONUSES.contains(&kind) => {
            hero.typed.push(Modifier::Bonus(vec![Roll::Save(Some(ability(own, "valueId")?))], amount.into()));
        }
        SKILL_TRAINING => {
            let (skill, training) = (skill()?, &mut hero.training);
            training.skills.retain(|other| *other != skill);
            training.expertise.retain(|other| other != skill.word());
            if amount >= PROFICIENT {
                training.skills.push(skill);
            }
            if amount >= EXPERT {
                training.expertise.push(skill.to_string());
            }
        }
        SAVE_TRAINING => {
            let save = ability(own, "valueId")?;
            hero.training.saves.retain(|other| *other != save);
            if amount >= PROFICIENT {
                hero.training.saves.push(save);
            }
        }
        _ => {}
    }
    Some(())
}
