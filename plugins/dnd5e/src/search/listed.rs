//! Goes through what can grow without bound: the events, and the records of the world. It reads the index of their
//! words, and whole only those that the index lacks.

use std::collections::{BTreeMap, BTreeSet};

use tablehost_sdk::{Result, store};

use super::query::Terms;
use super::rank::Tally;
use super::{Kind, Search, Source};
use crate::game::Game;
use crate::game::journal::{BLOCK_EVENTS, number_of};
use crate::game::word_index::{self, Size, WordIndex};

/// A block of an index, with a count for each of its places.
struct Counted {
    keys: Vec<String>,
    counts: Vec<Count>,
}

#[derive(Clone, Copy, Default)]
struct Count {
    tally: Tally,
    size: Size,
    /// The terms in its name, and how many of the name's words fit one.
    in_name: Terms,
    fitting_words: u32,
}

impl Search<'_> {
    /// The newest first.
    pub(super) fn events(&mut self) -> Result<()> {
        let journal = &self.game.journal;
        let mut listed = self.count(&journal.words)?;
        for block in (0..journal.counts()?.blocks_begun()).rev() {
            let start = self.found.len();
            if let Some(Counted { counts, .. }) = listed.remove(&block) {
                for (number, count) in (block * BLOCK_EVENTS..).zip(counts) {
                    self.keep(Kind::Event, count.finish(), || Source::Event(number));
                }
            } else if !self.partly_read.contains(&Kind::Event) {
                for entry in journal.events_in(block) {
                    let (key, json) = entry?;
                    if !self.may_read(Kind::Event, &json) {
                        break;
                    }
                    self.keep(Kind::Event, self.tally(&json)?, || Source::Event(number_of(&key)));
                }
            }
            self.found[start..].reverse();
        }
        Ok(())
    }

    /// The NPCs, locations, quests, monsters and encounters.
    pub(super) fn world(&mut self) -> Result<()> {
        let (prefix, mut done) = (Game::prefix(&self.game.key), self.game.unlisted_records()?);
        for key in &done {
            let (kind, key) = (kind_of(key), [&*prefix, key].concat());
            if !self.partly_read.contains(&kind)
                && let Some(json) = store::get_json(&key)?
                && self.may_read(kind, &json)
            {
                self.keep(kind, self.tally(&json)?, || Source::Record(key));
            }
        }
        for Counted { keys, counts } in self.count(&self.game.record_words())?.into_values().rev() {
            for (key, count) in keys.into_iter().zip(counts) {
                if !done.contains(&key) {
                    self.keep(kind_of(&key), count.finish(), || Source::Record([&*prefix, &key].concat()));
                    done.insert(key);
                }
            }
        }
        Ok(())
    }

    fn count(&self, index: &WordIndex) -> Result<BTreeMap<u32, Counted>> {
        let mut blocks = BTreeMap::new();
        for (number, head) in index.heads()? {
            let counts = head.sizes.into_iter().map(|size| Count { size, ..Count::default() }).collect();
            blocks.insert(number, Counted { keys: head.keys, counts });
        }
        if blocks.is_empty() {
            return Ok(blocks);
        }
        let starts = self.query.starts().map(String::from_utf8_lossy);
        for initial in starts.map(|start| word_index::initial(&start)).collect::<BTreeSet<_>>() {
            index.each_word(initial, &mut |block, word, uses| {
                let terms = self.query.terms_of(word);
                if terms != 0
                    && let Some(block) = blocks.get_mut(&block)
                {
                    uses.iter().for_each(|uses| block.add(terms, uses));
                }
            })?;
        }
        Ok(blocks)
    }
}

impl Counted {
    fn add(&mut self, terms: Terms, uses: word_index::Uses) {
        let Some(count) = self.counts.get_mut(uses.place) else { return };
        count.tally.add_uses(terms, uses.count, uses.is_in_name);
        if uses.is_in_name {
            count.in_name |= terms;
            count.fitting_words += u32::from(uses.count);
        }
    }
}

impl Count {
    fn finish(self) -> Tally {
        let Self { mut tally, size: Size(bytes, name_words), in_name, fitting_words } = self;
        tally.add_length(bytes);
        if fitting_words >= name_words {
            tally.add_whole_name(in_name);
        }
        tally
    }
}

fn kind_of(key: &str) -> Kind {
    match key.split('/').next() {
        Some("locations") => Kind::Location,
        Some("quests") => Kind::Quest,
        Some("monsters") => Kind::Monster,
        Some("encounters") => Kind::Encounter,
        _ => Kind::Npc,
    }
}
