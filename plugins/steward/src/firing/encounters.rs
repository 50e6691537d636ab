//! Random encounters. Steward measures the gap since the last one by the day of the month, so after a month's end it
//! rolls none. It also draws those that were given no chance.

use serde_json::{Value, json};
use tablehost_sdk::Result;

use super::{Adjustment, Occasion};
use crate::api::{Campaign, ENVIRONMENT};
use crate::call::Call;
use crate::clock::{Clock, Date, HOUR};
use crate::kinds::ENCOUNTER;
use crate::rules::zeros;
use crate::{newest, patterns, say};

pub const EVENT: &str = "encounter_triggered";
/// What comes before the encounter's name in the log.
const LOGGED: &str = "Random encounter triggered: ";
const DEFAULT_INTERVAL_HOURS: f64 = 1.0;

/// Lifts the least interval, where it will have passed and Steward would not see that.
pub(super) fn adjustment(campaign: &mut Campaign, occasion: &Occasion) -> Result<Option<Adjustment>> {
    if occasion.minutes == 0 {
        return Ok(None);
    }
    let (row, environment) = (campaign.row()?, campaign.get(ENVIRONMENT)?);
    let settings = &row["encounter_settings"];
    let (Some(clock), Some(last)) = (Clock::of(&environment), last_in_month(&environment)) else { return Ok(None) };
    let interval = settings["min_interval_hours"].as_f64().unwrap_or(DEFAULT_INTERVAL_HOURS) * HOUR as f64;
    let end = clock.now + occasion.minutes;
    let has_passed = |since: i64| (end - since) as f64 >= interval;
    if settings["enabled"] != true || interval <= 0.0 || has_passed(clock.month_start(end) + last) {
        return Ok(None);
    }
    if !has_passed(last_moment(campaign, &clock, last)?) || !is_any_possible(campaign, &environment, occasion)? {
        return Ok(None);
    }
    Ok(Some(Adjustment {
        title: "the campaign".to_owned(),
        route: String::new(),
        during: json!({"encounter_settings": patterns::merged(settings, json!({"min_interval_hours": 0}))}),
        after: json!({"encounter_settings": settings}),
    }))
}

pub fn are_never_meant(campaign: &Value) -> bool {
    zeros::BASE_RATE.is_in(&campaign["encounter_settings"])
}

/// Takes out of the reply the offer of an encounter whose weight, or the campaign's rate, is 0.
pub fn withdraw_unmeant(call: &mut Call, reply: &mut Value, are_all_unmeant: bool) {
    let Some(events) = reply.get_mut("events").and_then(Value::as_array_mut) else { return };
    let is_unmeant = |event: &mut Value| {
        event["type"] == EVENT && (are_all_unmeant || zeros::WEIGHT.is_in(&event["encounter"]["conditions"]))
    };
    let reading = if are_all_unmeant { zeros::BASE_RATE } else { zeros::WEIGHT }.reading();
    for event in events.extract_if(.., is_unmeant) {
        let title = say::title(&event["encounter"]);
        call.warn(format!("{reading}, and so drew and logged the encounter {title}. It does not take place."));
    }
}

/// The encounter that Steward drew last.
pub fn last_drawn(campaign: &mut Campaign) -> Result<Option<Value>> {
    let Some(entry) = last_entry(campaign)? else { return Ok(None) };
    let all = campaign.get(ENCOUNTER.all)?;
    Ok(ENCOUNTER.rows(&all)?.iter().find(|one| entry["message"] == format!("{LOGGED}{}", say::name(one))).cloned())
}

fn last_entry(campaign: &Campaign) -> Result<Option<Value>> {
    newest::logged(campaign, "encounter_roll", LOGGED)
}

/// How many minutes into its month the last encounter was. Steward keeps that as `day,hour,minute`.
fn last_in_month(environment: &Value) -> Option<i64> {
    let parts = environment["last_encounter_at"].as_str()?.split(',').map(|part| part.parse::<i32>().ok());
    let [day, hour, minute] = parts.collect::<Option<Vec<_>>>()?[..] else { return None };
    Some(Date { month: 1, day: day.into(), hour: hour.into(), minute: minute.into() }.minutes_into_month())
}

/// When the last encounter was, by the log. If the log has lost it, the latest that it can have been.
fn last_moment(campaign: &Campaign, clock: &Clock, in_month: i64) -> Result<i64> {
    let logged = last_entry(campaign)?.and_then(|entry| clock.moment_logged(&entry));
    if let Some(moment) = logged.filter(|&at| at <= clock.now && clock.date(at).minutes_into_month() == in_month) {
        return Ok(moment);
    }
    let this_month = clock.month_start(clock.now);
    if this_month + in_month <= clock.now {
        return Ok(this_month + in_month);
    }
    Ok((clock.month_start(this_month - 1) + in_month).min(this_month))
}

/// Whether any encounter belongs where the party will be. On an edge it has no location.
fn is_any_possible(campaign: &mut Campaign, environment: &Value, occasion: &Occasion) -> Result<bool> {
    let (location, edge) = match &occasion.edge {
        Value::Null => (&environment["current_location_id"], &environment["current_edge_id"]),
        edge => (&Value::Null, edge),
    };
    let allows = |ids: &Value, id: &Value| say::is_empty(ids) || say::each(ids).contains(id);
    let all = campaign.get(ENCOUNTER.all)?;
    let mut conditions = ENCOUNTER.rows(&all)?.iter().map(|encounter| &encounter["conditions"]);
    Ok(conditions.any(|one| allows(&one["location_ids"], location) && allows(&one["edge_ids"], edge)))
}
