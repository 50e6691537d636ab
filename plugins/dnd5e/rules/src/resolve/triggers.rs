//! Fires the triggers of a hook, and turns those that are optional into offers.

use std::rc::Rc;

use super::Referee;
use super::run::Run;
use crate::content::{Cost, Deed, Feature, Hook, Interrupt, Modifier, Party, Spell, Step, Trigger, Twist, all_steps};
use crate::derive::{Facts, Found, Holding, Link, Scope, Truth};
use crate::event::{Offer, What};
use crate::intent::{Aim, Cast, Taken};
use crate::refusal::{Refusal, Result};
use crate::world::{Id, Policy};

/// A chain of triggers that is longer than this is cut.
pub(super) const MAX_CHAIN: usize = 8;

/// What triggers have done to whatever is about to happen.
#[derive(Default)]
pub(super) struct Interruption {
    pub negated_by: Option<Rc<str>>,
    /// The spell that is negated costs no slot.
    pub spares_slot: bool,
    pub succeeds: bool,
    pub reroll: Option<Interrupt>,
    /// The real die of that reroll.
    pub real_face: Option<i64>,
    /// The features whose use comes back if the roll still fails, each with its bearer.
    pub staked: Vec<(Id, Rc<Feature>)>,
    pub face: Option<i64>,
    pub hindered_by: Option<String>,
    pub twists: Vec<(Rc<str>, Twist)>,
    /// Each with its name, as is the next.
    pub added: Vec<(String, i64)>,
    pub armor: Vec<(String, i64)>,
    pub halves: bool,
    pub reduction: i64,
    pub stays_at: Option<i64>,
    pub drawn_by: Option<Id>,
    /// With its armor class.
    pub decoy: Option<(String, i64)>,
    pub reflected_as: Option<Party>,
}

pub(super) enum Consent {
    Given(Box<Taken>),
    Withheld,
    Unasked,
}

/// A trigger as one creature has it.
pub(super) struct HeldTrigger {
    pub holding: Holding,
    pub index: usize,
    /// For a spell that is cast as a reaction.
    pub spell: Option<Rc<Spell>>,
}

impl HeldTrigger {
    pub fn trigger(&self) -> &Trigger {
        &self.spell.as_ref().map_or(self.holding.triggers(), |spell| &spell.reactions)[self.index]
    }

    pub fn name(&self) -> &str {
        match &self.spell {
            _ if !self.trigger().name.is_empty() => &self.trigger().name,
            Some(spell) => &spell.name,
            None => self.holding.name(),
        }
    }

    fn steps(&self) -> &[Step] {
        self.spell.as_ref().map_or(&self.trigger().steps, |spell| &spell.steps)
    }
}

/// What is happening to a trigger's bearer.
#[derive(Clone, Copy)]
pub(super) struct Occasion<'a> {
    pub bearer: &'a Id,
    pub hook: Hook,
    pub other: Option<&'a Id>,
    pub facts: &'a Facts,
}

impl Referee<'_> {
    pub(super) fn fire(&mut self, bearer: &Id, hook: Hook, other: Option<&Id>, facts: &Facts) -> Result<Interruption> {
        self.fire_where(Occasion { bearer, hook, other, facts }, &|_| true)
    }

    pub(super) fn fire_where(
        &mut self,
        occasion: Occasion<'_>,
        fits: &dyn Fn(&HeldTrigger) -> bool,
    ) -> Result<Interruption> {
        let mut armed = self.armed(occasion.bearer, occasion.hook);
        armed.retain(fits);
        self.fire_these(occasion, &armed)
    }

    pub(super) fn fire_these(&mut self, occasion: Occasion<'_>, all: &[HeldTrigger]) -> Result<Interruption> {
        let outer = std::mem::take(&mut self.interruption);
        for armed in all {
            let is_settled = self.interruption.negated_by.is_some() || self.interruption.stays_at.is_some();
            if !is_settled && !self.interruption.succeeds && self.is_still_there(occasion, armed) {
                self.consider(occasion, armed)?;
            }
        }
        Ok(std::mem::replace(&mut self.interruption, outer))
    }

    /// Every trigger that a creature has for a hook: its own, everyone's, and the spells that it can cast as reactions.
    pub(super) fn armed(&self, bearer: &Id, hook: Hook) -> Vec<HeldTrigger> {
        let mut holdings = self.view().holdings_with(bearer, &|feature| waits_for(feature, hook));
        if matches!(hook, Hook::WouldFail | Hook::ReachLeft) {
            holdings.extend(self.content.common().iter().map(|feature| Holding::of_feature(feature, bearer)));
        }
        let mut all: Vec<HeldTrigger> = holdings.iter().flat_map(|holding| triggers_of(holding, hook)).collect();
        let block = self.view().block(bearer);
        let granted = self.view().granted_spells(bearer);
        let own = block.casting.iter().flat_map(|it| it.known().filter(|name| !it.unprepared.contains(name)));
        for name in own.chain(granted.iter().map(|it| &it.terms.name)) {
            let Some(spell) = self.content.reaction_spell(bearer, name) else { continue };
            for (index, _) in spell.reactions.iter().enumerate().filter(|(_, trigger)| trigger.at.contains(&hook)) {
                all.push(HeldTrigger {
                    holding: Holding::of_feature(&Rc::default(), bearer),
                    index,
                    spell: Some(Rc::clone(&spell)),
                });
            }
        }
        all
    }

    /// Fires a hook for everyone about who has a feature for it, and is on the side that `are_foes` says.
    pub(super) fn fire_around(
        &mut self,
        other: &Id,
        hook: Hook,
        are_foes: bool,
        facts: &Facts,
    ) -> Result<Vec<Interruption>> {
        let mut answers = Vec::new();
        for id in self.listeners(hook) {
            if id != *other && self.view().are_foes(&id, other) == are_foes {
                answers.push(self.fire(&id, hook, Some(other), &Facts { is_bystander: true, ..facts.clone() })?);
            }
        }
        Ok(answers)
    }

    /// Everyone about who has a feature for a hook.
    pub(super) fn listeners(&self, hook: Hook) -> Vec<Id> {
        let mut ids = if self.world.fight.is_running { self.world.fight.ids() } else { self.world.ids() };
        ids.retain(|id| !self.view().features(id, &|it| waits_for(it, hook)).is_empty());
        ids
    }

    /// Whether the creature wants an option, by the offers that were taken and by its standing policy.
    pub(super) fn consent(&mut self, who: &Id, option: &str, must_ask: bool) -> Consent {
        if let Some(index) = self.taken.iter().position(|it| it.who == *who && it.option.eq_ignore_ascii_case(option)) {
            return Consent::Given(Box::new(self.taken.remove(index)));
        }
        let usual = if must_ask { Policy::Offer } else { Policy::Always };
        match self.world.creature(who).policies.get(option).copied().unwrap_or(usual) {
            Policy::Always => Consent::Given(Box::default()),
            Policy::Never => Consent::Withheld,
            Policy::Offer => Consent::Unasked,
        }
    }

    /// Whether a modifier holds. One that may is offered, unless its bearer has decided.
    pub(super) fn is_in_force(&mut self, bearer: &Id, found: &Found) -> bool {
        match self.consent(bearer, found.holding.name(), found.truth == Truth::Unknown) {
            Consent::Given(_) => true,
            Consent::Withheld => false,
            Consent::Unasked => {
                self.offer_modifier(bearer, found);
                false
            }
        }
    }

    pub(super) fn offer_modifier(&mut self, bearer: &Id, found: &Found) {
        self.result.offers.push(Offer {
            who: bearer.clone(),
            option: found.holding.name().to_owned(),
            cost: Vec::new(),
            proviso: found.proviso.clone(),
            needs_to_be_inside: found.holding.applies == Truth::Unknown,
            hook: None,
            other: None,
        });
    }

    /// Whether it can fire, or why it cannot.
    pub(super) fn check_trigger(
        &self,
        occasion: Occasion<'_>,
        armed: &HeldTrigger,
        level: Option<i64>,
    ) -> Result<Truth> {
        let (bearer, trigger) = (occasion.bearer, armed.trigger());
        if trigger.once_per_turn && self.fired().iter().any(|(who, name)| who == bearer && name == armed.name()) {
            return Err(Refusal::OncePerTurn(bearer.clone(), armed.name().to_owned()));
        }
        let mut truth = armed.holding.applies;
        if let Some(when) = &trigger.when {
            let scope = self.scope_for(occasion, armed);
            truth = truth.min(self.view().test(when, scope));
            if truth == Truth::No {
                return Err(Refusal::Unmet(
                    bearer.clone(),
                    armed.name().to_owned(),
                    self.view().deciding_part(when, scope),
                ));
            }
        }
        if let Some(spell) = &armed.spell {
            if !trigger.cost.contains(&Cost::BonusAction) {
                self.check_reaction(bearer)?;
            }
            self.check_can_cast(bearer, spell)?;
            let price = self.price_of(&Cast { caster: bearer.clone(), level, ..Cast::default() }, spell, true)?;
            if price.takes_slot() && self.has_spent_its_slot(bearer) {
                return Err(Refusal::SlotSpentThisTurn(bearer.clone()));
            }
        }
        if occasion.facts.is_reaction && trigger.cost.contains(&Cost::BonusAction) {
            return Err(Refusal::BonusActionSpent(bearer.clone()));
        }
        // A spell has a price of its own.
        for cost in trigger.cost.iter().filter(|cost| armed.spell.is_none() || **cost == Cost::BonusAction) {
            self.check_cost(bearer, *cost, &armed.holding, level)?;
        }
        Ok(truth)
    }

    /// Pays for a trigger and runs it.
    pub(super) fn run_trigger(&mut self, occasion: Occasion<'_>, armed: &HeldTrigger, taken: Taken) -> Result<()> {
        let (Occasion { bearer, hook, .. }, trigger) = (occasion, armed.trigger());
        let key = (bearer.clone(), armed.name().to_owned());
        self.note_fired(bearer, armed);
        let scope = self.scope_for(occasion, armed);
        let usual = if matches!(hook, Hook::Hit | Hook::AfterHit | Hook::Miss) { Party::Other } else { Party::Bearer };
        let (target, other) = match trigger.to.unwrap_or(usual) {
            Party::Bearer => (Some(bearer.clone()), scope.other.cloned()),
            Party::Other => (scope.other.cloned(), Some(bearer.clone())),
            Party::Source => (scope.source.cloned(), Some(bearer.clone())),
        };
        let Some(target) = target else { return Ok(()) };
        let mut run = Run::of_trigger(armed, scope, other);
        self.count_charges(&mut run);
        // An offer that is taken later must not use up the real dice that were given for the rest.
        let outer_options =
            (!taken.option.is_empty()).then(|| std::mem::replace(&mut self.roll_options, taken.roll_options));
        let was_in_offer = self.is_in_offer;
        self.is_in_offer = outer_options.is_some();
        self.firing.push(key);
        if let Some(spell) = &armed.spell {
            let aim = Aim { targets: vec![target], ..Aim::default() };
            let cast =
                Cast { caster: bearer.clone(), spell: spell.name.clone(), level: taken.level, aim, ..Cast::default() };
            if trigger.cost.contains(&Cost::BonusAction) {
                self.pay(bearer, Cost::BonusAction, &mut run, None)?;
            }
            self.cast_in_answer(&cast, Some(occasion.facts))?;
        } else {
            let (before, is_paid) = (self.result.events.len(), !trigger.cost.is_empty());
            self.tell(bearer, What::Triggered(Rc::clone(&run.name)));
            for cost in &trigger.cost {
                self.pay(bearer, *cost, &mut run, taken.level)?;
            }
            run.swing = taken.swing;
            self.run_apart(&mut run, &target, &trigger.steps)?;
            let names_itself = match self.result.events.get(before + 1).map(|event| &event.what) {
                Some(What::Rerolled(_)) => true,
                Some(What::EffectBegan(began)) => matches!(hook, Hook::AfterHit) && *began.def.name == *run.name,
                _ => false,
            };
            if !is_paid && self.result.events.len() == before + 1 && !interrupts(&trigger.steps) {
                self.result.events.truncate(before);
            } else if !is_paid && names_itself {
                self.result.events.remove(before);
            } else if let Link::Feature(feature) = &armed.holding.link {
                self.tell_once(What::Left(Rc::clone(&run.name), feature.left.clone()));
            }
        }
        self.firing.pop();
        self.is_in_offer = was_in_offer;
        if let Some(outer) = outer_options {
            self.roll_options = outer;
        }
        Ok(())
    }

    fn consider(&mut self, occasion: Occasion<'_>, armed: &HeldTrigger) -> Result<()> {
        let (bearer, trigger, name) = (occasion.bearer, armed.trigger(), armed.name());
        if self.firing.len() >= MAX_CHAIN || self.firing.iter().any(|(who, own)| who == bearer && own == name) {
            return Ok(());
        }
        let is_taken = self.taken.iter().any(|it| it.who == *bearer && it.option.eq_ignore_ascii_case(name));
        let truth = match self.check_trigger(occasion, armed, None) {
            Ok(truth) => truth,
            // A call casts one spell, so an option that it names for that will not come up later.
            Err(refusal) if is_taken && occasion.hook == Hook::Casts => return Err(refusal),
            Err(_) => return Ok(()),
        };
        let is_dear = armed.spell.is_some()
            || trigger.cost.iter().any(|cost| matches!(cost, Cost::Reaction | Cost::BonusAction | Cost::Slot));
        let mut is_optional = trigger.optional || is_dear;
        // A second target is asked for by naming it.
        if all_steps(&trigger.steps).iter().any(|step| matches!(step, Step::Twist(Twist::SecondTarget))) {
            if occasion.facts.targets < 2 {
                return Ok(());
            }
            is_optional = false;
        }
        if is_optional && !(is_taken && occasion.hook == Hook::Casts) && !self.would_matter(occasion, armed) {
            return Ok(());
        }
        // Without a map, only the game master knows who is still in a zone.
        let is_unplaced = matches!(&armed.holding.link, Link::Zone(..)) && self.view().footprint(bearer).is_none();
        let needs_deciding = is_optional && !self.decides_for_itself(occasion, trigger);
        match self.consent(bearer, name, needs_deciding || is_unplaced || truth == Truth::Unknown) {
            Consent::Given(taken) if taken.option.is_empty() => self.run_unasked(occasion, armed)?,
            Consent::Given(taken) => {
                self.check_trigger(occasion, armed, taken.level)?;
                self.run_trigger(occasion, armed, *taken)?;
            }
            Consent::Withheld => {}
            // A player chooses how to cast before the dice fall.
            Consent::Unasked if self.is_by_player && occasion.hook == Hook::Casts && !rerolls(&trigger.steps) => {}
            Consent::Unasked => {
                let scope = self.scope_for(occasion, armed);
                let doubt = trigger.when.as_ref().filter(|when| self.view().test(when, scope) == Truth::Unknown);
                let offer = Offer {
                    who: bearer.clone(),
                    option: name.to_owned(),
                    cost: self.cost_of(bearer, armed),
                    proviso: doubt.map(|when| self.view().deciding_part(when, scope)),
                    needs_to_be_inside: is_unplaced,
                    hook: Some(occasion.hook),
                    other: occasion.other.cloned(),
                };
                self.result.offers.push(offer);
            }
        }
        Ok(())
    }

    /// A player goes on before the game master could take an offer, so a foe takes its own. It stays in hiding, and
    /// spends no counter or legendary resistance on a cantrip.
    fn decides_for_itself(&self, occasion: Occasion<'_>, trigger: &Trigger) -> bool {
        let bearer = self.world.creature(occasion.bearer);
        let is_precious = occasion.hook == Hook::SpellCast || trigger.cost.contains(&Cost::LegendaryResistance);
        let is_wasted = is_precious && occasion.facts.spell_level == Some(0);
        self.is_by_player && !self.has_turn_passed && !bearer.is_party() && bearer.is_seen() && !is_wasted
    }

    fn cost_of(&self, bearer: &Id, armed: &HeldTrigger) -> Vec<Cost> {
        let Some(spell) = &armed.spell else { return armed.trigger().cost.clone() };
        let price = self.price_of(&Cast { caster: bearer.clone(), ..Cast::default() }, spell, true);
        let part = if armed.trigger().cost.contains(&Cost::BonusAction) { Cost::BonusAction } else { Cost::Reaction };
        vec![part, if price.is_ok_and(|price| price.takes_slot()) { Cost::Slot } else { Cost::Use }]
    }

    /// Nobody asked for it, so a rule that cannot be applied is named, and does not hold up the call that set it off.
    fn run_unasked(&mut self, occasion: Occasion<'_>, armed: &HeldTrigger) -> Result<()> {
        let depth = self.firing.len();
        match self.run_trigger(occasion, armed, Taken::default()) {
            Err(refusal) if self.steps_left > 0 && !matches!(refusal, Refusal::ImpossibleDice(..)) => {
                self.firing.truncate(depth);
                self.tell(occasion.bearer, What::Failed(armed.name().into(), refusal));
                Ok(())
            }
            result => result,
        }
    }

    /// Whether an option can be paid for, and could turn the roll that it answers.
    /// `failed_by` is how far that roll is from turning.
    fn would_matter(&self, occasion: Occasion<'_>, armed: &HeldTrigger) -> bool {
        let scope = self.scope_for(occasion, armed);
        if let (Some(Step::Spend(price)), Link::Feature(feature)) = (armed.steps().first(), &armed.holding.link)
            && self.check_uses(occasion.bearer, feature, self.view().evaluate(price, scope).constant).is_err()
        {
            return false;
        }
        let is_at_hit = matches!(occasion.hook, Hook::WouldBeHit | Hook::AllyWouldBeHit | Hook::FoeWouldSucceed);
        if !is_at_hit && !matches!(occasion.hook, Hook::WouldFail | Hook::AllyWouldFail) {
            return true;
        }
        let is_enough = |formula| {
            let amount = self.view().evaluate(formula, scope);
            amount.most().max(-amount.face_range().0 - amount.constant) >= occasion.facts.failed_by
        };
        let mut gains = Vec::new();
        for step in all_steps(armed.steps()) {
            match step {
                Step::Interrupt(Interrupt::Add(gain) | Interrupt::Armor(gain)) => gains.push(gain),
                Step::Interrupt(Interrupt::Reroll | Interrupt::RerollWithAdvantage) => return true,
                Step::Apply(def) => {
                    gains.extend(
                        def.modifiers
                            .iter()
                            .filter_map(|it| if let Modifier::Armor(gain) = it { Some(gain) } else { None }),
                    );
                }
                _ => {}
            }
        }
        gains.is_empty() || gains.into_iter().any(is_enough)
    }

    /// An earlier trigger of the same hook may have ended it, or killed its bearer.
    fn is_still_there(&self, occasion: Occasion<'_>, armed: &HeldTrigger) -> bool {
        let bearer = self.world.creature(occasion.bearer);
        match &armed.holding.link {
            _ if matches!(occasion.hook, Hook::Ends | Hook::Drops) => true,
            _ if bearer.is_dead() && occasion.hook != Hook::AfterHitBy => false,
            Link::Effect(_, number) => bearer.effects.iter().any(|effect| effect.id == *number),
            Link::Zone(.., number) => self.world.ground.zones.iter().any(|zone| zone.id == *number),
            _ => armed.spell.is_none() || self.view().bans(occasion.bearer, Deed::Cast).is_empty(),
        }
    }

    /// Where nothing else is happening, the other party is the source.
    fn scope_for<'s>(&self, occasion: Occasion<'s>, armed: &'s HeldTrigger) -> Scope<'s> {
        let other = occasion.other.or(armed.holding.source.as_ref().filter(|source| *source != occasion.bearer));
        let mut scope = self.view().scope_of(&armed.holding, occasion.bearer, other, occasion.facts);
        if occasion.facts.damage > 0 {
            scope.numbers.damage = occasion.facts.damage;
        }
        scope
    }

    pub(super) fn note_fired(&mut self, bearer: &Id, armed: &HeldTrigger) {
        if armed.trigger().once_per_turn {
            let fired =
                if self.world.fight.is_running { &mut self.world.fight.fired } else { &mut self.fired_out_of_turn };
            fired.push((bearer.clone(), armed.name().to_owned()));
        }
    }

    fn fired(&self) -> &[(Id, String)] {
        if self.world.fight.is_running { &self.world.fight.fired } else { &self.fired_out_of_turn }
    }
}

pub(super) fn triggers_of(holding: &Holding, hook: Hook) -> Vec<HeldTrigger> {
    let fitting = holding.triggers().iter().enumerate().filter(|(_, trigger)| trigger.at.contains(&hook));
    fitting.map(|(index, _)| HeldTrigger { holding: holding.clone(), index, spell: None }).collect()
}

fn waits_for(feature: &Feature, hook: Hook) -> bool {
    feature.triggers.iter().any(|trigger| trigger.at.contains(&hook))
}

fn interrupts(steps: &[Step]) -> bool {
    steps.iter().any(|step| matches!(step, Step::Interrupt(_)))
}

fn rerolls(steps: &[Step]) -> bool {
    all_steps(steps).iter().any(|step| matches!(step, Step::Twist(Twist::RerollDamage(_))))
}
