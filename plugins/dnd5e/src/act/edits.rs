//! Makes the changes to sheets that follow from play: an arrow that is shot, a score that rises, an item that breaks.

use dnd5e_rules::content::StoredSpell;
use dnd5e_rules::event::{SheetEdit, What};
use dnd5e_rules::terms::{Ability, Skill};
use dnd5e_rules::world::Id;
use tablehost_sdk::{Error, Result, ensure};

use super::Scene;
use super::sheets::SheetChange;
use crate::game::{Game, ammunition};
use crate::model::{self, Character, Item, MAX_SCORE};
use crate::rules::{classes, names};
use crate::say;
use crate::text::count;

impl Scene<'_> {
    /// For the events from this one on. It keeps the sheets as they were, since an offer may undo the edits.
    pub(super) fn edit_sheets(&mut self, first_event: usize) -> Result<()> {
        self.keep_unedited(first_event)?;
        self.lines.0.extend(ammunition::spend(self.game, &self.events[first_event..])?);
        for event in &self.events[first_event..] {
            let (Some(who), What::SheetEdited(edit)) = (&event.who, &event.what) else { continue };
            if !self.game.characters.contains(&who.0)? {
                self.lines.add(format!("{} has no sheet, so the lasting change is yours to make.", self.name(who)?));
                continue;
            }
            let change = SheetChange::begin(self.game, who)?;
            self.lines.add(match edit {
                SheetEdit::Score(ability, amount, most) => {
                    raise(self.game.sheet_mut(&who.0)?, *ability, *amount, *most)
                }
                SheetEdit::Expertise(skill) => make_expert(self.game.sheet_mut(&who.0)?, *skill),
                SheetEdit::Experience(points) => add_experience(self.game.sheet_mut(&who.0)?, *points),
                SheetEdit::Inspiration(has_it) => inspire(self.game.sheet_mut(&who.0)?, *has_it),
                SheetEdit::Ruined(item, remains) => ruin(self.game, who, item, remains.as_deref())?,
                SheetEdit::Stored(item, spell) => store(self.game, who, item, spell)?,
                SheetEdit::Released(item, spell) => release(self.game.sheet_mut(&who.0)?, item, spell)?,
            });
            self.lines.0.extend(change.finish(self.game)?);
        }
        Ok(())
    }

    fn keep_unedited(&mut self, first_event: usize) -> Result<()> {
        for event in &self.events[first_event..] {
            let Some(who) = &event.who else { continue };
            let is_edited = match &event.what {
                What::SheetEdited(_) => self.game.characters.contains(&who.0)?,
                What::Attacked(attack) => ammunition::kind_for(self.game, who, &attack.name)?.is_some(),
                _ => false,
            };
            if is_edited && self.unedited.iter().all(|kept| kept.id != *who.0) {
                self.unedited.push(self.game.characters.get(&who.0)?.clone());
            }
        }
        Ok(())
    }
}

fn raise(sheet: &mut Character, ability: Ability, amount: i64, most: i64) -> String {
    let before = sheet.score(ability);
    let after = (before + amount).min(most.max(before)).clamp(1, MAX_SCORE);
    sheet.set_score(ability, after);
    format!("{}'s {} is now {after} (was {before}).", sheet.name, ability.short())
}

fn make_expert(sheet: &mut Character, skill: Skill) -> String {
    for skills in [&mut sheet.skill_proficiencies, &mut sheet.skill_expertise] {
        if !names::has_skill(skills, skill) {
            skills.push(skill.to_string());
        }
    }
    format!("{} now has expertise in {skill}.", sheet.name)
}

fn inspire(sheet: &mut Character, has_it: bool) -> String {
    sheet.inspiration = has_it;
    format!("{} {} inspiration.", sheet.name, if has_it { "gains" } else { "spends its" })
}

fn add_experience(sheet: &mut Character, points: i64) -> String {
    let (before, level) = (sheet.experience_points, sheet.level());
    let least = if level > 1 { classes::xp_for_next_level(level - 1).unwrap_or(0) } else { 0 };
    sheet.experience_points = before.saturating_add(points).max(least.min(before));
    say::party::experience(sheet)
}

fn ruin(game: &mut Game, who: &Id, name: &str, remains: Option<&str>) -> Result<String> {
    let (sheet, catalog) = game.sheet_and_catalog(who)?;
    let (owner, item) = (sheet.name.clone(), held(sheet, name)?);
    let identity = catalog.identify(item.rules_name())?.unwrap_or_default();
    let (charges, item_type, worn) = (identity.charges(item), item.item_type.clone(), item.worn);
    (item.quantity, item.attuned) = (item.quantity - 1, false);
    let left = item.quantity;
    sheet.drop_empty_stacks();
    if let Some(remains) = remains {
        match sheet.inventory.iter_mut().find(|item| item.name == remains) {
            Some(stack) => stack.quantity += 1,
            None => {
                let name = remains.to_owned();
                sheet.inventory.push(Item { id: model::new_id(), name, item_type, worn, ..Item::default() });
            }
        }
    }
    // Its spent charges go with it, and are not held against the next of its name.
    let bearer = game.world.get_mut()?.creature_mut(who);
    for charges in charges {
        bearer.set_spent(&charges.pool, (bearer.spent(&charges.pool) - charges.each).max(0));
    }
    Ok(match remains {
        Some(remains) => format!("{owner}'s {name} has lost its power, and is now on the sheet as {remains}."),
        None if left > 0 => format!("{owner} has {left} {name} left."),
        None => format!("{owner}'s {name} is gone, and is taken off the sheet."),
    })
}

fn store(game: &mut Game, who: &Id, name: &str, spell: &StoredSpell) -> Result<String> {
    let (sheet, catalog) = game.sheet_and_catalog(who)?;
    let item = held(sheet, name)?;
    let room = catalog.identify(item.rules_name())?.unwrap_or_default().room_for_spells();
    let free = (room - item.stored_spells.iter().map(|spell| spell.level).sum::<i64>()).max(0);
    ensure!(spell.level > 0, "{name} keeps no cantrip. Cast a spell of level 1 or more into it.");
    ensure!(
        spell.level <= free,
        "{name} has room for {} more, and this takes {}. Cast a spell from it first.",
        count(free, "level"),
        spell.level
    );
    // The lowest casting of a spell is the first to be used.
    let place = item.stored_spells.iter().position(|other| other.level > spell.level);
    item.stored_spells.insert(place.unwrap_or(item.stored_spells.len()), spell.clone());
    Ok(format!("The spell has no effect yet. {}", contents(item)))
}

fn release(sheet: &mut Character, name: &str, spell: &StoredSpell) -> Result<String> {
    let item = held(sheet, name)?;
    if let Some(place) = item.stored_spells.iter().position(|other| other == spell) {
        item.stored_spells.remove(place);
    }
    Ok(contents(item))
}

fn contents(item: &Item) -> String {
    let spells = if item.stored_spells.is_empty() { "no spell".to_owned() } else { say::party::stored_spells(item) };
    format!("{} now holds {spells}.", item.name)
}

fn held<'a>(sheet: &'a mut Character, name: &str) -> Result<&'a mut Item> {
    let missing = Error::new(format!("{} has no {name}.", sheet.name));
    sheet.belongings_mut().find(|item| item.name == name).ok_or(missing)
}
