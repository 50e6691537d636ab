//! The views that only the game master gets. Of a long list they hold the first page, and the action `find` has the rest.

use dnd5e_rules::world::Id;
use serde_json::{Value, json};
use tablehost_sdk::Result;

use super::entries::{self, Kind, PAGE_ENTRIES};
use super::{lists, players};
use crate::campaigns::history;
use crate::game::Game;
use crate::model::Character;
use crate::util::merged;
use crate::views;

pub fn journal(game: &Game) -> Result<Value> {
    Ok(merged(json!({"quests": players::active_quests(game)?}), first_pages(game, &[("events", Kind::Event)])?))
}

pub fn plans(game: &Game) -> Result<Value> {
    first_pages(game, &[("encounters", Kind::Encounter), ("quests", Kind::Quest)])
}

pub fn world(game: &Game) -> Result<Value> {
    first_pages(game, &[("npcs", Kind::Npc), ("places", Kind::Place), ("bestiary", Kind::Monster)])
}

pub fn sheets(game: &Game) -> Result<Value> {
    let sheet = |sheet: &Character| {
        Ok(merged(views::character(game, sheet, views::Reader::GameMaster)?, json!({"notes": sheet.notes})))
    };
    Ok(json!({"characters": game.party()?.into_iter().map(sheet).collect::<Result<Value>>()?}))
}

pub fn notebook(game: &Game) -> Result<Value> {
    let notes = json!({
        "notes": game.state.get()?.notes,
        "world_notes": game.campaign.get()?.world_notes,
        "setting": game.setting.get()?,
    });
    Ok(merged(notes, first_pages(game, &[("sessions", Kind::Session)])?))
}

/// What the game master's actions can work on: who is in play, and the steps that `undo` and `redo` would take.
pub fn desk(game: &Game) -> Result<Value> {
    let view = game.view()?;
    let mut ids: Vec<Id> = view.world.tokens().iter().map(|token| token.id.clone()).collect();
    let others = game.party()?.into_iter().map(|sheet| Id::from(&*sheet.id));
    ids.extend(others.filter(|id| view.world.token(id).is_none()));
    let entry = |id: &Id| {
        let creature = view.creature(id);
        let own = json!({
            "id": id,
            "party": creature.is_party(),
            "hidden": creature.hidden,
            "in_fog": creature.is_unnoticed,
            "stat_block": creature.block,
        });
        merged(views::vitals(view, id), own)
    };
    Ok(json!({
        "campaign": game.key,
        "revision": game.updated.get()?.step,
        "creatures": ids.iter().map(entry).collect::<Value>(),
        "has_fog": view.world.ground.map.as_ref().is_some_and(|map| map.fog),
        "phones_act": game.phones_may_act()?,
        "undo": history::next_undo(&game.key)?,
        "redo": history::next_redo(&game.key)?,
    }))
}

/// Each list under its name. `older` counts what is left out of each, and `next` says where that starts.
fn first_pages(game: &Game, named: &[(&str, Kind)]) -> Result<Value> {
    let mut view = json!({"older": {}, "next": {}});
    for &(name, kind) in named {
        let mut listed = entries::list(game, kind, None, &|_| false)?;
        let page = lists::first_that_fit(listed.by_ref().take(PAGE_ENTRIES).map(|entry| entry?.shown(game)))?;
        view["older"][name] = entries::count(game, kind)?.saturating_sub(page.len()).into();
        view["next"][name] = listed.next().transpose()?.map(|entry| entry.cursor()).into();
        view[name] = page.into();
    }
    Ok(view)
}
