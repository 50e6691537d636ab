//! The campaign's own stat blocks.

use dnd5e_rules::content::StatBlock;
use dnd5e_rules::terms::Size;
use dnd5e_rules::world::resistance_key;
use serde_json::Value;
use tablehost_sdk::prelude::*;

use super::stat_lines::{self, Attack, StatLines};
use super::{Edits, fields, text};
use crate::act;
use crate::compendium::block::{is_named, speed_text};
use crate::compendium::{self, MAX_TREE_BYTES, typed};
use crate::game::Game;
use crate::model::{self, Monster, Unknown, Word};
use crate::rules::challenge::Rating;
use crate::say;
use crate::say::compendium::{block, headline};
use crate::text::{Lines, Page};
use crate::util::sorted_by;

pub const TOOLS: &[Tool] = tools![save_monster, get_monsters];

const BOSS_LEGENDARY_USES: i64 = 3;
/// Of a figure in a tree.
const MOST: i64 = 1_000_000;

/// Save or edit a stat block. A new one needs based_on, challenge_rating, or armor_class and hit_points. The SRD's need
/// no saving.
#[tool(idempotent)]
fn save_monster(
    game: &mut Game,
    name: Name,
    /// A monster to copy.
    based_on: Option<Line>,
    #[arg(min = 0)] armor_class: Option<i64>,
    #[arg(min = 1)] hit_points: Option<i64>,
    /// "1/4", "3". It sets xp.
    challenge_rating: Option<Line>,
    #[arg(min = 0)] xp: Option<i64>,
    initiative_bonus: Option<i64>,
    /// Walking first: "30 ft., fly 60 ft." or "9 m".
    speed: Option<Line>,
    size: Option<Word<Size>>,
    /// As text: "Bite +4, 2d4+2 piercing. Howl: 30-ft cone, DC 12 WIS or frightened".
    actions: Option<String>,
    notes: Option<String>,
    /// A new boss gets 3 legendary actions and resistances.
    boss: Option<bool>,
    #[arg(min = 0, max = 5)] legendary_actions: Option<i64>,
    /// A day. Giving it restores those spent.
    #[arg(min = 0, max = 5)]
    legendary_resistances: Option<i64>,
    /// Each is added, or replaces its namesake.
    attacks: Option<Vec<Attack>>,
    /// "STR 18", "DEX 12".
    scores: Option<Vec<Line>>,
    /// "DEX +5".
    saves: Option<Vec<Line>>,
    /// "Stealth +6".
    skills: Option<Vec<Line>>,
    /// "fire", "nonmagical slashing".
    resistances: Option<Vec<Line>>,
    /// Damage types and conditions.
    immunities: Option<Vec<Line>>,
    vulnerabilities: Option<Vec<Line>>,
    creature_type: Option<Line>,
    /// Feet, for attacks that give none.
    #[arg(min = 5, max = 1_000)]
    reach: Option<i64>,
    /// Cast at will, unless "2/day" follows the name.
    spells: Option<Vec<Line>>,
    #[arg(min = 1, max = 100)] spell_dc: Option<i64>,
    /// Content tree keys, merged over its own.
    tree: Option<Unknown>,
    new_name: Option<Name>,
) -> Result<Answer> {
    let has = |key: &str| tree.as_ref().is_some_and(|tree| tree.0.iter().any(|(given, _)| given == key));
    let given: StatBlock = match &tree {
        Some(tree) => compendium::check_tree("tree", tree)?,
        None => StatBlock::default(),
    };
    // The tree may give the figures that have arguments of their own, which come first.
    let figure = |argument: Option<i64>, key: &str, value: i64, least: i64, most: i64| {
        ensure!(!has(key) || (least..=most).contains(&value), "tree.{key} must be from {least} to {most}.");
        Ok(argument.or(has(key).then_some(value)))
    };
    let armor_class = figure(armor_class, "ac", given.ac, 0, MOST)?;
    let hit_points = figure(hit_points, "hp", given.hp, 1, MOST)?;
    let xp = figure(xp, "xp", given.xp, 0, MOST)?;
    let legendary_actions = figure(legendary_actions, "legendary_actions", given.legendary_actions, 0, 5)?;
    let legendary_resistances =
        figure(legendary_resistances, "legendary_resistances", given.legendary_resistances, 0, 5)?;
    let challenge_rating = challenge_rating.map(String::from).or(given.cr.map(|rating| rating.to_string()));
    let speed = speed.map(String::from).or(speed_text(&given.speed));
    let (size, initiative_bonus) = (size.map(|size| size.0).or(given.size), initiative_bonus.or(given.initiative));
    let has_attacks = attacks.is_some() || has("actions");

    let base = based_on.and_then(Line::non_empty).map(|name| find(game, &name)).transpose()?;
    let typed = text(challenge_rating.clone());
    let rating = typed.as_deref().and_then(Rating::recognise);
    if let (Some(typed), None, None) = (typed, &rating, xp) {
        refuse!("\"{typed}\" is not a challenge rating. Give 0, 1/8, 1/4, 1/2 or 1 to 30, or give xp too.");
    }
    let (edition, mut estimated) = (game.edition(), Vec::new());
    let monster = match game.monsters.named(&name)? {
        Some(id) => game.monsters.get_mut(&id)?,
        None if base.is_some() => game.monsters.add(new_monster(name, None, false))?,
        None => {
            if rating.is_none() && (armor_class.is_none() || hit_points.is_none()) {
                let known = names::list(&game.monsters.names()?);
                let known = if known.is_empty() { "nothing yet" } else { &known };
                refuse!(
                    "{name} is new, and needs armor_class and hit_points, a challenge_rating, or based_on. The bestiary has {known}."
                );
            }
            let missing = [
                ("AC", armor_class.is_none()),
                ("HP", hit_points.is_none()),
                ("actions", actions.is_none() && !has_attacks),
            ];
            estimated.extend(
                missing.into_iter().filter(|(_, is_missing)| *is_missing && rating.is_some()).map(|(what, _)| what),
            );
            let monster = game.monsters.add(new_monster(name, rating.as_ref(), boss == Some(true)))?;
            if has_attacks {
                monster.actions.clear();
            }
            monster
        }
    };
    if let Some(base) = base {
        *monster = Monster { id: monster.id.clone(), name: monster.name.clone(), ..base };
        if boss == Some(true) && !monster.boss {
            (monster.legendary_actions, monster.legendary_resistances) = (BOSS_LEGENDARY_USES, BOSS_LEGENDARY_USES);
        }
    }
    let mut own = monster.tree.take().unwrap_or_default();
    for action in typed::actions(actions.as_deref().unwrap_or_default()) {
        stat_lines::drop_feature(&mut own, &action.name);
    }
    stat_lines::merge(edition, &mut own, given, &has)?;
    StatLines {
        attacks,
        scores,
        saves,
        skills,
        resistances,
        immunities,
        vulnerabilities,
        creature_type,
        reach,
        spells,
        spell_dc,
    }
    .apply(&mut own)?;
    let json = serde_json::to_string(&own)?;
    ensure!(json.len() <= MAX_TREE_BYTES, "A stat block holds at most {MAX_TREE_BYTES} bytes of rules.");
    if json != "{}" {
        monster.tree = Some(own);
    }
    let mut edits = Edits::default();
    edits.set("armor_class", &mut monster.armor_class, armor_class);
    edits.set("hit_points", &mut monster.hit_points, hit_points);
    edits.set("challenge_rating", &mut monster.challenge_rating, challenge_rating.map(|typed| text(Some(typed))));
    edits.set("xp", &mut monster.xp, xp.or(rating.map(|rating| rating.xp)));
    edits.set("initiative_bonus", &mut monster.initiative_bonus, initiative_bonus);
    edits.text("speed", &mut monster.speed, speed);
    edits.set("size", &mut monster.size, size);
    edits.set("actions", &mut monster.actions, actions);
    edits.set("notes", &mut monster.notes, notes);
    edits.set("boss", &mut monster.boss, boss);
    edits.set("legendary_actions", &mut monster.legendary_actions, legendary_actions);
    edits.set("legendary_resistances", &mut monster.legendary_resistances, legendary_resistances);

    let id = monster.id.clone();
    new_name.iter().try_for_each(|name| rename(game, &id, name))?;
    game.forget_derived();
    let monster = game.monsters.get(&id)?;
    let (mut lines, stored) = (Lines::new(format!("Saved {}", block(monster))), numbers(monster)?);
    if !monster.actions.is_empty() && estimated.iter().all(|what| *what != "actions") {
        let (typed, whole) = (typed::actions(&monster.actions), monster.block());
        let read = whole.actions.iter().filter(|it| typed.iter().any(|own| is_named(it, &own.name)));
        let read = read.filter(|it| it.has_rules() || !it.left.is_empty());
        let usable: Vec<String> = read.map(|it| format!("{}: {}", it.name, say::tree::feature(it))).collect();
        lines.field("Read from its actions", &usable.join(" / "));
    }
    lines.field("Estimates from its rating, to correct if you know better", &estimated.join(", "));
    if legendary_resistances.is_some() {
        let key = resistance_key(&monster.name);
        game.world.get_mut()?.fight.resistances_spent.remove(&key);
    }
    lines.0.extend(act::catch_up(game)?);
    Ok(Answer::new(lines.text()).with_all(stored).with("estimated", estimated))
}

/// Read a stat block, the SRD's too. With no name, list the bestiary.
#[tool(read_only, idempotent)]
fn get_monsters(game: &Game, name: Option<Line>, #[arg(min = 0)] skip: Option<usize>) -> Result<Answer> {
    if let Some(name) = name.and_then(Line::non_empty) {
        let monster = find(game, &name)?;
        return Ok(Answer::new(block(&monster)).with_all(numbers(&monster)?));
    }
    let monsters = sorted_by(game.monsters.all()?, |monster| names::fold(&monster.name));
    Page::of("monsters", monsters.len(), skip, &mut |index| {
        let Monster { name, armor_class, hit_points, challenge_rating, xp, .. } = monsters[index];
        let numbers = json!({"name": name, "armor_class": armor_class, "hit_points": hit_points, "challenge_rating": challenge_rating, "xp": xp});
        Ok((headline(monsters[index]), numbers))
    })
}

/// A stat block's fields for an answer. Its text has the rest.
pub fn numbers(monster: &Monster) -> Result<Value> {
    fields(&Monster { tree: None, ..monster.clone() })
}

/// By whole name, or by a part of one in the bestiary.
fn find(game: &Game, name: &str) -> Result<Monster> {
    game.stat_block(name)?.map_or_else(|| game.monsters.find(name).cloned().map_err(suggest_saving), Ok)
}

/// Plans, NPCs and creatures follow.
fn rename(game: &mut Game, id: &str, name: &str) -> Result<()> {
    game.monsters.check_free(name, id)?;
    let old = std::mem::replace(&mut game.monsters.get_mut(id)?.name, name.to_owned());
    for id in game.encounters.ids()?.into_iter().map(str::to_owned).collect::<Vec<_>>() {
        let groups = game.encounters.get_mut(&id)?.monsters.iter_mut();
        groups.filter(|group| group.monster == old).for_each(|group| name.clone_into(&mut group.monster));
    }
    let is_old = |block: &Option<String>| block.as_deref().is_some_and(|block| names::same(block, &old));
    let npcs = game.npcs.all()?.into_iter().filter(|npc| is_old(&npc.stat_block));
    for id in npcs.map(|npc| npc.id.clone()).collect::<Vec<_>>() {
        game.npcs.get_mut(&id)?.stat_block = Some(name.to_owned());
    }
    let world = game.world.get_mut()?;
    for id in world.ids() {
        if is_old(&world.creature(&id).block) {
            world.creature_mut(&id).block = Some(name.to_owned());
        }
    }
    for (_, creature) in world.fight.defeated.iter_mut().filter(|(_, creature)| is_old(&creature.block)) {
        creature.block = Some(name.to_owned());
    }
    Ok(())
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

pub fn suggest_saving(error: Error) -> Error {
    Error::new(format!(
        "{error} The SRD's go by their whole names, which lookup finds. Add a new one with save_monster."
    ))
}
