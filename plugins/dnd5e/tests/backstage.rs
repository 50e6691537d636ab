//! What the game master changes by hand from the backstage.

use serde_json::{Value, json};
use tablehost_sdk::pages::Audience;

use crate::table::{Table, holds, mentions};

fn desk(table: &mut Table) -> Value {
    table.host.view("desk", &Audience::GameMaster).unwrap()
}

#[track_caller]
fn creature(table: &mut Table, name: &str) -> Value {
    desk(table)["creatures"].as_array().unwrap().iter().find(|one| one["name"] == name).unwrap().clone()
}

/// A name under `who` is sent as that creature's id.
fn send(table: &mut Table, action: &str, mut arguments: Value) -> Result<(), String> {
    if let Some(name) = arguments["who"].as_str().map(str::to_owned) {
        arguments["who"] = creature(table, &name)["id"].take();
    }
    table.host.act(action, &Audience::GameMaster, arguments).map(drop).map_err(|error| error.to_string())
}

#[track_caller]
fn is_refused(table: &mut Table, action: &str, arguments: Value, code: &str) {
    let before = table.host.store().clone();
    let refusal = send(table, action, arguments).unwrap_err();
    assert!(refusal.starts_with(&format!("{code}:")), "{refusal}");
    assert_eq!(table.host.store(), &before);
}

fn heard(table: &mut Table) -> String {
    table.call("wait_for_players", json!({"seconds": 0})).text().to_owned()
}

fn token_of(table: &mut Table, action: &str) -> Value {
    json!({"token": desk(table)[action]["token"]})
}

fn players_map(table: &mut Table) -> Value {
    table.host.view("combat", &Audience::Table).unwrap()["map"].take()
}

/// The party is in a hall, with a closed door to a crypt that it has not seen.
fn dungeon() -> Table {
    let mut table = Table::new();
    let rooms = json!([{"name": "Hall", "at": "A1:D4"}, {"name": "Crypt", "at": "E1:H4"}]);
    table.call("set_battlefield", json!({"rooms": rooms, "doors": [{"at": "D2 east"}], "start": "Hall"}));
    table
}

#[test]
fn each_change_is_one_step_that_the_model_hears_of_once() {
    let mut table = Table::on_map(&[], &[("Mira", "A1"), ("Ogre", "E5")]);
    for (action, arguments, deed) in [
        ("hit_points", json!({"who": "Mira", "change": "damage", "amount": 7}), "dealt 7 damage to Mira"),
        ("hit_points", json!({"who": "Mira", "change": "heal", "amount": 2}), "healed Mira by 2"),
        ("hit_points", json!({"who": "Ogre", "change": "set", "amount": 30}), "set the hit points of Ogre to 30"),
        ("condition", json!({"who": "Ogre", "condition": "prone", "active": true}), "made Ogre prone"),
        ("condition", json!({"who": "Ogre", "condition": "prone", "active": false}), "ended prone on Ogre"),
        ("place", json!({"who": "Mira", "x": 11, "y": 11}), "put Mira on L12"),
        ("hide", json!({"who": "Ogre", "hidden": true}), "hid Ogre"),
        ("hide", json!({"who": "Ogre", "hidden": false}), "revealed Ogre"),
    ] {
        let fight = |table: &mut Table| table.host.view("combat", &Audience::GameMaster).unwrap();
        let before = fight(&mut table);
        send(&mut table, action, arguments).unwrap();
        let after = fight(&mut table);
        assert_ne!(after, before, "{deed}");
        mentions(&heard(&mut table), &["Backstage", deed]);
        assert!(!heard(&mut table).contains(deed));
        table.says("undo", json!({}), &["done backstage", deed]);
        assert_eq!(fight(&mut table), before, "{deed}");
        table.call("redo", json!({}));
    }
    holds(&creature(&mut table, "Mira"), json!({"hp": 15}));
    holds(&creature(&mut table, "Ogre"), json!({"hp": 30, "conditions": [], "hidden": false}));
    table.says("get_game_state", json!({}), &["Movement left: 30 ft"]);
}

#[test]
fn damage_follows_the_rules_and_setting_hit_points_raises_the_dead() {
    let mut table = Table::heroes_fighting(&["Odo", "Skeleton", "Pip"]);
    let blow = json!({"who": "Skeleton", "change": "damage", "amount": 3, "damage_type": "bludgeoning"});
    send(&mut table, "hit_points", blow).unwrap();
    assert_eq!(creature(&mut table, "Skeleton")["hp"], 7);

    send(&mut table, "hit_points", json!({"who": "Pip", "change": "damage", "amount": 80})).unwrap();
    is_refused(&mut table, "hit_points", json!({"who": "Pip", "change": "heal", "amount": 5}), "dead");
    is_refused(&mut table, "hit_points", json!({"who": "Pip", "change": "set", "amount": 41}), "over_maximum");
    send(&mut table, "hit_points", json!({"who": "Pip", "change": "set", "amount": 40})).unwrap();
    holds(&creature(&mut table, "Pip"), json!({"hp": 40, "death_saves": [0, 0]}));
}

#[test]
fn an_immunity_holds_until_it_is_overruled() {
    let mut table = Table::heroes_fighting(&["Odo", "Skeleton"]);
    let mut poison = json!({"who": "Skeleton", "condition": "poisoned", "active": true});
    is_refused(&mut table, "condition", poison.clone(), "immune");
    poison["force"] = true.into();
    send(&mut table, "condition", poison).unwrap();
    assert_eq!(creature(&mut table, "Skeleton")["conditions"], json!(["poisoned"]));
}

#[test]
fn what_is_done_to_a_hidden_foe_is_a_secret() {
    let mut table = Table::on_map(&[], &[("Mira", "A1"), ("Ogre", "E5")]);
    table.call("place_tokens", json!({"tokens": [{"who": "Ogre", "hidden": true}]}));
    send(&mut table, "hit_points", json!({"who": "Ogre", "change": "damage", "amount": 4})).unwrap();
    send(&mut table, "place", json!({"who": "Ogre", "x": 7, "y": 7})).unwrap();
    mentions(&heard(&mut table), &["{dealt 4 damage to Ogre}", "{put Ogre on H8}"]);
    for view in ["combat", "story"] {
        assert!(!table.host.view(view, &Audience::Table).unwrap().to_string().contains("Ogre"), "{view}");
    }
}

#[test]
fn what_cannot_be_done_is_refused_with_a_code() {
    let mut table = Table::on_map(&["C3"], &[("Mira", "A1"), ("Goblin", "E5"), ("Ogre", "H8")]);
    is_refused(&mut table, "place", json!({"who": "Mira", "x": 2, "y": 2}), "no_room");
    is_refused(&mut table, "place", json!({"who": "Mira", "x": 4, "y": 4}), "no_room");
    is_refused(&mut table, "place", json!({"who": "Mira", "x": 12, "y": 0}), "gone");
    is_refused(&mut table, "reveal", json!({"area": "A1"}), "no_fog");
    is_refused(&mut table, "door", json!({"index": 0, "state": "open"}), "gone");

    let goblin = creature(&mut table, "Goblin")["id"].take();
    table.hit("Goblin", -7);
    let late = table.host.act("hide", &Audience::GameMaster, json!({"who": goblin, "hidden": true}));
    assert!(late.unwrap_err().to_string().starts_with("gone:"));
}

#[test]
fn no_player_has_the_actions_or_the_view() {
    let mut table = Table::new();
    let phone = Audience::Player(table.host.seats().unwrap().remove(0));
    for audience in [phone, Audience::Table] {
        assert!(table.host.view("desk", &audience).is_err());
        for (action, arguments) in [("find", json!({})), ("phones", json!({"may_act": false}))] {
            mentions(&table.host.act(action, &audience, arguments).unwrap_err().to_string(), &["no action"]);
        }
    }
}

#[test]
fn the_fog_lifts_from_a_square_or_a_room_and_a_door_opens() {
    let mut table = dungeon();
    assert_eq!((&desk(&mut table)["has_fog"], &players_map(&mut table)["frame"]), (&json!(true), &json!([0, 0, 4, 4])));
    send(&mut table, "reveal", json!({"area": "E1"})).unwrap();
    assert_eq!(players_map(&mut table)["frame"], json!([0, 0, 5, 4]));
    send(&mut table, "reveal", json!({"area": "Crypt"})).unwrap();
    assert_eq!(players_map(&mut table)["frame"], json!([0, 0, 8, 4]));
    send(&mut table, "door", json!({"index": 0, "state": "open"})).unwrap();
    assert_eq!(players_map(&mut table)["doors"][0]["state"], "open");
    mentions(&heard(&mut table), &["showed the players Crypt", "door at D2 east open"]);
    is_refused(&mut table, "reveal", json!({"area": "Attic"}), "gone");
}

#[test]
fn undo_and_redo_name_their_step_and_refuse_any_other() {
    let mut table = Table::fighting(&["Mira", "Ogre"]);
    table.hit("Mira", -3);
    let first = token_of(&mut table, "undo");
    table.hit("Mira", -4);
    is_refused(&mut table, "undo", first, "moved");
    mentions(desk(&mut table)["undo"]["label"].as_str().unwrap(), &["change_hit_points", "13/20"]);
    assert_eq!(desk(&mut table)["redo"], Value::Null);

    let second = token_of(&mut table, "undo");
    send(&mut table, "undo", second.clone()).unwrap();
    assert_eq!(creature(&mut table, "Mira")["hp"], 17);
    mentions(&heard(&mut table), &["undid the step", "change_hit_points", "Mira"]);
    is_refused(&mut table, "undo", second, "moved");

    // The history is at the same step again, with something else to redo.
    let stale = token_of(&mut table, "redo");
    table.afflict("Ogre", "prone");
    table.call("undo", json!({}));
    is_refused(&mut table, "redo", stale, "moved");
    mentions(desk(&mut table)["redo"]["label"].as_str().unwrap(), &["set_condition"]);
    let fresh = token_of(&mut table, "redo");
    send(&mut table, "redo", fresh).unwrap();
    assert_eq!(creature(&mut table, "Ogre")["conditions"], json!(["prone"]));
    mentions(&heard(&mut table), &["redid the step"]);
}

#[test]
fn a_step_that_an_offer_has_replaced_is_another_step() {
    let mut table = Table::heroes_fighting(&["Ogre", "Issa"]);
    table.call("attack", json!({"attacker": "Ogre", "target": "Issa", "roll": 9}));
    let seen = token_of(&mut table, "undo");
    table.call("decide", json!({"take": "Shield"}));
    is_refused(&mut table, "undo", seen, "moved");
}

#[test]
fn a_new_campaign_has_nothing_to_undo_and_an_undone_name_comes_back() {
    let mut table = Table::bare();
    table.call("create_campaign", json!({"name": "Ashford", "description": ""}));
    assert_eq!(desk(&mut table)["undo"], Value::Null);
    table.call("update_campaign", json!({"name": "Oakford"}));
    let token = token_of(&mut table, "undo");
    send(&mut table, "undo", token).unwrap();
    assert_eq!(table.campaigns(), json!(["Ashford"]));
}

#[test]
fn acting_from_phones_is_turned_off_and_on_outside_the_history() {
    let mut table = Table::fighting(&["Mira", "Ogre"]);
    let (mira, step) = (Audience::Player(table.host.seats().unwrap().remove(0)), token_of(&mut table, "undo"));
    send(&mut table, "phones", json!({"may_act": false})).unwrap();
    assert_eq!((desk(&mut table)["phones_act"].take(), token_of(&mut table, "undo")), (json!(false), step));
    mentions(&table.host.act("end_turn", &mira, json!({})).unwrap_err().to_string(), &["acting_off"]);
    mentions(&heard(&mut table), &["turned acting from phones off"]);
    send(&mut table, "phones", json!({"may_act": true})).unwrap();
    table.host.act("end_turn", &mira, json!({})).unwrap();
}

#[test]
fn no_change_is_made_that_the_model_would_not_hear_of() {
    let mut table = Table::fighting(&["Mira", "Ogre"]);
    table.call("change_hit_points", json!({"names": ["Ogre"], "amount": 500, "temporary": true}));
    let scratch = json!({"who": "Ogre", "change": "damage", "amount": 1});
    for _ in 0..200 {
        send(&mut table, "hit_points", scratch.clone()).unwrap();
    }
    is_refused(&mut table, "hit_points", scratch.clone(), "unheard");
    assert_eq!(heard(&mut table).matches("dealt 1 damage to Ogre:").count(), 200);
    send(&mut table, "hit_points", scratch).unwrap();
}
