//! A session of play, from its start to its end.

use cozyvtt_test_server::Version;
use serde_json::json;

use super::game::{Game, each};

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
        assert_eq!(game.writes().len(), 5, "one for each action, and the redraw after resuming");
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
