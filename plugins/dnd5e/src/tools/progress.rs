//! Time, rests and experience.

use dnd5e_rules::content::{DAY, HOUR, MINUTE};
use dnd5e_rules::derive::View;
use dnd5e_rules::event::{Event, Rested, What};
use dnd5e_rules::intent::{HitDice, Intent};
use dnd5e_rules::terms::Rest;
use dnd5e_rules::world::{Down, Id};
use tablehost_sdk::prelude::*;

use super::dawn::recharge_idle_items;
use crate::act::Scene;
use crate::game::Game;
use crate::model::Word;
use crate::say::party;
use crate::text::{Lines, count};
use crate::util::merged;
use crate::views;

pub const TOOLS: &[Tool] = tools![pass_time, rest, award_experience];

/// Ten years.
const MAX_DAYS: i64 = 3_650;

/// Move the clock, for travel or a wait: what runs out ends. Turns and rests do so too.
#[tool(presets("5e-play", "5e-cozyvtt"))]
fn pass_time(
    game: &mut Game,
    #[arg(min = 0, max = 100_000, default = 0)] minutes: i64,
    #[arg(min = 0, max = 10_000, default = 0)] hours: i64,
    #[arg(min = 0, max = MAX_DAYS, default = 0)] days: i64,
) -> Result<Answer> {
    let seconds = minutes * MINUTE + hours * HOUR + days * DAY;
    ensure!(seconds > 0, "Give minutes, hours or days.");
    let mut scene = Scene::open(game)?;
    scene.play(Intent::PassTime(seconds))?;
    if seconds >= DAY {
        let everyone: Vec<Id> = scene.game.characters.ids()?.into_iter().map(Id::from).collect();
        scene.lines.0.extend(recharge_idle_items(scene.game, &everyone, seconds / DAY)?);
    }
    name_loose_ends(&mut scene)?;
    let clock = scene.game.world.get()?.clock.seconds;
    Ok(scene.finish().with("clock_seconds", clock))
}

/// Rest long (8 hours) or short (1 hour), and restore what that does. A short one rolls hit_dice Hit Dice for each who
/// is hurt: with no names, only until full.
#[tool(presets("5e-play", "5e-cozyvtt"))]
fn rest(
    game: &mut Game,
    #[arg(default = "long")] kind: Word<Rest>,
    /// Default: every character.
    names_or_ids: Option<Vec<Name>>,
    #[arg(min = 0, max = 20, default = 0)] hit_dice: i64,
) -> Result<Answer> {
    let Word(kind) = kind;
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
    let (ids, mut scene): (Vec<Id>, _) = (ids.iter().map(|id| id.as_str().into()).collect(), Scene::open(game)?);
    for creature in ids.iter().map(|id| scene.game.world.get().map(|world| world.creature(id))) {
        let (creature, spends) = (creature?, hit_dice > 0 && named.is_some());
        let name = &creature.name;
        ensure!(
            !spends || !creature.is_dead(),
            "{name} is dead and cannot spend Hit Dice. To revive, set HP with update_character."
        );
    }
    scene.lines.add(format!("A {kind} rest."));
    scene.play(Intent::Rest(
        ids.clone(),
        kind,
        if named.is_some() { HitDice::Exactly(hit_dice) } else { HitDice::UpTo(hit_dice) },
    ))?;
    if kind == Rest::Long {
        scene.lines.0.extend(recharge_idle_items(scene.game, &ids, 1)?);
    }
    name_loose_ends(&mut scene)?;
    let (view, mut characters) = (scene.game.view()?, Vec::new());
    for Event { who, what, .. } in &scene.events {
        if let (Some(id), What::Rested(rested)) = (who, what) {
            let creature = view.creature(id);
            scene.lines.field(&creature.name, &gains(view, id, rested));
            let hit_dice = party::hit_dice(view, id);
            characters.push(merged(views::vitals(view, id), json!({"hit_dice": hit_dice})));
        }
    }
    Ok(scene.finish().with("characters", characters))
}

/// Split experience evenly. It says who can level up, but levels nobody.
#[tool(presets("5e-play", "5e-cozyvtt"))]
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
        let in_reach = party::level_in_reach(sheet);
        lines.add(party::experience(sheet));
        earners.push(json!({"name": sheet.name, "xp": sheet.experience_points, "level_in_reach": in_reach}));
    }
    Ok(Answer::new(lines.text()).with("share", share).with("characters", earners))
}

/// What time does not settle.
fn name_loose_ends(scene: &mut Scene<'_>) -> Result<()> {
    let world = scene.game.world.get()?;
    for creature in world.creatures().filter(|it| it.makes_death_saves() && it.down() == Some(Down::Dying)) {
        let name = &creature.name;
        scene
            .lines
            .add(format!("{name} is still dying, and owes death saves: roll_check death, until stable or dead."));
    }
    if world.fight.is_running {
        scene.lines.add("A fight is still running: end_combat closes it.".to_owned());
    }
    Ok(())
}

pub fn hit_points(view: View<'_>, id: &Id) -> String {
    let creature = view.creature(id);
    party::hit_points(
        creature.hit_points().unwrap_or_default(),
        view.max_hit_points(id).unwrap_or_default(),
        creature.temporary,
    )
}

fn gains(view: View<'_>, id: &Id, rested: &Rested) -> String {
    let creature = view.creature(id);
    let left: i64 = view.hit_dice(id).iter().map(|dice| dice.left).sum();
    let mut gains = Lines::new(format!("{}, Hit Dice left {left}", hit_points(view, id)));
    if rested.gains_nothing {
        gains.add(party::down(creature));
        gains.add("and gains nothing, having begun it at 0 HP".to_owned());
    }
    if !rested.hit_dice.is_empty() {
        gains.add(format!(
            "rolled {:?} with {:+} each for {} healing",
            rested.hit_dice, rested.modifier, rested.healing
        ));
    }
    if rested.has_slots_back {
        gains.add(if rested.kind == Rest::Long { "slots restored" } else { "pact slots restored" }.to_owned());
    }
    gains.list("restored", &rested.restored);
    gains.clauses()
}
