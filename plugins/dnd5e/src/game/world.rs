//! The engine's world in the store. Each creature has a key of its own, so that a hit writes only whom it hit.
//! So has each map, and what play has changed on it. The map without a name is number 0.

use std::cell::OnceCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use dnd5e_rules::map::Battlefield;
use dnd5e_rules::world::{Creature, CreatureSource, Ground, Id, Visit, World};
use serde::de::DeserializeOwned;
use tablehost_sdk::{Error, Result, store};

use crate::model::ListedMap;

const CREATURES: &str = "creatures";
const FIGHT: &str = "fight";
const GROUND: &str = "ground";
const CLOCK: &str = "clock";
/// The number of the map that is laid out, and the list of those that are saved.
const MAP: &str = "map";
const MAPS: &str = "maps";

pub struct StoredWorld {
    prefix: String,
    loaded: OnceCell<Loaded>,
    may_have_changed: bool,
    /// Keys of saved maps that are still to be written, or with no JSON to be deleted.
    pending: BTreeMap<String, Option<String>>,
    /// With this, a creature is read only when it is asked for.
    on_demand: Option<Rc<OnDemand>>,
}

#[derive(Debug)]
struct OnDemand {
    prefix: String,
    /// The engine cannot be told that a creature is unreadable, so the view fails afterwards.
    failure: OnceCell<Error>,
}

impl CreatureSource for OnDemand {
    fn creature(&self, id: &Id) -> Creature {
        match store::get(&[&*self.prefix, &creature_key(id)].concat()) {
            Ok(creature) => creature.unwrap_or_default(),
            Err(error) => {
                self.failure.get_or_init(|| error);
                Creature::default()
            }
        }
    }
}

#[derive(Default)]
struct Loaded {
    world: World,
    /// The JSON of each key as it was read, without the campaign's prefix.
    stored: BTreeMap<String, String>,
    /// The map as it was read. While the world has this very one, there is no need to write it out and compare.
    map: Option<Rc<Battlefield>>,
}

impl StoredWorld {
    pub fn at(prefix: String) -> Self {
        Self { prefix, loaded: OnceCell::new(), may_have_changed: false, pending: BTreeMap::new(), on_demand: None }
    }

    /// For a view, which is made again whenever a key that it read changes. Call [`check`](Self::check) once it is made.
    pub fn on_demand(prefix: String) -> Self {
        let on_demand = OnDemand { prefix: prefix.clone(), failure: OnceCell::new() };
        Self { on_demand: Some(Rc::new(on_demand)), ..Self::at(prefix) }
    }

    /// Fails if a creature that was read on demand was unreadable.
    pub fn check(&self) -> Result<()> {
        self.on_demand.as_ref().and_then(|source| source.failure.get()).cloned().map_or(Ok(()), Err)
    }

    /// Whether a key of a campaign, without its prefix, is a part of the world.
    pub fn holds(key: &str) -> bool {
        key.starts_with(CREATURES) || key.starts_with(MAP) || [FIGHT, GROUND, CLOCK].contains(&key)
    }

    pub fn get(&self) -> Result<&World> {
        if let Some(loaded) = self.loaded.get() {
            return Ok(&loaded.world);
        }
        let mut loaded = Loaded::default();
        let ids: Vec<Id> = loaded.read(&self.prefix, CREATURES)?;
        let mut creatures = Vec::new();
        if self.on_demand.is_none() {
            for id in &ids {
                creatures.push(loaded.read(&self.prefix, &creature_key(id))?);
            }
        }
        let (fight, mut ground): (_, Ground) = (loaded.read(&self.prefix, FIGHT)?, loaded.read(&self.prefix, GROUND)?);
        if let Some(id) = loaded.read(&self.prefix, MAP)? {
            loaded.map = Some(Rc::new(loaded.read(&self.prefix, &map_key(id))?));
            (ground.map, ground.visit) = (loaded.map.clone(), loaded.read(&self.prefix, &visit_key(id))?);
        }
        loaded.world = World::new(creatures, fight, ground, loaded.read(&self.prefix, CLOCK)?);
        if let Some(source) = &self.on_demand {
            loaded.world.add_on_demand(ids, Rc::<OnDemand>::clone(source));
        }
        Ok(&self.loaded.get_or_init(|| loaded).world)
    }

    pub fn get_mut(&mut self) -> Result<&mut World> {
        self.get()?;
        self.may_have_changed = true;
        Ok(&mut self.loaded.get_mut().expect("it was just loaded").world)
    }

    /// For a campaign that has no world stored yet.
    pub fn set(&mut self, mut world: World) {
        for id in world.ids() {
            world.creature_mut(&id);
        }
        (self.loaded, self.may_have_changed) = (Loaded { world, ..Loaded::default() }.into(), true);
    }

    /// In the order that they were saved.
    pub fn saved_maps(&self) -> Result<Vec<ListedMap>> {
        self.read_saved(MAPS)
    }

    pub fn saved_map(&self, id: i64) -> Result<(Rc<Battlefield>, Visit)> {
        let ground = &self.get()?.ground;
        match ground.map.as_ref().filter(|map| map.id == id) {
            Some(map) => Ok((Rc::clone(map), ground.visit.clone())),
            None => Ok((Rc::new(self.read_saved(&map_key(id))?), self.read_saved(&visit_key(id))?)),
        }
    }

    /// The number of the map that is laid out.
    pub fn laid_out_id(&self) -> Result<Option<i64>> {
        self.read_saved(MAP)
    }

    /// The map that is laid out, as it is stored. This reads nothing else of the world.
    pub fn laid_out(&self) -> Result<Option<(Battlefield, Visit)>> {
        let Some(id) = self.laid_out_id()? else { return Ok(None) };
        Ok(Some((self.read_saved(&map_key(id))?, self.read_saved(&visit_key(id))?)))
    }

    /// In place of any with its number. That does not lay it out.
    pub fn save_map(&mut self, listed: ListedMap, map: &Battlefield, visit: &Visit) -> Result<()> {
        self.pending.insert(map_key(listed.id), Some(serde_json::to_string(map)?));
        self.pending.insert(visit_key(listed.id), Some(serde_json::to_string(visit)?));
        let mut all = self.saved_maps()?;
        match all.iter_mut().find(|own| own.id == listed.id) {
            Some(own) => *own = listed,
            None => all.push(listed),
        }
        self.pending.insert(MAPS.to_owned(), Some(serde_json::to_string(&all)?));
        Ok(())
    }

    /// For a call that changes a saved map and then takes it away. Otherwise only the map that is laid out is stored.
    pub fn keep_visit(&mut self) -> Result<()> {
        let ground = &self.get()?.ground;
        if let Some(map) = ground.map.as_ref().filter(|map| map.is_saved()) {
            let (key, json) = (visit_key(map.id), serde_json::to_string(&ground.visit)?);
            self.pending.insert(key, Some(json));
        }
        Ok(())
    }

    /// It must not be laid out.
    pub fn remove_map(&mut self, id: i64) -> Result<()> {
        let mut all = self.saved_maps()?;
        all.retain(|listed| listed.id != id);
        let list = Some(serde_json::to_string(&all)?);
        self.pending.extend([(map_key(id), None), (visit_key(id), None), (MAPS.to_owned(), list)]);
        Ok(())
    }

    /// Stores what changed, and says whether anything did.
    pub fn save(&mut self) -> Result<bool> {
        let mut has_changed = false;
        for (key, json) in std::mem::take(&mut self.pending) {
            let whole_key = [&*self.prefix, &key].concat();
            if store::get_json(&whole_key)? != json {
                json.map_or_else(|| store::delete(&whole_key), |json| store::put_json(&whole_key, &json))?;
                has_changed = true;
            }
            if let Some(loaded) = self.loaded.get_mut() {
                loaded.stored.remove(&key);
            }
        }
        Ok(self.save_world()? || has_changed)
    }

    fn read_saved<T: DeserializeOwned + Default>(&self, key: &str) -> Result<T> {
        let json = match self.pending.get(key) {
            Some(json) => json.clone(),
            None => store::get_json(&[&self.prefix, key].concat())?,
        };
        json.map_or_else(|| Ok(T::default()), |json| store::parse(key, &json))
    }

    fn save_world(&mut self) -> Result<bool> {
        if !self.may_have_changed {
            return Ok(false);
        }
        let Some(Loaded { world, stored, map }) = self.loaded.get_mut() else {
            return Ok(false);
        };
        let mut values = vec![
            (CREATURES.to_owned(), Some(serde_json::to_string(&world.ids())?)),
            (FIGHT.to_owned(), Some(serde_json::to_string(&world.fight)?)),
            (GROUND.to_owned(), Some(serde_json::to_string(&world.ground)?)),
            (CLOCK.to_owned(), Some(serde_json::to_string(&world.clock)?)),
        ];
        let laid_out = world.ground.map.clone();
        values.push((MAP.to_owned(), laid_out.as_ref().map(|map| map.id.to_string())));
        match &laid_out {
            Some(own) if !own.is_saved() && !map.as_ref().is_some_and(|read| Rc::ptr_eq(read, own)) => {
                values.push((map_key(0), Some(serde_json::to_string(own)?)));
            }
            Some(own) if !own.is_saved() => {}
            _ => values.extend([(map_key(0), None), (visit_key(0), None)]),
        }
        if let Some(own) = &laid_out {
            values.push((visit_key(own.id), Some(serde_json::to_string(&world.ground.visit)?)));
        }
        *map = laid_out;
        for id in world.take_touched() {
            let json = world.has(&id).then(|| serde_json::to_string(world.creature(&id))).transpose()?;
            values.push((creature_key(&id), json));
        }
        values.retain(|(key, json)| stored.get(key) != json.as_ref());
        let has_changed = !values.is_empty();
        for (key, json) in values {
            let whole_key = [&*self.prefix, &key].concat();
            if let Some(json) = json {
                store::put_json(&whole_key, &json)?;
                stored.insert(key, json);
            } else {
                store::delete(&whole_key)?;
                stored.remove(&key);
            }
        }
        Ok(has_changed)
    }
}

impl Loaded {
    fn read<T: DeserializeOwned + Default>(&mut self, prefix: &str, key: &str) -> Result<T> {
        let Some(json) = store::get_json(&[prefix, key].concat())? else { return Ok(T::default()) };
        let value = store::parse(key, &json)?;
        self.stored.insert(key.to_owned(), json);
        Ok(value)
    }
}

fn map_key(id: i64) -> String {
    format!("{MAPS}/{id}")
}

fn visit_key(id: i64) -> String {
    format!("{MAPS}/{id}/visit")
}

fn creature_key(id: &Id) -> String {
    [CREATURES, "/", &id.0].concat()
}
