//! D&D Beyond's modifiers. Each has a `type`, such as `bonus`, and a `subType` that says what it is for.

use dnd5e_rules::content::{Defense, Formula, Modifier, Predicate, Roll};
use dnd5e_rules::serial::Keyword;
use dnd5e_rules::terms::{Ability, ArmorKind, Condition, Movement, Property, Sense, Skill};
use serde_json::Value;

use super::ability;
use crate::formats::character::Training;
use crate::formats::character::modifiers::{in_armor, when, without_armor};
use crate::formats::loose::{Loose, meaning};
use crate::rules::damage::{defense_entries, split_defenses};
use crate::rules::names;

/// Among a modifier's `bonusTypes`, this adds the proficiency bonus.
const PROFICIENCY_BONUS: i64 = 1;
/// The `entityTypeId` of a weapon.
const WEAPON: i64 = 1_782_728_300;
const WAYS: [(&str, Movement); 4] = [
    ("flying", Movement::Fly),
    ("swimming", Movement::Swim),
    ("climbing", Movement::Climb),
    ("burrowing", Movement::Burrow),
];

pub fn kind(modifier: &Value) -> (&str, &str) {
    (modifier.text("type"), modifier.text("subType"))
}

pub fn value(modifier: &Value) -> Option<i64> {
    modifier.number("value").or(modifier.number("fixedValue"))
}

/// The ability whose score it raises or sets.
pub fn score(modifier: &Value) -> Option<Ability> {
    names::ability(modifier.text("subType").strip_suffix("-score")?)
}

/// As `Bonus Passive Perception 5`.
pub fn label(modifier: &Value) -> String {
    let (kind, subject) = kind(modifier);
    let amount = amount(modifier).map(|amount| format!(" {amount}")).unwrap_or_default();
    format!("{kind:.40} {:.80}{amount}", subject.replace('-', " "))
}

/// Says whether the modifier is one of training.
pub fn add_training(modifier: &Value, training: &mut Training, is_weapon: &dyn Fn(&str) -> bool) -> bool {
    let (kind, subject) = kind(modifier);
    let name = modifier.name("friendlySubtypeName");
    let words = subject.replace('-', " ");
    match kind {
        "proficiency" | "expertise" | "language" if subject.starts_with("choose") || subject.is_empty() => {}
        "language" => training.languages.push(name),
        // Its name is that of the property and the weapon, one of them in brackets.
        "weapon-mastery" => training.masteries.extend(name.split(['(', ')']).map(|half| half.trim().to_owned())),
        "proficiency" | "expertise" => {
            let armor = words.strip_suffix(" armor").or(words.strip_suffix('s')).and_then(ArmorKind::from_word);
            if let Some(skill) = names::skill(&words) {
                training.skills.push(skill);
            } else if let Some(save) = words.strip_suffix(" saving throws") {
                training.saves.extend(names::ability(save));
            } else if let Some(armor) = armor {
                training.armor.push(armor);
            } else if let Some(group) = words.strip_suffix(" weapons") {
                training.weapons.push(group.to_owned());
            } else if modifier.at("entityTypeId").as_i64() == Some(WEAPON) || is_weapon(&name) {
                training.weapons.push(name.clone());
            } else if words == "initiative" || words == "saving throws" {
                return false;
            } else {
                training.tools.push(name.clone());
            }
            if kind == "expertise" {
                training.expertise.push(names::skill(&words).map_or(name, |skill| skill.to_string()));
            }
        }
        _ => return false,
    }
    true
}

/// None if the engine has nothing like it. `level` is the formula for the levels that its owner counts.
pub fn read(modifier: &Value, level: &str) -> Option<Modifier> {
    let (kind, subject) = kind(modifier);
    let defenses = || {
        Some(split_defenses(&defense_entries(&subject.replace('-', " "))).0)
            .filter(|all: &Vec<Defense>| !all.is_empty())
    };
    let way = subject.rsplit('-').next().and_then(|word| meaning(&WAYS, word));
    let plain = match (kind, subject) {
        ("bonus", "armor-class") => Modifier::Armor(amount(modifier)?),
        ("bonus", "armored-armor-class") => in_armor(Modifier::Armor(amount(modifier)?)),
        ("bonus", "unarmored-armor-class") => without_armor(Modifier::Armor(amount(modifier)?)),
        ("set", "unarmored-armor-class") => {
            without_armor(Modifier::ArmorBase(Formula::parse(&format!("10+dex+({})", amount(modifier)?))?))
        }
        ("set", "minimum-base-armor") => without_armor(Modifier::ArmorBase(amount(modifier)?)),
        ("bonus", "hit-points-per-level") => {
            Modifier::MaxHp(Formula::parse(&format!("({})*{level}", amount(modifier)?))?)
        }
        ("bonus", "hit-points") if dice(modifier).is_none() => Modifier::MaxHp(amount(modifier)?),
        ("bonus", "speed" | "speed-walking") => Modifier::Speed(amount(modifier)?),
        ("bonus", "unarmored-movement") => without_armor(Modifier::Speed(amount(modifier)?)),
        ("set", "innate-speed-walking" | "speed-walking") => Modifier::SpeedAtLeast(value(modifier)?),
        ("set", _) if way.is_some() => Modifier::Moves(way?, amount(modifier).or(Formula::parse("speed"))?),
        ("set-base" | "set", _) if Sense::from_word(subject).is_some() => {
            Modifier::Sense(Sense::from_word(subject)?, value(modifier)?)
        }
        ("sense", _) => Modifier::SenseFarther(Sense::from_word(subject)?, value(modifier)?),
        ("set", "extra-attacks") => Modifier::Attacks((1 + value(modifier)?).into()),
        ("bonus", _) if subject.ends_with("spell-save-dc") => Modifier::SpellDc(value(modifier)?),
        ("bonus", _) if subject.ends_with("attacks") => {
            when(attacks(subject)?, Modifier::Bonus(vec![Roll::Attack], amount(modifier)?))
        }
        ("damage", _) if subject.ends_with("attacks") => when(attacks(subject)?, Modifier::Damage(amount(modifier)?)),
        ("bonus", _) => Modifier::Bonus(vec![roll(subject)?], amount(modifier)?),
        ("proficiency", "initiative") => Modifier::Bonus(vec![Roll::Initiative], Formula::parse("prof")?),
        ("advantage", _) => Modifier::Advantage(vec![roll(subject)?]),
        ("disadvantage", _) => Modifier::Disadvantage(vec![roll(subject)?]),
        ("resistance", _) => Modifier::Resists(defenses()?),
        ("vulnerability", _) => Modifier::Vulnerable(defenses()?),
        ("immunity", _) => match Condition::from_word(subject) {
            Some(condition) => Modifier::ImmuneTo(vec![condition]),
            None => Modifier::Immune(defenses()?),
        },
        _ => return None,
    };
    Some(match modifier.name("restriction") {
        proviso if proviso.is_empty() => plain,
        // The engine offers a doubtful modifier of a d20. Any other would never count, and nobody would be told.
        proviso if matches!(plain, Modifier::Advantage(_) | Modifier::Disadvantage(_) | Modifier::Bonus(..)) => {
            when(Predicate::Circumstance(proviso), plain)
        }
        _ => return None,
    })
}

/// As `2d6+3`.
pub fn dice(holder: &Value) -> Option<String> {
    let own = ["dice", "die", "damage"].map(|key| holder.at(key)).into_iter().find(|it| it.is_object())?;
    let rolled =
        own.positive("diceCount").zip(own.positive("diceValue")).map(|(count, sides)| format!("{count}d{sides}"));
    match (rolled, own.number("fixedValue").filter(|fixed| *fixed != 0)) {
        (Some(rolled), Some(fixed)) => Some(format!("{rolled}{fixed:+}")),
        (rolled, fixed) => rolled.or(fixed.map(|fixed| fixed.to_string())),
    }
}

/// Its dice or its number, with the ability modifier and the proficiency bonus that it adds.
pub fn amount(modifier: &Value) -> Option<Formula> {
    let mut terms = Vec::from_iter(dice(modifier).or(value(modifier).map(|number| number.to_string())));
    terms.extend(ability(modifier, "statId").map(|ability| ability.to_string()));
    if modifier.list("bonusTypes").iter().any(|it| it.number("") == Some(PROFICIENCY_BONUS)) {
        terms.push("prof".to_owned());
    }
    Formula::parse(&terms.join("+"))
}

fn roll(subject: &str) -> Option<Roll> {
    let words = subject.replace('-', " ");
    Some(match words.as_str() {
        "initiative" => Roll::Initiative,
        "saving throws" => Roll::Save(None),
        "ability checks" => Roll::Check(None),
        "death saving throws" => Roll::DeathSave,
        _ => match words.split_once(' ') {
            Some((ability, "saving throws")) => Roll::Save(Some(names::ability(ability)?)),
            Some((ability, "ability checks")) => Roll::Check(Some(names::ability(ability)?)),
            _ => Roll::Skill(Skill::from_word(&words)?),
        },
    })
}

fn attacks(subject: &str) -> Option<Predicate> {
    Some(Predicate::All(match subject.trim_end_matches("-attacks") {
        "melee" => vec![Predicate::Melee],
        "ranged" => vec![Predicate::Ranged],
        "weapon" => vec![Predicate::Weapon],
        "unarmed" => vec![Predicate::Property(Property::Unarmed)],
        "melee-weapon" => vec![Predicate::Melee, Predicate::Weapon],
        "ranged-weapon" => vec![Predicate::Ranged, Predicate::Weapon],
        "one-handed-melee" => vec![Predicate::Melee, Predicate::Weapon, Predicate::Not(Box::new(Predicate::TwoHanded))],
        kind if kind.ends_with("spell") => vec![Predicate::Spell],
        _ => return None,
    }))
}
