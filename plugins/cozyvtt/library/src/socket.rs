//! A write on the socket, and the wait for its outcome.
//!
//! The server answers a write with a broadcast, or an `error` that names no request, or nothing, and in no particular
//! order. So the host keeps one write in flight, and this takes only later events that provably could be its answer.

use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tablehost_sdk::events::{self, Event};
use tablehost_sdk::{Error, Result, refuse};

use crate::{Data, NAME, Role};

pub const CONNECT_WAIT: Duration = Duration::from_secs(15);
/// An echo takes some 10 ms.
const ANSWER_WAIT: Duration = Duration::from_secs(3);
/// How long an answer that may be someone else's is held, for a refusal or a surer answer to arrive.
const MOMENT: Duration = Duration::from_millis(300);
/// How long a write that was given up on can still claim an answer.
const LATE: Duration = Duration::from_secs(30);
/// The same, for one that heard an answer go to an earlier write. If that write was lost the answer was ours, and
/// ours would in turn claim the next. This lets a pause end such a chain.
const LATE_AGAIN: Duration = Duration::from_secs(10);
/// An answer that went elsewhere this soon after the emit, with none after it, was all but surely ours. That is not
/// enough to confirm a write, but it ends the chain at once.
const PROMPT: Duration = Duration::from_millis(200);
const PAGE: u32 = 500;
const PENDING: &str = "Sent once, but not answered. It may still happen: do not send it again before you have looked \
    with events_poll(since).";

/// A connection that has joined the campaign.
pub struct Socket {
    /// What the host knew of it when it was asked for.
    state: Value,
}

pub struct Write<'a> {
    pub event: &'a str,
    pub payload: Value,
    /// The event that answers it, and what that must contain.
    pub answer: &'a str,
    pub pattern: Value,
    /// A payload that cannot be the answer.
    pub unless: Option<Value>,
    /// Newer servers acknowledge it with the `id` of its broadcast.
    pub acknowledged: bool,
    /// Asked after a silence: whether this server is one that ignores the event, which fails the call.
    pub is_ignored: Option<&'a dyn Fn() -> bool>,
    /// It only shows the players a change that the call returns anyway.
    pub is_redraw: bool,
}

/// What one event is to a write.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Other,
    /// Its answer, unless something better comes in a moment.
    Likely,
    Ours,
}

pub enum Outcome {
    Confirmed(Value),
    Rejected(String),
    Pending { since: u64, note: String },
}

/// What has been heard since the emit.
#[derive(Default)]
struct Heard {
    likely: Option<Value>,
    /// The events of the answer's name, for an acknowledgement to pick from.
    candidates: Vec<Value>,
    /// An answer went to an earlier write. If it was a refusal, this has its words.
    went_elsewhere: Option<Option<String>>,
    went_promptly: bool,
    has_dropped: bool,
}

impl Socket {
    pub fn ready() -> Result<Self> {
        Self::ready_within(CONNECT_WAIT)
    }

    pub fn ready_within(wait: Duration) -> Result<Self> {
        let state = events::connect(NAME, wait)?;
        match state["connection_error"].as_str() {
            Some(reason) => Err(Error::new(format!("{reason} Nothing was sent on the socket."))),
            None => Ok(Self { state }),
        }
    }

    pub fn role(&self) -> Role {
        Role::named(&self.state["role"])
    }

    /// Whether the server acknowledges emits. None until it has been asked to.
    pub fn acknowledges(&self) -> Option<bool> {
        self.state["acknowledges"].as_bool()
    }

    /// The ids of the users who are connected, if the server tells.
    pub fn online(&self) -> Option<&Vec<Value>> {
        self.state["online"].as_array()
    }

    /// The initiative state from before a drop, if the server had none after it, as when it has restarted.
    pub fn lost_order(&self) -> Option<&Value> {
        self.state.get("lost_order").filter(|order| order.is_object())
    }

    /// Sends a write whose answer is known by its pattern.
    pub fn send(&self, write: &Write<'_>) -> Result<Outcome> {
        self.send_judged(write, &mut |event, payload| {
            let fits = !event.late && event.name == write.answer && contains(payload, &write.pattern);
            // The same user may be doing the same in a browser. Only an acknowledgement tells the two apart.
            let may_be_named = write.acknowledged && payload["id"].is_string() && self.acknowledges() != Some(false);
            match (fits, may_be_named) {
                (false, _) => Verdict::Other,
                (true, true) => Verdict::Likely,
                (true, false) => Verdict::Ours,
            }
        })
    }

    /// Sends a write, and shows `judge` each later event with its payload.
    pub fn send_judged(&self, write: &Write<'_>, judge: &mut dyn FnMut(&Event, &Value) -> Verdict) -> Result<Outcome> {
        let since = events::emit(NAME, write.event, &write.payload, write.acknowledged)?;
        let (sent, mut cursor, mut heard) = (Instant::now(), since, Heard::default());
        let mut due = sent + ANSWER_WAIT;
        // After a drop it waits all the same, so that the broadcast cannot reach the next write on a new connection.
        loop {
            let page = events::poll(NAME, cursor, PAGE, due.saturating_duration_since(Instant::now()))?;
            let is_over = (page.events.is_empty() && page.acknowledgement.is_none()) || Instant::now() > due + MOMENT;
            for event in &page.events {
                cursor = event.seq;
                if let Some(outcome) = heard.take(write, event, judge) {
                    if write.is_redraw && matches!(outcome, Outcome::Confirmed(_)) {
                        events::mark_redraw(NAME, event.seq)?;
                    }
                    return Ok(outcome);
                }
            }
            heard.went_promptly |= heard.went_elsewhere.is_some() && sent.elapsed() < PROMPT;
            if let Some(acknowledgement) = page.acknowledgement.filter(|answer| answer["ok"] == true) {
                return Ok(Outcome::Confirmed(heard.named_by(acknowledgement, write, cursor)?));
            }
            if is_over {
                break;
            }
            if heard.likely.is_some() && !(write.acknowledged && self.acknowledges() == Some(true)) {
                due = due.min(Instant::now() + MOMENT);
            }
        }
        Ok(match heard.likely.take() {
            Some(payload) => Outcome::Confirmed(payload),
            None => Outcome::Pending { since, note: heard.give_up(write)? },
        })
    }
}

impl<'a> Write<'a> {
    pub fn new(event: &'a str, payload: Value, answer: &'a str, pattern: Value) -> Self {
        Self { event, payload, answer, pattern, unless: None, acknowledged: false, is_ignored: None, is_redraw: false }
    }
}

impl Heard {
    fn take(
        &mut self,
        write: &Write<'_>,
        event: &Event,
        judge: &mut dyn FnMut(&Event, &Value) -> Verdict,
    ) -> Option<Outcome> {
        if self.has_dropped {
            return None;
        }
        let payload = event.payload();
        match event.name.as_str() {
            "system.disconnected" => self.has_dropped = true,
            "system.error" if event.late => self.went_elsewhere = Some(Some(refusal(&payload["detail"]))),
            "system.error" => return Some(Outcome::Rejected(refusal(&payload["detail"]))),
            name => {
                match judge(event, &payload) {
                    Verdict::Ours => return Some(Outcome::Confirmed(payload)),
                    Verdict::Likely => self.likely = Some(payload.clone()),
                    Verdict::Other if event.late && name == write.answer => {
                        self.went_elsewhere.get_or_insert(None);
                    }
                    Verdict::Other => {}
                }
                if write.acknowledged && name == write.answer {
                    self.candidates.push(payload);
                }
            }
        }
        None
    }

    /// The broadcast that an acknowledgement names. It came first, but a full page may have stopped short of it.
    fn named_by(&mut self, acknowledgement: Value, write: &Write<'_>, cursor: u64) -> Result<Value> {
        let is_named = |payload: &Value| payload["id"] == acknowledgement["id"];
        if !self.candidates.iter().any(is_named) {
            let rest = events::poll(NAME, cursor, PAGE, MOMENT)?.events;
            self.candidates.extend(rest.iter().filter(|event| event.name == write.answer).map(Event::payload));
        }
        let found = self.candidates.drain(..).find(is_named);
        Ok(found.unwrap_or(acknowledgement))
    }

    /// Leaves word for the next write, and gives the note for this one's receipt.
    fn give_up(&self, write: &Write<'_>) -> Result<String> {
        if self.has_dropped {
            return Ok(
                "Sent once, and then the socket dropped. It may have happened, and its event is lost: read the \
                       state before you send it again."
                    .to_owned(),
            );
        }
        if write.is_ignored.is_some_and(|is_ignored| is_ignored()) {
            refuse!("This CozyVTT server is too old for this, and ignored it. Do without it.");
        }
        let keep = if self.went_elsewhere.is_some() { LATE_AGAIN } else { LATE };
        if !self.went_promptly {
            events::give_up(NAME, write.answer, &write.pattern, write.unless.as_ref(), keep)?;
        }
        Ok(match &self.went_elsewhere {
            Some(Some(said)) => format!("{PENDING} A refusal came, for this write or an earlier one: {said}"),
            Some(None) => format!("{PENDING} An answer came that may be an earlier write's."),
            None => PENDING.to_owned(),
        })
    }
}

impl Outcome {
    /// The result of the call, with the tool's own `fields` beside the outcome's.
    pub fn report(self, fields: Value) -> Result<Data> {
        match self {
            Self::Confirmed(result) => {
                Ok(Data(json!({"sent": true, "confirmed": true, "status": "confirmed", "result": result})).and(fields))
            }
            Self::Pending { since, note } => {
                let receipt =
                    json!({"sent": true, "confirmed": false, "status": "pending", "since": since, "note": note});
                Ok(Data(receipt).and(fields))
            }
            Self::Rejected(said) => {
                let Data(data) = Data(json!({"sent": true, "confirmed": false, "status": "rejected"})).and(fields);
                Err(Error::new(format!("CozyVTT refused: {said}")).with_data(data))
            }
        }
    }
}

fn refusal(detail: &Value) -> String {
    detail["message"].as_str().or(detail.as_str()).map_or_else(|| detail.to_string(), str::to_owned)
}

fn contains(payload: &Value, pattern: &Value) -> bool {
    let fits = |(key, wanted): (&String, &Value)| contains(&payload[key], wanted);
    pattern.as_object().map_or(payload == pattern, |fields| fields.iter().all(fits))
}
