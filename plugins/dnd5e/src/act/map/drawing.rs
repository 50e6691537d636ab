//! Makes a map from a call's description of it. Each room gets walls all round, and doors and windows are cut in them.

use std::collections::BTreeSet;

use dnd5e_rules::map::{
    Battlefield, Door, DoorState, Excess, Lamp, Light, MAX_FEET, MAX_ROOMS, MAX_SIDE, Rectangle, Room, Segment, Squares,
};
use schemars::JsonSchema;
use serde::Deserialize;
use tablehost_sdk::{Error, Line, Name, Result, ensure, names, refuse};

use super::{line, place, rectangle, sides, squares};
use crate::model::Word;

#[derive(Deserialize, JsonSchema)]
pub struct RoomDrawn {
    name: Name,
    /// One rectangle, or several: "B2:G6, H4:K4".
    at: Line,
    light: Option<Word<Light>>,
    /// For you, told when the party is there.
    notes: Option<Line>,
}

#[derive(Deserialize, JsonSchema)]
pub struct DoorDrawn {
    /// A square's side, "G4 east", or two rooms, "Hall/Crypt".
    pub at: Line,
    pub state: Option<Word<DoorState>>,
}

#[derive(Deserialize, JsonSchema)]
pub struct Measured {
    at: Name,
    #[schemars(range(min = -1000, max = 1000))]
    feet: i64,
}

#[derive(Default)]
pub struct Drawing {
    pub width: Option<i64>,
    pub height: Option<i64>,
    pub walls: Vec<String>,
    pub difficult: Vec<String>,
    pub water: Vec<String>,
    pub heights: Vec<Measured>,
    pub rooms: Vec<RoomDrawn>,
    pub doors: Vec<DoorDrawn>,
    pub windows: Vec<String>,
    /// What is outside the rooms is open ground, not rock.
    pub outdoors: bool,
    pub light: Option<Light>,
    pub dim: Vec<String>,
    pub dark: Vec<String>,
    pub lamps: Vec<Measured>,
    pub fog: Option<bool>,
}

impl Drawing {
    pub fn is_blank(&self) -> bool {
        let lists = [&self.walls, &self.difficult, &self.water, &self.windows, &self.dim, &self.dark];
        let has_parts =
            !(self.heights.is_empty() && self.rooms.is_empty() && self.doors.is_empty() && self.lamps.is_empty());
        let has_settings = self.width.or(self.height).is_some() || self.light.is_some() || self.fog.is_some();
        lists.iter().all(|list| list.is_empty()) && !has_parts && !has_settings && !self.outdoors
    }

    /// A wall overrides difficult ground and water. `start` is a square or a room.
    pub fn finish(&self, start: Option<&str>) -> Result<Battlefield> {
        let mut map = self.with_rooms()?;
        let mut pieces: BTreeSet<Segment> = map.rooms.iter().flat_map(|room| Segment::outline(&room.squares)).collect();
        for text in &self.walls {
            match line(&map, text)? {
                Some(line) => pieces.extend(line.pieces()),
                None => map.walls.fill(rectangle(&map, text)?),
            }
        }
        self.cut_openings(&mut map, &mut pieces)?;
        map.lines = Segment::merged(pieces.into_iter().collect());
        map.difficult = squares(&map, &self.difficult)?.without(&map.walls);
        map.water = squares(&map, &self.water)?.without(&map.walls);
        for Measured { at, feet } in &self.heights {
            map.levels.push((*feet, squares(&map, &[at])?));
        }
        self.light_up(&mut map)?;
        map.fog = self.fog.unwrap_or(!map.rooms.is_empty() || !map.dark.is_empty() || !map.doors.is_empty());
        map.start = start.map(|text| place(&map, text)).transpose()?;
        if let Some(start) = map.start.filter(|start| map.walls.contains(*start) || map.rock.contains(*start)) {
            refuse!("The party cannot start at {start}: a wall is in the way.");
        }
        map.check().map_err(too_much)?;
        Ok(map)
    }

    /// Without a size, it is one square wider and higher than its rooms need.
    fn with_rooms(&self) -> Result<Battlefield> {
        if self.rooms.len() > MAX_ROOMS {
            return Err(too_much(Excess::Count("rooms", self.rooms.len(), MAX_ROOMS)));
        }
        let has_size = self.width.and(self.height).is_some() || !self.rooms.is_empty();
        ensure!(has_size, "Give width and height, or rooms. To lay out a saved map, give only map.");
        let mut map = Battlefield::new(self.width.unwrap_or(MAX_SIDE), self.height.unwrap_or(MAX_SIDE));
        let mut floor = Squares::default();
        for RoomDrawn { name, at, notes, .. } in &self.rooms {
            let is_clear = Rectangle::parse(name).is_none() && !name.contains('/');
            ensure!(
                is_clear,
                "A room cannot be called {name}: that reads as a square or a door. Give it a name in words."
            );
            names::check_free("room", name, &map.rooms.iter().map(|room| room.name.as_str()).collect::<Vec<_>>())?;
            let mut own = Squares::default();
            for text in at.split(',') {
                own.fill(rectangle(&map, text.trim())?);
            }
            if let Some(shared) = own.among(&floor).iter().next() {
                let other = map.room_at(shared).map_or("", |room| &room.name);
                refuse!("{name} and {other} both hold {shared}. Rooms lie side by side: a wall takes no square.");
            }
            floor.add(&own);
            let notes = notes.as_deref().unwrap_or_default().to_owned();
            map.rooms.push(Room { name: name.to_string(), squares: own, notes });
        }
        if let Some(Rectangle { last, .. }) = floor.bounds() {
            map.width = self.width.unwrap_or((last.x + 2).min(MAX_SIDE));
            map.height = self.height.unwrap_or((last.y + 2).min(MAX_SIDE));
            if !self.outdoors {
                map.rock = Squares::from(map.bounds()).without(&floor);
            }
        }
        Ok(map)
    }

    /// One that is given by two rooms is in the middle of the wall that they share.
    fn cut_openings(&self, map: &mut Battlefield, walls: &mut BTreeSet<Segment>) -> Result<()> {
        let doors =
            self.doors.iter().map(|door| (&*door.at, Some(door.state.as_ref().map_or(DoorState::Closed, |it| it.0))));
        let mut cut = BTreeSet::new();
        for (text, state) in doors.chain(self.windows.iter().map(|text| (text.as_str(), None))) {
            let line = match line(map, text)? {
                Some(line) => line,
                None => sides(map, text).map(|shared| shared[(shared.len() - 1) / 2])?,
            };
            for piece in line.pieces() {
                ensure!(
                    cut.insert(piece),
                    "Two doors or windows are at {text}. Give each its own side, like \"G4 east\"."
                );
                walls.remove(&piece);
            }
            match state {
                Some(state) => map.doors.push(Door { line, state }),
                None => map.windows.push(line),
            }
        }
        Ok(())
    }

    /// A room's own light overrides the map's, and `dim` and `dark` override both.
    fn light_up(&self, map: &mut Battlefield) -> Result<()> {
        let mut layers = vec![(Squares::from(map.bounds()).without(&map.rock), self.light.unwrap_or_default())];
        for (room, drawn) in map.rooms.iter().zip(&self.rooms) {
            layers.extend(drawn.light.as_ref().map(|light| (room.squares.clone(), light.0)));
        }
        layers.extend([(squares(map, &self.dim)?, Light::Dim), (squares(map, &self.dark)?, Light::Dark)]);
        for (squares, light) in layers {
            (map.dim, map.dark) = (map.dim.without(&squares), map.dark.without(&squares));
            match light {
                Light::Bright => {}
                Light::Dim => map.dim.add(&squares),
                Light::Dark => map.dark.add(&squares),
            }
        }
        for Measured { at, feet } in &self.lamps {
            ensure!((0..=MAX_FEET / 2).contains(feet), "A lamp is bright for 0 to {} ft, not {feet}.", MAX_FEET / 2);
            map.lamps.push(Lamp { at: place(map, at)?, bright: *feet, dim: 2 * feet });
        }
        Ok(())
    }
}

fn too_much(excess: Excess) -> Error {
    Error::new(format!("That is too much: {excess}. Split it into several maps."))
}
