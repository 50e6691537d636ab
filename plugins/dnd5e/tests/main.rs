//! The toolset as a client meets it, run natively: calls in, answers and exported saves out.

#![recursion_limit = "256"]
#![allow(clippy::unwrap_used, reason = "a test's helpers fail as the test does")]

mod attacks;
mod backstage;
mod battle_map;
mod bookkeeping;
mod campaigns;
mod caster_features;
mod catalogue;
mod characters;
mod check_campaign;
mod combat;
mod content;
mod creation;
mod dungeons;
mod engine;
mod feature_limits;
mod finding;
mod french;
mod gear;
mod health;
mod homebrew_options;
mod imports;
mod lasting_spells;
mod levels;
mod magic_items;
mod martial_features;
mod migration;
mod monsters;
mod names;
mod no_names;
mod phones;
mod pickup;
mod pictures;
mod plain_speech;
mod races;
mod random_actions;
mod random_fights;
mod round_trip;
mod saves;
mod screens;
mod secrets;
mod sheet_view;
mod sheets;
mod spells;
mod srd;
mod story;
mod table;
mod turn_order;
mod turns;
mod unseen_foes;
mod view_costs;
mod widgets;
mod world;
mod zones_on_screens;
