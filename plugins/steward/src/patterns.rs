//! What most tools are: list, get, create, update or delete the rows of one kind.

use serde_json::Value;
use tablehost_sdk::{Answer, Result};

use crate::api::{self, Campaign};
use crate::call::Call;
use crate::fields::{Field, integer, text};
use crate::kinds::{Kind, NOTE, PREP};
use crate::{mentions, say};

pub const NEW_NAME: Field = text("name").required().min(1);
pub const RENAME: Field = text("name").about("A new name.");
pub const SEARCH: Field = text("search").about("Part of the name.");
pub const OFFSET: Field = integer("offset").min(0).or(0);
/// Enough of a note or a prep to tell which it is.
const PREVIEW_CHARS: usize = 200;

/// Reads a route with the arguments as its query. Steward takes any value of a flag as true, so false is left out.
pub fn query(campaign: &Campaign, route: &str, arguments: &Value) -> Result<Value> {
    let mut request = campaign.request("GET", route);
    for (name, value) in say::pairs(arguments) {
        request = match value {
            Value::Bool(true) => request.query(name, if name == "unread_only" { "true" } else { "1" }),
            value if say::is_empty(value) || value == false => request,
            value => request.query(name, say::plain(value)),
        };
    }
    api::send(request)
}

pub fn list(call: &mut Call, kind: &Kind) -> Result<Answer> {
    let reply = query(&call.campaign, kind.route, &call.arguments)?;
    let line: fn(&Value) -> String = if [&NOTE, &PREP].contains(&kind) { preview } else { say::line };
    let answer = page(call, kind.noun, kind.rows(&reply)?, reply["total"].as_u64(), line)?;
    Ok(answer.with(kind.within.unwrap_or(kind.plural), say::bounded(kind.rows(&reply)?).0))
}

/// The text of a list, and its `total`, which is given where the rows are one page.
pub fn page(
    call: &mut Call,
    noun: &str,
    rows: &[Value],
    total: Option<u64>,
    line: fn(&Value) -> String,
) -> Result<Answer> {
    if rows.is_empty() {
        call.campaign.row()?;
    }
    let (shown, offset) = (say::bounded(rows).0, call.arguments["offset"].as_u64().unwrap_or_default());
    let (next, all) = (offset + shown.len() as u64, total.unwrap_or(rows.len() as u64));
    let heading = match (shown.len() as u64, say::count(all, noun)) {
        (0, count) if all == 0 => format!("{count} found."),
        (0, count) => format!("{count} in all, and none from offset {offset}."),
        (length, count) if length == all => format!("{count}:"),
        (_, count) => format!("{} to {next} of {count}:", offset + 1),
    };
    let rest = match (next < all, total) {
        (false, _) => String::new(),
        (true, Some(_)) => format!("For more, pass offset {next}."),
        (true, None) => "The list is cut here for its size. Narrow it, or ask for one by name.".to_owned(),
    };
    Ok(Answer::new(say::joined([heading, say::bullets(shown, line), rest], "\n")).with("total", all))
}

pub fn get(call: &mut Call, kind: &Kind) -> Result<Answer> {
    Ok(shown(&say::capitalised(kind.noun), call.subject(kind)))
}

pub fn create(call: &mut Call, kind: &Kind) -> Result<Answer> {
    // Without the campaign a create crashes Steward, and nobody could tell that nothing was stored.
    call.campaign.row()?;
    Ok(shown(&format!("Created {}", kind.noun), call.send("POST", kind.route)?))
}

pub fn update(call: &mut Call, kind: &Kind) -> Result<Answer> {
    let row = call.subject(kind);
    let name = say::name(&call.arguments);
    if mentions::BY_NAME.contains(&kind) && !name.is_empty() && name != say::name(&row) {
        warn_of_mentions(call, kind, &row)?;
    }
    if say::is_empty(&call.arguments) {
        call.warn("No field was given, so none changed.");
    }
    Ok(shown(&format!("Updated {}", kind.noun), call.send("PUT", &kind.route_of(&row))?))
}

/// `also` is what goes with it, as a sentence.
pub fn delete(call: &mut Call, kind: &Kind, also: &str) -> Result<Answer> {
    let row = call.subject(kind);
    warn_of_mentions(call, kind, &row)?;
    call.campaign.write("DELETE", &kind.route_of(&row), &Value::Null)?;
    let text = say::joined([format!("Deleted {} {}.", kind.noun, say::title(&row)), also.to_owned()], " ");
    Ok(Answer::new(text).with("id", &row["id"]).with("name", say::name(&row)).with("deleted", true))
}

/// One row, whole, after the words that lead to its name.
pub fn shown(lead: &str, row: Value) -> Answer {
    Answer::new(say::joined([format!("{lead} {}.", say::title(&row)), say::details(&row)], "\n")).with_all(row)
}

/// Lays these arguments over the stored objects, which Steward would replace whole.
pub fn merge(call: &mut Call, stored: &Value, arguments: [&str; 2]) {
    for key in arguments {
        if let Some(given) = call.arguments.get_mut(key) {
            *given = merged(&stored[key], given.take());
        }
    }
}

/// An object with some keys changed. Null removes one.
pub fn merged(stored: &Value, changes: Value) -> Value {
    let (mut merged, Value::Object(changes)) = (stored.as_object().cloned().unwrap_or_default(), changes) else {
        return stored.clone();
    };
    for (key, value) in changes {
        if value.is_null() {
            merged.shift_remove(&key)
        } else {
            merged.insert(key, value)
        };
    }
    merged.into()
}

/// The objects in an argument that is a list.
pub fn entries<'a>(call: &'a mut Call, argument: &str) -> impl Iterator<Item = &'a mut Value> {
    say::each_mut(&mut call.arguments, argument).filter(|one| one.is_object())
}

fn warn_of_mentions(call: &mut Call, kind: &Kind, row: &Value) -> Result<()> {
    if let Some(warning) = mentions::of_lost(&call.campaign, kind, row)? {
        call.warn(warning);
    }
    Ok(())
}

fn preview(row: &Value) -> String {
    let fields = say::fields(row).map(|(key, value)| format!("{key}: {}", say::cut(&say::flat(value), PREVIEW_CHARS)));
    let fields = say::joined(fields, "; ");
    let more = if fields == say::inline(row) { "" } else { " (cut: get it by its id for all)" };
    format!("{} — {fields}{more}", say::title(row))
}
