//! The WIT's imports that never wait. This decides what a call may do with them; the work is done elsewhere.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::bindings::tablehost::plugin::{dice, files, links, scratch, session, store, types};
use super::{Failure, State};
use crate::catalog::Needs;
use crate::dice::Dice;
use crate::files::{DOWNLOADS, Folders};
use crate::pages::{Audience, LinkAccess};
use crate::services::Link;
use crate::store::{Deferred, Transaction};

/// They are copied into each call, so they are few and small.
const MAX_SESSION_NOTES: usize = 32;
const MAX_SESSION_NOTE_BYTES: usize = 2 << 10;

type Result<T> = std::result::Result<T, Failure>;

/// Everything that one call can reach.
pub struct Access {
    pub granted: Arc<Needs>,
    /// The plugin's name, unless it is bundled.
    pub stranger: Option<String>,
    /// Why this call may not write to the store, if it may not.
    pub no_writes: Option<&'static str>,
    pub transaction: Deferred,
    pub link: Link,
    /// None for a plugin without pages.
    pub links: Option<LinkAccess>,
    /// Whom a view is being made for.
    pub audience: Option<Audience>,
    pub session_notes: BTreeMap<String, String>,
    pub changed_session_notes: BTreeSet<String>,
    pub dice: Arc<Dice>,
    pub folders: Arc<Folders>,
    pub unix_ms: u64,
}

impl State {
    pub(super) fn access(&mut self) -> Result<&mut Access> {
        self.access.as_mut().ok_or_else(|| Failure::Denied("Nothing is granted outside a call.".to_owned()))
    }

    /// A stranger's plugin usually passes a refusal on as it is, so the refusal says whose it is.
    pub(super) fn named<T>(&self, result: Result<T>) -> Result<T> {
        let Some(name) = self.access.as_ref().and_then(|access| access.stranger.as_ref()) else { return result };
        let named = |reason| format!("The plugin {name} was refused: {reason}");
        result.map_err(|failure| match failure {
            Failure::Denied(reason) => Failure::Denied(named(reason)),
            Failure::Invalid(reason) => Failure::Invalid(named(reason)),
            other => other,
        })
    }

    pub(super) fn with_access<T>(&mut self, work: impl FnOnce(&mut Access) -> Result<T>) -> Result<T> {
        let result = self.access().and_then(work);
        self.named(result)
    }
}

impl Access {
    fn readable_store(&mut self) -> Result<&mut Transaction> {
        if !self.granted.store {
            return Err(Failure::Denied("This plugin's manifest does not ask for a store.".to_owned()));
        }
        Ok(self.transaction.get()?)
    }

    fn writable_store(&mut self) -> Result<&mut Transaction> {
        match self.no_writes {
            Some(reason) => Err(Failure::Denied(reason.to_owned())),
            None => self.readable_store(),
        }
    }

    fn folders_with(&self, folder: &str) -> Result<&Folders> {
        self.granted.check_folder(folder)?;
        Ok(&self.folders)
    }
}

impl types::Host for State {}

impl store::Host for State {
    fn get(&mut self, key: String) -> Result<Option<String>> {
        self.with_access(|access| Ok(access.readable_store()?.get(&key)?))
    }

    fn put(&mut self, key: String, value: String) -> Result<()> {
        self.with_access(|access| Ok(access.writable_store()?.set(key, Some(value))?))
    }

    fn delete(&mut self, key: String) -> Result<()> {
        self.with_access(|access| Ok(access.writable_store()?.set(key, None)?))
    }

    fn scan(
        &mut self,
        prefix: String,
        after: Option<String>,
        limit: u32,
        reverse: bool,
    ) -> Result<Vec<(String, String)>> {
        self.with_access(|access| {
            Ok(access.readable_store()?.scan(&prefix, after.as_deref(), limit as usize, reverse)?)
        })
    }

    fn checkpoint(&mut self, scope: String, label: String) -> Result<()> {
        self.with_access(|access| Ok(access.writable_store()?.checkpoint(scope, &label)?))
    }

    fn undo(&mut self, scope: String) -> Result<Option<String>> {
        self.with_access(|access| Ok(access.writable_store()?.undo(scope)?))
    }

    fn forget(&mut self, scope: String) -> Result<()> {
        self.with_access(|access| Ok(access.writable_store()?.forget(scope)?))
    }
}

impl scratch::Host for State {
    fn get(&mut self, key: String) -> Result<Option<String>> {
        Ok(self.access()?.transaction.get()?.note(&key)?)
    }

    fn set(&mut self, key: String, value: Option<String>, keep_seconds: u32) -> Result<()> {
        Ok(self.access()?.transaction.get()?.set_note(key, value, keep_seconds)?)
    }
}

impl session::Host for State {
    fn get(&mut self, key: String) -> Result<Option<String>> {
        Ok(self.access()?.session_notes.get(&key).cloned())
    }

    fn set(&mut self, key: String, value: Option<String>) -> Result<()> {
        let Access { session_notes: notes, changed_session_notes: changed, .. } = self.access()?;
        let is_one_too_many = notes.len().max(changed.len()) >= MAX_SESSION_NOTES && !notes.contains_key(&key);
        if is_one_too_many || key.len() + value.as_ref().map_or(0, String::len) > MAX_SESSION_NOTE_BYTES {
            return Err(Failure::Invalid(format!(
                "A session keeps {MAX_SESSION_NOTES} notes of at most {MAX_SESSION_NOTE_BYTES} bytes each."
            )));
        }
        changed.insert(key.clone());
        match value {
            Some(value) => notes.insert(key, value),
            None => notes.remove(&key),
        };
        Ok(())
    }
}

impl dice::Host for State {
    fn roll(&mut self, notation: String, options: String) -> Result<String> {
        let access = self.access()?;
        let roll = access.dice.roll(&notation, &options, access.unix_ms)?;
        let json = roll.json.clone();
        access.transaction.get()?.log_roll(roll)?;
        Ok(json)
    }

    fn recent(&mut self, limit: u32, with_secret: bool) -> Result<Vec<String>> {
        let access = self.access()?;
        let may_know = matches!(access.audience, None | Some(Audience::GameMaster));
        Ok(access.transaction.get()?.recent_rolls(limit, with_secret && may_know)?)
    }
}

impl links::Host for State {
    fn pages(&mut self) -> Option<String> {
        self.access.as_ref()?.links.as_ref()?.pages()
    }

    fn link(&mut self, seat: String) -> Option<String> {
        let access = self.access.as_ref()?;
        access.links.as_ref()?.link(&seat, access.audience.as_ref())
    }

    fn show(&mut self) {
        if let Some(links) = self.access.as_mut().and_then(|access| access.links.as_mut()) {
            links.wants_shown = true;
        }
    }
}

impl files::Host for State {
    fn entries(&mut self, folder: String) -> Result<Vec<files::Entry>> {
        let entry =
            |crate::files::Entry { name, size, modified_unix_ms }| files::Entry { name, size, modified_unix_ms };
        self.with_access(|access| Ok(access.folders_with(&folder)?.entries(&folder)?.into_iter().map(entry).collect()))
    }

    fn read(&mut self, folder: String, name: String) -> Result<Vec<u8>> {
        self.with_access(|access| access.folders_with(&folder)?.read(&folder, &name))
    }

    fn write(&mut self, folder: String, name: String, content: Vec<u8>) -> Result<String> {
        self.with_access(|access| match folder.as_str() {
            DOWNLOADS => access.folders_with(&folder)?.write_download(&name, &content),
            _ => Err(Failure::Denied(format!("Only the folder {DOWNLOADS} can be written."))),
        })
    }
}
