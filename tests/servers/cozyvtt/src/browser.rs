//! What people do in their browsers, and what happens to the server, at a test's bidding.

use serde_json::Value;

use crate::table::Refusal;
use crate::{Table, events, initiative, rest};

/// How a server that is away looks from outside.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outage {
    /// Every connection is cut before it is answered.
    Unreachable,
    /// The proxy in front of it answers 502.
    BadGateway,
}

impl Table {
    /// Someone's browser sends any event, under the rules for the bridge's own. It is not in the record of what was
    /// received. Gives the id of a roll or a message, or the refusal.
    pub fn emit_as(&mut self, user: &str, event: &str, payload: &Value) -> Result<Value, String> {
        events::act(self, user, event, payload).map_err(|Refusal(_, message)| message)
    }

    /// The same for a request, such as `PUT {C}/maps/map-mill` or `GET /api/characters/character-mira`.
    pub fn request_as(&mut self, user: &str, target: &str, body: &Value) -> Result<Value, String> {
        rest::answer_browser(self, user, target, body).map_err(|Refusal(_, message)| message)
    }

    /// Someone rolls. Gives the result.
    pub fn roll_as(&mut self, user: &str, payload: &Value) -> Value {
        events::roll(self, user, payload).ok().expect("the roll is allowed")["result"].clone()
    }

    /// Cuts the sockets and turns everything away, unrecorded, until [`Self::come_back`]. Browsers play on meanwhile.
    pub fn go_away(&mut self, outage: Outage) {
        self.outage = Some(outage);
        self.cut_sockets();
    }

    pub fn come_back(&mut self) {
        self.outage = None;
    }

    /// The sockets drop and the order is lost. What the database holds stays, sign-ins included.
    pub fn restart(&mut self) {
        self.seats.drain(..).for_each(|seat| seat.cut());
        self.initiative = initiative::idle();
        self.forget_rates();
    }
}
