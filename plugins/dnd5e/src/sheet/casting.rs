//! A sheet as a caster: the slots of its classes together, its spells, and the ability that each is cast with.

use std::collections::BTreeMap;

use dnd5e_rules::content::{Casting, MAX_SLOT_LEVEL, Slots};
use dnd5e_rules::edition::Edition;
use dnd5e_rules::terms::Ability;

use super::{Build, TakenClass};
use crate::compendium::{Kind, srd};
use crate::model::{Character, Pairs};
use crate::rules::{classes, names};

impl Build {
    /// By slot level, as a save has them: the sheet's own, or else its classes'.
    pub fn slots(&self, sheet: &Character) -> Pairs<i32> {
        if let Some(own) = &sheet.overrides.spell_slots {
            return own.clone();
        }
        let mut counts = classes::shared_slots(&self.casters());
        for (level, count) in self.pact_slots() {
            counts.resize(counts.len().max(level as usize), 0);
            counts[level as usize - 1] += count;
        }
        let levels = (1..=MAX_SLOT_LEVEL).zip(counts).filter(|(_, count)| *count > 0);
        Pairs(levels.map(|(level, count)| (level.to_string(), count as i32)).collect())
    }

    /// The sheet's own, or else that of its first class that casts.
    pub fn casting_ability(&self, sheet: &Character) -> Option<Ability> {
        let own = sheet.overrides.spellcasting_ability.as_deref().and_then(names::ability);
        own.or_else(|| self.classes.iter().find_map(TakenClass::casting).map(|casting| casting.ability))
    }

    pub fn casts_rituals(&self) -> bool {
        self.classes.iter().filter_map(TakenClass::casting).any(|casting| casting.rituals)
    }

    pub fn has_spellbook(&self) -> bool {
        self.classes.iter().filter_map(TakenClass::casting).any(|it| it.known.is_some() && it.prepared.is_some())
    }

    /// Those that it always has prepared, each with the ability of the class that grants it.
    pub fn granted_spells(&self) -> impl Iterator<Item = (&String, Option<Ability>)> {
        self.parts.iter().flat_map(|part| {
            let due = part.grants.spells.range(..=part.source.level).flat_map(|(_, names)| names);
            due.map(|name| (name, part.source.ability))
        })
    }

    pub(super) fn casting(&self, sheet: &Character, scores: &BTreeMap<Ability, i64>) -> Option<Casting> {
        let lists = self.spell_lists();
        let mut casting = Casting { ability: self.casting_ability(sheet), level: sheet.level(), ..Casting::default() };
        for (level, count) in self.slots(sheet).iter().filter(|(_, count)| **count > 0) {
            if let Ok(level @ 1..=MAX_SLOT_LEVEL) = level.parse::<i64>() {
                casting.slots.resize(casting.slots.len().max(level as usize), 0);
                casting.slots[level as usize - 1] = i64::from(*count);
            }
        }
        casting.pact = self.pact_slots();
        if !casting.pact.is_empty() && self.casters().len() == 1 {
            casting.pact = (1..).zip(casting.slots.iter().copied()).collect();
        }
        for (name, ability) in self.granted_spells() {
            casting.spells.push(name.clone());
            if let Some(ability) = ability.filter(|ability| Some(*ability) != casting.ability) {
                casting.other_abilities.insert(name.clone(), ability);
            }
        }
        casting.classes = self.classes_of_spells(sheet, &lists, scores);
        let granted = casting.spells.len();
        let prepares = self.classes.iter().filter_map(TakenClass::casting).any(|it| it.prepared.is_some());
        let has_one_ability = sheet.overrides.spellcasting_ability.is_some()
            || lists.iter().all(|(_, ability)| Some(*ability) == casting.ability);
        for spell in &sheet.spells_known {
            if casting.spells[..granted].iter().any(|name| name.eq_ignore_ascii_case(&spell.name)) {
                continue;
            }
            let is_unprepared = prepares && spell.unprepared && spell.level > 0;
            if is_unprepared { &mut casting.unprepared } else { &mut casting.spells }.push(spell.name.clone());
            if let Some(ability) = spell.ability {
                casting.other_abilities.insert(spell.name.clone(), ability);
            } else if !has_one_ability
                && let Some(ability) = best_ability(self.edition, &spell.name, spell.level, &lists, scores)
            {
                casting.other_abilities.insert(spell.name.clone(), ability);
            }
        }
        let is_caster = casting.ability.is_some() || !casting.slots.is_empty() || casting.known().next().is_some();
        is_caster.then_some(casting)
    }

    /// A spell that it has learned belongs to those of its classes that list it and cast it best. One that a class grants
    /// belongs to that class.
    fn classes_of_spells(
        &self,
        sheet: &Character,
        lists: &[(SpellList, Ability)],
        scores: &BTreeMap<Ability, i64>,
    ) -> BTreeMap<String, Vec<String>> {
        let mut all: BTreeMap<String, Vec<String>> = BTreeMap::new();
        for spell in &sheet.spells_known {
            if let Some(class) = &spell.class {
                all.insert(spell.name.clone(), vec![class.clone()]);
                continue;
            }
            let having = match lists {
                [only] => vec![only],
                _ => lists_having(self.edition, &spell.name, spell.level, lists),
            };
            let best = having.iter().map(|(_, ability)| scores[ability]).max();
            for (list, _) in having.into_iter().filter(|(_, ability)| Some(scores[ability]) == best) {
                all.entry(spell.name.clone()).or_default().push(list.class.clone());
            }
        }
        for part in &self.parts {
            let Some(class) = part.source.class.map(|index| &self.classes[index].levels.name) else { continue };
            for name in part.grants.spells.range(..=part.source.level).flat_map(|(_, names)| names) {
                all.entry(name.clone()).or_default().push(class.to_lowercase());
            }
        }
        all
    }

    /// Each class that casts, with its level.
    fn casters(&self) -> Vec<(Slots, i64)> {
        self.classes.iter().filter_map(|class| Some((class.casting()?.slots, class.levels.level))).collect()
    }

    fn pact_slots(&self) -> BTreeMap<i64, i64> {
        let pacts = self.casters().into_iter().filter(|(slots, _)| *slots == Slots::Pact);
        pacts.map(|(_, level)| classes::pact_slots(level)).collect()
    }

    /// The lists that it has spells from, each with its ability.
    fn spell_lists(&self) -> Vec<(SpellList, Ability)> {
        let mut lists = Vec::new();
        for class in &self.classes {
            if let Some(casting) = class.casting() {
                let name = if casting.list.is_empty() { &class.levels.name } else { &casting.list };
                lists.push((SpellList { class: name.to_lowercase(), has_only_cantrips: false }, casting.ability));
            }
        }
        for (part, pick) in self.picks().filter(|(part, pick)| part.source.class.is_none() && pick.of == "cantrip") {
            let list = |class: &String| SpellList { class: class.to_lowercase(), has_only_cantrips: true };
            lists
                .extend(part.source.ability.iter().flat_map(|ability| pick.from.iter().map(|it| (list(it), *ability))));
        }
        lists
    }
}

struct SpellList {
    class: String,
    has_only_cantrips: bool,
}

/// A spell that is on several of its lists is cast with the best of their abilities.
fn best_ability(
    edition: Edition,
    spell: &str,
    level: i64,
    lists: &[(SpellList, Ability)],
    scores: &BTreeMap<Ability, i64>,
) -> Option<Ability> {
    lists_having(edition, spell, level, lists)
        .into_iter()
        .rev()
        .map(|(_, ability)| *ability)
        .max_by_key(|ability| scores[ability])
}

fn lists_having<'a>(
    edition: Edition,
    spell: &str,
    level: i64,
    lists: &'a [(SpellList, Ability)],
) -> Vec<&'a (SpellList, Ability)> {
    let Some((_, entry)) = srd::listed(edition, Kind::Spell, spell) else { return Vec::new() };
    let has_it = |list: &SpellList| {
        (level == 0 || !list.has_only_cantrips) && entry.get("classes").split(", ").any(|class| class == list.class)
    };
    lists.iter().filter(|(list, _)| has_it(list)).collect()
}
