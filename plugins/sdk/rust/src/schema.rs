//! Turns what `schemars` derives into the plain JSON Schema that every MCP client takes, and bounds what is unbounded.

use schemars::generate::SchemaSettings;
use serde_json::{Map, Value, json};

use crate::Parameter;

/// Some twenty pages of prose.
const DEFAULT_MAX_CHARS: i64 = 50_000;
/// More than the squares of a 26 by 26 map.
const DEFAULT_MAX_ITEMS: i64 = 1_000;
/// Above any count in a game, and so far below `i64::MAX` that sums and products of a few stay exact.
const DEFAULT_MAX_NUMBER: i64 = 1_000_000_000;

pub(crate) fn of_arguments(parameters: &[Parameter]) -> Value {
    let mut generator =
        SchemaSettings::draft2020_12().with(|settings| settings.inline_subschemas = true).into_generator();
    let mut properties = Map::new();
    for parameter in parameters {
        let mut node = (parameter.schema)(&mut generator).to_value();
        flatten(&mut node);
        let (low, high) = bound_keywords(&node);
        for (keyword, bound) in [(low, parameter.min), (high, parameter.max)] {
            if let Some(bound) = bound {
                node[keyword] = bound.into();
            }
        }
        if let Some(default) = parameter.default.filter(|default| *default != "false") {
            node["default"] = serde_json::from_str(default).expect("#[arg(default)] takes a JSON literal");
        }
        if !parameter.description.is_empty() {
            node["description"] = parameter.description.into();
        }
        properties.insert(parameter.name.to_owned(), node);
    }
    let mut schema = json!({"type": "object", "properties": properties});
    let required: Vec<&str> = parameters.iter().filter(|one| one.required).map(|one| one.name).collect();
    if !required.is_empty() {
        schema["required"] = required.into();
    }
    schema
}

fn bound_keywords(node: &Value) -> (&'static str, &'static str) {
    match node["type"].as_str() {
        Some("string") => ("minLength", "maxLength"),
        Some("array") => ("minItems", "maxItems"),
        _ => ("minimum", "maximum"),
    }
}

/// Flattens the schema of one type. A type's own doc comment is for programmers and is dropped; a field's is kept.
fn flatten(node: &mut Value) {
    flatten_field(node);
    if let Some(node) = node.as_object_mut() {
        node.shift_remove("description");
    }
}

fn flatten_field(schema: &mut Value) {
    let Some(node) = schema.as_object_mut() else { return };
    node.retain(|keyword, value| !matches!(keyword.as_str(), "title" | "format") && !is_empty_default(keyword, value));
    without_null(node);
    documented_variants_as_enum(node);

    if let Some(Value::Object(properties)) = node.get_mut("properties") {
        properties.values_mut().for_each(flatten_field);
    }
    if let Some(items) = node.get_mut("items") {
        flatten(items);
    }
    let limits: &[(&str, i64)] = match node.get("type").and_then(Value::as_str) {
        Some("string") if !node.contains_key("enum") => &[("maxLength", DEFAULT_MAX_CHARS)],
        Some("array") => &[("maxItems", DEFAULT_MAX_ITEMS)],
        Some("integer" | "number") => &[("minimum", -DEFAULT_MAX_NUMBER), ("maximum", DEFAULT_MAX_NUMBER)],
        _ => &[],
    };
    for &(keyword, limit) in limits {
        node.entry(keyword).or_insert(limit.into());
    }
}

fn is_empty_default(keyword: &str, value: &Value) -> bool {
    keyword == "default" && (value.is_null() || *value == false || value.as_array().is_some_and(Vec::is_empty))
}

/// An argument is optional by its absence from `required`, never by null.
fn without_null(node: &mut Map<String, Value>) {
    if let Some(Value::Array(values)) = node.get_mut("enum") {
        values.retain(|value| !value.is_null());
    }
    if let Some(only) = only_other_than(node, "type", |kind| kind == "null") {
        node.insert("type".to_owned(), only);
    }
    if let Some(mut only) = only_other_than(node, "anyOf", |branch| branch["type"] == "null") {
        flatten(&mut only);
        node.shift_remove("anyOf");
        if let Value::Object(inner) = only {
            node.extend(inner);
        }
    }
}

/// The one entry of the list under `keyword` that is not null's.
fn only_other_than(node: &Map<String, Value>, keyword: &str, is_null: fn(&Value) -> bool) -> Option<Value> {
    let mut others = node.get(keyword)?.as_array()?.iter().filter(|entry| !is_null(entry));
    others.next().filter(|_| others.next().is_none()).cloned()
}

/// Doc comments on an enum's variants make `schemars` write a `oneOf` of constants.
fn documented_variants_as_enum(node: &mut Map<String, Value>) {
    let Some(Value::Array(branches)) = node.get("oneOf") else { return };
    let mut values = Vec::new();
    for branch in branches {
        match (&branch["const"], &branch["enum"]) {
            (Value::String(_), _) => values.push(branch["const"].clone()),
            (_, Value::Array(several)) => values.extend(several.iter().cloned()),
            _ => return,
        }
    }
    node.shift_remove("oneOf");
    node.insert("type".to_owned(), "string".into());
    node.insert("enum".to_owned(), values.into());
}
