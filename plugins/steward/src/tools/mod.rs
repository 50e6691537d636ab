//! The tools, one module for each part of a campaign, and the presets that they belong to.

mod campaigns;
mod characters;
mod combat;
mod encounters;
mod environment;
mod inventory;
mod library;
mod map;
mod notes;
mod notifications;
mod rules;
mod tables;
pub mod transfer;

use tablehost_sdk::Tool;

pub const ALL: &[&[Tool]] = &[
    environment::TOOLS,
    characters::TOOLS,
    inventory::TOOLS,
    combat::TOOLS,
    notifications::TOOLS,
    map::TOOLS,
    library::TOOLS,
    notes::TOOLS,
    rules::TOOLS,
    campaigns::TOOLS,
    transfer::TOOLS,
];

const PLAY: &[&str] = &["steward-play"];
const WORLD: &[&str] = &["steward-world"];
const RULES: &[&str] = &["steward-rules"];
const TRANSFER: &[&str] = &["steward-transfer"];
const PLAY_WORLD: &[&str] = &[PLAY[0], WORLD[0]];
const PLAY_RULES: &[&str] = &[PLAY[0], RULES[0]];
const PLAY_WORLD_RULES: &[&str] = &[PLAY[0], WORLD[0], RULES[0]];
const WORLD_RULES: &[&str] = &[WORLD[0], RULES[0]];
const WORLD_RULES_TRANSFER: &[&str] = &[WORLD[0], RULES[0], TRANSFER[0]];
const EVERY: &[&str] = &[PLAY[0], WORLD[0], RULES[0], TRANSFER[0]];
