//! Up to format 3, all that was imported lay under `lore/` as lines of fields, and every campaign had it.

use dnd5e_rules::serial::Keyword;
use tablehost_sdk::{Result, store};

use crate::compendium::packs::Pack;
use crate::compendium::{Fields, Kind, block, fields};
use crate::game::Game;

const PREFIX: &str = "lore/";
const PACK_NAME: &str = "Earlier imports";

pub fn has_imports() -> Result<bool> {
    Ok(store::scan(PREFIX).next().transpose()?.is_some())
}

/// Makes one pack of it, which these campaigns use. Without any, the next one will.
pub fn gather_imports(campaigns: &[&str]) -> Result<()> {
    let mut pack = Pack { name: PACK_NAME.to_owned(), ..Pack::default() };
    for entry in store::scan(PREFIX) {
        let (key, json) = entry?;
        store::delete(&key)?;
        // A key with no name is an index.
        let Some((kind, name)) = key[PREFIX.len()..].split_once('/') else { continue };
        let text: String = store::parse(&key, &json)?;
        let entry = Fields(&text);
        match Kind::from_word(kind) {
            Some(Kind::Monster) => {
                pack.monsters.push(block::with_distances(fields::stat_block(entry.get("name"), entry)))
            }
            Some(Kind::Spell) => pack.spells.push(fields::spell(entry)),
            Some(Kind::Item) => pack.items.push(fields::item(entry)),
            None => drop(pack.source_keys.insert(name.to_owned(), text)),
        }
    }
    if pack.is_empty() {
        return Ok(());
    }
    let stored = pack.store(campaigns.is_empty())?;
    for campaign in campaigns {
        let mut game = Game::at(campaign);
        game.packs.set(vec![stored.key.clone()]);
        game.packs.save()?;
    }
    Ok(())
}
