//! Keeps a view's lists short enough to make and to send, however much a campaign holds.

use serde_json::Value;
use tablehost_sdk::Result;

/// A list ends with the entry that takes it past this. No view has more than three, and the host allows one 8 MiB.
const MAX_LIST_BYTES: usize = 1 << 20;

/// As many of the first entries as a list has room for. The others are never made.
pub fn first_that_fit(entries: impl Iterator<Item = Result<Value>>) -> Result<Vec<Value>> {
    let (mut list, mut bytes) = (Vec::new(), 0);
    for entry in entries {
        let entry = entry?;
        bytes += serde_json::to_string(&entry)?.len();
        list.push(entry);
        if bytes > MAX_LIST_BYTES {
            break;
        }
    }
    Ok(list)
}
