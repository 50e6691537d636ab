//! A call that is sent again because its connection broke counts once.

use std::io::Read;
use std::net::{Shutdown, TcpStream};
use std::time::Duration;

use cozyvtt_test_server::{Fault, seed};
use serde_json::json;
use socket2::{SockAddr, SockAddrStorage, SockRef};

use super::support::{LOOPBACK, hit, on_both};
use crate::cozyvtt::game::Game;

/// Closes in order, and says whether that was before any answer came. One that had come is read, as a client's would be.
/// Dropping it is not enough: a process that another test is starting holds a copy for a moment.
fn close(mut stream: TcpStream) -> bool {
    stream.shutdown(Shutdown::Both).unwrap();
    let mut answer = Vec::new();
    stream.read_to_end(&mut answer).ok();
    answer.is_empty()
}

/// Waits for the answer to arrive, and resets the connection with it unread.
fn lose_answer(stream: TcpStream) {
    assert_eq!(stream.peek(&mut [0]).unwrap(), 1);
    let storage = SockAddrStorage::zeroed();
    let length = storage.size_of();
    #[allow(unsafe_code, reason = "zeroes are an address of the family AF_UNSPEC, at any length")]
    let nowhere = unsafe { SockAddr::new(storage, length) };
    // On Linux this resets it at once, whoever has a copy. Elsewhere the drop does.
    SockRef::from(&stream).connect(&nowhere).ok();
}

#[test]
fn after_a_connection_that_closed_at_once_damage_is_dealt_once() {
    on_both(|club| {
        let host = club.serve(&[]);
        let clients = host.clients(&club.with_mira("red", &[]));
        let mut repeats = 0;
        for round in 1..=200 {
            let stream = clients[0].send_call("change_hit_points", hit()).unwrap();
            // So that the break falls at every stage of the call.
            std::thread::sleep(Duration::from_micros(round % 20 * 50));
            if close(stream) {
                clients[0].ok("change_hit_points", hit());
                repeats += 1;
            }
            assert_eq!(clients[0].hit_points(), 2000 - round as i64);
        }
        assert!(repeats > 0);
    });
}

#[test]
fn straight_after_a_reset_damage_is_dealt_once() {
    on_both(|club| {
        let host = club.serve(&[]);
        let clients = host.clients(&club.with_mira("red", &[]));
        for round in 1..=20 {
            lose_answer(clients[0].send_call("change_hit_points", hit()).unwrap());
            clients[0].ok("change_hit_points", hit());
            assert_eq!(clients[0].hit_points(), 2000 - round as i64);
        }
    });
}

#[test]
fn each_call_of_a_batch_that_is_sent_again_counts_once() {
    on_both(|club| {
        let server = club.serve_one(&[]);
        let client = server.client(&club.with_mira("red", &[]));
        let params = json!({"name": "change_hit_points", "arguments": hit()});
        let batch =
            json!([1, 2].map(|id| json!({"jsonrpc": "2.0", "id": id, "method": "tools/call", "params": params})));
        lose_answer(client.open("POST /mcp", &[], batch.to_string().as_bytes()).unwrap());
        assert_eq!(client.http("POST /mcp", &[], batch.to_string()).status, 200);
        assert_eq!(client.hit_points(), 1998);
    });
}

#[test]
fn an_answer_that_was_never_read_goes_to_the_repeat_and_to_no_other_call() {
    on_both(|club| {
        let host = club.serve(&[]);
        let [red, blue] = ["red", "blue"].map(|table| host.clients(&club.with_mira(table, &[])));
        for (client, left) in red.iter().zip([1999, 1988]) {
            lose_answer(red[0].send_call("change_hit_points", hit()).unwrap());
            blue[0].ok("change_hit_points", hit());
            red[0].ok("change_hit_points", json!({"names": ["Mira"], "amount": -10}));
            let repeat = client.call("change_hit_points", hit());
            assert_eq!(repeat.success()["targets"][0]["hp"], left);
            assert!(repeat.body.contains("again"), "{repeat:?}");
        }
        assert_eq!((red[0].hit_points(), blue[0].hit_points()), (1978, 1998));

        // The kept answers are spent, and the same blow struck on purpose counts each time.
        for (client, left) in [(&red[0], 1977), (&red[0], 1976), (&red[1], 1975)] {
            assert_eq!(client.ok("change_hit_points", hit())["targets"][0]["hp"], left);
        }
    });
}

#[test]
fn a_write_that_a_service_has_already_is_not_sent_again() {
    on_both(|club| {
        let (game, host) = (Game::new(), club.serve(LOOPBACK));
        let clients = host.clients(&club.with_cozyvtt("red", &game));
        let blow = json!({"character_id": seed::MIRA, "delta": -7});
        // The first takes the lease, so the second's broken call is a forwarded one.
        for (client, left) in clients.iter().zip([43, 36]) {
            game.inject("character.hp.update", Fault::Hold);
            let broken = client.send_call("token_hp_update", blow.clone()).unwrap();
            game.vtt.wait_until(|table| table.held() == 1);
            assert!(close(broken));
            game.table().release();
            assert_eq!(clients[1].data("token_hp_update", blow.clone())["result"]["hp"]["current"], left);
        }
        lose_answer(clients[1].send_call("token_hp_update", blow.clone()).unwrap());
        clients[0].data("chat_send", json!({"content": "Did that hit?"}));
        assert_eq!(clients[0].data("token_hp_update", blow)["result"]["hp"]["current"], 29);
        assert_eq!(game.count("character.hp.update"), 3);
    });
}
