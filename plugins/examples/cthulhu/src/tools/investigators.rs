//! Reading a sheet, and changing it at the Keeper's word.

use serde_json::Value;
use tablehost_sdk::prelude::*;

use super::sanity::mind_of;
use crate::party::Party;
use crate::sheet::{Condition, Pool, Sheet, Skill};

/// Read an investigator's points, conditions, characteristics, skills and weapons. Without who, list everyone's points
/// and conditions. Backstory and possessions are in character_get.
#[tool(read_only, idempotent)]
pub fn coc_investigator(
    party: &Party,
    /// A name, or a part of it.
    who: Option<Line>,
) -> Result<String> {
    let Some(who) = who.and_then(Line::non_empty) else {
        let members = party.members()?;
        ensure!(!members.is_empty(), "The campaign has no investigator yet. Players add theirs in CozyVTT.");
        let lines = members.iter().map(|member| match party.read(&member.id) {
            Ok(sheet) => format!("{}: {}", member.name, status(&sheet)),
            Err(error) => format!("{}: {error}", member.name),
        });
        return Ok(Vec::from_iter(lines).join("\n"));
    };
    let sheet = party.find(&who)?;
    let weapons = sheet.field("/combat/weapons").as_array().into_iter().flatten().map(|weapon| {
        let details = ["skill", "damage", "range", "attacks", "ammo", "malfunction", "notes"];
        format!("Weapon {}: {}.", plain(&weapon["name"]), fields(weapon, &details))
    });
    let mut lines = vec![
        format!("{} (id {}): {}.", sheet.name, sheet.id, fields(sheet.field(""), &["occupation", "age", "era"])),
        status(&sheet),
        format!("{}.", listed(&sheet.characteristics())),
        format!("{}.", fields(sheet.field("/derivedStats"), &["damageBonus", "build", "moveRate"])),
        format!("Skills (* is marked for improvement): {}.", listed(&sheet.skills())),
    ];
    lines.extend(weapons);
    lines.retain(|line| line != ".");
    Ok(lines.join("\n"))
}

/// Change a sheet with no roll: healing, rewards, magic points spent, a condition that ends, or a correction. Numbers
/// are added, and stop at 0 and the maximum. No wound or insanity follows: for those use coc_damage and coc_sanity.
#[tool]
pub fn coc_adjust(
    party: &Party,
    who: Name,
    hit_points: Option<i64>,
    sanity: Option<i64>,
    luck: Option<i64>,
    magic_points: Option<i64>,
    add_conditions: Option<Vec<Condition>>,
    clear_conditions: Option<Vec<Condition>>,
    /// A skill to mark for improvement.
    mark: Option<Line>,
    /// A skill whose mark to remove.
    unmark: Option<Line>,
) -> Result<Answer> {
    let changes = Pool::ALL.into_iter().zip([hit_points, sanity, luck, magic_points]);
    let changes: Vec<_> = changes.filter_map(|(pool, change)| Some((pool, change?))).collect();
    let (added, cleared) = (add_conditions.unwrap_or_default(), clear_conditions.unwrap_or_default());
    let marks = [(mark, true), (unmark, false)].map(|(skill, is_marked)| Some((skill?.non_empty()?, is_marked)));
    let count = changes.len() + added.len() + cleared.len() + marks.iter().flatten().count();
    ensure!(count > 0, "Give something to change: points, a condition or a mark.");
    ensure!(!added.iter().any(|one| cleared.contains(one)), "A condition cannot be both added and cleared.");

    let (sheet, mut lines) = party.change(&party.find(&who)?, |sheet| {
        let mut lines = Vec::new();
        for &(pool, change) in &changes {
            let (before, after) = sheet.add(pool, change)?;
            let spent =
                if after == before + change { String::new() } else { format!(", which is as far as {change:+} goes") };
            lines.push(format!("{} {before} to {after}{spent}.", pool.label()));
        }
        added.iter().for_each(|condition| sheet.set(*condition, true));
        cleared.iter().for_each(|condition| sheet.set(*condition, false));
        for (name, is_marked) in marks.iter().flatten() {
            let skill = sheet.skill(name)?;
            ensure!(skill.takes_marks(), "{} takes no improvement mark.", skill.name);
            sheet.set_mark(&skill, *is_marked);
            lines.push(format!("{} is {}.", skill.name, if *is_marked { "marked" } else { "not marked" }));
        }
        Ok(lines)
    })?;
    lines.push(format!("{}: {}", sheet.name, status(&sheet)));
    let answer = Answer::new(lines.join("\n"));
    Ok(if hit_points.is_some() { party.show_hit_points(&sheet, answer) } else { answer })
}

/// The points and conditions, in one line.
fn status(sheet: &Sheet) -> String {
    let pools = Pool::ALL.map(|pool| match (sheet.points(pool), sheet.maximum(pool)) {
        (Ok(points), _) if pool == Pool::Luck => format!("Luck {points}"),
        (Ok(points), Ok(maximum)) => format!("{} {points}/{maximum}", pool.label()),
        _ => format!("{} not filled in", pool.label()),
    });
    let mut line = format!("{}.", pools.join(", "));
    if let Ok(lost @ 1..) = mind_of(sheet).map(|mind| mind.lost_today()) {
        line += &format!(" Sanity lost this game day: {lost}.");
    }
    let conditions: Vec<String> = sheet.conditions().iter().map(|condition| plain(&json!(condition))).collect();
    if !conditions.is_empty() {
        line += &format!(" Conditions: {}.", conditions.join(", "));
    }
    line
}

fn listed(skills: &[Skill]) -> String {
    let entry = |skill: &Skill| format!("{} {}{}", skill.name, skill.value, if skill.is_marked { "*" } else { "" });
    Vec::from_iter(skills.iter().map(entry)).join(", ")
}

/// Those of these fields that are filled in, each after its key.
fn fields(object: &Value, keys: &[&str]) -> String {
    let filled = keys.iter().filter(|key| !object[key].is_null() && object[key] != "");
    Vec::from_iter(filled.map(|key| format!("{key} {}", plain(&object[key])))).join(", ")
}

fn plain(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}
