//! The task that keeps one follower up to date. It runs the follower whenever its view, its service or its own data has
//! changed, and makes the calls that it asks for. It holds no lane while it waits for another.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use futures_util::StreamExt;
use futures_util::stream::FuturesUnordered;
use serde::Deserialize;
use serde_json::{Map, Value, json};
use tokio::time::{Instant, sleep, sleep_until};
use tokio_util::sync::CancellationToken;

use super::followers::Follower;
use super::slot::Purpose;
use super::{CALL_DEADLINE, LoadedPlugins, MAX_REPORT_CHARS, PluginSlot, Table};
use crate::catalog::Follows;
use crate::contract::Audience;
use crate::services::{LiveService, SentWrites};
use crate::store::ReadSet;
use crate::util::excerpt;

/// Runs in a row that each ask for calls. A follower that asks for more is going round in a circle.
const MAX_ROUNDS: usize = 8;
const MAX_CALLS: usize = 16;
/// Of those that the model has not heard. The oldest give way.
const MAX_NOTES: usize = 10;
/// A drag is an event every 16 ms. The follower runs once they stop for this long, or after so many such waits.
const QUIET: Duration = Duration::from_millis(100);
const MAX_WAITS_FOR_QUIET: usize = 20;
/// After a crash, nothing makes it run sooner.
const PAUSE_AFTER_FAILURE: Duration = Duration::from_secs(5);
const LONGEST_WAIT: Duration = Duration::from_secs(3_600);

pub(super) struct Following {
    table: Arc<Table>,
    plugins: Arc<LoadedPlugins>,
    follower: Arc<Follower>,
    /// Its services' connections, each with the newest event as its last run began.
    heard: Vec<(Arc<dyn LiveService>, u64)>,
    /// The view that it last ran on, and what was read to make that.
    view: String,
    reads: ReadSet,
    state: State,
}

#[derive(Clone, Copy)]
enum State {
    /// With the time of a run that is due whatever happens.
    Following(Option<Instant>),
    /// Until its own data no longer has this stamp.
    Resting(Option<i64>),
    Paused(Instant),
}

/// What `follower.changed` returns.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Outcome {
    #[serde(default)]
    calls: Vec<WantedCall>,
    note: Option<String>,
    #[serde(default)]
    failed: bool,
    warning: Option<String>,
    again_ms: Option<u32>,
    #[serde(default)]
    resting: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WantedCall {
    tool: String,
    #[serde(default)]
    arguments: Map<String, Value>,
}

impl Following {
    pub fn new(table: Arc<Table>, plugins: Arc<LoadedPlugins>, follower: Arc<Follower>) -> Self {
        let services = plugins.slots[follower.own].services.iter();
        let heard = services.filter_map(|granted| Some((granted.service.live()?, 0))).collect();
        let (view, reads) = Default::default();
        Self { table, plugins, follower, heard, view, reads, state: State::Following(Some(Instant::now())) }
    }

    pub async fn run(mut self, stop: CancellationToken) {
        let mut requests = self.follower.requests.subscribe();
        let mut commits = self.table.setup.database.watch(&self.table.setup.id);
        loop {
            let request = *requests.borrow_and_update();
            if let Err(cause) = self.catch_up().await {
                self.pause(&cause);
            }
            self.follower.progress.send_modify(|progress| progress.answered = request.max(progress.answered));
            // A call that arrived under plugins since replaced may have started this task.
            if !Arc::ptr_eq(&self.plugins, &self.table.plugins()) {
                return self.follower.stop();
            }
            let (is_following, due) = match self.state {
                State::Following(due) => (true, due),
                State::Paused(until) => (false, Some(until)),
                State::Resting(_) => (false, None),
            };
            tokio::select! {
                biased;
                () = stop.cancelled() => return,
                _ = requests.changed() => {}
                () = commits.next(), if is_following => {}
                () = self.next_events(), if is_following => {}
                () = sleep_until(due.unwrap_or(Instant::now() + LONGEST_WAIT)) => {}
            }
        }
    }

    async fn catch_up(&mut self) -> Result<(), String> {
        let must_run = self.follower.must_run.swap(false, Ordering::Relaxed);
        let is_due = match self.state {
            _ if must_run => true,
            State::Paused(until) if Instant::now() < until => return Ok(()),
            State::Resting(stamp) if self.own_stamp().await == stamp => return Ok(()),
            State::Following(due) => due.is_some_and(|due| due <= Instant::now()) || self.has_events(),
            State::Paused(_) | State::Resting(_) => true,
        };
        let has_changed = self.renew_view().await?;
        if !is_due && !has_changed {
            return Ok(());
        }
        let mut results = Vec::new();
        for _ in 0..MAX_ROUNDS {
            let calls = self.run_once(&results).await?;
            if calls.is_empty() {
                return Ok(());
            }
            results = self.make_calls(calls).await?;
            self.renew_view().await?;
        }
        Err(format!("It asked for calls {MAX_ROUNDS} times in a row."))
    }

    /// Says whether it differs from the last.
    async fn renew_view(&mut self) -> Result<bool, String> {
        let leader = &self.plugins.slots[self.follower.leader];
        let row = self.table.setup.database.space_row(&leader.space).await.map_err(|error| error.to_string())?;
        if !self.view.is_empty() && self.reads.is_unchanged(&row) {
            return Ok(false);
        }
        let (view, reads) = self.table.view(leader, &self.follows().view, &Audience::GameMaster).await?;
        let has_changed = view != self.view;
        (self.view, self.reads) = (view, reads);
        Ok(has_changed)
    }

    /// Gives the calls that it asks for.
    async fn run_once(&mut self, results: &[Value]) -> Result<Vec<WantedCall>, String> {
        self.heard.iter_mut().for_each(|(service, seq)| *seq = service.buffer().newest_seq());
        let (table, slot) = (Arc::clone(&self.table), Arc::clone(self.slot()));
        let (view, results) = (self.view.clone(), json!(results).to_string());
        let work = async move { run_follower(&table, &slot, &view, &results).await };
        let outcome = self.table.setup.quota.meter(Box::pin(work)).await?;

        let due = outcome.again_ms.map(|wait| Instant::now() + QUIET.max(Duration::from_millis(wait.into())));
        self.state = if outcome.resting { State::Resting(self.own_stamp().await) } else { State::Following(due) };
        self.follower.progress.send_modify(|progress| {
            progress.notes.extend(outcome.note.map(|note| excerpt(&note, MAX_REPORT_CHARS)));
            progress.notes.drain(..progress.notes.len().saturating_sub(MAX_NOTES));
            progress.has_failed |= outcome.failed;
            progress.warning = outcome.warning.map(|warning| excerpt(&warning, MAX_REPORT_CHARS));
        });
        Ok(outcome.calls)
    }

    async fn make_calls(&self, calls: Vec<WantedCall>) -> Result<Vec<Value>, String> {
        if calls.len() > MAX_CALLS {
            return Err(format!("It asked for over {MAX_CALLS} calls at once."));
        }
        let (leader, mut results) = (self.follower.leader, Vec::new());
        for WantedCall { tool, arguments } in calls {
            let found = self.plugins.catalog.tool_of(leader, &tool).filter(|_| self.follows().calls.contains(&tool));
            let tool = found.ok_or_else(|| format!("Its manifest does not ask to call {:?}.", excerpt(&tool, 60)))?;
            let (places, never) = (self.plugins.slots[leader].join(), CancellationToken::new());
            let reply = self.table.call_in_lane(&self.plugins, tool, places, arguments, Instant::now(), never).await;
            results.push(json!({"ok": !reply.is_error, "text": reply.text, "data": reply.data}));
        }
        Ok(results)
    }

    fn pause(&mut self, cause: &str) {
        let name = &self.slot().plugin.manifest.name;
        let warning = format!("{name} is behind, and will try again. {}", excerpt(cause, 500));
        if self.follower.progress.borrow().warning.as_ref() != Some(&warning) {
            self.table.setup.quota.log_error(&warning);
        }
        self.follower.progress.send_modify(|progress| progress.warning = Some(warning));
        self.state = State::Paused(Instant::now() + PAUSE_AFTER_FAILURE);
    }

    /// Ends when there have been events, and then a moment without any.
    async fn next_events(&self) {
        let until = Instant::now() + LONGEST_WAIT;
        let waits = self.heard.iter().map(|(service, seq)| service.buffer().wait(*seq, None, until));
        if waits.collect::<FuturesUnordered<_>>().next().await.is_none() {
            return sleep_until(until).await;
        }
        let newest = || self.heard.iter().map(|(service, _)| service.buffer().newest_seq()).sum::<u64>();
        for _ in 0..MAX_WAITS_FOR_QUIET {
            let before = newest();
            sleep(QUIET).await;
            if newest() == before {
                return;
            }
        }
    }

    fn has_events(&self) -> bool {
        self.heard.iter().any(|(service, seq)| service.buffer().newest_seq() != *seq)
    }

    async fn own_stamp(&self) -> Option<i64> {
        self.table.setup.database.space_row(&self.slot().space).await.ok().map(|row| row.stamp)
    }

    fn slot(&self) -> &Arc<PluginSlot> {
        &self.plugins.slots[self.follower.own]
    }

    fn follows(&self) -> &Follows {
        self.slot().plugin.manifest.follows.as_ref().expect("a follower's manifest says what it follows")
    }
}

/// As a tool that writes is run: in its lanes, as one transaction.
async fn run_follower(table: &Table, slot: &PluginSlot, view: &String, results: &String) -> Result<Outcome, String> {
    let (mut places, sent) = (slot.join(), &SentWrites::default());
    let program = slot.take_turn(table, &mut places).await?;
    let admitted = table.setup.quota.admit_guest(slot.limits_until(Instant::now() + CALL_DEADLINE)).await;
    let (limits, _running) = admitted.map_err(|over| over.reason)?;
    let begun = slot.begin(table, Purpose::Write, limits, Some(&mut places), sent).await;
    let run = program.follow(begun.map_err(|error| error.to_string())?, view, results).await;
    let (returned, access) = slot.finish(table, "following", run, sent).await?;
    let malformed = |error: serde_json::Error| format!("Its result is malformed: {error}.");
    let outcome = returned.and_then(|json| serde_json::from_str(&json).map_err(malformed));
    slot.commit(table, access, outcome.is_ok(), sent).await?;
    outcome
}
