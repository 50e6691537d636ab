//! The standing bonuses of an actor and of its items' active effects, as the engine's modifiers.

use dnd5e_rules::content::{Defense, Formula, Grants, Modifier, Predicate, Roll};
use dnd5e_rules::serial::Keyword;
use dnd5e_rules::terms::{Ability, ArmorKind, Condition, Movement, Sense, Skill};
use serde_json::Value;

use super::actor::Actor;
use super::terms;
use crate::formats::character::modifiers::{when, without_armor};
use crate::formats::loose::Loose;

/// The mode of a change that adds to its field. The others that matter set it, or raise it to their value.
const ADD: i64 = 2;
const MULTIPLY: i64 = 1;

#[derive(Default)]
pub struct Bonuses {
    pub modifiers: Vec<Modifier>,
    pub grants: Grants,
    pub unread: Vec<String>,
}

impl Bonuses {
    /// From the effects that an item gives whoever has it.
    pub fn of_item(actor: &Actor<'_>, item: &Value) -> Self {
        let mut bonuses = Self::default();
        for effect in item.list("effects").into_iter().filter(|it| it.is("transfer") && is_standing(it)) {
            bonuses.add_effect(actor, effect);
        }
        bonuses
    }

    pub fn add_effect(&mut self, actor: &Actor<'_>, effect: &Value) {
        for change in effect.list("changes").into_iter().chain(effect.list("system.changes")) {
            let (key, value) = (change.text("key"), change.written("value"));
            let path = key.trim_start_matches("system.").trim_start_matches("data.");
            let adds = change.number("mode") == Some(ADD) || change.text("type") == "add";
            let multiplies = change.number("mode") == Some(MULTIPLY) || change.text("type") == "multiply";
            if !key.is_empty() && (multiplies || self.add(actor, path, &value, adds).is_none()) {
                self.unread.push(format!("{path:.80} {value:.40}").trim().to_owned());
            }
        }
    }

    /// What is typed into one of the actor's own fields for a bonus.
    pub fn add_field(&mut self, actor: &Actor<'_>, path: &str) {
        let value = actor.system.written(path);
        if !["", "0"].contains(&value.as_str()) && self.add(actor, path, &value, true).is_none() {
            self.unread.push(format!("{path} {value:.40}"));
        }
    }

    pub fn has_grants(&self) -> bool {
        serde_json::to_string(&self.grants).is_ok_and(|json| json != "{}")
    }

    /// None if the engine has nothing like it.
    fn add(&mut self, actor: &Actor<'_>, path: &str, value: &str, adds: bool) -> Option<()> {
        let keys: Vec<&str> = path.split('.').collect();
        let (grants, number) = (&mut self.grants, || actor.value(value, None));
        match keys[..] {
            ["abilities", key, "value"] if adds => {
                *grants.score_bonus.entry(Ability::from_word(key)?).or_default() += number()?
            }
            ["abilities", key, "value"] => drop(grants.least_scores.insert(Ability::from_word(key)?, number()?)),
            ["abilities", key, "proficient"] => grants.saves.push(Ability::from_word(key)?),
            ["skills", key, "value"] if number()? == 1 => grants.skills.push(terms::skill(key)?),
            ["traits", "weaponProf", "value"] => grants.weapons.push(terms::name(value)),
            ["traits", "armorProf", "value"] => grants.armor.push(terms::armor(value)?),
            ["traits", "languages", "value"] => grants.languages.push(terms::name(value)),
            _ => self.modifiers.push(modifier(actor, &keys, value, adds)?),
        }
        Some(())
    }
}

/// It is switched on, it does not run out, and it changes the actor and not an item.
pub fn is_standing(effect: &Value) -> bool {
    let runs_out = ["seconds", "rounds", "turns", "value"].iter().any(|key| effect.at("duration").is(key));
    !effect.is("disabled") && !runs_out && effect.text("type") != "enchantment"
}

/// Another way to work out armor class, by Foundry's name for it.
pub fn armor_base(calculation: &str) -> Option<Modifier> {
    let base = |formula: &str| Formula::parse(formula).map(Modifier::ArmorBase);
    match calculation {
        "mage" | "draconic" => base("13+dex").map(without_armor),
        "unarmoredBarb" => base("10+dex+con").map(without_armor),
        "unarmoredBard" => base("10+dex+cha").map(without_armor),
        "unarmoredMonk" => {
            Some(when(Predicate::Not(Box::new(Predicate::Wears(ArmorKind::ALL.to_vec()))), base("10+dex+wis")?))
        }
        _ => None,
    }
}

fn modifier(actor: &Actor<'_>, keys: &[&str], value: &str, adds: bool) -> Option<Modifier> {
    let (amount, number) = (|| actor.formula(value, None), || actor.value(value, None));
    let defense = || Some(vec![Defense::parse(value)?]);
    Some(match *keys {
        ["attributes", "ac", "bonus"] => Modifier::Armor(amount()?),
        ["attributes", "ac", "calc"] => armor_base(value)?,
        ["attributes", "ac", "formula"] => Modifier::ArmorBase(amount()?),
        ["attributes", "ac", "min"] => Modifier::ArmorAtLeast(amount()?),
        ["attributes", "hp", "bonuses", "level"] => Modifier::MaxHp(Formula::parse(&format!("({})*level", amount()?))?),
        ["attributes", "hp", "bonuses", "overall"] | ["attributes", "hp", "tempmax" | "max"] if adds => {
            Modifier::MaxHp(amount()?)
        }
        ["attributes", "movement", "walk" | "bonus"] if adds => Modifier::Speed(amount()?),
        ["attributes", "movement", "walk"] => Modifier::SpeedAtLeast(number()?),
        ["attributes", "movement", way] => {
            let feet = if value.contains("movement.walk") { Formula::parse("speed") } else { amount() };
            Modifier::Moves(Movement::from_word(way)?, feet?)
        }
        ["attributes", "senses", .., sense] if adds => Modifier::SenseFarther(Sense::from_word(sense)?, number()?),
        ["attributes", "senses", .., sense] => Modifier::Sense(Sense::from_word(sense)?, number()?),
        ["traits", "dr", "value"] => Modifier::Resists(defense()?),
        ["traits", "di", "value"] => Modifier::Immune(defense()?),
        ["traits", "dv", "value"] => Modifier::Vulnerable(defense()?),
        ["traits", "ci", "value"] => Modifier::ImmuneTo(vec![Condition::from_word(value)?]),
        ["bonuses", "spell", "dc"] => Modifier::SpellDc(number()?),
        ["bonuses", kind, "attack"] => when(attacks(kind)?, Modifier::Bonus(vec![Roll::Attack], amount()?)),
        ["bonuses", kind, "damage"] => when(attacks(kind)?, Modifier::Damage(amount()?)),
        ["flags", "dnd5e", "weaponCriticalThreshold"] => when(Predicate::Weapon, Modifier::CriticalOn(number()?)),
        ["flags", "dnd5e", "initiativeAdv"] => Modifier::Advantage(vec![Roll::Initiative]),
        [.., "roll", "mode"] if number()? > 0 => Modifier::Advantage(rolls(keys)?),
        [.., "roll", "mode"] if number()? < 0 => Modifier::Disadvantage(rolls(keys)?),
        _ if keys.iter().any(|key| key.starts_with("bonus")) => Modifier::Bonus(rolls(keys)?, amount()?),
        _ => return None,
    })
}

/// The rolls that a field is about.
fn rolls(keys: &[&str]) -> Option<Vec<Roll>> {
    Some(vec![match *keys {
        ["bonuses", "abilities", "save"] => Roll::Save(None),
        ["bonuses", "abilities", "check"] => Roll::Check(None),
        ["bonuses", "abilities", "skill"] => {
            return Some(Skill::ALL.iter().copied().map(Roll::Skill).collect());
        }
        ["abilities", key, ..] if keys.contains(&"save") => Roll::Save(Some(Ability::from_word(key)?)),
        ["abilities", key, ..] if keys.contains(&"check") => Roll::Check(Some(Ability::from_word(key)?)),
        ["skills", key, ..] if !keys.contains(&"passive") => Roll::Skill(terms::skill(key)?),
        ["attributes", "init", ..] => Roll::Initiative,
        ["attributes", "concentration", ..] => Roll::Concentration,
        ["attributes", "death", ..] => Roll::DeathSave,
        _ => return None,
    }])
}

fn attacks(kind: &str) -> Option<Predicate> {
    Some(Predicate::All(match kind {
        "mwak" => vec![Predicate::Melee, Predicate::Weapon],
        "rwak" => vec![Predicate::Ranged, Predicate::Weapon],
        "msak" => vec![Predicate::Melee, Predicate::Spell],
        "rsak" => vec![Predicate::Ranged, Predicate::Spell],
        _ => return None,
    }))
}
