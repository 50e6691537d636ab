//! The endpoint and what stands around it: revisions, checks of a request, metrics, the log and stopping.

use cozyvtt_test_server::{Fault, seed};
use serde_json::{Value, json};
use tablehost_harness::http::Response;
use tablehost_harness::postgres::Cluster;
use tablehost_harness::{apply, eventually, on_both_databases};

use super::support::{Club, LOOPBACK, Replica, SECRET_KEY, hit};
use crate::cozyvtt::game::{Game, assert_says, column};

fn message(id: u64, method: &str, params: Value) -> Value {
    json!({"jsonrpc": "2.0", "id": id, "method": method, "params": params})
}

fn two() -> Value {
    json!({"name": "roll_dice", "arguments": {"notation": "1d1+1"}})
}

#[apply(on_both_databases)]
fn every_revision_with_initialize_is_served_by_any_replica(club: Club) {
    let host = club.serve(&[]);
    let [first, second] = host.clients(&club.create("red", &[]));
    for version in ["2024-11-05", "2025-03-26", "2025-06-18", "2025-11-25"] {
        let hello =
            json!({"protocolVersion": version, "capabilities": {}, "clientInfo": {"name": "test", "version": "1"}});
        let greeting = first.http("POST /mcp", &[], message(1, "initialize", hello).to_string());
        assert_eq!(greeting.json()["result"]["protocolVersion"], version);
        assert_eq!(greeting.header("mcp-session-id").len(), 32);

        let headers = [("MCP-Protocol-Version", if version < "2025-06-18" { "" } else { version })];
        let ready = r#"{"jsonrpc": "2.0", "method": "notifications/initialized"}"#;
        assert_eq!(second.http("POST /mcp", &headers, ready).status, 202);
        let answer = second.http("POST /mcp", &headers, message(2, "tools/call", two()).to_string());
        assert_eq!(answer.success()["total"], 2);
        assert!(answer.json()["result"].get("resultType").is_none());
    }
    assert_eq!(first.http("GET /mcp", &[], "").status, 405);
}

#[test]
fn the_stateless_revision_is_served() {
    let club = Club::sqlite();
    let server = club.serve_one(&[]);
    let client = server.client(&club.create("red", &[]));
    let discovered = client.request("server/discover", json!({})).json();
    assert!(discovered["result"]["supportedVersions"].as_array().unwrap().contains(&json!("2026-07-28")));
    assert_eq!(client.request("tools/list", json!({})).json()["result"]["cacheScope"], "private");
    assert_eq!(client.request("tools/call", two()).json()["result"]["resultType"], "complete");
    let unknown = client.request("no/such", json!({}));
    assert_eq!((unknown.status, &unknown.json()["error"]["code"]), (404, &json!(-32601)));

    let mut call = message(1, "tools/call", two());
    call["params"]["_meta"] = json!({
        "io.modelcontextprotocol/protocolVersion": "2026-07-28",
        "io.modelcontextprotocol/clientCapabilities": {},
    });
    for (method, name) in [("", "roll_dice"), ("tools/list", "roll_dice"), ("tools/call", "undo")] {
        let headers = [("MCP-Protocol-Version", "2026-07-28"), ("Mcp-Method", method), ("Mcp-Name", name)];
        let refusal = client.http("POST /mcp", &headers, call.to_string());
        assert_eq!((refusal.status, &refusal.json()["error"]["code"]), (400, &json!(-32020)), "{method} {name}");
    }
}

#[test]
fn a_batch_runs_in_order_and_is_answered_by_one_list() {
    let club = Club::sqlite();
    let server = club.serve_one(&[]);
    let client = server.client(&club.with_mira("red", &[]));
    let strike = json!({"name": "change_hit_points", "arguments": hit()});
    let batch = json!([
        message(10, "tools/call", strike.clone()),
        {"jsonrpc": "2.0", "method": "notifications/roots/list_changed"},
        message(11, "tools/call", strike),
        message(12, "ping", json!({})),
    ]);
    let mut answers = client.http("POST /mcp", &[], batch.to_string()).json();
    answers.as_array_mut().unwrap().sort_by_key(|answer| answer["id"].as_u64());
    assert_eq!(column(&answers, "id"), [10, 11, 12]);
    assert_eq!([0, 1].map(|at| answers[at]["result"]["structuredContent"]["targets"][0]["hp"].clone()), [1999, 1998]);
}

#[test]
fn only_known_hosts_and_origins_are_served() {
    let club = Club::sqlite();
    let (public, app) = ("https://club.test", "https://app.test");
    let server = club.serve_one(&["--public-url", public, "--allow-host", "inner.test", "--allow-origin", app]);
    let client = server.client(&club.create("red", &[]));
    for (header, taken, refused) in [
        (
            "Host",
            &["localhost:1", "[::1]:1", "192.0.2.7", "club.test", "inner.test:1"][..],
            ["evil.test", "club.test.evil.test"],
        ),
        ("Origin", &[public, app], ["null", "https://app.test.evil.test"]),
        ("Origin", &[], ["http://app.test", "https://app.test:444"]),
    ] {
        taken.iter().for_each(|value| assert_eq!(client.knock(&[(header, value)]).status, 200, "{value}"));
        refused.iter().for_each(|value| assert_eq!(client.knock(&[(header, value)]).status, 403, "{value}"));
    }

    let (browser, wanted) = (server.client(""), "authorization, content-type, mcp-protocol-version");
    let ask = |origin| {
        let headers =
            [("Origin", origin), ("Access-Control-Request-Method", "POST"), ("Access-Control-Request-Headers", wanted)];
        browser.http("OPTIONS /mcp", &headers, "")
    };
    let allowed = ask(app);
    assert!(allowed.status < 300, "{allowed:?}");
    wanted.split(", ").for_each(|name| assert_says(allowed.header("access-control-allow-headers"), name));
    for response in [allowed, client.knock(&[("Origin", app)]), browser.knock(&[("Origin", app)])] {
        assert_eq!(response.header("access-control-allow-origin"), app, "{response:?}");
    }
    assert_eq!(ask("https://evil.test").header("access-control-allow-origin"), "");
}

#[test]
fn oversized_and_deeply_nested_bodies_are_refused() {
    let club = Club::sqlite();
    let server = club.serve_one(&[]);
    let client = server.client(&club.create("red", &[]));
    let ping = |value: String| format!(r#"{{"jsonrpc":"2.0","id":1,"method":"ping","params":{{"x":{value}}}}}"#);
    let long = |length| ping(format!("\"{}\"", "[".repeat(length)));
    let deep = |depth| ping("[".repeat(depth) + &"]".repeat(depth));
    for (body, status) in
        [(long(5 << 20), 413), (deep(130), 400), (deep(1_000_000), 400), (long(3 << 20), 200), (deep(100), 200)]
    {
        assert_eq!(client.http("POST /mcp", &[], &body).status, status, "{} bytes", body.len());
    }
    assert_eq!(client.http("POST /mcp", &[], "Not JSON at all").status, 400);

    // Neither body ever ends, so these refusals did not wait for that.
    assert_eq!(client.http("POST /mcp", &[("Content-Length", "1000000000")], "").status, 413);
    let chunks = format!("100000\r\n{}\r\n", " ".repeat(1 << 20)).repeat(5);
    assert_eq!(
        client.http("POST /mcp", &[("Content-Length", ""), ("Transfer-Encoding", "chunked")], chunks).status,
        413
    );
    assert_eq!(client.status(), 200);
}

#[test]
fn health_is_for_anyone_and_metrics_are_for_the_operator() {
    const OPERATOR: &str = "the-token-of-the-operator";
    let club = Club::sqlite();
    let tenant = club.create("tuesday", &[]);
    for (flags, variable, readers) in
        [(&[][..], OPERATOR, &[OPERATOR][..]), (&["--public-url", "https://club.test"], "", &[]), (&[], "", &[])]
    {
        let mut command = club.serving(flags);
        command.env("TABLEHOST_METRICS_TOKEN", variable);
        let server = Replica::start(command);
        let health = server.client("").http("GET /health", &[], "");
        assert_eq!((health.status, health.text().trim()), (200, "ok"));
        for token in ["", &tenant, OPERATOR] {
            let read = |headers| server.client(token).http("GET /metrics", headers, "");
            let before = read(&[]);
            assert_eq!(before.status == 200, readers.contains(&token), "{flags:?} {token}: {before:?}");
            assert_eq!(read(&[("X-Forwarded-For", "192.0.2.7")]).status == 200, !token.is_empty() && token == variable);
            if before.status == 200 {
                server.client(&tenant).request("tools/call", two()).success();
                let after = read(&[]).text().to_owned();
                assert!(after.contains("# TYPE ") && after != before.text() && !after.contains("tuesday"), "{after}");
            }
        }
    }
}

#[apply(on_both_databases)]
fn the_log_is_json_with_the_tables_name_and_no_secret(club: Club) {
    let game = Game::new();
    let (token, wrong) = (club.with_cozyvtt("tuesday", &game), "a-token-that-is-almost-right");
    club.run(&["table", "set", "tuesday", "--toolsets", "cozyvtt,5e"]);
    let link = club.link("tuesday", "gm");
    let mut command = club.serving(LOOPBACK);
    command.env("TABLEHOST_LOG_LEVEL", "DEBUG");
    let mut server = Replica::start(command);
    let client = server.client(&token);
    client.data("chat_send", json!({"content": "the butler did it"}));
    client.refused("load_campaign", json!({"name": "the butler did it"}));
    assert_eq!((server.client(wrong).status(), server.web().get(&link).status), (401, 200));
    server.terminate();
    assert_eq!(server.exit_code(), Some(0));

    let log = server.log();
    log.iter().for_each(|line| assert!(serde_json::from_str(line).is_ok_and(|one: Value| one.is_object()), "{line}"));
    let (log, cookie) = (log.join("\n"), game.table().record.cookies[0].clone());
    assert!(log.contains("\"tuesday\""), "{log}");
    let link = link.rsplit('/').nth(1).unwrap();
    for secret in [&token, wrong, link, &cookie, seed::PASSWORD, SECRET_KEY, Cluster::PASSWORD, "butler"] {
        assert!(!log.contains(secret), "{secret} is in {log}");
    }
}

#[apply(on_both_databases)]
fn sigterm_lets_a_running_call_finish_and_waits_for_no_page(club: Club) {
    let game = Game::new();
    let token = club.with_cozyvtt("red", &game);
    let other = club.with_sample("blue");
    let mut server = club.serve_one(LOOPBACK);
    let mut page = server.web().get(&format!("{}feed?views=party", club.link("blue", "table")));
    page.event().unwrap();
    game.inject("GET {C}/maps", Fault::Hold);
    let running = server.client(&token).send_call("map_list", json!({})).unwrap();
    game.vtt.wait_until(|table| table.held() == 1);

    server.terminate();
    let is_served = |sent: std::io::Result<_>| sent.and_then(Response::read).is_ok_and(|reply| reply.status != 503);
    eventually("it is stopping", || !is_served(server.client("").open("GET /health", &[], b"")));
    assert!(!is_served(server.client(&other).send_call("list_campaigns", json!({}))));
    assert!(page.event().is_none());
    game.table().release();
    assert_eq!(Response::read(running).unwrap().success()["ok"], true);
    assert_eq!(server.exit_code(), Some(0));
}

#[test]
fn sqlite_has_one_server_at_a_time() {
    let club = Club::sqlite();
    let _first = club.serve_one(&[]);
    assert!(matches!(Replica::spawn(club.serving(&[])).exit_code(), Some(1 | 2)));
}
