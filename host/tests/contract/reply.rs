use serde_json::json;
use tablehost_host::contract::{Outcome, Reply};

fn is_taken(data: Option<&str>, extra: Option<String>) -> bool {
    Reply::checked(Outcome { is_error: false, text: String::new(), data: data.map(str::to_owned), extra }).is_ok()
}

#[test]
fn structured_content_must_be_an_object_that_parses() {
    let nested = |depth| format!("{{\"a\":{}{}}}", "[".repeat(depth), "]".repeat(depth));
    for (json, is_sound) in [
        (r#" {"a": [1, -2, 0.5, null, true, "\u00e9", {}]} "#, true),
        (&nested(100), true),
        (&nested(200), false),
        (r#"{"a": "\ud800"}"#, false),
        (r#"{"\ud800": 1}"#, false),
        (r#"{"a": 1e999}"#, false),
        (r#"{"a": 1}, "isError": true"#, false),
        ("[]", false),
        ("", false),
    ] {
        assert_eq!(is_taken(Some(json), None), is_sound, "{json}");
    }
}

#[test]
fn a_content_block_needs_the_fields_of_its_type() {
    for (block, is_sound) in [
        (json!({"type": "image", "data": "AA==", "mimeType": "image/png"}), true),
        (json!({"type": "resource", "resource": {"uri": "a://b", "text": "c"}}), true),
        (json!({"type": "image", "data": "AA=="}), false),
        (json!({"type": "text", "text": 1}), false),
        (json!({"type": "smell"}), false),
        (json!("text"), false),
    ] {
        assert_eq!(is_taken(None, Some(json!({"content": [block]}).to_string())), is_sound, "{block}");
    }
}
