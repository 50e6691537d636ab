//! What players have said and done on their phones, until the model has heard it.
//!
//! It lies outside the campaign's prefix, so it is no part of any step. A call that may write removes what it tells. A
//! read-only call cannot, so it leaves the id of the last message that it told in a scratch note.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use tablehost_sdk::{Result, context, random_below, scratch, store};

/// Of each kind for each character, so that one player cannot fill the inbox for the others.
pub const MAX_UNHEARD_EACH: usize = 10;
/// The inbox is one stored value.
const MAX_UNHEARD: usize = 200;
/// Longer than a campaign rests between two calls that write: ten years.
const HEARD_NOTE_SECONDS: u32 = 10 * 365 * 24 * 60 * 60;

#[derive(Serialize, Deserialize)]
pub struct Message {
    /// It is random, so that a note left before a backup was restored matches no later message.
    id: u32,
    character: String,
    /// The character's name at the time.
    pub name: String,
    pub content: Content,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Content {
    Said {
        text: String,
        whisper: bool,
    },
    /// With what `next_turn` would have answered.
    EndedTurn {
        text: String,
        fields: Value,
    },
}

pub struct Inbox {
    campaign: String,
    /// Oldest first.
    pub unheard: Vec<Message>,
    /// Whether the store still holds messages that have been heard.
    has_leftovers: bool,
}

impl Inbox {
    /// An empty inbox costs one read.
    pub fn open(campaign: &str) -> Result<Self> {
        let mut messages: Vec<Message> = store::get(&inbox_key(campaign))?.unwrap_or_default();
        let last_heard: Option<u32> = if messages.is_empty() { None } else { scratch::get(&heard_key(campaign))? };
        let heard = messages.iter().position(|message| Some(message.id) == last_heard).map_or(0, |last| last + 1);
        Ok(Self { campaign: campaign.to_owned(), unheard: messages.split_off(heard), has_leftovers: heard > 0 })
    }

    pub fn has_room_for(&self, character: &str, content: &Content) -> bool {
        let kind = std::mem::discriminant(content);
        let is_alike = |old: &&Message| old.character == character && std::mem::discriminant(&old.content) == kind;
        self.unheard.len() < MAX_UNHEARD && self.unheard.iter().filter(is_alike).count() < MAX_UNHEARD_EACH
    }

    pub fn add(mut self, character: &str, name: &str, content: Content) -> Result<()> {
        let id = random_below(u32::MAX);
        self.unheard.push(Message { id, character: character.to_owned(), name: name.to_owned(), content });
        store::put(&inbox_key(&self.campaign), &self.unheard)
    }

    /// Records that the model has heard this many of the oldest messages.
    pub fn mark_heard(self, count: usize) -> Result<()> {
        let (heard, rest) = self.unheard.split_at(count);
        if heard.is_empty() && !self.has_leftovers {
            return Ok(());
        }
        if context().read_only {
            let Some(last) = heard.last() else { return Ok(()) };
            return scratch::set(&heard_key(&self.campaign), &last.id, HEARD_NOTE_SECONDS);
        }
        let key = inbox_key(&self.campaign);
        if rest.is_empty() { store::delete(&key) } else { store::put(&key, rest) }
    }
}

fn inbox_key(campaign: &str) -> String {
    format!("phones/{campaign}/inbox")
}

fn heard_key(campaign: &str) -> String {
    format!("heard/{campaign}")
}
