//! The WIT's imports, but for the services'. Each hands its work to the capability that does it.

use tracing::Instrument;

use super::wit::types::{self, Failure};
use super::wit::{blobs, dice, files, links, scratch, session, store};
use super::{Access, Rerun, State};
use crate::contract::Audience;
use crate::files::DOWNLOADS;
use crate::store::Blob;

pub(super) type Result<T> = std::result::Result<T, Failure>;

impl State {
    /// Every import goes through here. It gets a span, and what it waits for is not the guest's own time.
    pub(super) async fn import<T>(
        &mut self,
        name: &'static str,
        work: impl AsyncFnOnce(&mut Access) -> Result<T>,
    ) -> Result<T> {
        let Some(access) = &mut self.access else {
            return Err(Failure::Denied("Nothing is granted outside a call.".to_owned()));
        };
        let result =
            self.budget.waits.during(work(access)).instrument(tracing::debug_span!("import", import = name)).await;
        result.map_err(|failure| access.worded(name, failure))
    }
}

impl types::Host for State {}

impl store::Host for State {
    async fn get(&mut self, key: String) -> Result<Option<String>> {
        self.import("store.get", async |run| Ok(run.store().await?.get(&key).await?)).await
    }

    async fn put(&mut self, key: String, value: String) -> Result<()> {
        self.import("store.put", async |run| Ok(run.writable_store().await?.set(key, Some(value))?)).await
    }

    async fn delete(&mut self, key: String) -> Result<()> {
        self.import("store.delete", async |run| Ok(run.writable_store().await?.set(key, None)?)).await
    }

    async fn scan(
        &mut self,
        prefix: String,
        after: Option<String>,
        limit: u32,
        reverse: bool,
    ) -> Result<Vec<(String, String)>> {
        let (after, limit) = (after.as_deref(), limit as usize);
        self.import("store.scan", async |run| Ok(run.store().await?.scan(&prefix, after, limit, reverse).await?)).await
    }

    async fn checkpoint(&mut self, scope: String, label: String) -> Result<()> {
        self.import("store.checkpoint", async |run| Ok(run.writable_store().await?.checkpoint(scope, &label)?)).await
    }

    async fn undo(&mut self, scope: String) -> Result<Option<String>> {
        self.import("store.undo", async |run| Ok(run.writable_store().await?.undo(scope).await?)).await
    }

    async fn last_step(&mut self, scope: String) -> Result<Vec<String>> {
        self.import("store.last-step", async |run| Ok(run.store().await?.last_step(&scope).await?)).await
    }

    async fn forget(&mut self, scope: String) -> Result<()> {
        self.import("store.forget", async |run| Ok(run.writable_store().await?.forget(scope)?)).await
    }

    async fn run_again(&mut self, wait_ms: u32) -> Result<()> {
        self.import("store.run-again", async |run| {
            let stamp = run.store().await?.row.stamp;
            run.run_again(Rerun::AfterCommit(stamp), wait_ms)
        })
        .await
    }
}

impl blobs::Host for State {
    async fn put(&mut self, content: Vec<u8>, media_type: String) -> Result<String> {
        let blob = Blob { media_type, content };
        self.import("blobs.put", async |run| Ok(run.writable_store().await?.put_blob(blob)?)).await
    }

    async fn get(&mut self, digest: String) -> Result<Option<blobs::Blob>> {
        let blob = self.import("blobs.get", async |run| Ok(run.store().await?.blob(&digest).await?)).await?;
        Ok(blob.map(|Blob { media_type, content }| blobs::Blob { media_type, content }))
    }

    async fn delete(&mut self, digest: String) -> Result<()> {
        self.import("blobs.delete", async |run| Ok(run.writable_store().await?.delete_blob(digest)?)).await
    }
}

impl scratch::Host for State {
    async fn get(&mut self, key: String) -> Result<Option<String>> {
        self.import("scratch.get", async |run| Ok(run.transaction().await?.note(&key).await?)).await
    }

    async fn set(&mut self, key: String, value: Option<String>, keep_seconds: u32) -> Result<()> {
        self.import("scratch.set", async |run| Ok(run.transaction().await?.set_note(key, value, keep_seconds)?)).await
    }
}

impl session::Host for State {
    async fn get(&mut self, key: String) -> Result<Option<String>> {
        self.import("session.get", async |run| Ok(run.session.notes.get(&key).cloned())).await
    }

    async fn set(&mut self, key: String, value: Option<String>) -> Result<()> {
        self.import("session.set", async |run| Ok(run.session.set(key, value)?)).await
    }
}

impl dice::Host for State {
    async fn roll(&mut self, notation: String, options: String) -> Result<String> {
        self.import("dice.roll", async |run| {
            let roll = run.dice.roll(&notation, &options, run.unix_ms)?;
            let json = roll.json.clone();
            run.transaction().await?.log_roll(roll)?;
            Ok(json)
        })
        .await
    }

    async fn recent(&mut self, limit: u32, with_secret: bool) -> Result<Vec<String>> {
        self.import("dice.recent", async |run| {
            let may_know = matches!(run.audience, None | Some(Audience::GameMaster));
            Ok(run.transaction().await?.recent_rolls(limit, with_secret && may_know).await?)
        })
        .await
    }
}

impl links::Host for State {
    async fn pages(&mut self) -> Option<String> {
        let found = self.import("links.pages", async |run| {
            run.has_read_outside_store = true;
            let Some(links) = &mut run.links else { return Ok(None) };
            Ok(links.pages(&mut run.transaction).await)
        });
        found.await.ok()?
    }

    async fn link(&mut self, seat: String) -> Option<String> {
        let found = self.import("links.link", async |run| {
            run.has_read_outside_store = true;
            let Some(links) = &mut run.links else { return Ok(None) };
            Ok(links.link(&seat, run.audience.as_ref(), &mut run.transaction).await)
        });
        found.await.ok()?
    }

    async fn show(&mut self) {
        let shown = self.import("links.show", async |run| match &run.links {
            Some(links) => Ok(links.show(&mut run.transaction).await?),
            None => Ok(()),
        });
        if let Err(failure) = shown.await {
            tracing::warn!("The links are not shown: {failure}");
        }
    }
}

impl files::Host for State {
    async fn entries(&mut self, folder: String) -> Result<Vec<files::Entry>> {
        self.import("files.entries", async |run| {
            run.has_read_outside_store = true;
            Ok(run.folders.open(&folder)?.entries(&folder)?.into_iter().map(Into::into).collect())
        })
        .await
    }

    async fn read(&mut self, folder: String, name: String) -> Result<Vec<u8>> {
        self.import("files.read", async |run| {
            run.has_read_outside_store = true;
            Ok(run.folders.open(&folder)?.read(&folder, &name)?)
        })
        .await
    }

    async fn write(&mut self, folder: String, name: String, content: Vec<u8>) -> Result<String> {
        self.import("files.write", async |run| match folder.as_str() {
            DOWNLOADS => Ok(run.folders.open(&folder)?.write_download(&name, &content)?),
            _ => Err(Failure::Denied(format!("Only the folder {DOWNLOADS} can be written."))),
        })
        .await
    }
}
