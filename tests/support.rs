//! A throwaway home for the binary, and a small MCP client.

use std::collections::HashMap;
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdin, Command, Output, Stdio};
use std::sync::{OnceLock, mpsc};
use std::{fs, thread};

use serde_json::{Value, json};
use tablehost_harness::PATIENCE;

pub const SAMPLE: &[u8] = include_bytes!("fixtures/dnd5e-dndkit-save.json");

/// Cargo's target folder.
fn target_dir() -> &'static Path {
    Path::new(env!("CARGO_TARGET_TMPDIR")).parent().unwrap()
}

/// The binary under test, as `make build` leaves it, or the one that `TABLEHOST_BINARY` names.
pub fn binary() -> &'static str {
    static PATH: OnceLock<String> = OnceLock::new();
    PATH.get_or_init(|| {
        let built = || target_dir().join("release/tablehost").to_str().unwrap().to_owned();
        let path = std::env::var("TABLEHOST_BINARY").unwrap_or_else(|_| built());
        assert!(Path::new(&path).is_file(), "there is no {path}: run `make build` first");
        path
    })
}

/// A home folder of its own. Only the cache of compiled code is shared between tests.
pub struct Home {
    folder: tempfile::TempDir,
}

impl Home {
    pub fn new() -> Self {
        static WARM: OnceLock<()> = OnceLock::new();
        let home = || Self { folder: tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap() };
        WARM.get_or_init(|| assert!(home().run(&["call", "list_campaigns"]).status.success()));
        home()
    }

    /// With a campaign, and in it Mira at 1,000 hit points.
    pub fn with_mira() -> Self {
        let home = Self::new();
        let mut server = home.serve(&[]);
        server.ok("create_campaign", json!({"name": "Test", "description": "A test."}));
        server.ok(
            "create_character",
            json!({"name": "Mira", "character_class": "Fighter", "race": "Elf", "hit_points_max": 1000}),
        );
        server.close();
        home
    }

    pub fn path(&self, relative: &str) -> PathBuf {
        self.folder.path().join(relative)
    }

    pub fn write(&self, relative: &str, content: impl AsRef<[u8]>) -> PathBuf {
        let path = self.path(relative);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, content).unwrap();
        path
    }

    /// The binary, with `data` as its data folder and none of the caller's variables.
    pub fn command(&self, arguments: &[&str]) -> Command {
        self.command_for(binary(), arguments)
    }

    /// The binary, started by a shell after `setup`.
    pub fn limited(&self, setup: &str, arguments: &[&str]) -> Command {
        let mut command = self.command_for("/bin/sh", &["-c", &format!("{setup} && exec \"$0\" \"$@\""), binary()]);
        command.args(arguments);
        command
    }

    fn command_for(&self, program: &str, arguments: &[&str]) -> Command {
        let mut command = Command::new(program);
        command.args(arguments).env_clear().current_dir(self.folder.path()).stdin(Stdio::null());
        command.env("HOME", self.folder.path()).env("TABLEHOST_DATA_DIR", self.path("data"));
        command.env("TABLEHOST_CACHE_DIR", Path::new(env!("CARGO_TARGET_TMPDIR")).join("compiled"));
        command
    }

    pub fn run(&self, arguments: &[&str]) -> Output {
        self.command(arguments).output().unwrap()
    }

    pub fn serve(&self, arguments: &[&str]) -> Server {
        Server::start(self.command(arguments)).initialized()
    }

    pub fn export(&self) -> Value {
        let output = self.run(&["export", "--format", "dndkit"]);
        assert!(output.status.success(), "{}", text(&output.stderr));
        serde_json::from_slice(&output.stdout).unwrap()
    }
}

pub fn text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into_owned()
}

/// The plugin in `tests/plugins/unruly`, built on first use.
pub fn unruly() -> &'static str {
    static PATH: OnceLock<String> = OnceLock::new();
    PATH.get_or_init(|| build_plugin("unruly"))
}

/// Builds a plugin of `tests/plugins`, and gives the path of its component.
pub fn build_plugin(name: &str) -> String {
    let target_dir = target_dir().join("plugins");
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "--quiet", "-p", name, "--profile", "plugin", "--target", "wasm32-wasip2"]);
    assert!(cargo.arg("--target-dir").arg(&target_dir).status().unwrap().success());
    format!("{}/wasm32-wasip2/plugin/{name}.wasm", target_dir.display())
}

pub struct Server {
    child: Child,
    input: Option<ChildStdin>,
    lines: mpsc::Receiver<String>,
    log: Option<thread::JoinHandle<String>>,
    /// Answers that came before the one waited for.
    early: HashMap<u64, Value>,
    last_id: u64,
}

impl Server {
    pub fn start(mut command: Command) -> Self {
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let (stdout, stderr) = (child.stdout.take().unwrap(), child.stderr.take().unwrap());
        let (sender, lines) = mpsc::channel();
        thread::spawn(move || {
            BufReader::new(stdout).lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
        });
        let log = thread::spawn(move || std::io::read_to_string(stderr).unwrap());
        Self { input: child.stdin.take(), child, lines, log: Some(log), early: HashMap::new(), last_id: 0 }
    }

    pub fn initialize(&mut self, version: &str) -> Value {
        let client = json!({"name": "test", "version": "1"});
        let answer =
            self.request("initialize", json!({"protocolVersion": version, "capabilities": {}, "clientInfo": client}));
        self.write_line(r#"{"jsonrpc": "2.0", "method": "notifications/initialized"}"#);
        answer["result"].clone()
    }

    pub fn initialized(mut self) -> Self {
        self.initialize("2025-06-18");
        self
    }

    pub fn write_line(&mut self, line: impl AsRef<[u8]>) {
        self.input.as_mut().unwrap().write_all(&[line.as_ref(), b"\n"].concat()).unwrap();
    }

    /// Sends a request without waiting, and gives its id.
    pub fn send(&mut self, method: &str, params: Value) -> u64 {
        self.last_id += 1;
        self.write_line(json!({"jsonrpc": "2.0", "id": self.last_id, "method": method, "params": params}).to_string());
        self.last_id
    }

    pub fn send_call(&mut self, tool: &str, arguments: Value) -> u64 {
        self.send("tools/call", json!({"name": tool, "arguments": arguments}))
    }

    /// The next line, which must be JSON. None once the server has ended.
    pub fn next_message(&mut self) -> Option<Value> {
        match self.lines.recv_timeout(PATIENCE) {
            Ok(line) => Some(serde_json::from_str(&line).unwrap_or_else(|_| panic!("stdout is not JSON: {line}"))),
            Err(mpsc::RecvTimeoutError::Disconnected) => None,
            Err(mpsc::RecvTimeoutError::Timeout) => panic!("the server does not answer"),
        }
    }

    pub fn answer(&mut self, id: u64) -> Value {
        while !self.early.contains_key(&id) {
            let message = self.next_message().expect("the server ended");
            assert!(
                self.early.insert(message["id"].as_u64().unwrap(), message).is_none(),
                "a request was answered twice"
            );
        }
        self.early.remove(&id).unwrap()
    }

    pub fn has_answered(&self, id: u64) -> bool {
        self.early.contains_key(&id)
    }

    pub fn request(&mut self, method: &str, params: Value) -> Value {
        let id = self.send(method, params);
        self.answer(id)
    }

    /// The structured content of a call that must have succeeded.
    pub fn success(&mut self, id: u64) -> Value {
        let answer = self.answer(id);
        assert_eq!(answer["result"]["isError"], false, "{answer}");
        answer["result"]["structuredContent"].clone()
    }

    pub fn ok(&mut self, tool: &str, arguments: Value) -> Value {
        let id = self.send_call(tool, arguments);
        self.success(id)
    }

    /// The text of a call that must fail.
    pub fn refused(&mut self, tool: &str, arguments: Value) -> String {
        let answer = self.request("tools/call", json!({"name": tool, "arguments": arguments}));
        assert_eq!(answer["result"]["isError"], true, "{answer}");
        answer["result"]["content"][0]["text"].as_str().unwrap().to_owned()
    }

    pub fn tools(&mut self) -> Vec<Value> {
        self.request("tools/list", json!({}))["result"]["tools"].as_array().unwrap().clone()
    }

    pub fn hit_points(&mut self) -> i64 {
        self.ok("get_character", json!({"name_or_id": "Mira"}))["hp"].as_i64().unwrap()
    }

    pub fn send_hit(&mut self) -> u64 {
        self.send_call("change_hit_points", json!({"names": ["Mira"], "amount": -1}))
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }

    pub fn end_input(&mut self) {
        self.input = None;
    }

    /// Ends the input, which must end the server. Gives its log.
    pub fn close(mut self) -> String {
        self.end_input();
        while self.next_message().is_some() {}
        assert!(self.child.wait().unwrap().success());
        self.log.take().unwrap().join().unwrap()
    }

    /// Kills the server at once, and gives the answers that it had written.
    pub fn kill(mut self) -> Vec<Value> {
        self.child.kill().unwrap();
        let mut answers: Vec<Value> = self.early.drain().map(|(_, answer)| answer).collect();
        answers.extend(self.lines.iter().filter_map(|line| serde_json::from_str(&line).ok()));
        answers
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}
