//! A character's temporary hit points.

use cozyvtt_test_server::{Fault, Version, seed};
use serde_json::json;

use super::game::{Game, VERSIONS, assert_has, each};

#[test]
fn temporary_hit_points_go_first_and_only_once() {
    each(VERSIONS, |version| {
        let game = Game::on(version);
        game.table().character(seed::MIRA)["data"]["hp"]["temporary"] = 5.into();
        let mut client = game.join();
        for (delta, current, temp) in [(-3, 50, 2), (4, 54, 2), (-6, 50, 0), (-1, 49, 0), (-999, 0, 0)] {
            let hp = json!({"hp": {"current": current, "temp": temp}});
            assert_has(
                &client.confirmed("token_hp_update", json!({"character_id": "Mira", "delta": delta})),
                hp.clone(),
            );
            assert_has(&game.shown("character.hp.updated").pop().unwrap(), hp);
        }
        assert_eq!(game.table().character(seed::MIRA)["data"]["armorClass"], 16);
    });
}

#[test]
fn damage_that_is_only_half_done_says_so() {
    let game = Game::on(Version::V1_1);
    game.table().character(seed::MIRA)["data"]["hp"]["temporary"] = 5.into();
    let (mut client, blow) = (game.join(), json!({"character_id": "Mira", "delta": -8}));
    game.inject("PUT /api/characters/character-mira", Fault::Refuse(400, "The sheet is not valid"));
    client.fails("token_hp_update", blow.clone(), "The rest was not sent");
    assert_eq!(game.count("character.hp.update"), 0);

    game.inject("character.hp.update", Fault::Refuse(500, "Failed to update character HP"));
    client.fails("token_hp_update", blow, "5 temporary hit points were taken");
}
