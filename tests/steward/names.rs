//! A name wherever an id is asked for.

use serde_json::json;

use super::{Table, says};

#[test]
fn poisoning_brenna_is_one_call() {
    let mut table = Table::new();
    let answer = table.ok("apply_effect", json!({"character_name": "brenna", "effect_name": "poison"}));
    assert_eq!(answer["status_effect_definition_id"], table.id("status_effects", "Poisoned"));
    assert_eq!(table.writes(), [format!("POST characters/{}/effects", table.id("characters", "Brenna Oakhollow"))]);
}

#[test]
fn a_name_is_matched_as_it_is_spoken() {
    let mut table = Table::new();
    for name in ["Élodie", "Goblin 2", "Goblin 21", "Wolf", "Dire Wolf"] {
        table.ask("POST", "characters", json!({"name": name, "type": "NPC", "archived": name == "Wolf"}));
    }
    for (said, meant) in [("elodie", "Élodie"), ("goblin two", "Goblin 2"), ("wolf", "Wolf"), ("dire", "Dire Wolf")] {
        assert_eq!(table.ok("get_character", json!({"character_name": said}))["name"], meant);
    }
    says(table.refused("delete_character", json!({"character_name": "Brena"})), &["Did you mean Brenna Oakhollow?"]);
}

#[test]
fn an_ambiguous_name_lists_the_candidates_and_changes_nothing() {
    let mut table = Table::new();
    let ids = ["Guard", "Guard", "Night Warden", "Day Warden"].map(|name| {
        format!("{name} (#{})", table.ask("POST", "characters", json!({"name": name, "type": "NPC"}))["id"])
    });
    says(
        table.refused("delete_character", json!({"character_name": "Guard"})),
        &[&ids[0], &ids[1], "Nothing changed."],
    );
    says(
        table.refused("apply_effect", json!({"character_name": "warden", "effect_name": "Dazed"})),
        &[&ids[2], &ids[3]],
    );

    let again = table.ok("apply_effect", json!({"character_name": "Brenna", "effect_name": "Blessed"}))["id"].clone();
    let refusal = table.refused("remove_effect", json!({"character_name": "Brenna", "effect_name": "Blessed"}));
    says(refusal, &["more than one applied effect", &format!("Blessed (#{again})")]);
}

#[test]
fn an_id_and_a_name_must_agree_and_an_empty_name_is_none() {
    let mut table = Table::new();
    let issa = table.id("characters", "Issa Vane");
    says(
        table.refused("delete_character", json!({"character_id": issa, "character_name": "Brenna"})),
        &["is not \"Brenna\""],
    );
    says(table.refused("delete_character", json!({"character_name": ""})), &["Give character_id or character_name."]);
    for name in ["", "issa"] {
        assert_eq!(table.ok("get_character", json!({"character_id": issa, "character_name": name}))["id"], issa);
    }
}

#[test]
fn names_become_ids_at_any_depth() {
    let mut table = Table::new();
    let [lurker, crypt, town] = [("characters", "Mire Lurker"), ("locations", "Bell Crypt"), ("locations", "Gullwick")]
        .map(|(list, name)| table.id(list, name));
    let conditions = json!({"location_ids": [town], "location_names": ["crypt", "gull"], "edge_names": ["heron"]});
    table.ok(
        "create_encounter",
        json!({"name": "Deep", "npcs": [{"character_name": "lurker"}], "conditions": conditions}),
    );
    let stored = table.stored("encounters", "Deep");
    assert_eq!(stored["npcs"], json!([{"character_id": lurker}]));
    assert_eq!(
        stored["conditions"],
        json!({"location_ids": [town, crypt], "edge_ids": [table.id("edges", "Heron Causeway")]})
    );

    let rule = json!({
        "name": "Dread", "trigger_type": "on_rest", "target_mode": "specific_characters",
        "target_config": {"character_names": ["lurker"]},
        "conditions": {"not": {"type": "location_is", "location_id": null, "location_name": "crypt"}},
    });
    table.ok("create_rule", rule);
    let stored = table.stored("rules", "Dread");
    assert_eq!(
        (&stored["target_mode"], &stored["target_config"]),
        (&json!("specific"), &json!({"character_ids": [lurker]}))
    );
    assert_eq!(stored["conditions"], json!({"not": {"type": "location_is", "location_id": crypt}}));
    assert_eq!(table.ok("test_rule", json!({"rule_name": "Dread"}))["character_used"]["id"], lurker);
    let found = table.ok("get_rule_references", json!({"entity_type": "location", "entity_name": "crypt"}));
    assert_eq!(found["rules"][0]["rule_name"], "Dread");
}

#[test]
fn a_campaign_goes_by_its_name_too() {
    let mut table = Table::new();
    let side = table.ok("create_campaign", json!({"name": "Side Game"}))["id"].clone();
    assert_eq!(table.ok("create_item", json!({"campaign_name": "side", "name": "Oar"}))["campaign_id"], side);
    says(table.refused("rest", json!({"campaign_name": "Nowhere", "rest_type": "long"})), &["No campaign is called"]);
}

#[test]
fn travel_takes_a_destination_and_otherwise_lists_the_ways_out() {
    let mut table = Table::new();
    says(
        table.refused("travel", json!({"destination_name": "crypt"})),
        &["The party is at Gullwick", "Heron Causeway"],
    );
    table.ok("create_edge", json!({"from_location_name": "chapel", "to_location_name": "Gullwick", "label": "Ferry"}));
    says(
        table.refused("travel", json!({"destination_name": "chapel"})),
        &["More than one edge", "Heron Causeway", "Ferry"],
    );
    table.ok("travel", json!({"edge_name": "ferry"}));
    assert_eq!(table.ok("travel", json!({"destination_name": "crypt"}))["current_location_name"], "Bell Crypt");
    says(table.refused("travel", json!({"destination_name": "chapel"})), &["The ways out: none."]);

    table.ask("PATCH", "environment", json!({"current_location_id": null}));
    let refusal = table.refused("travel", json!({"edge_name": "ferry"}));
    says(refusal, &["Party has no current location. Use steward_set_party_position first."]);
}
