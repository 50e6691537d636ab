//! All that the server knows. Rows are JSON in the shape of their replies, and a test may change any of them.

use std::collections::{BTreeMap, HashMap, VecDeque};

use axum::body::Bytes;
use serde_json::{Value, json};

use crate::faults::Faults;
use crate::moves::Race;
use crate::rates::Rates;
use crate::socket::Seat;
use crate::{Outage, Record, Version, seed};

#[derive(Default)]
pub struct Table {
    pub record: Record,
    pub campaign: Value,
    /// Of the campaign's members, by user.
    pub roles: BTreeMap<String, &'static str>,
    pub needs_second_factor: bool,
    /// As a proxy does that lets no WebSocket through.
    pub blocks_sockets: bool,
    /// Holds the bridge to the release's own rates, by the real clock.
    pub limits_rates: bool,
    /// Users, by cookie. Clearing it ends every sign-in.
    pub sign_ins: HashMap<String, String>,
    pub password: String,
    pub maps: Vec<Value>,
    pub characters: Vec<Value>,
    pub creatures: Vec<Value>,
    pub sessions: Vec<Value>,
    pub macros: Vec<Value>,
    /// The chat, oldest first, with a row for each roll.
    pub messages: Vec<Value>,
    pub rolls: Vec<Value>,
    /// What the next dice show. While there are any, a roll is worked out from its expression.
    pub faces: VecDeque<i64>,
    pub assets: Vec<Asset>,
    pub initiative: Value,
    pub(crate) version: Version,
    pub(crate) faults: Faults,
    pub(crate) seats: Vec<Seat>,
    pub(crate) browsers: Vec<String>,
    pub(crate) saved_map: Option<Value>,
    pub(crate) races: Vec<Race>,
    pub(crate) rates: Rates,
    pub(crate) outage: Option<Outage>,
    pub(crate) last_number: u64,
}

pub struct Asset {
    pub row: Value,
    pub content: Bytes,
}

/// Why a request or an event was turned down. An event's refusal has only the message.
pub(crate) struct Refusal(pub u16, pub String);

pub(crate) type Outcome<T = Value> = Result<T, Refusal>;

pub(crate) fn refuse<T>(status: u16, message: &str) -> Outcome<T> {
    Err(Refusal(status, message.to_owned()))
}

/// The row with this id, which a refusal calls `kind`.
pub(crate) fn find<'a>(rows: &'a mut [Value], id: &str, kind: &str) -> Outcome<&'a mut Value> {
    rows.iter_mut().find(|row| row["id"] == id).ok_or_else(|| Refusal(404, format!("{kind} not found")))
}

pub(crate) fn list(value: &mut Value) -> &mut Vec<Value> {
    value.as_array_mut().expect("the table keeps a list here")
}

pub(crate) fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

/// Each field of `patch` replaces the row's.
pub(crate) fn assign(row: &mut Value, patch: &Value) {
    patch.as_object().into_iter().flatten().for_each(|(key, value)| row[key] = value.clone());
}

impl Table {
    /// Panics if there is none.
    pub fn map(&mut self, id: &str) -> &mut Value {
        self.maps.iter_mut().find(|map| map["id"] == id).expect("no such map")
    }

    /// Panics if no map has it.
    pub fn token(&mut self, id: &str) -> &mut Value {
        let mut tokens = self.maps.iter_mut().flat_map(|map| list(&mut map["tokens"]));
        tokens.find(|token| token["id"] == id).expect("no such token")
    }

    /// Panics if there is none.
    pub fn character(&mut self, id: &str) -> &mut Value {
        self.characters.iter_mut().find(|character| character["id"] == id).expect("no such character")
    }

    /// Stores a file as the DM's, and gives its id.
    pub fn add_asset(&mut self, kind: &str, media_type: &str, content: impl Into<Bytes>) -> String {
        let (id, content) = (self.new_id("asset"), content.into());
        let row = json!({
            "id": id, "type": kind, "scope": "USER", "uploadedById": seed::DM, "campaignId": null, "name": id,
            "mimeType": media_type, "fileSize": content.len(), "createdAt": seed::TIME,
        });
        self.assets.push(Asset { row, content });
        id
    }

    /// A token's map, and the token.
    pub(crate) fn find_token(&self, id: &str) -> Option<(&Value, &Value)> {
        self.maps.iter().find_map(|map| Some((map, map["tokens"].as_array()?.iter().find(|token| token["id"] == id)?)))
    }

    pub(crate) fn new_id(&mut self, kind: &str) -> String {
        self.last_number += 1;
        format!("{kind}-{}", self.last_number)
    }

    pub(crate) fn role(&self, user: &str) -> Outcome<&'static str> {
        self.roles.get(user).map_or_else(|| refuse(403, "You are not a member of this campaign"), |role| Ok(*role))
    }

    pub(crate) fn is_dm(&self, user: &str) -> bool {
        self.roles.get(user) == Some(&"DM")
    }
}
