//! Saves that something forces, and checks.

use serde_json::Value;
use tablehost_sdk::prelude::*;

use crate::act::aim::Aim;
use crate::act::dice::{RealRoll, Test};
use crate::act::saves::Save;
use crate::act::{Actor, Power, Scene};
use crate::game::{Game, Target};
use crate::lore::block::Action;
use crate::rules::abilities::{self, Ability, Skill};
use crate::rules::conditions::{Condition, concentration_dc};
use crate::rules::damage::{DamageType, Part};
use crate::rules::effect::{Flag, Shape};
use crate::rules::health::{DeathSave, Down};
use crate::say::party;

pub const TOOLS: &[Tool] = tools![force_save, roll_check];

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

/// Make creatures save, and apply the damage and conditions. Give source and action for a stat block's breath, gaze or
/// other action that is no attack; or ability and dc, with what a failure does, for a trap or a feature.
#[tool(presets("5e-play"))]
fn force_save(
    game: &mut Game,
    source: Option<Line>,
    action: Option<Line>,
    /// Also for an area.
    targets: Option<Vec<Name>>,
    /// On a map: the square or creature that an area is centred on.
    at: Option<Line>,
    /// On a map: where a cone or line points.
    toward: Option<Line>,
    ability: Option<Line>,
    #[arg(min = 1, max = 100)] dc: Option<i64>,
    /// Dice or a number: "2d10".
    damage: Option<Line>,
    damage_type: Option<Line>,
    half_on_save: bool,
    condition: Option<Line>,
    /// How many of the target's turns the condition lasts.
    #[arg(min = 1, max = 100)]
    rounds: Option<i64>,
    /// With feet, the area of a trap or feature. Default: sphere.
    shape: Option<Shape>,
    #[arg(min = 5, max = 1_000)] feet: Option<i64>,
    /// On the saves, as are the next two.
    advantage: bool,
    disadvantage: bool,
    bonus: Option<Line>,
    /// Real dice: each target's d20.
    rolls: Option<Vec<RealRoll>>,
    /// Real dice: the sum of the faces for each damage part, without modifiers.
    damage_rolls: Option<Vec<i64>>,
) -> Result<Answer> {
    let mut scene = Scene::for_action(game)?;
    let aim = Aim::new(targets, at, toward)?;
    scene.take_dice(None, rolls, damage_rolls)?;
    scene.take_odds(advantage, disadvantage, bonus)?;
    let [action, ability, damage, damage_type, condition] =
        [action, ability, damage, damage_type, condition].map(|it| it.and_then(Line::non_empty));
    let source = super::name(source)?;
    let is_own = ability.is_some();
    // A trap has a name too, and is nobody.
    let actor = match source.as_ref().map(|name| scene.find(name)).transpose() {
        Err(_) if is_own => None,
        actor => actor?,
    };
    let (mut power, text, cost) = match (&actor, &action) {
        (Some(actor), Some(action)) => match stat_block_action(&scene, actor, action) {
            Err(_) if is_own => (Power::new(action, Some(actor), ""), String::new(), String::new()),
            found => {
                let action = found?;
                if action.key != "trait" {
                    scene.require_able(actor)?;
                }
                let (power, cost) = scene.use_action(actor, &action)?;
                (power, action.text, cost)
            }
        },
        _ => {
            ensure!(is_own, "Give source and action, or ability and dc.");
            let name = action.or(source.map(String::from).filter(|_| actor.is_none()));
            (Power::new(name.as_deref().unwrap_or("Hazard"), actor.as_ref(), ""), String::new(), String::new())
        }
    };
    if let Some(actor) = actor.as_ref().filter(|_| power.clauses.is_empty() && is_own) {
        scene.require_able(actor)?;
        power.effect.dc = scene.creature(actor)?.sheet.and_then(|sheet| Some(sheet.casting()?.save_dc));
    }

    let effect = &mut power.effect;
    effect.save =
        ability.map(|text| exact_ability(&text).ok_or_else(|| no_ability(&text))).transpose()?.or(effect.save);
    effect.dc = dc.or(effect.dc);
    ensure!(effect.save.is_none() || effect.dc.is_some(), "Give dc too.");
    let kind = damage_type.map(|text| DamageType::recognise(&text)).transpose()?;
    if let Some(damage) = damage {
        let parts = Part::parse_all("damage", &damage)?.into_iter();
        effect.failed.damage = parts.map(|part| Part { kind: part.kind.or(kind), ..part }).collect();
    }
    effect.flags.extend(half_on_save.then_some(Flag::Half));
    effect.failed.conditions.extend(condition.map(|text| Condition::recognise(&text)).transpose()?);
    effect.rounds = rounds.or(effect.rounds);
    effect.area = feet.map(|feet| (shape.unwrap_or_default(), feet)).or(effect.area);
    let is_lone = aim.at.iter().chain(&aim.toward).all(|name| scene.find(name).is_ok());
    ensure!(
        effect.area.is_some() || !power.clauses.is_empty() || is_lone,
        "An area needs shape and feet. Or give targets."
    );

    let opening = actor.as_ref().map(|actor| format!("{} uses ", actor.name)).unwrap_or_default() + &power.name;
    let save = effect.save.map(|save| format!(": DC {} {} save", effect.dc.unwrap_or(0), save.short()));
    scene.lines.add(format!("{opening}{}.", save.unwrap_or_default()));
    befall(&mut scene, &mut power, aim)?;
    scene.leave_to_game_master(&power, &text);
    scene.lines.add(cost.clone());
    if let Some(actor) = actor.filter(|_| !cost.contains("legendary")) {
        scene.note_turn(&actor)?;
    }
    let fields = json!({"dc": power.effect.dc, "ability": power.effect.save, "results": scene.results()?});
    Ok(scene.finish()?.with_all(fields))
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
    let group = dc.map(|_| 2 * successes >= actors.len());
    if let Some(group) = group.filter(|_| actors.len() > 1 && matches!(check, Check::Skill(_) | Check::Ability(_))) {
        let verdict = if group { "succeeds" } else { "fails" };
        scene.lines.add(format!("{successes} of {} succeed, so as a group it {verdict}.", actors.len()));
    }
    Ok(scene.finish()?.with_all(json!({"dc": dc, "results": results, "group_success": group})))
}

fn stat_block_action(scene: &Scene<'_>, actor: &Actor, name: &str) -> Result<Action> {
    let is_attack = |action: &Action| action.effect().is_attack() || !action.effect().same_as.is_empty();
    ensure!(scene.creature(actor)?.sheet.is_none(), "{} has no stat block. Give ability and dc.", actor.name);
    let is_wanted = |action: &Action| {
        !is_attack(action) && (action.key != "trait" || action.effect().resolves()) && action.name != "Multiattack"
    };
    let action = scene.find_action(actor, name, "action", &is_wanted)?;
    ensure!(!is_attack(&action), "{} is an attack, with any save that rides on it: use attack.", action.name);
    Ok(action)
}

fn befall(scene: &mut Scene<'_>, power: &mut Power, aim: Aim) -> Result<()> {
    let effect = &power.effect;
    if !effect.resolves() {
        scene.lines.add("There is nothing to roll: its effect is yours to apply.".to_owned());
        return Ok(());
    }
    if let Some(source) = power.source.clone().filter(|_| effect.has(Flag::OnSelf)) {
        return scene.resolve(power, &[source]);
    }
    let on_map = power.source.as_ref().map(|source| scene.footprint(source)).transpose()?.flatten().is_some();
    let or_place = if effect.area.is_some() { ", or on a map at or toward" } else { "" };
    ensure!(
        !aim.is_empty() || (on_map && matches!(effect.area, Some((Shape::Aura, _)))),
        "{} needs targets{or_place}.",
        power.name
    );
    let targets = scene.aim(power, aim)?;
    scene.lines.0.extend(targets.is_empty().then(|| "It catches nobody.".to_owned()));
    scene.resolve(power, &targets)
}

/// By its whole name or its three letters, so that "Construction" is none.
fn exact_ability(text: &str) -> Option<Ability> {
    let folded = names::fold(text);
    let is_whole = folded.len() == 3
        || Ability::from_word(&folded).is_some()
        || ["force", "dexterite", "sagesse", "charisme"].contains(&&*folded);
    Ability::recognise(&folded).filter(|_| is_whole)
}

fn no_ability(text: &str) -> Error {
    Error::new(format!("No ability is called \"{text}\". Use one of: {}.", names::list(Ability::WORDS)))
}

impl Check {
    fn recognise(text: &str, save: bool) -> Result<Self> {
        let folded = names::fold(text);
        let stem = [" saving throw", " save"].iter().find_map(|ending| folded.strip_suffix(ending));
        let (stem, save) = (stem.unwrap_or(&folded).trim_end_matches(" check"), save || stem.is_some());
        // "Wisdom (Perception)".
        let stem = stem.split_once('(').map_or(stem, |(_, skill)| skill.trim_end_matches(')'));
        Ok(match (stem, Skill::recognise(stem), exact_ability(stem)) {
            ("initiative", ..) => Self::Initiative,
            ("concentration", ..) => Self::Concentration,
            ("death" | "mort", ..) => Self::Death,
            (_, _, Some(ability)) if save => Self::Save(ability),
            (_, _, Some(ability)) => Self::Ability(ability),
            _ if save => return Err(no_ability(text)),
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
