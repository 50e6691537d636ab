//! The view `story`: what it tells of each action, and what it leaves out.

use serde_json::{Value, json};
use tablehost_sdk::pages::Audience;

use crate::table::{Table, column, holds, rolls};

fn calls(table: &mut Table) -> Value {
    table.host.view("story", &Audience::Table).unwrap()["calls"].take()
}

/// The events of one kind in the latest call.
fn latest(table: &mut Table, kind: &str) -> Value {
    let calls = calls(table);
    let events = calls.as_array().unwrap().last().unwrap().as_array().unwrap();
    events.iter().filter(|event| event["event"] == kind).cloned().collect()
}

#[test]
fn an_attack_has_its_die_and_its_damage_but_not_what_the_foe_lost() {
    let mut table = Table::heroes_fighting(&["Brenna", "Ogre"]);
    let blow = json!({"attacker": "Brenna", "target": "Ogre", "weapon": "Longsword", "roll": 20, "damage_rolls": [9]});
    table.call("attack", blow);
    holds(&latest(&mut table, "attacked")[0], json!({"critical": true, "roll": {"face": 20, "total": 26}}));
    holds(&latest(&mut table, "rolled")[0], json!({"who": "Brenna", "for": "damage", "total": 12, "type": "slashing"}));
    assert_eq!(latest(&mut table, "damaged"), json!([{"event": "damaged", "who": "Ogre", "amount": null}]));
}

#[test]
fn a_check_has_its_roll_and_no_outcome_and_a_secret_one_is_left_out() {
    let mut table = Table::heroes();
    let mut check = json!({"check": "Insight", "who": ["Odo"], "dc": 10, "rolls": rolls(&[("Odo", 12)])});
    table.call("roll_check", check.clone());
    let told = json!([[{"event": "checked", "who": "Odo", "test": "Insight", "roll": {"face": 12, "total": 15}}]]);
    assert_eq!(calls(&mut table), told);
    check["secret"] = true.into();
    table.call("roll_check", check);
    assert_eq!(calls(&mut table), told);
}

#[test]
fn a_spell_names_whom_it_affects_unless_its_caster_is_hidden() {
    let mut table = Table::heroes_fighting(&["Odo", "Brenna", "Priest"]);
    table.call("cast_spell", json!({"caster": "Odo", "spell": "Bless", "targets": ["Brenna"]}));
    assert_eq!(column(&latest(&mut table, "affected"), "who"), json!(["Brenna"]));

    table.call("place_tokens", json!({"tokens": [{"who": "Priest", "hidden": true}]}));
    let before = calls(&mut table);
    table.call("cast_spell", json!({"caster": "Priest", "spell": "Longstrider", "targets": ["Brenna"], "free": true}));
    assert_eq!(calls(&mut table), before);
}

#[test]
fn what_happens_as_the_next_turn_begins_is_marked() {
    let mut table = Table::heroes_fighting(&["Brenna", "Troll"]);
    table.hit("Troll", -20);
    table.call("attack", json!({"attacker": "Brenna", "target": "Troll", "roll": 1, "end_turn": true}));
    assert_eq!(column(&latest(&mut table, "attacked"), "new_turn"), json!([null]));
    let calls = calls(&mut table);
    assert_eq!(calls[1][1]["new_turn"], true, "{calls}");
    assert_eq!(column(&latest(&mut table, "healed"), "who"), json!(["Troll"]));
}
