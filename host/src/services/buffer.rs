//! The last events of a live connection, numbered. Reading removes nothing.
//!
//! It also remembers the writes that a call gave up on, so that a late answer is never taken for a later write's.

use std::collections::{HashMap, VecDeque};
use std::sync::Arc;
use std::time::Duration;

use serde::Deserialize;
use serde_json::Value;
use tokio::sync::watch;
use tokio::time::{Instant, timeout_at};

use crate::contract::{Event, EventPage};

/// A refusal by the server, or a failure to connect.
pub const ERROR: &str = "system.error";
const MAX_EVENTS: usize = 500;
/// Whole maps are events too. Past this the oldest go early, and the gap is reported like any other.
const MAX_BYTES: usize = 16 << 20;
/// A page ends with the event that passes this.
const MAX_PAGE_BYTES: usize = 512 << 10;
/// Each stands for a wait of seconds, so no more than a few are ever alive.
const MAX_GIVEN_UP: usize = 64;
/// Each time that a hosted table is taken up again, its numbers start this much further on. So an earlier cursor shows
/// a gap, whichever replica gave it.
const SEQS_A_TERM: u64 = 100_000_000;
const MAX_KEEP: Duration = Duration::from_secs(120);

#[derive(Default)]
pub struct Buffer {
    state: watch::Sender<State>,
}

#[derive(Default)]
struct State {
    events: VecDeque<Arc<Event>>,
    bytes: usize,
    newest_seq: u64,
    /// Of the last event that was dropped for want of room, or in an earlier term. A replaced one leaves no gap.
    dropped_seq: u64,
    generation: u32,
    /// Of this connection, by name. The service keeps only a fixed list of names.
    latest: HashMap<String, Arc<Event>>,
    given_up: Vec<GivenUp>,
    /// The id of the last emit that asked for an acknowledgement, and that acknowledgement once it has come.
    awaited: (u64, Option<String>),
    acknowledges: bool,
}

/// The answer that a call stopped waiting for.
#[derive(Deserialize)]
pub struct Answer {
    name: String,
    contains: Value,
    unless: Option<Value>,
    keep_ms: u32,
}

struct GivenUp {
    answer: Answer,
    expires: Instant,
    acknowledgement: Option<u64>,
    /// A refusal comes only on the connection that caused it, while a broadcast may reach the next.
    generation: u32,
}

impl Buffer {
    pub fn newest_seq(&self) -> u64 {
        self.state.borrow().newest_seq
    }

    pub fn generation(&self) -> u32 {
        self.state.borrow().generation
    }

    /// Whether this server has ever acknowledged an emit. None until it has been asked to.
    pub fn acknowledges(&self) -> Option<bool> {
        let state = self.state.borrow();
        (state.awaited.0 > 0).then_some(state.acknowledges)
    }

    pub fn begin_term(&self, term: u64) {
        self.state.send_modify(|state| {
            let newest_seq = state.newest_seq.max(term * SEQS_A_TERM);
            *state = State { newest_seq, dropped_seq: newest_seq, ..State::default() };
        });
    }

    pub fn begin_connection(&self) {
        self.state.send_modify(|state| {
            state.generation += 1;
            state.latest.clear();
        });
    }

    /// An event from the server.
    pub fn push(&self, name: &str, payload: String) {
        self.state.send_modify(|state| {
            let late = state.absorb(name, &payload);
            state.add(name, payload, late);
        });
    }

    /// An event from the server that takes the place of the last one of its name whose payload has all of `pattern`.
    pub fn push_replacing(&self, name: &str, payload: String, pattern: &Value) {
        self.state.send_modify(|state| {
            let is_replaced = |event: &Arc<Event>| {
                event.name == name && serde_json::from_str(&event.payload).is_ok_and(|old| contains(&old, pattern))
            };
            if let Some(place) = state.events.iter().rposition(is_replaced) {
                state.bytes -= state.events.remove(place).map_or(0, |event| event.payload.len());
            }
            let late = state.absorb(name, &payload);
            state.add(name, payload, late);
        });
    }

    /// An event of the host's own, which answers no write.
    pub fn note(&self, name: &str, payload: &Value) {
        self.state.send_modify(|state| state.add(name, payload.to_string(), false));
    }

    /// The id for an emit that asks for an acknowledgement.
    pub fn await_acknowledgement(&self) -> u64 {
        self.state.send_modify(|state| state.awaited = (state.awaited.0 + 1, None));
        self.state.borrow().awaited.0
    }

    /// An acknowledgement names its write, so a `refusal` in it is known to be late or not.
    pub fn acknowledge(&self, id: u64, payload: String, refusal: Option<&Value>) {
        self.state.send_modify(|state| {
            state.acknowledges = true;
            let given_up = state.given_up.extract_if(.., |one| one.acknowledgement == Some(id)).count() > 0;
            if let Some(refusal) = refusal {
                state.add(ERROR, refusal.to_string(), given_up || id != state.awaited.0);
            }
            if id == state.awaited.0 {
                state.awaited.1 = Some(payload);
            }
        });
    }

    /// `read_to` is the last event that the call has seen: the answer may have come since.
    pub fn give_up(&self, answer: Answer, acknowledgement: Option<u64>, read_to: u64) {
        self.state.send_modify(|state| {
            let expires = Instant::now() + MAX_KEEP.min(Duration::from_millis(answer.keep_ms.into()));
            let given_up = GivenUp { answer, expires, acknowledgement, generation: state.generation };
            let mut unread = state.events.iter().filter(|event| event.seq > read_to && !event.late);
            if !unread.any(|event| given_up.is_answered_by(&event.name, &event.payload, state)) {
                state.given_up.drain(..(state.given_up.len() + 1).saturating_sub(MAX_GIVEN_UP));
                state.given_up.push(given_up);
            }
        });
    }

    pub fn mark_redraw(&self, seq: u64) {
        self.state.send_modify(|state| {
            if let Some(event) = state.events.iter_mut().rfind(|event| event.seq == seq) {
                Arc::make_mut(event).redraw = true;
            }
        });
    }

    pub fn latest(&self, name: &str) -> Option<Event> {
        self.state.borrow().latest.get(name).map(|event| Event::clone(event))
    }

    /// Waits until there is an event after `since`, or the acknowledgement with that id.
    pub async fn wait(&self, since: u64, acknowledgement: Option<u64>, until: Instant) {
        let has_news = |state: &State| state.newest_seq > since || state.acknowledgement(acknowledgement).is_some();
        // A timer fires no sooner than the next millisecond, even one that is overdue.
        if until > Instant::now() {
            timeout_at(until, self.state.subscribe().wait_for(has_news)).await.ok();
        }
    }

    pub fn page(&self, since: u64, limit: usize, acknowledgement: Option<u64>) -> EventPage {
        let state = self.state.borrow();
        let mut bytes = 0;
        let fits = |event: &&Arc<Event>| {
            let before = bytes;
            bytes += event.payload.len();
            before < MAX_PAGE_BYTES
        };
        let later = state.events.range(state.events.partition_point(|event| event.seq <= since)..);
        EventPage {
            events: later.take(limit).take_while(fits).map(|event| Event::clone(event)).collect(),
            oldest_seq: state.dropped_seq + 1,
            newest_seq: state.newest_seq,
            acknowledgement: state.acknowledgement(acknowledgement).cloned(),
        }
    }
}

impl State {
    fn add(&mut self, name: &str, payload: String, late: bool) {
        self.newest_seq += 1;
        self.bytes += payload.len();
        let unix_ms = crate::util::now_ms().unsigned_abs();
        let (seq, generation) = (self.newest_seq, self.generation);
        let event = Arc::new(Event { seq, name: name.to_owned(), payload, unix_ms, generation, late, redraw: false });
        self.latest.insert(name.to_owned(), Arc::clone(&event));
        self.events.push_back(event);
        while self.events.len() > MAX_EVENTS || (self.bytes > MAX_BYTES && self.events.len() > 1) {
            if let Some(oldest) = self.events.pop_front() {
                (self.bytes, self.dropped_seq) = (self.bytes - oldest.payload.len(), oldest.seq);
            }
        }
    }

    /// Whether the event answers a write that was given up on, which is then forgotten.
    fn absorb(&mut self, name: &str, payload: &str) -> bool {
        let now = Instant::now();
        self.given_up.retain(|one| one.expires > now);
        let found = self.given_up.iter().position(|one| one.is_answered_by(name, payload, self));
        found.map(|index| self.given_up.remove(index)).is_some()
    }

    fn acknowledgement(&self, id: Option<u64>) -> Option<&String> {
        if id == Some(self.awaited.0) { self.awaited.1.as_ref() } else { None }
    }
}

impl GivenUp {
    fn is_answered_by(&self, name: &str, payload: &str, state: &State) -> bool {
        if name == ERROR {
            return self.generation == state.generation && !(state.acknowledges && self.acknowledgement.is_some());
        }
        let Answer { name: wanted, contains: pattern, unless, .. } = &self.answer;
        let fits = |payload: Value| contains(&payload, pattern) && unless.as_ref() != Some(&payload);
        name == wanted && serde_json::from_str(payload).is_ok_and(fits)
    }
}

/// Every key of the pattern is there with its value, at any depth. A missing key counts as null.
fn contains(value: &Value, pattern: &Value) -> bool {
    match pattern {
        Value::Object(fields) => fields.iter().all(|(key, wanted)| contains(&value[key], wanted)),
        _ => value == pattern,
    }
}
