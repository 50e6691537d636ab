//! The maps of a save that dndkit's `battlefield` cannot hold: the saved ones, and one that is large or has more.

use std::collections::BTreeSet;
use std::rc::Rc;

use dnd5e_rules::map::{Battlefield, MAX_FEET, Squares};
use dnd5e_rules::world::{Ground, MAX_COMBATANTS, Visit};
use serde::{Deserialize, Serialize};
use tablehost_sdk::{Result, ensure, names};

use super::KEY;
use crate::game::Game;
use crate::model::{self, DNDKIT_SIDE, Encounter, ListedMap, MAX_SAVED_MAPS};
use crate::save::losses::names_of;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Maps {
    all: Vec<SavedMap>,
    /// The number of the one that is laid out, and the area that is drawn on it.
    laid_out: Option<i64>,
    area: Squares,
}

#[derive(Serialize, Deserialize)]
struct SavedMap {
    #[serde(default)]
    place: Option<String>,
    map: Rc<Battlefield>,
    #[serde(default)]
    visit: Visit,
}

impl Maps {
    pub fn of(game: &Game) -> Result<Self> {
        let (ground, mut maps) = (&game.world.get()?.ground, Self::default());
        for ListedMap { id, place, .. } in game.world.saved_maps()? {
            let (map, visit) = game.world.saved_map(id)?;
            maps.all.push(SavedMap { place, map, visit });
        }
        if let Some(map) = &ground.map
            && !(model::Battlefield::holds_all(map) && ground.visit.tokens.is_empty())
        {
            (maps.laid_out, maps.area) = (Some(map.id), ground.area.clone());
            if !map.is_saved() {
                maps.all.push(SavedMap { place: None, map: Rc::clone(map), visit: ground.visit.clone() });
            }
        }
        Ok(maps)
    }

    pub fn is_empty(&self) -> bool {
        self.all.is_empty()
    }

    /// Saves those that have names, and gives the ground without its zones. If dndkit's own key has been changed, it wins.
    pub fn restore(self, game: &mut Game, field: Option<&model::Battlefield>) -> Result<Ground> {
        let mut ground = Ground::default();
        if let Some(field) = field {
            ground.map = Some(Rc::new(field.to_plain_map()));
            (ground.area, ground.area_label) = (field.area(), field.area_label.clone());
        }
        let saved = self.all.iter().filter(|kept| kept.map.is_saved()).count();
        ensure!(saved <= MAX_SAVED_MAPS, "{KEY}: a campaign holds at most {MAX_SAVED_MAPS} maps, not {saved}.");
        let mut numbers = BTreeSet::new();
        for SavedMap { place, map, mut visit } in self.all {
            ensure!(map.id >= 0 && numbers.insert(map.id), "{KEY}: each map needs its own id, from 0 up.");
            ensure!(map.is_saved() != map.name.trim().is_empty(), "{KEY}: each map but number 0 needs a name.");
            ensure!(visit.tokens.len() <= MAX_COMBATANTS, "{KEY}: too many creatures are on a map.");
            visit.tokens.iter_mut().for_each(|token| token.aloft = token.aloft.clamp(0, MAX_FEET));
            if map.is_saved() {
                game.world.save_map(ListedMap { id: map.id, name: map.name.clone(), place }, &map, &visit)?;
            }
            let is_unchanged =
                |field: &model::Battlefield| field.is_like(&model::Battlefield::of(&map, &self.area, None));
            if self.laid_out == Some(map.id) && field.is_some_and(is_unchanged) {
                (ground.map, ground.visit, ground.area) = (Some(map), visit, self.area.clone());
            }
        }
        Ok(ground)
    }
}

/// What dndkit lacks of the maps, for `not_in_dndkit`.
pub fn losses(game: &Game) -> Result<Vec<String>> {
    let (world, mut losses) = (game.world.get()?, Vec::new());
    let mut add = |what: &str, all: Vec<String>| {
        if !all.is_empty() {
            losses.push(format!("dndkit {what} {}.", names::list(&all)));
        }
    };
    add("does not have the saved maps", game.world.saved_maps()?.into_iter().map(|listed| listed.name).collect());
    let has_partial_map = |plan: &Encounter| {
        plan.battlefield.as_ref().is_some_and(|field| field.tablehost_map.is_some() || field.tablehost_whole.is_some())
    };
    add(
        "has only a plain corner of the map of",
        names_of(game, "encounters", game.encounters.ids()?, has_partial_map)?,
    );
    let flyers = world.tokens().iter().filter(|token| token.aloft > 0);
    add("has no height for", flyers.map(|token| world.name_in_fight(&token.id).to_owned()).collect());
    add("does not have the light of", world.creatures().filter(|it| it.light > 0).map(|it| it.name.clone()).collect());

    let Some(map) = &world.ground.map else { return Ok(losses) };
    if map.width.max(map.height) > DNDKIT_SIDE {
        losses.push(format!(
            "dndkit has only the top-left {DNDKIT_SIDE} by {DNDKIT_SIDE} squares of the map, and no square for anyone beyond."
        ));
    }
    if !map.is_plain() {
        losses.push(
            "dndkit has no rooms, doors, thin walls, water, heights, light or fog, and shows the whole map.".to_owned(),
        );
    }
    if !world.fight.is_running && !world.tokens().is_empty() {
        losses.push("dndkit has no squares for the party outside a fight.".to_owned());
    }
    Ok(losses)
}
