//! Keeps each view that some page is watching up to date. A view is made once however many watch it, and a slow page
//! gets only its latest state.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use bytes::Bytes;
use tokio::sync::{Mutex, watch};
use tracing::Instrument;

use super::{Audience, Site};
use crate::catalog::Plugin;
use crate::store::Watcher;
use crate::table::Table;

/// The host's own view, for the game master.
const ACTIVITY: &str = "activity";
/// How often another process's commit is looked for, while a laptop's page is open. A shared host is told of them.
const POLL: Duration = Duration::from_millis(10);
/// A view can change with time alone, as when the links stop being shown.
const MAX_AGE: Duration = Duration::from_secs(5);

/// One plugin's feeds. Each plugin has its own, so that a slow one holds up no other's pages.
pub struct Feeds {
    pub table: Arc<Table>,
    pub plugin: String,
    pub site: Site,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    /// The table's, the players', then the game master's, which are the largest.
    channels: BTreeMap<(Audience, String), watch::Sender<Bytes>>,
    /// When each view last changed.
    changed: BTreeMap<(Audience, String), Instant>,
    gave_way: bool,
    /// A channel for each seat with a page open. It carries nothing, and is closed when the seat is no more.
    seated: BTreeMap<String, watch::Sender<Bytes>>,
    /// As of the last change. None until someone asks.
    seats: Option<Arc<Vec<String>>>,
    watcher: Option<Watcher>,
    made: Option<Instant>,
    activity_count: u64,
    commit_count: u64,
    is_kept_fresh: bool,
}

impl Feeds {
    pub fn new(table: &Arc<Table>, plugin: &Plugin) -> Arc<Self> {
        let (table, site, plugin) = (Arc::clone(table), Site::of(plugin), plugin.manifest.name.clone());
        Arc::new(Self { table, plugin, site, state: Mutex::default() })
    }

    /// The views that an audience's page may ask for. None if there is no such page.
    pub fn views_of(&self, audience: &Audience) -> Option<Vec<String>> {
        let lineup = self.table.lineup();
        let pages = lineup.plugin(&self.plugin)?.manifest.pages.as_ref()?;
        match audience {
            Audience::Table => pages.table.clone(),
            Audience::Player { .. } => pages.player.clone(),
            Audience::GameMaster => pages.gm.clone(),
        }
    }

    /// It ends with the last page.
    async fn keep_fresh(self: Arc<Self>) {
        let (mut bell, closing) = (self.table.activity.bell.subscribe(), &self.table.closing);
        let pause = if self.table.links.is_hosted { MAX_AGE } else { POLL };
        loop {
            let mut state = self.state.lock().await;
            state.channels.retain(|_, channel| !channel.is_closed());
            state.seated.retain(|_, channel| !channel.is_closed());
            if state.channels.is_empty() || closing.is_cancelled() {
                return *state = State::default();
            }
            self.refresh(&mut state).await;
            drop(state);
            closing.run_until_cancelled(tokio::time::timeout(pause, bell.changed())).await;
        }
    }

    pub async fn seats(&self) -> Result<Arc<Vec<String>>, String> {
        let mut state = self.state.lock().await;
        self.refresh(&mut state).await;
        self.current_seats(&mut state).await
    }

    /// A channel for each view, holding its event as of now. When any of them closes, the feed must end.
    pub async fn open(
        self: &Arc<Self>,
        views: Vec<(Audience, String)>,
        seat: Option<&str>,
    ) -> Vec<watch::Receiver<Bytes>> {
        let (mut state, mut receivers) = (self.state.lock().await, Vec::new());
        // One that nobody watches has not been kept up.
        state.channels.retain(|_, channel| !channel.is_closed());
        receivers.extend(seat.map(|seat| state.seated.entry(seat.to_owned()).or_default().subscribe()));
        self.refresh(&mut state).await;
        for key in views {
            let known = state.channels.get(&key).cloned();
            let channel = match known {
                Some(channel) => channel,
                None => watch::Sender::new(self.event(&key.0, &key.1).await),
            };
            receivers.push(channel.subscribe());
            state.channels.insert(key, channel);
        }
        if !std::mem::replace(&mut state.is_kept_fresh, true) {
            tokio::spawn(Arc::clone(self).keep_fresh().in_current_span());
        }
        receivers
    }

    async fn refresh(&self, state: &mut State) {
        if state.watcher.is_none() && !self.table.links.is_hosted {
            state.watcher = self.table.database.watcher();
        }
        let is_old = state.made.is_none_or(|made| made.elapsed() > MAX_AGE);
        let commits = self.table.activity.commits.load(Ordering::Relaxed);
        let is_told = std::mem::replace(&mut state.commit_count, commits) != commits;
        let has_changed = state.watcher.as_mut().is_some_and(Watcher::has_changed) || is_told || is_old;
        let count = self.table.activity.count.load(Ordering::Relaxed);
        if std::mem::replace(&mut state.activity_count, count) == count && !has_changed {
            return;
        }
        if has_changed {
            (state.made, state.seats) = (Some(Instant::now()), None);
            if !state.seated.is_empty() {
                let seats = self.current_seats(state).await.unwrap_or_default();
                state.seated.retain(|seat, _| seats.contains(seat));
                state
                    .channels
                    .retain(|(audience, _), _| audience.seat().is_none_or(|seat| seats.iter().any(|one| one == seat)));
            }
        }
        self.remake(state, has_changed).await;
    }

    /// A fight changes the same few views again and again, so those that changed last are made first.
    async fn remake(&self, state: &mut State, has_changed: bool) {
        let due = state.channels.iter().filter(|((audience, view), _)| has_changed || is_activity(audience, view));
        let mut due: Vec<_> = due.map(|(key, channel)| (key.clone(), channel.clone())).collect();
        state.changed.retain(|key, _| state.channels.contains_key(key));
        due.sort_by_key(|(key, _)| Reverse(state.changed.get(key).copied()));
        // A pass that has found nothing makes way for the next call's, but not twice running.
        let (began, mut may_give_way) = (Instant::now(), !std::mem::take(&mut state.gave_way));
        for (key, channel) in due {
            if may_give_way && has_changed && self.table.activity.count.load(Ordering::Relaxed) != state.activity_count
            {
                return (state.gave_way, state.made) = (true, None);
            }
            let event = self.event(&key.0, &key.1).await;
            if channel.send_if_modified(|last| std::mem::replace(last, event) != *last) {
                may_give_way = false;
                state.changed.insert(key, began);
                // Lets the pages have it before the next is made.
                tokio::task::yield_now().await;
            }
        }
    }

    async fn current_seats(&self, state: &mut State) -> Result<Arc<Vec<String>>, String> {
        match &state.seats {
            Some(seats) => Ok(Arc::clone(seats)),
            None => Ok(Arc::clone(state.seats.insert(Arc::new(self.table.seats(&self.plugin).await?)))),
        }
    }

    /// Why a view failed may be a secret, so that goes only to the log.
    async fn event(&self, audience: &Audience, view: &str) -> Bytes {
        let json = if is_activity(audience, view) {
            self.table.activity.view(self.site.owner.as_deref()).await
        } else {
            self.table.view(&self.plugin, view, audience).await.unwrap_or_else(|fault| {
                if self.table.share.as_ref().is_none_or(|share| share.may_log()) {
                    tracing::warn!("The view {view} of {} failed. {fault}", self.plugin);
                }
                r#"{"error":"failed"}"#.to_owned()
            })
        };
        format!("event: {view}\ndata: {json}\n\n").into()
    }
}

fn is_activity(audience: &Audience, view: &str) -> bool {
    *audience == Audience::GameMaster && view == ACTIVITY
}
