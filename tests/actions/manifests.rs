//! What a manifest may say of actions, with a component written out by hand, since the SDK cannot get these wrong.

use serde_json::{Value, json};

use super::{Page, guestbook, refusal};
use crate::cozyvtt::game::assert_says;
use crate::install::{said, tiny};
use crate::support::Home;
use crate::venue::{Place, Venue};

const EXPORT_OF_ACTIONS: &str =
    r#"(instance $actions (export "act" (func $act))) (export "tablehost:plugin/actions@1.0.0" (instance $actions))"#;

fn action(name: &str, audiences: &[&str]) -> Value {
    let schema = json!({"type": "object", "properties": {}});
    json!({"name": name, "description": "Does nothing.", "inputSchema": schema, "audiences": audiences})
}

/// The plugin `tiny`, with a page for the table alone. That page is empty, and so is the result of every action.
fn component(actions: Value, export_of_actions: &str) -> Vec<u8> {
    let mut manifest = tiny::manifest(json!({}));
    manifest["pages"] = json!({"table": ["all"]});
    manifest["actions"] = actions;
    let manifest = manifest.to_string();
    let (size, escaped) = (manifest.len(), manifest.bytes().map(|byte| format!("\\{byte:02x}")).collect::<String>());
    let options = r#"(memory $memory) (realloc (core func $core "realloc"))"#;
    wat::parse_str(format!(
        r#"(component
            (core module $code
                (memory (export "memory") 4)
                (data (i32.const 1024) "{escaped}")
                (func (export "realloc") (param i32 i32 i32 i32) (result i32) (i32.const 131072))
                (func (export "describe") (result i32)
                    (i32.store (i32.const 0) (i32.const 1024))
                    (i32.store (i32.const 4) (i32.const {size}))
                    (i32.const 0))
                (data (i32.const 128) "\01")
                (func (export "empty-page") (param i32 i32) (result i32) (i32.const 128))
                (func (export "one-text") (param i32 i32) (result i32) (i32.const 64))
                (func (export "two-texts") (param i32 i32 i32 i32) (result i32) (i32.const 64))
                (func (export "three-texts") (param i32 i32 i32 i32 i32 i32) (result i32) (i32.const 64)))
            (core instance $core (instantiate $code))
            (alias core export $core "memory" (core memory $memory))
            (type $outcome (record (field "text" string) (field "data" (option string)) (field "extra" (option string))))
            (func $describe (result string) (canon lift (core func $core "describe") (memory $memory)))
            (func $call (param "tool" string) (param "arguments" string) (param "context" string)
                (result (result $outcome (error $outcome))) (canon lift (core func $core "three-texts") {options}))
            (func $read (param "uri" string) (result (option (list u8)))
                (canon lift (core func $core "empty-page") {options}))
            (func $seats (param "context" string) (result (result (list string) (error string)))
                (canon lift (core func $core "one-text") {options}))
            (func $view (param "name" string) (param "context" string) (result (result string (error string)))
                (canon lift (core func $core "two-texts") {options}))
            (func $act (param "action" string) (param "arguments" string) (param "context" string)
                (result (result string (error string))) (canon lift (core func $core "three-texts") {options}))
            (instance $tools
                (export "outcome" (type $outcome)) (export "describe" (func $describe)) (export "call" (func $call)))
            (instance $resources (export "read" (func $read)))
            (instance $screens (export "seats" (func $seats)) (export "view" (func $view)))
            (export "tablehost:plugin/tools@1.0.0" (instance $tools))
            (export "tablehost:plugin/resources@1.0.0" (instance $resources))
            (export "tablehost:plugin/screens@1.0.0" (instance $screens))
            {export_of_actions})"#
    ))
    .unwrap()
}

#[track_caller]
fn add(component: Vec<u8>, status: i32) -> String {
    let home = Home::new();
    said(home.run(&["plugin", "add", home.write("tiny.wasm", component).to_str().unwrap(), "--yes"]), status)
}

#[test]
fn the_user_is_told_of_a_plugins_actions_when_adding_it() {
    let printed = said(Home::new().run(&["plugin", "add", guestbook(), "--yes"]), 0);
    assert_says(
        &printed,
        "let its pages and widgets make changes, with the actions sign, knock, erase, peek, misbehave",
    );
}

#[test]
fn a_plugin_whose_actions_are_wrong_is_not_added() {
    let many = |count: usize| (0..count).map(|number| action(&format!("wave_{number}"), &["table"])).collect::<Value>();
    let with = |key: &str, value: Value| {
        let mut action = action("wave", &["table"]);
        action[key] = value;
        json!([action])
    };
    add(component(many(64), EXPORT_OF_ACTIONS), 0);
    assert_says(&add(component(many(1), ""), 1), "actions");
    for (actions, reason) in [
        (many(65), "64"),
        (json!([action("wave", &["table"]), action("wave", &["table"])]), "wave"),
        (with("name", json!("wave hello")), "wave hello"),
        (with("inputSchema", json!({"type": "string"})), "wave"),
        (with("audiences", json!([])), "wave"),
        (with("audiences", json!(["player"])), "wave"),
        (with("audiences", json!(["gm"])), "wave"),
        (with("audiences", json!(["anyone"])), "anyone"),
        (with("presets", json!([])), "presets"),
    ] {
        assert_says(&add(component(actions, EXPORT_OF_ACTIONS), 1), reason);
    }
}

#[test]
fn a_result_that_is_not_json_does_not_reach_the_page() {
    let home = Home::new();
    let file = home.write("tiny.wasm", component(json!([action("wave", &["table"])]), EXPORT_OF_ACTIONS));
    let venue = Venue::new(Place::Laptop, &[file.to_str().unwrap()]);
    let table = Page { web: venue.web(), path: venue.page("tiny", "table") };
    refusal(table.act("1", "wave", json!({})), 503);
    assert_says(&venue.into_log(), "JSON");
}
