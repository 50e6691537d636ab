//! A part of Steward's rules engine. It judges the conditions that Steward gets wrong and passes all others, and of
//! the actions it runs `modify_attribute` and `advance_time`.

use serde_json::{Value, json};

use crate::time;
use crate::world::{World, each, id, with};

pub fn fire(world: &mut World, campaign: i64, trigger: &str) {
    fire_those(world, campaign, |rule| rule["trigger_type"] == trigger);
}

/// A missing month or day reads as 1, the year is not looked at, and a rule with no `datetime` always fires.
pub fn fire_scheduled(world: &mut World, campaign: i64, before: &Value, after: &Value) {
    let worth = |time: &Value, prefix: &str| {
        let [month, day, hour, minute] =
            ["month", "day", "hour", "minute"].map(|part| id(&time[format!("{prefix}{part}")]));
        month.max(1) * 100_000 + day.max(1) * 1_440 + hour * 60 + minute
    };
    let passed = worth(before, "current_") + 1..=worth(after, "current_");
    fire_those(world, campaign, |rule| {
        let datetime = &rule["trigger_config"]["datetime"];
        rule["trigger_type"] == "on_schedule" && (datetime.is_null() || passed.contains(&worth(datetime, "")))
    });
}

pub fn run(world: &mut World, campaign: i64, rule: &Value, outcomes: &Value) -> Value {
    let mut results = Vec::new();
    for target in targets(world, campaign, rule) {
        let mut details = Vec::new();
        let result = if passes(world, campaign, &rule["conditions"], &target, &mut details) {
            act(world, rule, &target);
            json!({"status": "applied", "actions": outcomes})
        } else {
            json!({"status": "skipped", "reason": "Conditions not met", "details": details})
        };
        let name = target["name"].as_str().unwrap_or("environment");
        results.push(with(json!({"target": name, "target_id": target["id"]}), &result));
    }
    json!({"fired": results.iter().any(|result| result["status"] == "applied"), "results": results})
}

pub fn test(world: &World, campaign: i64, rule: &Value, character: i64) -> Value {
    let asked = world.get("characters", campaign, character);
    let used = asked.or_else(|| world.list("characters", campaign).into_iter().next()).unwrap_or_default();
    let mut details = Vec::new();
    let pass = passes(world, campaign, &rule["conditions"], &used, &mut details);
    let actions = if pass { rule["actions"].clone() } else { json!([]) };
    json!({"overall_pass": pass, "details": details, "character_used": used, "actions_would_fire": actions})
}

fn fire_those(world: &mut World, campaign: i64, is_triggered: impl Fn(&Value) -> bool) {
    let (batch, mut minutes) = (format!("batch {}", world.last_id), 0);
    for rule in world.list("rules", campaign).iter().filter(|rule| rule["enabled"] == true && is_triggered(rule)) {
        for target in targets(world, campaign, rule) {
            if !passes(world, campaign, &rule["conditions"], &target, &mut Vec::new()) {
                continue;
            }
            let is_suggested = rule["action_mode"] == "suggest";
            if !is_suggested {
                minutes += act(world, rule, &target);
            }
            let notification = json!({
                "batch_id": batch, "rule_name": rule["name"], "message": format!("Rule {} fired", rule["name"]),
                "notification_type": if is_suggested { "suggestion" } else { "auto_applied" },
                "target_character_id": target["id"], "target_character_name": target["name"],
                "actions_data": rule["actions"],
            });
            world.insert("notifications", campaign, &notification);
        }
    }
    if minutes > 0 {
        time::advance(world, campaign, minutes);
    }
}

/// The archived are among them. Null stands for no character.
fn targets(world: &World, campaign: i64, rule: &Value) -> Vec<Value> {
    let mut characters = world.list("characters", campaign);
    match rule["target_mode"].as_str().unwrap_or_default() {
        "all_pcs" => characters.retain(|one| one["type"] == "PC"),
        "all_npcs" => characters.retain(|one| one["type"] == "NPC"),
        "all_characters" => {}
        "specific" => characters.retain(|one| each(&rule["target_config"]["character_ids"]).contains(&one["id"])),
        _ => characters = vec![Value::Null],
    }
    characters
}

/// Gives the minutes by which the rule wants the clock moved.
fn act(world: &mut World, rule: &Value, target: &Value) -> i64 {
    let (mut minutes, mut attributes) = (0, target["base_attributes"].clone());
    for action in each(&rule["actions"]) {
        if action["type"] == "advance_time" {
            minutes += id(&action["hours"]) * 60 + id(&action["minutes"]);
        }
        if action["type"] == "modify_attribute" && !target.is_null() {
            let value = &mut attributes[action["attribute"].as_str().unwrap_or_default()];
            *value = (id(value) + id(&action["delta"])).into();
            world.update(target, &json!({"base_attributes": attributes}));
        }
    }
    minutes
}

/// Adds a verdict to `details` for each condition.
fn passes(world: &World, campaign: i64, tree: &Value, target: &Value, details: &mut Vec<Value>) -> bool {
    if let Some(branches) = tree["all"].as_array().or(tree["any"].as_array()) {
        let passed = branches.iter().filter(|branch| passes(world, campaign, branch, target, details)).count();
        return if tree["all"].is_array() { passed == branches.len() } else { passed > 0 };
    }
    if tree["not"].is_object() {
        let first = details.len();
        let pass = passes(world, campaign, &tree["not"], target, details);
        for detail in &mut details[first..] {
            detail["pass"] = (detail["pass"] != true).into();
            detail["reason"] = format!("NOT: {}", detail["reason"].as_str().unwrap_or_default()).into();
        }
        return !pass;
    }
    let Some(kind) = tree["type"].as_str() else { return true };
    let (pass, reason) = match (kind, world.last_rests.get(&id(&target["id"]))) {
        ("hours_since_last_rest", Some(rested)) => {
            let hours = time::hours_since(rested, &world.environment(campaign).unwrap_or_default());
            let (operator, limit) = (tree["operator"].as_str().unwrap_or_default(), id(&tree["hours"]) as f64);
            let pass = if operator == "gte" { hours >= limit } else { hours <= limit };
            (pass, format!("hours since last rest: {hours:.1} {operator} {limit}"))
        }
        ("trait_equals", _) if tree["trait"] == "archived" => {
            (tree["value"] == u8::from(target["archived"] == true), "archived".to_owned())
        }
        _ => (true, "not judged".to_owned()),
    };
    details.push(json!({"type": kind, "pass": pass, "reason": reason}));
    pass
}
