//! Every bundled tool, sent what no model should send, by a binary with little memory to spare.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use cozyvtt_test_server::{Options, Vtt, seed};
use serde_json::{Map, Value, json};
use steward_test_server::Steward;

use crate::support::{Home, Server};

/// In kB. It must also do for compiling the plugins, if no other test has yet.
const MEMORY_CAP: &str = "ulimit -d 1000000";
const MAX_ARGUMENTS_BYTES: usize = 2 << 20;
const MAX_LINE_BYTES: usize = 4 << 20;
/// A longer refusal repeats what it was sent.
const MAX_REFUSAL_BYTES: usize = 2_000;

/// All three toolsets in one server, and each tool's schema with the limits that `tools/list` leaves out.
struct Table {
    server: Server,
    schemas: BTreeMap<String, Value>,
    vtt: Vtt,
    steward: Steward,
    _home: Home,
}

impl Table {
    fn new() -> Self {
        let (home, vtt, steward) =
            (Home::with_mira(), Vtt::start(Options::default()).unwrap(), Steward::start().unwrap());
        let campaign = steward.ask("POST", "/campaigns", json!({"name": "Test"}))["id"].to_string();
        let mut command = home.limited(MEMORY_CAP, &["--toolsets", "5e,cozyvtt,steward"]);
        command.env("COZYVTT_URL", vtt.url()).env("COZYVTT_CAMPAIGN_ID", seed::CAMPAIGN);
        command.env("COZYVTT_EMAIL", seed::email(seed::DM)).env("COZYVTT_PASSWORD", seed::PASSWORD);
        command.env("STEWARD_URL", steward.origin()).env("STEWARD_CAMPAIGN_ID", campaign);
        let mut server = Server::start(command).initialized();

        let mut schemas = BTreeMap::new();
        let plugins = Path::new(env!("CARGO_MANIFEST_DIR")).join("../plugins");
        for folder in [plugins.join("cozyvtt"), plugins].iter().flat_map(|parent| fs::read_dir(parent).unwrap()) {
            let Ok(manifest) = fs::read(folder.unwrap().path().join("manifest.json")) else { continue };
            for tool in serde_json::from_slice::<Value>(&manifest).unwrap()["tools"].as_array().unwrap() {
                schemas.insert(tool["name"].as_str().unwrap().to_owned(), tool["inputSchema"].clone());
            }
        }
        // The host adds the tool by which a widget sends an action.
        let served = server.tools().into_iter().filter(|tool| tool["name"] != "dnd5e_act").count();
        assert_eq!(served, schemas.len(), "a bundled tool is not served");
        steward.take_requests();
        Self { server, schemas, vtt, steward, _home: home }
    }

    /// The arguments are JSON text, since a `Value` is slow to write when large and cannot be dropped when deep.
    #[track_caller]
    fn refuses(&mut self, tool: &str, arguments: &str, reason: &str) {
        let params = format!(r#"{{"name":"{tool}","arguments":{arguments}}}"#);
        self.server.write_line(format!(r#"{{"jsonrpc":"2.0","id":0,"method":"tools/call","params":{params}}}"#));
        let answer = self.server.answer(0);
        let said = match answer["result"]["isError"].as_bool() {
            Some(true) => answer["result"]["content"][0]["text"].as_str(),
            _ => answer["error"]["message"].as_str(),
        };
        let is_clear = said.is_some_and(|said| said.contains(reason) && said.len() <= MAX_REFUSAL_BYTES);
        assert!(is_clear, "{tool} {arguments:.200} should be refused with {reason:?}: {:.600}", answer.to_string());
    }

    /// Sends each tool each of its arguments in turn, as each of the wrong values, and expects that argument named.
    fn refuses_each_argument(&mut self, wrong_values: impl Fn(&Value) -> Vec<String>) {
        for (tool, schema) in self.schemas.clone() {
            for (name, property) in schema["properties"].as_object().unwrap() {
                let mut arguments = least(&schema);
                arguments[name] = "<wrong>".into();
                for value in wrong_values(property) {
                    self.refuses(&tool, &arguments.to_string().replace("\"<wrong>\"", &value), &format!(" {name}"));
                }
            }
        }
    }

    fn still_answers_and_nothing_changed(mut self) {
        assert_eq!(self.steward.take_requests(), [""; 0]);
        assert_eq!(self.vtt.table().record.writes(), [""; 0]);
        assert_eq!(self.server.hit_points(), 1000);
        self.server.ok("map_list", json!({}));
        self.server.ok("steward_list_characters", json!({}));
        self.server.close();
    }
}

fn branches(schema: &Value) -> &[Value] {
    schema["anyOf"].as_array().map_or(std::slice::from_ref(schema), Vec::as_slice)
}

fn takes(schema: &Value, kind: &str) -> bool {
    branches(schema).iter().any(|branch| branch["type"] == kind)
}

/// A small value of the right type, so that a refusal is about the one argument that is wrong.
fn least(schema: &Value) -> Value {
    let schema = &branches(schema)[0];
    match schema["type"].as_str().unwrap() {
        "object" => {
            let required = schema["required"].as_array().into_iter().flatten().filter_map(Value::as_str);
            required.map(|name| (name.to_owned(), least(&schema["properties"][name]))).collect::<Map<_, _>>().into()
        }
        "array" => json!([least(&schema["items"])]),
        "string" => schema["enum"].get(0).cloned().unwrap_or("A1".into()),
        "boolean" => true.into(),
        _ => schema["minimum"].as_i64().unwrap_or(1).max(1).into(),
    }
}

fn list_of(entry: &str, count: usize) -> String {
    format!("[{}{entry}]", format!("{entry},").repeat(count - 1))
}

fn nested(depth: usize) -> String {
    "[".repeat(depth) + &"]".repeat(depth)
}

#[test]
fn a_wrongly_typed_argument_is_named() {
    let mut table = Table::new();
    table.refuses_each_argument(|property| {
        let values = [("boolean", "true"), ("string", r#""{[\u0000""#), ("object", r#"{"a":1}"#), ("array", "[1]")];
        values.into_iter().filter(|(kind, _)| !takes(property, kind)).map(|(_, value)| value.to_owned()).collect()
    });
    for tool in table.schemas.clone().keys() {
        table.refuses(tool, r#"{"no_such_key":1}"#, "Unknown: no_such_key");
        ["[1]", "7", r#""{""#].iter().for_each(|arguments| table.refuses(tool, arguments, "an object of arguments"));
    }
    table.still_answers_and_nothing_changed();
}

#[test]
fn an_oversized_argument_is_named() {
    let mut table = Table::new();
    table.refuses_each_argument(|property| {
        let over = |branch: &Value| {
            let limit = |keyword: &str| Some(branch[keyword].as_u64()? as usize + 1);
            let text = limit("maxLength").map(|length| format!("\"{}\"", "x".repeat(length)));
            let list = limit("maxItems").map(|count| list_of(&least(&branch["items"]).to_string(), count));
            let number = ["integer", "number"].iter().any(|kind| branch["type"] == *kind).then(|| "1e300".to_owned());
            text.or(list).or(number.filter(|_| !takes(property, "string")))
        };
        branches(property).iter().filter_map(over).collect()
    });
    let too_much = format!(r#"{{"name":"{}"}}"#, "x".repeat(MAX_ARGUMENTS_BYTES));
    table.schemas.clone().keys().for_each(|tool| table.refuses(tool, &too_much, "over the limit"));
    table.still_answers_and_nothing_changed();
}

#[test]
fn deep_nesting_is_refused() {
    let mut table = Table::new();
    table.refuses_each_argument(|property| {
        // Inside a text, it gets past the depth of the line, and repair unpacks it.
        let packed = [format!("\"{}\"", nested(5_000)), format!(r#""{{\"a\":{}}}""#, nested(126))];
        packed.into_iter().filter(|_| !takes(property, "string")).chain([nested(120)]).collect()
    });
    let bottomless = format!(r#"{{"name":{}}}"#, nested(50_000));
    table.schemas.clone().keys().for_each(|tool| table.refuses(tool, &bottomless, "limit"));
    table.still_answers_and_nothing_changed();
}

/// Small entries cost the most memory for their bytes, and each is a problem to report.
#[test]
fn a_line_full_of_wrong_entries_fits_in_memory() {
    let mut table = Table::new();
    for (tool, name) in [("start_combat", "participants"), ("steward_start_combat", "combatants")] {
        for (entry, bytes) in [
            ("0", MAX_ARGUMENTS_BYTES),
            ("{}", MAX_ARGUMENTS_BYTES),
            ("[0]", MAX_LINE_BYTES),
            (r#"{"":0}"#, MAX_LINE_BYTES),
        ] {
            let list = list_of(entry, (bytes - 200) / (entry.len() + 1));
            table.refuses(tool, &format!(r#"{{"{name}":{list}}}"#), "Wrong arguments");
        }
    }
    table.refuses("start_combat", &format!(r#"{{"encounter":"{}"}}"#, "x".repeat(4 * MAX_LINE_BYTES)), "limit");
    table.still_answers_and_nothing_changed();
}
