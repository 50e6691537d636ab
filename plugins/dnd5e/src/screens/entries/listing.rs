//! Goes through the entries of one kind in a steady order, from any of them on. Each is read only when it is reached.

use dnd5e_rules::serial::Keyword;
use serde_json::json;
use tablehost_sdk::{Result, store};

use super::Kind;
use crate::game::Game;
use crate::game::journal::number_of;

/// The ids of the campaign's three long texts.
const NOTES: [&str; 3] = ["game", "world", "setting"];

/// An entry as it is stored, not yet parsed.
pub struct Stored {
    pub kind: Kind,
    pub id: String,
    pub json: String,
}

impl Stored {
    /// Names this place in its list, for a page that is to start here.
    pub fn cursor(&self) -> String {
        format!("{}:{}", self.kind, self.id)
    }

    pub fn parse_cursor(cursor: &str) -> Option<(Kind, &str)> {
        let (kind, id) = cursor.split_once(':')?;
        Some((Kind::from_word(kind)?, id))
    }
}

type Listing<'g> = Box<dyn Iterator<Item = Result<Stored>> + 'g>;

/// Newest first, but the active quests and the names that `is_wanted` takes come before the others. If `from` has been
/// removed, the list starts over, which repeats entries rather than skip any.
pub fn list<'g>(
    game: &'g Game,
    kind: Kind,
    from: Option<&str>,
    is_wanted: &dyn Fn(&str) -> bool,
) -> Result<Listing<'g>> {
    let number = from.and_then(|id| id.parse().ok()).unwrap_or(u32::MAX);
    let numbered = move |entry: Result<(String, String)>| {
        entry.map(|(key, json)| Stored { kind, id: number_of(&key).to_string(), json })
    };
    match kind {
        Kind::Session => return Ok(Box::new(game.journal.sessions_back_from(number).map(numbered))),
        Kind::Event => return Ok(Box::new(game.journal.events_back_from(number).map(numbered))),
        _ => {}
    }
    let active = if kind == Kind::Quest { game.quests.active()?.shown } else { Vec::new() };
    let (ids, names) = index(game, kind)?;
    let (mut named, mut current, mut others) = (Vec::new(), Vec::new(), Vec::new());
    for (id, name) in ids.into_iter().zip(names).rev() {
        if is_wanted(name) {
            named.push(id);
        } else if active.iter().any(|quest| quest.id == id) {
            current.push(id);
        } else {
            others.push(id);
        }
    }
    let ids = [named, current, others].concat();
    let start = ids.iter().position(|id| Some(*id) == from).unwrap_or(0);
    Ok(Box::new(ids.into_iter().skip(start).filter_map(move |id| read_listed(game, kind, id).transpose())))
}

pub fn count(game: &Game, kind: Kind) -> Result<usize> {
    Ok(match kind {
        Kind::Session => game.journal.counts()?.sessions() as usize,
        Kind::Event => game.journal.counts()?.events() as usize,
        _ => index(game, kind)?.0.len(),
    })
}

/// A monster can also be asked for by its name, and then need not be in the bestiary.
pub fn read(game: &Game, kind: Kind, id: &str) -> Result<Option<Stored>> {
    match kind {
        Kind::Session | Kind::Event => {
            Ok(list(game, kind, Some(id), &|_| false)?.next().transpose()?.filter(|found| found.id == id))
        }
        _ if index(game, kind)?.0.contains(&id) => read_listed(game, kind, id),
        Kind::Monster => {
            let json = game.stat_block(id)?.as_ref().map(serde_json::to_string).transpose()?;
            Ok(json.map(|json| Stored { kind, id: id.to_owned(), json }))
        }
        _ => Ok(None),
    }
}

/// The ids and the names, oldest first. The journal's kinds have no index.
fn index(game: &Game, kind: Kind) -> Result<(Vec<&str>, Vec<&str>)> {
    Ok(match kind {
        Kind::Character => (game.characters.ids()?, game.characters.names()?),
        Kind::Npc => (game.npcs.ids()?, game.npcs.names()?),
        Kind::Place => (game.locations.ids()?, game.locations.names()?),
        Kind::Quest => (game.quests.ids()?, game.quests.names()?),
        Kind::Encounter => (game.encounters.ids()?, game.encounters.names()?),
        Kind::Monster => (game.monsters.ids()?, game.monsters.names()?),
        Kind::Note => (NOTES.to_vec(), vec![""; NOTES.len()]),
        Kind::Session | Kind::Event => (Vec::new(), Vec::new()),
    })
}

/// One that the index names.
fn read_listed(game: &Game, kind: Kind, id: &str) -> Result<Option<Stored>> {
    let in_collection = |name: &str| store::get_json(&format!("{}{name}/{id}", Game::prefix(&game.key)));
    let json = match kind {
        Kind::Character => in_collection("characters")?,
        Kind::Npc => in_collection("npcs")?,
        Kind::Place => in_collection("locations")?,
        Kind::Quest => in_collection("quests")?,
        Kind::Encounter => in_collection("encounters")?,
        Kind::Monster => in_collection("monsters")?,
        Kind::Note => note(game, id)?,
        Kind::Session | Kind::Event => None,
    };
    Ok(json.map(|json| Stored { kind, id: id.to_owned(), json }))
}

fn note(game: &Game, id: &str) -> Result<Option<String>> {
    let text = match id {
        "game" => game.state.get()?.notes.as_str(),
        "world" => game.campaign.get()?.world_notes.as_str(),
        _ => game.setting.get()?.as_deref().unwrap_or_default(),
    };
    Ok(if text.is_empty() { None } else { Some(json!({"text": text}).to_string()) })
}
