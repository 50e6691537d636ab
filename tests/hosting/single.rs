//! The laptop's own table over HTTP.

use serde_json::json;

use super::support::{Replica, hit};
use crate::support::Home;

const TOKEN: &str = "sixteen-letters!";

#[test]
fn dndkits_variables_serve_it_to_this_computer_with_its_files() {
    let home = Home::with_mira();
    home.write("data/settings/marsh.md", "Salt and fog.");
    let mut command = home.command(&[]);
    command.env("DNDKIT_TRANSPORT", "http").env("DNDKIT_HTTP_PORT", "0");
    let server = Replica::start(command);
    let client = server.client("");
    assert_eq!(client.http("GET /health", &[], "").body.trim(), "ok");
    client.ok("change_hit_points", hit());
    client.ok("update_campaign", json!({"setting_file": "marsh.md"}));
    assert_eq!((home.serve(&[]).hit_points(), &home.export()["setting"]), (999, &json!("Salt and fog.")));

    let own = format!("http://127.0.0.1:{}", server.port);
    for (header, status) in
        [(("Origin", &*own), 200), (("Origin", "https://evil.test"), 403), (("Host", "evil.test"), 403)]
    {
        assert_eq!(client.knock(&[header]).status, status, "{header:?}");
    }
}

#[test]
fn with_a_token_it_is_needed() {
    let home = Home::new();
    let mut command = home.command(&["serve", "--single", "--listen", "127.0.0.1:0"]);
    command.env("TABLEHOST_HTTP_TOKEN", TOKEN);
    let server = Replica::start(command);
    assert_eq!(["", &TOKEN[1..], TOKEN].map(|token| server.client(token).status()), [401, 401, 200]);
    assert_eq!(server.client("").http("GET /health", &[], "").status, 200);
}

#[test]
fn a_bad_value_or_no_token_off_loopback_exits_2() {
    let home = Home::new();
    for (name, value, named) in [
        ("TRANSPORT", "pigeon", "TRANSPORT"),
        ("HTTP_PORT", "http", "HTTP_PORT"),
        ("HTTP_PORT", "65536", "HTTP_PORT"),
        ("HTTP_TOKEN", &TOKEN[1..], "HTTP_TOKEN"),
        ("HTTP_HOST", "0.0.0.0", "HTTP_TOKEN"),
    ] {
        let mut command = home.command(&[]);
        command.env("DNDKIT_TRANSPORT", "http").env("DNDKIT_HTTP_PORT", "0").env(format!("DNDKIT_{name}"), value);
        let mut server = Replica::spawn(command);
        assert_eq!(server.exit_code(), Some(2), "{name}={value}");
        assert!(server.log().concat().contains(named), "{:?}", server.log());
    }
    assert_eq!(Replica::spawn(home.command(&["serve", "--single", "--listen", "0.0.0.0:0"])).exit_code(), Some(2));
}
