//! Making, reading and correcting sheets.

use dnd5e_rules::intent::{Correction, Intent};
use dnd5e_rules::serial::Keyword;
use dnd5e_rules::terms::Ability;
use dnd5e_rules::world::{Creature, Id};
use serde_json::Value;
use tablehost_sdk::prelude::*;

use super::{Edits, belongings, fields, text, texts, with_values};
use crate::act::Scene;
use crate::game::Game;
use crate::lore::leading_number;
use crate::model::{self, Character, CharacterClass, Race};
use crate::rules::classes;
use crate::rules::coins::Purse;
use crate::rules::damage::defense_argument;
use crate::rules::names::{ability_names, has_skill, skill, skill_names};
use crate::say::{Lines, Page, party};
use crate::views;

pub const TOOLS: &[Tool] = tools![create_character, get_character, list_characters, update_character];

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
    player_name: Option<Line>,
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
        character_class: CharacterClass { name: character_class.into(), ..CharacterClass::default() },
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
    sheet.set_level(class_level);
    sheet.speed = speed.unwrap_or_else(|| sheet.speed_of_race());
    let average = classes::hit_points(sheet.hit_die(), None, sheet.modifier(Ability::Constitution), class_level);
    sheet.hit_points_max = hit_points_max.unwrap_or(average);
    set_skills(&mut sheet, skills, expertise)?;
    texts(items).iter().try_for_each(|item| belongings::stow_written(&mut sheet, item))?;
    sheet.armor_class = armor_class.unwrap_or(sheet.armor_class_in_gear()?);
    texts(spells).iter().try_for_each(|spell| prepare_written(&mut sheet, spell))?;
    if let Some(coins) = text(coins) {
        let purse = Purse::read(&coins);
        ensure!(purse.rest.is_empty(), "\"{coins}\" is not an amount of coins. Write it like 15 gp 4 sp.");
        sheet.purse = purse.to_string();
    }
    let class = sheet.class();
    if let Some(class) = &class {
        sheet.saving_throw_proficiencies = class.saves.iter().map(|save| save.name().to_owned()).collect();
        sheet.spellcasting_ability = class.casting.map(|(ability, _)| ability.name().to_owned());
    }
    let id = game.add_character(sheet)?;
    let caught_up = game.catch_up()?;

    let (view, sheet) = (game.view()?, game.characters.get(&id.0)?);
    let (summary, vitals) = (party::summary(sheet), party::vitals(view, &id));
    let mut lines = Lines::new(format!("Created {} (id {id}), {summary}: {vitals}.", sheet.name));
    if class.is_none() {
        lines.add("The class is not a 5e one, so it has a d8, and no saves or spell slots.".to_owned());
    }
    lines.field("Casting", &party::casting(view, &id));
    lines.field("Slots", &party::slots(view, &id));
    lines.field("Resources", &party::resources(view, &id));
    lines.list("Attacks", &party::attacks(view, &id));
    lines.0.extend(caught_up);
    Ok(Answer::new(lines.text()).with_all(views::numbers(view, sheet)))
}

/// Read a whole sheet, with every bonus worked out.
#[tool(read_only, idempotent, presets("5e-play"))]
fn get_character(
    game: &Game,
    /// Default: the character whose turn it is, or the only one.
    name_or_id: Option<Line>,
    /// Never cut item and spell descriptions.
    full: bool,
) -> Result<Answer> {
    let sheet = match name_or_id.and_then(Line::non_empty) {
        Some(name) => game.characters.find(&name)?,
        None => whoever_is_meant(game)?,
    };
    let (view, id) = (game.view()?, Id::from(&*sheet.id));
    let mut lines = Lines::new(party::sheet(view, sheet, full));
    lines.list("Attacks", &party::attacks(view, &id));
    if view.armor_class(&id) != Some(sheet.armor_class) {
        lines.add(format!("Without its effects, its AC is {}.", sheet.armor_class));
    }
    Ok(Answer::new(lines.text()).with_all(views::numbers(view, sheet)))
}

/// List the characters with their HP and AC, and who plays whom.
#[tool(read_only, idempotent)]
fn list_characters(game: &Game, #[arg(min = 0)] skip: Option<usize>) -> Result<Answer> {
    let (view, party) = (game.view()?, game.party()?);
    let page = Page::of("characters", party.len(), skip, &mut |index| {
        Ok((party::line(view, party[index]), views::vitals(view, &Id::from(&*party[index].id))))
    })?;
    Ok(page.and_say(&if party.is_empty() {
        "Add one with create_character.".to_owned()
    } else {
        party::seating(game)?
    }))
}

/// Set fields of a sheet to absolute values; a list replaces the old one. For damage and healing use
/// change_hit_points, and for a new level level_up. Raising HP from 0 here also revives the dead.
#[tool(idempotent, presets("5e-play"))]
fn update_character(
    game: &mut Game,
    name_or_id: Name,
    name: Option<Name>,
    player_name: Option<Line>,
    description: Option<String>,
    bio: Option<String>,
    background: Option<Line>,
    alignment: Option<Line>,
    /// Resets proficiency, Hit Dice and slots, but not HP.
    #[arg(min = 1, max = 20)]
    class_level: Option<i64>,
    #[arg(min = 0)] hit_points_current: Option<i64>,
    #[arg(min = 1)] hit_points_max: Option<i64>,
    #[arg(min = 0)] temporary_hit_points: Option<i64>,
    #[arg(min = 0)] armor_class: Option<i64>,
    #[arg(min = 0)] speed: Option<i64>,
    #[arg(min = 0)] experience_points: Option<i64>,
    inspiration: Option<bool>,
    #[arg(min = 0, max = 6)] exhaustion: Option<i64>,
    notes: Option<String>,
    /// All its skill proficiencies.
    skills: Option<Vec<Line>>,
    expertise: Option<Vec<Line>>,
    /// Abilities, such as "dexterity".
    saving_throws: Option<Vec<Line>>,
    languages: Option<Vec<Line>>,
    features: Option<Vec<Line>>,
    #[arg(min = 1, max = 30)] strength: Option<i64>,
    #[arg(min = 1, max = 30)] dexterity: Option<i64>,
    #[arg(min = 1, max = 30)] constitution: Option<i64>,
    #[arg(min = 1, max = 30)] intelligence: Option<i64>,
    #[arg(min = 1, max = 30)] wisdom: Option<i64>,
    #[arg(min = 1, max = 30)] charisma: Option<i64>,
    /// Damage types.
    resistances: Option<Vec<Line>>,
    /// Damage types and conditions.
    immunities: Option<Vec<Line>>,
    /// Feet, without a weapon's own.
    #[arg(min = 5, max = 1_000)]
    reach: Option<i64>,
    /// True when someone has stabilized it.
    stable: Option<bool>,
) -> Result<Answer> {
    let (id, mut edits) = (Id::from(&*game.characters.find_id(&name_or_id)?), Edits::default());
    if let Some(name) = edits.note("name", name) {
        rename(game, &id, &name)?;
    }
    let sheet = game.sheet_mut(&id.0)?;
    if let Some(player) = edits.note("player_name", player_name) {
        sheet.hand_to(player.into());
    }
    edits.text("description", &mut sheet.description, description);
    edits.text("bio", &mut sheet.bio, bio);
    edits.text("background", &mut sheet.background, background);
    edits.text("alignment", &mut sheet.alignment, alignment);
    edits.note("temporary_hit_points", temporary_hit_points);
    edits.set("armor_class", &mut sheet.armor_class, armor_class);
    edits.set("speed", &mut sheet.speed, speed);
    edits.set("experience_points", &mut sheet.experience_points, experience_points);
    edits.set("inspiration", &mut sheet.inspiration, inspiration);
    edits.set("notes", &mut sheet.notes, notes);
    edits.list("languages", &mut sheet.languages, languages);
    edits.list("features", &mut sheet.features_and_traits, features);
    for (ability, score) in Ability::ALL.iter().zip([strength, dexterity, constitution, intelligence, wisdom, charisma])
    {
        if let Some(score) = edits.note(ability.name(), score) {
            sheet.set_score(*ability, score);
        }
    }
    if let Some(level) = edits.note("class_level", class_level) {
        sheet.set_level(level);
    }
    if let Some(saves) = edits.note("saving_throws", saving_throws) {
        sheet.saving_throw_proficiencies = ability_names(&texts(Some(saves)))?;
    }
    set_skills(sheet, edits.note("skills", skills), edits.note("expertise", expertise))?;

    for (name, list, given) in
        [("resistances", &mut sheet.resists, resistances), ("immunities", &mut sheet.immune_to, immunities)]
    {
        edits.set(name, list, given.map(|given| defense_argument(&texts(Some(given)))).transpose()?);
    }
    edits.set("reach", &mut sheet.own_reach, reach);
    edits.set("hit_points_max", &mut sheet.hit_points_max, hit_points_max);
    let correction = Correction {
        temporary: temporary_hit_points,
        exhaustion: edits.note("exhaustion", exhaustion),
        hp: edits.note("hit_points_current", hit_points_current),
        stable: edits.note("stable", stable),
    };
    let changed = edits.finish()?;

    if let Some(level) = class_level {
        let hit_die = game.characters.get(&id.0)?.hit_die();
        let creature = game.world.get_mut()?.creature_mut(&id);
        (creature.hit_die, creature.hit_dice_left) = (hit_die, level);
        belongings::limit_spent_slots(game, &id)?;
    }
    if reach.is_some() && game.world.get()?.fight.combatant(&id).is_some() {
        let reach = game.characters.get(&id.0)?.reach()?;
        game.world.get_mut()?.creature_mut(&id).reach = Some(reach);
    }
    let mut scene = Scene::open(game)?;
    scene.resolve(Intent::Correct(id.clone(), correction))?;

    let (view, sheet) = (scene.game.view()?, scene.game.characters.get(&id.0)?);
    let record = views::merged(fields(sheet)?, corrected(view.creature(&id)));
    let mut lines =
        Lines::new(format!("Updated {}.", with_values(&changed, &|field| stored(&record, field).to_string())));
    lines.add(party::line(view, sheet));
    let numbers = views::numbers(view, sheet);
    lines.0.append(&mut scene.lines.0);
    scene.lines = lines;
    Ok(scene.finish().with_all(numbers).with("changed", changed))
}

/// What a creature holds for the arguments of `update_character` that are not on its sheet.
fn corrected(creature: &Creature) -> Value {
    json!({
        "hit_points_current": creature.hit_points(),
        "temporary_hit_points": creature.temporary,
        "exhaustion": creature.exhaustion,
        "stable": creature.stable,
    })
}

/// What a sheet holds for an argument of `update_character`.
fn stored<'a>(sheet: &'a Value, argument: &str) -> &'a Value {
    match argument {
        "class_level" => &sheet["character_class"]["level"],
        "skills" => &sheet["skill_proficiencies"],
        "expertise" => &sheet["skill_expertise"],
        "saving_throws" => &sheet["saving_throw_proficiencies"],
        "resistances" => &sheet["resists"],
        "immunities" => &sheet["immune_to"],
        "reach" => &sheet["own_reach"],
        "features" => &sheet["features_and_traits"],
        ability if Ability::NAMES.contains(&ability) => &sheet["abilities"][ability]["score"],
        other => &sheet[other],
    }
}

fn whoever_is_meant(game: &Game) -> Result<&Character> {
    let world = game.world.get()?;
    let acting = world.fight.acting().filter(|id| world.creature(id).is_character());
    match (acting, &game.characters.ids()?[..]) {
        (Some(id), _) => game.characters.get(&id.0),
        (None, [only]) => game.characters.get(only),
        (None, []) => refuse!("There is no character yet. Use create_character."),
        (None, _) => refuse!("Say which character: {}.", names::list(&game.characters.names()?)),
    }
}

/// Its place in a fight follows, unless it fights under a name of its own.
fn rename(game: &mut Game, id: &Id, name: &str) -> Result<()> {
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

/// Adds a prepared spell written as its name, with or without its level in brackets.
fn prepare_written(sheet: &mut Character, written: &str) -> Result<()> {
    let (name, level) = written.split_once(" (").unwrap_or((written, ""));
    let level = if level.starts_with("cantrip") { Some(0) } else { leading_number(level.trim_start_matches("level")) };
    ensure!(level.is_none_or(|level| (0..=9).contains(&level)), "The level of {name} must be 0 to 9.");
    if sheet.spells_known.iter().all(|known| names::fold(&known.name) != names::fold(name)) {
        belongings::learn(sheet, name, level)?.prepared = true;
    }
    Ok(())
}

fn set_skills(sheet: &mut Character, skills: Option<Vec<Line>>, expertise: Option<Vec<Line>>) -> Result<()> {
    let is_among = |name: &str, skills: &[String]| skill(name).is_some_and(|skill| has_skill(skills, skill));
    if let Some(skills) = skills {
        sheet.skill_proficiencies = skill_names(&texts(Some(skills)))?;
        sheet.skill_expertise.retain(|name| is_among(name, &sheet.skill_proficiencies));
    }
    if let Some(expertise) = expertise {
        sheet.skill_expertise = skill_names(&texts(Some(expertise)))?;
        let untrained: Vec<&String> =
            sheet.skill_expertise.iter().filter(|name| !is_among(name, &sheet.skill_proficiencies)).collect();
        ensure!(untrained.is_empty(), "Expertise needs proficiency. Add to skills too: {}.", names::list(&untrained));
    }
    Ok(())
}
