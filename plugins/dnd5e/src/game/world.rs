//! The engine's world in the store. Each creature has a key of its own, so that a hit writes only whom it hit.

use std::cell::OnceCell;
use std::collections::BTreeMap;

use dnd5e_rules::world::{Id, World};
use serde::de::DeserializeOwned;
use tablehost_sdk::{Result, store};

const CREATURES: &str = "creatures";
const FIGHT: &str = "fight";
const GROUND: &str = "ground";
const CLOCK: &str = "clock";

pub struct StoredWorld {
    prefix: String,
    loaded: OnceCell<Loaded>,
    may_have_changed: bool,
}

#[derive(Default)]
struct Loaded {
    world: World,
    /// The JSON of each key as it was read, without the campaign's prefix.
    stored: BTreeMap<String, String>,
}

impl StoredWorld {
    pub fn at(prefix: String) -> Self {
        Self { prefix, loaded: OnceCell::new(), may_have_changed: false }
    }

    /// Whether a key of a campaign, without its prefix, is a part of the world.
    pub fn holds(key: &str) -> bool {
        key.starts_with(CREATURES) || [FIGHT, GROUND, CLOCK].contains(&key)
    }

    pub fn get(&self) -> Result<&World> {
        if let Some(loaded) = self.loaded.get() {
            return Ok(&loaded.world);
        }
        let mut loaded = Loaded::default();
        let ids: Vec<Id> = loaded.read(&self.prefix, CREATURES)?;
        let creatures = ids.iter().map(|id| loaded.read(&self.prefix, &creature_key(id))).collect::<Result<_>>()?;
        let (fight, ground) = (loaded.read(&self.prefix, FIGHT)?, loaded.read(&self.prefix, GROUND)?);
        loaded.world = World::new(creatures, fight, ground, loaded.read(&self.prefix, CLOCK)?);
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

    /// Stores what changed, and says whether anything did.
    pub fn save(&mut self) -> Result<bool> {
        let Some(Loaded { world, stored }) = self.loaded.get_mut().filter(|_| self.may_have_changed) else {
            return Ok(false);
        };
        let mut values = vec![
            (CREATURES.to_owned(), Some(serde_json::to_string(&world.ids())?)),
            (FIGHT.to_owned(), Some(serde_json::to_string(&world.fight)?)),
            (GROUND.to_owned(), Some(serde_json::to_string(&world.ground)?)),
            (CLOCK.to_owned(), Some(serde_json::to_string(&world.clock)?)),
        ];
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

fn creature_key(id: &Id) -> String {
    [CREATURES, "/", &id.0].concat()
}
