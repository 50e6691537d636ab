//! The initiative order: who is in a fight, and whose turn it is. Nobody is ever skipped.

use tablehost_sdk::{Error, Result, ensure, names};

use crate::model::{Combatant, GameState, LastCombat, Monster};

/// Far more than a table can run. The order is one stored value, read by every call in a fight.
const MAX_COMBATANTS: usize = 500;

keywords!(Exit { Defeated = "defeated", Fled = "fled", Withdrawn = "withdrawn" });

impl GameState {
    /// The order, while a fight is running.
    pub fn fighters(&self) -> &[Combatant] {
        if self.in_combat { &self.initiative_order } else { &[] }
    }

    pub fn fighter_names(&self) -> Vec<&str> {
        self.fighters().iter().map(|fighter| fighter.name.as_str()).collect()
    }

    /// The place in the order of whoever acts.
    pub fn turn(&self) -> Option<usize> {
        self.turn_index.checked_rem(self.fighters().len() as i64).map(|turn| turn as usize)
    }

    pub fn acting(&self) -> Option<&Combatant> {
        self.turn().map(|turn| &self.initiative_order[turn])
    }

    /// Whether there is a fight for `end_combat` to close, even with nobody left in it.
    pub fn has_open_fight(&self) -> bool {
        self.in_combat || self.combat_round > 0 || !self.defeated.is_empty()
    }

    /// Refuses unless a fight is running, and gives whose turn it is.
    pub fn require_fight(&self) -> Result<usize> {
        let next =
            if self.has_open_fight() { "Close the last one with end_combat" } else { "Begin one with start_combat" };
        self.turn().ok_or_else(|| Error::new(format!("No fight is running. {next}.")))
    }

    pub fn find_fighter(&self, text: &str) -> Result<usize> {
        self.require_fight()?;
        names::find("combatant", text, &self.fighter_names())
    }

    pub fn place_of_character(&self, id: &str) -> Option<usize> {
        self.fighters().iter().position(|fighter| fighter.character_id.as_deref() == Some(id))
    }

    /// Ties keep the order given.
    pub fn start_fight(&mut self, fighters: Vec<Combatant>, encounter_id: Option<String>) -> Result<()> {
        check_count(fighters.len())?;
        for (index, fighter) in fighters.iter().enumerate().filter(|(_, fighter)| fighter.character_id.is_some()) {
            let is_twice = fighters[..index].iter().any(|earlier| earlier.character_id == fighter.character_id);
            ensure!(!is_twice, "{} is given twice. Name each character once.", fighter.name);
        }
        self.initiative_order.clear();
        for fighter in fighters {
            self.initiative_order.insert(self.place_for(fighter.initiative), fighter);
        }
        number_namesakes(&mut self.initiative_order);
        (self.in_combat, self.turn_index, self.combat_round, self.encounter_id) = (true, 0, 1, encounter_id);
        (0..self.initiative_order.len()).for_each(|place| self.deduct_spent_resistances(place));
        Ok(())
    }

    /// Gives the newcomer's place. The turn stays with whoever has it.
    pub fn join_fight(&mut self, mut newcomer: Combatant) -> Result<usize> {
        let turn = self.require_fight()?;
        check_count(self.initiative_order.len() + 1)?;
        let taken: Vec<String> = self.initiative_order.iter().map(|fighter| names::fold(&fighter.name)).collect();
        let folded = names::fold(&newcomer.name);
        if let Some(id) = &newcomer.character_id {
            ensure!(self.place_of_character(id).is_none(), "{} is already in the fight.", newcomer.name);
        } else if taken.contains(&folded) || taken.contains(&format!("{folded} 1")) {
            newcomer.name = format!("{} {}", newcomer.name, free_number(&folded, 2, &taken));
        }
        let place = self.place_for(newcomer.initiative);
        self.initiative_order.insert(place, newcomer);
        self.turn_index = (turn + usize::from(place <= turn)) as i64;
        self.deduct_spent_resistances(place);
        Ok(place)
    }

    /// Takes a combatant out. If it was acting, the next one's turn starts. A foe counts for experience unless
    /// it is withdrawn.
    pub fn leave_fight(&mut self, place: usize, exit: Exit) {
        let turn = self.turn().unwrap_or(0);
        let leaver = self.initiative_order.remove(place);
        if exit == Exit::Defeated {
            self.forget_spent_resistances(&leaver.name);
        }
        if exit != Exit::Withdrawn && !leaver.is_party() {
            self.defeated.push(leaver);
        }
        if self.initiative_order.is_empty() {
            self.in_combat = false;
        } else if place == turn {
            self.begin_turn(turn);
        } else {
            self.turn_index = (turn - usize::from(place < turn)) as i64;
        }
    }

    /// Gives the turn to this place. One past the last is the first, in a new round.
    pub fn begin_turn(&mut self, place: usize) {
        let wraps = place >= self.initiative_order.len();
        let place = if wraps { 0 } else { place };
        self.combat_round += i64::from(wraps);
        self.turn_index = place as i64;
        for fighter in &mut self.initiative_order {
            (fighter.legendary_action_taken, fighter.legendary_action_paid, fighter.last_failed_save) =
                (false, false, None);
        }
        let acting = &mut self.initiative_order[place];
        (acting.movement_used, acting.dashed, acting.disengaged, acting.reaction_used) = (0, false, false, false);
        acting.legendary_actions_left = acting.legendary_actions;
    }

    /// Closes the fight and clears the map.
    pub fn end_fight(&mut self, now: String) -> &LastCombat {
        let (left, defeated) = (std::mem::take(&mut self.initiative_order), std::mem::take(&mut self.defeated));
        let record = LastCombat {
            rounds: self.combat_round,
            fighters: left.iter().chain(&defeated).map(|fighter| fighter.name.clone()).collect(),
            xp: defeated.iter().map(|foe| foe.xp).sum(),
            seen_defeated: defeated.iter().filter(|foe| foe.is_seen()).map(|foe| foe.name.clone()).collect(),
            defeated: defeated.into_iter().map(|foe| foe.name).collect(),
            ended: now,
            ..LastCombat::default()
        };
        (self.in_combat, self.turn_index, self.combat_round) = (false, 0, 0);
        (self.encounter_id, self.battlefield) = (None, None);
        self.last_combat.insert(record)
    }

    /// Legendary resistances are so many a day, so what a creature spends is remembered past the fight.
    pub fn spend_resistance(&mut self, place: usize) {
        let fighter = &mut self.initiative_order[place];
        fighter.legendary_resistances_left -= 1;
        let name = names::fold(&fighter.name);
        let spent = self.legendary_resistances_spent.get(&name).copied().unwrap_or(0);
        self.legendary_resistances_spent.set(&name, spent.saturating_add(1));
    }

    /// For a creature that is slain or corrected: the next of its name has spent nothing.
    pub fn forget_spent_resistances(&mut self, name: &str) {
        self.legendary_resistances_spent.remove(&names::fold(name));
    }

    pub fn deduct_spent_resistances(&mut self, place: usize) {
        let fighter = &mut self.initiative_order[place];
        if let Some(spent) = self.legendary_resistances_spent.get(&names::fold(&fighter.name)) {
            fighter.legendary_resistances_left = (fighter.legendary_resistances_left - i64::from(*spent).max(0)).max(0);
        }
    }

    /// After everyone of equal or higher initiative.
    fn place_for(&self, initiative: i64) -> usize {
        let order = &self.initiative_order;
        order.iter().position(|fighter| fighter.initiative < initiative).unwrap_or(order.len())
    }
}

impl Combatant {
    /// Copies a stat block. What the combatant already has of its own wins.
    pub fn take_stat_block(&mut self, monster: &Monster) {
        self.monster = Some(monster.name.clone());
        self.hit_points_max = Some(*self.hit_points.get_or_insert(monster.hit_points));
        self.armor_class.get_or_insert(monster.armor_class);
        self.speed = self.speed.or_else(|| super::challenge::walking_speed(monster.speed.as_deref()?));
        self.reach = monster.reaches().1;
        (self.xp, self.size, self.boss) = (monster.xp, monster.size, monster.boss);
        (self.legendary_actions, self.legendary_actions_left) = (monster.legendary_actions, monster.legendary_actions);
        self.legendary_resistances_left = monster.legendary_resistances;
    }
}

pub fn check_count(count: usize) -> Result<()> {
    ensure!(count <= MAX_COMBATANTS, "A fight holds at most {MAX_COMBATANTS} combatants, not {count}.");
    Ok(())
}

/// Non-characters that share a name are numbered from 1, skipping names that are taken.
fn number_namesakes(order: &mut [Combatant]) {
    let given: Vec<String> = order.iter().map(|fighter| names::fold(&fighter.name)).collect();
    let mut taken = given.clone();
    for (fighter, name) in order.iter_mut().zip(&given) {
        if fighter.character_id.is_none() && given.iter().filter(|other| *other == name).count() > 1 {
            let number = free_number(name, 1, &taken);
            taken.push(format!("{name} {number}"));
            fighter.name = format!("{} {number}", fighter.name);
        }
    }
}

fn free_number(folded: &str, from: usize, taken: &[String]) -> usize {
    let number_of = |name: &String| name.strip_prefix(folded)?.strip_prefix(' ')?.parse().ok();
    let used: Vec<usize> = taken.iter().filter_map(number_of).collect();
    (from..from + used.len()).find(|number| !used.contains(number)).unwrap_or(from + used.len())
}
