//! The calls to one table, and what their answers must say. A fast wrong answer is never counted.

use std::ops::RangeInclusive;

use tablehost_harness::http::{Connection, Request, Response};

use crate::Result;

const REVISION: &str = "2026-07-28";

/// Whose sheet is read and changed, as every table has it at the start.
pub struct Character {
    pub name: String,
    pub hit_points: u32,
    pub maximum: u32,
}

/// One connection's place at a table. Its writes take a hit point and give it back by turns.
pub struct Seat<'a> {
    pub table: usize,
    /// Whether its next call in a mix is a write.
    pub writes_next: bool,
    pub has_hurt: bool,
    character: &'a Character,
    /// The other connections at this table, each of which may have taken a hit point.
    others: u32,
    read: Request,
    hurt: Request,
    heal: Request,
}

impl<'a> Seat<'a> {
    pub fn new(port: u16, table: usize, token: &str, character: &'a Character, others: u32) -> Self {
        let name = &character.name;
        let call = |tool, arguments: String| request(port, token, tool, &arguments);
        let change = |amount: i32| call("change_hit_points", format!(r#"{{"names":["{name}"],"amount":{amount}}}"#));
        let read = call("get_character", format!(r#"{{"name_or_id":"{name}"}}"#));
        Self { table, writes_next: false, has_hurt: false, character, others, read, hurt: change(-1), heal: change(1) }
    }

    pub fn call(&mut self, connection: &mut Connection, writes: bool) -> Result<()> {
        self.has_hurt ^= writes;
        let request = match (writes, self.has_hurt) {
            (false, _) => &self.read,
            (true, true) => &self.hurt,
            (true, false) => &self.heal,
        };
        let most = self.character.hit_points - u32::from(self.has_hurt);
        self.character.check(body_of(&connection.exchange(request)?)?, most - self.others..=most)
    }

    /// While no call runs, the hit points are known exactly, even at a table that connections share.
    pub fn audit(&self, connection: &mut Connection, taken: u32) -> Result<()> {
        let left = self.character.hit_points - taken;
        self.character.check(body_of(&connection.exchange(&self.read)?)?, left..=left)
    }
}

impl Character {
    /// Both servers write hit points as `12/20`.
    fn check(&self, answer: &str, expected: RangeInclusive<u32>) -> Result<()> {
        let is_digit = |letter: char| letter.is_ascii_digit();
        let shown = answer.match_indices('/').find_map(|(at, _)| {
            let maximum = answer[at + 1..].split(|letter| !is_digit(letter)).next()?.parse::<u32>().ok()?;
            let current = answer[..at].rsplit(|letter| !is_digit(letter)).next()?.parse::<u32>().ok()?;
            (maximum == self.maximum).then_some(current)
        });
        let is_sound = answer.contains(&self.name) && !answer.contains(r#""isError":true"#);
        if is_sound && shown.is_some_and(|shown| expected.contains(&shown)) {
            return Ok(());
        }
        Err(format!("should show {} at {expected:?} of {} hit points, but said {answer}", self.name, self.maximum)
            .into())
    }
}

fn request(port: u16, token: &str, tool: &str, arguments: &str) -> Request {
    let meta = format!(
        r#"{{"io.modelcontextprotocol/protocolVersion":"{REVISION}","io.modelcontextprotocol/clientCapabilities":{{}}}}"#
    );
    let params = format!(r#"{{"name":"{tool}","arguments":{arguments},"_meta":{meta}}}"#);
    let body = format!(r#"{{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{params}}}"#);
    let headers = [
        ("Authorization", &*format!("Bearer {token}")),
        ("Content-Type", "application/json"),
        ("Accept", "application/json, text/event-stream"),
        ("MCP-Protocol-Version", REVISION),
        ("Mcp-Method", "tools/call"),
        ("Mcp-Name", tool),
    ];
    Request::new(port, "POST /mcp", &headers, body)
}

/// Any status but 200 is an error.
fn body_of(response: &Response) -> Result<&str> {
    if response.status != 200 {
        return Err(format!("answered with status {}: {}", response.status, response.text()).into());
    }
    Ok(response.text())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_right_character_at_the_right_hit_points_counts() {
        let pip = Character { name: "Pip".to_owned(), hit_points: 29, maximum: 33 };
        for (answer, counts) in [
            ("Pip: HP 29/33", true),
            ("a/b, slots 1/2. Pip: 28/33 HP", true),
            ("Pip: HP 27/33", false),
            ("Pip: HP 129/33", false),
            ("Pip: HP 29/330", false),
            ("Mira: HP 29/33", false),
            (r#"Pip: HP 29/33","isError":true"#, false),
        ] {
            assert_eq!(pip.check(answer, 28..=29).is_ok(), counts, "{answer}");
        }
    }
}
