use serde_json::json;
use tablehost_host::services::address::Segment;

use tablehost_host::services::grant::*;

#[test]
fn only_what_is_named_is_granted() {
    let grant: Grant = serde_json::from_value(json!({
        "name": "game",
        "routes": ["GET,PUT /c/{campaign}/maps/*"],
        "safeRoutes": ["POST /rules/*/test"],
    }))
    .unwrap();
    for (method, path, effect) in [
        ("GET", "c/ours/maps/1", Some(Effect::Read)),
        ("PUT", "c/ours/maps/1", Some(Effect::Write)),
        ("POST", "rules/1/test", Some(Effect::Read)),
        ("DELETE", "c/ours/maps/1", None),
        ("get", "c/ours/maps/1", None),
        ("GET", "c/theirs/maps/1", None),
        ("GET", "c/{campaign}/maps/1", None),
        ("GET", "c/ours/maps", None),
        ("GET", "c/ours/maps/1/tokens", None),
    ] {
        assert_eq!(grant.request(method, &Segment::of(path), Some("ours")), effect, "{method} {path}");
    }
}

#[test]
fn a_wrong_grant_is_refused() {
    for (key, entry, reason) in [
        ("routes", "/maps", "is not like"),
        ("routes", "FETCH /maps", "is not like"),
        ("routes", "GET /maps/", "is not like"),
        ("safeRoutes", "DELETE /maps/*", "only a POST"),
        ("safeEvents", "authenticate", "the host's"),
        ("routes", "POST /api/auth/login", "not part of the game"),
        ("routes", "GET /api/*/me", "not part of the game"),
    ] {
        let grant = serde_json::from_value::<Grant>(json!({"name": "cozyvtt", key: [entry]}));
        let fault = grant.map_err(anyhow::Error::from).and_then(|grant| grant.check()).unwrap_err();
        assert!(fault.to_string().contains(reason), "{entry}: {fault}");
    }
}
