//! The eight weapon masteries.

use serde_json::{Value, json};
use tablehost_sdk::Answer;

use crate::table::{Table, gives, holds, mentions, rolls};

/// Ada, with STR 16, has mastered the first of these weapons. She fights Post and Pole, of AC 10 and with no bonuses.
fn master(level: i64, weapons: &[&str]) -> Table {
    let mut table = Table::revised();
    table.call(
        "create_character",
        json!({"name": "Ada", "character_class": "Fighter", "class_level": level, "race": "Orc", "strength": 16,
               "hit_points_max": 90, "items": weapons, "features": [format!("Weapon Mastery ({})", weapons[0])]}),
    );
    for name in ["Post", "Pole"] {
        let actions = "Club +0, 1d6 bludgeoning";
        table.call("save_monster", json!({"name": name, "armor_class": 10, "hit_points": 100, "actions": actions}));
    }
    table.fight(&["Ada", "Post", "Pole"]);
    table
}

#[track_caller]
fn strike(table: &mut Table, roll: i64, mut more: Value) -> Answer {
    (more["attacker"], more["target"], more["roll"]) = ("Ada".into(), "Post".into(), roll.into());
    table.call("attack", more)
}

#[test]
fn cleave_strikes_a_second_foe_once_a_turn_without_the_modifier() {
    let mut table = master(5, &["Greataxe"]);
    table.lay_out(&[], &[("Ada", "B2"), ("Post", "C2"), ("Pole", "C3")]);
    table.host.next_faces([15, 6]);
    strike(&mut table, 15, json!({"damage_rolls": [5]}));
    strike(&mut table, 15, json!({"damage_rolls": [5]}));
    holds(&table.fighter("Post"), json!({"hit_points": 84}));
    holds(&table.fighter("Pole"), json!({"hit_points": 94}));

    let mut table = master(1, &["Greataxe"]);
    table.lay_out(&[], &[("Ada", "B2"), ("Post", "C2"), ("Pole", "A2")]);
    assert!(!strike(&mut table, 15, json!({})).text().contains("Cleave"));
}

#[test]
fn cleave_has_the_real_dice_that_are_left() {
    let mut table = master(5, &["Greataxe"]);
    table.lay_out(&[], &[("Ada", "B2"), ("Post", "C2"), ("Pole", "C3")]);
    strike(&mut table, 15, json!({"rolls": [{"who": "Ada", "roll": 19}], "damage_rolls": [5, 7]}));
    holds(&table.fighter("Pole"), json!({"hit_points": 93}));
}

#[test]
fn without_a_map_cleave_is_offered() {
    let mut table = master(1, &["Greataxe"]);
    gives(&strike(&mut table, 15, json!({})), json!({"offers": [{"who": "Ada", "option": "Cleave"}]}));
    table.call("decide", json!({"take": "Cleave", "roll": 15, "damage_rolls": [6]}));
    holds(&table.fighter("Pole"), json!({"hit_points": 94}));
}

#[test]
fn graze_deals_the_modifier_on_a_miss_and_only_with_the_mastered_weapon() {
    let mut table = master(1, &["Greatsword", "Glaive"]);
    strike(&mut table, 2, json!({"weapon": "Greatsword"}));
    strike(&mut table, 2, json!({"weapon": "Glaive"}));
    holds(&table.fighter("Post"), json!({"hit_points": 97}));
}

#[test]
fn nick_leaves_the_bonus_action_free() {
    for (weapons, is_free) in [(["Scimitar", "Shortsword"], true), (["Shortsword", "Scimitar"], false)] {
        let mut table = master(1, &weapons);
        strike(&mut table, 15, json!({"weapon": "Shortsword"}));
        gives(
            &strike(&mut table, 15, json!({"weapon": "Scimitar", "off_hand": true, "damage_rolls": [4]})),
            json!({"damage": 4}),
        );
        let rallied = table.call("take_action", json!({"who": "Ada", "action": "Second Wind"}));
        assert_eq!(!rallied.text().contains("Warning"), is_free, "{}", rallied.text());
    }
}

#[test]
fn push_is_offered_until_the_last_attack_and_then_applies_itself() {
    let mut table = master(5, &["Warhammer"]);
    table.lay_out(&[], &[("Ada", "B2"), ("Post", "C2"), ("Pole", "J9")]);
    gives(&strike(&mut table, 15, json!({})), json!({"offers": [{"who": "Ada", "option": "Push"}]}));
    mentions(strike(&mut table, 15, json!({})).text(), &["E2"]);
}

#[test]
fn sap_spoils_one_attack() {
    let mut table = master(1, &["Longsword"]);
    strike(&mut table, 15, json!({"end_turn": true}));
    for mode in ["disadvantage", "normal"] {
        gives(&table.call("attack", json!({"attacker": "Post", "target": "Ada", "roll": 2})), json!({"mode": mode}));
    }
}

#[test]
fn slow_takes_ten_feet_once_until_the_wielders_next_turn() {
    let mut table = master(5, &["Club"]);
    table.lay_out(&[], &[("Ada", "B2"), ("Post", "C2"), ("Pole", "J9")]);
    strike(&mut table, 15, json!({}));
    strike(&mut table, 15, json!({"end_turn": true}));
    table.says("get_game_state", json!({}), &["Movement left: 20 ft"]);
    (0..3).for_each(|_| drop(table.next_turn()));
    table.says("get_game_state", json!({}), &["Post's turn", "Movement left: 30 ft"]);
}

#[test]
fn topple_is_a_save_against_the_wielder() {
    let mut table = master(1, &["Maul"]);
    for (face, is_prone) in [(13, false), (12, true)] {
        let answer = strike(&mut table, 15, json!({"rolls": rolls(&[("Post", face)])}));
        assert_eq!(answer.text().contains("prone"), is_prone, "{}", answer.text());
    }
}

#[test]
fn vex_helps_the_wielders_next_attack_on_that_target() {
    let mut table = master(5, &["Rapier"]);
    strike(&mut table, 15, json!({}));
    for (attacker, target, mode) in
        [("Pole", "Post", "normal"), ("Ada", "Pole", "normal"), ("Ada", "Post", "advantage"), ("Ada", "Post", "normal")]
    {
        gives(&table.call("attack", json!({"attacker": attacker, "target": target, "roll": 2})), json!({"mode": mode}));
    }
}
