//! A world with one sheet in it and nothing else, to ask the engine what that sheet comes to without any effect.

use std::rc::Rc;

use dnd5e_rules::content::{Feature, Spell, StatBlock};
use dnd5e_rules::derive::{Content, View};
use dnd5e_rules::edition::Edition;
use dnd5e_rules::terms::Condition;
use dnd5e_rules::world::{Creature, Id, Origin, World};

use super::Build;

pub struct BaseStats {
    pub id: Id,
    edition: Edition,
    block: Rc<StatBlock>,
    world: World,
}

impl BaseStats {
    pub fn new(build: &Build) -> Self {
        let mut world = World::default();
        world.add(Creature { origin: Origin::Character, ..Creature::default() });
        Self { id: Id::default(), edition: build.edition, block: Rc::clone(&build.block), world }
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
    fn edition(&self) -> Edition {
        self.edition
    }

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

    fn basic_action(&self, _: &str) -> Option<Rc<Feature>> {
        None
    }

    fn common(&self) -> &[Rc<Feature>] {
        &[]
    }
}
