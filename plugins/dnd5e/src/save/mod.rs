//! Campaigns as files: dndkit's saves and gamemaster-mcp's, in and out. An original is only ever read.
//!
//! Nothing else knows how dndkit writes a fight or a character's vitals: `to_world` and `from_world` convert them.

mod adventure_log;
mod dndkit;
mod export;
mod figures;
mod from_world;
mod import;
mod lasting;
mod losses;
pub mod migrate;
mod pickup;
mod read;
mod shapes;
mod snapshot;
mod to_world;

use std::borrow::Cow;

use tablehost_sdk::Format;

pub use pickup::{Pickups, prepare};
pub use tablehost_sdk::files::decode;

use crate::lore::import as content;

pub const CAMPAIGNS_FOLDER: &str = "campaigns";
pub const EVENTS_FOLDER: &str = "events";

pub const FORMATS: &[Format] = &[
    Format::new("dndkit", read::is_save, import::load).exported_by(export::save),
    Format::new("gamemaster-log", adventure_log::is_log, adventure_log::load),
    Format::new("open5e", content::is_open5e, content::load),
    Format::new("5e-bits", content::is_5e_bits, content::load),
];

/// The text as far as it can be made out, so that a file in the wrong encoding is recognised and told so.
pub fn glimpse(content: &[u8]) -> Cow<'_, str> {
    decode(content).unwrap_or_else(|_| String::from_utf8_lossy(content))
}
