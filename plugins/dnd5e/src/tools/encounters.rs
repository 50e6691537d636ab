//! Encounters: fights planned ahead, and how hard they are.

use std::rc::Rc;

use dnd5e_rules::map::{Board, Footprint};
use dnd5e_rules::world::MAX_COMBATANTS;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::Value;
use tablehost_sdk::prelude::*;

use super::bestiary::suggest_saving;
use super::{Edits, text, texts};
use crate::act::map::{self, Drawing};
use crate::game::Game;
use crate::model::{self, Encounter, EncounterStatus, Group};
use crate::text::{self, Lines, Page};
use crate::util::merged;

pub const TOOLS: &[Tool] = tools![plan_encounter, list_encounters];

#[derive(Deserialize, JsonSchema)]
struct Planned {
    /// From the bestiary or the SRD.
    monster: Name,
    /// Default 1.
    #[schemars(range(min = 1, max = 50))]
    count: Option<i64>,
    /// Their squares, on the battlefield.
    at: Option<Vec<Name>>,
    /// In ambush.
    hidden: Option<bool>,
}

#[derive(Deserialize, JsonSchema)]
struct Layout {
    #[schemars(range(min = 1, max = 200))]
    width: i64,
    #[schemars(range(min = 1, max = 200))]
    height: i64,
    /// "C3", "C1:E2".
    walls: Option<Vec<Name>>,
    difficult: Option<Vec<Name>>,
}

/// Plan a fight for start_combat, or set a plan's given fields, and rate it.
#[tool(idempotent)]
fn plan_encounter(
    game: &mut Game,
    name: Name,
    /// Replaces the list.
    monsters: Option<Vec<Planned>>,
    description: Option<String>,
    location: Option<NameOrEmpty>,
    notes: Option<String>,
    battlefield: Option<Layout>,
    /// A saved map, in place of battlefield.
    map: Option<Line>,
    status: Option<EncounterStatus>,
    new_name: Option<Name>,
) -> Result<Answer> {
    let groups = monsters.map(|planned| groups(game, planned)).transpose()?;
    let ground = match (battlefield, text(map)) {
        (Some(_), Some(_)) => refuse!("Give battlefield or map, not both."),
        (Some(Layout { width, height, walls, difficult }), None) => {
            let (width, height, walls, difficult) = (Some(width), Some(height), texts(walls), texts(difficult));
            Some(Rc::new(Drawing { width, height, walls, difficult, ..Drawing::default() }.finish(None)?))
        }
        (None, Some(name)) => Some(game.world.saved_map(game.find_map(&name)?.id)?.0),
        (None, None) => None,
    };
    let id = match game.encounters.named(&name)? {
        Some(id) => id,
        None if groups.as_ref().is_none_or(Vec::is_empty) => {
            let known = names::list(&game.encounters.names()?);
            refuse!(
                "{name} is new, and needs monsters. Planned so far: {}.",
                if known.is_empty() { "nothing" } else { &known }
            )
        }
        None => game
            .encounters
            .add(Encounter { id: model::new_id(), name: name.into(), ..Encounter::default() })?
            .id
            .clone(),
    };
    new_name.iter().try_for_each(|name| game.encounters.check_free(name, &id))?;
    let (encounter, mut edits) = (game.encounters.get_mut(&id)?, Edits::default());
    edits.set("new_name", &mut encounter.name, new_name);
    edits.set("status", &mut encounter.status, status);
    edits.set("monsters", &mut encounter.monsters, groups);
    edits.set("description", &mut encounter.description, description);
    edits.text("location", &mut encounter.location, location);
    edits.set("notes", &mut encounter.notes, notes);
    if let Some(ground) = ground {
        encounter.battlefield = Some(model::Battlefield::planned(&ground));
    }
    let encounter = game.encounters.get(&id)?;
    check_squares(game, encounter)?;
    let (text, fields) = plan(game, encounter)?;
    Ok(Answer::new(text).with_all(fields))
}

/// List the encounters, rated for those at the table.
#[tool(read_only, idempotent)]
pub fn list_encounters(game: &Game, #[arg(min = 0)] skip: Option<usize>) -> Result<Answer> {
    let ids = game.encounters.ids()?;
    Page::of("encounters", ids.len(), skip, &mut |index| plan(game, game.encounters.get(ids[index])?))
}

/// With its stat block's spelling of each monster. Only in the bestiary does a part of a name do.
fn groups(game: &Game, planned: Vec<Planned>) -> Result<Vec<Group>> {
    let partial =
        planned.iter().map(|group| &group.monster).filter(|name| !matches!(game.stat_block(name), Ok(Some(_))));
    game.monsters.find_ids(&partial.collect::<Vec<_>>()).map_err(suggest_saving)?;
    let total: usize = planned.iter().map(|group| group.count.unwrap_or(1) as usize).sum();
    ensure!(total <= MAX_COMBATANTS, "A fight holds at most {MAX_COMBATANTS} combatants, not {total}.");
    let group = |Planned { monster, count, at, hidden }: Planned| {
        let monster = match game.stat_block(&monster)? {
            Some(block) => block.name,
            None => game.monsters.find(&monster)?.name.clone(),
        };
        Ok(Group {
            monster,
            count: count.unwrap_or(1),
            at: texts(at),
            hidden: hidden == Some(true),
            ..Group::default()
        })
    };
    planned.into_iter().map(group).collect()
}

fn check_squares(game: &Game, encounter: &Encounter) -> Result<()> {
    let ground = match encounter.battlefield.as_ref().map(model::Battlefield::to_map) {
        Some(saved) if !saved.name.is_empty() => Some(game.world.saved_map(game.find_map(&saved.name)?.id)?.0),
        own => own.map(Rc::new),
    };
    let mut taken = Vec::new();
    for Group { monster, count, at, .. } in encounter.monsters.iter().filter(|group| !group.at.is_empty()) {
        let Some(ground) = &ground else { refuse!("Squares for {monster} need a map. Give battlefield too.") };
        ensure!(
            at.len() as i64 <= *count,
            "There are {} squares for {count} {monster}. Give fewer, or raise count.",
            at.len()
        );
        let side = game.stat_block(monster)?.map_or(1, |block| block.size.side());
        for square in at {
            let footprint = Footprint::new(map::square(ground, square)?, side);
            check_free(&Board::new(ground), monster, footprint, &taken)?;
            taken.push((monster.as_str(), footprint));
        }
    }
    Ok(())
}

/// Refuses a footprint that is off the map, on a wall or on one that is taken.
fn check_free(ground: &Board<'_>, name: &str, footprint: Footprint, taken: &[(&str, Footprint)]) -> Result<()> {
    let Footprint { at, side, .. } = footprint;
    let is_split = ground.seams_barred(footprint, &|_| true) > 0;
    ensure!(!ground.is_solid(footprint) && !is_split, "{name} cannot stand at {at}: a wall is in the way.");
    ensure!(
        ground.fits(footprint),
        "{name} cannot stand at {at}: it is {side} by {side} squares and would leave the map."
    );
    match taken.iter().find(|(_, other)| other.overlaps(footprint)) {
        Some((other, _)) => refuse!("{name} cannot stand at {at}: {other} is in the way."),
        None => Ok(()),
    }
}

/// An encounter as text and as fields.
pub fn plan(game: &Game, encounter: &Encounter) -> Result<(String, Value)> {
    let mut lines = Lines::new(format!("{} ({})", encounter.name, encounter.status));
    let mut fields = json!({"name": encounter.name, "status": encounter.status, "location": encounter.location});
    let levels: Vec<i64> = game.at_the_table()?.iter().map(|sheet| sheet.level()).collect();
    if let Some(rated) = game.difficulty(encounter, &levels)? {
        let multiplier = rated.multiplier();
        let scale = match rated.thresholds[..] {
            [easy, medium, hard, deadly] => format!(
                "x {multiplier} = {} adjusted (easy from {easy}, medium {medium}, hard {hard}, deadly {deadly})",
                rated.adjusted_xp
            ),
            [low, moderate, high] => format!("(low up to {low}, moderate {moderate}, high {high})"),
            _ => String::new(),
        };
        let party = text::count(levels.len(), "character");
        lines.add(format!("  Rated {} for {party}: {} XP {scale}", rated.grade, rated.xp));
        let numbers = json!({"rating": rated.grade, "xp": rated.xp, "adjusted_xp": rated.adjusted_xp, "multiplier": multiplier, "thresholds": rated.thresholds});
        fields = merged(fields, numbers);
    }
    let group = |Group { monster, count, at, hidden, .. }: &Group| {
        let squares = if at.is_empty() { String::new() } else { format!(" at {}", at.join(" ")) };
        format!("{count} {monster}{squares}{}", if *hidden { " (hidden)" } else { "" })
    };
    lines.list("  Monsters", &encounter.monsters.iter().map(group).collect::<Vec<_>>());
    lines.optional("  Place", &encounter.location);
    match encounter.battlefield.as_ref().map(model::Battlefield::to_map) {
        Some(map) if map.name.is_empty() => lines.add(format!("  Map: {} by {} squares", map.width, map.height)),
        Some(saved) => lines.field("  Map", &saved.name),
        None => {}
    }
    lines.field("  Description", &encounter.description);
    lines.field("  Notes", &encounter.notes);
    Ok((lines.text(), fields))
}
