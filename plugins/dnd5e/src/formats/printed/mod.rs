//! Monsters, spells and items as a book prints them. Each reader gives the texts, and they are made into entries here.

pub mod casting;
mod casting_terms;
mod features;
mod monster;
mod stated;

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use dnd5e_rules::content::{Item, Spell};
use dnd5e_rules::edition::Edition;
use dnd5e_rules::serial::Keyword;
pub use features::{Paragraph, Section, add_features, finish_features};
pub use monster::Monster;
pub use stated::{Growth, Stated};
use tablehost_sdk::{Result, ensure, names, refuse};

use crate::compendium::{Kind, adopt, gear, leading_number, prose, words};

/// Eight times the longest in Open5e. An answer may give all of it.
pub const MAX_TEXT_BYTES: usize = 100_000;
/// In feet. It is beyond any map, and the most that a tree may hold.
const MAX_RANGE: i64 = 1_000_000;
const ATTUNEMENT: &str = "requires attunement";
const MASTERIES: [&str; 8] = ["Cleave", "Graze", "Nick", "Push", "Sap", "Slow", "Topple", "Vex"];

/// The names that one file has given so far. A pack holds one entry of each.
#[derive(Default)]
pub struct Names(BTreeSet<(&'static str, String)>);

impl Names {
    pub fn take(&mut self, kind: Kind, name: &str) -> Result<()> {
        let is_new = self.0.insert((kind.word(), name.to_lowercase()));
        ensure!(is_new || name.is_empty(), "an earlier {kind} in the file has this name.");
        Ok(())
    }
}

/// Gives its rules to a spell that has its heading and its text.
pub fn spell(edition: Edition, mut spell: Spell, stated: &Stated, material: &str) -> Result<Spell> {
    check_length(&spell.text)?;

    // The engine knows these by their English words.
    spell.time = spell.time.to_lowercase().replace("action bonus", "bonus action").replace("réaction", "reaction");
    spell.time = spell.time.replace("heure", "hour");
    prose::complete_spell(&mut spell);
    stated.apply_to_spell(&mut spell);

    adopt::spell(edition, &mut spell);
    for target in spell.target.iter_mut().chain(spell.again.iter_mut().flat_map(|again| &mut again.target)) {
        target.range = target.range.map(|feet| feet.min(MAX_RANGE));
    }
    prose::check_spell(&mut spell);
    if !material.is_empty() {
        spell.text += &format!("\nMaterial: {material}");
    }
    Ok(spell)
}

/// Gives an item the built-in rules, or marks what its text says and it does not apply.
pub fn item(edition: Edition, mut item: Item) -> Result<Item> {
    check_length(&item.text)?;
    // A sheet looks for a base among the built-in items alone.
    if (item.weapon.is_some() || item.armor.is_some()) && gear::plain_within(edition, &item.base).is_none() {
        item.base.clear();
    }
    adopt::item(edition, &mut item);
    prose::check_item(&mut item);
    Ok(item)
}

/// From a line that has "requires attunement", and perhaps by whom.
pub fn attunement(line: &str) -> Vec<String> {
    const BEARERS: &str = "spellcaster barbarian bard cleric druid fighter monk paladin ranger rogue sorcerer warlock \
        wizard dwarf elf good evil";
    let folded = names::fold(line);
    let Some((_, by)) = folded.split_once(ATTUNEMENT) else { return Vec::new() };
    let said = words::split(by.split(')').next().unwrap_or_default());
    let bearers: Vec<String> = said.iter().filter(|it| BEARERS.split(' ').any(|one| one == *it)).cloned().collect();
    if bearers.is_empty() || by.contains("non ") { vec!["anyone".to_owned()] } else { bearers }
}

/// A text as it would be typed: with plain spaces, dashes, apostrophes and line ends.
pub fn plain(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    for letter in text.replace("\r\n", "\n").chars() {
        match letter {
            '\u{feff}' | '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' => {}
            '\r' | '\u{2028}' => plain.push('\n'),
            '−' | '–' | '‐' | '‑' | '‒' => plain.push('-'),
            '’' | '‘' => plain.push('\''),
            '“' | '”' => plain.push('"'),
            'ﬁ' => plain += "fi",
            'ﬂ' => plain += "fl",
            letter if words::is_space(letter) => plain.push(' '),
            letter => plain.push(letter),
        }
    }
    plain
}

/// The whole number that a text starts with, such as the 1,200 of `1,200 (80d20 + 360)`. Anything else is refused.
pub fn figure(label: &str, text: &str, range: RangeInclusive<i64>) -> Result<i64> {
    ensure!(!text.trim().is_empty(), "it has no {label}.");
    let mut first =
        text.trim().split([' ', '(', ';', '/']).next().unwrap_or_default().trim_end_matches([',', '.', '*']);
    if let Some((whole, decimals)) = first.split_once('.')
        && matches!(decimals, "0" | "00")
    {
        first = whole;
    }
    let is_grouped = first.split(',').skip(1).all(|group| group.len() == 3);
    match first.replace(',', "").parse().ok().filter(|number| is_grouped && range.contains(number)) {
        Some(number) => Ok(number),
        None => {
            refuse!("its {label} must be a number from {} to {}, and not \"{text:.40}\".", range.start(), range.end())
        }
    }
}

/// From `3`, `3rd-level`, `Level 3` or `Cantrip`.
pub fn spell_level(text: &str) -> Result<i64> {
    let lower = text.to_lowercase();
    let digits = lower.trim_start_matches("level").trim();
    match leading_number(digits) {
        None if lower.contains("cantrip") => Ok(0),
        Some(level) if digits.contains("level") => figure("level", &level.to_string(), 0..=9),
        _ => figure("level", digits.trim_end_matches(['s', 't', 'n', 'd', 'r', 'h']), 0..=9),
    }
}

fn check_length(text: &str) -> Result<()> {
    ensure!(text.len() <= MAX_TEXT_BYTES, "its text is over {MAX_TEXT_BYTES} bytes.");
    Ok(())
}

pub fn weapon_kind(is_simple: bool, is_ranged: bool) -> String {
    format!("{} {} weapon", if is_simple { "simple" } else { "martial" }, if is_ranged { "ranged" } else { "melee" })
}

/// The mastery property among a weapon's words. Empty if there is none.
pub fn mastery(said: &[String]) -> String {
    let known = MASTERIES.into_iter().find(|name| said.iter().any(|word| word.eq_ignore_ascii_case(name)));
    known.unwrap_or_default().to_owned()
}
