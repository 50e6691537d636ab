//! A test server with a home for the binary, and calls that unwrap `{ok, data, error}`.

use std::ops::{Deref, DerefMut};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{MutexGuard, OnceLock};
use std::{fs, thread};

use cozyvtt_test_server::{Fault, Options, Table, Version, Vtt, seed};
use serde_json::{Value, json};
use socket2::{Domain, Socket, Type};

use crate::support::{Home, Server};

pub const LOGIN: &str = "POST /api/auth/login";
pub const HANDSHAKE: &str = "GET /socket.io/";
/// It has the shape of the real server's ids, so it is sent on and not taken for a name.
pub const NO_SUCH_ID: &str = "00000000-0000-4000-8000-000000000000";
pub const VERSIONS: [Version; 4] = [Version::V1_1, Version::V1_5, Version::V1_5_4, Version::V1_7];

pub struct Game {
    pub vtt: Vtt,
    pub home: Home,
}

impl Game {
    /// On the baseline server.
    pub fn new() -> Self {
        Self::with(Options::default())
    }

    pub fn on(version: Version) -> Self {
        Self::with(Options { version, ..Options::default() })
    }

    pub fn with(options: Options) -> Self {
        static COMPILED: OnceLock<()> = OnceLock::new();
        let game = |options| Self { vtt: Vtt::start(options).unwrap(), home: Home::new() };
        // One read from each plugin, so that they are compiled once and not by every test that starts meanwhile.
        COMPILED.get_or_init(|| {
            let game = game(Options::default());
            let mut client = game.join();
            for tool in ["map_list", "creature_search", "document_list", "saved_roll_list", "character_list"] {
                client.call(tool, json!({}));
            }
            client.close();
        });
        game(options)
    }

    pub fn table(&self) -> MutexGuard<'_, Table> {
        self.vtt.table()
    }

    pub fn inject(&self, target: &str, fault: Fault) {
        self.table().inject(target, fault);
    }

    pub fn count(&self, target: &str) -> usize {
        self.table().record.count(target)
    }

    pub fn bodies(&self, target: &str) -> Vec<Value> {
        self.table().record.bodies(target)
    }

    pub fn writes(&self) -> Vec<String> {
        self.table().record.writes()
    }

    pub fn shown(&self, event: &str) -> Vec<Value> {
        self.table().record.shown(event)
    }

    /// The binary, set up with the DM's account.
    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = self.home.command(arguments);
        command.env("COZYVTT_URL", self.vtt.url()).env("COZYVTT_CAMPAIGN_ID", seed::CAMPAIGN);
        command.env("COZYVTT_EMAIL", seed::email(seed::DM)).env("COZYVTT_PASSWORD", seed::PASSWORD);
        command
    }

    pub fn join(&self) -> Client {
        self.join_with(&[], &[])
    }

    pub fn join_as(&self, user: &str) -> Client {
        self.join_with(&[], &[("COZYVTT_EMAIL", &seed::email(user))])
    }

    pub fn join_with(&self, arguments: &[&str], variables: &[(&str, &str)]) -> Client {
        let mut command = self.command(arguments);
        command.envs(variables.iter().copied());
        Client(Server::start(command).initialized())
    }

    /// As the DM, with the socket ready and the first initiative state read.
    pub fn seated(&self) -> Client {
        let mut client = self.join();
        assert_eq!(client.poll(0)["authenticated"], true);
        client.event_after(0, "initiative.state");
        client
    }
}

pub struct Client(Server);

impl Client {
    /// The whole `{ok, data, error}`, which the text must repeat.
    #[track_caller]
    pub fn result(&mut self, id: u64) -> Value {
        let answer = self.0.answer(id);
        let result = &answer["result"];
        assert_eq!(result["isError"], false, "{answer}");
        let text: Value = serde_json::from_str(result["content"][0]["text"].as_str().unwrap()).unwrap();
        assert_eq!(text, result["structuredContent"]);
        text
    }

    #[track_caller]
    pub fn call(&mut self, tool: &str, arguments: Value) -> Value {
        let id = self.send_call(tool, arguments);
        self.result(id)
    }

    /// The data of a call that must have succeeded.
    #[track_caller]
    pub fn data_of(&mut self, id: u64) -> Value {
        let mut result = self.result(id);
        assert_eq!(result["ok"], true, "{result}");
        result["data"].take()
    }

    #[track_caller]
    pub fn data(&mut self, tool: &str, arguments: Value) -> Value {
        let id = self.send_call(tool, arguments);
        self.data_of(id)
    }

    /// The broadcast that answered a write.
    #[track_caller]
    pub fn confirmed(&mut self, tool: &str, arguments: Value) -> Value {
        let mut data = self.data(tool, arguments);
        assert_has(&data, json!({"sent": true, "confirmed": true, "status": "confirmed"}));
        data["result"].take()
    }

    #[track_caller]
    pub fn pending(&mut self, tool: &str, arguments: Value) {
        assert_has(&self.data(tool, arguments), json!({"sent": true, "confirmed": false, "status": "pending"}));
    }

    /// The data of a call that must fail with these words in its error.
    #[track_caller]
    pub fn fails(&mut self, tool: &str, arguments: Value, words: &str) -> Value {
        let mut result = self.call(tool, arguments);
        assert_eq!(result["ok"], false, "{tool}: {result}");
        assert_says(result["error"].as_str().unwrap(), words);
        result["data"].take()
    }

    #[track_caller]
    pub fn poll(&mut self, since: u64) -> Value {
        self.data("events_poll", json!({"since": since, "limit": 500}))
    }

    pub fn newest_seq(&mut self) -> u64 {
        self.poll(0)["high_water_seq"].as_u64().unwrap()
    }

    /// Waits for an event of this name.
    #[track_caller]
    pub fn event_after(&mut self, mut since: u64, name: &str) -> Value {
        loop {
            let page = self.data("events_poll", json!({"since": since, "wait_seconds": 30}));
            let events = page["events"].as_array().unwrap();
            assert!(!events.is_empty(), "no {name} came: {page}");
            if let Some(event) = events.iter().find(|event| event["event"] == name) {
                return event.clone();
            }
            since = page["next_seq"].as_u64().unwrap();
        }
    }

    pub fn cancel(&mut self, id: u64) {
        let notice = json!({"jsonrpc": "2.0", "method": "notifications/cancelled", "params": {"requestId": id}});
        self.write_line(notice.to_string());
    }

    /// Gives the log.
    pub fn close(self) -> String {
        self.0.close()
    }
}

impl Deref for Client {
    type Target = Server;

    fn deref(&self) -> &Server {
        &self.0
    }
}

impl DerefMut for Client {
    fn deref_mut(&mut self) -> &mut Server {
        &mut self.0
    }
}

/// An address where nothing listens, and nothing else can while this is held.
pub struct Vacant {
    pub url: String,
    _bound: Socket,
}

impl Vacant {
    pub fn new() -> Self {
        let socket = Socket::new(Domain::IPV4, Type::STREAM, None).unwrap();
        socket.bind(&std::net::SocketAddr::from(([127, 0, 0, 1], 0)).into()).unwrap();
        Self { url: format!("http://{}", socket.local_addr().unwrap().as_socket().unwrap()), _bound: socket }
    }
}

/// Runs the cases side by side, so that their waits do not add up. A failure's thread is named after its case.
pub fn each<Case: std::fmt::Debug + Send>(cases: impl IntoIterator<Item = Case>, test: impl Fn(Case) + Sync) {
    thread::scope(|scope| {
        for case in cases {
            thread::Builder::new().name(format!("{case:?}")).spawn_scoped(scope, || test(case)).unwrap();
        }
    });
}

/// Objects may have more fields than those expected, at any depth.
#[track_caller]
pub fn assert_has(actual: &Value, expected: Value) {
    fn has(actual: &Value, expected: &Value) -> bool {
        match (actual, expected) {
            (_, Value::Object(fields)) => {
                fields.iter().all(|(key, field)| actual.get(key).is_some_and(|own| has(own, field)))
            }
            (Value::Array(own), Value::Array(items)) => {
                own.len() == items.len() && own.iter().zip(items).all(|(own, item)| has(own, item))
            }
            (Value::Number(own), Value::Number(number)) => own.as_f64() == number.as_f64(),
            _ => actual == expected,
        }
    }
    assert!(has(actual, &expected), "expected {expected}\nin {actual}");
}

/// In any case of letters.
#[track_caller]
pub fn assert_says(text: &str, words: &str) {
    assert!(text.to_lowercase().contains(&words.to_lowercase()), "expected {words:?} in {text:?}");
}

/// One field of each item in a list.
pub fn column(list: &Value, field: &str) -> Vec<Value> {
    list.as_array().unwrap().iter().map(|item| item[field].clone()).collect()
}

/// Every file below a folder, which need not exist.
pub fn files_in(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files_in(&path) } else { vec![path] }).collect()
}
