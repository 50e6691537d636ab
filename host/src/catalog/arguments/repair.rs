//! Mends what can only mean one thing, guided by the schema. What it cannot mend it leaves for validation to name.
//! Of the host it uses only `excerpt`, so that `tests/fuzz/` can build it alone.

use serde_json::{Map, Number, Value};

use crate::util::excerpt;

/// n8n adds these to every call.
const CLIENT_EXTRAS: [&str; 5] = ["toolCallId", "sessionId", "chatInput", "action", "tool"];
/// Past this, a float no longer holds every whole number.
const MAX_EXACT_FLOAT: f64 = 9_007_199_254_740_992.0;
/// A plugin wraps an argument in a request or a record, which must stay under the 128 levels that it can read.
const MAX_DEPTH: usize = 100;
/// More would bury the first.
pub const MAX_PROBLEMS_SHOWN: usize = 8;
const MAX_UNKNOWN_SHOWN: usize = 5;

/// Repairs the arguments in place, and gives a sentence for what validation would not name: unknown keys, and depth.
pub fn repair(schema: &Value, arguments: &mut Value) -> Vec<String> {
    if let Value::Object(fields) = arguments {
        fields.retain(|key, _| !CLIENT_EXTRAS.contains(&key.as_str()) || schema["properties"].get(key).is_some());
    }
    let mut problems = Vec::new();
    mend(schema, arguments, "", &mut problems);
    if let Some((key, _)) = arguments.as_object().into_iter().flatten().find(|(_, value)| depth(value) > MAX_DEPTH) {
        problems.insert(0, format!("{} is nested more than {MAX_DEPTH} deep.", excerpt(key, 60)));
        problems.truncate(MAX_PROBLEMS_SHOWN);
    }
    problems
}

fn depth(value: &Value) -> usize {
    match value {
        Value::Array(items) => 1 + items.iter().map(depth).max().unwrap_or(0),
        Value::Object(fields) => 1 + fields.values().map(depth).max().unwrap_or(0),
        _ => 0,
    }
}

/// `/players/0/name` as `players[0].name`.
pub fn field_name(pointer: &str) -> String {
    let mut name = String::new();
    for part in pointer.split('/').skip(1) {
        if part.parse::<usize>().is_ok() {
            name += &format!("[{part}]");
        } else {
            name += if name.is_empty() { "" } else { "." };
            name += &excerpt(part, 60);
        }
    }
    name
}

fn mend(schema: &Value, value: &mut Value, pointer: &str, problems: &mut Vec<String>) {
    let Some(schema) = branch_for(schema, value) else { return };
    if let Some(converted) = convert(schema, value) {
        *value = converted;
    }
    match value {
        Value::Array(items) if schema["type"] == "array" => {
            for (index, item) in items.iter_mut().enumerate() {
                mend(&schema["items"], item, &format!("{pointer}/{index}"), problems);
            }
        }
        Value::Object(fields) if schema["type"] == "object" => mend_fields(schema, fields, pointer, problems),
        _ => {}
    }
}

fn mend_fields(schema: &Value, fields: &mut Map<String, Value>, pointer: &str, problems: &mut Vec<String>) {
    let (declared, others) = (schema["properties"].as_object(), &schema["additionalProperties"]);
    // An object that lists its properties takes no others unless it says so. One that lists none is free-form.
    let is_closed = *others == false || (others.is_null() && declared.is_some());
    let is_required =
        |key: &str| schema["required"].as_array().is_some_and(|names| names.iter().any(|name| name == key));
    let mut unknown = Vec::new();
    fields.retain(|key, value| {
        let property = declared.and_then(|declared| declared.get(key));
        match property {
            Some(property) if !is_required(key) && means_omitted(property, value) => return false,
            None if is_closed && unknown.len() < MAX_UNKNOWN_SHOWN => {
                unknown.push(field_name(&format!("{pointer}/{}", key.replace('/', "∕"))));
            }
            _ => mend(property.unwrap_or(others), value, &format!("{pointer}/{}", excerpt(key, 60)), problems),
        }
        true
    });
    if !unknown.is_empty() && problems.len() < MAX_PROBLEMS_SHOWN {
        let known: Vec<&str> = declared.into_iter().flatten().map(|(name, _)| name.as_str()).collect();
        let known = if known.is_empty() { "none".to_owned() } else { known.join(", ") };
        problems.push(format!("Unknown: {}. Known keys: {known}.", unknown.join(", ")));
    }
}

fn branches(schema: &Value) -> &[Value] {
    schema["anyOf"].as_array().map_or(std::slice::from_ref(schema), Vec::as_slice)
}

/// The branch that takes the value as it is, else the first that can be made to.
fn branch_for<'a>(schema: &'a Value, value: &Value) -> Option<&'a Value> {
    let has_type = |branch: &&Value| match branch["type"].as_str() {
        Some("integer") => value.is_i64() || value.is_u64(),
        Some("number") => value.is_number(),
        Some("boolean") => value.is_boolean(),
        Some("string") => value.is_string(),
        Some("array") => value.is_array(),
        Some("object") => value.is_object(),
        Some("null") => value.is_null(),
        _ => false,
    };
    match branches(schema) {
        [only] => Some(only),
        several => several.iter().find(has_type).or_else(|| several.iter().find(|one| convert(one, value).is_some())),
    }
}

fn means_omitted(property: &Value, value: &Value) -> bool {
    let takes = |fits: fn(&Value) -> bool| branches(property).iter().any(fits);
    match value {
        Value::Null => !takes(|branch| branch["type"] == "null"),
        Value::String(text) if text.is_empty() => {
            !takes(|branch| branch["type"] == "string" && branch["enum"].is_null())
        }
        _ => false,
    }
}

/// The value as the type that the schema wants, where it is plainly that.
fn convert(schema: &Value, value: &Value) -> Option<Value> {
    match (schema["type"].as_str()?, value) {
        ("integer", Value::String(text)) => whole(&number(text)?),
        ("integer", Value::Number(number)) => whole(number),
        ("number", Value::String(text)) => number(text).map(Value::Number),
        ("boolean", Value::String(text)) => text.trim().to_ascii_lowercase().parse().ok().map(Value::Bool),
        ("string", Value::Number(number)) => {
            // A number too long for a float has lost its last digits already, and would name something else.
            let fraction = || number.as_f64().filter(|float| float.fract() != 0.0).map(|_| value.clone());
            Some(whole(number).or_else(fraction)?.to_string().into())
        }
        ("string", Value::String(text)) => {
            let options = schema["enum"].as_array().filter(|options| !options.contains(value))?;
            let mut alike =
                options.iter().filter(|one| one.as_str().is_some_and(|one| one.eq_ignore_ascii_case(text.trim())));
            if let (Some(only), None) = (alike.next(), alike.next()) { Some(only.clone()) } else { None }
        }
        ("array", Value::String(text)) => serde_json::from_str(text).ok().filter(Value::is_array),
        ("object", Value::String(text)) => serde_json::from_str(text).ok().filter(Value::is_object),
        _ => None,
    }
}

fn number(text: &str) -> Option<Number> {
    let text = text.trim().replace('\u{2212}', "-");
    text.parse::<i64>().ok().map(Number::from).or_else(|| Number::from_f64(text.parse().ok()?))
}

fn whole(number: &Number) -> Option<Value> {
    if !number.is_f64() {
        return Some(number.clone().into());
    }
    number
        .as_f64()
        .filter(|float| float.fract() == 0.0 && float.abs() < MAX_EXACT_FLOAT)
        .map(|float| (float as i64).into())
}
