//! Who is at the table now.

use cozyvtt::prelude::*;
use cozyvtt::socket::Socket;

use crate::chat_history;

/// How far back the chat is read for comings and goings.
const CHAT_LINES: u32 = 100;
const FROM_CHAT: &str = "This server does not tell who is online, so this is from the chat's notices of joining and \
    leaving. Null is someone with no recent notice, and one who closed the first of two tabs looks gone.";

/// The members, each with `online`.
pub fn members(lookup: &Lookup<'_>) -> Result<Value> {
    let mut members = lookup.members()?;
    let mut chat = Value::Null;
    if Socket::ready()?.online().is_none() {
        chat = chat_history::read(lookup.api, CHAT_LINES, None)?;
    }
    // A connection that was new a moment ago has been told by now.
    if let Some(online) = Socket::ready()?.online() {
        members.iter_mut().for_each(|member| member["online"] = online.contains(&member["id"]).into());
        return Ok(json!({"members": members}));
    }
    for member in &mut members {
        let notices = items(&chat["messages"]).iter().map(|line| &line["metadata"]);
        let mut own = notices.filter(|notice| notice["userId"] == member["id"]);
        let last = own.find_map(|notice| match text(notice, "action") {
            "user.joined" => Some(true),
            "user.left" => Some(false),
            _ => None,
        });
        member["online"] = if member["id"] == *lookup.api.user_id() { true.into() } else { last.into() };
    }
    Ok(json!({"members": members, "note": FROM_CHAT}))
}
