//! What a map's file says of its ground: its size, walls, doors and light. The file counts in squares.

use std::cmp::Reverse;

use dnd5e_rules::map::{Battlefield, Door, DoorState, FEET, Lamp, MAX_FEET, MAX_LAMPS, MAX_LINES, MAX_SIDE, Square};
use serde_json::Value;
use tablehost_sdk::{Error, Result, ensure, refuse};

use super::Import;
use super::walls::{self, Point};
use crate::text::count;

/// No coordinate is larger, so that sums of them stay exact enough.
const MAX_NUMBER: f64 = 1e6;
/// A map that is wider than a whole number of squares by less than this gets no further column.
const SLIVER: f64 = 0.02;
/// In squares: how far a wall may be moved to straighten it, each tried in turn until there are few enough. The first
/// is finer than a map keeps its walls.
const TOLERANCES: [f64; 5] = [0.004, 0.02, 0.05, 0.1, 0.2];
/// Of 255: ambient light under the first is darkness, and under the second is dim.
const AMBIENT_LEVELS: [u32; 2] = [64, 160];

/// With how much of its width and of its height the file's picture covers.
pub fn read(file: &Value, import: &mut Import<'_>) -> Result<(Battlefield, (f64, f64))> {
    let resolution = &file["resolution"];
    let Some((across, down)) = point(&resolution["map_size"]).filter(|size| size.0.min(size.1) > SLIVER) else {
        refuse!("The map has no size: resolution.map_size needs an x and a y above 0.")
    };
    let origin = match &resolution["map_origin"] {
        Value::Null => (0.0, 0.0),
        given => point(given).ok_or_else(|| Error::new("The map's resolution.map_origin needs an x and a y."))?,
    };
    let [width, height] = [across, down].map(|squares| (squares - SLIVER).ceil() as i64);
    ensure!(
        width.max(height) <= MAX_SIDE,
        "The map is {width} by {height} squares, and the limit is {MAX_SIDE} a side. Export it in parts."
    );

    let mut reader = Reader { file, origin, map: Battlefield::new(width, height), import };
    let openings = reader.read_portals()?;
    check(&reader.map)?;
    reader.read_walls(&openings)?;
    reader.read_lights()?;
    let mut map = reader.map;
    match ambient_light(&file["environment"]["ambient_light"]) {
        Some(level) if level < AMBIENT_LEVELS[0] => map.dark = map.bounds().into(),
        Some(level) if level < AMBIENT_LEVELS[1] => map.dim = map.bounds().into(),
        _ => {}
    }
    map.fog = map.has_lines() || !map.dark.is_empty();
    check(&map)?;
    let painted = |squares: f64, whole: i64| if whole as f64 - squares < SLIVER { 1.0 } else { squares / whole as f64 };
    Ok((map, (painted(across, width), painted(down, height))))
}

fn check(map: &Battlefield) -> Result<()> {
    map.check().map_err(|excess| Error::new(format!("That is too much: {excess}. Export it in parts.")))
}

struct Reader<'a, 'i> {
    file: &'a Value,
    origin: Point,
    map: Battlefield,
    import: &'a mut Import<'i>,
}

impl<'a> Reader<'a, '_> {
    /// Gives the ends of each that is on the map.
    fn read_portals(&mut self) -> Result<Vec<[Point; 2]>> {
        let mut openings = Vec::new();
        for (portal, number) in self.list("portals")?.iter().zip(1..) {
            let Some(&[from, .., to]) = self.points(&portal["bounds"]).as_deref() else {
                self.import.skip(&format!("Door {number}"), "its bounds are not two points.");
                continue;
            };
            let Some(line) = walls::on_map([from, to], &self.map) else { continue };
            openings.push([from, to]);
            // The format has only `closed`. The other keys are what some programs add.
            if flag(&portal["window"]) == Some(true) || portal["type"] == "window" {
                self.map.windows.push(line);
                continue;
            }
            let state = match (flag(&portal["secret"]), flag(&portal["closed"])) {
                (Some(true), _) => DoorState::Secret,
                (_, Some(false)) => DoorState::Open,
                // The file does not say which may be opened, so that is left to the game master.
                _ => DoorState::Locked,
            };
            self.map.doors.push(Door { line, state });
        }
        Ok(openings)
    }

    fn read_walls(&mut self, openings: &[[Point; 2]]) -> Result<()> {
        let mut paths = self.paths("line_of_sight", "Wall")?;
        let walls = paths.len();
        paths.extend(self.paths("objects_line_of_sight", "Object")?);
        // Each opening may cut a wall in two.
        let most = MAX_LINES.saturating_sub(self.map.windows.len() + openings.len());
        for kept in [paths.len(), walls] {
            for tolerance in TOLERANCES {
                let stretches = walls::straightened(&paths[..kept], tolerance, &self.map);
                if stretches.len() > most {
                    continue;
                }
                self.map.lines = walls::with_gaps(stretches, openings, &self.map);
                if kept < paths.len() {
                    let what = format!("The outlines of {}", count(paths.len() - kept, "object"));
                    self.import.skip(&what, &format!("a map holds at most {MAX_LINES} stretches of wall."));
                }
                if tolerance > TOLERANCES[0] {
                    let feet = tolerance * FEET as f64;
                    self.import.advise(format!("Its curved walls are straightened, by at most {feet} ft."));
                }
                return Ok(());
            }
        }
        refuse!(
            "The map has more than {MAX_LINES} stretches of wall, even with its curves straightened. Export it in parts."
        )
    }

    /// A light's `range` is where its dim light ends.
    fn read_lights(&mut self) -> Result<()> {
        for (light, place) in self.list("lights")?.iter().zip(1..) {
            let range = number(&light["range"]).filter(|range| *range >= 0.0);
            let (Some((x, y)), Some(range)) = (self.on_grid(&light["position"]), range) else {
                self.import.skip(&format!("Lamp {place}"), "it needs a position and a range.");
                continue;
            };
            let last = self.map.last_square();
            let at = Square { x: (x.floor() as i64).clamp(0, last.x), y: (y.floor() as i64).clamp(0, last.y) };
            // A part of a larger drawing comes with the lights of all of it.
            let is_on_map = (x - at.x as f64 - 0.5).abs().max((y - at.y as f64 - 0.5).abs()) <= 1.0;
            if is_on_map && number(&light["intensity"]).is_none_or(|intensity| intensity > 0.0) {
                let squares = (range.round() as i64).min(MAX_FEET / FEET);
                self.map.lamps.push(Lamp { at, bright: squares / 2 * FEET, dim: squares * FEET });
            }
        }
        if self.map.lamps.len() > MAX_LAMPS {
            let what = format!("The {} of least range", count(self.map.lamps.len() - MAX_LAMPS, "light"));
            self.import.skip(&what, &format!("a map holds at most {MAX_LAMPS}."));
            self.map.lamps.sort_unstable_by_key(|lamp| Reverse(lamp.dim));
            self.map.lamps.truncate(MAX_LAMPS);
        }
        Ok(())
    }

    /// `noun` is what the report calls one that is skipped.
    fn paths(&mut self, key: &str, noun: &str) -> Result<Vec<Vec<Point>>> {
        let mut paths = Vec::new();
        for (path, number) in self.list(key)?.iter().zip(1..) {
            match self.points(path) {
                Some(points) => paths.push(points),
                None => self.import.skip(&format!("{noun} {number}"), "it is not a list of points with an x and a y."),
            }
        }
        Ok(paths)
    }

    fn list(&self, key: &str) -> Result<&'a [Value]> {
        match &self.file[key] {
            Value::Array(entries) => Ok(entries),
            Value::Null => Ok(&[]),
            _ => refuse!("The map's {key} is not a list."),
        }
    }

    fn points(&self, list: &Value) -> Option<Vec<Point>> {
        list.as_array()?.iter().map(|entry| self.on_grid(entry)).collect()
    }

    fn on_grid(&self, value: &Value) -> Option<Point> {
        point(value).map(|(x, y)| (x - self.origin.0, y - self.origin.1))
    }
}

fn point(value: &Value) -> Option<Point> {
    number(&value["x"]).zip(number(&value["y"]))
}

fn number(value: &Value) -> Option<f64> {
    let number = value.as_f64().or_else(|| value.as_str()?.trim().parse().ok())?;
    Some(number).filter(|number| number.abs() <= MAX_NUMBER)
}

fn flag(value: &Value) -> Option<bool> {
    match value {
        Value::Bool(flag) => Some(*flag),
        Value::String(text) => text.trim().to_lowercase().parse().ok(),
        other => number(other).map(|number| number != 0.0),
    }
}

/// The brightest of red, green and blue in `aarrggbb` or `rrggbb`. A transparent colour says nothing.
fn ambient_light(colour: &Value) -> Option<u32> {
    let digits = colour.as_str()?.trim().trim_start_matches('#');
    let [alpha, colours @ ..] = u32::from_str_radix(digits, 16).ok()?.to_be_bytes();
    if digits.len() != "rrggbb".len() && alpha == 0 {
        return None;
    }
    colours.into_iter().max().map(u32::from)
}
