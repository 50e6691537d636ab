//! One line in the tabletop's chat for each action, and for each that is undone.

use cozyvtt::socket::{Outcome, Socket, Write};
use serde_json::json;
use tablehost_sdk::Result;

use crate::engine::{Line, Story};
use crate::link::Link;

/// In UTF-16 units. The server takes 2,000, and a line of the story has room in this.
const MAX_MESSAGE: usize = 1_950;
/// More than the story reaches back.
const MAX_REMEMBERED: usize = 64;

/// Says whether all is told. The campaign's chat cooldown can make lines wait, and those that have waited share a message.
pub fn tell(socket: &Socket, link: &mut Link, story: &Story) -> Result<bool> {
    link.told_from = link.told_from.min(story.last);
    if link.is_chat_off {
        (link.told, link.told_from) = (Vec::new(), story.last);
    }
    loop {
        let (message, told) = next_message(link, story);
        if message.is_empty() {
            return Ok(true);
        }
        let pattern = json!({"content": message});
        let write = Write::new("chat.message", json!({"content": message, "type": "DM"}), "chat.message", pattern);
        // One that is not answered may have arrived, and is not sent twice.
        if let Outcome::Rejected(_) = socket.send(&write)? {
            return Ok(false);
        }
        link.told = told;
        if let Some(forgotten) = link.told.drain(..link.told.len().saturating_sub(MAX_REMEMBERED)).next_back() {
            link.told_from = forgotten.number;
        }
    }
}

/// With the lines that the chat has once it is sent.
fn next_message(link: &Link, story: &Story) -> (String, Vec<Line>) {
    let from = link.told_from.max(story.first.saturating_sub(1));
    let lines: Vec<&Line> = story.lines.iter().filter(|line| line.number > from).collect();
    let older = link.told.iter().take_while(|line| line.number <= from).count();
    let agreed = link.told[older..].iter().zip(&lines).take_while(|(told, line)| *told == **line).count();
    let (kept, undone) = link.told.split_at(older + agreed);
    let (mut told, new) = (kept.to_vec(), &lines[agreed..]);

    let is_corrected = matches!((undone, new), ([old], [line, ..]) if old.number == line.number);
    let mut message = match undone {
        [] => String::new(),
        _ if is_corrected => String::new(),
        [only] => format!("Undone: {}", only.text),
        all => format!("The last {} actions are undone.", all.len()),
    };
    for (index, line) in new.iter().enumerate() {
        let label = if is_corrected && index == 0 { "Instead: " } else { "" };
        let longer = format!("{message}\n{label}{}", line.text).trim().to_owned();
        if longer.encode_utf16().count() > MAX_MESSAGE && !message.is_empty() {
            break;
        }
        message = longer;
        told.push((*line).clone());
    }
    (message, told)
}
