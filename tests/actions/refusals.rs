//! An action from another seat or another origin, or one that is malformed, too large or too fast, does not run.

use std::time::Instant;

use serde_json::json;
use tablehost_harness::{apply, eventually};

use super::{Page, assert_nothing_ran, body, open, page, read, refusal, result, set};
use crate::cozyvtt::game::assert_says;
use crate::venue::{Place, everywhere};

const MAX_BODY_BYTES: usize = 64 << 10;
const MAX_GM_BODY_BYTES: usize = 8 << 20;
const ACTIONS_A_MINUTE: u64 = 240;

#[apply(everywhere)]
fn the_seat_comes_from_the_link_whatever_the_request_claims(place: Place) {
    let mut venue = open(place);
    let ann = page(&mut venue, "ann");
    refusal(ann.act("1", "sign", json!({"text": "Forged", "seat": "bob"})), 400);
    let claim = json!({"id": "2", "action": "sign", "arguments": {"text": "Forged"}, "seat": "bob", "audience": "gm"});
    refusal(ann.post(claim.to_string()), 400);
    assert_nothing_ran(&mut venue);

    let (path, json) = (format!("{}act?seat=bob&audience=gm", ann.path), [("Content-Type", "application/json")]);
    result(ann.web.request("POST", &path, &json, body("3", "sign", json!({"text": "Mine"}))).finish());
    assert_eq!(read(&mut venue)["lines"], json!([{"who": "ann", "text": "Mine"}]));
}

#[apply(everywhere)]
fn an_audience_has_only_its_own_actions(place: Place) {
    let mut venue = open(place);
    result(page(&mut venue, "bob").sign("1", "Hello"));
    for (who, action, arguments) in [
        ("ann", "erase", json!({})),
        ("table", "erase", json!({})),
        ("table", "sign", json!({"text": "Forged"})),
        ("gm", "misbehave", json!({"how": "crash"})),
        ("gm", "guestbook_set", json!({"key": "line/0001"})),
        ("ann", "unheard_of", json!({})),
    ] {
        refusal(page(&mut venue, who).act("1", action, arguments), 403);
    }
    assert_eq!(read(&mut venue)["lines"], json!([{"who": "bob", "text": "Hello"}]));
}

#[apply(everywhere)]
fn a_link_that_is_wrong_or_has_ended_is_refused_as_its_page_is(place: Place) {
    let mut venue = open(place);
    set(&mut venue, "guest", "cal");
    let [ann, cal, gm] = ["ann", "cal", "gm"].map(|who| page(&mut venue, who));
    for page in [&ann, &cal, &gm] {
        result(page.act("before", "peek", json!({})));
    }
    let assert_is_shut = |page: &Page| {
        eventually("the page is shut", || page.get("").status != 200);
        let shown = page.get("").finish();
        assert!([403, 404].contains(&shown.status), "{shown:?}");
        // An id that has run is not answered again through a link that has ended.
        for acted in [page.knock("1"), page.act("before", "peek", json!({}))] {
            assert_eq!((acted.status, acted.text()), (shown.status, shown.text()), "{}", page.path);
        }
    };
    assert_is_shut(&Page { web: ann.web, path: ann.path.replace("/p/", "/gm/") });
    assert_is_shut(&Page { web: gm.web, path: gm.path.replace("/gm/", "/p/") });
    set(&mut venue, "guest", "dee");
    assert_is_shut(&cal);
    venue.run(&["links", "--renew", "ann"]);
    assert_is_shut(&ann);
    venue.run(&["links", "--renew"]);
    assert_is_shut(&gm);
    assert_nothing_ran(&mut venue);
    assert_eq!(result(page(&mut venue, "ann").knock("1"))["knocks"], 1);
}

#[apply(everywhere)]
fn an_action_comes_only_from_the_servers_own_origin(place: Place) {
    let mut venue = open(place);
    let knock =
        |page: &Page, origin: &str| page.request(&[("Origin", origin)], body(origin, "knock", json!({}))).fetch();
    let (ann, table) = (page(&mut venue, "ann"), page(&mut venue, "table"));
    let own = format!("http://127.0.0.1:{}", ann.web.port);
    for origin in ["https://club.test", "null", "http://127.0.0.1", "http://127.0.0.1:1", &format!("{own}.club.test")] {
        for page in [&ann, &table] {
            let response = knock(page, origin);
            assert_eq!(response.header("access-control-allow-origin"), "", "{origin}");
            refusal(response, 403);
        }
    }
    assert_nothing_ran(&mut venue);
    assert_eq!(result(knock(&ann, &own))["knocks"], 1);

    venue.restart_with_public_url("https://club.test/");
    let ann = ann.at(venue.web());
    for origin in ["http://club.test", "https://club.test:8443", "https://other.club.test"] {
        refusal(knock(&ann, origin), 403);
    }
    assert_eq!(result(knock(&ann, "https://club.test"))["knocks"], 2);
}

#[test]
fn an_origin_that_may_use_mcp_may_still_send_no_action() {
    let mut venue = open(Place::HostOnSqlite);
    venue.restart_with_flags(&["--allow-origin", "https://chat.test"]);
    let origin = [("Origin", "https://chat.test")];
    refusal(page(&mut venue, "ann").request(&origin, body("1", "knock", json!({}))).fetch(), 403);
    assert_nothing_ran(&mut venue);
}

#[apply(everywhere)]
fn a_request_that_is_malformed_or_too_large_is_refused(place: Place) {
    let mut venue = open(place);
    let ann = page(&mut venue, "ann");
    let knock = body("1", "knock", json!({}));
    // The three that a form on another site can send, and none at all.
    for content_type in ["text/plain", "application/x-www-form-urlencoded", "multipart/form-data; boundary=a", ""] {
        refusal(ann.request(&[("Content-Type", content_type)], &knock).fetch(), 415);
    }
    for wrong in [
        String::new(),
        knock[..knock.len() - 1].to_owned(),
        format!("[{knock}]"),
        json!({"action": "knock"}).to_string(),
        json!({"id": "1"}).to_string(),
        json!({"id": 1, "action": "knock"}).to_string(),
        body("", "knock", json!({})),
        body(&"i".repeat(129), "knock", json!({})),
        body("1", "knock", json!([])),
    ] {
        refusal(ann.post(wrong), 400);
    }
    assert_says(&refusal(ann.act("1", "sign", json!({})), 400), "text");
    assert_says(&refusal(ann.act("1", "sign", json!({"text": "Hi", "stars": 6})), 400), "stars");

    let padded = |bytes: usize| knock.clone() + &" ".repeat(bytes - knock.len());
    refusal(ann.post(padded(MAX_BODY_BYTES + 1)), 413);
    let chunks = format!("{:x}\r\n{}\r\n0\r\n\r\n", MAX_BODY_BYTES + 1, padded(MAX_BODY_BYTES + 1));
    refusal(ann.request(&[("Content-Length", ""), ("Transfer-Encoding", "chunked")], chunks).fetch(), 413);
    assert_nothing_ran(&mut venue);

    assert_eq!(result(ann.post(padded(MAX_BODY_BYTES)))["knocks"], 1);
    let longest_id = body(&"i".repeat(128), "knock", json!({}));
    let with_charset = ann.request(&[("Content-Type", "application/json; charset=utf-8")], longest_id);
    assert_eq!(result(with_charset.fetch())["knocks"], 2);
}

#[apply(everywhere)]
fn only_the_game_master_may_send_a_large_action(place: Place) {
    let mut venue = open(place);
    let [ann, table, gm] = ["ann", "table", "gm"].map(|who| page(&mut venue, who));
    let room = MAX_GM_BODY_BYTES - body("1", "sign", json!({"text": ""})).len();
    for other in [ann, table] {
        refusal(other.sign("1", &"a".repeat(MAX_BODY_BYTES)), 413);
    }
    let announced = (MAX_GM_BODY_BYTES + 1).to_string();
    assert_says(&refusal(gm.request(&[("Content-Length", &announced)], "").fetch(), 413), "8192 KiB");
    assert_nothing_ran(&mut venue);

    let answers = [(); 2].map(|()| result(gm.sign("1", &"a".repeat(room))));
    assert_eq!([&answers[0]["number"], &answers[1]["number"]], [1, 1]);
}

#[test]
fn little_is_kept_of_a_large_action() {
    let mut venue = open(Place::Laptop);
    result(page(&mut venue, "gm").sign("1", &"a".repeat(1 << 20)));
    venue.stop();
    let database = rusqlite::Connection::open(venue.club.home.path("data/tablehost.db")).unwrap();
    let receipts = "SELECT sum(length(key) + length(value)) FROM scratch WHERE space = 'local/:actions'";
    let bytes: i64 = database.query_row(receipts, [], |row| row.get(0)).unwrap();
    assert!(bytes < 200, "{bytes}");
}

#[apply(everywhere)]
fn a_seat_that_sends_too_fast_must_wait_and_holds_up_no_other(place: Place) {
    let mut venue = open(place);
    let [ann, bob, table, gm] = ["ann", "bob", "table", "gm"].map(|who| page(&mut venue, who));
    let (started, mut ran) = (Instant::now(), 0);
    let refused = loop {
        let response = ann.knock(&ran.to_string());
        if response.status != 200 {
            break response;
        }
        ran += 1;
        // More are earned while this runs.
        let earned = started.elapsed().as_millis() as u64 * ACTIONS_A_MINUTE / 60_000;
        assert!(ran <= ACTIONS_A_MINUTE + earned, "{ran} actions ran");
    };
    assert!(ran >= ACTIONS_A_MINUTE, "only {ran} actions ran: {refused:?}");
    assert!((1..=60).contains(&refused.header("retry-after").parse::<u32>().unwrap()));
    refusal(refused, 429);
    for (other, count) in [bob, table, gm].iter().zip(1..) {
        assert_eq!(result(other.knock("1"))["knocks"], ran + count);
    }
    eventually("the seat may act again", || ann.knock(&ran.to_string()).status == 200);
    assert_eq!(read(&mut venue)["knocks"], ran + 4);
}

#[apply(everywhere)]
fn a_read_only_server_runs_no_action(place: Place) {
    let mut venue = open(place);
    venue.restart_read_only();
    for who in ["table", "ann", "gm"] {
        refusal(page(&mut venue, who).knock("1"), 403);
    }
    assert_nothing_ran(&mut venue);
}
