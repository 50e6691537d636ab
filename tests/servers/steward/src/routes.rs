//! Steward's routes. Like Steward's, they store what they are sent, and do not ask whether the campaign exists.

use std::cmp::Reverse;
use std::collections::HashMap;

use serde_json::{Value, json};

use crate::world::{World, id, with};
use crate::{fights, rules, time, transfer};

/// A status, and JSON or null for a web page.
pub type Reply = (u16, Value);
type Query = HashMap<String, String>;

pub fn answer(world: &mut World, method: &str, target: &str, body: Value) -> Reply {
    let (path, query) = target.split_once('?').unwrap_or((target, ""));
    let query: Query = form_urlencoded::parse(query.as_bytes()).into_owned().collect();
    let path = path.replace("/locations/edges", "/edges");
    let found = match (method, &path.split('/').collect::<Vec<_>>()[1..]) {
        ("GET", ["api", "campaigns"]) => Some((200, world.all("campaigns").cloned().collect())),
        ("POST", ["api", "campaigns"]) => {
            let campaign = world.insert("campaigns", 0, &body);
            world.insert("environment", id(&campaign["id"]), &json!({}));
            Some((201, campaign))
        }
        ("POST", ["api", "campaigns", _, "import"]) => Some(transfer::import(world, &body)),
        (_, ["api", "campaigns", campaign]) => row(world, number(campaign), method, &["campaigns", campaign], &body),
        ("GET", ["api", "campaigns", campaign, route @ ..]) => read(world, number(campaign), route, &query),
        (_, ["api", "campaigns", campaign, route @ ..]) => write(world, number(campaign), method, route, &body),
        _ => Some((if method == "GET" { 200 } else { 404 }, Value::Null)),
    };
    found.unwrap_or((404, json!({"error": "Not found"})))
}

fn number(text: &str) -> i64 {
    text.parse().unwrap_or_default()
}

fn read(world: &mut World, campaign: i64, route: &[&str], query: &Query) -> Option<Reply> {
    let reply = match route {
        ["export"] => return transfer::export(world, campaign),
        ["environment"] => world.environment(campaign)?,
        ["combat"] => world.environment(campaign).map(|_| world.combat(campaign))?,
        ["locations"] => {
            json!({"locations": world.list("locations", campaign), "edges": world.list("edges", campaign)})
        }
        ["notifications", "count"] => json!({"count": world.list("notifications", campaign).len()}),
        ["characters", who, "computed"] => world.computed(&world.get("characters", campaign, number(who))?),
        ["session-preps", "active"] => {
            world.list("session-preps", campaign).into_iter().find(|row| row["status"] == "active")?
        }
        ["rules", "references"] => {
            let by_id = ["location", "character"].contains(&query.get("entity_type")?.as_str());
            let wanted = query.get(if by_id { "entity_id" } else { "entity_name" })?;
            let wanted = if by_id { format!(":{wanted}}}") } else { json!(wanted).to_string() };
            let rules = world.list("rules", campaign).into_iter().filter(|rule| rule.to_string().contains(&wanted));
            rules
                .map(|rule| json!({"rule_id": rule["id"], "rule_name": rule["name"], "enabled": rule["enabled"]}))
                .collect()
        }
        ["characters"] => {
            let with_effects = |row: Value| {
                let effects = world.computed(&row)["effects_breakdown"].take();
                with(row, &json!({"applied_effects": effects}))
            };
            list(world.list("characters", campaign).into_iter().map(with_effects).collect(), "characters", query)
        }
        [table] => list(world.list(table, campaign), table, query),
        _ => return row(world, campaign, "GET", route, &Value::Null),
    };
    Some((200, reply))
}

fn list(mut rows: Vec<Value>, table: &str, query: &Query) -> Value {
    rows.retain(|row| {
        let has =
            |part: &String| row["name"].as_str().is_some_and(|name| name.to_lowercase().contains(&part.to_lowercase()));
        let is_listed = (row["archived"] != true || query.contains_key("include_archived"))
            && (row["spawned_from_encounter_id"].is_null() || query.contains_key("include_spawned"));
        let fits = |key: &&str| query.get(*key).is_none_or(|wanted| row[key] == *wanted);
        is_listed && query.get("search").is_none_or(has) && ["type", "entry_type"].iter().all(fits)
    });
    match table {
        "session-log" => rows.sort_by_key(|row| Reverse(row["timestamp"].to_string())),
        "notifications" => rows.sort_by_key(|row| Reverse(row["created_at"].to_string())),
        _ => {}
    }
    let (total, count) = (rows.len(), |key: &str| query.get(key).and_then(|text| text.parse().ok()));
    let page: Value =
        rows.into_iter().skip(count("offset").unwrap_or(0)).take(count("limit").unwrap_or(total)).collect();
    match table {
        "journal" => json!({"notes": page, "total": total}),
        "session-preps" => json!({"preps": page, "total": total}),
        "session-log" => json!({"entries": page, "total": total}),
        _ => page,
    }
}

fn write(world: &mut World, campaign: i64, method: &str, route: &[&str], body: &Value) -> Option<Reply> {
    let Some(environment) = world.environment(campaign) else { return Some((500, Value::Null)) };
    let passed =
        |events: Vec<Value>, world: &World| Some(with(world.environment(campaign)?, &json!({"events": events})));
    let reply = match route {
        ["environment"] => {
            world.update(&environment, body);
            world.environment(campaign)?
        }
        ["environment", "advance"] => {
            passed(time::advance(world, campaign, id(&body["hours"]) * 60 + id(&body["minutes"])), world)?
        }
        ["rest"] => passed(time::rest(world, campaign, &body["rest_type"]), world)?,
        ["locations", "position"] => {
            world.update(&environment, &json!({"current_location_id": body["location_id"]}));
            rules::fire(world, campaign, "on_location_change");
            world.environment(campaign)?
        }
        ["locations", "travel"] => {
            let edge = world.get("edges", campaign, id(&body["edge_id"]))?;
            let is_forwards = edge["from_location_id"] == environment["current_location_id"];
            let end = &edge[if is_forwards { "to_location_id" } else { "from_location_id" }];
            world.update(&environment, &json!({"current_location_id": null, "current_edge_id": edge["id"]}));
            let events = time::advance(world, campaign, (edge["travel_hours"].as_f64()? * 60.0).round() as i64);
            world.update(&environment, &json!({"current_location_id": end, "current_edge_id": null}));
            rules::fire(world, campaign, "on_location_change");
            passed(events, world)?
        }
        ["combat"] => fights::change(world, campaign, body),
        ["combat", "start"] => fights::start(world, campaign, body),
        ["combat", "end"] => fights::end(world, campaign),
        ["combat", "next-turn"] => fights::next_turn(world, campaign),
        ["characters", who, "effects"] => {
            let effect = world.get("status-effects", campaign, id(&body["status_effect_definition_id"]))?;
            let left = if effect["duration_type"] == "rounds" { "remaining_rounds" } else { "remaining_hours" };
            let duration = Some(&effect["duration_value"]).filter(|value| **value != 0);
            rules::fire(world, campaign, "on_effect_change");
            world.insert("applied_effects", campaign, &with(json!({"character_id": number(who), left: duration}), body))
        }
        ["characters", who, "items"] => {
            world.insert("character_items", campaign, &with(json!({"character_id": number(who)}), body))
        }
        ["characters", _, "effects", which] => return row(world, campaign, method, &["applied_effects", which], body),
        ["characters", _, "items", which] => return row(world, campaign, method, &["character_items", which], body),
        [table] => return Some((201, world.insert(table, campaign, body))),
        _ => return row(world, campaign, method, route, body),
    };
    Some((200, reply))
}

fn row(world: &mut World, campaign: i64, method: &str, route: &[&str], body: &Value) -> Option<Reply> {
    let [table, which, verb @ ..] = route else { return None };
    let row = world.get(table, campaign, number(which))?;
    let results =
        json!([{"success": true, "description": "It worked"}, {"success": false, "description": "It did not"}]);
    let reply = match (method, verb) {
        ("GET", []) => row,
        ("PUT" | "PATCH", []) => world.update(&row, body),
        ("DELETE", []) | (_, ["dismiss"]) => world.delete(&row),
        (_, ["apply"]) => with(world.delete(&row), &json!({"results": results})),
        (_, ["undo"]) => with(world.delete(&row), &json!({"undone": 1})),
        (_, ["toggle"]) => world.update(&row, &json!({"enabled": row["enabled"] != true})),
        (_, ["activate"]) => world.update(&row, &json!({"status": "active"})),
        (_, ["complete"]) => world.update(&row, &json!({"status": "completed"})),
        // The first entry, whatever its weight.
        (_, ["roll"]) => {
            json!({"result": row["entries"][0]["text"], "roll": 1, "total_weight": 4, "table_name": row["name"]})
        }
        (_, ["start"]) => fights::start_encounter(world, campaign, &row),
        (_, ["end"]) => fights::end_encounter(world, campaign, &row),
        (_, ["run"]) => rules::run(world, campaign, &row, &results),
        (_, ["test"]) => rules::test(world, campaign, &row, id(&body["character_id"])),
        _ => return None,
    };
    Some((200, reply))
}
