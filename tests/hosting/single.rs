//! The laptop's own table over HTTP.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::process::Stdio;

use serde_json::json;

use super::support::{Replica, hit};
use crate::support::Home;

const TOKEN: &str = "sixteen-letters!";

fn kept_token(home: &Home) -> String {
    fs::read_to_string(home.path("data/http-token")).unwrap()
}

#[test]
fn dndkits_variables_serve_it_to_this_computer_with_its_files() {
    let home = Home::with_mira();
    home.write("data/settings/marsh.md", "Salt and fog.");
    let mut command = home.command(&[]);
    command.env("DNDKIT_TRANSPORT", "http").env("DNDKIT_HTTP_PORT", "0").stdout(Stdio::null());
    let server = Replica::start(command);
    let client = server.client(&kept_token(&home));
    assert_eq!(client.http("GET /health", &[], "").text().trim(), "ok");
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
fn without_a_token_it_makes_one_prints_it_and_keeps_it() {
    let (home, mut printed) = (Home::new(), Vec::new());
    for _ in 0..2 {
        let mut command = home.command(&["serve", "--single", "--listen", "127.0.0.1:0"]);
        command.stdout(fs::File::create(home.path("stdout")).unwrap());
        let server = Replica::start(command);
        let token = fs::read_to_string(home.path("stdout")).unwrap().trim().to_owned();
        assert_eq!(["", TOKEN, &token].map(|token| server.client(token).status()), [401, 401, 200]);
        assert_eq!(server.client("").http("GET /metrics", &[], "").status, 403);
        assert!(!server.log().concat().contains(&token));
        printed.push(token);
    }
    assert_eq!(printed, [kept_token(&home), kept_token(&home)]);
    assert_eq!(home.path("data/http-token").metadata().unwrap().permissions().mode() & 0o777, 0o600);
}

#[test]
fn a_token_file_may_have_a_byte_order_mark_and_any_other_fault_is_named() {
    let home = Home::new();
    let serve = |content: &[u8]| {
        home.write("data/http-token", content);
        let mut command = home.command(&["serve", "--single", "--listen", "127.0.0.1:0"]);
        command.stdout(Stdio::null());
        command
    };
    assert_eq!(Replica::start(serve(format!("\u{feff}{TOKEN}\r\n").as_bytes())).client(TOKEN).status(), 200);

    let utf16: Vec<u8> = format!("\u{feff}{TOKEN}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(Replica::start(serve(&utf16)).client(TOKEN).status(), 200);
    for (content, cause) in [
        (&utf16[2..], "UTF-16"),
        (b"\n", "is empty"),
        (&TOKEN.as_bytes()[1..], "too short"),
        (format!("{TOKEN}\nmine").as_bytes(), "second line"),
        (format!("Bearer {TOKEN}").as_bytes(), "has a space"),
    ] {
        let mut server = Replica::spawn(serve(content));
        assert_eq!(server.exit_code(), Some(1), "{cause}");
        let log = server.log().concat();
        assert!(log.contains(cause) && !log.contains(&TOKEN[1..]), "{log}");
    }
}

#[test]
fn a_bad_value_exits_2() {
    let home = Home::new();
    for (name, value, named) in [
        ("TRANSPORT", "pigeon", "TRANSPORT"),
        ("HTTP_PORT", "http", "HTTP_PORT"),
        ("HTTP_PORT", "65536", "HTTP_PORT"),
        ("HTTP_TOKEN", &TOKEN[1..], "HTTP_TOKEN"),
    ] {
        let mut command = home.command(&[]);
        command.env("DNDKIT_TRANSPORT", "http").env("DNDKIT_HTTP_PORT", "0").env(format!("DNDKIT_{name}"), value);
        let mut server = Replica::spawn(command);
        assert_eq!(server.exit_code(), Some(2), "{name}={value}");
        assert!(server.log().concat().contains(named), "{:?}", server.log());
    }
}
