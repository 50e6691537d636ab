//! The rule language: its guide, its refusals and its warnings.

use serde_json::{Value, json};

use super::{Table, column, sample, says};

fn rule(fields: &Value) -> Value {
    let mut rule = json!({"name": "New", "trigger_type": "on_rest"});
    rule.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    rule
}

fn cases(list: Value) -> Vec<(Value, String)> {
    serde_json::from_value(list).unwrap()
}

#[test]
fn the_guide_needs_no_server_and_has_every_trigger_and_a_sound_example() {
    let mut table = Table::new();
    let guide = table.text("get_rule_language", json!({}));
    assert_eq!(table.steward.take_requests(), [""; 0]);
    let create = table.server.tools().into_iter().find(|tool| tool["name"] == "steward_create_rule").unwrap();
    for trigger in create["inputSchema"]["properties"]["trigger_type"]["enum"].as_array().unwrap() {
        says(&guide, &[&format!("- {}: ", trigger.as_str().unwrap())]);
    }
    table.ok("create_item", json!({"name": "Blanket"}));
    let example = serde_json::from_str(guide.lines().find(|line| line.starts_with("{\"name\"")).unwrap()).unwrap();
    assert_eq!(table.ok("create_rule", example)["warnings"], json!(null));
}

#[test]
fn a_wrong_rule_is_refused_with_the_valid_choices() {
    let mut table = Table::new();
    let deep = (0..40).fold(json!({}), |inner, _| json!({"not": inner}));
    for (fields, said) in cases(json!([
        [{"trigger_type": "on_full_moon"}, "on_round_advance"],
        [{"conditions": {"any": [{"not": {"type": "hp_below"}}]}},
         "conditions.any[0].not has the unknown condition type \"hp_below\". Valid: attribute_gte,"],
        [{"actions": [{"type": "heal"}]}, "Valid: apply_effect, remove_effect, modify_attribute"],
        [{"actions": [{"message": "x"}]}, "unknown action type null"],
        [{"conditions": {"type": "weather_is", "weather": "Fog"}}, "has no field \"weather\". It takes {value: text}."],
        [{"actions": [{"type": "modify_attribute", "attribute": "hp"}]}, "lacks delta"],
        [{"actions": [{"type": "modify_attribute", "attribute": "hp", "delta": "1d4"}]},
         "cannot have \"1d4\" as its delta"],
        [{"actions": [{"type": "roll_dice", "formula": "4d6kh3"}]}, "only the form 2d6"],
        [{"conditions": {"type": "season_is", "value": "Flood"}}, "spring|summer|autumn|winter"],
        [{"conditions": {"type": "location_is", "location_id": 999}}, "Location #999 not found"],
        [{"conditions": {"all": [], "any": []}}, "just one of"],
        [{"conditions": {"and": []}}, "just one of"],
        [{"conditions": deep}, "more than 32 deep"],
        [{"trigger_type": "on_schedule"}, "month, day, hour and minute"],
        [{"trigger_type": "on_schedule", "trigger_config": {"month": "Thaw"}}, "cannot have \"Thaw\" as its month"],
        [{"trigger_type": "on_threshold", "trigger_config": {"direction": "either"}}, "falling|rising"],
    ])) {
        says(table.refused("create_rule", rule(&fields)), &[&said]);
    }
    says(table.refused("update_rule", json!({"rule_name": "Bad Air", "actions": [{"type": "heal"}]})), &["\"heal\""]);
}

#[test]
fn a_rule_that_will_disappoint_is_stored_with_a_warning() {
    let mut table = Table::new();
    let threshold = json!({"attribute": "hp", "threshold": 0});
    for (fields, said) in cases(json!([
        [{"trigger_config": {"rest_type": "long"}}, "ignores trigger_config's rest_type"],
        [{"trigger_type": "on_threshold", "trigger_config": threshold}, "Damage never fires it"],
        [{"trigger_type": "on_time_advance", "actions": [{"type": "advance_time", "hours": 1}]}, "sets itself off"],
        [{"trigger_type": "on_schedule", "trigger_config": {"day": 2, "datetime": {"month": 1, "day": 1}}}, "differs"],
        [{"trigger_type": "on_schedule", "trigger_config": {"hour": 18}}, "repeats only as time passes through these tools"],
        [{"trigger_type": "on_schedule", "trigger_config": {"month": 2, "day": 29}}, "not in the calendar"],
        [{"actions": [{"type": "apply_effect", "effect_name": "Dazed"}]}, "no character, so these fail: apply_effect"],
        [{"target_mode": "all_pcs", "conditions": {"type": "hours_since_effect", "effect_name": "Dazed", "operator": ">=", "hours": 9}},
         "as at most"],
        [{"target_mode": "all_pcs", "conditions": {"type": "hours_since_last_rest", "operator": "gte", "hours": 9}},
         "the web app does not"],
        [{"target_mode": "all_pcs", "actions": [{"type": "grant_item", "item_name": "Eel Glaive", "quantity": 0}]},
         "quantity of 0 as 1"],
        [{"target_mode": "specific"}, "no target"],
        [{"target_mode": "all_pcs", "conditions": {"type": "has_effect", "effect_name": "poisoned"}},
         "Did you mean Poisoned?"],
        [{"conditions": {"type": "time_between", "from_hour": 20, "to_hour": 0}}, "to_hour of 0 as 23"],
    ])) {
        let warnings = table.ok("create_rule", rule(&fields))["warnings"].clone();
        assert_eq!(warnings.as_array().map(Vec::len), Some(1), "{fields}: {warnings}");
        says(warnings[0].as_str().unwrap(), &[&said]);
    }
    table.ask("POST", "rules", json!({"name": "Old", "trigger_type": "on_rest", "actions": [{"type": "log_message"}]}));
    says(table.text("update_rule", json!({"rule_name": "Old", "priority": 1})), &["Warning: ", "\"log_message\""]);
    for tool in ["test_rule", "run_rule"] {
        says(table.warnings(tool, json!({"rule_name": "Old"})), &["\"log_message\""]);
    }
}

#[test]
fn a_schedule_is_stored_for_both_the_web_app_and_the_engine() {
    let mut table = Table::new();
    table.ok("create_rule", rule(&json!({"trigger_type": "on_schedule", "trigger_config": {"month": 3, "day": 1}})));
    table.ok("update_rule", json!({"rule_name": "New", "priority": 1}));
    assert_eq!(
        table.stored("rules", "New")["trigger_config"],
        json!({"month": 3, "day": 1, "datetime": {"month": 3, "day": 1}})
    );
    table.ok("update_rule", json!({"rule_name": "New", "trigger_config": {"day": 2}}));
    assert_eq!(table.stored("rules", "New")["trigger_config"], json!({"day": 2, "datetime": {"day": 2}}));
}

#[test]
fn faulty_rules_are_named_when_they_are_imported_listed_or_switched_on() {
    let mut table = Table::new();
    let mut data = sample();
    let faulty = cases(json!([
        [{"actions": [{"type": "log_message"}]}, "unknown action type \"log_message\""],
        [{"trigger_type": "on_full_moon"}, "no trigger \"on_full_moon\""],
        [{"target_mode": "specific_characters"}, "no target_mode \"specific_characters\""],
        [{"target_mode": "specific", "target_config": {"character_ids": [555]}}, "character #555"],
        [{"conditions": {"type": "location_in", "location_ids": [556]}}, "location #556"],
        [{"trigger_type": "on_schedule", "trigger_config": {"hour": 6}}, "no datetime"],
        [{"conditions": {"type": "random_chance", "probability": 0}}, "0 as 0.5"],
    ]));
    data["rules"].as_array_mut().unwrap().extend(faulty.iter().map(|(fields, _)| rule(fields)));
    let imported = table.ok("import_campaign", json!({"data": data}));
    let listed = table.ok("list_rules", json!({"campaign_id": imported["id"]}));
    assert_eq!(column(&listed["warnings"], "").len(), faulty.len());
    for (_, said) in &faulty {
        says(imported["result"].as_str().unwrap(), &["Rule New (#", said]);
        says(listed["result"].as_str().unwrap(), &[said]);
    }

    for _ in 0..22 {
        table.ask("POST", "rules", rule(&faulty[0].0));
    }
    let warnings = table.warnings("list_rules", json!({}));
    assert_eq!(warnings.lines().count(), 21);
    says(warnings, &["has warnings for these too: New (#"]);

    table.ask("POST", "rules", json!({"name": "Off", "enabled": false, "trigger_type": "on_full_moon"}));
    table.ask("PUT", "", json!({"rules_settings": {"engine_enabled": false}}));
    says(table.warnings("toggle_rule", json!({"rule_name": "Off"})), &["on_full_moon", "engine_enabled off"]);
}

#[test]
fn the_rules_that_a_new_name_or_a_deletion_breaks_are_named() {
    let mut table = Table::new();
    assert_eq!(table.warnings("update_item", json!({"item_name": "ration", "name": "Smoked Ration"})), "");
    says(table.warnings("update_item", json!({"item_name": "ration", "name": "Jerky"})), &["Camp Supper"]);
    says(table.warnings("delete_status_effect", json!({"effect_name": "Poisoned"})), &["Bad Air", "Cold Sweat"]);
    table.ok(
        "update_rule",
        json!({"rule_name": "Bad Air", "conditions": {"type": "location_is", "location_name": "crypt"}}),
    );
    says(table.warnings("delete_location", json!({"location_name": "crypt"})), &["still name Bell Crypt", "Bad Air"]);
}
