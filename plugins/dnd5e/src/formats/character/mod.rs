//! Puts a character from any file into the campaign. A reader describes it as a [`Hero`].
//!
//! A sheet holds choices, and the engine derives its numbers. So a bonus that the engine knows is never copied from
//! the file, and one that only the file knows becomes homebrew.

mod again;
mod classes;
mod draft;
mod features;
mod gear;
mod hero;
pub mod modifiers;
mod spells;
mod state;
mod training;

use dnd5e_rules::intent::{Correction, Intent};
use dnd5e_rules::serial::Keyword;
use dnd5e_rules::terms::Ability;
use dnd5e_rules::world::Id;
use draft::{Draft, Report};
pub use hero::*;
use tablehost_sdk::prelude::Name;
use tablehost_sdk::{Error, Result, ensure, names};

use super::Import;
use crate::act::sheets::{SheetChange, check_homebrew_count, rename};
use crate::act::{catch_up, resolve_quietly};
use crate::game::Game;
use crate::model::{self, Character, LastImport};
use crate::rules::classes::MAX_LEVEL;
use crate::rules::coins::Purse;
use crate::say::{self, party};
use crate::sheet::choices::Choices;

use crate::text::{self, Lines};

const MAX_SCORE: i64 = 30;
/// Of features, of items and of spells. A character of level 20 has a few hundred in all.
const MAX_LISTED: usize = 1_000;
/// Of hit points, armor class or speed.
const MAX_FIGURE: i64 = 10_000;
const MAX_NAME_BYTES: usize = 200;
/// Of one line of the report.
const MAX_LINE_CHARS: usize = 1_500;

/// A character as it was before its update.
struct Before {
    sheet: Character,
    change: SheetChange,
    damage: Option<i64>,
}

impl Before {
    fn of(game: &Game, id: &Id) -> Result<Self> {
        let (most, now) = (game.view()?.max_hit_points(id), game.world.get()?.creature(id).hp);
        let (sheet, change) = (game.characters.get(&id.0)?.clone(), SheetChange::begin(game, id)?);
        Ok(Self { sheet, change, damage: most.zip(now).map(|(most, now)| most - now) })
    }
}

/// A bad one is skipped. One that the campaign already has is updated.
pub fn bring(import: &mut Import<'_>, hero: &Hero) -> Result<()> {
    if let Err(fault) = check(hero) {
        import.skip(if hero.name.is_empty() { "A character" } else { &hero.name }, &fault);
        return Ok(());
    }
    let game = import.game()?;
    let known_id = find(game, hero)?;
    // The draft may change homebrew that the sheet already uses.
    let before = known_id.as_deref().map(|id| Before::of(game, &Id::from(id))).transpose()?;
    let Draft { sheet, spent, report, .. } = draft(game, hero, known_id.clone())?;
    check_homebrew_count(game)?;
    game.forget_derived();

    let mut lines = Lines::default();
    let id = match before {
        Some(before) => {
            let id = Id::from(&*before.sheet.id);
            lines.0.extend(update(game, &id, before, sheet)?);
            id
        }
        None => {
            let id = game.add_character(sheet)?;
            state::restore(game, &id, hero, &spent)?;
            lines.0.extend(catch_up(game)?);
            id
        }
    };
    let sheet = game.characters.get(&id.0)?;
    let what = if known_id.is_some() { "an update of" } else { "the character" };
    let came_in = format!("{what} {}, {}: {}", sheet.name, party::summary(sheet), party::vitals(game.view()?, &id));
    describe(game, &id, hero, &report, &mut lines)?;
    import.note_came_in(came_in);
    report.partly_read.iter().for_each(|name| import.note_partly_read(&hero.name, name));
    lines.0.iter().for_each(|line| import.advise(text::cut(line, MAX_LINE_CHARS).0));
    Ok(())
}

fn check(hero: &Hero) -> Result<()> {
    ensure!(!names::fold(&hero.name).is_empty(), "it has no name.");
    serde_json::from_value::<Name>(hero.name.as_str().into())
        .map_err(|error| Error::new(format!("its name is wrong: {error}.")))?;
    ensure!(!hero.classes.is_empty(), "it has no class. Give it one, and export it again.");
    for class in hero.classes.iter().map(|class| &class.levels) {
        ensure!(!class.name.is_empty(), "one of its classes has no name.");
        ensure!((1..=MAX_LEVEL).contains(&class.level), "its level as {:.80} must be 1 to {MAX_LEVEL}.", class.name);
    }
    let level: i64 = hero.classes.iter().map(|class| class.levels.level).sum();
    ensure!(level <= MAX_LEVEL, "its levels add up to {level}, and the highest is {MAX_LEVEL}.");
    for (ability, score) in Ability::ALL.iter().zip(hero.scores) {
        ensure!((1..=MAX_SCORE).contains(&score), "its {} is {score}, and must be 1 to {MAX_SCORE}.", ability.name());
    }
    let training = &hero.training;
    let trained = [&training.tools, &training.expertise, &training.languages, &training.weapons, &training.masteries];
    let counts = [hero.traits.len(), hero.items.len(), hero.spells.len(), hero.modifiers.len()];
    ensure!(
        counts.into_iter().chain(trained.map(Vec::len)).all(|count| count <= MAX_LISTED),
        "it has over {MAX_LISTED} features, items, spells or proficiencies."
    );
    let figures = [hero.speed, hero.hit_die_total, hero.given_armor_class, hero.given_hit_points];
    ensure!(
        figures.into_iter().flatten().chain([hero.state.temporary]).all(|figure| (0..=MAX_FIGURE).contains(&figure)),
        "its hit points, armor class and speed must be 0 to {MAX_FIGURE}."
    );
    let mut all_names = vec![&hero.race, &hero.background];
    all_names.extend(hero.classes.iter().flat_map(|it| it.levels.subclass.iter().chain([&it.levels.name])));
    all_names.extend(hero.traits.iter().map(|it| &it.rules.name).chain(hero.spells.iter().map(|it| &it.rules.name)));
    all_names.extend(hero.items.iter().flat_map(|it| [&it.rules.name, &it.called]));
    match all_names.into_iter().find(|name| name.len() > MAX_NAME_BYTES) {
        Some(name) => Err(Error::new(format!("the name \"{name:.40}...\" is over {MAX_NAME_BYTES} bytes."))),
        None => Ok(()),
    }
}

/// The id of the character that came from the same source, or else of the one with its name.
fn find(game: &Game, hero: &Hero) -> Result<Option<String>> {
    let is_same = |sheet: &&Character| sheet.last_import.as_ref().is_some_and(|last| last.source == hero.source);
    match game.characters.all()?.into_iter().find(is_same) {
        Some(sheet) if !hero.source.is_empty() => Ok(Some(sheet.id.clone())),
        _ => game.characters.named(&hero.name),
    }
}

fn draft<'a>(game: &'a mut Game, hero: &'a Hero, known_id: Option<String>) -> Result<Draft<'a>> {
    let given = |text: &String| Some(text.clone()).filter(|text| !text.is_empty());
    let mut sheet = Character {
        id: model::new_id(),
        name: hero.name.clone(),
        background: given(&hero.background),
        alignment: given(&hero.alignment),
        description: given(&hero.description),
        bio: given(&hero.bio),
        notes: hero.notes.clone(),
        experience_points: hero.experience,
        inspiration: hero.state.is_inspired,
        purse: Purse::read(&hero.coins).to_string(),
        created_at: model::now(),
        ..Character::default()
    };
    Ability::ALL.iter().zip(hero.scores).for_each(|(ability, score)| sheet.set_score(*ability, score));
    let record = LastImport { source: hero.source.clone(), ..LastImport::default() };
    let (extra, unmatched, spent, report) = Default::default();
    let mut draft = Draft { game, hero, sheet, known_id, record, extra, unmatched, spent, report };
    draft.add_classes()?;
    draft.add_race()?;
    draft.add_features()?;
    draft.add_training()?;
    draft.add_items()?;
    draft.add_spells()?;
    draft.add_what_is_left()?;
    if hero.is_on_tabletop {
        draft.record.build = again::build_prints(&draft.sheet)?.to_vec();
    }
    draft.sheet.last_import = Some(Box::new(again::remember(&draft.sheet, draft.record.clone())));
    Ok(draft)
}

/// Gives the lines that say what has changed.
fn update(game: &mut Game, id: &Id, before: Before, file: Character) -> Result<Vec<String>> {
    let Before { sheet: before, change, damage } = before;
    let is_renamed = before.last_import.as_ref().is_some_and(|last| last.name != file.name);
    if is_renamed && game.characters.named(&file.name)?.is_none() {
        rename(game, id, &file.name)?;
    }
    let (sheet, catalog) = game.sheet_and_catalog(id)?;
    again::update(sheet, file, catalog)?;
    let changes = again::changes(&before, sheet);
    let moved = change.finish_level(game)?;
    let creature = game.world.get()?.creature(id);
    if !creature.is_down() && creature.form().is_none() {
        let most = game.view()?.max_hit_points(id).unwrap_or(1);
        let hp = damage.map(|damage| (most - damage).max(1));
        resolve_quietly(game, Intent::Correct(id.clone(), Correction { hp, ..Correction::default() }))?;
    }

    let mut lines = Lines::default();
    lines.field("Changed", &changes.join("; "));
    lines.0.extend(moved);
    if lines.0.is_empty() {
        lines.add("Its levels, scores, features, spells and items are as they were.".to_owned());
    }
    lines.add("What happened in play is kept. undo takes the import back.".to_owned());
    Ok(lines.0)
}

fn describe(game: &Game, id: &Id, hero: &Hero, report: &Report, lines: &mut Lines) -> Result<()> {
    let (name, sheet, build) = (&hero.name, game.characters.get(&id.0)?, game.build(id)?);
    if let Some(edition) = hero.edition.filter(|edition| *edition != game.edition()) {
        lines.add(format!(
            "{name} was built by the {edition} rules, and this campaign plays by those of {}. Built-in classes, races \
             and features follow the campaign's.",
            game.edition()
        ));
    }
    let mut unknown = build.unknown.clone();
    unknown.retain(|name| !name.is_empty());
    if build.background.is_none() {
        unknown.extend(sheet.background.clone());
    }
    lines.list("Not built in, so only what the file lists for it is applied", &unknown);
    lines.list("Played from the file's own figures, as homebrew", &report.homebrew);
    lines.list("Kept only as text (save_homebrew can teach them)", &report.only_text);
    lines.list("Left to the built-in class or race", &report.left_to_built_in);
    lines.list("Not applied", &[&report.not_applied[..], &hero.unread].concat());
    lines.add(say::choices::open_in_brief(sheet, &Choices::of(sheet, &build, game.catalog())?));
    let given = [("armor_class", sheet.overrides.armor_class), ("hit_points_max", sheet.overrides.hit_points_max)];
    let given: Vec<String> = given.iter().filter_map(|(key, it)| Some(format!("{key} {}", (*it)?))).collect();
    lines.list("Overrides, which do not follow its gear and scores", &given);
    Ok(())
}
