//! Characters from D&D Beyond and Foundry, and importing one again.

use dnd5e_rules::edition::Edition;
use serde_json::{Value, json};

use crate::table::{Table, mentions};

const FIGHTER: &str = include_str!("../../../../tests/fixtures/imports/beyond-fighter.json");
const TWO_CLASSES: &str = include_str!("../../../../tests/fixtures/imports/beyond-two-classes.json");
const CLERIC: &str = include_str!("../../../../tests/fixtures/imports/foundry-cleric.json");
const BRENNA: &str = "Brenna Coalridge";

/// Without its envelope.
fn beyond(text: &str) -> Value {
    serde_json::from_str::<Value>(text).unwrap()["data"].take()
}

fn cleric() -> Value {
    serde_json::from_str(CLERIC).unwrap()
}

fn push(list: &mut Value, member: Value) {
    list.as_array_mut().unwrap().push(member);
}

fn bring(table: &mut Table, file: &Value) -> String {
    table.host.import_named("sheet.json", file.to_string().as_bytes()).unwrap()
}

fn with(file: &Value) -> (Table, String) {
    let mut table = Table::empty(Edition::Original);
    let report = bring(&mut table, file);
    (table, report)
}

fn shows(table: &mut Table, name: &str, facts: &[&str]) {
    table.says("get_character", json!({"name_or_id": name}), facts);
}

fn effect(key: &str, value: &str) -> Value {
    json!([{"transfer": true, "changes": [{"key": key, "mode": 2, "value": value}]}])
}

#[test]
fn a_bonus_that_the_engine_knows_counts_once_with_or_without_the_envelope() {
    for file in [serde_json::from_str(FIGHTER).unwrap(), beyond(FIGHTER)] {
        let (mut table, report) = with(&file);
        mentions(&report, &[BRENNA, "35/44 HP, AC 19"]);
        assert!(!report.contains("homebrew"), "{report}");
        shows(&mut table, BRENNA, &["STR 18", "Athletics +6", "Warhammer, +1 +7, 1d8+5", "31 gp 4 sp", "Torch x6"]);
    }
}

#[test]
fn a_feat_that_only_the_file_knows_follows_the_level() {
    let mut file = beyond(FIGHTER);
    push(
        &mut file["feats"],
        json!({"definition": {"id": 1, "name": "Oak Heart", "description": "<p>Hard to fell.</p>"}}),
    );
    push(
        &mut file["feats"],
        json!({"definition": {"id": 2, "name": "Tall Tales", "description": "<p>People listen.</p>"}}),
    );
    let bonus = json!({"type": "bonus", "subType": "hit-points-per-level", "value": "2", "componentId": 1});
    push(&mut file["modifiers"]["feat"], bonus);
    let (mut table, report) = with(&file);
    mentions(&report, &["43/52 HP", "as homebrew: Oak Heart", "can teach them): Tall Tales"]);
    table.call("level_up", json!({"name_or_id": BRENNA}));
    shows(&mut table, BRENNA, &["/64 HP"]);
}

#[test]
fn wounds_conditions_and_spent_uses_come_in() {
    let mut file = beyond(FIGHTER);
    (file["temporaryHitPoints"], file["baseHitPoints"], file["currentXp"]) = (json!(5), json!(33), json!(2_900));
    file["conditions"] = json!([{"id": 11}, {"id": 4, "level": 2}]);
    file["classes"][0]["hitDiceUsed"] = json!(3);
    let limit = json!({"maxUses": 1, "numberUsed": 1, "resetType": 1});
    push(&mut file["actions"]["class"], json!({"name": "Second Wind", "componentId": 7010, "limitedUse": limit}));
    let (mut table, _) = with(&file);
    shows(&mut table, BRENNA, &["40/49 HP", "5 temp", "poisoned", "exhaustion 2", "Second Wind 0/1", "2900 XP"]);
    assert_eq!(table.sheet(BRENNA)["hit_dice_remaining"], "1d10");
}

#[test]
fn a_spell_is_cast_with_the_ability_of_the_class_that_the_file_says() {
    let mut file = beyond(TWO_CLASSES);
    // The wizard's list has it too, and a wizard's DC is 14.
    let spell = json!({"prepared": true, "definition": {"name": "Hold Person", "level": 2}});
    push(&mut file["classSpells"][1]["spells"], spell);
    let (mut table, _) = with(&file);
    shows(&mut table, "Oswin", &["level 1: 3/4, level 2: 1/3, level 3: 2/2"]);
    table.fight(&["Oswin Tarrow", "Bandit"]);
    table.says("cast_spell", json!({"caster": "Oswin", "spell": "Hold Person", "targets": ["Bandit"]}), &["DC 13"]);
}

#[test]
fn gear_and_spells_that_are_in_no_book_work_from_their_fields() {
    let (mut table, report) = with(&cleric());
    mentions(&report, &["20/26 HP, AC 19", "Pilgrim's Scales, Warding Bead, Bell Mace, Tolling Rebuke"]);
    shows(&mut table, "Ilse", &["Bell Mace +5, 1d6+3 bludgeoning", "level 1: 3/4, level 2: 1/2"]);
    table.fight(&["Ilse Marrow", "Ogre"]);
    let cast = json!({"caster": "Ilse", "spell": "Tolling Rebuke", "targets": ["Ogre"], "level": 2});
    table.says("cast_spell", cast, &["DC 13", "3d6"]);
    table.call("update_character", json!({"name_or_id": "Ilse", "dexterity": 10}));
    shows(&mut table, "Ilse", &["AC 17"]);
}

#[test]
fn a_namesake_with_other_figures_is_its_owners_alone() {
    let mut file = cleric();
    file["items"][7]["name"] = json!("Mace");
    file["items"][7]["system"]["damage"]["base"]["denomination"] = json!(10);
    let (mut table, _) = with(&file);
    table.call(
        "create_character",
        json!({"name": "Bo", "character_class": "Fighter", "race": "Human", "items": ["Mace"]}),
    );
    shows(&mut table, "Ilse", &["Mace +5, 1d10+3"]);
    shows(&mut table, "Bo", &["Mace +2, 1d6"]);
}

#[test]
fn a_bonus_that_is_typed_in_for_a_built_in_feature_counts_once() {
    let mut file = cleric();
    file["items"][0]["name"] = json!("Hill Dwarf");
    file["system"]["attributes"]["hp"]["bonuses"] = json!({"level": "1", "overall": "4"});
    let style = json!({"name": "Fighting Style: Defense", "type": "feat", "effects": effect("system.attributes.ac.bonus", "+1")});
    push(&mut file["items"], style);
    mentions(&with(&file).1, &["20/33 HP, AC 20"]);
}

#[test]
fn a_class_that_is_in_no_book_has_its_die_and_its_slots() {
    let mut file = cleric();
    file["items"][1]["name"] = json!("Bell Ringer");
    file["items"][1]["system"]["source"]["rules"] = json!("2024");
    push(&mut file["items"], json!({"name": "Odd Luck", "type": "feat", "effects": effect("flags.other.luck", "1")}));
    push(&mut file["items"], json!({"name": "Belfry", "type": "facility"}));
    let (mut table, report) = with(&file);
    mentions(&report, &["Belfry (of the type facility)"]);
    mentions(&report, &["20/26 HP, AC 19", "built by the 2024 rules", "Not applied: Odd Luck (flags.other.luck 1)"]);
    shows(&mut table, "Ilse", &["level 1: 3/4, level 2: 1/2", "WIS +5", "Bell Mace +5"]);
}

#[test]
fn what_only_the_game_master_knows_stays_off_the_sheet() {
    let mut file = cleric();
    file["system"]["details"]["biography"]["value"] =
        json!("<p>A pilgrim.</p><section class=\"secret\">A spy.</section>");
    file["items"][6]["system"]["identified"] = json!(false);
    file["items"][6]["system"]["unidentified"] = json!({"name": "Dull Bead"});
    let (mut table, report) = with(&file);
    mentions(&report, &["AC 19", "the secret passage of its biography"]);
    let sheet = table.sheet("Ilse Marrow");
    assert_eq!((&sheet["bio"], &sheet["inventory"][3]["name"]), (&json!("A pilgrim."), &json!("Dull Bead")));
}

#[test]
fn a_bad_character_is_refused_with_its_cause() {
    for (pointer, value, cause) in [
        ("/stats/0/value", json!(-9), "its strength is"),
        ("/classes/0/level", json!(21), "must be 1 to 20"),
        ("/classes", json!([]), "it has no class"),
        ("/name", json!(null), "it has no name"),
        (
            "/inventory/3/definition/grantedModifiers/0",
            json!({"type": "bonus", "subType": "magic", "value": -401}),
            "bonus must be from -10",
        ),
    ] {
        let mut file = beyond(FIGHTER);
        *file.pointer_mut(pointer).unwrap() = value;
        let refusal = Table::empty(Edition::Original).host.import(file.to_string().as_bytes()).unwrap_err();
        mentions(&refusal.to_string(), &[cause]);
    }
    let cut_off = Table::empty(Edition::Original).host.import(&FIGHTER.as_bytes()[..3_000]).unwrap_err();
    mentions(&cut_off.to_string(), &["not whole, valid JSON"]);
}

/// Level 5, a new name, her plate on in place of her mail, and two more torches.
fn grown() -> Value {
    let mut file = beyond(FIGHTER);
    (file["name"], file["baseHitPoints"], file["removedHitPoints"]) = (json!("Brenna the Bold"), json!(34), json!(0));
    file["classes"][0]["level"] = json!(5);
    file["inventory"][0]["equipped"] = json!(true);
    file["inventory"][4]["quantity"] = json!(8);
    file["inventory"].as_array_mut().unwrap().remove(1);
    file
}

#[test]
fn importing_again_updates_the_build_and_keeps_what_happened_in_play() {
    let (mut table, _) = with(&beyond(FIGHTER));
    table.fight(&[BRENNA, "Ogre"]);
    table.call("use_resource", json!({"character_name_or_id": BRENNA, "resource": "Action Surge"}));
    table.hit(BRENNA, -11);
    table.afflict(BRENNA, "poisoned");
    let own = json!({"name_or_id": BRENNA, "player_name": "Sam", "notes": "Owes Hob.", "experience_points": 7_000});
    table.call("update_character", own);
    table.call("add_item_to_character", json!({"character_name_or_id": BRENNA, "item_name": "Silver Key"}));
    table.call(
        "remove_item_from_character",
        json!({"character_name_or_id": BRENNA, "item_name": "Torch", "quantity": 5}),
    );

    let report = bring(&mut table, &grown());
    mentions(&report, &["an update of Brenna the Bold", "level 5 (was 4)", "max HP 54 (was 44)", "AC 21 (was 19)"]);
    let kept = ["34/54 HP", "poisoned", "Action Surge 0/1", "Sam", "Owes Hob.", "7000 XP", "Silver Key", "Torch x3"];
    shows(&mut table, "Brenna the Bold", &kept);
    table.says("attack", json!({"attacker": "Brenna the Bold", "target": "Ogre", "weapon": "Warhammer"}), &["+8"]);
    table.call("undo", json!({}));
    table.call("undo", json!({}));
    shows(&mut table, BRENNA, &["level 4", "24/44 HP", "Chain Mail"]);
}

#[test]
fn the_same_file_again_changes_nothing_even_after_an_export() {
    let (mut table, _) = with(&cleric());
    table.call("use_spell_slot", json!({"character_name_or_id": "Ilse", "level": 2}));
    table.call("remove_item_from_character", json!({"character_name_or_id": "Ilse", "item_name": "Plate Armor"}));
    let mut table = Table::importing(&table.save().to_string());
    mentions(&bring(&mut table, &cleric()), &["are as they were", "20/26 HP, AC 19"]);
    shows(&mut table, "Ilse", &["level 2: 0/2"]);
}

#[test]
fn homebrew_follows_the_file_until_the_game_master_changes_it() {
    let (mut table, _) = with(&cleric());
    let mut file = cleric();
    file["items"][6]["effects"] = effect("system.attributes.ac.bonus", "2");
    mentions(&bring(&mut table, &file), &["AC 20 (was 19)"]);
    let tree = json!({"features": [{"modifiers": [{"armor": 4}]}]});
    table.call("save_homebrew", json!({"kind": "item", "name": "Warding Bead", "tree": tree}));
    mentions(&bring(&mut table, &file), &["AC 22"]);
}

#[test]
fn one_undo_takes_a_new_character_back_with_its_homebrew() {
    let (mut table, _) = with(&cleric());
    table.call("undo", json!({}));
    table.says("list_characters", json!({}), &["Add one with create_character"]);
    assert!(!table.save().to_string().contains("Warding Bead"));
}
