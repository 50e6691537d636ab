//! Writes that set off rules or move the clock.
//!
//! Steward's engine miscounts across a month's end and targets archived characters. Where it would go wrong in a
//! write, the rule or setting concerned is adjusted for that one write, and then put back as the game master wrote it.

pub mod archived;
mod encounters;
pub mod rest;
mod unreported;

use serde_json::{Value, json};
use tablehost_sdk::Result;

use crate::api::{Campaign, ENVIRONMENT};
use crate::call::Call;
use crate::clock::Clock;
use crate::kinds::{CHARACTER, RULE};
use crate::rules::schedule::Schedule;
use crate::rules::warnings;
use crate::{raised, say};
use unreported::Watch;

const TIME_TRIGGERS: [&str; 2] = ["on_time_advance", "on_schedule"];
/// Steward's clock does not go further in the time that a request may take.
const MAX_MINUTES: i64 = 1 << 40;

/// What a write sets off.
pub struct Occasion {
    triggers: &'static [&'static str],
    /// How far it moves the clock.
    minutes: i64,
    /// The id of the edge that the party is on meanwhile, or null.
    edge: Value,
    /// Whether Steward leaves what happens in those minutes out of its reply.
    is_silent: bool,
}

/// A change to a rule or to the campaign that lasts for one write.
struct Adjustment {
    /// What is changed, for an answer to name.
    title: String,
    route: String,
    during: Value,
    after: Value,
}

impl Occasion {
    pub fn of(triggers: &'static [&'static str]) -> Self {
        Self { triggers, minutes: 0, edge: Value::Null, is_silent: false }
    }

    pub fn new_round(minutes: i64) -> Self {
        Self { is_silent: true, ..Self::of(&["on_round_advance", "on_effect_change"]).lasting(minutes) }
    }

    pub fn lasting(self, minutes: i64) -> Self {
        Self { minutes: minutes.clamp(0, MAX_MINUTES), ..self }
    }

    pub fn along(self, edge: &Value) -> Self {
        Self { edge: edge["id"].clone(), ..self }
    }

    fn sets_off(&self, rule: &Value) -> bool {
        let trigger = rule["trigger_type"].as_str().unwrap_or_default();
        let is_triggered = self.triggers.contains(&trigger) || (self.minutes > 0 && TIME_TRIGGERS.contains(&trigger));
        rule["enabled"] == true && is_triggered
    }

    /// How far the clock has moved when Steward tries the rule.
    fn minutes_before(&self, rule: &Value) -> i64 {
        let trigger = rule["trigger_type"].as_str().unwrap_or_default();
        if TIME_TRIGGERS.contains(&trigger) || trigger == "on_location_change" { self.minutes } else { 0 }
    }
}

/// Sends the write. Its reply has every event, whether or not Steward gave it.
pub fn send(call: &mut Call, occasion: &Occasion, method: &'static str, route: &str, body: &Value) -> Result<Value> {
    let all = call.campaign.get(RULE.all)?;
    let rules: Vec<&Value> = RULE.rows(&all)?.iter().filter(|rule| occasion.sets_off(rule)).collect();
    let mut adjustments = Vec::from_iter(encounters::adjustment(&mut call.campaign, occasion)?);
    let mut last_rest = rest::LastRest::default();
    for rule in &rules {
        adjustments.extend(adjustment(call, rule, occasion, &mut last_rest)?);
    }
    let moves_clock = |rule: &&Value| rule["action_mode"] == "auto" && warnings::advances_time(&rule["actions"]);
    let mut watch = None;
    if (occasion.is_silent && occasion.minutes > 0) || rules.iter().any(moves_clock) {
        watch = Some(Watch::start(&mut call.campaign)?);
    }
    let has_no_encounters = occasion.minutes > 0 && encounters::are_never_meant(&*call.campaign.row()?);

    let mut reply = adjusted(call, &adjustments, |campaign| campaign.write(method, route, body))?;
    if occasion.minutes > 0 || watch.is_some() {
        call.campaign.fetch(vec![CHARACTER.all.to_owned(), raised::NEWEST.to_owned()]);
        if let Err(error) = unreported::add(call, watch, &mut reply) {
            call.warn(format!(
                "This took effect, but what ran out may be unsaid: use steward_get_session_log. {error}"
            ));
        }
    }
    encounters::withdraw_unmeant(call, &mut reply, has_no_encounters);
    Ok(reply)
}

/// Runs one rule by hand, whatever its trigger.
pub fn run(call: &mut Call, rule: &Value) -> Result<Value> {
    let mut last_rest = rest::LastRest::default();
    let adjustments = Vec::from_iter(adjustment(call, rule, &Occasion::of(&[]), &mut last_rest)?);
    let left_out = archived::among_targets(&mut call.campaign, rule)?;
    let hours = last_rest.hours_ago(&mut call.campaign, rule)?;
    let route = format!("{}/run", RULE.route_of(rule));
    let mut reply = adjusted(call, &adjustments, |campaign| campaign.write("POST", &route, &Value::Null))?;
    if let Some(results) = reply["results"].as_array_mut() {
        results.retain(|result| left_out.iter().all(|character| character["id"] != result["target_id"]));
    }
    for result in say::each_mut(&mut reply, "results") {
        let Some(details) = result.get_mut("details").and_then(Value::as_array_mut) else { continue };
        if !left_out.is_empty() {
            // The verdict of the condition that `archived::excluded` put last.
            details.pop();
        }
        if let Some(hours) = hours {
            rest::judge_again(&rule["conditions"], details, hours);
        }
    }
    Ok(reply)
}

fn adjustment(
    call: &mut Call,
    rule: &Value,
    occasion: &Occasion,
    last_rest: &mut rest::LastRest,
) -> Result<Option<Adjustment>> {
    let mut conditions = last_rest.conditions(&mut call.campaign, rule, occasion.minutes_before(rule))?;
    if !archived::among_targets(&mut call.campaign, rule)?.is_empty() {
        conditions = archived::excluded(&conditions);
    }
    let mut during = json!({});
    if conditions != rule["conditions"] {
        during["conditions"] = conditions;
    }
    if let Some(config) = schedule_config(call, rule, occasion.minutes)? {
        during["trigger_config"] = config;
    }
    if say::is_empty(&during) {
        return Ok(None);
    }
    let after = say::pairs(&during).map(|(key, _)| (key, rule[key].clone())).collect();
    Ok(Some(Adjustment { title: format!("rule {}", say::title(rule)), route: RULE.route_of(rule), during, after }))
}

/// The `trigger_config` with which Steward fires the rule only if it comes due. None if the stored one does that.
fn schedule_config(call: &mut Call, rule: &Value, minutes: i64) -> Result<Option<Value>> {
    let Some(schedule) = Schedule::of(rule).filter(|_| minutes > 0) else { return Ok(None) };
    let Some(clock) = Clock::of(&*call.campaign.get(ENVIRONMENT)?) else { return Ok(None) };
    let (config, remark) = schedule.settled(rule, &clock, clock.now + minutes);
    if let Some(remark) = remark {
        call.warn(format!("Rule {} {remark}", say::title(rule)));
    }
    Ok(config)
}

/// Makes the write between the adjustments and their undoing, which is tried whatever has failed.
fn adjusted(
    call: &mut Call,
    adjustments: &[Adjustment],
    write: impl FnOnce(&mut Campaign) -> Result<Value>,
) -> Result<Value> {
    let mut sent = 0;
    let outcome = adjustments.iter().try_for_each(|one| {
        sent += 1;
        call.campaign.write("PUT", &one.route, &one.during).map(drop)
    });
    let outcome = outcome.and_then(|()| write(&mut call.campaign));
    // After one failure the rest are not tried: each could wait as long, and the answer would never arrive.
    let is_put_back = |one: &&Adjustment| call.campaign.write("PUT", &one.route, &one.after).is_ok();
    let left = adjustments[..sent].iter().skip_while(is_put_back);
    let left = say::joined(left.map(|one| format!("{} to {}", one.title, one.after)), "; ");
    if left.is_empty() {
        return outcome;
    }
    let advice = format!("What was adjusted for this call could not be put back. Update {left}.");
    call.warn(&advice);
    outcome.map_err(|error| error.and_say(&advice))
}
