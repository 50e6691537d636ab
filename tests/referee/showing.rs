//! What the 5e tools show on the tabletop, and what they keep from the players.

use cozyvtt_test_server::{Fault, Version, seed};
use serde_json::{Value, json};

use super::{GOBLINS, LURKER, Table, mentions};
use crate::cozyvtt::game::{VERSIONS, assert_has, each};

#[test]
fn an_attack_shows_whole_and_so_does_its_undoing() {
    each(VERSIONS, |version| {
        let mut table = Table::fighting(version);
        let order = json!(["Mira 20", "Goblin 15", "Goblin 10", "Ogre 5"]);
        assert_eq!(table.order(), json!([1, seed::MIRA_TOKEN, order]));
        let swing =
            json!({"attacker": "Mira", "target": "Goblin 1", "roll": 15, "damage_rolls": [2], "end_turn": true});
        table.play("attack", swing);
        assert_eq!(table.token(GOBLINS[0])["hp"], json!({"current": 2, "max": 7, "temp": 0}));
        assert_eq!(table.order(), json!([1, GOBLINS[0], order]));
        let line = "Mira attacks Goblin with Longsword: 21, a hit. 5 slashing damage.";
        assert_eq!(table.chat(), [line]);
        let redrawn = table.game.shown("map.changed").pop().unwrap();
        assert_eq!(redrawn["mapData"]["tokens"][1]["hp"]["current"], 2);

        table.play("undo", json!({}));
        assert_eq!(table.token(GOBLINS[0])["hp"]["current"], 7);
        assert_eq!(table.order(), json!([1, seed::MIRA_TOKEN, order]));
        assert_eq!(table.chat(), [line.to_owned(), format!("Undone: {line}")]);
        assert!(table.say("wait_for_players", json!({"seconds": 1})).starts_with("Nothing new"));
    });
}

#[test]
fn a_character_s_vitals_go_to_its_sheet_and_keep_the_rest() {
    each(VERSIONS, |version| {
        let mut table = Table::unlinked(version);
        table.edit_sheet(|data| data["conditions"] = json!(["homesick"]));
        table.link();
        table.play("change_hit_points", json!({"names": ["Mira"], "amount": -50}));
        table.play("record_death_save", json!({"character_name_or_id": "Mira", "outcome": "failure"}));
        let dying = json!({"hp": {"current": 0}, "deathSaves": {"failures": 1}, "conditions": ["homesick", "prone", "unconscious"]});
        assert_has(&table.sheet(), dying);
        assert_eq!(table.sheet()["attacks"], seed::sheet()["attacks"]);
        assert_has(&table.token(seed::MIRA_TOKEN), json!({"hp": null, "conditions": ["Prone", "Unconscious"]}));
        assert_eq!(table.game.shown("character.hp.updated").pop().unwrap()["hp"]["current"], 0);
    });
}

#[test]
fn a_large_token_keeps_its_corner_and_the_slain_stay_where_they_fell() {
    let mut table = Table::fighting(Version::V1_1);
    table.play("place_tokens", json!({"tokens": [{"who": "Ogre", "at": "A1"}]}));
    assert_eq!(table.token(seed::OGRE_TOKEN)["position"], json!({"x": 0, "y": 6}));
    table.play("change_hit_points", json!({"names": ["Goblin 2"], "amount": -20}));
    table.play("remove_combatant", json!({"name": "Ogre", "reason": "fled"}));
    assert_eq!(table.order()[2], json!(["Mira 20", "Goblin 15"]));
    table.play("end_combat", json!({}));
    assert_eq!(table.order(), json!([0, null, []]));
    let corpse = table.token(GOBLINS[1]);
    assert_has(&corpse, json!({"visible": true, "hp": {"current": 0}, "position": {"x": 7, "y": 1}}));
    assert!(corpse["conditions"].as_array().unwrap().contains(&json!("Dead")));
    assert_eq!([table.token(seed::OGRE_TOKEN), table.token(LURKER)].map(|it| it["visible"].clone()), [false, false]);
    table.play("start_combat", json!({}));
    assert_eq!(table.order()[2].as_array().unwrap().len(), 2);
}

#[test]
fn a_newcomer_gets_a_token_once_it_is_seen_without_its_hit_points_and_loses_it_with_the_fight() {
    let mut table = Table::fighting(Version::V1_1);
    let wolves = |table: &Table| table.tokens().into_iter().filter(|token| token["name"] == "Wolf").collect::<Vec<_>>();
    table.play("add_combatant", json!({"participant": {"name": "Wolf", "initiative": 12, "hidden": true}}));
    assert_eq!(wolves(&table), Vec::<Value>::new());
    table.play("place_tokens", json!({"tokens": [{"who": "Wolf", "at": "E8", "hidden": false}]}));
    assert_has(&wolves(&table).into(), json!([{"position": {"x": 4, "y": 0}, "hp": null, "disposition": "hostile"}]));
    assert_eq!(table.order()[2][2], "Wolf 12");
    table.play("end_combat", json!({}));
    assert_eq!(table.tokens().len(), 5);
}

#[test]
fn players_are_sent_nothing_of_a_hidden_foe_until_it_is_revealed() {
    each(VERSIONS, |version| {
        let mut table = Table::fighting(version);
        table.play("add_combatant", json!({"participant": {"name": "Lurker", "initiative": 18}}));
        table.play("next_turn", json!({}));
        table.play("move_token", json!({"who": "Lurker", "to": "I3"}));
        table.play("set_condition", json!({"names": ["Lurker"], "condition": "poisoned"}));
        table.play("roll_check", json!({"who": ["Mira"], "check": "Insight", "secret": true}));
        assert_has(&table.token(LURKER), json!({"position": {"x": 8, "y": 4}, "conditions": ["Poisoned"]}));
        assert_eq!(table.order()[1], seed::MIRA_TOKEN);
        let sent = table.sent_to_player().to_lowercase();
        assert!(["lurker", "bells", "insight"].iter().all(|secret| !sent.contains(secret)), "{sent}");

        table.play("place_tokens", json!({"tokens": [{"who": "Lurker", "hidden": false}]}));
        assert_eq!((&table.order()[1], &table.order()[2][1]), (&json!(LURKER), &json!("Lurker 18")));
        assert_eq!(table.chat(), ["Lurker appears."]);
    });
}

#[test]
fn an_old_server_s_order_shows_hit_points_only_where_the_token_does_and_keeps_up() {
    let mut table = Table::fighting(Version::V1_1);
    table.play("change_hit_points", json!({"names": ["Goblin 1", "Ogre"], "amount": -3}));
    assert_eq!(table.token(seed::OGRE_TOKEN)["hp"]["current"], 56);
    let states = table.game.shown("initiative.state");
    let entries = states.iter().flat_map(|state| state["combatants"].as_array().unwrap());
    assert!(entries.filter(|entry| entry["name"] == "Ogre").all(|entry| entry["hp"].is_null()));
    assert_has(&states.last().unwrap()["combatants"][1], json!({"tokenId": GOBLINS[0], "hp": {"current": 4}}));
}

#[test]
fn a_line_that_the_cooldown_refuses_comes_later_and_chat_can_be_turned_off() {
    let mut table = Table::linked(Version::V1_5);
    table.game.inject("chat.message", Fault::Refuse(429, "Rate limit: wait 5s between messages."));
    table.play("change_hit_points", json!({"names": ["Mira"], "amount": -1}));
    table.game.vtt.wait_until(|tabletop| tabletop.record.shown("chat.message").len() == 1);
    table.say("link_map", json!({"chat": false}));
    table.play("change_hit_points", json!({"names": ["Mira"], "amount": -2}));
    assert_eq!((table.chat(), &table.sheet()["hp"]["current"]), (vec![json!("Mira takes 1.")], &json!(47)));
}

#[test]
fn a_write_that_is_refused_is_said_and_holds_up_nothing_else() {
    let mut table = Table::linked(Version::V1_5);
    for _ in 0..9 {
        table.game.inject(&format!("PUT /api/characters/{}", seed::MIRA), Fault::Refuse(400, "The sheet has no name"));
    }
    let said = table.say("change_hit_points", json!({"names": ["Mira", "Ogre"], "amount": -4}));
    table.game.vtt.wait_until(|tabletop| tabletop.record.shown("chat.message").len() == 1);
    mentions(&(said + &table.say("get_game_state", json!({}))), &["is behind", "the sheet of Mira", "has no name"]);
    assert_eq!(table.token(seed::OGRE_TOKEN)["hp"]["current"], 55);
}

#[test]
fn an_action_costs_two_requests_and_its_echo_none() {
    let mut table = Table::fighting(Version::V1_1);
    let requests = |table: &Table| table.game.table().record.targets().iter().filter(|it| it.contains('/')).count();
    table.say("wait_for_players", json!({"seconds": 1}));
    let before = requests(&table);
    for _ in 0..5 {
        table.play("change_hit_points", json!({"names": ["Ogre"], "amount": -1}));
    }
    table.say("wait_for_players", json!({"seconds": 1}));
    assert_eq!(requests(&table) - before, 10);
}

#[test]
fn a_creature_that_grows_at_the_bottom_edge_is_not_taken_to_have_moved() {
    let mut table = Table::fighting(Version::V1_1);
    table.play("place_tokens", json!({"tokens": [{"who": "Mira", "at": "E8"}]}));
    let spell = json!({"caster": "Mira", "spell": "Enlarge/Reduce", "targets": ["Mira"], "free": true});
    table.play("cast_spell", spell);
    table.play("change_hit_points", json!({"names": ["Ogre"], "amount": -1}));
    assert_has(&table.token(seed::MIRA_TOKEN), json!({"position": {"x": 4, "y": 0}, "size": {"width": 2}}));
    assert!(table.say("wait_for_players", json!({"seconds": 1})).starts_with("Nothing new"));
}
