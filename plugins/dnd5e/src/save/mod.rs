//! Campaigns as files: dndkit's saves and gamemaster-mcp's, in and out. An original is only ever read.

mod adventure_log;
mod export;
mod import;
mod pickup;
mod read;

use std::borrow::Cow;

use tablehost_sdk::{Format, Result, refuse};

pub use pickup::{Pickups, prepare};

use crate::lore::import as content;

pub const CAMPAIGNS_FOLDER: &str = "campaigns";
pub const EVENTS_FOLDER: &str = "events";

pub const FORMATS: &[Format] = &[
    Format::new("dndkit", read::is_save, import::load).exported_by(export::save),
    Format::new("gamemaster-log", adventure_log::is_log, adventure_log::load),
    Format::new("open5e", content::is_open5e, content::load),
    Format::new("5e-bits", content::is_5e_bits, content::load),
];

/// A file's text: UTF-8, or UTF-16 with its byte order mark, as a Windows shell's `>` writes it.
pub fn decode(content: &[u8]) -> Result<Cow<'_, str>> {
    let wide = |rest: &[u8], unit: fn([u8; 2]) -> u16| {
        let (pairs, odd) = rest.as_chunks();
        char::decode_utf16(pairs.iter().copied().map(unit))
            .collect::<Result<String, _>>()
            .ok()
            .filter(|_| odd.is_empty())
    };
    let text = match content {
        [0xff, 0xfe, rest @ ..] => wide(rest, u16::from_le_bytes).map(Cow::Owned),
        [0xfe, 0xff, rest @ ..] => wide(rest, u16::from_be_bytes).map(Cow::Owned),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => str::from_utf8(rest).ok().map(Cow::Borrowed),
    };
    match text {
        Some(text) => Ok(text),
        None => refuse!("It is not UTF-8 text. Save it again as UTF-8."),
    }
}

/// The text as far as it can be made out, so that a file in the wrong encoding is recognised and told so.
pub fn glimpse(content: &[u8]) -> Cow<'_, str> {
    decode(content).unwrap_or_else(|_| String::from_utf8_lossy(content))
}
