//! Using an action or a feature, and what that costs: a use, a recharge, the reaction, legendary actions.

use std::rc::Rc;

use super::run::Run;
use super::triggers::{HeldTrigger, Occasion, triggers_of};
use super::{Referee, attacks_of_lunge, leads_to_attack};
use crate::content::{Cost, Deed, Feature, Hook, Timing};
use crate::derive::{Action, ActionKind, Facts, Holding, Link, Truth};
use crate::event::What;
use crate::intent::{Aim, Swing, Taken};
use crate::refusal::{Refusal, Result};
use crate::world::{Id, Numbers, resistance_key};

impl Referee<'_> {
    pub(super) fn require(&self, who: &Id, deed: Deed) -> Result<()> {
        self.view().hindrance(who, deed).map_or(Ok(()), |cause| Err(Refusal::Cannot(who.clone(), deed, cause)))
    }

    pub(super) fn use_action(&mut self, who: &Id, name: &str, aim: &Aim) -> Result<()> {
        let action = self.view().legendary_action(who, name).or_else(|| self.view().action(who, name));
        let action = action.ok_or_else(|| Refusal::NoSuchAction(who.clone(), name.to_owned()))?;
        if leads_to_attack(&action.feature, &self.view().actions(who)) {
            aim.targets.iter().try_for_each(|target| self.require_alive(target, name))?;
        }
        self.approach_for(who, action.feature.target.as_deref(), aim)?;
        if action.feature.is_attack() && action.kind == ActionKind::Action && action.feature.takes.is_none() {
            self.count(who, Timing::Attack);
        } else {
            self.count_action(who, &action);
        }
        self.take_action(who, &action, aim)?;
        // The attack of a lunge that names no target is still to come, and paid for.
        if aim.targets.is_empty() && !attacks_of_lunge(&action, &self.view().actions(who)).is_empty() {
            self.set_legendary_paid(who, true);
        }
        Ok(())
    }

    pub(super) fn take_action(&mut self, who: &Id, action: &Action, aim: &Aim) -> Result<()> {
        // A monster's trait works whatever its state, and a character's is something that it does.
        let is_deed = action.kind != ActionKind::Trait
            || (self.world.creature(who).is_character() && !action.feature.steps.is_empty());
        if is_deed && !self.view().is_absent(who) {
            self.require(who, Deed::Act)?;
        }
        if is_deed && action.feature.takes == Some(Timing::Action) && (action.feature.magical || action.feature.is_gear)
        {
            self.require(who, Deed::UseMagic)?;
        }
        if let Some(armed) =
            self.option_of_turn(who, &action.feature).filter(|_| aim.targets.iter().all(|it| it == who))
        {
            self.require(who, Deed::Act)?;
            let occasion = Occasion { bearer: who, hook: Hook::TurnStart, other: None, facts: &Facts::default() };
            self.check_trigger(occasion, &armed, None)?;
            return self.run_trigger(occasion, &armed, Taken::default());
        }
        if action.feature.only_casts() && aim.amount.is_none() {
            return Err(Refusal::OnlyCasts(action.feature.name.clone()));
        }
        let mut run = self.begin_action(Some(who), action, aim, true)?;
        if action.feature.steps.is_empty() {
            return self.use_by_its_trigger(&mut run, &action.feature);
        }
        self.perform_feature(&mut run, &action.feature)
    }

    /// What a feature with no steps of its own offers as its bearer's turn starts.
    fn option_of_turn(&self, who: &Id, feature: &Rc<Feature>) -> Option<HeldTrigger> {
        let armed = triggers_of(&Holding::of_feature(feature, who), Hook::TurnStart);
        armed.into_iter().find(|armed| {
            let trigger = armed.trigger();
            feature.steps.is_empty() && (trigger.optional || trigger.cost.contains(&Cost::Slot))
        })
    }

    pub(super) fn improvise(&mut self, who: Option<&Id>, feature: &Rc<Feature>, aim: &Aim) -> Result<()> {
        if feature.is_attack() {
            aim.targets.iter().try_for_each(|target| self.require_alive(target, &feature.name))?;
        }
        if let Some(who) = who {
            self.require(who, Deed::Act)?;
            self.approach_for(who, feature.target.as_deref(), aim)?;
            self.count_feature(who, feature, feature.is_attack().then_some(Timing::Attack));
        }
        let action = Action { feature: Rc::clone(feature), kind: ActionKind::Action, granted_by: None };
        let mut run = self.begin_action(who, &action, aim, true)?;
        self.perform_feature(&mut run, feature)
    }

    /// The source uses another of its actions, at no cost.
    pub(super) fn use_in_passing(&mut self, run: &Run, target: &Id, name: &str) -> Result<()> {
        let Some(user) = run.source.as_ref().filter(|_| self.firing.iter().all(|(_, own)| own != name)) else {
            return Ok(());
        };
        let plain = self
            .view()
            .actions(user)
            .into_iter()
            .find(|it| it.feature.name == name && it.kind != ActionKind::Legendary);
        let basic = || {
            let feature = self.content.basic_action(name)?;
            Some(Action { feature, kind: ActionKind::Action, granted_by: None })
        };
        let action = plain.or_else(basic).ok_or_else(|| Refusal::NoSuchAction(user.clone(), name.to_owned()))?;
        if self.is_gone(target) {
            return Ok(());
        }
        self.firing.push((user.clone(), name.to_owned()));
        if action.feature.is_attack() {
            if target == user {
                return Err(Refusal::NeedsTargets(name.to_owned(), false));
            }
            let (attacker, target, action) = (user.clone(), target.clone(), Some(name.to_owned()));
            let choice = run.aim.choice.clone();
            self.swing(&Swing { attacker, target, action, choice, ..run.swing.clone().unwrap_or_default() }, false)?;
        } else {
            let aim = if run.link.is_some() {
                Aim { targets: vec![target.clone()], ..Aim::default() }
            } else {
                (*run.aim).clone()
            };
            if run.link.is_some() && action.feature.takes == Some(Timing::BonusAction) {
                self.count(user, Timing::BonusAction);
            }
            let mut inner = self.begin_action(Some(user), &action, &aim, false)?;
            self.perform_feature(&mut inner, &action.feature)?;
        }
        self.firing.pop();
        Ok(())
    }

    /// Checks that an action may be used, tells of it, and pays for it.
    pub(super) fn begin_action(&mut self, user: Option<&Id>, action: &Action, aim: &Aim, pays: bool) -> Result<Run> {
        let (feature, granted) = (&action.feature, action.granted_by.as_ref());
        let own = user.map_or_else(Numbers::default, |user| self.view().numbers_of(user, feature));
        let numbers =
            Numbers { amount: aim.amount.unwrap_or(1), ..granted.and_then(|holding| holding.numbers).unwrap_or(own) };
        let mut run = Run::of_action(&feature.name, user, numbers, &feature.steps, aim);
        run.feature = Some(Rc::clone(feature));
        self.count_charges(&mut run);
        if let Some(holding) = granted {
            (run.link, run.casting) = (Some(holding.link.clone()), holding.casting);
        }
        if !feature.is_attack() {
            let used = self.announcement(&run, feature.target.as_deref(), &feature.steps);
            self.tell_of(user, What::Used(crate::event::Used { slot: None, ..used }));
        }
        let Some(user) = user else { return Ok(run) };
        if let Some(needs) =
            feature.needs.as_ref().filter(|needs| self.view().test(needs, run.scope(user)) == Truth::No)
        {
            return Err(Refusal::Unmet(
                user.clone(),
                feature.name.clone(),
                self.view().deciding_part(needs, run.scope(user)),
            ));
        }
        if pays {
            self.spend_round(user, feature)?;
            self.spend_uses(user, feature, feature.spends.or(aim.amount).unwrap_or(1))?;
            if action.kind == ActionKind::Legendary || feature.legendary.is_some() {
                self.pay_legendary(user, feature.legendary.unwrap_or(1))?;
            }
            if action.kind == ActionKind::Reaction {
                self.spend_reaction(user)?;
            }
        }
        Ok(run)
    }

    fn spend_round(&mut self, user: &Id, feature: &Feature) -> Result<()> {
        if self.view().is_used_this_round(user, feature) {
            return Err(Refusal::OncePerRound(user.clone(), feature.name.clone()));
        }
        if let Some(combatant) = self.world.fight.combatant_mut(user).filter(|_| feature.once_a_round) {
            combatant.used_this_round.push(feature.name.clone());
        }
        Ok(())
    }

    /// What works by a trigger or an aura can be set off by hand, on those whom the call names.
    fn use_by_its_trigger(&mut self, run: &mut Run, feature: &Feature) -> Result<()> {
        let mut triggers = feature.aura.iter().flat_map(|aura| &aura.triggers).chain(&feature.triggers);
        if let Some(trigger) = triggers.next()
            && !run.aim.targets.is_empty()
        {
            let steps = match &trigger.steps[..] {
                [crate::content::Step::Burst(activity)] => &activity.steps,
                steps => steps,
            };
            let targeting =
                crate::content::Targeting { count: Some((run.aim.targets.len() as i64).into()), ..Default::default() };
            self.perform(run, Some(&targeting), steps)?;
        }
        self.tell_words(feature);
        Ok(())
    }

    pub(super) fn tell_words(&mut self, feature: &Feature) {
        self.tell_once(What::Note(feature.about.clone()));
        self.tell_once(What::Left(feature.name.as_str().into(), feature.left.clone()));
        self.tell_once(What::Text(feature.text.clone()));
    }

    pub(super) fn check_cost(&self, who: &Id, cost: Cost, holding: &Holding, level: Option<i64>) -> Result<()> {
        match (cost, &holding.link) {
            (Cost::Reaction, _) => self.check_reaction(who),
            (Cost::BonusAction, _) => self.check_bonus_action(who),
            (Cost::Inspiration, _) if !self.is_inspired(who) => Err(Refusal::NoInspiration(who.clone())),
            (Cost::Slot, _) => self.slot_for(who, 1, level, true).map(drop),
            (Cost::Use | Cost::UseIfItWorks, Link::Feature(feature)) => {
                self.check_uses(who, feature, feature.spends.unwrap_or(1)).map(drop)
            }
            (Cost::LegendaryResistance, _) if self.world.creature(who).legendary_resistances == 0 => {
                Err(Refusal::NoLegendaryResistance(who.clone()))
            }
            _ => Ok(()),
        }
    }

    pub(super) fn pay(&mut self, who: &Id, cost: Cost, run: &mut Run, level: Option<i64>) -> Result<()> {
        match (cost, run.link.clone()) {
            (Cost::Reaction, _) => self.spend_reaction(who)?,
            (Cost::Slot, _) => {
                let slots = self.slot_for(who, 1, level, true)?;
                run.numbers.slot = slots.level;
                self.spend_slot(who, slots);
            }
            (Cost::Use, Some(Link::Feature(feature))) => self.spend_uses(who, &feature, feature.spends.unwrap_or(1))?,
            (Cost::UseIfItWorks, Some(Link::Feature(feature))) => {
                self.spend_uses(who, &feature, feature.spends.unwrap_or(1))?;
                self.interruption.staked.push((who.clone(), feature));
            }
            (Cost::Use | Cost::UseIfItWorks, _) => {}
            (Cost::BonusAction, _) => self.count(who, Timing::BonusAction),
            (Cost::Inspiration, _) => self.set_inspired(who, false),
            (Cost::LegendaryResistance, _) => self.spend_resistance(who)?,
        }
        Ok(())
    }

    pub(super) fn check_reaction(&self, who: &Id) -> Result<()> {
        self.require(who, Deed::React)?;
        if self.view().can_react(who) { Ok(()) } else { Err(Refusal::ReactionSpent(who.clone())) }
    }

    pub(super) fn spend_reaction(&mut self, who: &Id) -> Result<()> {
        self.check_reaction(who)?;
        if let Some(combatant) = self.world.fight.combatant_mut(who) {
            combatant.reaction_used = true;
            self.tell(who, What::SpentReaction);
        }
        Ok(())
    }

    pub(super) fn spend_resistance(&mut self, who: &Id) -> Result<()> {
        let creature = self.world.creature_mut(who);
        if creature.legendary_resistances == 0 {
            return Err(Refusal::NoLegendaryResistance(who.clone()));
        }
        creature.legendary_resistances -= 1;
        let (key, left) = (resistance_key(&creature.name), creature.legendary_resistances);
        *self.world.fight.resistances_spent.entry(key).or_default() += 1;
        self.tell(who, What::SpentResistance(left));
        Ok(())
    }

    /// Gives how many uses there are, and how many would be left. None if they are not counted.
    pub(super) fn check_uses(&self, who: &Id, feature: &Feature, count: i64) -> Result<Option<(i64, i64)>> {
        let name = || feature.pool().to_owned();
        match (self.view().uses(who, feature), feature.recharge) {
            (Some((_, 0)), Some(least)) => Err(Refusal::NotRecharged(who.clone(), name(), least)),
            (Some((max, left)), _) if left < count => Err(Refusal::NoUses(who.clone(), name(), left, max)),
            (uses, _) => Ok(uses.map(|(max, left)| (max, (left - count).min(max)))),
        }
    }

    pub(super) fn spend_uses(&mut self, who: &Id, feature: &Feature, count: i64) -> Result<()> {
        if let Some((max, left)) = self.check_uses(who, feature, count)?
            && count != 0
        {
            self.world.creature_mut(who).set_spent(feature.pool(), max - left);
            if left == 0 {
                self.note_emptied(who, feature);
            }
            if self.view().is_unlimited(who, feature) {
                return Ok(());
            }
            self.tell(
                who,
                What::SpentUse { name: feature.pool().to_owned(), left, max, recharges: feature.recharge.is_some() },
            );
        }
        Ok(())
    }
}
