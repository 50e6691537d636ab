//! An operator with a database, and the servers that they start on it.

mod client;

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::sync::{Arc, Mutex};
use std::{fs, thread};

use cozyvtt_test_server::seed;
use serde_json::{Value, json};
use tablehost_harness::postgres::{self, Cluster};
use tablehost_harness::{DatabaseKind, eventually};

pub use self::client::{Client, hit};
use crate::cozyvtt::game::{Game, files_in};
use crate::pages::client::Web;
use crate::support::{Home, SAMPLE, text};

pub const SECRET_KEY: &str = "a key of at least thirty-two characters";
/// Lets tables reach the test servers.
pub const LOOPBACK: &[&str] = &["--allow-network", "127.0.0.0/8"];

pub struct Club {
    pub home: Home,
    pub database_url: Option<String>,
}

/// One server on SQLite, or two on PostgreSQL.
pub struct Host(pub Vec<Replica>);

pub struct Replica {
    child: Child,
    log: Arc<Mutex<Vec<String>>>,
    reader: Option<thread::JoinHandle<()>>,
    pub port: u16,
}

/// Whether the text is there as it is, or in the hex in which `pg_dump` writes bytes.
pub fn holds(bytes: &[u8], words: &str) -> bool {
    let all = text(bytes);
    all.contains(words) || all.contains(&data_encoding::HEXLOWER.encode(words.as_bytes()))
}

/// The path of the first link in the text that starts so.
#[track_caller]
pub fn link_in(printed: &str, start: &str) -> String {
    let (_, rest) = printed.split_once(start).unwrap_or_else(|| panic!("no {start} in {printed}"));
    format!("{start}{}/", rest.split('/').next().unwrap())
}

impl From<DatabaseKind> for Club {
    fn from(kind: DatabaseKind) -> Self {
        match kind {
            DatabaseKind::Sqlite => Self::sqlite(),
            DatabaseKind::Postgres => Self::postgres(),
        }
    }
}

impl Club {
    pub fn sqlite() -> Self {
        Self { home: Home::new(), database_url: None }
    }

    pub fn postgres() -> Self {
        Self::at(Cluster::shared().new_database())
    }

    pub fn at(database_url: String) -> Self {
        Self { home: Home::new(), database_url: Some(database_url) }
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = self.home.command(arguments);
        if let Some(url) = &self.database_url {
            command.env("TABLEHOST_DATABASE_URL", url).env("TABLEHOST_SECRET_KEY", SECRET_KEY);
        }
        command
    }

    /// The stdout of a command that must succeed.
    #[track_caller]
    pub fn output(&self, arguments: &[&str]) -> Vec<u8> {
        let output = self.command(arguments).output().unwrap();
        assert!(output.status.success(), "{arguments:?}: {}", text(&output.stderr));
        output.stdout
    }

    #[track_caller]
    pub fn run(&self, arguments: &[&str]) -> String {
        text(&self.output(arguments)).trim().to_owned()
    }

    #[track_caller]
    pub fn fails(&self, arguments: &[&str]) -> String {
        let output = self.command(arguments).output().unwrap();
        assert!(matches!(output.status.code(), Some(1 | 2)), "{arguments:?}: {output:?}");
        text(&output.stderr)
    }

    /// Gives its token, as the next three do.
    #[track_caller]
    pub fn create(&self, table: &str, options: &[&str]) -> String {
        self.run(&[&["table", "create", table], options].concat())
    }

    /// With a campaign, and in it Mira at 2,000 hit points.
    pub fn with_mira(&self, table: &str, options: &[&str]) -> String {
        let token = self.create(table, options);
        let mira = json!({"name": "Mira", "character_class": "Fighter", "race": "Elf", "hit_points_max": 2000});
        self.run(&["call", "create_campaign", r#"{"name": "Test", "description": ""}"#, "--table", table]);
        self.run(&["call", "create_character", &mira.to_string(), "--table", table]);
        token
    }

    pub fn with_sample(&self, table: &str) -> String {
        let token = self.create(table, &[]);
        self.run(&["import", self.home.write("sample.json", SAMPLE).to_str().unwrap(), "--table", table]);
        token
    }

    /// With the DM's account on that server.
    pub fn with_cozyvtt(&self, table: &str, game: &Game) -> String {
        let token = self.create(table, &["--toolsets", "cozyvtt"]);
        let mut command = self.command(&["table", "set", table, "--var", "COZYVTT_PASSWORD"]);
        let email = seed::email(seed::DM);
        for (name, value) in [("URL", game.vtt.url()), ("EMAIL", &email), ("CAMPAIGN_ID", seed::CAMPAIGN)] {
            command.args(["--var", &format!("COZYVTT_{name}={value}")]);
        }
        crate::install::said(command.env("COZYVTT_PASSWORD", seed::PASSWORD).output().unwrap(), 0);
        token
    }

    #[track_caller]
    pub fn add_plugin(&self, table: &str, component: &str) {
        self.run(&["plugin", "add", component, "--yes", "--table", table]);
    }

    /// The path of the page for `table` or `gm`.
    #[track_caller]
    pub fn link(&self, table: &str, audience: &str) -> String {
        link_in(&self.run(&["table", "links", table]), &format!("/t/{table}/{audience}/"))
    }

    /// Every file in the operator's home, and all that is in the database.
    pub fn stored(&self) -> Vec<u8> {
        let files = files_in(&self.home.path("")).into_iter().filter_map(|path| fs::read(path).ok());
        files.chain(self.database_url.as_deref().map(postgres::dump)).collect::<Vec<_>>().concat()
    }

    pub fn serving(&self, flags: &[&str]) -> Command {
        let mut command = self.command(&[&["serve", "--listen", "127.0.0.1:0"], flags].concat());
        if self.database_url.is_some() {
            // Replicas share nothing but their database.
            command.env("TABLEHOST_DATA_DIR", tempfile::tempdir_in(self.home.path("")).unwrap().keep());
        }
        command
    }

    pub fn serve_one(&self, flags: &[&str]) -> Replica {
        Replica::start(self.serving(flags))
    }

    pub fn serve(&self, flags: &[&str]) -> Host {
        let count = if self.database_url.is_some() { 2 } else { 1 };
        let starting: Vec<Replica> = (0..count).map(|_| Replica::spawn(self.serving(flags))).collect();
        Host(starting.into_iter().map(Replica::listening).collect())
    }
}

impl Host {
    /// One for each replica, or two for the only one.
    pub fn clients(&self, token: &str) -> [Client; 2] {
        [self.0[0].client(token), self.0.last().unwrap().client(token)]
    }
}

impl Replica {
    pub fn start(command: Command) -> Self {
        Self::spawn(command).listening()
    }

    pub fn spawn(mut command: Command) -> Self {
        let mut child = command.stderr(Stdio::piped()).spawn().unwrap();
        let (stderr, log) = (BufReader::new(child.stderr.take().unwrap()), Arc::<Mutex<Vec<String>>>::default());
        let lines = Arc::clone(&log);
        let read = move || stderr.lines().map_while(Result::ok).for_each(|line| lines.lock().unwrap().push(line));
        Self { child, log, reader: Some(thread::spawn(read)), port: 0 }
    }

    fn listening(mut self) -> Self {
        eventually("the server listens", || {
            assert!(self.child.try_wait().unwrap().is_none(), "the server ended");
            let mut lines = self.log().into_iter().filter_map(|line| serde_json::from_str::<Value>(&line).ok());
            let Some(line) = lines.find(|line| line["message"] == "listening") else { return false };
            self.port = line["address"].as_str().unwrap().strip_prefix("127.0.0.1:").unwrap().parse().unwrap();
            true
        });
        self
    }

    pub fn client(&self, token: &str) -> Client {
        Client { port: self.port, token: token.to_owned() }
    }

    pub fn web(&self) -> Web {
        Web { port: self.port }
    }

    pub fn log(&self) -> Vec<String> {
        self.log.lock().unwrap().clone()
    }

    pub fn terminate(&self) {
        assert!(
            Command::new("sh").args(["-c", &format!("kill -TERM {}", self.child.id())]).status().unwrap().success()
        );
    }

    pub fn kill(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }

    /// Waits for the end of the server and of its log.
    pub fn exit_code(&mut self) -> Option<i32> {
        eventually("the server ends", || self.child.try_wait().unwrap().is_some());
        self.reader.take().unwrap().join().unwrap();
        self.child.wait().unwrap().code()
    }
}

impl Drop for Replica {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
        if thread::panicking() {
            let log = self.log();
            eprintln!("The log of port {} ends:\n{}", self.port, log[log.len().saturating_sub(8)..].join("\n"));
        }
    }
}
