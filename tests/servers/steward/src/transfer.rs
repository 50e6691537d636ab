//! Export and import, with the faults of Steward's own.

use std::collections::HashMap;

use serde_json::{Value, json};

use crate::routes::Reply;
use crate::world::{World, each, id, with};

/// Each list of an export and its table, in the order of import.
const LISTS: [(&str, &str); 12] = [
    ("status_effects", "status-effects"),
    ("items", "items"),
    ("characters", "characters"),
    ("applied_effects", "applied_effects"),
    ("character_items", "character_items"),
    ("locations", "locations"),
    ("edges", "edges"),
    ("encounters", "encounters"),
    ("rules", "rules"),
    ("random_tables", "random-tables"),
    ("journal_notes", "journal"),
    ("session_preps", "session-preps"),
];
/// The fields that an import gives their new ids, and the list that each refers to. Those in rules keep the old.
const REFERENCES: [(&str, &str); 7] = [
    ("character_id", "characters"),
    ("status_effect_definition_id", "status_effects"),
    ("item_definition_id", "items"),
    ("parent_id", "locations"),
    ("from_location_id", "locations"),
    ("to_location_id", "locations"),
    ("current_location_id", "locations"),
];

pub fn export(world: &World, campaign: i64) -> Option<Reply> {
    let row = world.get("campaigns", campaign, campaign)?;
    if row["name"].as_str()?.chars().any(|letter| letter > '\u{ff}') {
        return Some((500, Value::Null));
    }
    let mut export = json!({"version": 1, "exported_at": "2026-01-01T00:00:00.000Z", "campaign": row});
    for (key, table) in LISTS.into_iter().chain([("session_log", "session-log")]) {
        export[key] = world.list(table, campaign).into();
    }
    export["environment"] = world.list("environment", campaign).pop()?;
    Some((200, export))
}

pub fn import(world: &mut World, data: &Value) -> Reply {
    let is_here = |parent: &Value| parent.is_null() || world.all("locations").any(|row| row["id"] == *parent);
    if !each(&data["locations"]).iter().all(|location| is_here(&location["parent_id"])) {
        return (500, json!({"error": "Import failed: FOREIGN KEY constraint failed"}));
    }
    let name = format!("{} (Imported)", data["campaign"]["name"].as_str().unwrap_or_default());
    let row = world.insert("campaigns", 0, &with(data["campaign"].clone(), &json!({"name": name})));
    let mut new_ids = HashMap::new();
    let lists = LISTS.map(|(key, table)| (key, table, each(&data[key])));
    for (key, table, rows) in
        lists.into_iter().chain([("", "environment", vec![with(json!({}), &data["environment"])])])
    {
        for (mut old, position) in rows.into_iter().zip(1..) {
            for (field, list) in REFERENCES {
                if let Some(value) = old.get_mut(field) {
                    *value = new_ids.get(&(list, id(value))).copied().into();
                }
            }
            for edge in old.pointer_mut("/conditions/edge_ids").and_then(Value::as_array_mut).into_iter().flatten() {
                *edge = new_ids.get(&("edges", id(edge))).copied().into();
            }
            for npc in old.get_mut("npcs").and_then(Value::as_array_mut).into_iter().flatten() {
                if let Some(character) = npc.get_mut("character_id") {
                    *character = new_ids.get(&("characters", id(character))).copied().into();
                }
            }
            match table {
                "edges" if old["encounter_modifier"] == 0 => old["encounter_modifier"] = 1.into(),
                "environment" => {
                    old = with(old.clone(), &json!({"combat_state": null, "current_hour": nonzero_hour(&old)}))
                }
                _ => {}
            }
            let new = id(&world.insert(table, id(&row["id"]), &old)["id"]);
            new_ids.insert((key, id(&old["id"])), new);
            if table == "edges" {
                new_ids.insert((key, position), new);
            }
        }
    }
    (201, row)
}

fn nonzero_hour(environment: &Value) -> i64 {
    environment["current_hour"].as_i64().filter(|hour| *hour != 0).unwrap_or(12)
}
