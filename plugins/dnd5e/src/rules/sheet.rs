//! What a sheet comes to for the engine, and the changes that a level brings.

use std::collections::BTreeMap;
use std::rc::Rc;

use dnd5e_rules::content::{Casting, Class, Race, Slots, StatBlock};
use dnd5e_rules::serial::Keyword;
use dnd5e_rules::terms::{Ability, Movement, Size, Skill, modifier_of};
use tablehost_sdk::Result;
use tablehost_sdk::names::fold;

use super::classes::{self, MAX_SLOT_LEVEL};
use super::damage::split_defenses;
use super::names;
use crate::lore::srd;
use crate::model::{Character, Item, Score};

const USUAL_SPEED: i64 = 30;

impl Character {
    /// None for one that the content lacks.
    pub fn class(&self) -> Option<Class> {
        srd::class(&self.character_class.name)
    }

    /// Each race of the content whose name has all its words among those of this one's race and subrace.
    pub fn races(&self) -> Vec<Race> {
        let written = self.folded_race();
        let is_named = |name: &&str| words(name).all(|word| words(&written).any(|own| own == word));
        srd::race_names().into_iter().filter(is_named).filter_map(srd::race).collect()
    }

    pub fn speed_of_race(&self) -> i64 {
        self.races().iter().find_map(|race| race.speed).unwrap_or(USUAL_SPEED)
    }

    pub fn level(&self) -> i64 {
        self.character_class.level
    }

    pub fn score(&self, ability: Ability) -> i64 {
        self.abilities.get(ability.name()).map_or(10, |score| score.score)
    }

    pub fn set_score(&mut self, ability: Ability, score: i64) {
        let before = self.abilities.get(ability.name()).cloned().unwrap_or_default();
        self.abilities.set(ability.name(), Score { score, ..before });
    }

    pub fn modifier(&self, ability: Ability) -> i64 {
        modifier_of(self.score(ability))
    }

    pub fn hit_die(&self) -> i64 {
        classes::hit_die(self.class().as_ref())
    }

    pub fn equipped(&self) -> impl Iterator<Item = &Item> {
        self.equipment.iter().filter_map(|(_, item)| item.as_ref())
    }

    /// What it has equipped, then what it carries.
    pub fn belongings(&self) -> impl Iterator<Item = &Item> {
        self.equipped().chain(&self.inventory)
    }

    /// How many slots it has of each level, from 1 up to its highest.
    pub fn slot_counts(&self) -> Vec<i64> {
        let mut counts = Vec::new();
        for (level, count) in self.spell_slots.iter() {
            if let Ok(level @ 1..=MAX_SLOT_LEVEL) = level.parse::<i64>()
                && *count > 0
            {
                counts.resize(counts.len().max(level as usize), 0);
                counts[level as usize - 1] = i64::from(*count);
            }
        }
        counts
    }

    /// 0 removes the level.
    pub fn set_slots(&mut self, level: i64, max: i64) {
        if max == 0 {
            self.spell_slots.remove(&level.to_string());
        } else {
            self.spell_slots.set(&level.to_string(), max as i32);
        }
    }

    /// Sets the level, and the proficiency and slots that follow from it. Hit points do not follow.
    pub fn set_level(&mut self, level: i64) {
        let class = self.class();
        self.character_class.level = level;
        self.character_class.hit_dice = format!("1d{}", classes::hit_die(class.as_ref()));
        self.proficiency_bonus = classes::proficiency(level);
        if let Some(slots) = class.and_then(|class| classes::slots(&class, level)) {
            for slot_level in 1..=MAX_SLOT_LEVEL {
                let max = slots.iter().find(|(known, _)| *known == slot_level).map_or(0, |(_, max)| *max);
                self.set_slots(slot_level, max);
            }
        }
    }

    /// All of it but its weapons. Nearly every call asks for this, and few of them attack.
    pub fn block(&self) -> Result<StatBlock> {
        let (class, races) = (self.class(), self.races());
        let (immune, immune_to) = split_defenses(&self.immune_to);
        let mut block = StatBlock {
            name: self.name.clone(),
            size: Some(if races.iter().any(|race| race.small) { Size::Small } else { Size::Medium }),
            kind: self.creature_type(&races),
            alignment: self.alignment.clone().unwrap_or_default(),
            ac: self.armor_class,
            wears: self.armor_worn(class.as_ref())?,
            hp: self.hit_points_max,
            skills: self.skill_bonuses(),
            resists: split_defenses(&self.resists).0,
            immune,
            immune_to,
            reach: (self.own_reach > 0).then_some(self.own_reach),
            proficiency: Some(self.proficiency_bonus),
            level: self.level(),
            casting: self.spellcasting(class.as_ref()),
            traits: self.features(class.as_ref(), &races).into_iter().map(Rc::new).collect(),
            ..StatBlock::default()
        };
        block.speed.insert(Movement::Walk, self.speed);
        for &ability in Ability::ALL {
            block.scores.insert(ability, self.score(ability));
        }
        for ability in self.saving_throw_proficiencies.iter().filter_map(|name| names::ability(name)) {
            block.saves.insert(ability, self.modifier(ability) + self.proficiency_bonus);
        }
        Ok(block)
    }

    fn folded_race(&self) -> String {
        fold(&[&self.race.name, self.race.subrace.as_deref().unwrap_or_default()].join(" "))
    }

    /// It has the English name of each race too, which is what a rule asks for.
    fn creature_type(&self, races: &[Race]) -> String {
        let (written, mut kind) = (self.folded_race(), vec!["humanoid"]);
        for word in words(&written).chain(races.iter().flat_map(|race| words(&race.name))) {
            if !kind.contains(&word) {
                kind.push(word);
            }
        }
        kind.join(" ")
    }

    fn skill_bonuses(&self) -> BTreeMap<Skill, i64> {
        let mut bonuses = BTreeMap::new();
        for skill in self.skill_proficiencies.iter().filter_map(|name| names::skill(name)) {
            let times = if names::has_skill(&self.skill_expertise, skill) { 2 } else { 1 };
            bonuses.insert(skill, self.modifier(skill.ability()) + times * self.proficiency_bonus);
        }
        bonuses
    }

    fn spellcasting(&self, class: Option<&Class>) -> Option<Casting> {
        let usual = class.and_then(|class| class.casting);
        let chosen = self.spellcasting_ability.as_deref().and_then(names::ability);
        let mut casting = Casting {
            ability: chosen.or(usual.map(|(ability, _)| ability)),
            level: self.level(),
            slots: self.slot_counts(),
            pact: matches!(usual, Some((_, Slots::Pact))),
            ..Casting::default()
        };
        if casting.ability.is_none() && casting.slots.is_empty() && self.spells_known.is_empty() {
            return None;
        }
        let prepares = class.is_some_and(|class| class.prepares);
        for spell in &self.spells_known {
            if prepares && spell.unprepared && spell.level > 0 {
                casting.unprepared.push(spell.name.clone());
            } else {
                casting.spells.push(spell.name.clone());
            }
        }
        Some(casting)
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_alphabetic()).filter(|word| !word.is_empty())
}
