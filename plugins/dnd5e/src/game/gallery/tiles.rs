//! Cuts the picture of a map with fog into tiles. The host serves a blob whole, so players are given only the tiles
//! whose every square they have seen.
//!
//! Each square has a tile of its own. So has each room, and each block of open ground, so that a page loads few.

use std::cmp::Reverse;
use std::hash::{DefaultHasher, Hash, Hasher};

use dnd5e_rules::map::{Battlefield, Rectangle, Square, Squares};
use serde::{Deserialize, Serialize};
use tablehost_sdk::{Error, Result, blobs, ensure, refuse};

use super::raster::Raster;
use super::{Format, Picture};

/// These keep the cutting within a call's time and memory. The first is a map of 60 by 40 at 70 pixels a square.
pub(super) const MAX_CUT_PIXELS: usize = 12_000_000;
const MAX_CUT_SQUARES: usize = 6_400;
const MAX_TILED_PIXELS: usize = 4_000_000;
/// About what a square takes on a television.
const MAX_PIXELS_A_SQUARE: usize = 96;
/// A JPEG is made of blocks of so many pixels a side, and a part of one costs as much as a whole.
const JPEG_BLOCK: usize = 8;
const BLOCK_SIDE: i64 = 4;
/// What a tile counts for at least, which bounds how many a campaign has.
const LEAST_TILE_BYTES: usize = 4 << 10;

#[derive(Serialize, Deserialize)]
pub struct Tile {
    /// Its first and its last square.
    at: (Square, Square),
    pub digest: String,
}

impl Tile {
    pub fn squares(&self) -> Rectangle {
        Rectangle::between(self.at.0, self.at.1)
    }
}

/// The same for any map that would get the same tiles.
pub fn name_of_cut(digest: &str, map: &Battlefield) -> String {
    let mut hasher = DefaultHasher::new();
    (digest, map.width, map.height, &map.rock).hash(&mut hasher);
    map.rooms.iter().for_each(|room| room.squares.hash(&mut hasher));
    format!("{:016x}", hasher.finish())
}

/// Stores the tiles, and gives them with the room that they take. Each holds `mark`, so that no other cut shares its
/// blob and it can be freed without a search.
pub fn cut(picture: &Picture, map: &Battlefield, mark: &str) -> Result<(Vec<Tile>, usize)> {
    let (across, down) = (map.width as usize, map.height as usize);
    ensure!(
        across * down <= MAX_CUT_SQUARES,
        "With fog, a map of at most {MAX_CUT_SQUARES} squares can have a picture, and this one has {}.",
        across * down
    );
    let finest = (picture.width / across).max(picture.height / down).max(1);
    let most = (MAX_TILED_PIXELS / (across * down)).isqrt().min(MAX_PIXELS_A_SQUARE);
    let side = finest.next_multiple_of(JPEG_BLOCK).min(most - most % JPEG_BLOCK);
    let raster = decode(picture)?.scaled(across * side, down * side);
    let pixels = |first: i64, last: i64| first as usize * side..(last as usize + 1) * side;
    let (mut tiles, mut bytes) = (Vec::new(), 0);
    for Rectangle { first, last } in pieces(map) {
        let file = raster.jpeg(&pixels(first.x, last.x), pixels(first.y, last.y), mark)?;
        bytes += file.len().max(LEAST_TILE_BYTES);
        tiles.push(Tile { at: (first, last), digest: blobs::put(&file, Format::Jpeg.media_type())? });
    }
    Ok((tiles, bytes))
}

fn decode(Picture { name, digest, width, height, .. }: &Picture) -> Result<Raster> {
    ensure!(
        width * height <= MAX_CUT_PIXELS,
        "{name} is {width} by {height} pixels, and a map with fog takes at most {} million. The game master's page \
         scales a picture down as it uploads it.",
        MAX_CUT_PIXELS / 1_000_000
    );
    let content = blobs::get(digest)?.map(|blob| blob.content).unwrap_or_default();
    let raster = match Format::of(&content) {
        Some(Format::Png) => Raster::from_png(&content),
        Some(Format::Jpeg) => Raster::from_jpeg(&content),
        _ => refuse!("A map with fog needs a PNG or a JPEG, which can be cut into squares, and {name} is neither."),
    };
    raster.ok_or_else(|| Error::new(format!("{name} is damaged: its pixels cannot be read.")))
}

/// Largest first. Nobody sees into rock, so it has none.
fn pieces(map: &Battlefield) -> Vec<Rectangle> {
    let floor = Squares::from(map.bounds()).without(&map.rock);
    let mut large: Vec<Rectangle> = map.rooms.iter().flat_map(|room| room.squares.rectangles()).collect();
    let open = map.rooms.iter().fold(floor.clone(), |open, room| open.without(&room.squares));
    let corners = open.iter().filter(|at| at.x % BLOCK_SIDE == 0 && at.y % BLOCK_SIDE == 0);
    large
        .extend(corners.map(|at| Rectangle::between(at, at.step(BLOCK_SIDE - 1, BLOCK_SIDE - 1)).within(map.bounds())));
    large.retain(|piece| piece.first != piece.last);
    large.sort_unstable_by_key(|piece| Reverse(piece.width() * piece.height()));
    large.into_iter().chain(floor.iter().map(|at| Rectangle::between(at, at))).collect()
}
