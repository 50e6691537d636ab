//! Brings a campaign's keys from format 1 to format 2. Format 1 stored a dndkit save in pieces, so this reads it as one.

use tablehost_sdk::store::{self, Entity};
use tablehost_sdk::{Error, Result};

use super::{export, read, to_world};
use crate::game::library::Listed;
use crate::game::{Game, Updated};

/// The campaign's history is forgotten, since its steps hold values of format 1.
pub fn from_format_1(listed: &Listed) -> Result<()> {
    convert(&listed.key).map_err(|error| {
        Error::new(format!("The campaign {} could not be brought to this version's format. {error}", listed.name))
    })
}

/// Locations, quests, encounters and the journal are the same in both formats.
fn convert(key: &str) -> Result<()> {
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
    store::forget(&prefix)
}

/// Their ids and names stay, and so does the collection's index.
fn rewrite<T: Entity>(prefix: &str, collection: &str, entities: &[T]) -> Result<()> {
    entities.iter().try_for_each(|entity| store::put(&format!("{prefix}{collection}/{}", entity.id()), entity))
}
