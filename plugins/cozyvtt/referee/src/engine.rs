//! The engine's side: the view that it publishes, and the news that it takes. `docs/extend/followers.md` describes both.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use serde_json::Value;

pub const TOOL: &str = "take_from_tabletop";
/// The engine's squares are this many feet across.
pub const FEET_A_SQUARE: i64 = 5;

pub type Counts = BTreeMap<String, i64>;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct View {
    pub campaign: Option<String>,
    pub map: Option<Map>,
    #[serde(deserialize_with = "by_id")]
    pub creatures: BTreeMap<String, Creature>,
    pub fight: Option<Fight>,
    pub asked: Vec<Ask>,
    pub story: Story,
}

#[derive(Deserialize)]
pub struct Ask {
    pub key: String,
    pub id: String,
    pub test: String,
}

#[derive(Deserialize)]
pub struct Map {
    pub name: String,
    pub doors: Vec<Door>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Door {
    pub line: [f64; 4],
    pub state: String,
}

#[derive(Deserialize)]
pub struct Creature {
    pub id: String,
    pub name: String,
    pub kind: Kind,
    pub at: Option<[i64; 2]>,
    pub side: i64,
    pub hidden: bool,
    pub dead: bool,
    pub counts: Counts,
    pub conditions: BTreeSet<String>,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Character,
    Ally,
    Foe,
}

#[derive(Deserialize)]
pub struct Fight {
    pub round: i64,
    pub current: Option<String>,
    pub order: Vec<Combatant>,
}

#[derive(Deserialize)]
pub struct Combatant {
    pub id: String,
    pub initiative: i64,
}

#[derive(Default, Deserialize)]
pub struct Story {
    pub first: u32,
    pub last: u32,
    pub lines: Vec<Line>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Line {
    pub number: u32,
    pub text: String,
}

#[derive(Default, PartialEq, Serialize)]
pub struct News {
    pub link: bool,
    pub map: Option<Value>,
    pub stat_blocks: Vec<Value>,
    pub arrivals: Vec<Value>,
    pub changes: Vec<Change>,
    pub doors: Vec<Door>,
    pub rolls: Vec<Value>,
    pub said: Vec<Value>,
}

#[derive(Default, PartialEq, Serialize)]
pub struct Change {
    pub id: String,
    pub name: Option<String>,
    pub at: Option<[i64; 2]>,
    pub side: Option<i64>,
    pub hidden: Option<bool>,
    pub ally: Option<bool>,
    pub counts: BTreeMap<String, (Option<i64>, i64)>,
    pub conditions: BTreeMap<String, bool>,
    pub stat_block: Option<usize>,
    pub sheet: Option<Value>,
    pub removed: bool,
}

impl Creature {
    pub fn is_down(&self) -> bool {
        self.counts.get("hp") == Some(&0)
    }
}

impl News {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Unless it changes nothing.
    pub fn add_change(&mut self, id: &str, change: Change) {
        if change != Change::default() {
            self.changes.push(Change { id: id.to_owned(), ..change });
        }
    }

    /// Gives its place in the list, which has each once.
    pub fn add_stat_block(&mut self, block: &Value) -> usize {
        self.stat_blocks.iter().position(|own| own == block).unwrap_or_else(|| {
            self.stat_blocks.push(block.clone());
            self.stat_blocks.len() - 1
        })
    }
}

fn by_id<'de, D: serde::Deserializer<'de>>(list: D) -> Result<BTreeMap<String, Creature>, D::Error> {
    Ok(Vec::<Creature>::deserialize(list)?.into_iter().map(|creature| (creature.id.clone(), creature)).collect())
}
