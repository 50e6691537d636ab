//! Just enough HTTP/1.1 for MCP, with a connection for each request, which a test can break.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::TcpStream;

use serde_json::{Value, json};

use super::PATIENCE;
use crate::support::text;

#[derive(Clone)]
pub struct Client {
    pub port: u16,
    /// Not sent if it is empty.
    pub token: String,
}

#[derive(Debug)]
pub struct Response {
    pub status: u16,
    head: String,
    pub body: String,
}

/// The arguments of `change_hit_points` that take one from Mira.
pub fn hit() -> Value {
    json!({"names": ["Mira"], "amount": -1})
}

impl Client {
    /// Sends a request without waiting. A header that is given replaces the usual one, and an empty one removes it.
    pub fn open(&self, line: &str, headers: &[(&str, &str)], body: &[u8]) -> io::Result<TcpStream> {
        let (host, length) = (format!("127.0.0.1:{}", self.port), body.len().to_string());
        let bearer = if self.token.is_empty() { String::new() } else { format!("Bearer {}", self.token) };
        let usual = [
            ("Host", &*host),
            ("Authorization", &bearer),
            ("Accept", "application/json, text/event-stream"),
            ("Content-Type", "application/json"),
            ("Content-Length", &length),
        ];
        let usual = usual.iter().filter(|(name, _)| headers.iter().all(|(given, _)| given != name));
        let sent = usual.chain(headers).filter(|(_, value)| !value.is_empty());
        let head: String = sent.map(|(name, value)| format!("{name}: {value}\r\n")).collect();
        let mut stream = TcpStream::connect(&host)?;
        stream.set_read_timeout(Some(PATIENCE))?;
        stream.set_write_timeout(Some(PATIENCE))?;
        // A server may answer and hang up before it has read a body that it refuses.
        stream.write_all(&[format!("{line} HTTP/1.1\r\n{head}\r\n").as_bytes(), body].concat()).ok();
        Ok(stream)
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

impl Response {
    /// Reads all of it before closing, since unread bytes would make the close a reset.
    pub fn read(stream: TcpStream) -> io::Result<Self> {
        fn line(reader: &mut impl BufRead) -> io::Result<String> {
            let mut line = String::new();
            reader.read_line(&mut line)?;
            if line.ends_with('\n') { Ok(line) } else { Err(io::ErrorKind::UnexpectedEof.into()) }
        }
        fn bytes(reader: &mut impl Read, length: usize) -> io::Result<Vec<u8>> {
            let mut bytes = vec![0; length];
            reader.read_exact(&mut bytes).map(|()| bytes)
        }

        let (mut reader, mut head) = (BufReader::new(stream), String::new());
        while !head.ends_with("\r\n\r\n") {
            head += &line(&mut reader)?;
        }
        let response = Self { status: head[9..12].parse().unwrap(), head, body: String::new() };
        let mut body = bytes(&mut reader, response.header("content-length").parse().unwrap_or(0))?;
        let mut has_chunks = response.header("transfer-encoding") == "chunked";
        while has_chunks {
            let length = usize::from_str_radix(line(&mut reader)?.trim(), 16).unwrap();
            body.extend(&bytes(&mut reader, length + 2)?[..length]);
            has_chunks = length > 0;
        }
        Ok(Self { body: text(&body), ..response })
    }

    /// Empty if there is none.
    pub fn header(&self, name: &str) -> &str {
        let mut headers = self.head.lines().filter_map(|line| line.split_once(": "));
        headers.find(|(own, _)| own.eq_ignore_ascii_case(name)).map_or("", |(_, value)| value)
    }

    /// The body, or the last event of a stream.
    #[track_caller]
    pub fn json(&self) -> Value {
        let event = self.body.lines().filter_map(|line| line.strip_prefix("data:")).next_back();
        let parsed = serde_json::from_str(event.unwrap_or(&self.body));
        assert!(parsed.is_ok(), "{self:?}");
        parsed.unwrap()
    }

    /// The structured content of a call that must have succeeded.
    #[track_caller]
    pub fn success(&self) -> Value {
        let mut answer = self.json();
        assert!(self.status == 200 && answer["result"]["isError"] == false, "{self:?}");
        answer["result"]["structuredContent"].take()
    }
}
