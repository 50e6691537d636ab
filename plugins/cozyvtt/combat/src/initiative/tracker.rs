//! Reads the order, and sends the server one step after another, each confirmed before the next.

use std::time::{Duration, Instant};

use cozyvtt::NAME;
use cozyvtt::prelude::*;
use cozyvtt::socket::{Outcome, Socket, Write};
use tablehost_sdk::events::{self, Event};

use super::effect::Watch;
use super::{REQUEST, STATE};

const STATE_WAIT: Duration = Duration::from_secs(2);

/// One of the server's initiative events.
pub struct Step {
    action: &'static str,
    payload: Value,
}

pub struct Tracker<'a> {
    api: &'a Api,
    socket: Socket,
}

impl Step {
    pub fn new(action: &'static str, payload: Value) -> Self {
        Self { action, payload }
    }
}

impl<'a> Tracker<'a> {
    pub fn open(api: &'a Api) -> Result<Self> {
        Ok(Self { api, socket: Socket::ready()? })
    }

    pub fn order(&self) -> Result<Value> {
        match last_state()?.map_or_else(ask, |state| Ok(Some(state)))? {
            Some(state) => Ok(state.payload()),
            None => refuse!("The server has not told the present order. Try again."),
        }
    }

    /// The result is the last step's. It stops at a step that is not confirmed, and says how far it came.
    pub fn run(&self, action: &str, steps: &[Step]) -> Result<Data> {
        let Some((last, earlier)) = steps.split_last() else { refuse!("They are all in the order already.") };
        let stopped_at = |done: usize, error: Error| match steps.len() {
            1 => error,
            all => error.and_say(&format!(
                "{done} of {all} steps were done before this {}. Look with initiative_read before you go on.",
                steps[done].action
            )),
        };
        let mut rolls = Vec::new();
        for (done, step) in earlier.iter().enumerate() {
            let reported =
                self.send(step, &mut rolls).and_then(|outcome| outcome.report(json!({"payload": step.payload})));
            let Data(outcome) = reported.map_err(|error| stopped_at(done, error))?;
            if outcome["confirmed"] != true {
                return Err(stopped_at(done, Error::new(text(&outcome, "note")).with_data(outcome)));
            }
        }
        let outcome = self.send(last, &mut rolls);
        let mut fields = json!({"action": action, "payload": last.payload, "roll": rolls.last()});
        if rolls.len() > 1 {
            fields["rolls"] = rolls.into();
        }
        outcome
            .and_then(|outcome| outcome.report(check::given(fields)))
            .map_err(|error| stopped_at(earlier.len(), error))
    }

    fn send(&self, step: &Step, rolls: &mut Vec<Value>) -> Result<Outcome> {
        let mut watch = Watch::new(step.action, &step.payload, self.api.user_id(), self.order()?);
        let event = format!("initiative.{}", step.action);
        let write = Write { unless: watch.unchanged(), ..Write::new(&event, step.payload.clone(), STATE, json!({})) };
        let outcome =
            self.socket.send_judged(&write, &mut |event, payload| watch.hear(&event.name, payload, event.late));
        rolls.extend(watch.roll);
        outcome
    }
}

/// This connection's last state. The host asks for one on connecting, so the first may be on its way.
pub fn last_state() -> Result<Option<Event>> {
    let since = events::poll(NAME, u64::MAX, 0, Duration::ZERO)?.newest_seq;
    events::latest(NAME, STATE)?.map_or_else(|| state_after(since), |state| Ok(Some(state)))
}

pub fn ask() -> Result<Option<Event>> {
    state_after(events::emit(NAME, REQUEST, &json!({}), false)?)
}

fn state_after(mut since: u64) -> Result<Option<Event>> {
    let due = Instant::now() + STATE_WAIT;
    loop {
        let page = events::poll(NAME, since, 0, due.saturating_duration_since(Instant::now()))?;
        let state = events::latest(NAME, STATE)?.filter(|state| state.seq > since);
        if state.is_some() || page.newest_seq == since || Instant::now() >= due {
            return Ok(state);
        }
        since = page.newest_seq;
    }
}
