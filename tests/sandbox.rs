//! A plugin that misbehaves fails alone, by name, and reaches nothing that it was not given.

use std::fs;

use serde_json::{Value, json};

use crate::support::{Home, Server, text, unruly};

fn serve(home: &Home) -> Server {
    home.serve(&["--plugin", unruly()])
}

fn has_tool(server: &mut Server, name: &str) -> bool {
    server.tools().iter().any(|tool| tool["name"] == name)
}

/// The component with every occurrence of some bytes replaced by as many others.
fn altered(from: &str, to: &str) -> Vec<u8> {
    let mut bytes = fs::read(unruly()).unwrap();
    let places: Vec<usize> = (0..bytes.len()).filter(|at| bytes[*at..].starts_with(from.as_bytes())).collect();
    assert!(!places.is_empty());
    places.into_iter().for_each(|at| bytes[at..at + from.len()].copy_from_slice(to.as_bytes()));
    bytes
}

#[test]
fn a_stuck_plugin_holds_up_no_other() {
    let home = Home::with_mira();
    let mut server = serve(&home);
    for how in ["loop", "sleep"] {
        let stuck = server.send_call("misbehave", json!({"how": how}));
        assert_eq!(server.request("ping", json!({}))["result"], json!({}));
        let hit = server.send_hit();
        server.success(hit);
        assert!(!server.has_answered(stuck));
        assert!(server.answer(stuck)["result"]["content"][0]["text"].as_str().unwrap().contains("time limit"));
    }
}

#[test]
fn a_cancelled_call_changes_nothing_and_gets_no_answer() {
    let home = Home::new();
    let mut server = serve(&home);
    let stuck = server.send_call("misbehave", json!({"how": "sleep"}));
    let queued = server.send_call("raise", json!({}));
    for id in [queued, stuck] {
        server.write_line(
            json!({"jsonrpc": "2.0", "method": "notifications/cancelled", "params": {"requestId": id}}).to_string(),
        );
    }
    assert_eq!(server.ok("counter", json!({}))["count"], 0);
    assert!(!server.has_answered(stuck) && !server.has_answered(queued));
}

#[test]
fn each_call_gets_a_fresh_instance() {
    let home = Home::new();
    let mut server = serve(&home);
    let calls: Vec<Value> = (0..3).map(|_| server.ok("counter", json!({}))["calls"].clone()).collect();
    assert_eq!(calls, [1, 1, 1]);
}

#[test]
fn a_plugin_can_undo_after_a_restart() {
    let home = Home::new();
    let mut server = serve(&home);
    (0..2).for_each(|_| drop(server.ok("raise", json!({}))));
    server.close();
    let mut server = serve(&home);
    let counts: Vec<Value> = (0..3).map(|_| server.ok("take_back", json!({}))["count"].clone()).collect();
    assert_eq!(counts, [1, 0, 0]);
}

#[test]
fn read_only_is_enforced_on_what_a_plugin_does() {
    let home = Home::new();
    assert!(serve(&home).refused("raise_in_secret", json!({})).contains("declared read-only"));

    let mut server = home.serve(&["--plugin", unruly(), "--read-only"]);
    for tool in ["raise_in_secret", "raise_regardless"] {
        assert!(server.refused(tool, json!({})).contains("--read-only"));
    }
    assert!(!has_tool(&mut server, "raise"));
    assert_eq!(server.request("tools/call", json!({"name": "raise"}))["error"]["code"], -32602);
    assert_eq!(server.ok("counter", json!({}))["count"], 0);
}

#[test]
fn what_a_plugin_prints_goes_to_the_log_and_is_bounded() {
    let home = Home::new();
    let mut server = serve(&home);
    server.ok("chatter", json!({}));
    assert!(!server.has_answered(1), "a printed line was taken for an answer");
    let log = server.close();
    assert!(log.contains("the last word") && log.len() < 10_000, "{} bytes", log.len());
    assert_eq!(fs::read_to_string(home.path("data/logs/tablehost.log")).unwrap(), log);
}

#[test]
fn a_bad_plugin_is_left_out_with_the_reason_and_the_rest_work() {
    let whole = fs::read(unruly()).unwrap();
    for (content, reason) in [
        (b"Not WebAssembly.".to_vec(), "it is not WebAssembly"),
        (whole[..whole.len() / 2].to_vec(), "it is truncated"),
        (altered("plugin/tools@1.0.0", "plugin/tools@2.0.0"), "built for plugin API 2.0.0"),
        (altered("take_back", "take.back"), "its tool \"take.back\" is wrong"),
        (altered("take_back", "roll_dice"), "roll_dice is taken by the plugin dnd5e"),
    ] {
        let home = Home::new();
        let mut server = home.serve(&["--plugin", home.write("bad.wasm", content).to_str().unwrap()]);
        assert!(!has_tool(&mut server, "counter"));
        assert_eq!(server.ok("roll_dice", json!({"notation": "1d1+1"}))["total"], 2);
        let log = server.close();
        assert!(log.contains("bad.wasm is left out") && log.contains(reason), "{log}");
    }
}

#[test]
fn compiled_code_is_cached_and_a_damaged_copy_is_never_run() {
    let home = Home::new();
    let cache = home.path("cache");
    let count = || {
        let mut command = home.command(&["--plugin", unruly(), "--toolsets", "unruly", "call", "counter"]);
        let output = command.env("TABLEHOST_CACHE_DIR", &cache).output().unwrap();
        assert_eq!(text(&output.stdout), "0\n");
        text(&output.stderr)
    };
    count();
    let files: Vec<_> = fs::read_dir(&cache).unwrap().map(|entry| entry.unwrap().path()).collect();
    let [file] = &files[..] else { panic!("only the selected plugin is compiled: {files:?}") };
    let (good, written) = (fs::read(file).unwrap(), file.metadata().unwrap().modified().unwrap());
    count();
    assert_eq!(file.metadata().unwrap().modified().unwrap(), written);

    let mut damaged = good.clone();
    damaged[good.len() / 3] ^= 1;
    fs::write(file, damaged).unwrap();
    assert!(count().contains("is damaged"));
    assert!(fs::read(file).unwrap() == good);
}

#[cfg(unix)]
#[test]
fn it_runs_without_a_usable_cache_and_in_a_small_address_space() {
    use std::os::unix::fs::PermissionsExt;

    let home = Home::new();
    let arguments = ["--plugin", unruly(), "--toolsets", "unruly", "call", "counter"];
    let shared = home.write("shared/file", "").with_file_name("");
    fs::set_permissions(&shared, fs::Permissions::from_mode(0o777)).unwrap();
    for cache in [home.path("shared/file/cache"), shared.clone()] {
        let output = home.command(&arguments).env("TABLEHOST_CACHE_DIR", cache).output().unwrap();
        assert_eq!(text(&output.stdout), "0\n");
        assert!(text(&output.stderr).contains("compiled at each start"));
    }
    assert_eq!(fs::read_dir(shared).unwrap().count(), 1, "nothing is cached where others can write");

    let output = home.limited("ulimit -v 2000000", &arguments).output().unwrap();
    assert_eq!(text(&output.stdout), "0\n", "{}", text(&output.stderr));
}

#[test]
fn a_client_that_never_reads_the_log_still_gets_its_answers() {
    use std::io::Write;
    use std::process::Stdio;

    let home = Home::new();
    let mut command = home.command(&["--plugin", unruly(), "--toolsets", "unruly"]);
    let mut server = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let meta = json!({"io.modelcontextprotocol/protocolVersion": "2026-07-28", "io.modelcontextprotocol/clientCapabilities": {}});
    for id in 0..30 {
        let request =
            json!({"jsonrpc": "2.0", "id": id, "method": "tools/call", "params": {"name": "chatter", "_meta": meta}});
        writeln!(server.stdin.as_ref().unwrap(), "{request}").unwrap();
    }
    let _unread = server.stderr.take();
    let output = server.wait_with_output().unwrap();
    assert_eq!(text(&output.stdout).matches("\"isError\":false").count(), 30);
}
