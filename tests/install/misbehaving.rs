//! An installed plugin that misbehaves fails alone and by name. Every file and address that it aims at is the test's own.

use std::net::TcpListener;
use std::sync::OnceLock;

use serde_json::{Value, json};

use super::web::{Site, reply};
use super::{add, tiny};
use crate::support::{Home, Server, build_plugin, unruly};

fn with_unruly() -> (Home, Server) {
    let home = Home::with_mira();
    add(&home, unruly());
    let server = home.serve(&[]);
    (home, server)
}

#[test]
fn a_runaway_call_is_stopped_and_keeps_nothing() {
    let (_home, mut server) = with_unruly();
    for (count, (how, reason)) in (1..).zip([
        ("loop", "In misbehave, the plugin unruly 1.2.3 was stopped: it ran past its time limit of 2 s"),
        ("sleep", "In misbehave, the plugin unruly 1.2.3 was stopped: it gave no answer in its time limit of 5 s"),
        ("panic", "In misbehave, the plugin unruly 1.2.3 crashed: the dragon was not there"),
        ("eat memory", "the plugin unruly 1.2.3 was stopped: it passed its memory limit"),
        ("recurse", "the plugin unruly 1.2.3 crashed"),
        ("exit", "the plugin unruly 1.2.3 crashed"),
        ("huge result", "the plugin unruly 1.2.3 gave a result of"),
        ("huge value", "The plugin unruly was refused: value would take"),
        ("many values", "The plugin unruly was refused: This is more than one call may store"),
        ("refuse", "I would rather not"),
    ]) {
        let refusal = server.refused("misbehave", json!({"how": how}));
        // On a busy machine the clock can stop a loop before its running time is used up.
        let is_stopped = how == "loop" && refusal.contains("unruly 1.2.3 was stopped");
        assert!((refusal.contains(reason) || is_stopped) && refusal.ends_with("Nothing changed."), "{how}: {refusal}");
        assert_eq!(server.ok("raise", json!({}))["count"], count, "{how} kept its write");
        assert_eq!(server.hit_points(), 1000);
    }
}

#[test]
fn a_table_or_a_memory_cannot_grow_without_end() {
    let home = Home::new();
    for (code, reason) in [
        ("(loop (br_if 0 (i32.ge_s (table.grow (ref.null func) (i32.const 1000)) (i32.const 0))))", "table elements"),
        ("(drop (memory.grow (i32.const 60000)))", "memory limit"),
    ] {
        add(&home, home.write("tiny.wasm", tiny::component(&tiny::manifest(json!({})), "grown", code)));
        let refusal = home.serve(&["--toolsets", "tiny"]).refused("tiny_ping", json!({}));
        assert!(refusal.contains("the plugin tiny 1 was stopped") && refusal.contains(reason), "{refusal}");
    }
}

#[test]
fn a_full_store_refuses_only_its_own_plugins_growth() {
    let (home, mut server) = with_unruly();
    server.ok("raise", json!({}));
    // In place of writing a gibibyte.
    let database = rusqlite::Connection::open(home.path("data/tablehost.db")).unwrap();
    assert_eq!(
        database.execute("UPDATE usage SET entry_bytes = 1 << 30 WHERE space = 'local/installed:unruly'", []),
        Ok(1)
    );
    let refusal = server.refused("misbehave", json!({"how": "one more value"}));
    assert!(refusal.contains("unruly") && refusal.contains("store is full"), "{refusal}");
    assert_eq!(server.ok("raise", json!({}))["count"], 2);
    let hit = server.send_hit();
    server.success(hit);
}

#[test]
fn a_flood_of_output_is_cut_and_named() {
    let (_home, mut server) = with_unruly();
    (0..100).for_each(|_| drop(server.ok("chatter", json!({}))));
    let log = server.close();
    assert!(
        log.contains("unruly printed in chatter") && log.contains("over its limit") && log.len() < 300_000,
        "{}",
        log.len()
    );
}

#[test]
fn it_reaches_no_file_variable_socket_or_key_but_its_own() {
    let (home, listener) = (Home::with_mira(), TcpListener::bind("127.0.0.1:0").unwrap());
    add(&home, unruly());
    home.write("data/settings/world.md", "Basalt.");
    home.write("data/campaigns/other.txt", "Secret.");
    let secret = home.write("data/secret.md", "Secret.");
    std::os::unix::fs::symlink(&secret, home.path("data/settings/link.md")).unwrap();
    let mut command = home.command(&[]);
    command.env("TABLEHOST_PLUGIN_UNRULY_MOOD", "Secret.");
    let mut server = Server::start(command).initialized();

    server.ok("raise", json!({}));
    let seen = server.ok("look_around", json!({"path": secret, "address": listener.local_addr().unwrap().to_string()}));
    let nothing = json!({"file": null, "variables": 0, "setting": null, "connected": false, "keys": ["count"]});
    nothing.as_object().unwrap().iter().for_each(|(what, value)| assert_eq!(&seen[what], value, "{what}"));
    listener.set_nonblocking(true).unwrap();
    assert!(listener.accept().is_err());
    for key in ["campaigns", "../dnd5e/campaigns", "local/dnd5e/campaigns", "' OR 1 --"] {
        assert_eq!(server.ok("read_key", json!({"key": key}))["value"], Value::Null, "{key}");
    }

    assert_eq!(server.ok("read_file", json!({"folder": "settings", "name": "world.md"}))["result"], "Basalt.");
    for (folder, name) in [
        ("campaigns", "other.txt"),
        ("settings/..", "secret.md"),
        ("settings", "../secret.md"),
        ("settings", secret.to_str().unwrap()),
        ("settings", "link.md"),
        ("downloads", "../secret.md"),
    ] {
        let refusal = server.refused("read_file", json!({"folder": folder, "name": name}));
        assert!(refusal.starts_with("The plugin unruly was refused") && !refusal.contains("Secret."), "{refusal}");
    }
    for (folder, name) in
        [("settings", "new.md"), ("downloads", "../secret.md"), ("downloads", secret.to_str().unwrap())]
    {
        assert!(server.refused("write_file", json!({"folder": folder, "name": name})).contains("unruly"), "{name}");
    }
    assert_eq!(std::fs::read_to_string(secret).unwrap(), "Secret.");
    let refusal = server.refused("raise_in_secret", json!({}));
    assert!(refusal.contains("unruly") && refusal.contains("declared read-only"), "{refusal}");
}

#[test]
fn it_sends_nothing_to_a_service_beyond_its_grant() {
    static TRESPASSER: OnceLock<String> = OnceLock::new();
    let (home, site) = (Home::new(), Site::start(false, |_| reply(200, "", b"{}")));
    add(&home, TRESPASSER.get_or_init(|| build_plugin("trespasser")));
    add(&home, unruly());
    let mut command = home.command(&["--toolsets", "trespasser,unruly"]);
    let account = [("URL", &*site.url), ("EMAIL", "a@b.test"), ("PASSWORD", "pw"), ("CAMPAIGN_ID", "c")];
    command.envs(account.map(|(name, value)| (format!("COZYVTT_{name}"), value))).env("STEWARD_URL", &site.url);
    let mut server = Server::start(command).initialized();

    let maps = json!(["api", "campaigns", "c", "maps"]);
    for (plugin, tool, arguments) in [
        ("unruly", "call_service", json!({"service": "cozyvtt"})),
        ("unruly", "call_service", json!({"service": "steward"})),
        ("trespasser", "request", json!({"method": "DELETE", "path": maps})),
        ("trespasser", "request", json!({"method": "GET", "path": ["api", "characters", ".."]})),
        ("trespasser", "request", json!({"method": "GET", "path": ["api", "characters", "../auth/me"]})),
        ("trespasser", "request_in_secret", json!({"method": "POST", "path": ["api", "campaigns", "c", "macros"]})),
        ("trespasser", "read_with_header", json!({"path": maps, "header": "Cookie"})),
        ("trespasser", "read_with_header", json!({"path": maps, "header": "Host"})),
        ("trespasser", "emit_unconnected", json!({"event": "dice.roll"})),
    ] {
        let refusal = server.refused(tool, arguments);
        assert!(refusal.starts_with(&format!("The plugin {plugin} was refused")), "{refusal}");
    }
    assert!(site.requests().iter().all(|head| head.starts_with("post /api/auth/login")), "{:?}", site.requests());
}
