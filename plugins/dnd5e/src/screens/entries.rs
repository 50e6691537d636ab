//! The entries of a campaign that the game master can look through, and how each is shown on the backstage.

mod listing;
mod stat_block;

use dnd5e_rules::serial::Keyword;
use serde_json::{Value, json};
use tablehost_sdk::{Result, store};

use super::players;
use crate::game::Game;
use crate::model::{Character, Encounter, Event, Group, Location, Monster, Npc, Quest, SessionNote};
use crate::util::merged;
pub use listing::{Stored, count, list, read};

/// In a view, and in one answer to `find`.
pub const PAGE_ENTRIES: usize = 20;

keywords! {
    /// In the order that a search goes through them.
    Kind {
        Character = "character", Npc = "npc", Place = "place", Quest = "quest", Encounter = "encounter",
        Monster = "monster", Note = "note", Session = "session", Event = "event",
    }
}

impl Stored {
    /// All that the page shows of it. A character has only its heading, since its sheet is in the view `sheets`.
    pub fn shown(&self, game: &Game) -> Result<Value> {
        let Self { kind, id, json } = self;
        let fields = match kind {
            Kind::Character => character(&store::parse(id, json)?),
            Kind::Npc => npc(&store::parse(id, json)?),
            Kind::Place => place(&store::parse(id, json)?),
            Kind::Quest => quest(&store::parse(id, json)?),
            Kind::Encounter => encounter(game, &store::parse(id, json)?)?,
            Kind::Monster => monster(&store::parse(id, json)?),
            Kind::Note => store::parse(id, json)?,
            Kind::Session => session(&store::parse(id, json)?),
            Kind::Event => event(&store::parse(id, json)?),
        };
        Ok(merged(json!({"kind": kind, "id": id}), fields))
    }
}

fn character(sheet: &Character) -> Value {
    json!({"name": sheet.name, "player": sheet.player_name})
}

fn npc(npc: &Npc) -> Value {
    json!({
        "name": npc.name,
        "race": npc.race,
        "occupation": npc.occupation,
        "location": npc.location,
        "attitude": npc.attitude,
        "description": npc.description,
        "bio": npc.bio,
        "notes": npc.notes,
        "relationships": npc.relationships.0,
        "stat_block": npc.stat_block,
    })
}

fn place(place: &Location) -> Value {
    json!({
        "name": place.name,
        "type": place.location_type,
        "description": place.description,
        "population": place.population,
        "government": place.government,
        "features": place.notable_features,
        "npcs": place.npcs,
        "connections": place.connections,
        "notes": place.notes,
    })
}

fn quest(quest: &Quest) -> Value {
    merged(players::quest(quest), json!({"status": quest.status, "reward": quest.reward, "notes": quest.notes}))
}

fn encounter(game: &Game, encounter: &Encounter) -> Result<Value> {
    let at_the_table = game.roster()?.into_iter().filter(|member| member.is_present && !member.is_dead);
    let levels: Vec<i64> = at_the_table.map(|member| member.level).collect();
    let group = |group: &Group| json!({"name": group.monster, "count": group.count, "hidden": group.hidden});
    Ok(json!({
        "name": encounter.name,
        "status": encounter.status,
        "location": encounter.location,
        "description": encounter.description,
        "notes": encounter.notes,
        "difficulty": game.difficulty(encounter, &levels)?.map(|difficulty| difficulty.grade.word()),
        "monsters": encounter.monsters.iter().map(group).collect::<Value>(),
    }))
}

fn monster(monster: &Monster) -> Value {
    json!({
        "name": monster.name,
        "cr": monster.challenge_rating,
        "ac": monster.armor_class,
        "hp": monster.hit_points,
        "boss": monster.boss,
        "block": stat_block::fields(&monster.block()),
        "actions": monster.actions,
        "notes": monster.notes,
    })
}

fn session(note: &SessionNote) -> Value {
    json!({
        "number": note.session_number,
        "title": note.title,
        "date": note.date,
        "summary": note.summary,
        "events": note.events,
        "present": note.characters_present,
        "xp": note.experience_gained,
        "treasure": note.treasure_found,
        "notes": note.notes,
    })
}

fn event(event: &Event) -> Value {
    let own = json!({
        "secret": event.secret,
        "session": event.session_number,
        "involved": event.characters_involved,
        "tags": event.tags,
    });
    merged(players::event(event), own)
}
