//! Laying a map out and putting it away, its doors, and what the party sees of it.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::rc::Rc;

use super::Referee;
use crate::event::What;
use crate::map::{Battlefield, DoorState, Squares};
use crate::refusal::{Refusal, Result};
use crate::world::{Combatant, Exit, Id, Origin, Visit};

impl Referee<'_> {
    /// For the map that is laid out already, it only finds room for everyone again.
    pub(super) fn lay_out(&mut self, map: &Rc<Battlefield>) {
        if !self.world.ground.map.as_ref().is_some_and(|old| Rc::ptr_eq(old, map)) {
            self.change_map(map, Visit::default());
        }
        self.settle_tokens();
    }

    /// From one unnamed map to another, everyone keeps their square. Otherwise they are where this visit has them.
    pub(super) fn change_map(&mut self, map: &Rc<Battlefield>, visit: Visit) {
        if self.world.ground.map.as_ref().is_some_and(|old| old.id != map.id) {
            self.put_map_away();
        }
        for combatant in self.world.fight.order.iter_mut().filter(|it| it.position.is_none()) {
            combatant.position = visit.tokens.iter().find(|it| it.id == combatant.id).and_then(|it| it.position);
        }
        let ground = &mut self.world.ground;
        (ground.map, ground.visit) = (Some(Rc::clone(map)), Visit { sight_digest: 0, ..visit });
        (ground.area, ground.area_label) = Default::default();
    }

    /// Zones go on without their squares. A tabletop's creatures go with its map, or with the fight that they are in.
    pub(super) fn put_map_away(&mut self) {
        let tokens = self.world.creatures().filter(|it| it.origin == Origin::Token).map(|it| it.id.clone());
        for id in tokens.collect::<Vec<_>>() {
            self.world.creature_mut(&id).origin = Origin::Combatant;
            if self.world.fight.place_of(&id).is_none() {
                self.leaving.push((id, Exit::Withdrawn));
            }
        }
        for Combatant { id, .. } in std::mem::take(&mut self.world.ground.visit.tokens) {
            if self.world.creature(&id).is_unnoticed && self.world.fight.place_of(&id).is_none() {
                self.world.creature_mut(&id).is_unnoticed = false;
            }
        }
        let ground = &mut self.world.ground;
        (ground.map, ground.visit, ground.area, ground.area_label) = Default::default();
        for zone in &mut ground.zones {
            (zone.squares, zone.heights, zone.named, zone.struck) = Default::default();
        }
        for combatant in &mut self.world.fight.order {
            (combatant.position, combatant.aloft, combatant.is_flying) = Default::default();
        }
    }

    /// As a fight ends: a saved map stays, with whoever is still there where they stood.
    pub(super) fn leave_battlefield(&mut self) {
        if !self.world.ground.map.as_ref().is_some_and(|map| map.is_saved()) {
            return self.put_map_away();
        }
        let (world, mut tokens) = (&*self.world, self.world.ground.visit.tokens.clone());
        tokens.retain(|token| world.fight.order.iter().all(|place| place.id != token.id));
        let stayers = world.fight.order.iter().filter(|it| world.has(&it.id) && it.position.is_some());
        let standing = |it: &Combatant| Combatant::standing(it.id.clone(), it);
        let ground_tokens = stayers.map(standing).chain(tokens).collect();
        let ground = &mut self.world.ground;
        (ground.visit.tokens, ground.area, ground.area_label) = (ground_tokens, Squares::default(), None);
    }

    pub(super) fn set_door(&mut self, who: Option<&Id>, door: usize, state: DoorState) -> Result<()> {
        let ground = &mut self.world.ground;
        let drawn = ground.map.as_ref().and_then(|map| map.doors.get(door)).ok_or(Refusal::NoMap)?;
        if drawn.state == state {
            ground.visit.doors.remove(&door);
        } else {
            ground.visit.doors.insert(door, state);
        }
        self.tell_of(who, What::DoorSet(door, state));
        Ok(())
    }

    /// Adds to what the party has seen, with the doors that border on it.
    pub(super) fn reveal(&mut self, squares: &Squares) {
        let Some(map) = self.view().map() else { return };
        let doors = map.plan.doors.iter().enumerate().filter(|(_, door)| door.line.borders(squares));
        // A lock does not show.
        let look_of = |state| if state == DoorState::Locked { DoorState::Closed } else { state };
        let doors: Vec<_> = doors.map(|(index, _)| (index, look_of(map.door(index)))).collect();
        let visit = &mut self.world.ground.visit;
        visit.seen.add(squares);
        visit.doors_seen.extend(doors);
    }

    pub(super) fn has_fog(&self) -> bool {
        self.world.ground.map.as_ref().is_some_and(|map| map.fog)
    }

    /// Brings what the party has seen up to date: the ground, and who is on it.
    pub(super) fn look_around(&mut self) {
        if self.world.ground.visit.tokens.iter().any(|token| !self.world.has(&token.id)) {
            let mut tokens = std::mem::take(&mut self.world.ground.visit.tokens);
            tokens.retain(|token| self.world.has(&token.id));
            self.world.ground.visit.tokens = tokens;
        }
        self.survey_all();
        for (id, is_in_sight) in self.sightings() {
            if let Some(token) = self.world.token_mut(&id) {
                token.is_out_of_sight = !is_in_sight;
            }
            if is_in_sight && !self.world.creature(&id).hidden {
                self.notice(&id);
                // It may be farther off than ground is made out.
                if let Some(own) = self.view().footprint(&id)
                    && self.has_fog()
                {
                    self.reveal_if_new(own.around(0).into());
                }
            }
        }
    }

    /// What one of the party sees in passing.
    pub(super) fn survey_by(&mut self, id: &Id) {
        let view = self.view();
        if let Some((map, at)) = view.map().zip(view.footprint(id))
            && map.plan.fog
            && view.creature(id).is_party()
        {
            let seen = view.lighting(&map).survey(&view.eyes(id, at));
            self.reveal(&seen);
        }
    }

    /// On a map with fog, the players know nothing of these newcomers until the party sees them.
    pub(super) fn arrive_unnoticed(&mut self, ids: &[Id]) {
        if !self.has_fog() {
            return;
        }
        let lookouts = self.view().lookouts();
        for id in ids {
            let creature = self.world.creature(id);
            if !creature.is_party() && (creature.hidden || !lookouts.iter().any(|it| self.view().sees(&it.0, id))) {
                let creature = self.world.creature_mut(id);
                creature.is_unnoticed = true;
                if creature.origin != Origin::Token {
                    creature.known_as = None;
                }
            }
        }
    }

    /// The players learn that it is there, unless it hides.
    pub(super) fn notice(&mut self, id: &Id) {
        if !self.world.creature(id).is_unnoticed {
            return;
        }
        self.world.creature_mut(id).is_unnoticed = false;
        if self.world.creature(id).is_seen() {
            self.make_known(id);
            self.tell(id, What::Revealed);
        }
    }

    /// Everyone who is not of the party, with whether the party could see them now.
    fn sightings(&self) -> Vec<(Id, bool)> {
        let (view, has_fog) = (self.view(), self.has_fog());
        let lookouts = if has_fog { view.lookouts() } else { Vec::new() };
        let mut sightings = Vec::new();
        for Combatant { id, position, is_out_of_sight, .. } in self.world.tokens() {
            let creature = view.creature(id);
            if has_fog && !creature.is_party() {
                sightings.push((id.clone(), position.is_some() && lookouts.iter().any(|it| view.sees(&it.0, id))));
            } else if *is_out_of_sight || creature.is_unnoticed {
                sightings.push((id.clone(), true));
            }
        }
        sightings
    }

    /// It does nothing if all that sight depends on is as it was the last time.
    fn survey_all(&mut self) {
        let view = self.view();
        let Some(map) = view.map().filter(|map| map.plan.fog) else { return };
        let lighting = view.lighting(&map);
        let eyes: Vec<_> = view.lookouts().iter().map(|(id, at)| view.eyes(id, *at)).collect();
        let party = view.placed().into_iter().filter(|(id, _)| view.creature(id).is_party());
        let mut seen: Squares = party.flat_map(|(_, own)| own.squares()).collect();

        let mut digest = DefaultHasher::new();
        (&eyes, &seen, &lighting.carried, &*map.walls).hash(&mut digest);
        map.doors.iter().for_each(|(index, state)| (*index as u64, *state as u8).hash(&mut digest));
        let sight_digest = i64::from(digest.finish() as u32) + 1;
        if sight_digest == self.world.ground.visit.sight_digest {
            return;
        }
        eyes.iter().for_each(|eyes| seen.add(&lighting.survey(eyes)));
        self.reveal(&seen);
        self.world.ground.visit.sight_digest = sight_digest;
    }

    fn reveal_if_new(&mut self, squares: Squares) {
        if !squares.without(&self.world.ground.visit.seen).is_empty() {
            self.reveal(&squares);
        }
    }
}
