//! Requests to Steward, and what its replies mean. No HTML gets past this module, and nothing read outlives a write.

use std::rc::Rc;

use serde_json::{Value, json};
use tablehost_sdk::rest::{self, Request, Response};
use tablehost_sdk::{Error, ErrorKind, Result, Service, context, refuse};

use crate::say;

pub const NAME: &str = "steward";
pub const CAMPAIGN_SETTING: &str = "CAMPAIGN_ID";
pub const ENVIRONMENT: &str = "environment";
/// Steward's own reasons are one short sentence.
const MAX_REASON_CHARS: usize = 300;

pub const SERVICE: Service = Service::new(NAME)
    .title("Steward")
    .default_url("http://localhost:3001/api")
    .default_path("/api")
    .closed_world()
    .routes(&[
        "GET,POST /campaigns",
        "GET,PUT /campaigns/*",
        "GET,POST,PATCH /campaigns/*/*",
        "GET,POST,PUT,PATCH,DELETE /campaigns/*/*/*",
        "GET,POST,PUT,PATCH,DELETE /campaigns/*/*/*/*",
        "PATCH,DELETE /campaigns/*/characters/*/*/*",
    ])
    .safe_routes(&["POST /campaigns/*/rules/*/test"]);

/// One campaign, for the length of one call. A route is a path below the campaign's, which is itself `""`.
pub struct Campaign {
    pub id: i64,
    read: Vec<(String, Result<Rc<Value>>)>,
}

impl Campaign {
    pub fn new(id: i64) -> Self {
        Self { id, read: Vec::new() }
    }

    pub fn by_default() -> Result<Self> {
        let context = context();
        let Some(setting) = context.setting(CAMPAIGN_SETTING) else {
            refuse!(
                "No campaign specified. Set STEWARD_CAMPAIGN_ID or pass campaign_id. Use steward_list_campaigns to \
                 see available campaigns."
            )
        };
        match setting.trim().parse() {
            Ok(id) => Ok(Self::new(id)),
            Err(_) => refuse!(
                "STEWARD_CAMPAIGN_ID is \"{setting}\", which is not a campaign's id. Set it to a number, or pass \
                 campaign_id. Use steward_list_campaigns to see available campaigns."
            ),
        }
    }

    /// A route is our own text, and may end in a query. What a caller gave goes through [`Request::query`].
    pub fn request(&self, method: &'static str, route: &str) -> Request {
        let (path, query) = route.split_once('?').unwrap_or((route, ""));
        let id = self.id.to_string();
        let path: Vec<&str> = ["campaigns", &id].into_iter().chain(path.split_terminator('/')).collect();
        let pairs = query.split('&').filter_map(|pair| pair.split_once('='));
        pairs.fold(Request::new(NAME, method, &path), |request, (name, value)| request.query(name, value))
    }

    /// Reads the routes side by side, so that `get` has them at once.
    pub fn fetch(&mut self, mut routes: Vec<String>) {
        routes.sort();
        routes.dedup();
        routes.retain(|route| self.read.iter().all(|(known, _)| known != route));
        let replies = rest::send_all(routes.iter().map(|route| self.request("GET", route)).collect());
        self.read.extend(routes.into_iter().zip(replies.into_iter().map(|reply| json_of(reply).map(Rc::new))));
    }

    pub fn get(&mut self, route: &str) -> Result<Rc<Value>> {
        if let Some((_, reply)) = self.read.iter().find(|(known, _)| known == route) {
            return reply.clone();
        }
        let reply = send(self.request("GET", route)).map(Rc::new);
        self.read.push((route.to_owned(), reply.clone()));
        reply
    }

    /// None where Steward says that there is no such thing.
    pub fn find(&mut self, route: &str) -> Result<Option<Rc<Value>>> {
        match self.get(route) {
            Err(error) if status_of(&error) == Some(404) => Ok(None),
            reply => reply.map(Some),
        }
    }

    /// A body of null is none.
    pub fn write(&mut self, method: &'static str, route: &str, body: &Value) -> Result<Value> {
        self.read.clear();
        let request = self.request(method, route);
        let reply = send(if body.is_null() { request } else { request.json(body) })?;
        if reply.is_object() { Ok(reply) } else { Err(not_steward("something else than Steward sends")) }
    }

    /// The campaign's own row.
    pub fn row(&mut self) -> Result<Rc<Value>> {
        self.find("")?.ok_or_else(|| self.missing())
    }

    /// Steward blames anything but the campaign when that is what is missing, so a refusal is checked against it.
    pub fn explain(&mut self, error: Error) -> Error {
        if error.kind() == ErrorKind::Refused && matches!(self.find(""), Ok(None)) { self.missing() } else { error }
    }

    fn missing(&self) -> Error {
        Error::new(format!("Campaign #{} not found. Use steward_list_campaigns to see available campaigns.", self.id))
    }
}

/// A request for the list of campaigns, or for a path below it.
pub fn campaigns(method: &'static str, below: &[&str]) -> Request {
    Request::new(NAME, method, &[&["campaigns"], below].concat())
}

pub fn send(request: Request) -> Result<Value> {
    json_of(request.send())
}

/// The status with which Steward refused or failed.
pub fn status_of(error: &Error) -> Option<u64> {
    error.data()?.as_u64()
}

/// The rows of a reply that is a list.
pub fn rows(list: &Value) -> Result<&[Value]> {
    match list.as_array() {
        Some(rows) if rows.iter().all(Value::is_object) => Ok(rows),
        _ => Err(not_steward("something else than a list")),
    }
}

/// The body of a successful reply that says it is JSON.
pub fn body_of(reply: Result<Response>) -> Result<Vec<u8>> {
    let response = reply.map_err(with_port_hint)?;
    if response.is_success() && response.media_type().contains("json") {
        return Ok(response.body);
    }
    let (status, note) = (response.status, response.note.as_deref().unwrap_or_default());
    let reason = response.json().and_then(|body| Some(say::cut(body["error"].as_str()?, MAX_REASON_CHARS)));
    let elsewhere = |message: String| Err(Error::of_kind(ErrorKind::Unavailable, message.trim_end().to_owned()));
    let message = match (status, reason.filter(|reason| !reason.starts_with('<'))) {
        (300..400 | 429, _) => return elsewhere(format!("The server answered HTTP {status}. {note}")),
        (401 | 403, _) => {
            return elsewhere(format!(
                "A proxy before Steward refused the request (HTTP {status}). Check STEWARD_URL and STEWARD_TOKEN."
            ));
        }
        (502..=504, _) => {
            let origin = origin();
            return elsewhere(format!(
                "Cannot reach Steward at {origin}. Is the server running? Its proxy answered HTTP {status}."
            ));
        }
        (413, _) => "Steward, or a proxy before it, refused the request as too large. Send less.".to_owned(),
        (400..500, Some(reason)) => format!("Steward refused: {}.", reason.trim_end_matches('.')),
        (500.., Some(reason)) => format!("Steward failed: {}.", reason.trim_end_matches('.')),
        (500.., None) => format!("Steward failed with HTTP {status}. Its own log has the reason."),
        _ if response.media_type().contains("html") => return Err(not_steward(&format!("a web page (HTTP {status})"))),
        _ => return Err(not_steward(&format!("something else than Steward sends (HTTP {status})"))),
    };
    Err(Error::new(message).with_data(json!(status)))
}

pub fn broken_json() -> Error {
    let message = format!("The reply from {} is cut off, or is not JSON. Check Steward and any proxy.", origin());
    Error::of_kind(ErrorKind::Unavailable, message)
}

pub fn not_steward(what: &str) -> Error {
    let origin = origin();
    let advice = "It must be the address of Steward's API, which ends in /api.";
    Error::of_kind(ErrorKind::Unavailable, format!("{origin} answered with {what}. Check STEWARD_URL. {advice}"))
}

pub fn origin() -> String {
    say::plain(&Service::status(NAME).unwrap_or_default()["origin"])
}

fn json_of(reply: Result<Response>) -> Result<Value> {
    let body = body_of(reply)?;
    match str::from_utf8(&body).ok().and_then(|text| serde_json::from_str(text).ok()) {
        Some(json @ (Value::Object(_) | Value::Array(_))) => Ok(json),
        _ => Err(broken_json()),
    }
}

fn with_port_hint(error: Error) -> Error {
    let is_default = || Service::status(NAME).is_ok_and(|status| status["is_default"] == true);
    if error.message().starts_with("Cannot reach") && is_default() {
        return error.and_say("Steward usually listens on port 3000: set STEWARD_URL to http://localhost:3000/api.");
    }
    error
}
