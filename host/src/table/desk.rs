//! What one plugin has at a table, and how one run of it begins and is settled.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Display;
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use chrono::{DateTime, Local, SecondsFormat};
use serde_json::{Value, json};
use tokio::time::Instant;

use super::Table;
use crate::catalog::Plugin;
use crate::pages::{Audience, LinkAccess, Site};
use crate::sandbox::{Access, Limits, Run};
use crate::services::{Link, Sent, Service};
use crate::settings::Settings;
use crate::store::{Deferred, Lane, Place, Space, StoreError};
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
    settings: Value,
    session_notes: Arc<Mutex<BTreeMap<String, String>>>,
}

/// A call's places: in its plugin's own lane, and in that of each of its services.
pub struct Places {
    own: Place,
    shared: Vec<Place>,
}

/// What one run may do.
#[derive(Clone, Copy)]
pub struct Terms<'a> {
    /// Why it may not write, if it may not.
    pub no_writes: Option<&'static str>,
    pub limits: &'a Limits,
    pub sent: &'a Sent,
    /// Whom it makes a view for, if it does.
    pub audience: Option<&'a Audience>,
}

impl<'a> Terms<'a> {
    pub fn new(no_writes: Option<&'static str>, limits: &'a Limits, sent: &'a Sent) -> Self {
        Self { no_writes, limits, sent, audience: None }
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
            plugin: Arc::clone(plugin),
            services,
            prepared: AtomicBool::new(false),
            site: plugin.manifest.pages.as_ref().map(|_| Arc::new(Site::of(plugin))),
            space: Space::new(LOCAL_TABLE, &plugin.data_owner()),
            lane: old.map_or_else(|| Lane::new(&settings.data_dir, &plugin.manifest.name), |old| Arc::clone(&old.lane)),
            settings: given.into_iter().flatten().filter(|(name, _)| names.contains(name)).collect(),
            session_notes: old.map(|old| Arc::clone(&old.session_notes)).unwrap_or_default(),
        }
    }

    pub fn join(&self) -> Places {
        static JOINING: Mutex<()> = Mutex::new(());
        let _at_once = lock(&JOINING);
        Places { own: self.lane.join(), shared: self.services.iter().map(|service| service.lane.join()).collect() }
    }

    /// Takes the snapshot. Only a run that has its `places` may write to the store.
    pub async fn begin(
        &self,
        table: &Table,
        places: Option<&mut Places>,
        terms: Terms<'_>,
    ) -> Result<Begun, StoreError> {
        let Terms { no_writes, limits, sent, audience } = terms;
        let needs = &self.plugin.manifest.needs;
        if let Some(places) = places.filter(|_| needs.store && no_writes.is_none()) {
            // A database that is refused must not even get lock files beside it.
            table.database.warm()?;
            places.own.exclude_other_processes().await?;
        }
        let now = Local::now();
        let mut transaction = Deferred::new(&table.database, &self.space, now.timestamp_millis(), limits.written_bytes);
        if needs.store {
            transaction.get()?;
        }
        let rfc3339 = |time: DateTime<Local>| time.to_rfc3339_opts(SecondsFormat::Micros, false);
        let mut context = json!({
            "time": rfc3339(now),
            "unix_ms": now.timestamp_millis(),
            "read_only": no_writes.is_some(),
            "settings": self.settings,
            "session": {"started": rfc3339(table.started), "started_unix_ms": table.started.timestamp_millis()},
        });
        if let Some(audience) = audience {
            (context["audience"], context["seat"]) = (audience.name().into(), audience.seat().into());
        }
        // `prepare` may write to the store under --read-only, but never to a service.
        let no_sends = no_writes.or(table.read_only.then_some(super::READ_ONLY_SERVER));
        let deadline = Instant::now() + limits.wall_clock.saturating_sub(LAST_WORDS);
        // A view belongs to no session, and is made too often to ask a service.
        let services = if audience.is_some() { Arc::default() } else { Arc::clone(&self.services) };
        let session_notes = if audience.is_some() { BTreeMap::new() } else { lock(&self.session_notes).clone() };
        let folders = Arc::clone(&table.folders);
        let access = Access {
            granted: Arc::clone(needs),
            stranger: (!self.plugin.is_bundled()).then(|| self.plugin.manifest.name.clone()),
            no_writes,
            transaction,
            link: Link::new(Arc::clone(needs), services, Arc::clone(&folders), no_sends, deadline, sent.clone()),
            links: self.site.as_ref().map(|site| LinkAccess::new(&table.links, site)),
            audience: audience.cloned(),
            session_notes,
            changed_session_notes: BTreeSet::new(),
            dice: Arc::clone(&table.dice),
            folders,
            unix_ms: now.timestamp_millis().unsigned_abs(),
        };
        Ok(Begun { access, context: context.to_string() })
    }

    /// Logs what the guest printed, and turns a fault into the model's message.
    pub async fn returned<T>(&self, task: &str, run: Run<T>, sent: &Sent) -> Result<(T, Option<Access>), String> {
        if !run.output.is_empty() {
            tracing::info!("{} printed in {task}: {:?}", self.plugin.manifest.name, run.output);
        }
        match run.result {
            Ok(result) => Ok((result, run.access)),
            Err(fault) => {
                self.settle(run.access, false).await.map_err(|error| self.not_stored(&error, sent))?;
                Err(self.failed(task, fault, sent))
            }
        }
    }

    pub fn failed(&self, task: &str, fault: impl Display, sent: &Sent) -> String {
        let manifest = &self.plugin.manifest;
        let message = format!("In {task}, the plugin {} {} {fault}.", manifest.name, excerpt(&manifest.version, 40));
        tracing::error!("{message}");
        ended(message, sent)
    }

    pub fn not_stored(&self, error: &StoreError, sent: &Sent) -> String {
        match error {
            StoreError::Refused(_) if !self.plugin.is_bundled() => {
                ended(format_args!("The plugin {} was refused: {error}", self.plugin.manifest.name), sent)
            }
            _ if error.is_uncertain() => format!("{error} The change may have been kept: read it before repeating it."),
            _ => ended(error, sent),
        }
    }

    /// Keeps what a guest did, or if it failed, only its scratch notes. Of a view it keeps nothing.
    pub async fn settle(&self, access: Option<Access>, succeeded: bool) -> Result<(), StoreError> {
        let Some(Access { transaction, links, mut session_notes, changed_session_notes, .. }) =
            access.filter(|access| access.audience.is_none())
        else {
            return Ok(());
        };
        match transaction.into_begun() {
            Some(transaction) if succeeded => {
                transaction.commit().await.inspect_err(|error| tracing::error!("A call was not stored. {error}"))?;
            }
            Some(transaction) => transaction.abandon().await,
            None => {}
        }
        if let Some(links) = links.filter(|links| succeeded && links.wants_shown) {
            links.show().await?;
        }
        // Only what changed, since a slow read may end after a later call.
        let mut kept = lock(&self.session_notes);
        for key in changed_session_notes.into_iter().filter(|_| succeeded) {
            match session_notes.remove(&key) {
                Some(value) => kept.insert(key, value),
                None => kept.remove(&key),
            };
        }
        Ok(())
    }
}

/// A failure's message, ended by whether anything changed.
pub fn ended(reason: impl Display, sent: &Sent) -> String {
    format!("{reason} {}", sent.verdict())
}
