//! The rules of D&D 5e. [`resolve`] takes a world, the content, dice and the players' choices, changes the world, and
//! gives typed events and offers. The same inputs always give the same result.
//!
//! This crate knows no store, no JSON value and no sentence, and names no spell, feature or monster: those are
//! [`content`]. `docs/internals/engine.md` is the tour.

pub mod amount;
pub mod content;
pub mod derive;
pub mod edition;
pub mod event;
pub mod intent;
pub mod map;
pub mod refusal;
mod resolve;
pub mod serial;
pub mod terms;
pub mod world;

pub use resolve::{Dice, Resolution, Throw, attacks_of_lunge, leads_to_attack, resolve};
