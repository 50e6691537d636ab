//! Gaining levels.

use dnd5e_rules::terms::Ability;
use dnd5e_rules::world::Id;
use tablehost_sdk::prelude::*;

use super::characters::follow_levels;
use super::progress::hit_points;
use crate::game::Game;
use crate::game::sheets::SheetChange;
use crate::rules::classes::{self, MAX_LEVEL};
use crate::say::{Lines, party};
use crate::sheet::Alone;
use crate::views;

pub const TOOLS: &[Tool] = tools![level_up];

/// Raise a character by one level, whatever its XP: HP, Hit Dice, proficiency and slots follow.
#[tool]
fn level_up(
    game: &mut Game,
    name_or_id: Name,
    /// The face rolled for HP. Default: the average.
    #[arg(min = 1, max = 12)]
    hit_die_roll: Option<i64>,
) -> Result<Answer> {
    let id = Id::from(&*game.characters.find_id(&name_or_id)?);
    let (change, build) = (SheetChange::begin(game, &id)?, game.build(&id)?);
    let (sheet, catalog) = game.sheet_and_catalog(&id)?;
    let (name, die, level) = (sheet.name.clone(), build.classes[0].hit_die(), sheet.level() + 1);
    ensure!(level <= MAX_LEVEL, "{name} is level {MAX_LEVEL}, the highest.");
    ensure!(
        hit_die_roll.is_none_or(|roll| roll <= die),
        "{name}'s hit die is a d{die}: hit_die_roll must be 1 to {die}."
    );
    sheet.classes[0].level += 1;
    sheet.classes[0].rolls.extend(hit_die_roll);
    let usual = classes::hit_point_gain(die, hit_die_roll, sheet.modifier(Ability::Constitution));
    sheet.overrides.hit_points_max = sheet.overrides.hit_points_max.map(|max| max + usual);
    follow_levels(sheet, catalog)?;
    change.finish_level(game)?;

    let (view, sheet, after) = (game.view()?, game.characters.get(&id.0)?, game.build(&id)?);
    let gain = Alone::new(&after.block).max_hit_points() - Alone::new(&build.block).max_hit_points();
    let (health, proficiency) = (hit_points(view, &id), after.block.proficiency_bonus());
    let mut lines =
        Lines::new(format!("{name} is now level {level} and gains {gain} HP: {health}, proficiency {proficiency:+}."));
    lines.field("Slots left", &party::slots(view, &id));
    lines.field("Resources", &party::resources(view, &id));
    lines.add("Record new features or scores with update_character.".to_owned());
    Ok(Answer::new(lines.text()).with_all(views::numbers(view, sheet)).with("gain", gain))
}
