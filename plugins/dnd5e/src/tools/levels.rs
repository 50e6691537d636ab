//! Gaining levels.

use dnd5e_rules::world::Id;
use serde_json::Value;
use tablehost_sdk::prelude::*;

use super::characters::follow_levels;
use super::progress::hit_points;
use super::spellbook::check_spell_count;
use super::text;
use crate::act::sheets::SheetChange;
use crate::game::Game;
use crate::model::{Character, ClassLevels, MANY};
use crate::rules::classes::{self, MAX_LEVEL};
use crate::say::{self, party};
use crate::sheet::choices::Choices;
use crate::sheet::completion::{Chosen, complete_grown};
use crate::sheet::growth::Growth;
use crate::sheet::{BaseStats, Build, Catalog};
use crate::text::Lines;
use crate::util::merged;
use crate::views;

pub const TOOLS: &[Tool] = tools![level_up];

/// What a call asks for each character.
struct Request {
    to_level: Option<i64>,
    class: Option<String>,
    hit_die_roll: Option<i64>,
    complete: bool,
}

/// Raise a character's level, whatever its XP. It lists gains and open choices.
#[tool(presets("5e-cozyvtt"))]
fn level_up(
    game: &mut Game,
    /// Or "everyone" at the table.
    name_or_id: Name,
    /// Its whole level afterwards. Default: one more.
    #[arg(min = 1, max = 20)]
    to_level: Option<i64>,
    /// The class that gains, new or not, with any subclass: "Rogue (Thief)". Default: its highest.
    class: Option<Line>,
    /// Make every open choice. With to_level unchanged, only that.
    complete: bool,
    /// The face rolled for HP. Default: the average.
    #[arg(min = 1, max = 12)]
    hit_die_roll: Option<i64>,
) -> Result<Answer> {
    let request = Request { to_level, class: text(class), hit_die_roll, complete };
    if names::fold(&name_or_id) != "everyone" || game.characters.named(&name_or_id)?.is_some() {
        let id = Id::from(&*game.characters.find_id(&name_or_id)?);
        let (lines, fields) = raise(game, &id, &request)?;
        return Ok(Answer::new(lines.text()).with_all(fields));
    }
    ensure!(
        request.class.is_none() && hit_die_roll.is_none(),
        "class and hit_die_roll are for one character. Name it, or leave them out."
    );
    let mut party = Vec::new();
    for sheet in game.at_the_table()? {
        party.push((Id::from(&*sheet.id), sheet.name.clone(), sheet.level()));
    }
    ensure!(!party.is_empty(), "No living character is at the table. Name one, or use seat_players.");
    let (mut lines, mut raised) = (Lines::default(), Vec::new());
    for (id, name, level) in party {
        let wanted = to_level.unwrap_or(level + 1);
        if wanted > MAX_LEVEL || wanted < level || (wanted == level && !complete) {
            lines.add(format!("{name} is level {level} already."));
            continue;
        }
        let (own, fields) = raise(game, &id, &request)?;
        lines.add(own.text());
        raised.push(fields);
    }
    ensure!(!raised.is_empty(), "Nobody gains a level. {}", lines.0.join(" "));
    Ok(Answer::new(lines.text()).with("characters", raised))
}

fn raise(game: &mut Game, id: &Id, request: &Request) -> Result<(Lines, Value)> {
    let (change, before) = (SheetChange::begin(game, id)?, game.build(id)?);
    let (sheet, catalog) = game.sheet_and_catalog(id)?;
    let earlier = sheet.clone();
    add_levels(sheet, &before, request, catalog)?;
    let made = if request.complete {
        complete_grown(sheet, &earlier, catalog)?
    } else {
        let growth = Growth::between(&before, &Build::of(sheet, catalog)?);
        Chosen { raises: growth.leave_open(sheet), ..Chosen::default() }
    };
    check_spell_count(sheet)?;
    if let Some(given) = sheet.overrides.hit_points_max {
        let gain = derived_hit_points(sheet, catalog)? - derived_hit_points(&earlier, catalog)?;
        sheet.overrides.hit_points_max = Some((given + gain).clamp(1, MANY));
    }
    change.finish_level(game)?;
    game.chronicle_level(id, earlier.level())?;
    report(game, id, &before, &made)
}

fn add_levels(sheet: &mut Character, before: &Build, request: &Request, catalog: Catalog<'_>) -> Result<()> {
    let (name, level) = (sheet.name.clone(), sheet.level());
    let (index, class_level) = match &request.class {
        Some(text) => take_class(sheet, before, text, catalog)?,
        None => (before.main_class(), None),
    };
    let class = &mut sheet.classes[index];
    let by_class = class_level.map(|wanted| level + wanted - class.level);
    if let Some((by_class, to_level)) = by_class.zip(request.to_level) {
        ensure!(
            by_class == to_level,
            "class would make {name} level {by_class}, and to_level is {to_level}. Give one."
        );
    }
    let wanted = request.to_level.or(by_class).unwrap_or(level + 1);
    ensure!(wanted <= MAX_LEVEL || level < MAX_LEVEL, "{name} is level {MAX_LEVEL}, the highest.");
    ensure!(wanted <= MAX_LEVEL, "That would make {name} level {wanted}. The highest is {MAX_LEVEL}.");
    let is_new = class.level == 0;
    ensure!(
        wanted > level || (wanted == level && request.complete && !is_new),
        "{name} is level {level} already. Give a higher to_level, or correct the level with update_character."
    );
    // A roll for a level that was taken away again does not come back.
    class.rolls.truncate((class.level - i64::from(index == 0)).max(0) as usize);
    if let Some(roll) = request.hit_die_roll {
        let die = classes::hit_die(catalog.class(&class.name)?.as_ref());
        ensure!(wanted == level + 1, "hit_die_roll is for one level. Gain one at a time, or leave it out.");
        ensure!(roll <= die, "{name}'s hit die is a d{die}: hit_die_roll must be 1 to {die}.");
        class.rolls.push(roll);
    }
    class.level += wanted - level;
    if wanted == level {
        return sheet.name_classes(catalog);
    }
    follow_levels(sheet, catalog)?;
    if is_new {
        let unmet = say::choices::unmet_needs(sheet, &Build::of(sheet, catalog)?);
        let overrule =
            say::choices::update(sheet, &format!("character_class: {}", json!(say::choices::classes(sheet, None))));
        ensure!(
            unmet.is_empty(),
            "{name} cannot have these classes together: {unmet}. To overrule that, use {overrule}."
        );
    }
    Ok(())
}

/// Gives the place of the class that the text names, and the level in it if the text has one. A new class is added
/// with no level.
fn take_class(sheet: &mut Character, build: &Build, text: &str, catalog: Catalog<'_>) -> Result<(usize, Option<i64>)> {
    // A class that is not known here may have any name.
    if let Some(index) = sheet.classes.iter().position(|class| names::same(&class.name, text)) {
        return Ok((index, None));
    }
    let [named] = &catalog.read_classes(text)?[..] else { refuse!("class takes one class. Make a call for each.") };
    let index = match sheet.classes.iter().position(|class| names::same(&class.name, &named.name)) {
        Some(index) => index,
        None => {
            ensure!(
                catalog.class(&named.name)?.is_some(),
                "No class or subclass is called \"{text}\". save_homebrew adds one. A subclass that is not known here \
                 goes after its class, in brackets."
            );
            sheet.classes.push(ClassLevels { name: named.name.clone(), ..ClassLevels::default() });
            sheet.classes.len() - 1
        }
    };
    if let Some(subclass) = &named.subclass {
        let written = build.classes.get(index).and_then(|class| class.subclass.as_ref()).map(|it| &it.name);
        if let Some(had) = written.or(sheet.classes[index].subclass.as_ref()) {
            ensure!(
                names::same(had, subclass),
                "{}'s subclass is {had}. To change it, use update_character with character_class.",
                sheet.name
            );
        }
        sheet.classes[index].subclass = Some(subclass.clone());
    }
    Ok((index, Some(named.level).filter(|level| *level > 0)))
}

/// Its maximum without an override.
fn derived_hit_points(sheet: &Character, catalog: Catalog<'_>) -> Result<i64> {
    let mut sheet = sheet.clone();
    sheet.overrides.hit_points_max = None;
    Ok(BaseStats::new(&Build::of(&sheet, catalog)?).max_hit_points())
}

fn report(game: &Game, id: &Id, before: &Build, made: &Chosen) -> Result<(Lines, Value)> {
    let (view, sheet, after) = (game.view()?, game.characters.get(&id.0)?, game.build(id)?);
    let (was, is) = (BaseStats::new(before), BaseStats::new(&after));
    let (name, level, gain) = (&sheet.name, sheet.level(), is.max_hit_points() - was.max_hit_points());
    let (health, proficiency) = (hit_points(view, id), after.block.proficiency_bonus());
    let classes = &sheet.character_class.name;
    let news = if level == before.block.level {
        format!("stays level {level} ({classes})")
    } else {
        format!("is now level {level} ({classes}) and gains {gain} HP")
    };
    let mut lines = Lines::new(format!("{name} {news}: {health}, proficiency {proficiency:+}."));
    let is_new = |name: &String| before.block.features().all(|old| old.name != *name);
    let features = after.block.features().filter(|it| !it.is_gear).map(|it| it.name.clone()).filter(is_new);
    let features: Vec<String> = features.collect();
    lines.list("New features", &features);
    let spells = after.granted_spells().map(|(name, _)| name.clone());
    let spells = spells.filter(|name| before.granted_spells().all(|(old, _)| old != name));
    lines.list("Now always prepared", &spells.collect::<Vec<_>>());
    lines.list("Raised", &made.raises);
    let mut moved = Vec::new();
    for (figure, was, is) in [("AC", was.armor_class(), is.armor_class()), ("speed", was.speed(), is.speed())] {
        if was != is {
            moved.push(format!("{figure} {is} (was {was})"));
        }
    }
    lines.list("Now has", &moved);
    lines.field("Casting", &party::casting(view, id));
    lines.field("Slots left", &party::slots(view, id));
    lines.field("Resources", &party::resources(view, id));
    lines.0.extend(say::choices::made(sheet, made));
    let choices = Choices::of(sheet, &after, game.catalog())?;
    for open in say::choices::open(sheet, &after, &choices, game.catalog())? {
        lines.add(format!("Open: {}. Use {}.", open.what, open.call));
    }
    let unknown: Vec<&String> = after.unknown.iter().filter(|line| !before.unknown.contains(line)).collect();
    lines.add(say::sheet::not_applied(&unknown));
    let own = json!({"gain": gain, "gained": features, "open": say::choices::open_fields(&choices)});
    Ok((lines, merged(views::numbers(view, sheet), own)))
}
