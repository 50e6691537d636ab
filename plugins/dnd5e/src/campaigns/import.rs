//! Stores a save as a campaign of its own. It never overwrites one.

use dnd5e_rules::edition::Edition;
use dnd5e_rules::serial::Keyword;
use tablehost_sdk::store::{self, Collection, Entity};
use tablehost_sdk::{Result, State, ensure};

use super::Pickups;
use super::library::{Library, Listed, slug};
use crate::compendium::packs;
use crate::game::{Game, Updated, index};
use crate::model;
use crate::save::read::{self, Save};
use crate::save::{adventure_log, to_world};
use crate::say;
use crate::text;

/// How many entities are stored at a time.
const BATCH: usize = 500;

/// What `tablehost import` does with a save.
pub fn load(content: &[u8]) -> Result<String> {
    let (mut library, mut pickups) = (Library::open()?, Pickups::open()?);
    let report = match pickups.unchanged_copy_of(content, &library)? {
        Some(copy) => (copy.key.clone(), format!("This save is here already, unchanged, as {}.", copy.name)),
        None => {
            let listed = store_new(read::read(content)?, &mut library)?;
            pickups.note_import(content, &listed)?;
            (listed.key.clone(), format!("Imported {}: {}.", listed.name, say::contents(&Game::at(&listed.key))?))
        }
    };
    library.activate(&report.0)?;
    Ok(format!("{} It is the active campaign. A chat that has another open needs load_campaign.", report.1))
}

/// What `tablehost import` does with gamemaster-mcp's journal.
pub fn load_adventure_log(content: &[u8]) -> Result<String> {
    let mut game = Game::open()?;
    let added = adventure_log::add_to(&mut game, &adventure_log::parse(content)?)?;
    Ok(format!("Added {} to the journal of {}.", text::count(added, "event"), game.campaign.get()?.name))
}

/// Stores a save under a new key and a free name. If that fails, nothing of it is left.
pub fn store_new(mut save: Save, library: &mut Library) -> Result<Listed> {
    ensure!(!slug(&save.campaign.name).is_empty(), "name: a campaign's name needs a letter or a digit.");
    let name = library.free_name(&save.campaign.name);
    if name != save.campaign.name {
        (save.campaign.name, save.state.campaign_name) = (name.clone(), name.clone());
    }
    let listed = Listed { key: model::new_id(), name, at: save.updated_at.clone() };
    let stored = write(save, Game::at(&listed.key)).and_then(|()| library.add(listed.clone()));
    if stored.is_err() {
        for prefix in [Game::prefix(&listed.key), index::prefix(&listed.key)] {
            store::scan(&prefix).try_for_each(|entry| store::delete(&entry?.0))?;
        }
    }
    stored.map(|()| listed)
}

/// Unlike `Game::save`, this keeps every time stamp.
fn write(mut save: Save, mut game: Game) -> Result<()> {
    if let Some(edition) = save.campaign.unknown.get("rules").and_then(|it| Edition::from_word(it.as_str()?)) {
        save.campaign.unknown.remove("rules");
        game.rules.set(edition);
        game.rules.save()?;
    }
    game.packs.set(packs::take_waiting()?);
    game.packs.save()?;
    game.campaign.set(save.campaign);
    game.setting.set(save.setting);
    game.updated.set(Updated { at: save.updated_at, ..Updated::default() });
    game.state.set(save.state);
    game.campaign.save()?;
    game.setting.save()?;
    game.updated.save()?;
    game.state.save()?;
    fill(&mut game.characters, save.characters)?;
    fill_apart(&game, "npcs", save.npcs)?;
    fill_apart(&game, "locations", save.locations)?;
    fill_apart(&game, "quests", save.quests)?;
    fill_apart(&game, "monsters", save.monsters)?;
    fill_apart(&game, "encounters", save.encounters)?;
    fill(&mut game.homebrew, save.homebrew)?;
    let world = to_world::world(save.play, &mut game)?;
    game.world.set(world);
    game.world.save()?;
    save.sessions.into_iter().try_for_each(|note| game.journal.add_session(&note))?;
    save.events.into_iter().try_for_each(|event| game.journal.add_event(&event))?;
    game.journal.save()?;
    game.rebuild_index()
}

/// For a collection that the game has not read yet. Each batch is let go once it is stored, so that a long one is never in
/// memory twice.
fn fill_apart<T: Entity>(game: &Game, collection: &str, entities: Vec<T>) -> Result<()> {
    let mut entities = entities.into_iter();
    while entities.len() > 0 {
        fill(&mut Collection::at(Game::prefix(&game.key) + collection), entities.by_ref().take(BATCH).collect())?;
    }
    Ok(())
}

fn fill<T: Entity>(collection: &mut Collection<T>, entities: Vec<T>) -> Result<()> {
    for entity in entities {
        collection.add_unchecked(entity)?;
    }
    collection.save_unstamped().map(drop)
}
