//! The map as one creature meets it: its speeds, what slows it, and who is in its way.

use super::{Truth, View};
use crate::content::{Deed, Modifier, Side};
use crate::map::route::{Budget, Bystander, Mover, Opens, Terrain};
use crate::map::{Board, Footprint, Squares};
use crate::terms::{Ability, Movement, Size};
use crate::world::Id;

/// The budget outside a fight. It is more than any way across the largest map costs.
const UNCOUNTED_FEET: i64 = 1_000_000_000;
/// With less, a creature cannot work a latch. That is most beasts, oozes and plants.
const INTELLIGENCE_FOR_DOORS: i64 = 4;

impl View<'_> {
    /// Among those that `counts` takes, and so many feet above the ground. None if it is not on the map.
    pub fn terrain<'m>(
        self,
        map: &'m Board<'m>,
        id: &Id,
        aloft: i64,
        counts: &dyn Fn(&Id) -> bool,
    ) -> Option<Terrain<'m>> {
        self.terrain_at(map, id, (aloft, None), counts)
    }

    /// The same, with the altitude that it holds if it flies.
    pub fn terrain_at<'m>(
        self,
        map: &'m Board<'m>,
        id: &Id,
        (aloft, altitude): (i64, Option<i64>),
        counts: &dyn Fn(&Id) -> bool,
    ) -> Option<Terrain<'m>> {
        let (token, size, dragged) = (self.world.token(id)?, self.size(id), self.dragged_by(id));
        let has = |wanted: &dyn Fn(&Modifier) -> bool| !self.standing(id, wanted).is_empty();
        let ignores_all = has(&|it| matches!(it, Modifier::IgnoresTerrain));
        let [walk, fly] = [Movement::Walk, Movement::Fly].map(|way| self.speed_of(id, way));
        let flies = fly > 0 && (fly >= walk || aloft > 0 || token.aloft > 0);
        let left = |speed: i64| match self.world.fight.combatant(id) {
            Some(own) => (speed * if own.dashed { 2 } else { 1 } - own.movement_used).max(0),
            None => UNCOUNTED_FEET,
        };
        let [swimming, climbing] = [Movement::Swim, Movement::Climb]
            .map(|way| Some(self.speed_of(id, way)).filter(|speed| *speed > 0).map(|speed| left(speed.max(walk))));
        let has_hands = self.score(id, Ability::Intelligence).is_none_or(|score| score >= INTELLIGENCE_FOR_DOORS);
        let feared = self.bans(id, Deed::ApproachSource).into_iter().filter_map(|ban| ban.source);
        let start = self.footprint(id)?;
        let mover = Mover {
            start,
            aloft,
            altitude: if flies { altitude } else { None },
            budget: Budget { on_foot: left(if flies { fly } else { self.speed_on_land(id) }), swimming, climbing },
            flies,
            keeps_to_water: walk == 0 && fly == 0 && map.plan.water.touches(start),
            ignores_difficult: ignores_all || has(&|it| matches!(it, Modifier::IgnoresPlainTerrain)),
            is_burdened: dragged.iter().any(|held| size as i64 - (self.size(held) as i64) < 2)
                && !has(&|it| matches!(it, Modifier::DragsFreely)),
            shares_space: false,
            opens: if has_hands && !token.budget.has_opened_door { Opens::Closed } else { Opens::Nothing },
            fears: feared.filter(|source| counts(source)).filter_map(|source| self.footprint(&source)).collect(),
            is_unhurried: !self.world.fight.is_running,
        };

        let (is_nimble, threats) = (has(&|it| matches!(it, Modifier::PassesLarger)), self.threats_to(id));
        let is_crowded = self.rules().everyone_is_in_the_way;
        let bystander = |(other, footprint): (Id, Footprint)| {
            let larger_by = self.size(&other) as i64 - size as i64;
            let (is_foe, is_tiny) = (self.are_foes(&other, id), self.size(&other) == Size::Tiny);
            let slows = is_crowded || (is_foe && !is_tiny);
            let is_blocking = is_foe && slows && larger_by.abs() < 2 && !(is_nimble && larger_by > 0);
            let bars_the_way = is_blocking && (is_crowded || self.can_act(&other));
            let threatens = threats.contains(&other).then(|| self.reach(&other));
            Bystander { footprint, slows, bars_the_way, threatens }
        };
        let is_met = |other: &Id| other != id && counts(other) && !self.carries(id, other) && !dragged.contains(other);
        let others: Vec<_> = self.placed().into_iter().filter(|(other, _)| is_met(other)).map(bystander).collect();
        Some(Terrain::new(map, mover, &others, if ignores_all { Vec::new() } else { self.costly_zones(id) }))
    }

    /// The foes that it could pass in this turn and that have a reaction to spend on it.
    pub fn threats_to(self, id: &Id) -> Vec<Id> {
        let (Some(own), Some(start)) = (self.world.fight.combatant(id), self.footprint(id)) else { return Vec::new() };
        if own.disengaged || !self.standing(id, &|it| matches!(it, Modifier::ProvokesNothing)).is_empty() {
            return Vec::new();
        }
        let (stride, dragged) = (self.movement_left(id) + self.speed(id), self.dragged_by(id));
        let can_strike = |(other, there): &(Id, Footprint)| {
            self.are_foes(other, id)
                && there.feet_to(start) <= stride + self.reach(other)
                && !self.carries(id, other)
                && !dragged.contains(other)
                && self.can_react(other)
                && self.bans(other, Deed::OpportunityAttack).is_empty()
        };
        self.placed().into_iter().filter(can_strike).map(|(other, _)| other).collect()
    }

    /// Those that it holds in a grapple, and does not carry inside it or on it.
    pub fn dragged_by(self, id: &Id) -> Vec<Id> {
        let is_held = |other: &&Id| self.tether(id, other).is_some() && !self.carries(id, other);
        self.world.tokens().iter().map(|token| &token.id).filter(is_held).cloned().collect()
    }

    /// How far from its holder a grappled creature may be.
    pub fn tether(self, holder: &Id, held: &Id) -> Option<i64> {
        let own = self.creature(held).effects.iter().filter(|effect| effect.source.as_ref() == Some(holder));
        if holder == held { None } else { own.filter_map(|effect| effect.tether).min() }
    }

    /// The squares of each zone that slows it, with what a foot of them costs.
    fn costly_zones(self, id: &Id) -> Vec<(Squares, i64)> {
        let mut costly = Vec::new();
        for zone in &self.world.ground.zones {
            let is_foe = zone.source.as_ref().is_none_or(|source| self.are_foes(source, id));
            let halves = zone.def.modifiers.iter().any(|modifier| matches!(modifier, Modifier::SpeedHalved));
            // Speed that is halved on the way comes to the same as ground that costs double.
            let cost = zone.def.movement_cost.or((halves && self.is_inside(id, zone) == Truth::No).then_some(2));
            let is_own_aura = zone.around.is_some() && zone.source.as_ref() == Some(id);
            let is_meant = !is_own_aura && zone.def.side.is_none_or(|it| is_foe == (it == Side::Foes));
            if let Some(cost) = cost
                && is_meant
                && self.footprint(id).is_none_or(|own| zone.spans(own))
            {
                costly.push((self.squares_of(zone), cost.max(1)));
            }
        }
        costly
    }
}
