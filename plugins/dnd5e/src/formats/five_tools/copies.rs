//! A record that is another with changes: `_copy`, and its `_mod`.

use std::borrow::Cow;
use std::collections::BTreeMap;

use serde_json::Value;
use tablehost_sdk::{Result, ensure, refuse};

use crate::formats::source::{Source, each};

/// Of copies of copies.
const MAX_DEPTH: usize = 10;
/// Of one record as JSON, at any stage of its changes.
const MAX_RECORD_BYTES: usize = 256_000;
/// Of all that the copies of one list read and write. A thousand copies with five changes each come to a third of it.
const MAX_WORK_BYTES: usize = 100_000_000;
/// Of a text that takes the place of another.
const MAX_REPLACEMENT_BYTES: usize = 200;
/// What `*` stands for in a `_mod`.
const TEXT_LISTS: [&str; 8] =
    ["trait", "action", "bonus", "reaction", "legendary", "mythic", "spellcasting", "entries"];

pub struct Copies<'a> {
    /// By name and source, in lower case.
    records: BTreeMap<(String, String), &'a Value>,
    work_bytes: usize,
}

impl<'a> Copies<'a> {
    pub fn among(file: &'a Value, lists: &[&str]) -> Self {
        let records = lists.iter().flat_map(|list| each(&file[list])).map(|record| (key_of(record), record));
        Self { records: records.collect(), work_bytes: 0 }
    }

    /// Refuses a copy of what the file lacks, and one with a change that is not known.
    pub fn resolved(&mut self, record: &'a Value) -> Result<Cow<'a, Value>> {
        let mut chain = vec![record];
        while let Some(copy) = chain.last().and_then(|last| last.get("_copy")) {
            let (name, source) = (Source(copy).text(&["name"]), Source(copy).text(&["source"]));
            let Some(original) = self.records.get(&key_of(copy)) else {
                refuse!("it is a copy of {name:.80} from {source:.40}, which is not in the file.")
            };
            ensure!(chain.len() <= MAX_DEPTH, "it is a copy of itself, or of over {MAX_DEPTH} other copies.");
            ensure!(
                !Source(copy).has_any(&["_templates", "_trait"]),
                "it is a copy with a template, which is not read."
            );
            chain.push(original);
        }
        let mut whole = Cow::Borrowed(chain.pop().unwrap_or(record));
        for copy in chain.into_iter().rev() {
            self.count(&whole)?;
            let Some(fields) = whole.to_mut().as_object_mut() else { break };
            fields.extend(copy.as_object().into_iter().flatten().map(|(key, value)| (key.clone(), value.clone())));
            for (key, changes) in copy["_copy"]["_mod"].as_object().into_iter().flatten() {
                for change in each(changes) {
                    let keys = if key == "*" { TEXT_LISTS.to_vec() } else { vec![key.as_str()] };
                    keys.into_iter().try_for_each(|key| apply(&mut whole.to_mut()[key], change))?;
                    self.count(&whole)?;
                }
            }
        }
        Ok(whole)
    }

    fn count(&mut self, record: &Value) -> Result<()> {
        ensure!(self.work_bytes <= MAX_WORK_BYTES, "the file's copies come to over {MAX_WORK_BYTES} bytes.");
        let bytes = record.to_string().len();
        self.work_bytes += bytes;
        ensure!(bytes <= MAX_RECORD_BYTES, "it is a copy of over {MAX_RECORD_BYTES} bytes.");
        Ok(())
    }
}

fn key_of(record: &Value) -> (String, String) {
    (Source(record).text(&["name"]).to_lowercase(), Source(record).text(&["source"]).to_lowercase())
}

fn apply(value: &mut Value, change: &Value) -> Result<()> {
    let (fields, mode) = (Source(change), Source(change).text(&["mode"]));
    if change == "remove" {
        *value = Value::Null;
        return Ok(());
    }
    if mode == "replaceTxt" {
        let (old, new) = (fields.text(&["replace"]), change["with"].as_str().unwrap_or_default());
        let old = old.replace("\\b", "");
        let is_plain = !old.is_empty() && !old.contains(['\\', '(', '[', '|', '*', '+', '?', '^', '$']);
        ensure!(
            is_plain && new.len() <= MAX_REPLACEMENT_BYTES,
            "it is a copy that rewrites by a pattern, which is not read."
        );
        replace_text(value, &old, new, fields.text(&["flags"]).contains('i'));
        return Ok(());
    }
    let (mut list, items) = (each(value).to_vec(), each(&change["items"]).to_vec());
    let is_named = |entry: &Value, name: &Value| entry == name || entry.get("name") == Some(name);
    let index = |at: &Value| at.as_u64().map(|at| at as usize).filter(|at| *at < list.len());
    let replaced = index(&change["replace"]["index"]).or(list.iter().position(|it| is_named(it, &change["replace"])));
    match (mode.as_str(), replaced) {
        ("replaceArr" | "replaceOrAppendArr", Some(at)) => drop(list.splice(at..=at, items)),
        ("appendArr" | "replaceOrAppendArr" | "appendIfNotExistsArr", _) => list.extend(items),
        ("prependArr", _) => drop(list.splice(0..0, items)),
        ("insertArr", _) => {
            let at = index(&change["index"]).unwrap_or(list.len());
            list.splice(at..at, items);
        }
        ("removeArr", _) => {
            list.retain(|it| !each(fields.get(&["names", "items"])).iter().any(|name| is_named(it, name)))
        }
        ("replaceArr", None) => refuse!("it is a copy that replaces something that its original lacks."),
        _ => refuse!("it is a copy with the change \"{mode:.40}\", which is not read."),
    }
    *value = list.into();
    Ok(())
}

/// In texts, and not in names.
fn replace_text(value: &mut Value, old: &str, new: &str, in_any_case: bool) {
    match value {
        Value::String(text) => {
            let fold = |text: &str| if in_any_case { text.to_ascii_lowercase() } else { text.to_owned() };
            let (mut rewritten, mut end) = (String::new(), 0);
            for (at, _) in fold(text).match_indices(&fold(old)) {
                rewritten.extend([&text[end..at], new]);
                end = at + old.len();
            }
            *text = rewritten + &text[end..];
        }
        Value::Array(values) => values.iter_mut().for_each(|value| replace_text(value, old, new, in_any_case)),
        Value::Object(fields) => {
            for (_, value) in fields.iter_mut().filter(|(key, _)| !["name", "type"].contains(&key.as_str())) {
                replace_text(value, old, new, in_any_case);
            }
        }
        _ => {}
    }
}
