//! The engine's abilities, skills, conditions and damage types, by their English and French names.

use dnd5e_rules::edition::Edition;
use dnd5e_rules::serial::Keyword;
use dnd5e_rules::terms::{Ability, Condition, DamageType, Skill};
use tablehost_sdk::names::{fold, list};
use tablehost_sdk::{Result, ensure, refuse};

use super::reminders;

/// Folded, as are the next two. It holds only those that are not spelled as in English.
const FRENCH_ABILITIES: [&str; 4] = ["force", "dexterite", "sagesse", "charisme"];

const FRENCH_SKILLS: [(&str, Skill); 14] = [
    ("acrobatie", Skill::Acrobatics),
    ("acrobaties", Skill::Acrobatics),
    ("dressage", Skill::AnimalHandling),
    ("arcanes", Skill::Arcana),
    ("athletisme", Skill::Athletics),
    ("tromperie", Skill::Deception),
    ("histoire", Skill::History),
    ("intuition", Skill::Insight),
    ("perspicacite", Skill::Insight),
    ("medecine", Skill::Medicine),
    ("representation", Skill::Performance),
    ("escamotage", Skill::SleightOfHand),
    ("discretion", Skill::Stealth),
    ("survie", Skill::Survival),
];

/// In the order of the types.
#[rustfmt::skip]
const FRENCH_DAMAGE_TYPES: [&str; 13] = [
    "contondant", "perforant", "tranchant", "acide", "froid", "feu", "force", "foudre", "necrotique", "poison",
    "psychique", "radiant", "tonnerre",
];

/// By its first three letters.
pub fn ability(text: &str) -> Option<Ability> {
    match fold(text).get(..3)? {
        "for" => Some(Ability::Strength),
        "sag" => Some(Ability::Wisdom),
        start => Ability::from_word(start),
    }
}

/// By its whole name or its three letters, so that "Construction" is none.
pub fn require_ability(text: &str) -> Result<Ability> {
    let folded = fold(text);
    let is_whole = folded.len() == 3 || Ability::NAMES.contains(&&*folded) || FRENCH_ABILITIES.contains(&&*folded);
    match ability(&folded) {
        Some(ability) if is_whole => Ok(ability),
        _ => refuse!("No ability is called \"{text}\". Use one of: {}.", list(&Ability::NAMES)),
    }
}

pub fn skill(text: &str) -> Option<Skill> {
    if let Some(skill) = Skill::from_word(text) {
        return Some(skill);
    }
    let folded = fold(text).replace('_', " ");
    let french = FRENCH_SKILLS.iter().find(|(name, _)| *name == folded).map(|(_, skill)| *skill);
    french.or(Skill::from_word(&folded))
}

pub fn has_skill(texts: &[String], wanted: Skill) -> bool {
    texts.iter().any(|text| skill(text) == Some(wanted))
}

/// In English, or in French of any gender and number. Exhaustion is refused, since it has levels.
pub fn condition(text: &str) -> Result<Condition> {
    let folded = fold(text);
    let singular = folded.strip_suffix('s').unwrap_or(&folded);
    let masculine = singular.strip_suffix('e').unwrap_or(singular);
    let topic =
        [&folded, singular, masculine].into_iter().find_map(|it| reminders::topic_named(Edition::default(), it));
    match topic.and_then(|topic| Condition::from_word(topic.name)) {
        Some(Condition::Exhaustion) => refuse!("Exhaustion has levels: set it with update_character."),
        Some(condition) => Ok(condition),
        None => {
            let words = &Condition::WORDS[..Condition::Exhaustion as usize];
            refuse!("No condition is called \"{text}\". Use one of: {}.", list(words))
        }
    }
}

/// From one folded word.
pub fn damage_type(word: &str) -> Option<DamageType> {
    let french = || FRENCH_DAMAGE_TYPES.iter().position(|known| *known == word.trim_end_matches('s'));
    DamageType::from_word(word).or_else(|| french().map(|index| DamageType::ALL[index]))
}

pub fn require_damage_type(text: &str) -> Result<DamageType> {
    match damage_type(fold(text).trim_end_matches(" damage")) {
        Some(kind) => Ok(kind),
        None => refuse!("No damage type is called \"{text}\". Use one of: {}.", list(DamageType::WORDS)),
    }
}

/// Skills as a sheet stores them: by English name, each once.
pub fn skill_names(texts: &[String]) -> Result<Vec<String>> {
    stored_names("skill", texts, |text| skill(text).map(Skill::word), Skill::WORDS)
}

/// Abilities as a sheet stores them: by full lower-case name, each once.
pub fn ability_names(texts: &[String]) -> Result<Vec<String>> {
    stored_names("ability", texts, |text| ability(text).map(Ability::name), &Ability::NAMES)
}

fn stored_names(
    kind: &str,
    texts: &[String],
    recognise: fn(&str) -> Option<&'static str>,
    valid: &[&str],
) -> Result<Vec<String>> {
    let unknown: Vec<&String> = texts.iter().filter(|text| recognise(text).is_none()).collect();
    ensure!(unknown.is_empty(), "Unknown {kind}: {}. Use: {}.", list(&unknown), list(valid));
    let mut stored: Vec<String> = Vec::new();
    for name in texts.iter().filter_map(|text| recognise(text)) {
        if !stored.iter().any(|known| known == name) {
            stored.push(name.to_owned());
        }
    }
    Ok(stored)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn conditions_are_recognised_in_english_and_french() {
        for (text, wanted) in [
            ("Poisoned", Condition::Poisoned),
            ("empoisonné", Condition::Poisoned),
            ("étourdies", Condition::Stunned),
            ("à terre", Condition::Prone),
            ("inconsciente", Condition::Unconscious),
            ("incapable d’agir", Condition::Incapacitated),
            ("aveuglée", Condition::Blinded),
        ] {
            assert_eq!(condition(text), Ok(wanted), "{text}");
        }
        for text in ["cover", "poison", "exhaustion"] {
            assert!(condition(text).is_err(), "{text}");
        }
    }
}
