//! Creating characters and changing their sheets.

use cozyvtt_test_server::{Fault, Version, seed};
use serde_json::{Value, json};

use super::game::{Game, VERSIONS, assert_has, column, each};

const CREATE: &str = "POST /api/characters";
const SAVE: &str = "PUT /api/characters/character-mira";

fn patch(sheet: Value) -> Value {
    json!({"character_id": seed::MIRA, "data": {"data": sheet}})
}

#[test]
fn a_character_can_start_from_the_blank_sheet_and_is_assigned_only_where_needed() {
    each(VERSIONS, |version| {
        let game = Game::on(version);
        let mut client = game.join();
        let arguments = json!({"name": "Bram", "from_template": true, "data": {"hp": {"maximum": 14}}});
        assert_eq!(client.data("character_create", arguments)["assigned"], true);
        let sheet = json!({"characterName": "Bram", "class": "Fighter", "hp": {"maximum": 14, "temporary": 0}});
        assert_has(&game.table().characters[1], json!({"campaignId": seed::CAMPAIGN, "data": sheet}));
        assert_eq!(game.writes().len(), if version == Version::V1_1 { 2 } else { 1 });
    });
}

#[test]
fn a_refusal_for_want_of_a_sheet_points_to_the_template() {
    let game = Game::on(Version::V1_1);
    game.join().fails("character_create", json!({"name": "Bram"}), "from_template");
}

#[test]
fn a_character_that_could_not_be_assigned_is_reported_as_created() {
    each(["refused", "dropped"], |how| {
        let game = Game::on(Version::V1_1);
        let mut client = game.seated();
        let fault = if how == "refused" { Fault::Refuse(500, "Database is down") } else { Fault::Drop };
        // The sign-in took the first number.
        game.inject("POST /api/characters/character-2/assign", fault);
        let words = if how == "refused" { "Database is down" } else { "may have" };
        let data = client.fails("character_create", json!({"name": "Bram", "from_template": true}), words);
        assert_has(&data, json!({"created": true, "assigned": false, "character": {"id": "character-2"}}));
        assert_eq!(game.writes(), [CREATE, "POST /api/characters/character-2/assign"]);
    });
}

#[test]
fn a_roster_that_cannot_be_read_does_not_hide_the_new_character() {
    let game = Game::on(Version::V1_1);
    game.inject("GET {C}/characters", Fault::Refuse(500, "Database is down"));
    let result = game.join().call("character_create", json!({"name": "Bram", "from_template": true}));
    let saved = game.table().characters[1].clone();
    let on_roster = saved["campaignId"] == seed::CAMPAIGN;
    assert_has(&result, json!({"ok": on_roster, "data": {"assigned": on_roster, "character": {"id": saved["id"]}}}));
}

#[test]
fn sheet_patches_sent_together_are_all_merged() {
    each([Version::V1_1, Version::V1_5], |version| {
        let game = Game::on(version);
        let mut client = game.join();
        let patches =
            [json!({"hp": {"temporary": 4}}), json!({"level": 2}), json!({"hp": {"current": 0}, "class": null})];
        for call in patches.map(|sheet| client.send_call("character_update", patch(sheet))) {
            client.data_of(call);
        }
        let hp = json!({"current": 0, "maximum": 60, "temporary": 4});
        let sheet = json!({"characterName": "Mira", "level": 2, "class": null, "hp": hp});
        assert_has(&game.table().character(seed::MIRA)["data"], sheet);
    });
}

#[test]
fn a_sheet_saved_by_someone_else_meanwhile_gives_409_and_keeps_their_change() {
    let game = Game::new();
    let theirs = Fault::after(|table| {
        let mira = table.character(seed::MIRA);
        mira["data"]["level"] = 3.into();
        mira["updatedAt"] = "2026-03-01T20:00:00.000Z".into();
    });
    game.inject(SAVE, theirs);
    let data = game.join().fails("character_update", patch(json!({"class": "Bard"})), "changed by someone else");
    assert_has(&data, json!({"status": 409, "upstream": {"code": "CHARACTER_CHANGED"}}));
    assert_has(&game.table().character(seed::MIRA)["data"], json!({"level": 3, "class": "Fighter"}));
    assert_eq!(game.count(SAVE), 1);
}

#[test]
fn hit_dice_are_spent_until_none_is_left() {
    let game = Game::new();
    let mut client = game.join_as(seed::PLAYER);
    let spend = json!({"character_id": seed::MIRA, "index": 0});
    for left in [1, 0] {
        let update = client.confirmed("character_hitdice_spend", spend.clone());
        assert_eq!(column(&update["character"]["data"]["hitDice"], "remaining"), [left]);
    }
    client.fails("character_hitdice_spend", spend, "No hit dice remaining");
}

#[test]
fn hit_dice_are_not_sent_to_a_server_that_ignores_them() {
    let game = Game::on(Version::V1_1);
    game.join().fails("character_hitdice_spend", json!({"character_id": seed::MIRA, "index": 0}), "too old");
    assert_eq!(game.writes(), [""; 0]);
}

#[test]
fn a_new_name_is_on_the_sheet_too_and_outlasts_the_next_edit() {
    each(VERSIONS, |version| {
        let game = Game::on(version);
        let mut client = game.join();
        for (name, change) in
            [("Mira Vale", json!({"name": "Mira Vale"})), ("Vale", json!({"data": {"characterName": "Vale"}}))]
        {
            client.data("character_update", json!({"character_id": seed::MIRA, "data": change}));
            client.data("character_update", patch(json!({"level": 7})));
            let renamed = json!({"name": name, "data": {"characterName": name, "armorClass": 16}});
            assert_has(game.table().character(seed::MIRA), renamed);
        }
        let two_names = json!({"name": "Ada", "data": {"characterName": "Bea"}});
        client.fails("character_update", json!({"character_id": seed::MIRA, "data": two_names}), "same name");
    });
}
