//! Campaigns of format 1, and what an export carries beyond dndkit's keys.

use serde_json::{Value, json};
use tablehost_sdk::store;

use crate::table::{Table, column, gives, holds, mentions, rolls};

/// The keys that the last release of format 1 stored, in the middle of a fight, and its export of the active campaign.
const FORMAT_1: &str = include_str!("fixtures/format-1.json");

fn fixture() -> Value {
    serde_json::from_str(FORMAT_1).unwrap()
}

fn put_format_1(table: &mut Table) {
    let fixture = fixture();
    let mut entries = fixture["store"].as_object().unwrap().iter();
    table.host.within(|| entries.try_for_each(|(key, value)| store::put(key, value))).unwrap();
}

fn migrated() -> Table {
    let mut table = Table::bare();
    put_format_1(&mut table);
    table.host.restart();
    table
}

/// Takes out what the two formats write in different ways.
fn without_rules(mut save: Value) -> Value {
    for key in ["tablehost", "not_in_dndkit"] {
        save.as_object_mut().unwrap().remove(key);
    }
    for key in ["lasting_effects", "legendary_resistances_spent"] {
        save["game_state"].as_object_mut().unwrap().remove(key);
    }
    for fighter in save["game_state"]["initiative_order"].as_array_mut().unwrap() {
        fighter.as_object_mut().unwrap().remove("last_failed_save");
    }
    for monster in save["monsters"].as_object_mut().unwrap().values_mut() {
        monster.as_object_mut().unwrap().retain(|key, _| key != "stat_lines" && key != "tree");
    }
    save
}

fn sheet_mut<'a>(save: &'a mut Value, name: &str) -> &'a mut Value {
    save["characters"].as_object_mut().unwrap().values_mut().find(|sheet| sheet["name"] == name).unwrap()
}

fn effects_on(table: &mut Table, name: &str) -> Value {
    let save = table.save();
    let creature = save["tablehost"]["creatures"].as_array().unwrap().iter().find(|it| it["name"] == name).unwrap();
    creature["effects"].as_array().into_iter().flatten().map(|effect| effect["def"]["name"].clone()).collect()
}

#[test]
fn a_campaign_of_format_1_opens_whole() {
    let mut table = migrated();
    assert_eq!(without_rules(table.save()), without_rules(fixture()["export"].clone()));
    assert_eq!(table.host.store()["format"], "2");
    assert_eq!(effects_on(&mut table, "Hrolf"), json!(["Bless", "Rage"]));
    holds(&table.save()["game_state"], json!({"legendary_resistances_spent": {"mère vase": 1}}));
    table.says("get_events", json!({"search": "water"}), &["The weir breaks"]);
    table.refuses("undo", json!({}), &[]);
}

#[test]
fn its_effects_apply_and_end_as_they_would_have() {
    for mut table in [migrated(), Table::importing(&fixture()["export"].to_string())] {
        let ladle = json!({"attacker": "Mère Vase", "target": "Hrolf", "roll": 15, "damage_rolls": [6]});
        gives(&table.call("attack", ladle), json!({"total": 21, "damage": 5}));
        let axe = json!({"attacker": "Hrolf", "target": "Mère Vase", "roll": 15, "damage_rolls": [5]});
        gives(&table.says("attack", axe, &["Bless"]), json!({"damage": 10}));
        table.says("get_character", json!({"name_or_id": "Issa"}), &["AC 13"]);

        table.call("set_concentration", json!({"name": "Odo"}));
        assert_eq!(effects_on(&mut table, "Hrolf"), json!(["Rage"]));
        table.next_turn();
        table.call("next_turn", json!({"rolls": rolls(&[("Mill Goblin", 15)])}));
        holds(&table.fighter("Mill Goblin"), json!({"conditions": ["paralyzed"]}));
        table.call("set_concentration", json!({"name": "Issa"}));
        holds(&table.fighter("Mill Goblin"), json!({"conditions": []}));
        table.next_turn();
        table.next_turn();
        holds(&table.fighter("Weir Eel"), json!({"condition_rounds": {"blinded": 1}}));
    }
}

#[test]
fn its_homebrew_and_imported_content_play_on() {
    let mut table = migrated();
    let burn = json!({"names": ["Mère Vase"], "amount": -10, "damage_type": "fire"});
    table.call("change_hit_points", burn);
    holds(&table.fighter("Mère Vase"), json!({"hit_points": 45}));
    table.refuses("force_save", json!({"source": "Eel", "action": "Spray", "targets": ["Hrolf"]}), &["recharge"]);
    table.says("get_monsters", json!({"name": "Mill Goblin"}), &["Scimitar"]);
    table.says("end_combat", json!({}), &["Rat"]);
    table.call("undo", json!({}));
    holds(&table.fighter("Weir Eel"), json!({"position": "D6"}));
}

#[test]
fn a_deleted_campaign_is_migrated_too() {
    let mut table = migrated();
    table.call("restore_campaign", json!({"name": "Ice Road"}));
    holds(&table.sheet("Yrsa"), json!({"hit_points_current": 18, "conditions": ["poisoned"]}));
}

#[test]
fn a_call_that_may_write_migrates_and_is_not_undone_into_format_1() {
    let mut table = Table::bare();
    table.campaigns();
    put_format_1(&mut table);
    table.refuses("get_game_state", json!({}), &["earlier tablehost", "--read-only"]);
    table.hit("Hrolf", -1);
    table.refuses("undo", json!({}), &[]);
    holds(&table.sheet("Hrolf"), json!({"hit_points_current": 30}));
}

#[test]
fn an_export_comes_back_with_its_effects_and_says_what_dndkit_loses() {
    let save = migrated().save();
    mentions(&save["not_in_dndkit"].to_string(), &["Rage on Hrolf", "purse of Hrolf", "Mill Goblin"]);
    assert_eq!(Table::importing(&save.to_string()).save(), save);
    let plain = Table::fighting(&["Mira", "Tor"]).save();
    assert_eq!(plain.get("tablehost"), None);
}

#[test]
fn what_dndkit_holds_wins_over_the_snapshot() {
    let mut save = migrated().save();
    sheet_mut(&mut save, "Odo")["concentration"] = Value::Null;
    sheet_mut(&mut save, "Hrolf")["hit_points_current"] = 3.into();
    let order = save["game_state"]["initiative_order"].as_array_mut().unwrap();
    order[3]["conditions"] = json!(["cursed", "prone"]);
    order[4] = json!({"name": "Heron", "initiative": 16, "hit_points": 4});

    let mut table = Table::importing(&save.to_string());
    holds(&table.sheet("Hrolf"), json!({"hit_points_current": 3}));
    assert_eq!(effects_on(&mut table, "Hrolf"), json!(["Rage"]));
    holds(&table.fighter("Mill Goblin"), json!({"conditions": ["cursed", "prone"]}));
    let names = column(&table.save()["tablehost"]["creatures"], "name").to_string();
    assert!(names.contains("Heron") && !names.contains("Vase"), "{names}");
}

#[test]
fn a_snapshot_that_cannot_be_read_is_refused() {
    for snapshot in [json!({"clock": {"seconds": 1e18}}), json!({"creatures": [{"id": ""}]}), json!({"zones": 3})] {
        let save = json!({"name": "Odd", "game_state": {}, "tablehost": snapshot}).to_string();
        mentions(Table::bare().host.import(save.as_bytes()).unwrap_err().message(), &["tablehost: "]);
    }
}

#[test]
fn what_the_engine_has_no_place_for_is_exported_again() {
    let odd = json!({
        "name": "Ash", "hit_dice_remaining": "2D4", "spell_slots_used": {"1": 0, "pact": 1},
        "conditions": ["hexed", "stunned"], "condition_rounds": {"hexed": 2, "stunned": 500},
    });
    let field =
        json!({"width": 3, "height": 3, "walls": ["C3", "A1"], "difficult": [], "area": [], "area_label": null});
    let order = json!([{"name": "Ghost", "character_id": "gone", "hit_points": 3}]);
    let state = json!({"in_combat": true, "battlefield": field, "initiative_order": order});
    let mut table =
        Table::importing(&json!({"name": "Odd", "game_state": state, "characters": {"a": odd}}).to_string());
    holds(&table.sheet("Ash"), odd);
    holds(&table.fighter("Ghost"), json!({"character_id": "gone"}));
    holds(&table.save()["game_state"], json!({"battlefield": field}));
}

#[test]
fn the_largest_stat_blocks_and_a_summons_come_back_from_an_export() {
    let mut table = Table::heroes_fighting(&["Odo", "Issa", "Lich"]);
    for name in ["Lich", "Vampire", "Kraken", "Ancient Gold Dragon", "Tarrasque"] {
        table.call("save_monster", json!({"name": format!("Elder {name}"), "based_on": name}));
    }
    table.lay_out(&[], &[("Odo", "B2"), ("Issa", "B9"), ("Lich", "P5")]);
    table.call("cast_spell", json!({"caster": "Odo", "spell": "Conjure Animals", "free": true}));
    table.call("cast_spell", json!({"caster": "Issa", "spell": "Web", "at": "J9"}));
    let save = table.save();
    mentions(&save["not_in_dndkit"].to_string(), &["summons", "zones of Web"]);

    let mut copy = Table::importing(&save.to_string());
    assert_eq!(copy.save(), save);
    copy.call("set_concentration", json!({"name": "Odo"}));
    assert_eq!(copy.save()["game_state"]["initiative_order"].as_array().unwrap().len(), 3);
}
