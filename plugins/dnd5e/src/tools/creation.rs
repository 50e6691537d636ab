//! Making a character.

use dnd5e_rules::serial::Keyword;
use dnd5e_rules::terms::Ability;
use tablehost_sdk::prelude::*;

use super::characters::{drop_needless_overrides, set_classes, set_skills};
use super::spellbook::prepare_written;
use super::{belongings, text, texts};
use crate::game::Game;
use crate::model::{self, Character, Overrides, Race};
use crate::rules::coins::Purse;
use crate::say::{self, Lines, party};
use crate::views;

pub const TOOLS: &[Tool] = tools![create_character];

/// Create a player character at full HP, with its skills, gear and spells. Its class (English or French) gives its Hit
/// Dice, saves, spell slots and resources.
#[tool]
fn create_character(
    game: &mut Game,
    name: Name,
    character_class: Name,
    race: Name,
    #[arg(min = 1, max = 20, default = 1)] class_level: i64,
    /// Default: the class's average.
    #[arg(min = 1)]
    hit_points_max: Option<i64>,
    /// Default: from the armor and shield in items, else 10 + DEX.
    #[arg(min = 0)]
    armor_class: Option<i64>,
    /// Feet. Default: by race.
    #[arg(min = 0)]
    speed: Option<i64>,
    player_name: Option<NameOrEmpty>,
    description: Option<String>,
    bio: Option<String>,
    background: Option<Line>,
    alignment: Option<Line>,
    #[arg(min = 1, max = 30, default = 10)] strength: i64,
    #[arg(min = 1, max = 30, default = 10)] dexterity: i64,
    #[arg(min = 1, max = 30, default = 10)] constitution: i64,
    #[arg(min = 1, max = 30, default = 10)] intelligence: i64,
    #[arg(min = 1, max = 30, default = 10)] wisdom: i64,
    #[arg(min = 1, max = 30, default = 10)] charisma: i64,
    skills: Option<Vec<Line>>,
    expertise: Option<Vec<Line>>,
    /// SRD names, with "x2" for a count, or homebrew: "Fang (1d8 piercing, finesse)".
    items: Option<Vec<Line>>,
    /// All prepared. One that the SRD lacks needs its level: "Rime (2)".
    spells: Option<Vec<Line>>,
    /// "15 gp".
    coins: Option<Line>,
    /// One that the rules know takes effect by its whole name.
    features: Option<Vec<Line>>,
    languages: Option<Vec<Line>>,
) -> Result<Answer> {
    let mut sheet = Character {
        id: model::new_id(),
        name: name.into(),
        player_name: text(player_name),
        overrides: Overrides { armor_class, hit_points_max, speed, ..Overrides::default() },
        race: Race { name: race.into(), ..Race::default() },
        background: text(background),
        alignment: text(alignment),
        description: text(description),
        bio: text(bio),
        features_and_traits: texts(features),
        languages: texts(languages),
        created_at: model::now(),
        ..Character::default()
    };
    for (ability, score) in Ability::ALL.iter().zip([strength, dexterity, constitution, intelligence, wisdom, charisma])
    {
        sheet.set_score(*ability, score);
    }
    let catalog = game.catalog();
    sheet.character_class.level = class_level;
    set_classes(&mut sheet, &character_class, Some(class_level).filter(|level| *level > 1), catalog)?;
    set_skills(&mut sheet, skills, expertise, catalog)?;
    texts(items).iter().try_for_each(|item| belongings::stow_written(&mut sheet, item, catalog))?;
    belongings::put_on_the_best(&mut sheet, catalog)?;
    texts(spells).iter().try_for_each(|spell| prepare_written(&mut sheet, spell))?;
    if let Some(coins) = text(coins) {
        let purse = Purse::read(&coins);
        ensure!(purse.rest.is_empty(), "\"{coins}\" is not an amount of coins. Write it like 15 gp 4 sp.");
        sheet.purse = purse.to_string();
    }
    drop_needless_overrides(&mut sheet, catalog)?;
    let id = game.add_character(sheet)?;
    let caught_up = game.catch_up()?;

    let (view, sheet) = (game.view()?, game.characters.get(&id.0)?);
    let (summary, vitals) = (party::summary(sheet), party::vitals(view, &id));
    let mut lines = Lines::new(format!("Created {} (id {id}), {summary}: {vitals}.", sheet.name));
    let build = game.build(&id)?;
    if build.classes.iter().any(|class| class.rules.is_none()) {
        lines.add("The class is not a 5e one, so it has a d8, and no saves or spell slots.".to_owned());
    }
    lines.field("Casting", &party::casting(view, &id));
    lines.field("Slots", &party::slots(view, &id));
    lines.field("Resources", &party::resources(view, &id));
    lines.list("Attacks", &party::attacks(view, &id));
    lines.add(say::sheet::not_applied(&build.unknown.iter().collect::<Vec<_>>()));
    lines.0.extend(caught_up);
    Ok(Answer::new(lines.text()).with_all(views::numbers(view, sheet)))
}
