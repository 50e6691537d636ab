//! An old value told in terms of the new one. Most calls change a few bytes of a large value, and a small history row
//! means fewer pages for each commit to wait for.

use serde::{Deserialize, Serialize};

/// A stretch of this length is looked for in the new value. Anything shorter costs as much to point to as to keep.
const ANCHOR_BYTES: usize = 32;
/// Each level can set apart twice as many changes, and scans the value once more.
const MAX_DEPTH: usize = 4;

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
pub enum Piece {
    /// These bytes of the new value: start and end.
    Same(usize, usize),
    Text(String),
}

pub fn encode(old: &str, new: &str) -> Vec<Piece> {
    let mut pieces = Vec::new();
    push_pieces(old, new, 0, MAX_DEPTH, &mut pieces);
    pieces
}

/// None if the pieces were not made for this value.
pub fn decode(pieces: &[Piece], new: &str) -> Option<String> {
    let text = |piece| match piece {
        &Piece::Same(start, end) => new.get(start..end),
        Piece::Text(text) => Some(text.as_str()),
    };
    pieces.iter().map(text).collect()
}

/// `new` is a part of the new value, which starts at `offset`.
fn push_pieces(old: &str, new: &str, offset: usize, depth: usize, pieces: &mut Vec<Piece>) {
    let head = old.floor_char_boundary(old.bytes().zip(new.bytes()).take_while(|(a, b)| a == b).count());
    let (old, new) = (&old[head..], &new[head..]);
    let tail = old.bytes().rev().zip(new.bytes().rev()).take_while(|(a, b)| a == b).count();
    let tail = old.len() - old.ceil_char_boundary(old.len() - tail);
    let (old, new, start) = (&old[..old.len() - tail], &new[..new.len() - tail], offset + head);

    push_same(pieces, offset, start);
    let middle = old.floor_char_boundary(old.len() / 2);
    let anchor = &old[middle..old.floor_char_boundary(middle + ANCHOR_BYTES)];
    // Records repeat their keys, so the search starts from about where the anchor should be.
    let from = new.floor_char_boundary(middle.saturating_sub(old.len().abs_diff(new.len())));
    let found = (depth > 0 && old.len() > 2 * ANCHOR_BYTES).then(|| new[from..].find(anchor)).flatten();
    match found.map(|at| from + at) {
        Some(at) => {
            push_pieces(&old[..middle], &new[..at], start, depth - 1, pieces);
            push_pieces(&old[middle..], &new[at..], start + at, depth - 1, pieces);
        }
        None if old.is_empty() => {}
        None => pieces.push(Piece::Text(old.to_owned())),
    }
    push_same(pieces, start + new.len(), start + new.len() + tail);
}

fn push_same(pieces: &mut Vec<Piece>, start: usize, end: usize) {
    match pieces.last_mut() {
        Some(Piece::Same(_, last_end)) if *last_end == start => *last_end = end,
        _ if start < end => pieces.push(Piece::Same(start, end)),
        _ => {}
    }
}
