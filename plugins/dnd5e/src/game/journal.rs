//! Session notes and events, one key each. Events also have their folded text in chunks, which `get_events` scans.

use std::collections::BTreeSet;

use dnd5e_rules::serial::Keyword;
use serde::{Deserialize, Serialize};
use tablehost_sdk::store::{self, Record};
use tablehost_sdk::{Error, Result, ensure, names, refuse};

use super::word_index::{Block, WordIndex};
use crate::model::{Event, EventType, SessionNote};

/// A new event rewrites the last chunk, and a search reads each: this keeps both cheap.
const CHUNK_BYTES: usize = 16 << 10;
/// Of the events that hold a text, so many of the newest are weighed for having it as their title.
const MAX_CANDIDATES: usize = 2_000;
/// The words of so many events are listed together, once the last is written. Until then a search reads them whole.
pub const BLOCK_EVENTS: u32 = 500;
/// Of stored JSON. A larger block would make a write slow, and is not listed.
const MAX_BLOCK_BYTES: usize = 2 << 20;
/// A migration lists the words of so many of the newest blocks of events, which takes a few seconds.
const MAX_BLOCKS_LISTED_AT_ONCE: usize = 256;
/// Of events, and of session notes, with the removed ones. It is far more than the store has room for.
const MAX_WRITTEN: u32 = 10_000_000;

pub struct Journal {
    pub words: WordIndex,
    /// The blocks of events that this call has filled or changed.
    changed_blocks: BTreeSet<u32>,
    prefix: String,
    counts: Record<Counts>,
    /// The last chunk, once this call has added to it.
    open_chunk: Option<Chunk>,
    is_edited: bool,
    /// The events that this call has written or removed, by their keys.
    written: Vec<String>,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Counts {
    /// How many were ever written, which is the number of the next; as for events.
    sessions: u32,
    events: u32,
    /// The number of the last chunk's first event, which is also its key.
    last_chunk: u32,
    /// Of session notes, and of events. Their numbers are not used again.
    #[serde(default, skip_serializing_if = "is_none")]
    removed: [u32; 2],
}

fn is_none(removed: &[u32; 2]) -> bool {
    *removed == [0, 0]
}

impl Counts {
    pub fn sessions(self) -> u32 {
        self.sessions - self.removed[0]
    }

    pub fn events(self) -> u32 {
        self.events - self.removed[1]
    }

    /// How many blocks of events there are. The last may not be full.
    pub fn blocks_begun(self) -> u32 {
        self.events.div_ceil(BLOCK_EVENTS)
    }

    /// Whether they are true of a journal that holds the session notes and the events with these numbers, in order.
    pub fn fit(self, numbers: [&[u32]; 2]) -> bool {
        let fits = |numbers: &[u32], written: u32, removed: u32| {
            written < MAX_WRITTEN
                && written.checked_sub(removed) == Some(numbers.len() as u32)
                && numbers.last().is_none_or(|last| *last < written)
        };
        fits(numbers[0], self.sessions, self.removed[0]) && fits(numbers[1], self.events, self.removed[1])
    }
}

/// One line for each event, in order: its type, then its folded title, description and tags, with tabs between.
/// Folded text holds neither tabs nor line breaks. The line of a removed event is empty.
struct Chunk {
    first: u32,
    text: String,
}

impl Journal {
    pub fn at(prefix: String, index_prefix: &str) -> Self {
        Self {
            words: WordIndex::at(format!("{index_prefix}event-words/")),
            changed_blocks: BTreeSet::new(),
            counts: Record::at(format!("{prefix}journal")),
            prefix,
            open_chunk: None,
            is_edited: false,
            written: Vec::new(),
        }
    }

    pub fn counts(&self) -> Result<Counts> {
        self.counts.get().copied()
    }

    pub fn add_session(&mut self, note: &SessionNote) -> Result<()> {
        store::put(&self.key("sessions", self.counts()?.sessions), note)?;
        self.counts.get_mut()?.sessions += 1;
        Ok(())
    }

    pub fn add_event(&mut self, event: &Event) -> Result<()> {
        let Counts { events: number, last_chunk, .. } = self.counts()?;
        store::put(&self.key("events", number), event)?;
        self.written.push(self.key("events", number));

        let mut chunk = match self.open_chunk.take() {
            Some(chunk) => chunk,
            None => Chunk { first: last_chunk, text: store::get(&self.key("search", last_chunk))?.unwrap_or_default() },
        };
        if chunk.text.len() >= CHUNK_BYTES {
            store::put(&self.key("search", chunk.first), &chunk.text)?;
            chunk = Chunk { first: number, text: String::new() };
        }
        chunk.text.push_str(&search_line(event));
        chunk.text.push('\n');

        let counts = self.counts.get_mut()?;
        (counts.events, counts.last_chunk) = (number + 1, chunk.first);
        self.open_chunk = Some(chunk);
        if (number + 1).is_multiple_of(BLOCK_EVENTS) {
            self.changed_blocks.insert(number / BLOCK_EVENTS);
        }
        Ok(())
    }

    /// In the order they were written.
    pub fn sessions(&self) -> store::Scan {
        store::scan(&format!("{}sessions/", self.prefix))
    }

    /// Oldest first.
    pub fn events(&self) -> store::Scan {
        store::scan(&format!("{}events/", self.prefix))
    }

    /// Newest first, from the one with this number or else the one before it.
    pub fn sessions_back_from(&self, number: u32) -> store::Scan {
        self.sessions().backwards().after(&self.key("sessions", number.saturating_add(1)))
    }

    /// The same, of events.
    pub fn events_back_from(&self, number: u32) -> store::Scan {
        self.events().backwards().after(&self.key("events", number.saturating_add(1)))
    }

    /// The key and the JSON of each event of a block, oldest first.
    pub fn events_in(&self, block: u32) -> impl Iterator<Item = Result<(String, String)>> + use<> {
        let (first, end) = (block * BLOCK_EVENTS, (block + 1) * BLOCK_EVENTS);
        let events = if first == 0 { self.events() } else { self.events().after(&self.key("events", first - 1)) };
        events.take_while(move |entry| !matches!(entry, Ok((key, _)) if number_of(key) >= end))
    }

    pub fn event(&self, number: u32) -> Result<Event> {
        Ok(store::get(&self.key("events", number))?.unwrap_or_default())
    }

    /// The numbers of the newest `limit` events of this type that hold this text.
    pub fn search(&self, kind: Option<EventType>, text: &str, limit: usize) -> Result<Vec<u32>> {
        let wanted = names::fold(text);
        if kind.is_none() && wanted.is_empty() && self.counts()?.removed[1] == 0 {
            return Ok((0..self.counts()?.events).rev().take(limit).collect());
        }
        // Most chunks have no match, and that shows without parsing them.
        let quoted = serde_json::to_string(&wanted)?;
        let as_stored = &quoted[1..quoted.len() - 1];

        let mut found = Vec::new();
        for entry in store::scan(&format!("{}search/", self.prefix)).backwards() {
            let (key, json) = entry?;
            if !json.contains(as_stored) {
                continue;
            }
            let first = number_of(&key);
            let chunk: String = store::parse(&key, &json)?;
            let fits = |line: &str| {
                let (word, texts) = line.split_once('\t').unwrap_or_default();
                !line.is_empty() && kind.is_none_or(|kind| kind.word() == word) && texts.contains(&wanted)
            };
            let here: Vec<u32> =
                (first..).zip(chunk.lines()).filter(|(_, line)| fits(line)).map(|(number, _)| number).collect();
            found.extend(here.into_iter().rev());
            if found.len() >= limit {
                break;
            }
        }
        found.truncate(limit);
        Ok(found)
    }

    /// By id, else by whole title, else by a part of one title.
    pub fn find_event(&self, text: &str) -> Result<(u32, Event)> {
        let mut alike = Vec::new();
        for number in self.search(None, text, MAX_CANDIDATES)? {
            alike.push((number, self.event(number)?));
        }
        let wanted = names::fold(text);
        let has_whole = alike.iter().any(|(_, event)| names::same(&event.title, text));
        alike.retain(|(_, event)| {
            if has_whole { names::same(&event.title, text) } else { names::fold(&event.title).contains(&wanted) }
        });
        if alike.len() > 1 {
            let label = |(_, event): &(u32, Event)| {
                format!("{} (session {}, id {})", event.title, event.session_number.unwrap_or(0), event.id)
            };
            refuse!(
                "\"{text}\" fits more than one event: {}. Give the id.",
                names::list(&alike.iter().map(label).collect::<Vec<_>>())
            );
        }
        let quoted = serde_json::to_string(text)?;
        for entry in self.events().backwards().take_while(|_| alike.is_empty()) {
            let (key, json) = entry?;
            let event = json.contains(&quoted).then(|| store::parse::<Event>(&key, &json)).transpose()?;
            if let Some(event) = event.filter(|event| event.id == text) {
                return Ok((number_of(&key), event));
            }
        }
        alike
            .pop()
            .ok_or_else(|| Error::new(format!("No event has the title or id \"{text}\". get_events lists them.")))
    }

    /// By id, else by its session's number or its title.
    pub fn find_session(&self, text: &str) -> Result<(u32, SessionNote)> {
        let (wanted, mut alike) = (names::fold(text), Vec::new());
        for entry in self.sessions() {
            let (key, json) = entry?;
            let note: SessionNote = store::parse(&key, &json)?;
            let has_title = note.title.as_deref().is_some_and(|title| names::same(title, text));
            if note.id == text || has_title || wanted.trim_start_matches("session ") == note.session_number.to_string()
            {
                alike.push((number_of(&key), note));
            }
        }
        let labels: Vec<String> =
            alike.iter().map(|(_, note)| format!("{} (\"{:.40}\")", note.id, note.summary)).collect();
        ensure!(alike.len() < 2, "\"{text}\" fits more than one note: {}. Give the id.", names::list(&labels));
        alike.pop().ok_or_else(|| {
            Error::new(format!("No session note has the number, title or id \"{text}\". get_sessions lists them."))
        })
    }

    /// None removes it.
    pub fn replace_session(&mut self, number: u32, note: Option<&SessionNote>) -> Result<()> {
        self.is_edited = true;
        self.counts.get_mut()?.removed[0] += u32::from(note.is_none());
        let key = self.key("sessions", number);
        note.map_or_else(|| store::delete(&key), |note| store::put(&key, note))
    }

    /// None removes it.
    pub fn replace_event(&mut self, number: u32, event: Option<&Event>) -> Result<()> {
        self.is_edited = true;
        self.counts.get_mut()?.removed[1] += u32::from(event.is_none());
        self.changed_blocks.insert(number / BLOCK_EVENTS);
        self.written.push(self.key("events", number));
        self.close_chunk()?;
        let mut chunks =
            store::scan(&format!("{}search/", self.prefix)).backwards().after(&self.key("search", number + 1));
        if let Some((key, json)) = chunks.next().transpose()? {
            let (chunk, new) = (store::parse::<String>(&key, &json)?, event.map(search_line).unwrap_or_default());
            let lines = (number_of(&key)..)
                .zip(chunk.lines())
                .flat_map(|(own, line)| [if own == number { &new } else { line }, "\n"]);
            store::put(&key, &lines.collect::<String>())?;
        }
        let key = self.key("events", number);
        event.map_or_else(|| store::delete(&key), |event| store::put(&key, event))
    }

    /// Says whether anything changed.
    pub fn save(&mut self) -> Result<bool> {
        self.close_chunk()?;
        for block in std::mem::take(&mut self.changed_blocks) {
            self.list_words(block)?;
        }
        Ok(self.counts.save()? | std::mem::take(&mut self.is_edited))
    }

    /// Lists the words of the full blocks that the index lacks.
    pub(super) fn list_missing_words(&self) -> Result<()> {
        for block in (0..self.counts()?.events / BLOCK_EVENTS).rev().take(MAX_BLOCKS_LISTED_AT_ONCE) {
            if !self.words.has(block)? {
                self.list_words(block)?;
            }
        }
        Ok(())
    }

    /// After these keys of the campaign were written directly.
    pub(super) fn update_words(&self, keys: &[&String]) -> Result<()> {
        let prefix = format!("{}events/", self.prefix);
        let events = keys.iter().filter(|key| key.starts_with(&prefix));
        let blocks: BTreeSet<u32> = events.map(|key| number_of(key) / BLOCK_EVENTS).collect();
        blocks.into_iter().try_for_each(|block| self.list_words(block))
    }

    /// A block that is not full is not listed.
    fn list_words(&self, block: u32) -> Result<()> {
        if block >= self.counts()?.events / BLOCK_EVENTS {
            return self.words.remove(block);
        }
        let mut listed = Block::default();
        for entry in self.events_in(block) {
            let (key, json) = entry?;
            listed.add((number_of(&key) % BLOCK_EVENTS) as usize, &json)?;
            if listed.bytes > MAX_BLOCK_BYTES {
                return self.words.remove(block);
            }
        }
        self.words.put(block, listed)
    }

    /// The keys of the events that were written or removed since this was last asked.
    pub fn take_written(&mut self) -> Vec<String> {
        std::mem::take(&mut self.written)
    }

    /// Whether a key of a campaign, without its prefix, is a part of the journal.
    pub fn holds(key: &str) -> bool {
        key == "journal" || ["events/", "sessions/", "search/"].iter().any(|part| key.starts_with(part))
    }

    fn close_chunk(&mut self) -> Result<()> {
        self.open_chunk.take().map_or(Ok(()), |chunk| store::put(&self.key("search", chunk.first), &chunk.text))
    }

    fn key(&self, part: &str, number: u32) -> String {
        format!("{}{part}/{number:010}", self.prefix)
    }
}

fn search_line(event: &Event) -> String {
    let texts = [&event.title, &event.description].into_iter().chain(&event.tags);
    texts.fold(event.event_type.word().to_owned(), |line, text| line + "\t" + &names::fold(text))
}

/// Of a session note or an event, from its key.
pub fn number_of(key: &str) -> u32 {
    key.rsplit('/').next().and_then(|number| number.parse().ok()).unwrap_or(0)
}
