//! What a turn opens with.

use dnd5e_rules::content::{Hook, damage_in};
use dnd5e_rules::derive::{Action, ActionKind, Facts, View};
use dnd5e_rules::world::{Down, Id, Zone};
use tablehost_sdk::{Result, refuse};

use super::{Lines, cut, fight, party, tree};
use crate::game::{Game, sorted_by};

const BRIEF_ACTIONS_CHARS: usize = 600;
const FOES_MEASURED: usize = 4;

/// What the model must not forget for whoever acts.
pub fn turn_advice(game: &Game) -> Result<String> {
    let (view, mut lines) = (game.view()?, Lines::default());
    let Some(id) = view.world.fight.acting() else { refuse!("No fight is running. Begin one with start_combat.") };
    lines.list("On it", &party::effects(view, id));
    lines.list("It is inside", &party::zones_around(view, id));
    lines.list("Still running (cast_spell with again)", &spells_to_use_again(view, id));
    match why_idle(view, id) {
        Some(advice) => lines.add(advice.to_owned()),
        None => {
            options(game, id, &mut lines)?;
            lines.list("Nearest foes", &nearest_foes(view, id));
        }
    }
    rules_left(view, id, &mut lines);
    legendary_options(view, id, &mut lines);
    Ok(lines.text())
}

/// What the engine does not apply of a stat block's passive traits, which no call would bring up.
fn rules_left(view: View<'_>, id: &Id, lines: &mut Lines) {
    if view.creature(id).is_character() && view.creature(id).form().is_none() {
        return;
    }
    for feature in view.block(id).traits.iter().filter(|it| it.steps.is_empty() && !it.left.is_empty()) {
        lines.add(format!("Left to you ({}): {}", feature.name, feature.left));
    }
}

/// What to do for a creature that takes no action in this turn.
fn why_idle(view: View<'_>, id: &Id) -> Option<&'static str> {
    let creature = view.creature(id);
    let is_surprised = view.world.fight.combatant(id).is_some_and(|combatant| combatant.surprised);
    match creature.down().filter(|_| creature.makes_death_saves()) {
        Some(Down::Dying) => Some("Roll its death save with roll_check, or give it to record_death_save."),
        Some(_) => Some("There is nothing to do this turn: call next_turn."),
        None if !view.can_act(id) => Some("It cannot act: call next_turn."),
        None if is_surprised => {
            Some("It is surprised, and cannot move, act or react until this turn ends: call next_turn.")
        }
        None => None,
    }
}

/// Its own spells that allow something more, and anyone's zone that needs telling who is inside it.
fn spells_to_use_again(view: View<'_>, acting: &Id) -> Vec<String> {
    let is_unplaced = |zone: &Zone| !zone.def.triggers.is_empty() && view.squares_of(zone).is_empty();
    let mut running = Vec::new();
    for caster in view.world.creatures() {
        for casting in caster.effects.iter().filter(|effect| effect.is_casting()) {
            let has_more = caster.id == *acting
                && view.content.spell(acting, casting.name()).is_some_and(|spell| spell.again.is_some());
            let mut zones = view.world.ground.zones.iter().filter(|zone| zone.casting.is_some());
            if has_more || zones.any(|zone| zone.casting == casting.casting && is_unplaced(zone)) {
                running.push(format!("{}'s {}", view.world.name_in_fight(&caster.id), party::running_spell(casting)));
            }
        }
    }
    running
}

fn options(game: &Game, id: &Id, lines: &mut Lines) -> Result<()> {
    let view = game.view()?;
    let (creature, actions) = (view.creature(id), view.actions(id));
    if let Some(hold) = creature.effects.iter().find(|effect| effect.def.escape.is_some()) {
        lines.add(format!("To get free of {}, it can use take_action with Escape.", hold.name()));
    }
    if creature.is_character() && creature.form().is_none() {
        lines.list("On a hit, where it applies", &riders(view, id, &actions));
    } else {
        stat_block_options(view, id, &actions, lines);
        if let Some(name) = creature.block.as_deref().filter(|_| creature.form().is_none())
            && let Some(monster) = game.stat_block(name)?
        {
            let (typed, is_cut) = cut(&monster.actions, BRIEF_ACTIONS_CHARS);
            lines.field("Its actions as written", &(typed + if is_cut { " (get_monsters has the rest)" } else { "" }));
        }
    }
    lines.list("Its effects allow (take_action)", &briefs(&actions, &|action| action.granted_by.is_some()));
    let attacks = view.attacks_per_action(id);
    if let Some(routine) = actions.iter().find(|action| !action.feature.routines.is_empty()) {
        lines.add(format!("For its whole {} on one target, call attack with routine: true.", routine.feature.name));
    } else if attacks > 1 {
        lines.add(format!(
            "It has {attacks} attacks: one call each, or attack with routine: true for all on one target."
        ));
    }
    Ok(())
}

/// The features that add something to a hit. The damage is given unless it depends on what is paid for it.
fn riders(view: View<'_>, id: &Id, actions: &[Action]) -> Vec<String> {
    let (facts, mut riders) = (Facts::default(), Vec::new());
    for Action { feature, .. } in actions {
        let Some(trigger) = feature.triggers.iter().find(|trigger| trigger.at.contains(&Hook::Hit)) else { continue };
        let scope = view.own_scope(id, view.numbers_of(id, feature), &facts);
        riders.push(match damage_in(&trigger.steps)[..] {
            [part] if trigger.cost.is_empty() => format!("{} ({})", feature.name, view.evaluate(&part.amount, scope)),
            _ => feature.name.clone(),
        });
    }
    riders
}

fn stat_block_options(view: View<'_>, id: &Id, actions: &[Action], lines: &mut Lines) {
    let of_kind = |kind: ActionKind| briefs(actions, &|action| action.kind == kind && action.granted_by.is_none());
    lines.list("Its actions", &of_kind(ActionKind::Action));
    lines.list("Its bonus actions", &of_kind(ActionKind::BonusAction));
    let block = view.block(id);
    if let Some(casting) = &block.casting {
        let at_will = casting.at_will.iter().map(|name| format!("{name} (at will)"));
        let daily = casting.daily.iter().map(|(name, times)| format!("{name} ({times}/day)"));
        lines.list("Its spells", &casting.spells.iter().cloned().chain(at_will).chain(daily).collect::<Vec<_>>());
    }
    lines.list("Its traits", &block.traits.iter().map(|feature| feature.name.clone()).collect::<Vec<_>>());
    let spent = view.creature(id).spent.iter().map(|(name, times)| format!("{name} x{times}"));
    lines.list("Spent", &spent.collect::<Vec<_>>());
}

fn briefs(actions: &[Action], wanted: &dyn Fn(&Action) -> bool) -> Vec<String> {
    actions.iter().filter(|action| wanted(action)).map(|action| tree::brief(&action.feature)).collect()
}

fn nearest_foes(view: View<'_>, id: &Id) -> Vec<String> {
    let Some(own) = view.footprint(id) else { return Vec::new() };
    let foes = view.placed().into_iter().filter(|(other, _)| view.are_foes(id, other) && !view.creature(other).hidden);
    let foes = foes.map(|(foe, there)| (view.world.name_in_fight(&foe).to_owned(), own.feet_to(there))).collect();
    let mut nearest = sorted_by(foes, |(_, feet)| format!("{feet:05}"));
    nearest.truncate(FOES_MEASURED);
    fight::distance_list(&nearest)
}

/// Those of everyone else, each with its cost.
fn legendary_options(view: View<'_>, acting: &Id, lines: &mut Lines) {
    for other in view.world.fight.combatants().iter().filter(|it| it.legendary_left > 0 && it.id != *acting) {
        if other.surprised || !view.can_act(&other.id) {
            continue;
        }
        let mut options = Vec::new();
        for Action { feature, kind, .. } in view.actions(&other.id) {
            if kind == ActionKind::Legendary || feature.legendary.is_some() {
                options.push(format!("{} ({})", feature.name, feature.legendary.unwrap_or(1)));
            }
        }
        let (name, left) = (view.world.name_in_fight(&other.id), other.legendary_left);
        lines.list(&format!("After this turn {name} may take a legendary action ({left} left)"), &options);
    }
}
