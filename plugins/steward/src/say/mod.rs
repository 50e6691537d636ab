//! Steward's JSON as text for the model. A field that this module has never heard of is still shown.

pub mod game;

use serde_json::Value;
use tablehost_sdk::Answer;

/// A result holds its rows three times, and may not pass 4 MiB. This is far more than a model reads.
const MAX_LIST_BYTES: usize = 600 << 10;
/// How much of a caller's text a refusal repeats.
const MAX_QUOTED_CHARS: usize = 100;
/// A row's heading has these, or they tell the model nothing.
const UNSAID: [&str; 5] = ["id", "campaign_id", "name", "title", "label"];
/// These are true as a rule, so false is news.
const SAID_WHEN_FALSE: [&str; 2] = ["enabled", "bidirectional"];

pub fn id(row: &Value) -> i64 {
    row["id"].as_i64().unwrap_or_default()
}

pub fn name(row: &Value) -> &str {
    ["name", "title", "label"].iter().find_map(|key| row[*key].as_str()).unwrap_or_default()
}

/// `Brenna (#101)`.
pub fn title(row: &Value) -> String {
    match name(row) {
        "" => format!("#{}", row["id"]),
        name => format!("{name} (#{})", row["id"]),
    }
}

/// The entries of a list. Anything else has none.
pub fn each(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

/// The entries of the list under that key, to be changed.
pub fn each_mut<'a>(object: &'a mut Value, key: &str) -> impl Iterator<Item = &'a mut Value> + use<'a> {
    object.get_mut(key).and_then(Value::as_array_mut).into_iter().flatten()
}

/// The keys and values of an object. Anything else has none.
pub fn pairs(object: &Value) -> impl Iterator<Item = (&String, &Value)> {
    object.as_object().into_iter().flatten()
}

/// Steward gives this as a number on a sheet, and as a boolean elsewhere.
pub fn is_archived(character: &Value) -> bool {
    character["archived"] == 1 || character["archived"] == true
}

pub fn is_empty(value: &Value) -> bool {
    match value {
        Value::Null => true,
        Value::String(text) => text.is_empty(),
        Value::Array(items) => items.is_empty(),
        Value::Object(fields) => fields.is_empty(),
        _ => false,
    }
}

/// A text as it is, null as nothing, and anything else as JSON.
pub fn plain(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        other => other.to_string(),
    }
}

/// Like `plain`, with a list of texts joined by commas.
pub fn flat(value: &Value) -> String {
    match value {
        Value::Array(items) if items.iter().all(Value::is_string) => joined(items.iter().map(plain), ", "),
        other => plain(other),
    }
}

/// A whole number without its `.0`, as JavaScript writes it.
pub fn number(value: f64) -> Value {
    let whole = value as i64;
    if whole as f64 == value { whole.into() } else { value.into() }
}

/// The fields of a row that are worth saying.
pub fn fields(row: &Value) -> impl Iterator<Item = (&String, &Value)> {
    let is_news = |key: &str, value: &Value| *value != false || SAID_WHEN_FALSE.contains(&key);
    pairs(row).filter(move |(key, value)| !UNSAID.contains(&key.as_str()) && !is_empty(value) && is_news(key, value))
}

pub fn inline(row: &Value) -> String {
    joined(fields(row).map(|(key, value)| format!("{key}: {}", flat(value))), "; ")
}

/// A row on one line.
pub fn line(row: &Value) -> String {
    joined([title(row), inline(row)], " — ")
}

/// A row's fields, one to a line.
pub fn details(row: &Value) -> String {
    let field = |(key, value): (&String, &Value)| match each(value) {
        entries @ [Value::Object(_), ..] => format!("{key}:\n{}", bullets(entries, plain)),
        _ => format!("{key}: {}", flat(value)),
    };
    joined(fields(row).map(field), "\n")
}

pub fn bullets(rows: &[Value], line: impl Fn(&Value) -> String) -> String {
    joined(rows.iter().map(|row| format!("- {}", line(row))), "\n")
}

/// The parts that are not empty.
pub fn joined(parts: impl IntoIterator<Item = String>, separator: &str) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(separator)
}

/// The first rows, as many as fit in an answer, and how many are left.
pub fn bounded(rows: &[Value]) -> (&[Value], usize) {
    let mut bytes = 0;
    let is_over = |row: &Value| {
        bytes += size(row);
        bytes > MAX_LIST_BYTES
    };
    let end = rows.iter().position(is_over).map_or(rows.len(), |end| end.max(1));
    (&rows[..end], rows.len() - end)
}

/// About its length as JSON.
fn size(value: &Value) -> usize {
    match value {
        Value::String(text) => text.len() + 3,
        Value::Array(items) => items.iter().map(size).sum(),
        Value::Object(fields) => fields.iter().map(|(key, value)| key.len() + 3 + size(value)).sum(),
        _ => 6,
    }
}

pub fn cut(text: &str, chars: usize) -> String {
    text.char_indices().nth(chars).map_or_else(|| text.to_owned(), |(end, _)| format!("{}…", &text[..end]))
}

pub fn quote(text: &str) -> String {
    cut(text, MAX_QUOTED_CHARS)
}

pub fn capitalised(noun: &str) -> String {
    noun[..1].to_uppercase() + &noun[1..]
}

pub fn count(number: u64, noun: &str) -> String {
    match (number, noun.strip_suffix('y')) {
        (1, _) => format!("1 {noun}"),
        (_, Some(stem)) => format!("{number} {stem}ies"),
        (_, None) => format!("{number} {noun}s"),
    }
}

pub fn warned(answer: Answer, warnings: &[String]) -> Answer {
    if warnings.is_empty() {
        return answer;
    }
    warnings.iter().fold(answer, |answer, one| answer.and_say(&format!("Warning: {one}"))).with("warnings", warnings)
}
