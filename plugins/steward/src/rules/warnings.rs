//! What is legal in a stored rule, but will not do what its author expects.

use serde_json::Value;
use tablehost_sdk::names;

use super::vocabulary::{ACTIONS, CONDITIONS, SCHEDULE, THRESHOLD};
use crate::api::Campaign;
use crate::kinds::{EFFECT, ITEM, Kind};
use crate::say;

pub const IDLE_ADVANCE: &str = "Steward reports an advance_time action as done here, but does not move the clock. Use \
                                steward_advance_time.";

pub fn of(campaign: &mut Campaign, rule: &Value) -> Vec<String> {
    let mut conditions = rule["conditions"].clone();
    let conditions = super::leaves(&mut conditions);
    let leaves: Vec<&Value> = conditions.iter().map(|leaf| &**leaf).chain(say::each(&rule["actions"])).collect();
    let mut warnings =
        Vec::from_iter(super::check(rule).err().map(|fault| format!("Steward skips part of it: {fault}")));
    warnings.extend(of_trigger(rule));

    let is_used = |name: &str| leaves.iter().any(|leaf| leaf["type"] == name);
    let personal: Vec<&str> = CONDITIONS
        .iter()
        .chain(ACTIONS)
        .filter(|word| word.needs_character && is_used(word.name))
        .map(|word| word.name)
        .collect();
    if rule["target_mode"] == "environment" && !personal.is_empty() {
        warnings.push(format!(
            "With target_mode environment there is no character, so these fail: {}.",
            personal.join(", ")
        ));
    }
    if rule["target_mode"] == "specific" && say::is_empty(&rule["target_config"]["character_ids"]) {
        warnings.push("It has no target, so it never runs. Give target_config.character_ids.".to_owned());
    }
    for (key, reading) in [("to_hour", "23"), ("to_minute", "59"), ("probability", "0.5")] {
        if leaves.iter().any(|leaf| leaf[key].as_f64() == Some(0.0)) {
            warnings.push(format!("Steward reads a {key} of 0 as {reading}."));
        }
    }
    let is_timed = |leaf: &&&Value| say::plain(&leaf["type"]).starts_with("hours_since");
    if leaves.iter().filter(is_timed).any(|leaf| leaf["operator"] != "gte" && leaf["operator"] != "lte") {
        warnings.push("Steward reads any operator but gte, or none, as at most.".to_owned());
    }
    for kind in [&EFFECT, &ITEM] {
        warnings.extend(undefined(campaign, kind, &leaves));
    }
    warnings
}

pub fn advances_time(actions: &Value) -> bool {
    say::each(actions).iter().any(|action| action["type"] == "advance_time")
}

fn of_trigger(rule: &Value) -> Vec<String> {
    let (trigger, config) = (say::plain(&rule["trigger_type"]), &rule["trigger_config"]);
    let is_read = |key: &str| match trigger.as_str() {
        "on_schedule" => key == "datetime" || SCHEDULE.iter().any(|field| field.name == key),
        "on_threshold" => THRESHOLD.iter().any(|field| field.name == key),
        _ => false,
    };
    let ignored = say::joined(say::pairs(config).map(|(key, _)| key.clone()).filter(|key| !is_read(key)), ", ");
    let differs =
        |key: &str| config["datetime"].is_object() && !config[key].is_null() && config[key] != config["datetime"][key];
    let (is_schedule, is_threshold) = (trigger == "on_schedule", trigger == "on_threshold");
    let cases = [
        (
            !ignored.is_empty(),
            &*format!("Steward ignores trigger_config's {ignored} for {trigger}. Use conditions instead."),
        ),
        (is_threshold, "on_threshold is checked only around applying or removing an effect. Damage never fires it."),
        (
            is_threshold && (config["attribute"].is_null() || config["threshold"].is_null()),
            "It never fires without trigger_config's attribute and threshold.",
        ),
        (
            is_schedule && config["datetime"].is_null(),
            "With no datetime it fires on every advance. Send its trigger_config again with steward_update_rule.",
        ),
        (
            is_schedule && SCHEDULE.iter().any(|field| differs(field.name)),
            "Steward follows trigger_config.datetime, which differs from the keys beside it. Leave datetime out.",
        ),
        (
            trigger == "on_time_advance" && rule["action_mode"] == "auto" && advances_time(&rule["actions"]),
            "It advances time whenever time advances, so it sets itself off and can hang Steward. Disable it, or use \
             another trigger.",
        ),
    ];
    cases.into_iter().filter(|(holds, _)| *holds).map(|(_, warning)| warning.to_owned()).collect()
}

/// A rule may come before the effect or item that it names, so this is no refusal.
fn undefined(campaign: &mut Campaign, kind: &Kind, leaves: &[&Value]) -> Vec<String> {
    let mut used: Vec<&str> = leaves.iter().filter_map(|leaf| leaf[kind.name_argument].as_str()).collect();
    used.retain(|name| !name.contains('{'));
    used.sort_unstable();
    used.dedup();
    let Some(Ok(all)) = (!used.is_empty()).then(|| campaign.get(kind.all)) else { return Vec::new() };
    let known: Vec<&str> = say::each(&all).iter().map(say::name).collect();
    let warning = |name: &str| {
        let name = say::quote(name);
        let hint = names::closest(&name, &known).map(|close| format!(" Did you mean {close}?")).unwrap_or_default();
        format!("No {} is called exactly \"{name}\", so that part does nothing until one is.{hint}", kind.noun)
    };
    used.into_iter().filter(|name| !known.contains(name)).map(warning).collect()
}
