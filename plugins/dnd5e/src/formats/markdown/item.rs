//! Finds magic items, which are not read, so that the report can name them.

use tablehost_sdk::names::fold;

use super::lines::Line;
use crate::compendium::words::{self, Words};

const KINDS: &str = "wondrous weapon armor armour potion ring rod scroll staff wand ammunition shield \
    objet arme armure anneau sceptre parchemin baton baguette";
const RARITIES: &str = "common|uncommon|rare|legendary|artifact|varies|courant|courante|legendaire|artefact";
/// Of an item's name, and of the line that gives its kind and rarity.
const MAX_LINE_BYTES: usize = 200;

pub fn names(lines: &[Line]) -> impl Iterator<Item = &str> {
    (0..lines.len()).filter(|at| starts_at(lines, *at)).map(|at| &*lines[at].text)
}

/// Whether a text has nothing but items, and perhaps a title.
pub fn are_all(lines: &[Line]) -> bool {
    let first = usize::from(!starts_at(lines, 0));
    starts_at(lines, first) && (first..lines.len()).all(|at| lines[at].level == 0 || starts_at(lines, at))
}

/// A name, over a line such as `Wondrous item, rare (requires attunement)`.
fn starts_at(lines: &[Line], at: usize) -> bool {
    let Some([name, rank, ..]) = lines.get(at..) else { return false };
    if name.text.len().max(rank.text.len()) > MAX_LINE_BYTES || name.text.ends_with(['.', ':']) || rank.is_bullet {
        return false;
    }
    let first = fold(rank.text.split([' ', ',']).next().unwrap_or_default());
    let is_kind = KINDS.split(' ').any(|kind| kind == first);
    let has_rarity = || Words(&words::split(&rank.text)).has(RARITIES);
    is_kind && rank.text.contains(',') && !rank.text.ends_with('.') && has_rarity()
}
