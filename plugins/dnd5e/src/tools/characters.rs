//! Reading and correcting sheets.

use dnd5e_rules::intent::{Correction, Intent};
use dnd5e_rules::serial::Keyword;
use dnd5e_rules::terms::Ability;
use dnd5e_rules::world::{Creature, Id};
use serde_json::Value;
use tablehost_sdk::prelude::*;

use super::{Edits, fields, texts, with_values};
use crate::act::Scene;
use crate::act::sheets::{SheetChange, drop_needless_overrides, rename};
use crate::game::Game;
use crate::model::{Character, Overrides};
use crate::rules::classes::MAX_LEVEL;
use crate::rules::damage::defense_argument;
use crate::rules::names::{ability_names, skill, skill_names};
use crate::say::{self, party, readiness};
use crate::screens::widgets::subject_of;
use crate::sheet::choices::Choices;
use crate::sheet::growth::follow_feats;
use crate::sheet::{Build, Catalog};
use crate::text::{Lines, Page};
use crate::util::merged;
use crate::views;

pub const TOOLS: &[Tool] = tools![get_character, list_characters, update_character];

/// With the scores, the arguments of `update_character` that can make a choice illegal.
const CHOICE_FIELDS: [&str; 7] =
    ["features", "skills", "expertise", "character_class", "class_level", "race", "background"];

/// Read a sheet, with every bonus worked out.
#[tool(read_only, idempotent, presets("5e-play", "5e-cozyvtt"))]
fn get_character(
    game: &Game,
    /// Default: the character whose turn it is, or the only one.
    name_or_id: Option<Line>,
    /// Never cut item and spell descriptions.
    full: bool,
    /// Say where each number comes from.
    explain: bool,
) -> Result<Answer> {
    let sheet = match name_or_id.and_then(Line::non_empty) {
        Some(name) => game.characters.find(&name)?,
        None => whoever_is_meant(game)?,
    };
    let (view, id) = (game.view()?, Id::from(&*sheet.id));
    let build = game.build(&id)?;
    let mut lines = Lines::new(say::sheet::whole(view, sheet, &build, full));
    if explain {
        lines.0.extend(say::sheet::explained(view, sheet, &build));
    }
    Ok(Answer::new(lines.text()).with_all(views::numbers(view, sheet)).with("subject", subject_of(game)?))
}

/// List the characters with HP, AC and player.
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

/// Set fields of a sheet; a list replaces the old one. Not for damage (change_hit_points) or levels (level_up). Raising
/// HP from 0 revives the dead.
#[tool(idempotent, presets("5e-play", "5e-cozyvtt"))]
fn update_character(
    game: &mut Game,
    name_or_id: Name,
    name: Option<Name>,
    player_name: Option<NameOrEmpty>,
    description: Option<String>,
    bio: Option<String>,
    background: Option<Line>,
    alignment: Option<Line>,
    character_class: Option<Name>,
    race: Option<Name>,
    #[arg(min = 1, max = 20)] class_level: Option<i64>,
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
    tools: Option<Vec<Line>>,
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
    /// Overrides to drop, so that the rules derive them: "armor_class", "all".
    derive: Option<Vec<Line>>,
) -> Result<Answer> {
    let (id, mut edits) = (Id::from(&*game.characters.find_id(&name_or_id)?), Edits::default());
    if let Some(name) = edits.note("name", name) {
        rename(game, &id, &name)?;
    }
    let (change, before) = (SheetChange::begin(game, &id)?, game.build(&id)?);
    let (sheet, catalog) = game.sheet_and_catalog(&id)?;
    let derive = edits.note("derive", derive).map(|names| texts(Some(names)));
    derive.iter().flatten().try_for_each(|name| drop_override(&mut sheet.overrides, name))?;
    let given = json!({"armor_class": armor_class, "speed": speed, "hit_points_max": hit_points_max, "derive": derive});
    if let Some(player) = edits.note("player_name", player_name) {
        sheet.hand_to(player.into());
    }
    edits.text("description", &mut sheet.description, description);
    edits.text("bio", &mut sheet.bio, bio);
    edits.text("background", &mut sheet.background, background);
    edits.text("alignment", &mut sheet.alignment, alignment);
    edits.note("temporary_hit_points", temporary_hit_points);
    edits.set("armor_class", &mut sheet.overrides.armor_class, armor_class);
    edits.set("speed", &mut sheet.overrides.speed, speed);
    edits.set("experience_points", &mut sheet.experience_points, experience_points);
    edits.set("inspiration", &mut sheet.inspiration, inspiration);
    edits.set("notes", &mut sheet.notes, notes);
    edits.list("languages", &mut sheet.languages, languages);
    let mut remarks = Lines::default();
    if let Some(features) = edits.note("features", features) {
        sheet.features_and_traits = texts(Some(features));
        // Before the scores, so that one which the call gives too is final.
        let after = Build::of(sheet, catalog)?;
        remarks.list("By its features", &follow_feats(sheet, &before, &after));
        if sheet.open_points > 0 {
            remarks.add(say::choices::uncounted_feats(sheet, &before, &after));
        }
    }
    for (ability, score) in Ability::ALL.iter().zip([strength, dexterity, constitution, intelligence, wisdom, charisma])
    {
        if let Some(score) = edits.note(ability.name(), score) {
            sheet.open_points = (sheet.open_points - (score - sheet.score(*ability)).max(0)).max(0);
            sheet.set_score(*ability, score);
        }
    }
    if let Some(race) = edits.note("race", race) {
        (sheet.race.name, sheet.race.subrace) = (race.into(), None);
    }
    match (edits.note("character_class", character_class), edits.note("class_level", class_level)) {
        (Some(text), level) => {
            set_classes(sheet, &text, level, catalog)?;
            if catalog.lacks_levels(&text)? {
                remarks.add(say::choices::HOW_TO_WRITE_LEVELS.to_owned());
            }
        }
        (None, Some(level)) => set_level(sheet, level, catalog)?,
        (None, None) => {}
    }
    edits.set(
        "tools",
        &mut sheet.tool_proficiencies,
        tools.map(|tools| tool_names(&texts(Some(tools)), catalog)).transpose()?,
    );
    if let Some(saves) = edits.note("saving_throws", saving_throws) {
        sheet.overrides.saving_throws = Some(ability_names(&texts(Some(saves)))?);
    }
    set_skills(sheet, edits.note("skills", skills), edits.note("expertise", expertise), catalog)?;

    for (name, list, given) in
        [("resistances", &mut sheet.resists, resistances), ("immunities", &mut sheet.immune_to, immunities)]
    {
        edits.set(name, list, given.map(|given| defense_argument(&texts(Some(given)))).transpose()?);
    }
    edits.set("reach", &mut sheet.own_reach, reach);
    edits.set("hit_points_max", &mut sheet.overrides.hit_points_max, hit_points_max);
    if armor_class.is_some() || speed.is_some() || hit_points_max.is_some() {
        drop_needless_overrides(sheet, catalog)?;
    }
    let correction = Correction {
        temporary: temporary_hit_points,
        exhaustion: edits.note("exhaustion", exhaustion),
        hp: edits.note("hit_points_current", hit_points_current),
        stable: edits.note("stable", stable),
    };
    let changed = edits.finish()?;

    if class_level.is_some() {
        game.world.get_mut()?.creature_mut(&id).hit_dice_spent.clear();
    }
    let consequences =
        if hit_points_max.is_some() { change.finish_with_given_maximum(game)? } else { change.finish(game)? };
    game.chronicle_level(&id, before.block.level)?;
    let mut scene = Scene::open(game)?;
    scene.resolve(Intent::Correct(id.clone(), correction))?;

    let (view, sheet) = (scene.game.view()?, scene.game.characters.get(&id.0)?);
    let record = merged(fields(sheet)?, merged(given, corrected(view.creature(&id))));
    let mut lines =
        Lines::new(format!("Updated {}.", with_values(&changed, &|field| stored(&record, field).to_string())));
    lines.add(party::line(view, sheet));
    lines.0.extend(remarks.0.into_iter().chain(consequences));
    if changed.iter().any(|field| CHOICE_FIELDS.contains(field) || Ability::NAMES.contains(field)) {
        let (build, catalog) = (scene.game.build(&id)?, scene.game.catalog());
        lines.field("To have several classes", &say::choices::unmet_needs(sheet, &build));
        lines.0.extend(readiness::warnings(sheet, &build, &Choices::of(sheet, &build, catalog)?, catalog));
    }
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
        "character_class" | "race" => &sheet[argument]["name"],
        "tools" => &sheet["tool_proficiencies"],
        "saving_throws" => &sheet["overrides"][argument],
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

/// With no `level`, a lone class that gives none keeps the sheet's. A class that stays keeps its subclass, unless another
/// is named.
pub fn set_classes(sheet: &mut Character, text: &str, level: Option<i64>, catalog: Catalog<'_>) -> Result<()> {
    let written: Vec<i64> = catalog.read_classes(text)?.iter().map(|class| class.level).collect();
    let total = if written.contains(&0) { None } else { Some(written.iter().sum()) };
    if let Some((total, level)) = total.zip(level) {
        ensure!(
            total == level,
            "The levels in \"{text}\" add up to {total}, and class_level is {level}. Make them agree."
        );
    }
    let level = total.or(level).unwrap_or(sheet.level());
    ensure!(level <= MAX_LEVEL, "The levels in \"{text}\" add up to {level}. The highest is {MAX_LEVEL}.");
    let before = std::mem::replace(&mut sheet.classes, catalog.classes_of_level(text, level)?);
    for (index, class) in sheet.classes.iter().enumerate() {
        ensure!(sheet.classes[..index].iter().all(|it| it.name != class.name), "\"{text}\" has {} twice.", class.name);
    }
    for class in &mut sheet.classes {
        if let Some(old) = before.iter().find(|old| old.name == class.name) {
            class.rolls.clone_from(&old.rolls);
            class.subclass = class.subclass.take().or_else(|| old.subclass.clone());
        }
    }
    if before.first().map(|class| &class.name) != sheet.classes.first().map(|class| &class.name) {
        (sheet.overrides.saving_throws, sheet.overrides.spellcasting_ability) = (None, None);
    }
    (sheet.character_class.name, sheet.character_class.subclass) = (text.to_owned(), None);
    follow_levels(sheet, catalog)
}

fn set_level(sheet: &mut Character, level: i64, catalog: Catalog<'_>) -> Result<()> {
    match &mut sheet.classes[..] {
        [only] => only.level = level,
        _ => ensure!(
            level == sheet.level(),
            "{} has several classes. Give each its level in character_class.",
            sheet.name
        ),
    }
    follow_levels(sheet, catalog)
}

/// After `classes` has changed, the proficiency bonus and a caster's slots are those of its new levels.
pub fn follow_levels(sheet: &mut Character, catalog: Catalog<'_>) -> Result<()> {
    sheet.name_classes(catalog)?;
    sheet.overrides.proficiency_bonus = None;
    if Build::of(sheet, catalog)?.classes.iter().any(|class| class.casting().is_some()) {
        sheet.overrides.spell_slots = None;
    }
    Ok(())
}

fn drop_override(given: &mut Overrides, name: &str) -> Result<()> {
    match &*names::fold(name).replace(' ', "_") {
        "all" => *given = Overrides::default(),
        "armor_class" | "ac" => given.armor_class = None,
        "hit_points_max" | "hp" => given.hit_points_max = None,
        "speed" => given.speed = None,
        "proficiency_bonus" => given.proficiency_bonus = None,
        "saving_throws" => given.saving_throws = None,
        "spellcasting_ability" => given.spellcasting_ability = None,
        "spell_slots" => given.spell_slots = None,
        "bonuses" => given.bonuses = None,
        _ => refuse!(
            "derive takes all, armor_class, hit_points_max, speed, proficiency_bonus, saving_throws, spellcasting_ability, \
 spell_slots or bonuses, and not \"{name}\"."
        ),
    }
    Ok(())
}

/// Each by its built-in name, if it has one.
pub fn tool_names(texts: &[String], catalog: Catalog<'_>) -> Result<Vec<String>> {
    texts.iter().map(|text| Ok(catalog.item(text)?.map_or_else(|| text.clone(), |tool| tool.name))).collect()
}

pub fn set_skills(
    sheet: &mut Character,
    skills: Option<Vec<Line>>,
    expertise: Option<Vec<Line>>,
    catalog: Catalog<'_>,
) -> Result<()> {
    if skills.is_none() && expertise.is_none() {
        return Ok(());
    }
    if skills.is_some() {
        sheet.skill_proficiencies = skill_names(&texts(skills))?;
    }
    let block = Build::of(sheet, catalog)?.block;
    let is_trained =
        |name: &String| skill(name).map_or(block.tools.contains_key(name), |skill| block.skills.contains_key(&skill));
    if expertise.is_none() {
        sheet.skill_expertise.retain(is_trained);
        return Ok(());
    }
    let (mut tools, mut skills) = (Vec::new(), Vec::new());
    for name in tool_names(&texts(expertise), catalog)? {
        let is_tool = block.tools.contains_key(&name) || catalog.item(&name)?.is_some();
        if is_tool { &mut tools } else { &mut skills }.push(name);
    }
    sheet.skill_expertise = [skill_names(&skills)?, tools].concat();
    let untrained: Vec<&String> = sheet.skill_expertise.iter().filter(|name| !is_trained(name)).collect();
    ensure!(untrained.is_empty(), "Expertise needs proficiency. Add to skills too: {}.", names::list(&untrained));
    Ok(())
}
