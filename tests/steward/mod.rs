//! The Steward toolset, through the binary, against the server in `tests/servers/steward`.

mod answers;
mod archived;
mod calendar;
mod catalogue;
mod chances;
mod faults;
mod fights;
mod names;
mod rules;
mod storing;
mod transfer;

use std::process::{Command, Output};

use serde_json::{Value, json};
use steward_test_server::Steward;

use crate::support::{Home, Server};

const SAMPLE: &str = include_str!("../fixtures/steward-campaign.json");

/// A Steward that holds the sample campaign, and tablehost with that as its default.
struct Table {
    steward: Steward,
    campaign: i64,
    server: Server,
    home: Home,
}

impl Table {
    fn new() -> Self {
        let (steward, home) = (Steward::start().unwrap(), Home::new());
        let mut sample = sample();
        sample["locations"][2]["parent_id"] = Value::Null;
        let campaign = steward.ask("POST", "/campaigns/_/import", sample)["id"].as_i64().unwrap();
        let server = Server::start(command(&home, steward.origin(), &campaign.to_string(), &[])).initialized();
        Self { steward, campaign, server, home }
    }

    /// The structured content, whose `result` is the text.
    fn ok(&mut self, tool: &str, arguments: Value) -> Value {
        self.server.ok(&format!("steward_{tool}"), arguments)
    }

    fn text(&mut self, tool: &str, arguments: Value) -> String {
        self.ok(tool, arguments)["result"].as_str().unwrap().to_owned()
    }

    fn failed(&mut self, tool: &str, arguments: Value) -> String {
        self.server.refused(&format!("steward_{tool}"), arguments)
    }

    /// The text of a call that must fail without having sent a write.
    fn refused(&mut self, tool: &str, arguments: Value) -> String {
        self.writes();
        let text = self.failed(tool, arguments);
        assert_eq!(self.writes(), [""; 0], "{tool}: {text}");
        text
    }

    /// The writes since it was last asked, with their paths below the campaign's.
    fn writes(&self) -> Vec<String> {
        let writes = self.steward.take_requests().into_iter().filter(|request| !request.starts_with("GET"));
        writes.map(|request| request.replace(&format!("/api/campaigns/{}/", self.campaign), "")).collect()
    }

    /// Reads or edits the campaign behind tablehost's back.
    fn ask(&self, method: &str, route: &str, body: Value) -> Value {
        self.steward.ask(method, format!("/campaigns/{}/{route}", self.campaign).trim_end_matches('/'), body)
    }

    /// The stored row of that name, in a list of the export.
    fn stored(&self, list: &str, name: &str) -> Value {
        named(&self.ask("GET", "export", json!(null))[list], name)
    }

    fn id(&self, list: &str, name: &str) -> Value {
        self.stored(list, name)["id"].clone()
    }

    /// A call's warnings, one to a line.
    fn warnings(&mut self, tool: &str, arguments: Value) -> String {
        column(&self.ok(tool, arguments)["warnings"], "").join("\n")
    }

    fn run(&self, arguments: &[&str]) -> Output {
        command(&self.home, self.steward.origin(), &self.campaign.to_string(), arguments).output().unwrap()
    }
}

fn sample() -> Value {
    serde_json::from_str(SAMPLE).unwrap()
}

/// An empty `campaign` is none.
fn command(home: &Home, url: &str, campaign: &str, arguments: &[&str]) -> Command {
    let mut command = home.command(arguments);
    command.env("STEWARD_URL", url).env("STEWARD_CAMPAIGN_ID", campaign);
    command
}

fn named(rows: &Value, name: &str) -> Value {
    let found =
        rows.as_array().unwrap().iter().find(|row| ["name", "title", "label"].iter().any(|key| row[key] == name));
    found.unwrap_or_else(|| panic!("no {name} in {rows}")).clone()
}

/// The text under that key in each row, or the rows themselves if they are texts. Null has no rows.
fn column(rows: &Value, key: &str) -> Vec<String> {
    let rows = rows.as_array().into_iter().flatten();
    rows.filter_map(|row| row.get(key).unwrap_or(row).as_str()).map(str::to_owned).collect()
}

#[track_caller]
fn says(text: impl AsRef<str>, parts: &[&str]) {
    let text = text.as_ref();
    parts.iter().for_each(|part| assert!(text.contains(part), "{part:?} is not in: {text}"));
}
