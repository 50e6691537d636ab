//! Brings a campaign's keys from format 1 to format 2. Format 1 stored a dndkit save in pieces, so this reads it as one.

use std::collections::BTreeSet;

use tablehost_sdk::Result;
use tablehost_sdk::store::{self, Entity};

use super::size::Output;
use super::{export, read, to_world};
use crate::game::{Game, Updated};

const RECORD_COLLECTIONS: [&str; 2] = ["npcs", "monsters"];
/// The keys of the world besides its creatures, and the campaign's own.
const SINGLE_KEYS: [&str; 10] =
    ["campaign", "state", "updated", "creatures", "fight", "ground", "clock", "map", "maps/0", "maps/0/visit"];

/// The keys of the NPCs and monsters to convert. A campaign can have thousands, and each is converted by itself, so
/// an undo converts only those that its step touched.
pub struct Records(BTreeSet<String>);

impl Records {
    pub fn all(campaign: &str) -> Result<Self> {
        let (prefix, game, mut keys) = (Game::prefix(campaign), Game::at(campaign), BTreeSet::new());
        for (collection, ids) in RECORD_COLLECTIONS.into_iter().zip([game.npcs.ids()?, game.monsters.ids()?]) {
            keys.extend(ids.iter().map(|id| format!("{prefix}{collection}/{id}")));
        }
        Ok(Self(keys))
    }

    pub fn among(campaign: &str, keys: &[String]) -> Self {
        let starts = RECORD_COLLECTIONS.map(|collection| format!("{}{collection}/", Game::prefix(campaign)));
        Self(keys.iter().filter(|key| starts.iter().any(|start| key.starts_with(start))).cloned().collect())
    }

    /// Of those in the collection that exist.
    fn ids(&self, prefix: &str, collection: &str) -> Result<Vec<&str>> {
        let (start, mut ids) = (format!("{prefix}{collection}/"), Vec::new());
        for key in &self.0 {
            if let Some(id) = key.strip_prefix(&start)
                && store::get_json(key)?.is_some()
            {
                ids.push(id);
            }
        }
        Ok(ids)
    }
}

/// Every key that [`convert`] may write, as far as the campaign lists it now. Only their old values are kept for
/// `undo`. Locations, quests, encounters and the journal are the same in both formats.
pub fn keys(campaign: &str, records: &Records) -> Result<Vec<String>> {
    let prefix = Game::prefix(campaign);
    let creatures: Vec<String> = store::get(&format!("{prefix}creatures"))?.unwrap_or_default();
    let mut keys: Vec<String> = SINGLE_KEYS.iter().map(|key| format!("{prefix}{key}")).collect();
    keys.extend(Game::at(campaign).characters.ids()?.iter().map(|id| format!("{prefix}characters/{id}")));
    keys.extend(creatures.iter().map(|id| format!("{prefix}creatures/{id}")));
    keys.extend(records.0.iter().cloned());
    Ok(keys)
}

/// The whole conversion of one campaign. It runs again after each undo of a step that format 1 stored.
pub fn convert(key: &str, records: &Records) -> Result<()> {
    let (prefix, stored) = (Game::prefix(key), Game::at(key));
    let value = |part: &str| export::stored(&format!("{prefix}{part}"));
    let mut text = Output::default();
    text.push(&format!("{{\"updated_at\":{},\"game_state\":{}", value("updated")?, value("state")?))?;
    let ids = [stored.characters.ids()?, records.ids(&prefix, "npcs")?, records.ids(&prefix, "monsters")?];
    for (field, ids) in ["characters", "npcs", "monsters"].into_iter().zip(ids) {
        export::push_entities(&mut text, field, &ids, &|id| value(&format!("{field}/{id}")))?;
    }
    // A format 1 tablehost kept a newer one's snapshot among the campaign's unknown keys.
    let campaign = value("campaign")?;
    text.push(&campaign.strip_prefix('{').map_or_else(|| "}".to_owned(), |rest| format!(",{rest}")))?;

    let save = read::parts(text.text())?;
    rewrite(&prefix, "characters", &save.characters)?;
    rewrite(&prefix, "npcs", &save.npcs)?;
    rewrite(&prefix, "monsters", &save.monsters)?;
    store::put(&format!("{prefix}campaign"), &save.campaign)?;
    store::put(&format!("{prefix}state"), &save.state)?;
    store::put(&format!("{prefix}updated"), &Updated { at: save.updated_at, ..Updated::default() })?;

    let mut game = Game::at(key);
    let world = to_world::world(save.play, &mut game)?;
    game.world.set(world);
    game.world.save()?;
    Ok(())
}

/// Their ids and names stay, and so does the collection's index.
fn rewrite<T: Entity>(prefix: &str, collection: &str, entities: &[T]) -> Result<()> {
    entities.iter().try_for_each(|entity| store::put(&format!("{prefix}{collection}/{}", entity.id()), entity))
}
