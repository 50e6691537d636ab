//! A spell's printed range, in English and in the languages that the SRD is translated into.

use dnd5e_rules::content::{Area, Shape, Targeting};
use dnd5e_rules::map::FEET;
use tablehost_sdk::names;

use crate::rules::challenge::walking_speed;

const FEET_IN_A_MILE: i64 = 5_280;
/// How such a range starts, when it is folded.
const TOUCH: [&str; 7] = ["touch", "contact", "contatto", "toque", "beruhrung", "касание", "прикосновение"];
const SELF: [&str; 8] = ["self", "person", "pessoal", "lanzador", "incantatore", "selbst", "на себя", "soi"];

/// Gives a spell's target its range or its reach.
pub fn take_range(range: &str, is_melee: bool, target: &mut Targeting) {
    let range = names::fold(range);
    let starts = |words: &[&str]| words.iter().any(|word| range.starts_with(word));
    match (feet_in(&range), &mut target.area) {
        (Some(_), Some(Area { shape: Shape::Cone | Shape::Line, .. })) => {}
        (Some(feet), _) => target.range = Some(feet),
        (None, Some(area)) if area.shape == Shape::Sphere && starts(&SELF) => area.shape = Shape::Aura,
        _ if starts(&TOUCH) || is_melee => {
            target.reach.get_or_insert(FEET);
        }
        _ => {}
    }
}

fn feet_in(range: &str) -> Option<i64> {
    let range = range.replace(",000", "000");
    let (number, unit) = range.split_at(range.find(char::is_alphabetic).unwrap_or(range.len()));
    let starts = |words: &[&str]| words.iter().any(|word| unit.starts_with(word));
    let in_metres = || walking_speed(&format!("{number}m"));
    let feet = if starts(&["mile"]) {
        walking_speed(number)? * FEET_IN_A_MILE
    } else if starts(&["km", "kilom", "quilom", "км"]) {
        // The books give 1.5 m for a square, and 1.5 km for a mile.
        in_metres()? / FEET * FEET_IN_A_MILE
    } else if starts(&["metr", "метр"]) {
        in_metres()?
    } else {
        walking_speed(&range)?
    };
    (feet > 0).then_some(feet)
}
