//! Picks the stretches of an entry that show why it was found.

use std::cmp::Reverse;

use super::query::{Query, Terms};
use crate::{text, words};

/// Of one stretch: two or three sentences.
pub const STRETCH_BYTES: usize = 260;
/// How far before its first term a stretch may start.
const LEAD_IN_BYTES: usize = 80;
const MAX_STRETCHES: usize = 2;
/// An excerpt that is shorter gets the entry's opening too.
const SHORT_BYTES: usize = 60;

/// One text of an entry.
#[derive(Clone, Default)]
pub struct Passage {
    /// The field that it is in. It is empty for the entry's main text.
    pub label: String,
    pub text: String,
    pub is_secret: bool,
}

/// The stretches that hold the most terms, above all those that the entry's name lacks. Else its opening.
pub fn of(query: &Query, name: &str, passages: &[Passage], width: usize) -> Vec<Passage> {
    let mut wanted = query.all_terms() & !query.terms_in(name);
    let mut chosen: Vec<(usize, usize)> = Vec::new();
    while wanted != 0 && chosen.len() < MAX_STRETCHES {
        let stretches = passages.iter().enumerate().map(|(place, it)| (place, best_stretch(query, it, wanted, width)));
        let best = stretches
            .max_by_key(|(place, (terms, _))| (terms.count_ones(), passages[*place].label.is_empty(), Reverse(*place)));
        let Some((place, (terms, start))) = best.filter(|(_, (terms, _))| *terms != 0) else { break };
        wanted &= !terms;
        chosen.push((place, start));
    }
    let is_short = chosen.iter().map(|(place, _)| passages[*place].text.len()).sum::<usize>() < SHORT_BYTES;
    let opening = passages.iter().position(|passage| passage.label.is_empty());
    if let Some(opening) = opening.filter(|opening| is_short && chosen.iter().all(|(place, _)| place != opening)) {
        chosen.insert(0, (opening, 0));
    }
    if chosen.is_empty() && !passages.is_empty() {
        chosen.push((0, 0));
    }
    let stretch = |(place, start): (usize, usize)| {
        let Passage { label, text, is_secret } = &passages[place];
        Passage { label: label.clone(), text: cut_around(text, start, width), is_secret: *is_secret }
    };
    chosen.into_iter().map(stretch).collect()
}

/// The wanted terms of the first stretch that has the most of them, and where the first of those is.
fn best_stretch(query: &Query, passage: &Passage, wanted: Terms, width: usize) -> (Terms, usize) {
    let hits = words::split(&passage.text).map(|(at, word)| (at, query.terms_of(word) & wanted));
    let hits: Vec<(usize, Terms)> = hits.filter(|(_, terms)| *terms != 0).collect();
    let mut best: (Terms, usize) = (0, 0);
    for (first, (start, _)) in hits.iter().enumerate() {
        let within = hits[first..].iter().take_while(|(at, _)| at - start < width - LEAD_IN_BYTES);
        let terms = within.fold(0, |all: Terms, (_, terms)| all | terms);
        if terms.count_ones() > best.0.count_ones() {
            best = (terms, *start);
        }
    }
    best
}

/// Whole words on one line, from the start of the sentence at `at` if that is near.
fn cut_around(whole: &str, at: usize, width: usize) -> String {
    let earliest = whole.ceil_char_boundary(at.saturating_sub(LEAD_IN_BYTES));
    let lead_in = &whole[earliest..at];
    let sentence = [lead_in.rfind(". "), lead_in.rfind('\n')].into_iter().flatten().max();
    let start = match sentence.or_else(|| lead_in.find(' ')) {
        _ if earliest == 0 || whole.len() <= width => 0,
        Some(gap) => earliest + gap + 1,
        None => at,
    };
    let (mut shown, is_cut) = text::cut(&whole[start..], width);
    if is_cut && let Some(gap) = shown.rfind(char::is_whitespace).filter(|gap| *gap > at - start) {
        shown.replace_range(gap.., "…");
    }
    let shown = shown.split_whitespace().collect::<Vec<_>>().join(" ");
    if start > 0 { format!("…{shown}") } else { shown }
}
