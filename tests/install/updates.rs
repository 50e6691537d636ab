//! An update loses nothing, and the version that it replaces writes no more.

use serde_json::json;
use tablehost_harness::{apply, on_both_databases};

use super::{add, fixture, said};
use crate::backups::go_back;
use crate::cozyvtt::game::assert_says;
use crate::hosting::support::{Club, hit};
use crate::support::Home;

/// The keepsake plugin with a custom section added, which makes it another component.
fn next_version(home: &Home) -> String {
    let component = [std::fs::read(fixture("keepsake.wasm")).unwrap(), b"\x00\x05\x04next".to_vec()].concat();
    home.write("next.wasm", component).to_str().unwrap().to_owned()
}

#[apply(on_both_databases)]
fn an_update_copies_the_plugin_and_its_data_and_going_back_touches_nothing_else(club: Club) {
    club.with_mira("red", &[]);
    let laptop = Club { home: Home::with_mira(), database_url: None };
    for (club, at) in [(&club, &["--table", "red"][..]), (&laptop, &[])] {
        let run = |arguments: &[&str]| club.run(&[arguments, at].concat());
        run(&["plugin", "add", &fixture("keepsake.wasm"), "--yes"]);
        run(&["call", "keepsake_count", r#"{"by": 7}"#]);
        let (installed, update) = (run(&["plugin", "list"]), ["plugin", "add", &next_version(&club.home), "--yes"]);

        let obstacle = club.home.write("data/backups/plugins", "A file in the folder's place.");
        assert_says(&club.fails(&[&update, at].concat()), "no copy could be made");
        assert_eq!(run(&["plugin", "list"]), installed);
        std::fs::remove_file(obstacle).unwrap();

        let message = run(&update);
        run(&["call", "keepsake_undo", r#"{"forget": true}"#]);
        let struck = run(&["call", "change_hit_points", r#"{"names": ["Mira"], "amount": -1}"#]);
        go_back(club, &message, &["--yes"]);
        assert_eq!(
            (run(&["plugin", "list"]), run(&["export", "--format", "keepsake"])),
            (installed, "keepsake 7".into())
        );
        assert_says(&struck, "999/");
        assert_says(&run(&["call", "get_character", r#"{"name_or_id": "Mira"}"#]), "999/");
    }
}

#[test]
fn a_whole_table_is_not_taken_for_a_plugins_copy() {
    let laptop = Club { home: Home::with_mira(), database_url: None };
    add(&laptop.home, fixture("keepsake.wasm"));
    laptop.home.write("whole.table", laptop.output(&["table", "export", "local"]));
    assert_says(&laptop.fails(&["plugin", "restore", "whole.table", "--yes"]), "not the copy of one plugin");
}

#[test]
fn a_process_with_the_old_version_refuses_once_it_is_updated_or_removed() {
    let home = Home::with_mira();
    add(&home, fixture("keepsake.wasm"));
    let next = next_version(&home);
    for (change, count) in [(&["plugin", "add", &next, "--yes"][..], 1), (&["plugin", "remove", "keepsake"], 2)] {
        let mut server = home.serve(&[]);
        assert_eq!(server.ok("keepsake_count", json!({}))["count"], count);
        said(home.run(change), 0);
        assert_says(&server.refused("keepsake_count", json!({})), "restart the MCP client");
        server.ok("change_hit_points", hit());
    }
}

#[test]
fn the_bundled_game_refuses_once_a_newer_version_has_migrated_its_keys() {
    let home = Home::with_mira();
    let mut server = home.serve(&[]);
    server.ok("change_hit_points", hit());
    let migration = "UPDATE entries SET value = '99' WHERE key = 'format'; UPDATE usage SET stamp = 7";
    rusqlite::Connection::open(home.path("data/tablehost.db")).unwrap().execute_batch(migration).unwrap();
    for (tool, arguments) in
        [("change_hit_points", hit()), ("create_campaign", json!({"name": "New", "description": ""}))]
    {
        assert_says(&server.refused(tool, arguments), "newer tablehost");
    }
}
