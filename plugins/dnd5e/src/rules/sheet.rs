//! The numbers that follow from a sheet, and the changes that a level or a rest brings.

use tablehost_sdk::{Result, ensure};

use super::abilities::{self, Ability, Skill};
use super::classes::{self, Class, MAX_LEVEL, Slots};
use crate::model::{Character, Pairs, Score};

/// How a character casts.
pub struct Casting {
    pub ability: Ability,
    pub attack: i64,
    pub save_dc: i64,
}

/// The slots of one level.
#[derive(Clone, Copy)]
pub struct SlotCount {
    pub level: i64,
    pub left: i64,
    pub max: i64,
}

impl Character {
    pub fn class(&self) -> Option<&'static Class> {
        Class::recognise(&self.character_class.name)
    }

    pub fn level(&self) -> i64 {
        self.character_class.level
    }

    pub fn score(&self, ability: Ability) -> i64 {
        self.abilities.get(ability.word()).map_or(10, |score| score.score)
    }

    pub fn set_score(&mut self, ability: Ability, score: i64) {
        let old = self.abilities.get(ability.word()).cloned().unwrap_or_default();
        self.abilities.set(ability.word(), Score { score, ..old });
    }

    pub fn modifier(&self, ability: Ability) -> i64 {
        abilities::modifier(self.score(ability))
    }

    pub fn has_save(&self, ability: Ability) -> bool {
        self.saving_throw_proficiencies.iter().any(|name| Ability::recognise(name) == Some(ability))
    }

    pub fn save_bonus(&self, ability: Ability) -> i64 {
        self.modifier(ability) + if self.has_save(ability) { self.proficiency_bonus } else { 0 }
    }

    pub fn skill_bonus(&self, skill: &Skill) -> i64 {
        let training = match (skill.is_among(&self.skill_proficiencies), skill.is_among(&self.skill_expertise)) {
            (true, true) => 2 * self.proficiency_bonus,
            (true, false) => self.proficiency_bonus,
            (false, _) => self.untrained_bonus(),
        };
        self.modifier(skill.ability) + training
    }

    /// The skills that it is proficient in, with their bonuses.
    pub fn skills(&self) -> impl Iterator<Item = (&'static Skill, i64)> {
        self.skill_proficiencies
            .iter()
            .filter_map(|name| Skill::recognise(name))
            .map(|skill| (skill, self.skill_bonus(skill)))
    }

    /// A bard's Jack of All Trades.
    pub fn untrained_bonus(&self) -> i64 {
        let has_it = self.level() >= 2 && self.class().is_some_and(|class| class.name == "bard");
        if has_it { self.proficiency_bonus / 2 } else { 0 }
    }

    pub fn initiative(&self) -> i64 {
        self.modifier(Ability::Dexterity) + self.untrained_bonus()
    }

    pub fn casting(&self) -> Option<Casting> {
        let chosen = self.spellcasting_ability.as_deref().and_then(Ability::recognise);
        let ability = chosen.or_else(|| Some(self.class()?.casting?.0))?;
        let attack = self.proficiency_bonus + self.modifier(ability);
        Some(Casting { ability, attack, save_dc: 8 + attack })
    }

    pub fn hit_die(&self) -> i64 {
        classes::hit_die(self.class())
    }

    pub fn hit_dice_left(&self) -> i64 {
        let count = self.hit_dice_remaining.split(['d', 'D']).next().and_then(|count| count.trim().parse::<u16>().ok());
        count.map_or(0, i64::from)
    }

    pub fn set_hit_dice_left(&mut self, count: i64) {
        self.hit_dice_remaining = format!("{count}d{}", self.hit_die());
    }

    /// By level.
    pub fn slots(&self) -> Vec<SlotCount> {
        (1..=9).filter_map(|level| self.slots_of(level)).collect()
    }

    pub fn slots_of(&self, level: i64) -> Option<SlotCount> {
        let key = level.to_string();
        let max = i64::from(*self.spell_slots.get(&key).filter(|max| **max > 0)?);
        let used = self.spell_slots_used.get(&key).copied().map_or(0, i64::from);
        Some(SlotCount { level, left: (max - used).clamp(0, max), max })
    }

    /// Spent slots stay spent, up to the new maximum. 0 removes the level.
    pub fn set_slots(&mut self, level: i64, max: i64) {
        let (key, max) = (level.to_string(), max as i32);
        let used = self.spell_slots_used.remove(&key).unwrap_or(0).min(max);
        if used > 0 {
            self.spell_slots_used.set(&key, used);
        }
        if max == 0 {
            self.spell_slots.remove(&key);
        } else {
            self.spell_slots.set(&key, max);
        }
    }

    pub fn spend_slot(&mut self, level: i64) -> Option<SlotCount> {
        let slots = self.slots_of(level).filter(|slots| slots.left > 0)?;
        self.spell_slots_used.set(&level.to_string(), (slots.max - slots.left + 1) as i32);
        self.slots_of(level)
    }

    /// Sets the level and what follows from it, with every Hit Die unspent. Hit points do not follow.
    pub fn set_level(&mut self, level: i64) {
        self.character_class.level = level;
        self.character_class.hit_dice = format!("1d{}", self.hit_die());
        self.proficiency_bonus = classes::proficiency(level);
        self.set_hit_dice_left(level);
        if let Some(slots) = self.class().and_then(|class| class.slots(level)) {
            for slot_level in 1..=9 {
                let max = slots.iter().find(|(known, _)| *known == slot_level).map_or(0, |(_, max)| *max);
                self.set_slots(slot_level, max);
            }
        }
    }

    /// Gives the hit points gained.
    pub fn level_up(&mut self, roll: Option<i64>) -> Result<i64> {
        let (name, die) = (&self.name, self.hit_die());
        ensure!(self.level() < MAX_LEVEL, "{name} is level {MAX_LEVEL}, the highest.");
        ensure!(roll.is_none_or(|roll| roll <= die), "{name}'s hit die is a d{die}: hit_die_roll must be 1 to {die}.");
        let gain = classes::hit_point_gain(die, roll, self.modifier(Ability::Constitution));
        let (level, dice_left) = (self.level() + 1, self.hit_dice_left() + 1);
        self.set_level(level);
        self.set_hit_dice_left(dice_left.min(level));
        self.hit_points_max += gain;
        if self.hit_points_current > 0 {
            self.hit_points_current = (self.hit_points_current + gain).min(self.max_hit_points());
        }
        Ok(gain)
    }

    /// Says whether it gave anything: at 0 hit points it does not.
    pub fn long_rest(&mut self) -> bool {
        if self.hit_points_current == 0 {
            return false;
        }
        self.exhaustion = (self.exhaustion - 1).max(0);
        (self.hit_points_current, self.temporary_hit_points) = (self.max_hit_points(), 0);
        self.spell_slots_used = Pairs::default();
        self.set_hit_dice_left((self.hit_dice_left() + (self.level() / 2).max(1)).min(self.level()));
        true
    }

    /// What a short rest gives a warlock. Says whether this is one.
    pub fn regain_pact_slots(&mut self) -> bool {
        let has_pact = self.class().and_then(|class| class.casting).is_some_and(|(_, slots)| slots == Slots::Pact);
        if has_pact {
            self.spell_slots_used = Pairs::default();
        }
        has_pact
    }

    /// Spends one Hit Die for each face, and gives the healing that they come to.
    pub fn spend_hit_dice(&mut self, faces: &[i64]) -> i64 {
        let healing = faces.iter().map(|face| (face + self.modifier(Ability::Constitution)).max(0)).sum();
        self.set_hit_dice_left(self.hit_dice_left() - faces.len() as i64);
        self.heal(healing);
        healing
    }
}
