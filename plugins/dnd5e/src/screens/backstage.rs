//! The views that only the game master gets.

use dnd5e_rules::serial::Keyword;
use serde_json::{Value, json};
use tablehost_sdk::Result;

use super::{lists, players};
use crate::game::Game;
use crate::model::{Character, Encounter, Event, Group, Location, Monster, Npc, Quest, SessionNote};
use crate::say::compendium::block as stat_block;
use crate::util::merged;
use crate::views;

const EVENTS_SHOWN: usize = 40;
const SESSIONS_SHOWN: usize = 200;
/// Of NPCs, of locations and of quests.
const RECORDS_SHOWN: usize = 2_000;
/// Of monsters and of encounters, which take longer, since their stat blocks are worked out.
const STAT_BLOCKS_SHOWN: usize = 500;

pub fn journal(game: &Game) -> Result<Value> {
    let shown = |event: Event| merged(players::event(&event), json!({"secret": event.secret}));
    let events = game.journal.events().backwards().values().take(EVENTS_SHOWN).map(|event| event.map(shown));
    Ok(json!({"quests": players::active_quests(game)?, "events": lists::first_that_fit(events)?}))
}

pub fn plans(game: &Game) -> Result<Value> {
    let at_the_table = game.roster()?.into_iter().filter(|member| member.is_present && !member.is_dead);
    let levels: Vec<i64> = at_the_table.map(|member| member.level).collect();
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
    let encounters = lists::newest(game, "encounters", &game.encounters.ids()?, STAT_BLOCKS_SHOWN, encounter)?;
    let quests = lists::newest(game, "quests", &game.quests.ids()?, RECORDS_SHOWN, |one| Ok(quest(one)))?;
    let mut view = json!({"older": {"encounters": encounters.older, "quests": quests.older}});
    view["encounters"] = Value::Array(encounters.entries);
    view["quests"] = Value::Array(quests.entries);
    Ok(view)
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
    let npcs = lists::newest(game, "npcs", &game.npcs.ids()?, RECORDS_SHOWN, |one| Ok(npc(one)))?;
    let places = lists::newest(game, "locations", &game.locations.ids()?, RECORDS_SHOWN, |one| Ok(place(one)))?;
    let bestiary = lists::newest(game, "monsters", &game.monsters.ids()?, STAT_BLOCKS_SHOWN, |one| Ok(monster(one)))?;
    let mut view = json!({"older": {"npcs": npcs.older, "places": places.older, "bestiary": bestiary.older}});
    view["npcs"] = Value::Array(npcs.entries);
    view["places"] = Value::Array(places.entries);
    view["bestiary"] = Value::Array(bestiary.entries);
    Ok(view)
}

pub fn sheets(game: &Game) -> Result<Value> {
    let sheet = |sheet: &Character| {
        Ok(merged(views::character(game, sheet, views::Reader::GameMaster)?, json!({"notes": sheet.notes})))
    };
    Ok(json!({"characters": game.party()?.into_iter().map(sheet).collect::<Result<Value>>()?}))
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
        "sessions": lists::first_that_fit(sessions)?,
    }))
}
