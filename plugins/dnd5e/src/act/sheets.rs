//! Changes to sheets and to the homebrew that they name. It keeps a character's creature in step with its sheet.

use dnd5e_rules::content::MAX_SLOT_LEVEL;
use dnd5e_rules::derive::Content;
use dnd5e_rules::intent::{Correction, Intent};
use dnd5e_rules::world::{Id, slot_key};
use serde_json::value::RawValue;
use tablehost_sdk::{Result, ensure, names};

use super::resolve_quietly;
use crate::compendium::OptionEntry;
use crate::game::Game;
use crate::model::{self, Character, Homebrew, OptionKind};
use crate::say;
use crate::sheet::{BaseStats, Build, Catalog};
use crate::text::Lines;

/// In one campaign, with each feature counted. Saving one reads them all.
const MAX_HOMEBREW: usize = 1_000;

/// A change to a sheet that is under way. Begin it before the sheet is edited, and finish it afterwards.
pub struct SheetChange {
    id: Id,
    before: [i64; 3],
    was_max_given: bool,
    unknown: Vec<String>,
}

impl SheetChange {
    pub fn begin(game: &Game, id: &Id) -> Result<Self> {
        let was_max_given = game.characters.get(&id.0)?.overrides.hit_points_max.is_some();
        Ok(Self { id: id.clone(), before: figures(game, id)?, was_max_given, unknown: game.build(id)?.unknown.clone() })
    }

    /// Gives a line for the numbers that have moved, and one for what is new on the sheet and not applied. A maximum
    /// that the rules raise brings its hit points with it.
    pub fn finish(self, game: &mut Game) -> Result<Vec<String>> {
        let is_max_given = self.was_max_given || game.characters.get(&self.id.0)?.overrides.hit_points_max.is_some();
        self.finish_healing(game, !is_max_given)
    }

    /// The same for a new level, whose hit points are gained even where the maximum is an override.
    pub fn finish_level(self, game: &mut Game) -> Result<Vec<String>> {
        self.finish_healing(game, true)
    }

    /// The same where the call has given the maximum, which heals nothing.
    pub fn finish_with_given_maximum(self, game: &mut Game) -> Result<Vec<String>> {
        self.finish_healing(game, false)
    }

    fn finish_healing(self, game: &mut Game, heals: bool) -> Result<Vec<String>> {
        game.forget_derived();
        let (id, build, after) = (&self.id, game.build(&self.id)?, figures(game, &self.id)?);
        let (slots, gain) = (build.block.casting.clone().unwrap_or_default(), after[1] - self.before[1]);
        let reach = game.weapons(id).iter().find_map(|weapon| weapon.target.as_ref()?.reach);
        let world = game.world.get_mut()?;
        let is_fighting = world.fight.combatant(id).is_some();
        let creature = world.creature_mut(id);
        if heals && gain > 0 && !creature.is_down() {
            creature.hp = creature.hp.map(|now| now + gain);
        }
        if is_fighting {
            creature.reach = reach;
        }
        // Slots that are spent stay spent, up to the new maximum.
        for level in 1..=MAX_SLOT_LEVEL {
            creature.set_spent(&slot_key(level), creature.spent(&slot_key(level)).min(slots.slots_of(level)));
        }
        if after[1] != self.before[1] || is_fighting {
            resolve_quietly(game, Intent::Correct(id.clone(), Correction::default()))?;
        }
        let (mut lines, mut moved) = (Lines::default(), Vec::new());
        for (name, (before, after)) in ["AC", "max HP", "speed"].into_iter().zip(self.before.into_iter().zip(after)) {
            if before != after {
                moved.push(format!("{name} {after} (was {before})"));
            }
        }
        lines.list(&format!("{} now has", build.block.name), &moved);
        let new: Vec<&String> = build.unknown.iter().filter(|line| !self.unknown.contains(line)).collect();
        lines.add(say::sheet::not_applied(&new));
        Ok(lines.0)
    }
}

/// Its place in a fight follows, unless it fights under a name of its own.
pub fn rename(game: &mut Game, id: &Id, name: &str) -> Result<()> {
    game.characters.check_free(name, &id.0)?;
    name.clone_into(&mut game.sheet_mut(&id.0)?.name);
    let world = game.world.get_mut()?;
    if world.fight.combatant(id).is_some_and(|combatant| combatant.alias.is_none()) {
        let others = world.fight.combatants().iter().filter(|other| other.id != *id);
        let others: Vec<&str> = others.map(|other| world.name_in_fight(&other.id)).collect();
        names::check_free("combatant", name, &others)?;
    }
    name.clone_into(&mut world.creature_mut(id).name);
    Ok(())
}

/// A number that the rules give too is no override, and so follows later gear and levels.
pub fn drop_needless_overrides(sheet: &mut Character, catalog: Catalog<'_>) -> Result<()> {
    let given = &mut sheet.overrides;
    let (armor_class, hit_points_max, speed) =
        (given.armor_class.take(), given.hit_points_max.take(), given.speed.take());
    let derived = BaseStats::new(&Build::of(sheet, catalog)?);
    sheet.overrides.armor_class = armor_class.filter(|given| *given != derived.armor_class());
    sheet.overrides.hit_points_max = hit_points_max.filter(|given| *given != derived.max_hit_points());
    sheet.overrides.speed = speed.filter(|given| *given != derived.speed());
    Ok(())
}

/// Adds the entry, or replaces the one of its kind and name.
pub fn put_homebrew(game: &mut Game, kind: OptionKind, entry: &OptionEntry) -> Result<()> {
    let (name, tree) = (kind.label(entry.name()), RawValue::from_string(entry.json()?)?);
    let stored = match game.homebrew.named(&name)? {
        Some(id) => game.homebrew.get_mut(&id)?,
        None => game.homebrew.add(Homebrew { id: model::new_id(), name: name.clone(), ..Homebrew::default() })?,
    };
    (stored.name, stored.tree) = (name, tree);
    Ok(())
}

pub fn check_homebrew_count(game: &Game) -> Result<()> {
    ensure!(
        game.homebrew.count()? <= MAX_HOMEBREW,
        "A campaign holds at most {MAX_HOMEBREW} homebrew entries, with each feature counted. Remove some first."
    );
    Ok(())
}

/// Its armor class, hit point maximum and speed, without any effect.
fn figures(game: &Game, id: &Id) -> Result<[i64; 3]> {
    let base_stats = BaseStats::new(&*game.build(id)?);
    Ok([base_stats.armor_class(), base_stats.max_hit_points(), base_stats.speed()])
}
