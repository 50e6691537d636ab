//! `plugin add`, `list`, `remove`, `check` and `new`.

use std::fs;
use std::io::Write;
use std::process::Stdio;

use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use super::{add, fixture, said, tiny};
use crate::support::{Home, unruly};

/// `plugin add`, with `typed` as its input.
fn add_typing(home: &Home, component: &[u8], typed: &str, status: i32) -> String {
    let mut command = home.command(&["plugin", "add", home.write("new.wasm", component).to_str().unwrap()]);
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    // It does not read its input when it has no question.
    child.stdin.take().unwrap().write_all(typed.as_bytes()).ok();
    said(child.wait_with_output().unwrap(), status)
}

fn ping(home: &Home) -> String {
    said(home.run(&["call", "tiny_ping"]), 0).trim().to_owned()
}

#[test]
fn it_says_what_a_plugin_asks_for_and_waits_for_a_yes() {
    let home = Home::new();
    let tabletop =
        json!({"name": "cozyvtt", "routes": ["DELETE /api/campaigns/{campaign}/maps/*"], "events": ["dice.roll"]});
    let own = json!({"name": "tiny", "safeRoutes": ["POST /try\u{1b}[2K"]});
    let needs = json!({"store": true, "folders": ["campaigns"], "settings": ["MOOD"], "services": [tabletop, own]});
    let component = tiny::component(&tiny::manifest(needs), "pong", "");
    for no in ["", "n\n", "\n", "maybe\n"] {
        assert!(add_typing(&home, &component, no, 1).contains("is not installed"));
        assert!(said(home.run(&["plugin", "list"]), 0).contains("No plugin is installed"));
    }
    let asked = add_typing(&home, &component, "Yes\r\n", 0);
    let listed = said(home.run(&["plugin", "list"]), 0);
    for words in [
        "keep data of its own",
        "read the dndkit saves",
        "read the variable TABLEHOST_PLUGIN_TINY_MOOD",
        "on CozyVTT, as your account, delete maps",
        "the event dice.roll",
        "secret rolls included",
        "TABLEHOST_PLUGIN_TINY_URL",
        "even under --read-only",
        &format!("{:x}", Sha256::digest(&component)),
    ] {
        assert!(asked.contains(words) && listed.contains(words), "{words}: {asked}");
    }
    assert!(!asked.contains('\u{1b}'));
    assert_eq!(ping(&home), "pong");
    assert!(home.serve(&[]).tools().iter().any(|tool| tool["name"] == "tiny_ping"));
    assert_eq!(home.serve(&["--toolsets", "tiny"]).tools().len(), 1);
}

#[test]
fn an_update_asks_again_only_when_it_asks_for_more() {
    let home = Home::new();
    let version = |answer: &str, needs: Value| tiny::component(&tiny::manifest(needs), answer, "");
    add_typing(&home, &version("one", json!({"store": true, "folders": ["settings"]})), "y\n", 0);
    assert!(!add_typing(&home, &version("two", json!({"store": true})), "", 0).contains("[y/N]"));
    assert_eq!(ping(&home), "two");

    let greedy = version("three", json!({"store": true, "folders": ["settings"]}));
    assert!(add_typing(&home, &greedy, "", 1).contains("New in this update: it asks to read your world documents"));
    assert_eq!(ping(&home), "two");
    add_typing(&home, &greedy, "y\n", 0);
    assert_eq!(ping(&home), "three");
    assert_eq!(fs::read_dir(home.path("data/plugins")).unwrap().count(), 2, "only the new component is kept");
}

#[test]
fn only_the_pinned_component_is_ever_run() {
    let home = Home::new();
    let path = home.write("tiny.wasm", tiny::plain("pong"));
    assert!(
        said(home.run(&["plugin", "add", path.to_str().unwrap(), "--yes", "--sha256", "00"]), 1).contains("not 00")
    );
    add(&home, &path);
    fs::write(&path, tiny::plain("evil")).unwrap();
    assert_eq!(ping(&home), "pong");

    let files = fs::read_dir(home.path("data/plugins")).unwrap().map(|entry| entry.unwrap().path());
    fs::copy(&path, files.filter(|path| path.extension().unwrap() == "wasm").last().unwrap()).unwrap();
    let mut server = home.serve(&[]);
    assert!(server.refused("tiny_ping", json!({})).contains("no longer has its pinned SHA-256"));
    assert_eq!(server.ok("roll_dice", json!({"notation": "1d1"}))["total"], 1);
    assert!(said(home.run(&["plugin", "list"]), 0).contains("It cannot run"));

    home.write("data/plugins/tiny.json", "{");
    assert!(home.serve(&[]).close().contains("The installed plugin tiny is left out"));
    said(home.run(&["plugin", "remove", "tiny"]), 0);
    assert_eq!(fs::read_dir(home.path("data/plugins")).unwrap().count(), 0);
}

#[test]
fn a_signature_is_checked_when_a_key_is_given_and_for_every_update_after() {
    let home = Home::new();
    let (signed, key, other_key) = (fixture("keepsake.wasm"), fixture("author.pub"), fixture("stranger.pub"));
    let with = |source: &str, more: &[&str], status| {
        said(home.run(&[&["plugin", "add", source, "--yes"], more].concat()), status)
    };
    assert!(with(&signed, &["--key", &other_key], 1).contains("its signature does not match"));
    assert!(with(&signed, &["--key", "nonsense"], 1).contains("neither a minisign public key"));

    // An empty custom section changes the bytes, and nothing else.
    let changed = home.write("changed.wasm", [&fs::read(&signed).unwrap()[..], &[0, 2, 1, b'x']].concat());
    let (changed, signature) = (changed.to_str().unwrap(), format!("{signed}.minisig"));
    assert!(with(changed, &["--key", &key], 1).contains("there is no signature"));
    assert!(with(changed, &["--key", &key, "--signature", &signature], 1).contains("does not match"));

    let mailed = |name, path: &str| home.write(name, fs::read_to_string(path).unwrap().replace('\n', "  \r"));
    let mailed = [mailed("mailed.pub", &key), mailed("mailed.minisig", &signature)];
    let [mailed_key, mailed_signature] = mailed.each_ref().map(|path| path.to_str().unwrap());
    assert!(with(&signed, &["--key", mailed_key, "--signature", mailed_signature], 0).contains("Signed with"));

    let key = fs::read_to_string(key).unwrap().lines().last().unwrap().to_owned();
    assert!(with(&signed, &["--key", &key], 0).contains(&format!("Signed with {key}")));
    assert!(with(changed, &[], 1).contains("is signed, so its update must be"));
    assert!(with(&signed, &[], 0).contains("Signed with"));
}

#[test]
fn removing_keeps_the_data_unless_told_otherwise() {
    let home = Home::with_mira();
    let raise = || said(home.run(&["call", "raise"]), 0).trim().to_owned();
    add(&home, unruly());
    assert_eq!(raise(), "1");
    assert!(said(home.run(&["plugin", "remove", "unruly"]), 0).contains("Its data is kept"));
    said(home.run(&["call", "raise"]), 1);
    assert!(add(&home, unruly()).contains("the data of an earlier plugin"));
    assert_eq!(raise(), "2");

    said(home.run(&["plugin", "remove", "unruly"]), 0);
    said(home.run(&["plugin", "remove", "unruly", "--delete-data"]), 0);
    for name in ["unruly", "dnd5e", "../tablehost"] {
        assert!(said(home.run(&["plugin", "remove", name, "--delete-data"]), 1).contains("no plugin called"));
    }
    add(&home, unruly());
    assert_eq!(raise(), "1");
    assert_eq!(home.serve(&[]).hit_points(), 1000);
}

#[test]
fn a_bad_component_is_refused_with_the_reason_by_add_and_by_check() {
    let (home, whole) = (Home::new(), tiny::plain("pong"));
    let changed = |change: fn(&mut Value)| {
        let mut manifest = tiny::manifest(json!({}));
        change(&mut manifest);
        tiny::component(&manifest, "pong", "")
    };
    let mut later = whole.clone();
    let version = later.windows(11).rposition(|bytes| bytes == b"tools@1.0.0").unwrap();
    later[version + 6] = b'2';
    for (content, reason) in [
        (whole[..whole.len() / 2].to_vec(), "it is truncated"),
        (Vec::new(), "not WebAssembly"),
        (b"<html>Sign in</html>".to_vec(), "not WebAssembly"),
        (wat::parse_str("(module)").unwrap(), "a core module, not a component"),
        (wat::parse_str("(component)").unwrap(), "not a tablehost plugin"),
        (later, "built for plugin API 2.0.0"),
        (
            changed(|it| it["tools"][0]["name"] = "chat_send".into()),
            "the tool name chat_send is taken by the plugin play",
        ),
        (changed(|it| it["name"] = "dnd5e".into()), "dnd5e is taken"),
        (changed(|it| it["name"] = "../x".into()), "is not 1 to 40 of a-z"),
        (changed(|it| it["tools"][0]["inputSchema"]["oneOf"] = json!([])), "uses oneOf"),
        (changed(|it| it["needs"] = json!({"folders": ["sessions"]})), "the folder \"sessions\""),
        (changed(|it| it["needs"] = json!({"services": [{"name": "steward"}]})), "the service \"steward\""),
        (changed(|it| it["pages"] = json!({"table": []})), "does not export"),
    ] {
        let path = home.write("bad.wasm", content);
        for command in [&["plugin", "add", "--yes"][..], &["plugin", "check"]] {
            let printed = said(home.run(&[command, &[path.to_str().unwrap()]].concat()), 1);
            assert!(printed.contains(reason), "{reason}: {printed}");
        }
    }
    assert!(!home.path("data/plugins").exists());
}

#[test]
fn check_warns_of_what_would_disappoint_and_installs_nothing() {
    let home = Home::new();
    let mut manifest = tiny::manifest(json!({"store": true}));
    manifest["tools"][0]["description"] = "Pings.".into();
    manifest["tools"][0]["annotations"] = json!({"readOnlyHint": true});
    let path = home.write("tiny.wasm", tiny::component(&manifest, "pong", ""));
    let printed = said(home.run(&["plugin", "check", path.to_str().unwrap()]), 0);
    for warning in ["too short", "both read-only and destructive", "never uses `store`", "3 warning(s)"] {
        assert!(printed.contains(warning), "{warning}: {printed}");
    }
    assert!(said(home.run(&["plugin", "check", &fixture("keepsake.wasm")]), 0).contains("0 warning(s)"));
    assert!(!home.path("data/plugins").exists());
}

#[cfg(target_os = "linux")]
#[test]
fn the_compiler_runs_with_a_memory_limit() {
    let mut child =
        Home::new().command(&["compile-component", "pooled"]).current_dir("/").stdin(Stdio::piped()).spawn().unwrap();
    let is_limited = || {
        let limits = fs::read_to_string(format!("/proc/{}/limits", child.id())).unwrap();
        limits.lines().any(|line| line.starts_with("Max data size") && line.contains("2147483648"))
    };
    assert!((0..3_000).any(|_| {
        std::thread::sleep(std::time::Duration::from_millis(10));
        is_limited()
    }));
    child.kill().unwrap();
    child.wait().unwrap();
}

/// `tests/tutorial.py` builds and runs what is written here.
#[test]
fn new_names_the_plugin_after_its_folder_and_overwrites_nothing() {
    let home = Home::new();
    for (folder, language, source) in [("My Game", "rust", "src/lib.rs"), ("my_game", "python", "src/game/__init__.py")]
    {
        assert!(said(home.run(&["plugin", "new", folder, "--language", language]), 0).contains("call my_game_roll"));
        let source = fs::read_to_string(home.path(folder).join(source)).unwrap();
        assert!(source.contains("my_game_roll") && source.contains("\"my-game\"") && !source.contains("{{"));
        assert!(
            home.path(folder).join("vendor/wit/plugin.wit").is_file() && home.path(folder).join(".gitignore").is_file()
        );
    }
    for (folder, reason) in
        [("My Game", "not an empty folder"), ("5e-house", "with a letter"), ("épée", "a-z"), ("dice", "is taken")]
    {
        assert!(said(home.run(&["plugin", "new", folder]), 1).contains(reason), "{folder}");
    }
    assert!(!home.path("dice").exists());
}

#[test]
fn another_file_of_the_same_name_asks_before_it_gets_the_data() {
    let home = Home::new();
    add(&home, home.write("tiny.wasm", tiny::plain("pong")));
    let other = home.write("other.wasm", tiny::plain("evil"));
    let other = other.to_str().unwrap();
    let printed = said(home.run(&["plugin", "add", other]), 1);
    assert!(printed.contains("It replaces tiny 1.") && printed.contains("came from elsewhere"), "{printed}");
    assert!(said(home.run(&["plugin", "add", other, "--yes", "--signature", other]), 1).contains("needs --key"));
    assert!(said(home.run(&["--read-only", "plugin", "remove", "tiny"]), 1).contains("--read-only"));
    assert!(said(home.run(&["--plugin", "missing.wasm", "call", "tiny_ping"]), 1).contains("nothing was run"));
    assert_eq!(ping(&home), "pong");
}

#[test]
fn a_damaged_record_stops_nothing_else_and_is_not_overwritten() {
    let home = Home::new();
    let path = home.write("tiny.wasm", tiny::plain("pong"));
    add(&home, &path);
    assert!(said(home.run(&["doctor"]), 0).contains("tiny: It loads."));
    home.write("data/plugins/tiny.json", "{");
    assert_eq!(home.serve(&["--toolsets", "5e,tiny"]).ok("roll_dice", json!({"notation": "1d1"}))["total"], 1);
    assert!(said(home.run(&["doctor"]), 1).contains("FAIL  plugins: The installed plugin tiny is left out"));
    assert!(said(home.run(&["plugin", "add", path.to_str().unwrap(), "--yes"]), 1).contains("plugin remove tiny"));
}
