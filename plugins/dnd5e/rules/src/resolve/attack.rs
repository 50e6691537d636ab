//! An attack, with a weapon or a spell, and what a hit does.

use std::rc::Rc;

use super::Referee;
use super::damage::Roller;
use super::damage_dice::FirstDice;
use super::run::{Pass, Run};
use super::triggers::{HeldTrigger, Occasion};
use crate::amount::Amount;
use crate::content::{
    Attack, Deed, Ending, Feature, Formula, Hook, Modifier, Predicate, Roll, Step, Targeting, attack_in, damage_in,
};
use crate::derive::{Action, Facts};
use crate::event::What;
use crate::intent::{Aim, Extra, Swing, Taken};
use crate::map::FEET;
use crate::map::sight::Cover;
use crate::refusal::{Refusal, Result};
use crate::world::Id;

const PAST_ANY_REACH: i64 = 15;

/// An attack that has hit, while its damage is gathered.
pub(super) struct Strike {
    pub attacker: Id,
    pub victim: Id,
    pub facts: Facts,
    /// How many times its dice are rolled.
    pub times: i64,
    /// In place of the first part's amount.
    pub two_handed: Option<Formula>,
    /// What the call adds, and the dice that the attacker's modifiers do, until they have been.
    pub riders: Option<Vec<Extra>>,
    pub added_dice: Vec<(String, Amount)>,
    pub is_taking_riders: bool,
    /// How many dice its first part may add to itself.
    pub explosions: i64,
    pub first_dice: Option<FirstDice>,
}

impl Referee<'_> {
    /// The best melee attack of a trigger's bearer, or the one that the offer was taken with.
    pub(super) fn strike_in_passing(&mut self, run: &Run, target: &Id) -> Result<()> {
        let Some(attacker) = run.owner.clone() else { return Ok(()) };
        let swing = Swing { attacker, target: target.clone(), reaction: true, ..run.swing.clone().unwrap_or_default() };
        self.swing(&swing, true)
    }

    /// Of the weapons that the call's choice holds a word of, the first.
    pub(super) fn attack_with_weapon(&mut self, run: &Run, target: &Id) -> Result<()> {
        let Some(attacker) = run.source.clone() else { return Err(Refusal::NeedsSource) };
        let choice = run.aim.choice.as_deref().unwrap_or_default().to_lowercase();
        let is_named =
            |name: &String| name.to_lowercase().split(' ').any(|word| choice.split(' ').any(|it| it == word));
        let weapons = self.view().actions(&attacker).into_iter().filter(|action| action.feature.is_attack());
        let action = weapons.map(|action| action.feature.name.clone()).find(is_named);
        self.swing(&Swing { attacker, target: target.clone(), action, ..Swing::default() }, true)
    }

    pub(super) fn strike_beside(&mut self, run: &Run, target: &Id) -> Result<()> {
        let (Some(attacker), Some(cause)) = (run.owner.clone(), &run.cause) else { return Ok(()) };
        let Some(target) = self.view().foe_beside(&attacker, target) else { return Ok(()) };
        let (action, two_handed) = (cause.name.as_deref().map(str::to_owned), cause.two_handed);
        let swing = Swing { attacker, target, action, two_handed, without_modifier: true, ..Swing::default() };
        // Of what the call gives, it gets only the real dice that no later attack is to have.
        let (mut given, takes_dice) = (std::mem::take(&mut self.roll_options), self.is_in_offer || !cause.leaves_dice);
        self.roll_options.secret = given.secret;
        if takes_dice {
            self.roll_options.roll = given.roll.take();
            self.roll_options.rolls = std::mem::take(&mut given.rolls);
            self.roll_options.sums = std::mem::take(&mut given.sums);
        }
        let result = self.swing(&swing, false);
        given.rolls.append(&mut self.roll_options.rolls);
        given.sums.append(&mut self.roll_options.sums);
        self.roll_options = given;
        result
    }

    /// The best ranged attack of an action's user.
    pub(super) fn shoot_in_passing(&mut self, run: &Run, target: &Id) -> Result<()> {
        let Some(attacker) = run.owner.clone() else { return Ok(()) };
        let feet = self.view().feet_between(&attacker, target).unwrap_or(0).max(PAST_ANY_REACH);
        let best = self.view().best_attack(&attacker, Some(feet), true, false);
        let action = Some(best.ok_or_else(|| Refusal::NoAttack(attacker.clone()))?.feature.name.clone());
        self.swing(&Swing { attacker, target: target.clone(), action, thrown: true, ..Swing::default() }, true)
    }

    pub(super) fn require_alive(&self, target: &Id, attack: &str) -> Result<()> {
        if self.world.creature(target).is_dead() {
            let alive = Predicate::Not(Box::new(Predicate::Dead));
            return Err(Refusal::UnfitTarget(target.clone(), attack.to_owned(), alive));
        }
        Ok(())
    }

    fn feet_of(&self, swing: &Swing) -> Option<i64> {
        if swing.reaction { Some(FEET) } else { self.view().feet_between(&swing.attacker, &swing.target) }
    }

    pub(super) fn action_for(&self, swing: &Swing) -> Result<Action> {
        let (view, attacker) = (self.view(), &swing.attacker);
        match &swing.action {
            Some(name) => {
                view.action(attacker, name).ok_or_else(|| Refusal::NoSuchAction(attacker.clone(), name.clone()))
            }
            None => view
                .best_attack(attacker, self.feet_of(swing), swing.thrown, swing.off_hand)
                .ok_or_else(|| Refusal::NoAttack(attacker.clone())),
        }
    }

    pub(super) fn swing(&mut self, swing: &Swing, pays: bool) -> Result<()> {
        let (view, attacker, feet) = (self.view(), &swing.attacker, self.feet_of(swing));
        let plain = self.action_for(swing)?;
        let action = self.legendary_for(swing, &plain.feature.name).filter(|_| pays).unwrap_or(plain);
        let mut feature = Rc::clone(&action.feature);
        let reach = feature
            .target
            .as_ref()
            .and_then(|target| target.reach)
            .filter(|reach| feet.is_none_or(|feet| feet <= *reach));
        if self.world.creature(attacker).is_character()
            && !swing.thrown
            && reach.is_some_and(|reach| reach != view.reach(attacker))
        {
            self.world.creature_mut(attacker).reach = reach;
        }
        let aim = Aim { targets: vec![swing.target.clone()], choice: swing.choice.clone(), ..Aim::default() };
        let mut run = self.begin_action(Some(attacker), &action, &aim, pays)?;
        if let Some(reach) = swing.reach {
            let target = Targeting { reach: Some(reach), ignores_cover: reach > FEET, ..Targeting::default() };
            Rc::make_mut(&mut feature).target = Some(Box::new(target));
        }
        self.settle_coatings(attacker, &feature);
        let ammunition = self.ammunition_for(swing, &feature);
        let loaded = ammunition.as_ref().map(|ammunition| self.load(attacker, ammunition)).transpose()?;
        run.swing = Some(Swing { ammunition, ..swing.clone() });
        self.perform_feature(&mut run, &feature)?;
        loaded.map_or(Ok(()), |number| self.end_effect(attacker, number))?;
        self.wear_coatings(attacker, &feature)
    }

    /// Runs a feature, with its user's numbers for it as a weapon if it is one.
    pub(super) fn perform_feature(&mut self, run: &mut Run, feature: &Feature) -> Result<()> {
        if let Some((user, _)) = run.source.clone().zip(attack_in(&feature.steps).filter(|attack| !attack.spell)) {
            self.view().wield(&user, feature, &mut run.numbers, &mut run.facts);
        }
        let before = self.result.events.len();
        self.perform(run, feature.target.as_deref(), &feature.steps)?;
        let is_miss = |event: &crate::event::Event| matches!(&event.what, What::Attacked(attack) if !attack.is_hit);
        if !self.result.events[before..].iter().any(is_miss) {
            self.tell_words(feature);
        }
        Ok(())
    }

    pub(super) fn attack(&mut self, run: &mut Run, target: &Id, attack: &Attack) -> Result<()> {
        let Some(attacker) = run.source.clone() else { return Err(Refusal::NeedsSource) };
        if attacker == *target && run.link.is_none() {
            return Err(Refusal::AttacksItself(attacker));
        }
        self.require(&attacker, Deed::Attack)
            .or_else(|refusal| if run.link.is_some() { Ok(()) } else { Err(refusal) })?;
        let swing = run.swing.clone().unwrap_or_default();
        let (is_ranged, is_far, mut cover) = self.measure(run, &attacker, target, attack, &swing)?;
        let mut facts =
            Facts { roll: Some(Roll::Attack), is_attack: true, is_ranged, is_harmful: true, ..run.facts.clone() };
        (facts.two_handed, facts.off_hand) = (swing.two_handed, swing.off_hand);
        facts.is_followed = swing.is_followed || self.budget(&attacker).is_some_and(|it| it.attacks_left > 0);
        facts.leaves_dice = swing.is_followed;
        facts.knocks_out = swing.knocks_out && !is_ranged;
        facts.is_reaction = swing.reaction && self.world.fight.acting() != Some(&attacker);
        if attack.spell {
            (facts.is_magical, facts.is_weapon) = (true, false);
        }
        let drawn_by = self.drawer_of_shot(&attacker, target, &facts)?;
        if let Some(drawer) = &drawn_by {
            cover = self.view().cover(&attacker, drawer).min(Cover::ThreeQuarters);
        }
        let target = drawn_by.as_ref().unwrap_or(target);
        let answer = self.fire(target, Hook::Targeted, Some(&attacker), &facts)?;
        if let Some(name) = answer.negated_by {
            self.tell(target, What::Negated(name));
            return Ok(());
        }
        let distance = self.eased(&attacker, target, &facts, (is_far, cover));
        let outer = (std::mem::replace(&mut run.facts, facts), run.cause.take(), run.numbers.modifier);
        if let Some(decoy) = answer.decoy {
            self.attack_decoy(run, (&attacker, target), attack, distance, decoy)?;
            (run.facts, run.cause, run.numbers.modifier) = outer;
            return Ok(());
        }
        let attacked = self.roll_to_hit(run, &attacker, target, attack, distance)?;
        (run.facts.mode, run.facts.face, run.facts.is_critical) =
            (attacked.roll.mode, attacked.roll.face, attacked.is_critical);
        let is_hit = attacked.is_hit;
        self.tell(&attacker, What::Attacked(Box::new(attacked)));
        for extra in &swing.extras {
            self.find_option(&attacker, target, &run.facts, extra)?;
        }
        self.after_attack_roll(&attacker, target)?;

        let keeps_modifier =
            || !self.view().standing(&attacker, &|it| matches!(it, Modifier::OffHandModifier)).is_empty();
        if swing.without_modifier || (swing.off_hand && !keeps_modifier()) {
            run.numbers.modifier = run.numbers.modifier.min(0);
        }
        let shared = std::mem::take(&mut run.shared);
        if is_hit {
            self.hit(run, &attacker, target, attack, swing)?;
        } else {
            let halves = |it: &Modifier| matches!(it, Modifier::HalfOnMiss);
            if attack.half || !self.view().sure(&attacker, Some(target), &run.facts, &halves).is_empty() {
                self.run_outcome(run, target, &attack.hit, Pass::HalfDamage)?;
            }
            self.run_outcome(run, target, &attack.miss, Pass::All)?;
            self.land(run)?;
            let deals = damage_in(&attack.hit).iter().filter_map(|part| part.kind).collect();
            self.fire(&attacker, Hook::Miss, Some(target), &Facts { deals, ..run.facts.clone() })?;
            self.fire(target, Hook::MissedBy, Some(&attacker), &run.facts)?;
        }
        (run.shared, (run.facts, run.cause, run.numbers.modifier)) = (shared, outer);
        run.facts.has_hit |= is_hit;
        Ok(())
    }

    /// Refuses a target that is too far away. Says whether the attack is ranged and at long range, and gives the cover.
    pub(super) fn measure(
        &self,
        run: &Run,
        attacker: &Id,
        target: &Id,
        attack: &Attack,
        swing: &Swing,
    ) -> Result<(bool, bool, Cover)> {
        let (view, name) = (self.view(), run.name.to_string());
        let targeting = run.targeting.clone().unwrap_or_default();
        if swing.thrown && targeting.range.is_none() {
            return Err(Refusal::NotThrown(name));
        }
        let reach = if swing.thrown { None } else { targeting.reach.map(|reach| reach.max(FEET)) };
        if swing.reaction && reach.is_some() {
            return Ok((false, false, Cover::None));
        }
        let feet = view.feet_between(attacker, target);
        let is_melee = reach.is_some_and(|reach| targeting.range.is_none() || feet.is_none_or(|feet| feet <= reach));
        if let Some((from, most)) = run.leapt_from.as_ref().zip(targeting.leaps) {
            return match view.feet_between(from, target).filter(|feet| *feet > most) {
                Some(feet) => Err(Refusal::OutOfRange(from.clone(), target.clone(), name, feet, most)),
                None => Ok((true, false, Cover::None)),
            };
        }
        let limit = if is_melee { reach } else { targeting.long.or(targeting.range) };
        if let Some((feet, limit)) = feet.zip(limit).filter(|(feet, limit)| feet > limit) {
            let refusal = if is_melee { Refusal::OutOfReach } else { Refusal::OutOfRange };
            return Err(refusal(attacker.clone(), target.clone(), name, feet, limit));
        }
        let is_direct = limit.is_some() && (is_melee || !attack.melee) && !targeting.ignores_cover;
        let cover = if is_direct { view.cover(attacker, target) } else { Cover::None };
        if cover == Cover::Total {
            return Err(Refusal::TotalCover(attacker.clone(), target.clone()));
        }
        let is_ranged = !is_melee && !attack.melee && targeting.range.is_some();
        Ok((is_ranged, is_ranged && feet.zip(targeting.range).is_some_and(|(feet, normal)| feet > normal), cover))
    }

    /// Hit or miss, an attack gives away a hiding place and ends what an attack ends.
    pub(super) fn after_attack_roll(&mut self, attacker: &Id, target: &Id) -> Result<()> {
        let is_foe = self.view().are_foes(attacker, target);
        if let Some(combatant) = self.world.fight.combatant_mut(attacker) {
            combatant.is_fighting |= is_foe;
        }
        self.set_hidden(attacker, false);
        if self.world.creature(target).is_party() || self.view().is_party(target) {
            self.notice(attacker);
        } else if self.world.creature(attacker).is_unnoticed {
            self.look_around();
        }
        self.end_effects_at(attacker, Ending::Attacks)
    }

    fn hit(&mut self, run: &mut Run, attacker: &Id, target: &Id, attack: &Attack, swing: Swing) -> Result<()> {
        let offers = self.result.offers.len();
        let explosions = attack.explodes.as_ref().map_or(0, |most| self.amount(run, target, most).constant);
        let outer = self.strike.replace(Strike {
            attacker: attacker.clone(),
            victim: target.clone(),
            facts: run.facts.clone(),
            times: if run.facts.is_critical { attack.critical_times.unwrap_or(2) } else { 1 },
            two_handed: if swing.two_handed { attack.two_handed.clone() } else { None },
            riders: Some(swing.extras),
            added_dice: Vec::new(),
            is_taking_riders: false,
            explosions,
            first_dice: None,
        });
        self.run_outcome(run, target, &attack.hit, Pass::All)?;
        self.land(run)?;
        self.strike = outer;
        // More damage is nothing to one who has fallen without it.
        if self.is_gone(target) {
            let later = self.result.offers.split_off(offers);
            self.result
                .offers
                .extend(later.into_iter().filter(|offer| !matches!(offer.hook, Some(Hook::Hit | Hook::HitBy))));
        }
        self.fire(attacker, Hook::AfterHit, Some(target), &Facts { damage: run.numbers.damage, ..run.facts.clone() })?;
        self.fire(target, Hook::AfterHitBy, Some(attacker), &run.facts).map(drop)
    }

    /// Adds to the blow what the call gives, in its order, and then what the two creatures' features do.
    pub(super) fn take_riders(&mut self, run: &mut Run) -> Result<()> {
        let Some(strike) = &mut self.strike else { return Ok(()) };
        let Some(extras) = strike.riders.take() else { return Ok(()) };
        let (attacker, victim, facts) = (strike.attacker.clone(), strike.victim.clone(), strike.facts.clone());
        let (added_dice, mut chosen) = (std::mem::take(&mut strike.added_dice), Vec::new());
        strike.is_taking_riders = true;
        let occasion = Occasion { bearer: &attacker, hook: Hook::Hit, other: Some(&victim), facts: &facts };
        for extra in &extras {
            match (extra, self.find_option(&attacker, &victim, &facts, extra)?) {
                (Extra::Option(_, level), Some(armed)) => {
                    chosen.push(armed.name().to_owned());
                    self.run_trigger(occasion, &armed, Taken { level: *level, ..Taken::default() })?;
                }
                (Extra::Dice(part), _) => self.add_damage(run, &victim, part, Roller::Rider)?,
                _ => {}
            }
        }
        for (name, dice) in added_dice {
            let part = crate::content::Part { amount: (&dice).into(), kind: None };
            self.add_damage(&mut Run { name: name.into(), ..run.clone() }, &victim, &part, Roller::Rider)?;
        }
        self.fire_where(occasion, &|armed| !chosen.iter().any(|name| name == armed.name()))?;
        self.fire(&victim, Hook::HitBy, Some(&attacker), &facts)?;
        if let Some(strike) = &mut self.strike {
            strike.is_taking_riders = false;
        }
        Ok(())
    }

    /// The trigger behind an option that is chosen ahead. Refuses one that the rules do not allow for this attack.
    fn find_option(&self, attacker: &Id, target: &Id, facts: &Facts, extra: &Extra) -> Result<Option<HeldTrigger>> {
        let Extra::Option(name, level) = extra else { return Ok(None) };
        // Of a name with a colon, what follows that will do.
        let is_it =
            |own: &str| [own].into_iter().chain(own.rsplit(": ").next()).any(|it| it.eq_ignore_ascii_case(name));
        let armed = self.armed(attacker, Hook::Hit).into_iter().find(|armed| is_it(armed.name()));
        let armed = armed.ok_or_else(|| Refusal::NoSuchOption(attacker.clone(), name.clone()))?;
        self.check_trigger(Occasion { bearer: attacker, hook: Hook::Hit, other: Some(target), facts }, &armed, *level)?;
        Ok(Some(armed))
    }
}

/// Whether it is an attack, or does nothing but make one of its user's.
pub fn leads_to_attack(feature: &Feature, actions: &[Action]) -> bool {
    let is_attack = |name: &String| actions.iter().any(|it| it.feature.name == *name && it.feature.is_attack());
    feature.is_attack() || matches!(&feature.steps[..], [Step::Use(name)] if is_attack(name))
}
