//! What is legal in a stored rule, but will not do what its author expects.

use serde_json::Value;
use tablehost_sdk::names;

use super::schedule::Schedule;
use super::vocabulary::{ACTIONS, CONDITIONS, SCHEDULE, SINCE_REST, TARGET_MODES, THRESHOLD, TRIGGERS};
use super::zeros;
use crate::api::{Campaign, ENVIRONMENT};
use crate::clock::Clock;
use crate::kinds::{CHARACTER, EFFECT, ITEM, Kind, LOCATION};
use crate::say;

pub const IDLE_ADVANCE: &str = "Steward reports an advance_time action as done here, but does not move the clock. Use \
                                steward_advance_time.";

/// How many rules of a list or an import have their warnings given in full.
const MAX_RULES_EXPLAINED: usize = 20;

/// The warnings of many rules, one for each rule that has any.
pub fn of_all(campaign: &mut Campaign, rules: &[Value]) -> Vec<String> {
    let (mut explained, mut others) = (Vec::new(), Vec::new());
    for rule in rules {
        match of(campaign, rule).join(" ") {
            faults if faults.is_empty() => {}
            _ if explained.len() == MAX_RULES_EXPLAINED => others.push(say::title(rule)),
            faults => explained.push(format!("Rule {}: {faults}", say::title(rule))),
        }
    }
    if !others.is_empty() {
        explained.push(format!("steward_get_rule has warnings for these too: {}.", names::list(&others)));
    }
    explained
}

pub fn of(campaign: &mut Campaign, rule: &Value) -> Vec<String> {
    let mut conditions = rule["conditions"].clone();
    let conditions = super::leaves(&mut conditions);
    let leaves: Vec<&Value> = conditions.iter().map(|leaf| &**leaf).chain(say::each(&rule["actions"])).collect();
    let mut warnings = Vec::from_iter(of_syntax(rule));
    warnings.extend(of_trigger(rule));
    warnings.extend(of_schedule(campaign, rule));
    warnings.extend(of_targets(campaign, rule));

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
    let weighted: Vec<&Value> = leaves.iter().flat_map(|leaf| say::each(&leaf["items"])).collect();
    for field in zeros::IN_CONDITIONS.into_iter().chain([zeros::QUANTITY, zeros::WEIGHT]) {
        if leaves.iter().chain(&weighted).any(|leaf| field.is_in(leaf)) {
            warnings.push(format!("{}.", field.reading()));
        }
    }
    if is_used(SINCE_REST) {
        warnings.push(format!(
            "Steward miscounts {SINCE_REST} after a month's end. These tools correct that from the log's last rest, \
             but the web app does not."
        ));
    }
    let is_timed = |leaf: &&&Value| say::plain(&leaf["type"]).starts_with("hours_since");
    if leaves.iter().filter(is_timed).any(|leaf| leaf["operator"] != "gte" && leaf["operator"] != "lte") {
        warnings.push("Steward reads any operator but gte, or none, as at most.".to_owned());
    }
    for kind in [&EFFECT, &ITEM] {
        warnings.extend(undefined(campaign, kind, &leaves));
    }
    let places = leaves.iter().flat_map(|leaf| say::each(&leaf["location_ids"]).iter().chain(leaf.get("location_id")));
    warnings.extend(missing(campaign, &LOCATION, places));
    warnings
}

pub fn of_syntax(rule: &Value) -> Option<String> {
    super::check(rule).err().map(|fault| format!("Steward skips part of it: {fault}"))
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
            !TRIGGERS.contains(&trigger.as_str()),
            &*format!("Steward has no trigger \"{}\", so it never fires.", say::quote(&trigger)),
        ),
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
            "With no datetime the web app fires it on every advance. Send its trigger_config again with steward_update_rule.",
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

fn of_schedule(campaign: &mut Campaign, rule: &Value) -> Option<String> {
    let schedule = Schedule::of(rule)?;
    if !schedule.is_in_calendar(&Clock::of(&*campaign.get(ENVIRONMENT).ok()?)?) {
        return Some("Its schedule is not in the calendar, so it never fires.".to_owned());
    }
    if schedule.repeats() && !rule["trigger_config"]["datetime"].is_null() {
        let web_app = "The web app reads a missing month or day as 1.";
        return Some(format!("Its schedule repeats only as time passes through these tools. {web_app}"));
    }
    None
}

fn of_targets(campaign: &mut Campaign, rule: &Value) -> Vec<String> {
    let (mode, ids) = (say::plain(&rule["target_mode"]), say::each(&rule["target_config"]["character_ids"]));
    if !TARGET_MODES.contains(&mode.as_str()) {
        let (mode, valid) = (say::quote(&mode), TARGET_MODES.join(", "));
        return vec![format!("Steward has no target_mode \"{mode}\", so it runs with no character. Valid: {valid}.")];
    }
    if mode != "specific" {
        return Vec::new();
    }
    if ids.is_empty() {
        return vec!["It has no target, so it never runs. Give target_config.character_ids.".to_owned()];
    }
    let mut warnings = missing(campaign, &CHARACTER, ids.iter());
    let Ok(all) = campaign.get(CHARACTER.all) else { return warnings };
    for target in say::each(&all).iter().filter(|one| say::is_archived(one) && ids.contains(&one["id"])) {
        warnings.push(format!("It names {}, and so runs for them although they are archived.", say::title(target)));
    }
    warnings
}

fn missing<'a>(campaign: &mut Campaign, kind: &Kind, ids: impl Iterator<Item = &'a Value>) -> Vec<String> {
    let is_missing = |id: &&Value| {
        let Ok(all) = campaign.get(kind.all) else { return false };
        kind.rows(&all).is_ok_and(|rows| rows.iter().all(|row| row["id"] != **id))
    };
    ids.filter(is_missing)
        .map(|id| format!("It names {} #{id}, which this campaign does not have.", kind.noun))
        .collect()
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
