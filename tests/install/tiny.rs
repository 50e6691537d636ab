//! A component written out by hand, with any manifest. It compiles at once, and can do what Rust cannot.

use serde_json::{Value, json};

/// The plugin `tiny`, with the one tool `tiny_ping`.
pub fn manifest(needs: Value) -> Value {
    let schema = json!({"type": "object", "properties": {}});
    let tool = json!({"name": "tiny_ping", "description": "Answers with a fixed word.", "inputSchema": schema});
    json!({"name": "tiny", "version": "1", "needs": needs, "tools": [tool]})
}

pub fn plain(answer: &str) -> Vec<u8> {
    component(&manifest(json!({})), answer, "")
}

/// Every tool runs `code`, then gives `answer`.
pub fn component(manifest: &Value, answer: &str, code: &str) -> Vec<u8> {
    let escaped = |text: &str| text.bytes().map(|byte| format!("\\{byte:02x}")).collect::<String>();
    let manifest = manifest.to_string();
    let (manifest_size, answer_size, manifest, answer) =
        (manifest.len(), answer.len(), escaped(&manifest), escaped(answer));
    wat::parse_str(format!(
        r#"(component
            (core module $code
                (memory (export "memory") 4)
                (table 1 funcref)
                (global $free (mut i32) (i32.const 131072))
                (data (i32.const 512) "{answer}")
                (data (i32.const 1024) "{manifest}")
                (func (export "realloc") (param i32 i32 i32 i32) (result i32)
                    (global.get $free)
                    (global.set $free (i32.add (global.get $free) (local.get 3))))
                (func (export "describe") (result i32)
                    (i32.store (i32.const 0) (i32.const 1024))
                    (i32.store (i32.const 4) (i32.const {manifest_size}))
                    (i32.const 0))
                (func (export "call") (param i32 i32 i32 i32 i32 i32) (result i32)
                    {code}
                    (i32.store (i32.const 68) (i32.const 512))
                    (i32.store (i32.const 72) (i32.const {answer_size}))
                    (i32.const 64)))
            (core instance $core (instantiate $code))
            (alias core export $core "memory" (core memory $memory))
            (type $outcome (record (field "text" string) (field "data" (option string)) (field "extra" (option string))))
            (func $describe (result string) (canon lift (core func $core "describe") (memory $memory)))
            (func $call (param "tool" string) (param "arguments" string) (param "context" string)
                (result (result $outcome (error $outcome)))
                (canon lift (core func $core "call") (memory $memory) (realloc (core func $core "realloc"))))
            (instance $tools
                (export "outcome" (type $outcome)) (export "describe" (func $describe)) (export "call" (func $call)))
            (export "tablehost:plugin/tools@1.0.0" (instance $tools)))"#
    ))
    .unwrap()
}
