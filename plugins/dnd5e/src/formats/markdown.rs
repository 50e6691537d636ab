//! Stat blocks in Markdown, plain or in `>` quotes.

use tablehost_sdk::Result;

use super::Import;

pub fn has_only_stat_blocks(_text: &str) -> bool {
    false
}

/// Takes every stat block in the text, whatever stands between them.
pub fn import(_import: &mut Import<'_>) -> Result<()> {
    Ok(())
}
