//! Numbers that follow from a sheet, those that override them, and sheets that were stored with numbers of their own.

use serde_json::{Value, json};

use crate::table::{Table, gives, holds};

fn with_ash(class: &str, level: i64, more: Value) -> Table {
    let mut sheet = json!({"name": "Ash", "character_class": class, "race": "Human", "class_level": level});
    sheet.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    let mut table = Table::new();
    table.call("create_character", sheet);
    table
}

fn ash(table: &mut Table) -> tablehost_sdk::Answer {
    table.call("get_character", json!({"name_or_id": "Ash", "explain": true}))
}

fn update(table: &mut Table, mut changes: Value) -> tablehost_sdk::Answer {
    changes["name_or_id"] = "Ash".into();
    table.call("update_character", changes)
}

/// A dndkit save with this one sheet.
fn stored(mut sheet: Value) -> Table {
    sheet["name"] = "Ash".into();
    Table::importing(&json!({"name": "Old", "game_state": {}, "characters": {"Ash": sheet}}).to_string())
}

#[test]
fn a_class_is_read_however_it_is_written() {
    // the text, its level, a feature that shows it was understood
    for (class, level, feature) in [
        ("Life cleric", 1, "Disciple of Life"),
        ("Cleric (Life Domain)", 1, "Disciple of Life"),
        ("cleric of the life domain", 1, "Disciple of Life"),
        ("Warlock (The Fiend)", 1, "Dark One's Blessing"),
        ("Champion", 3, "Improved Critical"),
        ("Fighter 3 (Champion) / Rogue 2", 5, "Cunning Action"),
        ("Rogue 2/Champion Fighter 3", 1, "Improved Critical"),
        ("Wizard, School of Evocation", 2, "Sculpt Spells"),
    ] {
        let sheet = ash(&mut with_ash(class, level, json!({})));
        assert!(sheet.text().contains(feature), "{class}: {}", sheet.text());
    }
}

#[test]
fn what_is_not_known_is_kept_and_named_once() {
    let mut table = Table::new();
    let sheet = json!({"name": "Ash", "character_class": "Battle Master Fighter", "race": "Mountain Dwarf",
        "class_level": 3, "features": ["Sentinel", "Defense"]});
    let made = table.says("create_character", sheet, &["not applied", "Battle Master; Mountain Dwarf; Sentinel."]);
    gives(&made, json!({"speed": 25, "hp_max": 22}));
    let updated = update(&mut table, json!({"features": ["Sentinel", "Defense", "Tough"]}));
    assert!(updated.text().contains("know it: Tough."), "{}", updated.text());
    assert!(!update(&mut table, json!({"wisdom": 12})).text().contains("not applied"));
    assert!(ash(&mut table).text().contains("Sentinel (not applied)"));
}

#[test]
fn levels_that_do_not_add_up_are_refused() {
    let sheet =
        |class: &str, level| json!({"name": "Ash", "character_class": class, "race": "Elf", "class_level": level});
    Table::new().refuses("create_character", sheet("Fighter 3 / Rogue 2", 7), &["add up to 5"]);
    Table::new().refuses("create_character", sheet("Fighter 13 / Rogue 12", 1), &["highest is 20"]);
    Table::new().refuses("create_character", sheet("Fighter 3 / Fighter 2", 5), &["Fighter twice"]);
}

#[test]
fn numbers_follow_scores_class_and_race() {
    let mut table = with_ash("Rogue", 4, json!({"constitution": 15, "dexterity": 17, "items": ["Leather Armor"]}));
    table.hit("Ash", -10);
    let raised = update(&mut table, json!({"constitution": 16, "dexterity": 18}));
    gives(&raised, json!({"hp_max": 35, "hp": 25, "ac": 15}));
    let changed = update(&mut table, json!({"character_class": "Barbarian", "race": "Hill Dwarf"}));
    gives(&changed, json!({"level": 4, "hp_max": 49, "speed": 25, "hit_dice": "4d12"}));
    holds(&table.sheet("Ash"), json!({"saving_throw_proficiencies": ["strength", "constitution"]}));
    gives(&update(&mut table, json!({"constitution": 3})), json!({"hp_max": 21, "hp": 21}));
}

#[test]
fn a_given_number_overrides_features_but_not_effects_until_it_is_dropped() {
    let more = json!({"armor_class": 19, "speed": 45, "strength": 16, "items": ["Chain Mail", "Ring of Protection"]});
    let mut table = with_ash("Paladin", 2, more);
    table.call("cast_spell", json!({"caster": "Ash", "spell": "Shield of Faith", "targets": ["Ash"], "free": true}));
    gives(&ash(&mut table), json!({"ac": 21, "speed": 45}));
    gives(&update(&mut table, json!({"derive": ["armor_class"]})), json!({"ac": 19, "speed": 45}));
    let told = ash(&mut table);
    assert!(told.text().contains("16 (Chain Mail), +1 (Ring of Protection), +2 (Shield of Faith)"), "{}", told.text());
    table.refuses("update_character", json!({"name_or_id": "Ash", "derive": ["luck"]}), &["hit_points_max"]);
}

#[test]
fn a_given_number_that_the_rules_give_too_goes_on_following_them() {
    let mut table = with_ash("Fighter", 1, json!({"armor_class": 12, "dexterity": 14}));
    gives(&update(&mut table, json!({"dexterity": 16})), json!({"ac": 13}));
}

#[test]
fn each_class_casts_with_its_own_ability() {
    let more = json!({"wisdom": 18, "intelligence": 12, "spells": ["Sacred Flame", "Burning Hands"]});
    let mut table = with_ash("Cleric 1 / Wizard 1", 2, more);
    table.fight(&["Ash", "Ogre"]);
    for (spell, dc) in [("Sacred Flame", 14), ("Burning Hands", 11)] {
        gives(
            &table.call("cast_spell", json!({"caster": "Ash", "spell": spell, "targets": ["Ogre"]})),
            json!({"dc": dc}),
        );
    }
}

#[test]
fn short_rests_restore_pact_slots_and_no_others() {
    let mut table = with_ash("Warlock 2 / Wizard 1", 3, json!({}));
    table.call("use_resource", json!({"character_name_or_id": "Ash", "resource": "slot 1", "amount": 3}));
    for _ in 0..2 {
        table.call("rest", json!({"kind": "short"}));
        gives(&ash(&mut table), json!({"slots": [[1, 3, 4]]}));
    }
    table.call("rest", json!({}));
    gives(&ash(&mut table), json!({"slots": [[1, 4, 4]]}));
}

#[test]
fn hit_dice_of_two_classes_are_counted_apart_and_survive_an_export() {
    let mut table = with_ash("Rogue 2 / Fighter 3", 5, json!({"hit_points_max": 200}));
    table.hit("Ash", -190);
    table.call("rest", json!({"kind": "short", "names_or_ids": ["Ash"], "hit_dice": 4}));
    gives(&ash(&mut table), json!({"hit_dice": "0d10+1d8"}));
    table.call("rest", json!({}));
    let mut copy = Table::importing(&table.save().to_string());
    gives(&ash(&mut copy), json!({"hit_dice": "2d10+1d8", "hp_max": 200}));
}

#[test]
fn a_stored_sheet_keeps_every_number_until_its_overrides_are_dropped() {
    let mut table = stored(json!({
        "character_class": {"name": "Paladin", "level": 6}, "race": {"name": "High Elf"}, "proficiency_bonus": 3,
        "abilities": {"charisma": {"score": 16}}, "armor_class": 17, "hit_points_max": 50, "hit_points_current": 50,
        "saving_throw_proficiencies": ["wisdom", "charisma"], "spell_slots": {"1": 4}, "spellcasting_ability": "charisma",
        "inventory": [{"name": "Chain Mail", "item_type": "armor"}, {"name": "Plate Armor", "item_type": "armor"},
            {"name": "Gauntlets of Ogre Power"}],
    }));
    let kept = ash(&mut table);
    gives(&kept, json!({"ac": 17, "hp_max": 50, "speed": 30, "slots": [[1, 4, 4]]}));
    crate::table::mentions(
        kept.text(),
        &["STR 10", "WIS +3, CHA +6", "passive Perception 10", "Chain Mail (armor, worn)"],
    );
    update(&mut table, json!({"derive": ["all"]}));
    let derived = ash(&mut table);
    gives(&derived, json!({"ac": 16, "hp_max": 40, "speed": 20, "slots": [[1, 4, 4], [2, 2, 2]]}));
    crate::table::mentions(derived.text(), &["WIS +6, CHA +9", "passive Perception 13"]);
}

#[test]
fn a_derived_sheet_comes_back_from_an_export_as_derived() {
    let mut table = with_ash(
        "Paladin",
        6,
        json!({"race": "High Elf", "charisma": 16, "items": ["Scale Mail", "Ring of Protection"]}),
    );
    let save = table.save();
    let mut copy = Table::importing(&save.to_string());
    assert_eq!(ash(&mut copy).text(), ash(&mut table).text());
    assert_eq!(copy.save(), save);
}

#[test]
fn an_aura_is_offered_outside_a_fight_and_leaves_nothing_behind() {
    let mut table = with_ash("Paladin", 6, json!({"charisma": 16}));
    let rolls = crate::table::rolls(&[("Tor", 10)]);
    let failed =
        table.call("roll_check", json!({"check": "wisdom", "save": true, "who": ["Tor"], "dc": 12, "rolls": rolls}));
    gives(&failed, json!({"offers": [{"who": "Tor", "option": "Aura of Protection"}]}));
    table.says("decide", json!({"take": "Aura of Protection"}), &["= 13, a success"]);
    assert!(!table.save().to_string().contains("Aura of Protection"));
}
