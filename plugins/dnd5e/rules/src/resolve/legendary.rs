//! Legendary actions: paying for them, and the attacks that they stand behind.

use super::Referee;
use crate::content::Deed;
use crate::content::{Step, all_steps};
use crate::derive::{Action, ActionKind};
use crate::event::What;
use crate::intent::{Aim, Swing};
use crate::refusal::{Refusal, Result};
use crate::world::Id;

impl Referee<'_> {
    /// Pays for a legendary action that the game master resolves, or that a later call does.
    pub(super) fn spend_legendary_ahead(&mut self, who: &Id, cost: i64) -> Result<()> {
        let combatant = self.world.fight.combatant(who).ok_or_else(|| Refusal::NotInFight(who.clone()))?;
        let (left, is_taken) = (combatant.legendary_left, combatant.legendary_taken);
        if self.world.creature(who).legendary_actions == 0 {
            return Err(Refusal::NoLegendaryActions(who.clone()));
        }
        if self.world.fight.acting() == Some(who) {
            return Err(Refusal::LegendaryOnOwnTurn(who.clone()));
        }
        self.require(who, Deed::Act)?;
        if is_taken && cost <= left {
            return Err(Refusal::LegendaryTwice(who.clone(), left));
        }
        self.set_legendary_paid(who, false);
        self.pay_legendary(who, cost)?;
        self.set_legendary_paid(who, true);
        Ok(())
    }

    pub(super) fn set_legendary_paid(&mut self, who: &Id, is_paid: bool) {
        if let Some(combatant) = self.world.fight.combatant_mut(who) {
            combatant.legendary_paid = is_paid;
        }
    }

    pub(super) fn pay_legendary(&mut self, who: &Id, cost: i64) -> Result<()> {
        let is_own_turn = self.world.fight.acting() == Some(who);
        let combatant = self.world.fight.combatant_mut(who).ok_or_else(|| Refusal::NotInFight(who.clone()))?;
        let was_paid = std::mem::take(&mut combatant.legendary_paid);
        if !was_paid && cost > combatant.legendary_left {
            return Err(Refusal::TooFewLegendaryActions(who.clone(), cost, combatant.legendary_left));
        }
        let is_untimely = !was_paid && (combatant.legendary_taken || is_own_turn);
        combatant.legendary_taken = true;
        combatant.legendary_left -= if was_paid { 0 } else { cost };
        let left = combatant.legendary_left;
        self.tell(who, What::SpentLegendary { left, was_paid, is_untimely });
        Ok(())
    }

    /// The legendary action that a lone attack out of turn stands for, if its user can pay for it.
    pub(super) fn legendary_for(&self, swing: &Swing, name: &str) -> Option<Action> {
        if swing.reaction || swing.routine {
            return None;
        }
        let combatant = self.world.fight.combatant(&swing.attacker)?;
        let (view, who) = (self.view(), &swing.attacker);
        let is_just_it = |action: &Action| matches!(&action.feature.steps[..], [Step::Use(own)] if own == name);
        let action = view.legendary_action(who, name).or_else(|| {
            let mut same = view.actions(who).into_iter().filter(is_just_it);
            same.find_map(|action| view.legendary_action(who, &action.feature.name))
        })?;
        (combatant.legendary_paid || action.feature.legendary.unwrap_or(1) <= combatant.legendary_left)
            .then_some(action)
    }

    /// Pays for the lunge that a lone attack names or stands for, so that its user may move first. Gives the attack.
    pub(super) fn begin_lunge(&mut self, swing: &Swing) -> Result<Option<Swing>> {
        let (view, who) = (self.view(), &swing.attacker);
        let is_legendary = view.creature(who).legendary_actions > 0 && !swing.reaction && !swing.routine;
        let Some(combatant) = self.world.fight.combatant(who).filter(|_| is_legendary) else { return Ok(None) };
        let (all, name) = (view.actions(who), self.action_for(swing)?.feature.name.clone());
        let is_free_to = |it: &Action| {
            self.world.fight.acting() != Some(who)
                && (combatant.legendary_paid || it.feature.legendary.unwrap_or(1) <= combatant.legendary_left)
                && self.legendary_for(swing, &name).is_none()
        };
        let found = all.iter().find_map(|lunge| {
            let attacks = attacks_of_lunge(lunge, &all);
            let is_named = lunge.feature.name == name;
            let wanted = if is_named { swing.choice.as_deref() } else { Some(&*name).filter(|_| is_free_to(lunge)) };
            let chosen = attacks.iter().find(|it| wanted.is_some_and(|wanted| it.eq_ignore_ascii_case(wanted)));
            chosen.or(attacks.first().filter(|_| is_named)).map(|attack| (lunge, (*attack).to_owned()))
        });
        let Some((lunge, attack)) = found else { return Ok(None) };
        if !combatant.legendary_paid {
            self.take_action(who, lunge, &Aim::default())?;
        }
        Ok(Some(Swing { action: Some(attack), ..swing.clone() }))
    }
}

/// A lunge is a legendary action that lets its user move, and then make one of these attacks. Empty for any other.
pub fn attacks_of_lunge<'a>(action: &'a Action, actions: &[Action]) -> Vec<&'a str> {
    let steps = all_steps(&action.feature.steps);
    if action.kind != ActionKind::Legendary || !steps.iter().any(|it| matches!(it, Step::Move(_) | Step::MoveFreely(_)))
    {
        return Vec::new();
    }
    let used = steps.into_iter().filter_map(|step| if let Step::Use(name) = step { Some(name.as_str()) } else { None });
    used.filter(|name| actions.iter().any(|it| it.feature.name == *name && it.feature.is_attack())).collect()
}
