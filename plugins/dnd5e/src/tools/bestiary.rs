//! Stat blocks, and encounters planned with them.

use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::Value;
use tablehost_sdk::prelude::*;

use super::{Edits, fields, text, texts};
use crate::game::{Game, sorted_by};
use crate::model::{self, Encounter, Group, Monster, Size};
use crate::rules::challenge::Rating;
use crate::rules::initiative;
use crate::rules::map::{Footprint, Map, placement};
use crate::say::{self, Lines, Page};

pub const TOOLS: &[Tool] = tools![save_monster, get_monsters, plan_encounter, list_encounters];

const BOSS_LEGENDARY_USES: i64 = 3;

#[derive(Deserialize, JsonSchema)]
struct Planned {
    /// From the bestiary.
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
    #[schemars(range(min = 1, max = 26))]
    width: i64,
    #[schemars(range(min = 1, max = 26))]
    height: i64,
    /// "C3", "C1:E2".
    walls: Option<Vec<Name>>,
    difficult: Option<Vec<Name>>,
}

/// Save a stat block in the bestiary, or update the given fields of one. A new one needs armor_class and hit_points, or
/// a challenge_rating to estimate them from.
#[tool(idempotent)]
fn save_monster(
    game: &mut Game,
    name: Name,
    #[arg(min = 0)] armor_class: Option<i64>,
    #[arg(min = 1)] hit_points: Option<i64>,
    /// 0, 1/8, 1/4, 1/2, or 1 to 30. It sets xp.
    challenge_rating: Option<Line>,
    #[arg(min = 0)] xp: Option<i64>,
    initiative_bonus: Option<i64>,
    /// Walking first: "30 ft., fly 60 ft." or "9 m".
    speed: Option<Line>,
    size: Option<Size>,
    /// Attacks and powers: "Bite +4, 2d4+2 piercing".
    actions: Option<String>,
    notes: Option<String>,
    /// A new boss gets 3 legendary actions and resistances.
    boss: Option<bool>,
    #[arg(min = 0, max = 5)] legendary_actions: Option<i64>,
    /// A day. Giving it restores those spent.
    #[arg(min = 0, max = 5)]
    legendary_resistances: Option<i64>,
) -> Result<Answer> {
    let typed = text(challenge_rating.clone());
    let rating = typed.as_deref().and_then(Rating::recognise);
    if let (Some(typed), None, None) = (typed, &rating, xp) {
        refuse!("\"{typed}\" is not a challenge rating. Give 0, 1/8, 1/4, 1/2 or 1 to 30, or give xp too.");
    }
    let mut estimated = Vec::new();
    let monster = match game.monsters.named(&name)? {
        Some(id) => game.monsters.get_mut(&id)?,
        None => {
            if rating.is_none() && (armor_class.is_none() || hit_points.is_none()) {
                let known = names::list(&game.monsters.names()?);
                let known = if known.is_empty() { "nothing yet" } else { &known };
                refuse!(
                    "{name} is new, and needs armor_class and hit_points, or a challenge_rating. The bestiary has {known}."
                );
            }
            let missing = [("AC", armor_class.is_none()), ("HP", hit_points.is_none()), ("actions", actions.is_none())];
            estimated.extend(
                missing.into_iter().filter(|(_, is_missing)| *is_missing && rating.is_some()).map(|(what, _)| what),
            );
            game.monsters.add(new_monster(name, rating.as_ref(), boss == Some(true)))?
        }
    };
    let mut edits = Edits::default();
    edits.set("armor_class", &mut monster.armor_class, armor_class);
    edits.set("hit_points", &mut monster.hit_points, hit_points);
    edits.set("challenge_rating", &mut monster.challenge_rating, challenge_rating.map(Line::non_empty));
    edits.set("xp", &mut monster.xp, xp.or(rating.map(|rating| rating.xp)));
    edits.set("initiative_bonus", &mut monster.initiative_bonus, initiative_bonus);
    edits.text("speed", &mut monster.speed, speed);
    edits.set("size", &mut monster.size, size);
    edits.set("actions", &mut monster.actions, actions);
    edits.set("notes", &mut monster.notes, notes);
    edits.set("boss", &mut monster.boss, boss);
    edits.set("legendary_actions", &mut monster.legendary_actions, legendary_actions);
    edits.set("legendary_resistances", &mut monster.legendary_resistances, legendary_resistances);

    let (mut lines, stored) = (Lines::new(format!("Saved {}", block(monster))), fields(monster)?);
    lines.field("Estimates from its rating, to correct if you know better", &estimated.join(", "));
    if legendary_resistances.is_some() {
        game.state.get_mut()?.forget_spent_resistances(&monster.name);
    }
    lines.0.extend(game.catch_up()?);
    Ok(Answer::new(lines.text()).with_all(stored).with("estimated", estimated))
}

/// Read one stat block, or without a name list the bestiary.
#[tool(read_only, idempotent)]
fn get_monsters(game: &Game, name: Option<Line>, #[arg(min = 0)] skip: Option<usize>) -> Result<Answer> {
    if let Some(name) = name.and_then(Line::non_empty) {
        let monster = match game.stat_block(&name)? {
            Some(monster) => monster,
            None => game.monsters.find(&name).map_err(suggest_saving)?,
        };
        return Ok(Answer::new(block(monster)).with_all(fields(monster)?));
    }
    let monsters = sorted_by(game.monsters.all()?, |monster| names::fold(&monster.name));
    Page::of("monsters", monsters.len(), skip, &mut |index| {
        let Monster { name, armor_class, hit_points, challenge_rating, xp, .. } = monsters[index];
        let numbers = json!({"name": name, "armor_class": armor_class, "hit_points": hit_points, "challenge_rating": challenge_rating, "xp": xp});
        Ok((headline(monsters[index]), numbers))
    })
}

/// Plan a fight for start_combat, or update the given fields of a plan, and rate it for the characters at the table.
#[tool(idempotent)]
fn plan_encounter(
    game: &mut Game,
    name: Name,
    /// Replaces the list.
    monsters: Option<Vec<Planned>>,
    description: Option<String>,
    location: Option<Line>,
    notes: Option<String>,
    battlefield: Option<Layout>,
) -> Result<Answer> {
    let groups = monsters.map(|planned| groups(game, planned)).transpose()?;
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
    let (encounter, mut edits) = (game.encounters.get_mut(&id)?, Edits::default());
    edits.set("monsters", &mut encounter.monsters, groups);
    edits.set("description", &mut encounter.description, description);
    edits.text("location", &mut encounter.location, location);
    edits.set("notes", &mut encounter.notes, notes);
    if let Some(Layout { width, height, walls, difficult }) = battlefield {
        encounter.battlefield = Some(Map::lay_out(width, height, &texts(walls), &texts(difficult))?.to_battlefield());
    }
    let encounter = game.encounters.get(&id)?;
    check_squares(game, encounter)?;
    let (text, fields) = plan(game, encounter)?;
    Ok(Answer::new(text).with_all(fields))
}

/// List the planned encounters with their notes, each rated for the characters at the table.
#[tool(read_only, idempotent)]
fn list_encounters(game: &Game, #[arg(min = 0)] skip: Option<usize>) -> Result<Answer> {
    let ids = game.encounters.ids()?;
    Page::of("encounters", ids.len(), skip, &mut |index| plan(game, game.encounters.get(ids[index])?))
}

fn new_monster(name: Name, rating: Option<&Rating>, is_boss: bool) -> Monster {
    let uses = if is_boss { BOSS_LEGENDARY_USES } else { 0 };
    let mut monster = Monster {
        id: model::new_id(),
        name: name.into(),
        legendary_actions: uses,
        legendary_resistances: uses,
        ..Monster::default()
    };
    if let Some(Rating { armor_class, hit_points, attack, damage, save_dc, .. }) = rating {
        (monster.armor_class, monster.hit_points) = (*armor_class, *hit_points);
        monster.actions = format!("Attacks at {attack:+} for about {damage} damage a round; save DC {save_dc}.");
    }
    monster
}

fn suggest_saving(error: Error) -> Error {
    Error::new(format!("{error} Add a new one with save_monster."))
}

fn headline(monster: &Monster) -> String {
    let rating = monster.challenge_rating.as_ref().map(|rating| format!("CR {rating}, ")).unwrap_or_default();
    let speed = text(monster.speed.as_deref()).map(|speed| format!(", speed {speed}")).unwrap_or_default();
    let Monster { name, size, armor_class, hit_points, xp, initiative_bonus, .. } = monster;
    format!(
        "{name}: {size}{}, AC {armor_class}, {hit_points} HP, {rating}{xp} XP, initiative {initiative_bonus:+}{speed}",
        if monster.boss { " boss" } else { "" }
    )
}

pub fn block(monster: &Monster) -> String {
    let mut lines = Lines::new(headline(monster));
    if monster.legendary_actions + monster.legendary_resistances > 0 {
        let actions = say::count(monster.legendary_actions, "action");
        lines.add(format!(
            "Legendary: {actions} a round, {} a day",
            say::count(monster.legendary_resistances, "resistance")
        ));
    }
    lines.field("Actions", &monster.actions);
    lines.field("Notes", &monster.notes);
    lines.text()
}

/// With the bestiary's spelling of each monster.
fn groups(game: &Game, planned: Vec<Planned>) -> Result<Vec<Group>> {
    game.monsters.find_ids(&planned.iter().map(|group| &group.monster).collect::<Vec<_>>()).map_err(suggest_saving)?;
    initiative::check_count(planned.iter().map(|group| group.count.unwrap_or(1) as usize).sum())?;
    let group = |Planned { monster, count, at, hidden }| {
        let monster = game.monsters.find(&monster)?.name.clone();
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
    let (map, mut taken) = (encounter.battlefield.as_ref().map(Map::of), Vec::new());
    for Group { monster, count, at, .. } in encounter.monsters.iter().filter(|group| !group.at.is_empty()) {
        let Some(map) = &map else { refuse!("Squares for {monster} need a map. Give battlefield too.") };
        ensure!(
            at.len() as i64 <= *count,
            "There are {} squares for {count} {monster}. Give fewer, or raise count.",
            at.len()
        );
        let side = game.stat_block(monster)?.map_or(1, |block| block.size.side());
        for square in at {
            let footprint = Footprint { at: map.square(square)?, side };
            placement::check_free(map, monster, footprint, &taken)?;
            taken.push((monster.as_str(), footprint));
        }
    }
    Ok(())
}

/// An encounter as text and as fields.
fn plan(game: &Game, encounter: &Encounter) -> Result<(String, Value)> {
    let mut lines = Lines::new(format!("{} ({})", encounter.name, encounter.status));
    let mut fields = json!({"name": encounter.name, "status": encounter.status, "location": encounter.location});
    let levels: Vec<i64> = game.at_the_table()?.iter().map(|sheet| sheet.level()).collect();
    if let Some(rated) = game.difficulty(encounter, &levels)? {
        let ([easy, medium, hard, deadly], multiplier) = (rated.thresholds, Value::from(rated.multiplier()));
        lines.add(format!(
            "  Rated {} for {}: {} XP x {} = {} adjusted (easy from {easy}, medium {medium}, hard {hard}, deadly {deadly})",
            rated.grade,
            say::count(levels.len(), "character"),
            rated.xp,
            multiplier.to_string().trim_end_matches(".0"),
            rated.adjusted_xp,
        ));
        let numbers = json!({"rating": rated.grade, "xp": rated.xp, "adjusted_xp": rated.adjusted_xp, "multiplier": multiplier, "thresholds": rated.thresholds});
        fields = crate::views::merged(fields, numbers);
    }
    let group = |Group { monster, count, at, hidden, .. }: &Group| {
        let squares = if at.is_empty() { String::new() } else { format!(" at {}", at.join(" ")) };
        format!("{count} {monster}{squares}{}", if *hidden { " (hidden)" } else { "" })
    };
    lines.list("  Monsters", &encounter.monsters.iter().map(group).collect::<Vec<_>>());
    lines.optional("  Place", &encounter.location);
    lines.optional(
        "  Map",
        &encounter.battlefield.as_ref().map(|field| format!("{} by {} squares", field.width, field.height)),
    );
    lines.field("  Description", &encounter.description);
    lines.field("  Notes", &encounter.notes);
    Ok((lines.text(), fields))
}
