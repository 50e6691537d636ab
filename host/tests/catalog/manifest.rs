use serde_json::{Value, json};

use tablehost_host::catalog::manifest::*;

fn refusal(change: impl FnOnce(&mut Value)) -> String {
    let tool = json!({"name": "ping", "description": "Pings.", "inputSchema": {"type": "object", "properties": {}}});
    let mut manifest = json!({"name": "game", "version": "1", "tools": [tool]});
    assert!(Manifest::parse(&manifest.to_string()).is_ok());
    change(&mut manifest);
    format!("{:#}", Manifest::parse(&manifest.to_string()).err().expect("a refusal"))
}

#[test]
fn a_tool_name_that_clients_refuse_is_refused() {
    for name in ["a.b", "a:b", "a/b", "a b", "a__b", "Ab", "1a", "", &"a".repeat(41)] {
        assert!(refusal(|manifest| manifest["tools"][0]["name"] = name.into()).contains("a name is"), "{name}");
    }
}

#[test]
fn a_wrong_manifest_is_refused_with_its_reason() {
    assert!(refusal(|manifest| manifest["name"] = "../x".into()).contains("\"../x\" is not"));
    assert!(refusal(|manifest| manifest["needs"] = json!({"folders": [".."]})).contains("the folder \"..\""));
    assert!(refusal(|manifest| manifest["needs"] = json!({"shell": true})).contains("unknown field `shell`"));
    for (needs, reason) in [
        (json!({"services": [{"name": "steward"}]}), "the service \"steward\""),
        (json!({"services": [{"name": "game"}, {"name": "game"}]}), "twice"),
        (json!({"settings": ["API_TOKEN"]}), "a secret"),
    ] {
        assert!(refusal(|manifest| manifest["needs"] = needs).contains(reason), "{reason}");
    }
    assert!(refusal(|manifest| manifest["prepare"] = "ping".into()).contains("must not be listed"));
    let twice = |manifest: &mut Value| manifest["tools"] = json!([manifest["tools"][0], manifest["tools"][0]]);
    assert!(refusal(twice).contains("two tools called ping"));
}
