//! How much light falls on a square, and which squares a pair of eyes takes in.

use super::route::DIRECTIONS;
use super::sight::{is_in_line, passes_through};
use super::{Board, FEET, Footprint, Lamp, Light, Square, Squares};

/// How far ground is made out, for the fog. A creature is seen at any distance.
pub const SURVEY_FEET: i64 = 120;

/// A map's own light, with the lights that creatures carry.
pub struct Lighting<'a> {
    pub map: &'a Board<'a>,
    pub carried: Vec<Lamp>,
}

#[derive(Clone, Debug, Hash)]
pub struct Eyes {
    pub at: Footprint,
    /// In feet: how far it sees without light, and how far it perceives without its eyes.
    pub darkvision: i64,
    pub blindsight: i64,
    pub is_blind: bool,
    /// The fog and magical darkness that it cannot see into.
    pub veil: Squares,
}

impl Lighting<'_> {
    pub fn at(&self, square: Square) -> Light {
        let plan = self.map.plan;
        let mut light = match square {
            _ if plan.dark.contains(square) => Light::Dark,
            _ if plan.dim.contains(square) => Light::Dim,
            _ => return Light::Bright,
        };
        let there = Footprint::one(square);
        for lamp in self.carried.iter().chain(&plan.lamps) {
            let shed = match Footprint::one(lamp.at).feet_to(there) {
                feet if feet <= lamp.bright => Light::Bright,
                feet if feet <= lamp.dim => Light::Dim,
                _ => continue,
            };
            if shed < light && is_in_line(self.map, Footprint::one(lamp.at), there) {
                light = shed;
            }
        }
        light
    }

    /// On its best-lit square.
    pub fn on(&self, footprint: Footprint) -> Light {
        footprint.squares().map(|square| self.at(square)).min().unwrap_or_default()
    }

    /// The squares that it makes out, with the wall squares around them. It feels those beside it even in the dark.
    ///
    /// The search spreads from square to square while they are in line, so it costs what is in view.
    pub fn survey(&self, eyes: &Eyes) -> Squares {
        let range = eyes.at.around(SURVEY_FEET / FEET).within(self.map.plan.bounds());
        let mut front: Vec<Square> = eyes.at.squares().collect();
        let (mut tried, mut seen) = (Squares::from(eyes.at.around(0)), Squares::default());
        while let Some(here) = front.pop() {
            let is_made_out = self.makes_out(eyes, here);
            if is_made_out {
                seen.insert(here);
            }
            for (dx, dy) in DIRECTIONS {
                let next = here.step(dx, dy);
                if self.map.walls.contains(next) {
                    if is_made_out && !self.map.stops_step(here, next) {
                        seen.insert(next);
                    }
                } else if range.contains(next) && !tried.contains(next) {
                    tried.insert(next);
                    if is_in_line(self.map, eyes.at, Footprint::one(next)) {
                        front.push(next);
                    }
                }
            }
        }
        seen
    }

    fn makes_out(&self, eyes: &Eyes, square: Square) -> bool {
        let there = Footprint::one(square);
        let feet = eyes.at.steps_to(there) * FEET;
        if feet <= eyes.blindsight.max(FEET) {
            return true;
        }
        let is_veiled = eyes.veil.contains(square) || passes_through(eyes.at, there, &eyes.veil);
        !eyes.is_blind && !is_veiled && (feet <= eyes.darkvision || self.at(square) != Light::Dark)
    }
}
