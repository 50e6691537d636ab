//! Who a name means, when it may be a character or anyone in the fight.

use tablehost_sdk::{Name, Result, names};

use super::Game;
use crate::rules::conditions::Status;

/// Whose hit points or conditions are meant.
#[derive(Clone, PartialEq, Eq)]
pub enum Target {
    /// By id, in the fight or not.
    Character(String),
    /// By place in the order. It has no sheet.
    Combatant(usize),
}

impl Game {
    /// Each creature once. One refusal names every text that fits none, or several.
    pub fn targets(&self, texts: &[Name]) -> Result<Vec<Target>> {
        let fighters = self.state.get()?.fighter_names();
        let (ids, sheets) = (self.characters.ids()?, self.characters.names()?);
        let character = |index: usize| Target::Character(ids[index].to_owned());
        let mut found = Vec::new();
        let mut unknown: Vec<&str> = Vec::new();
        for text in texts {
            let mut fitting = Vec::new();
            if let Some(place) = names::whole(text, &fighters) {
                fitting.push(self.target_at(place)?);
            } else if let Some(index) = ids.iter().position(|id| *id == &**text).or_else(|| names::whole(text, &sheets))
            {
                fitting.push(character(index));
            } else {
                for place in names::containing(text, &fighters) {
                    push_new(&mut fitting, self.target_at(place)?);
                }
                names::containing(text, &sheets).into_iter().for_each(|index| push_new(&mut fitting, character(index)));
            }
            match fitting.pop().filter(|_| fitting.is_empty()) {
                Some(target) => push_new(&mut found, target),
                None => unknown.push(text),
            }
        }
        if unknown.is_empty() {
            return Ok(found);
        }
        let mut everyone = fighters;
        sheets.into_iter().for_each(|name| push_new(&mut everyone, name));
        Err(names::unknown("creature", &unknown, &everyone))
    }

    pub fn target_at(&self, place: usize) -> Result<Target> {
        Ok(match &self.state.get()?.initiative_order[place].character_id {
            Some(id) if self.characters.contains(id)? => Target::Character(id.clone()),
            _ => Target::Combatant(place),
        })
    }

    /// The target's name, and what ails it.
    pub fn status(&mut self, target: &Target) -> Result<(String, Status<'_>)> {
        Ok(match target {
            Target::Character(id) => {
                let sheet = self.characters.get_mut(id)?;
                (sheet.name.clone(), sheet.status())
            }
            Target::Combatant(place) => {
                let fighter = &mut self.state.get_mut()?.initiative_order[*place];
                (fighter.name.clone(), fighter.status())
            }
        })
    }
}

fn push_new<T: PartialEq>(items: &mut Vec<T>, item: T) {
    if !items.contains(&item) {
        items.push(item);
    }
}
