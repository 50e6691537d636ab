//! A campaign's quests, with an index of the active ones, so that showing those reads no other.

use std::collections::BTreeSet;
use std::ops::Deref;

use serde::{Deserialize, Serialize};
use tablehost_sdk::Result;
use tablehost_sdk::store::{self, Collection};

use super::index;
use crate::model::{Quest, QuestStatus};

/// Far more than a party follows at once. The view of the party carries them at every change.
const MAX_ACTIVE_SHOWN: usize = 50;

/// It reads as a [`Collection`]. Changes go through its own methods, which note what the index must look at again.
pub struct Quests {
    all: Collection<Quest>,
    /// What each quest's key starts with.
    prefix: String,
    /// The key of every active quest's id, which only a change to a quest reads.
    ids_key: String,
    /// The key of the [`ActiveQuests`].
    shown_key: String,
    /// The ids of those that this call may have changed. None if that may be any of them.
    changed: Option<Vec<String>>,
}

#[derive(Serialize, Deserialize)]
pub struct ActiveQuests {
    /// The newest ones, in the order that they were added.
    pub shown: Vec<Progress>,
    /// How many more there are.
    pub older: usize,
}

#[derive(Serialize, Deserialize)]
pub struct Progress {
    pub id: String,
    pub title: String,
    /// How many of its objectives are done, and how many it has.
    pub done: usize,
    pub total: usize,
}

impl Deref for Quests {
    type Target = Collection<Quest>;

    fn deref(&self) -> &Self::Target {
        &self.all
    }
}

impl Quests {
    pub(super) fn at(collection: String, index_prefix: &str) -> Self {
        Self {
            prefix: format!("{collection}/"),
            all: Collection::at(collection),
            ids_key: format!("{index_prefix}active-quests"),
            shown_key: format!("{index_prefix}shown-quests"),
            changed: Some(Vec::new()),
        }
    }

    pub fn add(&mut self, quest: Quest) -> Result<&mut Quest> {
        self.note_change(&quest.id);
        self.all.add(quest)
    }

    pub fn get_mut(&mut self, id: &str) -> Result<&mut Quest> {
        self.note_change(id);
        self.all.get_mut(id)
    }

    /// For any other change. If one is made, saving reads every quest.
    pub fn all_mut(&mut self) -> &mut Collection<Quest> {
        self.changed = None;
        &mut self.all
    }

    /// As they were last saved.
    pub fn active(&self) -> Result<ActiveQuests> {
        match store::get(&self.shown_key)? {
            Some(active) => Ok(active),
            None => self.summarise(&self.active_ids(None)?),
        }
    }

    /// Stores what changed, and says whether anything did.
    pub(super) fn save(&mut self) -> Result<bool> {
        if !self.all.save()? {
            return Ok(false);
        }
        let changed: Option<Vec<&str>> = self.changed.as_ref().map(|ids| ids.iter().map(String::as_str).collect());
        self.store_index(changed.as_deref())?;
        Ok(true)
    }

    /// `changed` has the ids of the quests that the stored index may be wrong about. None stands for all of them.
    pub(super) fn store_index(&self, changed: Option<&[&str]>) -> Result<()> {
        let ids = self.active_ids(changed)?;
        index::put_if_changed(&self.ids_key, &ids)?;
        index::put_if_changed(&self.shown_key, &self.summarise(&ids)?)
    }

    /// The id of the quest that is stored under this key, if one is.
    pub(super) fn id_in<'a>(&self, key: &'a str) -> Option<&'a str> {
        key.strip_prefix(&self.prefix)
    }

    fn note_change(&mut self, id: &str) {
        if let Some(changed) = &mut self.changed {
            changed.push(id.to_owned());
        }
    }

    fn active_ids(&self, changed: Option<&[&str]>) -> Result<Vec<&str>> {
        let is_active = |quest: &Quest| quest.status == QuestStatus::Active;
        if let Some(changed) = changed
            && let Some(mut active) = store::get::<BTreeSet<String>>(&self.ids_key)?
        {
            for id in changed {
                if self.all.contains(id)? && is_active(self.all.get(id)?) {
                    active.insert((*id).to_owned());
                } else {
                    active.remove(*id);
                }
            }
            return Ok(self.all.ids()?.into_iter().filter(|id| active.contains(*id)).collect());
        }
        Ok(self.all.all()?.into_iter().filter(|quest| is_active(quest)).map(|quest| quest.id.as_str()).collect())
    }

    fn summarise(&self, active_ids: &[&str]) -> Result<ActiveQuests> {
        let (older, mut shown) = (active_ids.len().saturating_sub(MAX_ACTIVE_SHOWN), Vec::new());
        for id in &active_ids[older..] {
            let quest = self.all.get(id)?;
            let (done, total) = (quest.completed_objectives.len(), quest.objectives.len());
            shown.push(Progress { id: quest.id.clone(), title: quest.title.clone(), done, total });
        }
        Ok(ActiveQuests { shown, older })
    }
}
