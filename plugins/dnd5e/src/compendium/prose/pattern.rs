//! Matches a phrase against the words of a sentence.
//!
//! A pattern is a row of parts. `a|b` is either, `?a` may be missing, and `a_b` is two words. These take a word:
//! `#` a number, `+` one with a sign, `$` dice or a number, and `<dice>`, `<count>`, `<nth>`, `<ability>`, `<type>`,
//! `<condition>`, `<size>`, `<kind>`, `<unit>` and `<shape>`. `~` passes over a name.

use dnd5e_rules::amount::Amount;
use dnd5e_rules::serial::Keyword;
use dnd5e_rules::terms::Size;

use super::vocabulary::{is_filler, is_proviso, is_rule};
use crate::compendium::clauses::condition_named;
use crate::compendium::routines::count_in;
use crate::compendium::words::{is_dice, number};
use crate::rules::names::damage_type;

const MAX_NAME_WORDS: usize = 4;

/// Its parts: whether each may be missing, and the rows of words that it may be.
pub struct Pattern(Vec<(bool, Vec<Vec<&'static str>>)>);

impl Pattern {
    pub fn new(text: &'static str) -> Self {
        let part = |part: &'static str| {
            let rows = part.trim_start_matches('?').split('|').map(|row| row.split('_').collect());
            (part.starts_with('?'), rows.collect())
        };
        Self(text.split_whitespace().map(part).collect())
    }

    /// The most words that it matches at the start of these, and those that its classes took.
    pub fn find<'a>(&self, words: &'a [String]) -> Option<(usize, Vec<&'a str>)> {
        self.find_from(0, words)
    }

    fn find_from<'a>(&self, part: usize, words: &'a [String]) -> Option<(usize, Vec<&'a str>)> {
        let Some((is_optional, rows)) = self.0.get(part) else { return Some((0, Vec::new())) };
        let mut best = if *is_optional { self.find_from(part + 1, words) } else { None };
        for row in rows {
            for length in lengths(row, words) {
                let Some((rest, later)) = self.find_from(part + 1, &words[length..]) else { continue };
                if best.as_ref().is_none_or(|(most, _)| length + rest > *most) {
                    let taken = row.iter().zip(words).filter(|(wanted, _)| is_class(wanted));
                    best = Some((length + rest, taken.map(|(_, word)| word.as_str()).chain(later).collect()));
                }
            }
        }
        best
    }
}

/// What a pattern can start with: words and classes. Its first part is never optional.
pub fn openings(pattern: &'static str) -> impl Iterator<Item = &'static str> {
    let first = pattern.split(' ').next().unwrap_or_default();
    first.split('|').filter_map(|row| row.split('_').next())
}

pub fn is_class(wanted: &str) -> bool {
    matches!(wanted.as_bytes().first(), Some(b'#' | b'+' | b'$' | b'<'))
}

/// The numbers of words that a row can match. Only a name, which ends its row, has several.
fn lengths(row: &[&str], words: &[String]) -> std::ops::Range<usize> {
    let fixed = row.strip_suffix(&["~"]).unwrap_or(row);
    if words.len() < fixed.len() || !fixed.iter().zip(words).all(|(wanted, word)| fits(wanted, word)) {
        return 0..0;
    }
    if fixed.len() == row.len() {
        return row.len()..row.len() + 1;
    }
    let name = words[fixed.len()..].iter().take(MAX_NAME_WORDS).enumerate();
    row.len()..row.len() + name.take_while(|(at, word)| is_in_name(word, *at == 0)).count()
}

fn is_in_name(word: &str, is_first: bool) -> bool {
    let is_link = matches!(
        word,
        "in" | "on"
            | "with"
            | "within"
            | "without"
            | "who"
            | "by"
            | "for"
            | "to"
            | "from"
            | "at"
            | "as"
            | "of"
            | "but"
            | "other"
            | "target"
            | "make"
            | "makes"
            | "point"
    );
    let is_participle = !is_first && (word.ends_with("ed") || (word.ends_with("ing") && !word.ends_with("ling")));
    !(is_link || is_participle || is_filler(word) || is_proviso(word) || is_rule(word))
}

pub fn fits(wanted: &str, word: &str) -> bool {
    if !is_class(wanted) {
        return wanted == word;
    }
    let starts_with_digit = word.as_bytes().first().is_some_and(u8::is_ascii_digit);
    match wanted {
        "#" => starts_with_digit && number(word).is_some(),
        "+" => word.starts_with(['+', '-']) && number(word).is_some(),
        "$" => (starts_with_digit && Amount::parse(word).is_some()) || is_dice(word),
        "<dice>" => is_dice(word),
        "<count>" => count_in(word).is_some(),
        "<nth>" => starts_with_digit && number(word.trim_end_matches(char::is_alphabetic)).is_some(),
        "<type>" => damage_type(word).is_some(),
        "<condition>" => condition_named(word).is_some(),
        "<size>" => Size::from_word(word).is_some(),
        "<unit>" => rounds_in(word).is_some(),
        "<shape>" => matches!(word, "cone" | "line" | "cube" | "square" | "sphere" | "emanation" | "cylinder"),
        "<ability>" => matches!(
            word,
            "strength"
                | "dexterity"
                | "constitution"
                | "intelligence"
                | "wisdom"
                | "charisma"
                | "str"
                | "dex"
                | "con"
                | "int"
                | "wis"
                | "cha"
                | "force"
                | "dexterite"
                | "sagesse"
                | "charisme"
                | "sag"
        ),
        _ => matches!(
            word.trim_end_matches('s'),
            "aberration"
                | "beast"
                | "celestial"
                | "construct"
                | "dragon"
                | "elemental"
                | "elf"
                | "fey"
                | "fiend"
                | "giant"
                | "humanoid"
                | "ooze"
                | "plant"
                | "undead"
        ),
    }
}

/// Of a unit of time.
pub fn rounds_in(unit: &str) -> Option<i64> {
    match unit.trim_end_matches('s') {
        "round" => Some(1),
        "minute" => Some(10),
        "hour" => Some(600),
        "day" => Some(14_400),
        _ => None,
    }
}
