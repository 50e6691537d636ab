//! What a turn opens with.

use dnd5e_rules::content::{Feature, Hook, Modifier};
use dnd5e_rules::derive::{Action, ActionKind, Granted, View};
use dnd5e_rules::world::{Down, Effect, Id, Origin, Zone};
use tablehost_sdk::Result;

use super::{fight, party, tree};
use crate::compendium::prose;
use crate::game::Game;
use crate::text::{Lines, count, cut, secret};
use crate::util::sorted_by;

const BRIEF_ACTIONS_CHARS: usize = 600;
const FOES_MEASURED: usize = 3;

/// Whoever acts now, what it can do, and who is near. Every turn repeats this, so a stat block's figures come only with
/// its first turn in a fight.
pub fn opening(game: &Game) -> Result<String> {
    let (view, mut lines) = (game.view()?, Lines::default());
    let Some(id) = view.world.fight.acting() else {
        return Ok(if view.world.fight.is_open() { fight::who_acts(view.world) } else { String::new() });
    };
    let (name, state, is_party) =
        (view.world.name_in_fight(id), fight::state_of(view, id), view.creature(id).is_party());
    lines.add(format!("{name}: {state}."));
    let effects = view.creature(id).effects.iter().filter(|effect| party::is_listed(effect));
    lines.list("Under", &effects.map(reminder).collect::<Vec<_>>());
    lines.list("Inside", &party::zones_around(view, id));
    lines.list("Still running (cast_spell with again)", &spells_to_use_again(view, id));
    match why_idle(view, id) {
        Some(advice) => lines.add(advice.to_owned()),
        None => {
            options(game, id, &mut lines)?;
            foes(view, id, &mut lines);
        }
    }
    if is_first_of_its_kind(view, id) {
        rules_left(view, id, &mut lines);
    }
    let mut legendary = Lines::default();
    legendary_options(view, &mut legendary);
    if view.world.fight.combatants().iter().all(|it| !view.are_foes(id, &it.id)) {
        lines.add("No foe is left: end_combat closes the fight.".to_owned());
    }
    let mut all = Lines::new(if is_party { lines.text() } else { secret(&lines.text()) });
    all.add(secret(&legendary.text()));
    Ok(all.text())
}

/// An effect's rules were told as it began. What the engine does not apply of it is told again.
fn reminder(effect: &Effect) -> String {
    let mut words = Lines::default();
    words.add(effect.def.note.clone());
    words.field("left to you", &effect.def.left);
    if words.0.is_empty() { effect.name().to_owned() } else { format!("{} ({})", effect.name(), words.0.join(" ")) }
}

/// Whether the model has not yet been told of its stat block in this fight.
fn is_first_of_its_kind(view: View<'_>, id: &Id) -> bool {
    let (fight, creature) = (&view.world.fight, view.creature(id));
    let mut others = fight.combatants().iter().filter(|other| other.id != *id && other.has_acted);
    let is_told = creature.block.is_some() && others.any(|other| view.creature(&other.id).block == creature.block);
    creature.form().is_some() || (!is_told && (fight.round <= 1 || creature.origin == Origin::Summoned))
}

/// What the engine does not apply of a stat block's passive traits, which no call would bring up.
fn rules_left(view: View<'_>, id: &Id, lines: &mut Lines) {
    if view.creature(id).is_character() && view.creature(id).form().is_none() {
        return;
    }
    for feature in &view.block(id).traits {
        if prose::is_partly_read(&feature.left) {
            lines.add(format!("Left to you ({}): {} Its text: {}", feature.name, feature.left, feature.text));
        } else if feature.steps.is_empty() && !feature.left.is_empty() {
            lines.add(format!("Left to you ({}): {}", feature.name, feature.left));
        }
    }
}

/// What to do for a creature that takes no action in this turn.
fn why_idle(view: View<'_>, id: &Id) -> Option<&'static str> {
    let creature = view.creature(id);
    let is_surprised = view.world.fight.combatant(id).is_some_and(|combatant| combatant.surprised);
    match creature.down().filter(|_| creature.makes_death_saves()) {
        Some(Down::Dying) => Some("It makes a death save: roll_check with end_turn, or record_death_save."),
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
                let words = format!("{}'s {}", view.world.name_in_fight(&caster.id), party::running_spell(casting));
                running.push(fight::about(view.world, &caster.id, words));
            }
        }
    }
    running
}

fn options(game: &Game, id: &Id, lines: &mut Lines) -> Result<()> {
    let view = game.view()?;
    let (creature, actions, is_new) = (view.creature(id), view.actions(id), is_first_of_its_kind(view, id));
    if let Some(hold) = creature.effects.iter().find(|effect| effect.def.escape.is_some()) {
        lines.add(format!("To get free of {}, it can use take_action with Escape.", hold.name()));
    }
    let is_sheet = creature.is_character() && creature.form().is_none();
    let left = |feature: &Feature| view.uses(id, feature).map(|(_, left)| left);
    let mut can = Vec::new();
    if is_sheet && view.attacks_per_action(id) > 1 {
        can.push(count(view.attacks_per_action(id), "attack"));
    }
    for Action { feature, kind, granted_by } in &actions {
        let is_own_turn = matches!(kind, ActionKind::Action | ActionKind::BonusAction);
        // A player knows their weapons, and whatever is never used up.
        let is_news = if is_sheet {
            granted_by.is_some() || (left(feature).is_some() && !feature.steps.is_empty() && !is_for_a_rest(feature))
        } else {
            is_own_turn
        };
        if is_news && left(feature) != Some(0) && (is_new || !is_sheet || granted_by.is_some()) {
            let name = match granted_by {
                Some(holding) => tree::brief_knowing(feature, holding.numbers),
                None if is_new && !is_sheet => tree::brief(feature),
                None => feature.name.clone(),
            };
            can.push(if *kind == ActionKind::BonusAction { format!("{name} (bonus)") } else { name });
        }
    }
    if is_new {
        can.extend(quick_maneuvers(view, id));
    }
    lines.list("Can", &can);
    if is_sheet {
        let slots = view.slots(id).into_iter().filter(|slots| slots.left > 0);
        lines.list("Slots", &slots.map(|slots| format!("{} of level {}", slots.left, slots.level)).collect::<Vec<_>>());
        return Ok(());
    }
    stat_block_options(view, id, is_new, lines);
    if let Some(name) = creature.block.as_deref()
        && is_new
        && creature.form().is_none()
        && let Some(monster) = game.stat_block(name)?
    {
        let (typed, is_cut) = cut(&monster.actions, BRIEF_ACTIONS_CHARS);
        lines.field("Its actions as written", &(typed + if is_cut { " (get_monsters has the rest)" } else { "" }));
    }
    Ok(())
}

fn is_for_a_rest(feature: &Feature) -> bool {
    feature.takes.is_none() && feature.triggers.iter().any(|trigger| trigger.at.contains(&Hook::ShortRest))
}

fn stat_block_options(view: View<'_>, id: &Id, is_new: bool, lines: &mut Lines) {
    let block = view.block(id);
    let spells = spells_of(view, id);
    if !is_new && !spells.is_empty() {
        lines.add("It casts spells.".to_owned());
    }
    if is_new {
        lines.list("Spells", &spells);
        lines.list("Traits", &block.traits.iter().map(|feature| feature.name.clone()).collect::<Vec<_>>());
    }
    let spent = view.creature(id).spent.iter().map(|(name, times)| format!("{name} x{times}"));
    lines.list("Spent", &spent.collect::<Vec<_>>());
}

fn spells_of(view: View<'_>, id: &Id) -> Vec<String> {
    let mut spells = Vec::new();
    if let Some(casting) = &view.block(id).casting {
        spells.extend(casting.spells.iter().cloned());
        spells.extend(casting.at_will.iter().map(|name| format!("{name} (at will)")));
        spells.extend(casting.daily.iter().map(|(name, times)| format!("{name} ({times}/day)")));
    }
    for Granted { feature, terms } in view.granted_spells(id) {
        let how = match (view.uses(id, &feature), terms.daily.or(terms.once.then_some(1))) {
            (Some((most, _)), _) if feature.name == terms.name => format!("{most}/day"),
            (Some(_), _) => feature.name.clone(),
            (None, Some(times)) => format!("{times}/day"),
            (None, None) => "at will".to_owned(),
        };
        spells.push(format!("{} ({how})", terms.name));
    }
    spells
}

/// All that are in its reach, or else the nearest few.
fn foes(view: View<'_>, id: &Id, lines: &mut Lines) {
    let Some(own) = view.footprint(id) else { return };
    let foes = view.placed().into_iter().filter(|(other, _)| {
        view.are_foes(id, other)
            && view.is_located(other)
            && !view.creature(other).hidden
            && !view.creature(other).is_down()
            && !view.are_walled_apart(id, other)
    });
    let foes = foes.map(|(foe, there)| (view.world.name_in_fight(&foe).to_owned(), own.feet_to(there))).collect();
    let nearest = sorted_by(foes, |(_, feet)| format!("{feet:05}"));
    let in_reach = nearest.iter().take_while(|(_, feet)| *feet <= view.reach(id)).count();
    lines.list("In reach", &nearest[..in_reach].iter().map(|(name, _)| name.clone()).collect::<Vec<_>>());
    lines.list("Near", &fight::distance_list(view, &nearest[in_reach..nearest.len().min(FOES_MEASURED).max(in_reach)]));
}

/// Whoever may take a legendary action when this turn ends.
pub fn legendary_now(view: View<'_>) -> Vec<Id> {
    let fight = &view.world.fight;
    let others = fight.combatants().iter().filter(|it| it.legendary_left > 0 && fight.acting() != Some(&it.id));
    others.filter(|it| !it.surprised && view.can_act(&it.id)).map(|it| it.id.clone()).collect()
}

/// Those of everyone else. The first reminder in a fight lists them, each with its cost.
fn legendary_options(view: View<'_>, lines: &mut Lines) {
    for other in legendary_now(view).iter().filter_map(|id| view.world.fight.combatant(id)) {
        let mut options = Vec::new();
        for Action { feature, kind, .. } in view.actions(&other.id) {
            if kind == ActionKind::Legendary || feature.legendary.is_some() {
                options.push(format!("{} ({})", feature.name, feature.legendary.unwrap_or(1)));
            }
        }
        let (name, left) = (view.world.name_in_fight(&other.id), other.legendary_left);
        if other.has_told_legendary && !options.is_empty() {
            lines.add(format!("{name}: {} left.", count(left, "legendary action")));
        } else {
            lines.list(&format!("After this turn, {name} may take a legendary action ({left} left)"), &options);
        }
    }
}

/// Which of Dash, Disengage and Hide it can take as a bonus action.
fn quick_maneuvers(view: View<'_>, id: &Id) -> Option<String> {
    let mut all = Vec::new();
    for found in view.standing(id, &|modifier| matches!(modifier, Modifier::Quick(_))) {
        if let Modifier::Quick(maneuvers) = &found.modifier {
            all.extend(maneuvers.iter().map(ToString::to_string));
        }
    }
    all.sort();
    all.dedup();
    (!all.is_empty()).then(|| format!("{} (bonus)", all.join("/")))
}
