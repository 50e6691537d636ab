//! Play goes on while the tabletop is away, and it catches up.

use cozyvtt_test_server::{Fault, Outage, Version, seed};
use serde_json::json;
use tablehost_harness::eventually;

use super::{GOBLINS, TOKENS, Table, mentions};
use crate::cozyvtt::game::{VERSIONS, assert_has, each};

#[test]
fn the_answer_says_that_it_is_behind_and_it_catches_up_with_no_call() {
    each([Outage::Unreachable, Outage::BadGateway], |outage| {
        let mut table = Table::fighting(Version::V1_1);
        table.game.table().go_away(outage);
        for _ in 0..2 {
            mentions(&table.say("change_hit_points", json!({"names": ["Mira", "Ogre"], "amount": -2})), &["is behind"]);
        }
        table.game.table().come_back();
        eventually("the chat has both", || !table.chat().is_empty());
        assert_eq!(table.chat(), ["Mira takes 2. Ogre is struck.\nMira takes 2. Ogre is struck."]);
        assert_eq!([&table.sheet()["hp"]["current"], &table.token(seed::OGRE_TOKEN)["hp"]["current"]], [46, 55]);
        eventually("it no longer says so", || !table.say("get_game_state", json!({})).contains("is behind"));
    });
}

#[test]
fn after_a_restart_the_order_the_round_and_the_turn_are_put_back() {
    each(VERSIONS, |version| {
        let mut table = Table::fighting(version);
        for _ in 0..14 {
            table.play("next_turn", json!({}));
        }
        let order = table.order();
        assert_eq!((&order[0], &order[1]), (&json!(4), &json!(GOBLINS[1])));
        table.game.table().restart();
        eventually("the order is back", || table.order() == order);
    });
}

#[test]
fn in_a_conflict_the_game_keeps_its_hit_points_and_people_their_places() {
    let mut table = Table::linked(Version::V1_5);
    table.game.table().go_away(Outage::Unreachable);
    table.say("change_hit_points", json!({"names": ["Mira"], "amount": -5}));
    table.say("place_tokens", json!({"tokens": [{"who": "Mira", "at": "A8"}]}));
    table.edit_sheet(|data| (data["hp"]["current"], data["conditions"]) = (json!(58), json!(["poisoned"])));
    table.drag_mira((3, 3));
    table.game.table().come_back();
    mentions(&table.hears("moved Mira to D5"), &["hit points of Mira to 58", "not taken", "to 45"]);
    eventually("the sheet follows", || table.sheet()["hp"]["current"] == 45);
    assert_has(
        &table.creature(seed::MIRA_TOKEN),
        json!({"at": [3, 4], "counts": {"hp": 45}, "conditions": ["poisoned"]}),
    );
}

#[test]
fn a_write_whose_answer_is_lost_counts_once_whether_or_not_it_landed() {
    each([true, false], |has_landed| {
        let mut table = Table::fighting(Version::V1_1);
        let fault = || if has_landed { Fault::Drop } else { Fault::Refuse(502, "Bad gateway") };
        table.game.inject(&format!("PUT {TOKENS}/{}", seed::OGRE_TOKEN), fault());
        table.game.inject(&format!("PUT /api/characters/{}", seed::MIRA), fault());
        table.game.inject(&format!("POST {TOKENS}"), fault());
        mentions(&table.say("change_hit_points", json!({"names": ["Mira", "Ogre"], "amount": -5})), &["is behind"]);
        table.say("change_hit_points", json!({"names": ["Mira", "Ogre"], "amount": -1}));
        table.say("add_combatant", json!({"participant": {"name": "Wolf", "initiative": 1}}));
        eventually("the wolf is in the order", || table.order()[2][4] == "Wolf 1");
        assert_eq!([&table.sheet()["hp"]["current"], &table.token(seed::OGRE_TOKEN)["hp"]["current"]], [44, 53]);
        assert_eq!(table.tokens().len(), 6);
        assert!(table.say("wait_for_players", json!({"seconds": 0})).starts_with("Nothing new"));
    });
}

#[test]
fn a_silent_tabletop_holds_up_no_call_for_good() {
    let mut table = Table::linked(Version::V1_5);
    table.game.inject(&format!("GET /api/characters/{}", seed::MIRA), Fault::Hold);
    for _ in 0..3 {
        mentions(&table.say("change_hit_points", json!({"names": ["Mira"], "amount": -1})), &["is behind"]);
    }
    table.game.table().release();
    eventually("the sheet follows", || table.sheet()["hp"]["current"] == 47);
}

#[test]
fn a_new_process_takes_up_the_link_and_finds_what_was_done_meanwhile() {
    let Table { game, client } = Table::fighting(Version::V1_1);
    client.close();
    game.table().drag_as(seed::PLAYER, seed::MIRA_TOKEN, (1, 0)).unwrap();
    game.table().restart();
    let mut table = Table { client: Table::join(&game), game };
    table.hears("moved Mira to B8");
    eventually("the order is back", || table.order()[2] == json!(["Mira 20", "Goblin 15", "Goblin 10", "Ogre 5"]));
}

#[test]
fn two_processes_tell_each_thing_once() {
    let mut table = Table::linked(Version::V1_5);
    let mut other = Table::join(&table.game);
    other.ok("get_game_state", json!({}));
    table.game.vtt.wait_until(|tabletop| tabletop.seated() == 2);
    table.play("change_hit_points", json!({"names": ["Mira"], "amount": -3}));
    table.game.table().emit_as(seed::PLAYER, "chat.message", &json!({"content": "Ouch", "type": "PLAYER"})).unwrap();
    assert_eq!(table.hears("Ouch").matches("Ouch").count(), 1);
    assert!(table.say("wait_for_players", json!({"seconds": 1})).starts_with("Nothing new"));
    assert_eq!(table.chat(), ["Mira takes 3.", "Ouch"]);
}
