//! Finds the other scenes that a text links to, or mentions by their titles or their keys on a map.

use std::collections::BTreeMap;

use super::outline::Draft;
use crate::text::markdown::{self, Word};

/// A title of more words is found only by a link.
const MAX_TITLE_WORDS: usize = 8;
const ARTICLES: [&str; 6] = ["the", "a", "an", "le", "la", "les"];
/// What stands before the number of a keyed place.
const PLACE_WORDS: [&str; 10] =
    ["area", "areas", "room", "rooms", "scene", "location", "chamber", "zone", "salle", "piece"];

/// Scenes go by their place in the outline.
pub struct Finder<'a> {
    scenes: &'a [Draft],
    by_anchor: BTreeMap<String, Vec<usize>>,
    by_key: BTreeMap<String, Vec<usize>>,
    by_name: BTreeMap<String, Vec<usize>>,
    /// How many words the longest name has that starts with this word.
    longest: BTreeMap<String, usize>,
}

impl<'a> Finder<'a> {
    pub fn new(scenes: &'a [Draft]) -> Self {
        let [by_anchor, by_key, by_name] = Default::default();
        let mut finder = Self { scenes, by_anchor, by_key, by_name, longest: BTreeMap::new() };
        for (index, scene) in scenes.iter().enumerate() {
            for heading in &scene.anchors {
                finder.by_anchor.entry(anchor(heading)).or_default().push(index);
            }
            let words = markdown::words(&scene.title);
            let (key, name) = key_and_name(&words);
            if let Some(key) = key {
                finder.by_key.entry(key.to_owned()).or_default().push(index);
            }
            if let Some(first) = name.first().filter(|_| name.len() <= MAX_TITLE_WORDS) {
                finder.by_name.entry(markdown::joined(name)).or_default().push(index);
                let longest = finder.longest.entry(first.folded.clone()).or_default();
                *longest = name.len().max(*longest);
            }
        }
        finder
    }

    /// Those that this text of the scene `from` leads to. One may come more than once.
    pub fn exits(&self, from: usize, text: &str) -> Vec<usize> {
        let mut found: Vec<usize> = link_targets(text).filter_map(|target| self.linked(from, target)).collect();
        let (words, mut at) = (markdown::words(text), 0);
        while at < words.len() {
            let (length, scenes) = self.mentioned(&words, at).unwrap_or((1, &[]));
            found.extend(self.nearest(from, scenes));
            at += length;
        }
        found.retain(|scene| *scene != from);
        found
    }

    /// An editor gives the second heading of a name the anchor `name-1`.
    fn linked(&self, from: usize, target: &str) -> Option<usize> {
        if let Some(scenes) = self.by_anchor.get(&anchor(target)) {
            return self.nearest(from, scenes);
        }
        let (stem, number) = target.rsplit_once('-')?;
        self.by_anchor.get(&anchor(stem))?.get(number.parse::<usize>().ok()?).copied()
    }

    /// The scenes that the words from `at` on name, and how many words that takes.
    fn mentioned(&self, words: &[Word], at: usize) -> Option<(usize, &[usize])> {
        let (word, before) = (&words[at], at.checked_sub(1).map(|before| &words[before]));
        let is_placed = word.follows_on && before.is_some_and(|before| PLACE_WORDS.contains(&&*before.folded));
        let is_lettered = word.is_capitalised && word.folded.ends_with(char::is_numeric);
        if let Some(scenes) = self.by_key.get(&word.folded).filter(|_| is_placed || is_lettered) {
            return Some((1, scenes));
        }
        let clause = 1 + words[at + 1..].iter().take(MAX_TITLE_WORDS).take_while(|next| next.follows_on).count();
        // One word is a title only where it is written as one, or "inside" would lead to the scene Inside.
        let has_article = word.follows_on && before.is_some_and(|before| before.folded == ARTICLES[0]);
        let is_written_as_title = word.is_marked || has_article || (word.is_capitalised && !word.starts_sentence);
        let lengths = if is_written_as_title { 1 } else { 2 }..=clause.min(*self.longest.get(&word.folded)?);
        let named = |length| Some((length, &self.by_name.get(&markdown::joined(&words[at..at + length]))?[..]));
        lengths.rev().find_map(named)
    }

    /// Of several with one name, the one in the same chapter.
    fn nearest(&self, from: usize, scenes: &[usize]) -> Option<usize> {
        let ancestry = |scene: usize| std::iter::successors(Some(scene), |index| self.scenes[*index].parent);
        let shared = |scene: &usize| ancestry(*scene).filter(|own| ancestry(from).any(|other| other == *own)).count();
        let after = scenes.partition_point(|scene| *scene < from);
        scenes[after.saturating_sub(1)..].iter().take(2).copied().max_by_key(shared)
    }
}

/// A title without its key, so that it is known again once the places have been numbered anew.
pub fn name_in(title: &str) -> String {
    markdown::joined(key_and_name(&markdown::words(title)).1)
}

/// "Area 3: The Well" has the key "3" and the name "well". So has "3. The Well", and "B3. Well" has the key "b3".
fn key_and_name(words: &[Word]) -> (Option<&str>, &[Word]) {
    const MAX_KEY_BYTES: usize = 5;
    let is_key = |word: &Word| word.folded.len() <= MAX_KEY_BYTES && word.folded.contains(char::is_numeric);
    let (key, name) = match words {
        [place, key, name @ ..] if PLACE_WORDS.contains(&&*place.folded) && is_key(key) => (Some(&*key.folded), name),
        [key, name @ ..] if is_key(key) => (Some(&*key.folded), name),
        _ => (None, words),
    };
    match name {
        [article, rest @ ..] if ARTICLES.contains(&&*article.folded) && !rest.is_empty() => (key, rest),
        _ => (key, name),
    }
}

/// A heading, or a link to it, without what editors differ on.
fn anchor(text: &str) -> String {
    markdown::phrase(&text.replace("%20", " ").replace(['\'', '’', '.'], "")).replace('-', " ")
}

/// The headings that `[text](#heading)` and `[[Heading|text]]` name.
fn link_targets(text: &str) -> impl Iterator<Item = &str> {
    let addresses = text.match_indices("](").filter_map(|(at, _)| markdown::address(&text[at + 1..]));
    let addresses = addresses.filter(|address| !address.contains("://")).filter_map(|it| Some(it.split_once('#')?.1));
    let wiki =
        text.split("[[").skip(1).filter_map(|rest| rest.split_once("]]")?.0.split('|').next()?.rsplit('#').next());
    addresses.chain(wiki)
}
