//! The tools that are one request: each is granted its route, sends its body and passes the reply on.

use cozyvtt_test_server::Fault;
use serde_json::{Value, json};

use super::game::{Game, NO_SUCH_ID as ID, assert_has};

#[test]
fn each_plain_tool_makes_its_one_request() {
    let game = Game::new();
    let mut client = game.join();
    let notes = json!({"session_id": "s", "notes": " "});
    let rename = json!({"macro_id": "m", "name": " Axe "});
    let (map, character) = (format!("DELETE {{C}}/maps/{ID}"), format!("DELETE /api/characters/{ID}"));
    let validation = format!("GET /api/characters/{ID}/validate");
    for (tool, arguments, target, body) in [
        ("chat_read", json!({}), "GET {C}/messages", Value::Null),
        ("session_list", json!({}), "GET {C}/sessions", Value::Null),
        ("session_notes_update", notes, "PUT {C}/sessions/s/notes", json!({"notes": " "})),
        ("map_delete", json!({"map_id": ID}), &map, Value::Null),
        ("character_validate", json!({"character_id": ID}), &validation, Value::Null),
        ("character_delete", json!({"character_id": ID}), &character, Value::Null),
        ("saved_roll_update", rename, "PUT {C}/macros/m", json!({"name": "Axe"})),
        ("saved_roll_delete", json!({"macro_id": "m"}), "DELETE {C}/macros/m", Value::Null),
        ("campaign_document_list", json!({}), "GET {C}/documents", Value::Null),
        ("document_share", json!({"document_id": "d"}), "POST {C}/documents", json!({"assetId": "d"})),
        ("document_unshare", json!({"document_id": "d"}), "DELETE {C}/documents/d", Value::Null),
    ] {
        game.inject(target, Fault::Answer(200, json!({"answered": target})));
        assert_has(&client.data(tool, arguments), json!({"answered": target}));
        assert_eq!(game.bodies(target), [body], "{tool}");
    }
}

#[test]
fn a_chat_cursor_fails_on_a_server_that_ignores_it() {
    let game = Game::new();
    let mut client = game.join();
    let older = json!({"limit": 5, "cursor": "a+b/c="});
    game.inject("GET {C}/messages", Fault::Answer(200, json!({"messages": [], "pagination": {"nextCursor": null}})));
    client.data("chat_read", older.clone());
    assert_eq!(game.table().record.all("GET {C}/messages")[0].query["cursor"], "a+b/c=");

    game.inject("GET {C}/messages", Fault::Answer(200, json!({"messages": [], "pagination": {"offset": 0}})));
    client.fails("chat_read", older, "cursor");
}
