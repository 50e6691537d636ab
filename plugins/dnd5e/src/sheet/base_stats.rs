//! A world with one sheet in it and nothing else, to ask the engine what that sheet comes to without any effect.

use std::rc::Rc;

use dnd5e_rules::content::{Feature, Spell, StatBlock};
use dnd5e_rules::derive::{Content, View};
use dnd5e_rules::terms::Condition;
use dnd5e_rules::world::{Creature, Id, Origin, World};

pub struct BaseStats {
    pub id: Id,
    block: Rc<StatBlock>,
    world: World,
}

impl BaseStats {
    pub fn new(block: &Rc<StatBlock>) -> Self {
        let mut world = World::default();
        world.add(Creature { origin: Origin::Character, ..Creature::default() });
        Self { id: Id::default(), block: Rc::clone(block), world }
    }

    pub fn view(&self) -> View<'_> {
        View::new(&self.world, self)
    }

    pub fn armor_class(&self) -> i64 {
        self.view().armor_class(&self.id).unwrap_or_default()
    }

    pub fn max_hit_points(&self) -> i64 {
        self.view().max_hit_points(&self.id).unwrap_or_default().max(1)
    }

    pub fn speed(&self) -> i64 {
        self.view().walking_speed(&self.id)
    }
}

impl Content for BaseStats {
    fn sheet(&self, _: &Id) -> Option<Rc<StatBlock>> {
        Some(Rc::clone(&self.block))
    }

    fn weapons(&self, _: &Id) -> Vec<Rc<Feature>> {
        Vec::new()
    }

    fn stat_block(&self, _: &str) -> Option<Rc<StatBlock>> {
        None
    }

    fn spell(&self, _: &Id, _: &str) -> Option<Rc<Spell>> {
        None
    }

    fn reaction_spell(&self, _: &Id, _: &str) -> Option<Rc<Spell>> {
        None
    }

    fn condition(&self, _: Condition) -> Rc<Feature> {
        Rc::default()
    }

    fn common(&self) -> &[Rc<Feature>] {
        &[]
    }
}
