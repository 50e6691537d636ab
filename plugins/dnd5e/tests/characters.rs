//! Sheets, belongings, levels, experience and rests.

use serde_json::json;

use crate::table::{Table, column, holds};

#[test]
fn a_new_sheet_follows_its_class_race_and_scores() {
    // class, race, level, constitution, what the sheet holds
    for (class, race, level, constitution, wanted) in [
        ("Guerrière", "Naine des collines", 5, 16, json!({"hit_points_max": 49, "speed": 25, "spell_slots": {}})),
        ("warlock", "Elf", 11, 10, json!({"proficiency_bonus": 4, "spell_slots": {"5": 3}})),
        ("Pirate", "Elf", 2, 10, json!({"hit_dice_remaining": "2d8", "saving_throw_proficiencies": []})),
        // Each level gives at least 1, however frail.
        ("Wizard", "Elf", 4, 1, json!({"hit_points_max": 4, "hit_points_current": 4})),
    ] {
        let mut table = Table::new();
        table.call(
            "create_character",
            json!({"name": "Ash", "character_class": class, "race": race, "class_level": level, "constitution": constitution}),
        );
        holds(&table.sheet("Ash"), wanted);
    }
}

#[test]
fn an_update_says_the_new_values() {
    let changes = json!({"name_or_id": "mira", "speed": 35, "wisdom": 17, "class_level": 5, "skills": ["discrétion"]});
    Table::new().says("update_character", changes, &["speed 35", "wisdom 17", "class_level 5", "Stealth", "20/20 HP"]);
}

#[test]
fn an_update_that_breaks_a_rule_is_refused() {
    let mut table = Table::new();
    for (changes, reason) in [
        (json!({"name_or_id": "Mira"}), "at least one"),
        (json!({"name_or_id": "Mira", "name": "TOR"}), "Tor is taken"),
        (json!({"name_or_id": "Mira", "hit_points_current": 11, "exhaustion": 4}), "maximum of 10"),
        (json!({"name_or_id": "Mira", "skills": ["Juggling"]}), "Acrobatics"),
        (json!({"name_or_id": "Mira", "expertise": ["Arcana"]}), "needs proficiency"),
    ] {
        table.refuses("update_character", changes, &[reason]);
    }
}

#[test]
fn an_empty_text_clears_a_field() {
    let mut table = Table::new();
    table.call("update_character", json!({"name_or_id": "Tor", "player_name": "Zoé"}));
    table.call("update_character", json!({"name_or_id": "Tor", "player_name": ""}));
    holds(&table.sheet("Tor"), json!({"player_name": ""}));
    table.says("list_characters", json!({}), &["Played by nobody: Mira, Tor"]);
}

#[test]
fn a_level_is_no_healing() {
    // what comes first, hit points and maximum afterwards
    for (before, current, max) in [
        (json!({"hit_points_current": 5}), 11, 36),
        (json!({"hit_points_current": 0}), 0, 36),
        (json!({"exhaustion": 4}), 18, 36),
    ] {
        let (mut table, mut changes) = (Table::new(), before);
        changes["name_or_id"] = json!("Tor");
        table.call("update_character", changes);
        table.call("level_up", json!({"name_or_id": "Tor"}));
        holds(&table.sheet("Tor"), json!({"hit_points_current": current, "hit_points_max": max}));
    }
}

#[test]
fn a_sheet_gives_item_and_spell_descriptions_in_full() {
    let mut table = Table::new();
    table.call(
        "add_item_to_character",
        json!({"character_name_or_id": "Mira", "item_name": "Staff", "description": "1d6 bludgeoning"}),
    );
    table.says("get_character", json!({"name_or_id": "Mira"}), &["1d6 bludgeoning"]);

    let saga = "Runes. ".repeat(1000) + "The end.";
    table.call(
        "set_known_spell",
        json!({"character_name_or_id": "Mira", "spell": "Glyph", "level": 2, "description": saga}),
    );
    let brief = table.says("get_character", json!({"name_or_id": "Mira"}), &["1d6 bludgeoning", "with full"]);
    assert!(brief.text().len() < 2_000);
    table.says("get_character", json!({"name_or_id": "Mira", "full": true}), &[&saga]);
}

#[test]
fn items_stack_and_run_out() {
    let mut table = Table::new();
    let arrows =
        |name: &str, quantity: i64| json!({"character_name_or_id": "Tor", "item_name": name, "quantity": quantity});
    table.call("add_item_to_character", arrows("Flèche", 10));
    table.says("add_item_to_character", arrows("FLECHE", 5), &["15 Flèche"]);
    table.refuses("remove_item_from_character", arrows("Flèche", 16), &["15"]);
    table.call("remove_item_from_character", arrows("Flèche", 15));
    holds(&table.sheet("Tor"), json!({"inventory": []}));
}

#[test]
fn a_long_rest_restores_what_a_day_spent() {
    let mut table = Table::new();
    table.call("use_spell_slot", json!({"character_name_or_id": "Mira", "level": 2}));
    table.hit("Mira", -15);
    table.host.next_faces([2, 5, 1]);
    table.says("rest", json!({"kind": "short", "names_or_ids": ["Mira"], "hit_dice": 3}), &["13/20 HP"]);
    table.refuses("rest", json!({"kind": "short", "hit_dice": 1}), &["Mira has only 0"]);
    table.hit("Tor", -30);
    table.call("rest", json!({}));
    holds(&table.sheet("Mira"), json!({"hit_points_current": 20, "hit_dice_remaining": "1d6", "spell_slots_used": {}}));
    holds(&table.sheet("Tor"), json!({"hit_points_current": 0}));
}

#[test]
fn the_dead_spend_no_hit_dice_and_hold_up_no_rest() {
    let mut table = Table::new();
    table.hit("Tor", -60);
    table.refuses("rest", json!({"kind": "short", "names_or_ids": ["Tor"], "hit_dice": 1}), &["Tor is dead"]);
    let rested = table.call("rest", json!({"kind": "short", "hit_dice": 1}));
    assert_eq!(column(rested.field("characters"), "hit_dice"), json!(["2d6", "3d10"]));
}

#[test]
fn the_dead_take_no_share_do_not_count_for_difficulty_and_roll_no_initiative() {
    let mut table = Table::new();
    table.hit("Tor", -60);
    let awarded = table.says("award_experience", json!({"total_xp": 2700}), &["level 4", "level_up"]);
    assert_eq!(column(awarded.field("characters"), "name"), json!(["Mira"]));
    let plan = table.call("plan_encounter", json!({"name": "Ford", "monsters": [{"monster": "Goblin"}]}));
    assert_eq!(plan.field("thresholds"), &json!([75, 150, 225, 400]));
    table.host.next_faces([5, 15]);
    let fight = table.call("start_combat", json!({"encounter": "Ford"}));
    assert_eq!(column(fight.field("order"), "name"), json!(["Mira", "Goblin"]));
}

#[test]
fn only_the_seated_share_experience() {
    let mut table = Table::new();
    let seats = json!([{"player": "Zoé", "character": "Mira"}, {"player": "Max", "character": "Tor"}]);
    table.says("seat_players", json!({"players": seats, "leaving": ["max"]}), &["Zoé plays Mira", "Absent: Tor (Max)"]);
    assert_eq!(table.call("award_experience", json!({"total_xp": 101})).field("share"), 101);
    table.host.restart();
    table.says("get_game_state", json!({}), &["last time", "seat_players"]);
}
