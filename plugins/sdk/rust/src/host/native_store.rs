//! The store, blobs and notes over plain maps, for [`crate::testing`].
//!
//! The cases in `tests/contract` hold this to the real store. It has the real limits on each key, value and note, but
//! none on the total that a call or a plugin stores.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use super::native::{World, world};
use crate::{Error, ErrorKind, Result};

const MAX_KEY_BYTES: usize = 512;
const MAX_VALUE_BYTES: usize = 8 << 20;
const MAX_BLOB_BYTES: usize = 12 << 20;
const MAX_MEDIA_TYPE_BYTES: usize = 100;
const MAX_LABEL_CHARS: usize = 500;
/// A history is cut back to this many steps each time that its newest step's number is a multiple of the next.
const STEPS_KEPT: u64 = 200;
const STEPS_DROPPED_AT_ONCE: u64 = 50;
const MAX_SCRATCH_NOTES: usize = 1_000;
const MAX_SCRATCH_NOTE_BYTES: usize = 16 << 10;
const MAX_SESSION_NOTES: usize = 32;
/// This counts the key too.
const MAX_SESSION_NOTE_BYTES: usize = 2 << 10;
const MAX_WAIT: Duration = Duration::from_secs(50);

/// One call's changes in a scope's history.
#[derive(Clone)]
pub struct Step {
    number: u64,
    label: String,
    /// Key, value before, value after.
    changes: Vec<(String, Option<String>, Option<String>)>,
}

impl World {
    /// Adds the step that a call's checkpoint asked for. `before` is the store as the call found it.
    pub fn record_step(&mut self, mut before: BTreeMap<String, String>) {
        let Some((scope, label)) = self.run.checkpoint.take() else { return };
        for (key, json) in &self.run.restored {
            set(&mut before, key, json.as_deref());
        }
        let after = &self.kept.store;
        let keys: BTreeSet<&String> = before.keys().chain(after.keys()).collect();
        let changed = keys.into_iter().filter(|key| key.starts_with(&scope) && before.get(*key) != after.get(*key));
        let changes: Vec<_> =
            changed.map(|key| (key.clone(), before.get(key).cloned(), after.get(key).cloned())).collect();
        if changes.is_empty() {
            return;
        }
        let steps = self.kept.history.entry(scope).or_default();
        let number = steps.last().map_or(0, |step| step.number) + 1;
        steps.push(Step { number, label, changes });
        if number.is_multiple_of(STEPS_DROPPED_AT_ONCE) {
            steps.retain(|step| step.number + STEPS_KEPT > number);
        }
    }

    /// The real store counts the notes only when a call ends, and then refuses the whole call.
    pub fn check_scratch_count(&self) -> Result<()> {
        if self.scratch.values().filter(|(_, expires)| *expires > self.unix_ms).count() > MAX_SCRATCH_NOTES {
            return Err(invalid(format!("A plugin may keep {MAX_SCRATCH_NOTES} scratch notes.")));
        }
        Ok(())
    }
}

pub fn denied(message: impl Into<String>) -> Error {
    Error::of_kind(ErrorKind::Denied, message.into())
}

pub fn invalid(message: impl Into<String>) -> Error {
    Error::of_kind(ErrorKind::Invalid, message.into())
}

fn reading<T>(action: impl FnOnce(&mut World) -> Result<T>) -> Result<T> {
    world(|world| if world.has_store { action(world) } else { Err(denied("This plugin asked for no store.")) })
}

fn writing<T>(action: impl FnOnce(&mut World) -> Result<T>) -> Result<T> {
    reading(|world| if world.run.may_write { action(world) } else { Err(denied("This call is read-only.")) })
}

fn set(map: &mut BTreeMap<String, String>, key: &str, json: Option<&str>) {
    match json {
        Some(json) => map.insert(key.to_owned(), json.to_owned()),
        None => map.remove(key),
    };
}

pub fn check_size(what: &str, bytes: usize, limit: usize) -> Result<()> {
    if bytes > limit {
        return Err(invalid(format!("{what} would take {bytes} bytes, over the limit of {limit}.")));
    }
    Ok(())
}

fn check_key(key: &str) -> Result<()> {
    check_size("A key", key.len(), MAX_KEY_BYTES)
}

fn check_media_type(media_type: &str) -> Result<()> {
    let is_allowed = |byte: u8| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'.' | b'+' | b'-');
    let is_word = |part: &str| !part.is_empty() && part.bytes().all(is_allowed);
    check_size("A media type", media_type.len(), MAX_MEDIA_TYPE_BYTES)?;
    match media_type.split_once('/') {
        Some((kind, subtype)) if is_word(kind) && is_word(subtype) => Ok(()),
        _ => Err(invalid(format!("{media_type} is not a media type like image/png."))),
    }
}

fn shortened(label: &str) -> String {
    match label.char_indices().nth(MAX_LABEL_CHARS) {
        Some((end, _)) => format!("{}…", &label[..end]),
        None => label.to_owned(),
    }
}

pub(crate) mod imports {
    use std::rc::Rc;

    use sha2::{Digest, Sha256};

    use super::*;
    use crate::blobs::Blob;

    pub fn get(key: &str) -> Result<Option<String>> {
        reading(|world| {
            if let Some(reads) = &mut world.run.reads {
                reads.keys.insert(key.to_owned());
            }
            let json = world.kept.store.get(key).cloned();
            world.run.bytes_read += key.len() + json.as_ref().map_or(0, String::len);
            Ok(json)
        })
    }

    pub fn put(key: &str, json: &str) -> Result<()> {
        writing(|world| {
            check_key(key)?;
            check_size(key, json.len(), MAX_VALUE_BYTES)?;
            set(&mut world.kept.store, key, Some(json));
            Ok(())
        })
    }

    pub fn delete(key: &str) -> Result<()> {
        writing(|world| {
            check_key(key)?;
            world.kept.store.remove(key);
            Ok(())
        })
    }

    pub fn scan(prefix: &str, after: Option<&str>, limit: u32, reverse: bool) -> Result<Vec<(String, String)>> {
        reading(|world| {
            check_key(prefix)?;
            check_key(after.unwrap_or_default())?;
            if let Some(reads) = &mut world.run.reads {
                reads.prefixes.insert(prefix.to_owned());
            }
            let past = |key: &str| after.is_none_or(|after| if reverse { key < after } else { key > after });
            let from = after.filter(|after| !reverse && *after > prefix).unwrap_or(prefix).to_owned();
            let within = world.kept.store.range(from..).take_while(|(key, _)| key.starts_with(prefix));
            let found = within.filter(|(key, _)| past(key));
            let page: Vec<_> = if reverse {
                found.collect::<Vec<_>>().into_iter().rev().take(limit as usize).collect()
            } else {
                found.take(limit as usize).collect()
            };
            world.run.bytes_read += prefix.len() + page.iter().map(|(key, json)| key.len() + json.len()).sum::<usize>();
            Ok(page.into_iter().map(|(key, json)| (key.clone(), json.clone())).collect())
        })
    }

    pub fn checkpoint(scope: &str, label: &str) -> Result<()> {
        writing(|world| {
            check_key(scope)?;
            world.run.checkpoint = Some((scope.to_owned(), shortened(label)));
            Ok(())
        })
    }

    pub fn undo(scope: &str) -> Result<Option<String>> {
        writing(|world| {
            check_key(scope)?;
            let Some(steps) = world.kept.history.get_mut(scope) else { return Ok(None) };
            let Some(step) = steps.last().cloned() else { return Ok(None) };
            if step.changes.iter().any(|(key, _, after)| world.kept.store.get(key) != after.as_ref()) {
                let label = step.label;
                return Err(invalid(format!("\"{label}\" cannot be undone: what it touched has changed since.")));
            }
            steps.pop();
            for (key, before, _) in step.changes {
                set(&mut world.kept.store, &key, before.as_deref());
                world.run.restored.insert(key, before);
            }
            Ok(Some(step.label))
        })
    }

    pub fn last_step(scope: &str) -> Result<Vec<String>> {
        reading(|world| {
            check_key(scope)?;
            let step = world.kept.history.get(scope).and_then(|steps| steps.last());
            Ok(step.into_iter().flat_map(|step| &step.changes).map(|(key, ..)| key.clone()).collect())
        })
    }

    pub fn forget(scope: &str) -> Result<()> {
        writing(|world| {
            check_key(scope)?;
            world.kept.history.remove(scope);
            Ok(())
        })
    }

    pub fn run_again_after_commit(wait_ms: u32) -> Result<()> {
        reading(|world| {
            if !world.run.may_wait {
                return Err(denied("Only a read-only tool can be run again."));
            }
            world.run.wait = Some(Duration::from_millis(wait_ms.into()).min(MAX_WAIT));
            Ok(())
        })
    }

    pub fn blob_put(content: &[u8], media_type: &str) -> Result<String> {
        writing(|world| {
            check_size("A blob", content.len(), MAX_BLOB_BYTES)?;
            check_media_type(media_type)?;
            let digest = format!("{:x}", Sha256::digest(content));
            let blob = Blob { media_type: media_type.to_owned(), content: content.to_vec() };
            world.kept.blobs.insert(digest.clone(), Rc::new(blob));
            Ok(digest)
        })
    }

    pub fn blob_get(digest: &str) -> Result<Option<Blob>> {
        reading(|world| Ok(world.kept.blobs.get(digest).map(|blob| Blob::clone(blob))))
    }

    pub fn blob_delete(digest: &str) -> Result<()> {
        writing(|world| {
            world.kept.blobs.remove(digest);
            Ok(())
        })
    }

    pub fn scratch_get(key: &str) -> Result<Option<String>> {
        world(|world| Ok(world.scratch.get(key).filter(|note| note.1 > world.unix_ms).map(|note| note.0.clone())))
    }

    pub fn scratch_set(key: &str, json: Option<&str>, keep_seconds: u32) -> Result<()> {
        world(|world| {
            check_key(key)?;
            check_size(key, json.map_or(0, str::len), MAX_SCRATCH_NOTE_BYTES)?;
            let expires = world.unix_ms + u64::from(keep_seconds) * 1000;
            match json {
                Some(json) => world.scratch.insert(key.to_owned(), (json.to_owned(), expires)),
                None => world.scratch.remove(key),
            };
            Ok(())
        })
    }

    pub fn session_get(key: &str) -> Result<Option<String>> {
        world(|world| Ok(world.kept.session.get(key).cloned()))
    }

    pub fn session_set(key: &str, json: Option<&str>) -> Result<()> {
        world(|world| {
            let (notes, changed) = (&mut world.kept.session, &mut world.run.changed_notes);
            if notes.len().max(changed.len()) >= MAX_SESSION_NOTES && !notes.contains_key(key) {
                return Err(invalid(format!("A session keeps {MAX_SESSION_NOTES} notes.")));
            }
            check_size(key, key.len() + json.map_or(0, str::len), MAX_SESSION_NOTE_BYTES)?;
            changed.insert(key.to_owned());
            set(notes, key, json);
            Ok(())
        })
    }
}
