//! A save's `tablehost` key: the engine's world as it is, for when dndkit's own keys cannot say all of it.

mod adventures;
mod maps;

use dnd5e_rules::content::ROUND;
use dnd5e_rules::map::MAX_FEET;
use dnd5e_rules::world::{Clock, Combatant, Creature, Effect, Fight, Ground, Id, Origin, Role, World, Zone};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use tablehost_sdk::{Result, ensure};

use super::dndkit;
use super::read::MAX_ID_BYTES;
use crate::game::Game;
pub use adventures::Adventures;
pub use maps::{Maps, losses as map_losses};

pub const KEY: &str = "tablehost";
/// Above the longest time that the engine counts, and far below what could overflow its sums.
const MAX_NUMBER: f64 = 1e15;
/// Every NPC that a campaign can have, with a stat block, and as many others again.
const MAX_OTHERS: usize = 20_000;

/// The turn and the round are not in it: dndkit's keys hold those.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Snapshot {
    creatures: Vec<Creature>,
    fight: Fight,
    zones: Vec<Zone>,
    clock: Clock,
    #[serde(skip_serializing_if = "Maps::is_empty")]
    pub maps: Maps,
    #[serde(skip_serializing_if = "Adventures::is_empty")]
    pub adventures: Adventures,
}

impl Snapshot {
    /// None if an import would make the same world without it.
    pub fn of(game: &Game) -> Result<Option<Self>> {
        let (view, maps, adventures) = (game.view()?, Maps::of(game)?, Adventures::of(game)?);
        let world = view.world;
        if maps.is_empty() && adventures.is_empty() && dndkit_holds_all(world, &|id| view.hit_dice(id).len() == 1)? {
            return Ok(None);
        }
        let mut snapshot = Self {
            creatures: world.creatures().cloned().collect(),
            fight: Fight { turn: 0, round: 0, ..world.fight.clone() },
            zones: world.ground.zones.clone(),
            clock: world.clock.clone(),
            maps,
            adventures,
        };
        snapshot.forget_imported();
        Ok(Some(snapshot))
    }

    pub fn check_numbers(json: &Value) -> Result<()> {
        match json {
            Value::Array(items) => items.iter().try_for_each(Self::check_numbers),
            Value::Object(fields) => fields.values().try_for_each(Self::check_numbers),
            _ => {
                ensure!(json.as_f64().is_none_or(|number| number.abs() <= MAX_NUMBER), "{json} is too large.");
                Ok(())
            }
        }
    }

    pub fn check_count(&self, sheets: usize) -> Result<()> {
        ensure!(self.creatures.len() <= sheets + MAX_OTHERS, "{KEY}: there are too many creatures.");
        Ok(())
    }

    /// Whatever has a sheet among these is a character, and nothing else is.
    pub fn into_world(mut self, sheets: &[&str]) -> Result<World> {
        self.forget_imported();
        self.creatures.retain(|creature| creature.is_character() == sheets.contains(&&*creature.id.0));
        self.clock.serial = self.highest_serial(sheets);
        let mut world =
            World::new(Vec::new(), self.fight, Ground { zones: self.zones, ..Ground::default() }, self.clock);
        for creature in self.creatures {
            let id = &creature.id.0;
            ensure!((1..=MAX_ID_BYTES).contains(&id.len()), "{KEY}: \"{id:.40}\" is not a creature's id.");
            world.add(creature);
        }
        let mut order: Vec<Combatant> = Vec::new();
        for place in std::mem::take(&mut world.fight.order) {
            if world.has(&place.id) && order.iter().all(|other| other.id != place.id) {
                order.push(Combatant { aloft: place.aloft.clamp(0, MAX_FEET), ..place });
            }
        }
        world.fight.order = order;
        Ok(world)
    }

    /// That travels in dndkit's own keys.
    fn forget_imported(&mut self) {
        for creature in self.creatures.iter_mut().chain(self.fight.defeated.iter_mut().map(|(_, foe)| foe)) {
            creature.imported.clear();
        }
    }

    /// So that no number is given twice, whatever was edited by hand.
    fn highest_serial(&self, sheets: &[&str]) -> i64 {
        let creatures = || self.creatures.iter().chain(self.fight.defeated.iter().map(|(_, foe)| foe));
        let ids = creatures().map(|creature| &*creature.id.0).chain(sheets.iter().copied());
        let of_ids = ids.filter_map(|id| id.strip_prefix('#')?.parse::<u32>().ok()).map(i64::from);
        let of_effects = creatures().flat_map(|creature| &creature.effects).map(|effect| effect.id);
        of_ids.chain(of_effects).chain(self.zones.iter().map(|zone| zone.id)).fold(self.clock.serial.max(0), i64::max)
    }
}

/// Whether dndkit's `conditions`, `condition_rounds` and `concentration` say all of it.
pub fn is_plain(effect: &Effect) -> bool {
    match &effect.timer {
        None if effect.role == Some(Role::Concentration) => effect.numbers.is_none(),
        None => effect.is_bare(),
        Some(timer) => effect.is_bare() && timer.counted_by.is_none() && timer.seconds % ROUND == 0,
    }
}

/// Blanks what dndkit's keys carry, and looks whether anything is left. So a field that the engine gains is not lost.
fn dndkit_holds_all(world: &World, has_one_die: &dyn Fn(&Id) -> bool) -> Result<bool> {
    let fight = &world.fight;
    let mut holds_all = world.clock.seconds == 0 && world.ground.zones.is_empty() && fight.fired.is_empty();
    for creature in world.creatures() {
        let is_listed = creature.is_character() || fight.order.iter().any(|place| place.id == creature.id);
        holds_all = holds_all && is_listed && holds_creature(creature, has_one_die)?;
    }
    for (index, place) in fight.order.iter().enumerate() {
        holds_all = holds_all && holds_place(place, dndkit::has_acted(fight, index))?;
    }
    for (place, foe) in &fight.defeated {
        // One who has left takes no more turns, so it does not matter whether it had one.
        holds_all = holds_all && holds_place(place, place.has_acted)? && holds_creature(foe, has_one_die)?;
    }
    Ok(holds_all)
}

fn holds_creature(creature: &Creature, has_one_die: &dyn Fn(&Id) -> bool) -> Result<bool> {
    let (mut rest, blank) = (creature.clone(), Creature::default());
    rest.effects.retain(|effect| !is_plain(effect));
    (rest.id, rest.name, rest.block, rest.imported) = (Id::default(), String::new(), None, String::new());
    (rest.hp, rest.temporary, rest.spent, rest.size, rest.reach) = Default::default();
    (rest.xp, rest.boss, rest.ally, rest.hidden) = Default::default();
    (rest.legendary_actions, rest.legendary_resistances) = (0, 0);
    if creature.is_character() {
        rest.origin = Origin::Combatant;
        (rest.successes, rest.failures, rest.stable) = (0, 0, false);
        rest.exhaustion = 0;
        if has_one_die(&creature.id) {
            rest.hit_dice_spent.clear();
        }
    } else {
        (rest.max_hp, rest.ac, rest.speed) = (None, None, None);
    }
    Ok(serde_json::to_string(&rest)? == serde_json::to_string(&blank)?)
}

fn holds_place(place: &Combatant, has_acted: bool) -> Result<bool> {
    let (mut rest, blank) = (place.clone(), Combatant { has_acted, ..Combatant::default() });
    (rest.id, rest.alias, rest.initiative, rest.position) = Default::default();
    (rest.dashed, rest.disengaged, rest.reaction_used) = Default::default();
    (rest.legendary_left, rest.legendary_taken, rest.legendary_paid) = Default::default();
    rest.movement_used = place.movement_used.min(0);
    Ok(serde_json::to_string(&rest)? == serde_json::to_string(&blank)?)
}
