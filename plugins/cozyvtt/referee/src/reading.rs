//! Reads from the tabletop what is in doubt, and what is about to be written. The server allows one address 300 requests a
//! minute, which the players may share, so nothing else is read.

use std::collections::{BTreeMap, BTreeSet};

use cozyvtt::{Api, Refusal, answer};
use serde_json::Value;
use tablehost_sdk::{Result, rest};

use crate::board::{Board, Token};
use crate::link::Link;
use crate::sheet::Sheet;
use crate::vitals::text;

#[derive(Default)]
pub struct Reading {
    pub board: Option<Board>,
    /// By their ids. None for one that is gone, forbidden or of another game.
    pub sheets: BTreeMap<String, Option<Sheet>>,
}

impl Reading {
    /// With the map come the sheets of its tokens that are not known yet.
    pub fn take(api: &Api, link: &Link, has_map: bool, mut sheets: BTreeSet<String>) -> Result<Self> {
        let board = if has_map { Some(Board::new(api.get(&["maps", &link.map_id])?["map"].take())) } else { None };
        for token in board.iter().flat_map(|board| &board.tokens) {
            if link.tokens.get(&token.id).is_none_or(|pair| pair.creature.is_none() && pair.piece != token.piece) {
                sheets.extend(character_of(token));
            }
        }
        let replies = rest::send_all(sheets.iter().map(|id| api.request("GET", &["characters", id])).collect());
        let sheet = |reply| match answer(reply) {
            Ok(mut reply) => Ok(Sheet::new(reply.get_mut("character").map(Value::take).unwrap_or_default())),
            Err(error) if matches!(error.status(), Some(400 | 403 | 404)) => Ok(None),
            Err(error) => Err(error),
        };
        let sheets =
            sheets.into_iter().zip(replies).map(|(id, reply)| Ok((id, sheet(reply)?))).collect::<Result<_>>()?;
        Ok(Self { board, sheets })
    }

    pub fn sheet(&self, id: &str) -> Option<&Sheet> {
        self.sheets.get(id)?.as_ref()
    }
}

/// The id of its sheet, if it is a player's character. A game master may keep a foe on a sheet too.
pub fn character_of(token: &Token) -> Option<String> {
    let id = text(&token.json["characterId"]);
    let is_plain = id.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte));
    (!id.is_empty() && is_plain && token.json["disposition"] != "hostile").then_some(id)
}
