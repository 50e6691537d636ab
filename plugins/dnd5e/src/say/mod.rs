//! The wording that several tools share. An answer is short plain text, for a model that will speak it.

pub mod changes;
pub mod choices;
pub mod compendium;
pub mod events;
pub mod fight;
pub mod news;
pub mod options;
pub mod party;
pub mod readiness;
pub mod recap;
pub mod refusal;
pub mod rolls;
pub mod scenes;
pub mod sheet;
pub mod story;
pub mod tree;
pub mod turn;

use tablehost_sdk::Result;

use crate::game::Game;
use crate::text::count;

/// What a campaign holds.
pub fn contents(game: &Game) -> Result<String> {
    let (npcs, locations, quests) = (game.npcs.count()?, game.locations.count()?, game.quests.count()?);
    counted(game, [npcs, locations, quests, game.monsters.count()?, game.encounters.count()?])
}

/// The same, where the long lists have been counted already.
fn counted(game: &Game, [npcs, locations, quests, monsters, encounters]: [usize; 5]) -> Result<String> {
    let journal = game.journal.counts()?;
    let counts = [
        (game.characters.count()?, "character"),
        (npcs, "NPC"),
        (locations, "location"),
        (quests, "quest"),
        (monsters, "monster"),
        (encounters, "encounter"),
        (journal.sessions() as usize, "session note"),
        (journal.events() as usize, "event"),
    ];
    Ok(counts.map(|(number, noun)| count(number, noun)).join(", "))
}
