//! Runs a list of steps on one target.

use std::rc::Rc;

use super::Referee;
use super::damage::Roller;
use super::triggers::{Consent, HeldTrigger};
use crate::amount::Amount;
use crate::content::{
    Branch, Choice, Feature, Formula, Interrupt, Party, Predicate, SpellGrant, Step, Table, Targeting, Twist,
    all_steps, damage_in,
};
use crate::derive::{Facts, Link, Scope, Truth};
use crate::event::{Offer, Purpose, Rested, SheetEdit, What};
use crate::intent::{Aim, HitDice, Swing};
use crate::map::area::PlacedArea;
use crate::refusal::{Refusal, Result};
use crate::terms::Rest;
use crate::world::{Exit, Id, Numbers, Timer};

/// Which of a list's steps are run.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Pass {
    #[default]
    All,
    /// Those that are for each target of an activity, and then those that are for the activity as a whole.
    EachTarget,
    Once,
    /// Its damage alone, halved.
    HalfDamage,
}

/// One action, spell or trigger while it runs.
#[derive(Clone, Default)]
pub(super) struct Run {
    pub name: Rc<str>,
    pub source: Option<Id>,
    /// Whose ability modifiers a formula means: the user, or a trigger's bearer.
    pub owner: Option<Id>,
    pub other: Option<Id>,
    pub numbers: Numbers,
    /// What this action is. In a trigger, `cause` is what set it off, and predicates ask about that.
    pub facts: Facts,
    pub cause: Option<Facts>,
    /// What this trigger is part of.
    pub link: Option<Link>,
    pub is_trigger: bool,
    /// The feature whose uses its steps spend and regain.
    pub feature: Option<Rc<Feature>>,
    /// What has changed this casting, each with its name. Their formulas are numbers by now.
    pub twists: Vec<(Rc<str>, Twist)>,
    /// What the effects, zones and summons of one casting share. It is given when the first needs it.
    pub casting: Option<i64>,
    /// How long its spell lasts.
    pub timer: Option<Timer>,
    pub aim: Rc<Aim>,
    pub targeting: Option<Rc<Targeting>>,
    /// On a map: where its area lies, and what that spreads from.
    pub area: Option<Rc<PlacedArea>>,
    pub swing: Option<Swing>,
    pub missile: Option<i64>,
    /// The target that its attack has gone on from.
    pub leapt_from: Option<Id>,
    pub pass: Pass,
    pub halves_damage: bool,
    /// Its next d20 is the call's main roll.
    pub is_main: bool,
    /// It may be aimed at nobody now, since it can be used again.
    pub can_wait: bool,
    /// A spell that raises this creature's maximum a second time heals it only by the rise.
    pub most_healing: Option<(Id, i64)>,
    /// The amounts that are rolled once for all targets, by the address of their formula.
    pub shared: Vec<(usize, i64)>,
    /// Whether each `if` held for a target, by its address. What runs once follows that.
    pub branches: Vec<(usize, bool)>,
}

impl Run {
    pub fn of_trigger(armed: &HeldTrigger, scope: Scope<'_>, other: Option<Id>) -> Self {
        let (name, numbers): (Rc<str>, _) = (armed.name().into(), scope.numbers);
        let has_area = matches!(armed.holding.link, Link::Zone(..));
        Self {
            facts: Facts { has_area, ..facts_of(&name, numbers, &armed.trigger().steps) },
            name,
            source: scope.source.cloned(),
            owner: Some(scope.subject.clone()),
            other,
            numbers,
            cause: Some(scope.facts.clone()),
            link: Some(armed.holding.link.clone()),
            is_trigger: true,
            feature: if let Link::Feature(feature) = &armed.holding.link { Some(Rc::clone(feature)) } else { None },
            casting: armed.holding.casting,
            ..Self::default()
        }
    }

    pub fn of_action(name: &str, user: Option<&Id>, numbers: Numbers, steps: &[Step], aim: &Aim) -> Self {
        let (name, user): (Rc<str>, _) = (name.into(), user.cloned());
        Self {
            facts: facts_of(&name, numbers, steps),
            name,
            source: user.clone(),
            owner: user.clone(),
            other: user,
            numbers,
            aim: Rc::new(aim.clone()),
            is_main: true,
            ..Self::default()
        }
    }

    pub fn scope<'s>(&'s self, subject: &'s Id) -> Scope<'s> {
        Scope {
            subject,
            other: self.other.as_ref(),
            source: self.source.as_ref(),
            owner: self.owner.as_ref(),
            weapon: self.item().unwrap_or(&self.name),
            numbers: self.numbers,
            facts: self.cause.as_ref().unwrap_or(&self.facts),
        }
    }

    /// The item whose feature this is.
    pub fn item(&self) -> Option<&str> {
        self.feature.as_ref().map(|feature| feature.item.as_str()).filter(|item| !item.is_empty())
    }

    /// The facts that predicates ask about.
    pub fn seen_facts(&mut self) -> &mut Facts {
        self.cause.as_mut().unwrap_or(&mut self.facts)
    }
}

fn facts_of(name: &Rc<str>, numbers: Numbers, steps: &[Step]) -> Facts {
    Facts {
        name: Some(Rc::clone(name)),
        spell_level: numbers.is_spell.then_some(numbers.slot),
        is_magical: numbers.is_magical,
        is_harmful: all_steps(steps).iter().any(|step| matches!(step, Step::Attack(_) | Step::Damage(_) | Step::Kill)),
        ..Facts::default()
    }
}

/// Whether a step is for an activity as a whole, and not for each of its targets.
pub(super) fn runs_once(step: &Step) -> bool {
    let places = matches!(step, Step::Zone(_) | Step::Summon(_) | Step::MoveZone(_) | Step::DriftZone(_));
    places || matches!(step, Step::EndSpell | Step::Ruin | Step::Become(_) | Step::Note(_) | Step::Left(_))
}

impl Referee<'_> {
    /// Runs steps, and lands their damage. A blow that is under way goes on, and takes what is for its own victim.
    pub(super) fn run_apart(&mut self, run: &mut Run, target: &Id, steps: &[Step]) -> Result<()> {
        if self.strike.as_ref().is_some_and(|strike| strike.is_taking_riders && strike.victim == *target) {
            return self.run(run, target, steps);
        }
        let outer = (self.blow.take(), self.strike.take());
        self.run(run, target, steps)?;
        self.land(run)?;
        (self.blow, self.strike) = outer;
        Ok(())
    }

    pub(super) fn run(&mut self, run: &mut Run, target: &Id, steps: &[Step]) -> Result<()> {
        for step in steps {
            self.count_step()?;
            let is_flow = matches!(step, Step::If(_) | Step::Choose(_));
            let is_words = matches!(step, Step::Note(_) | Step::Left(_));
            let is_due = match run.pass {
                Pass::All => true,
                Pass::EachTarget => !runs_once(step) || is_words,
                Pass::Once => {
                    runs_once(step) || (is_flow && all_steps(std::slice::from_ref(step)).into_iter().any(runs_once))
                }
                Pass::HalfDamage => {
                    matches!(step, Step::Damage(_)) || (is_flow && !damage_in(std::slice::from_ref(step)).is_empty())
                }
            };
            if !is_due {
                continue;
            }
            if !joins_the_blow(step) {
                self.land(run)?;
            }
            if is_flow || outlives_its_target(step) || !self.is_gone(target) {
                self.step(run, target, step)?;
            } else if matches!(step, Step::Heal(_) | Step::HealShared(_) | Step::HealUpTo(..))
                && run.is_main
                && run.aim.targets.len() == 1
            {
                return Err(Refusal::HealsTheDead(target.clone()));
            }
        }
        Ok(())
    }

    /// Runs the steps that follow from a roll, all of them, with none of them the call's main roll.
    pub(super) fn run_outcome(&mut self, run: &mut Run, target: &Id, steps: &[Step], pass: Pass) -> Result<()> {
        let outer = (std::mem::replace(&mut run.pass, pass), std::mem::take(&mut run.is_main));
        let result = self.run(run, target, steps);
        (run.pass, run.is_main) = outer;
        result
    }

    pub(super) fn amount(&self, run: &Run, target: &Id, formula: &Formula) -> Amount {
        self.view().evaluate(formula, run.scope(target))
    }

    /// A formula as a number. Its dice, if any, are rolled by the server.
    pub(super) fn number(&mut self, run: &Run, target: &Id, formula: &Formula) -> i64 {
        let amount = self.amount(run, target, formula);
        self.roll_quietly(run.source.as_ref(), &run.name, &amount)
    }

    /// What is unknown is taken as false, and offered under the name of the action.
    pub(super) fn holds(&mut self, run: &Run, target: &Id, test: &Predicate) -> bool {
        let (truth, who) = (self.view().test(test, run.scope(target)), run.owner.as_ref().unwrap_or(target));
        if truth != Truth::Unknown {
            return truth == Truth::Yes;
        }
        let option = if run.link.is_some() { format!("{} (more)", run.name) } else { run.name.to_string() };
        match self.consent(who, &option, true) {
            Consent::Given(_) => return true,
            Consent::Withheld => {}
            Consent::Unasked => {
                let (who, proviso) = (who.clone(), Some(self.view().deciding_part(test, run.scope(target))));
                let other = Some(target.clone());
                self.result.offers.push(Offer {
                    who,
                    option,
                    cost: Vec::new(),
                    proviso,
                    needs_to_be_inside: false,
                    hook: None,
                    other,
                });
            }
        }
        false
    }

    fn step(&mut self, run: &mut Run, target: &Id, step: &Step) -> Result<()> {
        match step {
            Step::Attack(attack) => self.attack(run, target, attack)?,
            Step::Save(save) => self.save(run, target, save)?,
            Step::Check(check) => self.check(run, target, check)?,
            Step::Contest(contest) => self.contest_by_step(run, target, contest)?,
            Step::Damage(part) => self.add_damage(run, target, part, Roller::Action)?,
            Step::Heal(amount) => self.heal_by_step(run, target, amount, None)?,
            Step::HealShared(pool) => self.heal_by_step(run, target, pool, Some(self.vitals(target).max))?,
            Step::HealUpTo(pool, most) => {
                let most = self.number(run, target, most);
                self.heal_by_step(run, target, pool, Some(most))?;
            }
            Step::Temporary(amount) => {
                let amount = self.roll_shared(run, target, amount, (Purpose::Temporary, None))?;
                let casting = self.casting_of(run);
                self.grant_temporary(target, amount, Some(casting));
            }
            Step::LoseTemporary => self.lose_temporary(run, target),
            Step::Apply(def) => drop(self.apply(run, target, def)?),
            Step::Proof(span) => self.grant_proof(run, target, span)?,
            Step::Cure(cure) => self.cure(run, target, cure)?,
            Step::Dispel(level) => self.dispel(run, target, level)?,
            Step::DispelOne => self.dispel_one(run, target)?,
            Step::End => self.end_link(run)?,
            Step::EndElsewhere => self.end_elsewhere(run, target)?,
            Step::EndSpell => self.end_casting(run.casting, false)?,
            Step::Push(feet) => self.push(run, target, feet)?,
            Step::Teleport(feet) => self.teleport(run, target, feet)?,
            Step::Move(feet) => drop(self.grant_movement(run, target, feet)),
            Step::MoveFreely(feet) => {
                let feet = self.grant_movement(run, target, feet);
                self.world.fight.combatant_mut(target).into_iter().for_each(|it| it.free_feet = feet);
            }
            Step::Depart => self.leaving.push((target.clone(), Exit::Fled)),
            Step::Hide => self.set_hidden(target, true),
            Step::Sneak => self.sneak(run, target)?,
            Step::Dash => {
                self.dash(target);
                self.tell(target, What::MayMove(self.view().movement_left(target)));
            }
            Step::Disengage => self.disengage(target),
            Step::ExtraAction => self.grant_action(target),
            Step::Alert => self.alert(target),
            Step::Inspire => self.set_inspired(target, true),
            Step::Concentrate(span) => self.concentrate_by_step(run, target, span)?,
            Step::Zone(def) => self.make_zone(run, def)?,
            Step::MoveZone(feet) => self.move_zone(run, *feet)?,
            Step::DriftZone(feet) => self.drift_zone(run, *feet)?,
            Step::Summon(summon) => self.summon(run, summon)?,
            Step::Split => self.split(target)?,
            Step::Transform(transform) => self.transform(run, target, transform)?,
            Step::Revert => self.end_forms(target, false)?,
            Step::ShortRest => self.recover(target, Rest::Short, HitDice::UpTo(0), &[], false)?,
            Step::SpendHitDie => self.spend_hit_dice(target, HitDice::Exactly(1), &[], &mut Rested::default())?,
            Step::Kill => self.kill_by_step(run, target)?,
            Step::Drop => self.drop_to_zero(target, run.source.as_ref(), &run.facts, false)?,
            Step::Stabilize => self.stabilize(target)?,
            Step::DeadWithin(span) => self.require_dead_within(run, target, span)?,
            Step::Revive(hit_points) => self.revive(run, target, hit_points)?,
            Step::Exhaust(levels) => self.exhaust(target, *levels)?,
            Step::Raise(ability, amount, most) => self.raise_score(run, target, *ability, amount, *most),
            Step::Expertise(skill) => self.tell(target, What::SheetEdited(SheetEdit::Expertise(*skill))),
            Step::Experience(points) => self.tell(target, What::SheetEdited(SheetEdit::Experience(*points))),
            Step::Ruin => self.ruin_item(run, None),
            Step::Become(name) => self.ruin_item(run, Some(name)),
            Step::Use(name) => self.use_in_passing(run, target, name)?,
            Step::Strike => self.strike_in_passing(run, target)?,
            Step::StrikeWithItem(feet) => self.strike_with_item(run, target, *feet)?,
            Step::WeaponAttack => self.attack_with_weapon(run, target)?,
            Step::StrikeBeside => self.strike_beside(run, target)?,
            Step::Shoot => self.shoot_in_passing(run, target)?,
            Step::Spend(count) => self.spend_by_step(run, target, count)?,
            Step::Regain(count) => self.regain_by_step(run, target, count),
            Step::SpendSlot(level) => self.spend_slot_by_step(run, *level)?,
            Step::GainSlot(level) => self.gain_slot(run.owner.as_ref().unwrap_or(target), *level),
            Step::RecoverSlots(levels, highest) => self.recover_slots(run, target, levels, *highest)?,
            Step::Twist(twist) => self.twist(run, target, twist),
            Step::Cast(name) => {
                self.cast_in_passing(run, target, &SpellGrant { name: name.clone(), ..SpellGrant::default() })?
            }
            Step::CastWith(terms) => self.cast_in_passing(run, target, terms)?,
            Step::If(branch) => self.branch(run, target, branch)?,
            Step::React(steps) if self.view().can_react(target) => {
                self.spend_reaction(target)?;
                self.run(run, target, steps)?;
            }
            Step::React(_) => {}
            Step::Choose(choices) => self.choose(run, target, choices)?,
            Step::Table(table) => self.roll_on_table(run, target, table)?,
            Step::To(party, steps) => self.turn_to(run, target, *party, steps)?,
            Step::Burst(activity) => self.burst(run, target, activity)?,
            Step::AtTarget(activity) => self.aim_at_target(run, target, activity)?,
            Step::Interrupt(interrupt) => self.interrupt(run, target, interrupt)?,
            Step::Note(text) => self.tell_once(What::Note(text.clone())),
            Step::Left(text) => self.tell_once(What::Left(Rc::clone(&run.name), text.clone())),
        }
        Ok(())
    }

    fn branch(&mut self, run: &mut Run, target: &Id, branch: &Branch) -> Result<()> {
        let key = std::ptr::from_ref(branch).addr();
        let holds = if run.pass == Pass::Once && run.branches.iter().any(|(own, _)| *own == key) {
            run.branches.contains(&(key, true))
        } else {
            self.holds(run, target, &branch.test)
        };
        if run.pass == Pass::EachTarget {
            run.branches.push((key, holds));
        }
        self.run(run, target, if holds { &branch.then } else { &branch.otherwise })
    }

    fn choose(&mut self, run: &mut Run, target: &Id, choices: &[Choice]) -> Result<()> {
        // A trigger may take the call's choice. Where steps attack with a weapon, the choice may name that too.
        let is_shared = run.aim.choice.is_none()
            || choices.iter().flat_map(|it| all_steps(&it.steps)).any(|step| matches!(step, Step::WeaponAttack));
        let wanted = run.aim.choice.as_ref().or(self.choice.as_ref().filter(|_| run.cause.is_some()));
        let named = wanted.and_then(|wanted| choice_named(choices, wanted, is_shared));
        if let (Some(wanted), None, false) = (wanted, named, is_shared) {
            let names = choices.iter().map(|choice| choice.name.clone()).collect();
            return Err(Refusal::NotAmongChoices(wanted.to_lowercase(), names));
        }
        let Some(chosen) = named.or(choices.first()) else { return Ok(()) };
        let others = choices.iter().filter(|other| other.name != chosen.name).map(|other| other.name.clone());
        let is_told =
            self.result.events.iter().any(|event| matches!(&event.what, What::Chose(name, _) if *name == chosen.name));
        if !is_told && named.is_none() {
            self.tell_of(run.source.as_ref(), What::Chose(chosen.name.clone(), others.collect()));
        }
        self.run(run, target, &chosen.steps)
    }

    fn roll_on_table(&mut self, run: &mut Run, target: &Id, table: &Table) -> Result<()> {
        let (amount, sums) = (self.amount(run, target, &table.roll), std::mem::take(&mut self.roll_options.sums));
        let result = self.roll_amount(Some(target), &run.name, amount, (Purpose::Other, None));
        self.roll_options.sums = sums;
        let result = result?;
        let row = table.rows.iter().find(|(highest, _)| result <= *highest);
        let outer = std::mem::take(&mut run.pass);
        let result = row.map_or(Ok(()), |(_, steps)| self.run(run, target, steps));
        run.pass = outer;
        result
    }

    fn turn_to(&mut self, run: &mut Run, target: &Id, party: Party, steps: &[Step]) -> Result<()> {
        let new_target = match party {
            Party::Bearer => run.owner.clone(),
            Party::Other => run.other.clone(),
            Party::Source => run.source.clone(),
        };
        let Some(new_target) = new_target else { return Ok(()) };
        let other = if new_target == *target { run.other.clone() } else { Some(target.clone()) };
        let outer =
            (std::mem::replace(&mut run.other, other), std::mem::take(&mut run.pass), std::mem::take(&mut run.shared));
        let result = self.run_apart(run, &new_target, steps);
        (run.other, run.pass, run.shared) = outer;
        result
    }

    fn interrupt(&mut self, run: &Run, target: &Id, interrupt: &Interrupt) -> Result<()> {
        let mut number =
            |formula| self.roll_for_option(run.source.as_ref(), &run.name, &self.amount(run, target, formula));
        match interrupt {
            Interrupt::Negate => self.interruption.negated_by = Some(Rc::clone(&run.name)),
            Interrupt::Foil => {
                (self.interruption.negated_by, self.interruption.spares_slot) = (Some(Rc::clone(&run.name)), true);
            }
            Interrupt::DamageTwice => self.roll_damage_twice(&run.name),
            Interrupt::Succeed => self.interruption.succeeds = true,
            Interrupt::Reroll | Interrupt::RerollWithAdvantage | Interrupt::RerollDie => {
                self.interruption.reroll = Some(interrupt.clone());
                self.interruption.real_face = self.roll_options.roll.take_if(|_| self.is_in_offer);
            }
            Interrupt::Face(face) => self.interruption.face = Some(*face),
            Interrupt::Hinder => self.interruption.hindered_by = Some(run.name.to_string()),
            Interrupt::Halve => self.interruption.halves = true,
            Interrupt::Add(amount) => {
                let amount = number(amount)?;
                self.interruption.added.push((run.name.to_string(), amount));
            }
            Interrupt::Armor(amount) => {
                let amount = number(amount)?;
                self.interruption.armor.push((run.name.to_string(), amount));
            }
            Interrupt::Reduce(amount) => self.interruption.reduction += number(amount)?,
            Interrupt::StayAt(hit_points) => self.interruption.stays_at = Some(number(hit_points)?.max(1)),
            Interrupt::Draw => self.interruption.drawn_by.clone_from(&run.owner),
            Interrupt::Decoy(armor) => {
                let armor = number(armor)?;
                self.interruption.decoy = Some((run.name.to_string(), armor));
            }
            Interrupt::Reflect(party) => self.interruption.reflected_as = Some(*party),
        }
        Ok(())
    }
}

/// By its whole name, or a part of it. `is_shared`: the text may hold other words beside that name.
fn choice_named<'a>(choices: &'a [Choice], text: &str, is_shared: bool) -> Option<&'a Choice> {
    let text = text.to_lowercase();
    let find = |fits: &dyn Fn(&str) -> bool| choices.iter().find(|choice| fits(&choice.name.to_lowercase()));
    find(&|name| name == text)
        .or_else(|| find(&|name| name.contains(&text)))
        .or_else(|| find(&|name| is_shared && text.contains(name)))
}

/// Whether the damage before this step may wait for the damage in it, so that both land as one blow.
fn joins_the_blow(step: &Step) -> bool {
    match step {
        Step::Damage(_) | Step::Note(_) | Step::Left(_) | Step::Choose(_) => true,
        Step::Save(save) => !damage_in(&save.fail).is_empty(),
        Step::If(branch) => !asks_about_hit_points(&branch.test),
        _ => false,
    }
}

fn asks_about_hit_points(predicate: &Predicate) -> bool {
    match predicate {
        Predicate::All(parts) | Predicate::Any(parts) => parts.iter().any(asks_about_hit_points),
        Predicate::Not(part) => asks_about_hit_points(part),
        Predicate::Down | Predicate::Dead | Predicate::HpAtMost(_) | Predicate::Bloodied | Predicate::Hurt => true,
        Predicate::AtMost(first, second) => {
            use crate::content::Variable::{Damage, HitPoints, LastPart, Missing};
            [Damage, LastPart, HitPoints, Missing].into_iter().any(|it| first.uses(it) || second.uses(it))
        }
        _ => false,
    }
}

/// Whether a step is run on a target that is dead or has left.
fn outlives_its_target(step: &Step) -> bool {
    runs_once(step)
        || matches!(
            step,
            Step::Revive(_)
                | Step::DeadWithin(_)
                | Step::Stabilize
                | Step::To(..)
                | Step::StrikeBeside
                | Step::Burst(_)
                | Step::AtTarget(_)
                | Step::End
                | Step::Interrupt(_)
                | Step::Spend(_)
                | Step::Regain(_)
                | Step::Cure(_)
        )
}
