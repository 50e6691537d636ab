//! An archived character takes no part, unless it is asked for by name.

use serde_json::{Value, json};

use super::{Table, column, says};

fn without_brenna() -> Table {
    let table = Table::new();
    table.ask("PUT", &format!("characters/{}", table.id("characters", "Brenna Oakhollow")), json!({"archived": true}));
    table
}

fn hit_points(table: &Table) -> Value {
    json!(
        ["Brenna Oakhollow", "Issa Vane"].map(|name| table.stored("characters", name)["base_attributes"]["hp"].clone())
    )
}

#[test]
fn an_encounter_leaves_them_out() {
    let mut table = without_brenna();
    let started = table.ok("start_encounter", json!({"encounter_name": "ambush"}));
    says(started["warnings"][0].as_str().unwrap(), &["archived: Brenna Oakhollow"]);
    for combat in [&started["combat_state"], &table.ask("GET", "combat", json!(null))] {
        assert_eq!(column(&combat["combatants"], "name"), ["Issa Vane", "Mire Lurker 1", "Mire Lurker 2"]);
    }
    table.ok("update_character", json!({"character_name": "Corvin", "archived": true}));
    assert_eq!(table.ok("start_encounter", json!({"encounter_name": "toll"}))["characters"], json!([]));
}

#[test]
fn a_rule_for_a_group_passes_them_by_whatever_sets_it_off() {
    let cases = json!([
        ["on_time_advance", "advance_time", {"hours": 1}],
        ["on_location_change", "travel", {"edge_name": "heron"}],
        ["on_location_change", "set_party_position", {"location_name": "crypt"}],
        ["on_effect_change", "apply_effect", {"character_name": "Issa", "effect_name": "Dazed"}],
        ["on_encounter", "start_encounter", {"encounter_name": "toll"}],
        ["on_encounter", "end_encounter", {"encounter_name": "toll"}],
        ["on_round_advance", "next_turn", {}],
        ["on_rest", "run_rule", {"rule_name": "Hail"}],
    ]);
    for (trigger, tool, arguments) in serde_json::from_value::<Vec<(String, String, Value)>>(cases).unwrap() {
        let mut table = without_brenna();
        table.ok("start_combat", json!({"combatants": [{"character_name": "Issa", "initiative": 1}]}));
        let actions = json!([{"type": "modify_attribute", "attribute": "hp", "delta": -3}]);
        table.ok(
            "create_rule",
            json!({"name": "Hail", "trigger_type": trigger, "target_mode": "all_pcs", "actions": actions}),
        );
        let rules = table.ask("GET", "rules", json!(null));
        let text = table.text(&tool, arguments);
        assert!(!text.contains("Brenna"), "{text}");
        assert_eq!(hit_points(&table), json!([22, 11]), "{tool}");
        assert_eq!(table.ask("GET", "rules", json!(null)), rules, "{tool}");
    }
}

#[test]
fn a_rest_heals_them_again_once_they_are_back() {
    let mut table = without_brenna();
    table.ok("rest", json!({"rest_type": "short"}));
    assert_eq!(hit_points(&table), json!([22, 18]));
    says(table.text("test_rule", json!({"rule_name": "Supper"})), &["for Issa Vane"]);
    table.ok("update_character", json!({"character_name": "Brenna", "archived": false}));
    table.ok("rest", json!({"rest_type": "short"}));
    assert_eq!(hit_points(&table), json!([26, 22]));
}

#[test]
fn naming_one_comes_with_a_word() {
    let mut table = Table::new();
    let suggestion =
        table.ok("set_party_position", json!({"location_name": "crypt"}))["notifications"][0]["id"].clone();
    let fight = json!({"combatants": [{"character_name": "Brenna", "initiative": 1}]});
    table.ok("start_combat", fight.clone());
    let archive = json!({"character_name": "Brenna", "archived": true});
    says(table.warnings("update_character", archive), &["still in the running fight"]);
    says(table.warnings("update_combat", fight), &["is archived"]);
    says(table.refused("apply_notification", json!({"notification_id": suggestion})), &["who is archived"]);
    let targets =
        json!({"rule_name": "Supper", "target_mode": "specific", "target_config": {"character_names": ["Brenna"]}});
    says(table.warnings("update_rule", targets), &["although they are archived"]);
}
