//! All that play changes: creatures, the fight, the ground and the clock. It is a snapshot, and holds no history.

mod creature;
mod effect;
mod fight;
mod visit;

use std::cell::OnceCell;
use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::rc::Rc;

use serde::{Deserialize, Serialize};
use serde_with::apply;

pub use creature::*;
pub use effect::*;
pub use fight::*;
pub use visit::Visit;

use crate::map::{Battlefield, Squares};
use crate::serial::Blank;

/// A creature's. A character's is that of its sheet.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Id(pub Rc<str>);

impl From<&str> for Id {
    fn from(id: &str) -> Self {
        Self(id.into())
    }
}

impl fmt::Display for Id {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

/// Where a world gets a creature that it has not loaded yet.
pub trait CreatureSource: fmt::Debug {
    fn creature(&self, id: &Id) -> Creature;
}

#[derive(Clone, Debug, Default)]
pub struct World {
    /// A cell is empty until its creature has been fetched from `source`.
    creatures: BTreeMap<Id, OnceCell<Creature>>,
    source: Option<Rc<dyn CreatureSource>>,
    /// Those that have left since it was loaded. Events still name them.
    departed: BTreeMap<Id, Creature>,
    touched: BTreeSet<Id>,
    nobody: Creature,
    pub fight: Fight,
    pub ground: Ground,
    pub clock: Clock,
}

#[apply(_ => #[serde(skip_serializing_if = "Blank::is_blank")])]
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Ground {
    /// These two change less often than the rest, and are stored apart from it.
    #[serde_with(skip_apply)]
    #[serde(skip)]
    pub map: Option<Rc<Battlefield>>,
    #[serde_with(skip_apply)]
    #[serde(skip)]
    pub visit: Visit,
    pub zones: Vec<Zone>,
    /// The last area of effect, drawn until the next turn.
    pub area: Squares,
    pub area_label: Option<String>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Clock {
    /// Of game time, since the campaign began.
    pub seconds: i64,
    /// The last number given to a creature, an effect or a zone.
    pub serial: i64,
}

impl World {
    pub fn new(creatures: Vec<Creature>, fight: Fight, ground: Ground, clock: Clock) -> Self {
        let mut world = Self { fight, ground, clock, ..Self::default() };
        for creature in creatures {
            world.creatures.insert(creature.id.clone(), creature.into());
        }
        world
    }

    /// Adds creatures that are each fetched when they are first asked for, so that a question about one reads few.
    pub fn add_on_demand(&mut self, ids: Vec<Id>, source: Rc<dyn CreatureSource>) {
        self.creatures.extend(ids.into_iter().map(|id| (id, OnceCell::new())));
        self.source = Some(source);
    }

    /// By id.
    pub fn creatures(&self) -> impl Iterator<Item = &Creature> {
        self.creatures.iter().map(|(id, cell)| self.fetched(id, cell))
    }

    pub fn ids(&self) -> Vec<Id> {
        self.creatures.keys().cloned().collect()
    }

    pub fn has(&self, id: &Id) -> bool {
        self.creatures.contains_key(id)
    }

    /// An effect can outlive its source, so an unknown id gives a creature with nothing recorded.
    pub fn creature(&self, id: &Id) -> &Creature {
        match self.creatures.get(id) {
            Some(cell) => self.fetched(id, cell),
            None => self.departed.get(id).unwrap_or(&self.nobody),
        }
    }

    fn fetched<'a>(&self, id: &Id, cell: &'a OnceCell<Creature>) -> &'a Creature {
        cell.get_or_init(|| self.source.as_ref().map(|source| source.creature(id)).unwrap_or_default())
    }

    /// A creature must have been fetched before it can be changed or moved.
    fn fetch(&self, id: &Id) {
        if self.source.is_some() {
            self.creature(id);
        }
    }

    pub fn creature_mut(&mut self, id: &Id) -> &mut Creature {
        self.fetch(id);
        match self.creatures.get_mut(id).and_then(OnceCell::get_mut) {
            Some(creature) => {
                self.touched.insert(id.clone());
                creature
            }
            None => self.departed.entry(id.clone()).or_default(),
        }
    }

    pub fn add(&mut self, creature: Creature) {
        self.touched.insert(creature.id.clone());
        self.creatures.insert(creature.id.clone(), creature.into());
    }

    pub fn remove(&mut self, id: &Id) {
        self.fetch(id);
        if let Some(creature) = self.creatures.remove(id).and_then(OnceCell::into_inner) {
            self.touched.insert(id.clone());
            self.departed.insert(id.clone(), creature);
        }
    }

    pub fn is_touched(&self, id: &Id) -> bool {
        self.touched.contains(id)
    }

    /// The creatures that may have changed, come or gone since this was last asked.
    pub fn take_touched(&mut self) -> BTreeSet<Id> {
        std::mem::take(&mut self.touched)
    }

    pub fn next_serial(&mut self) -> i64 {
        self.clock.serial += 1;
        self.clock.serial
    }

    pub fn next_id(&mut self) -> Id {
        Id(format!("#{}", self.next_serial()).into())
    }

    /// Who may be on the map: the fight's order, or else those who are exploring.
    pub fn tokens(&self) -> &[Combatant] {
        if self.fight.is_running { &self.fight.order } else { &self.ground.visit.tokens }
    }

    pub fn tokens_mut(&mut self) -> &mut [Combatant] {
        if self.fight.is_running { &mut self.fight.order } else { &mut self.ground.visit.tokens }
    }

    pub fn token(&self, id: &Id) -> Option<&Combatant> {
        self.token_place(id).map(|place| &self.tokens()[place])
    }

    pub fn token_mut(&mut self, id: &Id) -> Option<&mut Combatant> {
        self.token_place(id).map(|place| &mut self.tokens_mut()[place])
    }

    fn token_place(&self, id: &Id) -> Option<usize> {
        if self.fight.is_running { self.fight.place_of(id) } else { self.tokens().iter().position(|it| it.id == *id) }
    }

    /// What the order calls it. A character may fight under another name than its sheet's.
    pub fn name_in_fight(&self, id: &Id) -> &str {
        self.fight.combatant(id).and_then(|combatant| combatant.alias.as_deref()).unwrap_or(&self.creature(id).name)
    }

    /// What the players call it.
    pub fn public_name(&self, id: &Id) -> &str {
        self.creature(id).known_as.as_deref().unwrap_or_else(|| self.name_in_fight(id))
    }

    /// The running effect with this number, and its bearer.
    pub fn effect(&self, number: i64) -> Option<(&Id, &Effect)> {
        self.creatures().find_map(|bearer| Some((&bearer.id, bearer.effects.iter().find(|it| it.id == number)?)))
    }

    /// The bearer and number of every running effect that fits.
    pub fn effects_where(&self, fits: &dyn Fn(&Creature, &Effect) -> bool) -> Vec<(Id, i64)> {
        let mut found = Vec::new();
        for bearer in self.creatures() {
            found.extend(bearer.effects.iter().filter(|it| fits(bearer, it)).map(|it| (bearer.id.clone(), it.id)));
        }
        found
    }
}
