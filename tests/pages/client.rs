//! A server with its pages on, and just enough HTTP to read them.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::time::Duration;

use serde_json::{Value, json};

use crate::hosting::support::link_in;
use crate::install::said;
use crate::support::{Home, SAMPLE, Server};

const PATIENCE: Duration = Duration::from_secs(60);

#[derive(Clone, Copy)]
pub struct Web {
    pub port: u16,
}

pub struct Reply {
    pub status: u16,
    /// In lower case.
    pub head: String,
    reader: BufReader<TcpStream>,
}

/// With the sample campaign, which is in a fight, where dndkit keeps its saves.
pub fn home() -> Home {
    let home = Home::new();
    home.write("data/campaigns/sample.json", SAMPLE);
    home
}

pub fn serve(home: &Home, arguments: &[&str], variables: &[(&str, &str)]) -> (Server, Web) {
    let mut command = home.command(arguments);
    command.env("TABLEHOST_WEB_PORT", "0").envs(variables.iter().copied());
    let server = Server::start(command).initialized();
    let announced: Value = serde_json::from_slice(&std::fs::read(home.path("data/locks/pages")).unwrap()).unwrap();
    let port = announced["base"].as_str().unwrap().rsplit(':').next().unwrap().parse().unwrap();
    (server, Web { port })
}

/// The path of a character's link.
pub fn link(server: &mut Server, name: &str) -> String {
    let join = server.ok("get_screen_data", json!({"view": "join"}));
    path_of(&join["players"].as_array().unwrap().iter().find(|player| player["name"] == name).unwrap()["url"])
}

/// The path of the first link of `tablehost links` that starts so.
#[track_caller]
pub fn printed_link(home: &Home, start: &str) -> String {
    link_in(&said(home.run(&["links"]), 0), start)
}

pub fn path_of(url: &Value) -> String {
    format!("/{}", url.as_str().unwrap().splitn(4, '/').nth(3).unwrap())
}

impl Web {
    pub fn get(self, path: &str) -> Reply {
        self.request("GET", path, "")
    }

    /// HTTP/1.0, so that a feed comes without chunks.
    pub fn request(self, method: &str, path: &str, headers: &str) -> Reply {
        let mut stream = TcpStream::connect(("127.0.0.1", self.port)).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        let host = if headers.starts_with("Host:") { "" } else { "Host: localhost\r\n" };
        stream.write_all(format!("{method} {path} HTTP/1.0\r\n{host}{headers}\r\n").as_bytes()).unwrap();
        let (mut reader, mut head) = (BufReader::new(stream), String::new());
        while !head.ends_with("\r\n\r\n") {
            assert!(reader.read_line(&mut head).unwrap() > 0, "no reply to {path}");
        }
        Reply { status: head[9..12].parse().unwrap(), head: head.to_lowercase(), reader }
    }

    /// A feed's first event.
    pub fn view(self, path: &str) -> Value {
        self.get(path).event().unwrap().1
    }
}

impl Reply {
    pub fn body(mut self) -> String {
        let mut body = String::new();
        self.reader.read_to_string(&mut body).unwrap();
        body
    }

    pub fn line(&mut self) -> Option<String> {
        let mut line = String::new();
        (self.reader.read_line(&mut line).unwrap() > 0).then(|| line.trim_end().to_owned())
    }

    /// The next event's name and data, or none once the feed has ended.
    pub fn event(&mut self) -> Option<(String, Value)> {
        assert_eq!(self.status, 200);
        let started = std::time::Instant::now();
        loop {
            assert!(started.elapsed() < PATIENCE, "no event came");
            if let Some(name) = self.line()?.strip_prefix("event: ") {
                return Some((
                    name.to_owned(),
                    serde_json::from_str(self.line()?.strip_prefix("data: ").unwrap()).unwrap(),
                ));
            }
        }
    }

    /// Waits until the server ends the feed.
    pub fn end(mut self) {
        while self.event().is_some() {}
    }

    /// Reads events until one holds the text.
    pub fn until(&mut self, text: &str) -> Value {
        std::iter::from_fn(|| self.event()).map(|(_, data)| data).find(|data| data.to_string().contains(text)).unwrap()
    }
}
