//! Keeps each view that some page is watching up to date. A view is made once however many watch it, and again only
//! when something that it read has changed. A slow page gets only its latest state.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use bytes::Bytes;
use tokio::sync::{Mutex, watch};
use tracing::Instrument;

use crate::contract::Audience;
use crate::store::{ReadSet, SpaceRow};
use crate::table::{PluginSlot, Table};
use crate::util::short_digest;

/// The host's own view, for the game master.
const ACTIVITY: &str = "activity";
/// A view can change with time alone, as when the links stop being shown. A shared host is also not told of a commit by
/// a command, and finds it this way.
const MAX_AGE: Duration = Duration::from_secs(5);
/// The longest that a poll waits for a change. It is below the time after which proxies give a request up.
pub const POLL_WAIT: Duration = Duration::from_secs(10);
/// A view counts as watched for this long after a poll began, so that it is still there for the page's next one.
const POLL_LEASE: Duration = POLL_WAIT.saturating_mul(2);

const GONE: &str = "The plugin is no longer loaded.";

/// Whom a view is made for, and its name.
pub type ViewKey = (Audience, String);

/// A view as it was last made.
#[derive(Clone, Default)]
pub struct Snapshot {
    pub json: Bytes,
    /// A digest of the JSON, so it is the same on every replica and after a restart.
    pub version: Arc<str>,
}

/// How a page gets its views.
#[derive(Clone, Copy, PartialEq)]
pub enum Delivery {
    Stream,
    FirstPoll,
    /// The page has its views already, and asks what has changed.
    NextPoll,
}

/// What one request follows. When any of its channels closes, it must end.
pub struct Subscription {
    /// In the order in which they were asked for.
    pub views: Vec<watch::Receiver<Snapshot>>,
    /// A player's. It carries nothing, and is closed when the seat is no more.
    pub seat: Option<watch::Receiver<()>>,
}

/// One plugin's feeds. Each plugin has its own, so that a slow one holds up no other's pages.
pub struct Feeds {
    pub table: Arc<Table>,
    plugin: String,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    /// The version of the plugin that made all this.
    slot: Option<Arc<PluginSlot>>,
    /// The table's, the players', then the game master's, which are the largest.
    views: BTreeMap<ViewKey, Cached<Channel>>,
    seats: Option<Cached<Arc<Vec<String>>>>,
    /// A channel for each seat with a page open.
    open_seats: BTreeMap<String, watch::Sender<()>>,
    is_kept_fresh: bool,
}

#[derive(Default)]
struct Channel {
    sender: watch::Sender<Snapshot>,
    polled_at: Option<Instant>,
}

struct Cached<T> {
    value: T,
    /// None if it could not be made.
    reads: Option<ReadSet>,
    at: Instant,
}

/// What decides whether something that was made earlier is still good.
struct Freshness {
    /// None if nothing that was made before can be trusted.
    row: Option<SpaceRow>,
    /// None for a plugin whose views do not show the time.
    max_age: Option<Duration>,
}

impl Feeds {
    pub fn new(table: &Arc<Table>, plugin: &str) -> Arc<Self> {
        Arc::new(Self { table: Arc::clone(table), plugin: plugin.to_owned(), state: Mutex::default() })
    }

    pub async fn seats(&self) -> Result<Arc<Vec<String>>, String> {
        let state = &mut *self.state.lock().await;
        let now = self.freshness(state, MAX_AGE).await;
        self.current_seats(state, &now).await
    }

    /// None if the seat has ended since its page was admitted.
    pub async fn subscribe(
        self: &Arc<Self>,
        keys: &[ViewKey],
        seat: Option<&str>,
        delivery: Delivery,
    ) -> Option<Subscription> {
        let state = &mut *self.state.lock().await;
        let now = self.freshness(state, MAX_AGE).await;
        let mut subscription = Subscription { views: Vec::new(), seat: None };
        if let Some(seat) = seat {
            if !self.current_seats(state, &now).await.ok()?.iter().any(|one| one == seat) {
                return None;
            }
            subscription.seat = Some(state.open_seats.entry(seat.to_owned()).or_default().subscribe());
        }
        self.start_refreshing(state);
        for key in keys {
            // `keep_fresh` follows a watched view. One that reads more than keys would be made again for each poll.
            let is_followed = state.views.get(key).is_some_and(|view| view.value.is_watched());
            if delivery != Delivery::NextPoll || !is_followed {
                self.current_view(state, key.clone(), &now).await;
            }
            let channel = &mut state.views.get_mut(key)?.value;
            if delivery != Delivery::Stream {
                channel.polled_at = Some(Instant::now());
            }
            subscription.views.push(channel.sender.subscribe());
        }
        Some(subscription)
    }

    /// Waits until the views that are being made are all there.
    pub async fn settled(&self) {
        drop(self.state.lock().await);
    }

    pub async fn any_view_holds(self: &Arc<Self>, mut views: Vec<ViewKey>, text: &str) -> bool {
        let state = &mut *self.state.lock().await;
        let now = self.freshness(state, MAX_AGE).await;
        self.start_refreshing(state);
        views.retain(|key| !is_activity(key));
        // Those that are made already come first.
        views.sort_by_key(|key| !state.views.contains_key(key));
        for key in views {
            if String::from_utf8_lossy(&self.current_view(state, key, &now).await.json).contains(text) {
                return true;
            }
        }
        false
    }

    fn start_refreshing(self: &Arc<Self>, state: &mut State) {
        if !std::mem::replace(&mut state.is_kept_fresh, true) {
            tokio::spawn(Arc::clone(self).keep_fresh().in_current_span());
        }
    }

    /// It ends with the last page.
    async fn keep_fresh(self: Arc<Self>) {
        let Table { setup, activity, closing, .. } = &*self.table;
        let (mut commits, mut calls) = (setup.database.watch(&setup.id), activity.changed.subscribe());
        let (mut plugins, mut clock) = (self.table.watch_plugins(), tokio::time::interval(MAX_AGE));
        clock.set_missed_tick_behavior(tokio::time::MissedTickBehavior::Delay);
        // Its first tick comes at once, and would make again what has just been made.
        clock.tick().await;
        let mut max_age = Some(MAX_AGE);
        loop {
            let mut state = self.state.lock().await;
            // One that nobody watches is kept for a moment, since a page asks for its blobs one by one.
            state.views.retain(|_, view| view.value.is_watched() || view.at.elapsed() < MAX_AGE);
            state.open_seats.retain(|_, channel| !channel.is_closed());
            if state.views.is_empty() || closing.is_cancelled() {
                return *state = State::default();
            }
            self.refresh(&mut state, max_age).await;
            drop(state);
            max_age = tokio::select! {
                biased;
                _ = clock.tick() => Some(Duration::ZERO),
                () = commits.next() => Some(Duration::MAX),
                _ = plugins.changed() => Some(Duration::MAX),
                _ = calls.changed() => None,
                () = closing.cancelled() => None,
            };
        }
    }

    /// Makes again each view that has changed or is older than `max_age`. With None, it makes only the activity log.
    async fn refresh(&self, state: &mut State, max_age: Option<Duration>) {
        let now = self.freshness(state, max_age.unwrap_or(Duration::MAX)).await;
        if !state.open_seats.is_empty() {
            let seats = self.current_seats(state, &now).await.unwrap_or_default();
            state.open_seats.retain(|seat, _| seats.contains(seat));
            state
                .views
                .retain(|(audience, _), _| audience.seat().is_none_or(|seat| seats.iter().any(|one| one == seat)));
        }
        let watched = state.views.iter().filter(|(_, view)| view.value.is_watched()).map(|(key, _)| key);
        for key in watched.filter(|key| max_age.is_some() || is_activity(key)).cloned().collect::<Vec<_>>() {
            self.current_view(state, key, &now).await;
        }
    }

    async fn freshness(&self, state: &mut State, max_age: Duration) -> Freshness {
        let Some(slot) = self.table.plugins().slot(&self.plugin).cloned() else {
            state.slot = None;
            return Freshness { row: None, max_age: None };
        };
        if state.slot.replace(Arc::clone(&slot)).is_none_or(|old| !Arc::ptr_eq(&old, &slot)) {
            state.views.values_mut().for_each(|view| view.reads = None);
            state.seats = None;
        }
        let is_timeless = slot.plugin.manifest.pages.as_ref().is_some_and(|pages| pages.timeless);
        let row = self.table.setup.database.space_row(&slot.space).await.ok();
        Freshness { row, max_age: if is_timeless { None } else { Some(max_age) } }
    }

    async fn current_seats(&self, state: &mut State, now: &Freshness) -> Result<Arc<Vec<String>>, String> {
        if let Some(seats) = &mut state.seats
            && seats.is_current(now)
        {
            return Ok(Arc::clone(&seats.value));
        }
        let (seats, reads) = self.table.seats(state.slot.as_ref().ok_or(GONE)?).await?;
        let made = Cached { value: Arc::new(seats), reads: Some(reads), at: Instant::now() };
        Ok(Arc::clone(&state.seats.insert(made).value))
    }

    async fn current_view(&self, state: &mut State, key: ViewKey, now: &Freshness) -> Snapshot {
        let unmade = || Cached { value: Channel::default(), reads: None, at: Instant::now() };
        let view = state.views.entry(key.clone()).or_insert_with(unmade);
        if !view.is_current(now) {
            let (json, reads) = self.make(state.slot.as_ref(), &key).await;
            (view.reads, view.at) = (reads, Instant::now());
            if view.value.publish(json) {
                // Lets the pages have it before the next is made.
                tokio::task::yield_now().await;
            }
        }
        view.value.sender.borrow().clone()
    }

    /// Why a view failed may be a secret, so that goes only to the log.
    async fn make(&self, slot: Option<&Arc<PluginSlot>>, key: &ViewKey) -> (String, Option<ReadSet>) {
        let made = match slot {
            Some(slot) if is_activity(key) => {
                return (self.table.activity.view(slot.plugin.identity.site.owner.as_deref()).await, None);
            }
            Some(slot) => self.table.view(slot, &key.1, &key.0).await,
            None => Err(GONE.to_owned()),
        };
        made.map(|(json, reads)| (json, Some(reads))).unwrap_or_else(|fault| {
            if self.table.setup.quota.may_log() {
                tracing::warn!("The view {} of {} failed. {fault}", key.1, self.plugin);
            }
            (r#"{"error":"failed"}"#.to_owned(), None)
        })
    }
}

impl Channel {
    fn is_watched(&self) -> bool {
        !self.sender.is_closed() || self.polled_at.is_some_and(|at| at.elapsed() < POLL_LEASE)
    }

    /// Says whether the view has changed.
    fn publish(&self, json: String) -> bool {
        if self.sender.borrow().json == json {
            return false;
        }
        self.sender.send_replace(Snapshot { version: short_digest(&json).into(), json: json.into() });
        true
    }
}

impl<T> Cached<T> {
    fn is_current(&mut self, now: &Freshness) -> bool {
        let (Some(reads), Some(row)) = (&mut self.reads, &now.row) else { return false };
        now.max_age.is_none_or(|max_age| self.at.elapsed() < max_age) && reads.is_unchanged(row)
    }
}

fn is_activity((audience, view): &ViewKey) -> bool {
    *audience == Audience::GameMaster && view == ACTIVITY
}
