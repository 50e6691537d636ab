//! Laying maps out, saving them, and changing their doors.

use std::rc::Rc;

use dnd5e_rules::intent::{Intent, Journey};
use dnd5e_rules::map::{Battlefield, Light, Room};
use dnd5e_rules::world::Visit;
use tablehost_sdk::prelude::*;

use super::{board, party, require_map};
use crate::act::map::{DoorDrawn, Drawing, Measured, RoomDrawn};
use crate::act::{self, Scene};
use crate::game::Game;
use crate::model::{ListedMap, Word};
use crate::say::fight;
use crate::screens::widgets::subject_of;
use crate::text::{self, Lines};
use crate::tools::{self, text, texts};

/// Lay out a map of 5-ft squares, in a fight or not. A1 is top left; AA follows Z. Give width and height, or rooms and
/// doors, or a saved map.
#[tool(idempotent)]
pub fn set_battlefield(
    game: &mut Game,
    #[arg(min = 1, max = 200)] width: Option<i64>,
    #[arg(min = 1, max = 200)] height: Option<i64>,
    /// "C3", "C1:E2", or a thin wall: "G1:G8 east".
    walls: Option<Vec<Name>>,
    /// As walls, or rooms.
    difficult: Option<Vec<Name>>,
    /// Deep enough to swim.
    water: Option<Vec<Name>>,
    /// Of the ground.
    heights: Option<Vec<Measured>>,
    /// Each is walled, a corridor too. Doors join those that touch.
    rooms: Option<Vec<RoomDrawn>>,
    doors: Option<Vec<DoorDrawn>>,
    /// As doors.
    windows: Option<Vec<Name>>,
    /// Open ground around rooms.
    outdoors: bool,
    light: Option<Word<Light>>,
    dim: Option<Vec<Name>>,
    dark: Option<Vec<Name>>,
    /// With feet of bright light.
    lamps: Option<Vec<Measured>>,
    /// Hide the unseen. Default: with rooms, doors or darkness.
    fog: Option<bool>,
    /// The party's square or room.
    start: Option<Line>,
    /// A name, to save it.
    map: Option<Line>,
    /// Default: the party's.
    location: Option<NameOrEmpty>,
    /// Only save it.
    later: bool,
) -> Result<Answer> {
    let drawing = Drawing {
        width,
        height,
        walls: texts(walls),
        difficult: texts(difficult),
        water: texts(water),
        heights: heights.unwrap_or_default(),
        rooms: rooms.unwrap_or_default(),
        doors: doors.unwrap_or_default(),
        windows: texts(windows),
        outdoors,
        light: light.map(|light| light.0),
        dim: texts(dim),
        dark: texts(dark),
        lamps: lamps.unwrap_or_default(),
        fog,
    };
    let (name, location, mut start) = (tools::name(map)?.map(String::from), text(location), text(start));
    ensure!(
        name.is_some() || (!later && location.is_none()),
        "Only a saved map has later or location. Give map, a name."
    );
    let mut scene = Scene::open(game)?;
    let (map, visit) = match name {
        Some(name) if drawing.is_blank() => {
            let listed = scene.game.find_map(&name)?;
            let (map, visit) = scene.game.world.saved_map(listed.id)?;
            if let Some(location) = location {
                let place = scene.game.place_key(Some(location))?;
                scene.game.world.save_map(ListedMap { place, ..listed }, &map, &visit)?;
            }
            (map, visit)
        }
        Some(name) => save(&mut scene, name, location, drawing.finish(start.take().as_deref())?)?,
        None => (Rc::new(drawing.finish(start.take().as_deref())?), Visit::default()),
    };
    let is_laid_out = scene.game.world.get()?.ground.map.as_ref().is_some_and(|own| own.id == map.id);
    scene.lines.list("No door leads into", &shut_rooms(&map));
    if later && !is_laid_out {
        scene.lines.add(format!("Lay {} out with set_battlefield and only map.", map.name));
        return Ok(scene.finish().with("map", &map.name).with("subject", subject_of(game)?));
    }

    scene.resolve(Intent::Return(Rc::clone(&map), visit))?;
    let is_exploring = !scene.game.world.get()?.fight.is_running;
    ensure!(is_exploring || start.is_none(), "In a fight, give squares with place_tokens, not start.");
    if is_exploring && (map.is_saved() || map.fog || map.start.is_some() || !map.rooms.is_empty()) {
        let who = party(scene.game)?;
        scene.resolve(Intent::Gather(who.clone()))?;
        if let Some(start) = start {
            let to = act::map::place(&map, &start)?;
            act::resolve_quietly(scene.game, Intent::Travel(Journey { who, to, unlocks: false, forced: true }))?;
        }
    }
    if !map.is_saved() && !map.rooms.is_empty() {
        scene.lines.add("It has no name, so it goes when a fight ends. To keep it, give map.".to_owned());
    }
    Ok(board(scene)?.with("subject", subject_of(game)?))
}

/// Change the map's doors, reveal a part, or put it away.
#[tool(idempotent, presets("5e-cozyvtt"))]
pub fn update_map(
    game: &mut Game,
    /// A found secret door is closed.
    doors: Option<Vec<DoorDrawn>>,
    /// Rooms, squares or rectangles.
    reveal: Option<Vec<Name>>,
    put_away: bool,
) -> Result<Answer> {
    let (doors, reveal, mut scene) = (doors.unwrap_or_default(), texts(reveal), Scene::open(game)?);
    let map = require_map(scene.game.view()?)?;
    ensure!(!doors.is_empty() || !reveal.is_empty() || put_away, "Give doors, reveal or put_away.");
    for DoorDrawn { at, state } in doors {
        let Some(state) = state else { refuse!("Give the door at {at} a state: open, closed, locked or secret.") };
        scene.resolve(Intent::SetDoor(act::map::door(&map, &at)?, state.0))?;
    }
    if !reveal.is_empty() {
        ensure!(map.fog, "This map has no fog: the players see all of it.");
        scene.resolve(Intent::Reveal(act::map::squares(&map, &reveal)?))?;
        scene.lines.list("Shown to the players", &reveal);
    }
    if !put_away {
        return board(scene);
    }
    scene.game.world.keep_visit()?;
    scene.resolve(Intent::PutMapAway)?;
    scene.lines.add(if map.is_saved() { format!("{} is put away.", map.name) } else { "The map is gone.".to_owned() });
    Ok(scene.finish())
}

/// Say what is near the party, and list rooms and saved maps.
#[tool(read_only, idempotent, presets("5e-cozyvtt"))]
pub fn get_map(
    game: &Game,
    /// A room or square instead.
    at: Option<Line>,
) -> Result<Answer> {
    let view = game.view()?;
    if let Some(at) = text(at) {
        let (plan, map) = (require_map(view)?, view.map());
        let square = act::map::place(&plan, &at)?;
        return Ok(Answer::new(map.map(|map| fight::account_of(&map, square)).unwrap_or_default()));
    }
    let mut lines = Lines::new(view.map().map_or("No map is laid out.".to_owned(), |_| fight::grid(view)));
    let ground = &view.world.ground;
    let rooms = ground.map.iter().flat_map(|map| &map.rooms).map(|room| {
        let is_seen = !room.squares.among(&ground.visit.seen).is_empty();
        format!("{}{}", room.name, if is_seen { " (seen)" } else { "" })
    });
    let rooms: Vec<String> = rooms.collect();
    if !rooms.is_empty() {
        lines.add(text::secret(&format!("Rooms: {}", rooms.join(", "))));
    }
    let (mut told, mut fields) = (Vec::new(), Vec::new());
    for listed in game.world.saved_maps()? {
        let place = game.place_name(&listed)?;
        told.push(place.as_ref().map_or(listed.name.clone(), |place| format!("{} (at {place})", listed.name)));
        fields.push(json!({"name": listed.name, "location": place}));
    }
    lines.list("Saved maps", &told);
    Ok(Answer::new(lines.text()).with("maps", fields))
}

fn save(
    scene: &mut Scene<'_>,
    name: String,
    location: Option<String>,
    map: Battlefield,
) -> Result<(Rc<Battlefield>, Visit)> {
    let saved = scene.game.save_map(name, location, map)?;
    let in_place = if saved.is_replacement { ", in place of the map of that name" } else { "" };
    scene.lines.add(format!("{} is saved{in_place}.", saved.map.name));
    if saved.has_lost_picture {
        scene.lines.add("Its picture no longer fits, and is taken off. show gives it one.".to_owned());
    }
    Ok((saved.map, saved.visit))
}

/// Most likely a door was forgotten.
fn shut_rooms(map: &Battlefield) -> Vec<String> {
    let has_door = |room: &&Room| map.doors.iter().any(|door| door.line.borders(&room.squares));
    let shut = map.rooms.iter().filter(|room| map.rooms.len() > 1 && !has_door(room));
    shut.map(|room| room.name.clone()).collect()
}
