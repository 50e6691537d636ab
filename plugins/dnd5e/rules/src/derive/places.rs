//! Sides, distances and cover. Without a map, everything is in reach and in the open.

use std::borrow::Cow;

use super::{Truth, View};
use crate::content::{Modifier, Side};
use crate::map::sight::{self, Cover};
use crate::map::{Board, FEET, Footprint, Square, Squares};
use crate::world::{Combatant, Id, Zone};

impl<'a> View<'a> {
    /// Whose side it fights on now. Zones ask for it, so it is made of the creature's own effects alone.
    pub fn is_party(self, id: &Id) -> bool {
        let creature = self.creature(id);
        let controls = |modifier: &Modifier| matches!(modifier, Modifier::Controlled);
        let control = creature.effects.iter().rev().find(|effect| effect.def.modifiers.iter().any(controls));
        let master = control.and_then(|effect| effect.source.as_ref());
        master.map_or(creature, |master| self.creature(master)).is_party()
    }

    pub fn are_foes(self, one: &Id, other: &Id) -> bool {
        self.is_party(one) != self.is_party(other)
    }

    /// Whether it is on another plane for now.
    pub fn is_absent(self, id: &Id) -> bool {
        let mut modifiers = self.creature(id).effects.iter().flat_map(|effect| &effect.def.modifiers);
        modifiers.any(|modifier| matches!(modifier, Modifier::Absent))
    }

    /// With the walls that spells have raised.
    pub fn map(self) -> Option<Board<'a>> {
        let ground = &self.world.ground;
        let plan = ground.map.as_deref()?;
        let mut walls = Cow::Borrowed(&plan.walls);
        for raised in ground.zones.iter().filter(|zone| zone.def.solid).filter_map(|zone| zone.squares.as_ref()) {
            walls.to_mut().add(raised);
        }
        Some(Board { plan, walls, doors: &ground.visit.doors })
    }

    pub fn footprint(self, id: &Id) -> Option<Footprint> {
        self.world.ground.map.as_ref()?;
        self.footprint_of(self.world.token(id)?)
    }

    pub fn footprint_of(self, token: &Combatant) -> Option<Footprint> {
        self.footprint_at(&token.id, token.position?, token.aloft)
    }

    /// If it were on this square, so many feet above the ground.
    pub fn footprint_at(self, id: &Id, at: Square, aloft: i64) -> Option<Footprint> {
        let standing = self.world.ground.map.as_ref()?.standing(at, self.size(id).side());
        Some(Footprint { height: standing.height + aloft, ..standing })
    }

    /// Everyone who stands on the map, in the fight's order.
    pub fn placed(self) -> Vec<(Id, Footprint)> {
        let present = self.world.tokens().iter().filter(|token| !self.is_absent(&token.id));
        present.filter_map(|token| Some((token.id.clone(), self.footprint_of(token)?))).collect()
    }

    /// For reach and range. None outside a fight, where there is time to walk over.
    pub fn feet_between(self, one: &Id, other: &Id) -> Option<i64> {
        if self.world.fight.is_running { self.feet_apart(one, other) } else { None }
    }

    pub fn feet_apart(self, one: &Id, other: &Id) -> Option<i64> {
        let feet = self.footprint(one)?.feet_to(self.footprint(other)?);
        Some(if self.are_joined(one, other) { feet.min(FEET) } else { feet })
    }

    pub fn is_in_water(self, id: &Id) -> bool {
        let Some(map) = self.world.ground.map.as_ref().filter(|map| !map.water.is_empty()) else { return false };
        self.world
            .token(id)
            .is_some_and(|it| it.aloft == 0 && self.footprint_of(it).is_some_and(|it| map.water.touches(it)))
    }

    /// By an effect's own modifier, as distances are asked for while modifiers are worked out.
    pub fn carries(self, carrier: &Id, id: &Id) -> bool {
        let mut own = self.creature(id).effects.iter().filter(|effect| effect.source.as_ref() == Some(carrier));
        carrier != id && own.any(|effect| effect.def.modifiers.iter().any(|it| matches!(it, Modifier::Carried)))
    }

    pub fn shares_space(self, id: &Id) -> bool {
        !self.standing(id, &|modifier| matches!(modifier, Modifier::SharesSpace)).is_empty()
    }

    pub(super) fn are_joined(self, one: &Id, other: &Id) -> bool {
        self.carries(one, other) || self.carries(other, one)
    }

    pub fn reach(self, id: &Id) -> i64 {
        let creature = self.creature(id);
        if creature.form().is_some() { self.block(id).reaches().1 } else { creature.reach.unwrap_or(FEET) }
    }

    /// From walls, and from other creatures in between.
    pub fn cover(self, attacker: &Id, target: &Id) -> Cover {
        self.cover_by(attacker, target, &|_| true)
    }

    /// Whether a creature that is larger than the target stands between the two.
    pub fn is_behind_larger(self, watcher: &Id, target: &Id) -> bool {
        let is_larger = |other: &Id| self.size(other) > self.size(target);
        self.cover_by(watcher, target, &is_larger) > self.cover_by(watcher, target, &|_| false)
    }

    /// From the map, and from the creatures that count.
    fn cover_by(self, attacker: &Id, target: &Id, counts: &dyn Fn(&Id) -> bool) -> Cover {
        let (Some(map), Some(from), Some(to)) = (self.map(), self.footprint(attacker), self.footprint(target)) else {
            return Cover::None;
        };
        if attacker == target || self.are_joined(attacker, target) {
            return Cover::None;
        }
        // Those who are above or below both of them are not in between.
        let (low, high) = (from.height.min(to.height), from.top().max(to.top()));
        let is_level = |own: &Footprint| own.top() >= low && own.height <= high;
        let others = self
            .placed()
            .into_iter()
            .filter(|(other, own)| other != attacker && other != target && is_level(own) && counts(other));
        sight::cover(&map, from, to, &others.flat_map(|(_, footprint)| footprint.squares()).collect())
    }

    pub fn is_inside(self, id: &Id, zone: &Zone) -> Truth {
        let source = zone.source.as_ref();
        let is_spared = match zone.def.side {
            _ if zone.around.is_some() && source == Some(id) => return zone.def.with_source.into(),
            Some(side) => source.is_some_and(|source| self.are_foes(source, id) != (side == Side::Foes)),
            None => false,
        };
        if self.is_absent(id) {
            return Truth::No;
        }
        let centre = source.filter(|_| zone.around.is_some()).and_then(|source| self.footprint(source));
        match (self.footprint(id), &zone.squares, centre.zip(zone.around)) {
            (Some(own), Some(squares), _) => (!is_spared && squares.touches(own) && zone.spans(own)).into(),
            (Some(own), _, Some((centre, feet))) => {
                (!is_spared && own.feet_to(centre) <= feet && !self.is_walled_off(centre, own)).into()
            }
            _ if zone.casting.is_some() => zone.named.contains(id).into(),
            _ if is_spared || (self.world.fight.is_running && self.world.fight.place_of(id).is_none()) => Truth::No,
            _ => Truth::Unknown,
        }
    }

    /// Where a zone lies now.
    pub fn squares_of(self, zone: &Zone) -> Squares {
        let centre = zone.source.as_ref().and_then(|source| self.footprint(source));
        match (&self.world.ground.map, centre.zip(zone.around)) {
            (Some(map), Some((centre, feet))) => centre.around(feet / FEET).within(map.bounds()).into(),
            _ => zone.squares.clone().unwrap_or_default(),
        }
    }

    /// Those within 5 ft who put its ranged attacks at a disadvantage.
    pub fn pressing(self, id: &Id) -> Vec<Id> {
        let Some(own) = self.footprint(id) else { return Vec::new() };
        let near = self.placed().into_iter().filter(|(_, footprint)| footprint.feet_to(own) <= FEET);
        near.map(|(other, _)| other).filter(|other| self.watches(other, id)).collect()
    }

    pub(super) fn has_ally_beside(self, id: &Id, other: &Id) -> Truth {
        let helps = |ally: &Id| ally != id && ally != other && self.are_foes(ally, other) && self.can_act(ally);
        match self.footprint(other) {
            Some(there) => {
                let is_beside = |own: Footprint| own.feet_to(there) <= FEET && !self.is_walled_off(own, there);
                self.placed().iter().any(|(ally, own)| is_beside(*own) && helps(ally)).into()
            }
            None if self.world.fight.is_running && !self.world.fight.combatants().iter().any(|it| helps(&it.id)) => {
                Truth::No
            }
            None => Truth::Unknown,
        }
    }

    /// The weakest other foe that it knows of, that is within 5 ft of this one, and in its reach. Without a map, any.
    pub fn foe_beside(self, id: &Id, other: &Id) -> Option<Id> {
        let is_near = |foe: &Id| {
            self.feet_apart(other, foe).is_none_or(|feet| feet <= FEET)
                && self.feet_apart(id, foe).is_none_or(|feet| feet <= self.reach(id))
                && self.footprint(foe).is_some() == self.footprint(other).is_some()
                && !self.are_walled_apart(id, foe)
        };
        let is_open = |foe: &Id| {
            let creature = self.creature(foe);
            !creature.is_down() && !creature.hidden && !self.is_absent(foe)
        };
        let foes = self.world.fight.ids().into_iter().filter(|foe| foe != other && self.are_foes(id, foe));
        foes.filter(|foe| is_open(foe) && is_near(foe)).min_by_key(|foe| self.creature(foe).hit_points())
    }

    pub(super) fn has_charged(self, id: &Id, other: &Id, feet: i64) -> Truth {
        let (Some(own), Some(there)) = (self.footprint(id), self.footprint(other)) else { return Truth::Unknown };
        let start = self.world.fight.combatant(id).and_then(|combatant| combatant.moved_from);
        start.is_some_and(|start| own.moved_to(start).feet_to(there) - own.feet_to(there) >= feet).into()
    }

    fn is_walled_off(self, from: Footprint, to: Footprint) -> bool {
        self.map().is_some_and(|map| sight::is_walled_off(&map, from, to))
    }
}
