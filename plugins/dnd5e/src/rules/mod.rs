//! The rules of the game, as functions of the model. Nothing here reads the store, the clock or the dice.

pub mod abilities;
pub mod amount;
pub mod challenge;
pub mod classes;
pub mod coins;
pub mod conditions;
pub mod creature;
pub mod damage;
pub mod effect;
pub mod health;
pub mod initiative;
pub mod map;
pub mod odds;
pub mod readiness;
pub mod reminders;
pub mod resources;
pub mod seating;
pub mod sheet;
