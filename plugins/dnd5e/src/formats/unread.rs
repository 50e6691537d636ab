//! Formats that are known and not read. Each is refused by its name.

use tablehost_sdk::Result;

use super::Import;

pub fn recognises(_text: &str) -> bool {
    false
}

pub fn refuse(_import: &mut Import<'_>) -> Result<()> {
    Ok(())
}
