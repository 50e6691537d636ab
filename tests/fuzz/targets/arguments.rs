//! Against every kind of argument that a bundled tool takes, repair keeps the meaning, and has nothing left to do
//! the second time.

#![no_main]

#[path = "../../../host/src/catalog/arguments/repair.rs"]
mod repair;

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde_json::{Value, json};

const MANIFESTS: [&str; 7] = [
    include_str!("../../../plugins/cozyvtt/combat/manifest.json"),
    include_str!("../../../plugins/dnd5e/manifest.json"),
    include_str!("../../../plugins/cozyvtt/documents/manifest.json"),
    include_str!("../../../plugins/cozyvtt/play/manifest.json"),
    include_str!("../../../plugins/cozyvtt/roster/manifest.json"),
    include_str!("../../../plugins/cozyvtt/saved-rolls/manifest.json"),
    include_str!("../../../plugins/steward/manifest.json"),
];
const MAX_PROBLEM_BYTES: usize = 4_000;

/// For each kind of argument, a schema that takes it as `it`.
static SCHEMAS: LazyLock<Vec<Value>> = LazyLock::new(|| {
    let mut kinds = BTreeMap::new();
    for manifest in MANIFESTS {
        let manifest: Value = serde_json::from_str(manifest).expect("a manifest is JSON");
        let tools = manifest["tools"].as_array().into_iter().flatten();
        for (_, property) in tools.filter_map(|tool| tool["inputSchema"]["properties"].as_object()).flatten() {
            kinds.insert(kind(property), json!({"type": "object", "properties": {"it": property}}));
        }
    }
    kinds.into_values().collect()
});

libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    tablehost_fuzz::json::mutate(data, size, max_size, seed)
});

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Ok(value) = serde_json::from_slice::<Value>(data) else { return };
    let sent = json!({"it": value});
    for schema in SCHEMAS.iter() {
        let mut repaired = sent.clone();
        let problems = repair::repair(schema, &mut repaired);
        assert!(problems.len() <= repair::MAX_PROBLEMS_SHOWN, "{} problems are kept", problems.len());
        assert!(problems.iter().all(|problem| problem.len() < MAX_PROBLEM_BYTES), "{problems:?}");
        assert!(means(&sent, &repaired), "{sent} became {repaired} under {schema}");
        let mut again = repaired.clone();
        assert_eq!((repair::repair(schema, &mut again), again), (problems, repaired), "under {schema}");
    }
});

/// What repair can tell apart in a schema.
fn kind(schema: &Value) -> String {
    let properties = schema["properties"].as_object().into_iter().flatten();
    let inner = schema["anyOf"].as_array().into_iter().flatten().chain(schema.get("items"));
    let inner = inner.chain(schema.get("additionalProperties")).map(kind);
    let inner: Vec<_> = inner.chain(properties.map(|(name, property)| format!("{name}: {}", kind(property)))).collect();
    format!("{} {} {inner:?}", schema["type"], schema["enum"].is_array())
}

/// Whether nothing was added, rounded, or dropped but for what stands for "not given".
fn means(sent: &Value, repaired: &Value) -> bool {
    match (sent, repaired) {
        (Value::Array(sent), Value::Array(repaired)) => {
            sent.len() == repaired.len() && sent.iter().zip(repaired).all(|(sent, repaired)| means(sent, repaired))
        }
        (Value::Object(sent), Value::Object(repaired)) => {
            let is_kept = |(key, sent): (&String, &Value)| match repaired.get(key) {
                Some(repaired) => means(sent, repaired),
                None => sent.is_null() || sent == "",
            };
            sent.iter().all(is_kept) && repaired.keys().all(|key| sent.contains_key(key))
        }
        (Value::String(text), Value::Array(_) | Value::Object(_)) => {
            serde_json::from_str(text).is_ok_and(|sent| means(&sent, repaired))
        }
        (Value::String(text), Value::String(word)) => text == word || text.trim().eq_ignore_ascii_case(word),
        (Value::String(text), Value::Bool(flag)) => text.trim().eq_ignore_ascii_case(&flag.to_string()),
        (Value::String(text), Value::Number(number)) => text.trim().replace('−', "-").parse().ok() == number.as_f64(),
        // A longer number than a float holds has lost digits by now, so it must not pass for an id or a name.
        (Value::Number(number), Value::String(text)) => {
            let is_exact = !number.is_f64() || number.as_f64().is_some_and(|float| float.abs() < 2_f64.powi(53));
            is_exact && text.parse().ok() == number.as_f64()
        }
        (Value::Number(sent), Value::Number(repaired)) => sent.as_f64() == repaired.as_f64(),
        _ => sent == repaired,
    }
}

mod util {
    /// As in the host.
    pub fn excerpt(text: &str, max_chars: usize) -> String {
        match text.char_indices().nth(max_chars) {
            Some((end, _)) => format!("{}…", &text[..end]),
            None => text.to_owned(),
        }
    }
}
