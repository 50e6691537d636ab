//! A save that something forces: a breath, a gaze, a trap.

use std::rc::Rc;

use dnd5e_rules::content::{Area, EffectDef, Feature, Part, Save, Shape, Span, Step, Targeting, Unit};
use dnd5e_rules::derive::{Action, ActionKind};
use dnd5e_rules::event::What;
use dnd5e_rules::intent::{Anchor, Intent};
use dnd5e_rules::leads_to_attack;
use dnd5e_rules::serial::Keyword;
use dnd5e_rules::terms::{Ability, Condition};
use dnd5e_rules::world::{Id, MAX_COMBATANTS};
use tablehost_sdk::prelude::*;

use super::text;
use crate::act::Scene;
use crate::act::arguments::RealRoll;
use crate::game::Game;
use crate::rules::{damage, names as words};

pub const TOOLS: &[Tool] = tools![force_save];

keywords!(AreaShape { Sphere = "sphere", Cube = "cube", Cone = "cone", Line = "line", Aura = "aura" });

/// What a call says of a save, over whatever a stat block's action has.
struct Terms {
    ability: Option<Ability>,
    dc: Option<i64>,
    damage: Option<Vec<Part>>,
    half: bool,
    condition: Option<Condition>,
    rounds: Option<i64>,
    area: Option<Area>,
}

/// Make creatures save, and apply the damage and conditions. Give source and action for a stat block's breath, gaze or
/// other action that is no attack; or ability and dc, with what a failure does, for a trap or a feature.
#[tool(presets("5e-play", "5e-cozyvtt"))]
fn force_save(
    game: &mut Game,
    source: Option<Line>,
    action: Option<Line>,
    /// Also for an area.
    targets: Option<Vec<Name>>,
    /// On a map: the square or creature at an area's centre.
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
    shape: Option<AreaShape>,
    #[arg(min = 5, max = 1_000)] feet: Option<i64>,
    /// On the saves, as are the next two.
    advantage: bool,
    disadvantage: bool,
    bonus: Option<Line>,
    /// Real dice: each target's d20.
    rolls: Option<Vec<RealRoll>>,
    /// Real dice: each part's sum, without modifiers.
    damage_rolls: Option<Vec<i64>>,
    end_turn: bool,
) -> Result<Answer> {
    let mut scene = Scene::for_action(game)?;
    scene.ends_turn = end_turn;
    let aim = scene.aim(targets, at, toward)?;
    scene.take_dice(None, rolls, damage_rolls)?;
    scene.take_roll_options(advantage, disadvantage, bonus)?;
    let kind = text(damage_type).map(|text| words::require_damage_type(&text)).transpose()?;
    let parts = text(damage).map(|text| damage::parts("damage", &text)).transpose()?;
    let shape = Shape::from_word(shape.unwrap_or_default().word()).unwrap_or_default();
    let mut terms = Terms {
        ability: text(ability).map(|text| words::require_ability(&text)).transpose()?,
        dc,
        damage: parts.map(|parts| parts.into_iter().map(|part| Part { kind: part.kind.or(kind), ..part }).collect()),
        half: half_on_save,
        condition: text(condition).map(|text| words::condition(&text)).transpose()?,
        rounds,
        area: feet.map(|feet| Area { shape, feet: feet.into(), width: None }),
    };
    let (source, action, is_own) = (text(source), text(action), terms.ability.is_some());
    let user = match &source {
        // A trap has a name too, and is nobody.
        Some(name) if is_own && scene.game.creatures_called(name)?.is_empty() => None,
        name => name.as_ref().map(|name| scene.game.find_creature(name)).transpose()?,
    };
    let known = match user.as_ref().zip(action.as_ref()).map(|(user, name)| own_action(&scene, user, name)) {
        Some(Err(_)) if is_own => None,
        known => known.transpose()?,
    };
    let intent = match user.clone().zip(known) {
        Some((user, known)) if terms.is_empty() => Intent::Use(user, known.feature.name.clone(), aim),
        Some((user, known)) => Intent::Improvise(Some(user), Rc::new(terms.over((*known.feature).clone())?), aim),
        None => {
            ensure!(is_own, "Give source and action, or ability and dc.");
            let is_at_square = [&aim.at, &aim.toward].iter().any(|it| matches!(it, Some(Anchor::Square(_))));
            ensure!(terms.area.is_some() || !is_at_square, "An area needs shape and feet. Or give targets.");
            let view = scene.game.view()?;
            let caster =
                user.as_ref().filter(|it| view.own_block(it).casting.as_ref().is_some_and(|it| it.ability.is_some()));
            terms.dc = terms.dc.or(caster.map(|caster| view.casting_numbers(caster).dc));
            let name = action.or(source.filter(|_| user.is_none())).unwrap_or_else(|| "Hazard".to_owned());
            let target = Targeting { count: Some((MAX_COMBATANTS as i64).into()), ..Targeting::default() };
            let feature = Feature { name, target: Some(Box::new(target)), ..Feature::default() };
            Intent::Improvise(user.clone(), Rc::new(terms.over(feature)?), aim)
        }
    };
    scene.play(intent)?;
    user.iter().try_for_each(|user| scene.note_turn(user))?;
    let save = scene.events.iter().find_map(|event| match &event.what {
        What::Used(used) => Some((used.dc, used.save?.name())),
        _ => None,
    });
    let fields = json!({"dc": save.map(|it| it.0), "ability": save.map(|it| it.1), "results": scene.results()?});
    Ok(scene.finish().with_all(fields))
}

fn own_action(scene: &Scene<'_>, user: &Id, name: &str) -> Result<Action> {
    let all = scene.game.view()?.actions(user);
    let is_wanted = |Action { feature, kind, .. }: &Action| {
        let is_idle = *kind == ActionKind::Trait && !feature.has_rules();
        !leads_to_attack(feature, &all) && !is_idle && feature.routines.is_empty()
    };
    let action = scene.find_action(user, name, "action", &is_wanted)?;
    let Feature { name, routines, .. } = &*action.feature;
    ensure!(routines.is_empty(), "For {name}, use attack with routine.");
    ensure!(
        !leads_to_attack(&action.feature, &all),
        "{name} is an attack, with any save that rides on it: use attack."
    );
    Ok(action)
}

impl Terms {
    fn is_empty(&self) -> bool {
        let has_outcome = self.damage.is_some() || self.half || self.condition.is_some() || self.rounds.is_some();
        self.ability.is_none() && self.dc.is_none() && self.area.is_none() && !has_outcome
    }

    fn over(self, mut feature: Feature) -> Result<Feature> {
        if !feature.steps.iter().any(|step| matches!(step, Step::Save(_))) {
            ensure!(
                self.ability.is_some(),
                "{} has no save to change. Give ability and dc, or only the action.",
                feature.name
            );
            ensure!(self.dc.is_some(), "Give dc too.");
            feature.steps.push(Step::Save(Box::default()));
        }
        feature.dc = self.dc.map(Into::into).or(feature.dc);
        if let Some(Step::Save(save)) = feature.steps.iter_mut().find(|step| matches!(step, Step::Save(_))) {
            self.change(save);
        }
        let target = feature.target.get_or_insert_default();
        target.area = self.area.or(target.area.take());
        Ok(feature)
    }

    fn change(&self, save: &mut Save) {
        save.ability = self.ability.unwrap_or(save.ability);
        save.dc = self.dc.map(Into::into).or(save.dc.take());
        save.half |= self.half;
        if let Some(parts) = &self.damage {
            save.fail.retain(|step| !matches!(step, Step::Damage(_)));
            save.fail.splice(0..0, parts.iter().cloned().map(Step::Damage));
        }
        if let Some(condition) = self.condition {
            let effect = EffectDef { name: condition.to_string(), conditions: vec![condition], ..EffectDef::default() };
            save.fail.push(Step::Apply(Box::new(effect)));
        }
        for step in &mut save.fail {
            if let (Step::Apply(effect), Some(turns)) = (step, self.rounds) {
                effect.lasts = Some(Span::Of(turns.into(), Unit::Turn));
            }
        }
    }
}
