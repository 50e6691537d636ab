//! A plugin under development is reloaded when its file changes.

use std::fs;
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use super::{add, tiny};
use crate::support::{Home, Server, unruly};

fn answer(server: &mut Server, tool: &str) -> Value {
    server.request("tools/call", json!({"name": tool}))["result"]["content"][0]["text"].clone()
}

fn await_notice(server: &mut Server) {
    assert_eq!(server.next_message().unwrap()["method"], "notifications/tools/list_changed");
}

#[test]
fn a_new_build_takes_over_and_a_broken_one_does_not() {
    let home = Home::new();
    add(&home, home.write("released.wasm", tiny::plain("installed")));
    let path = home.write("tiny.wasm", tiny::plain("one"));
    let mut server = Server::start(home.command(&["--plugin", path.to_str().unwrap(), "--toolsets", "tiny"]));
    assert_eq!(server.initialize("2025-06-18")["capabilities"]["tools"]["listChanged"], true);
    assert_eq!(answer(&mut server, "tiny_ping"), "one");

    let mut manifest = tiny::manifest(json!({}));
    manifest["tools"][0]["name"] = "tiny_knock".into();
    fs::write(&path, tiny::component(&manifest, "second", "")).unwrap();
    await_notice(&mut server);
    assert_eq!(server.tools()[0]["name"], "tiny_knock");
    assert_eq!(answer(&mut server, "tiny_knock"), "second");

    fs::write(&path, "half a file").unwrap();
    let (log, started) = (home.path("data/logs/tablehost.log"), Instant::now());
    while !fs::read_to_string(&log).unwrap().contains("is not reloaded") {
        assert!(started.elapsed() < Duration::from_secs(60));
        std::thread::sleep(Duration::from_millis(20));
    }
    assert_eq!(answer(&mut server, "tiny_knock"), "second");
}

#[test]
fn the_store_outlives_a_reload_and_a_file_that_was_missing_is_picked_up() {
    let home = Home::new();
    let path = home.path("plugin.wasm");
    let mut server = home.serve(&["--plugin", path.to_str().unwrap()]);
    server.request("ping", json!({}));
    for count in 1..=2 {
        // An empty custom section makes the second another file.
        fs::write(&path, [&fs::read(unruly()).unwrap()[..], &[0, 1, 0].repeat(count - 1)].concat()).unwrap();
        await_notice(&mut server);
        assert_eq!(server.ok("raise", json!({}))["count"], count);
    }
}

#[test]
fn a_client_of_the_stateless_revision_is_told_on_its_subscription() {
    let home = Home::new();
    let path = home.write("tiny.wasm", tiny::plain("one"));
    let mut server = Server::start(home.command(&["--plugin", path.to_str().unwrap()]));
    let meta = json!({"io.modelcontextprotocol/protocolVersion": "2026-07-28", "io.modelcontextprotocol/clientCapabilities": {}});
    server.request("tools/list", json!({"_meta": meta}));
    server.send("subscriptions/listen", json!({"_meta": meta, "notifications": {"toolsListChanged": true}}));
    assert_eq!(server.next_message().unwrap()["method"], "notifications/subscriptions/acknowledged");
    fs::write(&path, tiny::plain("second")).unwrap();
    await_notice(&mut server);
    server.close();
}
