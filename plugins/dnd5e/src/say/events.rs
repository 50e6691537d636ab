//! The engine's events and offers, in words for the game master.

use std::cmp::Ordering;

use dnd5e_rules::content::Roll;
use dnd5e_rules::derive::View;
use dnd5e_rules::event::{
    Audience, Began, Event, Fall, Manner, Moved, Offer, Overrun, Skip, Spared, Used, Vitals, What,
};
use dnd5e_rules::map::DoorState;
use dnd5e_rules::refusal::Refusal;
use dnd5e_rules::serial::Keyword;
use dnd5e_rules::terms::Condition;
use dnd5e_rules::world::{Creature, DEATH_SAVES, Exit, Id};

use super::fight::door_name;
use super::{party, rolls, tree};
use crate::text::{count, secret};

/// A line for each action, roll or target, with what follows from it. Those from the start of the last turn come apart.
pub fn narrate(view: View<'_>, events: &[Event]) -> (Vec<String>, Vec<String>) {
    let last_start = events.iter().rposition(|event| matches!(event.what, What::TurnBegan { .. }));
    let (earlier, latest) = events.split_at(last_start.unwrap_or(events.len()));
    let (mut earlier, mut latest) = (lines_of(view, earlier, true), lines_of(view, latest, false));
    if events[last_start.unwrap_or(0)..].iter().any(|event| matches!(event.what, What::LeftFight(_))) {
        let last = if last_start.is_some() { &mut latest } else { &mut earlier };
        last.push(super::fight::who_acts(view.world));
    }
    (earlier, latest)
}

/// `are_over` says that every turn which begins among these events has ended.
fn lines_of(view: View<'_>, events: &[Event], are_over: bool) -> Vec<String> {
    let (mut lines, mut closing, mut hidden): (Vec<String>, Vec<String>, Vec<&Id>) = Default::default();
    let (mut action, mut subject, mut is_after_roll, mut spell_ended) = ("", None, false, None);
    let mut actor = None;
    for (index, event) in events.iter().enumerate() {
        if matches!(event.what, What::Used(_) | What::Attacked(_) | What::Triggered(_) | What::TurnBegan { .. }) {
            actor = event.who.as_ref();
        }
        let (before, after) = events.split_at(index);
        let has =
            |events: &[Event], fits: fn(&What) -> bool| events.iter().any(|it| it.who == event.who && fits(&it.what));
        match &event.what {
            What::Used(used) => action = &used.name,
            What::Attacked(attack) => action = &attack.name,
            What::Triggered(name) => action = name,
            What::SpellEnded(name) => spell_ended = Some((name, &event.who)),
            _ => {}
        }
        let text = match (&event.what, &event.who) {
            // The roll has just given the amount.
            (What::Healed(_, vitals), Some(id)) if is_after_roll => health(view.creature(id), *vitals),
            (What::EffectEnded(name, None), who) if spell_ended == Some((name, who)) => String::new(),
            // One of a group, whose turn is played in this call.
            (What::TurnBegan { round, is_first }, _) if are_over && is_played(after) => {
                if *is_first {
                    format!("Round {round}.")
                } else {
                    String::new()
                }
            }
            (What::LeftFight(_), _) if has(before, |it| matches!(it, What::Vanished)) => String::new(),
            // The damage gives its hit points.
            (What::Reverted(_), Some(id)) if has(after, |it| matches!(it, What::Damaged(_))) => {
                format!("{} is in its own form again.", view.creature(id).name)
            }
            (What::Transformed(form, _), Some(id)) if has(&after[1..], |it| matches!(it, What::GotTemporary(_))) => {
                format!("{} takes the form of {form}.", view.creature(id).name)
            }
            _ if after[1..].iter().any(|later| counts_anew(event, later)) => String::new(),
            (What::Negated(name), Some(id)) => match countered(before, id, name) {
                Some(spell) => format!("{}'s {spell} fails: {name} stops it.", view.creature(id).name),
                None => sentence(view, event, action),
            },
            _ => sentence(view, event, action),
        };
        is_after_roll = matches!(event.what, What::Rolled(_)) && !text.is_empty();
        if text.is_empty() {
            continue;
        }
        // Words that are about nobody, such as a spell's description, go with whoever acts.
        let is_unseen = event.who.as_ref().or(actor).is_some_and(|id| !view.creature(id).is_seen());
        let is_hushed = is_unseen && (event.who.is_none() || event.audience == Audience::GameMaster);
        let text = if is_hushed || is_secret(event) { secret(&text) } else { text };
        if is_cost(&event.what) {
            closing.push(text);
            continue;
        }
        if matches!(event.what, What::TurnBegan { .. }) && !closing.is_empty() {
            lines.push(std::mem::take(&mut closing).join(" "));
        }
        let about = if let What::Attacked(attack) = &event.what { Some(&attack.target) } else { event.who.as_ref() };
        let follows =
            matches!(event.what, What::Rolled(_) | What::Rerolled(_)) || (about == subject && !opens_line(&event.what));
        match lines.last_mut().filter(|_| follows) {
            Some(line) => *line = [&**line, &text].join(" ").replace("} {", " "),
            None => {
                lines.push(text);
                subject = about;
            }
        }
        hidden.extend(about.filter(|id| !view.creature(id).is_seen() && !hidden.contains(id)));
    }
    if !closing.is_empty() {
        lines.push(closing.join(" "));
    }
    for creature in hidden.iter().map(|id| view.creature(id)) {
        lines.push(secret(&format!(
            "{} is {}.",
            creature.name,
            if creature.hidden { "hidden" } else { "not seen yet" }
        )));
    }
    lines
}

/// Whether a later event says how many are left of the same uses or slots.
fn counts_anew(event: &Event, later: &Event) -> bool {
    let is_same = match (&event.what, &later.what) {
        (What::SpentUse { name, .. }, What::SpentUse { name: other, .. }) => name == other,
        (What::SpentSlot(slots), What::SpentSlot(other) | What::RegainedSlot(other)) => slots.level == other.level,
        _ => false,
    };
    is_same && event.who == later.who
}

/// Whether the turn that these events start with is played among them.
fn is_played(events: &[Event]) -> bool {
    let mut own = events.iter().filter(|event| event.who == events[0].who);
    let plays = |what: &What| match what {
        What::Moved(moved) => moved.manner == Manner::Walked,
        other => matches!(other, What::Attacked(_) | What::SatOut(_) | What::WentAhead),
    };
    own.any(|event| plays(&event.what))
}

pub fn offers(view: View<'_>, offers: &[Offer]) -> String {
    let mut last_proviso = None;
    let offer = |offer: &Offer| {
        let mut terms: Vec<String> = offer.cost.iter().map(|cost| cost.to_string().replace('_', " ")).collect();
        let proviso = offer.proviso.as_ref().map(|proviso| (offer.who.clone(), tree::predicate(proviso)));
        match &proviso {
            Some(_) if proviso == last_proviso => terms.push("on the same proviso".to_owned()),
            Some((_, words)) => terms.push(format!("only if {words}")),
            None => {}
        }
        last_proviso = proviso;
        if offer.needs_to_be_inside {
            terms.push("only if it is within the area".to_owned());
        }
        let terms = if terms.is_empty() { String::new() } else { format!(" ({})", terms.join(", ")) };
        let words = format!("{} for {}{terms}", offer.option, view.creature(&offer.who).name);
        super::fight::about(view.world, &offer.who, words)
    };
    let listed: Vec<String> = offers.iter().map(offer).collect();
    format!("Not applied, and open to decide until the next change: {}.", listed.join("; "))
}

/// The caster's latest spell, if someone else has just used `by`.
fn countered<'a>(before: &'a [Event], caster: &Id, by: &str) -> Option<&'a str> {
    let mut uses = before.iter().rev().filter_map(|event| match &event.what {
        What::Used(used) => Some((event.who.as_ref() == Some(caster), &*used.name, used.slot.is_some())),
        What::Triggered(name) => Some((event.who.as_ref() == Some(caster), &**name, false)),
        _ => None,
    });
    uses.find(|(_, name, _)| *name == by).filter(|(is_own, ..)| !is_own)?;
    uses.find(|(is_own, _, is_spell)| *is_own && *is_spell).map(|(_, name, _)| name)
}

/// What is only for the game master, but for advice, which nobody would read aloud.
fn is_secret(event: &Event) -> bool {
    let is_advice = matches!(
        event.what,
        What::Note(_)
            | What::Left(..)
            | What::Text(_)
            | What::Overran(_)
            | What::TurnStays
            | What::TurnKept
            | What::NoDeathSave
            | What::OnlyNamed
            | What::Failed(..)
            | What::SatOut(_)
            | What::StayedBehind(_)
    );
    let is_set_by_hand =
        event.who.is_none() && matches!(event.what, What::DoorSet(_, DoorState::Open | DoorState::Closed));
    event.audience == Audience::GameMaster && !is_advice && !is_set_by_hand
}

fn opens_line(what: &What) -> bool {
    match what {
        What::Tested(tested) => tested.is_main,
        What::Passive(..)
        | What::SatOut(_)
        | What::TurnKept
        | What::NoDeathSave
        | What::Emptied(_)
        | What::Used(_)
        | What::Attacked(_)
        | What::Moved(_)
        | What::TurnBegan { .. } => true,
        other => matches!(other, What::Note(_) | What::Left(..) | What::Text(_) | What::OnlyNamed),
    }
}

fn is_cost(what: &What) -> bool {
    matches!(what, What::SpentSlot(_) | What::SpentUse { .. } | What::SpentReaction | What::SpentLegendary { .. })
        || matches!(what, What::SpentResistance(_) | What::Overran(_))
}

/// `action` is the name of what is being done, which a roll for it need not repeat.
fn sentence(view: View<'_>, event: &Event, action: &str) -> String {
    let id = &event.who.clone().unwrap_or_default();
    let who = &view.creature(id).name;
    match &event.what {
        What::Used(used) => announce(who, used),
        What::Triggered(name) => format!("{who}: {name}."),
        What::Attacked(attack) => rolls::attacked(view, who, attack),
        // The order gives a foe's.
        What::Tested(it) if it.kind == Roll::Initiative && !it.is_main && !view.creature(id).is_character() => {
            String::new()
        }
        What::Tested(tested) => rolls::tested(view, who, tested),
        What::Rolled(rolled) => rolls::rolled(rolled, *rolled.name != *action),
        What::Rerolled(rerolled) => rolls::rerolled(rerolled),
        What::Negated(name) => format!("{who}: {name} stops it."),
        What::Spared(Spared::Unfit(unmet)) => {
            format!("{who} is unaffected: it works only if {}.", tree::predicate(unmet))
        }
        What::Spared(Spared::Protected(name)) => format!("{who} is unaffected, by {name}."),
        What::Spared(Spared::TooStrong(left)) => format!("{who} is unaffected: only {left} HP are left of the roll."),
        What::Spared(Spared::Dead) => format!("{who} has fallen already."),
        What::RestSpoiled(name) => format!("{who} gains nothing by the rest, because of {name}."),
        What::CouldLeap(feet) => {
            format!(
                "It can leap to a creature within {feet} ft of that one. For that, undo and add it to targets, with these dice."
            )
        }
        What::NobodyCaught => "It catches nobody.".to_owned(),
        What::OnlyNamed => {
            "Only those named are affected. With at or toward, it finds everyone in the area.".to_owned()
        }
        What::NothingToDispel if who.is_empty() => "There is no spell to end on that square.".to_owned(),
        What::NothingToDispel => format!(
            "There is no spell to end on {who}. For an area, give its square as at, or end it on its caster with set_condition."
        ),
        What::Skipped(name, Skip::NotReady) => format!("{name} cannot be used now, and is skipped."),
        What::Skipped(name, Skip::TooFar) => format!("{name} cannot be used now, as it does not reach."),
        What::Skipped(name, Skip::NoFoeLeft) => format!("{name} cannot be used now, as no foe is left in reach."),
        What::Skipped(name, Skip::Loading) => format!("{name} needs loading, so it shoots only once in an action."),
        What::SatOut(Refusal::CannotGetThere(_, target, feet)) => {
            format!("{who} is still {feet} ft from {}, and makes no attack.", view.creature(target).name)
        }
        What::SatOut(why) => format!("{who} makes no attack: {}", super::refusal::words(view, why)),
        What::Overran(overrun) => format!("Warning: {who} {}. If that is not meant, undo.", overran(*overrun)),
        What::TurnStays => {
            format!("The turn had passed already, and {who} has not acted: it stays. Ask again to pass it.")
        }
        What::TurnKept => format!("{who} has not acted, so the turn stays with it. next_turn passes it."),
        What::NoDeathSave => {
            format!(
                "{who} made no death save this turn. Use roll_check with check \"death\" and who, or record_death_save."
            )
        }
        What::WentAhead => format!("{who} has acted with its group."),
        What::Contested(other, outcome) => match outcome {
            Ordering::Greater => format!("{who} wins."),
            Ordering::Equal => "A tie, which changes nothing.".to_owned(),
            Ordering::Less => format!("{} wins.", view.creature(other).name),
        },
        What::Passive(roll, score, is_success) => format!(
            "{who}, passive {roll}: {score}{}",
            is_success.map_or(".", |it| if it { ", a success." } else { ", a failure." })
        ),
        What::Noticed(watcher) => format!("{} notices it.", view.creature(watcher).name),
        What::Chose(name, others) => format!("The choice is {name}. With choice it can be: {}.", others.join(", ")),

        What::Damaged(damaged) if damaged.vitals.hp.is_none() => {
            format!("{} damage, which you must track: {who} has no HP recorded (see save_monster).", damaged.total)
        }
        What::Damaged(damaged) => {
            format!("{} {}", rolls::damage(damaged), health(view.creature(id), damaged.vitals)).trim().to_owned()
        }
        What::Healed(amount, vitals) => format!("{amount} healing. {}", health(view.creature(id), *vitals)),
        What::HealingBlocked(name) => format!("{who} regains no HP, for {name}."),
        What::GotTemporary(vitals) => health(view.creature(id), *vitals),
        What::Fell(fall) => fell(who, *fall),
        What::Woke if view.has(id, Condition::Prone) => format!("{who} is conscious again but still prone."),
        What::Woke => format!("{who} is conscious again."),
        What::Stabilized => format!("{who} is stable."),
        What::Tallied { failures: DEATH_SAVES.., .. } => format!("{who} is dead, at {DEATH_SAVES} failures."),
        What::Tallied { successes, failures, may_be_critical } => format!(
            "{who} is dying ({successes} success{}, {}).{}",
            if *successes == 1 { "" } else { "es" },
            count(failures, "failure"),
            if *may_be_critical { " A critical hit is one failure more: record_death_save." } else { "" }
        ),
        What::Exhausted(level) => format!("{who} is at exhaustion {level}."),

        What::EffectBegan(began) => afflicted(who, began),
        What::Immune(condition) => format!("{who} is immune to being {condition}."),
        What::Outdone(name) => format!("{who} is under a stronger {name} already, which is the one that counts."),
        What::Proof(name, seconds) => {
            let time = seconds.map(|seconds| format!(" for {}", tree::seconds(seconds))).unwrap_or_default();
            format!("{who} is immune to this {name}{time}.")
        }
        What::EffectEnded(name, freed) => ended(who, name, freed.as_deref()),
        What::Concentrates(spell) => format!("{who} concentrates on {spell}."),
        What::SpellEnded(spell) => format!("{who}'s {spell} ends."),
        What::ConcentrationDue(spell, dc, bonus) => {
            let bonus = bonus.map(|bonus| format!(", at {bonus:+}")).unwrap_or_default();
            format!("To keep {spell}: a CON save, DC {dc}{bonus} (roll_check concentration).")
        }

        What::ZoneMade(name, true, _) => format!("{name} lies on the map, and works by itself."),
        What::ZoneMade(name, false, false) => {
            format!("{name} has no place on a map: name whoever comes into it with take_action and targets.")
        }
        What::ZoneMade(name, false, true) => {
            format!("{name} has no place on a map: name whoever comes into it with cast_spell, again and targets.")
        }
        What::ZoneMoved(name, Some(square)) => format!("{name} moves to {square}."),
        What::ZoneMoved(name, None) => format!("{name} moves off the map."),
        What::ZoneEnded(name) => format!("The area of {name} is gone."),
        What::Summoned => format!("{who} appears: {}.", super::fight::state_of(view, id)),
        What::Vanished => format!("{who} vanishes."),
        What::TurnedHostile => format!("{who} breaks free, and is a foe."),
        What::Transformed(form, vitals) => {
            format!("{who} takes the form of {form}. {}", health(view.creature(id), *vitals))
        }
        What::Reverted(vitals) => format!("{who} is in its own form again. {}", health(view.creature(id), *vitals)),

        What::Moved(moved) => went(view, id, moved),
        What::StayedBehind(why) => format!("{who} stays behind: {}", super::refusal::words(view, why)),
        What::Dropped(feet) => format!("{who} falls {feet} ft."),
        What::DoorSet(door, _) if event.who.is_some() => format!("{who} opens the door at {}.", door_name(view, *door)),
        What::DoorSet(door, state) => format!("The door at {} is {state}.", door_name(view, *door)),
        What::Displaced(square) => format!("{who} returns at {square}, as its own square is taken."),
        What::MovedOffMap(_, 0) => String::new(),
        What::MovedOffMap(Manner::Teleported, feet) => format!("{who} teleports up to {feet} ft."),
        What::MovedOffMap(manner, feet) => format!("{who} is {manner} {feet} ft."),
        What::BurstOffMap(name, feet, activity, numbers) => format!(
            "Left to you, as there is no map: {name} on those within {feet} ft of {who} ({}). Use force_save with \
             ability, dc and damage.",
            tree::activity(activity, *numbers)
        ),
        What::MayMove(feet) => format!("{who} may move {feet} ft now."),
        What::StoodUp(feet) => format!("{who} stands up, for {feet} ft."),
        What::Hid => format!("{who} hides."),
        What::Revealed => format!("{who} is in sight."),

        What::SpentSlot(slots) | What::RegainedSlot(slots) => {
            format!("{who}'s level {} slots: {} of {} left.", slots.level, slots.left, slots.max)
        }
        What::SpentUse { name, recharges: true, .. } => format!("{name} is spent until it recharges."),
        What::SpentUse { name, left, max, .. } => format!("{who} has {left} of {max} {name} left."),
        What::Emptied(name) => format!("That was the last of {who}'s {name}."),
        // It is told once the sheet has changed.
        What::SheetEdited(_) => String::new(),
        What::SpentReaction => format!("{who} spends its reaction."),
        What::SpentLegendary { left, was_paid, is_untimely } => format!(
            "{}{who} has {} left.{}",
            if *was_paid { "It was paid for with use_legendary: " } else { "" },
            count(left, "legendary action"),
            if *is_untimely { " By the rules it takes just one, at the end of another creature's turn." } else { "" }
        ),
        What::SpentResistance(left) => {
            format!("{who} succeeds on the save: {} left.", count(left, "legendary resistance"))
        }
        What::Recharge { name, face, least } if face >= least => format!("{name} recharges, on a {face}."),
        What::Recharge { name, face, least } => format!("{name} stays spent: a {face}, where it needs {least}."),

        What::LeftFight(Exit::Defeated) if view.creature(id).is_dead() => String::new(),
        What::LeftFight(exit) => format!("{who} leaves the fight ({exit})."),
        What::TurnBegan { round, is_first } => {
            let opening = if *is_first { format!("Round {round}. ") } else { String::new() };
            format!("{opening}It is {}'s turn.", view.world.name_in_fight(id))
        }
        What::TimePassed(seconds) => format!("Time passes: {}.", tree::seconds(*seconds)),
        // Their tools tell of these, with more than the event holds.
        What::Joined | What::Rested(_) => String::new(),

        What::Failed(name, why) => format!("{who}'s {name} is not applied: {}", super::refusal::words(view, why)),
        What::Note(text) => text.clone(),
        What::Left(name, text) => format!("Left to you ({name}): {text}"),
        What::Text(text) => format!("Its text, for whatever is not applied above: {text}"),
    }
}

fn overran(overrun: Overrun) -> &'static str {
    match overrun {
        Overrun::Action => "has used its action and its attacks already",
        Overrun::BonusAction => "has used its bonus action already",
        Overrun::SecondSpell => "casts a spell as a bonus action this turn, so its other spell may only be a cantrip",
        Overrun::SecondSlot => "has spent a slot on a spell in this turn already, and may spend only one",
        Overrun::Hampered => "is under an effect that allows no such use of its turn",
        Overrun::SecondOffHand => "has made its one off-hand attack of this turn already",
        Overrun::LongCasting => "needs longer than a turn for this",
        Overrun::HasAttacked => "has attacked this turn already, which this must come before",
        Overrun::Surprised => "is surprised, and loses this turn",
        Overrun::Loading => "has shot once in this action already, with a weapon that needs loading",
        Overrun::NoAttackAction => "has not taken the Attack action this turn, which this must follow",
        Overrun::OffHand => "has not attacked with a light weapon this turn, which an off-hand attack needs",
    }
}

fn announce(who: &str, used: &Used) -> String {
    let mut text = match (who, used.slot) {
        ("", _) => used.name.to_string(),
        (_, Some(_)) if !used.is_again => format!("{who} casts {}", used.name),
        _ => format!("{who} uses {}", used.name),
    };
    text.extend(used.slot.filter(|(_, up)| *up > 0).map(|(slot, _)| format!(" at level {slot}")));
    text.extend(used.area.map(|(shape, feet)| format!(", a {feet}-ft {shape}")));
    let or = used.other_save.map(|other| format!(" or {}", other.short())).unwrap_or_default();
    text.extend(used.save.map(|save| format!(": DC {} {}{or} save", used.dc, save.short())));
    text + if used.is_ritual { ". As a ritual it takes 10 minutes more, and no slot." } else { "." }
}

fn health(creature: &Creature, vitals: Vitals) -> String {
    let Some(now) = vitals.hp else { return String::new() };
    let text = format!("{}: {}.", creature.name, party::hit_points(now, vitals.max, vitals.temporary));
    if creature.is_party() { text } else { secret(&text) }
}

fn fell(who: &str, fall: Fall) -> String {
    match fall {
        Fall::Dying => format!("{who} is unconscious and dying, and makes death saves."),
        Fall::Lingering => format!("{who} is down, but not dead yet."),
        Fall::Dead => format!("{who} is dead."),
        Fall::DeadOutright => format!("{who} is dead: killed outright, by massive damage."),
        Fall::Slain => format!("{who} is defeated, and leaves the fight."),
        Fall::KnockedOut => format!("{who} is knocked out: unconscious and stable."),
        Fall::Senseless => format!("{who} is knocked out at 1 HP, for an hour or until healed or given first aid."),
        Fall::AlreadyDead => format!("{who} is dead already."),
    }
}

fn afflicted(who: &str, began: &Began) -> String {
    let Began { def, timer, numbers } = began;
    if def.quiet {
        return String::new();
    }
    let time = match timer {
        Some(timer) if timer.counted_by.is_none() && timer.rounds_left() < 10 => {
            format!(" for {}", count(timer.rounds_left(), "turn"))
        }
        Some(timer) => format!(" for {}", tree::seconds(timer.seconds)),
        None => String::new(),
    };
    match tree::effect(def, *numbers) {
        what if what == def.name => format!("{who} is {what}{time}."),
        what if what.is_empty() => format!("{who} is under {}{time}.", def.name),
        what => format!("{who} is under {}{time}: {}.", def.name, what.trim_end_matches('.')),
    }
}

fn ended(who: &str, name: &str, freed: Option<&[Condition]>) -> String {
    let freed: Vec<String> = freed.into_iter().flatten().map(Condition::to_string).collect();
    match freed.join(" or ") {
        // Something else still holds the same condition.
        freed if freed.is_empty() && Condition::from_word(name).is_some() => String::new(),
        freed if freed.is_empty() => format!("{name} ends on {who}."),
        freed if freed == name => format!("{who} is no longer {freed}."),
        freed => format!("{name} ends: {who} is no longer {freed}."),
    }
}

fn went(view: View<'_>, id: &Id, moved: &Moved) -> String {
    let Moved { manner, from, to, feet, is_cut_short, .. } = moved;
    let (who, stop) = (&view.creature(id).name, if *is_cut_short { ", where it is stopped" } else { "" });
    let stop = if moved.aloft > 0 { format!(", {} ft up{stop}", moved.aloft) } else { stop.to_owned() };
    match manner {
        Manner::Walked if *feet == 0 && !is_cut_short && moved.aloft == 0 => format!("{who} stays at {from}."),
        Manner::Walked if !view.world.fight.is_running => format!("{who} moves {feet} ft, from {from} to {to}{stop}."),
        Manner::Walked => {
            let left = view.movement_left(id);
            format!("{who} moves {feet} ft, from {from} to {to}{stop}, with {left} ft of movement left.")
        }
        _ if from == to && moved.aloft > 0 => format!("{who} is at {from}{stop}."),
        _ if from == to => format!("{who} stays at {from}: it cannot be {manner} any further."),
        _ => format!("{who} is {manner} {feet} ft, from {from} to {to}{stop}."),
    }
}
