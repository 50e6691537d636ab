//! The feed by polls. Each of the guestbook's views differs whenever it is made, so an answer shows every making.

use std::net::TcpStream;

use serde_json::{Value, json};
use tablehost_harness::http::{Request, Response};
use tablehost_harness::{apply, eventually};

use super::{Page, open, page, set};
use crate::venue::{Place, everywhere};

/// Asks what has changed since an earlier answer, and does not wait.
fn ask(page: &Page, views: &str, earlier: &Value) -> TcpStream {
    let since = earlier["since"].as_str().unwrap_or_default();
    Request::new(page.web.port, &format!("GET {}feed?views={views}&since={since}", page.path), &[], "").send().unwrap()
}

#[track_caller]
fn answer(asked: TcpStream) -> Value {
    let response = Response::read(asked).unwrap();
    assert_eq!((response.status, response.header("content-type")), (200, "application/json"), "{response:?}");
    response.json()
}

#[track_caller]
fn first(page: &Page, views: &str) -> Value {
    answer(ask(page, views, &Value::Null))
}

fn names(answer: &Value) -> Vec<&str> {
    let mut names: Vec<&str> = answer["views"].as_object().unwrap().keys().map(String::as_str).collect();
    names.sort_unstable();
    names
}

#[apply(everywhere)]
fn a_poll_gives_every_view_at_first_and_then_only_those_that_changed(place: Place) {
    const VIEWS: &str = "notice,beat,notice";
    let mut venue = open(place);
    let table = page(&mut venue, "table");
    let all = first(&table, VIEWS);
    assert_eq!(names(&all), ["beat", "notice"]);

    let waiting = ask(&table, VIEWS, &all);
    set(&mut venue, "unrelated", "Nothing");
    set(&mut venue, "notice", "Lost \"cat\"\n");
    let during = answer(waiting);
    assert_eq!((names(&during), &during["views"]["notice"]["shows"]), (vec!["notice"], &json!("Lost \"cat\"\n")));

    set(&mut venue, "beat", "tick");
    let between = answer(ask(&table, VIEWS, &during));
    assert_eq!((names(&between), &between["views"]["beat"]["shows"]), (vec!["beat"], &json!("tick")));

    for wrong in ["old", "..", "a.b.c.d"] {
        assert_eq!(names(&answer(ask(&table, VIEWS, &json!({"since": wrong})))), ["beat", "notice"], "{wrong}");
    }
}

#[test]
fn a_poll_ends_by_itself_and_its_views_are_kept_for_the_next() {
    let mut venue = open(Place::Laptop);
    let table = page(&mut venue, "table");
    let all = first(&table, "notice,beat");
    let quiet = answer(ask(&table, "notice,beat", &all));
    assert_eq!(quiet, json!({"since": all["since"], "views": {}}));
    set(&mut venue, "beat", "tick");
    assert_eq!(names(&answer(ask(&table, "notice,beat", &quiet))), ["beat"]);
}

#[test]
fn a_view_that_read_more_than_keys_is_not_made_for_each_poll() {
    let mut venue = open(Place::Laptop);
    let table = page(&mut venue, "table");
    first(&table, "rolls");
    let made = |_| answer(ask(&table, "rolls", &json!({"since": "old"})))["since"].clone();
    let mut versions: Vec<Value> = (0..20).map(made).collect();
    versions.dedup();
    // The clock makes it again every five seconds.
    assert!(versions.len() < 10, "{versions:?}");
}

#[apply(everywhere)]
fn a_poll_gives_only_the_views_of_its_own_link(place: Place) {
    let mut venue = open(place);
    set(&mut venue, "picture/ann", "Ann's");
    let [ann, bob] = ["ann", "bob"].map(|who| page(&mut venue, who));
    let anns = first(&ann, "pictures");
    assert_eq!(anns["views"]["pictures"]["shows"], json!(["Ann's"]));
    assert_eq!(answer(ask(&bob, "pictures", &anns))["views"]["pictures"]["shows"], json!([]));
    assert_eq!(ann.get("feed?views=activity&since=").status, 400);
}

#[apply(everywhere)]
fn a_waiting_poll_gives_nothing_more_once_its_seat_or_its_link_has_ended(place: Place) {
    let mut venue = open(place);
    set(&mut venue, "guest", "cal");
    for who in ["cal", "ann"] {
        let phone = page(&mut venue, who);
        let waiting = ask(&phone, "lines", &first(&phone, "lines"));
        if who == "cal" {
            set(&mut venue, "guest", "dee");
        } else {
            venue.run(&["links", "--renew", who]);
        }
        eventually("the link has ended", || phone.get("feed?views=lines&since=").status == 404);
        set(&mut venue, &format!("line/{who}"), "After the end");
        // A poll that had not yet been admitted is refused instead.
        let ended = Response::read(waiting).unwrap();
        assert!(ended.status == 404 || ended.json() == json!({"since": "", "views": {}}), "{who}: {ended:?}");
    }
}
