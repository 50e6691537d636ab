//! Everything that holds for a creature: its traits, its effects, the zones that it is in, and its conditions.

use std::rc::Rc;

use super::{Facts, Scope, Truth, View};
use crate::amount::Amount;
use crate::content::{Affliction, Deed, EffectDef, Feature, Formula, Modifier, Predicate, Trigger, ZoneDef};
use crate::terms::Condition;
use crate::world::{Creature, Id, Numbers};

/// What a [`Holding`] is, and the number that the world knows it by.
#[derive(Clone)]
pub enum Link {
    Feature(Rc<Feature>),
    Condition(Rc<Feature>),
    Effect(Rc<EffectDef>, i64),
    Zone(Rc<ZoneDef>, Rc<str>, i64),
}

/// One origin of modifiers and triggers.
#[derive(Clone)]
pub struct Holding {
    pub link: Link,
    pub source: Option<Id>,
    pub casting: Option<i64>,
    /// None for a trait, whose numbers are its bearer's of the moment.
    pub numbers: Option<Numbers>,
    /// Unknown for an aura where there is no map.
    pub applies: Truth,
}

/// A modifier that holds, or may.
#[derive(Clone)]
pub struct Found {
    pub modifier: Modifier,
    pub holding: Holding,
    pub truth: Truth,
    /// The predicate that it hangs on, if its truth is unknown.
    pub proviso: Option<Predicate>,
}

impl Found {
    pub fn is_from_feature(&self) -> bool {
        matches!(self.holding.link, Link::Feature(_))
    }
}

impl Holding {
    pub fn of_feature(feature: &Rc<Feature>, owner: &Id) -> Self {
        let link = Link::Feature(Rc::clone(feature));
        Self { link, source: Some(owner.clone()), casting: None, numbers: None, applies: Truth::Yes }
    }

    pub fn name(&self) -> &str {
        match &self.link {
            Link::Feature(feature) | Link::Condition(feature) => &feature.name,
            Link::Effect(def, _) => &def.name,
            Link::Zone(_, name, _) => name,
        }
    }

    /// The weapon that its rules mean by `this_weapon`.
    pub fn weapon(&self) -> &str {
        match &self.link {
            Link::Feature(feature) if !feature.item.is_empty() => &feature.item,
            Link::Effect(def, _) => def.on_weapon.as_ref().map_or(&def.name, |coating| &coating.weapon),
            _ => self.name(),
        }
    }

    pub fn conditions(&self) -> &[Condition] {
        match &self.link {
            Link::Feature(feature) | Link::Condition(feature) => &feature.conditions,
            Link::Effect(def, _) => &def.conditions,
            Link::Zone(def, ..) => &def.conditions,
        }
    }

    pub fn modifiers(&self) -> &[Modifier] {
        match &self.link {
            Link::Feature(feature) | Link::Condition(feature) => &feature.modifiers,
            Link::Effect(def, _) => &def.modifiers,
            Link::Zone(def, ..) => &def.modifiers,
        }
    }

    pub fn triggers(&self) -> &[Trigger] {
        match &self.link {
            Link::Feature(feature) | Link::Condition(feature) => &feature.triggers,
            Link::Effect(def, _) => &def.triggers,
            Link::Zone(def, ..) => &def.triggers,
        }
    }
}

impl View<'_> {
    pub fn holdings(self, id: &Id) -> Vec<Holding> {
        self.holdings_with(id, &|feature| !feature.modifiers.is_empty() || !feature.triggers.is_empty())
    }

    /// The same, but that a feature which `wanted` does not take may be left out. A character has dozens.
    pub fn holdings_with(self, id: &Id, wanted: &dyn Fn(&Feature) -> bool) -> Vec<Holding> {
        let bearer = self.creature(id);
        let mut all = self.holdings_but_conditions(bearer, wanted);
        for (condition, source) in self.conditions_among(bearer, &all) {
            let link = Link::Condition(self.content.condition(condition));
            let numbers = Numbers { level: bearer.exhaustion, ..Numbers::default() };
            all.push(Holding { link, source, casting: None, numbers: Some(numbers), applies: Truth::Yes });
        }
        all
    }

    /// Each once, in the order that they came. Exhaustion has levels, and is not among them.
    pub fn conditions(self, id: &Id) -> Vec<Condition> {
        let mut conditions = Vec::new();
        for (condition, _) in self.conditions_of(self.creature(id)) {
            if condition != Condition::Exhaustion && !conditions.contains(&condition) {
                conditions.push(condition);
            }
        }
        conditions
    }

    pub fn has(self, id: &Id, condition: Condition) -> bool {
        self.conditions_of(self.creature(id)).iter().any(|(held, _)| *held == condition)
    }

    /// The modifiers that `wanted` picks and that hold or may, given the other party and what is happening.
    pub fn modifiers(
        self,
        id: &Id,
        other: Option<&Id>,
        facts: &Facts,
        wanted: &dyn Fn(&Modifier) -> bool,
    ) -> Vec<Found> {
        let mut found = Vec::new();
        for holding in self.holdings_with(id, &|feature| has_any(&feature.modifiers, wanted)) {
            if has_any(holding.modifiers(), wanted) {
                let search =
                    Search { view: self, holding: &holding, scope: self.scope_of(&holding, id, other, facts), wanted };
                search.gather(holding.modifiers(), holding.applies, None, &mut found);
            }
        }
        found
    }

    /// Those that are sure to hold when nothing in particular is happening.
    pub fn standing(self, id: &Id, wanted: &dyn Fn(&Modifier) -> bool) -> Vec<Found> {
        self.sure(id, None, &Facts::default(), wanted)
    }

    pub fn sure(self, id: &Id, other: Option<&Id>, facts: &Facts, wanted: &dyn Fn(&Modifier) -> bool) -> Vec<Found> {
        let mut found = self.modifiers(id, other, facts, wanted);
        found.retain(|found| found.truth == Truth::Yes);
        found
    }

    /// What stops it from doing this, each with its source.
    pub fn bans(self, id: &Id, deed: Deed) -> Vec<Holding> {
        let bans = self.standing(id, &|modifier| matches!(modifier, Modifier::Cannot(deeds) if deeds.contains(&deed)));
        bans.into_iter().map(|found| found.holding).collect()
    }

    pub fn is_immune_to(self, id: &Id, condition: Condition, other: Option<&Id>, facts: &Facts) -> bool {
        let grants = |modifier: &Modifier| matches!(modifier, Modifier::ImmuneTo(all) if all.contains(&condition));
        self.block(id).immune_to.contains(&condition) || !self.sure(id, other, facts, &grants).is_empty()
    }

    /// What a formula of a modifier comes to for its bearer.
    pub fn amount_of(self, bearer: &Id, found: &Found, formula: &Formula) -> Amount {
        self.amount_during(bearer, found, formula, &Facts::default())
    }

    /// The same, for a formula that may ask about what is happening.
    pub fn amount_during(self, bearer: &Id, found: &Found, formula: &Formula, facts: &Facts) -> Amount {
        self.evaluate(formula, self.scope_of(&found.holding, bearer, None, facts))
    }

    pub fn scope_of<'s>(
        self,
        holding: &'s Holding,
        bearer: &'s Id,
        other: Option<&'s Id>,
        facts: &'s Facts,
    ) -> Scope<'s> {
        let numbers = match &holding.link {
            Link::Feature(feature) => self.numbers_of(bearer, feature),
            _ => holding.numbers.unwrap_or_default(),
        };
        let (source, weapon) = (holding.source.as_ref(), holding.weapon());
        Scope { subject: bearer, other, source, owner: Some(bearer), weapon, numbers, facts }
    }

    fn conditions_of(self, bearer: &Creature) -> Vec<(Condition, Option<Id>)> {
        self.conditions_among(bearer, &self.holdings_but_conditions(bearer, &|_| false))
    }

    fn holdings_but_conditions(self, bearer: &Creature, wanted: &dyn Fn(&Feature) -> bool) -> Vec<Holding> {
        let (id, effects) = (&bearer.id, &bearer.effects);
        let is_immunity = |modifier: &Modifier| matches!(modifier, Modifier::ImmuneTo(_) | Modifier::Suspends(_));
        let holds = |it: &Feature| wanted(it) || !it.conditions.is_empty() || it.modifiers.iter().any(is_immunity);
        let mut all: Vec<Holding> =
            self.features_of(bearer, &holds).iter().map(|it| Holding::of_feature(it, id)).collect();
        for (index, effect) in effects.iter().enumerate().filter(|(_, effect)| !effect.is_casting()) {
            let is_outdone = |later: &crate::world::Effect| {
                later.name() == effect.name() && !later.is_casting() && later.source != effect.source
            };
            // Two that hold a condition or a trigger each belong to their own source, and both count.
            let counts_once = !effect.def.stacks && effect.def.conditions.is_empty() && effect.def.triggers.is_empty();
            let is_dormant = effect.def.kind.is_some_and(|kind| self.is_dormant(bearer, kind));
            if !(is_dormant || counts_once && effects[index + 1..].iter().any(is_outdone)) {
                all.push(Holding {
                    link: Link::Effect(Rc::clone(&effect.def), effect.id),
                    source: effect.source.clone(),
                    casting: effect.casting,
                    numbers: effect.numbers,
                    applies: Truth::Yes,
                });
            }
        }
        for zone in &self.world.ground.zones {
            let applies = self.is_inside(id, zone);
            // Of namesakes, one's own aura among them, only the strongest counts.
            let strength = |held: &Holding| match &held.link {
                Link::Zone(_, name, _) if *name == zone.name => Some((held.applies, held.numbers?.modifier)),
                Link::Feature(own)
                    if own.aura.is_some() && *own.name == *zone.name && zone.source.as_ref() != Some(id) =>
                {
                    Some((Truth::Yes, self.numbers_of(id, own).modifier))
                }
                _ => None,
            };
            if applies != Truth::No && all.iter().all(|held| strength(held) < Some((applies, zone.numbers.modifier))) {
                all.retain(|held| strength(held).is_none());
                all.push(Holding {
                    link: Link::Zone(Rc::clone(&zone.def), Rc::clone(&zone.name), zone.id),
                    source: zone.source.clone(),
                    casting: zone.casting,
                    numbers: Some(zone.numbers),
                    applies,
                });
            }
        }
        all
    }

    /// Whether one of its features keeps effects of this kind from working.
    fn is_dormant(self, bearer: &Creature, kind: Affliction) -> bool {
        let stills = |modifier: &Modifier| matches!(modifier, Modifier::Dormant(kinds) if kinds.contains(&kind));
        !self.features_of(bearer, &|feature| feature.modifiers.iter().any(stills)).is_empty()
    }

    /// Each with its source. An immunity suppresses one, unless it was set by hand.
    fn conditions_among(self, bearer: &Creature, holdings: &[Holding]) -> Vec<(Condition, Option<Id>)> {
        let is_immune = |condition: &Condition| {
            let grants = |modifier: &Modifier| matches!(modifier, Modifier::ImmuneTo(all) if all.contains(condition));
            self.block_of(bearer).immune_to.contains(condition)
                || holdings.iter().any(|it| it.modifiers().iter().any(grants))
        };
        let is_suspended = |condition: &Condition| {
            let suspends = |modifier: &Modifier| matches!(modifier, Modifier::Suspends(all) if all.contains(condition));
            holdings.iter().any(|it| it.applies == Truth::Yes && it.modifiers().iter().any(suspends))
        };
        let mut conditions = Vec::new();
        for holding in holdings.iter().filter(|holding| holding.applies == Truth::Yes) {
            for condition in holding.conditions().iter().filter(|condition| !is_suspended(condition)) {
                let entry = (*condition, holding.source.clone());
                if (holding.numbers.is_none() || !is_immune(condition)) && !conditions.contains(&entry) {
                    conditions.push(entry);
                }
            }
        }
        if bearer.exhaustion > 0 {
            conditions.push((Condition::Exhaustion, None));
        }
        conditions
    }
}

fn has_any(modifiers: &[Modifier], wanted: &dyn Fn(&Modifier) -> bool) -> bool {
    modifiers.iter().any(|modifier| match modifier {
        Modifier::If(conditional) => has_any(&conditional.then, wanted),
        other => wanted(other),
    })
}

struct Search<'a> {
    view: View<'a>,
    holding: &'a Holding,
    scope: Scope<'a>,
    wanted: &'a dyn Fn(&Modifier) -> bool,
}

impl Search<'_> {
    fn gather(&self, modifiers: &[Modifier], truth: Truth, proviso: Option<&Predicate>, found: &mut Vec<Found>) {
        for modifier in modifiers {
            match modifier {
                Modifier::If(conditional) if has_any(&conditional.then, self.wanted) => {
                    match self.view.test(&conditional.test, self.scope) {
                        Truth::No => {}
                        Truth::Unknown => {
                            self.gather(&conditional.then, Truth::Unknown, Some(&conditional.test), found)
                        }
                        Truth::Yes => self.gather(&conditional.then, truth, proviso, found),
                    }
                }
                Modifier::If(_) => {}
                _ if (self.wanted)(modifier) => {
                    let proviso = proviso.map(|proviso| self.view.deciding_part(proviso, self.scope));
                    found.push(Found { modifier: modifier.clone(), holding: self.holding.clone(), truth, proviso });
                }
                _ => {}
            }
        }
    }
}
