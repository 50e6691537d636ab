//! What people have said and done on their pages, until the model has heard it.
//!
//! It lies outside the campaign's prefix, so it is no part of any step. A call that may write removes what it tells. A
//! read-only call cannot, so it leaves the id of the last message that it told in a scratch note.

use std::mem::discriminant;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use tablehost_sdk::{Answer, Result, context, random_below, scratch, store};

/// For each sender, so that one player cannot fill the inbox for the others.
pub const MAX_UNHEARD_LINES: usize = 10;
/// Several turns' worth.
const MAX_UNHEARD_DEEDS: usize = 40;
/// A whole dungeon may be arranged backstage before the model is there.
pub const MAX_UNHEARD_BACKSTAGE: usize = 200;
/// The inbox is one stored value.
const MAX_UNHEARD: usize = 400;
/// Longer than a campaign rests between two calls that write: ten years.
const HEARD_NOTE_SECONDS: u32 = 10 * 365 * 24 * 60 * 60;

/// The field of a deed that ended its sender's turn.
pub const ENDED_TURN: &str = "ended_turn";
/// What the label of a step starts with, if people made it on a tabletop.
pub const TABLETOP_STEP: &str = "on the tabletop:";

#[derive(Serialize, Deserialize)]
pub struct Message {
    /// It is random, so that a note left before a backup was restored matches no later message.
    id: u32,
    pub sender: Sender,
    pub content: Content,
    /// A later message on the same topic takes its place.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    topic: Option<String>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Sender {
    /// With the character's name at the time.
    Player { character: String, name: String },
    /// The person at the game master's page.
    Backstage,
    /// Someone at a virtual tabletop, if that says who.
    Tabletop(Option<String>),
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Content {
    Said {
        text: String,
        whisper: bool,
    },
    /// What the sender did, as in "moved to C4", with the text and fields that a tool would have answered.
    Did {
        summary: String,
        text: String,
        fields: Map<String, Value>,
    },
}

impl Content {
    pub fn did(summary: &str, answer: &Answer) -> Self {
        Self::Did { summary: summary.to_owned(), text: answer.text().to_owned(), fields: answer.fields().clone() }
    }

    fn limit(&self, sender: &Sender) -> usize {
        match (self, sender) {
            (Self::Said { .. }, _) => MAX_UNHEARD_LINES,
            (Self::Did { .. }, Sender::Player { .. } | Sender::Tabletop(Some(_))) => MAX_UNHEARD_DEEDS,
            (Self::Did { .. }, Sender::Backstage | Sender::Tabletop(None)) => MAX_UNHEARD_BACKSTAGE,
        }
    }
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

    /// Keeps a message for the model. False if too much is waiting already.
    pub fn tell(campaign: &str, sender: Sender, content: Content) -> Result<bool> {
        Self::tell_of(campaign, None, sender, content)
    }

    /// The same, in place of any unheard message on this topic.
    pub fn tell_of(campaign: &str, topic: Option<String>, sender: Sender, content: Content) -> Result<bool> {
        let (mut unheard, kind) = (Self::open(campaign)?.unheard, discriminant(&content));
        unheard.retain(|old| topic.is_none() || old.topic != topic);
        let alike = unheard.iter().filter(|old| old.sender == sender && discriminant(&old.content) == kind).count();
        if unheard.len() >= MAX_UNHEARD || alike >= content.limit(&sender) {
            return Ok(false);
        }
        unheard.push(Message { id: random_below(u32::MAX), sender, content, topic });
        store::put(&inbox_key(campaign), &unheard)?;
        Ok(true)
    }

    /// Whether a player has ended their turn, and the model does not know it yet.
    pub fn has_ended_turn(&self) -> bool {
        let ends_turn = |message: &Message| match &message.content {
            Content::Did { fields, .. } => fields.contains_key(ENDED_TURN),
            Content::Said { .. } => false,
        };
        self.unheard.iter().any(ends_turn)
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
