//! What a party spends: coins, and the uses of its features.

use std::rc::Rc;

use dnd5e_rules::content::{Feature, Step, all_steps};
use dnd5e_rules::derive::View;
use dnd5e_rules::event::What;
use dnd5e_rules::intent::Aim;
use dnd5e_rules::terms::Rest;
use dnd5e_rules::world::{Id, slot_key};
use tablehost_sdk::prelude::*;

use super::pack::{Pack, owner_called};
use super::{text, using};
use crate::act::Scene;
use crate::compendium::{in_english, leading_number};
use crate::game::Game;
use crate::game::chronicle::PARTY;
use crate::model::{Resource, Transfer, Word};
use crate::rules::coins::Purse;
use crate::say::party;
use crate::text::Lines;

pub const TOOLS: &[Tool] = tools![change_coins, use_resource];

/// Several times what the most elaborate build has.
const MAX_RESOURCES: usize = 100;

/// Gain, spend or hand over coins of the party's funds or a character's purse; it makes change.
#[tool(presets("5e-play", "5e-cozyvtt"))]
fn change_coins(
    game: &mut Game,
    /// "25 gp" is gained, "-3 gp 5 sp" is spent.
    amount: Name,
    /// A character. Default: the party's funds.
    who: Option<Line>,
    /// Hand it over instead: to a character, "party", or "everyone" at the table in equal shares.
    to: Option<Line>,
) -> Result<Answer> {
    let is_spent = amount.starts_with(['-', '−']);
    let unsigned = amount.trim_start_matches(['-', '−', '+']);
    let coins = Purse::read(&if is_spent { unsigned.replace(" -", " ") } else { unsigned.to_owned() });
    ensure!(
        coins.rest.is_empty() && coins.copper() > 0,
        "\"{amount}\" is not an amount of coins. Write it like 25 gp, or -3 gp 5 sp."
    );
    let holder = |game: &Game, text: Option<&str>| text.map_or(Ok(None), |text| owner_called(game, text));
    let from = holder(game, who.and_then(Line::non_empty).as_deref())?;
    let mut moves = vec![(from.clone(), coins.clone(), is_spent)];
    let opening = match to.and_then(Line::non_empty) {
        Some(to) if names::fold(&to) == "everyone" => {
            let sharers = game.at_the_table()?;
            let share = coins.copper().checked_div(sharers.len() as i64).filter(|share| *share > 0);
            let Some(share) = share else { refuse!("{coins} cannot be shared among {} characters.", sharers.len()) };
            moves[0] = (from, Purse::worth(share * sharers.len() as i64), true);
            moves.extend(sharers.iter().map(|sheet| (Some(sheet.id.clone()), Purse::worth(share), false)));
            format!("Each gets {}.", Purse::worth(share))
        }
        Some(to) => {
            let to = holder(game, Some(&to))?;
            ensure!(to != from, "who and to are the same. To gain coins, leave to out.");
            moves[0].2 = true;
            moves.push((to, coins.clone(), false));
            format!("{coins} changes hands.")
        }
        None => format!("{coins} {}.", if is_spent { "spent" } else { "gained" }),
    };
    let (mut lines, mut purses, mut giver) = (Lines::new(opening), Vec::new(), None);
    for (holder, coins, pays) in moves {
        let (name, text) = match holder {
            Some(id) => game.characters.get_mut(&id).map(|sheet| (sheet.name.as_str(), &mut sheet.purse))?,
            None => (PARTY, &mut game.state.get_mut()?.party_funds),
        };
        let mut purse = Purse::read(text);
        ensure!(!pays || purse.pay(&coins).is_some(), "{name} has only {purse}, not {coins}.");
        ensure!(pays || purse.add(&coins).is_some(), "{name} would have more coins than can be counted.");
        *text = purse.to_string();
        lines.add(format!("{name} has {purse}."));
        purses.push(json!({"name": name, "coins": text, "copper": purse.copper()}));
        let name = name.to_owned();
        if pays {
            giver = Some(name);
        } else if giver.as_ref() != Some(&name) {
            game.chronicle_transfer(Transfer {
                giver: giver.clone(),
                receiver: name,
                what: coins.to_string(),
                quantity: 0,
            })?;
        }
    }
    Ok(Answer::new(lines.0.join(" ")).with("purses", purses))
}

/// Spend uses of a class feature and apply it, or a bare spell slot ("slot 2"), an item's charges, or a potion. Give
/// max to add or change one.
#[tool(presets("5e-play", "5e-cozyvtt"))]
fn use_resource(
    game: &mut Game,
    character_name_or_id: Name,
    resource: Name,
    /// Negative gives uses back. Default: 1, or 0 with max.
    #[arg(min = -1_000, max = 1_000)]
    amount: Option<i64>,
    /// How many uses it has. 0 removes it.
    #[arg(min = 0, max = 1_000)]
    max: Option<i64>,
    /// The rest that restores it. Default: long.
    rest: Option<Word<Rest>>,
    /// Whom it is used on, if not its user.
    target: Option<Line>,
    /// Real dice: the sum of the faces.
    #[arg(min = 1)]
    roll: Option<i64>,
) -> Result<Answer> {
    let id = Id::from(&*game.characters.find_id(&character_name_or_id)?);
    let (rest, is_defined) = (rest.map(|Word(rest)| rest), max.is_some() || rest.is_some());
    let (amount, folded) = (amount.unwrap_or(i64::from(!is_defined)), names::fold(&resource));
    if let Some(level) = folded.split(' ').find_map(leading_number)
        && folded.contains("slot")
    {
        ensure!(!is_defined, "A character's slots are set with set_spell_slots.");
        return spend_slots(game, &id, level, amount);
    }
    let mut scene = Scene::open(game)?;
    scene.take_dice(None, None, roll.map(|sum| vec![sum]))?;
    let targets = text(target).iter().map(|name| scene.game.find_creature(name)).collect::<Result<_>>()?;
    let aim = Aim { targets, amount: Some(amount), ..Aim::default() };
    let feature = if is_defined {
        define(scene.game, &id, &resource, max, rest)?
    } else if let Some(index) = using::consumable(scene.game, &id, &resource)? {
        return use_up(scene, &id, index, aim);
    } else {
        match find(scene.game.view()?, &id, &resource) {
            Ok(feature) => feature,
            Err(error) => return spend_item(scene, &id, &resource, aim, error),
        }
    };
    let (view, name, pool) = (scene.game.view()?, scene.name(&id)?, feature.pool());
    let ((uses, had), rest) = (view.uses(&id, &feature).unwrap_or_default(), view.restored_by(&id, &feature));
    let regains = view.owner_of_uses(&id, &feature).unwrap_or_else(|| Rc::clone(&feature)).regains.clone();
    let comes_back = match regains.as_ref().map(ToString::to_string).as_deref() {
        None => format!("A {rest} rest restores it."),
        Some("0") => "It regains none.".to_owned(),
        Some(regains) => format!("It regains {regains} at dawn."),
    };
    ensure!(amount <= had, "{name} has only {had} of {uses} {pool} left. {comes_back}");
    let (left, is_unlimited) = ((had - amount).min(uses), view.is_unlimited(&id, &feature));
    let has_last_use = !view.features(&id, &|it| it.pool() == pool && !it.emptied.is_empty()).is_empty();
    let lacks_target = aim.targets.is_empty() && feature.target.as_ref().is_some_and(|target| !target.or_self);
    // This tool takes no choice and no form, and a feature with a price of its own does not spend what it is given.
    let asks_more = feature.spends.is_some()
        || all_steps(&feature.steps).iter().any(|it| matches!(it, Step::Choose(_) | Step::Transform(_)));
    if amount > 0 && !feature.steps.is_empty() && !lacks_target && !asks_more {
        scene.play(using::intent_to_use(scene.game.view()?, &id, &feature.name, aim))?;
        if !is_unlimited {
            scene.lines.0.push(comes_back);
        }
    } else {
        scene.game.world.get_mut()?.creature_mut(&id).set_spent(pool, uses - left);
        let ending = if regains.is_some() { format!(". {comes_back}") } else { format!(", until a {rest} rest.") };
        scene.lines.add(if is_unlimited {
            format!("{name} has unlimited uses of {pool}.")
        } else {
            format!("{name} has {left} of {uses} {pool} left{ending}")
        });
        if amount > 0 {
            let note = match (lacks_target, asks_more) {
                (true, _) => "Nobody is affected, as no target was given.",
                (_, true) => "Only the count has changed. take_action spends and applies it in one call.",
                _ if !feature.casts.is_empty() => {
                    "Only the count has changed. cast_spell spends and casts in one call."
                }
                _ => "Its effect is yours to apply.",
            };
            scene.lines.add(note.to_owned());
            if left == 0 && has_last_use {
                scene.lines.add("What follows its last charge is not applied. lookup says what that is.".to_owned());
            }
        }
    }
    let rest = if regains.is_some() { None } else { Some(rest) };
    Ok(scene.finish().with_all(json!({"name": name, "resource": pool, "left": left, "max": uses, "rest": rest})))
}

/// For a name that is none of a character's resources, as `error` says.
fn spend_item(mut scene: Scene<'_>, id: &Id, text: &str, aim: Aim, error: Error) -> Result<Answer> {
    let index = match using::find_held(scene.game, id, text) {
        Ok(index) => index,
        Err(not_held) if names::fold(text).contains("potion") => return Err(not_held),
        Err(_) => return Err(error),
    };
    let item = using::held(scene.game, id, index)?;
    let identity = scene.game.catalog().identify(item.rules_name())?.unwrap_or_default();
    if identity.entry.consumed.is_some() {
        return use_up(scene, id, index, aim);
    }
    using::refuse_scroll(scene.game.compendium(), &item)?;
    ensure!(
        !identity.charges(&item).is_empty(),
        "Nothing says what {} does: use remove_item_from_character, and apply it yourself. To count its uses, give max.",
        item.name
    );
    let mut pack = Pack::open(scene.game, Some(id.0.to_string()))?;
    let (had, max) = pack.charges(index, &identity)?;
    let (owner, amount) = (pack.sheet.name.clone(), aim.amount.unwrap_or(1));
    ensure!(amount <= had, "{} has only {had} of {max} charges left.", item.name);
    let left = (had - amount).min(max);
    pack.set_charges(index, &identity, left)?;
    scene.lines.add(format!("{owner}'s {} has {left} of {max} charges left. Only the count has changed.", item.name));
    scene.lines.0.extend(pack.close(scene.game)?);
    Ok(scene.finish().with_all(json!({"name": owner, "resource": item.name, "left": left, "max": max})))
}

fn use_up(mut scene: Scene<'_>, id: &Id, index: usize, aim: Aim) -> Result<Answer> {
    let (owner, (name, left)) = (scene.name(id)?, using::use_up(&mut scene, id, index, aim)?);
    let healing =
        scene.events.iter().find_map(|event| if let What::Healed(it, _) = event.what { Some(it) } else { None });
    Ok(scene.finish().with_all(json!({"name": owner, "resource": name, "left": left, "healing": healing})))
}

/// Its features that have uses.
fn counted(view: View<'_>, id: &Id) -> Vec<Rc<Feature>> {
    view.own_block(id).features().filter(|it| view.uses(id, it).is_some_and(|(max, _)| max > 0)).cloned().collect()
}

fn find(view: View<'_>, id: &Id, text: &str) -> Result<Rc<Feature>> {
    let mut all = counted(view, id);
    // Features that share their uses are one resource, under the name of their pool.
    if let Some(index) = all.iter().position(|one| names::same(one.pool(), text) && one.pool() != one.name)
        && !all.iter().any(|one| names::same(&one.name, text))
    {
        return Ok(all.swap_remove(index));
    }
    let listed: Vec<&str> = all.iter().map(|one| one.name.as_str()).collect();
    let text = &in_english(text, &listed);
    let found = names::find(&format!("resource of {}", view.creature(id).name), text, &listed)
        .or_else(|error| names::whole(names::fold(text).trim_end_matches(" points"), &listed).ok_or(error));
    Ok(all.swap_remove(found.map_err(|error| Error::new(format!("{error} Give max to add one.")))?))
}

fn define(game: &mut Game, id: &Id, name: &str, uses: Option<i64>, rest: Option<Rest>) -> Result<Rc<Feature>> {
    let named = |view: View<'_>| counted(view, id).into_iter().find(|one| names::same(&one.name, name));
    let view = game.view()?;
    let (old, owner) = (named(view), view.creature(id).name.clone());
    let Some(uses) = uses.or(old.as_ref().and_then(|old| Some(view.uses(id, old)?.0))) else {
        refuse!("{name} is new to {owner}: give max too.")
    };
    let rest = rest.or(old.as_ref().map(|old| view.restored_by(id, old))).unwrap_or(Rest::Long);
    let name = old.map_or(name.to_owned(), |old| old.name.clone());
    let own = &mut game.sheet_mut(&id.0)?.own_resources;
    own.retain(|one| !names::same(&one.name, &name));
    ensure!(own.len() < MAX_RESOURCES, "{owner} has {MAX_RESOURCES} resources, the limit.");
    // At 0 uses it is kept only to hide the class's own.
    if uses > 0 || named(game.view()?).is_some() {
        game.sheet_mut(&id.0)?.own_resources.push(Resource { name: name.clone(), uses, rest, ..Resource::default() });
    }
    Ok(named(game.view()?).unwrap_or_else(|| Rc::new(Feature { name, ..Feature::default() })))
}

fn spend_slots(game: &mut Game, id: &Id, level: i64, amount: i64) -> Result<Answer> {
    let view = game.view()?;
    let name = view.creature(id).name.clone();
    let Some(slots) = view.slots(id).into_iter().find(|slots| slots.level == level && slots.left >= amount) else {
        refuse!("{name} has too few level {level} slots. {}", party::slots_left(view, id))
    };
    let left = (slots.left - amount).min(slots.max);
    game.world.get_mut()?.creature_mut(id).set_spent(&slot_key(level), slots.max - left);
    Ok(Answer::new(party::slots_left(game.view()?, id))
        .with_all(json!({"name": name, "level": level, "left": left, "max": slots.max})))
}
