//! The part of JSON Schema that every client takes: what a plugin's schema may hold, and what of it is listed.

use std::sync::OnceLock;

use anyhow::{Result, bail, ensure};
use serde::Deserialize;
use serde_json::{Map, Value};

use crate::util::excerpt;

const TYPES: [&str; 7] = ["object", "array", "string", "integer", "number", "boolean", "null"];
const LISTED_KEYWORDS: [&str; 16] = [
    "type",
    "description",
    "title",
    "default",
    "enum",
    "properties",
    "required",
    "items",
    "anyOf",
    "minimum",
    "maximum",
    "exclusiveMinimum",
    "exclusiveMaximum",
    "minLength",
    "minItems",
    "examples",
];
/// The host enforces these, but some client or model refuses them, or large values of them.
const ENFORCED_KEYWORDS: [&str; 8] =
    ["additionalProperties", "pattern", "format", "uniqueItems", "multipleOf", "maxLength", "maxItems", "$schema"];
const MAX_DEPTH: usize = 8;
const MAX_NODES: usize = 500;
/// A longer limit on a text or list, or a larger one on a number, is a guard and no help to the model.
const MAX_LISTED_LENGTH: u64 = 100;
const MAX_LISTED_NUMBER: f64 = 999_999.0;

/// The schema of a tool's or an action's arguments.
#[derive(Deserialize)]
#[serde(transparent)]
pub struct InputSchema {
    pub json: Value,
    /// Built at the first call.
    #[serde(skip)]
    validator: OnceLock<Result<jsonschema::Validator, String>>,
}

impl InputSchema {
    pub fn validator(&self) -> Result<&jsonschema::Validator, &str> {
        let build = || jsonschema::draft202012::new(&self.json).map_err(|error| excerpt(&error.to_string(), 200));
        self.validator.get_or_init(build).as_ref().map_err(String::as_str)
    }
}

/// Refuses a schema that could make a client refuse the whole tool list.
pub fn check(schema: &Value) -> Result<()> {
    ensure!(schema["type"] == "object" && schema["properties"].is_object(), "a schema is an object with properties");
    ensure!(schema.get("anyOf").is_none(), "a schema has no anyOf at its root");
    check_node(schema, "inputSchema", 0, &mut 0)
}

fn check_node(schema: &Value, path: &str, depth: usize, nodes: &mut usize) -> Result<()> {
    *nodes += 1;
    ensure!(depth <= MAX_DEPTH, "{path} is nested more than {MAX_DEPTH} deep");
    ensure!(*nodes <= MAX_NODES, "a schema has at most {MAX_NODES} parts");
    let Some(node) = schema.as_object() else { bail!("{path} is not an object") };
    let is_known = |keyword: &str| LISTED_KEYWORDS.contains(&keyword) || ENFORCED_KEYWORDS.contains(&keyword);
    if let Some(keyword) = node.keys().find(|keyword| !is_known(keyword)) {
        bail!("{path} uses {}, which some clients refuse", excerpt(keyword, 40));
    }
    if let Some(branches) = node.get("anyOf") {
        let Some(branches) = branches.as_array() else { bail!("{path}.anyOf is not a list") };
        return branches.iter().try_for_each(|branch| check_node(branch, path, depth + 1, nodes));
    }
    let kind = schema["type"].as_str().filter(|kind| TYPES.contains(kind));
    let Some(kind) = kind else { bail!("{path} needs one type out of {}", TYPES.join(", ")) };
    ensure!(kind != "array" || node.contains_key("items"), "{path} is an array without items");
    if let Some(values) = node.get("enum") {
        let are_texts = values.as_array().is_some_and(|values| values.iter().all(Value::is_string));
        ensure!(kind == "string" && are_texts, "{path} has an enum that is not of strings");
    }
    for name in schema["required"].as_array().into_iter().flatten() {
        let is_declared = name.as_str().is_some_and(|name| schema["properties"].get(name).is_some());
        ensure!(is_declared, "{path} requires {name}, which is not among its properties");
    }
    for (name, property) in schema["properties"].as_object().into_iter().flatten() {
        check_node(property, &format!("{path}.{}", excerpt(name, 40)), depth + 1, nodes)?;
    }
    let mut inner =
        node.get("items").into_iter().chain(node.get("additionalProperties").filter(|inner| !inner.is_boolean()));
    inner.try_for_each(|inner| check_node(inner, &format!("{path}[]"), depth + 1, nodes))
}

/// A checked schema as clients get it.
pub fn listed(schema: &Value) -> Map<String, Value> {
    let mut node = Map::new();
    for (keyword, value) in schema.as_object().into_iter().flatten() {
        let value = match (keyword.as_str(), value) {
            ("properties", Value::Object(properties)) => {
                properties.iter().map(|(name, property)| (name.clone(), Value::from(listed(property)))).collect()
            }
            ("items", _) => listed(value).into(),
            ("anyOf", Value::Array(branches)) => {
                let mut branches: Vec<_> =
                    branches.iter().filter(|branch| branch["type"] != "null").map(listed).collect();
                if branches.len() == 1 {
                    node.extend(branches.pop().into_iter().flatten());
                    continue;
                }
                branches.into()
            }
            ("maxLength" | "maxItems", _) if value.as_u64().is_some_and(|limit| limit <= MAX_LISTED_LENGTH) => {
                value.clone()
            }
            ("minimum" | "maximum", _) if value.as_f64().is_some_and(|limit| limit.abs() > MAX_LISTED_NUMBER) => {
                continue;
            }
            (keyword, _) if LISTED_KEYWORDS.contains(&keyword) => value.clone(),
            _ => continue,
        };
        node.insert(keyword.clone(), value);
    }
    node
}
