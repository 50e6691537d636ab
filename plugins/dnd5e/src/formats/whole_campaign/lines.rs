//! The file: a heading, a line of JSON for each part of the campaign, and a last line with the checksum of them all.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use tablehost_sdk::{Error, Result, ensure, refuse};

use crate::campaigns::library::FORMAT;
use crate::game::gallery::Packed;
use crate::save::size::Output;
use crate::util::glimpse;

/// The heading's first key.
const MARK: &str = "\"tablehost_5e_campaign\"";
/// Enough for that, in any encoding and after any indentation.
const START_BYTES: usize = 256;
const CURE: &str = "Export the campaign again, and copy the file as it is.";

#[derive(Serialize, Deserialize)]
struct Heading {
    /// The version of the keys and values.
    #[serde(rename = "tablehost_5e_campaign")]
    format: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Line<'a> {
    /// One of the campaign's keys, without its prefix, and its value.
    Key(String, #[serde(borrow)] &'a RawValue),
    /// The latest first.
    Pack(#[serde(borrow)] &'a RawValue),
    Picture(Packed),
    PhonesMayAct(bool),
}

/// The CRC-32 of the lines before it, without their line ends. It finds accidents, and proves nothing of who wrote them.
#[derive(Serialize, Deserialize)]
struct End {
    checksum: u32,
}

pub struct Writer {
    output: Output,
    checksum: crc32fast::Hasher,
}

impl Writer {
    pub fn new() -> Result<Self> {
        let mut writer = Self { output: Output::default(), checksum: crc32fast::Hasher::new() };
        writer.add(&Heading { format: FORMAT })?;
        Ok(writer)
    }

    pub fn add(&mut self, line: &impl Serialize) -> Result<()> {
        let mut json = serde_json::to_string(line)?;
        // A value is written as it was stored, and a line break in it can only be white space.
        if json.contains('\n') {
            json = json.replace(['\n', '\r'], " ");
        }
        self.checksum.update(json.as_bytes());
        self.output.push_record(&json)?;
        self.output.push("\n")
    }

    pub fn finish(mut self) -> Result<Vec<u8>> {
        self.add(&End { checksum: self.checksum.clone().finalize() })?;
        Ok(self.output.into_bytes())
    }
}

pub fn has_mark(content: &[u8]) -> bool {
    let start = glimpse(&content[..content.len().min(START_BYTES)]);
    let start = start.trim_start_matches('\u{feff}').trim_start();
    start.strip_prefix('{').is_some_and(|inside| inside.trim_start().starts_with(MARK))
}

/// The lines between the heading and the end, if the file is whole and as it was written.
pub fn read(text: &str) -> Result<impl Iterator<Item = Result<Line<'_>>>> {
    let (before_end, end) = text.trim().rsplit_once('\n').unwrap_or((text.trim(), ""));
    let heading = serde_json::from_str::<Heading>(before_end.lines().next().unwrap_or_default());
    if let Ok(Heading { format }) = heading {
        ensure!(format <= FORMAT, "It was exported by a newer tablehost (5e format {format}). Upgrade this one.");
    } else if !end.is_empty() {
        refuse!("It has been edited or reformatted: its first line is not whole. {CURE}");
    }
    let Ok(End { checksum }) = serde_json::from_str(end) else {
        refuse!("It is cut off, or has something added: it does not end with its checksum. {CURE}")
    };
    let (lines, mut found) = (before_end.trim_end().lines(), crc32fast::Hasher::new());
    lines.clone().for_each(|line| found.update(line.as_bytes()));
    ensure!(found.finalize() == checksum, "It is damaged or has been edited: it does not match its checksum. {CURE}");
    let parse = |(line, number)| {
        serde_json::from_str(line).map_err(|error| Error::new(format!("Line {number} is unreadable: {error:.300}.")))
    };
    Ok(lines.zip(1_usize..).skip(1).map(parse))
}
