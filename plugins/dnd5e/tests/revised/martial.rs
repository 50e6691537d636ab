//! The 2024 barbarian, fighter, monk, paladin, ranger and rogue, through the tools.

use serde_json::{Value, json};
use tablehost_sdk::Answer;

use crate::table::{Table, gives, mentions, rolls};

/// It is Ada's turn, and then Post's. She has 100 HP and 16 in each score. Post has AC 10, no bonuses and a club at +0.
#[track_caller]
fn duel(class: &str, level: i64, weapon: &str, features: &[&str]) -> Table {
    let mut table = Table::revised();
    table.call(
        "create_character",
        json!({"name": "Ada", "character_class": class, "class_level": level, "race": "Human", "hit_points_max": 100,
               "strength": 16, "dexterity": 16, "constitution": 16, "intelligence": 16, "wisdom": 16, "charisma": 16,
               "items": [weapon], "features": features}),
    );
    table.call(
        "save_monster",
        json!({"name": "Post", "armor_class": 10, "hit_points": 500, "actions": "Club +0, 1d6 bludgeoning"}),
    );
    table.fight(&["Ada", "Post"]);
    table
}

fn joined(mut base: Value, more: Value) -> Value {
    base.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    base
}

#[track_caller]
fn attack(table: &mut Table, more: Value) -> Answer {
    table.call("attack", joined(json!({"attacker": "Ada", "target": "Post", "roll": 15}), more))
}

#[track_caller]
fn act(table: &mut Table, action: &str, more: Value) -> Answer {
    table.call("take_action", joined(json!({"who": "Ada", "action": action}), more))
}

#[track_caller]
fn take(table: &mut Table, option: &str, more: Value) -> Answer {
    table.call("decide", joined(json!({"take": option}), more))
}

#[track_caller]
fn roll(table: &mut Table, check: &str, face: i64, dc: i64) -> Answer {
    let (check, save) = check.strip_suffix(" save").map_or((check, false), |ability| (ability, true));
    table.call(
        "roll_check",
        json!({"check": check, "save": save, "who": ["Ada"], "dc": dc, "rolls": rolls(&[("Ada", face)])}),
    )
}

#[track_caller]
fn ada(table: &mut Table, key: &str) -> Value {
    table.call("get_screen_data", json!({"view": "character", "name": "Ada"})).field(key).clone()
}

#[track_caller]
fn left(table: &mut Table, resource: &str) -> Value {
    ada(table, "resources").as_array().unwrap().iter().find(|one| one["name"] == resource).unwrap()["left"].clone()
}

fn is_offered(answer: &Answer, option: &str) -> bool {
    answer.field("offers").as_array().is_some_and(|offers| offers.iter().any(|offer| offer["option"] == option))
}

/// Gives the answer that ends Ada's turn.
fn pass_round(table: &mut Table) -> Answer {
    let answer = table.next_turn();
    table.next_turn();
    answer
}

#[test]
fn a_rage_lasts_while_it_is_fed_and_wounds_do_not_feed_it() {
    let mut table = duel("Barbarian", 1, "Greataxe", &[]);
    act(&mut table, "Rage", json!({}));
    pass_round(&mut table);
    act(&mut table, "Extend Rage", json!({}));
    pass_round(&mut table);
    gives(&attack(&mut table, json!({"damage_rolls": [5]})), json!({"damage": 10}));
    pass_round(&mut table);
    table.hit("Ada", -4);
    mentions(table.next_turn().text(), &["Rage ends"]);
}

#[test]
fn only_a_persistent_rage_outlasts_being_stunned() {
    for (level, ends) in [(14, true), (15, false)] {
        let mut table = duel("Barbarian", level, "Greataxe", &[]);
        act(&mut table, "Rage", json!({}));
        assert_eq!(table.afflict("Ada", "stunned").text().contains("Rage ends"), ends, "level {level}");
    }
}

#[test]
fn a_short_rest_gives_back_one_second_wind() {
    let mut table = duel("Fighter", 4, "Longsword", &[]);
    for _ in 0..3 {
        act(&mut table, "Second Wind", json!({}));
    }
    table.call("end_combat", json!({}));
    table.call("rest", json!({"kind": "short"}));
    assert_eq!(left(&mut table, "Second Wind"), 1);
}

#[test]
fn a_brutal_strike_trades_advantage_for_a_die_and_a_blow() {
    let mut table = duel("Barbarian", 9, "Greataxe", &[]);
    act(&mut table, "Reckless Attack", json!({}));
    act(&mut table, "Brutal Strike", json!({}));
    let brutal = attack(&mut table, json!({"damage_rolls": [5, 10]}));
    gives(&brutal, json!({"damage": 18}));
    assert!(!brutal.text().contains("with advantage"), "{}", brutal.text());
    mentions(take(&mut table, "Hamstring Blow", json!({})).text(), &["speed -15"]);
    let plain = attack(&mut table, json!({"damage_rolls": [5]}));
    gives(&plain, json!({"damage": 8}));
    mentions(plain.text(), &["with advantage"]);
}

#[test]
fn a_frenzy_adds_dice_to_the_first_reckless_hit_of_a_rage() {
    let mut table = duel("Berserker Barbarian", 5, "Greataxe", &[]);
    act(&mut table, "Rage", json!({}));
    act(&mut table, "Reckless Attack", json!({}));
    gives(&attack(&mut table, json!({"damage_rolls": [5, 12]})), json!({"damage": 22}));
    gives(&attack(&mut table, json!({"damage_rolls": [5]})), json!({"damage": 10}));
}

#[test]
fn tactical_mind_costs_a_second_wind_only_if_it_works() {
    for dc in [14, 23] {
        let mut table = duel("Fighter", 2, "Longsword", &[]);
        roll(&mut table, "History", 10, dc);
        let has_worked = take(&mut table, "Tactical Mind", json!({})).text().contains("a success");
        assert!(has_worked || dc == 23);
        assert_eq!(left(&mut table, "Second Wind"), 2 - i64::from(has_worked));
    }
}

#[test]
fn indomitable_adds_the_level_however_far_the_save_failed() {
    let mut table = duel("Fighter", 9, "Longsword", &[]);
    roll(&mut table, "wisdom save", 1, 25);
    mentions(take(&mut table, "Indomitable", json!({})).text(), &["+9 (Indomitable)"]);
}

#[test]
fn a_tactical_master_swaps_the_property_of_one_hit() {
    let mut table = duel("Fighter", 9, "Longsword", &["Weapon Mastery (Longsword)"]);
    attack(&mut table, json!({}));
    let slowing = take(&mut table, "Tactical Master: Slow", json!({}));
    assert!(slowing.text().contains("speed -10") && !slowing.text().contains("under Sap"), "{}", slowing.text());
    mentions(attack(&mut table, json!({})).text(), &["under Sap"]);
}

#[test]
fn a_studied_miss_gives_advantage_once() {
    let mut table = duel("Fighter", 13, "Longsword", &[]);
    attack(&mut table, json!({"roll": 1}));
    mentions(attack(&mut table, json!({})).text(), &["with advantage"]);
    assert!(!attack(&mut table, json!({})).text().contains("with advantage"));
}

#[test]
fn a_monk_sends_back_a_blow_that_it_has_stopped() {
    let mut table = duel("Monk", 3, "Spear", &[]);
    table.next_turn();
    table.call("attack", json!({"attacker": "Post", "target": "Ada", "roll": 19, "damage_rolls": [6]}));
    take(&mut table, "Deflect Attacks", json!({}));
    let answer = take(&mut table, "Deflect Attacks (Redirect)", json!({"roll": 12, "damage_rolls": [12]}));
    mentions(answer.text(), &["DC 13", "15 bludgeoning", "485/500"]);
    assert_eq!((ada(&mut table, "hp"), left(&mut table, "Monk's Focus")), (json!(100), json!(2)));
}

#[test]
fn a_stunning_strike_that_is_withstood_still_slows_and_comes_once_a_turn() {
    let mut table = duel("Monk", 5, "Spear", &[]);
    attack(&mut table, json!({}));
    mentions(take(&mut table, "Stunning Strike", json!({"roll": 14})).text(), &["DC 14", "speed halved"]);
    let next = attack(&mut table, json!({}));
    mentions(next.text(), &["with advantage"]);
    assert!(!is_offered(&next, "Stunning Strike"));
}

#[test]
fn patient_defense_costs_focus_only_with_the_dodge() {
    let mut table = duel("Monk", 10, "Spear", &[]);
    act(&mut table, "Patient Defense", json!({"choice": "Disengage"}));
    pass_round(&mut table);
    mentions(act(&mut table, "Patient Defense", json!({"damage_rolls": [16]})).text(), &["16 temporary"]);
    assert_eq!(left(&mut table, "Monk's Focus"), 9);
}

#[test]
fn a_paladins_first_smite_takes_no_slot() {
    let mut table = duel("Paladin", 2, "Longsword", &[]);
    for is_free in [true, false] {
        attack(&mut table, json!({"damage_rolls": [5]}));
        let smite = take(&mut table, "Divine Smite", json!({"damage_rolls": [16]}));
        mentions(smite.text(), &["24 damage", if is_free { "0 of 1 Paladin's Smite" } else { "1 of 2 left" }]);
        pass_round(&mut table);
    }
}

#[test]
fn a_holy_nimbus_burns_by_charisma_and_proficiency() {
    let mut table = duel("Devotion Paladin", 20, "Longsword", &[]);
    table.lay_out(&[], &[("Ada", "B2"), ("Post", "H2")]);
    act(&mut table, "Holy Nimbus", json!({}));
    mentions(table.next_turn().text(), &["491/500"]);
}

#[test]
fn a_ranger_marks_its_prey_without_a_slot() {
    for (level, uses, die) in [(1, 2, 6), (20, 6, 10)] {
        let mut table = duel("Ranger", level, "Shortsword", &[]);
        table.call("cast_spell", json!({"caster": "Ada", "spell": "Hunter's Mark", "targets": ["Post"]}));
        assert_eq!(left(&mut table, "Favored Enemy"), uses - 1);
        gives(&attack(&mut table, json!({"damage_rolls": [4, die]})), json!({"damage": 7 + die}));
    }
}

#[test]
fn a_cunning_strike_takes_one_die_of_the_sneak_attack() {
    let mut table = duel("Rogue", 5, "Rapier", &[]);
    act(&mut table, "Steady Aim", json!({}));
    let trip =
        json!({"extra_damage": "Cunning Strike: Trip", "damage_rolls": [4, 12], "rolls": rolls(&[("Post", 13)])});
    let answer = attack(&mut table, trip);
    gives(&answer, json!({"damage": 19}));
    mentions(answer.text(), &["2d6", "DC 14", "prone"]);
    assert!(!is_offered(&answer, "Cunning Strike: Withdraw"));
    gives(&attack(&mut table, json!({"damage_rolls": [4]})), json!({"damage": 7}));
    pass_round(&mut table);
    gives(&attack(&mut table, json!({"advantage": true, "damage_rolls": [4, 18]})), json!({"damage": 25}));
}

#[test]
fn a_knock_out_comes_after_the_damage_and_leaves_one_die_for_another_trick() {
    let mut table = duel("Rogue", 14, "Rapier", &[]);
    let blow = json!({"advantage": true, "extra_damage": "Cunning Strike: Knock Out", "damage_rolls": [4, 6],
                      "rolls": rolls(&[("Post", 1)])});
    let answer = attack(&mut table, blow);
    gives(&answer, json!({"damage": 13}));
    assert!(is_offered(&answer, "Cunning Strike: Trip") && !is_offered(&answer, "Cunning Strike: Daze"));
    mentions(table.next_turn().text(), &["unconscious"]);
}

#[test]
fn a_filled_in_character_masters_the_weapon_that_it_starts_with() {
    let mut table = Table::revised();
    for (class, weapon) in [
        ("Barbarian", "Greataxe"),
        ("Fighter", "Greatsword"),
        ("Paladin", "Longsword"),
        ("Ranger", "Longbow"),
        ("Rogue", "Shortsword"),
    ] {
        let sheet = json!({"name": format!("A {class}"), "character_class": class, "race": "Dwarf", "complete": true});
        table.says("create_character", sheet, &[&format!("Weapon Mastery ({weapon})"), &format!("{weapon} +5")]);
    }
}
