//! Hit points, dying and death.

use tablehost_sdk::{Result, ensure, refuse};

use super::conditions::Condition;
use crate::model::{Character, Combatant};

keywords! {
    /// Where a character at 0 hit points stands.
    Down { Dying = "dying", Stable = "stable", Dead = "dead" }
}
keywords! {
    DeathSave { Success = "success", Failure = "failure", Nat20 = "nat20", Nat1 = "nat1", Stabilized = "stabilized" }
}

const HALVING_EXHAUSTION: i64 = 4;
pub const FATAL_EXHAUSTION: i64 = 6;

/// What damage did to a character, besides the hit points.
#[derive(Debug, PartialEq, Eq)]
pub enum Harm {
    Standing,
    Dropped,
    KilledOutright,
    HitWhileDown,
    AlreadyDead,
}

/// Takes damage off temporary hit points, then off the real ones, and gives what is left of it.
fn absorb(damage: i64, temporary: &mut i64, current: &mut i64) -> i64 {
    [temporary, current].into_iter().fold(damage, |left, pool| {
        let taken = left.min(*pool);
        *pool -= taken;
        left - taken
    })
}

/// An old save may be over its maximum, and healing must not lower it.
fn healed(current: i64, amount: i64, max: i64) -> i64 {
    (current + amount).min(max).max(current)
}

impl Character {
    /// The maximum in force, which exhaustion may halve.
    pub fn max_hit_points(&self) -> i64 {
        if self.exhaustion >= HALVING_EXHAUSTION { (self.hit_points_max / 2).max(1) } else { self.hit_points_max }
    }

    pub fn down(&self) -> Option<Down> {
        (self.hit_points_current == 0).then_some(match self {
            Self { death_saves_failure: 3, .. } => Down::Dead,
            Self { stable: true, .. } => Down::Stable,
            _ => Down::Dying,
        })
    }

    pub fn is_dead(&self) -> bool {
        self.down() == Some(Down::Dead)
    }

    /// At 0 hit points concentration ends too.
    pub fn damage(&mut self, damage: i64) -> Harm {
        let before = self.down();
        let excess = absorb(damage, &mut self.temporary_hit_points, &mut self.hit_points_current);
        self.concentration.take_if(|_| self.hit_points_current == 0);
        match before {
            _ if self.hit_points_current > 0 => Harm::Standing,
            Some(Down::Dead) => Harm::AlreadyDead,
            _ if excess >= self.max_hit_points() => {
                self.die();
                Harm::KilledOutright
            }
            Some(_) => {
                (self.death_saves_failure, self.stable) = (self.death_saves_failure + 1, false);
                Harm::HitWhileDown
            }
            None => {
                self.fall();
                Harm::Dropped
            }
        }
    }

    /// The caller has refused to heal the dead.
    pub fn heal(&mut self, amount: i64) {
        self.set_hit_points(healed(self.hit_points_current, amount, self.max_hit_points()));
    }

    /// Leaving 0 wakes a character, and revives a dead one. Reaching it is a fall.
    pub fn set_hit_points(&mut self, hit_points: i64) {
        let was_down = std::mem::replace(&mut self.hit_points_current, hit_points) == 0;
        if was_down && hit_points > 0 {
            self.reset_death_saves(false);
            self.status().remove(Condition::Unconscious);
        } else if !was_down && hit_points == 0 {
            self.fall();
        }
    }

    pub fn die(&mut self) {
        (self.hit_points_current, self.death_saves_failure, self.stable, self.concentration) = (0, 3, false, None);
    }

    pub fn record_death_save(&mut self, outcome: DeathSave) -> Result<()> {
        let name = &self.name;
        let Some(down) = self.down() else {
            refuse!("{name} has {} HP and makes no death saves.", self.hit_points_current)
        };
        ensure!(down != Down::Dead, "{name} is dead, at 3 failures. To revive, set HP with update_character.");
        ensure!(down == Down::Dying, "{name} is {down} and makes no death saves.");
        match outcome {
            DeathSave::Nat20 => self.set_hit_points(1),
            DeathSave::Success if self.death_saves_success < 2 => self.death_saves_success += 1,
            DeathSave::Success | DeathSave::Stabilized => self.reset_death_saves(true),
            DeathSave::Failure => self.death_saves_failure += 1,
            DeathSave::Nat1 => self.death_saves_failure = (self.death_saves_failure + 2).min(3),
        }
        Ok(())
    }

    fn fall(&mut self) {
        self.reset_death_saves(false);
        self.status().add(Condition::Unconscious, None);
    }

    fn reset_death_saves(&mut self, stable: bool) {
        (self.death_saves_success, self.death_saves_failure, self.stable) = (0, 0, stable);
    }
}

impl Combatant {
    /// Damages by a negative amount, or heals. Does nothing if no hit points are recorded.
    pub fn change_hit_points(&mut self, amount: i64) {
        let Some(current) = &mut self.hit_points else { return };
        let max = *self.hit_points_max.get_or_insert((*current).max(1));
        if amount < 0 {
            absorb(-amount, &mut self.temporary_hit_points, current);
        } else {
            *current = healed(*current, amount, max);
        }
        self.concentration.take_if(|_| *current == 0);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn character(current: i64, temporary: i64) -> Character {
        Character {
            hit_points_max: 10,
            hit_points_current: current,
            temporary_hit_points: temporary,
            ..Character::default()
        }
    }

    #[test]
    fn damage_passes_through_temporary_hit_points_and_may_kill() {
        // (current, temporary), damage, (current, temporary) afterwards, what it did
        for (before, damage, after, harm) in [
            ((10, 5), 3, (10, 2), Harm::Standing),
            ((10, 5), 8, (7, 0), Harm::Standing),
            ((2, 5), 16, (0, 0), Harm::Dropped),
            ((2, 5), 17, (0, 0), Harm::KilledOutright),
            ((0, 0), 9, (0, 0), Harm::HitWhileDown),
            ((0, 0), 10, (0, 0), Harm::KilledOutright),
        ] {
            let mut hit = character(before.0, before.1);
            assert_eq!(hit.damage(damage), harm, "{before:?} less {damage}");
            assert_eq!((hit.hit_points_current, hit.temporary_hit_points), after);
        }
    }

    #[test]
    fn death_saves_end_in_one_of_three_ways() {
        use DeathSave::*;
        for (saves, down) in [
            (&[Success, Failure, Success][..], Some(Down::Dying)),
            (&[Success, Success, Nat1, Success], Some(Down::Stable)),
            (&[Failure, Nat1], Some(Down::Dead)),
            (&[Nat1, Nat20], None),
        ] {
            let mut dying = character(1, 0);
            dying.damage(1);
            saves.iter().for_each(|save| dying.record_death_save(*save).unwrap());
            assert_eq!(dying.down(), down, "{saves:?}");
            assert_eq!(dying.conditions.contains(&"unconscious".to_owned()), down.is_some());
        }
    }
}
