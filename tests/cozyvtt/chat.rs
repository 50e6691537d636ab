//! The chat: its pages, whispers, who a line is from, and who is there to read it.

use cozyvtt_test_server::{Version, seed};
use serde_json::{Value, json};

use super::game::{Game, VERSIONS, assert_has, column, each};

fn say(game: &Game, line: u32, rolls_after: u32) {
    let mut table = game.table();
    table.emit_as(seed::PLAYER, "chat.message", &json!({"content": line.to_string(), "type": "PLAYER"})).unwrap();
    for _ in 0..rolls_after {
        table.roll_as(seed::PLAYER, &json!({"expression": "1d6"}));
    }
}

#[test]
fn pages_are_full_and_reach_every_line_once_while_the_chat_goes_on() {
    each([Version::V1_1, Version::V1_5], |version| {
        let game = Game::on(version);
        let mut client = game.seated();
        game.table().messages.clear();
        (1..=42).for_each(|line| say(&game, line, if line == 20 { 150 } else { 6 }));
        let (mut cursor, mut lines) = (Value::Null, Vec::new());
        for expected in [5, 5, 5, 5, 5, 5, 5, 5, 2] {
            let mut page = client.data("chat_read", json!({"limit": 5, "cursor": cursor}));
            assert_eq!(column(&page["messages"], "content").len(), expected);
            lines.extend(column(&page["messages"], "content"));
            cursor = page["pagination"]["nextCursor"].take();
            say(&game, 99, 30);
        }
        assert_eq!(lines, Vec::from_iter((1..=42).rev().map(|line| line.to_string())));
        assert_eq!(cursor, Value::Null);
    });
}

#[test]
fn a_page_that_rolls_have_used_up_has_a_cursor_for_the_rest() {
    let game = Game::on(Version::V1_1);
    say(&game, 1, 1_200);
    let mut client = game.seated();
    let first = client.data("chat_read", json!({"limit": 5}));
    assert_has(&first, json!({"messages": [{"type": "SYSTEM"}], "pagination": {"hasMore": true}}));
    let second = client.data("chat_read", json!({"limit": 5, "cursor": first["pagination"]["nextCursor"]}));
    assert_has(&second, json!({"messages": [{"content": "1"}], "pagination": {"hasMore": false}}));
}

#[test]
fn a_whisper_reaches_one_member_or_is_not_sent() {
    each(VERSIONS, |version| {
        let game = Game::on(version);
        let mut client = game.join();
        let whisper = |to: &str| json!({"content": format!("For {to}."), "to": to});
        if version < Version::V1_7 {
            client.fails("chat_send", whisper(seed::SPECTATOR), "too old");
            return assert_eq!(game.writes(), [""; 0]);
        }
        for (to, member) in [(seed::SPECTATOR, seed::SPECTATOR), ("Mira", seed::PLAYER)] {
            assert_has(&client.confirmed("chat_send", whisper(to)), json!({"type": "WHISPER", "recipientId": member}));
        }
        client.fails("chat_send", whisper("Nobody"), "No member");
        assert_eq!(column(&game.shown("chat.message").into(), "content"), ["For Mira."]);
    });
}

#[test]
fn a_player_s_line_is_never_the_dm_s() {
    let game = Game::on(Version::V1_1);
    for (user, kind) in [(seed::PLAYER, "PLAYER"), (seed::SPECTATOR, "PLAYER"), (seed::DM, "DM")] {
        let data = game.join_as(user).data("chat_send", json!({"content": "Hello."}));
        assert_has(&data, json!({"type": kind, "result": {"type": kind}}));
    }
}

#[test]
fn the_campaign_tells_who_is_online() {
    each(VERSIONS, |version| {
        let game = Game::on(version);
        game.table().arrive(seed::PLAYER);
        game.table().arrive(seed::SPECTATOR);
        let mut client = game.seated();
        game.table().leave(seed::SPECTATOR);
        // Its answer comes after the news of that.
        client.confirmed("chat_send", json!({"content": "Who is here?"}));
        let members = json!([
            {"name": seed::DM, "online": true},
            {"name": seed::SPECTATOR, "online": false},
            {"name": seed::PLAYER, "online": true, "role": "PLAYER"},
        ]);
        assert_has(&client.data("campaign_get", json!({"online": true}))["members"], members);
    });
}
