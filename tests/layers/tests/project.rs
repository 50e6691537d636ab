//! The layers of the host and of each plugin, from the top down. A new top-level module needs a place here.

#![allow(clippy::unwrap_used, reason = "a test's helpers fail as the test does")]

use std::path::{Path, PathBuf};

use tablehost_layers::Layer::{Independent, Peers};
use tablehost_layers::{Crate, Layer, check_layers, check_only_user, check_unsafe_only_in};

const HOST: &[Layer] = &[
    Peers(&["cli"]),
    Peers(&["mcp", "web", "hosting", "install"]),
    Peers(&["table"]),
    Peers(&["catalog", "sandbox"]),
    Peers(&["store", "services", "dice", "files", "links"]),
    Independent(&["contract", "settings", "util"]),
];

const DND5E: &[Layer] = &[
    Independent(&["phones", "backstage", "tabletop"]),
    Peers(&["tools", "skills"]),
    Peers(&["formats"]),
    Peers(&["screens"]),
    Peers(&["act", "search", "views"]),
    Peers(&["campaigns"]),
    Peers(&["save", "say"]),
    Peers(&["game"]),
    Peers(&["sheet"]),
    Peers(&["compendium"]),
    Peers(&["rules"]),
    Independent(&["model", "text", "util", "words"]),
];

const DND5E_RULES: &[Layer] = &[
    Peers(&["resolve"]),
    Peers(&["intent", "event", "refusal"]),
    Peers(&["derive"]),
    Peers(&["world"]),
    Peers(&["content"]),
    Peers(&["map"]),
    Peers(&["amount", "edition", "terms"]),
    Peers(&["serial"]),
];

const STEWARD: &[Layer] = &[
    Peers(&["tools", "doctor"]),
    Peers(&["order", "restore"]),
    Peers(&["firing"]),
    Peers(&["newest", "patterns", "rules"]),
    Peers(&["call"]),
    Peers(&["lookup", "mentions", "raised"]),
    Peers(&["fields", "kinds"]),
    Independent(&["api", "clock"]),
    Peers(&["say"]),
];

const COZYVTT_LIBRARY: &[Layer] = &[
    Peers(&["prelude"]),
    Peers(&["assets", "dice", "redraw"]),
    Independent(&["lookup", "release"]),
    Peers(&["campaign"]),
    Peers(&["api", "socket"]),
    Independent(&["check", "find", "result", "role", "service"]),
];

const COZYVTT_COMBAT: &[Layer] = &[
    Peers(&["placing"]),
    Peers(&["creatures"]),
    Peers(&["tokens"]),
    Peers(&["board"]),
    Peers(&["initiative"]),
    Independent(&["hit_points", "players_view", "token_write"]),
];

const COZYVTT_PLAY: &[Layer] = &[
    Peers(&["campaign", "chat", "events", "maps", "scenery", "sessions", "travel"]),
    Peers(&["presence"]),
    Independent(&["arrival", "chat_history", "doors", "fog", "pings"]),
];

const COZYVTT_REFEREE: &[Layer] = &[
    Independent(&["follow", "tool"]),
    Peers(&["chat", "order"]),
    Peers(&["outward"]),
    Peers(&["inward"]),
    Peers(&["listen", "reading"]),
    Peers(&["link"]),
    Peers(&["board", "sheet", "stat_block"]),
    Peers(&["vitals"]),
    Peers(&["engine"]),
];

const CTHULHU: &[Layer] =
    &[Peers(&["tools"]), Peers(&["memory", "party", "roller"]), Peers(&["sheet"]), Peers(&["rules"])];

/// By their folders in `plugins/`.
const PLUGINS: &[(&str, &[Layer])] = &[
    ("cozyvtt/combat", COZYVTT_COMBAT),
    ("cozyvtt/documents", &[Peers(&["library", "sharing"])]),
    ("cozyvtt/library", COZYVTT_LIBRARY),
    ("cozyvtt/play", COZYVTT_PLAY),
    ("cozyvtt/referee", COZYVTT_REFEREE),
    ("cozyvtt/roster", &[Peers(&["characters"]), Peers(&["sheet"])]),
    ("cozyvtt/saved-rolls", &[]),
    ("dnd5e", DND5E),
    ("dnd5e/rules", DND5E_RULES),
    ("examples/cthulhu", CTHULHU),
    ("steward", STEWARD),
];

/// The SDKs are no plugins, and the others hold what tools have built.
const FOLDERS_WITHOUT_PLUGINS: [&str; 3] = ["sdk", "target", ".venv"];

fn in_project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)
}

/// Runs a check on the crate in this folder, and puts the folder before each fault's file.
fn faults_of(folder: &str, check: impl Fn(&Crate) -> Vec<String>) -> Vec<String> {
    let faults = Crate::in_folder(&in_project(folder).join("src")).map_or_else(|error| vec![error], |it| check(&it));
    faults.iter().map(|fault| format!("{folder}/src/{fault}")).collect()
}

#[track_caller]
fn assert_none(faults: &[String]) {
    assert!(faults.is_empty(), "\n{}\n", faults.join("\n"));
}

fn crates_under(folder: &Path) -> Vec<PathBuf> {
    let mut found = Vec::new();
    for entry in std::fs::read_dir(folder).unwrap().map(Result::unwrap) {
        if entry.file_name() == "Cargo.toml" {
            found.push(folder.to_owned());
        } else if entry.path().is_dir() && !FOLDERS_WITHOUT_PLUGINS.iter().any(|name| entry.file_name() == *name) {
            found.extend(crates_under(&entry.path()));
        }
    }
    found
}

#[test]
fn the_host_keeps_to_its_layers() {
    assert_none(&faults_of("host", |host| check_layers(host, HOST)));
}

#[test]
fn the_host_names_its_protocol_engine_and_drivers_in_one_module_each() {
    assert_none(&faults_of("host", |host| {
        let mut faults = check_only_user(host, "mcp", &["rmcp"]);
        faults.extend(check_only_user(host, "sandbox", &["wasmtime", "wasmtime_wasi"]));
        faults.extend(check_only_user(host, "store", &["rusqlite", "tokio_postgres"]));
        faults
    }));
}

#[test]
fn the_host_is_unsafe_only_where_it_loads_cached_code() {
    assert_none(&faults_of("host", |host| check_unsafe_only_in(host, "sandbox/cache.rs")));
}

#[test]
fn each_plugin_keeps_to_its_layers() {
    let mut faults = Vec::new();
    for (folder, layers) in PLUGINS {
        faults.extend(faults_of(&format!("plugins/{folder}"), |plugin| check_layers(plugin, layers)));
    }
    assert_none(&faults);
}

#[test]
fn each_plugin_has_layers() {
    let plugins = in_project("plugins");
    let mut found = crates_under(&plugins);
    found.sort();
    assert_eq!(found, PLUGINS.iter().map(|(folder, _)| plugins.join(folder)).collect::<Vec<_>>());
}
