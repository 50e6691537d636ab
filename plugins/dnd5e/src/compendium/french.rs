//! The French of the built-in content, as `build/` compiles it from each pack's `french`.

use dnd5e_rules::edition::Edition;
use dnd5e_rules::serial::Keyword;
use serde_json::{Value, json};
use tablehost_sdk::names;

// For each edition, `SECTIONS` has a list for each `Kind`, sorted by English name. A line has a `Wording`'s fields, with tabs between.
include!(concat!(env!("OUT_DIR"), "/french.rs"));

#[derive(Clone, Copy, Debug)]
pub enum Kind {
    Spell,
    Monster,
    Item,
    /// Of a class, a race or a background.
    Feature,
    Condition,
    /// Races, classes, languages, the actions that anyone can take, and so on.
    Other,
    /// A monster's trait or action.
    Trait,
}

const KINDS: [Kind; 7] =
    [Kind::Spell, Kind::Monster, Kind::Item, Kind::Feature, Kind::Condition, Kind::Other, Kind::Trait];

#[derive(Clone, Copy, Debug)]
pub struct Wording {
    pub english: &'static str,
    pub name: &'static str,
    /// The French of the entry's `about`. Empty if there is none, as is `left`.
    pub about: &'static str,
    pub left: &'static str,
}

impl Wording {
    fn of(line: &'static str) -> Self {
        let mut fields = line.split('\t');
        let mut next = || fields.next().unwrap_or_default();
        Self { english: next(), name: next(), about: next(), left: next() }
    }
}

/// By the entry's English name, in any case.
pub fn about(edition: Edition, kind: Kind, english: &str) -> Option<Wording> {
    fn lower(text: &str) -> impl Iterator<Item = u8> {
        text.bytes().take_while(|byte| *byte != b'\t').map(|byte| byte.to_ascii_lowercase())
    }
    let lines = SECTIONS[edition as usize][kind as usize];
    lines.binary_search_by(|line| lower(line).cmp(lower(english))).ok().map(|place| Wording::of(lines[place]))
}

/// It is the same in each edition that has the entry.
fn name(kind: Kind, english: &str) -> Option<&'static str> {
    Edition::ALL.iter().find_map(|edition| about(*edition, kind, english)).map(|wording| wording.name)
}

/// The view `french_names`: each French name by its English one.
pub fn names_view() -> Value {
    let all = SECTIONS.iter().flatten().copied().flatten().copied().map(Wording::of);
    json!({"names": all.map(|wording| (wording.english, wording.name)).collect::<Value>()})
}

/// Which of these English names the text means in French. None where English fits as well: a whole name in either
/// language comes before a part of one.
pub fn fitting(text: &str, listed: &[&str]) -> Vec<usize> {
    if !names::matching(text, listed).is_empty() {
        return Vec::new();
    }
    let each = listed.iter().enumerate();
    let (places, french): (Vec<usize>, Vec<String>) =
        each.flat_map(|(place, english)| names_of(english).into_iter().map(move |name| (place, name))).unzip();
    let french: Vec<&str> = french.iter().map(String::as_str).collect();
    let mut found = names::matching(text, &french);
    if found.is_empty() && names::containing(text, listed).is_empty() {
        found = names::containing(text, &french);
        found.retain(|index| has_words(french[*index], text));
    }
    let mut found: Vec<usize> = found.into_iter().map(|index| places[index]).collect();
    found.dedup();
    found
}

/// The only one of `listed` that the text means in French. Any other text comes back as it is.
pub fn as_listed<'a>(text: &'a str, listed: &[&'a str]) -> &'a str {
    match fitting(text, listed).split_first() {
        Some((first, rest)) if rest.iter().all(|other| listed[*other] == listed[*first]) => listed[*first],
        _ => text,
    }
}

/// The English name of the built-in monster that has this French one.
pub fn monster_meant(edition: Edition, text: &str) -> Option<String> {
    let (_, entry) = super::srd::listed(edition, super::Kind::Monster, text)?;
    Some(entry.get("name").to_owned()).filter(|english| is_name_of(text, english))
}

pub fn is_name_of(text: &str, english: &str) -> bool {
    names_of(english).iter().any(|name| names::same(name, text))
}

/// Only whole words count, since a piece of a French word is too often an English name.
pub fn has_words(name: &str, part: &str) -> bool {
    let spaced = |text: &str| format!(" {} ", names::fold(&text.replace(['(', ')', ',', '\'', '’'], " ")));
    spaced(name).contains(&spaced(part))
}

/// Every French name that an English one has. A creature keeps its number.
pub fn names_of(english: &str) -> Vec<String> {
    let of_any_kind = KINDS.iter().find_map(|kind| name(*kind, english));
    let mut all: Vec<String> = of_any_kind.map(str::to_owned).into_iter().collect();
    if let Some((stem, number)) = english.rsplit_once(' ')
        && number.parse::<u32>().is_ok()
        && let Some(monster) = name(Kind::Monster, stem)
    {
        all.push(format!("{monster} {number}"));
    }
    all
}
