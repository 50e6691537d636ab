//! Whom a text aims at: its reach, range, area and number of targets.

use dnd5e_rules::map::FEET;
use dnd5e_rules::serial::Keyword;

use super::phrases::Phrase;
use super::wordings::Aim;
use crate::compendium::clauses::{Clauses, Flag, Shape};

/// What was said so far. It comes in any order, so it is settled at the end.
#[derive(Default)]
pub struct Aiming {
    pub has_subject: bool,
    /// It is an attack that cannot be made in melee.
    pub is_ranged: bool,
    /// It is an attack that can be made only in melee.
    pub is_melee: bool,
    count: Option<i64>,
    is_everyone: bool,
    is_chosen: bool,
    /// It speaks of "the target".
    pub is_singular: bool,
    has_point: bool,
    is_touch: bool,
    within: Option<i64>,
}

impl Aiming {
    /// None if it contradicts what was said before.
    pub fn read(&mut self, aim: Aim, phrase: &Phrase<'_>, clauses: &mut Clauses) -> Option<()> {
        let feet = phrase.number().filter(|feet| *feet > 0);
        self.has_subject |= is_subject(aim);
        match aim {
            Aim::One => drop(self.count.get_or_insert(1)),
            Aim::Target => self.is_singular |= phrase.first_word() == "target",
            Aim::Several => self.count = feet,
            Aim::Everyone => self.is_everyone = true,
            Aim::Chosen => (self.is_chosen, self.is_everyone) = (true, self.is_everyone || phrase.has("each")),
            Aim::Reach if !phrase.has("reach") && clauses.to_hit.is_none() => return None,
            Aim::Reach if !phrase.has("reach") && self.is_ranged => clauses.range = feet.zip(feet),
            Aim::Both => (clauses.reach, clauses.range) = (feet, phrase.numbers().nth(1).zip(phrase.numbers().last())),
            Aim::Reach => clauses.reach = phrase.number(),
            Aim::Touch => self.is_touch = true,
            Aim::Range => clauses.range = feet.zip(phrase.numbers().last()),
            Aim::Within => set_once(&mut self.within, feet?)?,
            Aim::Point => self.has_point = true,
            Aim::AroundPoint | Aim::Radius => {
                self.has_point |= aim == Aim::AroundPoint;
                set_once(&mut clauses.area, (Shape::Sphere, feet?))?;
            }
            Aim::Shape => set_once(&mut clauses.area, (phrase.taken.iter().find_map(|word| shape(word))?, feet?))?,
            Aim::Line => {
                set_once(&mut clauses.area, (Shape::Line, feet?))?;
                clauses.width = phrase.numbers().nth(1).filter(|width| *width > FEET);
            }
            Aim::Width => clauses.width = feet.filter(|width| *width > FEET),
            Aim::Elsewhere => return None,
        }
        Some(())
    }

    /// Whether all of it fits together. Only a text that is read whole limits the number of targets.
    pub fn settle(&self, clauses: &mut Clauses, is_spell: bool, is_whole: bool) -> bool {
        if self.is_touch && !is_spell && self.within.is_none() && clauses.area.is_none() {
            clauses.reach.get_or_insert(FEET);
        }
        // Books mix up the two words. Only a ranged attack has a long range.
        match (clauses.reach, clauses.range) {
            (None, Some((feet, long))) if self.is_melee && feet == long => {
                (clauses.reach, clauses.range) = (Some(feet), None)
            }
            (Some(feet), None) if self.is_ranged && feet > FEET => {
                (clauses.reach, clauses.range) = (None, Some((feet, feet)))
            }
            _ => {}
        }
        let range = self.within.map(|feet| (feet, feet));
        let mut fits = clauses.width.is_none() || matches!(clauses.area, Some((Shape::Line, _)));
        match (&mut clauses.area, self.within) {
            (None, Some(feet)) if self.is_everyone && self.count.is_none() && !self.has_point => {
                clauses.area = Some((Shape::Aura, feet));
            }
            (None, _) => {
                clauses.range = clauses.range.or(range);
                fits &= !self.is_everyone && !self.has_point;
                if is_whole && fits && clauses.to_hit.is_none() {
                    clauses.targets = self.count.or(self.is_singular.then_some(1));
                }
            }
            (Some((Shape::Sphere | Shape::Cube, _)), Some(_)) => {
                clauses.range = range;
                fits &= self.has_point;
            }
            (Some((shape @ Shape::Sphere, _)), None) if !is_spell && !self.has_point => *shape = Shape::Aura,
            (Some(_), within) => fits &= within.is_none(),
        }
        if clauses.area.is_some() {
            fits &= !clauses.is_attack() && (self.is_everyone || self.count.is_none()) && self.count.unwrap_or(1) == 1;
            if self.is_chosen && (clauses.save.is_some() || clauses.is_attack()) {
                clauses.flags.push(Flag::FoesOnly);
            }
        }
        fits
    }
}

pub fn is_subject(aim: Aim) -> bool {
    matches!(aim, Aim::One | Aim::Target | Aim::Several | Aim::Everyone | Aim::Chosen)
}

fn shape(word: &str) -> Option<Shape> {
    match word {
        "square" => Some(Shape::Cube),
        "emanation" => Some(Shape::Aura),
        "cylinder" => Some(Shape::Sphere),
        word => Shape::from_word(word),
    }
}

fn set_once<T: PartialEq + Copy>(place: &mut Option<T>, value: T) -> Option<()> {
    if *place.get_or_insert(value) == value { Some(()) } else { None }
}
