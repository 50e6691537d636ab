//! Followers as calls see them: a call lets them catch up before it runs and after, and carries what they have to say.
//! A call waits for them only briefly, and never fails because of them. `following.rs` runs them.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use tokio::sync::watch;
use tokio::time::{Instant, timeout_at};
use tokio_util::sync::CancellationToken;

use super::following::Following;
use super::{LoadedPlugins, Table};
use crate::catalog::ToolId;
use crate::contract::Reply;
use crate::util::lock;

/// Long enough to sign in to a service, and short enough that play goes on while one is silent.
const MAX_WAIT_FOR_FOLLOWER: Duration = Duration::from_secs(3);

pub(super) struct Follower {
    /// The places of its plugin, and of the one that it follows.
    pub own: usize,
    pub leader: usize,
    /// Counts the requests to catch up.
    pub requests: watch::Sender<u64>,
    pub progress: watch::Sender<Progress>,
    /// One of its own tools has written, so it must run whether or not anything else has changed.
    pub must_run: AtomicBool,
    /// The last request that a call stopped waiting for.
    given_up: AtomicU64,
    /// Ends its task. None until a call needs one.
    task: Mutex<Option<CancellationToken>>,
}

#[derive(Default)]
pub(super) struct Progress {
    /// The last request that it has caught up with.
    pub answered: u64,
    /// The model has not heard these yet.
    pub notes: Vec<String>,
    pub has_failed: bool,
    pub warning: Option<String>,
}

impl Table {
    /// So that the call finds what people have done elsewhere.
    pub(super) async fn let_followers_in_first(self: &Arc<Self>, plugins: &Arc<LoadedPlugins>, tool: ToolId) {
        let until = Instant::now() + MAX_WAIT_FOR_FOLLOWER;
        for follower in plugins.followers.iter().filter(|follower| follower.leader == tool.plugin) {
            follower.catch_up(self, plugins, until).await;
        }
    }

    /// A follower's own tool is waited for until the `deadline`, since the run after it does a part of its work.
    pub(super) async fn hear_followers(
        self: &Arc<Self>,
        plugins: &Arc<LoadedPlugins>,
        id: ToolId,
        deadline: Instant,
        reply: &mut Reply,
    ) {
        let tool = plugins.catalog.tool(id);
        let is_for_widget = tool.runs_actions || plugins.catalog.plugins[id.plugin].manifest.is_unlogged(&tool.name);
        let (has_written, soon) = (reply.took_effect, deadline.min(Instant::now() + MAX_WAIT_FOR_FOLLOWER));
        for follower in plugins.followers.iter().filter(|follower| [follower.own, follower.leader].contains(&id.plugin))
        {
            let is_own = follower.own == id.plugin && has_written;
            if is_own {
                follower.must_run.store(true, Ordering::Relaxed);
                follower.given_up.store(0, Ordering::Relaxed);
            }
            let is_late = has_written && !follower.catch_up(self, plugins, if is_own { deadline } else { soon }).await;
            if reply.is_error || is_for_widget {
                continue;
            }
            let (mut notes, has_failed, warning) = follower.take_news();
            let name = &plugins.slots[follower.own].plugin.manifest.name;
            let late = || format!("{name} is behind: it has no answer yet, and will catch up by itself. Play on.");
            notes.extend(if is_late { warning.or_else(|| Some(late())) } else { warning });
            if is_own && has_failed {
                *reply = Reply { took_effect: true, ..Reply::failure(notes.join("\n")) };
            } else {
                reply.add_notes(&notes);
            }
        }
    }
}

impl Follower {
    pub fn new(own: usize, leader: usize) -> Self {
        let (requests, progress, must_run, given_up, task) = Default::default();
        Self { own, leader, requests, progress, must_run, given_up, task }
    }

    /// Its task ends after the run that it is in. The next call starts another.
    pub fn stop(&self) {
        if let Some(task) = lock(&self.task).take() {
            task.cancel();
        }
    }

    /// Says whether it did in time. While it is still busy with what an earlier call gave up on, nobody waits.
    async fn catch_up(self: &Arc<Self>, table: &Arc<Table>, plugins: &Arc<LoadedPlugins>, until: Instant) -> bool {
        let mut request = 0;
        self.requests.send_modify(|count| (*count, request) = (*count + 1, *count + 1));
        self.start(table, plugins);
        if self.progress.borrow().answered < self.given_up.load(Ordering::Relaxed) {
            return false;
        }
        let mut progress = self.progress.subscribe();
        let is_in_time = timeout_at(until, progress.wait_for(|progress| progress.answered >= request)).await.is_ok();
        if !is_in_time {
            self.given_up.store(request, Ordering::Relaxed);
        }
        is_in_time
    }

    fn start(self: &Arc<Self>, table: &Arc<Table>, plugins: &Arc<LoadedPlugins>) {
        let mut task = lock(&self.task);
        if task.is_none() {
            let stop = task.insert(table.closing.child_token()).clone();
            tokio::spawn(Following::new(Arc::clone(table), Arc::clone(plugins), Arc::clone(self)).run(stop));
        }
    }

    fn take_news(&self) -> (Vec<String>, bool, Option<String>) {
        let mut news = Default::default();
        self.progress.send_modify(|progress| {
            let (notes, has_failed) = (std::mem::take(&mut progress.notes), std::mem::take(&mut progress.has_failed));
            news = (notes, has_failed, progress.warning.clone());
        });
        news
    }
}
