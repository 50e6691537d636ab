//! The spells of an NPC.

use std::rc::Rc;

use dnd5e_rules::content::{Casting, MAX_SLOT_LEVEL, Slots, StatBlock};
use serde_json::Value;
use tablehost_sdk::{Result, names};

use super::actor::Actor;
use super::{feature, spell};
use crate::compendium::{Compendium, block};
use crate::formats::loose::Loose;
use crate::formats::namesakes::known_spell;
use crate::formats::{Import, printed};
use crate::rules::classes;

/// From its spell items, and from the activities that cast spells.
pub fn carried(import: &mut Import<'_>, actor: &Actor<'_>) -> Result<Option<Casting>> {
    let system = actor.system;
    let level = system.positive("attributes.spell.level").or(system.positive("details.spellLevel"));
    let mut casting = Casting {
        ability: actor.casting_ability(),
        dc: Some(actor.spell_dc()),
        attack: Some(actor.spell_attack()),
        level: level.unwrap_or(0).min(classes::MAX_LEVEL),
        ..Casting::default()
    };
    let usual = classes::shared_slots(&[(Slots::Full, casting.level)]);
    for level in 1..=MAX_SLOT_LEVEL {
        let own = system.at("spells").at(&format!("spell{level}"));
        let most = own.count("value").max(usual.get(level as usize - 1).copied().unwrap_or(0));
        casting.slots.push(own.number("override").unwrap_or(most).max(0));
    }
    while casting.slots.pop_if(|count| *count == 0).is_some() {}

    for item in actor.items_of("spell") {
        let name = add_spell(import, actor, item)?;
        let is_free = ["atwill", "innate"].contains(&super::character::method(item));
        match actor.value(&item.written("system.uses.max"), None).filter(|uses| *uses > 0) {
            _ if !item.text("flags.dnd5e.cachedFor").is_empty() => {}
            Some(uses) => drop(casting.daily.insert(name, uses)),
            None if is_free || casting.slots.is_empty() => casting.at_will.push(name),
            None => casting.spells.push(name),
        }
    }
    for item in &actor.items {
        let own_uses = actor.value(&item.written("system.uses.max"), None).filter(|uses| *uses > 0);
        for (grant, _) in
            feature::casts(actor, item).into_iter().filter(|(_, it)| it.text("activation.type") != "legendary")
        {
            match grant.daily.or(own_uses) {
                _ if casting.known().any(|known| names::same(known, &grant.name)) => {}
                Some(uses) => drop(casting.daily.insert(grant.name, uses)),
                None => casting.at_will.push(grant.name),
            }
        }
    }
    let casts = casting.known().next().is_some() || actor.items_of("spell").next().is_some();
    Ok(casts.then_some(casting))
}

/// The spells that it carries, with those that only its texts list. The monster's `casting` has what its texts say.
pub fn with_written(carried: Option<Casting>, monster: &mut StatBlock) -> Option<Casting> {
    let (Some(mut casting), Some(written)) = (carried.clone(), monster.casting.clone()) else {
        return carried.or_else(|| monster.casting.clone());
    };
    if casting.ability.is_none() {
        (casting.ability, casting.dc, casting.attack) = (written.ability, written.dc, written.attack);
    }
    let known: Vec<String> = casting.known().map(|name| names::fold(name)).collect();
    let is_new = |name: &&String| !known.contains(&names::fold(name));
    casting.spells.extend(written.spells.iter().filter(is_new).cloned());
    casting.at_will.extend(written.at_will.iter().filter(is_new).cloned());
    casting.daily.extend(written.daily.clone().into_iter().filter(|(name, _)| is_new(&name)));
    // A spell with terms of its own, such as a higher level, is cast through its action alone.
    for feature in block::lists(monster).into_iter().flatten().filter(|it| it.legendary.is_none()) {
        let is_counted = feature.uses.is_some() || feature.recharge.is_some();
        for grant in &mut Rc::make_mut(feature).casts {
            if written.known().all(|own| !names::same(own, &grant.name)) {
                let daily = casting.daily.iter().find(|(name, _)| names::same(name, &grant.name)).map(|(_, it)| *it);
                grant.daily = grant.daily.or(daily.filter(|_| !is_counted));
                casting.at_will.retain(|name| !names::same(name, &grant.name));
                casting.daily.retain(|name, _| !names::same(name, &grant.name));
            }
        }
    }
    Some(casting)
}

/// Only one that is not built in joins the pack. Gives its name.
fn add_spell(import: &mut Import<'_>, actor: &Actor<'_>, item: &Value) -> Result<String> {
    let (theirs, built_in) = (spell::read(actor, item), Compendium::built_in(import.edition));
    if let Some(known) = known_spell(built_in, &theirs)? {
        return Ok(known.name);
    }
    let name = theirs.name.clone();
    if let Err(fault) = printed::figure("level", &theirs.level.to_string(), 0..=MAX_SLOT_LEVEL) {
        import.skip(&name, &fault);
    } else if import.pack.spells.iter().all(|spell| spell.name != name) {
        if built_in.spell(&name)?.is_some() {
            import.advise(format!(
                "{name} has other figures than the built-in spell, and takes its place in this campaign."
            ));
        }
        import.add_spell(theirs);
    }
    Ok(name)
}
