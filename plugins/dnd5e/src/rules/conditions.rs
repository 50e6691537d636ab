//! Conditions, their counts, and concentration: the same for a character and for any other combatant.

use tablehost_sdk::{Result, names, refuse};

use super::reminders;
use crate::model::{Character, Combatant, Pairs};

keywords! {
    Condition {
        Blinded = "blinded", Charmed = "charmed", Deafened = "deafened", Frightened = "frightened",
        Grappled = "grappled", Incapacitated = "incapacitated", Invisible = "invisible", Paralyzed = "paralyzed",
        Petrified = "petrified", Poisoned = "poisoned", Prone = "prone", Restrained = "restrained", Stunned = "stunned",
        Unconscious = "unconscious",
    }
}

use Condition::{Grappled, Incapacitated, Paralyzed, Petrified, Prone, Restrained, Stunned, Unconscious};

const INCAPACITATING: [Condition; 5] = [Incapacitated, Paralyzed, Petrified, Stunned, Unconscious];
pub const IMMOBILISING: [Condition; 6] = [Grappled, Restrained, Paralyzed, Petrified, Stunned, Unconscious];

impl Condition {
    /// In English, or in French of any gender and number.
    pub fn recognise(text: &str) -> Result<Self> {
        let folded = names::fold(text);
        let singular = folded.strip_suffix('s').unwrap_or(&folded);
        let masculine = singular.strip_suffix('e').unwrap_or(singular);
        let topic = [&folded, singular, masculine].into_iter().find_map(reminders::topic_named);
        match topic.and_then(|topic| Self::from_word(topic.name)) {
            Some(condition) => Ok(condition),
            None if topic.is_some_and(|topic| topic.name == "exhaustion") => {
                refuse!("Exhaustion has levels: set it with update_character.")
            }
            None => refuse!("No condition is called \"{text}\". Use one of: {}.", names::list(Self::WORDS)),
        }
    }

    pub fn is_among(self, conditions: &[String]) -> bool {
        conditions.iter().any(|held| held == self.word())
    }
}

/// What ails a creature, wherever it is stored.
pub struct Status<'a> {
    pub conditions: &'a mut Vec<String>,
    pub rounds: &'a mut Pairs<i32>,
    pub concentration: &'a mut Option<String>,
    /// At 0 hit points.
    pub is_down: bool,
}

impl Character {
    pub fn status(&mut self) -> Status<'_> {
        Status {
            is_down: self.hit_points_current == 0,
            conditions: &mut self.conditions,
            rounds: &mut self.condition_rounds,
            concentration: &mut self.concentration,
        }
    }
}

impl Combatant {
    pub fn status(&mut self) -> Status<'_> {
        Status {
            is_down: self.hit_points == Some(0),
            conditions: &mut self.conditions,
            rounds: &mut self.condition_rounds,
            concentration: &mut self.concentration,
        }
    }
}

impl Status<'_> {
    /// Adds a condition, or replaces its count. Gives the spell that this ends, if any.
    pub fn add(&mut self, condition: Condition, rounds: Option<i32>) -> Option<String> {
        if !condition.is_among(self.conditions) {
            self.conditions.push(condition.word().to_owned());
        }
        self.rounds.remove(condition.word());
        if let Some(rounds) = rounds {
            self.rounds.set(condition.word(), rounds);
        }
        if condition == Unconscious && !Prone.is_among(self.conditions) {
            self.add(Prone, None);
        }
        self.concentration.take_if(|_| INCAPACITATING.contains(&condition))
    }

    pub fn remove(&mut self, condition: Condition) {
        self.conditions.retain(|held| held != condition.word());
        self.rounds.remove(condition.word());
    }

    /// Lets turns pass, and gives the conditions that ended. A count never wakes a creature at 0 hit points.
    pub fn count_down(&mut self, turns: i32) -> Vec<String> {
        let mut ended = Vec::new();
        self.rounds.0.retain_mut(|(condition, left)| {
            *left = left.saturating_sub(turns);
            let is_held = self.conditions.contains(condition);
            if *left <= 0 && is_held && !(self.is_down && condition == Unconscious.word()) {
                ended.push(condition.clone());
            }
            *left > 0 && is_held
        });
        self.conditions.retain(|held| !ended.contains(held));
        ended
    }

    /// Why it can neither act, react nor concentrate, if so.
    pub fn helpless(&self) -> Option<&'static str> {
        helpless(self.conditions, self.is_down)
    }
}

pub fn helpless(conditions: &[String], is_down: bool) -> Option<&'static str> {
    let condition = INCAPACITATING.into_iter().find(|condition| condition.is_among(conditions));
    is_down.then_some("at 0 HP").or(condition.map(Condition::word))
}

pub fn concentration_dc(damage: i64) -> i64 {
    (damage / 2).max(10)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn conditions_are_recognised_in_english_and_french() {
        for (text, condition) in [
            ("Poisoned", Condition::Poisoned),
            ("empoisonné", Condition::Poisoned),
            ("étourdies", Stunned),
            ("à terre", Prone),
            ("inconsciente", Unconscious),
            ("incapable d’agir", Incapacitated),
            ("aveuglée", Condition::Blinded),
        ] {
            assert_eq!(Condition::recognise(text), Ok(condition), "{text}");
        }
        for text in ["cover", "poison", "exhaustion"] {
            assert!(Condition::recognise(text).is_err(), "{text}");
        }
    }
}
