//! The views that only the game master gets.

use dnd5e_rules::serial::Keyword;
use serde_json::{Value, json};
use tablehost_sdk::Result;

use super::players;
use crate::game::Game;
use crate::model::{Character, Encounter, Event, Group, Location, Monster, Npc, Quest, SessionNote};
use crate::say::compendium::block as stat_block;
use crate::util::merged;
use crate::views;

const EVENTS_SHOWN: usize = 40;
const SESSIONS_SHOWN: usize = 200;

pub fn journal(game: &Game) -> Result<Value> {
    let shown = |event: Event| merged(players::event(&event), json!({"secret": event.secret}));
    let events = game.journal.events().backwards().values().take(EVENTS_SHOWN).map(|event| event.map(shown));
    Ok(json!({"quests": players::active_quests(game)?, "events": events.collect::<Result<Value>>()?}))
}

pub fn plans(game: &Game) -> Result<Value> {
    let levels: Vec<i64> = game.at_the_table()?.iter().map(|sheet| sheet.level()).collect();
    let group = |group: &Group| json!({"name": group.monster, "count": group.count, "hidden": group.hidden});
    let encounter = |encounter: &Encounter| {
        Ok(json!({
            "name": encounter.name,
            "status": encounter.status.word(),
            "location": encounter.location,
            "description": encounter.description,
            "notes": encounter.notes,
            "difficulty": game.difficulty(encounter, &levels)?.map(|difficulty| difficulty.grade.word()),
            "monsters": encounter.monsters.iter().map(group).collect::<Value>(),
        }))
    };
    let quest = |quest: &Quest| {
        merged(
            players::quest(quest),
            json!({"status": quest.status.word(), "reward": quest.reward, "notes": quest.notes}),
        )
    };
    Ok(json!({
        "encounters": game.encounters.all()?.into_iter().map(encounter).collect::<Result<Value>>()?,
        "quests": game.quests.all()?.into_iter().map(quest).collect::<Value>(),
    }))
}

pub fn world(game: &Game) -> Result<Value> {
    let npc = |npc: &Npc| {
        json!({
            "name": npc.name,
            "race": npc.race,
            "occupation": npc.occupation,
            "location": npc.location,
            "attitude": npc.attitude.map(|attitude| attitude.word()),
            "description": npc.description,
            "bio": npc.bio,
            "notes": npc.notes,
        })
    };
    let place = |place: &Location| {
        json!({
            "name": place.name,
            "type": place.location_type,
            "description": place.description,
            "features": place.notable_features,
            "notes": place.notes,
        })
    };
    let monster = |monster: &Monster| {
        json!({
            "name": monster.name,
            "cr": monster.challenge_rating,
            "ac": monster.armor_class,
            "hp": monster.hit_points,
            "speed": monster.speed,
            "text": stat_block(monster),
        })
    };
    Ok(json!({
        "npcs": game.npcs.all()?.into_iter().map(npc).collect::<Value>(),
        "places": game.locations.all()?.into_iter().map(place).collect::<Value>(),
        "bestiary": game.monsters.all()?.into_iter().map(monster).collect::<Value>(),
    }))
}

pub fn sheets(game: &Game) -> Result<Value> {
    let view = game.view()?;
    let sheet = |sheet: &Character| merged(views::character(view, sheet), json!({"notes": sheet.notes}));
    Ok(json!({"characters": game.party()?.into_iter().map(sheet).collect::<Value>()}))
}

pub fn notebook(game: &Game) -> Result<Value> {
    let shown = |note: SessionNote| {
        let SessionNote { session_number: number, title, date, summary, notes, .. } = note;
        json!({"number": number, "title": title, "date": date, "summary": summary, "notes": notes})
    };
    let sessions = game.journal.sessions().backwards().values().take(SESSIONS_SHOWN).map(|note| note.map(shown));
    Ok(json!({
        "notes": game.state.get()?.notes,
        "world_notes": game.campaign.get()?.world_notes,
        "setting": game.setting.get()?,
        "sessions": sessions.collect::<Result<Value>>()?,
    }))
}
