//! One entry of a phone's menu as JSON: what it costs, how it is aimed, and which dice it rolls.

use dnd5e_rules::amount::Amount;
use dnd5e_rules::content::{Formula, Maneuver, Modifier, Step, Timing, all_steps, attack_in};
use dnd5e_rules::derive::{Facts, View};
use dnd5e_rules::terms::Property;
use dnd5e_rules::world::{Id, Numbers};
use serde_json::{Value, json};
use tablehost_sdk::Result;

use crate::act::menu::{self, Kind, Pick};
use crate::game::Game;
use crate::util::merged;

/// An area that is not laid on a map catches as many as are named.
const ANY_NUMBER: i64 = 100;

pub fn entry(game: &Game, id: &Id, pick: &Pick) -> Result<Value> {
    let (view, feature, left) = (game.view()?, &pick.feature, menu::left(game, id, pick)?);
    let target = feature.target.as_deref();
    let way = |(level, slots): (Option<i64>, Option<i64>)| {
        merged(json!({"level": level, "slots": slots}), figures(view, id, pick, level))
    };
    let mut fields = json!({
        "key": pick.key(),
        "kind": pick.kind,
        "name": feature.name,
        "source": pick.source(),
        "takes": takes(view, id, pick),
        "left": left,
    "range": target.and_then(|target| target.long.or(target.range).or(target.reach)),
        "square": square(view, id, pick),
        "repeats": target.is_some_and(|target| target.missiles.is_some()),
        "or_self": target.is_some_and(|target| target.or_self),
        "harmful": pick.has_step(&|step| is_attack(step) || matches!(step, Step::Save(_) | Step::Damage(_))),
    "d20": matches!(pick.kind, Kind::DeathSave | Kind::Escape) || pick.has_step(&|step| is_attack(step) || matches!(step, Step::Sneak)),
        "ways": levels(view, id, pick).into_iter().map(way).collect::<Value>(),
        "choices": menu::choices_of(feature),
        "forms": pick.forms(),
        "amount": pick.kind == Kind::Feature && left.is_some() && menu::reads_amount(feature)?,
        "switches": switches(view, pick),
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

fn is_attack(step: &Step) -> bool {
    matches!(step, Step::Attack(_) | Step::Contest(_) | Step::Strike | Step::Shoot | Step::Use(_))
}

/// A maneuver that is quick for this creature takes its bonus action, while it has that.
fn takes(view: View<'_>, id: &Id, pick: &Pick) -> Option<Timing> {
    let has_bonus = view.world.fight.combatant(id).is_some_and(|it| !it.budget.bonus_action_used);
    let is_quick = |maneuver: Maneuver| {
        !view.standing(id, &|modifier| matches!(modifier, Modifier::Quick(all) if all.contains(&maneuver))).is_empty()
    };
    match pick.feature.takes {
        Some(Timing::Action) if has_bonus && pick.feature.maneuver().is_some_and(is_quick) => Some(Timing::BonusAction),
        takes => takes,
    }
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
    if spell.level == 0 || pick.kind == Kind::Scroll || with_slots.is_empty() {
        return vec![(Some(spell.level), None)];
    }
    with_slots
}

/// How many it may be aimed at, and its first dice.
fn figures(view: View<'_>, id: &Id, pick: &Pick, level: Option<i64>) -> Value {
    let (feature, facts) = (&pick.feature, Facts::default());
    let numbers = match (&pick.spell, level) {
        (Some(spell), Some(slot)) => Numbers { slot, up: slot - spell.level, ..view.casting_numbers(id) },
        (Some(spell), None) => {
            let running = view.creature(id).effects.iter().find(|it| it.is_casting() && it.name() == spell.name);
            running.and_then(|running| running.numbers).unwrap_or_default()
        }
        (None, _) => view.numbers_of(id, feature),
    };
    let evaluate = |formula: &Formula| view.evaluate(formula, view.own_scope(id, numbers, &facts));
    let first_amount = |step: &Step| match step {
        Step::Damage(part) => Some(evaluate(&part.amount)),
        Step::Heal(amount) | Step::Temporary(amount) => Some(evaluate(amount)),
        _ => None,
    };
    let amount: Option<Amount> = match pick.kind {
        Kind::Attack => view.attack_figures(id, feature).1.into_iter().next().map(|(amount, _)| amount),
        _ => all_steps(&feature.steps).into_iter().find_map(first_amount),
    };
    let most = match feature.target.as_deref() {
        Some(target) => match (target.missiles.as_ref().or(target.count.as_ref()), &target.area) {
            (Some(count), _) => evaluate(count).constant,
            (None, Some(_)) if view.footprint(id).is_some() => 0,
            (None, Some(_)) => ANY_NUMBER,
            (None, None) => 1 + i64::from(pick.spell.is_some() && menu::twists(view, id).1),
        },
        None => pick.has_step(&|step| matches!(step, Step::Use(_) | Step::Strike | Step::Shoot | Step::Cast(_))).into(),
    };
    json!({"targets": most, "dice": amount.filter(|amount| !amount.dice.is_empty()).as_ref().map(menu::dice_of)})
}

/// The fields of a plan that a player may turn on for it.
fn switches(view: View<'_>, pick: &Pick) -> Vec<&'static str> {
    let (feature, is_weapon) = (&pick.feature, pick.kind == Kind::Attack);
    let is_melee = is_weapon && feature.target.as_ref().is_some_and(|target| target.reach.is_some());
    let is_ritual = pick.kind == Kind::Spell && pick.spell.as_ref().is_some_and(|spell| spell.ritual);
    let all = [
        ("two_handed", is_weapon && attack_in(&feature.steps).is_some_and(|attack| attack.two_handed.is_some())),
        ("off_hand", is_melee && feature.properties.contains(&Property::Light)),
        ("knock_out", is_melee),
        ("ritual", is_ritual && pick.granted.is_none() && !view.world.fight.is_running),
    ];
    all.into_iter().filter(|(_, applies)| *applies).map(|(name, _)| name).collect()
}
