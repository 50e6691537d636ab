//! Resolves one intent. A [`Referee`] is one call's worth of that.
//!
//! Nobody leaves the world before [`Referee::settle`], so an id stays good for the whole action.

mod aim;
mod approach;
mod attack;
mod attack_roll;
mod budget;
mod casting;
mod contests;
mod d20;
mod damage;
mod damage_dice;
mod dice;
mod diversions;
mod effects;
mod exploring;
mod fight;
mod gear;
mod health;
mod inspiration;
mod legendary;
mod movement;
mod placing;
mod pools;
mod prices;
mod rests;
mod routes;
mod routines;
mod run;
mod saves;
mod spells;
mod summons;
mod time;
mod triggers;
mod turns;
mod twists;
mod uses;
mod zones;

use std::rc::Rc;

pub use attack::leads_to_attack;
pub use dice::{Dice, Throw};
pub use legendary::attacks_of_lunge;

use crate::content::{Ending, Feature};
use crate::derive::{Content, View};
use crate::event::{Audience, Event, Offer, Vitals, What};
use crate::intent::{Intent, Request, RollOptions, Taken, Thrown};
use crate::map::DoorState;
use crate::refusal::{Refusal, Result};
use crate::world::{Id, World};

/// Some hundreds for each combatant of the largest fight.
const MAX_STEPS: i64 = 100_000;

#[derive(Clone, Debug, Default)]
pub struct Resolution {
    pub events: Vec<Event>,
    pub offers: Vec<Offer>,
    /// Every throw, for resolving the same request again.
    pub thrown: Vec<Thrown>,
    /// The offers that were taken and never came up.
    pub unused: Vec<Taken>,
}

/// After a refusal the world may be half changed.
pub fn resolve(world: &mut World, content: &dyn Content, dice: &mut dyn Dice, request: &Request) -> Result<Resolution> {
    let mut referee = Referee {
        world,
        content,
        dice,
        roll_options: request.roll_options.clone(),
        has_real_dice: request.roll_options.has_real_dice() && !request.is_by_player,
        is_by_player: request.is_by_player,
        taken: request.taken.clone(),
        earlier: request.thrown.clone(),
        result: Resolution::default(),
        blow: None,
        strike: None,
        interruption: triggers::Interruption::default(),
        firing: Vec::new(),
        fired_out_of_turn: Vec::new(),
        leaving: Vec::new(),
        thinned: Vec::new(),
        emptied: Vec::new(),
        is_in_offer: false,
        choice: choice_of(&request.intent),
        ends_turn: request.ends_turn,
        has_turn_passed: false,
        steps_left: MAX_STEPS,
    };
    let has_passing_auras = !referee.world.fight.is_running && rolls_for_creatures(&request.intent);
    if has_passing_auras {
        referee.raise_party_auras();
    }
    // A turn that has just passed by itself is kept from the game master's next call, but its player can end it.
    if request.is_by_player || turns::is_played_in_turn(&request.intent, referee.world.fight.acting()) {
        referee.world.fight.has_passed_itself = false;
    }
    referee.note_play(&request.intent);
    let kept = referee.turn_to_keep(&request.intent);
    referee.ends_turn &= kept.is_none();
    // A check, such as one to stay hidden, is no move.
    let mover = match &request.intent {
        Intent::Test(..) | Intent::Contest(..) => None,
        other => other.actor(),
    };
    let stirred = mover.map(|who| (who, referee.own_effects(who, &|effect| effect.ends_at(Ending::Acts))));
    referee.carry_out(&request.intent)?;
    referee.run_emptied()?;
    if let Some((who, effects)) = stirred {
        effects.into_iter().try_for_each(|number| referee.end_effect(who, number))?;
    }
    if has_passing_auras {
        referee.end_zones(&|zone| zone.casting.is_none());
    }
    referee.settle()?;
    if let Some(acting) = kept {
        referee.keep_turn(&acting, &request.intent);
    }
    if !matches!(request.intent, Intent::NextTurn | Intent::StartFight(..)) {
        referee.conclude()?;
    }
    referee.look_around();
    Ok(referee.finish())
}

fn choice_of(intent: &Intent) -> Option<String> {
    match intent {
        Intent::Attack(swing) => swing.choice.clone(),
        Intent::Cast(cast) => cast.aim.choice.clone(),
        _ => None,
    }
}

/// Whether an aura of the party's could matter to it. Outside a fight, auras stand only for such a call.
fn rolls_for_creatures(intent: &Intent) -> bool {
    match intent {
        Intent::Test(_, roll, _) => roll.is_save(),
        other => matches!(other, Intent::Attack(_) | Intent::Cast(_) | Intent::Use(..) | Intent::Improvise(..)),
    }
}

struct Referee<'a> {
    world: &'a mut World,
    content: &'a dyn Content,
    dice: &'a mut dyn Dice,
    /// What is left of the real dice.
    roll_options: RollOptions,
    /// The table rolls its own dice, and so the saves that follow from this call too.
    has_real_dice: bool,
    is_by_player: bool,
    /// What is left of the offers that are taken, and of the throws of the last resolution.
    taken: Vec<Taken>,
    earlier: Vec<Thrown>,
    result: Resolution,
    /// Damage that has been rolled and has not landed yet.
    blow: Option<damage::IncomingDamage>,
    /// The attack that has hit, while its steps run.
    strike: Option<attack::Strike>,
    /// What the triggers of the current hook have changed.
    interruption: triggers::Interruption,
    /// The triggers that are running, each with its bearer. None of them sets itself off.
    firing: Vec<(Id, String)>,
    /// Outside a fight, a call counts as a turn.
    fired_out_of_turn: Vec<(Id, String)>,
    /// Those who leave the fight when the action is over.
    leaving: Vec<(Id, crate::world::Exit)>,
    /// The castings that have lost an effect, and may have nothing left.
    thinned: Vec<i64>,
    /// The features whose last use has been spent, each with its bearer. What hangs on that waits for the action's end.
    emptied: Vec<(Id, Rc<Feature>)>,
    /// `roll_options` is that of an offer that was taken.
    is_in_offer: bool,
    /// The call's `choice`, which a trigger may take too.
    choice: Option<String>,
    /// The call passes the turn afterwards.
    ends_turn: bool,
    /// A turn has begun in this call, since it last passed one itself.
    has_turn_passed: bool,
    steps_left: i64,
}

impl Referee<'_> {
    fn view(&self) -> View<'_> {
        View::new(self.world, self.content)
    }

    fn carry_out(&mut self, intent: &Intent) -> Result<()> {
        match intent {
            Intent::Attack(swing) => self.attack_action(swing),
            Intent::Cast(cast) => self.cast(cast),
            Intent::Use(who, name, aim) => self.use_action(who, name, aim),
            Intent::Improvise(who, feature, aim) => self.improvise(who.as_ref(), feature, aim),
            Intent::Escape(who) => self.escape(who),
            Intent::Test(who, roll, dc) => who.iter().try_for_each(|who| self.test_asked(who, *roll, *dc)),
            Intent::Contest(first, second) => self.contest_asked(first, second),
            Intent::Passive(who, roll, dc) => {
                self.test_passively(who, *roll, *dc);
                Ok(())
            }
            Intent::ToolTest(who, ability, tool, dc) => {
                who.iter().try_for_each(|who| self.test_with_tool(who, *ability, tool, *dc))
            }
            Intent::Harm(who, harm) => who.iter().try_for_each(|who| self.harm(who, harm)),
            Intent::Heal(who, amount) => who.iter().try_for_each(|who| self.heal_asked(who, *amount)),
            Intent::GrantTemporary(who, amount) => who.iter().try_for_each(|who| {
                self.require_hit_points(who)?;
                self.grant_temporary(who, *amount, None);
                Ok(())
            }),
            Intent::DeathSave(who, outcome) => self.record_death_save(who, *outcome),
            Intent::Correct(who, correction) => {
                self.raise_auras(who);
                self.correct(who, correction)
            }
            Intent::Afflict(who, condition, turns, force) => {
                who.iter().try_for_each(|who| self.afflict(who, *condition, *turns, *force))
            }
            Intent::Lift(who, condition) => who.iter().try_for_each(|who| self.lift(who, *condition)),
            Intent::Dismiss(who, name) => who.iter().try_for_each(|who| self.dismiss(who, name)),
            Intent::Concentrate(who, spell) => self.concentrate(who, spell.as_deref()),
            Intent::LayOut(map) => {
                self.lay_out(map);
                Ok(())
            }
            Intent::Return(map, visit) => {
                self.change_map(map, visit.clone());
                self.settle_tokens();
                Ok(())
            }
            Intent::PutMapAway => {
                self.put_map_away();
                Ok(())
            }
            Intent::SetDoor(door, state) => self.set_door(None, *door, *state),
            Intent::Reveal(squares) => {
                self.reveal(squares);
                Ok(())
            }
            Intent::Gather(who) => self.gather(who),
            Intent::Travel(journey) => self.travel(journey),
            Intent::Place(placements) => self.place_all(placements),
            Intent::Move(order) => self.move_asked(order),
            Intent::StartFight(recruits, map) => self.start_fight(recruits, map.as_ref()),
            Intent::Join(recruits) => self.join_fight(recruits),
            Intent::Leave(who, exit) => {
                self.leaving.push((who.clone(), *exit));
                Ok(())
            }
            Intent::Erase(who) => self.erase(who),
            Intent::NextTurn => self.pass_turn(),
            Intent::EndFight => self.end_fight(),
            Intent::SpendLegendaryActions(who, cost) => self.spend_legendary_ahead(who, *cost),
            Intent::SpendLegendaryResistance(who) => self.spend_resistance(who),
            Intent::SpendReaction(who) => self.spend_reaction(who),
            Intent::PassTime(seconds) => self.pass_time_asked(*seconds),
            Intent::Rest(who, kind, hit_dice) => self.rest(who, *kind, *hit_dice),
            Intent::SpendHitDie(who) => self.spend_hit_die(who),
        }
    }

    /// Ends what has lost its hold, and takes out those who leave. That may start a turn, and so bring more of both.
    fn settle(&mut self) -> Result<()> {
        loop {
            self.count_step()?;
            self.end_what_lost_its_hold()?;
            self.end_spent_spells()?;
            if self.drop_from_the_air()? {
                continue;
            }
            if self.leaving.is_empty() {
                self.forget_ended_grants();
                return Ok(());
            }
            self.take_out_leavers()?;
        }
    }

    fn finish(mut self) -> Resolution {
        let mut offers: Vec<Offer> = Vec::new();
        for offer in std::mem::take(&mut self.result.offers) {
            if !offers.iter().any(|known| known.who == offer.who && known.option == offer.option) {
                offers.push(offer);
            }
        }
        Resolution { offers, unused: self.taken, ..self.result }
    }

    fn count_step(&mut self) -> Result<()> {
        self.steps_left -= 1;
        if self.steps_left < 0 { Err(Refusal::Endless) } else { Ok(()) }
    }

    fn tell(&mut self, who: &Id, what: What) {
        self.tell_of(Some(who), what);
    }

    fn tell_of(&mut self, who: Option<&Id>, what: What) {
        let is_seen = |id: &Id| self.world.creature(id).is_seen();
        let is_public = match &what {
            _ if self.roll_options.secret || !who.is_none_or(is_seen) => false,
            What::Attacked(attack) => is_seen(&attack.target),
            What::DoorSet(_, state) if *state != DoorState::Open => false,
            What::Moved(_) | What::DoorSet(..) | What::Dropped(_) => who.is_some_and(|who| self.view().is_located(who)),
            What::Failed(..)
            | What::Note(_)
            | What::Left(..)
            | What::Text(_)
            | What::Recharge { .. }
            | What::Spared(_) => false,
            What::StayedBehind(_)
            | What::SatOut(_)
            | What::Overran(_)
            | What::TurnStays
            | What::TurnKept
            | What::NoDeathSave
            | What::Passive(..)
            | What::Noticed(_) => false,
            What::CouldLeap(_)
            | What::OnlyNamed
            | What::NothingToDispel
            | What::Outdone(_)
            | What::Proof(..)
            | What::Displaced(_) => false,
            What::Tested(tested) if tested.kind == crate::content::Roll::Initiative => {
                who.is_some_and(|who| self.world.creature(who).is_character())
            }
            What::SpentSlot(_)
            | What::RegainedSlot(_)
            | What::Emptied(_)
            | What::SheetEdited(_)
            | What::SpentUse { .. }
            | What::SpentLegendary { .. }
            | What::SpentResistance(_)
            | What::Concentrates(_)
            | What::ConcentrationDue(..)
            | What::SpellEnded(_) => who.is_some_and(|who| self.world.creature(who).is_party()),
            What::Tallied { .. } | What::Stabilized | What::Fell(_) => {
                who.is_some_and(|who| self.world.creature(who).known_tally.is_none())
            }
            _ => true,
        };
        let audience = if is_public { Audience::Everyone } else { Audience::GameMaster };
        self.result.events.push(Event { who: who.cloned(), audience, what });
    }

    /// The same words are passed on once in a call.
    fn tell_once(&mut self, what: What) {
        let words = |what: &What| match what {
            What::Note(text) | What::Left(_, text) | What::Text(text) => Some(text.clone()),
            _ => None,
        };
        let own = words(&what);
        if own.as_ref().is_some_and(|own| !own.is_empty())
            && !self.result.events.iter().any(|it| words(&it.what) == own)
        {
            self.tell_of(None, what);
        }
    }

    fn vitals(&self, id: &Id) -> Vitals {
        let (creature, max) = (self.world.creature(id), self.view().max_hit_points(id).unwrap_or(0));
        Vitals { hp: creature.hit_points(), max, temporary: creature.temporary }
    }

    /// Whether it is dead, or has left.
    fn is_gone(&self, id: &Id) -> bool {
        !self.world.has(id) || self.world.creature(id).is_dead() || self.leaving.iter().any(|(leaver, _)| leaver == id)
    }
}
