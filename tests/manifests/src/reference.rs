//! The tool reference in `docs/`: a page of Markdown from some plugins' manifests. It says nothing that they do not.

use serde_json::Value;

/// A larger bound is only a guard, which clients are not shown either.
const LARGEST_SHOWN_BOUND: f64 = 999_999.0;

/// `guide` is the file name of the page that explains these tools.
pub fn page(title: &str, guide: &str, manifests: &[Value]) -> String {
    let mut tools: Vec<(&Value, &Value)> =
        manifests.iter().flat_map(|manifest| list(&manifest["tools"]).map(move |tool| (manifest, tool))).collect();
    tools.sort_by_key(|(_, tool)| text(&tool["name"]));
    let index = joined(tools.iter().map(|(_, tool)| format!("[`{0}`](#{0})", text(&tool["name"]))), ",\n");
    let sections = joined(tools.iter().map(|(manifest, tool)| section(manifest, tool)), "\n");
    format!(
        "<!-- Written by `make manifests`. Edit the plugin, not this file. -->\n\n\
         # {title} tools\n\n\
         Each tool as the model is told of it. Required arguments are in bold. See also [the guide]({guide}) and\n\
         [the limits](limits.md).\n\n\
         {index}\n\n\
         {sections}"
    )
}

fn section(manifest: &Value, tool: &Value) -> String {
    let toolsets = joined(toolsets(manifest, tool).into_iter().map(code), ", ");
    let reads = tool["annotations"]["readOnlyHint"] == true || tool["alsoReadOnly"] == true;
    let read_only = if reads { " Also under `--read-only`." } else { "" };
    let rows = rows("", &tool["inputSchema"]);
    let table = if rows.is_empty() { "" } else { "\n| Argument | Type | Meaning |\n| --- | --- | --- |\n" };
    let (name, description) = (text(&tool["name"]), escaped(text(&tool["description"])));
    format!("## {name}\n\n{description}\n\nIn {toolsets}.{read_only}\n{table}{rows}")
}

/// A plugin's own names select all of it, unless one is also a preset.
fn toolsets<'a>(manifest: &'a Value, tool: &'a Value) -> Vec<&'a str> {
    let is_preset = |name| list(&manifest["tools"]).any(|tool| list(&tool["presets"]).any(|preset| preset == name));
    let whole = list(&manifest["aliases"]).chain([&manifest["name"]]).filter(|name| !is_preset(*name));
    let mut names: Vec<&str> = whole.chain(list(&tool["presets"])).map(text).collect();
    names.sort_unstable();
    names
}

/// One for each field at any depth, named by its path.
fn rows(path: &str, schema: &Value) -> String {
    let mut written: String = list(&schema["anyOf"]).map(|branch| rows(path, branch)).collect();
    if let Some(items) = schema.get("items") {
        written += &rows(&format!("{path}[]"), items);
    }
    for (name, field) in schema["properties"].as_object().into_iter().flatten() {
        let path = if path.is_empty() { name.clone() } else { format!("{path}.{name}") };
        let bold = if list(&schema["required"]).any(|required| required == name) { "**" } else { "" };
        let default = field.get("default").map(|default| format!("Default `{default}`."));
        let meaning = joined(field["description"].as_str().map(escaped).into_iter().chain(default), " ");
        written += &format!("| {bold}`{path}`{bold} | {} | {meaning} |\n", kind(field));
        written += &rows(&path, field);
    }
    written
}

fn kind(schema: &Value) -> String {
    let bound = |keyword: &str| schema[keyword].as_f64().filter(|bound| bound.abs() <= LARGEST_SHOWN_BOUND);
    match (text(&schema["type"]), bound("minimum"), bound("maximum")) {
        _ if schema["anyOf"].is_array() => joined(list(&schema["anyOf"]).map(kind), " or "),
        _ if schema["enum"].is_array() => joined(list(&schema["enum"]).map(text).map(code), ", "),
        ("array", ..) => format!("list of {}", kind(&schema["items"])),
        (name, Some(least), Some(most)) => format!("{name}, {least} to {most}"),
        (name, Some(least), None) => format!("{name}, from {least}"),
        (name, None, Some(most)) => format!("{name}, up to {most}"),
        (name, None, None) => name.to_owned(),
    }
}

/// A description is plain text, and must stay on one line of a table.
fn escaped(plain: &str) -> String {
    let marked = ["\\", "*", "<", "|", "]("]
        .iter()
        .fold(plain.to_owned(), |text, mark| text.replace(mark, &format!("\\{mark}")));
    marked.replace('\n', " ")
}

fn code(text: &str) -> String {
    format!("`{text}`")
}

fn joined(parts: impl Iterator<Item = String>, separator: &str) -> String {
    parts.collect::<Vec<_>>().join(separator)
}

fn list(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().into_iter().flatten()
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

#[test]
fn nested_fields_are_rows_with_their_path_type_and_default() {
    let roll = serde_json::json!({"type": "integer", "minimum": 1, "maximum": 20, "description": "Like 2*d | <3."});
    let schema = serde_json::json!({"required": ["rolls"], "properties": {
        "rolls": {"type": "array", "items": {"type": "object", "properties": {"roll": roll}}},
        "rest": {"type": "string", "enum": ["short", "long"], "default": "long"},
        "parent": {"anyOf": [{"type": "integer", "minimum": 0, "maximum": 1e9}, {"type": "null"}]},
    }});
    let expected = [
        "| **`rolls`** | list of object |  |",
        r"| `rolls[].roll` | integer, 1 to 20 | Like 2\*d \| \<3. |",
        r#"| `rest` | `short`, `long` | Default `"long"`. |"#,
        "| `parent` | integer, from 0 or null |  |",
    ];
    assert_eq!(rows("", &schema).lines().collect::<Vec<_>>(), expected);
}
