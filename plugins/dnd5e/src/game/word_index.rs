//! Which records hold each word, so that a search need not read a large campaign.
//!
//! Records are listed a block at a time, so most writes cost nothing here, and a search reads whole those that are in
//! no block. Words are listed as they are written, but folded, so the index does not depend on how a search stems them.
//! Like the rest of the [index](super::index), it lies outside the campaign's history.

use std::collections::{BTreeMap, HashMap};

use serde::{Deserialize, Serialize};
use tablehost_sdk::{Result, store};

use super::journal::number_of;
use crate::words::{self, record};

/// Stands for digits, and the letters of other scripts.
const OTHER_INITIALS: char = '_';
/// The key of what is known of each block's records.
const HEADS: &str = "heads";

pub struct WordIndex {
    prefix: String,
}

/// Of one record: the bytes of its texts, and how many words of its name are not small. A removed one has none.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Size(pub u32, pub u32);

/// A block's records, each at its place.
#[derive(Default, Serialize, Deserialize)]
pub struct Head {
    pub sizes: Vec<Size>,
    /// Without the campaign's prefix. Events have none, since their places give their numbers.
    pub keys: Vec<String>,
}

/// A word's uses in the name of one record, or in the rest of it.
#[derive(Clone, Copy)]
pub struct Uses {
    pub place: usize,
    pub is_in_name: bool,
    pub count: u8,
}

/// A block that is being made.
#[derive(Default)]
pub struct Block {
    pub head: Head,
    /// Of the JSON so far.
    pub bytes: usize,
    uses: HashMap<String, Vec<Uses>>,
}

/// What a folded word is listed under.
pub fn initial(word: &str) -> char {
    word.chars().next().filter(char::is_ascii_lowercase).unwrap_or(OTHER_INITIALS)
}

impl WordIndex {
    pub fn at(prefix: String) -> Self {
        Self { prefix }
    }

    /// Each block that is listed, by its number.
    pub fn heads(&self) -> Result<BTreeMap<u32, Head>> {
        let mut heads = BTreeMap::new();
        for entry in store::scan(&format!("{}{HEADS}/", self.prefix)) {
            let (key, json) = entry?;
            heads.insert(number_of(&key), store::parse(&key, &json)?);
        }
        Ok(heads)
    }

    pub fn has(&self, block: u32) -> Result<bool> {
        Ok(store::get_json(&self.key(HEADS, block))?.is_some())
    }

    /// Calls `take` with each block, each of its words that has this [`initial`], and the word's uses there.
    pub fn each_word(&self, initial: char, take: &mut dyn FnMut(u32, &str, ListedUses<'_>)) -> Result<()> {
        for entry in store::scan(&format!("{}{initial}/", self.prefix)) {
            let (key, json) = entry?;
            let block = number_of(&key);
            // It holds nothing that JSON escapes.
            for (word, uses) in json.trim_matches('"').split(';').filter_map(|line| line.split_once(':')) {
                take(block, word, ListedUses(uses));
            }
        }
        Ok(())
    }

    /// In place of any with its number. The words of each initial are one text, as `rope:6 41x3 ;rose:8 ;`.
    pub fn put(&self, number: u32, block: Block) -> Result<()> {
        self.remove(number)?;
        let mut by_initial = BTreeMap::<char, String>::new();
        for (word, uses) in BTreeMap::from_iter(block.uses) {
            let text = by_initial.entry(initial(&word)).or_default();
            text.extend([&word, ":"]);
            uses.iter().for_each(|uses| uses.write(text));
            text.push(';');
        }
        for (initial, text) in by_initial {
            store::put(&self.key(initial, number), &text)?;
        }
        store::put(&self.key(HEADS, number), &block.head)
    }

    pub fn remove(&self, block: u32) -> Result<()> {
        if !self.has(block)? {
            return Ok(());
        }
        for initial in ('a'..='z').chain([OTHER_INITIALS]) {
            store::delete(&self.key(initial, block))?;
        }
        store::delete(&self.key(HEADS, block))
    }

    fn key(&self, part: impl std::fmt::Display, block: u32) -> String {
        format!("{}{part}/{block:07}", self.prefix)
    }
}

impl Block {
    pub fn add(&mut self, place: usize, json: &str) -> Result<()> {
        let (mut size, mut folded) = (Size::default(), String::new());
        record::each_text(json, &mut |field, text| {
            let is_in_name = record::NAME_FIELDS.contains(&field);
            size.0 += text.len() as u32;
            if is_in_name {
                size.1 += words::count_telling(text) as u32;
            }
            for (_, word) in words::split(text) {
                words::fold_into(word, &mut folded);
                self.add_use(&folded, Uses { place, is_in_name, count: 1 });
            }
        })?;
        if self.head.sizes.len() <= place {
            self.head.sizes.resize(place + 1, Size::default());
        }
        self.head.sizes[place] = size;
        self.bytes += json.len();
        Ok(())
    }

    fn add_use(&mut self, word: &str, new: Uses) {
        let Some(all) = self.uses.get_mut(word) else {
            self.uses.insert(word.to_owned(), vec![new]);
            return;
        };
        match all.last_mut() {
            Some(last) if last.mark() == new.mark() => last.count = last.count.saturating_add(1),
            _ => all.push(new),
        }
    }
}

impl Uses {
    /// Twice the record's place, and one more for its name.
    fn mark(self) -> usize {
        self.place * 2 + usize::from(self.is_in_name)
    }

    fn write(self, text: &mut String) {
        text.push_str(&self.mark().to_string());
        if self.count > 1 {
            text.extend(["x", &self.count.to_string()]);
        }
        text.push(' ');
    }

    fn read(text: &str) -> Option<Self> {
        let (mark, count) = text.split_once('x').unwrap_or((text, "1"));
        let mark: usize = mark.parse().ok()?;
        Some(Self { place: mark / 2, is_in_name: mark % 2 == 1, count: count.parse().ok()? })
    }
}

/// A word's uses in a block, which are read only if the word is wanted.
pub struct ListedUses<'a>(&'a str);

impl ListedUses<'_> {
    pub fn iter(&self) -> impl Iterator<Item = Uses> {
        self.0.split_terminator(' ').filter_map(Uses::read)
    }
}
