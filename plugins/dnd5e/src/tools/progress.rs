//! Rests, experience and levels.

use tablehost_sdk::dice::Dice;
use tablehost_sdk::prelude::*;

use crate::act::Scene;
use crate::game::Game;
use crate::model::{Character, Pairs, Rest};
use crate::rules::abilities::Ability;
use crate::rules::classes;
use crate::say::{Lines, count, party};
use crate::views;

pub const TOOLS: &[Tool] = tools![rest, award_experience, level_up];

/// A long rest restores HP, slots, class resources and half the Hit Dice. A short rest restores a warlock's slots and
/// some resources, and rolls hit_dice Hit Dice for each who rests.
#[tool(presets("5e-play"))]
fn rest(
    game: &mut Game,
    #[arg(default = "long")] kind: Rest,
    /// Default: every character.
    names_or_ids: Option<Vec<Name>>,
    #[arg(min = 0, max = 20, default = 0)] hit_dice: i64,
) -> Result<Answer> {
    ensure!(
        kind == Rest::Short || hit_dice == 0,
        "Hit Dice are spent on a short rest. Give kind short, or no hit_dice."
    );
    let named = names_or_ids.filter(|names| !names.is_empty());
    let ids = match &named {
        Some(names) => game.characters.find_ids(names)?,
        None => game.characters.ids()?.into_iter().map(str::to_owned).collect(),
    };
    ensure!(!ids.is_empty(), "There is no character to rest. Use create_character.");
    let (mut lines, mut rested) = (Lines::new(format!("A {kind} rest.")), Vec::new());
    let mut scene = Scene::new(game);
    scene.pass_rest(&ids, kind)?;
    let ended = scene.lines;
    for id in ids {
        let sheet = game.characters.get_mut(&id)?;
        ensure!(
            hit_dice == 0 || named.is_none() || !sheet.is_dead(),
            "{} is dead and cannot spend Hit Dice. To revive, set HP with update_character.",
            sheet.name
        );
        let mut gains = match kind {
            Rest::Long => long_rest(sheet),
            Rest::Short => short_rest(sheet, hit_dice)?,
        };
        if sheet.hit_points_current > 0 {
            gains.list("restored", &sheet.restore_resources(kind));
        }
        gains.0.extend(sheet.status().count_down(i32::MAX).iter().map(|condition| format!("{condition} ends")));
        gains.0.insert(0, format!("{}, Hit Dice left {}", party::own_hit_points(sheet), sheet.hit_dice_left()));
        lines.field(&sheet.name, &gains.clauses());
        rested.push(views::merged(views::vitals(sheet), json!({"hit_dice": sheet.hit_dice_remaining})));
    }
    if kind == Rest::Long {
        game.state.get_mut()?.legendary_resistances_spent = Pairs::default();
    }
    lines.0.extend(ended.0);
    crate::act::settled(game, Answer::new(lines.text()).with("characters", rested))
}

/// Split experience evenly. It says who has enough for a new level, but levels nobody.
#[tool(presets("5e-play"))]
fn award_experience(
    game: &mut Game,
    #[arg(min = 1)] total_xp: i64,
    /// Default: the living characters at the table.
    names_or_ids: Option<Vec<Name>>,
) -> Result<Answer> {
    let ids = match names_or_ids.filter(|names| !names.is_empty()) {
        Some(names) => game.characters.find_ids(&names)?,
        None => game.at_the_table()?.into_iter().map(|sheet| sheet.id.clone()).collect(),
    };
    ensure!(!ids.is_empty(), "No living character is at the table. Give names_or_ids, or use seat_players.");
    let share = total_xp / ids.len() as i64;
    let (mut lines, mut earners) =
        (Lines::new(format!("{total_xp} XP for {}: {share} each.", count(ids.len(), "character"))), Vec::new());
    for id in ids {
        let sheet = game.characters.get_mut(&id)?;
        sheet.experience_points += share;
        let in_reach = Some(classes::level_for_xp(sheet.experience_points)).filter(|level| *level > sheet.level());
        let advice = in_reach.map(|level| format!(", enough for level {level}: call level_up")).unwrap_or_default();
        lines.add(format!("{} has {} XP{advice}.", sheet.name, sheet.experience_points));
        earners.push(json!({"name": sheet.name, "xp": sheet.experience_points, "level_in_reach": in_reach}));
    }
    Ok(Answer::new(lines.text()).with("share", share).with("characters", earners))
}

/// Raise a character by one level, whatever its XP: HP, Hit Dice, proficiency and slots follow.
#[tool]
fn level_up(
    game: &mut Game,
    name_or_id: Name,
    /// The face rolled for HP. Default: the average.
    #[arg(min = 1, max = 12)]
    hit_die_roll: Option<i64>,
) -> Result<Answer> {
    let sheet = game.characters.find_mut(&name_or_id)?;
    let gain = sheet.level_up(hit_die_roll)?;
    let mut lines = Lines::new(format!(
        "{} is now level {} and gains {gain} HP: {}, proficiency {:+}.",
        sheet.name,
        sheet.level(),
        party::own_hit_points(sheet),
        sheet.proficiency_bonus
    ));
    lines.field("Slots left", &party::slots(sheet));
    lines.field("Resources", &party::resources(sheet));
    lines.add("Record new features or scores with update_character.".to_owned());
    Ok(Answer::new(lines.text()).with_all(views::numbers(sheet)).with("gain", gain))
}

fn long_rest(sheet: &mut Character) -> Lines {
    let was_exhausted = sheet.exhaustion > 0;
    if !sheet.long_rest() {
        return Lines::new(format!("{}, and gains nothing", party::down(sheet)));
    }
    let mut gains = Lines::default();
    gains.0.extend((!sheet.slots().is_empty()).then(|| "slots restored".to_owned()));
    gains.0.extend(was_exhausted.then(|| format!("exhaustion {}", sheet.exhaustion)));
    gains
}

fn short_rest(sheet: &mut Character, hit_dice: i64) -> Result<Lines> {
    if sheet.is_dead() {
        return Ok(Lines::new("dead, and gains nothing".to_owned()));
    }
    let (mut gains, left) = (Lines::default(), sheet.hit_dice_left());
    if hit_dice > 0 {
        ensure!(hit_dice <= left, "{} has only {left} Hit Dice left. Spend fewer, or rest them apart.", sheet.name);
        let roll = Dice::new(&format!("{hit_dice}d{}", sheet.hit_die())).who(&sheet.name).label("Hit Dice").roll()?;
        let faces: Vec<i64> = roll.terms.into_iter().flat_map(|term| term.faces).collect();
        let healing = sheet.spend_hit_dice(&faces);
        gains.add(format!(
            "rolled {faces:?} with {:+} each for {healing} healing",
            sheet.modifier(Ability::Constitution)
        ));
    }
    gains.0.extend(sheet.regain_pact_slots().then(|| "pact slots restored".to_owned()));
    Ok(gains)
}
