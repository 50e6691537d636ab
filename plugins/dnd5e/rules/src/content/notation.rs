//! The leaves of the tree that are written as a few words: damage, defenses, kinds of roll, durations and ratings.

use std::fmt;

use super::Formula;
use crate::keywords;
use crate::serial::{Keyword, as_text};
use crate::terms::{Ability, DamageType, Skill};

/// One part of the damage that something deals: `2d6+3 piercing`. Without a type it has that of the blow's first part.
#[derive(Clone, Debug, PartialEq)]
pub struct Part {
    pub amount: Formula,
    pub kind: Option<DamageType>,
}

as_text!(Part, "damage, like 2d6+3 piercing");

impl Part {
    pub fn parse(text: &str) -> Option<Self> {
        let typed = text.rsplit_once(' ').and_then(|(amount, word)| Some((amount, DamageType::from_word(word)?)));
        let amount = Formula::parse(typed.map_or(text, |(amount, _)| amount))?;
        Some(Self { amount, kind: typed.map(|(_, kind)| kind) })
    }
}

impl fmt::Display for Part {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}", self.amount)?;
        self.kind.map_or(Ok(()), |kind| write!(formatter, " {kind}"))
    }
}

keywords! {
    /// What damage must be for a defense to hold against it.
    Proviso {
        /// From a nonmagical attack, which a fall or a trap is not.
        Nonmagical = "nonmagical",
        /// From anything that is not magical.
        Mundane = "mundane",
        Unsilvered = "unsilvered", Nonadamantine = "nonadamantine", Spells = "spells",
        /// In a case that the engine cannot know. It is named, and not applied.
        Sometimes = "sometimes",
    }
}

/// The damage that a resistance, immunity or vulnerability is for: `fire`, `nonmagical unsilvered slashing`, `all`.
#[derive(Clone, Debug, PartialEq)]
pub struct Defense {
    pub provisos: Vec<Proviso>,
    /// None for every type.
    pub kind: Option<DamageType>,
}

as_text!(Defense, "a defense, like fire, nonmagical slashing or all");

impl Defense {
    pub fn parse(text: &str) -> Option<Self> {
        let mut defense = Self { provisos: Vec::new(), kind: None };
        for word in text.split(' ').filter(|word| *word != "all") {
            match DamageType::from_word(word) {
                Some(kind) => defense.kind = Some(kind),
                None => defense.provisos.push(Proviso::from_word(word)?),
            }
        }
        Some(defense)
    }
}

impl fmt::Display for Defense {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let provisos = self.provisos.iter().map(|proviso| proviso.word());
        let words: Vec<&str> = provisos.chain(self.kind.map(DamageType::word)).collect();
        if words.is_empty() { formatter.write_str("all") } else { formatter.write_str(&words.join(" ")) }
    }
}

/// A kind of d20 roll. As a filter, the broad kinds take in the narrow ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Roll {
    Attack,
    /// An attack roll against the bearer.
    Attacked,
    Save(Option<Ability>),
    Check(Option<Ability>),
    Skill(Skill),
    Initiative,
    DeathSave,
    Concentration,
}

as_text!(Roll, "a roll, like attack, attacked, save, dex save, check, str check, Stealth, initiative or death save");

impl Roll {
    pub fn parse(text: &str) -> Option<Self> {
        Some(match (text, text.split_once(' ')) {
            ("attack", _) => Self::Attack,
            ("attacked", _) => Self::Attacked,
            ("save", _) => Self::Save(None),
            ("check", _) => Self::Check(None),
            ("initiative", _) => Self::Initiative,
            ("death save", _) => Self::DeathSave,
            ("concentration", _) => Self::Concentration,
            (_, Some((ability, "save"))) => Self::Save(Some(Ability::from_word(ability)?)),
            (_, Some((ability, "check"))) => Self::Check(Some(Ability::from_word(ability)?)),
            _ => Self::Skill(Skill::from_word(text)?),
        })
    }

    pub fn ability(self) -> Option<Ability> {
        match self {
            Self::Save(ability) | Self::Check(ability) => ability,
            Self::Skill(skill) => Some(skill.ability()),
            Self::Initiative => Some(Ability::Dexterity),
            Self::Concentration => Some(Ability::Constitution),
            Self::Attack | Self::Attacked | Self::DeathSave => None,
        }
    }

    pub fn is_save(self) -> bool {
        matches!(self, Self::Save(_) | Self::DeathSave | Self::Concentration)
    }

    pub fn is_check(self) -> bool {
        matches!(self, Self::Check(_) | Self::Skill(_) | Self::Initiative)
    }

    pub fn covers(self, roll: Self) -> bool {
        match self {
            Self::Save(ability) => roll.is_save() && (ability.is_none() || ability == roll.ability()),
            Self::Check(ability) => roll.is_check() && (ability.is_none() || ability == roll.ability()),
            _ => self == roll,
        }
    }
}

impl fmt::Display for Roll {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Attack => formatter.write_str("attack"),
            Self::Attacked => formatter.write_str("attacked"),
            Self::Save(None) => formatter.write_str("save"),
            Self::Check(None) => formatter.write_str("check"),
            Self::Save(Some(ability)) => write!(formatter, "{} save", ability.short()),
            Self::Check(Some(ability)) => write!(formatter, "{} check", ability.short()),
            Self::Skill(skill) => formatter.write_str(skill.word()),
            Self::Initiative => formatter.write_str("initiative"),
            Self::DeathSave => formatter.write_str("death save"),
            Self::Concentration => formatter.write_str("concentration"),
        }
    }
}

/// In seconds, as are the next three.
pub const ROUND: i64 = 6;
pub const MINUTE: i64 = 60;
pub const HOUR: i64 = 3_600;
pub const DAY: i64 = 86_400;

keywords! {
    Unit {
        /// Of the bearer's own, counted as each ends.
        Turn = "turn",
        Round = "round", Minute = "minute", Hour = "hour", Day = "day",
    }
}

impl Unit {
    pub fn seconds(self) -> i64 {
        [ROUND, ROUND, MINUTE, HOUR, DAY][self as usize]
    }
}

/// How long something lasts: `1 minute`, `1d4 hours`, `3 turns`, `forever`.
#[derive(Clone, Debug, PartialEq)]
pub enum Span {
    Of(Formula, Unit),
    /// Until something ends it. The end of the spell that caused it does not.
    Forever,
}

as_text!(Span, "a duration, like 1 minute, 1d4 hours, 3 turns or forever");

impl Span {
    pub fn parse(text: &str) -> Option<Self> {
        if text == "forever" {
            return Some(Self::Forever);
        }
        let (count, unit) = text.rsplit_once(' ')?;
        Some(Self::Of(Formula::parse(count)?, Unit::from_word(unit.trim_end_matches('s'))?))
    }
}

impl fmt::Display for Span {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Of(count, unit) if count.to_string() == "1" => write!(formatter, "1 {unit}"),
            Self::Of(count, unit) => write!(formatter, "{count} {unit}s"),
            Self::Forever => formatter.write_str("forever"),
        }
    }
}

/// A challenge rating, in eighths.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rating(pub i64);

as_text!(Rating, "a challenge rating: 0, 1/8, 1/4, 1/2, or 1 to 30");

impl Rating {
    pub fn parse(text: &str) -> Option<Self> {
        match text {
            "1/8" => Some(Self(1)),
            "1/4" => Some(Self(2)),
            "1/2" => Some(Self(4)),
            whole => whole.parse().ok().filter(|whole| (0..=30).contains(whole)).map(Self::whole),
        }
    }

    pub fn whole(rating: i64) -> Self {
        Self(8 * rating)
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            eighths @ 1..8 => write!(formatter, "1/{}", 8 / eighths),
            eighths => write!(formatter, "{}", eighths / 8),
        }
    }
}
