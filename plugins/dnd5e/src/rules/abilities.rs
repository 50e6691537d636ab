//! The six abilities and the eighteen skills, by their English and French names.

use tablehost_sdk::{Result, ensure, names, refuse};

keywords! {
    Ability {
        Strength = "strength", Dexterity = "dexterity", Constitution = "constitution", Intelligence = "intelligence",
        Wisdom = "wisdom", Charisma = "charisma",
    }
}

impl Ability {
    /// By its first three letters.
    pub fn recognise(text: &str) -> Option<Self> {
        match names::fold(text).get(..3)? {
            "for" => Some(Self::Strength),
            "sag" => Some(Self::Wisdom),
            start => Self::ALL.iter().copied().find(|ability| ability.key() == start),
        }
    }

    /// By its whole name or its three letters, so that "Construction" is none.
    pub fn named(text: &str) -> Result<Self> {
        let folded = names::fold(text);
        let is_french = ["force", "dexterite", "sagesse", "charisme"].contains(&&*folded);
        match Self::recognise(&folded).filter(|_| folded.len() == 3 || is_french || Self::from_word(&folded).is_some())
        {
            Some(ability) => Ok(ability),
            None => refuse!("No ability is called \"{text}\". Use one of: {}.", names::list(Self::WORDS)),
        }
    }

    /// `str`.
    pub fn key(self) -> &'static str {
        &self.word()[..3]
    }

    /// `STR`.
    pub fn short(self) -> String {
        self.key().to_ascii_uppercase()
    }
}

pub fn modifier(score: i64) -> i64 {
    (score - 10).div_euclid(2)
}

pub struct Skill {
    pub name: &'static str,
    pub ability: Ability,
    /// Folded.
    french: &'static [&'static str],
}

const fn skill(name: &'static str, ability: Ability, french: &'static [&'static str]) -> Skill {
    Skill { name, ability, french }
}

pub const PERCEPTION: &Skill = &skill("Perception", Ability::Wisdom, &[]);

pub const SKILLS: [&Skill; 18] = [
    &skill("Acrobatics", Ability::Dexterity, &["acrobaties", "acrobatie"]),
    &skill("Animal Handling", Ability::Wisdom, &["dressage"]),
    &skill("Arcana", Ability::Intelligence, &["arcanes"]),
    &skill("Athletics", Ability::Strength, &["athletisme"]),
    &skill("Deception", Ability::Charisma, &["tromperie"]),
    &skill("History", Ability::Intelligence, &["histoire"]),
    &skill("Insight", Ability::Wisdom, &["perspicacite", "intuition"]),
    &skill("Intimidation", Ability::Charisma, &[]),
    &skill("Investigation", Ability::Intelligence, &[]),
    &skill("Medicine", Ability::Wisdom, &["medecine"]),
    &skill("Nature", Ability::Intelligence, &[]),
    PERCEPTION,
    &skill("Performance", Ability::Charisma, &["representation"]),
    &skill("Persuasion", Ability::Charisma, &[]),
    &skill("Religion", Ability::Intelligence, &[]),
    &skill("Sleight of Hand", Ability::Dexterity, &["escamotage"]),
    &skill("Stealth", Ability::Dexterity, &["discretion"]),
    &skill("Survival", Ability::Wisdom, &["survie"]),
];

impl Skill {
    pub fn recognise(text: &str) -> Option<&'static Self> {
        let exact = SKILLS.into_iter().find(|skill| skill.name == text);
        exact.or_else(|| {
            let folded = names::fold(text).replace('_', " ");
            SKILLS
                .into_iter()
                .find(|skill| skill.name.eq_ignore_ascii_case(&folded) || skill.french.contains(&&*folded))
        })
    }

    pub fn is_among(&self, names: &[String]) -> bool {
        names.iter().any(|name| Self::recognise(name).is_some_and(|skill| skill.name == self.name))
    }
}

/// Skills as they are stored: by English name, each once.
pub fn skill_names(texts: &[String]) -> Result<Vec<String>> {
    stored_names("skill", texts, |text| Some(Skill::recognise(text)?.name), &SKILLS.map(|skill| skill.name))
}

/// Abilities as they are stored: by full lower-case name, each once.
pub fn ability_names(texts: &[String]) -> Result<Vec<String>> {
    stored_names("ability", texts, |text| Some(Ability::recognise(text)?.word()), Ability::WORDS)
}

fn stored_names(
    kind: &str,
    texts: &[String],
    recognise: fn(&str) -> Option<&'static str>,
    valid: &[&str],
) -> Result<Vec<String>> {
    let unknown: Vec<&String> = texts.iter().filter(|text| recognise(text).is_none()).collect();
    ensure!(unknown.is_empty(), "Unknown {kind}: {}. Use: {}.", names::list(&unknown), names::list(valid));
    let mut stored: Vec<String> = Vec::new();
    for name in texts.iter().filter_map(|text| recognise(text)) {
        if !stored.iter().any(|known| known == name) {
            stored.push(name.to_owned());
        }
    }
    Ok(stored)
}
