//! Joins the initiative order to the sheets and the bestiary.

use tablehost_sdk::{Result, names};

use super::Game;
use crate::lore::weapons::Grip;
use crate::lore::{self, Kind};
use crate::model::{Character, Combatant, Encounter, Monster};
use crate::rules::challenge::Difficulty;
use crate::rules::creature::Creature;

/// What a participant's name stands for.
enum Identity {
    /// By id.
    Character(String),
    Monster(Box<Monster>),
    Stranger,
}

impl Game {
    /// The running fight's order.
    pub fn creatures(&self) -> Result<Vec<Creature<'_>>> {
        (0..self.state.get()?.fighters().len()).map(|place| self.creature(place)).collect()
    }

    pub fn creature(&self, place: usize) -> Result<Creature<'_>> {
        let combatant = &self.state.get()?.initiative_order[place];
        let sheet = match &combatant.character_id {
            Some(id) if self.characters.contains(id)? => Some(self.characters.get(id)?),
            _ => None,
        };
        Ok(Creature { combatant, sheet })
    }

    /// Links a newcomer to its sheet or fills it from its stat block, whichever its name stands for.
    pub fn recruit(&self, mut newcomer: Combatant) -> Result<Combatant> {
        match self.identify(&newcomer.name)? {
            Identity::Character(id) => {
                newcomer = Combatant { hidden: newcomer.hidden, ..self.characters.get(&id)?.as_combatant()? };
            }
            Identity::Monster(monster) => newcomer.take_stat_block(&monster),
            Identity::Stranger => {}
        }
        Ok(newcomer)
    }

    /// Brings the fight up to date with sheets and stat blocks made since it began. Gives a line for each change.
    pub fn catch_up(&mut self) -> Result<Vec<String>> {
        let mut lines = Vec::new();
        for place in 0..self.state.get()?.fighters().len() {
            let state = self.state.get()?;
            let fighter = &state.initiative_order[place];
            let is_free = |id: &str| state.place_of_character(id).is_none();
            let may_change = match fighter.monster {
                _ if fighter.hit_points.is_none() => true,
                // Only a character's whole name comes before a stat block's.
                Some(_) => {
                    self.characters.ids()?.into_iter().any(is_free) && self.characters.named(&fighter.name)?.is_some()
                }
                None => self.characters.ids()?.into_iter().any(is_free),
            };
            if fighter.character_id.is_some() || !may_change {
                continue;
            }
            match self.identify(&fighter.name)? {
                Identity::Character(id) if is_free(&id) => lines.push(self.link(place, id)?),
                Identity::Monster(monster) if fighter.hit_points.is_none() => {
                    let state = self.state.get_mut()?;
                    let fighter = &mut state.initiative_order[place];
                    fighter.take_stat_block(&monster);
                    let (name, armor) = (&fighter.name, fighter.armor_class.unwrap_or_default());
                    lines.push(format!(
                        "{name} now has the {} stat block: {} HP, AC {armor}.",
                        monster.name, monster.hit_points
                    ));
                    state.deduct_spent_resistances(place);
                    // It may have grown.
                    state.settle_tokens();
                }
                _ => {}
            }
        }
        Ok(lines)
    }

    /// By whole name, with or without a trailing number: the bestiary's, else an imported one, else the SRD's.
    pub fn stat_block(&self, name: &str) -> Result<Option<Monster>> {
        let spellings = || [Some(name.to_owned()), names::without_number(name)].into_iter().flatten();
        for spelling in spellings() {
            if let Some(id) = self.monsters.named(&spelling)? {
                return Ok(Some(self.monsters.get(&id)?.clone()));
            }
        }
        for spelling in spellings() {
            if let Some(entry) = lore::find(Kind::Monster, &spelling)? {
                return Ok(Some(Monster::of_entry(&entry)));
            }
        }
        Ok(None)
    }

    /// For characters of these levels. None without any, or if a monster has no stat block.
    pub fn difficulty(&self, encounter: &Encounter, levels: &[i64]) -> Result<Option<Difficulty>> {
        let mut groups = Vec::new();
        for group in &encounter.monsters {
            let Some(monster) = self.stat_block(&group.monster)? else { return Ok(None) };
            groups.push((monster.xp, group.count));
        }
        Ok(Difficulty::of(levels, &groups))
    }

    /// A character's id or whole name; else a stat block's; else the one character that shares whole words with it.
    fn identify(&self, name: &str) -> Result<Identity> {
        if self.characters.contains(name)? {
            return Ok(Identity::Character(name.to_owned()));
        }
        if let Some(id) = self.characters.named(name)? {
            return Ok(Identity::Character(id));
        }
        if let Some(monster) = self.stat_block(name)? {
            return Ok(Identity::Monster(Box::new(monster)));
        }
        let spaced = |name: &str| format!(" {} ", names::fold(name));
        let given = spaced(name);
        let sheets = self.characters.ids()?.into_iter().zip(self.characters.names()?.into_iter().map(spaced));
        let mut alike = sheets.filter(|(_, own)| own.contains(&given) || given.contains(own));
        Ok(alike
            .next()
            .filter(|_| alike.next().is_none())
            .map_or(Identity::Stranger, |(id, _)| Identity::Character(id.to_owned())))
    }

    /// The combatant keeps its name. What ails it moves to the sheet, where it is looked for from now on.
    fn link(&mut self, place: usize, id: String) -> Result<String> {
        let (fighter, sheet) = (&mut self.state.get_mut()?.initiative_order[place], self.characters.get_mut(&id)?);
        for condition in std::mem::take(&mut fighter.conditions) {
            if !sheet.conditions.contains(&condition) {
                sheet
                    .condition_rounds
                    .0
                    .extend(fighter.condition_rounds.remove(&condition).map(|left| (condition.clone(), left)));
                sheet.conditions.push(condition);
            }
        }
        sheet.concentration = sheet.concentration.take().or(fighter.concentration.take());
        if sheet.status().helpless().is_some() {
            sheet.concentration = None;
        }
        (fighter.hit_points, fighter.hit_points_max, fighter.armor_class, fighter.speed) = (None, None, None, None);
        fighter.character_id = Some(id);
        Ok(format!("{} now uses the sheet of {}.", fighter.name, sheet.name))
    }
}

impl Character {
    /// It starts with the reach of its first melee weapon, and then has that of the last one that it swung.
    pub fn as_combatant(&self) -> Result<Combatant> {
        let reach = self.weapons()?.iter().find_map(|weapon| weapon.effect(self, Grip::default()).reach);
        let (name, character_id) = (self.name.clone(), Some(self.id.clone()));
        Ok(Combatant { name, character_id, reach: reach.unwrap_or(5), ..Combatant::default() })
    }
}
