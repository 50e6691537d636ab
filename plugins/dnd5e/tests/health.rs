//! Hit points, dying, conditions and concentration.

use serde_json::json;

use crate::table::{Table, holds, mentions};

fn concentrating() -> Table {
    let mut table = Table::new();
    table.call("set_concentration", json!({"name": "Mira", "spell": "Web"}));
    table
}

#[test]
fn setting_hit_points_to_zero_is_a_fall() {
    let mut table = concentrating();
    table.says("update_character", json!({"name_or_id": "Mira", "hit_points_current": 0}), &["dying", "Web ends"]);
    holds(&table.sheet("Mira"), json!({"conditions": ["unconscious", "prone"], "concentration": null}));
}

#[test]
fn the_sixth_level_of_exhaustion_kills_and_ends_concentration() {
    let mut table = concentrating();
    table.says("update_character", json!({"name_or_id": "Mira", "exhaustion": 6}), &["dead", "Web ends"]);
    holds(&table.sheet("Mira"), json!({"hit_points_current": 0, "death_saves_failure": 3, "concentration": null}));
    table.call("update_character", json!({"name_or_id": "Mira", "hit_points_current": 1}));
    holds(&table.sheet("Mira"), json!({"exhaustion": 5, "death_saves_failure": 0}));
}

#[test]
fn a_save_is_due_on_the_whole_damage_even_if_temporary_hit_points_take_it() {
    let mut table = concentrating();
    table.call("change_hit_points", json!({"names": ["Mira"], "amount": 30, "temporary": true}));
    mentions(table.hit("Mira", -25).text(), &["20/20 HP", "Web", "DC 12", "+0"]);
}

#[test]
fn a_monster_has_temporary_hit_points_too() {
    let mut table = Table::fighting(&["Mira", "Ogre"]);
    for amount in [5, 3] {
        table.call("change_hit_points", json!({"names": ["Ogre"], "amount": amount, "temporary": true}));
    }
    mentions(table.hit("Ogre", -7).text(), &["57/59 HP"]);
}

#[test]
fn a_fall_can_end_in_healing_or_in_death() {
    let mut table = Table::new();
    let failure = json!({"character_name_or_id": "Tor", "outcome": "failure"});
    table.refuses("record_death_save", failure.clone(), &["30 HP"]);
    mentions(table.hit("Tor", -30).text(), &["dying"]);
    mentions(table.hit("Tor", -1).text(), &["1 failure", "critical"]);
    mentions(table.hit("Tor", 4).text(), &["4/30 HP", "still prone"]);
    holds(&table.sheet("Tor"), json!({"conditions": ["prone"], "death_saves_failure": 0}));

    mentions(table.hit("Tor", -34).text(), &["dead"]);
    table.refuses("record_death_save", failure, &["dead", "3"]);
    table.refuses("change_hit_points", json!({"names": ["Mira", "Tor"], "amount": 4}), &["Tor is dead"]);
    // Temporary hit points are no healing, so a spell on the whole party goes through.
    table.says("change_hit_points", json!({"names": ["Mira", "Tor"], "amount": 4, "temporary": true}), &["Tor: 0/30"]);
}

#[test]
fn the_unconscious_fall_prone() {
    let mut table = Table::fighting(&["Mira", "Ogre"]);
    for name in ["Mira", "Ogre"] {
        assert_eq!(
            table.afflict(name, "unconscious").field("targets")[0]["conditions"],
            json!(["unconscious", "prone"])
        );
    }
}

#[test]
fn a_count_wakes_a_sleeper_but_nobody_at_zero_hit_points() {
    for (damage, left) in [(-1, json!(["prone"])), (-20, json!(["prone", "unconscious"]))] {
        let mut table = Table::fighting(&["Mira", "Ogre"]);
        table.hit("Mira", damage);
        table.call("set_condition", json!({"names": ["Mira"], "condition": "unconscious", "rounds": 1}));
        let turn = table.next_turn();
        holds(&table.sheet("Mira"), json!({"conditions": left, "condition_rounds": {}}));
        let is_said_to_wake = ["no longer unconscious", "unconscious ends"].iter().any(|it| turn.text().contains(it));
        assert_eq!(is_said_to_wake, damage == -1, "{}", turn.text());
    }
}

#[test]
fn any_rest_ends_counted_conditions_and_no_others() {
    for kind in ["short", "long"] {
        let mut table = Table::new();
        table.afflict("Tor", "poisoned");
        table.call("set_condition", json!({"names": ["Tor"], "condition": "charmed", "rounds": 100}));
        table.says("rest", json!({"kind": kind}), &["Tor is no longer charmed"]);
        holds(&table.sheet("Tor"), json!({"conditions": ["poisoned"], "condition_rounds": {}}));
    }
}

#[test]
fn the_helpless_neither_keep_nor_start_a_spell() {
    let haste = json!({"name": "Mira", "spell": "Haste"});
    for condition in ["incapacitated", "paralyzed", "petrified", "stunned", "unconscious"] {
        let mut table = concentrating();
        mentions(table.afflict("Mira", condition).text(), &["Web ends"]);
        table.refuses("set_concentration", haste.clone(), &[condition]);
    }
    let mut table = concentrating();
    mentions(table.hit("Mira", -20).text(), &["Web ends"]);
    table.refuses("set_concentration", haste, &["0 HP"]);
}
