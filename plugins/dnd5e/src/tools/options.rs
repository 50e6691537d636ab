//! Options besides attacks and spells: offers to take, and features to use.

use dnd5e_rules::content::{Feature, Step, all_steps};
use dnd5e_rules::derive::{Action, View};
use dnd5e_rules::intent::{Aim, Intent, Taken};
use dnd5e_rules::leads_to_attack;
use dnd5e_rules::world::{Id, Policy};
use tablehost_sdk::prelude::*;

use super::{pools, text, using};
use crate::act::arguments::RealRoll;
use crate::act::offers::{Open, Pending};
use crate::act::{Scene, turn_fields};
use crate::compendium::{french, in_english, srd};
use crate::game::Game;
use crate::model::Word;
use crate::util::merged;

pub const TOOLS: &[Tool] = tools![decide, take_action];

/// Take one of the last answer's offers. That call is replayed with it and the same dice, and this answer replaces its
/// answer. To decline, just go on.
#[tool(presets("5e-play", "5e-cozyvtt"))]
fn decide(
    game: &mut Game,
    /// The option's name.
    take: Name,
    /// Needed if several have it.
    who: Option<Line>,
    /// The slot to spend. Default: the lowest.
    #[arg(min = 1, max = 9)]
    level: Option<i64>,
    /// What this creature does whenever the option comes up.
    policy: Option<Word<Policy>>,
    /// Real dice for the option itself, as is the next.
    #[arg(min = 1, max = 20)]
    roll: Option<i64>,
    damage_rolls: Option<Vec<i64>>,
) -> Result<Answer> {
    let (pending, mut scene) = (Pending::of(game)?, Scene::open(game)?);
    let (who, policy) = (text(who), policy.map(|Word(policy)| policy));
    let offer = find_offer(pending.as_ref().map_or(&[], |it| &it.offers), &take, who.as_deref());
    match (pending, offer, policy) {
        (Some(mut pending), Ok(Open { who, option, .. }), None | Some(Policy::Always)) => {
            pending.policies.extend(policy.map(|policy| (who.clone(), option.clone(), policy)));
            scene.take_dice(roll, None, damage_rolls)?;
            let roll_options = std::mem::take(&mut scene.roll_options);
            scene.take_offer(pending, Taken { who, option, level, roll_options, swing: None })?;
        }
        (_, Ok(Open { who, option, .. }), Some(policy)) => set_policy(&mut scene, &who, option, policy)?,
        (_, Err(_), Some(policy)) => {
            let Some(who) = who else { refuse!("A policy is one creature's: give who.") };
            let who = scene.game.find_creature(&who)?;
            let option = find_option(scene.game.view()?, &who, &take)?;
            set_policy(&mut scene, &who, option, policy)?;
        }
        (_, offer, None) => drop(offer?),
    }
    let fields = merged(turn_fields(scene.game)?, json!({"results": scene.results()?}));
    Ok(scene.finish().with_all(fields))
}

/// Dash, Disengage, Dodge, Help, Hide, Grapple, Shove, Escape, Ready, Search, Study or Influence; or use a feature, trait or item by name.
#[tool(presets("5e-play", "5e-cozyvtt"))]
fn take_action(
    game: &mut Game,
    who: Name,
    action: Name,
    targets: Option<Vec<Name>>,
    /// On a map: a square or creature.
    at: Option<Line>,
    /// The monster that it becomes or summons.
    form: Option<Line>,
    choice: Option<Line>,
    /// How much of a pool it spends.
    #[arg(min = 1, max = 1_000)]
    amount: Option<i64>,
    /// Real dice: each one's d20.
    rolls: Option<Vec<RealRoll>>,
    damage_rolls: Option<Vec<i64>>,
    approach: bool,
    end_turn: bool,
) -> Result<Answer> {
    let mut scene = Scene::for_action(game)?;
    scene.ends_turn = end_turn;
    let who = scene.game.find_creature(&who)?;
    let mut aim = Aim { form: text(form), choice: text(choice), amount, approach, ..scene.aim(targets, at, None)? };
    scene.take_dice(None, rolls, damage_rolls)?;
    let mut left = None;
    if names::fold(&action) == "escape" || french::is_name_of(&action, "escape") {
        scene.play(Intent::Escape(who.clone()))?;
    } else if let Some(basic) = srd::basic_action(scene.game.edition(), &action)
        && scene.game.view()?.action(&who, &basic.name).is_none()
    {
        pools::check_amount(scene.game, &who, &basic, &aim)?;
        scene.play(scene.basic_action(&who, basic, aim)?)?;
    } else if let Some(index) = using::consumable(scene.game, &who, &action)? {
        left = Some(using::use_up(&mut scene, &who, index, aim)?.1);
    } else {
        let action = pools::feature_meant(scene.game, &who, &action, &mut aim)?;
        let all = scene.game.view()?.actions(&who);
        let is_wanted = |Action { feature, .. }: &Action| {
            feature.routines.is_empty() && (feature.level.is_some() || !leads_to_attack(feature, &all))
        };
        match scene.find_action(&who, &action, "action", &is_wanted) {
            Ok(Action { feature, .. }) => use_feature(&mut scene, &who, &feature, aim)?,
            Err(error) => left = using::use_item(&mut scene, &who, &action, aim, error)?,
        }
    }
    scene.note_turn(&who)?;
    let fields = json!({"name": scene.name(&who)?, "results": scene.results()?});
    let answer = scene.finish().with_all(fields);
    Ok(if left.is_some() { answer.with("left", left) } else { answer })
}

fn use_feature(scene: &mut Scene<'_>, who: &Id, feature: &Feature, aim: Aim) -> Result<()> {
    ensure!(feature.routines.is_empty(), "For {}, use attack with routine.", feature.name);
    pools::check_amount(scene.game, who, feature, &aim)?;
    scene.play(using::intent_to_use(scene.game.view()?, who, &feature.name, aim))?;
    if !feature.has_rules() && [&feature.about, &feature.left, &feature.text].iter().all(|it| it.is_empty()) {
        scene.lines.add("Its effect is yours to apply.".to_owned());
    }
    let is_passive = feature.steps.is_empty() && feature.triggers.is_empty() && !feature.can_cast();
    if feature.is_gear
        && is_passive
        && feature.uses.is_none()
        && feature.shares.is_empty()
        && !feature.modifiers.is_empty()
    {
        scene.lines.add("Nothing is applied or used up by using it.".to_owned());
        scene
            .lines
            .0
            .extend(scene.game.catalog().whole_item(&feature.name)?.map(|item| crate::say::compendium::item(&item)));
    }
    if feature.is_gear && feature.steps.is_empty() && !feature.casts.is_empty() {
        scene.lines.add("No spell was cast. For that, undo and use cast_spell, which spends the charges.".to_owned());
    } else if feature.stores > 0 {
        scene.lines.add("It holds no spell. To store one, use cast_spell with this item as its target.".to_owned());
    }
    Ok(())
}

fn find_offer(offers: &[Open], text: &str, who: Option<&str>) -> Result<Open> {
    ensure!(
        !offers.is_empty(),
        "No offer is open: offers lapse at the next call that changes the game. undo goes back."
    );
    let mut fitting: Vec<&Open> = offers.iter().collect();
    for (text, part) in [(Some(text), 0), (who, 1)] {
        let Some(text) = text else { continue };
        let listed: Vec<&str> = fitting.iter().map(|offer| [&offer.option, &offer.name][part].as_str()).collect();
        let text = &if part == 0 { in_english(text, &listed) } else { text.to_owned() };
        let (whole, containing) = (names::whole(text, &listed).map(|it| listed[it]), names::containing(text, &listed));
        let fits = |index: &usize| whole.map_or(containing.contains(index), |whole| listed[*index] == whole);
        fitting = (0..listed.len()).filter(fits).map(|index| fitting[index]).collect();
    }
    let listed: Vec<String> = offers.iter().map(|offer| format!("{} for {}", offer.option, offer.name)).collect();
    match fitting[..] {
        [only] => Ok(only.clone()),
        [] => refuse!("That is not on offer. Open: {}.", names::list(&listed)),
        _ => refuse!("That fits more than one offer: give its whole name, and who. Open: {}.", names::list(&listed)),
    }
}

/// The name under which one of a creature's features, effects or spells is offered.
fn find_option(view: View<'_>, who: &Id, text: &str) -> Result<String> {
    let mut all: Vec<String> = view.content.common().iter().map(|feature| feature.name.clone()).collect();
    for holding in view.holdings(who) {
        let named = holding.triggers().iter().map(|trigger| trigger.name.as_str()).filter(|name| !name.is_empty());
        all.extend(named.chain([holding.name()]).map(str::to_owned));
    }
    let asks = |action: &Action| all_steps(&action.feature.steps).iter().any(|step| matches!(step, Step::If(_)));
    all.extend(view.actions(who).into_iter().filter(asks).map(|action| action.feature.name.clone()));
    let spells = view.spell_names(who);
    all.extend(spells.iter().filter_map(|name| Some(view.content.reaction_spell(who, name)?.name.clone())));
    let listed: Vec<&str> = all.iter().map(String::as_str).collect();
    Ok(listed[names::find(&format!("option of {}", view.creature(who).name), &in_english(text, &listed), &listed)?]
        .to_owned())
}

fn set_policy(scene: &mut Scene<'_>, who: &Id, option: String, policy: Policy) -> Result<()> {
    let creature = scene.game.world.get_mut()?.creature_mut(who);
    scene.lines.add(format!("From now on, {}'s {option}: {policy}.", creature.name));
    creature.policies.insert(option, policy);
    Ok(())
}
