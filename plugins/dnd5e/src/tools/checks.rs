//! Checks, and saves that have no harm of their own to apply.

use serde_json::Value;
use tablehost_sdk::prelude::*;

use crate::act::dice::{RealRoll, Test};
use crate::act::saves::Save;
use crate::act::{Actor, Scene};
use crate::game::{Game, Target};
use crate::rules::abilities::{self, Ability, Skill};
use crate::rules::conditions::concentration_dc;
use crate::rules::effect::Flag;
use crate::rules::health::{DeathSave, Down};
use crate::say::party;

pub const TOOLS: &[Tool] = tools![roll_check];

const DEATH_SAVE_DC: i64 = 10;

#[derive(Clone, Copy)]
enum Check {
    Skill(&'static Skill),
    Ability(Ability),
    Save(Ability),
    Initiative,
    Concentration,
    Death,
}

/// Roll a check or a plain save for one creature or a group, with their own bonuses and conditions. It applies a
/// concentration save and a death save. For a save against harm use force_save.
#[tool(presets("5e-play"))]
fn roll_check(
    game: &mut Game,
    /// A skill, an ability, "initiative", "concentration" or "death".
    check: Name,
    /// Default: everyone at the table.
    who: Option<Vec<Name>>,
    /// A saving throw with that ability.
    save: bool,
    #[arg(min = 1)] dc: Option<i64>,
    /// Keep it off the players' screens.
    secret: bool,
    advantage: bool,
    disadvantage: bool,
    /// "2", "1d4".
    bonus: Option<Line>,
    /// Real dice: each one's d20.
    rolls: Option<Vec<RealRoll>>,
) -> Result<Answer> {
    let (check, mut scene) = (Check::recognise(&check, save)?, Scene::for_action(game)?);
    scene.take_dice(None, rolls, None)?;
    scene.take_odds(advantage, disadvantage, bonus)?;
    let actors = match who.filter(|names| !names.is_empty()) {
        Some(names) => scene.find_all(&names)?,
        None => whoever_is_due(&scene, check)?,
    };
    let dc = match check {
        Check::Death => Some(DEATH_SAVE_DC),
        Check::Concentration => dc.or(Some(concentration_dc(0))),
        _ => dc,
    };
    let against = dc.map(|dc| format!(", DC {dc}")).unwrap_or_default();
    scene.lines.add(format!("{}{against}{}.", check.label(), if secret { ", in secret" } else { "" }));
    let (mut results, mut successes) = (Vec::new(), 0);
    for actor in &actors {
        let is_foe = !scene.creature(actor)?.combatant.is_party();
        scene.hand.secret = secret || (is_foe && matches!(check, Check::Initiative));
        let result = roll(&mut scene, actor, check, dc)?;
        successes += usize::from(result["success"] == true);
        results.push(result);
    }
    if matches!(check, Check::Initiative) && scene.game.state.get()?.in_combat {
        scene.lines.add("The fight's order is unchanged.".to_owned());
    }
    let group = dc.map(|_| 2 * successes >= actors.len());
    if let Some(group) = group.filter(|_| actors.len() > 1 && matches!(check, Check::Skill(_) | Check::Ability(_))) {
        let verdict = if group { "succeeds" } else { "fails" };
        scene.lines.add(format!("{successes} of {} succeed, so as a group it {verdict}.", actors.len()));
    }
    Ok(scene.finish()?.with_all(json!({"dc": dc, "results": results, "group_success": group})))
}

impl Check {
    fn recognise(text: &str, save: bool) -> Result<Self> {
        let folded = names::fold(text);
        let stem = [" saving throw", " save"].iter().find_map(|ending| folded.strip_suffix(ending));
        let (stem, save) = (stem.unwrap_or(&folded).trim_end_matches(" check"), save || stem.is_some());
        // "Wisdom (Perception)".
        let stem = stem.split_once('(').map_or(stem, |(_, skill)| skill.trim_end_matches(')'));
        Ok(match (stem, Skill::recognise(stem), Ability::named(stem).ok()) {
            ("initiative", ..) => Self::Initiative,
            ("concentration", ..) => Self::Concentration,
            ("death" | "mort", ..) => Self::Death,
            (_, _, Some(ability)) if save => Self::Save(ability),
            (_, _, Some(ability)) => Self::Ability(ability),
            _ if save => Self::Save(Ability::named(text)?),
            (_, Some(skill), _) => Self::Skill(skill),
            _ => refuse!(
                "No check is called \"{text}\". Give an ability, initiative, concentration, death, or a skill: {}.",
                names::list(&abilities::SKILLS.map(|skill| skill.name))
            ),
        })
    }

    fn label(self) -> String {
        match self {
            Self::Skill(skill) => skill.name.to_owned(),
            Self::Ability(ability) => format!("{} check", ability.short()),
            Self::Save(ability) => format!("{} save", ability.short()),
            Self::Initiative => "Initiative".to_owned(),
            Self::Concentration => "Concentration".to_owned(),
            Self::Death => "Death save".to_owned(),
        }
    }
}

/// Of the dying, the one whose turn it is, if there is one.
fn whoever_is_due(scene: &Scene<'_>, check: Check) -> Result<Vec<Actor>> {
    let mut due = Vec::new();
    for sheet in scene.game.at_the_table()? {
        let actor = scene.actor(Target::Character(sheet.id.clone()))?;
        let is_due = match check {
            Check::Death => sheet.down() == Some(Down::Dying),
            Check::Concentration => sheet.concentration.is_some(),
            Check::Save(_) | Check::Initiative => true,
            Check::Skill(_) | Check::Ability(_) => scene.creature(&actor)?.helpless().is_none(),
        };
        due.extend(is_due.then_some(actor));
    }
    let turn = scene.game.state.get()?.turn();
    if matches!(check, Check::Death) && turn.is_some() && due.iter().any(|actor| actor.place == turn) {
        due.retain(|actor| actor.place == turn);
    }
    ensure!(!due.is_empty(), "Nobody at the table can make this roll. Give who.");
    Ok(due)
}

fn roll(scene: &mut Scene<'_>, actor: &Actor, check: Check, dc: Option<i64>) -> Result<Value> {
    let (name, label) = (&actor.name, check.label());
    let saved = match check {
        Check::Save(ability) => {
            let given = scene.hand.take_roll(actor);
            Some(scene.save(actor, ability, Save { dc, given, is_main: true, ..Save::default() })?)
        }
        Check::Concentration => {
            ensure!(scene.creature(actor)?.concentration().is_some(), "{name} concentrates on nothing.");
            Some(scene.keep_concentration(actor, dc.unwrap_or(0), true)?)
        }
        _ => None,
    };
    if let Some(saved) = saved {
        let can_resist =
            dc.is_some() && !saved.success && scene.creature(actor)?.combatant.legendary_resistances_left > 0;
        scene.lines.add(format!(
            "{name}, {}.{}",
            saved.text.trim_end_matches('.'),
            if can_resist { " It has a legendary resistance: use_legendary." } else { "" }
        ));
        return Ok(
            json!({"name": name, "mode": saved.mode, "total": saved.total, "success": dc.map(|_| saved.success)}),
        );
    }

    let (creature, block, mut odds) = (scene.creature(actor)?, scene.block(actor)?, scene.hand.odds.clone());
    let (sheet, is_death) = (creature.sheet, matches!(check, Check::Death));
    let (modifier, ability) = match check {
        Check::Skill(skill) => {
            (sheet.map(|it| it.skill_bonus(skill)).or(block.skill_bonus(skill)), Some(skill.ability))
        }
        Check::Ability(one) => {
            (sheet.map(|it| it.modifier(one) + it.untrained_bonus()).or(block.modifier(one)), Some(one))
        }
        Check::Initiative => (Some(sheet.map_or(block.initiative_bonus, |sheet| sheet.initiative())), None),
        _ => (Some(0), None),
    };
    if ability.is_some() {
        scene.require_able(actor)?;
    }
    ensure!(!is_death || sheet.is_some(), "{name} is no character, and makes no death saves.");
    if is_death {
        odds.of_save(creature, None)
    } else {
        odds.of_check(creature)
    }
    odds.better(ability == Some(Ability::Strength) && scene.is_marked(actor, Flag::Raging)?.is_some(), "Rage");
    let given = scene.hand.take_roll(actor);
    let test =
        Test { label: &label, modifier: modifier.unwrap_or(0), odds, given, is_main: true, can_be_blessed: is_death };
    let roll = scene.test(actor, test)?;
    let mut success = dc.map(|dc| roll.total >= dc);
    let mut sequel = if modifier.is_some() { "" } else { " It has no scores recorded." }.to_owned();
    if let Some(sheet) = scene.sheet_mut(actor)?.filter(|_| is_death) {
        let outcome = match roll.face {
            20 => DeathSave::Nat20,
            1 => DeathSave::Nat1,
            _ if success == Some(true) => DeathSave::Success,
            _ => DeathSave::Failure,
        };
        sheet.record_death_save(outcome)?;
        (success, sequel) = (
            Some(matches!(outcome, DeathSave::Nat20 | DeathSave::Success)),
            format!(" {}", party::after_death_save(sheet)),
        );
    }
    let verdict = success.map_or("", |success| if success { ", a success" } else { ", a failure" });
    scene.lines.add(format!("{name}{}{verdict}.{sequel}", roll.text));
    Ok(json!({"name": name, "mode": roll.mode, "total": roll.total, "success": success}))
}
