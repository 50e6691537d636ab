//! The views that say what a player can send from their phone. Like the fight's view, they do not change during a hidden
//! foe's turn.

mod picks;

use std::hash::{DefaultHasher, Hash, Hasher};

use dnd5e_rules::content::Cost;
use dnd5e_rules::derive::View;
use dnd5e_rules::world::{Id, Policy};
use serde_json::{Value, json};
use tablehost_sdk::Result;

use super::players;
use crate::act::menu;
use crate::act::offers::{Open, Pending};
use crate::game::Game;
use crate::sheet::preparation::{self, Preparable, Preparation};

/// A few sentences. The model reads every one.
pub const MAX_SAID_CHARS: usize = 500;

pub fn controls(game: &Game, character: &str) -> Result<Value> {
    let (view, id, may_act) = (game.view()?, &Id::from(character), game.phones_may_act()?);
    let (turn, is_fighting) = (turn_token(game, id)?, view.world.fight.is_running);
    let asked = game.asked()?.into_iter().filter(|ask| ask.who == *id);
    let asked = asked.map(|ask| json!({"id": ask.id, "test": ask.test, "secret": ask.options.secret}));
    let mut fields =
        json!({"may_act": may_act, "turn": turn, "max_chars": MAX_SAID_CHARS, "asked": asked.collect::<Value>()});
    if !may_act {
        return Ok(fields);
    }
    fields["offers"] = offers(game, id)?;
    fields["policies"] = policies(view, id);
    if turn.is_some() {
        fields["budget"] = budget(view, id);
    }
    if turn.is_some() || !is_fighting {
        let all = menu::of(game, id)?;
        fields["picks"] = all.iter().map(|pick| picks::entry(game, id, pick)).collect::<Result<_>>()?;
        fields["twists"] = menu::standing::twists(view, id).into();
        fields["twin"] = menu::standing::twin(view, id).into();
        let target = |other: &Id| {
            let (name, feet) = (view.world.public_name(other), view.feet_between(id, other));
            json!({"name": name, "party": view.is_party(other), "feet": feet})
        };
        fields["targets"] = targets(game)?.iter().map(target).collect();
    }
    if !is_fighting {
        let left = view.hit_dice(id).into_iter().filter(|dice| dice.left > 0);
        fields["hit_dice"] = left.map(|dice| json!({"sides": dice.sides, "left": dice.left})).collect();
    }
    Ok(fields)
}

/// The view `preparation`. It reads the sheet alone.
pub fn preparation(game: &Game, character: &str) -> Result<Value> {
    let build = game.build(&Id::from(character))?;
    let all = preparation::of(game.characters.get(character)?, &build, game.catalog())?;
    let spell = |it: &Preparable| json!({"name": it.name, "level": it.level, "prepared": it.is_prepared});
    let class = |it: &Preparation| json!({"class": it.class, "count": it.count, "spells": it.spells.iter().map(spell).collect::<Value>()});
    Ok(json!({"classes": all.iter().map(class).collect::<Value>()}))
}

/// Whom a player can aim at: in a fight those whose place the players know, and otherwise the party.
pub fn targets(game: &Game) -> Result<Vec<Id>> {
    let view = game.view()?;
    if !view.world.fight.is_running {
        return Ok(game.roster()?.iter().filter(|it| it.is_present).map(|it| Id::from(&*it.id)).collect());
    }
    Ok(view.world.fight.ids().into_iter().filter(|id| view.is_located(id)).collect())
}

/// Names this moment of the turn that the players take to be this character's, so that a tap on an old view can be told.
/// It is made only of what they can see.
pub fn turn_token(game: &Game, id: &Id) -> Result<Option<String>> {
    let view = game.view()?;
    let (current, round) = players::apparent_turn(view.world);
    if current != Some(id) || view.creature(id).is_dead() {
        return Ok(None);
    }
    let mut seen = DefaultHasher::new();
    game.state.get()?.last_combat.as_ref().map(|last| &last.ended).hash(&mut seen);
    (budget(view, id).to_string(), view.creature(id).hit_points(), &view.creature(id).spent).hash(&mut seen);
    for other in targets(game)? {
        let place = view.world.token(&other).and_then(|token| token.position).map(|at| (at.x, at.y));
        (view.world.public_name(&other), place).hash(&mut seen);
    }
    Ok(Some(format!("{round}/{:x}", seen.finish())))
}

/// What is left of its turn.
fn budget(view: View<'_>, id: &Id) -> Value {
    let used = view.world.fight.combatant(id).map(|combatant| combatant.budget).unwrap_or_default();
    json!({
        "actions": (view.actions_per_turn(id) - used.actions_used).max(0),
        "attacks": used.attacks_left,
        "bonus_action": !used.bonus_action_used,
        "feet": view.movement_left(id),
    })
}

fn offers(game: &Game, id: &Id) -> Result<Value> {
    let (view, Some(pending)) = (game.view()?, Pending::of(game)?) else { return Ok(json!([])) };
    let entry = |offer: &Open| {
        let slots = view.slots(id).into_iter().filter(|slots| slots.left > 0 && offer.cost.contains(&Cost::Slot));
        let least = view.content.reaction_spell(id, &offer.option).map_or(1, |spell| spell.level);
        let other = offer.other.as_ref().filter(|other| view.world.has(other));
        json!({
            "step": pending.step.to_string(),
            "option": offer.option,
            "other": other.map(|other| view.world.public_name(other)),
            "cost": offer.cost,
            "levels": slots.map(|slots| slots.level).filter(|level| *level >= least).collect::<Value>(),
            "conditional": offer.is_conditional,
        })
    };
    Ok(pending.for_players(game)?.into_iter().filter(|offer| offer.who == *id).map(entry).collect())
}

fn policies(view: View<'_>, id: &Id) -> Value {
    let entry = |option: String| {
        let policy = view.creature(id).policies.get(&option).copied().unwrap_or(Policy::Offer);
        json!({"option": option, "policy": policy})
    };
    menu::standing::offered(view, id).into_iter().map(entry).collect()
}
