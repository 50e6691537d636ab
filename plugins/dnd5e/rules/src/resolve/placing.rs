//! Putting creatures on squares, and finding room for those who have none.

use std::collections::BTreeMap;

use super::Referee;
use crate::intent::Placement;
use crate::map::sight::is_in_line;
use crate::map::{Board, Footprint, Room, Square, Squares};
use crate::refusal::{Obstacle, Refusal, Result};
use crate::terms::Movement;
use crate::world::{Combatant, Id};

/// In a dungeon, foes without a square start up to this many steps from the party.
const MEETING_STEPS: i64 = 6;

impl Referee<'_> {
    /// One after the other, so that one may take the square that another has just left.
    pub(super) fn place_all(&mut self, placements: &[Placement]) -> Result<()> {
        // Who has stood on each square during this call.
        let mut standers: BTreeMap<Square, Vec<Id>> = BTreeMap::new();
        let note = |standers: &mut BTreeMap<Square, Vec<Id>>, id: &Id, own: Footprint| {
            own.squares().for_each(|square| standers.entry(square).or_default().push(id.clone()));
        };
        self.view().placed().iter().for_each(|(id, own)| note(&mut standers, id, *own));
        let (carriers, mut newcomers) = (self.carriers(), Vec::new());
        for placement in placements {
            let (view, who) = (self.view(), &placement.who);
            if let Some(at) = placement.at {
                let (map, own) = (view.map().ok_or(Refusal::NoMap)?, Footprint::new(at, view.size(who).side()));
                let is_in_the_way = |other: &&Id| {
                    *other != who
                        && !view.carries(who, other)
                        && view.footprint(other).is_some_and(|it| it.overlaps(own))
                };
                let other = own.squares().filter_map(|square| standers.get(&square)).flatten().find(is_in_the_way);
                self.check_ground(&map, who, own, other.cloned())?;
                if self.world.token(who).is_none() {
                    newcomers.push(who.clone());
                }
                self.put(who, at);
                note(&mut standers, who, own);
                if carriers.contains(who) {
                    self.bring_along(who, &[])?;
                    self.view().placed().iter().for_each(|(id, own)| note(&mut standers, id, *own));
                }
            }
            self.mark(placement)?;
        }
        self.arrive_unnoticed(&newcomers);
        Ok(())
    }

    /// Outside a fight, gives each of these a square near the others.
    pub(super) fn gather(&mut self, ids: &[Id]) -> Result<()> {
        self.world.ground.map.as_ref().ok_or(Refusal::NoMap)?;
        for id in ids {
            if !self.world.fight.is_running && self.world.token(id).is_none() {
                self.world.ground.visit.tokens.push(Combatant { id: id.clone(), ..Combatant::default() });
            }
        }
        self.place_the_rest();
        Ok(())
    }

    /// In initiative order: takes away each square that no longer fits, then places everyone who has none. Those who
    /// were exploring the map have the first claim.
    pub(super) fn settle_tokens(&mut self) {
        let view = self.view();
        let Some(map) = view.map() else { return };
        let (tokens, explorers) = (self.world.tokens(), &self.world.ground.visit.tokens);
        let (mut places, later): (Vec<usize>, Vec<usize>) =
            (0..tokens.len()).partition(|place| explorers.iter().any(|it| it.id == tokens[*place].id));
        places.extend(later);
        let (mut unshared, mut displaced) = (Squares::default(), Vec::new());
        for place in places {
            let Some(own) = view.footprint_of(&tokens[place]) else { continue };
            let shares = view.creature(&tokens[place].id).is_down() || view.shares_space(&tokens[place].id);
            if !map.fits(own) || (!shares && unshared.touches(own)) {
                displaced.push(place);
            } else if !shares {
                unshared.fill(own.around(0));
            }
        }
        for place in displaced {
            self.world.tokens_mut()[place].position = None;
        }
        self.place_the_rest();
    }

    /// Gives a square to everyone who has none, as far as there is room.
    pub(super) fn place_the_rest(&mut self) {
        let view = self.view();
        let Some(map) = view.map() else { return };
        let tokens = self.world.tokens();
        let mut taken: Squares =
            tokens.iter().filter_map(|it| view.footprint_of(it)).flat_map(Footprint::squares).collect();
        let leader = tokens.iter().filter(|it| view.creature(&it.id).is_party()).find_map(|it| it.position);
        let meeting = meeting_place(&map, leader);
        // A square that was no good for one is no good for the next of its side and size, so each list is read once.
        let (mut choices, mut found) = (BTreeMap::new(), Vec::new());
        for (place, token) in tokens.iter().enumerate().filter(|(_, token)| token.position.is_none()) {
            let (side, is_party) = (view.size(&token.id).side(), view.creature(&token.id).is_party());
            let squares = choices.entry((side, is_party)).or_insert_with(|| match meeting {
                Some(meeting) => around_the_party(&map, meeting, is_party),
                None => from_the_edge(&map, side, is_party),
            });
            if let Some(own) =
                squares.map(|at| Footprint::new(at, side)).find(|it| map.fits(*it) && !taken.touches(*it))
            {
                taken.fill(own.around(0));
                found.push((place, own.at));
            }
        }
        drop(choices);
        for (place, at) in found {
            self.world.tokens_mut()[place].position = Some(at);
        }
    }

    /// For a creature that has grown: it takes the nearest place that it fits in, if there is one.
    pub(super) fn make_room(&mut self, id: &Id) {
        if let Some(own) = self.view().footprint(id)
            && self.check_room(id, own, &|_| true).is_err()
            && let Some(at) = self.nearest_room(id, Footprint::one(own.at))
        {
            self.put(id, at);
        }
    }

    /// On the same side of every wall and shut door.
    pub(super) fn nearest_room(&self, id: &Id, near: Footprint) -> Option<Square> {
        self.room_beside(id, near, near, &|_| true)
    }

    /// The same, among those that `counts` takes. Of equal places, it is the one nearest to `leaning`.
    pub(super) fn room_beside(
        &self,
        id: &Id,
        near: Footprint,
        leaning: Footprint,
        counts: &dyn Fn(&Id) -> bool,
    ) -> Option<Square> {
        let (map, side) = (self.view().map()?, self.view().size(id).side());
        let others = self.view().placed().into_iter().filter(|(other, _)| other != id && counts(other));
        let taken: Squares = others.flat_map(|(_, it)| it.squares()).collect();
        let (mut free, mut most_steps) = (Vec::new(), i64::MAX);
        for (at, steps) in map.spreading_from(near.at) {
            if steps > most_steps {
                break;
            }
            let own = Footprint::new(at, side);
            if map.fits(own) && !taken.touches(own) {
                // Steps count between top-left squares, so a few more may still be as near.
                most_steps = most_steps.min(steps + side + near.side - 2);
                free.push(own);
            }
        }
        let off_centre = |(dx, dy): (i64, i64)| dx * dx + dy * dy;
        let best =
            free.into_iter().min_by_key(|it| (it.steps_to(near), off_centre(it.bearing(leaning)), it.at.y, it.at.x));
        best.map(|it| it.at)
    }

    /// Outside a fight, one who was not on the map is from now on.
    pub(super) fn put(&mut self, id: &Id, at: Square) {
        if let Some(token) = self.world.token_mut(id) {
            token.position = Some(at);
        } else if !self.world.fight.is_running {
            self.world.ground.visit.tokens.push(Combatant {
                id: id.clone(),
                position: Some(at),
                ..Combatant::default()
            });
        }
    }

    pub(super) fn raise(&mut self, id: &Id, aloft: i64) {
        let is_flying = aloft > 0 && self.view().speed_of(id, Movement::Fly) > 0;
        if let Some(token) = self.world.token_mut(id) {
            (token.aloft, token.is_flying) = (aloft, is_flying);
        }
    }

    /// Whoever stands there of those that `counts` takes, besides the mover and those that it carries.
    pub(super) fn occupant(&self, mover: &Id, footprint: Footprint, counts: &dyn Fn(&Id) -> bool) -> Option<Id> {
        let there = self.view().placed().into_iter().filter(|(_, own)| own.overlaps(footprint));
        there
            .map(|(other, _)| other)
            .find(|other| other != mover && counts(other) && !self.view().carries(mover, other))
    }

    pub(super) fn check_room(&self, id: &Id, footprint: Footprint, counts: &dyn Fn(&Id) -> bool) -> Result<()> {
        let map = self.view().map().ok_or(Refusal::NoMap)?;
        self.check_ground(&map, id, footprint, self.occupant(id, footprint, counts))
    }

    fn check_ground(&self, map: &Board<'_>, id: &Id, footprint: Footprint, occupant: Option<Id>) -> Result<()> {
        let obstacle = match occupant {
            _ if !map.contains(footprint.at) => return Err(Refusal::OffMap(footprint.at)),
            _ if map.is_solid(footprint) => Obstacle::Wall,
            _ if !map.has_floor(footprint) => Obstacle::Edge(self.view().size(id)),
            _ if !map.fits(footprint) => Obstacle::Wall,
            Some(other) if !self.view().shares_space(id) => Obstacle::Creature(other),
            _ => return Ok(()),
        };
        Err(Refusal::NoRoom(id.clone(), footprint.at, obstacle))
    }

    /// All of a placement but its square.
    fn mark(&mut self, placement: &Placement) -> Result<()> {
        let who = &placement.who;
        if let Some(aloft) = placement.aloft {
            self.view().footprint(who).ok_or_else(|| Refusal::NotOnMap(who.clone()))?;
            self.raise(who, aloft);
        }
        if let Some(light) = placement.light {
            self.world.creature_mut(who).light = light;
        }
        if let Some(ally) = placement.ally {
            let was_seen = self.world.creature(who).is_seen();
            self.world.creature_mut(who).ally = ally;
            if !was_seen && ally {
                self.world.creature_mut(who).is_unnoticed = false;
                self.make_known(who);
            }
        }
        if let Some(hidden) = placement.hidden {
            self.set_hidden(who, hidden);
        }
        Ok(())
    }

    /// Those who carry someone on the map.
    fn carriers(&self) -> Vec<Id> {
        let mut carriers = Vec::new();
        for Combatant { id, .. } in self.world.tokens() {
            let sources = self.world.creature(id).effects.iter().filter_map(|effect| effect.source.as_ref());
            carriers.extend(sources.filter(|source| self.view().carries(source, id)).cloned());
        }
        carriers
    }
}

/// Where those without a square gather. None on an open map, where the sides start at the edges.
fn meeting_place(map: &Board<'_>, leader: Option<Square>) -> Option<Square> {
    let plan = map.plan;
    if !plan.fog && !plan.is_saved() && plan.rooms.is_empty() && plan.start.is_none() {
        return None;
    }
    let at_the_edge = || from_the_edge(map, 1, true).find(|at| map.fits(Footprint::one(*at)));
    leader.or(plan.start).or_else(|| plan.rooms.first().and_then(Room::middle)).or_else(at_the_edge)
}

/// The party's side starts from the left and foes from the right, each as near the middle row as can be.
fn from_the_edge<'m>(map: &Board<'_>, side: i64, is_party: bool) -> Box<dyn Iterator<Item = Square> + 'm> {
    let (width, height) = (map.plan.width, map.plan.height);
    let mut rows: Vec<(i64, i64)> = (0..height).map(|y| ((2 * y - (height - side)).abs(), y)).collect();
    rows.sort_unstable();
    Box::new((0..width * height).map(move |index| {
        let column = index / height;
        Square { x: if is_party { column } else { width - 1 - column }, y: rows[(index % height) as usize].1 }
    }))
}

/// The party's side keeps together. Foes start in its sight and as far off as is allowed, and then wherever is near.
fn around_the_party<'m>(map: &'m Board<'m>, meeting: Square, is_party: bool) -> Box<dyn Iterator<Item = Square> + 'm> {
    let nearest_first = map.spreading_from(meeting).map(|(at, _)| at);
    if is_party {
        return Box::new(nearest_first);
    }
    let near = map.spreading_from(meeting).take_while(|(_, steps)| *steps <= MEETING_STEPS).map(|(at, _)| at);
    let in_sight: Vec<Square> =
        near.filter(|at| is_in_line(map, Footprint::one(meeting), Footprint::one(*at))).collect();
    Box::new(in_sight.into_iter().rev().chain(nearest_first))
}
