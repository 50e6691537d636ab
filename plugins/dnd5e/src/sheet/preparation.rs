//! The spells that a character prepares from, class by class.

use tablehost_sdk::Result;

use super::choices::{Choice, Choices, Entry, SpellAccess, Topic};
use super::{Build, Catalog};
use crate::compendium::{Kind, srd};
use crate::model::Character;

pub struct Preparation {
    pub class: String,
    /// How many may be prepared. Those that are always prepared do not count, and are not listed.
    pub count: usize,
    pub spells: Vec<Preparable>,
}

pub struct Preparable {
    /// As the sheet has it, if it is on the sheet.
    pub name: String,
    pub level: i64,
    pub is_prepared: bool,
}

pub fn of(sheet: &Character, build: &Build, catalog: Catalog<'_>) -> Result<Vec<Preparation>> {
    let choices = Choices::of(sheet, build, catalog)?;
    let written: Vec<_> = sheet
        .spells_known
        .iter()
        .map(|spell| (Entry::new(build.edition, Topic::Spell, &spell.name).key, spell))
        .collect();
    let preparable = |entry: Entry| match written.iter().find(|(key, _)| *key == entry.key) {
        Some((_, spell)) => Preparable { name: spell.name.clone(), level: spell.level, is_prepared: !spell.unprepared },
        None => Preparable { name: entry.name, level: entry.level, is_prepared: false },
    };
    let mut all = Vec::new();
    for choice in &choices.all {
        let entries = match (choice.topic, choice.access) {
            (Topic::Prepared, _) => {
                choice.from.iter().map(|name| Entry::new(build.edition, Topic::Spell, name)).collect()
            }
            (Topic::Spell, SpellAccess::Prepared) => still_open(choice, &choices, build),
            _ => continue,
        };
        let mut spells: Vec<Preparable> = choice.chosen.iter().cloned().chain(entries).map(preparable).collect();
        spells.sort_by(|one, other| (one.level, &one.name).cmp(&(other.level, &other.name)));
        all.push(Preparation { class: choice.asker.clone(), count: choice.count, spells });
    }
    Ok(all)
}

/// The spells of its class's list that no choice has taken, and that nothing grants.
fn still_open(choice: &Choice, choices: &Choices, build: &Build) -> Vec<Entry> {
    let granted = build.granted_spells().map(|(name, _)| Entry::new(build.edition, Topic::Spell, name).key);
    let taken: Vec<String> =
        choices.all.iter().flat_map(|it| &it.chosen).map(|it| it.key.clone()).chain(granted).collect();
    let listed = srd::all(build.edition, Kind::Spell).map(|(key, spell)| Entry::of_spell(key, &spell));
    listed.filter(|spell| spell.level > 0 && choice.accepts(spell) && !taken.contains(&spell.key)).collect()
}
