//! Shares a number of bytes among the sections of a text, so that no long one crowds out another.

use crate::text::Lines;

pub struct Section {
    /// Empty if its entries need none.
    heading: &'static str,
    /// Its share of the room, against the others'.
    weight: usize,
    /// Each with its place in the text. Those that matter most come first.
    entries: Vec<(i64, String)>,
    /// The line that says what is left out, and which call gives it.
    rest: &'static str,
    is_incomplete: bool,
    taken: usize,
}

impl Section {
    pub fn new(heading: &'static str, weight: usize, rest: &'static str) -> Self {
        Self { heading, weight, entries: Vec::new(), rest, is_incomplete: false, taken: 0 }
    }

    /// After those before it. An empty one is left out.
    pub fn add(&mut self, entry: String) {
        self.add_at(self.entries.len() as i64, entry);
    }

    pub fn add_at(&mut self, place: i64, entry: String) {
        if !entry.is_empty() {
            self.entries.push((place, entry));
        }
    }

    /// It has the room before those that were added so far.
    pub fn add_ahead(&mut self, place: i64, entry: String) {
        self.entries.insert(0, (place, entry));
    }

    /// There is more than its entries say, even if they all fit.
    pub fn note_more(&mut self, is_more: bool) {
        self.is_incomplete |= is_more;
    }
}

/// The section that has had the least of its share takes its next entry, until none fits.
pub fn fit(mut sections: Vec<Section>, max_bytes: usize) -> String {
    let frames: usize = sections.iter().map(|section| section.heading.len() + section.rest.len() + 2).sum();
    let (mut room, mut used) = (max_bytes.saturating_sub(frames), vec![0; sections.len()]);
    loop {
        let next_bytes = |section: &Section| section.entries.get(section.taken).map(|(_, entry)| entry.len() + 1);
        let waiting = sections.iter().enumerate().filter_map(|(index, section)| Some((index, next_bytes(section)?)));
        let fitting = waiting.filter(|(_, bytes)| *bytes <= room);
        let Some((index, bytes)) = fitting.min_by_key(|(index, _)| used[*index] / sections[*index].weight) else {
            break;
        };
        sections[index].taken += 1;
        used[index] += bytes;
        room -= bytes;
    }

    let mut lines = Lines::default();
    for Section { heading, mut entries, rest, is_incomplete, taken, .. } in sections {
        let has_rest = is_incomplete || taken < entries.len();
        if has_rest || taken > 0 {
            lines.add(heading.to_owned());
        }
        entries.truncate(taken);
        entries.sort_unstable();
        lines.0.extend(entries.into_iter().map(|(_, entry)| entry));
        if has_rest {
            lines.add(rest.to_owned());
        }
    }
    lines.text()
}
