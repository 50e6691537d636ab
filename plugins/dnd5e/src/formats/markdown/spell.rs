//! One spell: its name, its level and school, its four labelled lines, and its text.

use std::ops::Range;

use dnd5e_rules::content::Spell;
use dnd5e_rules::edition::Edition;
use tablehost_sdk::Result;

use super::lines::Line;
use crate::formats::printed::{self, Stated};

const LABELS: [&str; 7] = ["casting time", "range/area", "range", "components", "component", "duration", "classes"];
const SCHOOLS: [&str; 8] =
    ["abjuration", "conjuration", "divination", "enchantment", "evocation", "illusion", "necromancy", "transmutation"];
/// Of the line that gives its level and school.
const MAX_RANK_BYTES: usize = 150;

/// A spell as it is written, which may yet be a bad one.
pub struct Written {
    pub spell: Spell,
    rank: String,
}

/// Whether a spell's name is on this line.
pub fn starts_at(lines: &[Line], at: usize) -> bool {
    let [_, rank, first, ..] = &lines[at..] else { return false };
    let is_rank = |rank: String| rank.contains("level") || rank.contains("cantrip");
    // An adventure may give a level and a duration too.
    let is_casting = labelled(first).is_some_and(|(label, _)| label != "duration");
    rank.text.len() <= MAX_RANK_BYTES && is_casting && is_rank(rank.text.to_lowercase())
}

/// The spell whose name is on this line, with all of its lines.
pub fn at(lines: &[Line], start: usize) -> Option<(Written, Range<usize>)> {
    if !starts_at(lines, start) {
        return None;
    }
    let rank = lines[start + 1].text.to_lowercase();
    let mut spell = Spell {
        name: lines[start].text.clone(),
        school: SCHOOLS.into_iter().find(|school| rank.contains(school)).unwrap_or_default().to_owned(),
        ritual: rank.contains("ritual"),
        classes: listed(rank.split(['(', ')']).nth(1).unwrap_or_default()),
        ..Spell::default()
    };
    let mut end = start + 2;
    while let Some((label, value)) = lines.get(end).and_then(labelled) {
        match label {
            "casting time" => value.clone_into(&mut spell.time),
            "range" | "range/area" => value.clone_into(&mut spell.range),
            "duration" => value.clone_into(&mut spell.duration),
            "classes" => spell.classes = listed(&value.to_lowercase()),
            _ => value.clone_into(&mut spell.components),
        }
        end += 1;
    }
    spell.ritual |= spell.time.to_lowercase().contains("ritual");
    while let Some(line) = lines.get(end).filter(|line| line.level == 0 && !line.follows_end && !starts_at(lines, end))
    {
        match labelled(line) {
            Some(("classes", value)) => spell.classes = listed(&value.to_lowercase()),
            _ => spell.text += &format!("{}{}", if line.follows_gap || line.is_bullet { "\n" } else { " " }, line.text),
        }
        end += 1;
    }
    spell.text = spell.text.trim().to_owned();
    Some((Written { spell, rank }, start..end))
}

impl Written {
    pub fn read(mut self, edition: Edition) -> Result<Spell> {
        let digits = self.rank.split(' ').find(|word| word.contains(|letter: char| letter.is_ascii_digit()));
        self.spell.level = printed::spell_level(digits.unwrap_or(&self.rank).trim_end_matches(','))?;
        printed::spell(edition, self.spell, &Stated::default(), "")
    }
}

fn labelled(line: &Line) -> Option<(&'static str, &str)> {
    LABELS.into_iter().find_map(|label| {
        let (start, rest) = line.text.split_at_checked(label.len())?;
        let is_label = rest.starts_with(':') || (line.emphasis > 1 && rest.starts_with(' '));
        (is_label && start.eq_ignore_ascii_case(label)).then(|| (label, rest.trim_start_matches([':', ' '])))
    })
}

fn listed(classes: &str) -> Vec<String> {
    classes.split(',').map(str::trim).filter(|name| !["", "ritual"].contains(name)).map(str::to_owned).collect()
}
