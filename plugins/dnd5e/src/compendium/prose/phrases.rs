//! Finds the phrases of a sentence.

use std::collections::BTreeMap;
use std::sync::{LazyLock, OnceLock};

use dnd5e_rules::terms::{Ability, Condition, DamageType};

use super::pattern::{self, Pattern};
use super::vocabulary::is_filler;
use super::wordings::{Meaning, WORDINGS};
use crate::compendium::clauses::condition_named;
use crate::compendium::routines::count_in;
use crate::compendium::words::number;
use crate::rules::names;

pub struct Phrase<'a> {
    pub meaning: Meaning,
    pub words: &'a [String],
    /// The words that the classes of its pattern took.
    pub taken: Vec<&'a str>,
    /// "And" or "plus" comes before it.
    pub is_joined: bool,
}

/// A call that reads one short attack compiles only the few patterns that it meets.
struct Wording {
    meaning: Meaning,
    text: &'static str,
    pattern: OnceLock<Pattern>,
}

#[derive(Default)]
struct Index {
    wordings: Vec<Wording>,
    /// The places of the wordings that can start with a word, and of those that can start with a class.
    by_word: BTreeMap<&'static str, Vec<usize>>,
    by_class: BTreeMap<&'static str, Vec<usize>>,
}

static INDEX: LazyLock<Index> = LazyLock::new(|| {
    let mut index = Index::default();
    for (meaning, texts) in WORDINGS {
        for text in *texts {
            for opening in pattern::openings(text) {
                let places = if pattern::is_class(opening) { &mut index.by_class } else { &mut index.by_word };
                places.entry(opening).or_default().push(index.wordings.len());
            }
            index.wordings.push(Wording { meaning: *meaning, text, pattern: OnceLock::new() });
        }
    }
    index
});

/// Every word is in one of them, unless it is only filler.
pub fn phrases(mut words: &[String]) -> Vec<Phrase<'_>> {
    let (mut found, mut is_joined) = (Vec::new(), false);
    while let Some(first) = words.first() {
        let (meaning, length, taken) = longest(words).unwrap_or((Meaning::Unknown, 1, Vec::new()));
        if meaning == Meaning::Unknown && is_filler(first) && first != "creature" {
            is_joined |= first == "and" || first == "plus";
        } else {
            found.push(Phrase { meaning, words: &words[..length], taken, is_joined });
            is_joined = false;
        }
        words = &words[length..];
    }
    found
}

fn longest(words: &[String]) -> Option<(Meaning, usize, Vec<&str>)> {
    let first = words.first()?;
    let mut places = INDEX.by_word.get(first.as_str()).cloned().unwrap_or_default();
    places
        .extend(INDEX.by_class.iter().filter(|(class, _)| pattern::fits(class, first)).flat_map(|(_, places)| places));
    places.extend(INDEX.by_word.get("~").into_iter().flatten());
    places.sort_unstable();
    places.dedup();
    let matches = places.into_iter().rev().filter_map(|place| {
        let wording = &INDEX.wordings[place];
        let (length, taken) = wording.pattern.get_or_init(|| Pattern::new(wording.text)).find(words)?;
        Some((wording.meaning, length, taken))
    });
    matches.max_by_key(|(_, length, _)| *length)
}

impl Phrase<'_> {
    pub fn has(&self, word: &str) -> bool {
        self.words.iter().any(|own| own == word)
    }

    pub fn first_word(&self) -> &str {
        self.words.first().map_or("", String::as_str)
    }

    /// In digits, in letters, or as "3rd".
    pub fn numbers(&self) -> impl Iterator<Item = i64> {
        let spelled = |word: &str| i64::try_from(count_in(word)?).ok();
        self.taken.iter().filter_map(move |word| number(word.trim_end_matches(char::is_alphabetic)).or(spelled(word)))
    }

    pub fn number(&self) -> Option<i64> {
        self.numbers().next()
    }

    pub fn ability(&self) -> Option<Ability> {
        self.taken.iter().find(|word| pattern::fits("<ability>", word)).and_then(|word| names::ability(word))
    }

    pub fn condition(&self) -> Option<Condition> {
        self.taken.iter().find_map(|word| condition_named(word))
    }

    pub fn damage_type(&self) -> Option<DamageType> {
        self.taken.iter().find_map(|word| names::damage_type(word))
    }
}
