//! One campaign in the store. Each part is read when a tool first uses it, and written back only if it changed,
//! so a call costs what it touches. `docs/internals/storage.md` lists the keys.

pub mod adventures;
pub mod ammunition;
pub mod asked;
pub mod chronicle;
pub mod confirm;
mod content;
mod creatures;
pub mod gallery;
pub mod inbox;
pub mod index;
pub mod journal;
pub mod log;
mod maps;
mod quests;
mod record_words;
mod renames;
mod roster;
pub mod shortlists;
pub mod word_index;
mod world;

use std::cell::OnceCell;

use dnd5e_rules::edition::Edition;
use dnd5e_rules::world::Id;
use serde::{Deserialize, Serialize};
use tablehost_sdk::store::{self, Collection, Entity, Record};
use tablehost_sdk::{Result, random_below};

use crate::model::{
    self, Campaign, Character, Encounter, GameState, Handout, Homebrew, ListedMap, Location, Monster, Npc, Portrait,
};
use crate::text;
use crate::util::sorted_by;
use adventures::Adventures;
pub use creatures::Identity;
use journal::Journal;
use quests::Quests;
pub use world::StoredWorld;

/// The collections of a save, each stored under its own name.
pub const COLLECTIONS: [&str; 6] = ["characters", "npcs", "locations", "quests", "monsters", "encounters"];

/// One more, which dndkit does not have.
pub const HOMEBREW: &str = "homebrew";

/// How much of a step's label is shown.
pub const LABEL_CHARS: usize = 120;

/// The latest change to a campaign.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Updated {
    pub at: String,
    /// A random number that tells that call from every other, even one that was undone.
    pub step: u32,
    /// How many calls have changed the campaign.
    pub count: u32,
    /// The start of its step's label, which the host gives only by undoing the step.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub label: String,
}

pub struct Game {
    /// The campaign's key in the store. Unlike its id, which an import brings along, no two campaigns share one.
    pub key: String,
    pub campaign: Record<Campaign>,
    /// Apart from the rest, because every call reads it. [`Game::edition`] gives it.
    pub rules: Record<Edition>,
    /// The keys of the packs that it uses, the latest first.
    pub packs: Record<Vec<String>>,
    /// Apart from the rest, because it can be long.
    pub setting: Record<Option<String>>,
    pub state: Record<GameState>,
    pub updated: Record<Updated>,
    pub world: StoredWorld,
    /// Tells the latest fight from every other. It is 0 for one that was imported.
    pub fight_number: Record<u32>,
    pub characters: Collection<Character>,
    pub npcs: Collection<Npc>,
    pub locations: Collection<Location>,
    pub quests: Quests,
    pub monsters: Collection<Monster>,
    pub encounters: Collection<Encounter>,
    pub homebrew: Collection<Homebrew>,
    pub journal: Journal,
    pub adventures: Adventures,
    /// Oldest first.
    pub handouts: Record<Vec<Handout>>,
    pub portraits: Record<Vec<Portrait>>,
    /// The call is a step in the history even if it changes nothing, as an attack that misses is.
    pub is_step: bool,
    /// The call only takes in what people have done on a tabletop, and so have seen already.
    pub is_from_tabletop: bool,
    step: OnceCell<u32>,
    derived: content::Derived,
}

impl Game {
    pub fn at(key: &str) -> Self {
        let under = |part: &str| Self::prefix(key) + part;
        let [characters, npcs, locations, quests, monsters, encounters] = COLLECTIONS.map(under);
        Self {
            key: key.to_owned(),
            campaign: Record::at(under("campaign")),
            rules: Record::at(under("rules")),
            packs: Record::at(under("packs")),
            setting: Record::at(under("setting")),
            state: Record::at(under("state")),
            updated: Record::at(under("updated")),
            world: StoredWorld::at(Self::prefix(key)),
            fight_number: Record::at(under("fight-number")),
            characters: Collection::at(characters),
            npcs: Collection::at(npcs),
            locations: Collection::at(locations),
            quests: Quests::at(quests, &index::prefix(key)),
            monsters: Collection::at(monsters),
            encounters: Collection::at(encounters),
            homebrew: Collection::at(under(HOMEBREW)),
            journal: Journal::at(Self::prefix(key), &index::prefix(key)),
            adventures: Adventures::at(Self::prefix(key)),
            handouts: Record::at(under("handouts")),
            portraits: Record::at(under("portraits")),
            is_step: false,
            is_from_tabletop: false,
            step: OnceCell::new(),
            derived: content::Derived::default(),
        }
    }

    /// The campaign as a view reads it: a creature is read only if the view asks about it.
    pub fn for_view(key: &str) -> Self {
        Self { world: StoredWorld::on_demand(Self::prefix(key)), ..Self::at(key) }
    }

    /// The campaign read afresh, for a call that takes the place of the step with this number.
    pub fn replaying(key: &str, step: u32) -> Self {
        Self { step: step.into(), is_step: true, ..Self::at(key) }
    }

    /// What all of a campaign's keys start with, and the scope of its history.
    pub fn prefix(key: &str) -> String {
        ["c/", key, "/"].concat()
    }

    /// One entity of the named collection as it is stored, without reading or searching the list of them all.
    pub fn stored_entity<T: Entity>(&self, collection: &str, id: &str) -> Result<T> {
        Ok(store::get(&format!("{}{collection}/{id}", Self::prefix(&self.key)))?.unwrap_or_default())
    }

    /// Stores what changed, with the time, and says whether anything did.
    pub fn save(&mut self) -> Result<bool> {
        self.save_labelled("")
    }

    /// The same, for a change that is to be a step with this label.
    pub fn save_labelled(&mut self, label: &str) -> Result<bool> {
        let stamp = |state: &mut GameState| {
            state.updated_at = model::now();
            true
        };
        let (state, sheets, world) = (self.state.save_stamped(stamp)?, self.characters.save()?, self.world.save()?);
        if state || sheets || (world && self.has_roster_missed_a_death()?) {
            self.store_roster()?;
        }
        let changes = [
            self.save_shortlisted()?,
            state,
            sheets,
            world,
            self.fight_number.save()?,
            self.rules.save()?,
            self.packs.save()?,
            self.setting.save()?,
            self.homebrew.save()?,
            self.adventures.save()?,
            self.handouts.save()?,
            self.portraits.save()?,
            self.is_step,
        ];
        if changes.contains(&true) {
            self.save_record_words()?;
            let count = self.updated.get()?.count.wrapping_add(1);
            let label = text::cut(label, LABEL_CHARS).0;
            self.updated.set(Updated { at: model::now(), step: self.step(), count, label });
        }
        self.updated.save()
    }

    /// What [`Updated::step`] will be if this call changes anything.
    pub fn step(&self) -> u32 {
        *self.step.get_or_init(|| 1 + random_below(u32::MAX))
    }

    /// What marks this call's rolls in the host's log.
    pub fn tag(&self) -> String {
        format!("{}/{}", self.key, self.step())
    }

    /// Whether players may change the game from their phones.
    pub fn phones_may_act(&self) -> Result<bool> {
        Ok(store::get(&self.phones_key("may-act"))?.unwrap_or(true))
    }

    /// This is no step, so the game master can stop the phones and then undo what a player has done.
    pub fn set_phones_may_act(&self, may_act: bool) -> Result<()> {
        store::put(&self.phones_key("may-act"), &may_act)
    }

    /// For what the phones keep outside the campaign's history.
    pub fn phones_key(&self, part: &str) -> String {
        format!("phones/{}/{part}", self.key)
    }

    /// Where a saved map is.
    pub fn place_name(&self, listed: &ListedMap) -> Result<Option<String>> {
        match &listed.place {
            Some(id) if self.locations.contains(id)? => Ok(Some(self.locations.get(id)?.name.clone())),
            other => Ok(other.clone()),
        }
    }

    /// Every character, by name.
    pub fn party(&self) -> Result<Vec<&Character>> {
        Ok(sorted_by(self.characters.all()?, |sheet| sheet.name.clone()))
    }

    /// Those who count for difficulty, share experience and join a fight by default: present, and alive.
    pub fn at_the_table(&self) -> Result<Vec<&Character>> {
        let (state, world) = (self.state.get()?, self.world.get()?);
        let counts = |sheet: &&Character| state.is_present(sheet) && !world.creature(&Id::from(&*sheet.id)).is_dead();
        Ok(self.characters.all()?.into_iter().filter(counts).collect())
    }
}
