//! Nothing is lost: not to another process, a kill, parallel calls, a full disk or another version.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::thread;

use serde_json::json;

use crate::support::{Home, Server, text};

fn files_in(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.filter(|path| path.is_file()).map(|path| (path.clone(), fs::read(path).unwrap())).collect()
}

#[test]
fn two_hundred_writes_from_two_processes_are_all_kept() {
    let home = Home::with_mira();
    let hit_a_hundred_times = || {
        let mut server = home.serve(&[]);
        let ids: Vec<u64> = (0..100).map(|_| server.send_hit()).collect();
        ids.into_iter().map(|id| server.success(id)["targets"][0]["hp"].as_i64().unwrap()).collect::<Vec<_>>()
    };
    let mut seen = thread::scope(|scope| {
        let other = scope.spawn(hit_a_hundred_times);
        [hit_a_hundred_times(), other.join().unwrap()].concat()
    });
    seen.sort();
    assert_eq!(seen, (800..1000).collect::<Vec<_>>(), "each write saw every earlier one");
    assert_eq!(home.serve(&[]).hit_points(), 800);
}

#[test]
fn processes_that_start_together_on_a_new_folder_all_work_and_keep_their_own_campaign() {
    let home = Home::new();
    let mut servers: Vec<Server> = (0..4).map(|_| Server::start(home.command(&[]))).collect();
    let mut ids = Vec::new();
    for (index, server) in servers.iter_mut().enumerate() {
        server.initialize("2025-06-18");
        ids.push(server.send_call("create_campaign", json!({"name": format!("Table {index}"), "description": ""})));
    }
    servers.iter_mut().zip(ids).for_each(|(server, id)| drop(server.success(id)));
    for (index, server) in servers.iter_mut().enumerate() {
        assert_eq!(server.ok("list_campaigns", json!({}))["count"], 4);
        assert_eq!(server.ok("get_campaign_info", json!({}))["name"], format!("Table {index}"));
    }
    servers[1].ok("create_npc", json!({"name": "Ada"}));
    assert_eq!(home.export()["name"], "Table 1", "the next session starts from the one last changed");
}

#[test]
fn a_kill_during_writes_loses_no_answered_call() {
    let home = Home::with_mira();
    let mut before = 1000;
    for answers_awaited in [1, 4, 9, 17, 30, 45] {
        let mut server = home.serve(&[]);
        let ids: Vec<u64> = (0..120).map(|_| server.send_hit()).collect();
        let awaited = server.success(ids[answers_awaited - 1])["targets"][0]["hp"].as_i64();
        let answers = server.kill();
        let told = answers.iter().map(|answer| answer["result"]["structuredContent"]["targets"][0]["hp"].as_i64());
        let lowest_told = told.chain([awaited]).flatten().min().unwrap();

        // The next start needs no repair, and finds no lock in its way.
        let mut next = home.serve(&[]);
        let kept = next.hit_points();
        assert!((before - 120..=lowest_told).contains(&kept), "told {lowest_told}, kept {kept}");
        let id = next.send_hit();
        before = next.success(id)["targets"][0]["hp"].as_i64().unwrap();
        assert_eq!(before, kept - 1);
    }
    home.serve(&[]).ok("list_campaigns", json!({}));
    let is_the_database = |path: &PathBuf| path.file_name().unwrap().to_str().unwrap().starts_with("tablehost.db");
    assert!(files_in(&home.path("data")).keys().all(is_the_database), "a kill left a temporary file");
}

#[test]
fn parallel_calls_count_in_the_order_sent() {
    let home = Home::with_mira();
    let mut server = home.serve(&[]);
    // More than the server holds pending at once, with refusals in between that must not break the order.
    let ids: Vec<[u64; 3]> = (0..150)
        .map(|_| {
            [
                server.send_hit(),
                server.send_call("get_character", json!({})),
                server.send_call("next_turn", json!({"x": 1})),
            ]
        })
        .collect();
    for (hits, [write, read, refusal]) in (1..).zip(ids) {
        assert_eq!(server.success(write)["targets"][0]["hp"], 1000 - hits);
        assert_eq!(server.success(read)["hp"], 1000 - hits, "a read sees the writes sent before it, and no later one");
        assert_eq!(server.answer(refusal)["result"]["isError"], true);
    }
}

/// A limit on file size fails a write just as a full disk does, and needs no privilege.
#[cfg(unix)]
#[test]
fn a_full_disk_is_an_error_that_changes_nothing() {
    let home = Home::with_mira();
    let mut server = Server::start(home.limited("ulimit -f 600", &[])).initialized();
    let npc = |number: usize| json!({"name": format!("Guard {number}"), "bio": "x".repeat(40_000)});
    let mut kept = 0;
    let (before, refusal) = loop {
        let before = server.ok("list_npcs", json!({}));
        let answer = server.request("tools/call", json!({"name": "create_npc", "arguments": npc(kept)}));
        if answer["result"]["isError"] == true {
            break (before, answer["result"]["content"][0]["text"].as_str().unwrap().to_owned());
        }
        kept += 1;
        assert!(kept < 100, "the disk never filled");
    };
    assert!(refusal.contains("full") && refusal.contains("Nothing changed"), "{refusal}");
    assert_eq!(server.ok("list_npcs", json!({})), before);

    // A campaign that could not be stored does not become the active one, and play goes on.
    server.refused("create_campaign", json!({"name": "Lost", "description": "", "setting": "x".repeat(190_000)}));
    assert_eq!(server.hit_points(), 1000);
    assert!(server.ok("roll_dice", json!({"notation": "1d20"}))["total"].is_i64());
    server.close();

    let mut with_room = home.serve(&[]);
    assert_eq!(with_room.ok("list_npcs", json!({}))["count"], kept);
    with_room.ok("create_npc", npc(kept));
}

#[test]
fn a_database_from_a_newer_version_is_refused_untouched() {
    let home = Home::with_mira();
    let database = rusqlite::Connection::open(home.path("data/tablehost.db")).unwrap();
    database.pragma_update(None, "user_version", 99).unwrap();
    database.close().unwrap();
    let before = files_in(&home.path("data"));

    let mut server = home.serve(&[]);
    assert!(!server.tools().is_empty());
    assert!(server.refused("get_character", json!({})).contains("newer tablehost"));
    assert!(server.refused("create_npc", json!({"name": "Ada"})).contains("newer tablehost"));
    server.close();
    let export = home.run(&["export", "--format", "dndkit"]);
    assert_eq!((export.status.code(), export.stdout.len()), (Some(1), 0));
    assert!(before == files_in(&home.path("data")));
}

#[test]
fn a_running_server_stops_writing_once_a_newer_version_has_migrated() {
    let home = Home::with_mira();
    let mut server = home.serve(&[]);
    assert_eq!(server.hit_points(), 1000);
    rusqlite::Connection::open(home.path("data/tablehost.db"))
        .unwrap()
        .pragma_update(None, "user_version", 99)
        .unwrap();
    assert!(server.refused("create_npc", json!({"name": "Ada"})).contains("newer tablehost"));
}

#[test]
fn a_damaged_database_is_named_and_left_as_it_is() {
    let home = Home::new();
    let path = home.write("data/tablehost.db", "Not a database. ".repeat(100));
    let output = home.run(&["call", "list_campaigns"]);
    assert_eq!(output.status.code(), Some(1));
    assert!(text(&output.stdout).contains("tablehost restore"), "{}", text(&output.stdout));
    assert_eq!(fs::read_to_string(path).unwrap(), "Not a database. ".repeat(100));
}

#[cfg(unix)]
#[test]
fn a_server_that_starts_on_a_full_disk_still_reads_and_exports() {
    let home = Home::with_mira();
    let export = home.limited("ulimit -f 0", &["export", "--format", "dndkit"]).output().unwrap();
    assert!(text(&export.stdout).contains("Mira"), "{}", text(&export.stderr));

    let mut server = Server::start(home.limited("ulimit -f 0", &[])).initialized();
    assert_eq!(server.hit_points(), 1000);
    assert!(server.refused("create_npc", json!({"name": "Ada"})).contains("Nothing changed"));
}

#[cfg(unix)]
#[test]
fn a_terminated_server_leaves_one_whole_file() {
    let home = Home::with_mira();
    let mut server = home.serve(&[]);
    let hit = server.send_hit();
    server.success(hit);
    assert!(
        std::process::Command::new("sh").args(["-c", &format!("kill {}", server.id())]).status().unwrap().success()
    );
    assert!(server.next_message().is_none());
    assert_eq!(files_in(&home.path("data")).into_keys().collect::<Vec<_>>(), [home.path("data/tablehost.db")]);
    assert_eq!(home.serve(&[]).hit_points(), 999);
}

#[test]
fn a_write_that_waits_for_the_database_holds_up_nothing_else() {
    let home = Home::with_mira();
    let mut server = home.serve(&[]);
    server.hit_points();
    let other = rusqlite::Connection::open(home.path("data/tablehost.db")).unwrap();
    other.execute_batch("BEGIN IMMEDIATE").unwrap();
    let hit = server.send_hit();
    (0..20).for_each(|_| drop(server.request("ping", json!({}))));
    assert!(!server.has_answered(hit));
    other.execute_batch("COMMIT").unwrap();
    assert_eq!(server.success(hit)["targets"][0]["hp"], 999);
}

#[test]
fn another_process_sees_a_confirmation_code_and_the_rolls() {
    let home = Home::with_mira();
    let (mut first, mut second) = (home.serve(&[]), home.serve(&[]));
    let total = first.ok("roll_dice", json!({"notation": "1d1000"}))["total"].clone();
    first.ok("roll_dice", json!({"notation": "1d6", "secret": true}));
    let rolls = second.ok("get_screen_data", json!({"view": "dice"}))["rolls"].clone();
    assert_eq!((rolls.as_array().unwrap().len(), &rolls[0]["total"]), (1, &total));

    let code = first.ok("delete_campaign", json!({"name": "Test"}))["confirmation_code"].clone();
    assert_eq!(second.ok("delete_campaign", json!({"name": "Test", "confirmation_code": code}))["deleted"], true);
    assert!(first.refused("get_character", json!({})).contains("load_campaign"));
    first.ok("restore_campaign", json!({"name": "test"}));
    assert_eq!(first.hit_points(), 1000);
}
