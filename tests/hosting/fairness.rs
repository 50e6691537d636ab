//! Each limit stops the table that passes it, and not its neighbour.

use cozyvtt_test_server::Fault;
use serde_json::json;
use tablehost_harness::http::Response;
use tablehost_harness::{apply, eventually, on_both_databases};

use super::support::{Club, LOOPBACK};
use crate::cozyvtt::game::{Game, assert_says};
use crate::install::tiny;
use crate::support::unruly;

#[test]
fn calls() {
    let club = Club::sqlite();
    let server = club.serve_one(&["--limit", "calls=3"]);
    let [red, blue] = ["red", "blue"].map(|table| server.client(&club.create(table, &[])));
    let generous = server.client(&club.create("green", &["--limit", "calls=100"]));
    assert!((3..20).contains(&(0..20).take_while(|_| red.status() == 200).count()));
    let refusal = (0..20).map(|_| red.knock(&[])).find(|response| response.status == 429).unwrap();
    assert!((1..=60).contains(&refusal.header("retry-after").parse().unwrap()), "{refusal:?}");
    assert!(blue.status() == 200 && (0..20).all(|_| generous.status() == 200));

    let pings: Vec<_> = (0..50).map(|id| json!({"jsonrpc": "2.0", "id": id, "method": "ping"})).collect();
    let batches = [(); 2].map(|()| blue.http("POST /mcp", &[], json!(pings).to_string()).status);
    assert_eq!(batches[1], 429, "each request of a batch counts");
}

#[test]
fn concurrency() {
    let (club, game) = (Club::sqlite(), Game::new());
    let server = club.serve_one(LOOPBACK);
    let [red, blue] = [club.with_cozyvtt("red", &game), club.create("blue", &[])].map(|token| server.client(&token));
    club.run(&["table", "set", "red", "--limit", "concurrency=2"]);
    let running = [(); 2].map(|()| {
        game.inject("GET {C}/maps", Fault::Hold);
        red.send_call("map_list", json!({})).unwrap()
    });
    game.vtt.wait_until(|table| table.held() == 2);
    assert_eq!((red.status(), blue.status()), (429, 200));
    game.table().release();
    running.into_iter().for_each(|call| assert_eq!(Response::read(call).unwrap().success()["ok"], true));
    eventually("there is room", || red.status() == 200);
}

#[test]
fn guest_seconds() {
    let club = Club::sqlite();
    let server = club.serve_one(&["--limit", "guest-seconds=1"]);
    let [red, blue] = ["red", "blue"].map(|table| {
        let token = club.create(table, &[]);
        club.add_plugin(table, unruly());
        server.client(&token)
    });
    eventually("its time is spent", || red.call("misbehave", json!({"how": "loop"})).status == 429);
    assert_eq!(blue.ok("raise", json!({}))["count"], 1);
}

#[test]
fn memory() {
    let club = Club::sqlite();
    let take_32_mib = "(if (i32.lt_s (memory.grow (i32.const 512)) (i32.const 0)) (then unreachable))";
    let component = club.home.write("tiny.wasm", tiny::component(&tiny::manifest(json!({})), "pong", take_32_mib));
    let server = club.serve_one(&[]);
    let [red, blue] = ["red", "blue"].map(|table| {
        let token = club.create(table, &[]);
        club.add_plugin(table, component.to_str().unwrap());
        server.client(&token)
    });
    club.run(&["table", "set", "red", "--limit", "memory-mib=16"]);
    assert_says(&red.refused("tiny_ping", json!({})), "memory");
    blue.ok("tiny_ping", json!({}));
    club.run(&["table", "set", "red", "--unset", "memory-mib"]);
    red.ok("tiny_ping", json!({}));
}

#[apply(on_both_databases)]
fn storage(club: Club) {
    let host = club.serve(&["--limit", "storage-mib=1"]);
    let [red, blue] = ["red", "blue"].map(|table| host.clients(&club.with_mira(table, &[])));
    let npc = |number: usize| json!({"name": format!("Guard {number}"), "bio": "x".repeat(40_000)});
    let fits = |at: &usize| red[at % 2].call("create_npc", npc(*at)).json()["result"]["isError"] == false;
    let stored = (0..40).take_while(fits).count();
    assert!((15..=26).contains(&stored), "{stored} of 40 kB each");
    red.iter().for_each(|client| assert_says(&client.refused("create_npc", npc(99)), "MiB"));
    blue[0].ok("create_npc", npc(0));

    // The limit is for all of a table's plugins together.
    club.add_plugin("red", unruly());
    let full = (0..100).map(|at| json!({"name": format!("Page {at}"), "bio": "x".repeat(500)}));
    full.take_while(|npc| red[0].call("create_npc", npc.clone()).json()["result"]["isError"] == false).count();
    assert_says(&red[1].refused("misbehave", json!({"how": "one more value"})), "MiB");

    red[1].ok("update_npc", json!({"name_or_id": "Guard 0", "bio": "Short."}));
    red[0].ok("create_npc", json!({"name": "One more"}));
}

#[test]
fn pages() {
    let club = Club::sqlite();
    let server = club.serve_one(&["--limit", "pages=2"]);
    let [red, blue] = ["red", "blue"].map(|table| {
        club.with_sample(table);
        format!("{}feed?views=party", club.link(table, "table"))
    });
    let mut feeds = vec![server.web().get(&red), server.web().get(&red)];
    assert!(feeds.iter_mut().all(|feed| feed.event().is_some()));
    assert_eq!((server.web().get(&red).status, server.web().get(&blue).status), (503, 200));
    let poll = format!("{red}&since=");
    let refused = server.web().get(&poll);
    assert_eq!((refused.status, refused.header("tablehost-pages")), (503, "full"));
    feeds.pop();
    eventually("there is room", || server.web().get(&red).status == 200);
    eventually("there is room for a poll", || server.web().get(&poll).status == 200);
}
