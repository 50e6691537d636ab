//! Finds the built-in item that a longer name holds, as "Silvered Dagger" holds the dagger.

use dnd5e_rules::content::Item;
use dnd5e_rules::edition::Edition;
use tablehost_sdk::names;

use super::srd;

/// No item's name has more words.
pub const MAX_NAME_WORDS: usize = 7;
/// Of a longer name, only the start is searched for them.
const MAX_SEARCHED_WORDS: usize = 12;

/// The plain weapon or armor whose name this name holds.
pub fn plain_within(edition: Edition, name: &str) -> Option<Item> {
    within(edition, name, &is_plain_gear)
}

fn is_plain_gear(entry: &Item) -> bool {
    entry.rarity.is_empty() && (entry.weapon.is_some() || entry.armor.is_some())
}

/// The built-in entry with the longest name that this name holds.
pub fn within(edition: Edition, name: &str, fits: &dyn Fn(&Item) -> bool) -> Option<Item> {
    let folded = names::fold(name);
    let words = folded.split([' ', ',', '(', ')']).filter(|word| !word.is_empty()).take(MAX_SEARCHED_WORDS);
    let words: Vec<&str> = words.collect();
    let runs = (1..=MAX_NAME_WORDS).rev().flat_map(|length| words.windows(length)).map(|run| run.join(" "));
    runs.filter_map(|run| srd::item(edition, &run).or_else(|| srd::item(edition, run.strip_suffix('s')?))).find(fits)
}
