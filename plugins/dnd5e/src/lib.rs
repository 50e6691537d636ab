//! The D&D 5e toolset (2014 rules, SRD 5.1), with dndkit's tools and save format.
//!
//! The rules of play are in the crate `dnd5e-rules`. Here `model` is what a campaign holds besides, `sheet` works out
//! characters, `rules` has coins, difficulty and names, `lore` is the SRD and imported content, `game` is the active campaign in the store, `act` takes
//! a call to the engine, `say` is the wording of answers, and `tools` joins them.

#[macro_use]
mod model;

mod act;
mod game;
mod lore;
mod rules;
mod save;
mod say;
mod screens;
mod sheet;
mod skills;
mod tools;
mod views;

use tablehost_sdk::Toolset;

pub const TOOLSET: Toolset = Toolset::new("dnd5e", env!("CARGO_PKG_VERSION"))
    .aliases(&["5e"])
    .instructions(include_str!("instructions.md"))
    .with_store()
    .with_folders(&[save::CAMPAIGNS_FOLDER, save::EVENTS_FOLDER, tools::SETTINGS_FOLDER])
    .tools(tools::ALL)
    .prepare(save::prepare::TOOL)
    .contents("list_campaigns")
    .formats(save::FORMATS)
    .with_settings(&[screens::WIDGET_VIEW])
    .skills(skills::SKILLS)
    .prompts(skills::PROMPTS)
    .widgets(screens::WIDGETS)
    .pages(screens::PAGES);

tablehost_sdk::export!(TOOLSET);
