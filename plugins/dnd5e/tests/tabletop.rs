//! The view `tabletop-1` and the tool that goes with it, as any tabletop's follower relies on them.

use serde_json::{Value, json};
use tablehost_sdk::pages::Audience;
use tablehost_sdk::{Answer, Result};

use crate::table::{Table, mentions};

fn view(table: &mut Table) -> Value {
    table.host.view("tabletop-1", &Audience::GameMaster).unwrap()
}

fn send(table: &mut Table, mut news: Value) -> Result<Answer> {
    news["campaign"] = view(table)["campaign"].take();
    table.host.call("take_from_tabletop", json!({"news": news}))
}

fn creature(table: &mut Table, name: &str) -> Value {
    view(table)["creatures"].as_array().unwrap().iter().find(|it| it["name"] == name).cloned().unwrap_or_default()
}

fn una() -> Value {
    json!({
        "id": "7", "name": "Una", "class": "Fighter", "level": 3, "race": "Human", "scores": [16, 12, 14, 10, 10, 10],
        "features": ["Champion", "Fighting Style: Defense", "Second Wind (1/rest): regain 1d10+3"],
        "items": [{"name": "Chain Mail", "quantity": 1, "equipped": true}],
        "attacks": [{"name": "Longsword", "bonus": 5, "damage": "1d8+3 slashing"}, {"name": "Oar", "damage": "2d4+3 bludgeoning"}],
    })
}

/// A hall of 12 by 4, with Una at A1, a bandit at B1, and a hidden ghoul behind a door.
fn linked(fog: bool) -> Table {
    let mut table = Table::new();
    let doors = [json!({"line": [6, 1, 6, 2], "state": "closed"})];
    let walls = [[6, 0, 6, 1], [6, 2, 6, 4]];
    let arrivals = json!([
        {"key": "a", "name": "Una", "at": [0, 0], "counts": {"hp": 20, "max_hp": 28}, "sheet": una()},
        {"key": "b", "name": "Bandit", "at": [1, 0]},
        {"key": "c", "name": "Ghoul", "at": [9, 1], "hidden": true},
        {"key": "d", "name": "Wolf", "at": [9, 3]},
    ]);
    let map = json!({"name": "Hall", "width": 12, "height": 4, "walls": walls, "doors": doors, "fog": fog});
    let answer = send(&mut table, json!({"link": true, "map": map, "arrivals": arrivals})).unwrap();
    assert_eq!(answer.field("ids")["b"], "@b");
    table
}

#[test]
fn the_view_has_the_fields_that_are_promised() {
    assert_eq!(view(&mut Table::bare()), json!({"campaign": null}));
    let mut table = linked(false);
    let order = json!([{"name": "Una", "initiative": 9}, {"name": "Ghoul", "initiative": 7}, {"name": "Bandit", "initiative": 5}]);
    table.call("start_combat", json!({"participants": order}));
    table.call(
        "attack",
        json!({"attacker": "Una", "target": "Bandit", "roll": 19, "damage_rolls": [2], "end_turn": true}),
    );
    let (seen, una) = (view(&mut table), creature(&mut table, "Una")["id"].clone());
    let door = json!({"line": [6.0, 1.0, 6.0, 2.0], "state": "closed"});
    assert_eq!(seen["map"], json!({"name": "Hall", "width": 12, "height": 4, "doors": [door]}));
    let order = json!([{"id": una, "initiative": 9}, {"id": "@b", "initiative": 5}]);
    assert_eq!(seen["fight"], json!({"round": 1, "current": una, "order": order}));
    let line = json!({"number": seen["story"]["last"], "text": "Una attacks Bandit with Longsword: 24, a critical hit. 5 slashing damage."});
    assert_eq!(seen["story"]["lines"], json!([line]));
    let ghoul = json!({
        "id": "@c", "name": "Ghoul", "kind": "foe", "at": [9, 1], "side": 1, "hidden": true, "dead": false,
        "counts": {"hp": 22, "max_hp": 22, "temp_hp": 0}, "conditions": [],
    });
    assert_eq!(creature(&mut table, "Ghoul"), ghoul);
}

#[test]
fn a_sheet_s_names_become_its_rules() {
    let sheet = linked(false).call("get_character", json!({"name_or_id": "Una"}));
    mentions(sheet.text(), &["Champion", "20/28 HP, AC 17", "Improved Critical", "Oar", "2d4+3 bludgeoning"]);
    assert!(!sheet.text().contains("Not applied"), "{}", sheet.text());
}

#[test]
fn a_fight_takes_those_in_sight_and_its_end_reveals_nobody() {
    let mut table = linked(true);
    mentions(table.call("start_combat", json!({})).text(), &["until add_combatant: Ghoul, Wolf."]);
    table.call("end_combat", json!({}));
    assert_eq!(["Ghoul", "Wolf"].map(|name| creature(&mut table, name)["hidden"].clone()), [true, false]);
    let shown = table.host.view("combat", &Audience::Table).unwrap().to_string();
    assert!(shown.contains("Bandit") && !shown.contains("Ghoul") && !shown.contains("Wolf"), "{shown}");
}

#[test]
fn a_tabletop_s_creatures_go_with_its_map_and_move_with_the_campaign() {
    let mut table = linked(false);
    for format in ["5e-campaign", "dndkit"] {
        let mut moved = Table::importing(std::str::from_utf8(&table.host.export(format).unwrap()).unwrap());
        assert_eq!(creature(&mut moved, "Ghoul"), creature(&mut table, "Ghoul"), "{format}");
    }
    table.call("update_map", json!({"put_away": true}));
    assert_eq!(["Una", "Bandit", "Ghoul"].map(|name| creature(&mut table, name).is_null()), [false, true, true]);
}

#[test]
fn bad_news_is_refused_with_its_cause_and_changes_nothing() {
    let mut table = linked(false);
    let before = table.host.store().clone();
    for (news, cause) in [
        (json!({"tokens": []}), "unknown field `tokens`"),
        (json!({"arrivals": [{"key": "../x", "name": "Rat"}]}), "A token's key"),
        (json!({"arrivals": [{"key": "x", "name": "Rat", "at": [50, 0]}]}), "not on the map"),
        (json!({"changes": [{"id": "@b", "counts": {"hp": [11, -4]}}]}), "from 0 to"),
        (json!({"map": {"name": "Hall", "width": 4, "height": 4, "walls": [[0, 0, 1e30, 1]]}}), "off the map"),
    ] {
        mentions(send(&mut table, news).unwrap_err().message(), &[cause]);
        assert_eq!(*table.host.store(), before);
    }
}

/// With Una's id.
fn change_una(table: &mut Table, mut change: Value) -> Answer {
    change["id"] = creature(table, "Una")["id"].take();
    send(table, json!({"changes": [change]})).unwrap()
}

#[test]
fn an_edit_of_a_sheet_keeps_what_was_gained_in_the_game() {
    let (mut table, mut sheet) = (linked(false), una());
    sheet["armor_class"] = json!(17);
    change_una(&mut table, json!({"sheet": sheet}));
    table.call("level_up", json!({"name_or_id": "Una"}));
    table.call("update_character", json!({"name_or_id": "Una", "strength": 18}));
    table.call("add_item_to_character", json!({"character_name_or_id": "Una", "item_name": "Shield"}));
    table.call("update_item", json!({"character_name_or_id": "Una", "item_name": "Shield", "worn": true}));
    sheet["alignment"] = json!("Lawful Good");
    change_una(&mut table, json!({"sheet": sheet}));
    let una = table.call("get_character", json!({"name_or_id": "Una"}));
    assert_eq!([una.field("level"), una.field("ac")], [4, 19]);
    mentions(una.text(), &["Lawful Good", "STR 18"]);
    sheet["level"] = json!(6);
    change_una(&mut table, json!({"sheet": sheet}));
    assert_eq!(table.call("get_character", json!({"name_or_id": "Una"})).field("level"), 6);
}

#[test]
fn a_form_that_is_set_to_no_hit_points_ends_and_nobody_falls() {
    let mut table = linked(false);
    table.call(
        "cast_spell",
        json!({"caster": "Una", "spell": "Polymorph", "targets": ["Una"], "form": "Wolf", "free": true}),
    );
    assert_eq!(creature(&mut table, "Una")["counts"]["hp"], 11);
    change_una(&mut table, json!({"counts": {"hp": [11, 0]}}));
    assert_eq!(creature(&mut table, "Una")["counts"]["hp"], 20);
}

#[test]
fn the_rules_say_which_of_a_player_s_d20s_counts() {
    for (mode, faces, total) in [("", [3, 18], 4), ("advantage", [3, 18], 19), ("disadvantage", [18, 5], 6)] {
        let mut table = linked(false);
        let (has_advantage, has_disadvantage) = (mode == "advantage", mode == "disadvantage");
        let ask = json!({"who": ["Una"], "check": "DEX save", "ask": true, "advantage": has_advantage, "disadvantage": has_disadvantage});
        table.call("roll_check", ask);
        let id = view(&mut table)["asked"][0]["id"].take();
        send(&mut table, json!({"rolls": [{"id": id, "d20": 18, "d20s": faces}]})).unwrap();
        mentions(&view(&mut table)["story"]["lines"].to_string(), &[&format!(": {total}.")]);
        assert_eq!(view(&mut table)["asked"], json!([]));
    }
}

#[test]
fn undo_takes_back_no_step_that_the_model_has_not_heard_of() {
    let mut table = linked(false);
    change_una(&mut table, json!({"at": [0, 2]}));
    mentions(table.call("undo", json!({})).text(), &["moved Una to A3", "Nothing is undone"]);
    mentions(table.call("undo", json!({})).text(), &["Undone: on the tabletop"]);
    assert_eq!(creature(&mut table, "Una")["at"], json!([0, 0]));
}

#[test]
fn a_bystander_is_not_called_unknown() {
    let mut table = linked(true);
    table.call("start_combat", json!({}));
    let refusal = table.host.call("attack", json!({"attacker": "Una", "target": "Wolf"})).unwrap_err();
    mentions(refusal.message(), &["Wolf stands by", "add_combatant"]);
}
