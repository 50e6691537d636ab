//! Monsters, spells and items that belong to no campaign: the built-in ones, and those of packs.
//!
//! The rules read only the content tree. Lists read an [`Entry`], which has a few of its fields.

pub mod adopt;
pub mod block;
pub mod clauses;
pub mod fields;
pub mod french;
pub mod gear;
mod homebrew;
mod options;
pub mod packs;
pub mod prose;
pub mod routines;
pub mod spell;
pub mod srd;
pub mod typed;
pub mod words;

use std::borrow::Cow;
use std::collections::BTreeMap;

use dnd5e_rules::content::{Item, Spell, StatBlock};
use dnd5e_rules::edition::Edition;
use dnd5e_rules::serial::Keyword;
pub use homebrew::{MAX_TREE_BYTES, check_entry, check_option, check_tree, read_option};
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
}

/// All that one campaign can use.
#[derive(Clone, Copy, Default)]
pub struct Compendium<'a> {
    pub edition: Edition,
    /// The keys of its packs. Of two entries with one name, the earlier pack's counts.
    pub packs: &'a [String],
}

impl Compendium<'_> {
    pub fn built_in(edition: Edition) -> Self {
        Self { edition, packs: &[] }
    }

    /// By whole name, as are the next two. A pack's comes before the built-in one.
    pub fn stat_block(self, name: &str) -> Result<Option<StatBlock>> {
        let built_in = || srd::monster(self.edition, name).or_else(|| srd::conjured(self.edition, name));
        Ok(self.imported(Kind::Monster, name)?.or_else(built_in))
    }

    pub fn spell(self, name: &str) -> Result<Option<Spell>> {
        let find = |name: &str| Ok(self.imported(Kind::Spell, name)?.or_else(|| srd::spell(self.edition, name)));
        match (find(name), names::fold(name).split_once("'s ")) {
            // The SRD leaves out the names of the wizards who invented its spells.
            (Ok(None), Some((_, rest))) => find(rest),
            (found, _) => found,
        }
    }

    pub fn item(self, name: &str) -> Result<Option<Item>> {
        Ok(self.imported(Kind::Item, name)?.or_else(|| srd::item(self.edition, name)))
    }

    pub fn names(self, kind: Kind) -> Result<Vec<String>> {
        Ok(self.all(kind)?.iter().map(|entry| entry.get("name").to_owned()).collect())
    }

    /// Every entry of a kind, by name. Each has only the fields that lists show.
    pub fn all(self, kind: Kind) -> Result<Vec<Entry>> {
        let mut all: BTreeMap<String, Vec<Entry>> =
            srd::all(self.edition, kind).map(|(key, entry)| (key.to_owned(), vec![entry])).collect();
        for pack in self.packs.iter().rev() {
            for entry in packs::index(pack, kind)? {
                let alike = all.entry(names::fold(entry.get("name"))).or_default();
                alike.retain(|other| !names::same(other.get("name"), entry.get("name")));
                alike.push(entry);
            }
        }
        Ok(all.into_values().flatten().collect())
    }

    /// Under this name, or under the one that it is an alias of.
    fn imported<T: packs::Named>(self, kind: Kind, name: &str) -> Result<Option<T>> {
        if self.packs.is_empty() {
            return Ok(None);
        }
        let meant = srd::listed(self.edition, kind, name).map(|(key, _)| key).filter(|key| *key != names::fold(name));
        for name in [name].into_iter().chain(meant) {
            for pack in self.packs {
                if let Some(entry) = packs::get(pack, name)? {
                    return Ok(Some(entry));
                }
            }
        }
        Ok(None)
    }
}

fn is_alias(edition: Edition, kind: Kind, name: &str) -> bool {
    srd::listed(edition, kind, name).is_some_and(|(key, _)| key != names::fold(name))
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

/// Small enough for any sum in the rules.
pub fn leading_number(text: &str) -> Option<i64> {
    let text = text.trim_start();
    let sign = usize::from(text.starts_with(['+', '-']));
    let end = text[sign..].find(|letter: char| !letter.is_ascii_digit()).map_or(text.len(), |end| end + sign);
    text[..end].parse::<i32>().ok().map(i64::from)
}
