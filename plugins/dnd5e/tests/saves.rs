//! Forced saves and checks.

use serde_json::json;

use crate::table::{Table, column, gives, holds, mentions, rolls};

#[test]
fn a_group_check_uses_each_ones_bonus_and_half_is_enough() {
    let mut table = Table::heroes();
    table.call(
        "update_character",
        json!({"name_or_id": "Pip", "skills": ["Stealth"], "expertise": ["Stealth"], "exhaustion": 1}),
    );
    let faces = rolls(&[("Brenna", 12), ("Issa", 11), ("Odo", 3), ("Pip", 2)]);
    let answer = table.call("roll_check", json!({"check": "Discrétion", "dc": 12, "rolls": faces}));
    assert_eq!(column(answer.field("results"), "total"), json!([12, 11, 3, 12]));
    assert_eq!(answer.field("results")[3]["mode"], "disadvantage");
    gives(&answer, json!({"group_success": true}));
    table.refuses("roll_check", json!({"check": "Construction"}), &["Survival"]);
    table.refuses("roll_check", json!({"check": "Stealth", "save": true}), &["dexterity"]);
}

#[test]
fn death_and_concentration_saves_are_applied() {
    let mut table = Table::heroes();
    table.hit("Pip", -40);
    for (face, successes, failures) in [(10, 1, 0), (1, 1, 2), (20, 0, 0)] {
        table.call("roll_check", json!({"check": "death", "rolls": rolls(&[("Pip", face)])}));
        holds(&table.sheet("Pip"), json!({"death_saves_success": successes, "death_saves_failure": failures}));
    }
    table.refuses("roll_check", json!({"check": "death", "who": ["Pip"]}), &["1 HP"]);
    table.call("set_concentration", json!({"name": "Odo", "spell": "Bless"}));
    for (face, spell) in [(10, json!("Bless")), (9, json!(null))] {
        table.call("roll_check", json!({"check": "concentration", "rolls": rolls(&[("Odo", face)])}));
        holds(&table.sheet("Odo"), json!({"concentration": spell}));
    }
}

#[test]
fn a_trap_halves_the_whole_and_the_helpless_fail() {
    let mut table = Table::heroes();
    table.afflict("Odo", "stunned");
    table.call("update_character", json!({"name_or_id": "Pip", "class_level": 7}));
    let trap = json!({
        "targets": ["Brenna", "Odo", "Pip"], "ability": "dex", "dc": 15, "damage": "2d6 fire + 2d6", "damage_type": "cold",
        "half_on_save": true, "condition": "blinded", "rounds": 2, "damage_rolls": [7, 5],
        "rolls": rolls(&[("Brenna", 15), ("Odo", 20), ("Pip", 15)]),
    });
    assert_eq!(column(table.call("force_save", trap).field("results"), "damage"), json!([6, 12, 0]));
    holds(&table.sheet("Odo"), json!({"condition_rounds": {"blinded": 2}}));
    holds(&table.sheet("Brenna"), json!({"conditions": []}));
    table.refuses("force_save", json!({"targets": ["Pip"], "ability": "dex"}), &["dc"]);
    table.refuses("force_save", json!({"targets": ["Pip"], "ability": "dex", "dc": 9, "damage": "lots"}), &["2d6+3"]);
}

#[test]
fn breaths_share_a_recharge_that_next_turn_rolls() {
    let mut table = Table::heroes_fighting(&["Brass Dragon Wyrmling", "Brenna"]);
    let breath = |name: &str| json!({"source": "Wyrmling", "action": name, "targets": ["Brenna"], "rolls": rolls(&[("Brenna", 20)])});
    table.call("force_save", breath("Fire Breath"));
    for (face, outcome) in [(4, "stays spent"), (5, "recharges")] {
        table.refuses("force_save", breath("Sleep Breath"), &["recharges"]);
        table.next_turn();
        table.host.next_faces([face]);
        mentions(table.next_turn().text(), &[outcome]);
    }
    table.call("force_save", breath("Sleep Breath"));
    table.refuses("force_save", breath("Bite"), &["use attack"]);
}

#[test]
fn condition_immunities_hold_and_a_gaze_petrifies_in_two_steps() {
    let mut table = Table::heroes_fighting(&["Brenna", "Basilisk", "Skeleton"]);
    table.says(
        "force_save",
        json!({"targets": ["Skeleton"], "ability": "con", "dc": 30, "condition": "poisoned"}),
        &["immune"],
    );
    holds(&table.fighter("Skeleton"), json!({"conditions": []}));
    let fails = rolls(&[("Brenna", 1)]);
    table.call("force_save", json!({"source": "Basilisk", "action": "gaze", "targets": ["Brenna"], "rolls": fails}));
    holds(&table.sheet("Brenna"), json!({"conditions": ["restrained"]}));
    // The second save comes at the end of her next turn, and this one is under way.
    (0..3).for_each(|_| drop(table.next_turn()));
    table.call("next_turn", json!({"rolls": fails}));
    holds(&table.sheet("Brenna"), json!({"conditions": ["petrified"]}));
}

#[test]
fn a_legendary_resistance_takes_a_failure_back() {
    let mut table = Table::heroes_fighting(&["Issa", "Adult Black Dragon"]);
    let blast = json!({
        "targets": ["Dragon"], "ability": "int", "dc": 30, "damage": "40", "half_on_save": true, "condition": "stunned",
    });
    table.says("force_save", blast.clone(), &["155/195", "Legendary Resistance for Adult Black Dragon"]);
    table.call("use_legendary", json!({"name": "Dragon", "resistance": true}));
    holds(
        &table.fighter("Adult Black Dragon"),
        json!({"hit_points": 175, "conditions": [], "legendary_resistances_left": 2}),
    );
    table.hit("Dragon", -145);
    table.says("force_save", blast, &["defeated", "Legendary Resistance"]);
    table.call("decide", json!({"take": "Legendary Resistance"}));
    holds(&table.fighter("Adult Black Dragon"), json!({"hit_points": 10, "legendary_resistances_left": 1}));
}

#[test]
fn a_legendary_action_is_paid_for_once() {
    let mut table = Table::heroes_fighting(&["Brenna", "Pip", "Adult Black Dragon"]);
    let wings = json!({"source": "Dragon", "action": "Wing Attack", "targets": ["Brenna"]});
    table.call("use_legendary", json!({"name": "Dragon", "cost": 2}));
    table.call("force_save", wings.clone());
    table.next_turn();
    table.refuses("force_save", wings, &["costs 2", "1 legendary action"]);
    let tail = json!({"attacker": "Dragon", "target": "Pip", "weapon": "Tail Attack", "roll": 2});
    gives(&table.says("attack", tail, &["0 legendary actions"]), json!({"total": 13}));
}
