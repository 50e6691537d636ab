//! Who comes into a fight and who leaves it, and what the players call them.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use super::Referee;
use super::saves::SaveOrCheck;
use crate::content::{Ending, Hook, Roll};
use crate::derive::{Blindness, Facts};
use crate::event::{Cause, What};
use crate::intent::Recruit;
use crate::map::{Battlefield, Footprint};
use crate::refusal::{Refusal, Result};
use crate::world::{Combatant, Exit, Id, MAX_COMBATANTS, Origin, Visit, resistance_key};

impl Referee<'_> {
    /// Ties keep the order given. Summoned creatures that are about come too.
    pub(super) fn start_fight(&mut self, recruits: &[Recruit], map: Option<&Battlefield>) -> Result<()> {
        if self.world.fight.is_open() {
            return Err(Refusal::FightStillOpen);
        }
        // A map with a name stands for the saved one, which the party must be on.
        let is_laid_out = |name: &str| self.world.ground.map.as_ref().is_some_and(|own| own.name == name);
        match map {
            Some(map) if map.name.is_empty() => self.change_map(&Rc::new(map.clone()), Visit::default()),
            Some(map) if !is_laid_out(&map.name) => return Err(Refusal::OtherMap(map.name.clone())),
            _ => {}
        }
        let is_missing = |id: &Id| recruits.iter().all(|recruit| recruit.creature.id != *id);
        let summoned = self.world.creatures().filter(|it| it.origin == Origin::Summoned && is_missing(&it.id));
        let summoned = summoned.map(|creature| Recruit { creature: creature.clone(), ..Recruit::default() });
        let recruits: Vec<Recruit> = recruits.iter().cloned().chain(summoned).collect();
        check_count(recruits.len())?;
        // An imported save may have an order without a fight.
        for stale in std::mem::take(&mut self.world.fight.order) {
            if self.world.creature(&stale.id).origin == Origin::Combatant {
                self.world.remove(&stale.id);
            }
        }
        // Those that one casting has summoned share a roll.
        let mut rolled = BTreeMap::new();
        for recruit in &recruits {
            let id = self.enlist(recruit);
            let summons = self.world.creature(&id).effects.iter().find(|it| it.role.is_some() && !it.is_casting());
            let casting = summons.and_then(|effect| effect.casting);
            let initiative = self.enter_order(&id, recruit, casting.and_then(|it| rolled.get(&it).copied()))?;
            rolled.extend(casting.map(|casting| (casting, initiative)));
        }
        (self.world.fight.is_running, self.world.fight.turn, self.world.fight.round) = (true, 0, 1);
        let ids = self.world.fight.ids();
        self.settle_tokens();
        self.arrive_unnoticed(&ids);
        self.number_namesakes(&recruits);
        ids.iter().try_for_each(|id| self.take_up_arms(id))?;
        self.begin_turn(0, true)
    }

    pub(super) fn join_fight(&mut self, recruits: &[Recruit]) -> Result<()> {
        self.world.fight.acting().ok_or(Refusal::NoFight)?;
        check_count(self.world.fight.order.len() + recruits.len())?;
        let mut ids = Vec::new();
        for (index, recruit) in recruits.iter().enumerate() {
            let mut recruit = recruit.clone();
            if index == 0 && recruits.len() > 1 && !self.is_name_taken(&recruit.creature.name) {
                recruit.creature.name += " 1";
            }
            let id = self.admit(&recruit);
            self.enter_order(&id, &recruit, None)?;
            ids.push(id);
        }
        self.settle_tokens();
        self.arrive_unnoticed(&ids);
        ids.iter().try_for_each(|id| self.take_up_arms(id))
    }

    /// Adds new creatures, as near a place as there is room. In a fight they share one initiative roll.
    pub(super) fn bring_in(&mut self, recruits: Vec<Recruit>, near: Option<Footprint>) -> Result<Vec<Id>> {
        check_count(self.world.creatures().count() + recruits.len())?;
        let (mut ids, mut initiative, is_group) = (Vec::new(), None, recruits.len() > 1);
        for mut recruit in recruits {
            if is_group && ids.is_empty() && !self.is_name_taken(&recruit.creature.name) {
                recruit.creature.name += " 1";
            }
            let id = self.admit(&recruit);
            if self.world.fight.is_running {
                initiative = Some(self.enter_order(&id, &recruit, initiative)?);
            }
            if let Some(at) = near.and_then(|near| self.nearest_room(&id, near)) {
                self.put(&id, at);
            }
            if self.world.fight.is_running {
                self.take_up_arms(&id)?;
            }
            ids.push(id);
        }
        Ok(ids)
    }

    pub(super) fn erase(&mut self, id: &Id) -> Result<()> {
        self.leaving.push((id.clone(), Exit::Withdrawn));
        self.world.creature_mut(id).origin = Origin::Combatant;
        Ok(())
    }

    /// If the one who was acting leaves, the next one's turn starts.
    pub(super) fn take_out_leavers(&mut self) -> Result<()> {
        let mut next = None;
        while !self.leaving.is_empty() {
            let (id, exit) = self.leaving[0].clone();
            let is_passing = matches!(self.world.creature(&id).origin, Origin::Combatant | Origin::Summoned);
            if is_passing {
                self.break_concentration(&id)?;
            }
            self.leaving.retain(|(leaver, _)| *leaver != id);
            self.end_zones(&|zone| {
                zone.source.as_ref() == Some(&id) && (zone.casting.is_none() || (is_passing && zone.around.is_some()))
            });
            if let Some(place) = self.world.fight.place_of(&id) {
                let turn = next.or(self.world.fight.acting_place()).unwrap_or(0);
                if place == turn || next.is_some() {
                    next = Some(turn - usize::from(place < turn));
                }
                self.world.fight.turn = (turn - usize::from(place < turn)) as i64;
                self.leave_order(place, exit);
            }
            if is_passing {
                self.world.remove(&id);
            }
        }
        if self.world.fight.is_running && self.world.fight.order.is_empty() {
            (self.world.fight.is_running, self.world.fight.turn) = (false, 0);
        } else if let Some(place) = next {
            self.end_what_lost_its_hold()?;
            self.begin_turn(place, false)?;
        }
        Ok(())
    }

    /// What was measured in turns, or held by a foe, is over. A map goes too, unless it is saved.
    pub(super) fn end_fight(&mut self) -> Result<()> {
        if !self.world.fight.is_open() {
            return Err(Refusal::NoFight);
        }
        let passing: Vec<Id> =
            self.world.creatures().filter(|it| it.origin == Origin::Combatant).map(|it| it.id.clone()).collect();
        for id in &passing {
            self.break_concentration(id)?;
        }
        self.remember_seen_sources(&passing);
        passing.iter().for_each(|id| self.world.remove(id));
        self.leave_battlefield();
        let fight = &mut self.world.fight;
        (fight.is_running, fight.turn, fight.round, fight.has_passed_itself) = (false, 0, 0, false);
        (fight.order, fight.defeated, fight.fired, fight.slot_spenders) = Default::default();
        self.settle_tokens();
        self.end_zones(&|zone| {
            zone.casting.is_none() || zone.source.as_ref().is_some_and(|source| passing.contains(source))
        });
        for zone in &mut self.world.ground.zones {
            (zone.named, zone.struck) = Default::default();
        }
        for id in self.world.ids() {
            let creature = self.world.creature(&id);
            if creature.is_unnoticed && self.world.token(&id).is_none() {
                self.world.creature_mut(&id).is_unnoticed = false;
            }
            let creature = self.world.creature(&id);
            let stops_hiding = creature.hidden && creature.origin != Origin::Token;
            if stops_hiding || creature.reach.is_some() && creature.is_character() {
                let creature = self.world.creature_mut(&id);
                (creature.hidden, creature.stealth) = (false, None);
                if creature.is_character() {
                    creature.reach = None;
                }
            }
        }
        self.end_effects_where(&|_, effect| effect.ends_with_a_turn() || effect.ends_at(Ending::FightEnd))
    }

    /// The foes' records go with the fight, and what they have left on the party may not.
    fn remember_seen_sources(&mut self, leaving: &[Id]) {
        let defeated = self.world.fight.defeated.iter().map(|(_, foe)| foe);
        let foes = leaving.iter().map(|id| self.world.creature(id)).chain(defeated);
        let seen: Vec<Id> = foes.filter(|foe| foe.is_seen()).map(|foe| foe.id.clone()).collect();
        for (bearer, number) in
            self.world.effects_where(&|_, it| it.source.as_ref().is_some_and(|id| seen.contains(id)))
        {
            let effects = self.world.creature_mut(&bearer).effects.iter_mut();
            effects.filter(|effect| effect.id == number).for_each(|effect| effect.is_from_seen_foe = true);
        }
    }

    pub(super) fn set_hidden(&mut self, id: &Id, hidden: bool) {
        if self.world.creature(id).hidden == hidden {
            return;
        }
        self.world.creature_mut(id).stealth = None;
        if self.world.creature(id).is_unnoticed {
            self.world.creature_mut(id).hidden = hidden;
            return;
        }
        if hidden {
            // They have seen it, and will know it by the same name when it shows itself again.
            self.tell(id, What::Hid);
            let name = self.world.public_name(id).to_owned();
            self.world.creature_mut(id).known_as = Some(name);
        }
        self.world.creature_mut(id).hidden = hidden;
        if !hidden {
            self.make_known(id);
            self.tell(id, What::Revealed);
        }
    }

    /// Gives a creature that has come into sight the lowest number that the players do not know yet.
    pub(super) fn make_known(&mut self, id: &Id) {
        let creature = self.world.creature(id);
        let known_as = creature.known_as.clone().or_else(|| {
            let stem =
                stem_of(&creature.name).filter(|_| matches!(creature.origin, Origin::Combatant | Origin::Summoned))?;
            let gone = self.world.fight.defeated.iter().map(|(_, foe)| foe);
            let others =
                self.world.creatures().chain(gone).filter(|it| it.id != *id && (it.is_seen() || it.known_as.is_some()));
            let known: Vec<&str> = others.map(|it| it.known_as.as_deref().unwrap_or(&it.name)).collect();
            let is_first = !known.iter().any(|name| name.eq_ignore_ascii_case(stem) || number_in(name, stem).is_some());
            Some(if is_first { stem.to_owned() } else { format!("{stem} {}", free_number(stem, 2, &known)) })
        });
        let creature = self.world.creature_mut(id);
        creature.known_as = known_as.filter(|known_as| *known_as != creature.name);
    }

    /// Puts a recruit in the world, or brings one that is there up to date.
    fn enlist(&mut self, recruit: &Recruit) -> Id {
        let mut creature = recruit.creature.clone();
        if self.world.has(&creature.id) {
            let own = self.world.creature_mut(&creature.id);
            (own.hidden, own.ally, own.reach) = (creature.hidden, creature.ally, creature.reach);
            own.stealth = own.stealth.filter(|_| creature.hidden);
            return creature.id;
        }
        creature.id = self.world.next_id();
        let id = creature.id.clone();
        self.world.add(creature);
        id
    }

    /// The same, for one who comes later: it is numbered if it has a namesake.
    fn admit(&mut self, recruit: &Recruit) -> Id {
        let mut recruit = recruit.clone();
        let is_new = !self.world.has(&recruit.creature.id);
        let is_numbered = is_new && self.is_name_taken(&recruit.creature.name);
        if is_numbered {
            let (name, names) = (&recruit.creature.name, self.names_in_use());
            recruit.creature.name = format!("{name} {}", free_number(name, 2, &names));
        }
        let id = self.enlist(&recruit);
        let has_unseen = self.world.creatures().any(|other| !other.is_seen() || other.known_as.is_some());
        if is_numbered && has_unseen && recruit.creature.is_seen() {
            self.make_known(&id);
        }
        id
    }

    /// Gives its initiative. A character's is rolled in the open, and anyone else's in secret.
    fn enter_order(&mut self, id: &Id, recruit: &Recruit, shared: Option<i64>) -> Result<i64> {
        let is_new = self.world.creature(id).origin == Origin::Combatant;
        if !is_new && self.world.fight.order.iter().any(|combatant| combatant.id == *id) {
            return Err(Refusal::AlreadyInFight(id.clone()));
        }
        let mut summons = self.world.creature(id).effects.iter().filter(|effect| effect.follows_source);
        let leader = recruit.follows.clone().or_else(|| summons.next()?.source.clone());
        let led = self.world.fight.order.iter().find(|combatant| Some(&combatant.id) == leader.as_ref());
        let loses_turn = self.view().rules().surprise_costs_a_turn;
        let initiative = match recruit.initiative.or(led.map(|leader| leader.initiative)).or(shared) {
            Some(initiative) => initiative,
            None => {
                let outer = std::mem::replace(&mut self.roll_options.secret, !self.world.creature(id).is_character());
                let worse = if recruit.surprised && !loses_turn { vec![Cause::Surprised] } else { Vec::new() };
                let is_unseen = self.world.creature(id).hidden && self.view().rules().hiding_helps_initiative;
                let better = if is_unseen { vec![Cause::Unseen(Blindness::Hidden)] } else { Vec::new() };
                let tested =
                    self.save_or_check(id, Roll::Initiative, SaveOrCheck { better, worse, ..SaveOrCheck::default() });
                self.roll_options.secret = outer;
                tested?.roll.map_or(0, |roll| roll.total)
            }
        };
        let legendary_left = self.world.creature(id).legendary_actions;
        // One who was exploring the map stays where it is.
        let (explorers, nowhere) = (&self.world.ground.visit.tokens, Combatant::default());
        let standing = Combatant::standing(id.clone(), explorers.iter().find(|it| it.id == *id).unwrap_or(&nowhere));
        let (position, surprised) = (recruit.position.or(standing.position), recruit.surprised && loses_turn);
        let leader = leader.filter(|_| recruit.initiative.is_none());
        let combatant = Combatant { initiative, position, legendary_left, surprised, ..standing };
        self.world.fight.insert(combatant, leader.as_ref());
        Ok(initiative)
    }

    /// What follows once it has its name and its place.
    fn take_up_arms(&mut self, id: &Id) -> Result<()> {
        let creature = self.world.creature(id);
        if let Some(spent) = self.world.fight.resistances_spent.get(&resistance_key(&creature.name)).copied()
            && creature.origin != Origin::Npc
        {
            let left = &mut self.world.creature_mut(id).legendary_resistances;
            *left = (*left - spent).max(0);
        }
        self.raise_auras(id);
        self.tell(id, What::Joined);
        self.fire(id, Hook::FightStart, None, &Facts::default()).map(drop)
    }

    fn leave_order(&mut self, place: usize, exit: Exit) {
        let combatant = self.world.fight.order.remove(place);
        let creature = self.world.creature(&combatant.id).clone();
        self.tell(&creature.id, What::LeftFight(exit));
        self.world.ground.visit.tokens.retain(|token| token.id != creature.id);
        if exit == Exit::Defeated {
            self.world.fight.resistances_spent.remove(&resistance_key(&creature.name));
        }
        if exit != Exit::Withdrawn && !creature.is_party() && creature.origin != Origin::Summoned {
            let effects = creature.effects.iter().filter(|effect| effect.is_bare()).cloned().collect();
            let combatant = Combatant { has_fled: exit == Exit::Fled, ..combatant };
            self.world.fight.defeated.push((combatant, crate::world::Creature { effects, ..creature }));
        }
    }

    /// New namesakes are numbered from 1: those in sight among themselves, and the hidden after them.
    fn number_namesakes(&mut self, recruits: &[Recruit]) {
        let known: BTreeSet<&Id> = recruits.iter().map(|recruit| &recruit.creature.id).collect();
        let order: Vec<(Id, String, bool)> = (self.world.fight.ids().into_iter())
            .map(|id| (id.clone(), self.world.creature(&id).name.to_lowercase(), self.world.creature(&id).is_seen()))
            .collect();
        let mut taken: BTreeSet<String> = order.iter().map(|(_, name, _)| name.clone()).collect();
        // For each name: how many have it, how many of those are in sight, and the last number given.
        let mut counts: BTreeMap<&str, (usize, usize, usize)> = BTreeMap::new();
        for (_, name, is_seen) in &order {
            let (all, seen, _) = counts.entry(name).or_default();
            (*all, *seen) = (*all + 1, *seen + usize::from(*is_seen));
        }
        for in_sight in [true, false] {
            for (id, name, _) in order.iter().filter(|(id, _, is_seen)| *is_seen == in_sight && !known.contains(id)) {
                let (all, seen, number) = counts.entry(name).or_default();
                if (if in_sight { *seen } else { *all }) > 1 {
                    *number = (*number + 1).max(if !in_sight && *seen == 1 { 2 } else { 1 });
                    while !taken.insert(format!("{name} {number}")) {
                        *number += 1;
                    }
                    self.world.creature_mut(id).name += &format!(" {number}");
                }
            }
        }
    }

    fn names_in_use(&self) -> Vec<&str> {
        let present = self
            .world
            .creatures()
            .filter(|it| it.origin == Origin::Summoned || self.world.fight.place_of(&it.id).is_some());
        present.map(|creature| self.world.name_in_fight(&creature.id)).collect()
    }

    fn is_name_taken(&self, name: &str) -> bool {
        let name = name.to_lowercase();
        self.names_in_use().iter().any(|own| own.to_lowercase() == name || number_in(own, &name) == Some(1))
    }
}

fn check_count(count: usize) -> Result<()> {
    if count > MAX_COMBATANTS { Err(Refusal::TooManyCombatants(count)) } else { Ok(()) }
}

/// A name without the number that tells namesakes apart. None if it has none.
fn stem_of(name: &str) -> Option<&str> {
    name.rsplit_once(' ').filter(|(_, number)| number.parse::<usize>().is_ok()).map(|(stem, _)| stem)
}

fn number_in(name: &str, stem: &str) -> Option<usize> {
    name.rsplit_once(' ').filter(|(own, _)| own.to_lowercase() == stem.to_lowercase())?.1.parse().ok()
}

fn free_number(stem: &str, from: usize, taken: &[&str]) -> usize {
    let used: Vec<usize> = taken.iter().filter_map(|name| number_in(name, stem)).collect();
    (from..from + used.len()).find(|number| !used.contains(number)).unwrap_or(from + used.len())
}
