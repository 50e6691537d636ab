//! The rules that lie outside the engine: levels, coins, difficulty, and the words that people
//! use for the engine's terms. Nothing here changes the store or rolls dice.

pub mod challenge;
pub mod classes;
pub mod coins;
pub mod damage;
pub mod names;
pub mod reminders;
pub mod seating;
