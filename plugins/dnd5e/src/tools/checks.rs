//! Checks, and saves that have no harm of their own to apply.

use crate::act::trial;
use dnd5e_rules::content::Roll;
use dnd5e_rules::event::{Event, What};
use dnd5e_rules::intent::{Intent, Request};
use dnd5e_rules::serial::Keyword;
use dnd5e_rules::terms::{Mode, Skill};
use dnd5e_rules::world::{Down, Id};
use tablehost_sdk::prelude::*;

use super::tool_checks::ToolCheck;
use crate::act::Scene;
use crate::act::arguments::RealRoll;
use crate::game::Game;
use crate::game::asked::Ask;
use crate::model;
use crate::rules::names as words;

pub const TOOLS: &[Tool] = tools![roll_check];

/// Roll a check or a plain save for one creature or a group, with their own bonuses and conditions. It applies a
/// concentration save and a death save. For a save against harm use force_save.
#[tool(presets("5e-play", "5e-cozyvtt"))]
fn roll_check(
    game: &mut Game,
    /// A skill, ability or tool, "initiative", "concentration" or "death".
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
    passive: bool,
    /// A contest: the creature that rolls against it.
    versus: Option<Name>,
    /// Default: the same check.
    versus_check: Option<Name>,
    /// Prompt their players, and roll nothing yet.
    ask: bool,
    end_turn: bool,
) -> Result<Answer> {
    let (check, is_called_passive) = without_passive(&check);
    let passive = passive || is_called_passive;
    let (roll, tool) = roll_or_tool(game, check, save)?;
    let test = tool.as_ref().map_or_else(|| roll.to_string(), |tool| tool.tool.clone());
    let mut scene = if ask { Scene::open(game)? } else { Scene::for_action(game)? };
    scene.take_dice(None, rolls, None)?;
    scene.take_roll_options(advantage, disadvantage, bonus)?;
    (scene.roll_options.secret, scene.ends_turn) = (secret, end_turn);
    let is_plain_check = roll.is_check() && tool.is_none();
    ensure!(
        is_plain_check || (!passive && versus.is_none()),
        "Only a skill or an ability check can be passive or contested."
    );
    ensure!(versus.is_some() || versus_check.is_none(), "versus_check needs versus.");
    let ids = match who.filter(|names| !names.is_empty()) {
        Some(names) => named(scene.game, &names, roll)?,
        None => whoever_is_due(scene.game, roll)?,
    };
    if ask {
        ensure!(
            !passive && versus.is_none() && !end_turn && !scene.roll_options.has_real_dice(),
            "With ask, leave out passive, versus, rolls and end_turn."
        );
        let (who, options) = (Id::default(), scene.roll_options.clone());
        return prompt(
            scene,
            &ids,
            &Ask { id: String::new(), who, test, check: check.to_owned(), is_save: save, dc, options },
        );
    }
    scene.game.stop_asking(&ids, &test)?;
    if secret {
        scene.lines.0.push("In secret.".to_owned());
    }
    let against = versus_check.as_ref().map(|check| without_passive(check));
    match (tool, versus) {
        (Some(tool), _) => tool.roll(&mut scene, &ids, dc)?,
        (None, Some(other)) if against.is_some_and(|(_, is_passive)| is_passive) => {
            ensure!(!passive && dc.is_none(), "Against a passive score, give no dc or passive.");
            let answer = against.map_or(Ok(roll), |(check, _)| recognise(check, false))?;
            let score = passive_score(&mut scene, &other, answer, &ids)?;
            // A tie changes nothing.
            scene.play(Intent::Test(ids.clone(), roll, Some(score + 1)))?;
        }
        (None, Some(other)) => {
            ensure!(
                ids.len() == 1 && !passive && dc.is_none(),
                "A contest is one creature against another. Give one who, and no dc or passive."
            );
            let answer = against.map_or(Ok(roll), |(check, _)| recognise(check, false))?;
            scene.play(Intent::Contest((ids[0].clone(), roll), (scene.game.find_creature(&other)?, answer)))?;
        }
        (None, None) if passive => {
            ensure!(
                !advantage
                    && !disadvantage
                    && !scene.roll_options.has_real_dice()
                    && scene.roll_options.bonus.is_none(),
                "A passive check rolls nothing. For advantage or disadvantage, move dc by 5."
            );
            scene.play(Intent::Passive(ids.clone(), roll, dc))?;
        }
        (None, None) => scene.play(Intent::Test(ids.clone(), roll, dc))?,
    }

    let (mut results, mut successes, mut dc) = (Vec::new(), 0, dc);
    for Event { who, what, .. } in &scene.events {
        if let (Some(who), What::Passive(_, total, success)) = (who, what) {
            results.push(json!({"name": scene.name(who)?, "mode": Mode::Normal, "total": total, "success": success}));
            successes += usize::from(*success == Some(true));
        }
        if let (What::Contested(_, outcome), Some(first)) = (what, results.first_mut()) {
            first["success"] = outcome.is_gt().into();
        }
        let (Some(who), What::Tested(tested)) = (who, what) else { continue };
        if tested.is_main {
            let (mode, total) = tested.roll.as_ref().map_or((Mode::Normal, None), |roll| (roll.mode, Some(roll.total)));
            let success = match tested.roll.as_ref().map(|roll| roll.face) {
                Some(face @ (1 | 20)) if roll == Roll::DeathSave => Some(face == 20),
                _ => tested.is_success,
            };
            results.push(json!({"name": scene.name(who)?, "mode": mode, "total": total, "success": success}));
            (successes, dc) = (successes + usize::from(success == Some(true)), tested.dc);
        }
    }
    if roll == Roll::Initiative && scene.game.world.get()?.fight.is_running {
        scene.lines.add("The fight's order is unchanged.".to_owned());
    }
    let group = dc.map(|_| 2 * successes >= ids.len());
    if let Some(group) = group
        && ids.len() > 1
        && matches!(roll, Roll::Skill(_) | Roll::Check(_))
    {
        let verdict = if group { "succeeds" } else { "fails" };
        scene.lines.add(format!("{successes} of {} succeed, so as a group it {verdict}.", ids.len()));
    }
    Ok(scene.finish().with_all(json!({"dc": dc, "results": results, "group_success": group})))
}

fn roll_or_tool(game: &Game, check: &str, save: bool) -> Result<(Roll, Option<ToolCheck>)> {
    match recognise(check, save) {
        Ok(roll) => Ok((roll, None)),
        Err(error) if save => Err(error),
        Err(error) => {
            let tool = ToolCheck::named(game, check)?.ok_or(error)?;
            Ok((Roll::Check(Some(tool.ability)), Some(tool)))
        }
    }
}

/// Puts a roll on the phone of each of these.
fn prompt(mut scene: Scene<'_>, rollers: &[Id], ask: &Ask) -> Result<Answer> {
    let mut asked = Vec::new();
    for who in rollers {
        let name = scene.name(who)?;
        ensure!(scene.game.view()?.creature(who).is_character(), "{name} has no phone. Roll for it without ask.");
        scene.game.ask(Ask { id: model::new_id(), who: who.clone(), ..ask.clone() })?;
        asked.push(name);
    }
    scene.lines.add(format!(
        "Asked for {}: {}. Call wait_for_players. For anyone who does not answer, roll without ask.",
        ask.test,
        names::list(&asked)
    ));
    Ok(scene.finish().with("asked", asked))
}

/// Makes a roll that a phone was asked for.
pub fn roll_asked(scene: &mut Scene<'_>, ask: &Ask) -> Result<()> {
    let roller = vec![ask.who.clone()];
    match roll_or_tool(scene.game, &ask.check, ask.is_save)? {
        (_, Some(tool)) => tool.roll(scene, &roller, ask.dc),
        (roll, None) => scene.play(Intent::Test(roller, roll, ask.dc)),
    }
}

/// Whether that roll has advantage or disadvantage.
pub fn mode_of_asked(game: &Game, ask: &Ask) -> Result<Mode> {
    let test = Intent::Test(vec![ask.who.clone()], roll_or_tool(game, &ask.check, ask.is_save)?.0, ask.dc);
    trial::mode_of(game, &Request::new(test, ask.options.clone()))
}

/// A check's name without the word "passive" on either side, and whether it had that.
fn without_passive(text: &str) -> (&str, bool) {
    match (text.split_once(' '), text.rsplit_once(' ')) {
        (Some((word, rest)), _) if names::same(word, "passive") => (rest, true),
        (_, Some((rest, word))) if names::same(word, "passive") => (rest, true),
        _ => (text, false),
    }
}

/// Tells it, and leaves it out of the call's results. The call's own dice, advantage and bonus are not for it.
fn passive_score(scene: &mut Scene<'_>, name: &str, roll: Roll, rollers: &[Id]) -> Result<i64> {
    ensure!(roll.is_check(), "Only a skill or an ability check can be passive.");
    let roll_options = std::mem::take(&mut scene.roll_options);
    let watcher = scene.game.find_creature(name)?;
    scene.resolve(Intent::Passive(vec![watcher.clone()], roll, None))?;
    scene.roll_options = roll_options;
    scene.events.clear();
    let view = scene.game.view()?;
    let score = rollers.iter().map(|id| view.passive_against(&watcher, roll, Some(id))).max().unwrap_or_default();
    for id in rollers {
        let Some(cause) = view.eluded_by(roll, Some(id)) else { continue };
        let own = view.passive_against(&watcher, roll, Some(id));
        scene.lines.add(format!("Against {}'s {cause} that score is {own}.", view.creature(id).name));
    }
    Ok(score)
}

/// Each once. "party" stands for those at the table, unless a creature is called that.
fn named(game: &Game, texts: &[Name], roll: Roll) -> Result<Vec<Id>> {
    let world = game.world.get()?;
    let is_party = |text: &&Name| {
        ["party", "the party", "everyone"].iter().any(|word| names::same(word, text))
            && world.creatures().all(|creature| !names::same(&creature.name, text))
    };
    let (party, others): (Vec<&Name>, Vec<&Name>) = texts.iter().partition(is_party);
    let mut ids = if party.is_empty() { Vec::new() } else { whoever_is_due(game, roll)? };
    let mut others = game.find_creatures(&others)?;
    others.retain(|id| !ids.contains(id));
    ids.append(&mut others);
    Ok(ids)
}

fn recognise(text: &str, save: bool) -> Result<Roll> {
    let folded = names::fold(text);
    let stem = [" saving throw", " save"].iter().find_map(|ending| folded.strip_suffix(ending));
    let (stem, save) = (stem.unwrap_or(&folded).trim_end_matches(" check"), save || stem.is_some());
    // "Wisdom (Perception)".
    let stem = stem.split_once('(').map_or(stem, |(_, skill)| skill.trim_end_matches(')'));
    Ok(match (stem, words::skill(stem), words::require_ability(stem).ok()) {
        ("initiative", ..) => Roll::Initiative,
        ("concentration", ..) => Roll::Concentration,
        ("death" | "mort", ..) => Roll::DeathSave,
        (_, _, ability @ Some(_)) if save => Roll::Save(ability),
        (_, _, ability @ Some(_)) => Roll::Check(ability),
        _ if save => Roll::Save(Some(words::require_ability(text)?)),
        (_, Some(skill), _) => Roll::Skill(skill),
        _ => refuse!(
            "No check is called \"{text}\". Give an ability, a tool, initiative, concentration, death, or a skill: {}.",
            names::list(Skill::WORDS)
        ),
    })
}

/// Of the dying, the one whose turn it is, if there is one.
fn whoever_is_due(game: &Game, roll: Roll) -> Result<Vec<Id>> {
    let view = game.view()?;
    let mut due: Vec<Id> = game.at_the_table()?.iter().map(|sheet| Id::from(&*sheet.id)).collect();
    due.retain(|id| match roll {
        Roll::DeathSave => view.creature(id).down() == Some(Down::Dying),
        Roll::Concentration => view.creature(id).concentration().is_some(),
        Roll::Skill(_) | Roll::Check(_) => view.can_act(id),
        _ => true,
    });
    let acting = view.world.fight.acting().filter(|id| view.creature(id).down() == Some(Down::Dying));
    if let Some(acting) = acting.filter(|id| roll == Roll::DeathSave && view.creature(id).makes_death_saves()) {
        due = vec![acting.clone()];
    }
    ensure!(!due.is_empty(), "Nobody at the table can make this roll. Give who.");
    Ok(due)
}
