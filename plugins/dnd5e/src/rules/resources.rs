//! Features with so many uses between rests. A class's own follow from its level; a sheet may add to or replace them.

use tablehost_sdk::names;

use super::abilities::Ability;
use crate::model::{Character, Resource, Rest};

/// A barbarian of level 20 rages without limit.
const UNLIMITED: i64 = 99;

impl Character {
    pub fn resources(&self) -> Vec<Resource> {
        let mut all = self.class_resources();
        all.retain(|one| !self.own_resources.iter().any(|own| names::fold(&own.name) == names::fold(&one.name)));
        all.extend(self.own_resources.iter().cloned());
        all.retain(|one| one.uses > 0);
        all
    }

    pub fn uses_left(&self, resource: &Resource) -> i64 {
        (resource.uses - self.resources_spent.get(&resource.name).copied().map_or(0, i64::from)).clamp(0, resource.uses)
    }

    pub fn set_uses_left(&mut self, resource: &Resource, left: i64) {
        self.resources_spent.remove(&resource.name);
        if left < resource.uses {
            self.resources_spent.set(&resource.name, (resource.uses - left) as i32);
        }
    }

    /// Gives the names of those that had been spent.
    pub fn restore_resources(&mut self, rest: Rest) -> Vec<String> {
        let due = self.resources().into_iter().filter(|one| one.rest <= rest);
        due.filter(|one| self.resources_spent.remove(&one.name).is_some()).map(|one| one.name).collect()
    }

    /// Its level, if it is of this class.
    pub fn level_as(&self, class: &str) -> i64 {
        if self.class().is_some_and(|own| own.name == class) { self.level() } else { 0 }
    }

    /// Whether a feature on the sheet has these folded words.
    pub fn has_feature(&self, words: &str) -> bool {
        self.features_and_traits.iter().chain(&self.race.traits).any(|feature| names::fold(feature).contains(words))
    }

    /// Whether a word of its race is one of these, folded.
    pub fn is_of_race(&self, words: &[&str]) -> bool {
        names::fold(&self.race.name).split(|letter: char| !letter.is_alphabetic()).any(|word| words.contains(&word))
    }

    fn class_resources(&self) -> Vec<Resource> {
        use Rest::{Long, Short};
        let (level, charisma) = (self.level(), self.modifier(Ability::Charisma));
        let steps = |from: &[i64]| from.iter().filter(|from| level >= **from).count() as i64;
        let rages = if level == 20 { UNLIMITED } else { steps(&[1, 1, 3, 6, 12, 17]) };
        let rows: &[(&str, i64, Rest)] = match self.class().map_or("", |class| class.name) {
            "barbarian" => &[("Rage", rages, Long)],
            "bard" => &[("Bardic Inspiration", charisma.max(1), if level >= 5 { Short } else { Long })],
            "cleric" => &[("Channel Divinity", steps(&[2, 6, 18]), Short)],
            "druid" => &[("Wild Shape", if level == 20 { UNLIMITED } else { steps(&[2, 2]) }, Short)],
            "fighter" => &[
                ("Second Wind", 1, Short),
                ("Action Surge", steps(&[2, 17]), Short),
                ("Indomitable", steps(&[9, 13, 17]), Long),
            ],
            "monk" => &[("Ki", level * steps(&[2]), Short)],
            "paladin" => &[
                ("Lay on Hands", 5 * level, Long),
                ("Divine Sense", 1 + charisma, Long),
                ("Channel Divinity", steps(&[3]), Short),
                ("Cleansing Touch", charisma.max(1) * steps(&[14]), Long),
            ],
            "rogue" => &[("Stroke of Luck", steps(&[20]), Short)],
            "sorcerer" => &[("Sorcery Points", level * steps(&[2]), Long)],
            "warlock" => &[("Mystic Arcanum", steps(&[11, 13, 15, 17]), Long)],
            "wizard" => &[("Arcane Recovery", 1, Long)],
            _ => &[],
        };
        rows.iter()
            .map(|&(name, uses, rest)| Resource { name: name.into(), uses, rest, ..Resource::default() })
            .collect()
    }
}
