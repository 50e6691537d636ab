//! Brings a change made through REST to the players' screens, which before 1.5.4 nothing else does.

use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tablehost_sdk::Result;
use tablehost_sdk::events::{self, Event};

use crate::socket::{Outcome, Socket, Write};
use crate::{Campaign, Lookup, NAME, Role, release};

const MAP_CHANGED: &str = "map.changed";
/// The change can be saved without it, so a socket that is down is not worth the table's time.
const CONNECT_WAIT: Duration = Duration::from_secs(3);
/// A server that redraws by itself does so within 100 ms.
const LIKELY_WAIT: Duration = Duration::from_millis(250);
const SURE_WAIT: Duration = Duration::from_secs(2);
const PAGE: u32 = 500;

/// A redraw that is to follow a change. Prepare it before the campaign is read, so that it hears all that comes after.
pub struct Redraw {
    /// Why there is no socket.
    failure: Option<String>,
    since: u64,
}

/// How a redraw went.
pub struct Shown {
    /// The map as the server then had it, if it was sent.
    pub map: Option<Value>,
    pub is_confirmed: bool,
    pub note: String,
}

/// Sends everyone a map, as each may see it.
pub fn map_change(map_id: &str) -> Write<'static> {
    Write::new("map.change", json!({"mapId": map_id}), MAP_CHANGED, json!({"mapId": map_id}))
}

impl Redraw {
    pub fn prepare() -> Self {
        let since = Socket::ready_within(CONNECT_WAIT).and_then(|_| events::poll(NAME, u64::MAX, 0, Duration::ZERO));
        match since {
            Ok(page) => Self { failure: None, since: page.newest_seq },
            Err(error) => Self { failure: Some(error.to_string()), since: u64::MAX },
        }
    }

    /// The payload of the server's own redraw, if it makes one that `shows_change`.
    pub fn by_server(&self, campaign: &Campaign, map_id: &str, shows_change: &dyn Fn(&Value) -> bool) -> Option<Value> {
        let due = Instant::now() + wait_for_server(campaign, &self.socket().ok()?);
        let mut cursor = self.since;
        loop {
            let page = events::poll(NAME, cursor, PAGE, due.saturating_duration_since(Instant::now())).ok()?;
            cursor = page.events.last()?.seq;
            let mut redraws = page.events.iter().filter(|event| event.name == MAP_CHANGED).map(Event::payload);
            let found = redraws.find(|payload| payload["mapId"] == map_id && shows_change(&payload["mapData"]));
            if found.is_some() || (Instant::now() > due && cursor >= page.newest_seq) {
                return found;
            }
        }
    }

    /// Redraws the map if the table is on it. `moved` are tokens that were only moved, which a player can show too.
    /// It never fails the call, whose change is saved.
    pub fn send(&self, lookup: &Lookup<'_>, map_id: &str, moved: &[&Value]) -> Shown {
        self.try_to_send(lookup, map_id, moved)
            .unwrap_or_else(|error| Shown::not(format!("Saved, but players must reload to see it. {error}")))
    }

    /// The payloads of the events of one name since this was prepared.
    pub fn heard(&self, name: &str) -> Vec<Value> {
        let (mut cursor, mut payloads) = (self.since, Vec::new());
        while let Ok(page) = events::poll(NAME, cursor, PAGE, Duration::ZERO) {
            payloads.extend(page.events.iter().filter(|event| event.name == name).map(Event::payload));
            match page.events.last() {
                Some(last) if last.seq < page.newest_seq => cursor = last.seq,
                _ => break,
            }
        }
        payloads
    }

    pub fn socket(&self) -> Result<Socket> {
        match &self.failure {
            Some(reason) => Err(tablehost_sdk::Error::new(reason)),
            None => Socket::ready_within(CONNECT_WAIT),
        }
    }

    fn try_to_send(&self, lookup: &Lookup<'_>, map_id: &str, moved: &[&Value]) -> Result<Shown> {
        // For a map that is not the current one, old servers would take the whole table there.
        if !self.is_table_on(lookup, map_id)? {
            return Ok(Shown::not("Saved. The table is on another map.".to_owned()));
        }
        let role = lookup.campaign()?.role();
        if role == Role::GameMaster {
            return Ok(Shown::of(self.socket()?.send(&Write { is_redraw: true, ..map_change(map_id) })?));
        }
        let mut shown = Shown::not("Saved. Only the DM can redraw it, so others may need to reload.".to_owned());
        // Old servers would tell every player where a hidden token is.
        for token in moved.iter().filter(|token| role == Role::Player && token["visible"] == true) {
            let (id, position) = (&token["id"], &token["position"]);
            let payload = json!({"tokenId": id, "mapId": map_id, "x": position["x"], "y": position["y"]});
            let pattern = json!({"tokenId": id, "movedBy": lookup.api.user_id()});
            shown = Shown::of(self.socket()?.send(&Write::new("token.move.end", payload, "token.moved", pattern))?);
            if !shown.is_confirmed {
                break;
            }
        }
        Ok(shown)
    }

    /// The campaign is read again only if the table may have moved since the call's own read.
    fn is_table_on(&self, lookup: &Lookup<'_>, map_id: &str) -> Result<bool> {
        let has_come =
            |name| events::latest(NAME, name).is_ok_and(|last| last.is_some_and(|last| last.seq > self.since));
        if [MAP_CHANGED, "session.resumed", "system.disconnected"].into_iter().any(has_come) {
            return Ok(Campaign::read(lookup.api)?.current_map() == Some(map_id));
        }
        Ok(lookup.campaign()?.current_map() == Some(map_id))
    }
}

impl Shown {
    /// From the payload of a redraw or of a move.
    pub fn on_screens(mut payload: Value) -> Self {
        let map = payload.get_mut("mapData").map(Value::take);
        Self { map, is_confirmed: true, note: "Saved, and on the players' screens.".to_owned() }
    }

    /// What a result says of it.
    pub fn fields(&self) -> Value {
        json!({"persisted": true, "broadcast_confirmed": self.is_confirmed, "note": self.note})
    }

    fn not(note: String) -> Self {
        Self { map: None, is_confirmed: false, note }
    }

    fn of(outcome: Outcome) -> Self {
        match outcome {
            Outcome::Confirmed(payload) => Self::on_screens(payload),
            Outcome::Pending { .. } => {
                Self::not("Saved. The redraw was not answered: players may need to reload.".into())
            }
            Outcome::Rejected(said) => Self::not(format!("Saved, but players must reload to see it: {said}")),
        }
    }
}

/// How long to wait for a server to redraw by itself. If the last redraw had to be ours, it does not.
fn wait_for_server(campaign: &Campaign, socket: &Socket) -> Duration {
    let was_ours = || events::latest(NAME, MAP_CHANGED).is_ok_and(|last| last.is_some_and(|last| last.redraw));
    if release::is_surely_from_1_5_4(campaign, socket) {
        SURE_WAIT
    } else if release::is_from_1_2_2(socket) && !was_ours() {
        LIKELY_WAIT
    } else {
        Duration::ZERO
    }
}
