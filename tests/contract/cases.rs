//! Reads the cases, and checks a host against one.
//!
//! `cases.json` gives each case as a list of calls, which begin on an empty store.
//!
//! | In | Key | Means |
//! | --- | --- | --- |
//! | A call | `steps` | What it does, in order. It goes on after a step that is refused |
//! | A call | `read_only` | It is a read-only tool's |
//! | A call | `fails` | The plugin refuses after its last step |
//! | A call | `host_refuses` | The host refuses to commit it, with these words |
//! | A step | `do` | An operation of `tests/plugins/interpreter`, and its arguments |
//! | A step | `gives` | Its result, where that is not null |
//! | A step | `refused` | The kind of failure that it gets instead |
//! | Either | `times` | It is repeated, with each `#` in it replaced by 0000, 0001 and so on |

use serde_json::{Map, Value, json};

/// Calls a tool, and gives the text of its answer or of its refusal.
type Call<'a> = &'a mut dyn FnMut(&str, Value) -> Result<String, String>;

pub fn cases() -> Map<String, Value> {
    serde_json::from_str(include_str!("cases.json")).unwrap()
}

pub fn check_case(name: &str, calls: &Value, send: Call) {
    for (number, call) in (1..).zip(repeated(calls)) {
        check_call(&format!("{name}, call {number}"), &call, send);
    }
}

fn check_call(name: &str, call: &Value, send: Call) {
    let (steps, fails) = (repeated(&call["steps"]), call["fails"] == true);
    let tool = if call["read_only"] == true { "interpreter_read" } else { "interpreter_write" };
    let script: Value = steps.iter().map(|step| step["do"].clone()).collect();
    let answer = send(tool, json!({"script": script.to_string(), "fails": fails}));
    if let Some(words) = call["host_refuses"].as_str() {
        assert!(answer.as_ref().is_err_and(|text| text.contains(words)), "{name}: {answer:?}");
        return;
    }
    assert_eq!(answer.is_err(), fails, "{name}: {answer:?}");
    let (Ok(text) | Err(text)) = answer;
    // A refusal has a sentence after the list.
    let list = serde_json::Deserializer::from_str(&text).into_iter::<Vec<Value>>().next();
    let Some(Ok(outcomes)) = list else { panic!("{name}: {text}") };
    assert_eq!(outcomes.len(), steps.len(), "{name}");
    for (step, outcome) in steps.iter().zip(outcomes) {
        let expected = match step.get("refused") {
            Some(kind) => json!({"refused": kind}),
            None => json!({"gives": step["gives"]}),
        };
        assert_eq!(outcome, expected, "{name}: {}", step["do"]);
    }
}

/// Writes out the calls or steps that have `times`.
fn repeated(items: &Value) -> Vec<Value> {
    let mut copies = Vec::new();
    for item in items.as_array().unwrap() {
        let Some(times) = item["times"].as_u64() else {
            copies.push(item.clone());
            continue;
        };
        for index in 0..times {
            copies.push(serde_json::from_str(&item.to_string().replace('#', &format!("{index:04}"))).unwrap());
        }
    }
    copies
}
