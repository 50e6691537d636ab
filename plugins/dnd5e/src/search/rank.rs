//! Orders what was found: by how many of the terms it has, then by whether its whole name was asked for, then by BM25.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use dnd5e_rules::serial::Keyword;

use super::query::{MAX_TERMS, Query, Terms};
use super::{Found, Kind, Source};
use crate::words::{self, record};

/// BM25's usual two constants: how soon further uses of a word stop counting, and how much length counts against one.
const SATURATION: f32 = 1.2;
const LENGTH_WEIGHT: f32 = 0.75;
/// BM25's average length and count of entries are fixed, so that entries without the terms need not be measured.
const USUAL_BYTES: f32 = 300.0;
const OTHER_ENTRIES: f32 = 2_000.0;
/// A word of a name counts as so many of a text.
const NAME_WEIGHT: u8 = 3;
/// A question is most often about the table's own story, and then about a rule.
const OWN_WEIGHT: f32 = 2.0;
const RULE_WEIGHT: f32 = 1.5;

/// How an entry holds the terms of a query.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    uses: [u8; MAX_TERMS],
    held: Terms,
    /// Those of any of its names that has no other words.
    in_whole_name: Terms,
    /// Those that are said of it, as an item's holder is. They count only beside a term that it holds.
    in_context: Terms,
    bytes: u32,
}

impl Tally {
    pub fn is_empty(&self) -> bool {
        self.held == 0
    }

    pub fn add_field(&mut self, query: &Query, field: &str, text: &str) {
        if record::NAME_FIELDS.contains(&field) { self.add_name(query, text) } else { self.add_text(query, text) }
    }

    pub fn add_text(&mut self, query: &Query, text: &str) {
        self.add_length(text.len() as u32);
        for (_, word) in words::split(text) {
            self.add_uses(query.terms_of(word), 1, false);
        }
    }

    pub fn add_name(&mut self, query: &Query, name: &str) {
        self.add_length(name.len() as u32);
        let (mut in_name, mut fitting) = (0, 0);
        for terms in words::split(name).map(|(_, word)| query.terms_of(word)).filter(|terms| *terms != 0) {
            self.add_uses(terms, 1, true);
            (in_name, fitting) = (in_name | terms, fitting + 1);
        }
        if fitting > 0 && fitting >= words::count_telling(name) {
            self.add_whole_name(in_name);
        }
    }

    /// An alias or a translation, which counts only for the terms that the entry lacks, and for being a whole name.
    pub fn add_other_name(&mut self, query: &Query, name: &str) {
        let mut other = Self::default();
        other.add_name(query, name);
        self.add_uses(other.held & !self.held, 1, true);
        self.add_whole_name(other.in_whole_name);
    }

    /// A translated text, which counts only for the terms that the entry lacks.
    pub fn add_translation(&mut self, query: &Query, text: &str) {
        self.add_uses(query.terms_in(text) & !self.held, 1, false);
    }

    pub fn add_context(&mut self, terms: Terms) {
        self.in_context |= terms;
    }

    pub fn add_whole_name(&mut self, terms: Terms) {
        if terms.count_ones() > self.in_whole_name.count_ones() {
            self.in_whole_name = terms;
        }
    }

    pub fn add_length(&mut self, bytes: u32) {
        self.bytes = self.bytes.saturating_add(bytes);
    }

    #[inline]
    pub fn add_uses(&mut self, terms: Terms, count: u8, is_in_name: bool) {
        let weight = if is_in_name { count.saturating_mul(NAME_WEIGHT) } else { count };
        self.held |= terms;
        for term in each(terms) {
            self.uses[term] = self.uses[term].saturating_add(weight);
        }
    }

    /// `context` counts as one use of each term that it does not hold.
    fn score(&self, context: Terms, rarities: &[f32]) -> f32 {
        let length = 1.0 - LENGTH_WEIGHT + LENGTH_WEIGHT * self.bytes as f32 / USUAL_BYTES;
        let score_of = |term: usize| {
            let uses = f32::from(self.uses[term].max(1));
            rarities[term] * uses * (SATURATION + 1.0) / (uses + SATURATION * length)
        };
        each(self.held | context).map(score_of).sum()
    }
}

pub fn best_first<'f>(found: &'f [Found], query: &Query) -> impl Iterator<Item = &'f Found> + use<'f> {
    let of_kinds: Vec<Terms> = Kind::ALL.iter().map(|kind| query.terms_in(kind.words())).collect();
    let rarities = rarities(found);
    let rank = |(place, Found { kind, source, tally }): (usize, &Found)| {
        let context = tally.in_context | of_kinds[*kind as usize];
        let is_named = tally.in_whole_name != 0 && tally.in_whole_name | context == query.all_terms();
        let weight = match source {
            Source::Content(_) => 1.0,
            Source::Rule(_) => RULE_WEIGHT,
            _ => OWN_WEIGHT,
        };
        // The bits of positive numbers are in their order.
        let score = (weight * tally.score(context, &rarities)).to_bits();
        ((tally.held | context).count_ones(), is_named, score, Reverse(place))
    };
    let mut ranks: BinaryHeap<_> = found.iter().enumerate().map(rank).collect();
    std::iter::from_fn(move || ranks.pop().map(|(.., Reverse(place))| &found[place]))
}

/// BM25's inverse document frequency, of each term.
fn rarities(found: &[Found]) -> [f32; MAX_TERMS] {
    let mut holders = [0.0; MAX_TERMS];
    for term in found.iter().flat_map(|found| each(found.tally.held)) {
        holders[term] += 1.0;
    }
    let entries = found.len() as f32 + OTHER_ENTRIES;
    holders.map(|holders: f32| ((entries - holders + 0.5) / (holders + 0.5)).ln_1p())
}

/// The place of each term in its query.
fn each(mut terms: Terms) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        if terms == 0 {
            return None;
        }
        let first = terms.trailing_zeros();
        terms &= terms - 1;
        Some(first as usize)
    })
}
