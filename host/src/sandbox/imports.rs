//! The WIT's imports, but for the services'. This decides what a call may do with them; the work is done elsewhere.

use std::sync::Arc;

use super::bindings::tablehost::plugin::{dice, files, links, scratch, session, store, types};
use super::{Failure, State};
use crate::catalog::Needs;
use crate::dice::Dice;
use crate::files::{DOWNLOADS, Folders};
use crate::pages::{Audience, LinkAccess};
use crate::services::Link;
use crate::store::{Deferred, StoreError, Transaction};
use crate::table::Session;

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
    pub session: Session,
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

/// Evaluates an expression of a call's transaction, which the first of them begins. A wait for the database is not the
/// guest's own time.
macro_rules! with_store {
    ($state:ident, $need:expr, |$transaction:ident| $work:expr) => {{
        let waits = $state.budget.waits.clone();
        let result = waits
            .during(async {
                let $transaction = $state.access()?.transaction($need).await?;
                let done: std::result::Result<_, StoreError> = $work;
                Ok(done?)
            })
            .await;
        $state.named(result)
    }};
}

#[derive(PartialEq)]
enum Need {
    /// Notes and rolls, which every plugin has.
    Scratch,
    Reading,
    Writing,
}

impl Access {
    async fn transaction(&mut self, need: Need) -> Result<&mut Transaction> {
        if let Some(reason) = self.no_writes.filter(|_| need == Need::Writing) {
            return Err(Failure::Denied(reason.to_owned()));
        }
        if need != Need::Scratch && !self.granted.store {
            return Err(Failure::Denied("This plugin's manifest does not ask for a store.".to_owned()));
        }
        Ok(self.transaction.get().await?)
    }

    fn folders_with(&self, folder: &str) -> Result<&Folders> {
        self.granted.check_folder(folder)?;
        Ok(&self.folders)
    }
}

impl types::Host for State {}

impl store::Host for State {
    async fn get(&mut self, key: String) -> Result<Option<String>> {
        with_store!(self, Need::Reading, |store| store.get(&key).await)
    }

    async fn put(&mut self, key: String, value: String) -> Result<()> {
        with_store!(self, Need::Writing, |store| store.set(key, Some(value)))
    }

    async fn delete(&mut self, key: String) -> Result<()> {
        with_store!(self, Need::Writing, |store| store.set(key, None))
    }

    async fn scan(
        &mut self,
        prefix: String,
        after: Option<String>,
        limit: u32,
        reverse: bool,
    ) -> Result<Vec<(String, String)>> {
        with_store!(self, Need::Reading, |store| store.scan(&prefix, after.as_deref(), limit as usize, reverse).await)
    }

    async fn checkpoint(&mut self, scope: String, label: String) -> Result<()> {
        with_store!(self, Need::Writing, |store| store.checkpoint(scope, &label))
    }

    async fn undo(&mut self, scope: String) -> Result<Option<String>> {
        with_store!(self, Need::Writing, |store| store.undo(scope).await)
    }

    async fn last_step(&mut self, scope: String) -> Result<Vec<String>> {
        with_store!(self, Need::Reading, |store| store.last_step(&scope).await)
    }

    async fn forget(&mut self, scope: String) -> Result<()> {
        with_store!(self, Need::Writing, |store| store.forget(scope))
    }
}

impl scratch::Host for State {
    async fn get(&mut self, key: String) -> Result<Option<String>> {
        with_store!(self, Need::Scratch, |store| store.note(&key).await)
    }

    async fn set(&mut self, key: String, value: Option<String>, keep_seconds: u32) -> Result<()> {
        with_store!(self, Need::Scratch, |store| store.set_note(key, value, keep_seconds))
    }
}

impl session::Host for State {
    fn get(&mut self, key: String) -> Result<Option<String>> {
        Ok(self.access()?.session.notes.get(&key).cloned())
    }

    fn set(&mut self, key: String, value: Option<String>) -> Result<()> {
        let Session { notes, changed, .. } = &mut self.access()?.session;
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
    async fn roll(&mut self, notation: String, options: String) -> Result<String> {
        let access = self.access()?;
        let roll = access.dice.roll(&notation, &options, access.unix_ms)?;
        let json = roll.json.clone();
        with_store!(self, Need::Scratch, |store| store.log_roll(roll).map(|()| json))
    }

    async fn recent(&mut self, limit: u32, with_secret: bool) -> Result<Vec<String>> {
        let may_know = matches!(self.access()?.audience, None | Some(Audience::GameMaster));
        with_store!(self, Need::Scratch, |store| store.recent_rolls(limit, with_secret && may_know).await)
    }
}

impl links::Host for State {
    async fn pages(&mut self) -> Option<String> {
        let Access { links, transaction, .. } = self.access.as_mut()?;
        links.as_mut()?.pages(transaction).await
    }

    async fn link(&mut self, seat: String) -> Option<String> {
        let Access { links, transaction, audience, .. } = self.access.as_mut()?;
        links.as_mut()?.link(&seat, audience.as_ref(), transaction).await
    }

    async fn show(&mut self) {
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
