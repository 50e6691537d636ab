//! The hint about Steward's port, on the SDK's test host: a real Steward may be listening on the default one.

use serde_json::json;
use tablehost_sdk::testing::TestHost;
use tablehost_sdk::{Error, ErrorKind};

#[test]
fn only_the_default_address_gets_the_hint_about_the_port() {
    let unreachable = "Cannot reach Steward at http://localhost:3001. Is the server running?";
    for is_default in [true, false] {
        let mut host = TestHost::new(&steward::TOOLSET);
        let status = json!({"origin": "http://localhost:3001", "is_default": is_default});
        host.serve(status, |_| Err(Error::of_kind(ErrorKind::Unavailable, unreachable.to_owned())));
        let refusal = host.call("steward_get_environment", json!({"campaign_id": 1})).unwrap_err();
        assert!(refusal.message().starts_with(unreachable), "{refusal}");
        assert_eq!(refusal.message().contains("set STEWARD_URL to http://localhost:3000/api"), is_default);
    }
}
