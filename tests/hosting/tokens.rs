//! A table's token and settings, which change while the host runs, and what is kept of its secrets.

use cozyvtt_test_server::seed;
use serde_json::{Value, json};
use tablehost_harness::{apply, eventually, on_both_databases};

use super::support::{Club, LOOPBACK, SECRET_KEY, hit, holds};
use crate::cozyvtt::game::Game;

#[apply(on_both_databases)]
fn missing_wrong_rotated_revoked_and_expired_tokens_are_refused(club: Club) {
    let host = club.serve(&[]);
    let statuses = |token: &str| host.clients(token).map(|client| client.status());
    let (first, neighbour) = (club.create("red", &[]), club.create("blue", &[]));
    assert_eq!(statuses(&first), [200; 2]);
    for wrong in ["", "red", &first[..first.len() - 1], &format!("{first}a")] {
        assert_eq!(statuses(wrong), [401; 2], "{wrong}");
    }
    let [stranger, _] = host.clients("");
    assert!(stranger.knock(&[]).header("www-authenticate").starts_with("Bearer"));
    assert_eq!(stranger.knock(&[("Authorization", &format!("Basic {first}"))]).status, 401);
    assert_eq!(stranger.http(&format!("POST /mcp?access_token={first}"), &[], "{}").status, 401);

    let second = club.run(&["table", "token", "red", "--expires", "30d"]);
    assert_eq!((statuses(&first), statuses(&second)), ([401; 2], [200; 2]));
    club.run(&["table", "token", "red", "--revoke"]);
    assert_eq!((statuses(&second), statuses("")), ([401; 2], [401; 2]));
    for brief in [club.run(&["table", "token", "red", "--expires", "2s"]), club.create("green", &["--expires", "2s"])] {
        eventually("it expires", || statuses(&brief) == [401; 2]);
    }
    assert_eq!(statuses(&neighbour), [200; 2]);
}

#[apply(on_both_databases)]
fn a_change_of_settings_holds_from_the_next_request(club: Club) {
    let host = club.serve(&[]);
    let clients = host.clients(&club.with_mira("red", &[]));
    for (options, has) in [
        (&["--read-only"][..], [false, true]),
        (&["--writable", "--toolsets", "5e-play"], [true, false]),
        (&["--toolsets", "5e"], [true, true]),
    ] {
        club.run(&[&["table", "set", "red"], options].concat());
        for client in &clients {
            assert_eq!(client.call("change_hit_points", hit()).json()["result"]["isError"] == false, has[0]);
            assert_eq!(client.has_tool("check_campaign"), has[1], "{options:?}");
        }
    }
    assert_eq!(clients[0].hit_points(), 1996);
}

#[test]
fn a_wrong_command_changes_no_table() {
    let club = Club::sqlite();
    club.create("red", &[]);
    let before = club.run(&["table", "list", "--json"]);
    assert_eq!(serde_json::from_str::<Value>(&before).unwrap()["name"], "red");
    for name in ["red", "Red", "a/b", "", &"a".repeat(41), "local"] {
        club.fails(&["table", "create", name]);
    }
    club.fails(&["table", "set", "red", "--limit", "dragons=1"]);
    club.fails(&["table", "set", "red", "--toolsets", "dragons"]);
    club.fails(&["table", "token", "red", "--expires", "soon"]);
    club.fails(&["table", "token", "blue"]);
    club.fails(&["call", "list_campaigns", "--table", "blue"]);
    club.fails(&["table", "remove", "red"]);
    assert_eq!(club.run(&["table", "list", "--json"]), before);
}

#[apply(on_both_databases)]
fn no_token_or_credential_is_stored_exported_or_listed_in_plain_text(club: Club) {
    let game = Game::new();
    let token = club.with_cozyvtt("tuesday", &game);
    club.run(&["table", "set", "tuesday", "--toolsets", "cozyvtt,5e"]);
    let host = club.serve(LOOPBACK);
    let [client, _] = host.clients(&token);
    client.data("map_list", json!({}));
    client.ok("create_campaign", json!({"name": "In plain sight", "description": ""}));

    let cookie = game.table().record.cookies[0].clone();
    for (bytes, plain) in [
        (club.stored(), "In plain sight"),
        (club.output(&["table", "export", "tuesday"]), "In plain sight"),
        (club.output(&["table", "list"]), "COZYVTT_PASSWORD"),
    ] {
        assert!(holds(&bytes, plain), "{plain}");
        for secret in [&token, seed::PASSWORD, &cookie, SECRET_KEY] {
            assert!(!holds(&bytes, secret), "{secret} is beside {plain}");
        }
    }
}
