//! Reads the tabletop's events. Rolls and chat are passed on. Any other event only casts doubt on what is remembered, since
//! a drag looks like a drop, and an echo of our own write like someone's change.

use std::collections::BTreeSet;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use tablehost_sdk::events::{self, Event};
use tablehost_sdk::{Result, session};

use crate::board::Board;
use crate::engine::News;
use crate::link::Link;
use crate::sheet::Sheet;
use crate::vitals::{digest, list, text, whole};

const NOTE: &str = "hearing";
const PAGE: u32 = 500;
const MAX_HEARD: usize = 100;

/// How far this process has listened, and what it must read before it trusts what is remembered.
#[derive(Serialize, Deserialize)]
pub struct Hearing {
    cursor: u64,
    pub doubts: Doubts,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Doubts {
    /// Events have been missed.
    pub everything: bool,
    pub campaign: bool,
    pub map: bool,
    pub sheets: BTreeSet<String>,
    /// When someone may first have overwritten the tokens, and those that were dragged.
    pub raced_ms: Option<u64>,
    pub dragged: BTreeSet<String>,
    /// Resuming a session has put the tokens back as they were at its pause.
    pub was_put_back: bool,
}

impl Hearing {
    pub fn load() -> Result<Self> {
        let fresh = || Self { cursor: 0, doubts: Doubts { everything: true, ..Doubts::default() } };
        Ok(session::get(NOTE)?.unwrap_or_else(fresh))
    }

    pub fn save(&self) -> Result<()> {
        session::set(NOTE, self)
    }

    /// Passes over all that has happened so far.
    pub fn skip(&mut self) -> Result<()> {
        self.cursor = events::poll(cozyvtt::NAME, self.cursor, 0, Duration::ZERO)?.newest_seq;
        self.doubts = Doubts { everything: true, ..Doubts::default() };
        Ok(())
    }

    /// `us` is the id of our own account.
    pub fn listen(&mut self, link: &mut Link, us: &Value, news: &mut News) -> Result<()> {
        let mut last_redraw = None;
        loop {
            let page = events::poll(cozyvtt::NAME, self.cursor, PAGE, Duration::ZERO)?;
            self.doubts.everything |= page.oldest_seq > self.cursor + 1 || page.newest_seq < self.cursor;
            let Some(last) = page.events.last() else {
                self.cursor = page.newest_seq;
                break;
            };
            self.cursor = last.seq;
            for event in page.events {
                match event.name.as_str() {
                    "map.changed" => last_redraw = Some(event),
                    "dice.rolled" | "dice.rolled.secret" | "chat.message" => pass_on(&event, link, us, news),
                    _ => self.doubts.note(&event, link),
                }
            }
        }
        if let Some(mut redraw) = last_redraw.map(|event| event.payload()) {
            let is_ours = redraw["mapId"] == link.map_id;
            self.doubts.campaign |= is_ours != link.is_shown;
            self.doubts.map |= !is_ours || !is_as_remembered(&Board::new(redraw["mapData"].take()), link);
        }
        Ok(())
    }
}

impl Doubts {
    fn note(&mut self, event: &Event, link: &Link) {
        let mut payload = event.payload();
        let character = text(&payload["characterId"]);
        let known = link.sheets.get(&character);
        match event.name.as_str() {
            "token.moved" => {
                self.map = true;
                self.raced_ms.get_or_insert(event.unix_ms);
                self.dragged.insert(text(&payload["tokenId"]));
            }
            "wall:updated" => {
                let door = link.doors.get(&text(&payload["segment"]["id"]));
                self.map |= door.is_none_or(|door| payload["segment"]["type"] != format!("door-{}", door.state));
            }
            "wall:added" | "wall:removed" | "walls:replaced" => self.map = true,
            "session.resumed" => (self.map, self.was_put_back) = (true, true),
            "character.hp.updated"
                if known.is_some_and(|it| it.vitals.counts.get("hp").copied() != whole(&payload["hp"]["current"])) =>
            {
                self.sheets.insert(character);
            }
            "character.updated" => {
                let now = Sheet::new(payload["character"].take()).map(|it| (it.vitals(), digest(&it.for_engine())));
                if known.is_some_and(|known| now != Some((known.vitals.clone(), known.rules))) {
                    self.sheets.insert(character);
                }
            }
            "system.disconnected" => {
                self.everything = true;
                self.raced_ms.get_or_insert(event.unix_ms);
            }
            "system.reconnected" | "campaign.dm.transferred" | "campaign.gm.transferred" => self.everything = true,
            _ => {}
        }
    }
}

fn is_as_remembered(board: &Board, link: &Link) -> bool {
    board.tokens.len() == link.tokens.len()
        && board.tokens.iter().all(|token| link.tokens.get(&token.id).is_some_and(|pair| pair.piece == token.piece))
        && board.doors == link.doors
        && board.ground_digest() == link.ground
}

fn pass_on(event: &Event, link: &mut Link, us: &Value, news: &mut News) {
    let payload = event.payload();
    let mark = digest(&payload);
    if payload["userId"] == *us || !payload["userId"].is_string() || link.heard.contains(&mark) {
        return;
    }
    link.heard.push(mark);
    link.heard.drain(..link.heard.len().saturating_sub(MAX_HEARD));
    // The server does not say for which of a player's characters.
    let owned: Vec<_> = link.sheets.values().filter(|sheet| payload["userId"] == sheet.owner).collect();
    let id = if let [only] = owned[..] { only.creature.as_ref() } else { None };
    let player = text(&payload["userName"]);
    if event.name == "chat.message" {
        let whisper = payload["recipientId"].is_string();
        news.said.push(json!({"id": id, "player": player, "text": text(&payload["content"]), "whisper": whisper}));
        return;
    }
    let dice: Vec<&Value> = list(&payload["breakdown"]["rolls"]).filter(|term| term["sides"].is_number()).collect();
    if dice.is_empty() {
        return;
    }
    let kept = |term: &Value| list(term.get("kept").unwrap_or(&term["results"])).filter_map(whole).collect::<Vec<_>>();
    let d20s = || dice.iter().filter(|term| term["sides"] == 20);
    let twenties: Vec<i64> = d20s().flat_map(|term| kept(term)).collect();
    news.rolls.push(json!({
        "id": id,
        "player": player,
        "label": text(&payload["purpose"]),
        "dice": text(&payload["expression"]),
        "total": whole(&payload["result"]).unwrap_or(0),
        "d20": if let [face] = twenties[..] { Some(face) } else { None },
        "d20s": d20s().flat_map(|term| list(&term["results"])).filter_map(whole).collect::<Vec<_>>(),
        "sum": dice.iter().flat_map(|term| kept(term)).sum::<i64>(),
        "secret": payload["secret"] == true,
    }));
}
