//! Which campaigns use which packs.

use tablehost_sdk::{Result, names};

use super::library::Library;
use crate::compendium::packs::{self, Listed, Pack};
use crate::game::Game;

/// A campaign's packs, or without one those that wait for one. The latest first.
pub fn in_use(game: Option<&Game>) -> Result<Vec<Listed>> {
    let (all, keys) = (packs::list()?, game.map_or_else(packs::waiting, |game| game.packs.get().cloned())?);
    Ok(keys.iter().filter_map(|key| all.iter().find(|pack| pack.key == *key).cloned()).collect())
}

/// Stores a pack, and has the campaign use it in place of any of its name.
///
/// The one that it replaces is kept, for `undo`. Earlier ones of that name go, unless a campaign uses them.
pub fn add(pack: &Pack, game: Option<&mut Game>) -> Result<Listed> {
    let namesakes: Vec<Listed> = packs::list()?.into_iter().filter(|old| names::same(&old.name, &pack.name)).collect();
    let is_updated = in_use(game.as_deref())?.iter().any(|own| namesakes.iter().any(|old| old.key == own.key));
    for old in namesakes.iter().filter(|_| is_updated) {
        if users(&old.key)?.is_empty() {
            packs::delete(&old.key)?;
        }
    }
    let stored = pack.store(game.is_none())?;
    match game {
        Some(game) => take_up(game, &stored)?,
        None => namesakes.iter().filter(|old| old.waits).try_for_each(|old| packs::delete(&old.key))?,
    }
    Ok(stored)
}

/// Its entries come before those of every other pack, and it takes the place of any of its name.
pub fn take_up(game: &mut Game, pack: &Listed) -> Result<()> {
    let others = in_use(Some(game))?.into_iter().filter(|other| !names::same(&other.name, &pack.name));
    game.packs.set([pack.key.clone()].into_iter().chain(others.map(|other| other.key)).collect());
    game.forget_derived();
    Ok(())
}

/// The names of the campaigns that use a pack, the deleted ones too.
pub fn users(pack: &str) -> Result<Vec<String>> {
    let mut names = Vec::new();
    for campaign in Library::open()?.campaigns.into_iter().chain(Library::trash()?) {
        if Game::at(&campaign.key).packs.get()?.iter().any(|key| key == pack) {
            names.push(campaign.name);
        }
    }
    Ok(names)
}
