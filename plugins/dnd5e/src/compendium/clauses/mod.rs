//! The clause language: an attack, a breath or a spell in one line. `docs/play/dnd5e-content.md` lists the clauses.
//!
//! `+4 to hit, reach 5, 2d4+2 piercing, DC 11 STR, prone; what is left to the game master`
//!
//! The rules never see a clause. [`Clauses`] is read from a line, and compiled into the content tree.

mod compile;
mod effects;
mod range;
mod read;
mod sum;
#[cfg(test)]
mod tests;
mod write;

pub use effects::effect_from_terms;
pub use range::take_range;
pub use read::{Clauses, Flag, Regeneration, Shape, Stage, Until, condition_named};
pub use sum::{Damage, Sum};
