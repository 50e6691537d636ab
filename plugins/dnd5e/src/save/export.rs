//! Writes a campaign as a dndkit save. Most records are stored in that form, so they are copied, not parsed.

use dnd5e_rules::edition::Edition;
use serde_json::to_string;
use tablehost_sdk::{Result, store};

use super::snapshot::{self, Snapshot};
use super::{dndkit, figures, from_world, losses};
use crate::game::{COLLECTIONS, Game, HOMEBREW};

pub fn save(game: &Game) -> Result<Vec<u8>> {
    let (prefix, view) = (Game::prefix(&game.key), game.view()?);

    let mut text = to_string(game.campaign.get()?)?;
    text.pop();
    push_field(&mut text, "updated_at", &to_string(&game.updated.get()?.at)?);
    if game.edition() != Edition::default() {
        push_field(&mut text, "rules", &to_string(&game.edition())?);
    }
    push_field(&mut text, "setting", &stored(&format!("{prefix}setting"))?);
    let mut state = game.state.get()?.clone();
    let combat = from_world::combat(view, &state)?;
    state.unknown.remove(dndkit::BATTLEFIELD);
    push_field(&mut text, "game_state", &joined(&to_string(&state)?, &to_string(&combat)?));

    push_entities(&mut text, COLLECTIONS[0], &game.characters.ids()?, &|id| {
        let sheet = game.characters.get(id)?;
        let build = game.build(&id.into())?;
        let (own, figures) = (figures::plainest(sheet, &build, game.catalog())?, figures::of(sheet, &build));
        Ok(joined(&joined(&own, &to_string(&figures)?), &to_string(&from_world::vitals(view, sheet))?))
    })?;
    let ids =
        [game.npcs.ids()?, game.locations.ids()?, game.quests.ids()?, game.monsters.ids()?, game.encounters.ids()?];
    for (field, ids) in COLLECTIONS[1..].iter().zip(ids) {
        push_entities(&mut text, field, &ids, &|id| stored(&format!("{prefix}{field}/{id}")))?;
    }
    if game.homebrew.count()? > 0 {
        push_entities(&mut text, HOMEBREW, &game.homebrew.ids()?, &|id| stored(&format!("{prefix}{HOMEBREW}/{id}")))?;
    }
    let journal_start = text.len();
    for (field, entries) in [("sessions", game.journal.sessions()), ("events", game.journal.events())] {
        push_lines(&mut text, field, ['[', ']'], &mut entries.map(|entry| Ok(entry?.1)))?;
    }

    let mut losses = losses::list(game, text[journal_start..].contains("\"secret\":true"))?;
    losses.extend(snapshot::map_losses(game)?);
    if let Some(snapshot) = Snapshot::of(game)? {
        push_field(&mut text, snapshot::KEY, &to_string(&snapshot)?);
    }
    if !losses.is_empty() {
        let mut lines = losses.iter().map(|line| Ok(to_string(line)?));
        push_lines(&mut text, losses::KEY, ['[', ']'], &mut lines)?;
    }
    Ok((text + "\n}\n").into_bytes())
}

/// The JSON under a key, or null.
pub fn stored(key: &str) -> Result<String> {
    Ok(store::get_json(key)?.unwrap_or_else(|| "null".to_owned()))
}

/// An object by id.
pub fn push_entities(
    text: &mut String,
    field: &str,
    ids: &[&str],
    json_of: &dyn Fn(&str) -> Result<String>,
) -> Result<()> {
    let mut entries = ids.iter().map(|id| Ok(format!("{}:{}", to_string(id)?, json_of(id)?)));
    push_lines(text, field, ['{', '}'], &mut entries)
}

/// One object with the keys of two, neither of which is empty.
fn joined(first: &str, second: &str) -> String {
    [&first[..first.len() - 1], ",", &second[1..]].concat()
}

fn push_field(text: &mut String, field: &str, json: &str) {
    *text += &format!(",\n\"{field}\":{json}");
}

/// One entry a line, so that two exports can be compared.
fn push_lines(
    text: &mut String,
    field: &str,
    [open, close]: [char; 2],
    entries: &mut dyn Iterator<Item = Result<String>>,
) -> Result<()> {
    *text += &format!(",\n\"{field}\":{open}");
    for (index, entry) in entries.enumerate() {
        text.push_str(if index == 0 { "\n" } else { ",\n" });
        text.push_str(&entry?);
    }
    text.push(close);
    Ok(())
}
