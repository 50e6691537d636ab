//! Pictures and other bytes, each named by its SHA-256. They are committed with a call's keys, but have no history.

use super::entries::cost;
use super::sql::{Row, Statement, Value, statement};
use super::{Database, Result, Space, StoreError, Transaction};

/// Room for a battle map of 8,000 pixels a side, and less than a tool can hand the host at once.
const MAX_BLOB_BYTES: usize = 12 << 20;
const MAX_MEDIA_TYPE_BYTES: usize = 100;

#[derive(Clone)]
pub struct Blob {
    pub media_type: String,
    pub content: Vec<u8>,
}

impl Blob {
    pub fn is_digest(text: &str) -> bool {
        text.len() == 64 && text.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'a'..=b'f'))
    }

    /// Its name, if it is fit to be stored. The media type will stand in a header.
    pub(super) fn checked_digest(&self) -> Result<String> {
        let is_word = |word: &str| {
            !word.is_empty() && word.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'.' | b'+' | b'-'))
        };
        let is_type = self.media_type.split_once('/').is_some_and(|(kind, subtype)| is_word(kind) && is_word(subtype));
        if !is_type || self.media_type.len() > MAX_MEDIA_TYPE_BYTES {
            return Err(StoreError::Refused("A blob's media type must be like image/png.".to_owned()));
        }
        if self.content.len() > MAX_BLOB_BYTES {
            return Err(StoreError::Refused(format!("A blob is over the limit of {} MiB.", MAX_BLOB_BYTES >> 20)));
        }
        Ok(crate::util::digest(&self.content))
    }

    pub(super) fn insert(self, space: &Space, digest: &str) -> Statement {
        let sql = "INSERT INTO blobs VALUES ($1, $2, $3, $4) ON CONFLICT (space, digest) DO UPDATE SET media_type = $3";
        statement!(sql, &space.name, digest, self.media_type, Value::Blob(self.content))
    }
}

impl Transaction {
    pub fn put_blob(&mut self, blob: Blob) -> Result<String> {
        let digest = blob.checked_digest()?;
        self.take_room(room_for(&digest, blob.content.len() as i64) as usize)?;
        self.pending.blobs.insert(digest.clone(), Some(blob));
        Ok(digest)
    }

    pub fn delete_blob(&mut self, digest: String) -> Result<()> {
        if Blob::is_digest(&digest) {
            self.take_room(cost(&digest, None))?;
            self.pending.blobs.insert(digest, None);
        }
        Ok(())
    }

    pub async fn blob(&mut self, digest: &str) -> Result<Option<Blob>> {
        self.reads.is_unbounded = true;
        match self.pending.blobs.get(digest) {
            Some(own) => Ok(own.clone()),
            None if Blob::is_digest(digest) => {
                Ok(self.snapshot.read_one(query(&self.space, digest)).await?.map(from_row))
            }
            None => Ok(None),
        }
    }

    /// The statement for one put or delete. It counts the room that is taken or freed.
    pub(super) async fn plan_blob(&mut self, digest: &str, blob: Option<Blob>) -> Result<Statement> {
        let sql = "SELECT CAST(octet_length(content) AS BIGINT) FROM blobs WHERE space = $1 AND digest = $2";
        if let Some(stored) = self.snapshot.read_one(statement!(sql, &self.space.name, digest)).await? {
            self.row.blob_bytes -= room_for(digest, stored.int(0));
        }
        let Some(blob) = blob else {
            return Ok(statement!("DELETE FROM blobs WHERE space = $1 AND digest = $2", &self.space.name, digest));
        };
        self.row.blob_bytes += room_for(digest, blob.content.len() as i64);
        Ok(blob.insert(&self.space, digest))
    }
}

impl Database {
    pub async fn blob(&self, space: &Space, digest: &str) -> Result<Option<Blob>> {
        Ok(self.read(query(space, digest)).await?.pop().map(from_row))
    }
}

/// What a blob counts for in a quota.
pub(super) fn room_for(digest: &str, content_bytes: i64) -> i64 {
    cost(digest, None) as i64 + content_bytes
}

pub(super) fn query(space: &Space, digest: &str) -> Statement {
    statement!("SELECT media_type, content FROM blobs WHERE space = $1 AND digest = $2", &space.name, digest)
}

pub(super) fn from_row(mut row: Row) -> Blob {
    Blob { media_type: row.text(0), content: row.bytes(1) }
}
