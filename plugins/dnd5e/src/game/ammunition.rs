//! Each shot of a character's uses up one piece of ammunition.

use dnd5e_rules::edition::Edition;
use dnd5e_rules::event::{Event, What};
use dnd5e_rules::world::Id;
use tablehost_sdk::{Result, ensure, names};

use super::Game;
use crate::compendium::srd;
use crate::model::{Character, Item};

/// The answer says how many are left from here down.
const FEW: i64 = 5;

/// For the shots among these events. Gives a line for each kind that is running out.
pub fn spend(game: &mut Game, events: &[Event]) -> Result<Vec<String>> {
    let mut shots: Vec<(&Id, String, i64)> = Vec::new();
    let mut lines = Vec::from_iter(take_magic(game, events)?);
    for event in events {
        let (Some(who), What::Attacked(attack)) = (&event.who, &event.what) else { continue };
        let Some(kind) = kind_for(game, who, &attack.name)?.filter(|_| attack.ammunition.is_none()) else { continue };
        match shots.iter_mut().find(|(own, known, _)| *own == who && *known == kind) {
            Some((.., count)) => *count += 1,
            None => shots.push((who, kind, 1)),
        }
    }
    for (who, kind, count) in shots {
        lines.extend(take(game, who, &kind, count)?);
    }
    Ok(lines)
}

/// What a character's weapon shoots, and how many it has. None if no count is kept.
pub fn left(game: &Game, who: &Id, weapon: &str) -> Result<Option<(String, i64)>> {
    let Some(kind) = kind_for(game, who, weapon)? else { return Ok(None) };
    Ok(counted(game.edition(), game.characters.get(&who.0)?, &kind).map(|held| (kind, held)))
}

/// A call shoots from one magic stack at most.
fn take_magic(game: &mut Game, events: &[Event]) -> Result<Option<String>> {
    let (mut stack, mut shots, mut misses) = (None, 0, 0);
    for event in events {
        if let (Some(who), What::Attacked(attack)) = (&event.who, &event.what)
            && let Some(name) = &attack.ammunition
        {
            (stack, shots, misses) = (Some((who, name)), shots + 1, misses + i64::from(!attack.is_hit));
        }
    }
    let Some((who, name)) = stack else { return Ok(None) };
    let sheet = game.characters.get_mut(&who.0)?;
    let Some(stack) = sheet.belongings_mut().find(|item| item.name == *name) else { return Ok(None) };
    stack.quantity -= shots;
    let left = stack.quantity;
    sheet.drop_empty_stacks();
    let kept = if misses > 0 { " One that missed keeps its magic, if it is found." } else { "" };
    Ok(Some(format!("{} has {left} {name} left.{kept}", sheet.name)))
}

/// What this weapon of a character's shoots.
pub fn kind_for(game: &Game, who: &Id, weapon: &str) -> Result<Option<String>> {
    if !game.world.get()?.creature(who).is_character() {
        return Ok(None);
    }
    let Some(item) = game.characters.get(&who.0)?.belongings().find(|item| item.name == weapon) else {
        return Ok(None);
    };
    let base = game.catalog().identify(item.rules_name())?.and_then(|identity| identity.base?.weapon);
    Ok(base.map(|weapon| weapon.ammunition).filter(|kind| !kind.is_empty()))
}

fn is_of_kind(edition: Edition, item: &Item, kind: &str) -> bool {
    let folded = names::fold(item.rules_name());
    srd::item(edition, &folded)
        .or_else(|| srd::item(edition, folded.strip_suffix('s')?))
        .is_some_and(|entry| entry.name.eq_ignore_ascii_case(kind))
}

/// An archer who has never had any on the sheet is not held to a count.
fn counted(edition: Edition, sheet: &Character, kind: &str) -> Option<i64> {
    let held: i64 =
        sheet.inventory.iter().filter(|item| is_of_kind(edition, item, kind)).map(|item| item.quantity).sum();
    if held == 0 && !sheet.out_of.iter().any(|own| own == kind) { None } else { Some(held) }
}

fn take(game: &mut Game, who: &Id, kind: &str, mut count: i64) -> Result<Option<String>> {
    let (sheet, edition) = (game.characters.get(&who.0)?, game.edition());
    let Some(held) = counted(edition, sheet, kind) else { return Ok(None) };
    let (name, left) = (sheet.name.clone(), held - count);
    ensure!(
        left >= 0,
        "{name} has {held} {kind} left, and this takes {count}. Name another weapon or magic ammunition, or use add_item_to_character."
    );
    let sheet = game.characters.get_mut(&who.0)?;
    for stack in sheet.inventory.iter_mut().filter(|item| is_of_kind(edition, item, kind)) {
        let taken = count.min(stack.quantity);
        (stack.quantity, count) = (stack.quantity - taken, count - taken);
    }
    sheet.inventory.retain(|item| item.quantity > 0);
    sheet.out_of.retain(|own| own != kind);
    if left == 0 {
        sheet.out_of.push(kind.to_owned());
    }
    Ok((left <= FEW).then(|| format!("{name} has {left} {kind} left.")))
}
