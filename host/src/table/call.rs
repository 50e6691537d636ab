//! The path of a tool's call. [`Call::answer`] is the whole of it, and the rest of this file is its steps.

use std::sync::Arc;
use std::time::Duration;

use futures_util::FutureExt;
use serde_json::{Map, Value};
use tokio::time::{Instant, sleep_until, timeout_at};
use tokio_util::sync::CancellationToken;
use tracing::Instrument;

use super::slot::{Places, Purpose};
use super::{LoadedPlugins, PluginSlot, Table};
use crate::catalog::{Tool, ToolId, arguments};
use crate::contract::{Outcome, Reply};
use crate::sandbox::{Access, Program, Rerun};
use crate::services::SentWrites;
use crate::store::Place;

/// For a call's turn, and for a wait for news.
pub(super) const MAX_WAIT: Duration = Duration::from_secs(50);
/// Below the 60 s after which common clients give up, so that our explanation still arrives.
pub const CALL_DEADLINE: Duration = Duration::from_secs(56);
/// A write to a service does not begin later than this, so that there is time to hear its answer.
pub(super) const MAX_WAIT_TO_SEND: Duration = Duration::from_secs(35);
/// A shared host is not told of a commit by a command, so a call that waits for one also looks this often.
const COMMIT_POLL: Duration = Duration::from_secs(1);
pub const CANCELLED: &str = "The call was cancelled.";

/// A call that has arrived: its tool, and where it waits.
pub struct QueuedCall {
    plugins: Arc<LoadedPlugins>,
    tool: ToolId,
    queue: Queue,
}

enum Queue {
    Lanes(Places),
    /// For a plugin that has followers.
    Gate(Place),
}

struct Call<'a> {
    table: &'a Table,
    slot: &'a PluginSlot,
    tool: &'a Tool,
    arrived: Instant,
    cancelled: CancellationToken,
    sent: SentWrites,
}

impl Call<'_> {
    async fn answer(&self, mut places: Places, arguments: Map<String, Value>) -> Result<Reply, String> {
        let arguments = arguments::accept(&self.tool.name, &self.tool.input_schema, arguments)?;
        if self.tool.runs_actions {
            return Box::pin(self.table.act_for_widget(self.slot, places, &arguments)).await;
        }
        let program = self.wait_for_turn(&mut places).await?;
        let mut places = Some(places);
        loop {
            // A fresh instance runs on a snapshot. What it writes to the store is only buffered.
            let (outcome, mut access) = self.until_stopped(self.run(&program, &mut places, &arguments)).await?;
            let mut reply = self.check(outcome)?;
            let rerun = access.as_mut().and_then(|access| access.rerun.take());
            // Nothing stops a commit, or nobody would know whether it was kept.
            reply.took_effect = self.slot.commit(self.table, access, !reply.is_error, &self.sent).await?;
            // A read-only tool can ask to be run again when there is news. It holds nothing meanwhile.
            match rerun {
                Some((news, wait)) if !reply.is_error && self.may_wait(wait) => self.wait_for_news(news, wait).await?,
                _ => return Ok(reply),
            }
        }
    }

    async fn wait_for_turn(&self, places: &mut Places) -> Result<Arc<Program>, String> {
        let limit = if self.writes_to_service() { MAX_WAIT_TO_SEND } else { MAX_WAIT };
        tokio::select! {
            biased;
            () = self.cancelled.cancelled() => Err(self.sent.explain(CANCELLED)),
            program = self.slot.take_turn(self.table, places) => program,
            () = sleep_until(self.arrived + limit) => Err(self.timeout_message(limit)),
        }
    }

    async fn run(
        &self,
        program: &Program,
        places: &mut Option<Places>,
        arguments: &String,
    ) -> Result<(Outcome, Option<Access>), String> {
        let (Self { table, slot, sent, .. }, mut permits) = (self, Vec::new());
        if self.is_read() && !slot.services.is_empty() {
            *places = None;
            for granted in slot.services.iter() {
                permits.push(granted.service.admit_read().await);
            }
        }
        let admitted = if self.tool.imports {
            table.setup.quota.admit_transfer().await
        } else {
            table.setup.quota.admit_guest(slot.limits_until(self.arrived + CALL_DEADLINE)).await
        };
        let (limits, _running) = admitted.map_err(|over| sent.explain(over.reason))?;
        let purpose = if self.is_read() { Purpose::Read } else { Purpose::Write };
        let access =
            slot.begin(table, purpose, limits, places.as_mut(), sent).await.map_err(|why| sent.explain(why))?;
        if self.is_read() {
            // It has its snapshot, and need hold up no later call.
            *places = None;
        }
        slot.finish(table, &self.tool.name, program.call(access, &self.tool.name, arguments).await, sent).await
    }

    fn check(&self, outcome: Outcome) -> Result<Reply, String> {
        let failed = |fault| self.slot.failed(self.table, &self.tool.name, fault, &self.sent);
        let mut reply = Reply::checked(outcome).map_err(failed)?;
        // Only the host knows what a failed call had already sent.
        if reply.is_error && reply.data.is_none() && self.writes_to_service() {
            reply.text = self.sent.explain(reply.text);
        }
        Ok(reply)
    }

    fn may_wait(&self, wait: Duration) -> bool {
        self.is_read() && self.arrived.elapsed() < wait.min(MAX_WAIT) && !self.table.closing.is_cancelled()
    }

    /// Ends early when the table closes.
    async fn wait_for_news(&self, news: Rerun, wait: Duration) -> Result<(), String> {
        let until = self.arrived + wait.min(MAX_WAIT);
        let waiting = async {
            match news {
                Rerun::AfterEvent(event) => event.wait(until).await,
                Rerun::AfterCommit(stamp) => timeout_at(until, self.next_commit(stamp)).await.unwrap_or_default(),
            }
            // News that is always there at once must not keep other calls from running.
            tokio::task::yield_now().await;
        };
        self.until_stopped(self.table.closing.run_until_cancelled(waiting).map(|_| Ok(()))).await
    }

    async fn next_commit(&self, stamp: i64) {
        let setup = &self.table.setup;
        let mut commits = setup.database.watch(&setup.id);
        while !setup.database.space_row(&self.slot.space).await.is_ok_and(|row| row.stamp != stamp) {
            tokio::time::timeout(COMMIT_POLL, commits.next()).await.ok();
        }
    }

    /// A call that may write to a service is not cancelled once it runs: half a write is worse than a whole one, and its
    /// answer must be heard before the next is sent.
    async fn until_stopped<T>(&self, work: impl Future<Output = Result<T, String>>) -> Result<T, String> {
        tokio::select! {
            biased;
            () = self.cancelled.cancelled(), if !self.writes_to_service() => Err(self.sent.explain(CANCELLED)),
            outcome = work => outcome,
            () = sleep_until(self.arrived + CALL_DEADLINE) => Err(self.timeout_message(CALL_DEADLINE)),
        }
    }

    fn timeout_message(&self, limit: Duration) -> String {
        let seconds = limit.as_secs();
        self.sent.explain(format!("No answer within {seconds} s: earlier calls, or another process, held it up."))
    }

    fn is_read(&self) -> bool {
        self.tool.annotations.read_only_hint
    }

    fn writes_to_service(&self) -> bool {
        !self.is_read() && !self.slot.services.is_empty()
    }
}

impl Table {
    /// Gives a call its place, in the order of arrival. Fails for a tool that is not offered.
    pub fn enqueue(&self, tool: &str) -> Result<QueuedCall, String> {
        let plugins = self.plugins();
        let tool = plugins.catalog.find(tool)?;
        let slot = &plugins.slots[tool.plugin];
        let is_followed = plugins.followers.iter().any(|follower| follower.leader == tool.plugin);
        let queue = if is_followed { Queue::Gate(slot.gate.join()) } else { Queue::Lanes(slot.join()) };
        Ok(QueuedCall { tool, queue, plugins })
    }

    pub async fn call(
        self: &Arc<Self>,
        QueuedCall { plugins, tool, queue }: QueuedCall,
        arguments: Map<String, Value>,
        cancelled: CancellationToken,
    ) -> Reply {
        let arrived = Instant::now();
        let places = match queue {
            Queue::Lanes(places) => places,
            Queue::Gate(place) => {
                place.turn().await;
                self.let_followers_in_first(&plugins, tool).await;
                plugins.slots[tool.plugin].join()
            }
        };
        let mut reply = self.call_in_lane(&plugins, tool, places, arguments, arrived, cancelled).await;
        self.hear_followers(&plugins, tool, arrived + CALL_DEADLINE, &mut reply).await;
        reply
    }

    pub(super) async fn call_in_lane(
        self: &Arc<Self>,
        plugins: &Arc<LoadedPlugins>,
        tool: ToolId,
        places: Places,
        arguments: Map<String, Value>,
        arrived: Instant,
        cancelled: CancellationToken,
    ) -> Reply {
        let span = tracing::debug_span!("call", table = self.setup.name, tool = plugins.catalog.tool(tool).name);
        let (table, plugins) = (Arc::clone(self), Arc::clone(plugins));
        let work = async move {
            let (table, slot, tool) = (&*table, &*plugins.slots[tool.plugin], plugins.catalog.tool(tool));
            // An action is logged as itself.
            let logged = if tool.runs_actions {
                None
            } else {
                table.activity.begin(&slot.plugin, "tool", &tool.name, &arguments)
            };
            let call = Call { table, slot, tool, arrived, cancelled, sent: SentWrites::default() };
            let mut reply = call.answer(places, arguments).await.unwrap_or_else(Reply::failure);
            reply.took_effect |= !call.sent.is_empty();
            table.activity.end(logged, &reply.text, reply.is_error);
            reply
        };
        self.setup.quota.meter(Box::pin(work.instrument(span))).await
    }
}

impl QueuedCall {
    pub fn is_read(&self) -> bool {
        self.plugins.catalog.tool(self.tool).annotations.read_only_hint
    }

    pub fn uses_store(&self) -> bool {
        self.plugins.slots[self.tool.plugin].plugin.manifest.needs.store
    }

    /// Waits for the calls ahead of it.
    pub async fn turn(&self) {
        match &self.queue {
            Queue::Lanes(places) => places.turn().await,
            Queue::Gate(place) => {
                place.turn().await;
                self.plugins.slots[self.tool.plugin].join().turn().await;
            }
        }
    }
}

/// The answer to a call in which the host panicked.
pub fn host_failed(cause: &dyn std::fmt::Display) -> Reply {
    tracing::error!("A call failed inside the host: {cause}");
    Reply::failure("tablehost itself failed in this call. Read the state before repeating it.".to_owned())
}
