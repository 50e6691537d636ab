//! The 5e engine referees a CozyVTT table: this plugin follows the engine's view, and keeps one map in step with it.
//!
//! It remembers the tabletop as it last found or left it. What differs from that there is people's doing, and goes to the
//! engine. What then differs between that and the view goes to the tabletop. `follow.rs` has the whole round.

mod board;
mod chat;
mod engine;
mod follow;
mod inward;
mod link;
mod listen;
mod order;
mod outward;
mod reading;
mod sheet;
mod stat_block;
mod tool;
mod vitals;

use tablehost_sdk::follow::Follower;
use tablehost_sdk::{Service, Toolset, tools};

const INSTRUCTIONS: &str = "To run a 5e game on the CozyVTT map, call link_map once. The 5e tools then show there by \
    themselves, and what people do there tops your next answer: use no CozyVTT tool for hit points, moves or initiative.";

const SERVICE: Service = cozyvtt::SERVICE
    .routes(&[
        "GET /api/campaigns/{campaign}",
        "GET /api/campaigns/{campaign}/maps/*",
        "POST /api/campaigns/{campaign}/maps/*/tokens",
        "PUT,DELETE /api/campaigns/{campaign}/maps/*/tokens/*",
        "GET,PUT /api/characters/*",
    ])
    .events(&[
        "map.change",
        "wall:update",
        "chat.message",
        "character.hp.update",
        "initiative.add",
        "initiative.remove",
        "initiative.set",
        "initiative.reorder",
        "initiative.start",
        "initiative.next",
        "initiative.end",
    ]);

pub const TOOLSET: Toolset = Toolset::new("referee", env!("CARGO_PKG_VERSION"))
    .instructions(INSTRUCTIONS)
    .with_store()
    .with_services(&[SERVICE])
    .presets(&[cozyvtt::NAME, "5e-cozyvtt"])
    .tools(&[tools![tool::link_map]])
    .follows(Follower::new("dnd5e", "tabletop-1", follow::changed).calls(&[engine::TOOL]));

tablehost_sdk::export!(TOOLSET);
