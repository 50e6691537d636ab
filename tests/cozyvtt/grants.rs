//! A plugin reaches only the routes and events that its manifest names, and never a credential.

use std::sync::OnceLock;

use cozyvtt_test_server::seed;
use serde_json::{Value, json};

use super::game::{Client, Game, LOGIN, assert_has, assert_says};
use crate::support::build_plugin;

fn trespass(game: &Game, flags: &[&str]) -> Client {
    static PATH: OnceLock<String> = OnceLock::new();
    game.join_with(&[&["--plugin", PATH.get_or_init(|| build_plugin("trespasser"))], flags].concat(), &[])
}

/// The arguments for a route such as `GET {C}/maps`.
fn route(route: &str) -> Value {
    let (method, path) = route.split_once(' ').unwrap();
    let path = path.replace("{C}", &format!("/api/campaigns/{}", seed::CAMPAIGN));
    json!({"method": method, "path": Vec::from_iter(path.split('/').skip(1))})
}

/// All that arrived but the host's own signing in and joining.
fn arrived(game: &Game) -> Vec<String> {
    let mut targets = game.table().record.targets();
    targets
        .retain(|target| ![LOGIN, "GET /socket.io/", "authenticate", "initiative.request_state"].contains(&&**target));
    targets
}

#[test]
fn a_route_that_was_not_granted_is_never_called() {
    let game = Game::new();
    let mut client = trespass(&game, &[]);
    for other in [
        "GET {C}",
        "GET {C}/maps/map-mill",
        "POST {C}/maps",
        "DELETE {C}/maps/map-cellar",
        "DELETE {C}/macros",
        "GET /api/campaigns/another-campaign/maps",
        "GET /api/campaigns/{campaign}/maps",
        "GET /api/characters/character-mira/validate",
        "GET /api/auth/me",
        "POST /api/auth/login",
    ] {
        assert_says(&client.refused("request", route(other)), "does not ask for");
    }
    for unsound in ["GET /api/characters/..", "GET /api/characters/.", "GET /api/characters/"] {
        client.refused("request", route(unsound));
    }
    client.refused("request", json!({"method": "GET", "path": [format!("api/campaigns/{}/maps", seed::CAMPAIGN)]}));
    assert_eq!(arrived(&game), [""; 0]);

    for (granted, status) in [("GET {C}/maps", 200), ("POST {C}/macros", 201), ("GET /api/characters/nobody", 404)] {
        assert_eq!(client.ok("request", route(granted))["status"], status);
    }
}

#[test]
fn an_event_that_was_not_granted_is_never_emitted() {
    let game = Game::new();
    let mut client = trespass(&game, &[]);
    for event in ["dice.roll", "map.change", "authenticate", "chat.message\",{}]"] {
        assert_says(&client.refused("emit", json!({"event": event})), "does not ask for");
    }
    client.ok("emit", json!({"event": "chat.message"}));
    client.event_after(0, "chat.message");
    assert_eq!((arrived(&game), game.count("authenticate")), (vec!["chat.message".to_owned()], 1));
}

#[test]
fn a_plugin_sets_no_credential_header_and_uploads_from_no_folder_that_it_lacks() {
    let game = Game::new();
    game.home.write("data/files/notes.txt", "For the documents toolset.");
    let mut client = trespass(&game, &[]);
    let read = |header| json!({"path": route("GET {C}/maps")["path"], "header": header});
    for header in ["Cookie", "authorization", "Host", "X-HTTP-Method-Override"] {
        assert_says(&client.refused("read_with_header", read(header)), header);
    }
    assert_says(&client.refused("upload", json!({"file": "notes.txt"})), "files");
    assert_eq!(arrived(&game), [""; 0]);
    assert_eq!(client.ok("read_with_header", read("If-None-Match"))["status"], 200);
}

#[test]
fn a_plugin_is_told_who_is_signed_in_but_not_how() {
    let game = Game::new();
    let told = trespass(&game, &[]).ok("pry", json!({}));
    assert_has(&told, json!({"status": {"user": {"id": seed::DM}}, "socket": {"authenticated": true}}));
    let cookie = game.table().record.cookies[0].clone();
    assert!(!told.to_string().contains(seed::PASSWORD) && !told.to_string().contains(&cookie), "{told}");
}

#[test]
fn a_read_only_call_writes_nothing_to_the_table() {
    let game = Game::new();
    assert_says(&trespass(&game, &[]).refused("request_in_secret", route("POST {C}/macros")), "read-only");

    let mut client = trespass(&game, &["--read-only"]);
    assert_says(&client.refused("request_regardless", route("POST {C}/macros")), "--read-only");
    assert_says(&client.refused("emit_regardless", json!({"event": "chat.message"})), "--read-only");
    assert_eq!(client.ok("request_regardless", route("GET {C}/macros"))["status"], 200);
    client.ok("emit_regardless", json!({"event": "initiative.request_state"}));

    assert!(!client.tools().iter().any(|tool| tool["name"] == "dice_roll"));
    assert_has(&client.data("initiative_read", json!({})), json!({"state": {"active": false}, "stale": false}));
    assert_eq!(game.writes(), [""; 0]);
}

#[test]
fn a_crash_after_a_write_says_what_was_sent() {
    let game = Game::new();
    let mut client = trespass(&game, &[]);
    for (tool, arguments, sent) in [
        ("request_and_crash", route("POST {C}/macros"), "/macros"),
        ("emit_and_crash", json!({"event": "chat.message"}), "chat.message"),
    ] {
        let refusal = client.refused(tool, arguments);
        assert!(refusal.contains("the floor gave way") && refusal.contains(sent), "{refusal}");
        assert!(!refusal.contains("Nothing changed"), "{refusal}");
    }
    client.event_after(0, "chat.message");
    assert_eq!(game.writes(), ["POST {C}/macros", "chat.message"]);
    assert!(!client.refused("request_and_crash", route("GET {C}/macros")).contains("/macros"));
}

/// What makes the test of twenty hit point changes mean something.
#[test]
fn the_test_server_loses_hit_point_changes_that_overlap() {
    let game = Game::new();
    trespass(&game, &[]).ok("hit_in_haste", json!({"character": seed::MIRA, "times": 10}));
    game.vtt.wait_until(|table| table.record.shown("character.hp.updated").len() == 10);
    assert!(game.table().character(seed::MIRA)["data"]["hp"]["current"].as_i64() > Some(40));
}
