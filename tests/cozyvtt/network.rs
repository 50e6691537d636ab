//! TLS, proxies, throttling and silence.

use std::time::Duration;

use cozyvtt_test_server::{Fault, Options, Version, seed};
use serde_json::json;

use super::game::{Game, HANDSHAKE, LOGIN, NO_SUCH_ID, Vacant, assert_has, assert_says, column, each};
use crate::support::text;

#[test]
fn requests_and_the_socket_work_over_tls_and_below_a_prefix() {
    each([(true, "", ""), (false, "/games/vtt", "/"), (true, "/vtt", "")], |(tls, prefix, slash)| {
        let game = Game::with(Options { tls, prefix, ..Options::default() });
        let authority = game.home.write("authority.pem", game.vtt.authority_pem().unwrap_or_default());
        let url = format!("{}{slash}", game.vtt.url());
        let mut client = game.join_with(&[], &[("COZYVTT_URL", &url), ("SSL_CERT_FILE", authority.to_str().unwrap())]);

        let campaign = client.data("campaign_get", json!({}));
        assert_has(&campaign, json!({"health": {"reachable": true}, "current_map": {"name": "Mill"}}));
        assert_eq!(client.confirmed("dice_roll", json!({"expression": "1d20"}))["result"], 1);
        game.home.write("data/files/notes.md", "# Notes");
        let id = client.data("document_upload", json!({"file_path": "notes.md"}))["asset"]["id"].clone();
        assert_eq!(client.data("document_read", json!({"document_id": id}))["content"], "# Notes");
        let targets = game.table().record.targets();
        assert!(!targets.iter().any(|target| target.starts_with("STRAY")), "{targets:?}");
    });
}

#[test]
fn an_untrusted_certificate_is_named_and_gets_no_password() {
    let tls = Options { tls: true, ..Options::default() };
    let (game, other) = (Game::with(tls), Game::with(tls));
    let wrong = game.home.write("other.pem", other.vtt.authority_pem().unwrap());
    for variables in [&[][..], &[("SSL_CERT_FILE", wrong.to_str().unwrap())]] {
        let mut client = game.join_with(&[], variables);
        client.fails("map_list", json!({}), "certificate");
        client.fails("dice_roll", json!({"expression": "1d20"}), "SSL_CERT_FILE");
    }
    assert_eq!(game.table().record.targets(), [""; 0]);
}

#[test]
fn where_nothing_listens_the_error_names_the_address() {
    let (game, vacant) = (Game::new(), Vacant::new());
    let mut client = game.join_with(&[], &[("COZYVTT_URL", &vacant.url)]);
    client.fails("map_list", json!({}), vacant.url.trim_start_matches("http://"));
    client.fails("dice_roll", json!({"expression": "1d20"}), "COZYVTT_URL");
    let page = client.poll(0);
    assert_has(&page, json!({"connected": false, "authenticated": false, "stale": true}));
    assert!(page["connection_error"].is_string(), "{page}");
}

#[test]
fn a_sign_in_that_got_no_verdict_is_tried_again() {
    let game = Game::new();
    (0..2).for_each(|_| game.inject(LOGIN, Fault::Refuse(503, "Restoring a backup")));
    let mut client = game.join();
    client.fails("map_list", json!({}), "Restoring a backup");
    assert!((0..3).any(|_| client.call("map_list", json!({}))["ok"] == true));
}

#[test]
fn a_redirect_is_not_followed() {
    let game = Game::new();
    // One for the call, and one for the socket, which may try first.
    (0..2).for_each(|_| game.inject(LOGIN, Fault::Redirect("/elsewhere")));
    game.join().fails("map_list", json!({}), "redirect");
    assert_eq!(game.count("POST /elsewhere"), 0);

    let game = Game::new();
    let mut client = game.seated();
    game.inject("GET {C}/maps", Fault::Redirect("/elsewhere"));
    client.fails("map_list", json!({}), "redirect");
    assert_eq!(game.count("GET /elsewhere"), 0);
}

#[test]
fn a_throttled_write_is_repeated_after_the_time_asked() {
    let game = Game::new();
    game.inject("POST {C}/macros", Fault::Throttle(1));
    game.join().data("saved_roll_create", json!({"name": "Axe", "expression": "1d12"}));
    let tries = game.table().record.all("POST {C}/macros");
    assert_eq!((tries.len(), game.table().macros.len()), (2, 1));
    assert!(tries[1].at - tries[0].at >= Duration::from_secs(1));
}

#[test]
fn throttling_that_lasts_is_reported_after_three_repeats() {
    let game = Game::new();
    (0..6).for_each(|_| game.inject("GET {C}/maps", Fault::Throttle(0)));
    assert_has(&game.join().fails("map_list", json!({}), "Rate limit exceeded"), json!({"status": 429}));
    assert_eq!(game.count("GET {C}/maps"), 4);
}

#[test]
fn a_long_retry_after_is_reported_and_not_waited_for() {
    let game = Game::new();
    game.inject("GET {C}/maps", Fault::Throttle(47));
    assert_has(&game.join().fails("map_list", json!({}), "47"), json!({"status": 429}));
    assert_eq!(game.count("GET {C}/maps"), 1);
}

#[test]
fn a_silent_server_fails_one_call_and_the_next_works() {
    let roll = json!({"expression": "1d20"});
    let saved_roll = json!({"name": "Axe", "expression": "1d12"});
    let cases = [
        ("GET {C}/maps", "map_list", json!({}), "15 s"),
        ("POST {C}/macros", "saved_roll_create", saved_roll, "may have"),
        (LOGIN, "map_list", json!({}), "15 s"),
        (HANDSHAKE, "dice_roll", roll.clone(), "socket"),
        ("authenticate", "dice_roll", roll, "socket"),
    ];
    each(cases, |(target, tool, arguments, words)| {
        let game = Game::new();
        game.inject(target, Fault::Ignore);
        let mut client = game.join();
        let stuck = client.send_call(tool, arguments.clone());
        game.vtt.wait_until(|table| table.record.count(target) == 1);
        client.request("ping", json!({}));
        assert!(!client.has_answered(stuck));

        let result = client.result(stuck);
        assert_eq!(result["ok"], false, "{result}");
        assert_says(result["error"].as_str().unwrap(), words);
        if target.contains("{C}") {
            assert_eq!((&result["data"]["status"], game.count(target)), (&json!(0), 1));
        }
        assert_eq!(game.count("dice.roll"), 0);
        client.data(tool, arguments);
    });
}

#[test]
fn a_stuck_read_holds_up_no_other_read() {
    let game = Game::new();
    let mut client = game.seated();
    game.inject("GET {C}/maps", Fault::Hold);
    let stuck = client.send_call("map_list", json!({}));
    game.vtt.wait_until(|table| table.held() == 1);
    client.data("character_list", json!({}));
    assert!(!client.has_answered(stuck));
    game.table().release();
    assert_eq!(column(&client.data_of(stuck)["maps"], "name"), ["Mill", "Cellar"]);
}

#[test]
fn a_write_whose_answer_is_lost_says_so_and_is_not_repeated() {
    each(["dropped", "cut off", "timed out at the proxy"], |how| {
        let game = Game::new();
        let mut client = game.seated();
        // So that the write goes over a connection that has been used, which HTTP clients like to retry on.
        client.data("saved_roll_list", json!({}));
        let fault = match how {
            "dropped" => Fault::Drop,
            "cut off" => Fault::CutOff,
            _ => Fault::Refuse(504, "Gateway Timeout"),
        };
        game.inject("POST {C}/macros", fault);
        client.fails("saved_roll_create", json!({"name": "Axe", "expression": "1d12"}), "may have");
        client.data("saved_roll_list", json!({}));
        assert_eq!(game.count("POST {C}/macros"), 1);
    });
}

#[test]
fn a_missing_route_is_told_from_a_missing_resource() {
    let game = Game::on(Version::V1_1);
    let mut client = game.join();
    for tool in ["saved_roll_list", "dice_history", "session_list"] {
        assert_has(&client.fails(tool, json!({}), "too old"), json!({"status": 404}));
    }
    let missing = client.call("character_get", json!({"character_id": NO_SUCH_ID}));
    assert_has(&missing, json!({"ok": false, "data": {"status": 404, "upstream": {"message": "Character not found"}}}));
    assert!(!missing["error"].as_str().unwrap().contains("too old"));
}

#[test]
fn an_id_cannot_change_the_route() {
    let game = Game::new();
    let mut client = game.join();
    for id in ["", ".", "..", "../campaigns"] {
        assert_eq!(client.call("document_delete", json!({"document_id": id}))["ok"], false);
    }
    for id in ["a/b", "%2e%2e", "a?b#c", "a\\b"] {
        client.fails("document_delete", json!({"document_id": id}), "Asset not found");
    }
    let mut asked = game.table().record.targets();
    asked.retain(|target| target.starts_with("GET /api/"));
    let escaped = ["a%2Fb", "%252e%252e", "a%3Fb%23c", "a%5Cb"];
    assert_eq!(asked, escaped.map(|id| format!("GET /api/assets/{id}")));
}

#[test]
fn one_call_from_the_command_line_exits_by_its_outcome() {
    let game = Game::new();
    for (id, code, words) in [(seed::MIRA, 0, "Mira"), (NO_SUCH_ID, 1, "Character not found")] {
        let output =
            game.command(&["call", "character_get", &json!({"character_id": id}).to_string()]).output().unwrap();
        assert_eq!(output.status.code(), Some(code));
        assert_says(&(text(&output.stdout) + &text(&output.stderr)), words);
    }
}
