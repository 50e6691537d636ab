//! Finds the NPCs that matter now, without reading the others.

use tablehost_sdk::{Result, names};

use crate::game::Game;
use crate::game::shortlists::Shortlists;
use crate::model::Npc;

/// In a campaign with many NPCs, so many names are looked for among the older ones.
const MAX_NAMES_SOUGHT: usize = 60;
const MAX_WORDS_IN_A_NAME: usize = 3;

/// What has been told lately, the latest first.
#[derive(Default)]
pub struct Story {
    pub texts: Vec<String>,
    /// Those whom an event lists as involved.
    pub names: Vec<String>,
}

/// Those whom the story names, and those at the party's location, by turns.
pub fn near(game: &Game, lists: &Shortlists, story: &Story, most: usize) -> Result<Vec<Npc>> {
    let here = game.state.get()?.current_location.as_deref().unwrap_or_default();
    let told = names::fold(&[story.names.join(". "), story.texts.join(". ")].join(". "));
    let (named, present) = (named_in(story, &told, lists)?, lists.npcs_at(here, most)?);
    let mut people: Vec<Npc> = Vec::new();
    for id in (0..most).flat_map(|turn| named.get(turn).into_iter().chain(present.get(turn))) {
        if people.len() == most || people.iter().any(|npc| npc.id == *id) {
            continue;
        }
        let npc: Npc = game.stored_entity("npcs", id)?;
        let is_here = npc.location.as_deref().is_some_and(|place| names::same(place, here));
        if is_here || first_mention(&told, &npc.name).is_some() {
            people.push(npc);
        }
    }
    Ok(people)
}

/// Their ids, in the order of the story. `told` is its folded text.
fn named_in(story: &Story, told: &str, lists: &Shortlists) -> Result<Vec<String>> {
    let (newest, mut found) = (&lists.overview.newest_npcs, Vec::new());
    for (id, name) in newest {
        found.extend(first_mention(told, name).map(|place| (place, id.clone())));
    }
    if lists.overview.counts.get("npcs").is_some_and(|count| *count > newest.len()) {
        for name in likely_names(story) {
            found.extend(first_mention(told, &name).zip(lists.npc_called(&name)?));
        }
    }
    found.sort_unstable();
    found.dedup();
    Ok(found.into_iter().map(|(_, id)| id).collect())
}

/// Where a folded text first has the name, and not as a part of a longer word or number.
fn first_mention(told: &str, name: &str) -> Option<usize> {
    let name = names::fold(name);
    // Other scripts may run words together, or add endings to a name.
    let is_letter = |letter: char| letter.is_ascii_alphanumeric();
    let stands_alone =
        |at: &usize| !told[..*at].ends_with(is_letter) && !told[at + name.len()..].starts_with(is_letter);
    told.match_indices(&name).map(|(at, _)| at).find(stands_alone)
}

/// Those involved, and then each run of words that start with a capital or a digit.
fn likely_names(story: &Story) -> Vec<String> {
    let is_capital = |word: &str| word.starts_with(|first: char| first.is_uppercase() || first.is_ascii_digit());
    let ends_a_name = |letter: char| !(letter.is_alphanumeric() || " -'’".contains(letter));
    let mut candidates = story.names.clone();
    for phrase in story.texts.iter().flat_map(|text| text.split(ends_a_name)) {
        let words = phrase.split_whitespace().map(|word| word.trim_end_matches("'s").trim_end_matches("’s"));
        for run in words.collect::<Vec<_>>().split(|word| !is_capital(word)) {
            let parts = (1..=MAX_WORDS_IN_A_NAME).rev().flat_map(|length| run.windows(length));
            candidates.extend(parts.filter(|part| part[0].starts_with(char::is_uppercase)).map(|part| part.join(" ")));
        }
    }
    let mut names = Vec::new();
    for candidate in candidates {
        if names.len() < MAX_NAMES_SOUGHT && !names.contains(&candidate) {
            names.push(candidate);
        }
    }
    names
}
