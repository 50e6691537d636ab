//! One map's tokens, for one call: finding them, saving changes, and seeing that those have held.
//!
//! Before 1.5.4 a drop in a browser and a token write each save the whole token list, so the drop can undo a write
//! that was answered as saved. Each write is therefore compared with the redraw, and made again if a drop undid it.

use std::time::{Duration, SystemTime, UNIX_EPOCH};

use cozyvtt::prelude::*;
use cozyvtt::redraw::{Redraw, Shown};
use cozyvtt::{NAME, Role, release};
use tablehost_sdk::events;

use crate::token_write::TokenWrite;
use crate::{initiative, players_view};

/// About one write in ten is lost while a player drops tokens as fast as they can.
const MAX_TRIES: usize = 4;
/// A redraw as young as this saves a request for the names of the tokens.
const FRESH_REDRAW: Duration = Duration::from_secs(5);
/// The server sends the whole map back. With a large fog that is more than a result can hold.
const MAX_MAP_BYTES: usize = 256 << 10;

pub struct Board<'a> {
    pub lookup: Lookup<'a>,
    map_id: String,
    redraw: Redraw,
}

impl<'a> Board<'a> {
    pub fn open(api: &'a Api, map: &str) -> Result<Self> {
        let (redraw, lookup) = (Redraw::prepare(), Lookup::new(api));
        lookup.campaign()?;
        Ok(Self { map_id: lookup.map_id(map)?, lookup, redraw })
    }

    pub fn tokens(&self) -> Result<Vec<Value>> {
        Ok(items(&self.lookup.read_map(&self.map_id)?["map"]["tokens"]).to_vec())
    }

    /// The tokens' ids, with no request if each is given as an id or is in a fresh redraw.
    pub fn ids(&self, wanted: &[String]) -> Result<Vec<String>> {
        if wanted.iter().all(|one| find::is_id(one)) {
            return Ok(wanted.to_vec());
        }
        let redrawn = self.freshly_redrawn().unwrap_or_default();
        let id_of = |token: &Value| text(token, "id").to_owned();
        let known = wanted.iter().map(|one| find::whole_row("token", one, items(&redrawn)).map(id_of));
        if let Some(ids) = known.collect() {
            return Ok(ids);
        }
        let tokens = self.tokens()?;
        wanted.iter().map(|one| find::row("token", one, &tokens).map(id_of)).collect()
    }

    /// Saves the writes in their order, and redraws once. Several give `tokens`, and never the map.
    pub fn save(mut self, mut writes: Vec<TokenWrite>, brief: bool) -> Result<Data> {
        TokenWrite::check_distinct(&writes)?;
        for _ in 0..MAX_TRIES {
            self.send(&mut writes)?;
            let mut shown = self.show(&writes);
            let Some(stored) = self.stored_if_different(&shown, &writes)? else {
                self.add_warnings(&mut shown, &writes);
                return Ok(self.result(&writes, brief)?.and(shown.fields()));
            };
            let moves = self.moves_heard();
            writes.iter_mut().filter(|write| !write.is_shown_by(&stored)).for_each(|write| write.is_saved = false);
            if writes.iter().any(|write| !write.is_saved && !write.may_be_undone_by(&moves)) {
                break;
            }
            self.redraw = Redraw::prepare();
        }
        let lost = "Someone changed this map's tokens at the same moment, and a change did not hold.";
        Err(unfinished(Error::new(format!("{lost} Read the map, then make it again if it is still wanted.")), &writes))
    }

    fn send(&self, writes: &mut [TokenWrite]) -> Result<()> {
        let mut unsaved = writes.iter_mut().filter(|write| !write.is_saved);
        let Err(error) = unsaved.try_for_each(|write| write.send(self.lookup.api, &self.map_id)) else { return Ok(()) };
        if !writes.iter().any(|write| write.is_saved) {
            return Err(error);
        }
        self.show(writes);
        Err(unfinished(error, writes))
    }

    fn show(&self, writes: &[TokenWrite]) -> Shown {
        let saved = || writes.iter().filter(|write| write.is_saved);
        if let Some(campaign) = self.lookup.campaign().ok().filter(|one| one.current_map() == Some(&self.map_id)) {
            let shows_all = |map: &Value| saved().all(|write| write.is_shown_by(map));
            if let Some(payload) = self.redraw.by_server(campaign, &self.map_id, &shows_all) {
                return Shown::on_screens(payload);
            }
        }
        self.redraw.send(&self.lookup, &self.map_id, &Vec::from_iter(saved().filter_map(TokenWrite::moved_token)))
    }

    /// The map as it is stored, if it lacks a write. A redraw that lacks one may only have been someone's earlier one.
    fn stored_if_different(&self, shown: &Shown, writes: &[TokenWrite]) -> Result<Option<Value>> {
        let differs = |map: &Value| map["tokens"].is_array() && !writes.iter().all(|write| write.is_shown_by(map));
        if !shown.map.as_ref().is_some_and(differs) {
            return Ok(None);
        }
        let reply = self.lookup.read_map(&self.map_id);
        let mut reply = reply.map_err(|error| error.and_say("The change was sent, but the redraw did not show it."))?;
        Ok(Some(reply["map"].take()).filter(differs))
    }

    fn add_warnings(&self, shown: &mut Shown, writes: &[TokenWrite]) {
        let Some(map) = &shown.map else { return };
        let is_paused = self.lookup.campaign().is_ok_and(|campaign| campaign.json["status"] == "PAUSED");
        if is_paused && !release::is_from_1_5(map) {
            shown.note +=
                " The session is paused, and this server undoes the change unless you resume with keep_changes.";
        }
        let moves = self.moves_heard();
        for token in items(&map["tokens"]) {
            let (name, is_written) = (text(token, "name"), writes.iter().any(|write| token["id"] == write.id()));
            if is_written && initiative::is_given_away(map, token) {
                shown.note += &format!(" Players still see {name} in the initiative order: remove it there too.");
            }
            let last = moves.iter().rfind(|moved| moved["tokenId"] == token["id"]);
            if last.is_some_and(|moved| ["x", "y"].iter().any(|axis| moved[axis] != token["position"][axis])) {
                shown.note += &format!(" Someone was moving {name} just then, and may have to move it again.");
            }
        }
    }

    fn moves_heard(&self) -> Vec<Value> {
        self.redraw.heard("token.moved").into_iter().filter(|moved| moved["mapId"] == self.map_id).collect()
    }

    fn result(&self, writes: &[TokenWrite], brief: bool) -> Result<Data> {
        let mut replies: Vec<Value> = writes.iter().map(|write| write.reply.clone()).collect();
        if self.lookup.campaign()?.role() != Role::GameMaster {
            replies.iter_mut().for_each(|reply| players_view::trim(reply, self.lookup.api.user_id()));
        }
        if let [Value::Object(fields)] = &mut replies[..] {
            fields.retain(|key, map| key != "map" || (!brief && map.to_string().len() <= MAX_MAP_BYTES));
            return Ok(Data(std::mem::take(fields).into()));
        }
        let token =
            |(reply, write): (&Value, &TokenWrite)| reply.get("token").cloned().unwrap_or(json!({"id": write.id()}));
        Ok(Data(json!({"tokens": replies.iter().zip(writes).map(token).collect::<Value>()})))
    }

    fn freshly_redrawn(&self) -> Option<Value> {
        let last = events::latest(NAME, "map.changed").ok()??;
        let age =
            SystemTime::now().duration_since(UNIX_EPOCH + Duration::from_millis(last.unix_ms)).unwrap_or_default();
        let mut payload = last.payload();
        if age > FRESH_REDRAW || payload["mapId"] != self.map_id {
            return None;
        }
        payload.pointer_mut("/mapData/tokens").map(Value::take)
    }
}

/// Says which of several writes are saved, so that those are not repeated.
fn unfinished(error: Error, writes: &[TokenWrite]) -> Error {
    let ids =
        |is_saved| writes.iter().filter(|write| write.is_saved == is_saved).map(TokenWrite::id).collect::<Vec<_>>();
    let Data(data) = Data(error.data().cloned().unwrap_or_else(|| json!({})))
        .and(json!({"persisted": false, "saved": ids(true), "not_saved": ids(false)}));
    match ids(true).len() {
        0 => error.with_data(data),
        count => error
            .and_say(&format!("{count} of {} are saved: do not repeat those in data.saved.", writes.len()))
            .with_data(data),
    }
}
