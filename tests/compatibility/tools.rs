//! Each tool's arguments and toolsets, as the binary lists them.

use serde_json::Value;

use super::printed;
use super::snapshot::{LOWER_BOUNDS, REQUIRED, Snapshot, UPPER_BOUNDS, one_of};
use crate::support::Home;

fn list(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().into_iter().flatten()
}

fn add_schema(snapshot: &mut Snapshot, part: &str, schema: &Value) {
    snapshot.add(part, schema["type"].as_str());
    for keyword in LOWER_BOUNDS.iter().chain(&UPPER_BOUNDS).chain(&["default"]) {
        snapshot.add(part, schema.get(keyword).map(|value| format!("{keyword} {value}")));
    }
    snapshot.add(part, schema.get("enum").map(|values| one_of(list(values).filter_map(Value::as_str))));
    // An object that comes to list its keys refuses all others.
    snapshot.add(part, (schema["type"] == "object" && schema.get("properties").is_none()).then_some("any keys"));
    list(&schema["anyOf"]).for_each(|branch| add_schema(snapshot, part, branch));
    if let Some(items) = schema.get("items") {
        add_schema(snapshot, &format!("{part}[]"), items);
    }
    for (name, field) in schema["properties"].as_object().into_iter().flatten() {
        let part = format!("{part}.{name}");
        snapshot.add(&part, list(&schema["required"]).any(|required| required == name).then_some(REQUIRED));
        add_schema(snapshot, &part, field);
    }
}

#[test]
fn every_tool_keeps_its_arguments_and_its_toolsets() {
    let (home, mut snapshot) = (Home::new(), Snapshot::default());
    let (listing, mut toolsets) = (printed(&home, &["--list-toolsets"]), Vec::new());
    for line in listing.lines() {
        match line.split_once(' ').unwrap() {
            ("", tools) => {
                let member = format!("in {}", toolsets.last().unwrap());
                tools.split_whitespace().for_each(|tool| snapshot.add(tool, [&member]));
            }
            (toolset, _) => toolsets.push(toolset),
        }
    }
    let everything = toolsets.join(",");
    for tool in home.serve(&["--toolsets", &everything]).tools() {
        add_schema(&mut snapshot, tool["name"].as_str().unwrap(), &tool["inputSchema"]);
    }
    for tool in home.serve(&["--toolsets", &everything, "--read-only"]).tools() {
        snapshot.add(tool["name"].as_str().unwrap(), ["under --read-only"]);
    }
    snapshot.check("tools");
}
