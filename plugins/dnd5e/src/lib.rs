//! The D&D 5e toolset (the 2014 rules of SRD 5.1, and the 2024 rules of SRD 5.2.1), with dndkit's tools and save format.
//!
//! The rules of play are in the crate `dnd5e-rules`. `docs/internals/engine.md` says what each module here does, and
//! `tests/layers` holds them to their order.

#[macro_use]
mod model;

mod act;
mod backstage;
mod campaigns;
mod compendium;
mod formats;
mod game;
mod phones;
mod rules;
mod save;
mod say;
mod screens;
mod search;
mod sheet;
mod skills;
mod tabletop;
mod text;
mod tools;
mod util;
mod views;
mod words;

use tablehost_sdk::Toolset;

pub const TOOLSET: Toolset = Toolset::new("dnd5e", env!("CARGO_PKG_VERSION"))
    .aliases(&["5e"])
    .instructions(include_str!("instructions.md"))
    .with_store()
    .with_folders(&[campaigns::CAMPAIGNS_FOLDER, campaigns::EVENTS_FOLDER, tools::SETTINGS_FOLDER, tools::FILES_FOLDER])
    .tools(tools::ALL)
    .after_call(tools::with_news)
    .prepare(campaigns::prepare::TOOL)
    .contents("list_campaigns")
    .formats(formats::FORMATS)
    .with_settings(&[screens::widgets::WIDGET_VIEW])
    .skills(skills::SKILLS)
    .prompts(skills::PROMPTS)
    .widgets(screens::WIDGETS)
    .pages(screens::PAGES)
    .publishes(&[tabletop::PUBLICATION])
    .actions(&[phones::ACTIONS, backstage::ACTIONS]);

tablehost_sdk::export!(TOOLSET);
