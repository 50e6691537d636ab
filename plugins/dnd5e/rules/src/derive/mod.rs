//! Every number that follows from a creature's stat block, effects and surroundings. Nothing else works one out.

mod actions;
mod casting;
mod holdings;
mod numbers;
mod places;
mod predicates;
mod terrain;
mod vision;

use std::rc::Rc;

pub use actions::{Action, ActionKind};
pub use casting::{Granted, SlotCount};
pub use holdings::{Found, Holding, Link};
pub use numbers::{ArmorClass, Bonus, HitDiceCount};
pub use predicates::{Facts, Scope, Truth};
pub use vision::Blindness;

use crate::content::{Feature, Spell, StatBlock};
use crate::edition::{Edition, Rules};
use crate::terms::Condition;
use crate::world::{Creature, Id, World};

/// Where the engine finds what it does not hold itself. An entry is asked for only when it is needed.
pub trait Content {
    fn edition(&self) -> Edition;
    /// What a character's sheet comes to.
    fn sheet(&self, character: &Id) -> Option<Rc<StatBlock>>;
    /// A character's attacks, those in hand first and its fists last.
    fn weapons(&self, character: &Id) -> Vec<Rc<Feature>>;
    fn stat_block(&self, name: &str) -> Option<Rc<StatBlock>>;
    /// A sheet may have spells of its own.
    fn spell(&self, caster: &Id, name: &str) -> Option<Rc<Spell>>;
    /// The same, if it has `reactions`. It is asked of every spell that a creature knows, so it must be cheap.
    fn reaction_spell(&self, caster: &Id, name: &str) -> Option<Rc<Spell>>;
    fn condition(&self, condition: Condition) -> Rc<Feature>;
    /// What any creature can do.
    fn basic_action(&self, name: &str) -> Option<Rc<Feature>>;
    /// What every creature has.
    fn common(&self) -> &[Rc<Feature>];
}

/// The world, read through its content.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub world: &'a World,
    pub content: &'a dyn Content,
    /// How many predicates are being answered, one for the sake of another.
    depth: u8,
}

impl<'a> View<'a> {
    pub fn new(world: &'a World, content: &'a dyn Content) -> Self {
        Self { world, content, depth: 0 }
    }

    pub fn rules(self) -> &'static Rules {
        self.content.edition().rules()
    }

    pub fn creature(self, id: &Id) -> &'a Creature {
        self.world.creature(id)
    }

    /// That of its form, if it has taken one. An empty one if it has none.
    pub fn block(self, id: &Id) -> Rc<StatBlock> {
        self.block_of(self.creature(id))
    }

    fn block_of(self, creature: &Creature) -> Rc<StatBlock> {
        let form = creature.form().and_then(|form| self.content.stat_block(&form.block));
        form.unwrap_or_else(|| self.own_block_of(creature))
    }

    /// Its own, while it is in a form that keeps its features.
    fn kept_block(self, creature: &Creature) -> Option<Rc<StatBlock>> {
        creature.form()?.same_features.then(|| self.own_block_of(creature))
    }

    /// Its own, while it is in a form that keeps its training.
    fn trained_block(self, creature: &Creature) -> Option<Rc<StatBlock>> {
        let form = creature.form()?;
        (form.same_features || form.same_training).then(|| self.own_block_of(creature))
    }

    /// Its stat block's, and those that it keeps in another form, as far as `wanted` takes them.
    pub fn features(self, id: &Id, wanted: &dyn Fn(&Feature) -> bool) -> Vec<Rc<Feature>> {
        self.features_of(self.creature(id), wanted)
    }

    fn features_of(self, creature: &Creature, wanted: &dyn Fn(&Feature) -> bool) -> Vec<Rc<Feature>> {
        let mut all: Vec<Rc<Feature>> = self.block_of(creature).features().filter(|it| wanted(it)).cloned().collect();
        if let Some(own) = self.kept_block(creature) {
            all.extend(own.features().filter(|it| !it.is_gear && wanted(it)).cloned());
        } else if let Some(own) = self.trained_block(creature).filter(|_| !creature.is_character()) {
            // A stat block keeps some of its spellcasting in features.
            all.extend(own.features().filter(|it| it.only_casts() && wanted(it)).cloned());
        }
        all
    }

    pub fn own_block(self, id: &Id) -> Rc<StatBlock> {
        self.own_block_of(self.creature(id))
    }

    fn own_block_of(self, creature: &Creature) -> Rc<StatBlock> {
        match &creature.block {
            _ if creature.is_character() => self.content.sheet(&creature.id).unwrap_or_default(),
            Some(name) => self.content.stat_block(name).unwrap_or_default(),
            None => Rc::default(),
        }
    }
}
