//! What Steward would store wrongly is put right first, or refused.

use serde_json::{Value, json};

use super::{Table, says};

#[test]
fn calls_sent_together_all_count_in_their_order() {
    let mut table = Table::new();
    let mut calls = Vec::new();
    for number in 0..10 {
        let hit = json!({"character_name": "Brenna", "attribute": "hp", "delta": -2});
        calls.push(table.server.send_call("steward_modify_attribute", hit));
        let mark = json!({"character_name": "Brenna", "base_attributes": {format!("mark{number}"): number}});
        table.server.send_call("steward_update_character", mark);
    }
    let read = table.server.send_call("steward_get_character", json!({"character_name": "Brenna"}));
    let left: Vec<Value> = calls.into_iter().map(|id| table.server.success(id)["new_value"].clone()).collect();
    assert_eq!(json!(left), json!([20, 18, 16, 14, 12, 10, 8, 6, 4, 2]));
    let attributes = table.server.success(read)["base_attributes"].clone();
    assert_eq!((&attributes["hp"], attributes.as_object().unwrap().len()), (&json!(2), 15));
}

#[test]
fn a_part_of_an_object_is_merged_over_the_rest() {
    let mut table = Table::new();
    table.ok("update_character", json!({"character_name": "Lurker", "base_attributes": {"hp": null, "luck": 0}}));
    assert_eq!(table.stored("characters", "Mire Lurker")["base_attributes"], json!({"strength": 12, "luck": 0}));

    let definitions =
        json!([{"key": "hp", "label": "HP", "pinned": true, "icon": "heart"}, {"key": "old", "label": "Old"}]);
    table.ask("PUT", "", json!({"rules_settings": {"engine_enabled": false}, "attribute_definitions": definitions}));
    let definitions = json!([{"key": "hp", "label": "Life"}]);
    let changes = json!({"rules_settings": {"cascade_depth_limit": 5}, "attribute_definitions": definitions});
    table.ok("update_campaign", changes);
    let stored = table.ask("GET", "", json!(null));
    assert_eq!(stored["rules_settings"], json!({"engine_enabled": false, "cascade_depth_limit": 5}));
    assert_eq!(
        stored["attribute_definitions"],
        json!([{"key": "hp", "label": "Life", "pinned": true, "icon": "heart"}])
    );
}

#[test]
fn a_modifier_is_stored_as_a_delta_and_null_clears() {
    let mut table = Table::new();
    let modifiers =
        json!([{"attribute": "hp", "value": 2}, {"attribute": "wisdom", "operation": "subtract", "value": 0.5}]);
    table.ok("create_item", json!({"name": "Ring", "modifiers": modifiers}));
    let expected = json!([{"attribute": "hp", "delta": 2}, {"attribute": "wisdom", "delta": -0.5}]);
    assert_eq!(table.stored("items", "Ring")["modifiers"], expected);

    table.ok("update_location", json!({"location_name": "Gullwick", "weather_override": null, "description": null}));
    let stored = table.stored("locations", "Gullwick");
    assert_eq!((&stored["weather_override"], &stored["description"]), (&json!(null), &json!("A town on stilts.")));
}

#[test]
fn what_would_be_stored_wrongly_is_refused() {
    let mut table = Table::new();
    let other = table.ok("create_campaign", json!({"name": "Other"}))["id"].clone();
    let abroad = table.ok("create_location", json!({"campaign_id": other, "name": "Abroad"}))["id"].clone();
    table.ok("update_location", json!({"location_name": "crypt", "parent_name": "chapel"}));
    let no_location = format!("Location #{abroad} not found. Use steward_list_locations");
    let no_character = format!(
        "Character #999 not found in campaign #{}. Use steward_list_characters to see available characters.",
        table.campaign
    );
    let no_effect = "Status effect #998 not found. Use steward_list_status_effects to see available effects.";
    let cases = json!([
        ["set_party_position", {"location_id": abroad}, no_location],
        ["create_edge", {"from_location_name": "Gullwick", "to_location_id": abroad}, no_location],
        ["create_session_prep", {"scenes": [{"text": "x", "location_ids": [abroad]}]}, no_location],
        ["start_combat", {"combatants": [{"character_id": 999, "initiative": 1}]}, no_character],
        ["remove_item", {"character_id": 999, "character_item_id": 1}, no_character],
        ["apply_effect", {"character_id": 999, "status_effect_id": 998}, no_character],
        ["test_rule", {"rule_name": "Bad Air", "character_id": 999}, no_character],
        ["apply_effect", {"character_name": "Issa", "status_effect_id": 998}, no_effect],
        ["remove_item", {"character_name": "Brenna", "character_item_id": 1}, "Eel Glaive"],
        ["update_location", {"location_name": "chapel", "parent_name": "crypt"}, "inside itself"],
        ["update_location", {"location_name": "chapel", "weather_override": {"mode": "weighted", "value": "Fog"}},
         "weather_override is"],
        ["create_item", {"name": "X", "modifiers": [{"attribute": "hp", "operation": "multiply", "value": 2}]},
         "\"multiply\""],
        ["create_item", {"name": "X", "modifiers": [{"attribute": "hp", "delta": 1, "value": 2}]}, "exactly one"],
        ["create_encounter", {"name": "X", "npcs": [{"role": "hostile"}]}, "npcs[0] needs"],
        ["update_character", {"character_name": "Issa", "hp": 3}, "Unknown: hp"],
        ["modify_attribute", {"character_name": "Issa", "attribute": "hpp", "delta": 1}, "Known: hp, strength"],
        ["modify_attribute", {"character_name": "Issa", "attribute": "calling", "delta": 1}, "not a number"],
        ["modify_attribute", {"character_name": "Issa", "attribute": "hp", "delta": 1, "value": 1}, "exactly one"],
        ["update_environment", {"current_month": 5}, "no month 5"],
        ["update_environment", {"current_day": 29}, "no day 29 in Reedmoon"],
        ["advance_time", {"minutes": 0.4}, "at least one minute"],
        ["advance_time", {"hours": 1e9}, "at most 24000 hours"],
        ["next_turn", {}, "Not in combat"],
        ["dismiss_notification", {"notification_id": 999}, "#999 not found"],
    ]);
    for (tool, arguments, said) in serde_json::from_value::<Vec<(String, Value, String)>>(cases).unwrap() {
        says(table.refused(&tool, arguments), &[&said]);
    }
}

#[test]
fn a_notification_is_applied_or_undone_only_if_it_is_of_that_type() {
    let mut table = Table::new();
    let done = table.ok("rest", json!({"rest_type": "short"}))["notifications"][0]["id"].clone();
    let offered = table.ok("set_party_position", json!({"location_name": "crypt"}))["notifications"][0]["id"].clone();
    says(table.refused("apply_notification", json!({"notification_id": done})), &["auto_applied"]);
    says(table.refused("undo_notification", json!({"notification_id": offered})), &["suggestion"]);
    assert_eq!(table.ok("apply_notification", json!({"notification_id": offered}))["success"], false);
    says(table.refused("apply_notification", json!({"notification_id": offered})), &["already dealt with"]);
    let kept = json!(["1 Smoked Ration consumed by Brenna Oakhollow", "1 Smoked Ration consumed by Issa Vane"]);
    assert_eq!(table.ok("undo_notification", json!({"notification_id": done}))["not_undone"], kept);
}

#[test]
fn an_encounter_sets_its_weather_first() {
    let mut table = Table::new();
    says(table.text("start_encounter", json!({"encounter_name": "toll"})), &["The weather is now Fog.", "hushed"]);
    let start = format!("POST encounters/{}/start", table.id("encounters", "Ferry Toll"));
    assert_eq!(table.writes(), ["PATCH environment", &start]);
}

#[test]
fn a_surprise_comes_with_a_warning() {
    let mut table = Table::new();
    let [issa, brenna] =
        [("Issa", 5), ("Brenna", 9)].map(|(name, roll)| json!({"character_name": name, "initiative": roll}));
    let cases = json!([
        ["update_environment", {"weather": "Fog"}, null],
        ["update_environment", {"weather": "Frogs"}, "never changes by itself"],
        ["start_combat", {"combatants": [brenna]}, null],
        ["start_combat", {"combatants": [issa]}, "replaced a combat"],
        ["update_combat", {"combatants": [issa, brenna]}, "passed from Issa Vane to Brenna Oakhollow"],
        ["update_edge", {"edge_name": "heron", "travel_hours": 0}, "0 as 1"],
        ["update_item", {"item_name": "glaive", "modifiers": [{"attribute": "str", "delta": 1}]}, "(hp, strength,"],
        ["update_item", {"item_name": "glaive"}, "No field was given"],
        ["update_campaign", {"name": "Salt — Marches"}, "cannot export"],
        ["create_session_prep", {}, null],
        ["activate_session_prep", {"prep_title": "bell"}, null],
        ["activate_session_prep", {"prep_title": "new"}, "is now completed"],
    ]);
    for (tool, arguments, said) in serde_json::from_value::<Vec<(String, Value, Option<String>)>>(cases).unwrap() {
        let answer = table.ok(&tool, arguments);
        assert_eq!(answer["warnings"].as_array().map(Vec::len), said.as_ref().map(|_| 1), "{answer}");
        if let Some(said) = said {
            says(answer["warnings"][0].as_str().unwrap(), &[&said]);
            says(answer["result"].as_str().unwrap(), &["\nWarning: ", &said]);
        }
    }
}

#[test]
fn the_times_of_day_are_stored_in_their_order() {
    let mut table = Table::new();
    let [night, day] = [("Night", 0), ("Day", 6)].map(|(label, start)| json!({"label": label, "start": start}));
    for tool in ["create_campaign", "update_campaign"] {
        let stored = table.ok(tool, json!({"name": "Sorted", "time_of_day_thresholds": [day, night]}));
        assert_eq!(stored["time_of_day_thresholds"], json!([night, day]));
    }
}
