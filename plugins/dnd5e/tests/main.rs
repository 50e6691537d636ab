//! The toolset as a client meets it, run natively: calls in, answers and exported saves out.

#![recursion_limit = "256"]
#![allow(clippy::unwrap_used, reason = "a test's helpers fail as the test does")]

mod attacks;
mod battle_map;
mod bookkeeping;
mod campaigns;
mod catalogue;
mod characters;
mod combat;
mod content;
mod engine;
mod health;
mod imports;
mod lasting_spells;
mod migration;
mod monsters;
mod names;
mod no_names;
mod pickup;
mod random_actions;
mod random_fights;
mod round_trip;
mod saves;
mod screens;
mod secrets;
mod spells;
mod srd;
mod table;
mod world;
