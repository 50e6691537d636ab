//! Saving a map under a name, and finding it again.

use std::rc::Rc;

use dnd5e_rules::map::{Battlefield, Room};
use dnd5e_rules::world::Visit;
use tablehost_sdk::{Result, ensure, names};

use super::Game;
use crate::model::{ListedMap, MAX_SAVED_MAPS};

/// A map that has just been saved.
pub struct SavedMap {
    pub map: Rc<Battlefield>,
    pub visit: Visit,
    /// It took the place of one with its name.
    pub is_replacement: bool,
    /// That one's picture does not fit it.
    pub has_lost_picture: bool,
}

impl Game {
    /// In place of any of the same name. If all of that one's rooms are still there, so is what the party knows of it.
    pub fn save_map(&mut self, name: String, location: Option<String>, mut map: Battlefield) -> Result<SavedMap> {
        let (all, mut visit, mut has_lost_picture) = (self.world.saved_maps()?, Visit::default(), false);
        let earlier = all.iter().find(|listed| names::same(&listed.name, &name));
        let listed = match earlier {
            Some(earlier) => {
                let (old, old_visit) = self.world.saved_map(earlier.id)?;
                let is_kept = |room: &Room| map.rooms.iter().any(|own| own.squares == room.squares);
                let is_same_ground = (old.width, old.height) == (map.width, map.height) || !old.rooms.is_empty();
                if is_same_ground && old.rooms.iter().all(is_kept) {
                    visit = old_visit.carried_over(&old, &map);
                }
                let fits = (old.width, old.height, old.fog, &old.rock) == (map.width, map.height, map.fog, &map.rock);
                if map.picture.is_empty() && fits {
                    map.picture.clone_from(&old.picture);
                }
                has_lost_picture = map.picture.is_empty() && !old.picture.is_empty();
                let place = if location.is_some() { self.place_key(location)? } else { earlier.place.clone() };
                ListedMap { place, ..earlier.clone() }
            }
            None => {
                ensure!(
                    all.len() < MAX_SAVED_MAPS,
                    "A campaign holds at most {MAX_SAVED_MAPS} maps. Use remove_from_campaign first."
                );
                let id = all.iter().map(|listed| listed.id).max().unwrap_or(0) + 1;
                ListedMap { id, name, place: self.place_key(location)? }
            }
        };
        (map.id, map.name) = (listed.id, listed.name.clone());
        self.world.save_map(listed, &map, &visit)?;
        Ok(SavedMap { map: Rc::new(map), visit, is_replacement: earlier.is_some(), has_lost_picture })
    }

    /// By its name, or else by that of its place.
    pub fn find_map(&self, text: &str) -> Result<ListedMap> {
        let mut all = self.world.saved_maps()?;
        ensure!(!all.is_empty(), "No map is saved. Give set_battlefield map with width and height, or with rooms.");
        let found = names::find("map", text, &all.iter().map(|listed| listed.name.as_str()).collect::<Vec<_>>());
        let mut there = Vec::new();
        for (index, listed) in all.iter().enumerate() {
            if found.is_err() && self.place_name(listed)?.is_some_and(|place| names::same(&place, text)) {
                there.push(index);
            }
        }
        Ok(all.swap_remove(if let [only] = there[..] { only } else { found? }))
    }

    /// A location's id, so that the map follows a new name. A place that is no location is kept as its text.
    pub fn place_key(&self, location: Option<String>) -> Result<Option<String>> {
        let place = location.or(self.state.get()?.current_location.clone());
        let Some(place) = place.filter(|place| !place.trim().is_empty()) else { return Ok(None) };
        Ok(Some(self.locations.named(&place)?.unwrap_or(place)))
    }
}
