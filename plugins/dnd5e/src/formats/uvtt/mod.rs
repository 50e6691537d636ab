//! A Universal VTT map, as Dungeondraft, DungeonFog and Dungeon Alchemist export it. It becomes a saved map.

mod picture;
mod plan;
mod walls;

use std::rc::Rc;

use dnd5e_rules::intent::Intent;
use dnd5e_rules::map::{Battlefield, DoorState};
use dnd5e_rules::world::Visit;
use tablehost_sdk::{Error, Name, Result};

use super::{Import, json};
use crate::act;
use crate::game::Game;
use crate::text::count;

pub fn recognises(text: &str) -> bool {
    let keys = ["\"resolution\"", "\"map_origin\"", "\"map_size\"", "\"pixels_per_grid\"", "\"line_of_sight\""];
    json::starts_as_json(text) && keys.iter().filter(|key| text.contains(**key)).count() > 1
}

pub fn import(import: &mut Import<'_>) -> Result<()> {
    let name: Name = serde_json::from_value(import.name.into())
        .map_err(|error| Error::new(format!("The map is named by its file, and that name is wrong: {error}.")))?;
    let file = json::parse(import.text)?;
    let (mut map, painted) = plan::read(&file, import)?;
    let gallery = picture::lay_under(&mut map, &file["image"], painted, import)?;

    let game = import.game()?;
    let saved = game.save_map(name.into(), None, map)?;
    let is_laid_out = redraw_if_laid_out(game, &saved.map, saved.visit)?;
    if let Some(gallery) = gallery {
        picture::keep(gallery, import)?;
    }

    let map = &saved.map;
    let in_place = if saved.is_replacement { ", in place of the map of that name" } else { "" };
    import.note_came_in(format!("the map {}, of {}{in_place}", map.name, contents(map)));
    if saved.has_lost_picture {
        import.advise("Its earlier picture no longer fits, and is taken off.".to_owned());
    }
    if map.doors.iter().any(|door| door.state == DoorState::Locked) {
        import.advise("Its closed doors are locked, until update_map or move_token with unlock opens them.".to_owned());
    }
    import.advise(if is_laid_out {
        "It is laid out. Everyone keeps their square, if it is still free.".to_owned()
    } else {
        format!("Lay it out with set_battlefield, giving map \"{}\", and as start the party's square.", map.name)
    });
    Ok(())
}

/// Says whether it is laid out. A fight on it goes on.
fn redraw_if_laid_out(game: &mut Game, map: &Rc<Battlefield>, visit: Visit) -> Result<bool> {
    let ground = &game.world.get()?.ground;
    if ground.map.as_ref().is_none_or(|own| own.id != map.id) {
        return Ok(false);
    }
    let visit = Visit { tokens: ground.visit.tokens.clone(), ..visit };
    act::resolve_quietly(game, Intent::Return(Rc::clone(map), visit))?;
    Ok(true)
}

/// "9 by 6 squares, with 5 walls, 2 doors".
fn contents(map: &Battlefield) -> String {
    let mut text = format!("{} by {} squares", map.width, map.height);
    if !map.dark.is_empty() {
        text += " in the dark";
    } else if !map.dim.is_empty() {
        text += " in dim light";
    }
    let numbers = [map.lines.len(), map.doors.len(), map.windows.len(), map.lamps.len()];
    let parts = numbers.into_iter().zip(["wall", "door", "window", "light"]).filter(|(number, _)| *number > 0);
    let parts: Vec<String> = parts.map(|(number, noun)| count(number, noun)).collect();
    if parts.is_empty() { text } else { format!("{text}, with {}", parts.join(", ")) }
}
