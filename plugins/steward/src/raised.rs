//! Finds the notifications that a call raised, by reading the newest before and after it.

use std::rc::Rc;

use serde_json::Value;
use tablehost_sdk::{Answer, Result};

use crate::api::{self, Campaign};
use crate::say;

/// Pending notifications pile up over a campaign. A page keeps the cost of a call from growing with them.
pub const NEWEST: &str = "notifications?limit=50";
const PAGE: usize = 50;
pub const ALL: &str = "notifications";

/// The newest notification before a write.
pub struct Mark {
    id: i64,
    created_at: String,
}

pub fn mark(campaign: &mut Campaign) -> Result<Mark> {
    let created_at = say::plain(&campaign.get(NEWEST)?[0]["created_at"]);
    let id = api::rows(&*back_to(campaign, &created_at)?)?.iter().map(say::id).max().unwrap_or_default();
    Ok(Mark { id, created_at })
}

/// Oldest first.
pub fn since(campaign: &mut Campaign, mark: &Mark) -> Result<Vec<Value>> {
    let list = back_to(campaign, &mark.created_at)?;
    let mut new: Vec<Value> = api::rows(&list)?.iter().filter(|row| say::id(row) > mark.id).cloned().collect();
    new.sort_by_key(say::id);
    Ok(new)
}

pub fn added_to(mut answer: Answer, new: Vec<Value>) -> Answer {
    let (shown, more) = say::bounded(&new);
    if !shown.is_empty() {
        answer = answer.and_say("New notifications:").and_say(&say::bullets(shown, line));
    }
    if more > 0 {
        answer = answer.and_say(&format!("{more} more: use steward_get_notifications."));
    }
    answer.with("notifications", shown)
}

pub fn line(row: &Value) -> String {
    let tags = ["notification_type", "severity", "rule_name", "target_character_name"].map(|key| say::plain(&row[key]));
    let read = (row["read"] == true).then(|| "read".to_owned());
    let tags = say::joined(tags.into_iter().chain(read), ", ");
    let mut line = format!("#{} ({tags}): {}", row["id"], say::plain(&row["message"]));
    if row["notification_type"] == "suggestion" {
        line += &format!(" If applied: {}", row["actions_data"]);
    }
    line
}

/// A list that holds every notification of that second and after. Within a second Steward puts the oldest first, so
/// a full page that ends in it may have left newer ones out.
fn back_to(campaign: &mut Campaign, second: &str) -> Result<Rc<Value>> {
    let page = campaign.get(NEWEST)?;
    let is_enough =
        api::rows(&page)?.get(PAGE - 1).is_none_or(|last| say::plain(&last["created_at"]).as_str() < second);
    if is_enough { Ok(page) } else { campaign.get(ALL) }
}
