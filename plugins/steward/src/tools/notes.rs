//! The game master's papers: the session log, the journal, random tables and session prep.

use tablehost_sdk::{Answer, Result, Tool};

use super::{PLAY, PLAY_WORLD, WORLD, tables};
use crate::call::{Call, doing, plan, reading, setting};
use crate::fields::Shape::{Ids, List, Object};
use crate::fields::{Field, field, flag, group, integer, number, one_of, text, texts, which};
use crate::kinds::{LOCATION, NOTE, PREP, TABLE};
use crate::newest::LOG;
use crate::patterns::{self, NEW_NAME, OFFSET, RENAME, SEARCH, create, delete, get, list, shown, update};
use crate::say;

const ACTIVE_PREP: &str = "session-preps/active";
const PAGE: Field = group(&[integer("limit").min(1).max(100).or(30), OFFSET]);
const NOTE_FIELDS: Field = group(&[text("title"), text("content"), texts("tags"), flag("starred")]);
const TABLE_FIELDS: Field = group(&[
    text("description"),
    one_of("table_type", &["weighted", "sequential"]).about("sequential gives every entry the same odds."),
    field("entries", List(&Object(&[text("text").required(), number("weight")]))),
]);
const WHERE: Field = field("location_ids", Ids(&LOCATION, "location_names"));
const PREP_FIELDS: Field = group(&[
    text("title"),
    text("strong_start"),
    field("scenes", List(&Object(&[text("text").required(), flag("done"), WHERE]))),
    field("secrets", List(&Object(&[text("text").required(), flag("revealed"), WHERE]))),
    text("notes"),
]);

pub const TOOLS: &[Tool] = &[
    reading(
        "steward_get_session_log",
        "Read the log of what happened, newest first.",
        &plan(
            &[integer("limit").min(1).or(50), OFFSET, text("entry_type").about("Such as manual, travel or combat.")],
            log,
        ),
    )
    .presets(PLAY),
    doing(
        "steward_add_log_entry",
        "Record something in the session log, at the current game time.",
        &plan(&[text("message").required().min(1), text("entry_type").about("manual unless given.")], |call| {
            let entry = call.send("POST", LOG.route)?;
            Ok(Answer::new(format!("Logged {}", log_line(&entry))).with_all(entry))
        }),
    )
    .presets(PLAY),
    reading(
        "steward_list_journal",
        "List journal notes, each with the start of its text.",
        &plan(&[text("search").about("Part of the title or text."), text("tag"), flag("starred"), PAGE], |call| {
            list(call, &NOTE)
        }),
    )
    .presets(WORLD),
    reading(
        "steward_get_journal_note",
        "Read one journal note in full.",
        &plan(&[which(&NOTE)], |call| get(call, &NOTE)),
    )
    .presets(PLAY_WORLD),
    doing(
        "steward_create_journal_note",
        "Write a journal note, in Markdown. [[Name]] links to something in the campaign.",
        &plan(&[NOTE_FIELDS], |call| create(call, &NOTE)),
    )
    .presets(WORLD),
    setting(
        "steward_update_journal_note",
        "Change the given fields of a journal note. content and tags are replaced whole.",
        &plan(&[which(&NOTE), NOTE_FIELDS], |call| update(call, &NOTE)),
    )
    .presets(WORLD),
    setting(
        "steward_delete_journal_note",
        "Delete a journal note.",
        &plan(&[which(&NOTE)], |call| delete(call, &NOTE, "")),
    )
    .presets(WORLD),
    reading(
        "steward_list_random_tables",
        "List the random tables, with their entries.",
        &plan(&[SEARCH], |call| list(call, &TABLE)),
    )
    .presets(PLAY_WORLD),
    doing(
        "steward_roll_random_table",
        "Roll on a random table, and log the result.",
        &plan(&[which(&TABLE)], tables::roll),
    )
    .presets(PLAY_WORLD),
    doing(
        "steward_create_random_table",
        "Create a random table. An entry's weight is 1 unless given.",
        &plan(&[NEW_NAME, TABLE_FIELDS], |call| tables::check(call).and_then(|()| create(call, &TABLE))),
    )
    .presets(WORLD),
    setting(
        "steward_update_random_table",
        "Change the given fields of a random table. entries is replaced whole.",
        &plan(&[which(&TABLE), RENAME, TABLE_FIELDS], |call| tables::check(call).and_then(|()| update(call, &TABLE))),
    )
    .presets(WORLD),
    setting(
        "steward_delete_random_table",
        "Delete a random table.",
        &plan(&[which(&TABLE)], |call| delete(call, &TABLE, "")),
    )
    .presets(WORLD),
    reading(
        "steward_list_session_preps",
        "List session preps, each with the start of its text.",
        &plan(&[one_of("status", &["prep", "active", "completed"]), PAGE], |call| list(call, &PREP)),
    )
    .presets(WORLD),
    reading(
        "steward_get_session_prep",
        "Read one session prep in full.",
        &plan(&[which(&PREP)], |call| get(call, &PREP)),
    )
    .presets(WORLD),
    reading(
        "steward_get_active_session_prep",
        "Tonight's plan: the strong start, scenes, secrets and notes of the active session prep.",
        &plan(&[], active_prep),
    )
    .presets(PLAY_WORLD),
    doing(
        "steward_create_session_prep",
        "Plan a session. While it is active, arriving at a scene's or secret's location raises a notification.",
        &plan(
            &[PREP_FIELDS, flag("carry_forward").about("Copy the last completed prep's unrevealed secrets.")],
            |call| {
                if say::is_empty(&call.arguments["title"]) {
                    call.arguments["title"] = "New Session".into();
                }
                create(with_marks(call), &PREP)
            },
        ),
    )
    .presets(WORLD),
    setting(
        "steward_update_session_prep",
        "Change the given fields of a session prep. To mark a scene done or a secret revealed, send that whole list \
         again.",
        &plan(&[which(&PREP), PREP_FIELDS], |call| update(with_marks(call), &PREP)),
    )
    .presets(PLAY_WORLD),
    setting(
        "steward_activate_session_prep",
        "Make a session prep tonight's plan. The one that was active is completed.",
        &plan(&[which(&PREP)], |call| {
            let (before, prep) = (call.campaign.find(ACTIVE_PREP)?, call.subject(&PREP));
            if let Some(before) = before.filter(|before| before["id"] != prep["id"]) {
                call.warn(format!("{} was active, and is now completed.", say::title(&before)));
            }
            Ok(shown("Activated session prep", call.send("PUT", &format!("{}/activate", PREP.route_of(&prep)))?))
        })
        .reads(&[ACTIVE_PREP]),
    )
    .presets(PLAY_WORLD),
    setting(
        "steward_complete_session_prep",
        "Mark a session prep as played.",
        &plan(&[which(&PREP)], |call| {
            let route = format!("{}/complete", PREP.route_of(&call.subject(&PREP)));
            Ok(shown("Completed session prep", call.send("PUT", &route)?))
        }),
    )
    .presets(PLAY_WORLD),
    setting(
        "steward_delete_session_prep",
        "Delete a session prep.",
        &plan(&[which(&PREP)], |call| delete(call, &PREP, "")),
    )
    .presets(WORLD),
];

fn log(call: &mut Call) -> Result<Answer> {
    let page = LOG.page(&call.campaign, &call.arguments)?;
    let answer = patterns::page(call, "log entry", &page.rows, page.total, log_line)?;
    let (limit, offset) = (&call.arguments["limit"], &call.arguments["offset"]);
    Ok(answer.with("entries", say::bounded(&page.rows).0).with("limit", limit).with("offset", offset))
}

fn log_line(entry: &serde_json::Value) -> String {
    let marks = ["entry_type", "game_time", "timestamp"].map(|key| say::plain(&entry[key]));
    let [kind, game_time, real_time] = marks;
    let game_time = if game_time.is_empty() { game_time } else { format!("game time {game_time}") };
    format!("#{} ({}): {}", entry["id"], say::joined([kind, game_time, real_time], ", "), say::plain(&entry["message"]))
}

fn active_prep(call: &mut Call) -> Result<Answer> {
    if let Some(prep) = call.campaign.find(ACTIVE_PREP)? {
        return Ok(shown("Active session prep", (*prep).clone()).with("active", true));
    }
    call.campaign.row()?;
    Ok(Answer::new("No session prep is active. steward_activate_session_prep chooses one.").with("active", false))
}

/// Steward's web app expects every scene and secret to have its mark.
fn with_marks(call: &mut Call) -> &mut Call {
    for (list, mark) in [("scenes", "done"), ("secrets", "revealed")] {
        patterns::entries(call, list).for_each(|entry| entry[mark] = (entry[mark] == true).into());
    }
    call
}
