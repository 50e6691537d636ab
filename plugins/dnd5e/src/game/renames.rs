//! Renames an NPC or a location. Other records refer to them by name, and those references follow. Prose is left alone.

use dnd5e_rules::world::Id;
use tablehost_sdk::store::{self, Collection, Entity};
use tablehost_sdk::{Result, names};

use super::Game;
use crate::model::Event;
use crate::text;

impl Game {
    /// Gives the names of what referred to it.
    pub fn rename_npc(&mut self, id: &str, name: &str) -> Result<Vec<String>> {
        let mut rename = Rename::of(&self.npcs, id, name)?;
        name.clone_into(&mut self.npcs.get_mut(id)?.name);
        self.rename_creature(&Id::from(id), name)?;
        rename.follow_in(self.quests.all_mut(), |quest| quest.giver.iter_mut().collect())?;
        rename.follow_in(&mut self.locations, |place| place.npcs.iter_mut().collect())?;
        rename.follow_in(&mut self.npcs, |npc| {
            // One that knows someone by the new name already keeps both entries as they are.
            if npc.relationships.get(name).is_some() {
                return Vec::new();
            }
            npc.relationships.0.iter_mut().map(|(who, _)| who).collect()
        })?;
        // In an event, a name that a character has too means the character.
        if self.characters.named(&rename.old)?.is_none() {
            rename.follow_in_events(self, |event| event.characters_involved.iter_mut().collect())?;
        }
        Ok(rename.followers)
    }

    /// Gives the names of what referred to it.
    pub fn rename_location(&mut self, id: &str, name: &str) -> Result<Vec<String>> {
        let mut rename = Rename::of(&self.locations, id, name)?;
        name.clone_into(&mut self.locations.get_mut(id)?.name);
        if self.state.get()?.current_location.as_ref().is_some_and(|here| rename.is_meant_by(here)) {
            self.state.get_mut()?.current_location = Some(name.to_owned());
            rename.followers.push("the party's location".to_owned());
        }
        rename.follow_in(&mut self.npcs, |npc| npc.location.iter_mut().collect())?;
        rename.follow_in(&mut self.locations, |place| place.connections.iter_mut().collect())?;
        rename.follow_in(&mut self.encounters, |encounter| encounter.location.iter_mut().collect())?;
        rename.follow_in_events(self, |event| event.location.iter_mut().collect())?;
        Ok(rename.followers)
    }

    /// Its place in a fight follows, unless it fights under a name of its own.
    fn rename_creature(&mut self, id: &Id, name: &str) -> Result<()> {
        if !self.world.get()?.has(id) {
            return Ok(());
        }
        let world = self.world.get_mut()?;
        if world.fight.combatant(id).is_some_and(|combatant| combatant.alias.is_none()) {
            let others = world.fight.combatants().iter().filter(|other| other.id != *id);
            let others: Vec<&str> = others.map(|other| world.name_in_fight(&other.id)).collect();
            names::check_free("combatant", name, &others)?;
        }
        name.clone_into(&mut world.creature_mut(id).name);
        for (_, fallen) in world.fight.defeated.iter_mut().filter(|(_, fallen)| fallen.id == *id) {
            name.clone_into(&mut fallen.name);
        }
        Ok(())
    }
}

struct Rename {
    old: String,
    new: String,
    /// Every name of its kind, before the change.
    names_before: Vec<String>,
    followers: Vec<String>,
}

impl Rename {
    fn of<T: Entity>(collection: &Collection<T>, id: &str, new: &str) -> Result<Self> {
        collection.check_free(new, id)?;
        Ok(Self {
            old: collection.get(id)?.name().to_owned(),
            new: new.to_owned(),
            names_before: collection.names()?.into_iter().map(str::to_owned).collect(),
            followers: Vec::new(),
        })
    }

    /// Whether a reference is to the old name and to no other, and needs changing.
    fn is_meant_by(&self, reference: &str) -> bool {
        if reference == self.new || !names::same(reference, &self.old) {
            return false;
        }
        let all: Vec<&str> = self.names_before.iter().map(String::as_str).collect();
        matches!(names::matching(reference, &all)[..], [only] if all[only] == self.old)
    }

    /// Says whether it changed any.
    fn replace(&self, mut references: Vec<&mut String>) -> bool {
        references.retain(|reference| self.is_meant_by(reference));
        references.iter_mut().for_each(|reference| self.new.clone_into(reference));
        !references.is_empty()
    }

    fn follow_in<T: Entity + Clone>(
        &mut self,
        collection: &mut Collection<T>,
        references: impl Fn(&mut T) -> Vec<&mut String>,
    ) -> Result<()> {
        for id in collection.ids()?.into_iter().map(str::to_owned).collect::<Vec<_>>() {
            let mut entity = collection.get(&id)?.clone();
            if self.replace(references(&mut entity)) {
                self.followers.push(entity.name().to_owned());
                *collection.get_mut(&id)? = entity;
            }
        }
        Ok(())
    }

    fn follow_in_events(&mut self, game: &mut Game, references: fn(&mut Event) -> Vec<&mut String>) -> Result<()> {
        let mut changed = 0_usize;
        for entry in game.journal.events() {
            let (key, json) = entry?;
            let mut event: Event = store::parse(&key, &json)?;
            let number = key.rsplit('/').next().and_then(|number| number.parse().ok());
            if let Some(number) = number
                && self.replace(references(&mut event))
            {
                game.journal.replace_event(number, Some(&event))?;
                changed += 1;
            }
        }
        if changed > 0 {
            self.followers.push(text::count(changed, "event"));
        }
        Ok(())
    }
}
