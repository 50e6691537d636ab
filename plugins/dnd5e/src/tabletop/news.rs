//! What a follower sends in. Squares are counted from 0 at the top left, and a line's ends are in squares too.

use std::collections::BTreeMap;

use dnd5e_rules::map::{DoorState, Segment};
use dnd5e_rules::terms::Condition;
use dnd5e_rules::world::{Id, MAX_COMBATANTS};
use serde::Deserialize;
use tablehost_sdk::{Error, Result, ensure};

use crate::formats::tabletop::{PrintedBlock, Sheet};
use crate::model::Unknown;

/// It becomes a part of a key in the store.
const MAX_KEY_BYTES: usize = 64;
/// Of a count or a square. Sums of a few cannot overflow.
pub const MAX_NUMBER: i64 = 1_000_000;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct News {
    /// As the view gave it.
    pub campaign: String,
    /// The map and the arrivals are all that the tabletop has. The answer says what came in, and the inbox does not.
    #[serde(rename = "link")]
    pub is_link: bool,
    pub map: Option<Map>,
    pub stat_blocks: Vec<PrintedBlock>,
    pub arrivals: Vec<Arrival>,
    pub changes: Vec<Change>,
    pub doors: Vec<Door>,
    pub rolls: Vec<Roll>,
    pub said: Vec<Words>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Map {
    pub name: String,
    pub width: i64,
    pub height: i64,
    pub walls: Vec<Line>,
    pub windows: Vec<Line>,
    pub doors: Vec<Door>,
    /// The players see only a part of it.
    pub fog: bool,
}

#[derive(Clone, Copy, Deserialize)]
pub struct Line([f64; 4]);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Door {
    pub line: Line,
    pub state: DoorState,
}

/// A token that the game does not know yet or, in a link, any token.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Arrival {
    /// The tabletop's id for it.
    pub key: String,
    /// The creature that it stands for already.
    pub id: Option<Id>,
    pub name: String,
    pub at: [i64; 2],
    /// In squares.
    pub side: Option<i64>,
    pub hidden: bool,
    pub ally: bool,
    pub counts: BTreeMap<String, i64>,
    pub conditions: Vec<Condition>,
    /// By its place in the list of them.
    pub stat_block: Option<usize>,
    pub sheet: Option<Sheet>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Change {
    pub id: Id,
    pub name: Option<String>,
    pub at: Option<[i64; 2]>,
    pub side: Option<i64>,
    pub hidden: Option<bool>,
    pub ally: Option<bool>,
    /// Each as it was, and as it is now.
    pub counts: BTreeMap<String, (Option<i64>, i64)>,
    /// Whether each now holds.
    pub conditions: BTreeMap<Condition, bool>,
    pub stat_block: Option<usize>,
    pub sheet: Option<Sheet>,
    pub removed: bool,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Roll {
    /// The roller's character, and the roller's own name.
    pub id: Option<Id>,
    pub player: String,
    pub label: String,
    pub dice: String,
    pub total: i64,
    /// The face that counts, if it is a roll of a d20.
    pub d20: Option<i64>,
    /// Every d20 that fell, in order, if there were several.
    pub d20s: Vec<i64>,
    /// Of the dice alone.
    pub sum: i64,
    pub secret: bool,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Words {
    pub id: Option<Id>,
    pub player: String,
    pub text: String,
    pub whisper: bool,
}

impl News {
    pub fn read(json: &Unknown) -> Result<Self> {
        let wrong = |error| Error::new(format!("news is wrong: {error:.300}."));
        let news: Self = serde_json::from_str(&serde_json::to_string(json)?).map_err(|it| wrong(it.to_string()))?;
        let longest = news.arrivals.len().max(news.changes.len()).max(news.stat_blocks.len());
        ensure!(longest <= MAX_COMBATANTS, "A map holds at most {MAX_COMBATANTS} creatures, and this has {longest}.");
        for Arrival { key, .. } in &news.arrivals {
            let is_plain = key.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_.".contains(&byte));
            ensure!(
                is_plain && (1..=MAX_KEY_BYTES).contains(&key.len()),
                "A token's key is 1 to {MAX_KEY_BYTES} letters, digits, dots, - and _."
            );
        }
        let arrived = news.arrivals.iter().flat_map(|it| it.counts.values().copied().chain(it.at).chain(it.side));
        let changed = news
            .changes
            .iter()
            .flat_map(|it| it.counts.values().map(|(_, now)| *now).chain(it.at.into_iter().flatten()).chain(it.side));
        let is_in_range = arrived.chain(changed).all(|number| (0..=MAX_NUMBER).contains(&number));
        ensure!(is_in_range, "Each count and square is from 0 to {MAX_NUMBER}.");
        Ok(news)
    }

    /// Whether it is one roll, or one move.
    pub fn is_single(&self) -> bool {
        let is_move = |it: &Change| {
            let is_same = it.hidden.is_none() && it.ally.is_none() && it.side.is_none() && it.sheet.is_none();
            is_same && it.counts.is_empty() && it.conditions.is_empty() && !it.removed
        };
        let is_only_those = self.map.is_none() && self.arrivals.is_empty() && self.doors.is_empty();
        is_only_those && self.changes.len() + self.rolls.len() == 1 && self.changes.iter().all(is_move)
    }
}

impl From<Line> for Segment {
    fn from(Line([x1, y1, x2, y2]): Line) -> Self {
        Self::new((x1, y1), (x2, y2))
    }
}
