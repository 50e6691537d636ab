//! What rules report and suggest.

use serde_json::Value;
use tablehost_sdk::{Answer, Result, Tool, ensure, refuse};

use super::PLAY_RULES;
use crate::call::{Call, doing, plan, reading, setting};
use crate::fields::{Field, flag, integer};
use crate::kinds::CHARACTER;
use crate::newest::NOTIFICATIONS;
use crate::patterns::{self, OFFSET};
use crate::rules::warnings;
use crate::say::{self, game};
use crate::{api, raised};

const ID: Field = integer("notification_id").required();

pub const TOOLS: &[Tool] = &[
    reading(
        "steward_get_notifications",
        "List pending notifications, newest first: suggestions to apply or dismiss, and what rules did by themselves.",
        &plan(&[flag("unread_only"), integer("limit").min(1).or(50), OFFSET], list),
    )
    .presets(PLAY_RULES),
    doing(
        "steward_apply_notification",
        "Carry out a suggestion's actions, and dismiss it.",
        &plan(&[ID], apply).reads(&[raised::ALL, CHARACTER.all]),
    )
    .presets(PLAY_RULES),
    setting(
        "steward_dismiss_notification",
        "Dismiss a notification without acting on it.",
        &plan(&[ID], |call| {
            let (row, route) = pending(call, None)?;
            let reply = call.send("PATCH", &format!("{route}/dismiss"))?;
            let text = format!("Dismissed notification #{}: {}", row["id"], say::plain(&row["message"]));
            Ok(Answer::new(text).with("id", &row["id"]).with_all(reply))
        }),
    )
    .presets(PLAY_RULES),
    setting(
        "steward_undo_notification",
        "Undo an auto_applied notification, and with it all that any rule did on the same trigger. Items consumed or \
         granted, and time, stay as they are.",
        &plan(&[ID], undo),
    )
    .presets(PLAY_RULES),
];

fn list(call: &mut Call) -> Result<Answer> {
    let rows = &NOTIFICATIONS.page(&call.campaign, &call.arguments)?.rows;
    // Steward gives no total, so a page that may be a part is counted against the whole.
    let mut total = rows.len();
    if call.arguments["offset"] != 0 || call.arguments["limit"] == total {
        let is_counted = |row: &&Value| call.arguments["unread_only"] != true || row["read"] != true;
        total = api::rows(&*call.campaign.get(raised::ALL)?)?.iter().filter(is_counted).count();
    }
    let answer = patterns::page(call, "notification", rows, Some(total as u64), raised::line)?;
    Ok(answer.with("notifications", say::bounded(rows).0))
}

fn apply(call: &mut Call) -> Result<Answer> {
    let (row, route) = pending(call, Some(("suggestion", "applied")))?;
    let characters = call.campaign.get(CHARACTER.all)?;
    if let Some(target) = CHARACTER.rows(&characters)?.iter().find(|one| one["id"] == row["target_character_id"]) {
        ensure!(
            !say::is_archived(target),
            "It is for {}, who is archived. Dismiss it, or restore them with steward_update_character.",
            say::title(target)
        );
    }
    let reply = call.send("POST", &format!("{route}/apply"))?;
    if warnings::advances_time(&row["actions_data"]) {
        call.warn(warnings::IDLE_ADVANCE);
    }
    let heading = format!("Suggestion #{} of {}:", row["id"], say::plain(&row["rule_name"]));
    let answer = Answer::new(say::joined([heading, game::outcomes(&reply["results"])], "\n"));
    let has_worked = say::each(&reply["results"]).iter().all(|result| result["success"] == true);
    Ok(answer.with("id", &row["id"]).with_all(reply).with("success", has_worked))
}

fn undo(call: &mut Call) -> Result<Answer> {
    let all = call.campaign.get(raised::ALL)?;
    let (row, route) = pending(call, Some(("auto_applied", "undone")))?;
    let reply = call.send("POST", &format!("{route}/undo"))?;
    let is_of_batch =
        |other: &&Value| other["batch_id"] == row["batch_id"] && other["notification_type"] == "auto_applied";
    let mut kept = Vec::new();
    for other in say::each(&all).iter().filter(is_of_batch) {
        let who = say::plain(&other["target_character_name"]);
        kept.extend(say::each(&other["actions_data"]).iter().filter_map(|action| {
            let item = format!("{} {}", action["quantity"].as_f64().unwrap_or(1.0), say::plain(&action["item_name"]));
            match action["type"].as_str()? {
                "consume_item" => Some(format!("{item} consumed by {who}")),
                "grant_item" => Some(format!("{item} granted to {who}")),
                "advance_time" => Some("the time that passed".to_owned()),
                _ => None,
            }
        }));
    }
    if !kept.is_empty() {
        call.warn(format!("Steward does not undo these, so correct any that took place: {}.", kept.join("; ")));
    }
    let (count, rule) =
        (say::count(reply["undone"].as_u64().unwrap_or_default(), "action"), say::plain(&row["rule_name"]));
    let text =
        format!("Undid {count}, over every rule and target of the trigger that set off {rule} (#{}).", row["id"]);
    Ok(Answer::new(text).with("id", &row["id"]).with_all(reply).with("not_undone", kept))
}

/// The notification and its route. `needed` is the type that it must have, and what is to be done to it: Steward
/// would apply one twice, or undo another rule's work.
fn pending(call: &mut Call, needed: Option<(&str, &str)>) -> Result<(Value, String)> {
    let (id, all) = (call.take(ID.name), call.campaign.get(raised::ALL)?);
    let Some(row) = api::rows(&all)?.iter().find(|row| row["id"] == id) else {
        refuse!(
            "Notification #{id} not found, or already dealt with. Use steward_get_notifications to see pending ones."
        )
    };
    match (needed, say::plain(&row["notification_type"])) {
        (Some((needed, done)), kind) if kind != needed => refuse!(
            "Notification #{id} is of the type {kind}, and only the type {needed} can be {done}. Use \
             steward_dismiss_notification to clear it."
        ),
        _ => Ok((row.clone(), format!("{}/{id}", raised::ALL))),
    }
}
