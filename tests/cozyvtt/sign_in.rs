//! One sign-in for all calls, renewed sparingly, kept between runs, and shown to nobody.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use cozyvtt_test_server::{Fault, seed};
use serde_json::json;

use super::game::{Game, HANDSHAKE, LOGIN, assert_has, each, files_in};
use crate::support::text;

#[test]
fn listing_tools_touches_no_network() {
    let game = Game::new();
    let mut client = game.join();
    assert!(client.tools().len() > 41);
    client.close();
    assert_eq!(game.table().record.targets(), [""; 0]);
}

#[test]
fn a_missing_or_unexpanded_variable_fails_the_call_by_name() {
    let game = Game::new();
    for name in ["COZYVTT_EMAIL", "COZYVTT_PASSWORD", "COZYVTT_CAMPAIGN_ID"] {
        for value in ["", "${user_config.value}"] {
            game.join_with(&[], &[(name, value)]).fails("map_list", json!({}), name);
        }
    }
    assert_eq!(game.count(LOGIN), 0);
}

#[test]
fn parallel_calls_share_one_sign_in_and_one_socket() {
    let game = Game::new();
    game.inject(LOGIN, Fault::Hold);
    let mut client = game.join();
    let tools = ["map_list", "character_list", "saved_roll_list", "events_poll", "initiative_read", "document_list"];
    let calls: Vec<u64> = tools.iter().chain(&tools).map(|tool| client.send_call(tool, json!({}))).collect();
    game.vtt.wait_until(|table| table.held() == 1);
    client.request("ping", json!({}));
    game.table().release();
    calls.into_iter().for_each(|call| drop(client.data_of(call)));

    let account = json!({"email": seed::email(seed::DM), "password": seed::PASSWORD, "rememberMe": true});
    assert_eq!(game.bodies(LOGIN), [account]);
    assert_eq!(game.count(HANDSHAKE), 1);
    for received in &game.table().record.received {
        assert!(!received.headers.contains_key("origin") && !received.headers.contains_key("sec-fetch-site"));
    }
}

#[test]
fn after_a_401_it_signs_in_once_and_repeats_the_write_once() {
    let game = Game::new();
    let mut client = game.seated();
    game.table().sign_ins.clear();
    client.data("saved_roll_create", json!({"name": "Axe", "expression": "1d12"}));
    assert_eq!((game.count(LOGIN), game.count("POST {C}/macros")), (2, 2));
    assert_eq!(game.table().macros.len(), 1);
    client.confirmed("dice_roll", json!({"expression": "1d20"}));
    assert_eq!(game.count(LOGIN), 2);
}

#[test]
fn parallel_calls_share_one_renewal() {
    let game = Game::new();
    let mut client = game.seated();
    game.table().sign_ins.clear();
    let calls: Vec<u64> = (0..8).map(|_| client.send_call("map_list", json!({}))).collect();
    calls.into_iter().for_each(|call| drop(client.data_of(call)));
    assert_eq!(game.count(LOGIN), 2);
}

#[test]
fn a_401_on_the_repeat_is_reported() {
    let game = Game::new();
    let mut client = game.seated();
    (0..3).for_each(|_| game.inject("GET {C}/maps", Fault::Refuse(401, "You must be logged in")));
    assert_has(&client.fails("map_list", json!({}), "You must be logged in"), json!({"status": 401}));
    assert_eq!((game.count(LOGIN), game.count("GET {C}/maps")), (2, 2));
}

#[test]
fn a_second_renewal_within_three_minutes_is_not_tried() {
    let game = Game::new();
    let mut client = game.seated();
    game.table().sign_ins.clear();
    client.data("map_list", json!({}));
    game.table().sign_ins.clear();
    for tool in ["map_list", "character_list", "map_list"] {
        client.fails(tool, json!({}), "sign");
    }
    assert_eq!(game.count(LOGIN), 2);
}

#[test]
fn a_refused_sign_in_is_never_tried_again() {
    each(["Invalid email or password", "second factor", "pending approval"], |reason| {
        let game = Game::new();
        match reason {
            "second factor" => game.table().needs_second_factor = true,
            "pending approval" => game.inject(LOGIN, Fault::Refuse(403, "Your account is pending approval")),
            _ => game.table().password = "changed".to_owned(),
        }
        let mut client = game.join();
        let calls: Vec<u64> = (0..4).map(|_| client.send_call("map_list", json!({}))).collect();
        calls.into_iter().for_each(|call| assert_eq!(client.result(call)["ok"], false));
        client.fails("character_list", json!({}), reason);
        client.fails("dice_roll", json!({"expression": "1d20"}), reason);
        client.close();
        assert_eq!(game.table().record.targets(), [LOGIN]);
    });
}

#[test]
fn a_password_changed_during_play_is_tried_once() {
    let game = Game::new();
    let mut client = game.seated();
    game.table().password = "changed".to_owned();
    game.table().sign_ins.clear();
    for _ in 0..3 {
        client.fails("map_list", json!({}), "COZYVTT_PASSWORD");
    }
    assert_eq!(game.count(LOGIN), 2);
}

#[test]
fn a_throttled_sign_in_waits_out_its_time() {
    let game = Game::new();
    game.inject(LOGIN, Fault::Throttle(900));
    let mut client = game.join();
    for _ in 0..3 {
        assert_eq!(client.call("map_list", json!({}))["ok"], false);
    }
    assert_eq!(game.table().record.targets(), [LOGIN]);
}

#[test]
fn the_cookie_is_kept_between_runs_for_its_owner_alone() {
    let game = Game::new();
    for _ in 0..3 {
        let mut client = game.join();
        assert_eq!(client.confirmed("dice_roll", json!({"expression": "1d20"}))["userId"], seed::DM);
        client.close();
    }
    assert_eq!((game.count(LOGIN), game.count("GET /api/auth/me")), (1, 2));
    let kept = files_in(&game.home.path("data/sessions"));
    assert_eq!(kept.len(), 1);
    assert_eq!(fs::metadata(&kept[0]).unwrap().permissions().mode() & 0o777, 0o600);
    assert!(!fs::read_to_string(&kept[0]).unwrap().contains(seed::PASSWORD));
}

#[test]
fn a_kept_cookie_serves_no_other_address_or_account() {
    let (game, other) = (Game::new(), Game::new());
    game.seated().close();

    game.join_with(&[], &[("COZYVTT_URL", other.vtt.url())]).data("map_list", json!({}));
    let first = other.table().record.received[0].clone();
    assert_eq!((first.target.as_str(), first.headers.get("cookie")), (LOGIN, None));

    assert_has(&game.join_as(seed::PLAYER).data("campaign_get", json!({})), json!({"me": {"id": seed::PLAYER}}));
    assert_eq!((game.count(LOGIN), game.count("GET /api/auth/me")), (2, 0));
}

#[test]
fn a_kept_cookie_does_not_hide_a_wrong_password() {
    let game = Game::new();
    game.seated().close();
    game.join_with(&[], &[("COZYVTT_PASSWORD", "guess")]).fails("map_list", json!({}), "Invalid email or password");
}

#[test]
fn a_stale_or_spoilt_kept_cookie_does_not_use_up_the_renewal() {
    each(["stale", "spoilt"], |how| {
        let game = Game::new();
        game.seated().close();
        game.table().sign_ins.clear();
        if how == "spoilt" {
            fs::write(&files_in(&game.home.path("data/sessions"))[0], b"\xff{").unwrap();
        }
        let mut client = game.seated();
        game.table().sign_ins.clear();
        client.data("map_list", json!({}));
        assert_eq!(game.count(LOGIN), 3);
    });
}

#[test]
fn no_password_or_cookie_reaches_a_result_or_a_log() {
    let game = Game::new();
    let mut client = game.join_with(&[], &[("TABLEHOST_LOG_LEVEL", "debug")]);
    let mut said = vec![client.call("campaign_get", json!({})), client.call("dice_roll", json!({"expression": "d4"}))];
    // Some proxies repeat the request's headers on their error page.
    let page = json!({"message": format!("Cookie: cozyvtt.sid={}", game.table().record.cookies[0])});
    for fault in [Fault::Answer(502, page), Fault::CutOff] {
        game.inject("GET {C}/maps", fault);
        said.push(client.call("map_list", json!({})));
    }
    game.table().sign_ins.clear();
    said.push(client.call("map_list", json!({})));
    said.push(client.call("events_poll", json!({})));
    let mut said: Vec<String> = said.iter().map(ToString::to_string).collect();
    said.push(client.close());

    for password in [seed::PASSWORD, "changed"] {
        game.table().sign_ins.clear();
        game.table().password = password.to_owned();
        for arguments in [&["doctor"][..], &["call", "campaign_get"]] {
            let output = game.command(arguments).env("TABLEHOST_LOG_LEVEL", "debug").output().unwrap();
            said.extend([text(&output.stdout), text(&output.stderr)]);
        }
    }
    let logs = files_in(&game.home.path("data/logs"));
    assert!(!logs.is_empty());
    said.extend(logs.iter().map(|path| text(&fs::read(path).unwrap())));

    // The part of each secret that no escaping would change.
    let (password, cookie) = ("lantern-oil", "k7Qw");
    assert!(seed::PASSWORD.contains(password) && game.table().record.cookies[0].contains(cookie));
    for words in said {
        assert!(!words.contains(password) && !words.contains(cookie), "{words}");
    }
}
