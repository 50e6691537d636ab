//! A table: its catalog, store, services, dice and folders, and the path of a call through them.
//!
//! A call joins its lanes when it arrives, runs in a fresh instance on a snapshot, and is committed before it is
//! answered. One that fails changes nothing in the store, and says what it had sent to a service.

mod context;
mod desk;
mod doctor;
mod lineup;
mod reply;
mod screens;
pub mod session;
pub mod share;
mod transfer;

use std::future::poll_fn;
use std::pin::pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::task::Poll;
use std::time::Duration;

use chrono::{DateTime, Local};
use futures_util::future::BoxFuture;
use serde_json::{Map, Value};
use tokio::sync::{SemaphorePermit, watch};
use tokio::time::{Instant, sleep_until};
use tokio_util::sync::CancellationToken;

pub use desk::LOCAL_TABLE;
pub use lineup::Lineup;
pub use reply::Reply;
pub use session::Session;
pub use share::{Admission, Limit, Quota, Share, TooMuch};

use crate::catalog::{Catalog, Tool, ToolId};
use crate::dice::Dice;
use crate::files::Folders;
use crate::pages::{Activity, Links};
use crate::sandbox::{self, Limits, Program};
use crate::services::{Sent, Wake};
use crate::settings::Settings;
use crate::store::{Database, Glance, StoreError};
use crate::{arguments, excerpt};
use desk::{Begun, Desk, Places, Terms, ended};

/// For a call's turn, and for a wait for events. With the run itself it stays below the 60 s after which common
/// clients give up, so that our explanation still arrives.
const MAX_WAIT: Duration = Duration::from_secs(50);
pub const CALL_DEADLINE: Duration = Duration::from_secs(56);
/// A write to a service does not begin later than this, so that there is time to hear its answer.
const MAX_WAIT_TO_SEND: Duration = Duration::from_secs(35);

/// A scratch note outlives a crash, so a plugin can leave out at its next attempt what stopped the last.
const PREPARE_ATTEMPTS: usize = 3;

/// Of what a `prepare` or `doctor` tool says.
const MAX_REPORT_CHARS: usize = 8_000;

const READ_ONLY_SERVER: &str = "This server was started with --read-only, so nothing can be changed.";
const READ_ONLY_TOOL: &str = "This tool is declared read-only, so it may not change anything.";
pub const CANCELLED: &str = "The call was cancelled.";

pub struct Table {
    lineup: watch::Sender<Arc<Lineup>>,
    pub links: Arc<Links>,
    pub activity: Arc<Activity>,
    pub database: Arc<Database>,
    /// None at a laptop's table.
    pub share: Option<Arc<Share>>,
    /// Ends its waits for events and its feeds, but no call that is at work.
    pub closing: CancellationToken,
    dice: Arc<Dice>,
    folders: Arc<Folders>,
    read_only: bool,
    started: DateTime<Local>,
    /// Whether it outlives a call, so that listening to a service is worth a connection.
    is_serving: AtomicBool,
}

/// A call that has arrived: its tool, and its places in the lanes.
pub struct Ticket {
    lineup: Arc<Lineup>,
    tool: ToolId,
    places: Places,
    /// From after its request began to arrive. It saves the call its own look at the store.
    pub glance: Option<Glance>,
}

impl Ticket {
    pub fn is_read(&self) -> bool {
        self.lineup.catalog.tool(self.tool).annotations.read_only_hint
    }

    pub fn uses_store(&self) -> bool {
        self.lineup.desks[self.tool.plugin].plugin.manifest.needs.store
    }

    /// Waits for the calls ahead of it.
    pub async fn turn(&self) {
        self.places.turn().await;
    }
}

/// A call whose turn has come.
struct Call<'a> {
    desk: &'a Desk,
    tool: &'a Tool,
    program: Arc<Program>,
    arguments: String,
    arrived: Instant,
    sent: &'a Sent,
    /// From then on it must be seen through, or nobody would know whether it was kept.
    is_committing: AtomicBool,
}

impl Table {
    pub fn new(catalog: Catalog, settings: &Settings) -> Self {
        let database = settings.database();
        let links = Arc::new(Links::new(settings, &database));
        Self {
            activity: Arc::new(Activity::new(settings, &database, &links)),
            share: settings.hosted.as_ref().map(|hosted| Arc::clone(&hosted.share)),
            closing: CancellationToken::new(),
            links,
            lineup: watch::Sender::new(Arc::new(Lineup::new(catalog, settings, None))),
            database,
            dice: Arc::new(Dice::new(settings.dice_seed)),
            folders: Arc::new(Folders::new(settings)),
            read_only: settings.read_only,
            started: Local::now(),
            is_serving: AtomicBool::new(false),
        }
    }

    pub fn lineup(&self) -> Arc<Lineup> {
        Arc::clone(&self.lineup.borrow())
    }

    /// Wakes whenever the plugins change.
    pub fn watch_lineup(&self) -> watch::Receiver<Arc<Lineup>> {
        self.lineup.subscribe()
    }

    /// Offers another catalog from the next call on.
    pub fn adopt(&self, catalog: Catalog, settings: &Settings) {
        self.lineup.send_replace(Arc::new(Lineup::new(catalog, settings, Some(&self.lineup()))));
    }

    /// Starts in the background what the first call would otherwise wait for. None of it touches the network.
    pub fn warm(&self) {
        self.is_serving.store(true, Ordering::Relaxed);
        let plugins = &self.lineup().catalog.plugins;
        // One after another, so that the plugin which the first call needs shares the processor with one other at most.
        plugins.first().inspect(|first| first.start_loading());
        let queue = plugins.clone();
        tokio::spawn(async move {
            for plugin in queue {
                plugin.program().await.ok();
            }
        });
        if plugins.iter().any(|plugin| plugin.manifest.needs.store) {
            let database = Arc::clone(&self.database);
            tokio::task::spawn_blocking(move || database.warm().inspect_err(|error| tracing::error!("{error}")));
        }
    }

    pub fn has_services(&self) -> bool {
        !self.lineup().services.is_empty()
    }

    /// Closes a hosted table's sockets.
    pub fn rest(&self) {
        self.lineup().services.iter().for_each(|service| service.rest());
    }

    /// Lets it listen to its services again, for the `term`th time anywhere.
    pub fn resume(&self, term: u64) {
        self.is_serving.store(true, Ordering::Relaxed);
        self.lineup().services.iter().for_each(|service| service.resume(term));
    }

    pub async fn close(&self) {
        self.activity.flush().await;
        // One command on a shared host's table is no reason to copy all of them.
        if self.share.is_none() {
            self.database.back_up_changes();
        }
        self.database.close();
    }

    /// Gives a call its places, in the order of arrival. Fails for a tool that is not offered.
    pub fn admit(&self, tool: &str) -> Result<Ticket, String> {
        let lineup = self.lineup();
        let tool = lineup.catalog.find(tool)?;
        Ok(Ticket { tool, places: lineup.desks[tool.plugin].join(), lineup, glance: None })
    }

    /// `cancelled` ends the call, unless it has begun writing to a service: half a write is worse than a whole one,
    /// and its answer must be heard before the next is sent.
    pub fn call(
        self: &Arc<Self>,
        ticket: Ticket,
        arguments: Map<String, Value>,
        cancelled: impl Future<Output = ()> + Send + 'static,
    ) -> impl Future<Output = Reply> {
        let table = Arc::clone(self);
        self.fairly(Box::pin(async move { table.answer(ticket, arguments, cancelled).await }))
    }

    /// All work that runs a guest goes through here, to be counted against a hosted table's share. It comes boxed, since
    /// it is large, and each future that held it would copy it.
    async fn fairly<T: Send + 'static>(&self, work: BoxFuture<'static, T>) -> T {
        match &self.share {
            Some(share) => sandbox::politely(work, |spent| share.charge(spent)).await,
            None => work.await,
        }
    }

    /// Waits until the table may run one more guest, and fits its limits to the table's.
    async fn admit_guest(&self, limits: Limits) -> Result<(Limits, Option<SemaphorePermit<'_>>), String> {
        let Some(share) = &self.share else { return Ok((limits, None)) };
        let permit = share.admit_guest().await.map_err(|too_much| too_much.reason)?;
        Ok((limits.with_memory((share.limit(Limit::MemoryMib) as usize) << 20), Some(permit)))
    }

    async fn answer(
        &self,
        ticket: Ticket,
        arguments: Map<String, Value>,
        cancelled: impl Future<Output = ()>,
    ) -> Reply {
        let (desk, tool) = (&*ticket.lineup.desks[ticket.tool.plugin], ticket.lineup.catalog.tool(ticket.tool));
        let (arrived, sent, mut places, mut cancelled) =
            (Instant::now(), Sent::default(), ticket.places, pin!(cancelled));
        let sends = !desk.services.is_empty() && !tool.annotations.read_only_hint;
        let held_up = |wait: Duration| {
            let reason =
                format!("No answer within {} s: earlier calls, or another process, held it up.", wait.as_secs());
            ended(reason, &sent)
        };

        let is_logged = desk.plugin.manifest.pages.as_ref().is_none_or(|pages| !pages.unlogged.contains(&tool.name));
        let logged = is_logged.then(|| self.activity.begin(&desk.plugin, "tool", &tool.name, &arguments)).flatten();
        let reply = async {
            let arguments = arguments::accept(tool, arguments)?;
            if self.is_serving.load(Ordering::Relaxed) {
                desk.services.iter().for_each(|service| service.listen());
            }
            let patience = if sends { MAX_WAIT_TO_SEND } else { MAX_WAIT };
            let program = tokio::select! {
                biased;
                () = &mut cancelled => Err(ended(CANCELLED, &sent)),
                program = self.take_turn(desk, &mut places) => program,
                () = sleep_until(arrived + patience) => Err(held_up(patience)),
            }?;
            let call = Call { desk, tool, program, arguments, arrived, sent: &sent, is_committing: false.into() };
            let mut running = pin!(self.run_until_answered(&call, places, ticket.glance));
            let stopped = tokio::select! {
                biased;
                () = cancelled, if !sends => ended(CANCELLED, &sent),
                reply = &mut running => return reply,
                () = sleep_until(arrived + CALL_DEADLINE) => held_up(CALL_DEADLINE),
            };
            // A commit is seen through, but not the second run after one that proved stale.
            let is_committing = || call.is_committing.load(Ordering::Relaxed);
            let committed = poll_fn(|context| match is_committing().then(|| running.as_mut().poll(context)) {
                Some(Poll::Ready(reply)) => Poll::Ready(Some(reply)),
                _ if is_committing() => Poll::Pending,
                _ => Poll::Ready(None),
            });
            committed.await.unwrap_or(Err(stopped))
        };
        let mut reply = reply.await.unwrap_or_else(Reply::failure);
        reply.took_effect |= !sent.is_empty();
        self.activity.end(logged, &reply.text, reply.is_error);
        reply
    }

    /// A call that waits for events holds no instance meanwhile: it is run again when there is news.
    async fn run_until_answered(
        &self,
        call: &Call<'_>,
        places: Places,
        mut glance: Option<Glance>,
    ) -> Result<Reply, String> {
        let mut places = Some(places);
        loop {
            let Some((reply, wake)) = self.run_once(call, &mut places, glance.take()).await? else { continue };
            places = None;
            let Some(wake) = wake.filter(|_| !reply.is_error && call.tool.annotations.read_only_hint) else {
                return Ok(reply);
            };
            let until = call.arrived + wake.wait.min(MAX_WAIT);
            if Instant::now() >= until || self.closing.is_cancelled() {
                return Ok(reply);
            }
            self.closing.run_until_cancelled(wake.news(until)).await;
            tokio::task::yield_now().await;
        }
    }

    /// None if the glance was out of date, and nothing was kept.
    async fn run_once(
        &self,
        call: &Call<'_>,
        places: &mut Option<Places>,
        glance: Option<Glance>,
    ) -> Result<Option<(Reply, Option<Wake>)>, String> {
        let &Call { desk, tool, sent, .. } = call;
        let is_read = tool.annotations.read_only_hint;
        let no_writes = if self.read_only { Some(READ_ONLY_SERVER) } else { is_read.then_some(READ_ONLY_TOOL) };
        let mut permits = Vec::new();
        let limits = if desk.services.is_empty() {
            Limits::TOOL
        } else {
            if is_read {
                *places = None;
                for service in desk.services.iter() {
                    permits.push(service.admit_read().await);
                }
            }
            Limits::waiting((call.arrived + CALL_DEADLINE).saturating_duration_since(Instant::now()))
        };
        let (limits, _running) = self.admit_guest(limits).await.map_err(|reason| ended(reason, sent))?;
        let begun = desk.begin(self, places.as_mut(), Terms { glance, ..Terms::new(no_writes, &limits, sent) }).await;
        let Begun { access, context } = begun.map_err(|error| ended(error, sent))?;
        // A read has its snapshot, and holds up no later call.
        places.take_if(|_| is_read);

        let run = call.program.call(access, &limits, (&tool.name, &call.arguments, &context)).await;
        if run.access.as_ref().is_some_and(|access| access.transaction.is_stale()) {
            return Ok(None);
        }
        let (outcome, mut access) = desk.returned(&tool.name, run, sent).await?;
        let mut reply = Reply::from_guest(outcome).map_err(|fault| desk.failed(&tool.name, fault, sent))?;
        if reply.is_error && reply.data.is_none() && !is_read && !desk.services.is_empty() {
            reply.text = ended(reply.text, sent);
        }
        let wake = access.as_mut().and_then(|access| access.link.wake.take());
        call.is_committing.store(wake.is_none(), Ordering::Relaxed);
        reply.took_effect = match desk.settle(access, !reply.is_error).await {
            Err(StoreError::Stale) => {
                call.is_committing.store(false, Ordering::Relaxed);
                return Ok(None);
            }
            stored => stored.map_err(|error| desk.not_stored(&error, sent))?,
        };
        Ok(Some((reply, wake)))
    }

    /// Waits for the calls ahead and for the plugin's code, and prepares the plugin if this session has not.
    async fn take_turn(&self, desk: &Desk, places: &mut Places) -> Result<Arc<Program>, String> {
        places.turn().await;
        let program = desk.plugin.program().await?;
        if let Some(tool) = desk.plugin.manifest.prepare.as_ref().filter(|_| !desk.prepared.load(Ordering::Relaxed)) {
            Box::pin(self.prepare(desk, places, &program, tool)).await?;
        }
        Ok(program)
    }

    async fn prepare(&self, desk: &Desk, places: &mut Places, program: &Program, tool: &String) -> Result<(), String> {
        // Where it cannot be stored, as on a full disk, the game that is there can still be read. The next call retries.
        let unstored = |error: StoreError| tracing::warn!("{} is not prepared. {error}", desk.plugin.manifest.name);
        let sent = Sent::default();
        let (limits, _running) = self.admit_guest(Limits::TRANSFER).await?;
        let mut attempts = 0;
        let (outcome, access) = loop {
            let terms = Terms::new(None, &limits, &sent);
            let Ok(Begun { access, context }) = desk.begin(self, Some(places), terms).await.map_err(unstored) else {
                return Ok(());
            };
            let run = program.call(access, &limits, (tool, &"{}".to_owned(), &context)).await;
            attempts += 1;
            match desk.returned(tool, run, &sent).await {
                Err(_) if attempts < PREPARE_ATTEMPTS && sent.is_empty() => {}
                returned => break returned?,
            }
        };
        let notice = outcome.map_err(|refusal| excerpt(&refusal.text, 2_000))?.text;
        if desk.settle(access, true).await.map_err(unstored).is_ok() {
            desk.prepared.store(true, Ordering::Relaxed);
            excerpt(&notice, MAX_REPORT_CHARS)
                .lines()
                .filter(|_| desk.may_log())
                .for_each(|line| tracing::info!("{line}"));
        }
        Ok(())
    }
}
