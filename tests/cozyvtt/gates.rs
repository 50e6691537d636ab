//! What the game system and the role allow, under the old names and those of 1.7.

use cozyvtt_test_server::{Fault, Version, seed};
use serde_json::{Value, json};

use super::game::{Client, Game, assert_has, column, each};

/// Whether the library, hit dice and an initiative roll are each let through.
fn passes(client: &mut Client) -> [bool; 3] {
    let roll = json!({"action": "roll", "token_id": seed::OGRE_TOKEN, "map_id": seed::MILL, "expression": "1d20"});
    [
        ("creature_search", json!({"source": "srd"})),
        ("character_hitdice_spend", json!({"character_id": seed::MIRA, "index": 0})),
        ("initiative_manage", roll),
    ]
    .map(|(tool, arguments)| client.call(tool, arguments)["ok"] == true)
}

fn reached(game: &Game) -> [bool; 3] {
    ["GET {C}/creatures", "character.hitdice.spend", "initiative.roll"].map(|target| game.count(target) > 0)
}

fn step() -> Value {
    json!({"map_id": seed::MILL, "token_id": seed::MIRA_TOKEN, "x": 2, "y": 3})
}

#[test]
fn each_system_opens_the_same_gates_under_both_its_names() {
    let systems = [
        (json!("DND_5E"), [true, true, true]),
        (json!("PATHFINDER_2E"), [false, false, true]),
        (json!("SHADOWRUN_6E"), [false, false, true]),
        (json!("CALL_OF_CTHULHU_7E"), [false; 3]),
        (json!("A_SYSTEM_OF_TOMORROW"), [false; 3]),
        (Value::Null, [false; 3]),
    ];
    each([Version::V1_5, Version::V1_7], |version| {
        for (system, open) in &systems {
            let game = Game::on(version);
            game.table().campaign["gameSystem"] = system.clone();
            let mut client = game.join();
            assert_eq!((passes(&mut client), reached(&game)), (*open, *open), "{system}");

            let hit_dice = if open[1] { json!("unknown") } else { json!(false) };
            let features =
                json!({"srd_creature_library": open[0], "hitdice_spend": hit_dice, "initiative_roll": open[2]});
            assert_has(&client.data("campaign_get", json!({}))["features"], features);
            let found = column(&client.data("creature_search", json!({}))["creatures"], "name");
            assert_eq!(found.contains(&json!("Troll")), open[0], "{system}");
        }
    });
}

#[test]
fn gates_are_closed_while_the_system_cannot_be_read() {
    each(["refused", "shapeless"], |how| {
        let game = Game::new();
        for _ in 0..3 {
            let fault =
                if how == "refused" { Fault::Refuse(500, "Database is down") } else { Fault::Answer(200, json!({})) };
            game.inject("GET {C}", fault);
        }
        let mut client = game.join();
        assert_eq!((passes(&mut client), reached(&game)), ([false; 3], [false; 3]));
        assert_eq!(passes(&mut client), [true; 3]);
    });
}

#[test]
fn the_dm_and_players_move_tokens_and_spectators_do_not() {
    each([Version::V1_5, Version::V1_7], |version| {
        let game = Game::on(version);
        game.join_as(seed::SPECTATOR).fails("token_move", step(), "spectator");
        assert_eq!(game.writes(), [""; 0]);
        for user in [seed::DM, seed::PLAYER] {
            assert_has(
                &game.join_as(user).data("token_move", step()),
                json!({"token": {"position": {"x": 2, "y": 3}}}),
            );
        }
    });
}

#[test]
fn the_role_follows_a_transfer() {
    each([(Version::V1_5, "DM"), (Version::V1_7, "GM")], |(version, title)| {
        let game = Game::on(version);
        let (mut old, mut new) = (game.seated(), game.join_as(seed::PLAYER));
        assert_eq!([&old.poll(0)["role"], &new.poll(0)["role"]], [title, "PLAYER"]);
        old.data("campaign_transfer_dm", json!({"user_id": seed::PLAYER}));

        for (client, role) in [(&mut old, "PLAYER"), (&mut new, title)] {
            client.event_after(0, "campaign.dm.transferred");
            assert_eq!(client.poll(0)["role"], role);
            assert_eq!(client.data("campaign_get", json!({}))["role"], role);
        }
        let step = json!({"map_id": seed::MILL, "token_id": seed::OGRE_TOKEN, "x": 2, "y": 3});
        old.fails("token_move", step.clone(), "tokens you control");
        assert_eq!(new.data("token_move", step)["broadcast_confirmed"], true);
    });
}

#[test]
fn a_role_taken_away_in_silence_is_noticed_at_the_next_move() {
    let game = Game::new();
    let mut client = game.join_as(seed::PLAYER);
    client.data("token_move", step());
    game.table().roles.insert(seed::PLAYER.to_owned(), "SPECTATOR");
    let writes = game.writes();
    client.fails("token_move", step(), "spectator");
    assert_eq!(game.writes(), writes);
}
