//! Making, reading and correcting sheets.

use serde_json::Value;
use tablehost_sdk::prelude::*;

use super::{Edits, belongings, fields, text, texts, with_values};
use crate::act;
use crate::game::Game;
use crate::lore::leading_number;
use crate::model::{self, Character, CharacterClass, Race};
use crate::rules::abilities::{self, Ability, Skill};
use crate::rules::classes;
use crate::rules::coins::Purse;
use crate::rules::damage::defense_argument;
use crate::rules::health::{DeathSave, FATAL_EXHAUSTION};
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
    /// "Chain Mail", "Dagger x2", "Fang (1d8 piercing, finesse)".
    items: Option<Vec<Line>>,
    /// All prepared. One that the SRD lacks needs its level: "Frost Lance (2)".
    spells: Option<Vec<Line>>,
    /// "15 gp".
    coins: Option<Line>,
    features: Option<Vec<Line>>,
    languages: Option<Vec<Line>>,
) -> Result<Answer> {
    let mut sheet = Character {
        id: model::new_id(),
        name: name.into(),
        player_name: text(player_name),
        speed: speed.unwrap_or_else(|| classes::walking_speed(&race)),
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
    let average = classes::hit_points(sheet.hit_die(), None, sheet.modifier(Ability::Constitution), class_level);
    sheet.hit_points_max = hit_points_max.unwrap_or(average);
    sheet.hit_points_current = sheet.hit_points_max;
    set_skills(&mut sheet, skills, expertise)?;
    texts(items).iter().try_for_each(|item| belongings::stow_written(&mut sheet, item))?;
    sheet.armor_class = armor_class.or(sheet.armor_class_in_gear()?).unwrap_or(10 + sheet.modifier(Ability::Dexterity));
    for written in texts(spells) {
        let (name, level) = written.split_once(" (").unwrap_or((&written, ""));
        let level =
            if level.starts_with("cantrip") { Some(0) } else { leading_number(level.trim_start_matches("level")) };
        ensure!(level.is_none_or(|level| (0..=9).contains(&level)), "The level of {name} must be 0 to 9.");
        if sheet.spells_known.iter().all(|known| names::fold(&known.name) != names::fold(name)) {
            belongings::learn(&mut sheet, name, level)?.prepared = true;
        }
    }
    if let Some(coins) = text(coins) {
        let purse = Purse::read(&coins);
        ensure!(purse.rest.is_empty(), "\"{coins}\" is not an amount of coins. Write it like 15 gp 4 sp.");
        sheet.purse = purse.to_string();
    }

    let mut lines = Lines::new(format!(
        "Created {} (id {}), {}: {}.",
        sheet.name,
        sheet.id,
        party::summary(&sheet),
        party::vitals(&sheet)
    ));
    match sheet.class() {
        Some(class) => {
            sheet.saving_throw_proficiencies = class.saves.map(|save| save.word().to_owned()).into();
            sheet.spellcasting_ability = class.casting.map(|(ability, _)| ability.word().to_owned());
        }
        None => lines.add("The class is not a 5e one, so it has a d8, and no saves or spell slots.".to_owned()),
    }
    lines.field("Casting", &party::casting(&sheet));
    lines.field("Slots", &party::slots(&sheet));
    lines.field("Resources", &party::resources(&sheet));
    lines.list("Attacks", &party::attacks(&sheet)?);
    let fields = views::numbers(game.characters.add(sheet)?);
    lines.0.extend(game.catch_up()?);
    Ok(Answer::new(lines.text()).with_all(fields))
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
    let mut lines = Lines::new(party::sheet(sheet, full));
    lines.list("Attacks", &party::attacks(sheet)?);
    let (armor_class, marks) = sheet.under_spells(&game.stored_lasting_effects()?);
    lines.list("Under", &marks);
    lines.0.extend((armor_class != sheet.armor_class).then(|| format!("With those, its AC is {armor_class}.")));
    Ok(Answer::new(lines.text()).with_all(views::numbers(sheet)))
}

/// List the characters with their HP and AC, and who plays whom.
#[tool(read_only, idempotent)]
fn list_characters(game: &Game, #[arg(min = 0)] skip: Option<usize>) -> Result<Answer> {
    let party = game.party()?;
    let page = Page::of("characters", party.len(), skip, &mut |index| {
        Ok((party::line(party[index]), views::vitals(party[index])))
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
    let (id, mut edits) = (game.characters.find_id(&name_or_id)?, Edits::default());
    if let Some(name) = edits.note("name", name) {
        rename(game, &id, &name)?;
    }
    let sheet = game.characters.get_mut(&id)?;
    if let Some(player) = edits.note("player_name", player_name) {
        sheet.hand_to(player.into());
    }
    edits.text("description", &mut sheet.description, description);
    edits.text("bio", &mut sheet.bio, bio);
    edits.text("background", &mut sheet.background, background);
    edits.text("alignment", &mut sheet.alignment, alignment);
    edits.set("temporary_hit_points", &mut sheet.temporary_hit_points, temporary_hit_points);
    edits.set("armor_class", &mut sheet.armor_class, armor_class);
    edits.set("speed", &mut sheet.speed, speed);
    edits.set("experience_points", &mut sheet.experience_points, experience_points);
    edits.set("inspiration", &mut sheet.inspiration, inspiration);
    edits.set("notes", &mut sheet.notes, notes);
    edits.list("languages", &mut sheet.languages, languages);
    edits.list("features", &mut sheet.features_and_traits, features);
    for (ability, score) in Ability::ALL.iter().zip([strength, dexterity, constitution, intelligence, wisdom, charisma])
    {
        if let Some(score) = edits.note(ability.word(), score) {
            sheet.set_score(*ability, score);
        }
    }
    if let Some(level) = edits.note("class_level", class_level) {
        sheet.set_level(level);
    }
    if let Some(saves) = edits.note("saving_throws", saving_throws) {
        sheet.saving_throw_proficiencies = abilities::ability_names(&texts(Some(saves)))?;
    }
    set_skills(sheet, edits.note("skills", skills), edits.note("expertise", expertise))?;

    for (name, list, given) in
        [("resistances", &mut sheet.resists, resistances), ("immunities", &mut sheet.immune_to, immunities)]
    {
        edits.set(name, list, given.map(|given| defense_argument(&texts(Some(given)))).transpose()?);
    }
    edits.set("reach", &mut sheet.own_reach, reach);

    let spell = sheet.concentration.clone();
    edits.set("hit_points_max", &mut sheet.hit_points_max, hit_points_max);
    edits.set("exhaustion", &mut sheet.exhaustion, exhaustion);
    settle_hit_points(sheet, edits.note("hit_points_current", hit_points_current), exhaustion)?;

    match edits.note("stable", stable) {
        Some(true) if !sheet.stable => sheet.record_death_save(DeathSave::Stabilized)?,
        Some(false) => sheet.stable = false,
        _ => {}
    }

    let changed = edits.finish()?;
    let record = fields(sheet)?;
    let mut lines =
        Lines::new(format!("Updated {}.", with_values(&changed, &|field| stored(&record, field).to_string())));
    lines.add(party::line(sheet));
    lines.0.extend(spell.filter(|_| sheet.concentration.is_none()).map(|spell| format!("{spell} ends.")));
    let answer = Answer::new(lines.text()).with_all(views::numbers(sheet)).with("changed", changed);
    if let Some(place) = game.state.get()?.place_of_character(&id).filter(|_| reach.is_some()) {
        game.state.get_mut()?.initiative_order[place].reach = game.characters.get(&id)?.as_combatant()?.reach;
    }
    act::settled(game, answer)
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
        ability if Ability::WORDS.contains(&ability) => &sheet["abilities"][ability]["score"],
        other => &sheet[other],
    }
}

fn whoever_is_meant(game: &Game) -> Result<&Character> {
    let acting = game.state.get()?.turn().map(|turn| game.creature(turn)).transpose()?;
    match (acting.and_then(|creature| creature.sheet), &game.characters.ids()?[..]) {
        (Some(sheet), _) => Ok(sheet),
        (None, [only]) => game.characters.get(only),
        (None, []) => refuse!("There is no character yet. Use create_character."),
        (None, _) => refuse!("Say which character: {}.", names::list(&game.characters.names()?)),
    }
}

/// Its place in a fight follows, unless it fights under a name of its own.
fn rename(game: &mut Game, id: &str, name: &str) -> Result<()> {
    game.characters.check_free(name, id)?;
    let old = std::mem::replace(&mut game.characters.get_mut(id)?.name, name.to_owned());
    let state = game.state.get_mut()?;
    if let Some(place) = state.place_of_character(id).filter(|place| state.initiative_order[*place].name == old) {
        let mut others = state.fighter_names();
        others.remove(place);
        names::check_free("combatant", name, &others)?;
        name.clone_into(&mut state.initiative_order[place].name);
    }
    Ok(())
}

fn set_skills(sheet: &mut Character, skills: Option<Vec<Line>>, expertise: Option<Vec<Line>>) -> Result<()> {
    let is_among = |name: &str, skills: &[String]| Skill::recognise(name).is_some_and(|skill| skill.is_among(skills));
    if let Some(skills) = skills {
        sheet.skill_proficiencies = abilities::skill_names(&texts(Some(skills)))?;
        sheet.skill_expertise.retain(|name| is_among(name, &sheet.skill_proficiencies));
    }
    if let Some(expertise) = expertise {
        sheet.skill_expertise = abilities::skill_names(&texts(Some(expertise)))?;
        let untrained: Vec<&String> =
            sheet.skill_expertise.iter().filter(|name| !is_among(name, &sheet.skill_proficiencies)).collect();
        ensure!(untrained.is_empty(), "Expertise needs proficiency. Add to skills too: {}.", names::list(&untrained));
    }
    Ok(())
}

/// Sets current hit points within the maximum now in force.
fn settle_hit_points(sheet: &mut Character, current: Option<i64>, exhaustion: Option<i64>) -> Result<()> {
    let (name, max) = (&sheet.name, sheet.max_hit_points());
    if exhaustion == Some(FATAL_EXHAUSTION) {
        sheet.die();
        return Ok(());
    }
    let current = current.unwrap_or(sheet.hit_points_current.min(max));
    ensure!(current <= max, "{current} HP is over {name}'s maximum of {max}. Raise hit_points_max too, or give less.");
    if current > 0 {
        // Being raised from the dead takes off a level.
        sheet.exhaustion = sheet.exhaustion.min(FATAL_EXHAUSTION - 1);
    }
    sheet.set_hit_points(current);
    Ok(())
}
