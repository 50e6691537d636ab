//! Rules: writing, trying and running them.

use serde_json::{Value, json};
use tablehost_sdk::{Answer, Result, Tool, refuse};

use super::RULES;
use crate::call::{Call, anywhere, doing, plan, reading, setting};
use crate::fields::Shape::{Ids, List, Open};
use crate::fields::{FREE, Field, field, flag, group, integer, one_of, text, texts, which};
use crate::firing::rest::{self, LastRest};
use crate::firing::{self, archived};
use crate::kinds::{CHARACTER, Kind, RULE};
use crate::patterns::{self, NEW_NAME, RENAME, SEARCH};
use crate::rules::{self, TRIGGERS, warnings, zeros};
use crate::say::{self, game};
use crate::{api, lookup, mentions};

const TRIGGER: Field = one_of("trigger_type", TRIGGERS);
const RULE_FIELDS: Field = group(&[
    text("description"),
    flag("enabled"),
    field("trigger_config", FREE),
    field("conditions", FREE),
    field("actions", List(&FREE)),
    one_of("action_mode", &["auto", "suggest"]),
    integer("priority"),
    texts("tags"),
    one_of("target_mode", &["environment", "all_pcs", "all_npcs", "all_characters", "specific", "specific_characters"]),
    field("target_config", Open(&[field("character_ids", Ids(&CHARACTER, "character_names"))])),
]);
const ENTITY_TYPES: &[&str] = &["effect", "status_effect", "item", "weather", "attribute", "location", "character"];

pub const TOOLS: &[Tool] = &[
    reading(
        "steward_get_rule_language",
        "The manual for rules: every trigger, condition and action with its fields, and an example. Read it before \
         you create or change a rule.",
        &anywhere(&[], |_| Ok(rules::guide().into())),
    )
    .presets(RULES),
    reading(
        "steward_list_rules",
        "List the rules, with their triggers, conditions and actions.",
        &plan(&[SEARCH, text("trigger_type"), text("tag")], list),
    )
    .presets(RULES),
    reading(
        "steward_get_rule",
        "One rule in full, with a warning for any part that will not work.",
        &plan(&[which(&RULE)], |call| patterns::get(call, &RULE).map(|answer| reviewed(call, answer))),
    )
    .presets(RULES),
    doing(
        "steward_create_rule",
        "Automate something: on a trigger, if the conditions pass, run or suggest the actions for each target. \
         steward_get_rule_language has the syntax.",
        &plan(&[NEW_NAME, TRIGGER.required(), RULE_FIELDS], |call| {
            prepare(call)?;
            patterns::create(call, &RULE).map(|answer| reviewed(call, answer))
        }),
    )
    .presets(RULES),
    setting(
        "steward_update_rule",
        "Change the given fields of a rule. A list or object is replaced whole. steward_get_rule_language has the \
         syntax.",
        &plan(&[which(&RULE), RENAME, TRIGGER, RULE_FIELDS], |call| {
            prepare(call)?;
            patterns::update(call, &RULE).map(|answer| reviewed(call, answer))
        }),
    )
    .presets(RULES),
    setting("steward_delete_rule", "Delete a rule.", &plan(&[which(&RULE)], |call| patterns::delete(call, &RULE, "")))
        .presets(RULES),
    doing(
        "steward_toggle_rule",
        "Switch a rule off if it is on, or on if it is off.",
        &plan(&[which(&RULE)], |call| {
            let route = format!("{}/toggle", RULE.route_of(&call.subject(&RULE)));
            let rule = call.send("PATCH", &route)?;
            let state = if rule["enabled"] == true { "enabled" } else { "disabled" };
            let answer = Answer::new(format!("Rule {} is now {state}.", say::title(&rule))).with_all(rule);
            Ok(if state == "enabled" { reviewed(call, answer) } else { answer })
        }),
    )
    .presets(RULES),
    reading(
        "steward_test_rule",
        "Try a rule's conditions on the present state, for a character or the rule's first target. Changes nothing.",
        &plan(&[which(&CHARACTER).optional(), which(&RULE)], test),
    )
    .presets(RULES),
    doing(
        "steward_run_rule",
        "Run a rule now for each target that passes its conditions, even if it is disabled or only suggests.",
        &plan(&[which(&RULE)], run).raises(),
    )
    .presets(RULES),
    reading(
        "steward_get_rule_references",
        "Find the rules that mention something, given by name or id. Use it before you rename or delete that thing.",
        &plan(&[one_of("entity_type", ENTITY_TYPES).required(), text("entity_name"), integer("entity_id")], references),
    )
    .presets(RULES),
];

fn list(call: &mut Call) -> Result<Answer> {
    let answer = patterns::list(call, &RULE)?;
    for warning in warnings::of_all(&mut call.campaign, say::each(answer.field(RULE.plural))) {
        call.warn(warning);
    }
    Ok(answer)
}

/// Turns what the caller meant into what Steward's engine reads.
fn prepare(call: &mut Call) -> Result<()> {
    let (stored, given) = (call.row(RULE.id_argument), &mut call.arguments);
    if given["target_mode"] == "specific_characters" {
        given["target_mode"] = "specific".into();
    }
    if given.get("trigger_type").or(given.get("trigger_config")).is_some() {
        let [trigger, before] = ["trigger_type", "trigger_config"].map(|key| given.get(key).unwrap_or(&stored[key]));
        let mut config = before.as_object().cloned().unwrap_or_default();
        rules::settle_trigger(&say::plain(trigger), &mut config)?;
        if config.get("datetime") != before.get("datetime") {
            given["trigger_config"] = config.into();
        }
    }
    rules::resolve(&mut call.campaign, given)?;
    zeros::mend_rule(given).into_iter().for_each(|warning| call.warn(warning));
    Ok(())
}

/// Warns about the rule that an answer holds.
fn reviewed(call: &mut Call, answer: Answer) -> Answer {
    let parts =
        ["trigger_type", "trigger_config", "conditions", "actions", "action_mode", "target_mode", "target_config"];
    let rule = parts.into_iter().map(|key| (key, answer.field(key).clone())).collect();
    warnings::of(&mut call.campaign, &rule).into_iter().for_each(|warning| call.warn(warning));
    if call.campaign.row().is_ok_and(|row| row["rules_settings"]["engine_enabled"] == false) {
        call.warn("No rule fires by itself: the campaign's rules_settings have engine_enabled off.");
    }
    answer
}

/// The rule that is about to be tried or run.
fn checked(call: &mut Call) -> Value {
    let rule = call.subject(&RULE);
    if let Some(warning) = warnings::of_syntax(&rule) {
        call.warn(warning);
    }
    rule
}

fn test(call: &mut Call) -> Result<Answer> {
    let rule = checked(call);
    if call.arguments["character_id"].is_null()
        && let Some(id) = first_target(call, &rule)?
    {
        call.arguments["character_id"] = id;
    }
    let hours = LastRest::default().hours_ago(&mut call.campaign, &rule)?;
    let mut reply = call.send("POST", &format!("{}/test", RULE.route_of(&rule)))?;
    if let (Some(hours), Some(verdicts)) = (hours, reply["details"].as_array_mut()) {
        let passes = rest::judge_again(&rule["conditions"], verdicts, hours);
        reply["overall_pass"] = passes.into();
        reply["actions_would_fire"] = if passes { rule["actions"].clone() } else { json!([]) };
    }
    let (used, asked) = (&reply["character_used"], &call.arguments["character_id"]);
    if !asked.is_null() && used["id"] != *asked {
        return Err(CHARACTER.not_found(asked.as_i64().unwrap_or_default(), call.campaign.id));
    }
    let verdict = if reply["overall_pass"] == true { "passes" } else { "does not pass" };
    let whom = if used.is_null() { "with no character".to_owned() } else { format!("for {}", say::title(used)) };
    let lines = [
        format!("Rule {} {verdict} {whom}. Nothing was run.", say::title(&rule)),
        say::bullets(say::each(&reply["details"]), verdict_line),
        format!("Environment: {}", say::inline(&reply["environment_snapshot"])),
        say::details(&json!({"It would run": reply["actions_would_fire"]})),
    ];
    Ok(Answer::new(say::joined(lines, "\n")).with_all(reply))
}

/// Whom to try a rule on, where Steward would take someone who is archived or no target.
fn first_target(call: &mut Call, rule: &Value) -> Result<Option<Value>> {
    if rule["target_mode"] == "specific" {
        let all = call.campaign.get(CHARACTER.all)?;
        let ids = say::each(&rule["target_config"]["character_ids"]);
        let exists = |id: &&Value| say::each(&all).iter().any(|one| one["id"] == **id);
        return Ok(ids.iter().find(exists).or(ids.first()).cloned());
    }
    if archived::among_targets(&mut call.campaign, rule)?.is_empty() {
        return Ok(None);
    }
    let all = call.campaign.get(CHARACTER.all)?;
    let targets = say::each(&all).iter().filter(|one| archived::is_in_group(rule, one) && !say::is_archived(one));
    let Some(first) = targets.map(say::id).min() else {
        refuse!("Every target of {} is archived. Give character_id to try it on one.", say::title(rule))
    };
    Ok(Some(first.into()))
}

fn verdict_line(detail: &Value) -> String {
    let verdict = if detail["pass"] == true { "passes" } else { "fails" };
    format!("{} {verdict}: {}", say::plain(&detail["type"]), say::plain(&detail["reason"]))
}

fn run(call: &mut Call) -> Result<Answer> {
    let rule = checked(call);
    let reply = firing::run(call, &rule)?;
    let has_fired = reply["fired"] == true;
    if has_fired && warnings::advances_time(&rule["actions"]) {
        call.warn(warnings::IDLE_ADVANCE);
    }
    let target = |result: &Value| {
        let heading = say::joined(["target", "status", "reason"].map(|key| say::plain(&result[key])), ": ");
        say::joined(
            [heading, game::outcomes(&result["actions"]), say::bullets(say::each(&result["details"]), verdict_line)],
            "\n",
        )
    };
    let heading = format!("Rule {} {}.", say::title(&rule), if has_fired { "fired" } else { "fired for nobody" });
    let lines = [heading].into_iter().chain(say::each(&reply["results"]).iter().map(target));
    Ok(Answer::new(say::joined(lines, "\n")).with_all(reply))
}

/// Steward finds locations and characters by id alone, and all else by name alone.
fn references(call: &mut Call) -> Result<Answer> {
    let entity = say::plain(&call.arguments["entity_type"]).replace("status_", "");
    let (id, name) = (call.arguments["entity_id"].as_i64(), say::plain(&call.arguments["entity_name"]));
    let name = Some(name.as_str()).filter(|name| !name.trim().is_empty());
    let kind = mentions::KINDS.into_iter().find(|(word, _)| *word == entity).map(|(_, kind)| kind);
    let (name, id) = match (kind, id, name) {
        (None, _, None) => refuse!("Give entity_name: {entity} has no ids."),
        (Some(_), None, None) => refuse!("Give entity_name or entity_id."),
        (None, _, Some(name)) => (name.to_owned(), None),
        // A rule can name an effect or item that nobody has defined.
        (Some(kind), None, Some(name))
            if mentions::BY_NAME.contains(&kind) && is_only_in_rules(call, kind, &entity, name)? =>
        {
            (name.to_owned(), None)
        }
        (Some(kind), id, name) => {
            let row = lookup::among_all(&mut call.campaign, kind, id, name)?;
            (say::name(&row).to_owned(), Some(say::id(&row)))
        }
    };
    let found = mentions::find(&call.campaign, &entity, &name, id)?;
    let line = |rule: &Value| {
        let place = |one: &Value| format!("{} {}", say::plain(&one["location"]), say::plain(&one["detail"]));
        let state = if rule["enabled"] == true { "" } else { ", disabled" };
        let places = say::joined(say::each(&rule["references"]).iter().map(place), "; ");
        format!("{} (#{}{state}) — {places}", say::plain(&rule["rule_name"]), rule["rule_id"])
    };
    let answer = patterns::page(call, "rule", api::rows(&found)?, None, line)?;
    Ok(answer
        .and_say(&format!("Searched for the {entity} {name}."))
        .with("entity_name", name)
        .with_value("rules", found))
}

/// Whether to search for the name as it is typed: rules mention it, or nothing defined is like it.
fn is_only_in_rules(call: &mut Call, kind: &Kind, entity: &str, name: &str) -> Result<bool> {
    if !say::is_empty(&mentions::find(&call.campaign, entity, name, None)?) {
        return Ok(true);
    }
    let all = call.campaign.get(kind.all)?;
    Ok(lookup::fitting(name, &Vec::from_iter(kind.rows(&all)?.iter().map(say::name))).is_empty())
}
