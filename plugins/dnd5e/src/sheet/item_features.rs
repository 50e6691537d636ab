//! The features of one item on a sheet: under its own name, with the parts that it has and the spells that it keeps.

use dnd5e_rules::amount::Amount;
use dnd5e_rules::content::{Feature, Formula, SpellGrant, StoredSpell, Works};
use tablehost_sdk::names;

use super::gear::Identity;
use crate::model::Item;

/// An item's parts stand at the start of its description, and every call looks for them.
const MAX_DESCRIPTION_BYTES: usize = 1_000;

/// The counts from 1 on, folded, in English and in French.
const COUNTS: [[&str; 3]; 9] = [
    ["1", "one", "une"],
    ["2", "two", "deux"],
    ["3", "three", "trois"],
    ["4", "four", "quatre"],
    ["5", "five", "cinq"],
    ["6", "six", "six"],
    ["7", "seven", "sept"],
    ["8", "eight", "huit"],
    ["9", "nine", "neuf"],
];

impl Identity {
    /// How many levels of spells it can keep.
    pub fn room_for_spells(&self) -> i64 {
        self.entry.features.iter().map(|feature| feature.stores).max().unwrap_or(0)
    }

    /// Its entry's features, without the parts that this item lacks, and with the uses of as many as it has.
    pub(super) fn parts_of(&self, item: &Item) -> Vec<Feature> {
        let mut features = self.entry.features.clone();
        if features.iter().all(|feature| feature.part.is_empty()) {
            return features;
        }
        let description = item.description.as_deref().unwrap_or_default();
        let start = &description[..description.floor_char_boundary(MAX_DESCRIPTION_BYTES)];
        let counts = parts_listed(&features, &format!("{}, {start}", item.name));
        if counts.iter().all(|count| *count == 0) {
            return features;
        }
        let mut counts = counts.into_iter();
        features.retain_mut(|feature| {
            let count = counts.next().unwrap_or(0);
            multiply(feature, count);
            feature.part.is_empty() || count > 0
        });
        features
    }

    /// A stack has the charges of all that are in it.
    pub(super) fn working_features(&self, item: &Item, is_in_use: bool) -> Vec<Feature> {
        let (entry, mut features) = (&self.entry, self.parts_of(item));
        features.retain(|feature| match feature.works {
            None => is_in_use,
            Some(Works::WhileAttuned) => item.attuned,
            Some(Works::WhileCarried) => !item.put_away,
        });
        for feature in &mut features {
            feature.item.clone_from(&item.name);
            if feature.name.is_empty() || feature.name == entry.name {
                feature.name.clone_from(&item.name);
            }
            if feature.shares == entry.name {
                feature.shares.clone_from(&item.name);
            }
            if feature.left.is_empty() {
                feature.left.clone_from(&entry.left);
            }
            if feature.stores > 0 {
                feature.casts.extend(item.stored_spells.iter().map(grant_of));
            }
            multiply(feature, self.copies(item));
        }
        features
    }
}

/// How many of each feature a text lists. A count is for the part that comes next in its clause, or for the one that it
/// follows as in `x2`.
fn parts_listed(features: &[Feature], text: &str) -> Vec<i64> {
    let count_in = |word: &str| COUNTS.iter().zip(1..).find(|(words, _)| words.contains(&word)).map(|(_, count)| count);
    let mut counts = vec![0; features.len()];
    for clause in text.split([',', ';', ':', '.', '(', '\n']).map(names::fold) {
        let (mut pending, mut latest) = (1, None);
        for word in clause.split(|letter: char| !letter.is_alphanumeric()) {
            if let Some(index) = features.iter().position(|feature| feature.part.iter().any(|own| own == word)) {
                counts[index] += std::mem::replace(&mut pending, 1);
                latest = Some(index);
            } else if let Some((index, count)) = latest.zip(word.strip_prefix('x').and_then(count_in)) {
                counts[index] += count - 1;
            } else if let Some(count) = count_in(word) {
                pending = count;
            }
        }
    }
    counts
}

/// Gives it the charges of so many, and what so many regain.
fn multiply(feature: &mut Feature, times: i64) {
    if times <= 1 {
        return;
    }
    for formula in [&mut feature.uses, &mut feature.regains].into_iter().flatten() {
        let (one, mut all) = (formula.evaluate(&|_| 1), Amount::default());
        all.add(&one, times);
        // A formula multiplies no dice.
        let text = if one.dice.is_empty() { format!("({formula})*{times}") } else { all.to_string() };
        if one.most() > 0 {
            *formula = Formula::parse(&text).unwrap_or_else(|| formula.clone());
        }
    }
}

fn grant_of(spell: &StoredSpell) -> SpellGrant {
    SpellGrant {
        name: spell.name.clone(),
        slot: Some(spell.level),
        stored: Some(spell.clone()),
        ..SpellGrant::default()
    }
}
