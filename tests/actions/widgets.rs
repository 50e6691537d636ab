//! The tool through which a widget sends the game master's actions.

use serde_json::json;
use tablehost_harness::apply;

use super::{assert_nothing_ran, courier, guestbook, open, page, read, result};
use crate::venue::{Place, Venue, everywhere};

const TOOL: &str = "guest_book_act";

#[apply(everywhere)]
fn a_widget_acts_as_the_game_master_and_each_id_runs_once(place: Place) {
    let mut venue = open(place);
    let sign = |id: &str, text: &str| json!({"id": id, "action": "sign", "arguments": {"text": text}});
    for _ in 0..2 {
        assert_eq!(venue.ok(TOOL, sign("1", "Hello")), json!({"ok": true, "result": {"number": 1, "stars": 3}}));
    }
    assert_eq!(result(page(&mut venue, "gm").sign("1", "Hello"))["number"], 1);
    assert_eq!(venue.call(TOOL, sign("2", "Boo")), Err("Be kind.".to_owned()));
    for refused in [
        sign("1", "Goodbye"),
        json!({"id": "3", "action": "sign", "arguments": {}}),
        json!({"id": "4", "action": "misbehave", "arguments": {"how": "crash"}}),
    ] {
        assert!(venue.call(TOOL, refused.clone()).is_err(), "{refused}");
    }
    assert_eq!(read(&mut venue)["lines"], json!([{"who": "gm", "text": "Hello"}]));
    assert!(!venue.into_log().contains("the butler did it"), "a player's action ran");
}

#[apply(everywhere)]
fn the_tool_is_for_apps_and_only_where_there_is_a_widget_that_may_write(place: Place) {
    let mut venue = Venue::new(place, &[guestbook(), courier()]);
    let tool = venue.listed(TOOL).unwrap();
    assert_eq!(tool["_meta"]["ui"]["visibility"], json!(["app"]));
    assert_eq!(
        Vec::from_iter(tool["inputSchema"]["properties"].as_object().unwrap().keys()),
        ["id", "action", "arguments"]
    );
    assert_eq!(["courier_ping", "courier_act", "sign"].map(|name| venue.listed(name).is_some()), [true, false, false]);

    venue.restart_read_only();
    assert_eq!(["guestbook_read", TOOL].map(|name| venue.listed(name).is_some()), [true, false]);
    let sent = venue.send_call(TOOL, json!({"id": "1", "action": "knock"}));
    let answer = venue.answer(sent);
    assert!(answer["error"].is_object() || answer["result"]["isError"] == true, "{answer}");
    assert_nothing_ran(&mut venue);
}

#[test]
fn the_tool_is_offered_only_with_its_plugin() {
    let venue = open(Place::Laptop);
    for (toolsets, is_offered) in [("guest-book", true), ("dnd5e", false)] {
        let tools = venue.club.home.serve(&["--toolsets", toolsets]).tools();
        assert_eq!(tools.iter().any(|tool| tool["name"] == TOOL), is_offered, "{toolsets}");
    }
}
