//! A D&D Beyond character.

use tablehost_sdk::Result;

use super::Import;

pub fn recognises(_text: &str) -> bool {
    false
}

pub fn import(_import: &mut Import<'_>) -> Result<()> {
    Ok(())
}
