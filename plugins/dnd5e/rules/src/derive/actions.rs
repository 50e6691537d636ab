//! What a creature can do, and with which numbers.

use std::rc::Rc;

use super::{Facts, Holding, Link, Scope, Truth, View};
use crate::amount::Amount;
use crate::content::{Feature, Maneuver, Modifier, Roll, Step, UNLIMITED_USES, Variable, attack_in, damage_in};
use crate::keywords;
use crate::map::FEET;
use crate::terms::{Ability, DamageType, Property, Rest};
use crate::world::{Id, Numbers};

keywords! {
    ActionKind {
        Action = "action", Trait = "trait", BonusAction = "bonus action", Reaction = "reaction",
        Legendary = "legendary action",
    }
}

/// A feature as one creature has it.
#[derive(Clone)]
pub struct Action {
    pub feature: Rc<Feature>,
    pub kind: ActionKind,
    /// The effect that allows it, if any.
    pub granted_by: Option<Holding>,
}

impl View<'_> {
    /// Its weapons or its stat block's actions first, then its traits, then what its effects allow.
    pub fn actions(self, id: &Id) -> Vec<Action> {
        let (creature, block) = (self.creature(id), self.block(id));
        let is_armed = creature.is_character() && creature.form().is_none();
        let weapons = if is_armed { self.content.weapons(id) } else { Vec::new() };
        let lists = [
            (ActionKind::Action, &weapons),
            (ActionKind::Action, &block.actions),
            (ActionKind::BonusAction, &block.bonus_actions),
            (ActionKind::Reaction, &block.reactions),
            (ActionKind::Legendary, &block.legendary),
            (ActionKind::Trait, &block.traits),
        ];
        let mut all = Vec::new();
        for (kind, features) in lists {
            all.extend(features.iter().map(|it| Action { feature: Rc::clone(it), kind, granted_by: None }));
        }
        for feature in self.kept_block(self.creature(id)).iter().flat_map(|own| own.features()).filter(|it| !it.is_gear)
        {
            all.push(Action { feature: Rc::clone(feature), kind: ActionKind::Trait, granted_by: None });
        }
        if creature.effects.iter().any(|effect| !effect.def.actions.is_empty()) {
            for holding in self.holdings(id) {
                let Link::Effect(def, _) = &holding.link else { continue };
                for feature in &def.actions {
                    let (feature, granted_by) = (Rc::new(feature.clone()), Some(holding.clone()));
                    all.push(Action { feature, kind: ActionKind::Action, granted_by });
                }
            }
        }
        all
    }

    pub fn action(self, id: &Id, name: &str) -> Option<Action> {
        self.actions(id).into_iter().find(|action| action.feature.name == name)
    }

    /// Its legendary action of this name, while it is someone else's turn.
    pub fn legendary_action(self, id: &Id, name: &str) -> Option<Action> {
        self.world.fight.combatant(id)?;
        self.world.fight.acting().filter(|acting| *acting != id)?;
        self.actions(id).into_iter().find(|it| it.kind == ActionKind::Legendary && it.feature.name == name)
    }

    /// How many uses a feature has, and how many of them are left. None if it is not counted.
    pub fn uses(self, id: &Id, feature: &Feature) -> Option<(i64, i64)> {
        if let Some(owner) = self.owner_of_uses(id, feature) {
            return self.uses(id, &owner);
        }
        let max = match &feature.uses {
            _ if feature.recharge.is_some() => 1,
            Some(uses) => {
                self.evaluate(uses, self.own_scope(id, self.numbers_of(id, feature), &Facts::default())).most()
            }
            None => return None,
        };
        Some((max, (max - self.creature(id).spent(feature.pool())).clamp(0, max.max(0))))
    }

    /// Whether it has a use left, and has not had its one use of this round.
    pub fn is_ready(self, id: &Id, feature: &Feature) -> bool {
        self.uses(id, feature).is_none_or(|(_, left)| left > 0) && !self.is_used_this_round(id, feature)
    }

    pub fn is_used_this_round(self, id: &Id, feature: &Feature) -> bool {
        feature.once_a_round
            && self.world.fight.combatant(id).is_some_and(|it| it.used_this_round.contains(&feature.name))
    }

    /// What is left in all parts of the item that has this feature. 0 for a feature that is no item's.
    pub fn charges_left(self, id: &Id, feature: &Feature) -> i64 {
        if feature.item.is_empty() {
            return 0;
        }
        let parts = self.features(id, &|part| part.item == feature.item && part.uses.is_some());
        parts.iter().filter_map(|part| self.uses(id, part)).map(|(_, left)| left).sum()
    }

    /// An item's charges, and a count that has no rules, are a real number however many they are.
    pub fn is_unlimited(self, id: &Id, feature: &Feature) -> bool {
        let has_effect = !feature.steps.is_empty() || !feature.triggers.is_empty();
        has_effect && !feature.is_gear && self.uses(id, feature).is_some_and(|(max, _)| max == UNLIMITED_USES)
    }

    /// The rest that restores a feature's uses.
    pub fn restored_by(self, id: &Id, feature: &Feature) -> Rest {
        if let Some(owner) = self.owner_of_uses(id, feature) {
            return self.restored_by(id, &owner);
        }
        let is_quick =
            feature.recharge.is_some() || feature.short_from.is_some_and(|it| self.level_for(id, feature) >= it);
        if is_quick { Rest::Short } else { feature.per.unwrap_or(Rest::Long) }
    }

    /// The feature whose uses this one spends, if it has none of its own.
    pub fn owner_of_uses(self, id: &Id, feature: &Feature) -> Option<Rc<Feature>> {
        if feature.shares.is_empty() || feature.uses.is_some() || feature.recharge.is_some() {
            return None;
        }
        self.own_block(id).features().find(|it| it.pool() == feature.shares && it.uses.is_some()).cloned()
    }

    /// Whether it would take this maneuver as a bonus action now.
    pub fn is_quick(self, id: &Id, maneuver: Maneuver) -> bool {
        let allows = |modifier: &Modifier| matches!(modifier, Modifier::Quick(all) if all.contains(&maneuver));
        let has_bonus_action = self.world.fight.combatant(id).is_some_and(|it| !it.budget.bonus_action_used);
        has_bonus_action && !self.standing(id, &allows).is_empty()
    }

    pub fn actions_per_turn(self, id: &Id) -> i64 {
        1 + self.standing(id, &|modifier| matches!(modifier, Modifier::ExtraAction)).len() as i64
    }

    /// How many attacks its Attack action has, or its longest routine.
    pub fn attacks_per_action(self, id: &Id) -> i64 {
        let found = self.standing(id, &|modifier| matches!(modifier, Modifier::Attacks(_) | Modifier::OneAttack));
        if found.iter().any(|found| matches!(found.modifier, Modifier::OneAttack)) {
            return 1;
        }
        let count = |found: &super::Found| match &found.modifier {
            Modifier::Attacks(count) => self.amount_of(id, found, count).constant,
            _ => 1,
        };
        let block = self.block(id);
        let routines = block.actions.iter().flat_map(|action| &action.routines).map(|names| names.len() as i64);
        found.iter().map(count).chain(routines).fold(1, i64::max)
    }

    /// The attack that suits this distance best: one that reaches, without a penalty, and then the one that deals most.
    pub fn best_attack(self, id: &Id, feet: Option<i64>, thrown: bool, off_hand: bool) -> Option<Action> {
        let is_character = self.creature(id).is_character() && self.creature(id).form().is_none();
        let mut attacks = self.actions(id);
        attacks.retain(|action| action.feature.is_attack() && action.kind != ActionKind::Reaction);
        // A character's feature or item that makes an attack of its own costs something, so it is asked for by name.
        attacks.retain(|action| action.feature.level.is_none());
        let rank = |action: &Action| {
            let (feature, fit) = (&action.feature, fit(&action.feature, feet, thrown));
            let is_ready = self.is_ready(id, feature);
            let is_met =
                |needs| self.test(needs, self.own_scope(id, Numbers::default(), &Facts::default())) == Truth::Yes;
            let is_plain = action.kind != ActionKind::Legendary && feature.needs.as_ref().is_none_or(is_met);
            let is_open = feature.target.as_ref().is_none_or(|target| target.only.is_none());
            if !is_character {
                return (is_ready && is_plain, fit > 0, fit, is_open, 0);
            }
            let (bonus, damage) = self.attack_figures(id, feature);
            let weight: i64 = damage.iter().map(|(amount, _)| amount.weight()).sum();
            let is_weapon =
                !feature.properties.contains(&Property::Unarmed) || damage.iter().any(|it| !it.0.dice.is_empty());
            (fit > 0, is_weapon, fit, feature.properties.contains(&Property::InHand) != off_hand, weight * (8 + bonus))
        };
        attacks.into_iter().rev().max_by_key(rank)
    }

    /// The bonus and damage of an attack, with all that holds for it before a target is known.
    pub fn attack_figures(self, id: &Id, feature: &Feature) -> (i64, Vec<(Amount, Option<DamageType>)>) {
        let Some(attack) = attack_in(&feature.steps) else { return (0, Vec::new()) };
        let is_ranged = feature.target.as_ref().is_some_and(|target| target.reach.is_none() && target.range.is_some());
        let mut facts =
            Facts { name: Some(feature.name.as_str().into()), is_attack: true, is_ranged, ..Facts::default() };
        let mut numbers = self.numbers_of(id, feature);
        if !attack.spell {
            self.wield(id, feature, &mut numbers, &mut facts);
        }
        let scope = self.own_scope(id, numbers, &facts);
        let bonus = attack.bonus.as_ref().map_or(numbers.attack, |bonus| self.evaluate(bonus, scope).constant);
        let direct = attack.hit.iter().take_while(|step| matches!(step, Step::Damage(_))).count();
        let parts = damage_in(&attack.hit[..direct]).into_iter();
        let mut damage: Vec<_> = parts.map(|part| (self.evaluate(&part.amount, scope), part.kind)).collect();
        if let Some((first, kind)) = damage.first_mut() {
            *kind = self.changed_damage_type(id, None, &facts).or(*kind);
            for (_, more) in self.improve_damage(id, None, &facts, first) {
                first.add(&more, 1);
            }
        }
        (bonus + self.flat_bonuses(id, Roll::Attack, &facts).iter().map(|(_, bonus)| bonus).sum::<i64>(), damage)
    }

    /// Makes the numbers and facts of an attack those of a weapon in this creature's hands.
    pub fn wield(self, id: &Id, weapon: &Feature, numbers: &mut Numbers, facts: &mut Facts) {
        (facts.is_weapon, facts.properties) = (true, weapon.properties.clone());
        facts.mastery = (!weapon.mastery.is_empty()).then(|| weapon.mastery.as_str().into());
        if weapon.target.as_ref().is_some_and(|target| target.reach.is_none() && target.range.is_some()) {
            facts.properties.push(Property::Ranged);
        }
        let bonus = attack_in(&weapon.steps).and_then(|attack| attack.bonus.as_ref());
        facts.is_untrained = bonus.is_some_and(|it| it.uses(Variable::Modifier) && !it.uses(Variable::Proficiency));
        let modifier = |ability| self.modifier(id, ability).unwrap_or(0);
        let is_nimble = match facts.properties.contains(&Property::Finesse) {
            true => modifier(Ability::Dexterity) >= modifier(Ability::Strength),
            false => facts.properties.contains(&Property::Ranged),
        };
        let ability = if is_nimble { Ability::Dexterity } else { Ability::Strength };
        (facts.ability, numbers.modifier) = (Some(ability), modifier(ability));
        let wanted = |it: &Modifier| matches!(it, Modifier::WeaponModifier(_) | Modifier::MagicalWeapons);
        let as_attack =
            Facts { is_attack: true, is_ranged: facts.properties.contains(&Property::Ranged), ..facts.clone() };
        for found in self.sure(id, None, &as_attack, &wanted) {
            match &found.modifier {
                Modifier::WeaponModifier(other) if self.amount_of(id, &found, other).constant > numbers.modifier => {
                    (facts.ability, numbers.modifier) = (None, self.amount_of(id, &found, other).constant);
                }
                Modifier::MagicalWeapons => facts.is_magical = true,
                _ => {}
            }
        }
        facts.is_magical |= numbers.is_magical || weapon.properties.contains(&Property::Magical);
        facts.attack_modifier = numbers.modifier;
    }

    /// The mastery property that an attack of this creature's has now.
    pub(super) fn mastery(self, id: &Id, facts: &Facts) -> Option<Rc<str>> {
        let own = facts.mastery.clone()?;
        match self.standing(id, &|it| matches!(it, Modifier::MasteryIs(_))).pop().map(|found| found.modifier) {
            Some(Modifier::MasteryIs(other)) => Some(other.into()),
            _ => Some(own),
        }
    }

    /// The type that the first part of its blow has in place of its own.
    pub fn changed_damage_type(self, id: &Id, target: Option<&Id>, facts: &Facts) -> Option<DamageType> {
        match self.sure(id, target, facts, &|it| matches!(it, Modifier::DamageType(_))).pop()?.modifier {
            Modifier::DamageType(kind) => Some(kind),
            _ => None,
        }
    }

    /// Gives the first part of a blow its better dice and flat bonuses. Dice that are added come back, with their names.
    pub fn improve_damage(
        self,
        id: &Id,
        target: Option<&Id>,
        facts: &Facts,
        first: &mut Amount,
    ) -> Vec<(String, Amount)> {
        let mut added = Vec::new();
        for found in self.sure(id, target, facts, &|it| matches!(it, Modifier::Damage(_) | Modifier::WeaponDice(_))) {
            match &found.modifier {
                Modifier::WeaponDice(dice) if facts.is_weapon => {
                    let dice = self.amount_of(id, &found, dice);
                    if dice.face_range().1 > first.face_range().1 {
                        // A fist deals 1 in place of dice.
                        first.constant -= i64::from(first.dice.is_empty());
                        first.dice = dice.dice;
                    }
                }
                Modifier::Damage(bonus) => match self.amount_during(id, &found, bonus, facts) {
                    flat if flat.dice.is_empty() => first.constant += flat.constant,
                    dice => added.push((found.holding.name().to_owned(), dice)),
                },
                _ => {}
            }
        }
        added
    }

    pub fn own_scope<'s>(self, id: &'s Id, numbers: Numbers, facts: &'s Facts) -> Scope<'s> {
        Scope { subject: id, other: None, source: Some(id), owner: Some(id), weapon: "", numbers, facts }
    }
}

/// 2 if it reaches, 1 if it does so with a penalty, and 0 if it does not.
fn fit(attack: &Feature, feet: Option<i64>, thrown: bool) -> u8 {
    let Some(target) = &attack.target else { return 2 };
    let in_reach = target.reach.filter(|_| !thrown).map(|reach| feet.is_none_or(|feet| feet <= reach));
    match (in_reach, target.range, feet) {
        (Some(true), ..) | (None, Some(_), None) => 2,
        (_, Some(normal), Some(feet)) if feet > FEET && feet <= normal => 2,
        (_, Some(normal), Some(feet)) if feet <= target.long.unwrap_or(normal) => 1,
        _ => 0,
    }
}
