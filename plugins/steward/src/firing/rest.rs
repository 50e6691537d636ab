//! `hours_since_last_rest`. Steward keeps only the day and time of a rest, so its count falls by a month at each
//! month's end. The log has the whole date.

use std::slice::IterMut;

use serde_json::Value;
use tablehost_sdk::Result;

use crate::api::{Campaign, ENVIRONMENT};
use crate::clock::{Clock, HOUR};
use crate::rules::{self, SINCE_REST};
use crate::{newest, say};

/// How Steward's reason begins when it has a rest on record.
const REASON: &str = "hours since last rest: ";

/// The log's entry for the last rest, read when a rule first needs it.
#[derive(Default)]
pub struct LastRest {
    is_read: bool,
    entry: Option<Value>,
}

impl LastRest {
    /// The rule's conditions, with their hours lowered by as much as Steward's count will be in that many minutes.
    pub fn conditions(&mut self, campaign: &mut Campaign, rule: &Value, minutes: i64) -> Result<Value> {
        let mut conditions = rule["conditions"].clone();
        let Some((clock, rested)) = self.moment(campaign, rule)? else { return Ok(conditions) };
        let lost = (clock.month_start(clock.now + minutes) - clock.month_start(rested)) / HOUR;
        for leaf in rules::leaves(&mut conditions).into_iter().filter(|leaf| lost != 0 && leaf["type"] == SINCE_REST) {
            if let Some(hours) = leaf["hours"].as_f64() {
                leaf["hours"] = say::number(hours - lost as f64);
            }
        }
        Ok(conditions)
    }

    /// None if the rule does not ask, or if Steward's own count is right.
    pub fn hours_ago(&mut self, campaign: &mut Campaign, rule: &Value) -> Result<Option<f64>> {
        let Some((clock, rested)) = self.moment(campaign, rule)? else { return Ok(None) };
        if clock.month_start(clock.now) == clock.month_start(rested) {
            return Ok(None);
        }
        Ok(Some((clock.now - rested) as f64 / HOUR as f64))
    }

    fn moment(&mut self, campaign: &mut Campaign, rule: &Value) -> Result<Option<(Clock, i64)>> {
        if !rules::leaves(&mut rule["conditions"].clone()).iter().any(|leaf| leaf["type"] == SINCE_REST) {
            return Ok(None);
        }
        if !self.is_read {
            *self = Self { is_read: true, entry: newest::logged(campaign, "rest", " rest taken (")? };
        }
        let Some(clock) = Clock::of(&*campaign.get(ENVIRONMENT)?) else { return Ok(None) };
        let rested = self.entry.as_ref().and_then(|entry| clock.moment_logged(entry));
        Ok(rested.map(|rested| (clock, rested)))
    }
}

/// Corrects Steward's verdicts, of which there is one for each condition in order, and says whether the whole passes.
pub fn judge_again(conditions: &Value, verdicts: &mut [Value], hours: f64) -> bool {
    passes(conditions, &mut verdicts.iter_mut(), hours, false)
}

/// Steward turns over the verdicts that are inside a `not`.
fn passes(tree: &Value, verdicts: &mut IterMut<Value>, hours: f64, is_negated: bool) -> bool {
    if let Some(branches) = tree["all"].as_array().or(tree["any"].as_array()) {
        let passed = branches.iter().filter(|branch| passes(branch, verdicts, hours, is_negated)).count();
        return if tree["all"].is_array() { passed == branches.len() } else { passed > 0 };
    }
    if tree["not"].is_object() {
        return !passes(&tree["not"], verdicts, hours, !is_negated);
    }
    if say::is_empty(tree) {
        return true;
    }
    let Some(verdict) = verdicts.next() else { return false };
    if let (Some((negations, _)), Some(limit)) =
        (say::plain(&verdict["reason"]).split_once(REASON), tree["hours"].as_f64())
    {
        let holds = if tree["operator"] == "gte" { hours >= limit } else { hours <= limit };
        verdict["pass"] = (holds != is_negated).into();
        verdict["reason"] = format!("{negations}{REASON}{hours:.1} {} {limit}", say::plain(&tree["operator"])).into();
    }
    (verdict["pass"] == true) != is_negated
}
