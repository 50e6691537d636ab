//! MCP in each revision, and the things that real clients send.

use serde_json::{Value, json};

use crate::support::{Home, Server};

fn stateless(mut params: Value) -> Value {
    params["_meta"] = json!({
        "io.modelcontextprotocol/protocolVersion": "2026-07-28",
        "io.modelcontextprotocol/clientCapabilities": {},
    });
    params
}

fn two() -> Value {
    json!({"name": "roll_dice", "arguments": {"notation": "1d1+1"}})
}

#[test]
fn every_revision_with_initialize_is_served() {
    let home = Home::new();
    for version in ["2024-11-05", "2025-03-26", "2025-06-18", "2025-11-25"] {
        let mut server = Server::start(home.command(&[]));
        let info = server.initialize(version);
        assert_eq!((&info["protocolVersion"], &info["serverInfo"]["name"]), (&json!(version), &json!("tablehost")));
        assert!(info["instructions"].as_str().unwrap().contains("game master"));
        let result = &server.request("tools/call", two())["result"];
        assert!(result["content"][0]["text"].as_str().unwrap().ends_with("= 2"));
        assert_eq!(result["structuredContent"]["result"], result["content"][0]["text"]);
        assert!(result.get("resultType").is_none());
    }
}

#[test]
fn the_stateless_revision_is_served() {
    let home = Home::new();
    let mut server = Server::start(home.command(&[]));
    let discovered = server.request("server/discover", stateless(json!({})));
    assert!(discovered["result"]["supportedVersions"].as_array().unwrap().contains(&json!("2026-07-28")));
    assert!(server.request("tools/list", stateless(json!({})))["result"]["ttlMs"].is_u64());

    let result = &server.request("tools/call", stateless(two()))["result"];
    assert_eq!((&result["resultType"], &result["structuredContent"]["total"]), (&json!("complete"), &json!(2)));
    assert_eq!(result["_meta"]["io.modelcontextprotocol/serverInfo"]["name"], "tablehost");

    // Calls that rmcp turns away give up their place in the lane.
    assert_eq!(server.request("tools/call", two())["error"]["code"], -32602);
    let mut future = stateless(two());
    future["_meta"]["io.modelcontextprotocol/protocolVersion"] = "2099-01-01".into();
    assert_eq!(server.request("tools/call", future)["error"]["code"], -32022);
    assert_eq!(server.request("tools/call", stateless(two()))["result"]["isError"], false);
}

#[test]
fn whatever_comes_before_initialize_is_answered_and_the_server_stays_up() {
    let home = Home::new();
    let mut server = Server::start(home.command(&[]));
    assert_eq!(server.request("ping", json!({}))["result"], json!({}));
    server.write_line(r#"{"jsonrpc": "2.0", "id": 99, "result": {}}"#);
    for (method, params) in [("server/discover", json!({})), ("no/such", json!({})), ("tools/call", two())] {
        assert!(server.request(method, params)["error"].is_object(), "{method}");
    }
    let mut server = server.initialized();
    assert_eq!(server.request("no/such", json!({}))["error"]["code"], -32601);
    assert_eq!(server.request("tools/call", two())["result"]["isError"], false);
}

#[test]
fn the_tool_list_needs_no_data_folder_and_suits_every_client() {
    fn check(schema: &Value) {
        assert!(schema["type"].is_string(), "{schema}");
        for keyword in ["$ref", "anyOf", "oneOf", "allOf", "pattern", "format", "additionalProperties"] {
            assert!(schema.get(keyword).is_none(), "{schema}");
        }
        assert!(schema["maxLength"].as_u64().is_none_or(|limit| limit <= 100));
        assert_eq!(schema["type"] == "array", schema.get("items").inspect(|items| check(items)).is_some());
        schema["properties"].as_object().into_iter().flatten().for_each(|(_, property)| check(property));
    }

    let home = Home::new();
    home.write("data", "A file where the folder should be.");
    let mut server = home.serve(&[]);
    let listed = server.request("tools/list", json!({}))["result"].clone();
    assert!(listed.get("nextCursor").is_none());
    assert_eq!(listed["tools"].as_array().unwrap().len(), 90);
    for tool in listed["tools"].as_array().unwrap() {
        check(&tool["inputSchema"]);
        assert_eq!(tool["annotations"].as_object().unwrap().len(), 4, "{tool}");
    }
    assert!(server.refused("list_campaigns", json!({})).contains("--data-dir"));
}

#[test]
fn arguments_are_repaired_or_refused_by_name() {
    let home = Home::with_mira();
    let mut server = home.serve(&[]);
    let sloppy = json!({"names": "[\"mira\"]", "amount": "-3", "temporary": "False", "toolCallId": "n8n"});
    assert_eq!(server.ok("change_hit_points", sloppy)["targets"][0]["hp"], 997);
    for params in [json!({"name": "get_character"}), json!({"name": "get_character", "arguments": null})] {
        assert_eq!(server.request("tools/call", params)["result"]["structuredContent"]["hp"], 997);
    }
    assert!(
        server
            .refused("change_hit_points", json!({"names": ["Mira"], "amount": 2.5}))
            .contains("amount must be a whole")
    );
    assert_eq!(server.ok("save_monster", json!({"name": "Rat", "challenge_rating": 0.25}))["xp"], 50);
    server.ok("create_quest", json!({"title": "Rats", "description": "", "objectives": ["Find", "Catch"]}));
    assert!(
        server.ok("update_quest", json!({"title_or_id": "rats", "complete_objective": 2}))["result"]
            .to_string()
            .contains("Catch")
    );
    let refusal = server.refused("add_combatant", json!({"participant": {"name": "Rat", "initiative": 1, "ac": 10}}));
    assert!(refusal.contains("participant.ac") && refusal.contains("armor_class"), "{refusal}");
    let refusal = server.refused("create_npc", json!({"name": "x".repeat(500_000)}));
    assert!(refusal.contains("over the limit") && refusal.len() < 300, "{refusal}");
    assert_eq!(server.request("tools/call", json!({"name": "no_such_tool"}))["error"]["code"], -32602);
    assert_eq!(server.request("tools/call", json!({"name": "next_turn", "arguments": [1]}))["error"]["code"], -32602);
}

#[test]
fn a_broken_message_is_answered_under_its_id() {
    let call = |notation: &[u8]| {
        [
            br#"{"jsonrpc":"2.0","id":700,"method":"tools/call","params":{"name":"roll_dice","arguments":{"notation":"#,
            notation,
            b"}}}",
        ]
        .concat()
    };
    let long = format!("\"{}\"", "1".repeat(5 << 20));
    let home = Home::new();
    let mut server = home.serve(&[]);
    for line in [
        call(["[".repeat(100_000), "]".repeat(100_000)].concat().as_bytes()),
        call(long.as_bytes()),
        format!(r#"{{"method":"tools/call","params":{{"name":{long}}},"jsonrpc":"2.0","id":700}}"#).into_bytes(),
        call(br#""\ud800""#),
        call(b"\"\xff\""),
        call(b"\"cut short"),
        br#"{"jsonrpc":"2.0","id":700,"method":"tools/call"}"#.to_vec(),
        br#"{"jsonrpc":"2.0","id":700,"method":5}"#.to_vec(),
        br#"{"jsonrpc":"2.0","id":700}"#.to_vec(),
    ] {
        server.write_line(line);
        assert!(server.answer(700)["error"]["message"].as_str().unwrap().len() < 400);
    }
    server.write_line("Not JSON at all");
    assert_eq!(server.next_message().unwrap()["error"]["code"], -32700);

    server.write_line(["\r\n\u{feff}".as_bytes(), &call(b"\"1d1\""), b"\r"].concat());
    assert_eq!(server.success(700)["total"], 1);
}

#[test]
fn a_batch_is_answered_by_one_list() {
    let home = Home::new();
    let mut server = Server::start(home.command(&[]));
    server.initialize("2025-03-26");
    let batch = json!([
        {"jsonrpc": "2.0", "id": 10, "method": "tools/call", "params": two()},
        {"jsonrpc": "2.0", "method": "notifications/roots/list_changed"},
        {"jsonrpc": "2.0", "id": 11, "method": "ping"},
        {"jsonrpc": "2.0", "id": 12, "method": "tools/call"},
    ]);
    server.write_line(batch.to_string());
    let mut ids: Vec<_> =
        server.next_message().unwrap().as_array().unwrap().iter().map(|one| one["id"].as_u64()).collect();
    ids.sort();
    assert_eq!(ids, [Some(10), Some(11), Some(12)]);
}

#[test]
fn at_the_end_of_input_running_calls_are_answered_and_the_server_exits() {
    let home = Home::with_mira();
    let mut server = home.serve(&[]);
    let ids: Vec<u64> = (0..5).map(|_| server.send_hit()).collect();
    server.end_input();
    assert_eq!(server.success(ids[4])["targets"][0]["hp"], 995);
    server.close();
    assert!(home.run(&[]).status.success(), "input that is empty from the start is no fault");
}

#[test]
fn a_second_request_under_a_running_ones_id_is_refused_and_not_run() {
    let home = Home::with_mira();
    let mut server = home.serve(&[]);
    let hit = json!({"name": "change_hit_points", "arguments": {"names": ["Mira"], "amount": -1}});
    let request = json!({"jsonrpc": "2.0", "id": 700, "method": "tools/call", "params": hit});
    server.write_line(json!([request, request]).to_string());
    let answers = server.next_message().unwrap();
    assert_eq!((&answers[0]["error"]["code"], &answers[1]["result"]["isError"]), (&json!(-32600), &json!(false)));
    assert_eq!(server.hit_points(), 999);
}

#[test]
fn a_call_that_is_cancelled_too_late_and_its_retry_count_once() {
    let home = Home::with_mira();
    let mut server = home.serve(&[]);
    let cancel = |server: &mut Server, id: u64| {
        server.write_line(
            json!({"jsonrpc": "2.0", "method": "notifications/cancelled", "params": {"requestId": id}}).to_string(),
        );
    };
    let strike = |server: &mut Server| {
        let id = server.send_hit();
        let answer = server.success(id);
        (id, (answer["targets"][0]["hp"].as_i64().unwrap(), answer["repeat"].is_string()))
    };
    let (first, _) = strike(&mut server);
    cancel(&mut server, first);
    assert_eq!(server.hit_points(), 999);
    server.refused("next_turn", json!({}));
    assert_eq!([strike(&mut server).1, strike(&mut server).1], [(999, true), (998, false)]);

    // After any write, here or by another process, the same call is a new one.
    for is_here in [true, false] {
        let (id, (left, _)) = strike(&mut server);
        cancel(&mut server, id);
        if is_here {
            server.ok("undo", json!({}));
        } else {
            assert!(home.run(&["call", "undo"]).status.success());
        }
        assert_eq!(strike(&mut server).1, (left, false));
    }

    // Wherever in the call the cancellation falls.
    let before = server.hit_points();
    for round in 1..=100 {
        let id = server.send_hit();
        std::thread::sleep(std::time::Duration::from_micros(round % 20 * 60));
        cancel(&mut server, id);
        assert_eq!(strike(&mut server).1.0, before - round as i64);
    }
}
