//! Campaigns of format 1, and what an export carries beyond dndkit's keys.

use std::collections::BTreeMap;

use serde_json::{Value, json};
use tablehost_sdk::{Answer, store};

use crate::table::{Table, column, gives, holds, mentions, rolls};

/// The keys that the last release of format 1 stored, in the middle of a fight, and its export of the active campaign.
const FORMAT_1: &str = include_str!("fixtures/format-1.json");

/// What each call of an evening stored with that release: `put`, `delete`, and the `scope` and `label` of its step. Ice Road is
/// deleted, Salt Pans is set aside, and the rest is played at Weir Mill.
const HISTORY: &str = include_str!("fixtures/format-1-history.json");
const STEPS_AT_WEIR_MILL: usize = 14;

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

fn old_calls() -> Vec<Value> {
    serde_json::from_str(HISTORY).unwrap()
}

/// The store and the history as format 1 left them, short of its last calls. No call has migrated them yet.
fn old_evening(calls_short: usize) -> Table {
    let (mut table, calls) = (Table::bare(), old_calls());
    table.campaigns();
    for call in &calls[..calls.len() - calls_short] {
        let replay = || {
            call["put"].as_object().unwrap().iter().try_for_each(|(key, value)| store::put(key, value))?;
            call["delete"].as_array().into_iter().flatten().try_for_each(|key| store::delete(key.as_str().unwrap()))?;
            match call["scope"].as_str() {
                Some(scope) => store::checkpoint(scope, call["label"].as_str().unwrap()),
                None => Ok(()),
            }
        };
        table.host.within(replay).unwrap();
    }
    table
}

fn migrated_evening(calls_short: usize) -> Table {
    let mut table = old_evening(calls_short);
    table.host.restart();
    table.campaigns();
    table
}

/// The campaigns' keys, without the random number of each one's last step.
fn campaign_keys(table: &Table) -> BTreeMap<String, Value> {
    let mut keys = BTreeMap::new();
    for (key, json) in table.host.store().iter().filter(|(key, _)| key.starts_with("c/")) {
        let mut value: Value = serde_json::from_str(json).unwrap();
        if key.ends_with("/updated") {
            value.as_object_mut().unwrap().remove("step");
        }
        keys.insert(key.clone(), value);
    }
    keys
}

/// The campaigns must be as if format 1 had never made its last calls.
#[track_caller]
fn is_short_of(table: &Table, calls_short: usize) {
    assert_eq!(campaign_keys(table), campaign_keys(&migrated_evening(calls_short)), "{calls_short} short");
}

fn undo(table: &mut Table, steps: usize) -> Answer {
    table.call("undo", json!({"steps": steps}))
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
    assert_eq!(table.host.store()["format"], "4");
    assert_eq!(effects_on(&mut table, "Hrolf"), json!(["Bless", "Rage"]));
    holds(&table.save()["game_state"], json!({"legendary_resistances_spent": {"mère vase": 1}}));
    table.says("get_events", json!({"search": "water"}), &["The weir breaks"]);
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
fn what_was_imported_stays_in_the_campaigns_that_had_it() {
    let (mut table, eel) = (migrated(), json!({"kind": "monster", "name": "Weir Eel"}));
    table.says("manage_packs", json!({}), &["Earlier imports", "used here"]);
    table.call("restore_campaign", json!({"name": "Ice Road"}));
    table.says("lookup", eel.clone(), &["Spray"]);
    table.call("create_campaign", json!({"name": "Later", "description": ""}));
    table.refuses("lookup", eel.clone(), &["Weir Eel"]);
    table.call("manage_packs", json!({"name": "Earlier imports", "action": "use"}));
    table.says("lookup", eel, &["Spray"]);
}

#[test]
fn a_deleted_campaign_is_migrated_too() {
    let mut table = migrated();
    table.call("restore_campaign", json!({"name": "Ice Road"}));
    holds(&table.sheet("Yrsa"), json!({"hit_points_current": 18, "conditions": ["poisoned"]}));
}

#[test]
fn each_step_of_format_1_is_undone_and_redone_exactly() {
    let mut table = migrated_evening(0);
    for (call, calls_short) in old_calls().iter().rev().zip(1..=STEPS_AT_WEIR_MILL) {
        gives(&undo(&mut table, 1), json!({"undone": [call["label"]]}));
        is_short_of(&table, calls_short);
        table.host.restart();
    }
    table.refuses("undo", json!({}), &["nothing to undo"]);
    assert_eq!(table.save()["characters"], json!({}));
    for calls_short in (0..STEPS_AT_WEIR_MILL).rev() {
        table.call("redo", json!({}));
        is_short_of(&table, calls_short);
    }
    table.refuses("redo", json!({}), &["nothing to redo"]);
}

#[test]
fn undoing_steps_of_format_1_takes_back_a_fight_a_spell_and_a_character() {
    let mut table = migrated_evening(0);
    mentions(undo(&mut table, 2).text(), &["Orc joins", "Eel leaves", "Eel acts now, in round 1"]);
    holds(&table.sheet("Issa"), json!({"hit_points_current": 24, "conditions": ["prone"]}));
    undo(&mut table, 3);
    holds(&table.sheet("Issa"), json!({"hit_points_current": 30, "conditions": []}));
    assert_eq!(effects_on(&mut table, "Issa"), json!(["Bless"]));
    assert_eq!(table.save()["events"], json!([]));
    undo(&mut table, 2);
    holds(&table.sheet("Odo"), json!({"concentration": null, "spell_slots_used": {}}));
    table.refuses("get_character", json!({"name_or_id": "Issa"}), &["Odo"]);
    table.refuses("undo", json!({"steps": 8}), &["Only 7 steps"]);
    is_short_of(&table, 7);
    undo(&mut table, 1);
    holds(&table.save()["game_state"], json!({"in_combat": false, "initiative_order": []}));
}

#[test]
fn undo_goes_through_new_and_redone_steps_into_those_of_format_1() {
    let mut table = migrated_evening(0);
    table.hit("Odo", -3);
    table.next_turn();
    let played = campaign_keys(&table);
    undo(&mut table, 5);
    is_short_of(&table, 3);
    (0..5).for_each(|_| drop(table.call("redo", json!({}))));
    assert_eq!(campaign_keys(&table), played);
    undo(&mut table, 6);
    is_short_of(&table, 4);

    table.call("create_character", json!({"name": "Pip", "character_class": "Rogue", "race": "Elf"}));
    table.refuses("redo", json!({}), &["nothing to redo"]);
    undo(&mut table, 1);
    undo(&mut table, 2);
    is_short_of(&table, 6);
}

#[test]
fn a_campaign_that_was_set_aside_or_deleted_keeps_its_steps() {
    let mut table = migrated_evening(0);
    for (tool, campaign, hero) in [("load_campaign", "Salt Pans", "Bran"), ("restore_campaign", "Ice Road", "Yrsa")] {
        table.call(tool, json!({"name": campaign}));
        undo(&mut table, 1);
        holds(&table.sheet(hero), json!({"hit_points_current": 25}));
        undo(&mut table, 1);
        assert_eq!(table.save()["characters"], json!({}));
        (0..2).for_each(|_| drop(table.call("redo", json!({}))));
        holds(&table.sheet(hero), json!({"hit_points_current": 18}));
    }
    is_short_of(&table, 0);
}

#[test]
fn every_value_that_the_conversion_replaces_is_kept_until_the_last_old_step_is_undone() {
    let (old, mut table) = (old_evening(0), migrated_evening(0));
    let (before, after) = (old.host.store(), table.host.store());
    for key in before.keys().chain(after.keys()).filter(|key| before.get(*key) != after.get(*key)) {
        if let Some(rest) = key.strip_prefix("c/") {
            let kept = after.get(&format!("format-1/{rest}")).map(String::as_str);
            assert_eq!(kept, Some(before.get(key).map_or("null", String::as_str)), "{key}");
        }
    }
    undo(&mut table, STEPS_AT_WEIR_MILL);
    let kept = old_calls().last().unwrap()["scope"].as_str().unwrap().replacen("c/", "format-1/", 1);
    assert!(table.host.store().keys().all(|key| !key.starts_with(kept.trim_end_matches('/'))));
}

#[test]
fn a_call_that_may_write_migrates_and_is_a_step_like_any_other() {
    let mut table = old_evening(0);
    table.refuses("get_game_state", json!({}), &["earlier tablehost", "--read-only"]);
    table.call("remove_combatant", json!({"name": "Orc"}));
    let played = campaign_keys(&table);
    undo(&mut table, 1);
    is_short_of(&table, 0);
    table.call("redo", json!({}));
    assert_eq!(campaign_keys(&table), played);
    undo(&mut table, 3);
    is_short_of(&table, 2);

    let mut table = old_evening(0);
    undo(&mut table, 1);
    is_short_of(&table, 1);
}

#[test]
fn an_offer_of_the_call_that_migrated_can_be_taken() {
    let mut table = old_evening(3);
    table.says("attack", json!({"attacker": "Eel", "target": "Issa", "roll": 7}), &["a hit", "Shield"]);
    table.says("decide", json!({"take": "Shield"}), &["a miss"]);
    holds(&table.sheet("Issa"), json!({"hit_points_current": 30, "spell_slots_used": {"1": 1}}));
    undo(&mut table, 2);
    is_short_of(&table, 4);
}

#[test]
fn an_export_comes_back_with_its_effects_and_says_what_dndkit_loses() {
    let save = migrated().save();
    mentions(&save["not_in_dndkit"].to_string(), &["Rage on Hrolf", "purse of Hrolf", "Mill Goblin"]);
    let (mut again, mut expected) = (Table::importing(&save.to_string()).save(), save);
    let [now, was] = [&mut again, &mut expected].map(|it| it["not_in_dndkit"].take().to_string());
    assert!(was.contains("the packs Earlier imports") && !now.contains("packs"));
    assert_eq!(again, expected);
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
