//! A campaign's part of the host's roll log.

use serde_json::Value;
use tablehost_sdk::{Result, dice};

use crate::campaigns::history;
use crate::game::Game;

/// How far back they are looked for, past those of other campaigns. This view is made after every change.
const ROLLS_SEARCHED: u32 = 48;

/// Oldest first. A roll that was undone is marked, and one that would give away a foe who is hidden again is left out.
pub fn recent(game: Option<&Game>, limit: usize, with_secret: bool) -> Result<Vec<Value>> {
    let undone = game.map(|game| history::undone(&game.key)).transpose()?.unwrap_or_default();
    let mut shown = Vec::new();
    for mut roll in dice::recent(ROLLS_SEARCHED, with_secret)? {
        let tag = roll.as_object_mut().and_then(|fields| fields.shift_remove("tag"));
        let mut parts = tag.as_ref().and_then(Value::as_str).unwrap_or_default().split('/');
        if let Some((campaign, step)) = parts.next().zip(parts.next()) {
            let undone = undone.iter().find(|undone| step.parse() == Ok(undone.step));
            if game.is_none_or(|game| game.key != campaign) || undone.is_some_and(|it| it.revealed && !with_secret) {
                continue;
            }
            if undone.is_some() {
                roll["taken_back"] = true.into();
            }
            if let Some(face) = parts.next().and_then(|face| face.parse::<i64>().ok()) {
                roll["real_d20"] = face.into();
            }
        }
        shown.push(roll);
    }
    Ok(shown.split_off(shown.len().saturating_sub(limit)))
}
