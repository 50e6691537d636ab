//! A combatant together with its sheet, if it has one, so that the rules of a fight need not ask which it is.

use super::conditions::{self, Condition, IMMOBILISING};
use crate::model::{Character, Combatant, Pairs};

const DEFAULT_SPEED: i64 = 30;
const SLOWING_EXHAUSTION: i64 = 2;
const HALTING_EXHAUSTION: i64 = 5;

#[derive(Clone, Copy)]
pub struct Creature<'a> {
    pub combatant: &'a Combatant,
    pub sheet: Option<&'a Character>,
}

impl Combatant {
    pub fn is_party(&self) -> bool {
        self.character_id.is_some() || self.ally
    }

    /// Whether the players know that it is there.
    pub fn is_seen(&self) -> bool {
        self.is_party() || !self.hidden
    }
}

impl<'a> Creature<'a> {
    pub fn name(self) -> &'a str {
        &self.combatant.name
    }

    pub fn conditions(self) -> &'a [String] {
        self.sheet.map_or(&self.combatant.conditions, |sheet| &sheet.conditions)
    }

    pub fn condition_rounds(self) -> &'a Pairs<i32> {
        self.sheet.map_or(&self.combatant.condition_rounds, |sheet| &sheet.condition_rounds)
    }

    pub fn concentration(self) -> Option<&'a str> {
        self.sheet.map_or(&self.combatant.concentration, |sheet| &sheet.concentration).as_deref()
    }

    pub fn has(self, condition: Condition) -> bool {
        condition.is_among(self.conditions())
    }

    pub fn hit_points(self) -> Option<i64> {
        self.sheet.map_or(self.combatant.hit_points, |sheet| Some(sheet.hit_points_current))
    }

    pub fn max_hit_points(self) -> Option<i64> {
        self.sheet.map_or(self.combatant.hit_points_max, |sheet| Some(sheet.max_hit_points()))
    }

    pub fn temporary_hit_points(self) -> i64 {
        self.sheet.map_or(self.combatant.temporary_hit_points, |sheet| sheet.temporary_hit_points)
    }

    pub fn armor_class(self) -> Option<i64> {
        self.sheet.map_or(self.combatant.armor_class, |sheet| Some(sheet.armor_class))
    }

    pub fn is_down(self) -> bool {
        self.hit_points() == Some(0)
    }

    /// Why it can neither act nor react, if so.
    pub fn helpless(self) -> Option<&'static str> {
        conditions::helpless(self.conditions(), self.is_down())
    }

    pub fn is_foe_of(self, other: Self) -> bool {
        self.combatant.is_party() != other.combatant.is_party()
    }

    /// Whether it is a foe that is up and can see the other: one that could strike as they leave, or spoil their aim.
    pub fn watches(self, other: Self) -> bool {
        let sees = !self.has(Condition::Blinded) && !other.has(Condition::Invisible);
        self.is_foe_of(other) && self.helpless().is_none() && sees
    }

    /// What holds it in place, if anything.
    pub fn held_by(self) -> Option<String> {
        let mut causes: Vec<&str> =
            IMMOBILISING.into_iter().filter(|one| self.has(*one)).map(Condition::word).collect();
        causes.extend(self.is_down().then_some("at 0 HP"));
        causes.extend((self.exhaustion() >= HALTING_EXHAUSTION).then_some("at exhaustion 5 or more"));
        (!causes.is_empty()).then(|| causes.join(", "))
    }

    pub fn speed(self) -> i64 {
        let walking = self.sheet.map_or(self.combatant.speed.unwrap_or(DEFAULT_SPEED), |sheet| sheet.speed);
        match self.exhaustion() {
            _ if self.held_by().is_some() => 0,
            SLOWING_EXHAUSTION.. => walking / 2,
            _ => walking,
        }
    }

    pub fn movement_left(self) -> i64 {
        let speeds = if self.combatant.dashed { 2 } else { 1 };
        (self.speed() * speeds - self.combatant.movement_used).max(0)
    }

    /// The movement that it must spend before it can walk.
    pub fn standing_cost(self) -> i64 {
        if self.has(Condition::Prone) { self.speed() / 2 } else { 0 }
    }

    pub fn exhaustion(self) -> i64 {
        self.sheet.map_or(0, |sheet| sheet.exhaustion)
    }
}
