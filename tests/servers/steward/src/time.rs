//! The passing of time, with Steward's mistakes at a month's end. A random encounter that may come up always does.

use serde_json::{Value, json};

use crate::rules;
use crate::world::{World, each, id, with};

const DAY: i64 = 24 * 60;

/// The day of the month and the time, as `day,hour,minute`. Steward keeps no more of a rest or an encounter.
fn stamp(environment: &Value) -> String {
    format!("{},{},{}", environment["current_day"], environment["current_hour"], environment["current_minute"])
}

/// Steward's count, which is negative after a month's end.
pub fn hours_since(then: &str, environment: &Value) -> f64 {
    let minutes = |stamp: &str| -> i64 {
        stamp.split(',').zip([DAY, 60, 1]).map(|(part, worth)| part.parse().unwrap_or(0) * worth).sum()
    };
    (minutes(&stamp(environment)) - minutes(then)) as f64 / 60.0
}

/// Gives the events.
pub fn advance(world: &mut World, campaign: i64, minutes: i64) -> Vec<Value> {
    let before = world.environment(campaign).unwrap_or_default();
    let after = world.update(&before, &later(&before, minutes));
    let mut events = vec![json!({"type": "time_advance", "description": format!("Time advanced by {minutes}m")})];
    events.extend(run_down(world, campaign, "remaining_hours", minutes as f64 / 60.0));
    rules::fire(world, campaign, "on_time_advance");
    rules::fire_scheduled(world, campaign, &before, &after);
    if let Some(encounter) = draw_encounter(world, campaign, &after) {
        world.update(&after, &json!({"last_encounter_at": stamp(&after)}));
        let name = encounter["name"].as_str().unwrap_or_default();
        world.log(campaign, "encounter_roll", &format!("Random encounter triggered: {name}"));
        events.push(json!({"type": "encounter_triggered", "encounter": encounter}));
    }
    events
}

pub fn rest(world: &mut World, campaign: i64, kind: &Value) -> Vec<Value> {
    let (word, hours) = if kind == "short" { ("Short", 1) } else { ("Long", 8) };
    rules::fire(world, campaign, "on_rest");
    let mut events = advance(world, campaign, hours * 60);
    let now = stamp(&world.environment(campaign).unwrap_or_default());
    for character in world.list("characters", campaign) {
        world.last_rests.insert(id(&character["id"]), now.clone());
    }
    world.log(campaign, "rest", &format!("{word} rest taken ({hours} hours)"));
    events.push(json!({"type": "rest", "rest_type": kind, "hours": hours}));
    events
}

/// Takes that much off each effect that counts in this field, and gives the events of those that run out.
pub fn run_down(world: &mut World, campaign: i64, field: &str, amount: f64) -> Vec<Value> {
    let mut events = Vec::new();
    for applied in world.list("applied_effects", campaign) {
        match applied[field].as_f64().map(|left| left - amount) {
            Some(left) if left > 0.0 => drop(world.update(&applied, &json!({field: left}))),
            Some(_) => {
                world.delete(&applied);
                let [who, what] = [("characters", "character_id"), ("status-effects", "status_effect_definition_id")]
                    .map(|(table, key)| world.get(table, campaign, id(&applied[key])).unwrap_or_default());
                events.push(
                    json!({"type": "effect_expired", "character_name": who["name"], "effect_name": what["name"]}),
                );
            }
            None => {}
        }
    }
    events
}

fn later(environment: &Value, minutes: i64) -> Value {
    let [mut year, mut month, mut day, hour, minute] =
        ["year", "month", "day", "hour", "minute"].map(|part| id(&environment[format!("current_{part}")]));
    let (months, minutes) = (each(&environment["calendar_config"]["months"]), hour * 60 + minute + minutes);
    for _ in 0..minutes / DAY {
        day += 1;
        if day > months.get(month as usize - 1).map_or(30, |month| id(&month["days"])) {
            (day, month) = (1, month + 1);
        }
        if day == 1 && month > months.len() as i64 {
            (month, year) = (1, year + 1);
        }
    }
    let time = json!({"current_hour": minutes % DAY / 60, "current_minute": minutes % 60});
    with(time, &json!({"current_day": day, "current_month": month, "current_year": year}))
}

/// The first that belongs where the party is, whatever its weight.
fn draw_encounter(world: &World, campaign: i64, environment: &Value) -> Option<Value> {
    let settings = world.get("campaigns", campaign, campaign)?["encounter_settings"].clone();
    let interval = settings["min_interval_hours"].as_f64().unwrap_or(1.0);
    let last = environment["last_encounter_at"].as_str();
    let is_too_soon = interval > 0.0 && last.is_some_and(|last| hours_since(last, environment) < interval);
    if settings["enabled"] != true || is_too_soon {
        return None;
    }
    world.list("encounters", campaign).into_iter().find(|encounter| {
        [("location_ids", "current_location_id"), ("edge_ids", "current_edge_id")].iter().all(|(list, here)| {
            let ids = each(&encounter["conditions"][list]);
            ids.is_empty() || ids.contains(&environment[here])
        })
    })
}
