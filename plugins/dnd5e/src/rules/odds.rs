//! What gives a d20 roll advantage or disadvantage, each with its cause.

use tablehost_sdk::dice::Mode;

use super::abilities::Ability::{self, Dexterity, Strength};
use super::conditions::Condition::{
    self, Blinded, Frightened, Invisible, Paralyzed, Petrified, Poisoned, Prone, Restrained, Stunned, Unconscious,
};
use super::creature::Creature;

/// The levels of exhaustion from which checks suffer, and attacks and saves.
const TIRED_CHECKS: i64 = 1;
const TIRED_ATTACKS_AND_SAVES: i64 = 3;
/// These fail STR and DEX saves, and make their bearer easy to hit.
const DEFENSELESS: [Condition; 4] = [Paralyzed, Petrified, Stunned, Unconscious];

#[derive(Clone, Default)]
pub struct Odds {
    better: Vec<String>,
    worse: Vec<String>,
}

impl Odds {
    pub fn given(advantage: bool, disadvantage: bool) -> Self {
        let mut odds = Self::default();
        odds.better(advantage, "given");
        odds.worse(disadvantage, "given");
        odds
    }

    pub fn better(&mut self, holds: bool, cause: &str) {
        self.better.extend(holds.then(|| cause.to_owned()));
    }

    pub fn worse(&mut self, holds: bool, cause: &str) {
        self.worse.extend(holds.then(|| cause.to_owned()));
    }

    pub fn join(&mut self, other: &Self) {
        self.better.extend_from_slice(&other.better);
        self.worse.extend_from_slice(&other.worse);
    }

    pub fn mode(&self) -> Mode {
        Mode::of(!self.better.is_empty(), !self.worse.is_empty())
    }

    /// " with advantage (target prone)", or nothing.
    pub fn phrase(&self) -> String {
        match (self.better.join(", "), self.worse.join(", ")) {
            (better, worse) if better.is_empty() && worse.is_empty() => String::new(),
            (better, worse) if worse.is_empty() => format!(" with advantage ({better})"),
            (better, worse) if better.is_empty() => format!(" with disadvantage ({worse})"),
            (better, worse) => format!(" (cancelling out: {better} against {worse})"),
        }
    }

    /// `is_close`: within 5 ft.
    pub fn of_attack(&mut self, attacker: Creature<'_>, target: Creature<'_>, is_close: bool) {
        self.hampered(attacker, &[Blinded, Frightened, Poisoned, Prone, Restrained], TIRED_ATTACKS_AND_SAVES);
        self.better(attacker.has(Invisible), "invisible");
        self.better(attacker.combatant.hidden, "hidden");
        for condition in DEFENSELESS.into_iter().chain([Blinded, Restrained]).filter(|one| target.has(*one)) {
            self.better.push(format!("target {condition}"));
        }
        self.better(target.has(Prone) && is_close, "target prone");
        self.worse(target.has(Prone) && !is_close, "target prone, beyond 5 ft");
        self.worse(target.has(Invisible), "target invisible");
        self.worse(target.combatant.hidden, "target hidden");
    }

    pub fn of_check(&mut self, creature: Creature<'_>) {
        self.hampered(creature, &[Frightened, Poisoned], TIRED_CHECKS);
    }

    /// A death save has no ability.
    pub fn of_save(&mut self, creature: Creature<'_>, ability: Option<Ability>) {
        self.hampered(creature, if ability == Some(Dexterity) { &[Restrained] } else { &[] }, TIRED_ATTACKS_AND_SAVES);
    }

    fn hampered(&mut self, creature: Creature<'_>, conditions: &[Condition], exhaustion: i64) {
        conditions.iter().for_each(|condition| self.worse(creature.has(*condition), condition.word()));
        self.worse(creature.exhaustion() >= exhaustion, "exhaustion");
    }
}

/// The condition that fails this save without a roll.
pub fn fails_outright(creature: Creature<'_>, ability: Ability) -> Option<Condition> {
    DEFENSELESS.into_iter().find(|one| matches!(ability, Strength | Dexterity) && creature.has(*one))
}

/// The condition that makes any hit from within 5 ft critical.
pub fn invites_critical(target: Creature<'_>) -> Option<Condition> {
    [Paralyzed, Unconscious].into_iter().find(|one| target.has(*one))
}
