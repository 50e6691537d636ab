//! Every call is run, unless there is proof that its client gave an identical one up.

use std::io::Read;
use std::net::{Shutdown, TcpStream};
use std::time::Duration;

use cozyvtt_test_server::{Fault, seed};
use serde_json::{Value, json};
use socket2::SockRef;
use tablehost_harness::http::Response;
use tablehost_harness::{apply, on_both_databases};

use super::support::{Client, Club, LOOPBACK, hit};
use crate::cozyvtt::game::Game;

/// A client of a revision with `initialize`. Its messages go to each replica in turn.
struct Session {
    clients: [Client; 2],
    id: String,
    sent: usize,
}

impl Session {
    fn begin(clients: &[Client; 2]) -> Self {
        let hello = json!({"protocolVersion": "2025-11-25", "capabilities": {}, "clientInfo": {"name": "test", "version": "1"}});
        let greeting = json!({"jsonrpc": "2.0", "id": 0, "method": "initialize", "params": hello});
        let id = clients[0].http("POST /mcp", &[], greeting.to_string()).header("mcp-session-id").to_owned();
        Self { clients: clients.clone(), id, sent: 0 }
    }

    fn send(&mut self, message: &Value) -> TcpStream {
        self.sent += 1;
        let headers = [("Mcp-Session-Id", &*self.id), ("MCP-Protocol-Version", "2025-11-25")];
        self.clients[self.sent % 2].open("POST /mcp", &headers, message.to_string().as_bytes()).unwrap()
    }

    fn call(&mut self, id: u64, tool: &str, arguments: Value) -> Response {
        Response::read(self.send(&call(id, tool, arguments))).unwrap()
    }

    /// Gives Mira's hit points as the answer has them, and whether it is one that is given again.
    fn strike(&mut self, id: u64) -> (i64, bool) {
        struck(&self.call(id, "change_hit_points", hit()))
    }

    fn cancel(&mut self, id: u64) {
        let notice = json!({"jsonrpc": "2.0", "method": "notifications/cancelled", "params": {"requestId": id}});
        assert_eq!(Response::read(self.send(&notice)).unwrap().status, 202);
    }
}

fn call(id: u64, tool: &str, arguments: Value) -> Value {
    json!({"jsonrpc": "2.0", "id": id, "method": "tools/call", "params": {"name": tool, "arguments": arguments}})
}

fn struck(response: &Response) -> (i64, bool) {
    let answer = response.success();
    (answer["targets"][0]["hp"].as_i64().unwrap(), answer["repeat"].is_string())
}

/// Closes in order. Dropping it is not enough: a process that another test is starting holds a copy for a moment.
fn close(mut stream: TcpStream) {
    stream.shutdown(Shutdown::Both).unwrap();
    let mut answer = Vec::new();
    stream.read_to_end(&mut answer).ok();
    assert!(answer.is_empty());
}

#[apply(on_both_databases)]
fn a_connection_that_is_reset_after_its_answer_proves_nothing(club: Club) {
    let host = club.serve(&[]);
    let clients = host.clients(&club.with_mira("red", &[]));
    for round in 1..=30 {
        let stream = clients[0].send_call("change_hit_points", hit()).unwrap();
        // As HAProxy ends one.
        SockRef::from(&stream).set_linger(Some(Duration::ZERO)).unwrap();
        assert_eq!(struck(&Response::read(stream).unwrap()), (2000 - round, false));
    }
}

#[apply(on_both_databases)]
fn a_cancelled_call_and_its_retry_count_once_on_any_replica(club: Club) {
    let host = club.serve(&[]);
    let clients = host.clients(&club.with_mira("red", &[]));
    let mut session = Session::begin(&clients);
    assert_eq!([session.strike(1), session.strike(2)], [(1999, false), (1998, false)]);
    session.cancel(2);
    assert_eq!(clients[1].hit_points(), 1998, "a read ends nothing");
    assert_eq!([session.strike(3), session.strike(4)], [(1998, true), (1997, false)]);

    // A retry can be given up too.
    session.cancel(4);
    assert_eq!(session.strike(5), (1997, true));
    session.cancel(5);
    assert_eq!(session.strike(6), (1997, true));

    // A cancellation may overtake its call.
    session.cancel(7);
    assert!(session.call(7, "change_hit_points", hit()).text().contains("cancelled"));
    assert_eq!(session.strike(8), (1996, false));
}

#[apply(on_both_databases)]
fn one_clients_cancellation_is_no_proof_about_anothers_call(club: Club) {
    let host = club.serve(&[]);
    let clients = host.clients(&club.with_mira("red", &[]));
    let (mut ada, mut bea) = (Session::begin(&clients), Session::begin(&clients));
    ada.strike(1);
    bea.cancel(1);
    assert_eq!(ada.strike(2), (1998, false));
    ada.cancel(2);
    assert_eq!(bea.strike(2), (1997, false));
}

#[apply(on_both_databases)]
fn a_kept_answer_ends_at_the_tables_next_write(club: Club) {
    let host = club.serve(&[]);
    let clients = host.clients(&club.with_mira("red", &[]));
    let mut session = Session::begin(&clients);
    session.strike(1);
    session.cancel(1);
    clients[1].ok("undo", json!({}));
    assert_eq!(session.strike(2), (1999, false));

    session.cancel(2);
    club.run(&["call", "undo", "--table", "red"]);
    assert_eq!(session.strike(3), (1999, false));

    session.cancel(3);
    session.call(4, "create_campaign", json!({"name": "Another", "description": ""})).success();
    assert_eq!(session.call(5, "change_hit_points", hit()).json()["result"]["isError"], true);
}

#[apply(on_both_databases)]
fn calls_with_one_idempotency_key_count_once_even_side_by_side(club: Club) {
    let host = club.serve(&[]);
    let clients = host.clients(&club.with_mira("red", &[]));
    let send = |replica: usize, key: &str, message: &Value| {
        clients[replica % 2].open("POST /mcp", &[("Idempotency-Key", key)], message.to_string().as_bytes()).unwrap()
    };
    let strike = call(1, "change_hit_points", hit());
    for round in 1..=20 {
        let sent = [0, 1, 2].map(|replica| send(replica, &format!("key {round}"), &strike));
        let mut answers = sent.map(|stream| struck(&Response::read(stream).unwrap()));
        answers.sort_unstable();
        assert_eq!(answers, [false, true, true].map(|is_repeat| (2000 - round, is_repeat)));
    }
    let heal = call(1, "change_hit_points", json!({"names": ["Mira"], "amount": 10}));
    assert_eq!(struck(&Response::read(send(0, "key 20", &heal)).unwrap()), (1990, false));

    let batch = json!([strike, call(2, "change_hit_points", hit())]);
    (0..2).for_each(|replica| assert_eq!(Response::read(send(replica, "batch", &batch)).unwrap().status, 200));
    assert_eq!(clients[0].hit_points(), 1988);
}

#[test]
fn a_connection_that_closes_during_the_commit_leaves_the_answer_to_the_retry() {
    let club = Club::sqlite();
    let server = club.serve_one(&[]);
    let client = server.client(&club.with_mira("red", &[]));
    let other = rusqlite::Connection::open(club.home.path("data/tablehost.db")).unwrap();
    for round in 1..=10 {
        client.hit_points();
        other.execute_batch("BEGIN IMMEDIATE").unwrap();
        let stream = client.send_call("change_hit_points", hit()).unwrap();
        // So that the close falls before the commit in some rounds, and during it in others.
        std::thread::sleep(Duration::from_millis(round % 5 * 5));
        close(stream);
        let retry = client.send_call("change_hit_points", hit()).unwrap();
        other.execute_batch("COMMIT").unwrap();
        assert_eq!(struck(&Response::read(retry).unwrap()).0, 2000 - round as i64);
    }
    assert_eq!(client.hit_points(), 1990);
}

#[apply(on_both_databases)]
fn a_write_that_a_service_has_already_is_not_sent_again(club: Club) {
    let (game, host) = (Game::new(), club.serve(LOOPBACK));
    let clients = host.clients(&club.with_cozyvtt("red", &game));
    let blow = json!({"character_id": seed::MIRA, "delta": -7});
    let left = |response: Response| response.success()["data"]["result"]["hp"]["current"].clone();
    game.inject("character.hp.update", Fault::Hold);
    let broken = clients[0].send_call("token_hp_update", blow.clone()).unwrap();
    game.vtt.wait_until(|table| table.held() == 1);
    close(broken);
    game.table().release();
    // The first replica has the lease, so the second's calls are passed on.
    assert_eq!(left(clients[1].call("token_hp_update", blow.clone())), 43);

    let mut session = Session::begin(&clients);
    game.inject("character.hp.update", Fault::Hold);
    let _cancelled = session.send(&call(1, "token_hp_update", blow.clone()));
    game.vtt.wait_until(|table| table.held() == 1);
    session.cancel(1);
    let retry = session.send(&call(2, "token_hp_update", blow.clone()));
    game.table().release();
    assert_eq!(left(Response::read(retry).unwrap()), 36);

    session.cancel(2);
    clients[0].data("chat_send", json!({"content": "Did that hit?"}));
    assert_eq!(left(session.call(3, "token_hp_update", blow)), 29);
    assert_eq!(game.count("character.hp.update"), 3);
}
