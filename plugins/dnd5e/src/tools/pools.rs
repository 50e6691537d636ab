//! What a call means by a pool that several features spend, or by an item with several powers, and by `amount`.

use dnd5e_rules::content::{Feature, Step, all_steps};
use dnd5e_rules::derive::Action;
use dnd5e_rules::intent::Aim;
use dnd5e_rules::world::Id;

use tablehost_sdk::prelude::*;

use super::using;
use crate::act::arguments::forms_of;
use crate::act::menu::{choices_of, reads_amount};
use crate::compendium::in_english;
use crate::game::Game;

/// Of the forms of one feature, such as a cone and a line, the one that the choice names.
fn form_meant<'a>(all: &'a [Action], text: &str, aim: &mut Aim) -> Option<&'a str> {
    let (forms, choice) = (forms_of(all, text), aim.choice.as_deref()?);
    let [index] = names::containing(choice, &forms)[..] else { return None };
    aim.choice = None;
    Some(forms[index])
}

/// The feature that `Pool: Feature` means, or the pool with the feature as its choice. Any other text comes back as it is.
pub fn feature_meant(game: &Game, who: &Id, text: &str, aim: &mut Aim) -> Result<String> {
    let all = game.view()?.actions(who);
    let listed: Vec<&str> = all.iter().map(|action| action.feature.name.as_str()).collect();
    let whole = |text: &str| names::whole(&in_english(text.trim(), &listed), &listed).map(|index| listed[index]);
    let (pool, named) = match (whole(text), text.split_once([':', '('])) {
        (Some(pool), _) => (pool, None),
        (None, Some((head, tail))) => match whole(head) {
            Some(pool) => (pool, Some(tail.trim_matches([' ', ')']))),
            None => return Ok(text.to_owned()),
        },
        (None, None) => return Ok(form_meant(&all, text, aim).unwrap_or(text).to_owned()),
    };
    let options = options_of(game, who, pool, &all)?;
    if options.is_empty() {
        return Ok(text.to_owned());
    }
    let namesakes: Vec<&Feature> = all.iter().map(|it| &*it.feature).filter(|it| it.name == pool).collect();
    let choice = aim.choice.as_deref().filter(|_| namesakes.iter().all(|it| choices_of(it).is_empty()));
    if let Some(wanted) = named.or(choice).map(|wanted| in_english(wanted, &options)) {
        let containing = names::containing(&wanted, &options);
        if let Some(index) =
            names::whole(&wanted, &options).or(containing.first().copied().filter(|_| containing.len() == 1))
        {
            if named.is_none() {
                aim.choice = None;
            }
            return Ok(options[index].to_owned());
        }
    }
    let is_weapon = |feature: &Feature| feature.is_attack() && feature.level.is_none();
    let does_something = |feature: &&Feature| {
        let needs_targets = is_weapon(feature) || (feature.is_gear && feature.steps.is_empty());
        let has_effect = !feature.steps.is_empty() || !feature.triggers.is_empty() || feature.aura.is_some();
        !feature.casts.is_empty() || (has_effect && !(needs_targets && aim.targets.is_empty()))
    };
    if named.is_none() && namesakes.iter().any(does_something) {
        return Ok(pool.to_owned());
    }
    let otherwise = if namesakes.iter().any(|it| is_weapon(it)) {
        " To strike with it, use attack."
    } else if namesakes.iter().any(|it| it.uses.is_some()) {
        " To count a use and no more, use use_resource."
    } else {
        ""
    };
    refuse!("For {pool}, give as action one of: {}.{otherwise}", names::list(&options))
}

/// The actions that spend its uses, that it brings with it, or that are powers of the item of this name.
fn options_of<'a>(game: &Game, who: &Id, pool: &str, all: &'a [Action]) -> Result<Vec<&'a str>> {
    let grants = game.catalog().feature(pool)?.filter(|it| it.steps.is_empty()).and_then(|feature| feature.grants);
    let mut brought: Vec<String> = grants.into_iter().flat_map(|it| it.features.into_values().flatten()).collect();
    if let Some((item, _)) = using::belongings(game, who)?.into_iter().find(|(item, _)| item.name == pool) {
        let entry = game.catalog().identify(item.rules_name())?.unwrap_or_default().entry;
        brought.extend(entry.features.into_iter().map(|feature| feature.name));
    }
    let mut options = Vec::new();
    for Action { feature, .. } in all {
        let is_option = feature.shares == pool || (brought.contains(&feature.name) && !feature.steps.is_empty());
        if is_option && feature.name != pool && !options.contains(&feature.name.as_str()) {
            options.push(feature.name.as_str());
        }
    }
    Ok(options)
}

/// Refuses an `amount` that would be charged, or dropped, without changing what the action of this name does.
pub fn check_amount(game: &Game, who: &Id, feature: &Feature, aim: &Aim) -> Result<()> {
    let is_only_a_count = feature.uses.is_some() && feature.steps.is_empty() && feature.triggers.is_empty();
    if aim.amount.is_none_or(|amount| amount == 1) || is_only_a_count {
        return Ok(());
    }
    // A weapon and its own power go by one name.
    for namesake in game.view()?.actions(who).iter().filter(|it| it.feature.name == feature.name) {
        if reads_amount(&namesake.feature)? {
            return Ok(());
        }
    }
    let choices = choices_of(feature);
    let instead = if !choices.is_empty() {
        format!("Give as choice one of: {}.", names::list(&choices))
    } else if all_steps(&feature.steps).iter().any(|step| matches!(step, Step::RecoverSlots(..))) {
        "Give the slots' levels as choice: \"2, 1\".".to_owned()
    } else {
        "Leave it out: one call uses it once.".to_owned()
    };
    refuse!("{} takes no amount. {instead}", feature.name)
}
