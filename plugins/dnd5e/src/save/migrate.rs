//! Brings a campaign's keys from format 1 to format 2. Format 1 stored a dndkit save in pieces, so this reads it as one.

use tablehost_sdk::Result;
use tablehost_sdk::store::{self, Entity};

use super::{export, read, to_world};
use crate::game::{Game, Updated};

/// Every key that [`convert`] writes or deletes starts with one of these, after the campaign's prefix. Only their old
/// values are kept for `undo`. Locations, quests, encounters and the journal are the same in both formats.
pub const PARTS: [&str; 10] =
    ["campaign", "state", "updated", "characters", "npcs", "monsters", "creatures", "fight", "ground", "clock"];

/// The whole conversion of one campaign. It runs again after each undo of a step that format 1 stored.
pub fn convert(key: &str) -> Result<()> {
    let (prefix, stored) = (Game::prefix(key), Game::at(key));
    let value = |part: &str| export::stored(&format!("{prefix}{part}"));
    let mut text = format!("{{\"updated_at\":{},\"game_state\":{}", value("updated")?, value("state")?);
    let ids = [stored.characters.ids()?, stored.npcs.ids()?, stored.monsters.ids()?];
    for (field, ids) in ["characters", "npcs", "monsters"].into_iter().zip(ids) {
        export::push_entities(&mut text, field, &ids, &|id| value(&format!("{field}/{id}")))?;
    }
    // A format 1 tablehost kept a newer one's snapshot among the campaign's unknown keys.
    let campaign = value("campaign")?;
    text.push_str(&campaign.strip_prefix('{').map_or_else(|| "}".to_owned(), |rest| format!(",{rest}")));

    let save = read::parts(&text)?;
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
