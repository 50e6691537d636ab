//! How large an exported file may be, so that an import takes it back within its time and its memory.

use tablehost_sdk::{Result, ensure};

/// The most that an export can hand to the host, and that an import is given.
const MAX_FILE_BYTES: usize = 256 << 20;
/// Each takes an import some time, however short it is.
const MAX_RECORDS: usize = 300_000;
/// Past this, a text gets all the room that it may need. Growing by doubling would take several times as much.
const SMALL_FILE_BYTES: usize = 16 << 20;

/// The text of a file, which refuses to grow past what can be imported.
#[derive(Default)]
pub struct Output {
    text: String,
    records: usize,
}

impl Output {
    pub fn push(&mut self, text: &str) -> Result<()> {
        let bytes = self.text.len() + text.len();
        ensure!(
            bytes <= MAX_FILE_BYTES,
            "The file would be over {} MiB, which no import takes. Remove some pictures, packs or long entries, or move \
             the campaign in a backup.",
            MAX_FILE_BYTES >> 20
        );
        if bytes > SMALL_FILE_BYTES {
            self.text.reserve_exact(MAX_FILE_BYTES - self.text.len());
        }
        self.text.push_str(text);
        Ok(())
    }

    /// An NPC, an event or the like.
    pub fn push_record(&mut self, text: &str) -> Result<()> {
        self.records += 1;
        ensure!(
            self.records <= MAX_RECORDS,
            "The file would hold over {MAX_RECORDS} entries, more than an import has time for. Move the campaign in a \
             backup."
        );
        self.push(text)
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn into_bytes(self) -> Vec<u8> {
        self.text.into_bytes()
    }
}
