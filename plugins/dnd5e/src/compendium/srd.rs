//! The built-in content, as `build/main.rs` compiles it from `content/`. Only the entry that is asked for is decoded.

use dnd5e_rules::content::{Class, Feature, Item, Kit, Spell, StatBlock};
use dnd5e_rules::serial::Keyword;
use dnd5e_rules::terms::Condition;
use serde::de::DeserializeOwned;
use tablehost_sdk::names;

use super::{Entry, Kind, OptionEntry};
use crate::model::OptionKind;

include!(concat!(env!("OUT_DIR"), "/srd.rs"));

/// Both lists are sorted.
struct Table {
    rows: &'static [Row],
    /// Each with the key that it stands for.
    aliases: &'static [(&'static str, &'static str)],
}

struct Row {
    /// The folded name.
    key: &'static str,
    json: &'static str,
    /// The fields that lists show.
    listed: &'static str,
    /// It works without being asked: a spell that is offered as a reaction, or an item with features.
    is_live: bool,
}

pub fn monster(name: &str) -> Option<StatBlock> {
    MONSTERS.get(name)
}

/// A stat block that only a spell brings about.
pub fn conjured(name: &str) -> Option<StatBlock> {
    CONJURED.get(name)
}

pub fn spell(name: &str) -> Option<Spell> {
    SPELLS.get(name)
}

pub fn item(name: &str) -> Option<Item> {
    ITEMS.get(name)
}

/// Of a class or a race.
pub fn feature(name: &str) -> Option<Feature> {
    FEATURES.get(name)
}

/// A trait or an action that many stat blocks have.
pub fn shared_trait(name: &str) -> Option<Feature> {
    TRAITS.get(name)
}

pub fn class(name: &str) -> Option<Class> {
    CLASSES.get(name)
}

pub fn kit(name: &str) -> Option<Kit> {
    KITS.get(name)
}

/// Something that armor does to its wearer.
pub fn gear_rule(name: &str) -> Feature {
    GEAR_RULES.get(name).unwrap_or_default()
}

/// `T` must be the type of that kind's entries.
pub fn option<T: DeserializeOwned>(kind: OptionKind, name: &str) -> Option<T> {
    options(kind).get(name)
}

pub fn option_entry(kind: OptionKind, name: &str) -> Option<OptionEntry> {
    OptionEntry::decode(kind, options(kind).row(name)?.json).ok()
}

/// Every folded name and alias.
pub fn option_spellings(kind: OptionKind) -> impl Iterator<Item = &'static str> {
    let table = options(kind);
    table.rows.iter().map(|row| row.key).chain(table.aliases.iter().map(|(alias, _)| *alias))
}

/// The fields that lists show, for every entry of a kind.
pub fn options_listed(kind: OptionKind) -> impl Iterator<Item = Entry> {
    options(kind).rows.iter().map(|row| row.listing().1)
}

fn options(kind: OptionKind) -> &'static Table {
    match kind {
        OptionKind::Feature | OptionKind::Feat => &FEATURES,
        OptionKind::Subclass => &SUBCLASSES,
        OptionKind::Class => &CLASSES,
        OptionKind::Race => &RACES,
        OptionKind::Background => &BACKGROUNDS,
        OptionKind::Item => &ITEMS,
    }
}

pub fn condition(condition: Condition) -> Feature {
    CONDITIONS.get(condition.word()).unwrap_or_else(|| Feature { name: condition.to_string(), ..Feature::default() })
}

/// What any creature can do.
pub fn basic_action(name: &str) -> Option<Feature> {
    BASIC_ACTIONS.get(name)
}

pub fn basic_actions() -> Vec<Feature> {
    BASIC_ACTIONS.rows.iter().filter_map(Row::decode).collect()
}

/// What every creature has.
pub fn common() -> Vec<Feature> {
    COMMON.rows.iter().filter_map(Row::decode).collect()
}

pub fn is_reaction_spell(name: &str) -> bool {
    SPELLS.row(name).is_some_and(|row| row.is_live)
}

pub fn is_item_with_features(name: &str) -> bool {
    ITEMS.row(name).is_some_and(|row| row.is_live)
}

/// An entry's own folded name, and the fields that lists show.
pub fn listed(kind: Kind, name: &str) -> Option<(&'static str, Entry)> {
    table(kind).row(name).map(Row::listing)
}

/// The same for every entry of a kind.
pub fn all(kind: Kind) -> impl Iterator<Item = (&'static str, Entry)> {
    table(kind).rows.iter().map(Row::listing)
}

fn table(kind: Kind) -> &'static Table {
    match kind {
        Kind::Monster => &MONSTERS,
        Kind::Spell => &SPELLS,
        Kind::Item => &ITEMS,
    }
}

impl Table {
    fn get<T: DeserializeOwned>(&self, name: &str) -> Option<T> {
        self.row(name)?.decode()
    }

    #[inline(never)]
    fn row(&self, name: &str) -> Option<&'static Row> {
        let folded = names::fold(name);
        let key = match self.aliases.binary_search_by(|(alias, _)| (*alias).cmp(&folded)) {
            Ok(place) => self.aliases[place].1,
            Err(_) => &folded,
        };
        self.rows.binary_search_by(|row| row.key.cmp(key)).ok().map(|place| &self.rows[place])
    }
}

impl Row {
    fn decode<T: DeserializeOwned>(&self) -> Option<T> {
        serde_json::from_str(self.json).ok()
    }

    fn listing(&self) -> (&'static str, Entry) {
        (self.key, Entry(self.listed.into()))
    }
}

#[cfg(test)]
mod tests {
    use serde::Serialize;

    use super::*;

    fn check<T: DeserializeOwned + Serialize>(table: &Table) {
        for row in table.rows {
            let entry = serde_json::to_value(table.get::<T>(row.key).expect(row.key)).unwrap();
            assert_eq!(entry.to_string(), row.json);
            assert_eq!(names::fold(entry["name"].as_str().unwrap()), row.key);
        }
        for (alias, key) in table.aliases {
            assert_eq!(table.row(alias).map(|row| row.key), Some(*key));
        }
        assert!(["", "a", "goblin 1", "zzz"].iter().all(|name| table.row(name).is_none()));
    }

    #[test]
    fn every_entry_is_found_by_its_folded_name_and_decodes_whole() {
        [&MONSTERS, &CONJURED].into_iter().for_each(check::<StatBlock>);
        [&FEATURES, &TRAITS, &CONDITIONS, &COMMON, &GEAR_RULES, &BASIC_ACTIONS].into_iter().for_each(check::<Feature>);
        check::<Spell>(&SPELLS);
        check::<Item>(&ITEMS);
        check::<Class>(&CLASSES);
        [&RACES, &SUBCLASSES, &BACKGROUNDS].into_iter().for_each(check::<dnd5e_rules::content::Package>);
        check::<Kit>(&KITS);
        assert!(is_reaction_spell("SHIELD") && !is_reaction_spell("Fireball"));
    }
}
