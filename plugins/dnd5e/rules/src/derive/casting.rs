//! A creature as a caster: its slots, its numbers, and the spells that its features let it cast.

use std::rc::Rc;

use super::numbers::BASE_DC;
use super::{Facts, View};
use crate::content::{Feature, MAX_SLOT_LEVEL, Modifier, Roll, Spell, SpellGrant};
use crate::serial::Keyword;
use crate::terms::Ability;
use crate::world::{Id, Numbers, slot_key};

/// The spell slots of one level.
#[derive(Clone, Copy, Debug)]
pub struct SlotCount {
    pub level: i64,
    pub left: i64,
    pub max: i64,
}

/// A spell that a feature casts.
#[derive(Clone)]
pub struct Granted {
    pub feature: Rc<Feature>,
    pub terms: SpellGrant,
}

impl View<'_> {
    pub fn slots(self, id: &Id) -> Vec<SlotCount> {
        let (block, creature, mut all) = (self.own_block(id), self.creature(id), Vec::new());
        let Some(casting) = &block.casting else { return all };
        for level in 1..=MAX_SLOT_LEVEL {
            let max = casting.slots_of(level);
            let spent = if creature.spent.is_empty() { 0 } else { creature.spent(&slot_key(level)) };
            if max > 0 || spent < 0 {
                all.push(SlotCount { level, left: (max - spent).max(0), max });
            }
        }
        all
    }

    pub fn granted_spells(self, id: &Id) -> Vec<Granted> {
        let mut all = Vec::new();
        for feature in self.features(id, &|feature| !feature.casts.is_empty()) {
            let level = self.level_for(id, &feature);
            for terms in feature.casts.iter().filter(|terms| terms.from <= level) {
                all.push(Granted { feature: Rc::clone(&feature), terms: terms.clone() });
            }
        }
        all
    }

    /// Its own spells, and then those of its features. A name may come twice.
    pub fn spell_names(self, id: &Id) -> Vec<String> {
        let mut names: Vec<String> = self.own_block(id).casting.iter().flat_map(|it| it.known()).cloned().collect();
        names.extend(self.granted_spells(id).into_iter().map(|it| it.terms.name).filter(|name| !name.is_empty()));
        names
    }

    /// Whether it casts this as a spell of a class. One that is on no list at all may be any class's.
    pub(super) fn is_spell_of(self, id: &Id, spell: &Spell, class: &str) -> bool {
        let block = self.own_block(id);
        let mut own = block.casting.iter().flat_map(|casting| &casting.classes);
        let own = own.find(|(name, _)| name.eq_ignore_ascii_case(&spell.name));
        let classes = own.map_or(&spell.classes, |(_, classes)| classes);
        classes.is_empty() || classes.iter().any(|own| own.eq_ignore_ascii_case(class))
    }

    /// With its usual casting ability.
    pub fn casting_numbers(self, id: &Id) -> Numbers {
        self.casting_numbers_with(id, None)
    }

    /// One who is no caster casts from a scroll with the best of its mind.
    pub fn casting_numbers_with(self, id: &Id, ability: Option<Ability>) -> Numbers {
        let block = self.own_block(id);
        let casting = block.casting.as_ref();
        let modifier = match ability.or(casting.and_then(|casting| casting.ability)) {
            Some(ability) => self.modifier(id, ability),
            None => Ability::ALL.iter().filter(|it| it.is_mental()).filter_map(|it| self.modifier(id, *it)).max(),
        };
        let (modifier, proficiency) = (modifier.unwrap_or(0), block.proficiency_bonus());
        let mut dc = casting.and_then(|casting| casting.dc).unwrap_or(BASE_DC + proficiency + modifier);
        let attack = casting.and_then(|casting| casting.attack).unwrap_or(dc - BASE_DC);
        for found in self.standing(id, &|modifier| matches!(modifier, Modifier::SpellDc(_))) {
            if let Modifier::SpellDc(more) = found.modifier {
                dc += more;
            }
        }
        let level = casting.map_or(0, |casting| casting.level).max(block.level).max(1);
        Numbers { dc, attack, modifier, proficiency, level, ..Numbers::default() }
    }

    /// What is added to the DC of this spell, and not to that of every other.
    pub fn own_dc_bonus(self, id: &Id, spell: &Rc<Spell>) -> i64 {
        let sum = |facts: &Facts| -> i64 {
            let found = self.sure(id, None, facts, &|modifier| matches!(modifier, Modifier::SpellDc(_)));
            found.iter().map(|found| if let Modifier::SpellDc(more) = found.modifier { more } else { 0 }).sum()
        };
        let facts = Facts { spell: Some(Rc::clone(spell)), spell_level: Some(spell.level), ..Facts::default() };
        sum(&facts) - sum(&Facts::default())
    }

    /// What its gear and its effects add to every spell attack.
    pub fn spell_attack_bonus(self, id: &Id) -> i64 {
        let facts = Facts { roll: Some(Roll::Attack), is_attack: true, spell_level: Some(0), ..Facts::default() };
        self.flat_bonuses(id, Roll::Attack, &facts).iter().map(|(_, bonus)| bonus).sum()
    }

    /// For a spell that is cast through a feature, which may have a DC or an ability of its own.
    pub fn casting_numbers_through(self, id: &Id, feature: &Feature) -> Numbers {
        let numbers = self.casting_numbers_with(id, feature.ability);
        if feature.dc.is_none() {
            return numbers;
        }
        let dc = self.numbers_of(id, feature).dc;
        Numbers { dc, attack: dc - BASE_DC, ..numbers }
    }
}
