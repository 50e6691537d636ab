//! A weight, a chance or a length of 0 counts as 0, although Steward takes it as unset.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::{Table, column, says};

fn is_almost_zero(value: &Value) -> bool {
    value.as_f64().is_some_and(|number| number > 0.0 && number < 1e-6)
}

#[test]
fn an_entry_of_no_weight_is_kept_and_never_rolled() {
    let mut table = Table::new();
    let entries = json!([{"text": "Never", "weight": 0}, {"text": "Eel"}, {"text": "Gull", "weight": 1.5}]);
    says(table.warnings("create_random_table", json!({"name": "Catch", "entries": entries})), &["the web app"]);
    assert_eq!(table.stored("random_tables", "Catch")["entries"], entries);
    let mut rolled = Vec::new();
    for _ in 0..60 {
        let answer = table.ok("roll_random_table", json!({"table_name": "Catch"}));
        assert_eq!(answer["total_weight"], 2.5);
        rolled.insert(0, format!("Rolled on \"Catch\": {}", answer["entry"].as_str().unwrap()));
    }
    assert_eq!(column(&table.ok("get_session_log", json!({"limit": 99}))["entries"], "message"), rolled);
    assert_eq!(Vec::from_iter(BTreeSet::from_iter(rolled)), ["Rolled on \"Catch\": Eel", "Rolled on \"Catch\": Gull"]);

    let only = |weight: i64| json!({"table_name": "Catch", "entries": [{"text": "Never", "weight": weight}]});
    says(table.refused("update_random_table", only(-1)), &["0 or more"]);
    table.ok("update_random_table", only(0));
    says(table.refused("roll_random_table", json!({"table_name": "Catch"})), &["Every entry"]);
    let sequential = json!({"table_name": "Catch", "table_type": "sequential"});
    says(table.warnings("update_random_table", sequential), &["ignores weights"]);
}

#[test]
fn an_encounter_with_no_chance_is_not_offered() {
    for (weight, rate, said) in [(0, 1, "weight of 0"), (1, 0, "base_rate of 0")] {
        let mut table = Table::new();
        table.ok("update_encounter", json!({"encounter_name": "toll", "conditions": {"weight": weight}}));
        table.ask("PUT", "", json!({"encounter_settings": {"enabled": true, "base_rate": rate}}));
        let answer = table.ok("advance_time", json!({"hours": 1}));
        assert_eq!(column(&answer["events"], "type"), ["time_advance"]);
        says(answer["warnings"][0].as_str().unwrap(), &[said, "Ferry Toll", "does not take place"]);
    }
}

#[test]
fn a_zero_is_stored_so_that_steward_takes_it_as_one_that_is_meant() {
    let mut table = Table::new();
    let conditions = json!({"any": [
        {"type": "random_chance", "probability": 0},
        {"type": "time_between", "from_hour": 20, "from_minute": 0, "to_hour": 0, "to_minute": 0},
    ]});
    let actions = json!([{"type": "random_from_list", "items": [{"value": "a", "weight": 0}, {"value": "b"}]}]);
    table.ok("update_rule", json!({"rule_name": "Supper", "conditions": conditions, "actions": actions}));
    let rule = table.stored("rules", "Camp Supper");
    for path in [
        "conditions/any/0/probability",
        "conditions/any/1/to_hour",
        "conditions/any/1/to_minute",
        "actions/0/items/0/weight",
    ] {
        assert!(is_almost_zero(rule.pointer(&format!("/{path}")).unwrap()), "{path} in {rule}");
    }
    assert_eq!(table.warnings("get_rule", json!({"rule_name": "Supper"})), "");

    let campaign = table.ok("update_campaign", json!({"encounter_settings": {"base_rate": 0}}));
    assert!(is_almost_zero(&campaign["encounter_settings"]["base_rate"]), "{campaign}");
    let fight = json!({"combatants": [{"character_name": "Issa", "initiative": 1}], "time_per_round_seconds": 0});
    says(table.text("start_combat", fight), &["Rounds do not move the clock"]);
}
