//! Damage: gathering the parts of a blow, weighing them against defenses, and what follows when it lands.

use super::Referee;
use super::damage_dice::{FirstDice, Reroll};
use super::run::{Pass, Run};
use super::saves::LEAST_CONCENTRATION_DC;
use super::triggers::{HeldTrigger, Occasion};
use super::twists::count_of;
use crate::amount::Amount;
use crate::content::{Defense, Ending, Formula, Hook, Modifier, Part, Predicate, Proviso, Roll, Twist, damage_in};
use crate::derive::{Facts, Truth};
use crate::event::{AdjustedDamage, Adjustment, Damaged, Purpose, What};
use crate::intent::Harm;
use crate::refusal::Result;
use crate::terms::{DamageType, Property};
use crate::world::Id;

/// Damage that lands on one creature at once.
pub(super) struct IncomingDamage {
    target: Id,
    source: Option<Id>,
    facts: Facts,
    parts: Vec<Portion>,
    /// The game master gave the amount, and rolls any save that it calls for.
    is_told: bool,
}

#[derive(Clone, Copy)]
struct Portion {
    kind: Option<DamageType>,
    amount: i64,
    is_halved: bool,
    /// A spell's damage is magical, though the weapon that it rides on is not.
    is_magical: bool,
}

/// Whose part of a blow it is. Only an action's own first part gets its user's bonuses.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Roller {
    Action,
    Rider,
}

struct Defenses {
    immune: Vec<Defense>,
    resists: Vec<Defense>,
    vulnerable: Vec<Defense>,
    absorbs: Vec<DamageType>,
    /// The types whose resistance does not count against this blow.
    pierced: Vec<DamageType>,
}

impl Referee<'_> {
    pub(super) fn add_damage(&mut self, run: &mut Run, target: &Id, part: &Part, roller: Roller) -> Result<()> {
        if self.blow.as_ref().is_some_and(|blow| blow.target != *target) {
            self.land(run)?;
        }
        let is_first = self.blow.is_none() && roller == Roller::Action && !run.is_trigger;
        let strike = self.strike.as_ref().filter(|strike| strike.victim == *target);
        let mut facts = strike.map_or(&run.facts, |strike| &strike.facts).clone();
        let times = strike.map_or(1, |strike| strike.times);
        let roller = strike.map(|strike| strike.attacker.clone()).or(run.source.clone());
        let formula = strike.and_then(|strike| strike.two_handed.as_ref()).filter(|_| is_first).unwrap_or(&part.amount);
        let (mut amount, mut kind) = (self.amount(run, target, formula), part.kind);
        if let Some(source) = run.source.as_ref()
            && is_first
        {
            kind = self.view().changed_damage_type(source, Some(target), &facts).or(kind);
            let parts = facts.spell.iter().flat_map(|spell| damage_in(&spell.steps));
            facts.deals = parts.chain([part]).filter_map(|part| part.kind).map(|kind| run.retyped(kind)).collect();
            let added = self.view().improve_damage(source, Some(target), &facts, &mut amount);
            match &mut self.strike {
                Some(strike) if strike.victim == *target => strike.added_dice = added,
                _ => added.iter().for_each(|(_, dice)| amount.add(dice, 1)),
            }
        }
        amount.multiply_dice(times);
        let mut reroll = None;
        if let Some(source) = run.source.as_ref()
            && is_first
        {
            reroll = self.improve_dice(source, target, &facts, times > 1, &mut amount);
        }
        for (name, twist) in &run.twists {
            match twist {
                Twist::MostDamage => amount = Amount::constant(amount.most()),
                Twist::RerollDamage(count) if is_first && !facts.has_hit => {
                    reroll =
                        Some(Reroll { by: name.to_string(), highest: None, count: count_of(count), counts_as: None })
                }
                _ => {}
            }
        }
        let kind = kind.map(|kind| run.retyped(kind)).or_else(|| match &self.blow {
            Some(blow) => blow.parts.first()?.kind,
            None => run.cause.as_ref().filter(|cause| cause.is_attack || cause.damage > 0)?.deals.first().copied(),
        });
        let key = if self.strike.is_some() { None } else { Some(&part.amount) };
        let amount = self.roll_once(run, roller.as_ref(), key, amount, (Purpose::Damage, kind), reroll)?;
        let is_halved = run.pass == Pass::HalfDamage || run.halves_damage;
        let portion = Portion { kind, amount, is_halved, is_magical: facts.is_magical || run.numbers.is_spell };
        let blow = IncomingDamage { target: target.clone(), source: roller, facts, parts: Vec::new(), is_told: false };
        self.blow.get_or_insert(blow).parts.push(portion);
        Ok(())
    }

    /// Rolls an amount that all targets of the activity share.
    pub(super) fn roll_shared(
        &mut self,
        run: &mut Run,
        target: &Id,
        formula: &Formula,
        what: (Purpose, Option<DamageType>),
    ) -> Result<i64> {
        let (amount, source) = (self.amount(run, target, formula), run.source.clone());
        Ok(self.roll_once(run, source.as_ref(), Some(formula), amount, what, None)?.max(0))
    }

    /// Raises the first part of the blow that is being gathered to this much, and gives what it was.
    pub(super) fn raise_first_part(&mut self, least: i64) -> Option<i64> {
        let first = &mut self.blow.as_mut()?.parts.first_mut()?.amount;
        Some(std::mem::replace(first, least.max(*first)))
    }

    /// Lands the blow that has been gathered, if there is one.
    pub(super) fn land(&mut self, run: &mut Run) -> Result<()> {
        if self.strike.as_ref().is_some_and(|strike| strike.is_taking_riders) {
            return Ok(());
        }
        self.take_riders(run)?;
        let Some(blow) = self.blow.take() else { return Ok(()) };
        let strike = self.strike.take();
        (run.numbers.damage, run.numbers.last_part) = self.deal(blow)?;
        self.strike = strike;
        Ok(())
    }

    pub(super) fn harm(&mut self, target: &Id, harm: &Harm) -> Result<()> {
        self.require_hit_points(target)?;
        let Harm { amount, kind, is_attack, is_magical, properties } = harm.clone();
        let facts = Facts { is_attack, is_weapon: is_attack, is_magical, properties, ..Facts::default() };
        let parts = vec![Portion { kind, amount, is_halved: false, is_magical }];
        self.deal(IncomingDamage { target: target.clone(), source: None, facts, parts, is_told: true }).map(drop)
    }

    /// Dice are rolled for the first target and kept for the rest. What is flat may differ for each.
    fn roll_once(
        &mut self,
        run: &mut Run,
        who: Option<&Id>,
        key: Option<&Formula>,
        amount: Amount,
        what: (Purpose, Option<DamageType>),
        reroll: Option<Reroll>,
    ) -> Result<i64> {
        let key = key.map(|formula| std::ptr::from_ref(formula).addr());
        if let Some((_, faces)) = run.shared.iter().find(|(known, _)| Some(*known) == key) {
            return Ok(faces + amount.constant);
        }
        let constant = amount.constant;
        let mut total = self.roll_amount(who, &run.name, amount, what)?;
        if let Some(rolled) = self.just_rolled().filter(|rolled| !rolled.amount.dice.is_empty()) {
            total += reroll.as_ref().map_or(0, |reroll| self.roll_again(who, &rolled, reroll));
            let is_first = self.blow.is_none() && what.0 == Purpose::Damage && !run.is_trigger;
            if let Some(strike) = self.strike.as_mut().filter(|_| is_first) {
                let explosions = std::mem::take(&mut strike.explosions);
                strike.first_dice = Some(FirstDice { rolled: rolled.clone(), reroll });
                if explosions > 0 {
                    total += self.explode(who, &rolled, explosions);
                }
            }
        }
        run.shared.extend(key.map(|key| (key, total - constant)));
        Ok(total)
    }

    /// Gives what the blow dealt, and what its last part did.
    fn deal(&mut self, mut blow: IncomingDamage) -> Result<(i64, i64)> {
        let (target, source) = (blow.target.clone(), blow.source.clone());
        let (target, source) = (&target, source.as_ref());
        let rolled: i64 = blow.parts.iter().map(|part| part.amount).sum();
        blow.facts.deals = blow.parts.iter().filter_map(|part| part.kind).collect();
        blow.facts.damage = rolled.max(0);
        let (mut parts, mut defenses) = (gather(&blow.parts), self.defenses(target, source, &blow.facts));
        let wanted = |it: &Modifier| {
            matches!(it, Modifier::DamageHalved | Modifier::LeastDamage(_) | Modifier::IgnoresResistance(_))
        };
        let mut is_weak = false;
        for found in source.iter().flat_map(|source| self.view().sure(source, Some(target), &blow.facts, &wanted)) {
            match (found.modifier, parts.first_mut()) {
                (Modifier::LeastDamage(least), Some((_, first))) if first.rolled < least => {
                    first.steps.push((Adjustment::Least, least));
                }
                (Modifier::IgnoresResistance(kinds), _) => defenses.pierced.extend(kinds),
                (Modifier::DamageHalved, _) => is_weak = true,
                _ => {}
            }
        }
        if is_weak {
            halve(&mut parts, |_| true);
        }
        let weigh = |parts: &[(Portion, AdjustedDamage)]| -> Vec<AdjustedDamage> {
            parts.iter().map(|(portion, adjusted)| defenses.weigh(portion, adjusted.clone(), &blow)).collect()
        };
        let mut adjusted = weigh(&parts);
        if adjusted.iter().any(|part| left_of(part) > 0) {
            if let Some(source) = source {
                for answer in self.fire_around(source, Hook::FoeWouldDamage, true, &blow.facts)? {
                    reduce(&mut parts, answer.reduction);
                }
            }
            let answer = self.fire(target, Hook::WouldBeDamaged, source, &blow.facts)?;
            reduce(&mut parts, if answer.negated_by.is_some() { i64::MAX } else { answer.reduction });
            if answer.halves {
                halve(&mut parts, |_| true);
            }
            adjusted = weigh(&parts);
        }
        let total: i64 = adjusted.iter().map(left_of).sum();
        let last =
            blow.parts.last().and_then(|last| adjusted.iter().rfind(|part| part.kind == last.kind)).map_or(0, left_of);
        let is_absorbed =
            |part: &&AdjustedDamage| part.steps.last().is_some_and(|(step, _)| *step == Adjustment::Absorbed);
        let before_absorbing =
            |part: &AdjustedDamage| part.steps.iter().rev().nth(1).map_or(part.rolled, |(_, left)| *left);
        let absorbed: i64 = adjusted.iter().filter(is_absorbed).map(before_absorbing).sum();
        let facts = Facts { damage: total, ..blow.facts.clone() };
        self.wound(
            target,
            source,
            &facts,
            Damaged {
                total,
                parts: adjusted,
                is_told: blow.is_told,
                rolls: if blow.facts.is_attack { blow.parts.len() } else { 0 },
                vitals: self.vitals(target),
            },
        )?;
        if absorbed > 0 {
            self.heal(target, absorbed, &Facts::default())?;
        }
        Ok((total, last))
    }

    /// Takes hit points off: temporary ones, then a form's, then the creature's own.
    fn wound(&mut self, target: &Id, source: Option<&Id>, facts: &Facts, mut damaged: Damaged) -> Result<()> {
        let (total, is_told, was_down) = (damaged.total, damaged.is_told, self.world.creature(target).is_down());
        let creature = self.world.creature_mut(target);
        let mut left = total - take(&mut creature.temporary, total);
        let form = creature.effects.iter().rev().find(|effect| effect.form.is_some());
        let form =
            form.filter(|effect| effect.form.as_ref().is_some_and(|form| form.hp.is_some())).map(|effect| effect.id);
        left -= creature.hit_points_mut().map_or(left, |hit_points| take(hit_points, left));
        let at = self.result.events.len();
        if let Some(form) = form
            && self.world.creature(target).hit_points() == Some(0)
        {
            self.end_effect(target, form)?;
            left -= self.world.creature_mut(target).hp.as_mut().map_or(left, |hit_points| take(hit_points, left));
            // The event of the damage gives its own hit points as they are now.
            let vitals = self.vitals(target);
            for event in &mut self.result.events[at..] {
                if let What::Reverted(shown) = &mut event.what {
                    *shown = vitals;
                }
            }
        }
        let is_outright = self.world.creature(target).makes_death_saves()
            && self.view().max_hit_points(target).is_some_and(|max| left >= max);
        if self.world.creature(target).is_down() && !was_down && !is_outright {
            // It is still up while its triggers are asked.
            self.world.creature_mut(target).hp = Some(1);
            self.world.creature_mut(target).hp =
                Some(self.fire(target, Hook::WouldDrop, source, facts)?.stays_at.unwrap_or(0));
        }
        damaged.vitals = self.vitals(target);
        if facts.knocks_out && !was_down && self.view().rules().knocked_out_keep_a_hit_point {
            damaged.vitals.hp = damaged.vitals.hp.map(|hp| hp.max(1));
        }
        self.tell(target, What::Damaged(damaged));
        if self.world.creature(target).is_down() && !was_down {
            self.drop_to_zero(target, source, facts, is_outright)?;
        } else if was_down && total > 0 {
            self.hit_while_down(target, facts, is_outright, is_told)?;
        }
        if total > 0 {
            if self.view().rules().damage_is_fighting {
                self.world.fight.combatant_mut(target).into_iter().for_each(|it| it.is_fighting = true);
            }
            self.end_effects_at(target, Ending::Damaged)?;
            source.map_or(Ok(()), |source| self.end_effects_at(source, Ending::DealsDamage))?;
        }
        if total > 0 || !facts.deals.is_empty() {
            // A rule that waits for a type of damage is set off even in the immune.
            let asks_for_type = |armed: &HeldTrigger| armed.trigger().when.as_ref().is_some_and(asks_for_type);
            let occasion = Occasion { bearer: target, hook: Hook::Damaged, other: source, facts };
            self.fire_where(occasion, &|armed| total > 0 || asks_for_type(armed))?;
        }
        if total > 0 { self.test_concentration(target, total, is_told) } else { Ok(()) }
    }

    /// Where the table rolls its own dice, it is told the DC, and `Roll::Concentration` is made against that.
    fn test_concentration(&mut self, who: &Id, damage: i64, is_told: bool) -> Result<()> {
        let Some(spell) = self.world.creature(who).concentration().map(|held| held.name().to_owned()) else {
            return Ok(());
        };
        let dc = (damage / 2).clamp(LEAST_CONCENTRATION_DC, self.view().rules().highest_concentration_dc);
        if !is_told && !self.has_real_dice {
            return self.keep_concentration(who, dc, false);
        }
        self.world.creature_mut(who).concentration_dc = Some(dc);
        self.tell(who, What::ConcentrationDue(spell, dc, self.view().bonus(who, Roll::Concentration)));
        Ok(())
    }

    fn defenses(&mut self, target: &Id, source: Option<&Id>, facts: &Facts) -> Defenses {
        let block = self.view().block(target);
        let mut all = Defenses {
            immune: block.immune.clone(),
            resists: block.resists.clone(),
            vulnerable: block.vulnerable.clone(),
            absorbs: Vec::new(),
            pierced: Vec::new(),
        };
        let is_at_stake =
            |list: &[Defense]| list.iter().any(|it| it.kind.is_none_or(|kind| facts.deals.contains(&kind)));
        let wanted = |modifier: &Modifier| match modifier {
            Modifier::Immune(list) | Modifier::Resists(list) | Modifier::Vulnerable(list) => is_at_stake(list),
            other => matches!(other, Modifier::Absorbs(_)),
        };
        for found in self.view().modifiers(target, source, facts, &wanted) {
            if found.truth == Truth::Yes || self.is_in_force(target, &found) {
                match &found.modifier {
                    Modifier::Immune(list) => all.immune.extend_from_slice(list),
                    Modifier::Resists(list) => all.resists.extend_from_slice(list),
                    Modifier::Vulnerable(list) => all.vulnerable.extend_from_slice(list),
                    Modifier::Absorbs(kinds) => all.absorbs.extend(kinds),
                    _ => {}
                }
            }
        }
        all
    }
}

impl Defenses {
    /// Immunity, else resistance and then vulnerability.
    fn weigh(&self, portion: &Portion, mut adjusted: AdjustedDamage, blow: &IncomingDamage) -> AdjustedDamage {
        let holds = |list: &[Defense], facts: &Facts| {
            list.iter().map(|defense| covers(defense, portion, facts)).max().unwrap_or(Truth::No)
        };
        let mut left = left_of(&adjusted);
        if portion.kind.is_some_and(|kind| self.absorbs.contains(&kind)) {
            adjusted.steps.push((Adjustment::Absorbed, 0));
            return adjusted;
        }
        let as_attack = Facts { is_attack: true, ..blow.facts.clone() };
        for (list, step) in [
            (&self.immune, Adjustment::Immune),
            (&self.resists, Adjustment::Resisted),
            (&self.vulnerable, Adjustment::Vulnerable),
        ] {
            match holds(list, &blow.facts) {
                _ if step == Adjustment::Resisted && portion.kind.is_some_and(|kind| self.pierced.contains(&kind)) => {}
                Truth::Yes => {
                    left = match step {
                        Adjustment::Immune => 0,
                        Adjustment::Resisted => left / 2,
                        _ => left * 2,
                    };
                    adjusted.steps.push((step, left));
                }
                Truth::Unknown => adjusted.steps.push((Adjustment::Uncertain, left)),
                Truth::No if blow.is_told && holds(list, &as_attack) == Truth::Yes => {
                    adjusted.steps.push((Adjustment::NoAttack, left))
                }
                Truth::No => {}
            }
            if left == 0 {
                break;
            }
        }
        adjusted
    }
}

fn covers(defense: &Defense, portion: &Portion, facts: &Facts) -> Truth {
    let holds = |proviso: &Proviso| match proviso {
        Proviso::Nonmagical => Truth::from(facts.is_attack && !portion.is_magical),
        Proviso::Mundane => Truth::from(!portion.is_magical),
        Proviso::Unsilvered => Truth::from(!facts.properties.contains(&Property::Silvered)),
        Proviso::Nonadamantine => Truth::from(!facts.properties.contains(&Property::Adamantine)),
        Proviso::Spells => Truth::from(facts.spell_level.is_some()),
        Proviso::Sometimes => Truth::Unknown,
    };
    let is_of_type = Truth::from(defense.kind.is_none() || defense.kind == portion.kind);
    defense.provisos.iter().map(holds).fold(is_of_type, Truth::min)
}

/// Adds up the parts that are alike, and halves those that a save or a miss halves.
fn gather(parts: &[Portion]) -> Vec<(Portion, AdjustedDamage)> {
    let mut sums: Vec<Portion> = Vec::new();
    for part in parts {
        let is_alike = |sum: &&mut Portion| {
            (sum.kind, sum.is_halved, sum.is_magical) == (part.kind, part.is_halved, part.is_magical)
        };
        match sums.iter_mut().find(is_alike) {
            Some(sum) => sum.amount += part.amount,
            None => sums.push(*part),
        }
    }
    let mut all: Vec<_> = sums
        .into_iter()
        .map(|sum| (sum, AdjustedDamage { kind: sum.kind, rolled: sum.amount.max(0), steps: Vec::new() }))
        .collect();
    halve(&mut all, |portion| portion.is_halved);
    all
}

/// Halves the sum, not each type, so that two odd types lose nothing twice.
fn halve(parts: &mut [(Portion, AdjustedDamage)], is_meant: fn(&Portion) -> bool) {
    let mut carried = 0;
    for (_, adjusted) in parts.iter_mut().filter(|(portion, _)| is_meant(portion)) {
        let whole = left_of(adjusted) + carried;
        carried = whole % 2;
        adjusted.steps.push((Adjustment::Halved, whole / 2));
    }
}

fn reduce(parts: &mut [(Portion, AdjustedDamage)], mut by: i64) {
    for (_, adjusted) in parts {
        let mut left = left_of(adjusted);
        if by > 0 && left > 0 {
            by -= take(&mut left, by);
            adjusted.steps.push((Adjustment::Reduced, left));
        }
    }
}

fn left_of(part: &AdjustedDamage) -> i64 {
    part.steps.last().map_or(part.rolled, |(_, left)| *left)
}

/// Takes as much as there is of this from a pool, and says how much that was.
fn take(pool: &mut i64, wanted: i64) -> i64 {
    let taken = wanted.min(*pool);
    *pool -= taken;
    taken
}

fn asks_for_type(predicate: &Predicate) -> bool {
    match predicate {
        Predicate::All(parts) => parts.iter().any(asks_for_type),
        other => matches!(other, Predicate::Deals(_)),
    }
}
