//! All that a character can pick on a phone. The view lists it, and an action takes nothing that is not on it.

mod pick;
pub mod standing;

use std::collections::BTreeSet;
use std::rc::Rc;

use dnd5e_rules::content::{Deed, Feature, Hook, Step, Timing, all_steps};
use dnd5e_rules::derive::{Action, ActionKind, Content, View};

use dnd5e_rules::terms::Condition;
use dnd5e_rules::world::{Down, Id};
use tablehost_sdk::Result;

use crate::compendium::srd;
use crate::game::{Game, ammunition};
use crate::sheet::ammunition::MagicAmmunition;
use crate::sheet::gear::spell_on;
use pick::Stack;
pub use pick::{Kind, Pick, choices_of, reads_amount};

/// Outside a fight it has no attacks, since a fight is the game master's to start.
pub fn of(game: &Game, id: &Id) -> Result<Vec<Pick>> {
    let view = game.view()?;
    let (creature, combatant) = (view.creature(id), view.world.fight.combatant(id));
    if creature.down() == Some(Down::Dying) && combatant.is_some_and(|it| it.owes_death_save) {
        return Ok(vec![Pick::named(Kind::DeathSave, "Death save", None)]);
    }
    if !view.can_act(id) || combatant.is_some_and(|it| it.surprised) {
        return Ok(Vec::new());
    }
    let actions = view.actions(id);
    let mut all: Vec<Pick> = actions.iter().filter_map(|action| of_action(action.clone(), &actions)).collect();
    all.extend(spells(game, id)?);
    if creature.form().is_none() {
        all.extend(items(game, id, &all)?);
    }
    if combatant.is_some() {
        all.extend(basics(view, id));
        all.retain(|pick| pick.feature.takes != Some(Timing::Minutes));
    } else {
        all.retain(|pick| pick.kind != Kind::Attack);
    }
    if creature.concentration().is_some() {
        all.push(Pick::named(Kind::EndConcentration, "End concentration", None));
    }
    let mut keys = BTreeSet::new();
    all.retain(|pick| keys.insert(pick.key()));
    Ok(all)
}

/// A reaction is no pick: it comes as an offer.
fn of_action(Action { mut feature, kind, granted_by }: Action, all: &[Action]) -> Option<Pick> {
    let is_reaction =
        matches!(kind, ActionKind::Reaction | ActionKind::Legendary) || feature.takes == Some(Timing::Reaction);
    let waits_for = |hook| feature.triggers.iter().any(|it| it.at.contains(&hook) && it.optional);
    if is_reaction || !feature.routines.is_empty() || (feature.steps.is_empty() && !waits_for(Hook::TurnStart)) {
        return None;
    }
    let is_weapon = feature.is_attack() && feature.level.is_none() && granted_by.is_none();
    let usual = match kind {
        ActionKind::BonusAction => Some(Timing::BonusAction),
        ActionKind::Action if feature.is_attack() => Some(Timing::Attack),
        ActionKind::Action if granted_by.is_none() => Some(Timing::Action),
        _ => waits_for(Hook::ShortRest).then_some(Timing::Minutes),
    };
    if feature.takes.is_none() && usual.is_some() {
        Rc::make_mut(&mut feature).takes = usual;
    }
    let is_attack = |name: &String| all.iter().any(|it| it.feature.name == *name && it.feature.is_attack());
    let leads_to_attack =
        all_steps(&feature.steps).iter().any(|step| matches!(step, Step::Use(name) if is_attack(name)));
    Some(Pick { leads_to_attack, ..Pick::new(if is_weapon { Kind::Attack } else { Kind::Feature }, feature) })
}

/// On a map, standing up is a move.
fn basics(view: View<'_>, id: &Id) -> Vec<Pick> {
    let mut all: Vec<Pick> =
        srd::basic_actions(view.content.edition()).into_iter().map(|it| Pick::new(Kind::Basic, Rc::new(it))).collect();
    if view.creature(id).effects.iter().any(|effect| effect.def.escape.is_some()) {
        all.push(Pick::named(Kind::Escape, "Escape", Some(Timing::Action)));
    }
    if !view.has(id, Condition::Prone) {
        all.push(Pick::named(Kind::DropProne, "Drop prone", None));
    } else if view.footprint(id).is_none() && view.speed(id) > 0 && view.hindrance(id, Deed::Stand).is_none() {
        all.push(Pick::named(Kind::StandUp, "Stand up", None));
    }
    all
}

fn spells(game: &Game, id: &Id) -> Result<Vec<Pick>> {
    let view = game.view()?;
    let pick = |kind: Kind, name: &str| {
        let spell = view.content.spell(id, name).filter(|spell| !spell.is_reaction())?;
        let fits = match kind {
            Kind::Again => spell.again_takes.is_some(),
            Kind::Ritual => spell.ritual,
            _ => true,
        };
        fits.then(|| Pick::of_spell(kind, name, spell))
    };
    let running = view.creature(id).effects.iter().filter(|effect| effect.is_casting());
    let mut all: Vec<Pick> = running.filter_map(|effect| pick(Kind::Again, effect.name())).collect();
    if view.hindrance(id, Deed::Cast).is_some() {
        return Ok(all);
    }
    if let Some(casting) = &view.own_block(id).casting {
        let is_ready = |name: &&String| !casting.unprepared.contains(name);
        all.extend(casting.known().filter(is_ready).filter_map(|name| pick(Kind::Spell, name)));
        let build = game.build(id)?;
        if build.casts_rituals() && !view.world.fight.is_running {
            let at_hand = casting.known().filter(|name| is_ready(name) || build.has_spellbook());
            all.extend(at_hand.filter_map(|name| pick(Kind::Ritual, name)));
        }
    }
    for granted in view.granted_spells(id).into_iter().filter(|granted| !granted.terms.name.is_empty()) {
        all.extend(pick(Kind::Spell, &granted.terms.name).map(|pick| Pick { granted: Some(granted), ..pick }));
    }
    Ok(all)
}

fn items(game: &Game, id: &Id, actions: &[Pick]) -> Result<Vec<Pick>> {
    let mut all = Vec::new();
    for (place, (item, _)) in game.characters.get(&id.0)?.belongings_worn().enumerate() {
        let stack = Some(Stack { place, name: item.name.clone(), quantity: item.quantity });
        if let Some(spell) = spell_on(game.compendium(), item)?.and_then(|spell| game.spell(id, &spell.name)) {
            if !spell.is_reaction() {
                all.push(Pick { stack, ..Pick::of_spell(Kind::Scroll, &spell.name.clone(), spell) });
            }
        } else if let Some(Feature { name, target, takes, .. }) = game.catalog().when_used_up(item)? {
            // The menu shows what the item seems to be. Using it goes by what it is.
            let seeming = game.catalog().when_used_up(&item.as_it_seems())?;
            let feature = seeming.unwrap_or(Feature { name, target, takes, ..Feature::default() });
            all.push(Pick { stack, ..Pick::new(Kind::Item, Rc::new(feature)) });
        } else if let Some(magic) = MagicAmmunition::of(item, game.catalog())? {
            for weapon in actions.iter().filter(|pick| pick.kind == Kind::Attack) {
                if ammunition::kind_for(game, id, &weapon.feature.name)?.is_some_and(|plain| magic.replaces(&plain)) {
                    let (stack, ammunition) = (stack.clone(), Some(magic.stack.clone()));
                    all.push(Pick { stack, ammunition, ..Pick::new(Kind::Attack, Rc::clone(&weapon.feature)) });
                }
            }
        }
    }
    Ok(all)
}
