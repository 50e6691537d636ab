//! Pictures and other bytes, each named by its digest. They need the [store](crate::store), and count in its quota.
//!
//! They are part of a call's transaction but not of its history, so `undo` leaves them alone. A page loads one from
//! `blob/<digest>`, while one of its audience's views holds that digest.

use crate::{Result, host};

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Blob {
    /// Such as `image/png`.
    pub media_type: String,
    pub content: Vec<u8>,
}

/// Gives the content's digest, which is its SHA-256 in lower-case hex. Content that is there already takes no more
/// room, and gets the new media type.
pub fn put(content: &[u8], media_type: &str) -> Result<String> {
    host::blob_put(content, media_type)
}

pub fn get(digest: &str) -> Result<Option<Blob>> {
    host::blob_get(digest)
}

/// A blob stays until it is deleted, whether or not any key still names it.
pub fn delete(digest: &str) -> Result<()> {
    host::blob_delete(digest)
}
