//! The database is moved, deleted or replaced under a running server, as a synced folder does.

use std::fs;
use std::path::Path;

use serde_json::json;
use tablehost_harness::eventually;

use crate::cozyvtt::game::assert_says;
use crate::hosting::support::{Club, hit};
use crate::install::said;
use crate::support::{Home, Server};

const DATABASE: &str = "data/tablehost.db";

/// With Mira at 995, where the file that was copied to `older.db` has her at 1,000.
fn in_play() -> (Home, Server) {
    let home = Home::with_mira();
    said(home.run(&["backup", "older.db"]), 0);
    let mut server = home.serve(&[]);
    for _ in 0..5 {
        let id = server.send_hit();
        server.success(id);
    }
    (home, server)
}

fn assert_refuses_and_stops(mut server: Server, cause: &str) {
    for _ in 0..3 {
        let refusal = server.refused("change_hit_points", hit());
        assert_says(&refusal, cause);
        assert_says(&refusal, "Nothing changed");
    }
    server.close();
}

fn hit_points_in(file: &Path) -> i64 {
    let home = Home::new();
    said(home.run(&["restore", file.to_str().unwrap()]), 0);
    home.serve(&[]).hit_points()
}

#[test]
fn after_it_is_deleted_or_replaced_writes_are_refused_and_what_was_answered_is_in_a_backup() {
    let ways: [fn(&Home); 3] = [
        |home| fs::remove_file(home.path(DATABASE)).unwrap(),
        |home| fs::remove_dir_all(home.path("data")).unwrap(),
        |home| fs::rename(home.path("older.db"), home.path(DATABASE)).unwrap(),
    ];
    for displace in ways {
        let (home, server) = in_play();
        displace(&home);
        assert_refuses_and_stops(server, "moved, deleted or replaced");
        if home.path(DATABASE).exists() {
            said(home.run(&["doctor"]), 0);
            assert_eq!(home.serve(&[]).hit_points(), 1000, "the file that took its place is left as it is");
        }
        said(home.run(&["restore"]), 0);
        assert_eq!(home.serve(&[]).hit_points(), 995);
    }
}

#[test]
fn a_file_that_was_moved_away_is_left_whole() {
    let (home, server) = in_play();
    fs::rename(home.path(DATABASE), home.path("moved.db")).unwrap();
    assert_refuses_and_stops(server, "moved");
    assert_eq!(hit_points_in(&home.path("moved.db")), 995);
}

#[test]
fn an_exact_copy_in_its_place_or_a_lost_log_costs_no_answered_write() {
    let ways: [fn(&Home); 2] = [
        |home| {
            fs::copy(home.path(DATABASE), home.path("copy")).unwrap();
            fs::rename(home.path("copy"), home.path(DATABASE)).unwrap();
        },
        |home| fs::remove_file(home.path("data/tablehost.db-wal")).unwrap(),
    ];
    for displace in ways {
        let (home, server) = in_play();
        displace(&home);
        assert_refuses_and_stops(server, "replaced");
        assert_eq!(home.serve(&[]).hit_points(), 995);
    }
}

#[test]
fn a_backup_that_is_copied_over_it_is_not_damaged() {
    let (home, server) = in_play();
    eventually("the log is folded in", || home.path("data/tablehost.db-wal").metadata().unwrap().len() == 0);
    assert_eq!(hit_points_in(&home.path(DATABASE)), 995, "in a pause the file alone is whole");
    fs::copy(home.path("older.db"), home.path(DATABASE)).unwrap();
    assert_refuses_and_stops(server, "overwritten");
    said(home.run(&["doctor"]), 0);
    assert_eq!(home.serve(&[]).hit_points(), 1000);
}

#[test]
fn no_second_process_opens_the_new_file_while_the_first_has_the_old() {
    let (home, server) = in_play();
    fs::rename(home.path("older.db"), home.path(DATABASE)).unwrap();
    assert_says(&said(home.run(&["call", "change_hit_points", &hit().to_string()]), 1), "Stop that one first");
    server.close();
    assert_eq!(home.serve(&[]).hit_points(), 1000);
}

#[test]
fn a_shared_host_refuses_too_and_is_unwell() {
    let club = Club::sqlite();
    let (token, server) = (club.with_mira("red", &[]), club.serve_one(&[]));
    let client = server.client(&token);
    client.ok("change_hit_points", hit());
    fs::remove_file(club.home.path(DATABASE)).unwrap();
    let refusal = client.call("create_npc", json!({"name": "Ada"}));
    assert_eq!((refusal.status, client.http("GET /health", &[], "").status), (503, 503));
    assert_says(refusal.text(), "deleted");
}
