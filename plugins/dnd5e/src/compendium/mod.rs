//! Monsters, spells and items that belong to no campaign: the built-in ones, and those that were imported.
//!
//! The rules read only the content tree. An imported entry is stored as a text of `key: value` fields with tabs between,
//! and becomes a tree when it is used.

pub mod block;
pub mod clauses;
pub mod french;
pub mod gear;
mod homebrew;
pub mod import;
mod options;
pub mod prose;
mod routines;
mod spell;
pub mod srd;
pub mod stored;
pub mod typed;
pub mod words;

use std::borrow::Cow;
use std::collections::BTreeMap;

use dnd5e_rules::content::{Item, Spell, StatBlock};
use dnd5e_rules::edition::Edition;
use dnd5e_rules::serial::Keyword;
pub use homebrew::{MAX_TREE_BYTES, check_option, check_tree, read_option};
pub use options::{FEAT_GROUP, OptionEntry, is_group};
use tablehost_sdk::{Result, names};

keywords!(Kind { Monster = "monster", Spell = "spell", Item = "item" });

#[derive(Clone, Default)]
pub struct Entry(pub Cow<'static, str>);

/// The fields of an entry, or of a stat block in a format 1 bestiary.
#[derive(Clone, Copy)]
pub struct Fields<'a>(pub &'a str);

impl<'a> Fields<'a> {
    pub fn iter(self) -> impl Iterator<Item = (&'a str, &'a str)> {
        self.0.split('\t').filter_map(|field| field.split_once(':')).map(|(key, value)| (key, value.trim_start()))
    }

    /// Empty if it is missing.
    #[inline(never)]
    pub fn get(self, key: &str) -> &'a str {
        self.0.split('\t').find_map(|field| field.strip_prefix(key)?.strip_prefix(": ")).unwrap_or_default()
    }

    /// The rules that an imported entry was written for.
    pub fn edition(self) -> Edition {
        Edition::from_word(self.get("rules")).unwrap_or_default()
    }

    /// The number that a field starts with.
    pub fn number(self, key: &str) -> Option<i64> {
        leading_number(self.get(key))
    }

    /// The number after a word in a list such as `DEX +5, WIS +2`.
    pub fn bonus(self, key: &str, word: &str) -> Option<i64> {
        self.get(key).split(", ").find_map(|entry| leading_number(entry.strip_prefix(word)?))
    }
}

impl Entry {
    pub fn fields(&self) -> Fields<'_> {
        Fields(&self.0)
    }

    pub fn get(&self, key: &str) -> &str {
        self.fields().get(key)
    }

    /// Adds a field, unless it is empty.
    #[inline(never)]
    pub fn push(&mut self, key: &str, value: &str) {
        if !value.trim().is_empty() {
            let separator = if self.0.is_empty() { "" } else { "\t" };
            *self.0.to_mut() += &[separator, key, ": ", &value.trim().replace('\t', " ")].concat();
        }
    }

    pub fn retain(&mut self, keeps: &dyn Fn(&str, &str) -> bool) {
        let old = std::mem::take(self);
        old.fields().iter().filter(|(key, value)| keeps(key, value)).for_each(|(key, value)| self.push(key, value));
    }

    pub fn set(&mut self, key: &str, value: &str) {
        self.retain(&|known, _| known != key);
        self.push(key, value);
    }
}

/// By whole name, as are the next two. What was imported comes before what is built in.
pub fn stat_block(edition: Edition, name: &str) -> Result<Option<StatBlock>> {
    Ok(match imported(edition, Kind::Monster, name)? {
        Some(entry) => Some(block::with_distances(import::tree::stat_block(entry.get("name"), entry.fields()))),
        None => srd::monster(edition, name).or_else(|| srd::conjured(edition, name)),
    })
}

pub fn spell(edition: Edition, name: &str) -> Result<Option<Spell>> {
    let find = |name: &str| match imported(edition, Kind::Spell, name)? {
        Some(entry) => Ok(Some(import::tree::spell(entry.fields()))),
        None => Ok(srd::spell(edition, name)),
    };
    match (find(name), names::fold(name).split_once("'s ")) {
        // The SRD leaves out the names of the wizards who invented its spells.
        (Ok(None), Some((_, rest))) => find(rest),
        (found, _) => found,
    }
}

pub fn item(edition: Edition, name: &str) -> Result<Option<Item>> {
    let imported = imported(edition, Kind::Item, name)?.map(|entry| import::tree::item(entry.fields()));
    Ok(match (imported, srd::item(edition, name)) {
        // What is imported of a magic item is only its text, so the built-in rules stay.
        (Some(imported), Some(own)) if !own.rarity.is_empty() => Some(Item { text: imported.text, ..own }),
        (imported, own) => imported.or(own),
    })
}

fn is_alias(edition: Edition, kind: Kind, name: &str) -> bool {
    srd::listed(edition, kind, name).is_some_and(|(key, _)| key != names::fold(name))
}

/// Under this name, or under the one that it is an alias of. It hides a built-in entry only in its own edition.
fn imported(edition: Edition, kind: Kind, name: &str) -> Result<Option<Entry>> {
    let key = names::fold(name);
    let built_in = srd::listed(edition, kind, &key).map(|(own_key, _)| own_key);
    let entry = match (stored::get(kind, name)?, built_in) {
        (None, Some(own_key)) if own_key != key => stored::get(kind, own_key)?,
        (entry, _) => entry,
    };
    Ok(entry.filter(|entry| built_in.is_none() || entry.fields().edition() == edition))
}

/// The one of `listed` that a text names in French, or else the built-in name of the feature or spell that it is an alias
/// of, if that fits any of them. Else the text.
pub fn in_english(text: &str, listed: &[&str]) -> String {
    let text = french::as_listed(text, listed);
    if names::whole(text, listed).is_some() {
        return text.to_owned();
    }
    let meanings = |edition: &Edition| {
        let spell = srd::listed(*edition, Kind::Spell, text).map(|(_, spell)| spell.get("name").to_owned());
        srd::feature(*edition, text).map(|feature| feature.name).into_iter().chain(spell)
    };
    let mut built_in = Edition::ALL.iter().flat_map(meanings);
    built_in.find(|name| !names::containing(name, listed).is_empty()).unwrap_or_else(|| text.to_owned())
}

pub fn names(edition: Edition, kind: Kind) -> Result<Vec<String>> {
    Ok(all(edition, kind)?.iter().map(|entry| entry.get("name").to_owned()).collect())
}

/// Every entry of a kind, by name. Each has only the fields that lists show.
pub fn all(edition: Edition, kind: Kind) -> Result<Vec<Entry>> {
    let mut all: BTreeMap<String, Entry> =
        srd::all(edition, kind).map(|(key, entry)| (key.to_owned(), entry)).collect();
    for (key, line) in stored::index(kind)? {
        let entry = Entry(line.as_str().unwrap_or("").to_owned().into());
        if entry.fields().edition() == edition || srd::listed(edition, kind, &key).is_none() {
            all.insert(key, entry);
        }
    }
    Ok(all.into_values().collect())
}

/// Small enough for any sum in the rules.
pub fn leading_number(text: &str) -> Option<i64> {
    let text = text.trim_start();
    let sign = usize::from(text.starts_with(['+', '-']));
    let end = text[sign..].find(|letter: char| !letter.is_ascii_digit()).map_or(text.len(), |end| end + sign);
    text[..end].parse::<i32>().ok().map(i64::from)
}
