//! An MCP client over HTTP. Each request has a connection of its own, which a test can break.

use std::io;
use std::net::TcpStream;

use serde_json::{Value, json};
use tablehost_harness::http::{Request, Response};

#[derive(Clone)]
pub struct Client {
    pub port: u16,
    /// Not sent if it is empty.
    pub token: String,
}

/// The arguments of `change_hit_points` that take one from Mira.
pub fn hit() -> Value {
    json!({"names": ["Mira"], "amount": -1})
}

impl Client {
    /// Sends a request without waiting. A header that is given replaces the usual one, and an empty one removes it.
    pub fn open(&self, line: &str, headers: &[(&str, &str)], body: &[u8]) -> io::Result<TcpStream> {
        let bearer = if self.token.is_empty() { String::new() } else { format!("Bearer {}", self.token) };
        let usual = [
            ("Authorization", &*bearer),
            ("Accept", "application/json, text/event-stream"),
            ("Content-Type", "application/json"),
        ];
        Request::new(self.port, line, &[&usual, headers].concat(), body).send()
    }

    #[track_caller]
    pub fn http(&self, line: &str, headers: &[(&str, &str)], body: impl AsRef<[u8]>) -> Response {
        Response::read(self.open(line, headers, body.as_ref()).unwrap()).unwrap()
    }

    /// A `tools/list` of the era of `initialize`.
    #[track_caller]
    pub fn knock(&self, headers: &[(&str, &str)]) -> Response {
        self.http("POST /mcp", headers, r#"{"jsonrpc": "2.0", "id": 1, "method": "tools/list"}"#)
    }

    #[track_caller]
    pub fn status(&self) -> u16 {
        self.knock(&[]).status
    }

    /// Sends a request of the stateless revision.
    pub fn send(&self, method: &str, mut params: Value) -> io::Result<TcpStream> {
        let version = "2026-07-28";
        params["_meta"] = json!({
            "io.modelcontextprotocol/protocolVersion": version,
            "io.modelcontextprotocol/clientCapabilities": {},
        });
        let name = params["name"].as_str().or(params["uri"].as_str()).unwrap_or_default();
        let body = json!({"jsonrpc": "2.0", "id": 1, "method": method, "params": params}).to_string();
        let headers = [("MCP-Protocol-Version", version), ("Mcp-Method", method), ("Mcp-Name", name)];
        self.open("POST /mcp", &headers, body.as_bytes())
    }

    #[track_caller]
    pub fn request(&self, method: &str, params: Value) -> Response {
        self.send(method, params).and_then(Response::read).unwrap()
    }

    pub fn send_call(&self, tool: &str, arguments: Value) -> io::Result<TcpStream> {
        self.send("tools/call", json!({"name": tool, "arguments": arguments}))
    }

    #[track_caller]
    pub fn call(&self, tool: &str, arguments: Value) -> Response {
        self.send_call(tool, arguments).and_then(Response::read).unwrap()
    }

    #[track_caller]
    pub fn ok(&self, tool: &str, arguments: Value) -> Value {
        self.call(tool, arguments).success()
    }

    /// The text of a call that must fail.
    #[track_caller]
    pub fn refused(&self, tool: &str, arguments: Value) -> String {
        let answer = self.call(tool, arguments).json();
        assert_eq!(answer["result"]["isError"], true, "{answer}");
        answer["result"]["content"][0]["text"].as_str().unwrap().to_owned()
    }

    /// The data of a CozyVTT call that must succeed.
    #[track_caller]
    pub fn data(&self, tool: &str, arguments: Value) -> Value {
        let mut result = self.ok(tool, arguments);
        assert_eq!(result["ok"], true, "{result}");
        result["data"].take()
    }

    #[track_caller]
    pub fn has_tool(&self, name: &str) -> bool {
        let listed = self.request("tools/list", json!({})).json();
        listed["result"]["tools"].as_array().unwrap().iter().any(|tool| tool["name"] == name)
    }

    #[track_caller]
    pub fn hit_points(&self) -> i64 {
        self.ok("get_character", json!({"name_or_id": "Mira"}))["hp"].as_i64().unwrap()
    }
}
