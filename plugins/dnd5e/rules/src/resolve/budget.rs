//! What an action takes of a turn. Going past that is told, and never refused: the game master may mean it.

use super::Referee;
use crate::content::{Deed, Feature, Maneuver, Modifier, Spell, Step, Timing, TurnPart, all_steps};
use crate::derive::{Action, ActionKind, Facts};
use crate::event::{Overrun, What};
use crate::intent::Swing;
use crate::refusal::{Refusal, Result};
use crate::terms::Property;
use crate::world::{Budget, Id};

impl Referee<'_> {
    pub(super) fn count_action(&mut self, who: &Id, action: &Action) {
        let listed = match action.kind {
            ActionKind::Action if action.granted_by.is_none() => Some(Timing::Action),
            ActionKind::BonusAction => Some(Timing::BonusAction),
            _ => None,
        };
        self.count_feature(who, &action.feature, listed);
    }

    /// `usual` is what it takes unless it says otherwise.
    pub(super) fn count_feature(&mut self, who: &Id, feature: &Feature, usual: Option<Timing>) {
        match (feature.takes.or(usual), feature.maneuver()) {
            (Some(Timing::Action), Some(maneuver)) => self.count_maneuver(who, maneuver),
            (Some(timing), _) => self.count(who, timing),
            (None, _) => {}
        }
        if feature.after_attack && self.budget(who).is_some_and(|it| !it.has_taken_attack_action) {
            self.tell(who, What::Overran(Overrun::NoAttackAction));
        }
        if feature.before_attack && self.budget(who).is_some_and(|it| it.has_taken_attack_action) {
            self.tell(who, What::Overran(Overrun::HasAttacked));
        }
    }

    pub(super) fn count_maneuver(&mut self, who: &Id, maneuver: Maneuver) {
        if self.view().is_quick(who, maneuver) {
            return self.count(who, Timing::BonusAction);
        }
        match self.budget(who).filter(|it| self.has_extra_action(who, it)) {
            Some(budget) => self.set_budget(who, budget.with_extra_action(), None),
            None => self.count(who, Timing::Action),
        }
    }

    /// For one attack. Past its Attack action, it is the bonus action of a feature that makes the same attack for free.
    pub(super) fn count_attack(&mut self, swing: &Swing, action: &Action) {
        let (who, name) = (&swing.attacker, &action.feature.name);
        let makes_it = |step: &&Step| matches!(step, Step::Strike) || matches!(step, Step::Use(own) if own == name);
        let has_attacked = self.budget(who).is_some_and(|it| it.has_taken_attack_action);
        let is_free = |it: &Feature| {
            let is_earned = has_attacked || !it.after_attack;
            it.takes == Some(Timing::BonusAction) && it.uses.is_none() && it.shares.is_empty() && is_earned
        };
        let has_quick_one = || {
            let actions = self.view().actions(who);
            let is_its_own = |it: &Feature| it.item == *name && matches!(it.steps[..], [Step::StrikeWithItem(_)]);
            let mut free = actions.iter().map(|it| &*it.feature).filter(|it| is_free(it));
            free.any(|it| is_its_own(it) || all_steps(&it.steps).iter().any(makes_it))
        };
        let is_past = self
            .budget(who)
            .is_some_and(|it| it.attacks_left == 0 && it.actions_used >= self.view().actions_per_turn(who));
        let is_quick = swing.off_hand || action.kind == ActionKind::BonusAction || (is_past && has_quick_one());
        if !is_quick {
            return self.count_swing(who, &action.feature);
        }
        if swing.off_hand {
            self.count_off_hand(who, &action.feature);
        } else {
            self.count(who, Timing::BonusAction);
        }
        let is_unearned = swing.off_hand && self.budget(who).is_some_and(|it| !it.has_swung_light);
        if is_unearned && self.world.creature(who).is_character() {
            self.tell(who, What::Overran(Overrun::OffHand));
        }
    }

    fn count_off_hand(&mut self, who: &Id, weapon: &Feature) {
        let Some(budget) = self.budget(who) else { return };
        if budget.has_used_off_hand && !budget.bonus_action_used {
            self.tell(who, What::Overran(Overrun::SecondOffHand));
        } else if budget.has_used_off_hand || !(budget.has_free_off_hand || self.frees_off_hand(who, weapon)) {
            self.count(who, Timing::BonusAction);
        }
        self.budget_mut(who).into_iter().for_each(|budget| budget.has_used_off_hand = true);
    }

    fn frees_off_hand(&self, who: &Id, weapon: &Feature) -> bool {
        if weapon.mastery.is_empty() {
            return false;
        }
        let facts = Facts { mastery: Some(weapon.mastery.as_str().into()), ..Facts::default() };
        !self.view().sure(who, None, &facts, &|it| matches!(it, Modifier::FreeOffHand)).is_empty()
    }

    /// For one attack of an Attack action. A second shot that needs loading begins another action, if there is one.
    fn count_swing(&mut self, who: &Id, weapon: &Feature) {
        let (needs_loading, actions) =
            (weapon.properties.contains(&Property::Loading), self.view().actions_per_turn(who));
        if let Some(budget) =
            self.budget_mut(who).filter(|it| needs_loading && it.has_shot_loaded && it.attacks_left > 0)
        {
            if budget.actions_used < actions {
                budget.attacks_left = 0;
            } else {
                self.tell(who, What::Overran(Overrun::Loading));
            }
        }
        self.count(who, Timing::Attack);
        let is_melee = weapon.target.as_ref().is_some_and(|target| target.reach.is_some());
        let is_light =
            weapon.properties.contains(&Property::Light) && (is_melee || self.view().rules().off_hand_follows_ranged);
        let frees_off_hand = self.frees_off_hand(who, weapon);
        if let Some(budget) = self.budget_mut(who) {
            budget.has_shot_loaded |= needs_loading;
            budget.has_swung_light |= is_light;
            budget.has_free_off_hand |= frees_off_hand;
        }
    }

    /// For the attacks of a routine that are left for another weapon.
    pub(super) fn give_back_attacks(&mut self, who: &Id, attacks: i64) {
        if let Some(budget) = self.budget_mut(who) {
            budget.attacks_left += attacks;
        }
    }

    /// Gives how many attacks a routine of a character's makes: what is left of its Attack action, or a whole new one.
    pub(super) fn count_routine(&mut self, who: &Id, weapon: &Feature) -> i64 {
        self.count_swing(who, weapon);
        match self.budget_mut(who) {
            Some(budget) => 1 + std::mem::take(&mut budget.attacks_left),
            None => self.view().attacks_per_action(who),
        }
    }

    /// `takes` is what a feature or an item makes of its casting time.
    pub(super) fn count_spell(&mut self, who: &Id, spell: &Spell, takes: Option<Timing>) {
        let is_quick = takes == Some(Timing::BonusAction) || spell.is_quick();
        let is_long = takes.is_none() && spell.is_slow();
        if is_long && self.budget(who).is_some() {
            self.tell(who, What::Overran(Overrun::LongCasting));
        }
        self.count(who, if is_quick { Timing::BonusAction } else { Timing::Action });
        if self.view().rules().one_slot_a_turn {
            return;
        }
        let Some(budget) = self.budget_mut(who) else { return };
        let was_within = !(budget.has_cast_quickly && budget.has_cast_above_cantrip);
        budget.has_cast_quickly |= is_quick;
        budget.has_cast_above_cantrip |= !is_quick && spell.level > 0;
        if was_within && budget.has_cast_quickly && budget.has_cast_above_cantrip {
            self.tell(who, What::Overran(Overrun::SecondSpell));
        }
    }

    /// For a slot that pays for a spell, in anyone's turn.
    pub(super) fn count_slot(&mut self, who: &Id) {
        if self.has_spent_its_slot(who) {
            self.tell(who, What::Overran(Overrun::SecondSlot));
        } else if self.world.fight.is_running && self.view().rules().one_slot_a_turn {
            self.world.fight.slot_spenders.push(who.clone());
        }
    }

    pub(super) fn has_spent_its_slot(&self, who: &Id) -> bool {
        self.world.fight.slot_spenders.contains(who)
    }

    pub(super) fn count_walk(&mut self, who: &Id) {
        if let Some(budget) = self.budget(who).filter(|budget| !budget.has_walked) {
            let budget = Budget { has_walked: true, ..budget };
            self.budget_mut(who).into_iter().for_each(|own| *own = budget);
            if self.is_hampered(who, &budget, TurnPart::Move) {
                self.tell(who, What::Overran(Overrun::Hampered));
            }
        }
    }

    /// For an option that takes the bonus action.
    pub(super) fn check_bonus_action(&self, who: &Id) -> Result<()> {
        let is_out = |budget: Budget| budget.bonus_action_used || self.is_hampered(who, &budget, TurnPart::BonusAction);
        if self.budget(who).is_some_and(is_out) { Err(Refusal::BonusActionSpent(who.clone())) } else { Ok(()) }
    }

    /// Whether something keeps it from using this part of its turn, after those that it has used.
    fn is_hampered(&self, who: &Id, budget: &Budget, part: TurnPart) -> bool {
        let is_used = |other: &TurnPart| match other {
            TurnPart::Action => budget.actions_used > 0,
            TurnPart::BonusAction => budget.bonus_action_used,
            TurnPart::Move => budget.has_walked,
        };
        let hampers = |modifier: &Modifier| match modifier {
            Modifier::OnlyOneOf(parts) => parts.contains(&part) && parts.iter().any(|it| *it != part && is_used(it)),
            Modifier::Cannot(deeds) => part == TurnPart::BonusAction && deeds.contains(&Deed::BonusAction),
            _ => false,
        };
        !self.view().standing(who, &hampers).is_empty()
    }

    pub(super) fn count(&mut self, who: &Id, timing: Timing) {
        let Some(mut budget) = self.budget(who) else { return };
        let (mut overrun, further_attacks) = (None, self.view().attacks_per_action(who) - 1);
        let (has_action, has_extra) =
            (budget.actions_used - budget.extras_used < 1, self.has_extra_action(who, &budget));
        let has_attacked_once = budget.has_taken_attack_action && budget.attacks_left == further_attacks;
        match timing {
            Timing::Reaction => return,
            Timing::Minutes => overrun = Some(Overrun::LongCasting),
            Timing::BonusAction => {
                overrun = std::mem::replace(&mut budget.bonus_action_used, true).then_some(Overrun::BonusAction);
            }
            Timing::Attack if budget.attacks_left > 0 => budget.attacks_left -= 1,
            Timing::Attack if !has_action && has_extra => budget = budget.with_extra_action(),
            // The one attack that it has made was the extra action, then.
            Timing::Action if !has_action && has_extra && has_attacked_once => {
                budget = Budget { attacks_left: 0, ..budget.with_extra_action() };
            }
            Timing::Attack | Timing::Action => {
                (budget.actions_used, budget.has_shot_loaded) = (budget.actions_used + 1, false);
                if timing == Timing::Attack {
                    budget.attacks_left = further_attacks;
                }
                overrun = (!has_action).then_some(Overrun::Action);
            }
        }
        budget.has_taken_attack_action |= timing == Timing::Attack;
        let part = if timing == Timing::BonusAction { TurnPart::BonusAction } else { TurnPart::Action };
        if overrun.is_none() && self.is_hampered(who, &budget, part) {
            overrun = Some(Overrun::Hampered);
        }
        self.set_budget(who, budget, overrun);
    }

    /// An extra action is for one attack, or a maneuver.
    fn has_extra_action(&self, who: &Id, budget: &Budget) -> bool {
        budget.extras_used < self.view().actions_per_turn(who) - 1
    }

    fn set_budget(&mut self, who: &Id, budget: Budget, overrun: Option<Overrun>) {
        let Some(combatant) = self.world.fight.combatant_mut(who) else { return };
        combatant.budget = budget;
        if let Some(overrun) = if combatant.surprised { Some(Overrun::Surprised) } else { overrun } {
            self.tell(who, What::Overran(overrun));
        }
    }

    pub(super) fn grant_action(&mut self, who: &Id) {
        if let Some(budget) = self.budget_mut(who) {
            budget.actions_used -= 1;
        }
    }

    pub(super) fn alert(&mut self, who: &Id) {
        if let Some(combatant) = self.world.fight.combatant_mut(who) {
            combatant.surprised = false;
        }
    }

    /// None unless it is its turn.
    pub(super) fn budget(&self, who: &Id) -> Option<Budget> {
        self.world.fight.acting().filter(|acting| *acting == who)?;
        Some(self.world.fight.combatant(who)?.budget)
    }

    fn budget_mut(&mut self, who: &Id) -> Option<&mut Budget> {
        self.budget(who)?;
        Some(&mut self.world.fight.combatant_mut(who)?.budget)
    }
}
