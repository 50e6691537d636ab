//! The active campaign in the store. Each part is read when a tool first uses it, and written back only if it changed,
//! so a call costs what it touches. `docs/internals/storage.md` lists the keys.

pub mod confirm;
mod fight;
pub mod journal;
pub mod library;
mod targets;

use serde::Deserialize;
use tablehost_sdk::store::{self, Collection, Record};
use tablehost_sdk::{Answer, Result, State};

pub use targets::Target;

use crate::model::{self, Campaign, Character, Encounter, GameState, Lasting, Location, Monster, Npc, Quest};
use journal::Journal;
use library::Library;

/// The collections of a save, each stored under its own name.
pub const COLLECTIONS: [&str; 6] = ["characters", "npcs", "locations", "quests", "monsters", "encounters"];
const STATE: &str = "state";

pub struct Game {
    /// The campaign's key in the store. Unlike its id, which an import brings along, no two campaigns share one.
    pub key: String,
    pub campaign: Record<Campaign>,
    /// Apart from the rest, because it can be long.
    pub setting: Record<Option<String>>,
    pub state: Record<GameState>,
    pub updated_at: Record<String>,
    pub characters: Collection<Character>,
    pub npcs: Collection<Npc>,
    pub locations: Collection<Location>,
    pub quests: Collection<Quest>,
    pub monsters: Collection<Monster>,
    pub encounters: Collection<Encounter>,
    pub journal: Journal,
}

impl Game {
    pub fn at(key: &str) -> Self {
        let under = |part: &str| Self::prefix(key) + part;
        let [characters, npcs, locations, quests, monsters, encounters] = COLLECTIONS.map(under);
        Self {
            key: key.to_owned(),
            campaign: Record::at(under("campaign")),
            setting: Record::at(under("setting")),
            state: Record::at(under(STATE)),
            updated_at: Record::at(under("updated")),
            characters: Collection::at(characters),
            npcs: Collection::at(npcs),
            locations: Collection::at(locations),
            quests: Collection::at(quests),
            monsters: Collection::at(monsters),
            encounters: Collection::at(encounters),
            journal: Journal::at(Self::prefix(key)),
        }
    }

    /// What all of a campaign's keys start with, and the scope of its history.
    pub fn prefix(key: &str) -> String {
        ["c/", key, "/"].concat()
    }

    /// Stores what changed, with the time, and says whether anything did.
    pub fn save(&mut self) -> Result<bool> {
        let stamp = |state: &mut GameState| {
            state.updated_at = model::now();
            true
        };
        let changes = [
            self.campaign.save()?,
            self.setting.save()?,
            self.state.save_stamped(stamp)?,
            self.characters.save()?,
            self.npcs.save()?,
            self.locations.save()?,
            self.quests.save()?,
            self.monsters.save()?,
            self.encounters.save()?,
            self.journal.save()?,
        ];
        if changes.contains(&true) {
            self.updated_at.set(model::now());
        }
        self.updated_at.save()
    }

    /// For a read that needs no more of the state: passing over a fight costs far less than reading it.
    pub fn stored_lasting_effects(&self) -> Result<Vec<Lasting>> {
        #[derive(Deserialize)]
        struct Part {
            #[serde(default)]
            lasting_effects: Vec<Lasting>,
        }
        Ok(store::get(&(Self::prefix(&self.key) + STATE))?.map_or_else(Vec::new, |part: Part| part.lasting_effects))
    }

    /// Every character, by name.
    pub fn party(&self) -> Result<Vec<&Character>> {
        Ok(sorted_by(self.characters.all()?, |sheet| sheet.name.clone()))
    }

    /// Those who count for difficulty, share experience and join a fight by default: present, and alive.
    pub fn at_the_table(&self) -> Result<Vec<&Character>> {
        let state = self.state.get()?;
        Ok(self.characters.all()?.into_iter().filter(|sheet| state.is_present(sheet) && !sheet.is_dead()).collect())
    }
}

impl State for Game {
    fn open() -> Result<Self> {
        Ok(Self::at(&Library::open()?.require_active()?.key))
    }

    fn close(mut self, tool: &str, answer: &Answer) -> Result<()> {
        if self.save()? {
            let summary = answer.text().lines().next().unwrap_or_default();
            store::checkpoint(&Self::prefix(&self.key), &format!("{tool}: {summary}"))?;
            Library::open()?.note_change(&self.key)?;
        }
        Ok(())
    }
}

/// A stable sort. Every caller shares one copy of the sorting code, which is large.
pub fn sorted_by<T>(items: Vec<T>, key: impl Fn(&T) -> String) -> Vec<T> {
    let mut order: Vec<(String, usize)> = items.iter().map(key).zip(0..).collect();
    order.sort_unstable();
    let mut items: Vec<Option<T>> = items.into_iter().map(Some).collect();
    order.into_iter().filter_map(|(_, index)| items[index].take()).collect()
}
