//! The index that keeps a recap cheap: the major events, the planned encounters, and the NPCs by name and by place.
//!
//! Each entry is a key of its own, so a change writes only its own entries, and a reader takes only as many as it shows.

use std::collections::BTreeMap;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::to_string;
use tablehost_sdk::{Result, names, store};

use super::journal::number_of;
use super::{Game, index};
use crate::model::{Encounter, EncounterStatus, Event, Npc};
use crate::text;

/// An event of this importance or more is major.
pub const MAJOR_IMPORTANCE: i64 = 4;

/// The parts of a campaign whose records may be on a list.
const SOURCES: [&str; 3] = ["events/", "npcs/", "encounters/"];
/// The collections that the [`Overview`] counts.
const COUNTED: [&str; 5] = ["npcs", "locations", "quests", "monsters", "encounters"];
/// The key that a new campaign writes first, and so gets its overview by.
const CAMPAIGN: &str = "campaign";
const PLANNED: &str = "planned/";
/// All that most campaigns have.
const NEWEST_NPCS: usize = 200;
/// Of an event's title, and of its description.
const MAX_TEXT_BYTES: usize = 300;

/// It is stored last, so it also shows that the lists are there.
#[derive(Default, Serialize, Deserialize)]
pub struct Overview {
    /// By the collection's name.
    pub counts: BTreeMap<String, usize>,
    /// Each as its id and its name, the newest first.
    pub newest_npcs: Vec<(String, String)>,
}

/// The start of an event.
#[derive(Serialize, Deserialize)]
pub struct Headline {
    pub number: u32,
    pub title: String,
    pub description: String,
    pub secret: bool,
}

impl Headline {
    pub fn of(number: u32, event: &Event) -> Self {
        let [title, description] = [&event.title, &event.description].map(|it| text::cut_to_bytes(it, MAX_TEXT_BYTES));
        Self { number, title, description, secret: event.secret }
    }
}

/// The lists of one campaign, to be read.
pub struct Shortlists {
    pub overview: Overview,
    keys: Keys,
    /// Every entry, if the index has not been stored.
    worked_out: Option<BTreeMap<String, String>>,
}

impl Shortlists {
    pub fn of(game: &Game) -> Result<Self> {
        let keys = Keys::of(&game.key);
        if let Some(overview) = store::get(&keys.overview())? {
            return Ok(Self { overview, keys, worked_out: None });
        }
        let mut all = BTreeMap::new();
        keys.for_each_record(&mut |_, entries| {
            all.extend(entries);
            Ok(())
        })?;
        Ok(Self { overview: keys.count(Overview::default(), &COUNTED)?, keys, worked_out: Some(all) })
    }

    pub fn newest_events(&self, importance: i64, most: usize) -> Result<Vec<Headline>> {
        self.read(&events_of(importance), true, most)
    }

    pub fn oldest_events(&self, importance: i64, most: usize) -> Result<Vec<Headline>> {
        self.read(&events_of(importance), false, most)
    }

    /// Their names.
    pub fn planned_encounters(&self, most: usize) -> Result<Vec<String>> {
        self.read(PLANNED, false, most)
    }

    /// Their ids. Now and then one is somewhere else, under a name with the same checksum.
    pub fn npcs_at(&self, place: &str, most: usize) -> Result<Vec<String>> {
        self.read(&npcs_by("place", place), false, most)
    }

    /// Its id, with the same proviso.
    pub fn npc_called(&self, name: &str) -> Result<Option<String>> {
        Ok(self.read(&npcs_by("name", name), false, 1)?.pop())
    }

    fn read<T: DeserializeOwned>(&self, list: &str, is_backwards: bool, most: usize) -> Result<Vec<T>> {
        let Some(all) = &self.worked_out else {
            let scan = store::scan(&self.keys.entry(list));
            return if is_backwards { scan.backwards() } else { scan }.values().take(most).collect();
        };
        let mut entries: Vec<_> = all.iter().filter(|(key, _)| key.starts_with(list)).collect();
        if is_backwards {
            entries.reverse();
        }
        entries.into_iter().take(most).map(|(key, json)| store::parse(key, json)).collect()
    }
}

impl Game {
    pub(super) fn rebuild_shortlists(&self) -> Result<()> {
        let keys = Keys::of(&self.key);
        store::scan(&keys.index).try_for_each(|entry| store::delete(&entry?.0))?;
        keys.for_each_record(&mut |record, entries| keys.add(record, entries))?;
        store::put(&keys.overview(), &keys.count(Overview::default(), &COUNTED)?)
    }

    /// Stores the parts of the campaign that the lists are made from, and says whether any changed.
    pub(super) fn save_shortlisted(&mut self) -> Result<bool> {
        let saved = [
            (CAMPAIGN, self.campaign.save()?),
            ("npcs", self.npcs.save()?),
            ("locations", self.locations.save()?),
            ("quests", self.quests.save()?),
            ("monsters", self.monsters.save()?),
            ("encounters", self.encounters.save()?),
            ("journal", self.journal.save()?),
        ];
        if saved.iter().all(|(_, is_saved)| !is_saved) {
            return Ok(false);
        }
        let (prefix, mut keys) = (Self::prefix(&self.key), self.journal.take_written());
        keys.extend(saved.iter().filter(|(_, is_saved)| *is_saved).map(|(part, _)| format!("{prefix}{part}")));
        keys.extend(self.npcs.saved_ids().iter().map(|id| format!("{prefix}npcs/{id}")));
        keys.extend(self.encounters.saved_ids().iter().map(|id| format!("{prefix}encounters/{id}")));
        self.update_shortlists(keys.iter())?;
        Ok(true)
    }

    /// After these keys of the campaign were written.
    pub(super) fn update_shortlists<'a>(&self, written: impl Iterator<Item = &'a String>) -> Result<()> {
        let keys = Keys::of(&self.key);
        let changed: Vec<&str> = written.filter_map(|key| key.strip_prefix(&keys.campaign)).collect();
        let mut records = changed.iter().filter(|key| SOURCES.iter().any(|source| key.starts_with(source)));
        records.try_for_each(|record| keys.renew(record))?;
        let counted: Vec<&str> = COUNTED.into_iter().filter(|collection| changed.contains(collection)).collect();
        if counted.is_empty() && !changed.contains(&CAMPAIGN) {
            return Ok(());
        }
        match store::get(&keys.overview())? {
            Some(overview) => index::put_if_changed(&keys.overview(), &keys.count(overview, &counted)?),
            None => self.rebuild_shortlists(),
        }
    }
}

/// A record's entries, each as its place in a list and its JSON.
type Entries = Vec<(String, String)>;

/// Where a campaign's records and their lists are stored.
struct Keys {
    campaign: String,
    index: String,
}

impl Keys {
    fn of(campaign: &str) -> Self {
        Self { campaign: Game::prefix(campaign), index: index::prefix(campaign) + "recap/" }
    }

    fn overview(&self) -> String {
        format!("{}overview", self.index)
    }

    fn entry(&self, place: &str) -> String {
        format!("{}lists/{place}", self.index)
    }

    /// It holds the places of a record's entries, by which they are taken out again.
    fn places_of(&self, record: &str) -> String {
        format!("{}places/{record}", self.index)
    }

    fn for_each_record(&self, visit: &mut dyn FnMut(&str, Entries) -> Result<()>) -> Result<()> {
        for entry in SOURCES.iter().flat_map(|source| store::scan(&format!("{}{source}", self.campaign))) {
            let (key, json) = entry?;
            let record = &key[self.campaign.len()..];
            visit(record, entries_of(record, &json)?)?;
        }
        Ok(())
    }

    fn renew(&self, record: &str) -> Result<()> {
        if let Some(places) = store::get::<Vec<String>>(&self.places_of(record))? {
            places.iter().try_for_each(|place| store::delete(&self.entry(place)))?;
            store::delete(&self.places_of(record))?;
        }
        match store::get_json(&format!("{}{record}", self.campaign))? {
            Some(json) => self.add(record, entries_of(record, &json)?),
            None => Ok(()),
        }
    }

    fn add(&self, record: &str, entries: Entries) -> Result<()> {
        if entries.is_empty() {
            return Ok(());
        }
        entries.iter().try_for_each(|(place, json)| store::put_json(&self.entry(place), json))?;
        store::put(&self.places_of(record), &entries.iter().map(|(place, _)| place).collect::<Vec<_>>())
    }

    /// Brings what an overview says of these collections up to date.
    fn count(&self, mut overview: Overview, collections: &[&str]) -> Result<Overview> {
        for &collection in collections {
            let rows: Vec<(String, String)> =
                store::get(&format!("{}{collection}", self.campaign))?.unwrap_or_default();
            overview.counts.insert(collection.to_owned(), rows.len());
            if collection == "npcs" {
                overview.newest_npcs = rows.into_iter().rev().take(NEWEST_NPCS).collect();
            }
        }
        Ok(overview)
    }
}

fn entries_of(record: &str, json: &str) -> Result<Entries> {
    let (source, id) = record.split_once('/').unwrap_or_default();
    let mut entries = Vec::new();
    match source {
        "events" => {
            let event: Event = store::parse(record, json)?;
            if event.importance >= MAJOR_IMPORTANCE {
                entries.push((events_of(event.importance) + id, to_string(&Headline::of(number_of(id), &event))?));
            }
        }
        "npcs" => {
            let npc: Npc = store::parse(record, json)?;
            entries.push((npcs_by("name", &npc.name) + id, to_string(id)?));
            if let Some(place) = npc.location.filter(|place| !place.is_empty()) {
                entries.push((npcs_by("place", &place) + id, to_string(id)?));
            }
        }
        _ => {
            let encounter: Encounter = store::parse(record, json)?;
            if encounter.status == EncounterStatus::Planned {
                entries.push((format!("{PLANNED}{id}"), to_string(&encounter.name)?));
            }
        }
    }
    Ok(entries)
}

fn events_of(importance: i64) -> String {
    format!("importance-{importance}/")
}

/// A name can be longer than a key, so its checksum stands for it.
fn npcs_by(what: &str, name: &str) -> String {
    format!("npc-{what}/{:08x}/", crc32fast::hash(names::fold(name).as_bytes()))
}
