//! CozyVTT's investigator sheet. It is edited in place, so that every field which we do not know is saved as it came.

mod skills;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use tablehost_sdk::prelude::*;

pub use skills::Skill;

#[derive(Clone)]
pub struct Sheet {
    pub id: String,
    pub name: String,
    data: Value,
    updated_at: Value,
}

/// Points that are spent and regained.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pool {
    HitPoints,
    Sanity,
    Luck,
    MagicPoints,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Condition {
    MajorWound,
    Unconscious,
    Dying,
    TemporaryInsanity,
    IndefiniteInsanity,
}

impl Pool {
    pub const ALL: [Self; 4] = [Self::HitPoints, Self::Sanity, Self::Luck, Self::MagicPoints];

    pub fn label(self) -> &'static str {
        match self {
            Self::HitPoints => "Hit points",
            Self::Sanity => "Sanity",
            Self::Luck => "Luck",
            Self::MagicPoints => "Magic points",
        }
    }

    /// Its object in `derivedStats`, and the field there with the current points.
    fn keys(self) -> (&'static str, &'static str) {
        match self {
            Self::HitPoints => ("hp", "current"),
            Self::Sanity => ("sanity", "current"),
            Self::Luck => ("luck", "score"),
            Self::MagicPoints => ("magicPoints", "current"),
        }
    }
}

impl Condition {
    const ALL: [Self; 5] =
        [Self::MajorWound, Self::Unconscious, Self::Dying, Self::TemporaryInsanity, Self::IndefiniteInsanity];

    fn key(self) -> &'static str {
        match self {
            Self::MajorWound => "majorWound",
            Self::Unconscious => "unconscious",
            Self::Dying => "dying",
            Self::TemporaryInsanity => "temporaryInsanity",
            Self::IndefiniteInsanity => "indefiniteInsanity",
        }
    }
}

impl Sheet {
    pub fn from_reply(reply: Value) -> Result<Self> {
        let character = &reply["character"];
        let (Some(id), Some(name)) = (character["id"].as_str(), character["name"].as_str()) else {
            refuse!("CozyVTT's reply holds no character. Have the user run `tablehost doctor`.");
        };
        let strength = &character["data"]["characteristics"]["STR"];
        ensure!(
            !strength.is_number(),
            "{name} has the Horror d100 sheet of CozyVTT 1.7, which is for other rules than Call of Cthulhu 7e. Use \
             character_get, dice_roll and character_update instead."
        );
        ensure!(strength["regular"].is_i64(), "{name}'s sheet is not a Call of Cthulhu 7e sheet.");
        let (data, updated_at) = (character["data"].clone(), character["updatedAt"].clone());
        Ok(Self { id: id.to_owned(), name: name.to_owned(), data, updated_at })
    }

    /// With `updatedAt`, CozyVTT 1.5 answers 409 rather than overwrite a save made since the read.
    pub fn to_body(&self) -> Value {
        cozyvtt::check::given(json!({"data": self.data, "updatedAt": self.updated_at}))
    }

    pub fn has_data_of(&self, other: &Self) -> bool {
        self.data == other.data
    }

    /// A field by its JSON pointer, or null.
    pub fn field(&self, pointer: &str) -> &Value {
        self.data.pointer(pointer).unwrap_or(&Value::Null)
    }

    pub fn points(&self, pool: Pool) -> Result<i64> {
        self.derived(pool, pool.keys().1)
    }

    pub fn maximum(&self, pool: Pool) -> Result<i64> {
        match pool {
            Pool::Luck => Ok(99),
            Pool::Sanity => {
                let mythos = self.field("/skills/cthulhuMythos/currentValue").as_i64().unwrap_or(0);
                Ok(self.derived(pool, "maximum")?.min(99 - mythos).max(0))
            }
            _ => self.derived(pool, "maximum"),
        }
    }

    /// A loss stops at 0 and a gain at the maximum. Gives the points before and after.
    pub fn add(&mut self, pool: Pool, change: i64) -> Result<(i64, i64)> {
        let (before, (object, field)) = (self.points(pool)?, pool.keys());
        let after = (before + change).min(self.maximum(pool)?.max(before)).max(0);
        self.data["derivedStats"][object][field] = after.into();
        Ok((before, after))
    }

    pub fn has(&self, condition: Condition) -> bool {
        self.data["conditions"][condition.key()] == true
    }

    pub fn conditions(&self) -> Vec<Condition> {
        Condition::ALL.into_iter().filter(|condition| self.has(*condition)).collect()
    }

    pub fn set(&mut self, condition: Condition, is_on: bool) {
        if self.has(condition) != is_on {
            self.data["conditions"][condition.key()] = is_on.into();
        }
    }

    fn derived(&self, pool: Pool, field: &str) -> Result<i64> {
        self.data["derivedStats"][pool.keys().0][field].as_i64().ok_or_else(|| {
            Error::new(format!("{}'s sheet has no {}. Have the player fill it in.", self.name, pool.label()))
        })
    }
}
