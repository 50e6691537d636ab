use tablehost_host::json::*;

#[test]
fn it_takes_exactly_the_objects_that_parse() {
    let nested = |depth| format!("{{\"a\":{}{}}}", "[".repeat(depth), "]".repeat(depth));
    for (json, is_taken) in [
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
        let parses = serde_json::from_str::<serde_json::Map<_, _>>(json).is_ok();
        assert_eq!((check_object(json).is_ok(), parses), (is_taken, is_taken), "{json}");
    }
}
