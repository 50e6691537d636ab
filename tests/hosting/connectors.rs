//! A table's connector address, which holds its own secret.

use serde_json::json;
use tablehost_harness::{apply, eventually, on_both_databases};

use super::support::{Club, Host, LOOPBACK, Replica, holds};
use crate::cozyvtt::game::Game;

const PUBLIC: &str = "https://club.test";

/// Its path.
fn new_address(club: &Club, table: &str, options: &[&str]) -> String {
    let address = club.run(&[&["table", "connector", table, "--public-url", PUBLIC], options].concat());
    address.strip_prefix(PUBLIC).unwrap().to_owned()
}

/// Of a call with no token, on each replica.
fn statuses(host: &Host, path: &str, tool: &str) -> [u16; 2] {
    let call = json!({"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": {"name": tool, "arguments": {}}});
    host.clients("").map(|client| {
        let answer = client.http(&format!("POST {path}"), &[], call.to_string());
        assert!(answer.status != 200 || answer.json()["result"]["isError"] == false, "{}", answer.text());
        answer.status
    })
}

#[apply(on_both_databases)]
fn an_address_opens_its_own_table_until_it_is_replaced_revoked_or_expires(club: Club) {
    let (host, token) = (club.serve(&[]), club.create("red", &[]));
    let opens = |path: &str| match statuses(&host, path, "list_campaigns") {
        [200, 200] => true,
        [403, 403] => false,
        other => panic!("{other:?} for {path}"),
    };
    club.create("blue", &[]);
    assert!(!opens(&format!("/mcp/red/{token}")));
    assert!(club.fails(&["table", "connector", "red"]).contains("--public-url"));

    let first = new_address(&club, "red", &[]);
    assert!(opens(&first) && club.run(&["table", "list"]).contains("connector address valid"));
    for wrong in [first.replace("/red/", "/blue/"), first.replace("/red/", "/green/"), format!("{first}a")] {
        assert!(!opens(&wrong));
    }
    assert_eq!(host.0[0].client(first.rsplit('/').next().unwrap()).status(), 401);

    let second = new_address(&club, "red", &[]);
    assert!(!opens(&first) && opens(&second));
    club.run(&["table", "connector", "red", "--revoke"]);
    assert!(!opens(&second));
    assert_eq!(host.0[0].client(&token).status(), 200);

    let third = new_address(&club, "red", &[]);
    club.run(&["table", "token", "red", "--revoke"]);
    club.run(&["table", "token", "red"]);
    assert!(!opens(&third));
    let brief = new_address(&club, "red", &["--expires", "1s"]);
    eventually("it expires", || !opens(&brief));
}

#[apply(on_both_databases)]
fn an_address_reaches_the_replica_with_the_lease_and_is_in_no_log_store_or_export(club: Club) {
    let game = Game::new();
    club.with_cozyvtt("red", &game);
    let start = || {
        let mut command = club.serving(LOOPBACK);
        command.env("TABLEHOST_LOG_LEVEL", "DEBUG");
        Replica::start(command)
    };
    let host = Host((0..if club.database_url.is_some() { 2 } else { 1 }).map(|_| start()).collect());
    let address = new_address(&club, "red", &[]);
    assert_eq!(statuses(&host, &address, "map_list"), [200; 2]);

    let (secret, export) = (address.rsplit('/').next().unwrap(), club.output(&["table", "export", "red"]));
    let log = || host.0.iter().flat_map(Replica::log).collect::<String>();
    eventually("the call is logged", || log().contains("map_list"));
    assert!(!log().contains(secret) && !holds(&club.stored(), secret) && !holds(&export, "connector"));
}

#[test]
fn a_restore_brings_back_no_address_that_was_ended() {
    let club = Club::sqlite();
    club.create("red", &[]);
    let old = new_address(&club, "red", &[]);
    let backup = club.run(&["backup"]);
    let new = new_address(&club, "red", &[]);
    club.run(&["restore", &backup]);
    let host = club.serve(&[]);
    assert_eq!([old, new].map(|path| statuses(&host, &path, "list_campaigns")[0]), [403, 200]);
}
