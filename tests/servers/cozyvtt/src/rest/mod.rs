//! The REST routes: who is asking, and which module answers.

mod assets;
mod campaign;
mod characters;
mod maps;
mod sessions;
mod tokens;

use std::collections::HashMap;
use std::time::Instant;

use axum::body::Bytes;
use axum::extract::State;
use axum::http::header::{COOKIE, SET_COOKIE};
use axum::http::{HeaderMap, Method, StatusCode};
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use percent_encoding::percent_decode_str;
use serde_json::{Value, json};

use crate::table::{Outcome, Refusal, refuse};
use crate::{Received, Shared, Table, Version, seed};

/// A request whose body has been read.
#[derive(Clone)]
pub struct Call {
    /// Below the prefix.
    pub path: String,
    pub received: Received,
    pub file: Bytes,
}

/// A request from someone who is signed in.
struct Ask<'a> {
    user: &'a str,
    method: &'a str,
    body: &'a Value,
    call: &'a Call,
}

impl Ask<'_> {
    fn query(&self, name: &str) -> Option<&str> {
        self.call.received.query.get(name).map(String::as_str)
    }

    fn number(&self, name: &str, default: usize) -> usize {
        self.query(name).and_then(|number| number.parse().ok()).unwrap_or(default)
    }

    fn needs_dm(&self, table: &Table) -> Outcome<()> {
        if table.is_dm(self.user) { Ok(()) } else { refuse(403, "This action requires Dungeon Master (DM) role") }
    }
}

pub async fn answer(State(shared): State<Shared>, method: Method, Extension(call): Extension<Call>) -> Response {
    route(&mut shared.lock(), method.as_str(), &call).into_response()
}

fn route(table: &mut Table, method: &str, call: &Call) -> Outcome<Response> {
    let segments: Vec<_> =
        call.path.split('/').skip(1).map(|part| percent_decode_str(part).decode_utf8_lossy()).collect();
    let segments: Vec<&str> = segments.iter().map(AsRef::as_ref).collect();
    let path = match (method, segments.as_slice()) {
        ("GET", ["health"]) => return Ok(json_reply(200, json!({"status": "healthy"}))),
        ("POST", ["api", "auth", "login"]) => return sign_in(table, &call.received.body),
        (_, ["api", path @ ..]) => path,
        _ => return no_route(),
    };
    let Some(user) = table.signed_in(&call.received.headers) else {
        return refuse(401, "You must be logged in to access this resource");
    };
    let ask = Ask { user: &user, method, body: &call.received.body, call };
    if let ("GET", ["assets", "documents", id], true) = (method, path, table.version > Version::V1_1) {
        return assets::download(table, &ask, id);
    }
    Ok(json_reply(if method == "POST" { 201 } else { 200 }, route_signed_in(table, &ask, path)?))
}

/// A request that a test makes for someone, which needs no connection.
pub fn answer_browser(table: &mut Table, user: &str, target: &str, body: &Value) -> Outcome {
    let whole = target.replace("{C}", &format!("/api/campaigns/{}", seed::CAMPAIGN));
    let (method, path) = whole.split_once(" /api/").expect("a target is a method and a path");
    let (query, headers) = (HashMap::new(), HeaderMap::new());
    let received = Received { target: target.to_owned(), query, headers, body: body.clone(), at: Instant::now() };
    let call = Call { path: path.to_owned(), received, file: Bytes::new() };
    route_signed_in(table, &Ask { user, method, body, call: &call }, &Vec::from_iter(path.split('/')))
}

fn route_signed_in(table: &mut Table, ask: &Ask, path: &[&str]) -> Outcome {
    let body = match (ask.method, path) {
        ("GET", ["auth", "me"]) => json!({"user": seed::user(ask.user)}),
        ("GET", ["auth", "ping"]) => json!({"ok": true}),
        ("GET", ["campaigns"]) => json!({"campaigns": Vec::from_iter(campaign::read(table, ask.user).ok())}),
        (_, ["campaigns", seed::CAMPAIGN, path @ ..]) => campaign::route(table, ask, path)?,
        (_, ["campaigns", ..]) => return refuse(403, "You are not a member of this campaign"),
        (_, ["characters", path @ ..]) => characters::route(table, ask, path)?,
        (_, ["assets", path @ ..]) => assets::route(table, ask, path)?,
        _ => return no_route(),
    };
    Ok(table.version.worded(body))
}

fn sign_in(table: &mut Table, body: &Value) -> Outcome<Response> {
    let user = seed::USERS.into_iter().find(|user| body["email"] == seed::email(user));
    let Some(user) = user.filter(|_| body["password"] == table.password) else {
        return refuse(401, "Invalid email or password");
    };
    if table.needs_second_factor {
        return Ok(json_reply(200, json!({"mfaRequired": true, "message": "MFA verification required"})));
    }
    // The escapes must come back as they are.
    let cookie = format!("s%3A{}.k7Qw%2BzX9%2FhT", table.new_id("sign-in"));
    table.sign_ins.insert(cookie.clone(), user.to_owned());
    table.record.cookies.push(cookie.clone());
    let header = [(SET_COOKIE, format!("cozyvtt.sid={cookie}; Path=/; HttpOnly; SameSite=Lax"))];
    let body = json!({"message": "Login successful", "user": seed::user(user), "mustChangePassword": false});
    Ok((header, Json(body)).into_response())
}

impl Table {
    pub(crate) fn signed_in(&self, headers: &HeaderMap) -> Option<String> {
        let mut cookies = headers.get(COOKIE)?.to_str().ok()?.split("; ");
        self.sign_ins.get(cookies.find_map(|cookie| cookie.strip_prefix("cozyvtt.sid="))?).cloned()
    }
}

fn no_route<T>() -> Outcome<T> {
    refuse(404, "The requested resource does not exist")
}

pub fn json_reply(status: u16, body: Value) -> Response {
    (StatusCode::from_u16(status).expect("a status has three digits"), Json(body)).into_response()
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let Self(status, message) = self;
        let error = StatusCode::from_u16(status).ok().and_then(|status| status.canonical_reason());
        let mut body = json!({"error": error, "message": message});
        if status == 409 {
            body["code"] = "CHARACTER_CHANGED".into();
        }
        json_reply(status, body)
    }
}
