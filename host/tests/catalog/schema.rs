use serde_json::{Value, json};

use tablehost_host::catalog::schema::*;

fn with(property: Value) -> Value {
    json!({"type": "object", "properties": {"x": property}})
}

#[test]
fn what_clients_refuse_is_refused() {
    let deep = (0..10).fold(json!({"type": "string"}), |inner, _| with(inner));
    for (schema, reason) in [
        (json!({"type": "array"}), "an object with properties"),
        (json!({"type": "object", "properties": {}, "anyOf": []}), "at its root"),
        (json!({"type": "object", "properties": {}, "oneOf": []}), "uses oneOf"),
        (json!({"type": "object", "properties": {}, "required": ["x"]}), "requires \"x\""),
        (with(json!({"$ref": "#/x"})), "inputSchema.x uses $ref"),
        (with(json!({"description": "No type"})), "needs one type"),
        (with(json!({"type": ["string", "null"]})), "needs one type"),
        (with(json!({"type": "array"})), "without items"),
        (with(json!({"type": "integer", "enum": [1]})), "not of strings"),
        (deep, "nested more than"),
    ] {
        assert!(check(&schema).unwrap_err().to_string().contains(reason), "{schema}");
    }
}

#[test]
fn stricter_rules_are_taken_but_not_listed() {
    for (declared, shown) in [
        (json!({"type": "object"}), json!({"type": "object"})),
        (json!({"type": "string", "pattern": "^a", "maxLength": 5000}), json!({"type": "string"})),
        (json!({"type": "string", "maxLength": 100}), json!({"type": "string", "maxLength": 100})),
        (json!({"type": "integer", "minimum": 0, "maximum": 1e9}), json!({"type": "integer", "minimum": 0})),
        (json!({"anyOf": [{"type": "string"}, {"type": "null"}]}), json!({"type": "string"})),
    ] {
        check(&with(declared.clone())).unwrap();
        assert_eq!(Value::from(listed(&with(declared))), with(shown));
    }
}
