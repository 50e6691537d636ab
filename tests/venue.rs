//! One table with some plugins, served on a laptop or by a shared host, for tests that must hold in either place.

use std::net::{TcpListener, TcpStream};

use serde_json::{Value, json};
use tablehost_harness::http::Response;

use crate::hosting::support::{Club, Host, LOOPBACK, link_in};
use crate::pages::client::{Web, serve};
use crate::support::Server;

/// Makes the tests `name::laptop`, `name::sqlite` and `name::postgres` from a function that takes a [`Place`].
macro_rules! everywhere {
    ($(#[$attribute:meta])* fn $name:ident $arguments:tt $body:block) => {
        $(#[$attribute])*
        fn $name $arguments $body

        mod $name {
            #[test]
            fn laptop() {
                super::$name($crate::venue::Place::Laptop);
            }

            #[test]
            fn sqlite() {
                super::$name($crate::venue::Place::HostOnSqlite);
            }

            tablehost_harness::postgres_test! {
                fn postgres() {
                    super::$name($crate::venue::Place::HostOnPostgres);
                }
            }
        }
    };
}
pub(crate) use everywhere;

/// The table's name on a shared host.
const TABLE: &str = "red";
const PUBLIC_URL: &str = "TABLEHOST_WEB_URL";

#[derive(Clone, Copy, PartialEq)]
pub enum Place {
    Laptop,
    HostOnSqlite,
    /// With two replicas. Tools are called on the first, and pages are opened on the second.
    HostOnPostgres,
}

pub struct Venue {
    /// It comes first, so that it ends before its folder is removed.
    serving: Serving,
    pub club: Club,
    /// The table's token on a shared host.
    token: Option<String>,
    flags: Vec<&'static str>,
    /// A laptop's. A hosted table keeps its own.
    variables: Vec<(&'static str, String)>,
}

enum Serving {
    Stopped,
    Laptop(Server, Web),
    Hosted(Host),
}

/// A call that has been sent, and whose answer has not been read.
pub enum Sent {
    Stdio(u64),
    Http(TcpStream),
}

impl Venue {
    /// Installs the components, and starts serving.
    pub fn new(place: Place, components: &[&str]) -> Self {
        let club = if place == Place::HostOnPostgres { Club::postgres() } else { Club::sqlite() };
        let token = (place != Place::Laptop).then(|| club.create(TABLE, &[]));
        let mut venue = Self { serving: Serving::Stopped, club, token, flags: Vec::new(), variables: Vec::new() };
        for component in components {
            venue.run(&["plugin", "add", component, "--yes"]);
        }
        venue.restart();
        venue
    }

    /// The name by which the `table` commands know it.
    pub fn table(&self) -> &'static str {
        if self.token.is_some() { TABLE } else { "local" }
    }

    /// Kills the server.
    pub fn stop(&mut self) {
        self.serving = Serving::Stopped;
    }

    pub fn restart(&mut self) {
        self.stop();
        self.serving = if self.token.is_some() {
            Serving::Hosted(self.club.serve(&[LOOPBACK, &self.flags].concat()))
        } else {
            self.serve_laptop()
        };
    }

    fn serve_laptop(&self) -> Serving {
        let variables: Vec<_> = self.variables.iter().map(|(name, value)| (*name, value.as_str())).collect();
        if self.variables.iter().all(|(name, _)| *name != PUBLIC_URL) {
            let (server, web) = serve(&self.club.home, &self.flags, &variables);
            return Serving::Laptop(server, web);
        }
        // With a public address the server announces that, and not the port that it took.
        let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
        let mut command = self.club.home.command(&self.flags);
        command.envs(variables).env("TABLEHOST_WEB_PORT", port.to_string());
        Serving::Laptop(Server::start(command).initialized(), Web { port })
    }

    pub fn restart_with_flags(&mut self, flags: &[&'static str]) {
        self.flags.extend(flags);
        self.restart();
    }

    pub fn restart_read_only(&mut self) {
        if self.token.is_some() {
            self.club.run(&["table", "set", TABLE, "--read-only"]);
        } else {
            self.flags.push("--read-only");
        }
        self.restart();
    }

    pub fn restart_with_public_url(&mut self, url: &'static str) {
        if self.token.is_some() {
            self.flags.extend(["--public-url", url]);
        } else {
            self.variables.push((PUBLIC_URL, url.to_owned()));
        }
        self.restart();
    }

    pub fn restart_with_variable(&mut self, name: &'static str, value: &str) {
        if self.token.is_some() {
            self.club.run(&["table", "set", TABLE, "--var", &format!("{name}={value}")]);
        } else {
            self.variables.push((name, value.to_owned()));
        }
        self.restart();
    }

    /// Runs a command on this table in a process of its own, and gives its stdout.
    #[track_caller]
    pub fn run(&self, arguments: &[&str]) -> String {
        let table: &[&str] = if self.token.is_some() { &["--table", TABLE] } else { &[] };
        self.club.run(&[arguments, table].concat())
    }

    /// Calls a tool in a process that is not the server.
    #[track_caller]
    pub fn call_elsewhere(&self, tool: &str, arguments: Value) {
        self.run(&["call", tool, &arguments.to_string()]);
    }

    pub fn web(&self) -> Web {
        match &self.serving {
            Serving::Laptop(_, web) => *web,
            Serving::Hosted(Host(replicas)) => replicas.last().unwrap().web(),
            Serving::Stopped => panic!("nothing is serving"),
        }
    }

    /// The pages of each process that serves them.
    pub fn webs(&self) -> Vec<Web> {
        match &self.serving {
            Serving::Hosted(Host(replicas)) => replicas.iter().map(|replica| replica.web()).collect(),
            _ => vec![self.web()],
        }
    }

    /// The path of a plugin's page for `table` or `gm`.
    #[track_caller]
    pub fn page(&self, plugin: &str, audience: &str) -> String {
        let path = format!("/plugins/{plugin}/{audience}/");
        match self.token {
            None if audience == "table" => path,
            None => link_in(&self.run(&["links"]), &path),
            Some(_) => link_in(&self.run(&["links"]), &format!("/t/{TABLE}{path}")),
        }
    }

    pub fn send(&mut self, method: &str, params: Value) -> Sent {
        match (&mut self.serving, &self.token) {
            (Serving::Laptop(server, _), _) => Sent::Stdio(server.send(method, params)),
            (Serving::Hosted(host), Some(token)) => Sent::Http(host.0[0].client(token).send(method, params).unwrap()),
            _ => panic!("nothing is serving"),
        }
    }

    pub fn send_call(&mut self, tool: &str, arguments: Value) -> Sent {
        self.send("tools/call", json!({"name": tool, "arguments": arguments}))
    }

    /// Waits for the JSON-RPC answer.
    pub fn answer(&mut self, sent: Sent) -> Value {
        match (sent, &mut self.serving) {
            (Sent::Http(stream), _) => Response::read(stream).unwrap().json(),
            (Sent::Stdio(id), Serving::Laptop(server, _)) => server.answer(id),
            _ => panic!("nothing is serving"),
        }
    }

    /// The structured content of a call that must have succeeded.
    #[track_caller]
    pub fn success(&mut self, sent: Sent) -> Value {
        let mut answer = self.answer(sent);
        assert_eq!(answer["result"]["isError"], false, "{answer}");
        answer["result"]["structuredContent"].take()
    }

    #[track_caller]
    pub fn ok(&mut self, tool: &str, arguments: Value) -> Value {
        let sent = self.send_call(tool, arguments);
        self.success(sent)
    }

    /// The text of a call that succeeded, or else of its refusal.
    #[track_caller]
    pub fn call(&mut self, tool: &str, arguments: Value) -> Result<String, String> {
        let sent = self.send_call(tool, arguments);
        let answer = self.answer(sent);
        let text = answer["result"]["content"][0]["text"].as_str().unwrap_or_else(|| panic!("{answer}")).to_owned();
        if answer["result"]["isError"] == true { Err(text) } else { Ok(text) }
    }

    /// The tool's entry in `tools/list`.
    pub fn listed(&mut self, tool: &str) -> Option<Value> {
        let sent = self.send("tools/list", json!({}));
        self.answer(sent)["result"]["tools"].as_array().unwrap().iter().find(|entry| entry["name"] == tool).cloned()
    }

    /// Stops the server in good order, and gives its log.
    pub fn into_log(mut self) -> String {
        match std::mem::replace(&mut self.serving, Serving::Stopped) {
            Serving::Laptop(server, _) => server.close(),
            Serving::Hosted(Host(replicas)) => {
                let mut log = Vec::new();
                for mut replica in replicas {
                    replica.terminate();
                    replica.exit_code();
                    log.extend(replica.log());
                }
                log.join("\n")
            }
            Serving::Stopped => panic!("nothing is serving"),
        }
    }
}
