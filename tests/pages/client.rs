//! A server with its pages on, and a browser's requests to them.

use serde_json::{Value, json};
use tablehost_harness::http::{OpenResponse, Request};

use crate::hosting::support::link_in;
use crate::install::said;
use crate::support::{Home, SAMPLE, Server};

#[derive(Clone, Copy)]
pub struct Web {
    pub port: u16,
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
    #[track_caller]
    pub fn get(self, path: &str) -> OpenResponse {
        self.request("GET", path, &[], "")
    }

    #[track_caller]
    pub fn request(self, method: &str, path: &str, headers: &[(&str, &str)], body: impl AsRef<[u8]>) -> OpenResponse {
        Request::new(self.port, &format!("{method} {path}"), headers, body).open()
    }

    /// A feed's first event.
    #[track_caller]
    pub fn view(self, path: &str) -> Value {
        self.get(path).event().unwrap().1
    }
}
