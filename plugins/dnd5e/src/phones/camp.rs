//! What a player does between fights: spending Hit Dice, and preparing spells.

use dnd5e_rules::amount::Amount;
use dnd5e_rules::intent::Intent;
use tablehost_sdk::action;
use tablehost_sdk::prelude::*;

use super::plan::RealDice;
use super::{Phone, Refusal, answer_of};
use crate::say::party;
use crate::sheet::preparation;
use crate::text::Lines;
use crate::tools::spellbook::learn;

/// Spend one Hit Die, the largest that is left.
#[action(player)]
pub fn spend_hit_die(dice: Option<RealDice>, anyway: bool) -> Result<String> {
    let mut phone = at_rest(anyway)?;
    let (view, id) = (phone.game.view()?, phone.id.clone());
    let largest = view.hit_dice(&id).into_iter().find(|dice| dice.left > 0).ok_or(Refusal::NoUses)?;
    let dice = dice.unwrap_or_default();
    dice.check_first(&Amount::of(1, largest.sides), false)?;
    if view.creature(&id).hit_points() >= view.max_hit_points(&id) {
        return Err(Refusal::Unhurt.into());
    }
    let spent = view.creature(&id).hit_dice_spent.clone();
    let mut scene = phone.scene()?;
    scene.roll_options = dice.thrown_by(&id)?;
    scene.play(Intent::SpendHitDie(id.clone())).map_err(Refusal::hiding)?;
    if scene.game.view()?.creature(&id).hit_dice_spent == spent {
        return Err(Refusal::Hindered.into());
    }
    let left = party::hit_dice(scene.game.view()?, &id);
    scene
        .lines
        .add(format!("Hit Dice left: {left}. They are spent as a short rest ends: undo this if there was none."));
    let answer = answer_of(scene)?;
    phone.finish("spent a Hit Die", &answer)?;
    Ok("Spent.".to_owned())
}

/// Prepare these spells of one class in the view `preparation`, and none of its others.
#[action(player)]
pub fn prepare_spells(class: String, #[arg(max = 200)] spells: Vec<String>, anyway: bool) -> Result<String> {
    let mut phone = at_rest(anyway)?;
    let (game, build) = (&phone.game, phone.game.build(&phone.id)?);
    let all = preparation::of(game.characters.get(&phone.id.0)?, &build, game.catalog())?;
    let list = all.into_iter().find(|list| list.class == class).ok_or(Refusal::NotOnMenu)?;
    if spells.iter().any(|name| list.spells.iter().all(|spell| spell.name != *name)) {
        return Err(Refusal::NotOnMenu.into());
    }
    if list.spells.iter().filter(|spell| spells.contains(&spell.name)).count() > list.count {
        return Err(Refusal::TooManySpells(list.count).into());
    }
    let ((sheet, catalog), mut added, mut dropped) = (phone.game.sheet_and_catalog(&phone.id)?, Vec::new(), Vec::new());
    for spell in list.spells.into_iter().filter(|spell| spell.is_prepared != spells.contains(&spell.name)) {
        let entry = match sheet.spells_known.iter().position(|known| known.name == spell.name) {
            Some(index) => &mut sheet.spells_known[index],
            None => learn(catalog.compendium(), sheet, &spell.name, None).map_err(Refusal::hiding)?,
        };
        (entry.prepared, entry.unprepared) = (!spell.is_prepared, spell.is_prepared);
        if spell.is_prepared { &mut dropped } else { &mut added }.push(spell.name);
    }
    if !added.is_empty() || !dropped.is_empty() {
        let mut lines = Lines::default();
        lines.list("Now prepared", &added);
        lines.list("No longer", &dropped);
        lines.add("Spells are prepared after a long rest: undo this if there was none.".to_owned());
        phone.finish("prepared spells", &Answer::new(lines.text()))?;
    }
    Ok("Prepared.".to_owned())
}

fn at_rest(anyway: bool) -> Result<Phone> {
    let phone = Phone::open_to_act()?;
    if phone.game.world.get()?.fight.combatant(&phone.id).is_some() {
        return Err(Refusal::InAFight.into());
    }
    phone.wait_for_offers(anyway)?;
    Ok(phone)
}
