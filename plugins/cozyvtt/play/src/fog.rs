//! Fog of war in the squares that tokens use. The server numbers its cells from the top left, row by row, while a
//! token's y counts from the bottom.

use std::collections::BTreeSet;

use cozyvtt::prelude::*;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// Hand-brushed fog can take thousands of rectangles to describe.
const MAX_AREAS_SHOWN: usize = 60;
/// A fog of more is over 6 kB of true and false.
const MAX_CELLS_SHOWN: usize = 1_000;
/// What fits in one event.
const MAX_CELLS: usize = 100_000;

#[derive(Clone, Copy, Debug, Deserialize, JsonSchema, PartialEq, Eq, Serialize)]
pub struct Area {
    /// Its bottom left square.
    x: u32,
    y: u32,
    #[serde(default = "one")]
    #[schemars(range(min = 1))]
    width: u32,
    #[serde(default = "one")]
    #[schemars(range(min = 1))]
    height: u32,
}

fn one() -> u32 {
    1
}

/// The server's numbers for the areas' squares. What overhangs the map is left out.
pub fn cells(areas: &[Area], columns: u64, rows: u64) -> Result<Vec<u64>> {
    let mut cells = BTreeSet::new();
    for area in areas {
        let [x, y, width, height] = [area.x, area.y, area.width, area.height].map(u64::from);
        ensure!(x < columns && y < rows, "The area at ({x}, {y}) is outside the map of {columns} by {rows} squares.");
        for row in (y..rows.min(y + height)).map(|y| rows - 1 - y) {
            for column in x..columns.min(x + width) {
                cells.insert(row * columns + column);
                ensure!(cells.len() <= MAX_CELLS, "That is over {MAX_CELLS} squares. Use reveal_all or hide_all.");
            }
        }
    }
    Ok(cells.into_iter().collect())
}

/// A fog state as its revealed rectangles, or null if there is none.
pub fn summary(state: &Value) -> Value {
    let (Some(cells), Some(columns @ 1..)) = (state["revealed"].as_array(), state["fogCols"].as_u64()) else {
        return Value::Null;
    };
    let revealed: Vec<bool> = cells.iter().map(|cell| *cell == true).collect();
    let areas = areas(&revealed, columns as usize);
    json!({
        "revealed_squares": revealed.iter().filter(|cell| **cell).count(),
        "squares": revealed.len(),
        "revealed_areas": areas[..areas.len().min(MAX_AREAS_SHOWN)],
        "areas_not_shown": areas.len().saturating_sub(MAX_AREAS_SHOWN),
    })
}

/// A `fog:updated` payload without its list of every square.
pub fn shortened(payload: &Value) -> Value {
    json!({"mapId": payload["mapId"], "fog": summary(&payload["fogState"])})
}

/// Puts a summary in place of a large fog in a `map.changed` payload.
pub fn shorten_in(payload: &mut Value) {
    let is_large = |fog: &&mut Value| fog["revealed"].as_array().is_some_and(|cells| cells.len() > MAX_CELLS_SHOWN);
    if let Some(fog) = payload.pointer_mut("/mapData/fogData").filter(is_large) {
        *fog = summary(fog);
    }
}

/// Runs along each row, from the bottom, joined with the same run of the row below.
fn areas(revealed: &[bool], columns: usize) -> Vec<Area> {
    let (mut areas, mut below) = (Vec::<Area>::new(), Vec::<usize>::new());
    for (row, y) in revealed.rchunks(columns).zip(0..) {
        let (mut x, mut here) = (0, Vec::new());
        for run in row.chunk_by(|one, next| one == next) {
            let width = run.len() as u32;
            if run[0] {
                let same = below.iter().copied().find(|index| (areas[*index].x, areas[*index].width) == (x, width));
                here.push(same.unwrap_or(areas.len()));
                match same {
                    Some(index) => areas[index].height += 1,
                    None => areas.push(Area { x, y, width, height: 1 }),
                }
            }
            x += width;
        }
        below = here;
    }
    areas
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn y_counts_from_the_bottom_and_an_overhang_is_left_out() {
        assert_eq!(cells(&[Area { x: 0, y: 0, width: 2, height: 1 }], 4, 3).unwrap(), [8, 9]);
        assert_eq!(cells(&[Area { x: 3, y: 1, width: 9, height: 9 }], 4, 3).unwrap(), [3, 7]);
        assert!(cells(&[Area { x: 4, y: 0, width: 1, height: 1 }], 4, 3).is_err());
    }

    #[test]
    fn the_areas_of_any_fog_reveal_exactly_that_fog() {
        for bits in 0..1_u64 << 12 {
            let revealed: Vec<bool> = (0..12).map(|cell| bits >> cell & 1 == 1).collect();
            let expected: Vec<u64> = (0..12).filter(|cell| bits >> cell & 1 == 1).collect();
            assert_eq!(cells(&areas(&revealed, 4), 4, 3).unwrap(), expected);
        }
        assert_eq!(areas(&[true; 12], 4), [Area { x: 0, y: 0, width: 4, height: 3 }]);
    }
}
