//! What one plugin has at a table, and the three steps of every run of it: begin, finish and commit.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use chrono::{DateTime, Local};
use serde_json::Value;
use tokio::time::Instant;

use super::{MAX_REPORT_CHARS, READ_ONLY_SERVER, Table, TableSetup, context};
use crate::catalog::installed::{self, PluginStore};
use crate::catalog::{Origin, Plugin};
use crate::contract::Audience;
use crate::files::FolderAccess;
use crate::links::LinkAccess;
use crate::sandbox::{Access, Limits, Program, Run};
use crate::services::{GrantedService, SentWrites, ServiceAccess};
use crate::store::{Lane, LazyTransaction, Place, Session, Space, StoreError, Transaction, TransactionOptions};
use crate::util::{excerpt, lock};

/// A guest's waits on a service end this long before it is stopped, so that it can still say what happened.
const TIME_TO_ANSWER: Duration = Duration::from_secs(1);
/// A scratch note outlives a crash, so a plugin can leave out at its next attempt what stopped the last.
const PREPARE_ATTEMPTS: usize = 3;

pub struct PluginSlot {
    pub plugin: Arc<Plugin>,
    pub space: Space,
    pub(super) services: Arc<[GrantedService]>,
    lane: Arc<Lane>,
    /// While it has followers, its calls wait here until they have caught up. Their own calls go straight to the lane.
    pub(super) gate: Arc<Lane>,
    is_prepared: AtomicBool,
    settings: Value,
    /// A laptop's session. A hosted table's is in the store.
    session_notes: Arc<Mutex<BTreeMap<String, String>>>,
}

/// A call's places: in its plugin's own lane, and in that of each of its services.
pub struct Places {
    own: Place,
    shared: Vec<Place>,
}

/// What a run is for, which decides what it may do.
pub enum Purpose {
    Read,
    Write,
    /// It may write to the store even under `--read-only`.
    Prepare,
    /// It belongs to no session, and is made too often to ask a service.
    View(Audience),
    Action(Audience),
    /// With the name of the file.
    Import(String),
}

impl Places {
    /// Every call joins all its lanes at once, so they agree on the order and none can wait for another in a circle.
    pub async fn turn(&self) {
        for place in [&self.own].into_iter().chain(&self.shared) {
            place.turn().await;
        }
    }
}

impl PluginSlot {
    /// `old` is the slot of the version that it replaces, whose calls may still be running.
    pub(super) fn new(
        plugin: &Arc<Plugin>,
        services: Vec<GrantedService>,
        setup: &TableSetup,
        old: Option<&Self>,
    ) -> Self {
        let given = setup.variables.starting_with(&plugin.identity.variable_prefix);
        Self {
            plugin: Arc::clone(plugin),
            space: Space::new(&setup.id, &plugin.identity.data_owner),
            services: services.into(),
            lane: old.map_or_else(|| setup.new_lane(&plugin.manifest.name), |old| Arc::clone(&old.lane)),
            gate: old.map_or_else(|| Lane::new(None), |old| Arc::clone(&old.gate)),
            is_prepared: AtomicBool::new(plugin.manifest.prepare.is_none()),
            settings: given.into_iter().filter(|(name, _)| plugin.manifest.needs.settings.contains(name)).collect(),
            session_notes: old.map(|old| Arc::clone(&old.session_notes)).unwrap_or_default(),
        }
    }

    pub(super) fn join(&self) -> Places {
        static JOINING: Mutex<()> = Mutex::new(());
        let _at_once = lock(&JOINING);
        Places { own: self.lane.join(), shared: self.services.iter().map(|one| one.service.lane.join()).collect() }
    }

    pub(super) fn is_prepared(&self) -> bool {
        self.is_prepared.load(Ordering::Relaxed)
    }

    /// Waits for the calls ahead and for the plugin's code, and prepares the plugin if this session has not.
    pub(super) async fn take_turn(&self, table: &Table, places: &mut Places) -> Result<Arc<Program>, String> {
        if table.is_serving.load(Ordering::Relaxed) {
            self.services.iter().filter_map(|one| one.service.live()).for_each(|live| live.listen());
        }
        places.turn().await;
        let program = self.plugin.program().await?;
        if let Some(tool) = &self.plugin.manifest.prepare
            && !self.is_prepared()
        {
            Box::pin(self.prepare(table, places, &program, tool)).await?;
        }
        Ok(program)
    }

    /// A tool or an action may wait for a service as long as its call has left.
    pub(super) fn limits_until(&self, deadline: Instant) -> Limits {
        if self.services.is_empty() { Limits::TOOL } else { Limits::waiting(deadline - Instant::now()) }
    }

    /// Takes the snapshot, and gathers what the run may reach. Only a run that has its `places` may write to the store.
    pub(super) async fn begin(
        &self,
        table: &Table,
        purpose: Purpose,
        limits: Limits,
        places: Option<&mut Places>,
        sent: &SentWrites,
    ) -> Result<Access, StoreError> {
        let (Plugin { manifest, identity, .. }, setup) = (&*self.plugin, &table.setup);
        let no_sends = purpose.why_read_only(setup.read_only);
        let no_writes = if matches!(purpose, Purpose::Prepare) { None } else { no_sends };
        let is_action = matches!(purpose, Purpose::Action(_));
        // An action writes its receipt, even where the plugin keeps nothing.
        let may_write = no_writes.is_none() && (manifest.needs.store || is_action);
        if may_write && let Some(places) = places {
            // A database that is refused must not even get lock files beside it.
            setup.database.warm()?;
            places.own.exclude_other_processes().await?;
        }
        let now = Local::now();
        let options = TransactionOptions {
            now_ms: now.timestamp_millis(),
            may_write,
            is_action,
            is_trusted: identity.is_trusted,
            room: limits.written_bytes,
            table_bytes: setup.quota.storage_bytes(),
        };
        let mut transaction = LazyTransaction::new(&setup.database, &self.space, options);
        if manifest.needs.store {
            self.refuse_if_replaced(transaction.get().await?).await?;
        }
        let (mut session, started) = if self.stores_session(table).await {
            let session = Session::resume(transaction.get().await?.session(), options.now_ms);
            let started = DateTime::from_timestamp_millis(session.started_ms).map_or(now, Into::into);
            (session, started)
        } else {
            (Session::with(lock(&self.session_notes).clone()), table.started)
        };
        let mut services = Arc::clone(&self.services);
        if matches!(purpose, Purpose::View(_)) {
            (services, session) = Default::default();
        }
        let context = context::json(now, started, no_writes.is_some(), &self.settings, &purpose);
        let audience =
            if let Purpose::View(audience) | Purpose::Action(audience) = purpose { Some(audience) } else { None };
        let folders =
            FolderAccess { folders: Arc::clone(&setup.folders), granted: Arc::clone(&manifest.needs.folders) };
        let deadline = Instant::now() + limits.wall_clock.saturating_sub(TIME_TO_ANSWER);
        Ok(Access {
            limits,
            context,
            named_in_refusals: if identity.is_trusted { None } else { Some(manifest.name.clone()) },
            has_store: manifest.needs.store,
            no_writes,
            audience,
            transaction,
            session,
            services: ServiceAccess::new(services, folders.clone(), no_sends, deadline, sent.clone()),
            links: manifest.pages.as_ref().map(|_| LinkAccess::new(&setup.links, &identity.site)),
            folders,
            dice: Arc::clone(&table.dice),
            unix_ms: options.now_ms.unsigned_abs(),
            has_read_outside_store: false,
            rerun: None,
        })
    }

    /// Logs what the guest printed, and turns a crash into the model's message.
    pub(super) async fn finish<T>(
        &self,
        table: &Table,
        task: &str,
        run: Run<T>,
        sent: &SentWrites,
    ) -> Result<(T, Option<Access>), String> {
        if !run.output.is_empty() && table.setup.quota.may_log() {
            tracing::info!("{} printed in {task}: {:?}", self.plugin.manifest.name, run.output);
        }
        match run.result {
            Ok(result) => Ok((result, run.access)),
            Err(fault) => {
                Box::pin(self.commit(table, run.access, false, sent)).await?;
                Err(self.failed(table, task, fault, sent))
            }
        }
    }

    /// Keeps what a guest did or, if it failed, only its scratch notes. Of a view it keeps nothing. Says whether
    /// anything lasting was stored.
    pub(super) async fn commit(
        &self,
        table: &Table,
        access: Option<Access>,
        succeeded: bool,
        sent: &SentWrites,
    ) -> Result<bool, String> {
        let Some(Access { transaction, session, .. }) = access.filter(|access| !access.is_view()) else {
            return Ok(false);
        };
        let (stores_session, mut has_stored) = (self.stores_session(table).await, false);
        match transaction.into_begun() {
            Some(mut transaction) if succeeded => {
                if stores_session {
                    transaction.set_session(session.stored());
                }
                has_stored =
                    Box::pin(transaction.commit()).await.map_err(|error| self.not_stored(table, &error, sent))?;
            }
            Some(transaction) => Box::pin(transaction.abandon()).await,
            None => {}
        }
        if succeeded && !stores_session {
            session.merge_into(&mut lock(&self.session_notes));
        }
        Ok(has_stored)
    }

    pub(super) fn failed(&self, table: &Table, task: &str, fault: impl Display, sent: &SentWrites) -> String {
        let manifest = &self.plugin.manifest;
        let message = format!("In {task}, the plugin {} {} {fault}.", manifest.name, excerpt(&manifest.version, 40));
        table.setup.quota.log_error(&message);
        sent.explain(message)
    }

    fn not_stored(&self, table: &Table, error: &StoreError, sent: &SentWrites) -> String {
        table.setup.quota.log_error(&format!("A call was not stored. {error}"));
        match error {
            StoreError::Refused(_) if !self.plugin.identity.is_trusted => {
                sent.explain(format_args!("The plugin {} was refused: {error}", self.plugin.manifest.name))
            }
            StoreError::Uncertain(_) => format!("{error} The change may have been kept: read it before repeating it."),
            _ => sent.explain(error),
        }
    }

    async fn prepare(&self, table: &Table, places: &mut Places, program: &Program, tool: &str) -> Result<(), String> {
        // Where it cannot be stored, as on a full disk, the game that is there can still be read. The next call retries.
        let unstored = |error: &dyn Display| {
            tracing::warn!("{} is not prepared. {error}", self.plugin.manifest.name);
            Ok(())
        };
        let (limits, _running) = table.setup.quota.admit_guest(Limits::TRANSFER).await.map_err(|over| over.reason)?;
        let (sent, mut attempts) = (&SentWrites::default(), 0);
        let (outcome, access) = loop {
            let access = match self.begin(table, Purpose::Prepare, limits, Some(places), sent).await {
                Ok(access) => access,
                Err(error) => return unstored(&error),
            };
            attempts += 1;
            match self.finish(table, tool, program.call(access, tool, &"{}".to_owned()).await, sent).await {
                Err(_) if attempts < PREPARE_ATTEMPTS && sent.is_empty() => {}
                finished => break finished?,
            }
        };
        if outcome.is_error {
            return Err(excerpt(&outcome.text, 2_000));
        }
        if let Err(error) = self.commit(table, access, true, sent).await {
            return unstored(&error);
        }
        self.is_prepared.store(true, Ordering::Relaxed);
        for line in excerpt(&outcome.text, MAX_REPORT_CHARS).lines() {
            if table.setup.quota.may_log() {
                tracing::info!("{line}");
            }
        }
        Ok(())
    }

    /// A plugin's next version may have migrated its data, which this one would then misread and spoil. An update
    /// takes effect before the new version's first write, so a writer that passes this in its lane is safe.
    async fn refuse_if_replaced(&self, transaction: &mut Transaction) -> Result<(), StoreError> {
        let (Origin::Installed { store, sha256 }, name) = (&self.plugin.origin, &self.plugin.manifest.name) else {
            return Ok(());
        };
        let (installed, advice) = match store {
            PluginStore::Folder(folder) => {
                (installed::digest_in(folder, name), "Have the user restart the MCP client.")
            }
            PluginStore::Table { .. } => (transaction.installed_digest(name).await?, "Call again."),
        };
        if installed.as_ref() == Some(sha256) {
            return Ok(());
        }
        Err(StoreError::Failed(format!("The plugin {name} has been updated or removed since it was loaded. {advice}")))
    }

    /// A hosted plugin that uses neither the store nor a session need not touch the database.
    async fn stores_session(&self, table: &Table) -> bool {
        let uses_session = async || self.plugin.program().await.is_ok_and(|program| program.imports("session"));
        table.setup.is_hosted && (self.plugin.manifest.needs.store || uses_session().await)
    }
}

impl Purpose {
    fn why_read_only(&self, is_read_only_server: bool) -> Option<&'static str> {
        match self {
            Self::View(_) => Some("A view may not change anything."),
            _ if is_read_only_server => Some(READ_ONLY_SERVER),
            Self::Read => Some("This tool is declared read-only, so it may not change anything."),
            Self::Write | Self::Prepare | Self::Action(_) | Self::Import(_) => None,
        }
    }
}
