//! Monsters, spells and items that belong to no campaign: the SRD's, and those that were imported.
//!
//! An entry is one text of `key: value` fields with tabs between, so that using one parses nothing else.

pub mod block;
pub mod import;
pub mod prose;
pub mod shelf;
mod srd;
#[cfg(not(target_family = "wasm"))]
pub mod srd_builder;
mod typed;
pub mod weapons;
mod words;

use std::borrow::Cow;

use tablehost_sdk::{Result, names};

keywords!(Kind { Monster = "monster", Spell = "spell", Item = "item" });

#[derive(Clone, Default)]
pub struct Entry(pub Cow<'static, str>);

/// The fields of an entry, or of a stat block in the bestiary.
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

/// By whole name. What was imported comes before the SRD.
pub fn find(kind: Kind, name: &str) -> Result<Option<Entry>> {
    let key = names::fold(name);
    if let Some(imported) = shelf::get(kind, &key)? {
        return Ok(Some(imported));
    }
    match srd::find(kind, &key) {
        Some((own_key, entry)) if own_key != key => Ok(shelf::get(kind, own_key)?.or(Some(entry))),
        Some((_, entry)) => Ok(Some(entry)),
        // The SRD leaves the wizard out of "Tasha's Hideous Laughter".
        None if kind == Kind::Spell => key.split_once("'s ").map_or(Ok(None), |(_, rest)| find_plain(kind, rest)),
        None => Ok(None),
    }
}

fn find_plain(kind: Kind, key: &str) -> Result<Option<Entry>> {
    Ok(shelf::get(kind, key)?.or_else(|| Some(srd::find(kind, key)?.1)))
}

/// Every entry of a kind, by name. An imported one has only the fields that lists show.
pub fn all(kind: Kind) -> Result<Vec<Entry>> {
    let imported = shelf::index(kind)?;
    let own = srd::all(kind).filter(|(key, _)| !imported.contains_key(*key));
    let mut all: Vec<(String, Entry)> = own.map(|(key, entry)| (key.to_owned(), entry)).collect();
    all.extend(imported.iter().map(|(key, line)| (key.clone(), Entry(line.as_str().unwrap_or("").to_owned().into()))));
    Ok(crate::game::sorted_by(all, |(key, _)| key.clone()).into_iter().map(|(_, entry)| entry).collect())
}

/// Small enough for any sum in the rules.
pub fn leading_number(text: &str) -> Option<i64> {
    let text = text.trim_start();
    let sign = usize::from(text.starts_with(['+', '-']));
    let end = text[sign..].find(|letter: char| !letter.is_ascii_digit()).map_or(text.len(), |end| end + sign);
    text[..end].parse::<i32>().ok().map(i64::from)
}
