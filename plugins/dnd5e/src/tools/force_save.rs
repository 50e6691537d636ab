//! A save that something forces: a breath, a gaze, a trap.

use tablehost_sdk::prelude::*;

use crate::act::aim::Aim;
use crate::act::dice::RealRoll;
use crate::act::{Actor, Power, Scene};
use crate::game::Game;
use crate::lore::block::Action;
use crate::rules::abilities::Ability;
use crate::rules::conditions::Condition;
use crate::rules::damage::{DamageType, Part};
use crate::rules::effect::{Flag, Shape};

pub const TOOLS: &[Tool] = tools![force_save];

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
    effect.save = ability.map(|text| Ability::named(&text)).transpose()?.or(effect.save);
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
