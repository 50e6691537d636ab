//! Keeps the [word index](super::word_index) of a campaign's NPCs, locations, quests, monsters and encounters.
//!
//! A change only notes the record as waiting. Once enough wait, they are listed together in a new block. So a record
//! can be in several blocks: the latest counts, and none does while it waits. A removed record is listed without words.

use std::collections::{BTreeMap, BTreeSet};

use tablehost_sdk::{Result, store};

use super::word_index::{Block, WordIndex};
use super::{Game, index};

/// A search reads the waiting records one by one, and a write may list a block: these keep both cheap.
const BLOCK_RECORDS: usize = 100;
const BLOCK_BYTES: usize = 256 << 10;
/// In an ordinary call, and in an import or a migration. Further records go on waiting.
const BLOCKS_IN_A_CALL: usize = 4;
const BLOCKS_IN_A_REBUILD: usize = 500;

const LISTED_COLLECTIONS: [&str; 5] = ["npcs", "locations", "quests", "monsters", "encounters"];

/// The length of each record, by its key without the campaign's prefix.
type Waiting = BTreeMap<String, usize>;

impl Game {
    pub fn record_words(&self) -> WordIndex {
        WordIndex::at(index::prefix(&self.key) + "record-words/")
    }

    /// The keys of the records that a search must read whole, without the campaign's prefix. Some may be removed.
    pub fn unlisted_records(&self) -> Result<BTreeSet<String>> {
        match store::get::<Waiting>(&self.waiting_key())? {
            Some(waiting) => Ok(waiting.into_keys().collect()),
            None => Ok(self.record_keys()?.into_iter().collect()),
        }
    }

    /// Once the collections are saved.
    pub(super) fn save_record_words(&self) -> Result<()> {
        let Self { npcs, locations, quests, monsters, encounters, .. } = self;
        let saved =
            [npcs.saved_ids(), locations.saved_ids(), quests.saved_ids(), monsters.saved_ids(), encounters.saved_ids()];
        if saved.iter().all(|ids| ids.is_empty()) {
            return Ok(());
        }
        self.note_records(keys_of(saved.map(|ids| ids.iter().map(String::as_str).collect())), BLOCKS_IN_A_CALL)
    }

    /// After these keys of the campaign were written directly.
    pub(super) fn update_record_words(&self, keys: &[&String]) -> Result<()> {
        let prefix = Self::prefix(&self.key);
        let is_listed = |key: &&str| key.split_once('/').is_some_and(|(start, _)| LISTED_COLLECTIONS.contains(&start));
        let keys: Vec<String> =
            keys.iter().filter_map(|key| key.strip_prefix(&prefix)).filter(is_listed).map(str::to_owned).collect();
        if keys.is_empty() { Ok(()) } else { self.note_records(keys, BLOCKS_IN_A_CALL) }
    }

    pub(super) fn rebuild_record_words(&self) -> Result<()> {
        store::delete(&self.waiting_key())?;
        self.note_records(Vec::new(), BLOCKS_IN_A_REBUILD)
    }

    /// Without a list of those that wait, the index starts over.
    fn note_records(&self, mut keys: Vec<String>, max_blocks: usize) -> Result<()> {
        let stored: Option<Waiting> = store::get(&self.waiting_key())?;
        if stored.is_none() {
            let words = self.record_words();
            words.heads()?.into_keys().try_for_each(|block| words.remove(block))?;
            keys = self.record_keys()?;
        }
        let mut waiting = stored.unwrap_or_default();
        for key in keys {
            let bytes = self.record_json(&key)?.map_or(0, |json| json.len());
            waiting.insert(key, bytes);
        }
        if fill_a_block(&waiting) {
            self.list_records(&mut waiting, max_blocks)?;
        }
        store::put(&self.waiting_key(), &waiting)
    }

    fn list_records(&self, waiting: &mut Waiting, max_blocks: usize) -> Result<()> {
        let words = self.record_words();
        let first = words.heads()?.into_keys().last().map_or(0, |last| last + 1);
        for number in (first..).take(max_blocks) {
            let mut block = Block::default();
            while block.head.keys.len() < BLOCK_RECORDS
                && block.bytes < BLOCK_BYTES
                && let Some((key, _)) = waiting.pop_first()
            {
                block.add(block.head.keys.len(), self.record_json(&key)?.as_deref().unwrap_or("null"))?;
                block.head.keys.push(key);
            }
            words.put(number, block)?;
            if !fill_a_block(waiting) {
                break;
            }
        }
        // A block goes once each of its records is in a later one.
        let mut later = BTreeSet::new();
        for (number, head) in words.heads()?.into_iter().rev() {
            let known = later.len();
            later.extend(head.keys);
            if later.len() == known {
                words.remove(number)?;
            }
        }
        Ok(())
    }

    fn record_keys(&self) -> Result<Vec<String>> {
        let Self { npcs, locations, quests, monsters, encounters, .. } = self;
        Ok(keys_of([npcs.ids()?, locations.ids()?, quests.ids()?, monsters.ids()?, encounters.ids()?]))
    }

    fn record_json(&self, key: &str) -> Result<Option<String>> {
        store::get_json(&(Self::prefix(&self.key) + key))
    }

    fn waiting_key(&self) -> String {
        index::prefix(&self.key) + "unlisted-records"
    }
}

/// The ids are in the order of [`LISTED_COLLECTIONS`].
fn keys_of(ids: [Vec<&str>; 5]) -> Vec<String> {
    let mut keys = Vec::new();
    for (collection, ids) in LISTED_COLLECTIONS.into_iter().zip(ids) {
        keys.extend(ids.into_iter().map(|id| [collection, "/", id].concat()));
    }
    keys
}

fn fill_a_block(waiting: &Waiting) -> bool {
    waiting.len() >= BLOCK_RECORDS || waiting.values().sum::<usize>() >= BLOCK_BYTES
}
