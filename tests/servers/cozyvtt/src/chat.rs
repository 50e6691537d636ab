//! The chat, its history, and who is at the table.

use serde_json::{Value, json};

use crate::table::{Outcome, refuse, text};
use crate::{Table, Version, seed};

const MAX_CHARS: usize = 2000;

/// Gives the message's id. A server that knows no whispers posts one to everyone.
pub fn say(table: &mut Table, user: &str, payload: &Value) -> Outcome {
    let content = text(&payload["content"]);
    if content.trim().is_empty() {
        return refuse(400, "Message content required");
    }
    if content.chars().count() > MAX_CHARS {
        return refuse(400, "Message too long. Maximum 2000 characters.");
    }
    let is_believed = table.is_dm(user) || table.version == Version::V1_1;
    let kind = if is_believed { text(&payload["type"]) } else { "PLAYER" };
    if !matches!(kind, "DM" | "GM" | "PLAYER") {
        return refuse(400, "Invalid message type. Must be PLAYER or DM.");
    }
    let mut message = json!({"userId": user, "userName": user, "content": content.trim(), "type": kind});
    if let Some(recipient) = payload["recipientId"].as_str().filter(|_| table.version >= Version::V1_7) {
        if !table.roles.contains_key(recipient) {
            return refuse(400, "That person is not in this campaign");
        }
        (message["type"], message["recipientId"]) = ("WHISPER".into(), recipient.into());
    }
    let message = table.keep_message(message);
    table.send_each("chat.message", |_, reader| may_read(reader, &message).then(|| message.clone()));
    Ok(message["id"].clone())
}

/// Newest first. On 1.1 a page is found by its offset, and rolls use it up without appearing in it.
pub fn history(table: &Table, user: &str, limit: usize, offset: usize, cursor: Option<&str>) -> Outcome {
    if !(1..=100).contains(&limit) {
        return refuse(400, "Limit must be between 1 and 100");
    }
    let rows = table.messages.iter().rev().filter(|message| may_read(user, message));
    let is_line = |message: &&Value| message["type"] != "DICE_ROLL";
    if table.version == Version::V1_1 {
        let (total, messages) = (table.messages.len(), Vec::from_iter(rows.skip(offset).take(limit).filter(is_line)));
        let pagination = json!({"total": total, "limit": limit, "offset": offset, "hasMore": offset + limit < total});
        return Ok(json!({"messages": messages, "pagination": pagination}));
    }
    let lines: Vec<&Value> = rows.filter(is_line).collect();
    let start = lines.iter().position(|line| line["id"].as_str() == cursor).map_or(0, |index| index + 1);
    let page = &lines[start..lines.len().min(start + limit)];
    let next = page.last().filter(|_| start + limit < lines.len()).map(|last| &last["id"]);
    Ok(json!({"messages": page, "pagination": {"limit": limit, "hasMore": next.is_some(), "nextCursor": next}}))
}

fn may_read(user: &str, message: &Value) -> bool {
    message["recipientId"].is_null() || message["recipientId"] == user || message["userId"] == user
}

impl Table {
    /// Someone opens the campaign in a browser.
    pub fn arrive(&mut self, user: &str) {
        self.browsers.push(user.to_owned());
        self.announce(user, "joined");
    }

    /// Someone closes one browser.
    pub fn leave(&mut self, user: &str) {
        if let Some(index) = self.browsers.iter().position(|other| other == user) {
            self.browsers.remove(index);
            self.announce(user, "left");
        }
    }

    /// 1.1 writes each coming and going in the chat. Later servers tell who is there.
    pub(crate) fn announce(&mut self, user: &str, verb: &str) {
        let (event, presence) = (format!("user.{verb}"), self.presence());
        self.send_each(&event, |_, other| (other != user).then(|| json!({"userId": user, "timestamp": seed::TIME})));
        if self.version > Version::V1_1 {
            return self.broadcast("presence.state", presence);
        }
        let (content, metadata) =
            (format!("{user} has {verb} the campaign."), json!({"userId": user, "action": event}));
        let line =
            self.keep_message(json!({"userId": null, "content": content, "type": "SYSTEM", "metadata": metadata}));
        self.broadcast("chat.system", line);
    }

    pub(crate) fn presence(&self) -> Value {
        let is_here =
            |user: &&String| self.browsers.contains(user) || self.seats.iter().any(|seat| seat.user == **user);
        json!({"campaignId": seed::CAMPAIGN, "onlineUserIds": Vec::from_iter(self.roles.keys().filter(is_here))})
    }

    pub(crate) fn keep_message(&mut self, mut message: Value) -> Value {
        message["id"] = format!("message-{}", self.messages.len() + 1).into();
        message["createdAt"] = seed::TIME.into();
        self.messages.push(message.clone());
        message
    }
}
