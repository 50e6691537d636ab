//! An action that is let in: what it is given, what it keeps, and what its page is told.

use serde_json::{Value, json};
use tablehost_harness::postgres::psql;
use tablehost_harness::{apply, postgres_test};

use super::{Page, assert_nothing_ran, courier, open, page, read, refusal, result};
use crate::cozyvtt::game::assert_says;
use crate::install::web::{Site, reply};
use crate::venue::{Place, Venue, everywhere};

#[apply(everywhere)]
fn an_action_changes_the_store_and_reaches_the_views_and_the_activity_log(place: Place) {
    let mut venue = open(place);
    let [ann, table, gm] = ["ann", "table", "gm"].map(|who| page(&mut venue, who));
    let mut feed = table.get("feed?views=lines");
    // A shared host logs calls only while the game master's page is open.
    let mut activity = gm.get("feed?views=activity");
    activity.event().unwrap();
    assert_eq!(result(ann.sign("1", "Hello")), json!({"number": 1, "stars": 3}));
    let repaired = gm.act("1", "sign", json!({"text": 7, "stars": "5"}));
    assert_eq!(result(repaired), json!({"number": 2, "stars": 5}));

    let lines = json!([{"who": "ann", "text": "Hello"}, {"who": "gm", "text": "7"}]);
    assert_eq!(feed.until("gm")["shows"], lines);
    assert_eq!(read(&mut venue)["lines"], lines);
    let activity = activity.until("Hello");
    let logged = activity["calls"].as_array().unwrap().iter().find(|call| call["name"] == "sign").unwrap();
    assert_eq!(logged["kind"], "action");

    assert_eq!(result(gm.act("2", "erase", json!({}))), json!({"result": "Erased."}));
    assert_nothing_ran(&mut venue);
}

#[apply(everywhere)]
fn an_action_has_the_session_and_only_the_rolls_and_links_that_its_audience_may_know(place: Place) {
    let mut venue = open(place);
    venue.ok("guestbook_scheme", json!({}));
    for (who, rolls, links) in [("table", 0, [false, false]), ("bob", 0, [false, true]), ("gm", 1, [true, true])] {
        let seen = result(page(&mut venue, who).act("1", "peek", json!({})));
        let expected = json!({"who": who, "read_only": false, "rolls": rolls, "links": links, "mood": "grim"});
        for (name, value) in expected.as_object().unwrap() {
            assert_eq!(&seen[name], value, "{name} for {who}");
        }
        assert_says(seen["wait"].as_str().unwrap(), "Only a read-only tool can be run again.");
    }
}

#[apply(everywhere)]
fn a_plugins_refusal_reaches_the_page_as_it_is_and_keeps_neither_its_writes_nor_its_id(place: Place) {
    let mut venue = open(place);
    let ann = page(&mut venue, "ann");
    assert_eq!(refusal(ann.sign("1", "Boo"), 422), "Be kind.");
    assert_nothing_ran(&mut venue);
    assert_eq!(result(ann.sign("1", "Sorry"))["number"], 1);
}

#[apply(everywhere)]
fn a_fault_keeps_nothing_and_its_cause_goes_only_to_the_log(place: Place) {
    let mut venue = open(place);
    let ann = page(&mut venue, "ann");
    let told = ["crash", "ramble", "loop"].map(|how| refusal(ann.act(how, "misbehave", json!({"how": how})), 503));
    assert!(told.iter().all(|text| *text == told[0] && !text.contains("butler")), "{told:?}");
    assert_nothing_ran(&mut venue);
    assert_eq!(result(ann.sign("crash", "Still here"))["number"], 1);
    assert_says(&venue.into_log(), "the butler did it");
}

#[apply(postgres_test)]
fn an_action_that_the_store_cannot_keep_can_be_sent_again() {
    let mut venue = open(Place::HostOnPostgres);
    let (ann, database) = (page(&mut venue, "ann"), venue.club.database_url.clone().unwrap());
    psql(&database, "ALTER TABLE entries ADD CONSTRAINT out_of_order CHECK (false) NOT VALID");
    let told = refusal(ann.knock("1"), 503);
    assert!(!told.contains("out_of_order"), "{told}");
    psql(&database, "ALTER TABLE entries DROP CONSTRAINT out_of_order");
    assert_eq!(result(ann.knock("1"))["knocks"], 1);
    assert_eq!(read(&mut venue)["knocks"], 1);
}

#[apply(everywhere)]
fn an_action_may_write_to_the_plugins_service_and_does_so_once(place: Place) {
    let office = Site::start(false, |path| match path {
        "/letters/ann" => reply(200, "content-type: application/json\r\n", br#"{"delivered": true}"#),
        _ => reply(404, "", b""),
    });
    let mut venue = Venue::new(place, &[courier()]);
    venue.restart_with_variable("TABLEHOST_PLUGIN_COURIER_URL", &office.url);
    let table = Page { web: venue.web(), path: venue.page("courier", "table") };
    let post = |id: &str, to: &str| table.act(id, "post", json!({"to": to}));
    let answers: [Value; 2] = [post("1", "ann"), post("1", "ann")].map(result);
    assert_eq!(json!(answers), json!([{"reply": {"delivered": true}}, {"reply": {"delivered": true}}]));
    assert_eq!(office.requests().len(), 1);
    assert_eq!(refusal(post("2", "eve"), 422), "Nobody lives there.");
}

#[apply(everywhere)]
fn an_action_that_failed_after_it_reached_a_service_is_not_sent_again(place: Place) {
    let office = Site::start(false, |path| reply(if path == "/letters/ann" { 500 } else { 404 }, "", b""));
    let mut venue = Venue::new(place, &[courier()]);
    venue.restart_with_variable("TABLEHOST_PLUGIN_COURIER_URL", &office.url);
    venue.ok("courier_ping", json!({}));
    let table = Page { web: venue.web(), path: venue.page("courier", "table") };
    // A 500 may have taken effect, and a 404 has not.
    for (to, statuses, requests) in [("ann", [422, 503], 1), ("eve", [422, 422], 3)] {
        assert_eq!([(); 2].map(|()| table.act(to, "post", json!({"to": to})).status), statuses, "{to}");
        assert_eq!(office.requests().len(), requests, "{to}");
    }
}

#[test]
fn only_the_game_master_is_told_why_a_service_cannot_be_used() {
    let venue = Venue::new(Place::Laptop, &[courier()]);
    for (who, is_told) in [("table", false), ("gm", true)] {
        let page = Page { web: venue.web(), path: venue.page("courier", who) };
        let said = refusal(page.act("1", "post", json!({"to": "ann"})), 422);
        assert_eq!(said.contains("TABLEHOST_PLUGIN_COURIER_URL"), is_told, "{said}");
    }
}

#[apply(postgres_test)]
fn an_action_that_may_use_a_service_needs_the_tables_lease() {
    let venue = Venue::new(Place::HostOnPostgres, &[courier()]);
    let table = Page { web: venue.web(), path: venue.page("courier", "table") };
    let url = venue.club.database_url.clone().unwrap();
    let has_holder = || String::from_utf8_lossy(&psql(&url, "SELECT lease_holder FROM tables")).contains("127.0.0.1");
    assert!(!has_holder());
    table.act("1", "post", json!({"to": "ann"}));
    assert!(has_holder());
}

#[apply(postgres_test)]
fn the_game_masters_large_action_is_passed_to_the_replica_with_the_lease() {
    let office = Site::start(false, |_| reply(200, "content-type: application/json\r\n", b"{}"));
    let mut venue = Venue::new(Place::HostOnPostgres, &[courier()]);
    venue.restart_with_variable("TABLEHOST_PLUGIN_COURIER_URL", &office.url);
    // The first replica takes the lease, and the page is on the second.
    venue.ok("courier_ping", json!({}));
    let gm = Page { web: venue.web(), path: venue.page("courier", "gm") };
    result(gm.post(super::body("1", "post", json!({"to": "ann"})) + &" ".repeat(7 << 20)));
    assert_eq!(office.requests().len(), 1);
}
