//! Packs in the store. A pack holds the monsters, spells and items of one import, and never changes: importing again
//! makes a new one. Each campaign lists those that it uses, so that using one is a step that `undo` takes back.

use std::collections::BTreeMap;

use dnd5e_rules::content::{Item, Spell, StatBlock};
use dnd5e_rules::serial::Keyword;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use tablehost_sdk::{Result, ensure, names, store};

use super::{Entry, Kind};
use crate::model;
use crate::text;

const LIST_KEY: &str = "packs";
/// Each that a campaign uses is asked for every name.
const MAX_PACKS: usize = 500;
/// Of one kind in one pack: five times all that Open5e holds. Its index is one stored value.
const MAX_ENTRIES: usize = 20_000;
/// A name is part of a key.
pub const MAX_NAME_BYTES: usize = 400;
/// Names that differ only in their marks share a key.
const MAX_FOLDING_ALIKE: usize = 30;

/// A pack with all that it holds.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Pack {
    pub name: String,
    pub monsters: Vec<StatBlock>,
    pub spells: Vec<Spell>,
    pub items: Vec<Item>,
    /// The name of each entry that a companion file may refer to, by the key that its source gives it.
    pub source_keys: BTreeMap<String, String>,
}

/// A pack in the list of them all.
#[derive(Clone, Serialize, Deserialize)]
pub struct Listed {
    pub key: String,
    pub name: String,
    pub at: String,
    /// Of each [`Kind`].
    pub counts: [usize; 3],
    /// It came while there was no campaign, and the next one will use it.
    #[serde(default)]
    pub waits: bool,
}

/// What a pack holds.
pub trait Named: Serialize + DeserializeOwned {
    const KIND: Kind;

    fn name(&self) -> &str;

    /// The fields that lists show, beside its name.
    fn listed_fields(&self) -> Vec<(&'static str, String)>;
}

impl Pack {
    pub fn counts(&self) -> [usize; 3] {
        [self.monsters.len(), self.spells.len(), self.items.len()]
    }

    pub fn is_empty(&self) -> bool {
        self.counts() == [0; 3]
    }

    pub fn load(listed: &Listed) -> Result<Self> {
        let key = &listed.key;
        Ok(Self {
            name: listed.name.clone(),
            monsters: entries(key)?,
            spells: entries(key)?,
            items: entries(key)?,
            source_keys: source_keys(key)?,
        })
    }

    /// Stores it under a new key, and lists it. Of two entries with one name, the later is kept.
    pub fn store(&self, waits: bool) -> Result<Listed> {
        let (key, mut all) = (model::new_id(), list()?);
        ensure!(all.len() < MAX_PACKS, "There are {MAX_PACKS} packs, the limit. Delete one with manage_packs.");
        let counts = [put(&key, &self.monsters)?, put(&key, &self.spells)?, put(&key, &self.items)?];
        if !self.source_keys.is_empty() {
            store::put(&format!("{}sources", prefix(&key)), &self.source_keys)?;
        }
        let listed = Listed { key, name: self.name.clone(), at: model::now(), counts, waits };
        all.insert(0, listed.clone());
        set_list(&all)?;
        Ok(listed)
    }
}

impl Listed {
    /// "3 monsters, 1 spell".
    pub fn contents(&self) -> String {
        let held = Kind::ALL.iter().zip(self.counts).filter(|(_, count)| *count > 0);
        held.map(|(kind, count)| text::count(count, kind.word())).collect::<Vec<_>>().join(", ")
    }
}

/// The latest first.
pub fn list() -> Result<Vec<Listed>> {
    Ok(store::get(LIST_KEY)?.unwrap_or_default())
}

fn set_list(all: &[Listed]) -> Result<()> {
    store::put(LIST_KEY, all)
}

/// The keys of those that wait for a campaign.
pub fn waiting() -> Result<Vec<String>> {
    Ok(list()?.into_iter().filter(|pack| pack.waits).map(|pack| pack.key).collect())
}

/// The same, and they wait no longer.
pub fn take_waiting() -> Result<Vec<String>> {
    let keys = waiting()?;
    if !keys.is_empty() {
        set_list(&list()?.into_iter().map(|pack| Listed { waits: false, ..pack }).collect::<Vec<_>>())?;
    }
    Ok(keys)
}

pub fn delete(pack: &str) -> Result<()> {
    store::scan(&prefix(pack)).try_for_each(|entry| store::delete(&entry?.0))?;
    set_list(&list()?.into_iter().filter(|listed| listed.key != pack).collect::<Vec<_>>())
}

/// By whole name. None if that fits two.
pub fn get<T: Named>(pack: &str, name: &str) -> Result<Option<T>> {
    let folded = names::fold(name);
    // No name is so long, and the host would refuse the key.
    if folded.len() > MAX_NAME_BYTES {
        return Ok(None);
    }
    let mut alike: Vec<T> = store::get(&format!("{}{}/{folded}", prefix(pack), T::KIND))?.unwrap_or_default();
    let place = names::whole(name, &alike.iter().map(Named::name).collect::<Vec<_>>());
    Ok(place.map(|place| alike.swap_remove(place)))
}

/// The fields that lists show, for each of its entries of a kind.
pub fn index(pack: &str, kind: Kind) -> Result<Vec<Entry>> {
    let lines: Vec<String> = store::get(&format!("{}{kind}", prefix(pack)))?.unwrap_or_default();
    Ok(lines.into_iter().map(|line| Entry(line.into())).collect())
}

pub fn source_keys(pack: &str) -> Result<BTreeMap<String, String>> {
    Ok(store::get(&format!("{}sources", prefix(pack)))?.unwrap_or_default())
}

/// What all of a pack's keys start with.
pub fn prefix(pack: &str) -> String {
    format!("{LIST_KEY}/{pack}/")
}

fn entries<T: Named>(pack: &str) -> Result<Vec<T>> {
    let alike = store::scan(&format!("{}{}/", prefix(pack), T::KIND)).values::<Vec<T>>();
    Ok(alike.collect::<Result<Vec<_>>>()?.into_iter().flatten().collect())
}

/// Gives how many there are.
fn put<T: Named>(pack: &str, entries: &[T]) -> Result<usize> {
    let (kind, mut by_key) = (T::KIND, BTreeMap::<String, Vec<&T>>::new());
    ensure!(
        entries.len() <= MAX_ENTRIES,
        "It has {} {kind}s, and a pack holds {MAX_ENTRIES}. Split it.",
        entries.len()
    );
    for entry in entries {
        let (name, alike) = (entry.name(), by_key.entry(names::fold(entry.name())).or_default());
        alike.retain(|other| !names::same(other.name(), name));
        ensure!(alike.len() < MAX_FOLDING_ALIKE, "Over {MAX_FOLDING_ALIKE} {kind}s differ from {name} only in marks.");
        alike.push(entry);
    }
    let mut index = Vec::new();
    for (key, alike) in &by_key {
        store::put(&format!("{}{kind}/{key}", prefix(pack)), alike)?;
        for entry in alike {
            let mut line = Entry::default();
            line.push("name", entry.name());
            entry.listed_fields().iter().for_each(|(key, value)| line.push(key, value));
            index.push(line.0);
        }
    }
    if !index.is_empty() {
        store::put(&format!("{}{kind}", prefix(pack)), &index)?;
    }
    Ok(index.len())
}

impl Named for StatBlock {
    const KIND: Kind = Kind::Monster;

    fn name(&self) -> &str {
        &self.name
    }

    fn listed_fields(&self) -> Vec<(&'static str, String)> {
        vec![("type", self.kind.clone()), ("cr", self.cr.map(|rating| rating.to_string()).unwrap_or_default())]
    }
}

impl Named for Spell {
    const KIND: Kind = Kind::Spell;

    fn name(&self) -> &str {
        &self.name
    }

    fn listed_fields(&self) -> Vec<(&'static str, String)> {
        vec![("level", self.level.to_string()), ("school", self.school.clone()), ("classes", self.classes.join(", "))]
    }
}

impl Named for Item {
    const KIND: Kind = Kind::Item;

    fn name(&self) -> &str {
        &self.name
    }

    fn listed_fields(&self) -> Vec<(&'static str, String)> {
        vec![("type", self.kind.clone()), ("cost", self.cost.clone()), ("rarity", self.rarity.clone())]
    }
}
