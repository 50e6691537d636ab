//! Squares and maps, as a call writes them.

use dnd5e_rules::map::{Battlefield, Square, Squares};
use tablehost_sdk::{Result, refuse};

/// From squares and rectangles such as `C1:E2`. A wall overrides difficult terrain.
pub fn lay_out(width: i64, height: i64, walls: &[String], difficult: &[String]) -> Result<Battlefield> {
    let mut map = Battlefield { width, height, ..Battlefield::default() };
    map.walls = rectangles(&map, walls)?;
    map.difficult = rectangles(&map, difficult)?.iter().filter(|square| !map.walls.contains(*square)).collect();
    Ok(map)
}

/// A square of this map.
pub fn square(map: &Battlefield, text: &str) -> Result<Square> {
    match Square::parse(text) {
        Some(square) if map.contains(square) => Ok(square),
        Some(_) => refuse!("{} is off the map, which runs from A1 to {}.", text.trim(), map.last_square()),
        None => refuse!("\"{text}\" is not a square. Give a column letter and a row number, like D7."),
    }
}

fn rectangles(map: &Battlefield, texts: &[String]) -> Result<Squares> {
    let mut squares = Squares::default();
    for text in texts {
        let (first, second) = text.split_once(':').unwrap_or((text, text));
        let (first, second) = (square(map, first)?, square(map, second)?);
        for y in first.y.min(second.y)..=first.y.max(second.y) {
            (first.x.min(second.x)..=first.x.max(second.x)).for_each(|x| squares.insert(Square { x, y }));
        }
    }
    Ok(squares)
}
