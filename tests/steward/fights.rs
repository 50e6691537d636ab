//! The turn order as people leave it and join it, and what runs out while it goes round.

use serde_json::{Value, json};
use steward_test_server::Fault;

use super::{Table, column, says};

const ORDER: [&str; 4] = ["Brenna Oakhollow", "Issa Vane", "Old Corvin", "Mire Lurker"];

fn combatants(names: &[&str]) -> Value {
    let entry = |(name, place): (&&str, i64)| json!({"character_name": name, "initiative": 20 - place});
    json!({"combatants": names.iter().zip(0..).map(entry).collect::<Value>()})
}

/// A fight in which that many turns have passed.
fn fight(turns: usize) -> Table {
    let mut table = Table::new();
    table.ok("start_combat", combatants(&ORDER));
    for _ in 0..turns {
        table.ok("next_turn", json!({}));
    }
    table
}

/// The round, whose turn it is, and how many fight, as Steward has it.
fn state(table: &Table) -> (i64, String, usize) {
    let combat = table.ask("GET", "combat", json!(null));
    let names = column(&combat["combatants"], "name");
    (combat["round"].as_i64().unwrap(), names[combat["turn_index"].as_u64().unwrap() as usize].clone(), names.len())
}

#[test]
fn a_deleted_character_leaves_the_order_and_nobody_loses_a_turn() {
    // Whose turn it is and who is deleted, then the round and whose turn it is, all by their places at the start.
    for (turn, deleted, round, acting) in
        [(0, 0, 1, 1), (1, 3, 1, 1), (1, 1, 1, 2), (2, 0, 1, 2), (3, 1, 1, 3), (3, 3, 2, 0)]
    {
        let mut table = fight(turn);
        let text = table.text("delete_character", json!({"character_name": ORDER[deleted]}));
        says(text, &[&format!("Round {round}. It is {}'s turn", ORDER[acting])]);
        assert_eq!(state(&table), (round, ORDER[acting].to_owned(), 3), "turn {turn}, without {deleted}");
    }
}

#[test]
fn one_deleted_in_the_web_app_goes_at_the_next_turn() {
    for (turn, deleted, round, acting) in [(0, 1, 1, 2), (1, 1, 1, 2), (2, 0, 1, 3), (2, 3, 2, 0), (3, 3, 2, 0)] {
        let mut table = fight(turn);
        table.ask("DELETE", &format!("characters/{}", table.id("characters", ORDER[deleted])), json!(null));
        says(table.warnings("get_combat", json!({})), &["is a deleted character"]);
        table.ok("next_turn", json!({}));
        assert_eq!(state(&table), (round, ORDER[acting].to_owned(), 3), "turn {turn}, without {deleted}");
    }
    let mut table = fight(0);
    table.ok("update_character", json!({"character_name": "Corvin", "name": "Unknown"}));
    assert_eq!(table.warnings("next_turn", json!({})), "");
}

#[test]
fn a_new_order_in_mid_round_keeps_the_turn() {
    let mut table = fight(1);
    for names in [&["Lurker", "Corvin", "Brenna", "Issa"][..], &["Issa", "Corvin"]] {
        assert_eq!(table.warnings("update_combat", combatants(names)), "");
        assert_eq!(state(&table), (1, "Issa Vane".to_owned(), names.len()));
    }

    let mut table = fight(2);
    table.steward.spoil("PATCH", "/combat", 2, Fault::Page(500));
    let lurker = format!("\"character_id\":{}", table.id("characters", "Mire Lurker"));
    says(table.failed("update_combat", combatants(&ORDER[1..])), &["may be cut short", &lurker]);
}

#[test]
fn an_encounter_started_again_has_one_of_each() {
    let mut table = Table::new();
    let ambush = json!({"encounter_name": "ambush"});
    assert_eq!(table.warnings("start_encounter", ambush.clone()), "");
    says(table.warnings("start_encounter", ambush.clone()), &["are deleted: Mire Lurker 1 (#"]);
    let listed = table.ok("list_characters", json!({"search": "Lurker", "include_spawned": true}));
    assert_eq!(column(&listed["characters"], "name"), ["Mire Lurker", "Mire Lurker 1", "Mire Lurker 2"]);
    assert_eq!(
        column(&table.ok("get_combat", json!({}))["combatants"], "name")[2..],
        ["Mire Lurker 1", "Mire Lurker 2"]
    );
    says(table.warnings("delete_encounter", ambush), &["stay until", "Mire Lurker 2"]);

    says(table.warnings("delete_character", json!({"character_name": "Corvin"})), &["start without it: Ferry Toll"]);
    says(table.warnings("start_encounter", json!({"encounter_name": "toll"})), &["was deleted, and is left out"]);
}

#[test]
fn what_happens_in_the_minutes_of_a_fight_is_told() {
    let mut table = fight(3);
    table.ok("update_combat", json!({"time_per_round_seconds": 60}));
    table.ok("create_status_effect", json!({"name": "Haste", "duration_type": "timed", "duration_value": 0.01}));
    for effect in ["Haste", "Dazed", "Poisoned"] {
        table.ok("apply_effect", json!({"character_name": "Issa", "effect_name": effect}));
    }
    table.ask("POST", "encounters", json!({"name": "Wolves"}));
    table.ask("PUT", "", json!({"encounter_settings": {"enabled": true}}));
    let answer = table.ok("next_turn", json!({}));
    assert_eq!(column(&answer["events"], "effect_name"), ["Dazed", "Haste"]);
    let said = ["Haste expired on Issa Vane", "The time is now 14:31", "Encounter Wolves"];
    says(answer["result"].as_str().unwrap(), &said);
}

#[test]
fn an_effect_that_a_rule_or_rounding_ends_is_told() {
    let mut table = Table::new();
    let poison = json!({"character_name": "Issa", "effect_name": "Poisoned"});
    table.ok("apply_effect", poison.clone());
    let actions = json!([{"type": "advance_time", "hours": 3}]);
    table.ok("create_rule", json!({"name": "Lost", "trigger_type": "on_location_change", "actions": actions}));
    says(table.text("set_party_position", json!({"location_name": "crypt"})), &["Poisoned expired on Issa Vane"]);

    table.ok("update_status_effect", json!({"effect_name": "Poisoned", "duration_value": 1}));
    table.ok("apply_effect", poison);
    for _ in 0..2 {
        assert_eq!(table.warnings("advance_time", json!({"minutes": 20})), "");
    }
    says(table.warnings("advance_time", json!({"minutes": 20})), &["Poisoned has run out on Issa Vane"]);
}
