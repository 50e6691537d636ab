//! What `link_map` brings in, and what it says that it could not.

use cozyvtt_test_server::{Outage, Version, seed};
use serde_json::json;

use super::{GOBLINS, LURKER, Table, mentions};
use crate::cozyvtt::game::{Game, VERSIONS, assert_has, each};

#[test]
fn one_call_brings_the_map_with_all_who_are_on_it_and_writes_nothing() {
    each(VERSIONS, |version| {
        let mut table = Table::unlinked(version);
        let said = table.link();
        mentions(&said, &["Mill (CozyVTT)", "J8: 1 wall, 1 door", "Mira at B7 50/60 HP, AC 16", "Goblin 1 at C7"]);
        mentions(&said, &["Goblin 2 at H7", "Ogre at F4 {59/59 HP, AC 11}", "{Lurker at I1 84/84 HP, AC 15, hidden}"]);
        assert_eq!(table.game.writes(), Vec::<String>::new());
        mentions(&table.say("lookup", json!({"name": "Lurker"})), &["Claw", "2d6+4"]);
        assert_has(&table.client.ok("get_character", json!({"name_or_id": "Mira"})), json!({"hp": 50, "ac": 16}));
    });
}

#[test]
fn it_says_what_could_not_be_read() {
    let mut table = Table::unlinked(Version::V1_1);
    let mut tabletop = table.game.table();
    let map = tabletop.map(seed::MILL);
    (map["feetPerSquare"], map["diagonalRule"], map["lightingEnabled"]) = (json!(3), json!("alternating"), json!(true));
    map["tokens"].as_array_mut().unwrap().extend(
        [
            json!({"id": "a", "name": "Millstone", "type": "object"}),
            json!({"id": "b", "name": "Zzyx"}),
            json!({"id": "c", "name": "Broken", "statBlock": {"ac": "thick"}}),
            json!({"id": "d", "name": "Gone", "characterId": "nobody"}),
            json!({"id": "e", "name": "Mira", "characterId": seed::MIRA}),
        ]
        .map(|fields| seed::token(&fields)),
    );
    let hum = json!({"name": "Hum", "description": "Each creature within 30 feet that can hear it forgets a name of its choice."});
    tabletop.token(LURKER)["statBlock"]["actions"].as_array_mut().unwrap().push(hum);
    tabletop.character(seed::MIRA)["data"]["attacks"][0]["attackBonus"] = json!(9);
    drop(tabletop);
    mentions(
        &table.link(),
        &[
            "3-ft squares count as 5 ft",
            "alternates 5 and 10",
            "lights are not read",
            "not read: Millstone",
            "Zzyx",
            "The stat block of Broken: its armor class",
            "The sheet of Gone",
            "A second token of Mira",
            "Lurker (Hum)",
            "Longsword +6 (the sheet says +9)",
        ],
    );
}

#[test]
fn its_walls_and_doors_are_in_the_way() {
    let mut table = Table::unlinked(Version::V1_5);
    let wall = |id: &str, y1: i64, y2: i64, kind: &str| json!({"id": id, "x1": 200, "y1": y1, "x2": 200, "y2": y2, "type": kind});
    table.game.table().map(seed::MILL)["wallSegments"] =
        json!([wall("a", -90, 300, "wall"), wall("b", 300, 350, "door-locked"), wall("c", 350, 400, "window")]);
    table.link();
    let across = json!({"attacker": "Mira", "target": "Goblin 2"});
    assert_eq!(table.client.ok("check_target", across.clone())["cover"], "total");
    table.play("update_map", json!({"doors": [{"at": "D7 east", "state": "open"}]}));
    assert_eq!(table.game.table().map(seed::MILL)["wallSegments"][1]["type"], "door-open");
    assert_ne!(table.client.ok("check_target", across)["cover"], "total");
}

#[test]
fn a_square_of_ten_feet_is_two_of_the_game_s() {
    let mut table = Table::unlinked(Version::V1_5);
    table.game.table().map(seed::MILL)["feetPerSquare"] = json!(10);
    mentions(&table.link(), &["T16", "Mira at C13", "2 by 2"]);
    assert_eq!(table.client.ok("check_target", json!({"attacker": "Mira", "target": "Goblin 2"}))["feet"], 60);
    table.play("move_token", json!({"who": "Mira", "to": "D10"}));
    assert_eq!(table.token(seed::MIRA_TOKEN)["position"], json!({"x": 1, "y": 3}));
}

#[test]
fn a_token_s_own_figures_stay_its_own() {
    let mut table = Table::unlinked(Version::V1_5);
    table.game.table().token(GOBLINS[0])["statBlock"] = seed::stat_block();
    mentions(&table.link(), &["Goblin 1 at C7 {7/7 HP, AC 15}"]);
    assert!(!table.say("lookup", json!({"name": "Goblin"})).contains("Claw"));
    mentions(&table.play("attack", json!({"attacker": "Goblin 1", "target": "Mira"})), &["Claw"]);
    mentions(
        &table.play("attack", json!({"attacker": "Goblin 2", "target": "Mira", "weapon": "Shortbow"})),
        &["Shortbow"],
    );
}

#[test]
fn a_character_that_the_campaign_has_keeps_its_sheet() {
    let mut table = Table::unlinked(Version::V1_5);
    let wizard = json!({"name": "Mira", "character_class": "Wizard", "race": "Elf", "hit_points_max": 9});
    table.say("create_character", wizard);
    mentions(&table.link(), &["Mira plays by the campaign's own sheet", "9 hit points, not the tabletop's 50"]);
    assert_has(&table.sheet()["hp"], json!({"current": 9, "maximum": 9}));
}

#[test]
fn linking_again_in_a_fight_changes_nothing() {
    let mut table = Table::fighting(Version::V1_1);
    table.play("change_hit_points", json!({"names": ["Ogre", "Mira"], "amount": -3}));
    let (view, tokens, order) = (table.view(), table.tokens(), table.order());
    table.link();
    let again = table.view();
    assert_eq!((&again["creatures"], &again["fight"]), (&view["creatures"], &view["fight"]));
    assert_eq!((table.tokens(), table.order()), (tokens, order));
}

#[test]
fn another_map_is_linked_in_its_place_and_the_first_is_found_as_it_was_left() {
    let mut table = Table::linked(Version::V1_1);
    table.play("change_hit_points", json!({"names": ["Ogre"], "amount": -9}));
    table.client.data("map_switch", json!({"map_id": seed::CELLAR}));
    let redraws = table.game.count("map.change");
    mentions(&table.play("change_hit_points", json!({"names": ["Ogre"], "amount": -1})), &["gone to another map"]);
    assert_eq!(table.game.count("map.change"), redraws);
    let said = table.link();
    assert!(said.contains("Rat at B7") && !said.contains("Ogre"), "{said}");
    table.client.data("map_switch", json!({"map_id": seed::MILL}));
    mentions(&table.link(), &["Ogre at F4 {49/59 HP", "Mira at B7", "hidden"]);
}

#[test]
fn the_link_pauses_while_its_map_is_not_in_play_and_can_be_ended() {
    let mut table = Table::linked(Version::V1_5);
    mentions(&table.say("undo", json!({})), &["no longer kept in step"]);
    table.say("redo", json!({}));
    table.play("change_hit_points", json!({"names": ["Mira"], "amount": -5}));
    assert_eq!(table.sheet()["hp"]["current"], 45);
    assert!(table.tokens().iter().all(|token| token["visible"] == (token["id"] != LURKER)));

    table.say("link_map", json!({"unlink": true}));
    table.say("change_hit_points", json!({"names": ["Mira"], "amount": -5}));
    assert_eq!(table.sheet()["hp"]["current"], 45);
}

#[test]
fn a_link_that_cannot_be_made_is_refused_with_its_cause() {
    let game = Game::on(Version::V1_5);
    let toolsets = ["--toolsets", "5e-cozyvtt"];
    let mut client = game.join_with(&toolsets, &[]);
    mentions(&client.refused("link_map", json!({})), &["create_campaign"]);
    client.ok("create_campaign", json!({"name": "Flour", "description": ""}));
    game.table().map(seed::MILL)["width"] = json!(300);
    mentions(&client.refused("link_map", json!({})), &["not linked", "200 squares"]);
    game.table().campaign["currentMapId"] = json!(null);
    mentions(&client.refused("link_map", json!({})), &["map_switch"]);
    let mut player = game.join_with(&toolsets, &[("COZYVTT_EMAIL", &seed::email(seed::PLAYER))]);
    mentions(&player.refused("link_map", json!({})), &["Only the campaign's DM"]);
    game.table().go_away(Outage::BadGateway);
    mentions(&client.refused("link_map", json!({})), &["502"]);
    assert_eq!(game.writes(), Vec::<String>::new());
}

#[test]
fn an_evening_takes_no_more_than_fifty_tools() {
    let tools = Game::new().join_with(&["--toolsets", "5e-cozyvtt"], &[]).tools();
    let names: Vec<_> = tools.iter().map(|tool| tool["name"].as_str().unwrap()).collect();
    assert!(names.len() <= 50, "{names:?}");
    for name in ["link_map", "create_campaign", "attack", "undo", "place_tokens", "chat_send", "map_switch"] {
        assert!(names.contains(&name), "{name}");
    }
}
