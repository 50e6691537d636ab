//! Squares, walls, rooms and doors, as a call writes them.

mod drawing;

use dnd5e_rules::map::{Battlefield, Direction, Rectangle, Room, Segment, Square, Squares};
use dnd5e_rules::serial::Keyword;
use tablehost_sdk::{Result, ensure, names, refuse};

use crate::say::fight::line_name;
pub use drawing::{DoorDrawn, Drawing, Measured, RoomDrawn};

/// A square of this map.
pub fn square(map: &Battlefield, text: &str) -> Result<Square> {
    match Square::parse(text) {
        Some(square) if map.contains(square) => Ok(square),
        Some(_) => refuse!("{} is off the map, which runs from A1 to {}.", text.trim(), map.last_square()),
        None => refuse!("\"{text}\" is not a square. Give a column letter and a row number, like D7."),
    }
}

/// The room that a text names. None if it is meant as a square, or the map has no rooms.
pub fn room<'m>(map: &'m Battlefield, text: &str) -> Result<Option<&'m Room>> {
    let all: Vec<&str> = map.rooms.iter().map(|room| room.name.as_str()).collect();
    if all.is_empty() || Rectangle::parse(text).is_some() {
        return Ok(None);
    }
    Ok(Some(&map.rooms[names::find("room", text, &all)?]))
}

/// A square, or the middle of a room.
pub fn place(map: &Battlefield, text: &str) -> Result<Square> {
    match room(map, text)?.and_then(Room::middle) {
        Some(middle) => Ok(middle),
        None => square(map, text),
    }
}

/// From squares, rectangles such as `C1:E2`, and the names of rooms.
pub fn squares(map: &Battlefield, texts: &[impl AsRef<str>]) -> Result<Squares> {
    let mut squares = Squares::default();
    for text in texts.iter().map(AsRef::as_ref) {
        match room(map, text)? {
            Some(room) => squares.add(&room.squares),
            None => squares.fill(rectangle(map, text)?),
        }
    }
    Ok(squares)
}

/// A door's place in the map's list, from `G4 east` or `Hall/Crypt`.
pub fn door(map: &Battlefield, text: &str) -> Result<usize> {
    let name = |index: &usize| line_name(map, map.doors[*index].line);
    let all = || 0..map.doors.len();
    if let Some(index) = all().find(|index| name(index).eq_ignore_ascii_case(text.trim())) {
        return Ok(index);
    }
    let steps: Vec<Segment> =
        sides(map, text)?.iter().map(|side| side.sides()).map(|[a, b]| Segment::joining(a, b)).collect();
    let found: Vec<usize> = all().filter(|index| steps.iter().any(|step| step.meets(map.doors[*index].line))).collect();
    ensure!(!map.doors.is_empty(), "This map has no doors.");
    ensure!(
        !found.is_empty(),
        "No door is at {text}. Doors: {}.",
        names::list(&all().map(|it| name(&it)).collect::<Vec<_>>())
    );
    ensure!(
        found.len() == 1,
        "Several doors are at {text}: {}. Give one.",
        names::list(&found.iter().map(name).collect::<Vec<_>>())
    );
    Ok(found[0])
}

fn rectangle(map: &Battlefield, text: &str) -> Result<Rectangle> {
    let (first, second) = text.split_once(':').unwrap_or((text, text));
    Ok(Rectangle::between(square(map, first)?, square(map, second)?))
}

/// The line of `G1:G8 east`. None if the text does not end in a side.
fn line(map: &Battlefield, text: &str) -> Result<Option<Segment>> {
    let Some((squares, word)) = text.trim().rsplit_once(' ') else { return Ok(None) };
    let side = if Rectangle::parse(squares).is_some() { Direction::from_word(word) } else { None };
    side.map(|side| Ok(Segment::along(rectangle(map, squares)?, side))).transpose()
}

/// Each square's side along `G1:G8 east`, or between the rooms of `Hall/Crypt`.
fn sides(map: &Battlefield, text: &str) -> Result<Vec<Segment>> {
    if let Some(line) = line(map, text)? {
        return Ok(line.pieces().collect());
    }
    let rooms = match text.split_once('/') {
        Some((one, other)) => room(map, one.trim())?.zip(room(map, other.trim())?),
        None => None,
    };
    let Some((one, other)) = rooms else {
        refuse!("\"{text}\" is not a side of a square, like \"G4 east\", or two rooms, like \"Hall/Crypt\".")
    };
    let mut shared = Segment::outline(&one.squares);
    shared.retain(|side| one.name != other.name && side.borders(&other.squares));
    ensure!(
        !shared.is_empty(),
        "{} ({}) and {} ({}) share no wall. Put them side by side, or join them with a corridor as a room.",
        one.name,
        one.squares,
        other.name,
        other.squares
    );
    Ok(shared)
}
