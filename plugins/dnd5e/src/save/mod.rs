//! Campaigns as files: dndkit's saves and gamemaster-mcp's, in and out. An original is only ever read.
//!
//! Nothing else knows how dndkit writes a fight or a character's vitals: `to_world` and `from_world` convert them.

pub mod adventure_log;
mod automatic_events;
mod dndkit;
pub mod export;
mod figures;
mod format_1_effects;
mod from_world;
mod losses;
pub mod migrate;
pub mod read;
mod shapes;
pub mod size;
mod snapshot;
pub mod stored;
pub mod to_world;
