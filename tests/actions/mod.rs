//! What a page can send back, and what comes with that: waiting on the store, blobs, and when views are made again.

mod blobs;
mod files;
mod manifests;
mod polls;
mod refusals;
mod repeats;
mod running;
mod views;
mod waiting;
mod widgets;

use std::sync::OnceLock;

use serde_json::{Value, json};
use tablehost_harness::http::{OpenResponse, Request, Response};

use crate::pages::client::{Web, path_of};
use crate::support::build_plugin;
use crate::venue::{Place, Venue};

/// The plugin's name has a hyphen, which the name of its widget's tool cannot have.
const PLUGIN: &str = "guest-book";

fn guestbook() -> &'static str {
    static PATH: OnceLock<String> = OnceLock::new();
    PATH.get_or_init(|| build_plugin("guestbook"))
}

fn courier() -> &'static str {
    static PATH: OnceLock<String> = OnceLock::new();
    PATH.get_or_init(|| build_plugin("courier"))
}

fn open(place: Place) -> Venue {
    Venue::new(place, &[guestbook()])
}

/// One audience's page of a plugin, at one server.
struct Page {
    web: Web,
    path: String,
}

/// The guestbook's page for `table`, `gm` or a seat.
fn page(venue: &mut Venue, who: &str) -> Page {
    let path = match who {
        "table" | "gm" => venue.page(PLUGIN, who),
        seat => path_of(&read(venue)["links"][seat]),
    };
    Page { web: venue.web(), path }
}

fn read(venue: &mut Venue) -> Value {
    venue.ok("guestbook_read", json!({}))
}

fn set(venue: &mut Venue, key: &str, text: &str) {
    venue.ok("guestbook_set", json!({"key": key, "text": text}));
}

#[track_caller]
fn assert_nothing_ran(venue: &mut Venue) {
    let book = read(venue);
    assert_eq!((&book["lines"], &book["knocks"]), (&json!([]), &json!(0)));
}

fn body(id: &str, action: &str, arguments: Value) -> String {
    json!({"id": id, "action": action, "arguments": arguments}).to_string()
}

/// The result of an action that must have run.
#[track_caller]
fn result(response: Response) -> Value {
    assert_eq!((response.status, response.header("content-type")), (200, "application/json"), "{response:?}");
    let answer = response.json();
    assert_eq!(answer, json!({"ok": true, "result": answer["result"]}));
    answer["result"].clone()
}

/// The text of a refusal that must have this status.
#[track_caller]
fn refusal(response: Response, status: u16) -> String {
    assert_eq!((response.status, response.header("content-type")), (status, "application/json"), "{response:?}");
    let answer = response.json();
    assert_eq!(answer, json!({"ok": false, "error": answer["error"]}));
    answer["error"].as_str().unwrap().to_owned()
}

impl Page {
    /// A request to `act`. A header that is given replaces the usual one.
    fn request(&self, headers: &[(&str, &str)], body: impl AsRef<[u8]>) -> Request {
        let headers = [&[("Content-Type", "application/json")], headers].concat();
        Request::new(self.web.port, &format!("POST {}act", self.path), &headers, body)
    }

    fn post(&self, body: impl AsRef<[u8]>) -> Response {
        self.request(&[], body).fetch()
    }

    fn act(&self, id: &str, action: &str, arguments: Value) -> Response {
        self.post(body(id, action, arguments))
    }

    fn knock(&self, id: &str) -> Response {
        self.post(json!({"id": id, "action": "knock"}).to_string())
    }

    fn sign(&self, id: &str, text: &str) -> Response {
        self.act(id, "sign", json!({"text": text}))
    }

    fn get(&self, rest: &str) -> OpenResponse {
        self.web.get(&format!("{}{rest}", self.path))
    }

    /// The same link at another server.
    fn at(&self, web: Web) -> Self {
        Self { web, path: self.path.clone() }
    }
}
