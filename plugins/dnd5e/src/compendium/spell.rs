//! The rules of a spell on a character's sheet.

use dnd5e_rules::content::{Span, Spell, Unit};
use tablehost_sdk::{Result, names};

use super::clauses::Clauses;
use super::{Compendium, leading_number, prose};
use crate::model;

/// Of a unit of time.
const MAX_COUNT: i64 = 1_000;

impl model::Spell {
    /// Its own tree, else the imported or built-in spell of its name, else what its description comes to.
    pub fn rules(&self, compendium: Compendium<'_>) -> Result<Spell> {
        if let Some(tree) = &self.tree {
            return Ok(self.with_tree(tree.clone()));
        }
        // A spell of another level that only shares an alias is the table's own.
        let is_meant = |known: &Spell| {
            known.level == self.level || !super::is_alias(compendium.edition, super::Kind::Spell, &self.name)
        };
        Ok(compendium.spell(&self.name)?.filter(is_meant).unwrap_or_else(|| self.described()))
    }

    /// The sheet gives what the tree does not.
    fn with_tree(&self, mut spell: Spell) -> Spell {
        let own = self.printed();
        for (place, text) in [
            (&mut spell.name, own.name),
            (&mut spell.school, own.school),
            (&mut spell.time, own.time),
            (&mut spell.range, own.range),
            (&mut spell.components, own.components),
            (&mut spell.duration, own.duration),
        ] {
            if place.is_empty() {
                *place = text;
            }
        }
        spell.level = self.level;
        spell.lasts = spell.lasts.or_else(|| span_in(&spell.duration, spell.concentration));
        spell
    }

    fn described(&self) -> Spell {
        let mut spell = self.printed();
        spell.concentration =
            [&self.duration, &self.description].iter().any(|text| names::fold(text).contains("concentration"));
        // A sheet does not record which spells are rituals, so the game master may call any one.
        spell.ritual = true;
        spell.lasts = span_in(&self.duration, spell.concentration);
        let exact = Clauses::parse(&self.description);
        if exact.unread.is_empty() && exact.resolves() {
            exact.complete(&mut spell);
        } else {
            spell.text.clone_from(&self.description);
            prose::complete_spell(&mut spell);
        }
        spell
    }

    fn printed(&self) -> Spell {
        Spell {
            name: self.name.clone(),
            level: self.level,
            school: self.school.clone(),
            time: self.casting_time.to_lowercase(),
            range: self.range.as_str().map_or_else(|| self.range.to_string(), str::to_owned),
            components: self.components.join(", "),
            duration: self.duration.clone(),
            ..Spell::default()
        }
    }
}

/// From a printed duration, as `Up to 10 minutes`. None for one that is instantaneous, or cannot be read.
pub fn span_in(duration: &str, concentration: bool) -> Option<Span> {
    let duration = names::fold(duration);
    let count = duration.find(|letter: char| letter.is_ascii_digit()).and_then(|at| leading_number(&duration[at..]));
    let units = [
        ("round", Unit::Round),
        ("minute", Unit::Minute),
        ("hour", Unit::Hour),
        ("heure", Unit::Hour),
        ("day", Unit::Day),
    ];
    match count.zip(units.into_iter().find(|(word, _)| duration.contains(word))) {
        Some((count, (_, unit))) => Some(Span::Of(count.clamp(1, MAX_COUNT).into(), unit)),
        None if concentration || duration.contains("dispelled") => Some(Span::Forever),
        None => None,
    }
}
