//! Picks one of the server's rows by its id or its name. It never acts on a guess.

use serde_json::Value;
use tablehost_sdk::{Result, ensure, names, refuse};

/// Keeps a refusal short on a map with a horde of namesakes.
const MAX_NAMESAKES_SHOWN: usize = 20;

/// The server's ids are UUIDs, so a text of that shape needs no looking up.
pub fn is_id(text: &str) -> bool {
    text.split('-').map(str::len).eq([8, 4, 4, 4, 12])
        && text.bytes().all(|byte| byte == b'-' || byte.is_ascii_hexdigit())
}

/// The items of a JSON list, or none.
pub fn items(list: &Value) -> &[Value] {
    list.as_array().map(Vec::as_slice).unwrap_or_default()
}

/// A text field, or an empty text.
pub fn text<'a>(row: &'a Value, field: &str) -> &'a str {
    row[field].as_str().unwrap_or_default()
}

/// The row with this `id`, else with this `name`, else the only one whose name has this part.
/// `kind` is what a refusal calls one: "token".
pub fn row<'a>(kind: &str, wanted: &str, rows: &'a [Value]) -> Result<&'a Value> {
    if let Some(row) = rows.iter().find(|row| row["id"] == wanted) {
        return Ok(row);
    }
    let all: Vec<&str> = rows.iter().map(|row| text(row, "name")).collect();
    let name = all[names::find(kind, wanted.trim(), &all)?];
    let namesakes: Vec<&Value> = rows.iter().filter(|row| text(row, "name") == name).collect();
    if let [only] = namesakes[..] {
        return Ok(only);
    }
    let choices: Vec<String> = namesakes.into_iter().take(MAX_NAMESAKES_SHOWN).map(told_apart).collect();
    refuse!("More than one {kind} is called {name}. Give the id of one: {}.", choices.join(", "))
}

/// The one row with this id or this whole name.
pub fn whole_row<'a>(kind: &str, wanted: &str, rows: &'a [Value]) -> Option<&'a Value> {
    row(kind, wanted, rows).ok().filter(|found| is_whole(wanted, found))
}

/// As [`row`], for what cannot be taken back, where a part of a name is not enough.
pub fn exact_row<'a>(kind: &str, wanted: &str, rows: &'a [Value]) -> Result<&'a Value> {
    let found = row(kind, wanted, rows)?;
    ensure!(
        is_whole(wanted, found),
        "This cannot be taken back, so give the {kind}'s whole name: {}.",
        text(found, "name")
    );
    Ok(found)
}

fn is_whole(wanted: &str, row: &Value) -> bool {
    row["id"] == wanted || names::whole(wanted.trim(), &[text(row, "name")]).is_some()
}

fn told_apart(row: &Value) -> String {
    let id = text(row, "id");
    match (row.get("position"), row["source"].as_str()) {
        (Some(position), _) => format!("{id} at ({}, {})", position["x"], position["y"]),
        (None, Some(source)) => format!("{id} ({source})"),
        (None, None) => id.to_owned(),
    }
}
