//! The rows of every campaign, and what Steward works out from them.

use std::collections::BTreeMap;

use serde_json::{Value, json};

/// The real clock stands still, so rows are in the order of their ids, as Steward's are within one second.
const NOW: &str = "2026-01-01 00:00:00";

#[derive(Default)]
pub struct World {
    /// By id, each with its table. No two rows share an id.
    rows: BTreeMap<i64, (String, Value)>,
    pub last_id: i64,
    /// By the id of each character that has rested.
    pub last_rests: BTreeMap<i64, String>,
}

pub fn id(value: &Value) -> i64 {
    value.as_i64().unwrap_or_default()
}

pub fn each(list: &Value) -> Vec<Value> {
    list.as_array().cloned().unwrap_or_default()
}

/// The row with these fields replaced, each one whole.
pub fn with(mut row: Value, changes: &Value) -> Value {
    for (key, value) in changes.as_object().into_iter().flatten() {
        row[key] = value.clone();
    }
    row
}

impl World {
    pub fn insert(&mut self, table: &str, campaign: i64, given: &Value) -> Value {
        self.last_id += 1;
        let campaign = if table == "campaigns" { self.last_id } else { campaign };
        let row = with(with(defaults(table), given), &json!({"id": self.last_id, "campaign_id": campaign}));
        self.rows.insert(self.last_id, (table.to_owned(), row.clone()));
        row
    }

    pub fn all(&self, table: &str) -> impl Iterator<Item = &Value> {
        self.rows.values().filter(move |(own, _)| own == table).map(|(_, row)| row)
    }

    pub fn list(&self, table: &str, campaign: i64) -> Vec<Value> {
        self.all(table).filter(|row| row["campaign_id"] == campaign).cloned().collect()
    }

    pub fn get(&self, table: &str, campaign: i64, id: i64) -> Option<Value> {
        self.rows
            .get(&id)
            .filter(|(own, row)| own == table && row["campaign_id"] == campaign)
            .map(|(_, row)| row.clone())
    }

    pub fn update(&mut self, row: &Value, changes: &Value) -> Value {
        let (_, stored) = self.rows.get_mut(&id(&row["id"])).expect("the row is stored");
        *stored = with(stored.take(), changes);
        stored.clone()
    }

    pub fn delete(&mut self, row: &Value) -> Value {
        self.rows.remove(&id(&row["id"]));
        json!({"success": true})
    }

    pub fn environment(&self, campaign: i64) -> Option<Value> {
        let calendar = self.get("campaigns", campaign, campaign)?["calendar_config"].clone();
        let row = self.list("environment", campaign).pop()?;
        let location = self.get("locations", campaign, id(&row["current_location_id"])).unwrap_or_default();
        let month = &calendar["months"][id(&row["current_month"]) as usize - 1]["name"];
        let worked_out = json!({
            "time_of_day": if id(&row["current_hour"]) < 12 { "Morning" } else { "Afternoon" },
            "month_name": month, "calendar_config": calendar, "current_location_name": location["name"],
        });
        Some(with(row, &worked_out))
    }

    pub fn computed(&self, character: &Value) -> Value {
        let (campaign, mut effective) = (id(&character["campaign_id"]), character["base_attributes"].clone());
        let mut breakdown = |table: &str, definitions: &str, key: &str| {
            let own = self.list(table, campaign).into_iter().filter(|row| row["character_id"] == character["id"]);
            let rows: Vec<_> =
                own.filter_map(|row| Some(with(self.get(definitions, campaign, id(&row[key]))?, &row))).collect();
            for modifier in rows.iter().flat_map(|row| each(&row["modifiers"])) {
                if let Some(value) = effective.get_mut(modifier["attribute"].as_str().unwrap_or_default()) {
                    *value = modifier["delta"].as_i64().map(|delta| id(value) + delta).into();
                }
            }
            rows
        };
        let effects = breakdown("applied_effects", "status-effects", "status_effect_definition_id");
        let items = breakdown("character_items", "items", "item_definition_id");
        json!({
            "character": with(character.clone(), &json!({"archived": u8::from(character["archived"] == true)})),
            "base": character["base_attributes"], "max_attributes": character["max_attributes"],
            "effective": effective, "effects_breakdown": effects, "items_breakdown": items,
        })
    }

    pub fn combat(&self, campaign: i64) -> Value {
        let mut combat = self.environment(campaign).unwrap_or_default()["combat_state"].clone();
        let Some(Value::Array(combatants)) = combat.get_mut("combatants") else { return json!({"active": false}) };
        for combatant in combatants {
            let character = self.get("characters", campaign, id(&combatant["character_id"]));
            let sheet = self.computed(&character.unwrap_or(json!({"name": "Unknown"})));
            let shown = json!({
                "name": sheet["character"]["name"], "type": sheet["character"]["type"],
                "effective_attributes": sheet["effective"], "max_attributes": sheet["max_attributes"],
                "applied_effects": sheet["effects_breakdown"],
            });
            *combatant = with(combatant.take(), &shown);
        }
        combat
    }

    pub fn log(&mut self, campaign: i64, entry_type: &str, message: &str) {
        let environment = self.environment(campaign).unwrap_or_default();
        let [year, month, day, hour, minute] =
            ["year", "month", "day", "hour", "minute"].map(|part| id(&environment[format!("current_{part}")]));
        let game_time = format!("{year:04}-{month:02}-{day:02}T{hour:02}:{minute:02}");
        self.insert(
            "session-log",
            campaign,
            &json!({"entry_type": entry_type, "message": message, "game_time": game_time}),
        );
    }
}

fn defaults(table: &str) -> Value {
    match table {
        "campaigns" => {
            json!({"created_at": NOW, "calendar_config": {"months": [], "weekdays": []}, "weather_options": []})
        }
        "environment" => json!({
            "current_hour": 12, "current_minute": 0, "current_day": 1, "current_month": 1, "current_year": 1,
            "weather": "Clear", "environment_notes": "", "current_location_id": null, "combat_state": null,
        }),
        "characters" => json!({"base_attributes": {}, "max_attributes": {}, "archived": false}),
        "edges" => json!({"label": "", "travel_hours": 1, "bidirectional": 1, "encounter_modifier": 1}),
        "rules" => json!({
            "enabled": true, "trigger_config": {}, "conditions": {"all": []}, "actions": [], "action_mode": "auto",
            "target_mode": "environment", "target_config": {},
        }),
        "notifications" => json!({"severity": "info", "read": false, "created_at": NOW}),
        "session-log" => json!({"entry_type": "manual", "timestamp": NOW}),
        "session-preps" => json!({"status": "prep"}),
        _ => json!({}),
    }
}
