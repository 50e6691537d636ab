//! Sides, distances, sight and cover. Without a map, everything is in reach and in the open.

use super::{Truth, View};
use crate::content::{Deed, Modifier, Obscurity, Side};
use crate::map::route::{Bystander, Terrain};
use crate::map::sight::{self, Cover};
use crate::map::{Battlefield, FEET, Footprint, Squares};
use crate::terms::{Condition, Sense};
use crate::world::{Combatant, Id, Zone};

/// Why one creature cannot see another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Blindness {
    Hidden,
    Blinded,
    Invisible,
    /// By the zone of this name.
    Obscured(String),
}

impl View<'_> {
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
    pub fn map(self) -> Option<Battlefield> {
        let mut map = self.world.ground.map.clone()?;
        for zone in self.world.ground.zones.iter().filter(|zone| zone.def.solid) {
            map.walls.add(&zone.squares.unwrap_or_default());
        }
        Some(map)
    }

    pub fn footprint(self, id: &Id) -> Option<Footprint> {
        self.footprint_of(self.world.fight.combatant(id)?)
    }

    pub fn footprint_of(self, combatant: &Combatant) -> Option<Footprint> {
        self.world.ground.map.as_ref()?;
        Some(Footprint { at: combatant.position?, side: self.size(&combatant.id).side() })
    }

    /// Everyone who stands on the map, in the fight's order.
    pub fn placed(self) -> Vec<(Id, Footprint)> {
        let present = self.world.fight.combatants().iter().filter(|combatant| !self.is_absent(&combatant.id));
        present.filter_map(|combatant| Some((combatant.id.clone(), self.footprint_of(combatant)?))).collect()
    }

    pub fn feet_between(self, one: &Id, other: &Id) -> Option<i64> {
        let feet = self.footprint(one)?.feet_to(self.footprint(other)?);
        Some(if self.are_joined(one, other) { feet.min(FEET) } else { feet })
    }

    /// By an effect's own modifier, as distances are asked for while modifiers are worked out.
    pub fn carries(self, carrier: &Id, id: &Id) -> bool {
        let mut own = self.creature(id).effects.iter().filter(|effect| effect.source.as_ref() == Some(carrier));
        carrier != id && own.any(|effect| effect.def.modifiers.iter().any(|it| matches!(it, Modifier::Carried)))
    }

    pub fn shares_space(self, id: &Id) -> bool {
        !self.standing(id, &|modifier| matches!(modifier, Modifier::SharesSpace)).is_empty()
    }

    fn are_joined(self, one: &Id, other: &Id) -> bool {
        self.carries(one, other) || self.carries(other, one)
    }

    pub fn reach(self, id: &Id) -> i64 {
        let creature = self.creature(id);
        if creature.form().is_some() { self.block(id).reaches().1 } else { creature.reach.unwrap_or(FEET) }
    }

    /// From walls, and from other creatures in between.
    pub fn cover(self, attacker: &Id, target: &Id) -> Cover {
        let (Some(map), Some(from), Some(to)) = (self.map(), self.footprint(attacker), self.footprint(target)) else {
            return Cover::None;
        };
        if attacker == target || self.are_joined(attacker, target) {
            return Cover::None;
        }
        let others = self.placed().into_iter().filter(|(other, _)| other != attacker && other != target);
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
            (Some(own), Some(squares), _) => (!is_spared && squares.touches(own)).into(),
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
            (Some(map), Some((centre, feet))) => {
                map.squares().filter(|square| centre.feet_to(Footprint::one(*square)) <= feet).collect()
            }
            _ => zone.squares.unwrap_or_default(),
        }
    }

    pub fn blindness(self, watcher: &Id, seen: &Id) -> Option<Blindness> {
        if self.creature(seen).hidden { Some(Blindness::Hidden) } else { self.obstruction(watcher, seen) }
    }

    /// Whether it is a foe that is up and can see the other: one that could strike as they leave, or spoil their aim.
    pub fn watches(self, watcher: &Id, other: &Id) -> bool {
        self.are_foes(watcher, other) && self.can_act(watcher) && self.obstruction(watcher, other).is_none()
    }

    /// Those within 5 ft who put its ranged attacks at a disadvantage.
    pub fn pressing(self, id: &Id) -> Vec<Id> {
        let Some(own) = self.footprint(id) else { return Vec::new() };
        let near = self.placed().into_iter().filter(|(_, footprint)| footprint.feet_to(own) <= FEET);
        near.map(|(other, _)| other).filter(|other| self.watches(other, id)).collect()
    }

    /// Whether the players know where it stands.
    pub fn is_located(self, id: &Id) -> bool {
        let party = || self.world.fight.combatants().iter().filter(|it| self.creature(&it.id).is_party());
        let creature = self.creature(id);
        creature.is_party()
            || (creature.is_seen()
                && (!self.has(id, Condition::Invisible) || party().any(|it| self.obstruction(&it.id, id).is_none())))
    }

    /// The map as a mover meets it, among those that `counts` takes. None if it is not on the map.
    pub fn terrain<'m>(self, map: &'m Battlefield, id: &Id, counts: &dyn Fn(&Id) -> bool) -> Option<Terrain<'m>> {
        let (start, size) = (self.footprint(id)?, self.size(id));
        let has = |wanted: &dyn Fn(&Modifier) -> bool| !self.standing(id, wanted).is_empty();
        let is_safe = self.world.fight.combatant(id)?.disengaged || has(&|it| matches!(it, Modifier::ProvokesNothing));
        let is_nimble = has(&|it| matches!(it, Modifier::PassesLarger));
        let stride = self.movement_left(id) + self.speed(id);
        let bystander = |(other, footprint): (Id, Footprint)| {
            let larger_by = self.size(&other) as i64 - size as i64;
            let bars_the_way = self.are_foes(&other, id) && larger_by.abs() < 2 && !(is_nimble && larger_by > 0);
            let is_near = footprint.feet_to(start) <= stride + self.reach(&other);
            let can_strike = !is_safe && is_near && self.watches(&other, id) && self.can_react(&other);
            Bystander { threatens: can_strike.then(|| self.reach(&other)), id: other, footprint, bars_the_way }
        };
        let is_met = |other: &Id| other != id && counts(other) && !self.carries(id, other);
        let others = self.placed().into_iter().filter(|(other, _)| is_met(other)).map(bystander).collect();
        let mut costly = Vec::new();
        if !has(&|modifier| matches!(modifier, Modifier::IgnoresPlainTerrain)) {
            costly.push((map.difficult, 2));
        }
        for zone in &self.world.ground.zones {
            let is_foe = zone.source.as_ref().is_none_or(|source| self.are_foes(source, id));
            let halves = zone.def.modifiers.iter().any(|modifier| matches!(modifier, Modifier::SpeedHalved));
            // Speed that is halved on the way comes to the same as ground that costs double.
            let cost = zone.def.movement_cost.or((halves && self.is_inside(id, zone) == Truth::No).then_some(2));
            let is_own_aura = zone.around.is_some() && zone.source.as_ref() == Some(id);
            if let Some(cost) =
                cost.filter(|_| !is_own_aura && zone.def.side.is_none_or(|it| is_foe == (it == Side::Foes)))
            {
                costly.push((self.squares_of(zone), cost.max(1)));
            }
        }
        if has(&|modifier| matches!(modifier, Modifier::IgnoresTerrain)) {
            costly.clear();
        }
        Some(Terrain::new(map, start, others, &costly))
    }

    pub(super) fn has_ally_beside(self, id: &Id, other: &Id) -> Truth {
        let helps = |ally: &Id| ally != id && ally != other && self.are_foes(ally, other) && self.can_act(ally);
        match self.footprint(other) {
            Some(there) => self.placed().iter().any(|(ally, own)| own.feet_to(there) <= FEET && helps(ally)).into(),
            None if self.world.fight.is_running && !self.world.fight.combatants().iter().any(|it| helps(&it.id)) => {
                Truth::No
            }
            None => Truth::Unknown,
        }
    }

    pub(super) fn has_charged(self, id: &Id, other: &Id, feet: i64) -> Truth {
        let (Some(own), Some(there)) = (self.footprint(id), self.footprint(other)) else { return Truth::Unknown };
        let start = self.world.fight.combatant(id).and_then(|combatant| combatant.moved_from);
        start.is_some_and(|start| own.moved_to(start).feet_to(there) - own.feet_to(there) >= feet).into()
    }

    pub(super) fn senses(self, watcher: &Id, seen: &Id, senses: &[Sense]) -> bool {
        let feet = self.feet_between(watcher, seen).unwrap_or(FEET).max(FEET);
        senses.iter().any(|sense| self.sense(watcher, *sense) >= feet)
    }

    fn is_walled_off(self, from: Footprint, to: Footprint) -> bool {
        let map = self.map().filter(|map| !map.walls.is_empty());
        map.is_some_and(|map| sight::cover(&map, from, to, &Squares::default()) == Cover::Total)
    }

    /// What keeps it from seeing someone who is not hiding.
    fn obstruction(self, watcher: &Id, seen: &Id) -> Option<Blindness> {
        let has = |senses: &[Sense]| self.senses(watcher, seen, senses);
        let mut cause = None;
        if !self.bans(watcher, Deed::See).is_empty() {
            cause = Some(Blindness::Blinded);
        } else if self.has(seen, Condition::Invisible) && !has(&[Sense::Truesight, Sense::SeesInvisible]) {
            cause = Some(Blindness::Invisible);
        }
        for zone in &self.world.ground.zones {
            let Some(obscurity) = zone.def.obscures else { continue };
            let ends = self.footprint(watcher).zip(self.footprint(seen));
            let is_between = ends.is_some_and(|(from, to)| sight::passes_through(from, to, &self.squares_of(zone)));
            let is_in_the_way = is_between || [watcher, seen].iter().any(|it| self.is_inside(it, zone) == Truth::Yes);
            if is_in_the_way && (obscurity == Obscurity::Fog || !has(&[Sense::Truesight, Sense::MagicalDarkvision])) {
                cause.get_or_insert_with(|| Blindness::Obscured(zone.name.to_string()));
            }
        }
        cause.filter(|_| !has(&[Sense::Blindsight]))
    }
}
