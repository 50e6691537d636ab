//! The built-in content, of each edition, as `build/` compiles it from `content/`. Only the entry that is asked for is decoded.

use dnd5e_rules::content::{Class, Feature, Item, Kit, Spell, StatBlock};
use dnd5e_rules::edition::Edition;
use dnd5e_rules::serial::Keyword;
use dnd5e_rules::terms::Condition;
use serde::de::DeserializeOwned;
use tablehost_sdk::names;

use super::{Entry, Fields, Kind, OptionEntry};
use crate::model::OptionKind;

include!(concat!(env!("OUT_DIR"), "/srd.rs"));

/// Of one kind of entry, by edition.
struct Tables([Table; 2]);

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

pub fn monster(edition: Edition, name: &str) -> Option<StatBlock> {
    MONSTERS.of(edition).get(name)
}

/// A stat block that only a spell brings about.
pub fn conjured(edition: Edition, name: &str) -> Option<StatBlock> {
    CONJURED.of(edition).get(name)
}

pub fn spell(edition: Edition, name: &str) -> Option<Spell> {
    SPELLS.of(edition).get(name)
}

pub fn item(edition: Edition, name: &str) -> Option<Item> {
    ITEMS.of(edition).get(name)
}

/// Of a class or a race.
pub fn feature(edition: Edition, name: &str) -> Option<Feature> {
    FEATURES.of(edition).get(name)
}

/// A trait or an action that many stat blocks have.
pub fn shared_trait(edition: Edition, name: &str) -> Option<Feature> {
    TRAITS.of(edition).get(name)
}

pub fn class(edition: Edition, name: &str) -> Option<Class> {
    CLASSES.of(edition).get(name)
}

pub fn kit(edition: Edition, name: &str) -> Option<Kit> {
    KITS.of(edition).get(name)
}

/// Something that armor does to its wearer.
pub fn gear_rule(edition: Edition, name: &str) -> Feature {
    GEAR_RULES.of(edition).get(name).unwrap_or_default()
}

/// `T` must be the type of that kind's entries.
pub fn option<T: DeserializeOwned>(edition: Edition, kind: OptionKind, name: &str) -> Option<T> {
    options(kind).of(edition).get(name)
}

pub fn option_entry(edition: Edition, kind: OptionKind, name: &str) -> Option<OptionEntry> {
    OptionEntry::decode(kind, options(kind).of(edition).row(name)?.json).ok()
}

/// Every folded name and alias.
pub fn option_spellings(edition: Edition, kind: OptionKind) -> impl Iterator<Item = &'static str> {
    let table = options(kind).of(edition);
    table.rows.iter().map(|row| row.key).chain(table.aliases.iter().map(|(alias, _)| *alias))
}

/// The fields that lists show, for every entry of a kind.
pub fn options_listed(edition: Edition, kind: OptionKind) -> impl Iterator<Item = Entry> {
    options(kind).of(edition).rows.iter().map(|row| row.listing().1)
}

fn options(kind: OptionKind) -> &'static Tables {
    match kind {
        OptionKind::Feature | OptionKind::Feat => &FEATURES,
        OptionKind::Subclass => &SUBCLASSES,
        OptionKind::Class => &CLASSES,
        OptionKind::Race => &RACES,
        OptionKind::Background => &BACKGROUNDS,
        OptionKind::Item => &ITEMS,
    }
}

pub fn condition(edition: Edition, condition: Condition) -> Feature {
    CONDITIONS
        .of(edition)
        .get(condition.word())
        .unwrap_or_else(|| Feature { name: condition.to_string(), ..Feature::default() })
}

/// What any creature can do.
pub fn basic_action(edition: Edition, name: &str) -> Option<Feature> {
    BASIC_ACTIONS.of(edition).get(name)
}

pub fn basic_actions(edition: Edition) -> Vec<Feature> {
    BASIC_ACTIONS.of(edition).rows.iter().filter_map(Row::decode).collect()
}

/// What every creature has.
pub fn common(edition: Edition) -> Vec<Feature> {
    COMMON.of(edition).rows.iter().filter_map(Row::decode).collect()
}

pub fn is_reaction_spell(edition: Edition, name: &str) -> bool {
    SPELLS.of(edition).row(name).is_some_and(|row| row.is_live)
}

pub fn is_item_with_features(edition: Edition, name: &str) -> bool {
    ITEMS.of(edition).row(name).is_some_and(|row| row.is_live)
}

/// An entry's own folded name, and the fields that lists show.
pub fn listed(edition: Edition, kind: Kind, name: &str) -> Option<(&'static str, Entry)> {
    table(kind).of(edition).row(name).map(Row::listing)
}

/// The same for every entry of a kind.
pub fn all(edition: Edition, kind: Kind) -> impl Iterator<Item = (&'static str, Entry)> {
    table(kind).of(edition).rows.iter().map(Row::listing)
}

/// The entries of one kind, as a search reads them.
pub struct Shelf {
    /// The word by which `lookup` knows the kind.
    pub kind: &'static str,
    table: &'static Table,
}

/// All that `lookup` can read.
pub fn shelves(edition: Edition) -> [Shelf; 10] {
    let all: [(&str, &'static Tables); 10] = [
        ("spell", &SPELLS),
        ("monster", &MONSTERS),
        ("monster", &CONJURED),
        ("item", &ITEMS),
        ("feature", &FEATURES),
        ("feature", &TRAITS),
        ("class", &CLASSES),
        ("subclass", &SUBCLASSES),
        ("race", &RACES),
        ("background", &BACKGROUNDS),
    ];
    all.map(|(kind, tables)| Shelf { kind, table: tables.of(edition) })
}

impl Shelf {
    /// The folded name, the name and the JSON of each. For a kind that no list shows, both names are folded.
    pub fn entries(&self) -> impl Iterator<Item = (&'static str, &'static str, &'static str)> + use<> {
        let name = |row: &Row| if row.listed.is_empty() { row.key } else { Fields(row.listed).get("name") };
        self.table.rows.iter().map(move |row| (row.key, name(row), row.json))
    }

    /// Each with the folded name that it stands for.
    pub fn aliases(&self) -> impl Iterator<Item = (&'static str, &'static str)> + use<> {
        self.table.aliases.iter().copied()
    }
}

fn table(kind: Kind) -> &'static Tables {
    match kind {
        Kind::Monster => &MONSTERS,
        Kind::Spell => &SPELLS,
        Kind::Item => &ITEMS,
    }
}

impl Tables {
    fn of(&self, edition: Edition) -> &Table {
        &self.0[edition as usize]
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

    fn check<T: DeserializeOwned + Serialize>(tables: &Tables) {
        tables.0.iter().for_each(check_one::<T>);
    }

    fn check_one<T: DeserializeOwned + Serialize>(table: &Table) {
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
        assert!(is_reaction_spell(Edition::Original, "SHIELD") && !is_reaction_spell(Edition::Original, "Fireball"));
    }
}
