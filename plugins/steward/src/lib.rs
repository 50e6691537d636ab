//! The toolset for Steward, a self-hosted campaign manager with a REST API.
//!
//! Steward stores whatever it is sent, so every call is checked here first. A tool is data: its `fields` give the
//! schema, `lookup` turns the names and ids among them into rows of the campaign, and `call` runs one of the
//! `patterns` or a function of the tool's own. A write that can set off rules goes through `firing`.

mod api;
mod call;
mod clock;
mod doctor;
mod fields;
mod firing;
mod kinds;
mod lookup;
mod mentions;
mod newest;
mod order;
mod patterns;
mod raised;
mod restore;
mod rules;
mod say;
mod tools;

use tablehost_sdk::Toolset;

pub const TOOLSET: Toolset = Toolset::new(api::NAME, env!("CARGO_PKG_VERSION"))
    .instructions(include_str!("instructions.md"))
    .with_services(&[api::SERVICE])
    .with_settings(&[api::CAMPAIGN_SETTING])
    .with_folders(&[tools::transfer::FILES, tools::transfer::DOWNLOADS])
    .tools(tools::ALL)
    .formats(&[tools::transfer::FORMAT])
    .doctor(doctor::doctor::TOOL);

tablehost_sdk::export!(TOOLSET);
