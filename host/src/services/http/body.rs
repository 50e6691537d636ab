//! Bodies, in and out. A file streams through and is never held whole.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};

use bytes::{Bytes, BytesMut};
use reqwest::multipart::{Form, Part};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::time::{Instant, timeout_at};

use super::{TIMEOUT, cause};
use crate::contract::Content;
use crate::files::Download;
use crate::services::ServiceError;

/// For the replies to one batch of requests together. Steward takes in no more than 10 MB.
const MAX_REPLY_BYTES: usize = 16 << 20;
/// Five times what CozyVTT takes unless its operator says otherwise.
const MAX_TRANSFER_BYTES: u64 = 256 << 20;
/// Longer text goes to a file. CozyVTT's own editor stops at 900 KiB.
const MAX_TEXT_BYTES: usize = 900 << 10;
const CHUNK_BYTES: usize = 128 << 10;

/// How much of their shared limit some replies have used.
#[derive(Default)]
pub struct ReplyBudget(AtomicUsize);

/// A multipart form around a file that the user has granted.
pub struct Upload {
    pub path: PathBuf,
    pub field: String,
    pub media_type: String,
    pub fields: Vec<(String, String)>,
}

impl Upload {
    /// The form, and the file's size. The file is opened for each attempt.
    pub(super) async fn form(&self) -> Result<(Form, u64), ServiceError> {
        let unreadable = |error| ServiceError::Invalid(format!("{} cannot be read: {error}.", self.path.display()));
        let file = tokio::fs::File::open(&self.path).await.map_err(unreadable)?;
        let size = file.metadata().await.map_err(unreadable)?.len();
        if size > MAX_TRANSFER_BYTES {
            let limit = MAX_TRANSFER_BYTES >> 20;
            return Err(ServiceError::Invalid(format!("{} is over the limit of {limit} MiB.", self.path.display())));
        }
        let chunks = futures_util::stream::try_unfold(file.take(size), |mut file| async move {
            let mut chunk = BytesMut::with_capacity(CHUNK_BYTES);
            io::Result::Ok((file.read_buf(&mut chunk).await? > 0).then(|| (chunk.freeze(), file)))
        });
        let name = self.path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let part = Part::stream_with_length(reqwest::Body::wrap_stream(chunks), size).file_name(name);
        let part = part
            .mime_str(&self.media_type)
            .map_err(|_| ServiceError::Invalid("The media type is wrong.".to_owned()))?;
        let form = self.fields.iter().cloned().fold(Form::new(), |form, (name, value)| form.text(name, value));
        Ok((form.part(self.field.clone(), part), size))
    }
}

pub(super) async fn in_memory(
    reply: &mut reqwest::Response,
    budget: &ReplyBudget,
    due: Instant,
) -> Result<Vec<u8>, String> {
    let mut body = Vec::new();
    while let Some(chunk) = next_chunk(reply, due).await? {
        if budget.0.fetch_add(chunk.len(), Ordering::Relaxed) + chunk.len() > MAX_REPLY_BYTES {
            return Err(format!("the reply is over the limit of {} MiB", MAX_REPLY_BYTES >> 20));
        }
        body.extend_from_slice(&chunk);
    }
    Ok(body)
}

/// Keeps short UTF-8 text, and saves anything else. A reply that fails part way leaves no file.
pub(super) async fn text_or_file(
    reply: &mut reqwest::Response,
    stem: &Path,
    deadline: Instant,
) -> Result<Content, String> {
    let due = || deadline.min(Instant::now() + TIMEOUT);
    let extension = extension(reply);
    let mut start = Vec::new();
    while matches!(extension, "txt" | "json") && start.len() <= MAX_TEXT_BYTES {
        match next_chunk(reply, due()).await? {
            Some(chunk) => start.extend_from_slice(&chunk),
            None if is_plain_text(&start) => return Ok(Content::Bytes(start)),
            None => break,
        }
    }

    let unsaved = |error: io::Error| format!("the reply could not be saved in the downloads folder ({error})");
    let download = Download::begin(stem.with_added_extension(extension)).map_err(unsaved)?;
    let mut file = tokio::fs::File::from_std(download.file().map_err(unsaved)?);
    let (mut next, mut size) = (Some(Bytes::from(start)), 0);
    while let Some(chunk) = next {
        size += chunk.len() as u64;
        if size > MAX_TRANSFER_BYTES {
            return Err(format!("the file is over the limit of {} MiB", MAX_TRANSFER_BYTES >> 20));
        }
        file.write_all(&chunk).await.map_err(unsaved)?;
        next = next_chunk(reply, due()).await?;
    }
    file.flush().await.and(file.sync_data().await).map_err(unsaved)?;
    drop(file);
    Ok(Content::File { path: download.finish().map_err(unsaved)?, size })
}

async fn next_chunk(reply: &mut reqwest::Response, due: Instant) -> Result<Option<Bytes>, String> {
    let chunk = timeout_at(due, reply.chunk()).await.map_err(|_| "the reply was too slow, and did not end in time")?;
    chunk.map_err(|error| format!("the reply was cut off ({})", cause(&error)))
}

/// Whether [`text_or_file`] would have kept it.
pub(super) fn is_text(reply: &reqwest::Response, content: &Content) -> bool {
    let is_short = |bytes: &[u8]| bytes.len() <= MAX_TEXT_BYTES && is_plain_text(bytes);
    matches!((extension(reply), content), ("txt" | "json", Content::Bytes(bytes)) if is_short(bytes))
}

fn is_plain_text(bytes: &[u8]) -> bool {
    !bytes.contains(&0) && std::str::from_utf8(bytes).is_ok()
}

fn extension(reply: &reqwest::Response) -> &'static str {
    let content_type = reply.headers().get(reqwest::header::CONTENT_TYPE).and_then(|value| value.to_str().ok());
    let content_type = content_type.unwrap_or_default();
    match content_type.split(';').next().unwrap_or_default().trim().to_ascii_lowercase().as_str() {
        "application/pdf" => "pdf",
        "application/json" => "json",
        text if text.starts_with("text/") => "txt",
        _ => "bin",
    }
}
