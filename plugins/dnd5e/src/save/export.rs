//! Writes a campaign as a dndkit save. Most records are stored in that form, so they are copied, not parsed.

use dnd5e_rules::edition::Edition;
use serde_json::to_string;
use tablehost_sdk::{Error, Result, store};

use super::size::Output;
use super::snapshot::{self, Snapshot};
use super::{automatic_events, dndkit, figures, from_world, losses, read};
use crate::game::{COLLECTIONS, Game, HOMEBREW};

/// It refuses to give a save that could not be imported again.
pub fn save(game: &Game) -> Result<Vec<u8>> {
    let content = write(game)?.into_bytes();
    if let Err(fault) = read::read(&content) {
        return Err(Error::new(format!("The save could not be imported again, so none is written. {fault}")));
    }
    Ok(content)
}

fn write(game: &Game) -> Result<Output> {
    let (prefix, view) = (Game::prefix(&game.key), game.view()?);

    let (campaign, mut text) = (to_string(game.campaign.get()?)?, Output::default());
    text.push(&campaign[..campaign.len() - 1])?;
    push_field(&mut text, "updated_at", &to_string(&game.updated.get()?.at)?)?;
    if game.edition() != Edition::default() {
        push_field(&mut text, "rules", &to_string(&game.edition())?)?;
    }
    push_field(&mut text, "setting", &stored(&format!("{prefix}setting"))?)?;
    let mut state = game.state.get()?.clone();
    let combat = from_world::combat(view, &state)?;
    state.unknown.remove(dndkit::BATTLEFIELD);
    push_field(&mut text, "game_state", &joined(&to_string(&state)?, &to_string(&combat)?))?;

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
    push_lines(&mut text, "sessions", ['[', ']'], &mut game.journal.sessions().map(|entry| Ok(entry?.1)))?;
    let (events_start, mut automatic) = (text.text().len(), Vec::new());
    push_lines(&mut text, "events", ['[', ']'], &mut automatic_events::sift(game, &mut automatic))?;

    let mut losses = losses::list(game, text.text()[events_start..].contains("\"secret\":true"))?;
    losses.extend(snapshot::map_losses(game)?);
    if !automatic.is_empty() {
        losses.push("dndkit does not have the events that the table wrote by itself.".to_owned());
    }
    push_own_key(&mut text, Snapshot::of(game)?, automatic)?;
    if !losses.is_empty() {
        let mut lines = losses.iter().map(|line| Ok(to_string(line)?));
        push_lines(&mut text, losses::KEY, ['[', ']'], &mut lines)?;
    }
    text.push("\n}\n")?;
    Ok(text)
}

/// All that dndkit's keys cannot say, if there is any.
fn push_own_key(text: &mut Output, snapshot: Option<Snapshot>, automatic_events: Vec<String>) -> Result<()> {
    if automatic_events.is_empty() {
        return snapshot.map_or(Ok(()), |snapshot| push_field(text, snapshot::KEY, &to_string(&snapshot)?));
    }
    let snapshot = to_string(&snapshot.unwrap_or_default())?;
    push_field(text, snapshot::KEY, &snapshot[..snapshot.len() - 1])?;
    push_lines(text, automatic_events::KEY, ['[', ']'], &mut automatic_events.into_iter().map(Ok))?;
    text.push("}")
}

/// The JSON under a key, or null.
pub fn stored(key: &str) -> Result<String> {
    Ok(store::get_json(key)?.unwrap_or_else(|| "null".to_owned()))
}

/// An object by id.
pub fn push_entities(
    text: &mut Output,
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

fn push_field(text: &mut Output, field: &str, json: &str) -> Result<()> {
    text.push(&format!(",\n\"{field}\":"))?;
    text.push(json)
}

/// One entry a line, so that two exports can be compared.
fn push_lines(
    text: &mut Output,
    field: &str,
    [open, close]: [char; 2],
    entries: &mut dyn Iterator<Item = Result<String>>,
) -> Result<()> {
    push_field(text, field, &open.to_string())?;
    for (index, entry) in entries.enumerate() {
        text.push(if index == 0 { "\n" } else { ",\n" })?;
        text.push_record(&entry?)?;
    }
    text.push(&close.to_string())
}
