//! One line in the tabletop's chat for each action, for each that is undone, and for each request for a roll.

use cozyvtt::socket::{Outcome, Socket, Write};
use serde_json::json;
use tablehost_sdk::Result;

use crate::engine::{Ask, Line, Story, View};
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
        if !post(socket, &message)? {
            return Ok(false);
        }
        link.told = told;
        if let Some(forgotten) = link.told.drain(..link.told.len().saturating_sub(MAX_REMEMBERED)).next_back() {
            link.told_from = forgotten.number;
        }
    }
}

/// Says whether every request has been posted.
pub fn ask(socket: &Socket, link: &mut Link, view: &View) -> Result<bool> {
    let new = view.asked.iter().filter(|ask| !link.told_asks.contains(&ask.key));
    let words = |ask: &Ask| Some(format!("{}'s {}", view.creatures.get(&ask.id)?.name, ask.test));
    let rolls: String = new.filter_map(words).collect::<Vec<_>>().join(", ").chars().take(MAX_MESSAGE / 2).collect();
    if !rolls.is_empty() && !link.is_chat_off && !post(socket, &format!("Please roll: {rolls}."))? {
        return Ok(false);
    }
    link.told_asks = view.asked.iter().map(|ask| ask.key.clone()).collect();
    Ok(true)
}

/// False if it is refused. One that is not answered may have arrived, and is not sent twice.
fn post(socket: &Socket, message: &str) -> Result<bool> {
    let pattern = json!({"content": message});
    let write = Write::new("chat.message", json!({"content": message, "type": "DM"}), "chat.message", pattern);
    Ok(!matches!(socket.send(&write)?, Outcome::Rejected(_)))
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
