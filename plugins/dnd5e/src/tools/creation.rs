//! Making a character.

use std::borrow::Cow;

use dnd5e_rules::serial::Keyword;
use dnd5e_rules::terms::Ability;
use dnd5e_rules::world::Id;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::Deserialize;
use tablehost_sdk::prelude::*;

use super::characters::{set_classes, set_skills, tool_names};
use super::spellbook::{check_spell_count, prepare_written};
use super::{belongings, text, texts, wearing};
use crate::act;
use crate::act::sheets::drop_needless_overrides;
use crate::game::Game;
use crate::model::{self, Character, Overrides, Race};
use crate::rules::coins::Purse;
use crate::rules::names::skill;
use crate::say::choices::HOW_TO_WRITE_LEVELS;
use crate::say::{self, party, readiness};
use crate::sheet::Build;
use crate::sheet::choices::Choices;
use crate::sheet::completion::{Chosen, complete_new};
use crate::text::Lines;
use crate::views;

pub const TOOLS: &[Tool] = tools![create_character];

const DEFAULT_SCORE: i64 = 10;

/// An ability score as an argument. Its schema has the default, and the tool can still tell that it was left out.
#[derive(Deserialize)]
#[serde(transparent)]
struct Score(i64);

impl JsonSchema for Score {
    fn schema_name() -> Cow<'static, str> {
        "Score".into()
    }

    fn inline_schema() -> bool {
        true
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({"type": "integer", "default": DEFAULT_SCORE})
    }
}

/// Create a player character. Its race, class and gear (English or French) give its features and numbers. Scores are
/// final as given; the default is 10, unless complete.
#[tool]
fn create_character(
    game: &mut Game,
    name: Name,
    /// "Life Cleric", "Fighter 3 / Rogue 2", or all in one: "a hill dwarf life cleric, acolyte".
    character_class: Name,
    /// Needed unless character_class names it.
    race: Option<Name>,
    /// Choose whatever is left out: scores, subclass, skills, gear, spells.
    complete: bool,
    #[arg(min = 1, max = 20, default = 1)] class_level: i64,
    /// This and the next two are derived unless given.
    #[arg(min = 1)]
    hit_points_max: Option<i64>,
    #[arg(min = 0)] armor_class: Option<i64>,
    #[arg(min = 0)] speed: Option<i64>,
    player_name: Option<NameOrEmpty>,
    description: Option<String>,
    bio: Option<String>,
    background: Option<Line>,
    alignment: Option<Line>,
    #[arg(min = 1, max = 30)] strength: Option<Score>,
    #[arg(min = 1, max = 30)] dexterity: Option<Score>,
    #[arg(min = 1, max = 30)] constitution: Option<Score>,
    #[arg(min = 1, max = 30)] intelligence: Option<Score>,
    #[arg(min = 1, max = 30)] wisdom: Option<Score>,
    #[arg(min = 1, max = 30)] charisma: Option<Score>,
    skills: Option<Vec<Line>>,
    expertise: Option<Vec<Line>>,
    tools: Option<Vec<Line>>,
    /// "Chain Mail", "Dagger x2", "Fang (1d8 piercing, finesse)".
    items: Option<Vec<Line>>,
    /// All prepared. One that the SRD lacks needs its level: "Rime (2)".
    spells: Option<Vec<Line>>,
    coins: Option<Line>,
    features: Option<Vec<Line>>,
    languages: Option<Vec<Line>>,
) -> Result<Answer> {
    let catalog = game.catalog();
    let details = catalog.read_details(&character_class)?;
    let (mut race, mut background, mut classes) = (text(race), text(background), details.rest);
    let mut features = texts(features);
    for option in details.features {
        if features.iter().all(|given| !names::same(given, &option)) {
            features.push(option);
        }
    }
    let has_details = classes != *character_class;
    let mut is_described = false;
    if race.is_none() || complete {
        let described = catalog.read_description(&classes)?;
        is_described = described.race.is_some() || described.background.is_some();
        if is_described {
            ensure!(!described.classes.is_empty(), "\"{classes}\" names no class. Add one to character_class.");
            (race, background) = (race.or(described.race), background.or(described.background));
            classes = described.classes;
        }
    }
    let Some(race) = race else { refuse!("Give race: \"{classes}\" names none that is known here.") };
    let lacks_levels = catalog.lacks_levels(&classes)?;
    ensure!(!(lacks_levels && complete), "\"{classes}\" has several classes. {HOW_TO_WRITE_LEVELS}");

    let mut sheet = Character {
        id: model::new_id(),
        name: name.into(),
        player_name: text(player_name),
        overrides: Overrides { armor_class, hit_points_max, speed, ..Overrides::default() },
        race: Race { name: race, ..Race::default() },
        background,
        alignment: text(alignment).or(text(Some(details.alignment))),
        description: text(description).or(text(Some(details.looks))),
        bio: text(bio),
        features_and_traits: features,
        languages: texts(languages),
        tool_proficiencies: tool_names(&texts(tools), catalog)?,
        created_at: model::now(),
        ..Character::default()
    };
    let mut given = Vec::new();
    for (&ability, score) in
        Ability::ALL.iter().zip([strength, dexterity, constitution, intelligence, wisdom, charisma])
    {
        if score.is_some() {
            given.push(ability);
        }
        sheet.set_score(ability, score.map_or(DEFAULT_SCORE, |Score(score)| score));
    }
    sheet.character_class.level = class_level;
    set_classes(&mut sheet, &classes, Some(class_level).filter(|level| *level > 1), catalog)?;
    if is_described || has_details {
        // What is left of a phrase is no name for a class.
        sheet.character_class.name.clear();
        sheet.name_classes(catalog)?;
    }
    let mut skills = skills;
    if complete {
        // Expertise in a skill chooses that skill.
        let implied = expertise.iter().flatten().filter(|name| skill(name).is_some()).cloned();
        skills = Some(skills.into_iter().flatten().chain(implied).collect());
    }
    set_skills(&mut sheet, skills, expertise, catalog)?;
    texts(spells).iter().try_for_each(|spell| prepare_written(catalog.compendium(), &mut sheet, spell))?;

    let (has_items, coins) = (items.is_some(), text(coins));
    texts(items).iter().try_for_each(|item| belongings::stow_written(&mut sheet, item, catalog))?;
    wearing::put_on_the_best(&mut sheet, catalog)?;

    let mut made = Chosen::default();
    if complete {
        made = complete_new(&mut sheet, &given, catalog)?;
        if has_items {
            made.items.clear();
        }
        if coins.is_some() {
            made.coins.clear();
        }
        made.items.iter().try_for_each(|item| belongings::stow_written(&mut sheet, item, catalog))?;
        // Which armor is best depends on the scores.
        sheet.inventory.iter_mut().for_each(|item| item.worn = false);
        wearing::put_on_the_best(&mut sheet, catalog)?;
    }
    if let Some(coins) = coins.or_else(|| text(Some(&made.coins))) {
        let purse = Purse::read(&coins);
        ensure!(purse.rest.is_empty(), "\"{coins}\" is not an amount of coins. Write it like 15 gp 4 sp.");
        sheet.purse = purse.to_string();
    }
    check_spell_count(&sheet)?;
    drop_needless_overrides(&mut sheet, catalog)?;
    let id = game.add_character(sheet)?;
    let caught_up = act::catch_up(game)?;
    Ok(caught_up.into_iter().fold(introduce(game, &id, &made, lacks_levels)?, |answer, line| answer.and_say(&line)))
}

fn introduce(game: &Game, id: &Id, made: &Chosen, lacks_levels: bool) -> Result<Answer> {
    let (view, sheet, build) = (game.view()?, game.characters.get(&id.0)?, game.build(id)?);
    let (summary, vitals) = (party::summary(sheet), party::vitals(view, id));
    let mut lines = Lines::new(format!("Created {} (id {id}), {summary}: {vitals}.", sheet.name));
    let unknown_classes: Vec<&String> =
        build.classes.iter().filter(|class| class.rules.is_none()).map(|class| &class.levels.name).collect();
    if !unknown_classes.is_empty() {
        let mend = if lacks_levels { HOW_TO_WRITE_LEVELS } else { "save_homebrew can teach it." };
        lines.add(format!("The class is not a 5e one, so it has a d8, and no saves or spell slots. {mend}"));
    }
    lines.field("Casting", &party::casting(view, id));
    lines.field("Slots", &party::slots(view, id));
    lines.field("Resources", &party::resources(view, id));
    lines.list("Attacks", &party::attacks(view, id));
    let features = build.block.features().filter(|feature| !feature.is_gear);
    lines.list("Features", &features.map(|feature| feature.name.clone()).collect::<Vec<_>>());
    lines.list("Always prepared", &build.granted_spells().map(|(name, _)| name.clone()).collect::<Vec<_>>());
    lines.0.extend(say::choices::made(sheet, made));
    lines.field("To have several classes", &say::choices::unmet_needs(sheet, &build));
    let choices = Choices::of(sheet, &build, game.catalog())?;
    lines.0.extend(readiness::warnings(sheet, &build, &choices, game.catalog()));
    lines.add(say::choices::open_in_brief(sheet, &choices));
    let mut unknown: Vec<&String> = build.unknown.iter().filter(|name| !unknown_classes.contains(name)).collect();
    if build.background.is_none() {
        unknown.extend(&sheet.background);
    }
    lines.add(say::sheet::not_applied(&unknown));
    if !made.scores.is_empty() && build.improvements() > 0 {
        lines.add(say::choices::uncounted_feats(sheet, &Build::default(), &build));
    }
    lines.0.extend(wearing::caveats(sheet, game.catalog())?);
    Ok(Answer::new(lines.text())
        .with_all(views::numbers(view, sheet))
        .with("open", say::choices::open_fields(&choices)))
}
