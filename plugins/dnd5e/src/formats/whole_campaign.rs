//! One campaign with all that it has, as a file that another tablehost takes.

use tablehost_sdk::Result;

pub fn recognises(_content: &[u8]) -> bool {
    false
}

pub fn load(_content: &[u8]) -> Result<String> {
    Ok(String::new())
}

pub fn save() -> Result<Vec<u8>> {
    Ok(Vec::new())
}
