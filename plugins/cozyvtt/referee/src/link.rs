//! What is remembered between runs: which token is which creature, and the tabletop as it was last found or left.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use tablehost_sdk::store::Record;

use crate::board::Piece;
use crate::engine::{Door, Line, View};
use crate::vitals::Vitals;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Link {
    pub stage: Stage,
    /// CozyVTT's ids.
    pub tabletop: String,
    pub map_id: String,
    /// The engine's key for the campaign, and its name for the map.
    pub campaign: String,
    pub map_name: String,
    pub is_chat_off: bool,
    /// The table is on this map.
    pub is_shown: bool,
    /// Tokens or doors have been written, and the screens do not show that yet.
    pub needs_redraw: bool,

    pub height: i64,
    pub scale: i64,
    pub ground: u32,
    /// These three are by their ids on the tabletop.
    pub doors: BTreeMap<String, Door>,
    pub tokens: BTreeMap<String, Pair>,
    pub sheets: BTreeMap<String, KnownSheet>,
    /// The initiative order there is ours to end.
    pub has_order: bool,
    /// The lines that the chat has, of the calls after `told_from`.
    pub told: Vec<Line>,
    pub told_from: u32,
    /// The keys of the requests for a roll that the chat has.
    pub told_asks: Vec<String>,

    /// The call that the engine has been asked for, and when, until its result is in.
    pub asked: Option<(Value, u64)>,
    /// What the link's answer is to say could not be read.
    pub unread: Vec<String>,
    /// The mark of the token that was last asked for, and its creature. The server may have made it and not answered.
    pub making: Option<(u32, String)>,
    /// The latest tokens that were deleted. Someone's drop can bring one back.
    pub deleted: Vec<String>,
    /// The latest rolls and chat lines that were passed on. Every process hears each.
    pub heard: Vec<u32>,
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Stage {
    #[default]
    Off,
    /// The engine is to be given the whole map.
    Linking,
    On,
    /// The engine has another campaign or map in play.
    Paused,
}

/// A token, and the creature that it stands for.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Pair {
    /// None for a token that the engine has not taken, such as a corpse.
    pub creature: Option<String>,
    /// The id of the sheet that has its hit points.
    pub character: Option<String>,
    pub piece: Piece,
    /// It was made for a creature of the engine's, and goes with that. People's tokens are only ever hidden.
    pub is_ours: bool,
    /// People have given it hit points. A foe's are written nowhere else, since the server may send them to players.
    pub has_counts: bool,
    pub last_write: Option<LastWrite>,
}

/// The server has no lock on a map's tokens, so a write that it has confirmed can be undone by someone's drop.
#[derive(Clone, Serialize, Deserialize)]
pub struct LastWrite {
    /// None if the write made the token.
    pub before: Option<Piece>,
    pub unix_ms: u64,
    pub is_unanswered: bool,
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct KnownSheet {
    pub creature: Option<String>,
    pub owner: String,
    pub vitals: Vitals,
    /// What it had before a write that was not answered.
    pub before: Option<Vitals>,
    /// What it had before the latest writes, and when each was made. An editor that is open may still have that.
    pub earlier: Vec<(Vitals, u64)>,
    /// The digest of the rest.
    pub rules: u32,
}

impl Link {
    pub fn stored() -> Record<Self> {
        Record::at("link".to_owned())
    }

    pub fn is_in_play(&self, view: &View) -> bool {
        view.campaign.as_ref() == Some(&self.campaign) && view.map.as_ref().is_some_and(|map| map.name == self.map_name)
    }

    /// The id of each creature's token.
    pub fn tokens_by_creature(&self) -> BTreeMap<&str, &String> {
        self.tokens.iter().filter_map(|(id, pair)| Some((pair.creature.as_deref()?, id))).collect()
    }
}
