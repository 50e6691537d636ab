//! Runs a list of store operations and reports what each gave, for `tests/contract`. It judges nothing itself.

use std::time::Duration;

use serde_json::Value;
use tablehost_sdk::prelude::*;
use tablehost_sdk::{blobs, scratch, session};

/// Runs operations in a call that may write.
#[tool]
fn interpreter_write(#[arg(max = 1_000_000)] script: String, fails: bool) -> Result<String> {
    interpret(&script, fails)
}

/// Runs operations in a read-only call.
#[tool(read_only)]
fn interpreter_read(#[arg(max = 1_000_000)] script: String, fails: bool) -> Result<String> {
    interpret(&script, fails)
}

/// Gives a JSON list with each operation's outcome. A call that `fails` has that list as its refusal.
fn interpret(script: &str, fails: bool) -> Result<String> {
    let operations: Vec<Value> = serde_json::from_str(script)?;
    let outcome = |operation| match perform(&expanded(operation)) {
        Ok(value) => json!({"gives": value}),
        Err(error) => json!({"refused": format!("{:?}", error.kind()).to_lowercase()}),
    };
    let outcomes = operations.iter().map(outcome).collect::<Value>().to_string();
    ensure!(!fails, "{outcomes}");
    Ok(outcomes)
}

/// Writes out each `{"repeat": text, "times": count}`, which stands for a text that is too long to send.
fn expanded(value: &Value) -> Value {
    if let (Some(text), Some(times)) = (value["repeat"].as_str(), value["times"].as_u64()) {
        return text.repeat(times as usize).into();
    }
    match value {
        Value::Array(items) => items.iter().map(expanded).collect(),
        Value::Object(fields) => fields.iter().map(|(name, field)| (name.clone(), expanded(field))).collect(),
        other => other.clone(),
    }
}

fn perform(operation: &Value) -> Result<Value> {
    let text = |index: usize| operation[index].as_str().expect("the operation has a text there");
    let number = |index: usize| operation[index].as_u64().expect("the operation has a number there");
    Ok(match text(0) {
        "get" => json!(store::get::<Value>(text(1))?),
        "size" => json!(store::get_json(text(1))?.map(|json| json.len())),
        "put" => json!(store::put(text(1), &operation[2])?),
        "delete" => json!(store::delete(text(1))?),
        "scan" => json!(scan(text(1), &operation[2])?),
        "keys" => scan(text(1), &operation[2])?.into_iter().map(|(key, _)| key).collect(),
        "checkpoint" => json!(store::checkpoint(text(1), text(2))?),
        "undo" => json!(store::undo(text(1))?),
        "last_step" => json!(store::last_step(text(1))?),
        "forget" => json!(store::forget(text(1))?),
        "roll" => json!(dice::roll(text(1))?.total),
        "recent_rolls" => dice::recent(number(1) as u32, false)?.iter().map(|roll| roll["total"].clone()).collect(),
        "run_again" => json!(store::run_again(Duration::from_millis(number(1)))?),
        "scratch_get" => json!(scratch::get::<Value>(text(1))?),
        "scratch_set" => json!(scratch::set(text(1), &operation[2], number(3) as u32)?),
        "scratch_clear" => json!(scratch::clear(text(1))?),
        "session_get" => json!(session::get::<Value>(text(1))?),
        "session_set" => json!(session::set(text(1), &operation[2])?),
        "session_clear" => json!(session::clear(text(1))?),
        "blob_put" => json!(blobs::put(text(1).as_bytes(), text(2))?),
        "blob_get" => json!(blobs::get(text(1))?.map(|blob| (blob.media_type, String::from_utf8(blob.content).ok()))),
        "blob_size" => json!(blobs::get(text(1))?.map(|blob| blob.content.len())),
        "blob_delete" => json!(blobs::delete(text(1))?),
        other => panic!("no operation is called {other}"),
    })
}

/// `options` is `{after, reverse, skip, limit}`, each optional.
fn scan(prefix: &str, options: &Value) -> Result<Vec<(String, Value)>> {
    let mut scan = store::scan(prefix);
    if let Some(key) = options["after"].as_str() {
        scan = scan.after(key);
    }
    if options["reverse"] == true {
        scan = scan.backwards();
    }
    let skip = options["skip"].as_u64().map_or(0, |count| count as usize);
    let limit = options["limit"].as_u64().map_or(usize::MAX, |count| count as usize);
    let mut entries = Vec::new();
    for entry in scan.skip(skip).take(limit) {
        let (key, json) = entry?;
        entries.push((key, serde_json::from_str(&json)?));
    }
    Ok(entries)
}

pub const TOOLSET: Toolset =
    Toolset::new("interpreter", "1.0.0").with_store().tools(&[tools![interpreter_write, interpreter_read]]);

tablehost_sdk::export!(TOOLSET);
