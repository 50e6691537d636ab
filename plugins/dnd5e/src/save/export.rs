//! Writes the active campaign as a dndkit save. Most records are stored in that form, so they are copied, not parsed.

use tablehost_sdk::{Result, State, store};

use crate::game::{COLLECTIONS, Game};
use crate::model::Combatant;

pub fn save() -> Result<Vec<u8>> {
    let game = Game::open()?;
    let prefix = Game::prefix(&game.key);
    let stored = |key: &str| Ok::<_, tablehost_sdk::Error>(store::get_json(key)?.unwrap_or_else(|| "null".to_owned()));

    let mut text = serde_json::to_string(game.campaign.get()?)?;
    text.pop();
    for (field, key) in [("updated_at", "updated"), ("setting", "setting")] {
        text += &format!(",\n\"{field}\":{}", stored(&format!("{prefix}{key}"))?);
    }
    let (own, mut state) = (game.state.get()?, serde_json::to_value(game.state.get()?)?);
    for (field, fighters) in [("initiative_order", &own.initiative_order), ("defeated", &own.defeated)] {
        state[field] = fighters.iter().map(Combatant::in_full).collect::<serde_json::Result<_>>()?;
    }
    text += &format!(",\n\"game_state\":{state}");
    let ids = [
        game.characters.ids()?,
        game.npcs.ids()?,
        game.locations.ids()?,
        game.quests.ids()?,
        game.monsters.ids()?,
        game.encounters.ids()?,
    ];
    for (field, ids) in COLLECTIONS.into_iter().zip(ids) {
        let entry =
            |id: &str| Ok(format!("{}:{}", serde_json::to_string(id)?, stored(&format!("{prefix}{field}/{id}"))?));
        push_lines(&mut text, field, ['{', '}'], &mut ids.into_iter().map(entry))?;
    }
    for (field, entries) in [("sessions", game.journal.sessions()), ("events", game.journal.events())] {
        push_lines(&mut text, field, ['[', ']'], &mut entries.map(|entry| Ok(entry?.1)))?;
    }
    Ok((text + "\n}\n").into_bytes())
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
