//! One entry of a phone's menu as JSON: what it costs, how it is aimed, and which dice it rolls.

use dnd5e_rules::content::{Shape, Step, Timing};
use dnd5e_rules::derive::View;
use dnd5e_rules::world::Id;
use serde_json::{Value, json};
use tablehost_sdk::Result;

use crate::act::menu::{self, Kind, Pick};
use crate::game::Game;

/// An area that is not laid on a map catches as many as are named.
const ANY_NUMBER: i64 = 100;

pub fn entry(game: &Game, id: &Id, pick: &Pick) -> Result<Value> {
    let (view, feature, left) = (game.view()?, &pick.feature, pick.left(game, id)?);
    let target = feature.target.as_deref();
    let way = |(level, slots): (Option<i64>, Option<i64>)| {
        let dice = pick.first_dice(view, id, level).map(|dice| dice.to_string());
        json!({"level": level, "slots": slots, "targets": most_targets(view, id, pick, level), "dice": dice})
    };
    let is_harm = |step: &&Step| matches!(step, Step::Save(_) | Step::Damage(_) | Step::Contest(_));
    let has_check = pick.has_step(&|step| matches!(step, Step::Sneak | Step::Contest(_)));
    let is_quick = feature.takes == Some(Timing::Action) && feature.maneuver().is_some_and(|it| view.is_quick(id, it));
    let mut fields = json!({
        "key": pick.key(),
        "kind": pick.kind,
        "name": feature.name,
        "source": pick.source(),
        "takes": if is_quick { Some(Timing::BonusAction) } else { feature.takes },
        "left": left,
        "range": range(view, id, pick),
        "square": square(view, id, pick),
        "wall": target.and_then(|target| target.area.as_ref()).is_some_and(|area| area.shape == Shape::Wall),
        "repeats": target.is_some_and(|target| target.missiles.is_some()),
        "or_self": target.is_some_and(|target| target.or_self),
        "harmful": pick.attacks() || pick.usual_steps().iter().any(is_harm),
        "d20": pick.attacks() || has_check || matches!(pick.kind, Kind::DeathSave | Kind::Escape),
        "ways": levels(view, id, pick).into_iter().map(way).collect::<Value>(),
        "choices": menu::choices_of(feature),
        "forms": pick.forms(game.edition()),
        "amount": pick.kind == Kind::Feature && left.is_some() && menu::reads_amount(feature)?,
        "switches": pick.switches(view, id),
    });
    if pick.kind == Kind::Attack {
        let (bonus, damage) = view.attack_figures(id, feature);
        fields["bonus"] = bonus.into();
        fields["damage"] = damage.iter().map(|(amount, _)| amount.to_string()).collect::<Vec<_>>().join(" + ").into();
    }
    // A caster's menu is long, and most of it is empty.
    if let Some(fields) = fields.as_object_mut() {
        fields.retain(|_, value| {
            !value.is_null() && *value != false && value.as_array().is_none_or(|all| !all.is_empty())
        });
    }
    Ok(fields)
}

/// For a teleport, how far that goes.
fn range(view: View<'_>, id: &Id, pick: &Pick) -> Option<i64> {
    let jump = |step: &Step| {
        if let Step::Teleport(feet) = step { Some(pick.evaluate(view, id, None, feet).constant) } else { None }
    };
    let aimed = pick.feature.target.as_ref().and_then(|target| target.long.or(target.range).or(target.reach));
    pick.usual_steps().into_iter().find_map(jump).or(aimed)
}

/// Whether it is aimed at a square of the map: `needed` or `optional`.
fn square(view: View<'_>, id: &Id, pick: &Pick) -> Option<&'static str> {
    view.footprint(id)?;
    if pick.has_aimed_area() || pick.has_step(&|step| matches!(step, Step::Teleport(_))) {
        return Some("needed");
    }
    pick.has_step(&|step| matches!(step, Step::Summon(_) | Step::MoveZone(_) | Step::Dispel(_))).then_some("optional")
}

/// Each level that it can be cast at, with the slots left of it. What is no spell has one way, with neither.
fn levels(view: View<'_>, id: &Id, pick: &Pick) -> Vec<(Option<i64>, Option<i64>)> {
    let Some(spell) = pick.spell.as_ref().filter(|_| pick.kind != Kind::Again) else { return vec![(None, None)] };
    if let Some(terms) = pick.granted.as_ref().map(|granted| &granted.terms).filter(|terms| !terms.with_slot) {
        let least = terms.slot.unwrap_or(spell.level);
        return (least..=terms.up_to.unwrap_or(least).max(least)).map(|level| (Some(level), None)).collect();
    }
    let slots = view.slots(id).into_iter().filter(|slots| slots.level >= spell.level);
    let with_slots: Vec<_> = slots.map(|slots| (Some(slots.level), Some(slots.left))).collect();
    if spell.level == 0 || pick.kind != Kind::Spell || with_slots.is_empty() {
        return vec![(Some(spell.level), None)];
    }
    with_slots
}

fn most_targets(view: View<'_>, id: &Id, pick: &Pick, level: Option<i64>) -> i64 {
    let Some(target) = pick.feature.target.as_deref() else {
        return (pick.attacks() || pick.has_step(&|step| matches!(step, Step::Cast(_)))).into();
    };
    let only_summons = pick.feature.steps.iter().all(|step| matches!(step, Step::Summon(_)));
    match (target.missiles.as_ref().or(target.count.as_ref()), &target.area) {
        _ if only_summons && !pick.feature.steps.is_empty() => 0,
        (Some(count), _) => pick.evaluate(view, id, level, count).constant,
        (None, Some(_)) if view.footprint(id).is_some() && !pick.chooses_in_area() => 0,
        (None, Some(_)) => ANY_NUMBER,
        (None, None) => 1,
    }
}
