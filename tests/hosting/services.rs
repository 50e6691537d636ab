//! A table's service: which addresses it may have, whose events it brings, and which replica holds its socket.

use cozyvtt_test_server::seed;
use serde_json::{Value, json};
use tablehost_harness::http::Response;
use tablehost_harness::postgres::Cluster;
use tablehost_harness::{apply, eventually, on_both_databases, postgres_test};

use super::support::{Client, Club, LOOPBACK};
use crate::cozyvtt::game::{Game, HANDSHAKE, LOGIN, assert_says};
use crate::install::fixture;
use crate::install::web::{Site, reply};

fn poll(client: &Client, since: &Value) -> Value {
    client.data("events_poll", json!({"since": since, "limit": 500}))
}

/// Has a player say something, and gives the page of events that brings it.
fn hear(game: &Game, client: &Client, words: &str) -> Value {
    assert_eq!(poll(client, &json!(0))["authenticated"], true);
    game.table().broadcast("chat.message", json!({"userId": seed::PLAYER, "content": words}));
    eventually("it is heard", || poll(client, &json!(0)).to_string().contains(words));
    poll(client, &json!(0))
}

#[test]
fn a_service_on_loopback_is_refused_by_address_and_by_name_unless_the_operator_allows_it() {
    let (club, game, site) = (Club::sqlite(), Game::new(), Site::start(false, |_| reply(200, "", b"home")));
    let token = club.with_cozyvtt("red", &game);
    club.add_plugin("red", &fixture("keepsake.wasm"));
    let point_at = |name: &str| {
        let urls = [("COZYVTT", game.vtt.url()), ("TABLEHOST_PLUGIN_KEEPSAKE", &site.url)];
        let [vtt, own] = urls.map(|(service, url)| format!("{service}_URL={}", url.replace("127.0.0.1", name)));
        club.run(&["table", "set", "red", "--toolsets", "cozyvtt,keepsake", "--var", &vtt, "--var", &own]);
    };
    for flags in [&[][..], &["--allow-network", "127.0.0.2/32"]] {
        let server = club.serve_one(flags);
        let client = server.client(&token);
        for name in ["127.0.0.1", "localhost", "[::ffff:127.0.0.1]", "2130706433"] {
            point_at(name);
            for (tool, arguments) in [("map_list", json!({})), ("chat_send", json!({"content": "Hello?"}))] {
                assert_says(client.ok(tool, arguments)["error"].as_str().unwrap(), "--allow-network");
            }
            assert_says(&client.refused("keepsake_ask", json!({"page": "home"})), "--allow-network");
        }
    }
    assert_eq!((game.table().record.targets(), site.requests()), (vec![], vec![]));

    point_at("localhost");
    let server = club.serve_one(LOOPBACK);
    server.client(&token).data("chat_send", json!({"content": "Hello?"}));
    assert_eq!(server.client(&token).ok("keepsake_ask", json!({"page": "home"}))["body"], "home");
}

#[apply(on_both_databases)]
fn no_table_hears_anothers_events_or_uses_its_sign_in(club: Club) {
    let (host, games) = (club.serve(LOOPBACK), [Game::new(), Game::new()]);
    let red = host.clients(&club.with_cozyvtt("red", &games[0]));
    let blue = host.clients(&club.with_cozyvtt("blue", &games[1]));
    hear(&games[0], &red[0], "Crimson");
    assert!(!hear(&games[1], &blue[0], "Azure").to_string().contains("Crimson"));
    assert!(!poll(&red[1], &json!(0)).to_string().contains("Azure"));

    // The same server and address as a table that is signed in, but not its password.
    let [guesser, _] = host.clients(&club.with_cozyvtt("green", &games[0]));
    club.run(&["table", "set", "green", "--var", "COZYVTT_PASSWORD=a guess"]);
    assert_says(guesser.ok("map_list", json!({}))["error"].as_str().unwrap(), "Invalid email or password");
    assert!(!guesser.call("events_poll", json!({})).text().contains("Crimson"));
}

#[apply(on_both_databases)]
fn a_hosted_table_is_refereed_through_either_replica(club: Club) {
    let (host, game) = (club.serve(LOOPBACK), Game::new());
    let token = club.with_cozyvtt("red", &game);
    club.run(&["table", "set", "red", "--toolsets", "5e-cozyvtt"]);
    let [one, other] = host.clients(&token);
    one.ok("create_campaign", json!({"name": "Flour", "description": ""}));
    one.ok("link_map", json!({}));
    other.ok("change_hit_points", json!({"names": ["Mira"], "amount": -4}));
    eventually("the sheet follows", || game.table().character(seed::MIRA)["data"]["hp"]["current"] == 46);
    game.table().drag_as(seed::PLAYER, seed::MIRA_TOKEN, (4, 4)).unwrap();
    assert_says(&other.ok("wait_for_players", json!({"seconds": 50})).to_string(), "moved Mira to E4");
    eventually("the chat has its line", || game.shown("chat.message").len() == 1);
}

#[apply(postgres_test)]
fn one_replica_holds_the_socket_and_a_gap_is_reported_when_it_dies() {
    let club = Club::postgres();
    let (mut host, game) = (club.serve(LOOPBACK), Game::new());
    let [holder, other] = host.clients(&club.with_cozyvtt("red", &game));
    let cursor = hear(&game, &holder, "Before")["next_seq"].clone();
    assert_eq!(poll(&other, &json!(0))["events"], poll(&holder, &json!(0))["events"]);
    let waiting = other.send_call("events_poll", json!({"since": cursor, "wait_seconds": 50})).unwrap();
    assert_eq!(other.data("chat_send", json!({"content": "Forwarded"}))["status"], "confirmed");
    let page = Response::read(waiting).unwrap().success()["data"].take();
    assert_eq!((&page["events"][0]["payload"]["content"], &page["gap"]), (&json!("Forwarded"), &json!(false)));
    assert_eq!((game.count(LOGIN), game.count(HANDSHAKE)), (1, 1));
    // The mark of a forwarded request stands in for no token.
    assert_eq!(host.0[0].client("").knock(&[("Tablehost-Forwarded", "1")]).status, 401);

    host.0[0].kill();
    game.vtt.wait_until(|table| table.seated() == 0);
    eventually("the lease moves", || other.call("map_list", json!({})).status == 200);
    // Enough events that the old cursor would fit among them, were they numbered from 1 again.
    ["One", "Two", "Three", "Four"].iter().for_each(|words| drop(hear(&game, &other, words)));
    let moved = poll(&other, &page["next_seq"]);
    assert!(moved["gap"] == true && moved.to_string().contains("One"), "{moved}");
    assert_eq!(poll(&other, &moved["next_seq"])["gap"], false);
    assert_eq!(game.table().seated(), 1);
}

#[apply(postgres_test)]
fn a_replica_that_is_stopping_hands_its_tables_over() {
    let club = Club::postgres();
    let (mut host, game) = (club.serve(LOOPBACK), Game::new());
    let [holder, other] = host.clients(&club.with_cozyvtt("red", &game));
    let mut half_a_request = std::net::TcpStream::connect(("127.0.0.1", holder.port)).unwrap();
    std::io::Write::write_all(&mut half_a_request, b"GET /health HTTP/1.1\r\n").unwrap();
    hear(&game, &holder, "Before");
    host.0[0].terminate();
    game.vtt.wait_until(|table| table.seated() == 0);
    other.data("map_list", json!({}));
    assert_eq!(host.0[0].exit_code(), Some(0));
    assert!(!host.0[0].log().concat().contains("not finished"));
}

#[apply(postgres_test)]
fn a_lease_ends_with_its_holders_connection_to_the_database() {
    let cluster = Cluster::new(None);
    let club = Club::at(cluster.new_database());
    let (host, game) = (club.serve(LOOPBACK), Game::new());
    let clients = host.clients(&club.with_cozyvtt("red", &game));
    let cursor = hear(&game, &clients[0], "Before")["next_seq"].clone();
    cluster.stop();
    game.vtt.wait_until(|table| table.seated() == 0);
    cluster.start();
    for client in clients.iter().rev() {
        eventually("it is served", || client.call("map_list", json!({})).status == 200);
        assert_eq!(poll(client, &cursor)["gap"], true);
    }
    assert_eq!(game.count(HANDSHAKE), 2);
}

#[apply(postgres_test)]
fn replicas_that_are_asked_at_once_open_one_socket() {
    let club = Club::postgres();
    let (host, game) = (club.serve(LOOPBACK), Game::new());
    let clients = host.clients(&club.with_cozyvtt("red", &game));
    let blow = json!({"character_id": seed::MIRA, "delta": -1});
    let calls = [0, 1, 0, 1, 0, 1].map(|at| clients[at].send_call("token_hp_update", blow.clone()).unwrap());
    calls.into_iter().for_each(|call| assert_eq!(Response::read(call).unwrap().success()["ok"], true));
    assert_eq!(game.table().character(seed::MIRA)["data"]["hp"]["current"], 44);
    assert_eq!((game.count(LOGIN), game.count(HANDSHAKE)), (1, 1));
}

#[apply(on_both_databases)]
fn an_idle_tables_socket_is_closed_and_the_next_poll_reports_a_gap(club: Club) {
    let (host, game) = (club.serve(&[LOOPBACK, &["--idle-seconds", "2"]].concat()), Game::new());
    let [first, second] = host.clients(&club.with_cozyvtt("red", &game));
    let cursor = hear(&game, &first, "Before")["next_seq"].clone();
    game.vtt.wait_until(|table| table.seated() == 0);
    let page = poll(&second, &cursor);
    assert!(page["gap"] == true && page["authenticated"] == true, "{page}");
}
