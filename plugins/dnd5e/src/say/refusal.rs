//! Why the engine refuses, and what to do instead or how to overrule it.

use dnd5e_rules::amount::Amount;
use dnd5e_rules::content::{Deed, Predicate, Selection};
use dnd5e_rules::derive::View;
use dnd5e_rules::map::DoorState;
use dnd5e_rules::refusal::{Obstacle, Refusal};
use dnd5e_rules::serial::Keyword;
use dnd5e_rules::terms::Condition;
use dnd5e_rules::world::{Down, Id, MAX_COMBATANTS};
use tablehost_sdk::names;

use super::{party, tree};
use crate::text::count;

const BY_HAND: &str = "To overrule that, apply it by hand: force_save, change_hit_points, set_condition.";
const AS_DICE: &str = "To overrule that, give its dice as extra_damage.";

pub fn words(view: View<'_>, refusal: &Refusal) -> String {
    let name = |id: &Id| view.creature(id).name.as_str();
    let or_dash = |id: &Id, remedy: &'static str| {
        if view.world.fight.combatant(id).is_none_or(|it| it.dashed) || view.speed(id) == 0 { "" } else { remedy }
    };
    match refusal {
        Refusal::ImpossibleDice(amount, sum) => {
            let (dice, (least, most)) = (Amount { constant: 0, ..amount.clone() }, amount.face_range());
            format!("{dice} cannot come to {sum}. Give the sum of the faces, {least} to {most}, without modifiers.")
        }
        Refusal::Cannot(who, deed, cause) => hindered(view, who, *deed, cause),
        Refusal::Absent(who) => {
            format!("{} is on another plane: nothing reaches it, and it reaches nothing.", name(who))
        }
        Refusal::NoHitPoints(who) => {
            format!("{} has no HP recorded. Give it a stat block with save_monster, then repeat this.", name(who))
        }
        Refusal::NoArmorClass(who) => {
            format!("{} has no AC recorded. Give it a stat block with save_monster, then repeat this.", name(who))
        }
        Refusal::NoAttack(who) => format!(
            "{} has no attack recorded. Give its stat block one with save_monster: actions \"Bite +5, 2d6+3 piercing\".",
            name(who)
        ),
        Refusal::NoSuchAction(who, action) => format!("{} has no {action}. lookup lists what it can do.", name(who)),
        Refusal::NoSuchOption(who, option) => format!(
            "{} has no {option} to choose for a hit. A running effect adds its damage by itself; give any other as dice.",
            name(who)
        ),
        Refusal::Unmet(who, option, unmet) => format!(
            "{} can use {option} only if {}. To overrule that, apply it by hand: for a hit, give its dice as extra_damage.",
            name(who),
            tree::predicate(unmet)
        ),
        Refusal::UnfitTarget(who, action, unmet) => {
            let remedy = if matches!(unmet, Predicate::Ally) { "Name the ally in targets." } else { BY_HAND };
            format!("{action} does nothing to {}: it works only if {}. {remedy}", name(who), tree::predicate(unmet))
        }
        Refusal::OncePerTurn(who, option) => {
            format!("{} has used {option}, which is once a turn. {AS_DICE}", name(who))
        }
        Refusal::AttacksItself(who) => format!("{} cannot attack itself. Give another target.", name(who)),
        Refusal::CannotGetThere(who, target, feet) => format!(
            "{} gets no nearer to {} than {feet} ft this turn, which is too far for that. Use move_token{}.",
            name(who),
            name(target),
            or_dash(who, ", with dash")
        ),
        Refusal::NoWayTo(who, target) => format!(
            "{} has no way to {}: walls, creatures or height keep them apart. Choose another target or action.",
            name(who),
            name(target)
        ),
        Refusal::NoFoeInReach(who) => format!("{} has no foe left in reach.", name(who)),
        Refusal::InPlainSight(who, watcher) => format!(
            "{} sees {} clearly. Move out of sight first. To overrule that, give hidden to place_tokens.",
            name(watcher),
            name(who)
        ),
        Refusal::NotThrown(weapon) => format!("{weapon} cannot be thrown. Leave thrown out."),
        Refusal::NoWeaponFor(who, effect) => {
            format!("{} has no weapon that can take {effect}. lookup says which can.", name(who))
        }
        Refusal::NotAmongChoices(choice, all) => {
            format!("\"{choice}\" is not a choice here. Use: {}.", names::list(all))
        }
        Refusal::NothingToEscape(who) => {
            format!("Nothing with an escape DC holds {}. Use roll_check, then set_condition.", name(who))
        }

        Refusal::NoSuchSpell(spell) => format!("{spell} is not in the SRD or imported. Resolve it with force_save."),
        Refusal::Unprepared(who, spell) => {
            format!(
                "{} has not prepared {spell}. Prepare it with set_known_spell, or overrule that with free.",
                name(who)
            )
        }
        Refusal::NotRitual(spell) => format!("{spell} is not a ritual. Cast it with a slot."),
        Refusal::NotRunning(who, spell) => format!("{} has no {spell} running. Cast it without again.", name(who)),
        Refusal::SlotTooLow(spell, level) => {
            format!("{spell} is a level {level} spell: level must be {level} or more.")
        }
        Refusal::SlotTooHigh(feature, level) => {
            format!("{feature} casts it at level {level} at most. Give a lower level.")
        }
        Refusal::NoSlot(who, _) if view.slots(who).is_empty() => {
            format!("{} has no spell slots. From an item or a feature, give free.", name(who))
        }
        Refusal::NoSlot(who, level) => format!(
            "{} has no level {level} slot left. Give a higher level if it has one. Its slots: {}.",
            name(who),
            party::slots(view, who)
        ),
        Refusal::NoUses(who, feature, left, max) => {
            let is_charged = view.own_block(who).features().any(|it| it.pool() == feature && it.regains.is_some());
            let remedy =
                if is_charged { "To overrule that, give some back with use_resource." } else { "A rest restores it." };
            format!("{} has only {left} of {max} {feature} left. {remedy}", name(who))
        }
        Refusal::NotGranted(feature, spell) => format!("{feature} does not cast {spell}. lookup says what it does."),
        Refusal::CannotRecover(feature, levels, highest) => format!(
            "{feature} brings back spent slots of {levels} levels in all, none above level {highest}. Give choice as \"2, 1\"."
        ),
        Refusal::NoCastings(who, spell, 1) => format!("{} has already cast {spell} today.", name(who)),
        Refusal::NoCastings(who, spell, times) => format!("{} has cast {spell} all {times} times today.", name(who)),
        Refusal::NotRecharged(who, action, least) => {
            format!(
                "{}'s {action} is spent until it recharges: next_turn rolls for it, and needs {least} or more.",
                name(who)
            )
        }
        Refusal::ReactionSpent(who) if view.world.fight.combatant(who).is_some_and(|it| it.surprised) => {
            format!("{} is surprised, and has no reaction until its first turn ends.", name(who))
        }
        Refusal::ReactionSpent(who) => {
            format!("{} has spent its reaction. It returns at the start of its turn.", name(who))
        }
        Refusal::NoLegendaryActions(who) => {
            format!("{} has no legendary actions. save_monster gives them for its next fight.", name(who))
        }
        Refusal::TooFewLegendaryActions(who, cost, left) => {
            format!(
                "That costs {cost}, and {} has only {} left until its next turn.",
                name(who),
                count(left, "legendary action")
            )
        }
        Refusal::LegendaryOnOwnTurn(who) => {
            format!("It is {}'s own turn. A legendary action comes at the end of another creature's.", name(who))
        }
        Refusal::LegendaryTwice(who, left) => {
            format!("{} has taken a legendary action this turn. Its other {left} must wait for next_turn.", name(who))
        }
        Refusal::BonusActionSpent(who) => format!("{} has no bonus action for that now.", name(who)),
        Refusal::SlotSpentThisTurn(who) => {
            format!("{} has spent its one slot of this turn. To overrule that, use cast_spell.", name(who))
        }
        Refusal::OncePerRound(who, feature) => {
            format!("{} cannot use {feature} again until its next turn starts.", name(who))
        }
        Refusal::NoInspiration(who) => format!("{} has no inspiration. update_character gives it.", name(who)),
        Refusal::NoLegendaryResistance(who) => {
            format!("{} has 0 legendary resistances left, so the save stands.", name(who))
        }

        Refusal::NeedsTargets(action, false) => format!("{action} needs targets."),
        Refusal::NeedsTargets(action, true) => format!("{action} needs targets, or on a map at or toward."),
        Refusal::TooManyTargets(action, most) => format!("{action} has at most {}.", count(most, "target")),
        Refusal::OnlyCasts(name) => format!("{name} casts a spell: use cast_spell, with features [\"{name}\"]."),
        Refusal::OnlyOnSelf(action) => format!("{action} works only on its user. Leave targets out."),
        Refusal::NeedsSquare(action) => format!("{action} needs a square: give at."),
        Refusal::NotAimedAtSquare(action) => format!("{action} has no area, and is aimed at creatures. Give targets."),
        Refusal::NeedsSource => "This starts from a creature: give source.".to_owned(),
        Refusal::PointsNowhere => {
            "It cannot be aimed at its own source. Give another square or creature as toward.".to_owned()
        }
        Refusal::OutOfReach(who, target, action, feet, reach) => format!(
            "{} is {feet} ft from {}, out of the {reach}-ft reach of {action}. Give approach, or use move_token first.",
            name(target),
            name(who)
        ),
        Refusal::OutOfRange(who, target, action, feet, range) => {
            format!("{} is {feet} ft from {}, out of the {range}-ft range of {action}.", name(target), name(who))
        }
        Refusal::SquareOutOfRange(square, action, feet, range) => {
            format!("{square} is {feet} ft away, out of the {range}-ft range of {action}.")
        }
        Refusal::BeyondZoneMove(target, zone, feet, most) => format!(
            "{} is {feet} ft from {zone}, which moves at most {most} ft. To bring it nearer, give only a square as at.",
            name(target)
        ),
        Refusal::TotalCover(who, target) => {
            format!(
                "{} has total cover from {}, and cannot be targeted. Use move_token first.",
                name(target),
                name(who)
            )
        }
        Refusal::Unseen(who, target, action) => format!(
            "{} cannot see {}, and {action} needs sight. If it is hidden and has been found, end that with set_condition. {BY_HAND}",
            name(who),
            name(target)
        ),
        Refusal::SquareOutOfSight(square, action) => {
            format!("{square} has total cover: {action} needs a clear path to it.")
        }

        Refusal::NoSuchStatBlock(block) => {
            format!("No stat block is called \"{block}\". Give form a name that lookup finds.")
        }
        Refusal::UnfitForm(action, form, fitting) => {
            format!("{action} cannot take {form}. Give form {}.", forms(fitting))
        }
        Refusal::TooManySummoned(spell, block, rating, most) => {
            let rating = rating.map(|rating| format!(" (CR {rating})")).unwrap_or_default();
            format!("{spell} at this level brings at most {most} {block}{rating}. To overrule that, use add_combatant.")
        }
        Refusal::FormTooStrong(form, rating, most) => {
            format!("{form} has CR {rating}, and the limit here is CR {most}.")
        }

        Refusal::HealsTheDead(who) => {
            format!("{} is dead and cannot be healed. To revive, set HP with update_character.", name(who))
        }
        Refusal::NotDead(who, spell) => format!("{} is not dead, so {spell} does nothing.", name(who)),
        Refusal::DeadTooLong(who, spell, dead_for, most) => format!(
            "{} has been dead for {}, and {spell} works only within {}. To overrule that, set HP with update_character.",
            name(who),
            tree::seconds(*dead_for),
            tree::seconds(*most)
        ),
        Refusal::NotDying(who) => match view.creature(who).down() {
            Some(Down::Dead) => {
                format!("{} is dead, at 3 failures. To revive, set HP with update_character.", name(who))
            }
            Some(down) => format!("{} is {down} and makes no death saves.", name(who)),
            None => {
                format!("{} has {} HP and makes no death saves.", name(who), view.creature(who).hp.unwrap_or_default())
            }
        },
        Refusal::OverMaximum(who, given, max) => {
            format!("{given} HP is over {}'s maximum of {max}. Raise hit_points_max too, or give less.", name(who))
        }
        Refusal::ImmuneTo(who, condition) => {
            format!("{} is immune to being {condition}. To overrule that, give force.", name(who))
        }
        Refusal::NotUnder(who, effect) if effect.is_empty() => format!("{} is under no spell.", name(who)),
        Refusal::NotUnder(who, effect) => format!("{} is not under {effect}.", name(who)),
        Refusal::NotConcentrating(who) => format!("{} concentrates on nothing.", name(who)),
        Refusal::TooFewHitDice(who, left) => {
            format!("{} has only {left} Hit Dice left. Spend fewer, or rest them apart.", name(who))
        }
        Refusal::TooManyEffects(who) => format!("{} bears too many effects. End some with set_condition.", name(who)),
        Refusal::Endless => "These rules set one another off without end. Mend the homebrew's triggers.".to_owned(),

        Refusal::NoFight => "No fight is running. Begin one with start_combat.".to_owned(),
        Refusal::FightStillOpen => "A fight is still open. Use add_combatant, or close it with end_combat.".to_owned(),
        Refusal::NotInFight(who) => format!("{} is not in a fight. Use start_combat or add_combatant.", name(who)),
        Refusal::AlreadyInFight(who) => format!("{} is already in the fight. Name each character once.", name(who)),
        Refusal::TooManyCombatants(count) => format!("A fight holds at most {MAX_COMBATANTS} combatants, not {count}."),

        Refusal::NoMap => "There is no battle map. Lay one out with set_battlefield.".to_owned(),
        Refusal::NoMapToAim => "There is no battle map to aim on. Give targets, or use set_battlefield.".to_owned(),
        Refusal::NotOnMap(who) => format!("{} is not on the map. Give it a square with place_tokens.", name(who)),
        Refusal::OffMap(square) => {
            let last = view.world.ground.map.clone().unwrap_or_default().last_square();
            format!("{square} is off the map, which runs from A1 to {last}.")
        }
        Refusal::NoRoom(who, square, obstacle) => {
            let why = match obstacle {
                Obstacle::Wall => "a wall is in the way".to_owned(),
                Obstacle::Edge(size) => format!("it is {0} by {0} squares and would leave the map", size.side()),
                Obstacle::Creature(other) => format!("{} is in the way", name(other)),
            };
            format!("{} cannot stand at {square}: {why}.", name(who))
        }
        Refusal::Held(who, causes) => {
            let down = view.creature(who).is_down().then(|| "at 0 HP".to_owned());
            let causes: Vec<String> = causes.iter().cloned().chain(down).collect();
            format!("{} cannot move while {}. For a push or a drag, give forced.", name(who), causes.join(", "))
        }
        Refusal::NoMovement(who) => {
            format!("{} has 0 ft of movement left this turn.{}", name(who), or_dash(who, " With dash it gets more."))
        }
        Refusal::CannotStand(who, cost, left) => format!(
            "{} is prone: standing takes {cost} ft, and it has {left} ft left.{}",
            name(who),
            or_dash(who, " With dash it gets more.")
        ),
        Refusal::NoWay(who, square) => format!("{} has no way to {square}, or no room there.", name(who)),
        Refusal::TooFar(who, square, cost, left) => format!(
            "Getting to {square} takes {cost} ft, and {} has {left} ft. Choose a nearer square{}. \
             place_tokens overrules that.",
            name(who),
            or_dash(who, ", or dash")
        ),
        Refusal::DoorInTheWay(who, door) => {
            let (who, at) = (name(who), super::fight::door_name(view, *door));
            match view.map().map(|map| map.door(*door)) {
                Some(DoorState::Locked) => {
                    format!("The door at {at} is locked. Once {who} has picked or forced it, give unlock.")
                }
                Some(DoorState::Secret) => {
                    format!("The only way is the secret door at {at}. Once {who} has found it, give unlock.")
                }
                _ => format!(
                    "{who} cannot open the door at {at} in passing: one a turn is free, and a beast opens none. If it uses \
                     its action, give unlock."
                ),
            }
        }
        Refusal::CannotRise(who) => {
            format!("{} has no fly or climb speed. To put it up there anyway, give place_tokens a height.", name(who))
        }
        Refusal::OtherMap(map) => {
            format!("This fight is planned on {map}. Lay that out first: set_battlefield with map.")
        }
        Refusal::MovesAroundItself => "A creature cannot be moved toward or away from itself.".to_owned(),
    }
}

fn hindered(view: View<'_>, id: &Id, deed: Deed, cause: &str) -> String {
    let (creature, who) = (view.creature(id), &view.creature(id).name);
    let is_effect = creature.effects.iter().any(|effect| effect.name() == cause);
    let is_gear = !is_effect && view.own_block(id).features().any(|feature| feature.name == cause);
    let remedy = if is_gear { "Take it off with update_item" } else { "End it with set_condition" };
    let what = match deed {
        Deed::Speak => "speak a spell",
        Deed::RegainHp => "regain HP",
        Deed::UseMagic => "use magic",
        Deed::ChangeForm => "change form",
        Deed::HarmSource => "harm that target",
        Deed::ApproachSource => "move nearer to what it fears",
        other => other.word(),
    };
    let is_incapacitated = matches!(deed, Deed::Act | Deed::React);
    match cause {
        "" => format!("{who} cannot {what} while incapacitated (at 0 HP)."),
        _ if is_incapacitated && cause != "incapacitated" => {
            format!("{who} cannot {what} while incapacitated ({cause}). To overrule that, end it with set_condition.")
        }
        _ if Condition::from_word(cause).is_some() => {
            format!("{who} cannot {what} while {cause}. To overrule that, end it with set_condition.")
        }
        _ if deed == Deed::Cast => {
            format!("{who} cannot cast because of {cause}. {remedy}. To overrule that, give free.")
        }
        _ => format!("{who} cannot {what} because of {cause}. To overrule that, end it with set_condition."),
    }
}

fn forms(fitting: &Selection) -> String {
    let types = fitting.types.iter().map(|kind| format!("any {kind}"));
    let without: Vec<String> = fitting.without.iter().map(ToString::to_string).collect();
    let without = if without.is_empty() { String::new() } else { format!(" that cannot {}", without.join(" or ")) };
    fitting.names.iter().cloned().chain(types).collect::<Vec<_>>().join(" or ") + &without
}
