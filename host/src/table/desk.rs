//! What one plugin has at a table, and how one run of it begins and is settled.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use chrono::{DateTime, Local};
use serde_json::Value;
use tokio::time::Instant;

use super::{Limit, Session, Share, Table, context};
use crate::catalog::installed::{self, Shelf};
use crate::catalog::{Origin, Plugin};
use crate::pages::{Audience, LinkAccess, Site};
use crate::sandbox::{Access, Limits, Run};
use crate::services::{Link, Sent, Service};
use crate::settings::Settings;
use crate::store::{Bounds, Deferred, Glance, Lane, Place, Space, StoreError, Transaction};
use crate::{excerpt, lock};

/// The one table that stdio serves.
pub const LOCAL_TABLE: &str = "local";
/// A guest's waits on a service end this long before it is stopped.
const LAST_WORDS: Duration = Duration::from_secs(1);

pub struct Desk {
    pub plugin: Arc<Plugin>,
    /// In the order of the plugin's needs.
    pub services: Arc<[Arc<Service>]>,
    pub prepared: AtomicBool,
    /// Where its pages are, if it has any.
    pub site: Option<Arc<Site>>,
    space: Space,
    lane: Arc<Lane>,
    /// When a run last ended its commit.
    settled: Mutex<Option<std::time::Instant>>,
    settings: Value,
    session_notes: Arc<Mutex<BTreeMap<String, String>>>,
    /// None at a laptop's table.
    share: Option<Arc<Share>>,
}

/// A call's places: in its plugin's own lane, and in that of each of its services.
pub struct Places {
    own: Place,
    shared: Vec<Place>,
}

/// What one run may do.
pub struct Terms<'a> {
    /// Why it may not write, if it may not.
    pub no_writes: Option<&'static str>,
    pub limits: &'a Limits,
    pub sent: &'a Sent,
    /// Whom it makes a view for, if it does.
    pub audience: Option<&'a Audience>,
    pub glance: Option<Glance>,
}

impl<'a> Terms<'a> {
    pub fn new(no_writes: Option<&'static str>, limits: &'a Limits, sent: &'a Sent) -> Self {
        Self { no_writes, limits, sent, audience: None, glance: None }
    }
}

/// One run of a guest that has begun.
pub struct Begun {
    pub access: Access,
    pub context: String,
}

impl Places {
    /// Every call joins all its lanes at once, so they agree on the order and none can wait for another in a circle.
    pub async fn turn(&self) {
        for place in [&self.own].into_iter().chain(&self.shared) {
            place.turn().await;
        }
    }
}

impl Desk {
    /// `old` is the desk of the version that it replaces, whose calls may still be running.
    pub fn new(plugin: &Arc<Plugin>, services: Arc<[Arc<Service>]>, settings: &Settings, old: Option<&Self>) -> Self {
        let names = &plugin.manifest.needs.settings;
        let given = (!names.is_empty()).then(|| settings.variables.starting_with(&plugin.variable_prefix()));
        Self {
            share: settings.hosted.as_ref().map(|hosted| Arc::clone(&hosted.share)),
            plugin: Arc::clone(plugin),
            services,
            prepared: AtomicBool::new(false),
            site: plugin.manifest.pages.as_ref().map(|_| Arc::new(Site::of(plugin))),
            space: Space::new(settings.table_id(), &plugin.data_owner()),
            lane: old.map_or_else(|| Lane::of(settings, &plugin.manifest.name), |old| Arc::clone(&old.lane)),
            settled: Mutex::default(),
            settings: given.into_iter().flatten().filter(|(name, _)| names.contains(name)).collect(),
            session_notes: old.map(|old| Arc::clone(&old.session_notes)).unwrap_or_default(),
        }
    }

    pub fn join(&self) -> Places {
        static JOINING: Mutex<()> = Mutex::new(());
        let _at_once = lock(&JOINING);
        Places { own: self.lane.join(), shared: self.services.iter().map(|service| service.lane.join()).collect() }
    }

    /// Whether a run may begin from this glance, which must not be older than a call ahead of it. The run must leave no
    /// trace but in the store, since it may have to be repeated, and a stranger's could not wait for its share of the
    /// database's connections within its time.
    fn may_presume(&self, glance: &Glance) -> bool {
        self.plugin.is_bundled() && self.services.is_empty() && lock(&self.settled).is_none_or(|at| at < glance.asked)
    }

    /// Takes the snapshot. Only a run that has its `places` may write to the store.
    pub async fn begin(
        &self,
        table: &Table,
        places: Option<&mut Places>,
        terms: Terms<'_>,
    ) -> Result<Begun, StoreError> {
        let Terms { no_writes, limits, sent, audience, glance } = terms;
        let needs = &self.plugin.manifest.needs;
        let places = places.filter(|_| needs.store && no_writes.is_none());
        let may_write = places.is_some();
        if let Some(places) = places {
            // A database that is refused must not even get lock files beside it.
            table.database.warm()?;
            places.own.exclude_other_processes().await?;
        }
        let now = Local::now();
        let table_bytes = self.share.as_ref().map(|share| i64::from(share.limit(Limit::StorageMib)) << 20);
        let bounds = Bounds {
            now_ms: now.timestamp_millis(),
            may_write,
            is_trusted: self.plugin.is_bundled(),
            room: limits.written_bytes,
            table_bytes,
        };
        let mut transaction =
            Deferred::new(&table.database, &self.space, bounds, glance.filter(|glance| self.may_presume(glance)));
        if needs.store {
            self.refuse_if_replaced(transaction.get().await?).await?;
        }
        let (mut session, started) = if self.stores_session().await {
            let session = Session::resume(transaction.get().await?.session(), bounds.now_ms);
            let started = DateTime::from_timestamp_millis(session.started_ms).map_or(now, Into::into);
            (session, started)
        } else {
            (Session::with(lock(&self.session_notes).clone()), table.started)
        };
        let context = context::json(now, started, no_writes.is_some(), &self.settings, audience);
        // `prepare` may write to the store under --read-only, but never to a service.
        let no_sends = no_writes.or(table.read_only.then_some(super::READ_ONLY_SERVER));
        let deadline = Instant::now() + limits.wall_clock.saturating_sub(LAST_WORDS);
        // A view belongs to no session, and is made too often to ask a service.
        let services = if audience.is_some() { Arc::default() } else { Arc::clone(&self.services) };
        if audience.is_some() {
            session.notes.clear();
        }
        let folders = Arc::clone(&table.folders);
        let access = Access {
            granted: Arc::clone(needs),
            stranger: (!self.plugin.is_bundled()).then(|| self.plugin.manifest.name.clone()),
            no_writes,
            transaction,
            link: Link::new(Arc::clone(needs), services, Arc::clone(&folders), no_sends, deadline, sent.clone()),
            links: self.site.as_ref().map(|site| LinkAccess::new(&table.links, site)),
            audience: audience.cloned(),
            session,
            dice: Arc::clone(&table.dice),
            folders,
            unix_ms: now.timestamp_millis().unsigned_abs(),
        };
        Ok(Begun { access, context })
    }

    /// A plugin's next version may have migrated its data, which this one would then misread and spoil. An update
    /// takes effect before the new version's first write, so a writer that passes this in its lane is safe.
    async fn refuse_if_replaced(&self, transaction: &mut Transaction) -> Result<(), StoreError> {
        let (Origin::Installed { shelf, sha256 }, name) = (&self.plugin.origin, &self.plugin.manifest.name) else {
            return Ok(());
        };
        let (installed, advice) = match shelf {
            Shelf::Folder(folder) => (installed::digest_in(folder, name), "Have the user restart the MCP client."),
            Shelf::Table { .. } => (transaction.installed_digest(name).await?, "Call again."),
        };
        if installed.as_ref() == Some(sha256) {
            return Ok(());
        }
        Err(StoreError::Failed(format!("The plugin {name} has been updated or removed since it was loaded. {advice}")))
    }

    async fn stores_session(&self) -> bool {
        let asks = async || self.plugin.program().await.is_ok_and(|program| program.imports("session"));
        self.share.is_some() && (self.plugin.manifest.needs.store || asks().await)
    }

    pub fn may_log(&self) -> bool {
        self.share.as_ref().is_none_or(|share| share.may_log())
    }

    /// Logs what the guest printed, and turns a fault into the model's message.
    pub async fn returned<T>(&self, task: &str, run: Run<T>, sent: &Sent) -> Result<(T, Option<Access>), String> {
        if !run.output.is_empty() && self.may_log() {
            tracing::info!("{} printed in {task}: {:?}", self.plugin.manifest.name, run.output);
        }
        match run.result {
            Ok(result) => Ok((result, run.access)),
            Err(fault) => {
                Box::pin(self.settle(run.access, false)).await.map_err(|error| self.not_stored(&error, sent))?;
                Err(self.failed(task, fault, sent))
            }
        }
    }

    pub fn failed(&self, task: &str, fault: impl Display, sent: &Sent) -> String {
        let manifest = &self.plugin.manifest;
        let message = format!("In {task}, the plugin {} {} {fault}.", manifest.name, excerpt(&manifest.version, 40));
        if self.may_log() {
            tracing::error!("{message}");
        }
        ended(message, sent)
    }

    pub fn not_stored(&self, error: &StoreError, sent: &Sent) -> String {
        match error {
            StoreError::Refused(_) if !self.plugin.is_bundled() => {
                ended(format_args!("The plugin {} was refused: {error}", self.plugin.manifest.name), sent)
            }
            StoreError::Uncertain(_) => format!("{error} The change may have been kept: read it before repeating it."),
            _ => ended(error, sent),
        }
    }

    /// Keeps what a guest did, or if it failed, only its scratch notes. Of a view it keeps nothing. Says whether
    /// anything lasting was stored.
    pub async fn settle(&self, access: Option<Access>, succeeded: bool) -> Result<bool, StoreError> {
        let Some(Access { transaction, links, session, .. }) = access.filter(|access| access.audience.is_none()) else {
            return Ok(false);
        };
        let mut has_stored = false;
        match transaction.into_begun() {
            Some(mut transaction) if succeeded => {
                if self.stores_session().await {
                    transaction.set_session(session.stored());
                }
                let committed = Box::pin(transaction.commit()).await;
                *lock(&self.settled) = Some(std::time::Instant::now());
                if let Some(error) = committed.as_ref().err()
                    && !matches!(error, StoreError::Stale)
                    && self.may_log()
                {
                    tracing::error!("A call was not stored. {error}");
                }
                has_stored = committed?;
            }
            Some(transaction) => Box::pin(transaction.abandon()).await,
            None => {}
        }
        if let Some(links) = links.filter(|links| succeeded && links.wants_shown) {
            Box::pin(links.show()).await?;
        }
        if succeeded && self.share.is_none() {
            session.merge_into(&mut lock(&self.session_notes));
        }
        Ok(has_stored)
    }
}

/// A failure's message, ended by whether anything changed.
pub fn ended(reason: impl Display, sent: &Sent) -> String {
    format!("{reason} {}", sent.verdict())
}
