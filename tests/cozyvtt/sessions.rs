//! A session of play, from its start to its end.

use cozyvtt_test_server::{Version, seed};
use serde_json::json;

use super::game::{Client, Game, assert_has, assert_says, column, each};

#[test]
fn a_paused_session_is_resumed_and_not_started_a_second_time() {
    each([Version::V1_1, Version::V1_5], |version| {
        let game = Game::on(version);
        let mut client = game.join();
        client.fails("session_manage", json!({"action": "pause"}), "session");
        for (action, status) in [("start", "ACTIVE"), ("pause", "PAUSED"), (" Resume ", "ACTIVE"), ("end", "INACTIVE")]
        {
            client.data("session_manage", json!({"action": action}));
            assert_eq!(game.table().campaign["status"], status);
            if status == "PAUSED" {
                client.fails("session_manage", json!({"action": "start"}), "resume");
            }
        }
        assert_eq!(game.table().sessions.len(), 1);
        assert_eq!(game.writes().len() - game.count("map.change"), 4, "one for each action");
        client.event_after(0, "session.resumed");
    });
}

/// The server would put the map and its tokens back as they were at the last pause.
#[test]
fn a_session_that_is_running_is_not_resumed() {
    let game = Game::new();
    let mut client = game.join();
    for action in ["start", "pause", "resume"] {
        client.data("session_manage", json!({"action": action}));
    }
    client.fails("session_manage", json!({"action": "resume"}), "pause");
    assert_eq!(game.count("PUT {C}/resume"), 1);
}

/// Gives the note on the last change.
fn change_during_a_pause(client: &mut Client) -> String {
    for action in ["start", "pause"] {
        client.data("session_manage", json!({"action": action}));
    }
    client.data("token_add", json!({"name": "Sack", "x": 0, "y": 0}));
    client.data("token_delete", json!({"token_id": "Owl"}));
    client.data("token_update", json!({"token_id": "Ogre", "hp": 4}))["note"].to_string()
}

#[test]
fn an_old_server_s_resume_says_what_it_undid() {
    let game = Game::on(Version::V1_1);
    let mut client = game.join();
    assert_says(&change_during_a_pause(&mut client), "keep_changes");
    let data = client.data("session_manage", json!({"action": "resume"}));
    let undone = json!([
        {"what": "Ogre is as it was.", "lost": {"hp": {"current": 4}}},
        {"what": "Sack is gone.", "lost": {"position": {"x": 0}}},
        {"what": "Owl is back."},
    ]);
    assert_has(&data["undone"], undone);
    assert_says(&data["note"].to_string(), "undid");
    assert_eq!(column(&game.shown("map.changed").pop().unwrap()["mapData"]["tokens"], "name"), ["Mira", "Ogre"]);

    client.data("session_manage", json!({"action": "pause"}));
    client.data("map_switch", json!({"map_id": "Cellar"}));
    assert_says(
        &client.data("session_manage", json!({"action": "resume"}))["undone"].to_string(),
        "back on the map Mill",
    );
}

#[test]
fn changes_stay_on_a_newer_server_and_on_request() {
    each([(Version::V1_1, true), (Version::V1_5, false), (Version::V1_7, false)], |(version, keep_changes)| {
        let game = Game::on(version);
        let mut client = game.join();
        assert_eq!(change_during_a_pause(&mut client).contains("undoes"), version == Version::V1_1);
        let data = client.data("session_manage", json!({"action": "resume", "keep_changes": keep_changes}));
        assert_eq!(data["undone"], json!([]));
        assert_eq!(column(&game.table().map(seed::MILL)["tokens"], "name"), ["Mira", "Ogre", "Sack"]);
    });
}
