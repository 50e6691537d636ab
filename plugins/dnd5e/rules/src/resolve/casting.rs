//! Casting a spell: who may, who may answer it, and what stays on the caster.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::Referee;
use super::run::Run;
use super::triggers::{Interruption, MAX_CHAIN};
use crate::content::{
    Deed, EffectDef, Ending, Feature, Hook, Modifier, Predicate, Save, Span, Spell, SpellGrant, Step, StoredSpell,
    Targeting, Timing, Twist, all_steps, attack_in, damage_in, save_in,
};
use crate::derive::{Facts, Granted};
use crate::event::{SheetEdit, Used, What};
use crate::intent::{Aim, Cast, Payment};
use crate::refusal::{Refusal, Result};
use crate::world::{Effect, Id, Numbers, Role};

impl Referee<'_> {
    pub(super) fn cast(&mut self, cast: &Cast) -> Result<()> {
        self.require(&cast.caster, Deed::Act)?;
        if cast.aim.approach
            && let Some(spell) = self.content.spell(&cast.caster, &cast.spell)
        {
            let again = if cast.payment == Payment::Again { spell.again.as_ref() } else { None };
            self.approach_for(&cast.caster, again.map_or(&spell.target, |again| &again.target).as_deref(), &cast.aim)?;
            if !self.view().can_act(&cast.caster) {
                return Ok(());
            }
        }
        self.cast_in_answer(cast, None)
    }

    /// With the facts of what it answers, if it is a reaction.
    pub(super) fn cast_in_answer(&mut self, cast: &Cast, cause: Option<&Facts>) -> Result<()> {
        let caster = &cast.caster;
        let spell = self.content.spell(caster, &cast.spell).ok_or_else(|| Refusal::NoSuchSpell(cast.spell.clone()))?;
        if cast.payment == Payment::Again {
            return self.cast_again(cast, &spell);
        }
        let price = self.price_of(cast, &spell, cause.is_some())?;
        if cast.payment != Payment::Free {
            self.require_open_spell(caster, &spell)?;
        }
        let numbers = Numbers {
            slot: price.level,
            up: price.level - spell.level,
            amount: cast.aim.amount.unwrap_or(0),
            is_spell: true,
            is_magical: true,
            ..self.numbers_for(cast, &spell, &price)
        };
        let numbers = Numbers { dc: numbers.dc + self.view().own_dc_bonus(caster, &spell), ..numbers };
        let terms = price.terms(cast, &spell).cloned().unwrap_or_default();
        let target = spell.target.as_deref().map(|target| targeting_on(&terms, target));
        let mut run = Run::of_action(&spell.name, Some(caster), numbers, &spell.steps, &aim_on(&terms, &cast.aim)?);
        (run.cause, run.can_wait, run.is_main) = (cause.cloned(), spell.again.is_some(), cause.is_none());
        (run.facts.spell, run.facts.targets) =
            (Some(Rc::clone(&spell)), cast.aim.targets.iter().collect::<BTreeSet<_>>().len());
        run.facts.takes_slot = price.takes_slot();
        let used = match cast.into {
            Some(_) => self.announcement(&run, None, &[]),
            None => self.announcement(&run, target.as_ref(), &spell.steps),
        };
        self.tell(caster, What::Used(Used { is_ritual: cast.payment == Payment::Ritual, ..used }));
        self.pay_for_spell(caster, &spell, &price)?;
        if spell.components.contains('V') && self.view().rules().speech_ends_hiding && attack_in(&spell.steps).is_none()
        {
            self.set_hidden(caster, false);
        }
        let mut failed_by = None;
        if (cause.is_none() || !spell.is_reaction()) && cast.into.is_none() {
            let deals = damage_in(&spell.steps).into_iter().filter_map(|part| part.kind).collect();
            let has_area = spell.target.as_ref().is_some_and(|it| it.area.is_some());
            let answer = self.fire(caster, Hook::Casts, None, &Facts { deals, has_area, ..run.facts.clone() })?;
            (run.twists, failed_by) = (answer.twists, answer.negated_by);
        }
        if cause.is_none() && self.firing.is_empty() && cast.payment != Payment::Free && !spell.is_reaction() {
            let is_quickened = run.is_twisted(|twist| matches!(twist, Twist::Quicker));
            self.count_spell(caster, &spell, if is_quickened { Some(Timing::BonusAction) } else { price.takes() });
        }
        let is_unnoticed = run.is_twisted(|twist| matches!(twist, Twist::Unnoticed));
        if cast.payment != Payment::Free && !is_unnoticed && !price.is_from_gear() {
            self.check_can_cast(caster, &spell)?;
        }
        if spell.is_reaction() && (cast.payment != Payment::Free || self.view().can_react(caster)) {
            self.spend_reaction(caster)?;
        }
        // What casting ends still counts for the spell's attack roll.
        let ending = self.own_effects(caster, &|effect| effect.ends_at(Ending::Casts));
        let end = |referee: &mut Self| ending.iter().try_for_each(|number| referee.end_effect(caster, *number));
        if attack_in(&spell.steps).is_none() {
            end(self)?;
        }
        let mut keeps_slot = run.is_twisted(|twist| matches!(twist, Twist::KeepsSlot));
        if failed_by.is_none()
            && !is_unnoticed
            && let Some(counter) = self.counter_to(caster, &run.facts)?
        {
            (failed_by, keeps_slot) = (counter.negated_by, keeps_slot || counter.spares_slot);
        }
        if let Some(name) = &failed_by {
            self.tell(caster, What::Negated(Rc::clone(name)));
        }
        if keeps_slot && price.takes_slot() {
            self.gain_slot(caster, price.level);
            self.world.fight.slot_spenders.retain(|spender| spender != caster);
        }
        if failed_by.is_some() {
            return end(self);
        }
        if let Some((holder, item)) = &cast.into {
            let Numbers { slot: level, dc, attack, modifier, .. } = numbers;
            let stored = StoredSpell { name: spell.name.clone(), level, dc, attack, modifier };
            self.tell(holder, What::SheetEdited(SheetEdit::Stored(item.clone(), stored)));
            return end(self);
        }
        if spell.sole {
            self.end_earlier_castings(caster, &spell.name)?;
        }
        self.begin_spell(&mut run, &spell, terms.lasts.as_ref())?;
        // As a reaction it falls on whoever it answers, wherever the trigger allows that.
        let targeting = match cause {
            Some(_) => Some(Targeting { only: target.and_then(|it| it.only), ..Targeting::default() }),
            None => target.map(|targeting| self.twisted_targeting(&run, caster, &targeting)),
        };
        match self.victim_of_blow().filter(|victim| cause.is_some() && cast.aim.targets == [victim.clone()]) {
            Some(victim) => self.run(&mut run, &victim, &spell.steps)?,
            None => self.perform(&mut run, targeting.as_ref(), &spell.steps)?,
        }
        end(self)?;
        self.tell_spell_words(&spell);
        if let Some(Granted { feature, .. }) = &price.granted {
            self.tell_once(What::Left(feature.name.as_str().into(), feature.left.clone()));
        }
        Ok(())
    }

    /// Whoever a hit is about to land on. A spell that is cast at that moment joins the blow.
    fn victim_of_blow(&self) -> Option<Id> {
        self.strike.as_ref().filter(|strike| strike.is_taking_riders).map(|strike| strike.victim.clone())
    }

    /// What lasts for good has left its casting, so it is known by its name.
    fn end_earlier_castings(&mut self, caster: &Id, name: &str) -> Result<()> {
        self.end_effects_where(&|_, effect| effect.source.as_ref() == Some(caster) && effect.name() == name)?;
        self.end_zones(&|zone| zone.source.as_ref() == Some(caster) && *zone.name == *name);
        Ok(())
    }

    pub(super) fn cast_in_passing(&mut self, run: &Run, target: &Id, terms: &SpellGrant) -> Result<()> {
        let (Some(caster), name) = (run.source.clone(), &terms.name) else { return Ok(()) };
        let aim = if terms.on_self {
            Aim { targets: vec![caster.clone()], ..Aim::default() }
        } else if run.link.is_some() {
            Aim { targets: vec![target.clone()], ..Aim::default() }
        } else {
            (*run.aim).clone()
        };
        if self.firing.len() >= MAX_CHAIN {
            return Err(Refusal::Endless);
        }
        self.firing.push((caster.clone(), name.to_owned()));
        let own = run.feature.as_deref().filter(|feature| feature.dc.is_some()).cloned();
        let through = (own.is_some() || terms.has_own_rules())
            .then(|| Rc::new(Feature { casts: vec![terms.clone()], ..own.unwrap_or_default() }));
        let (spell, level) = (name.clone(), terms.slot);
        let cast = Cast { caster, spell, level, payment: Payment::Free, through, aim, into: None };
        self.cast_in_answer(&cast, None)?;
        self.firing.pop();
        Ok(())
    }

    /// A ban on casting may hold for some spells only.
    fn require_open_spell(&self, caster: &Id, spell: &Rc<Spell>) -> Result<()> {
        self.require(caster, Deed::Cast)?;
        let (name, spell_level) = (Some(spell.name.as_str().into()), Some(spell.level));
        let facts = Facts { name, spell: Some(Rc::clone(spell)), spell_level, ..Facts::default() };
        let bans = |it: &Modifier| matches!(it, Modifier::Cannot(deeds) if deeds.contains(&Deed::Cast));
        match self.view().sure(caster, None, &facts, &bans).first() {
            Some(ban) => Err(Refusal::Cannot(caster.clone(), Deed::Cast, ban.holding.name().to_owned())),
            None => Ok(()),
        }
    }

    pub(super) fn check_can_cast(&self, caster: &Id, spell: &Spell) -> Result<()> {
        self.require(caster, Deed::Cast)?;
        if spell.components.contains('V') { self.require(caster, Deed::Speak) } else { Ok(()) }
    }

    pub(super) fn announcement(&self, run: &Run, targeting: Option<&Targeting>, steps: &[Step]) -> Used {
        let subject = run.source.clone().unwrap_or_default();
        let area = targeting.and_then(|targeting| targeting.area.as_ref());
        let save = if attack_in(steps).is_none() { sure_save_in(steps) } else { None };
        Used {
            name: Rc::clone(&run.name),
            slot: run.numbers.is_spell.then_some((run.numbers.slot, run.numbers.up)),
            area: area.map(|area| (area.shape, self.amount(run, &subject, &area.feet).constant)),
            save: save.map(|save| save.ability),
            other_save: save.and_then(|save| save.or),
            dc: save
                .and_then(|save| save.dc.as_ref())
                .map_or(run.numbers.dc, |dc| self.amount(run, &subject, dc).constant),
            ..Used::default()
        }
    }

    /// The first answer of a foe's that stops the spell.
    fn counter_to(&mut self, caster: &Id, facts: &Facts) -> Result<Option<Interruption>> {
        for foe in self.world.fight.ids() {
            if self.view().are_foes(&foe, caster) {
                let answer = self.fire(&foe, Hook::SpellCast, Some(caster), facts)?;
                if answer.negated_by.is_some() {
                    return Ok(Some(answer));
                }
            }
        }
        Ok(None)
    }

    /// Takes over concentration, and keeps a spell on its caster if nothing else would count its time. `lasts` takes the
    /// place of its duration.
    pub(super) fn begin_spell(&mut self, run: &mut Run, spell: &Spell, lasts: Option<&Span>) -> Result<()> {
        let (Some(caster), (span, needs_concentration)) = (run.source.clone(), spell.span_at(run.numbers.slot)) else {
            return Ok(());
        };
        run.timer = span.and_then(|span| self.timer(run, &caster, lasts.unwrap_or(span)));
        Self::twist_duration(run);
        let keeps_time = |step: &&Step| matches!(step, Step::Apply(_) | Step::Summon(_) | Step::Transform(_));
        let is_kept = run.timer.is_some() && (spell.again.is_some() || !all_steps(&spell.steps).iter().any(keeps_time));
        if needs_concentration {
            self.require(&caster, Deed::Concentrate)?;
            self.concentrate(&caster, None)?;
            self.tell(&caster, What::Concentrates(spell.name.clone()));
        } else if !is_kept && (span.is_none() || spell.again.is_none()) {
            return Ok(());
        }
        let (id, def) = (self.casting_of(run), Rc::new(EffectDef { name: spell.name.clone(), ..EffectDef::default() }));
        let role = Some(if needs_concentration { Role::Concentration } else { Role::Casting });
        let (source, numbers, timer) = (Some(caster.clone()), Some(run.numbers), run.timer.clone());
        let steadying = run.twists.iter().find(|(_, twist)| matches!(twist, Twist::Steady));
        let steadied_by = steadying.map(|(name, _)| name.to_string());
        self.add_effect(
            &caster,
            Effect { id, def, source, casting: Some(id), role, numbers, timer, steadied_by, ..Effect::default() },
        )
    }

    /// What the spell allows on later turns. One with only a zone strikes whoever is named as inside.
    fn cast_again(&mut self, cast: &Cast, spell: &Rc<Spell>) -> Result<()> {
        let caster = &cast.caster;
        let is_it = |effect: &&Effect| effect.is_casting() && effect.name().eq_ignore_ascii_case(&spell.name);
        let running = self.world.creature(caster).effects.iter().find(is_it).cloned();
        let running = running.ok_or_else(|| Refusal::NotRunning(caster.clone(), spell.name.clone()))?;
        let usual =
            Numbers { slot: spell.level, is_spell: true, is_magical: true, ..self.view().casting_numbers(caster) };
        let numbers = Numbers { amount: cast.aim.amount.unwrap_or(0), ..running.numbers.unwrap_or(usual) };
        let has_zone = self.world.ground.zones.iter().any(|zone| zone.casting == running.casting);
        let (targeting, steps) = match &spell.again {
            Some(again) => (again.target.as_deref(), &again.steps[..]),
            None if has_zone => (None, &[][..]),
            None => (spell.target.as_deref(), &spell.steps[..]),
        };
        let mut run = Run::of_action(&spell.name, Some(caster), numbers, steps, &cast.aim);
        (run.casting, run.timer) = (running.casting, running.timer);
        run.facts.spell = Some(Rc::clone(spell));
        run.can_wait = steps.iter().any(|step| matches!(step, Step::MoveZone(_)));
        let used = self.announcement(&run, targeting, steps);
        self.tell(caster, What::Used(Used { is_again: true, ..used }));
        let only_moves = steps.iter().all(|step| matches!(step, Step::MoveZone(_) | Step::Note(_)));
        let only_names = has_zone && only_moves && (steps.is_empty() || !cast.aim.targets.is_empty());
        if let Some(timing) = spell.again_takes.filter(|_| !steps.is_empty()) {
            if timing == Timing::Action {
                self.require(caster, Deed::UseMagic)?;
            }
            self.count(caster, timing);
        }
        if only_names {
            return self.name_those_inside(&run, &cast.aim.targets);
        }
        self.perform(&mut run, targeting, steps)
    }

    fn tell_spell_words(&mut self, spell: &Spell) {
        self.tell_once(What::Note(spell.about.clone()));
        self.tell_once(What::Left(spell.name.as_str().into(), spell.left.clone()));
        self.tell_once(What::Text(spell.text.clone()));
    }
}

/// The first save that does not hang on the luck of a table.
fn sure_save_in(steps: &[Step]) -> Option<&Save> {
    let may_lack_one =
        |step: &Step| matches!(step, Step::Table(table) if table.rows.iter().any(|(_, row)| save_in(row).is_none()));
    steps.iter().filter(|step| !may_lack_one(step)).find_map(|step| save_in(std::slice::from_ref(step)))
}

/// Whom a spell reaches when it is cast on these terms.
fn targeting_on(terms: &SpellGrant, own: &Targeting) -> Targeting {
    let only = match (own.only.clone(), terms.only.clone()) {
        (Some(own), Some(more)) => Some(Predicate::All(vec![more, own])),
        (own, more) => own.or(more),
    };
    let range = own.range.map(|range| terms.range.unwrap_or(range));
    let area = own.area.as_ref().map(|area| terms.area.as_ref().unwrap_or(area).clone());
    Targeting { only, range, area, ..own.clone() }
}

/// What a call's choices come to on these terms. Refuses one that they rule out.
fn aim_on(terms: &SpellGrant, aim: &Aim) -> Result<Aim> {
    let narrowed = |asked: &Option<String>, open: &[String]| match asked.as_deref().map(str::to_lowercase) {
        _ if open.is_empty() => Ok(asked.clone()),
        None => Ok(open.first().cloned()),
        Some(asked) => match open.iter().find(|own| own.to_lowercase().contains(&asked)) {
            Some(own) => Ok(Some(own.clone())),
            None => Err(Refusal::NotAmongChoices(asked, open.to_vec())),
        },
    };
    let (choice, form) = (narrowed(&aim.choice, &terms.choices)?, narrowed(&aim.form, terms.form.as_slice())?);
    Ok(Aim { choice, form, ..aim.clone() })
}
