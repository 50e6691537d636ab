//! Beginning and ending what lasts on a creature, concentration among it.

use std::rc::Rc;

use super::Referee;
use super::run::Run;
use super::triggers::{Occasion, triggers_of};
use crate::content::{Conditional, Cure, Deed, EffectDef, Ending, Hook, Modifier, Predicate, Span, Unit};
use crate::derive::{Facts, Holding, Link, Truth};
use crate::event::{Began, Spared, What};
use crate::refusal::{Refusal, Result};
use crate::serial::Keyword;
use crate::terms::Condition;
use crate::world::{Creature, Effect, Id, Role, Timer};

/// Many times what the most burdened creature has. They are one stored value with its vitals.
const MAX_EFFECTS: usize = 200;

impl Referee<'_> {
    /// Gives the new effect's number, unless the target is immune or nothing is left to run.
    pub(super) fn apply(&mut self, run: &mut Run, target: &Id, def: &EffectDef) -> Result<Option<i64>> {
        let mut def = def.clone();
        if def.name.is_empty() {
            def.name = run.name.to_string();
        }
        if let Some(coating) = &mut def.on_weapon {
            coating.weapon = self.weapon_to_coat(run, target, coating)?;
        }
        let facts = Facts { inflicts: def.conditions.clone(), ..run.facts.clone() };
        let wards =
            |it: &Modifier| matches!(it, Modifier::Wards(kinds) if def.kind.is_some_and(|own| kinds.contains(&own)));
        if def.kind.is_some()
            && let Some(ward) = self.view().sure(target, run.source.as_ref(), &facts, &wards).first()
        {
            self.tell(target, What::Spared(Spared::Protected(ward.holding.name().to_owned())));
            return Ok(None);
        }
        for (index, condition) in def.conditions.clone().into_iter().enumerate() {
            if self.view().is_immune_to(target, condition, run.source.as_ref(), &facts) {
                self.tell(target, What::Immune(condition));
                if index == 0 {
                    return Ok(None);
                }
                def.conditions.retain(|other| *other != condition);
            }
        }
        let is_plain =
            def.modifiers.is_empty() && def.triggers.is_empty() && def.until.is_empty() && def.lasts.is_none();
        if def.conditions == [Condition::Prone] && is_plain {
            self.add_bare(target, Condition::Prone, None)?;
            def.name = Condition::Prone.to_string();
            self.tell(
                target,
                What::EffectBegan(Box::new(Began { def: Rc::new(def), timer: None, numbers: run.numbers })),
            );
            return Ok(None);
        }
        for modifier in &mut def.modifiers {
            if let Modifier::MaxHp(formula) | Modifier::Score(_, formula) = modifier {
                *formula = self.number(run, target, formula).into();
            }
        }
        let lowers_maximum =
            |it: &Modifier| matches!(it, Modifier::MaxHp(change) if change.evaluate(&|_| 0).constant < 0);
        if def.modifiers.iter().any(lowers_maximum)
            && let Some(ward) = self.view().bans(target, Deed::LoseMaximum).first()
        {
            self.tell(target, What::Spared(Spared::Protected(ward.name().to_owned())));
            def.modifiers.retain(|it| !lowers_maximum(it));
        }
        let timer = match &def.lasts {
            Some(span) => self.timer(run, target, span),
            None => run.timer.clone().or_else(|| self.inherited_timer(run)),
        };
        let casting = if def.lasts == Some(Span::Forever) { None } else { Some(self.casting_of(run)) };
        let acting = self.world.fight.acting();
        let waits_for = |ending, who: Option<&Id>| def.until.contains(&ending) && who.is_some() && who == acting;
        let is_new = waits_for(Ending::TurnEnd, Some(target)) || waits_for(Ending::SourceTurnEnd, run.source.as_ref());
        let holder = run
            .source
            .as_ref()
            .filter(|_| def.conditions.first() == Some(&Condition::Grappled) && !run.numbers.is_spell);
        let tether =
            holder.map(|holder| self.view().feet_between(holder, target).unwrap_or(0).max(self.view().reach(holder)));
        let (id, source, def) = (self.world.next_serial(), run.source.clone(), Rc::new(def));
        let effect =
            Effect { id, def, source, casting, numbers: Some(run.numbers), timer, is_new, tether, ..Effect::default() };
        let (rivals, max) = (self.rivals(target, &effect), self.vitals(target).max);
        let raises_again = !rivals.is_empty() && changes_maximum(&effect.def);
        let is_outdone = rivals.iter().any(|(old, is_stronger)| *is_stronger && old.source == effect.source);
        if is_outdone {
            self.tell(target, What::Outdone(effect.name().to_owned()));
        } else {
            self.add_effect(target, effect)?;
        }
        if raises_again {
            run.most_healing = Some((target.clone(), (self.vitals(target).max - max).max(0)));
        }
        Ok((!is_outdone).then_some(id))
    }

    /// It takes the place of its namesake from the same source.
    pub(super) fn add_effect(&mut self, target: &Id, effect: Effect) -> Result<()> {
        let (def, is_casting) = (Rc::clone(&effect.def), effect.is_casting());
        let is_same = |old: &Effect| {
            (old.name(), &old.source, old.is_casting(), old.is_bare())
                == (effect.name(), &effect.source, is_casting, effect.is_bare())
        };
        let stronger = self.rivals(target, &effect).iter().find(|(_, is_stronger)| *is_stronger).map(|(old, _)| old.id);
        let effects = &mut self.world.creature_mut(target).effects;
        effects.retain(|old| def.stacks || !is_same(old) || old.def.conditions != def.conditions);
        if effects.len() >= MAX_EFFECTS {
            return Err(Refusal::TooManyEffects(target.clone()));
        }
        let began = effect.numbers.map(|numbers| Began { def: Rc::clone(&def), timer: effect.timer.clone(), numbers });
        // Of namesakes from several sources, the last is the one that counts.
        let place = effects.iter().position(|old| Some(old.id) == stronger).unwrap_or(effects.len());
        effects.insert(place, effect);
        if let Some(began) = began
            && !is_casting
            && !def.quiet
        {
            self.tell(target, What::EffectBegan(Box::new(began)));
            if stronger.is_some() {
                self.tell(target, What::Outdone(def.name.clone()));
            }
        }
        if def.conditions.contains(&Condition::Unconscious) && !self.view().has(target, Condition::Prone) {
            let is_immune = self.view().is_immune_to(target, Condition::Prone, None, &Facts::default());
            if !is_immune {
                self.add_bare(target, Condition::Prone, None)?;
            }
        }
        if changes_maximum(&def) {
            self.keep_within_maximum(target)?;
        }
        if self.world.creature(target).concentration().is_some()
            && self.view().hindrance(target, Deed::Concentrate).is_some()
        {
            self.break_concentration(target)?;
        }
        Ok(())
    }

    pub(super) fn add_bare(&mut self, target: &Id, condition: Condition, turns: Option<i64>) -> Result<()> {
        let timer = turns.map(Timer::turns);
        let is_same = |effect: &&mut Effect| effect.is_bare() && effect.def.conditions == [condition];
        if let Some(held) = self.world.creature_mut(target).effects.iter_mut().find(is_same) {
            held.timer = timer;
            return Ok(());
        }
        let id = self.world.next_serial();
        self.add_effect(target, Effect::bare(id, condition, timer))
    }

    pub(super) fn afflict(
        &mut self,
        target: &Id,
        condition: Condition,
        turns: Option<i64>,
        overrules: bool,
    ) -> Result<()> {
        if !overrules && self.view().is_immune_to(target, condition, None, &Facts::default()) {
            return Err(Refusal::ImmuneTo(target.clone(), condition));
        }
        self.add_bare(target, condition, turns)
    }

    /// An effect whose first condition it is ends. Any other goes on without it.
    pub(super) fn lift(&mut self, target: &Id, condition: Condition) -> Result<()> {
        let holders = self.world.creature(target).effects.iter().filter(|it| it.def.conditions.contains(&condition));
        for (number, is_first) in holders.map(|it| (it.id, it.def.conditions[0] == condition)).collect::<Vec<_>>() {
            if is_first {
                self.end_effect(target, number)?;
            } else if let Some(effect) = self.world.creature_mut(target).effects.iter_mut().find(|it| it.id == number) {
                Rc::make_mut(&mut effect.def).conditions.retain(|held| *held != condition);
            }
        }
        Ok(())
    }

    pub(super) fn dismiss(&mut self, target: &Id, name: &str) -> Result<()> {
        let mut found = self.own_effects(target, &|effect| effect.name().eq_ignore_ascii_case(name));
        let zones = self
            .world
            .ground
            .zones
            .iter()
            .filter(|zone| zone.source.as_ref() == Some(target) && zone.name.eq_ignore_ascii_case(name));
        let castings: Vec<Option<i64>> = zones.map(|zone| zone.casting).filter(Option::is_some).collect();
        if found.is_empty() && castings.is_empty() {
            return Err(Refusal::NotUnder(target.clone(), name.to_owned()));
        }
        found.reverse();
        found.into_iter().try_for_each(|number| self.end_effect(target, number))?;
        castings.into_iter().try_for_each(|casting| self.end_casting(casting, false))
    }

    pub(super) fn concentrate(&mut self, who: &Id, spell: Option<&str>) -> Result<()> {
        let held = self.world.creature(who).concentration().map(|held| (held.id, held.name().to_lowercase()));
        if held.as_ref().map(|(_, name)| name.clone()) == spell.map(str::to_lowercase) {
            return Ok(());
        }
        if spell.is_some() {
            self.require(who, Deed::Concentrate)?;
        }
        if let Some((number, _)) = held {
            self.end_effect(who, number)?;
        }
        let Some(name) = spell else { return Ok(()) };
        let (id, def) =
            (self.world.next_serial(), Rc::new(EffectDef { name: name.to_owned(), ..EffectDef::default() }));
        let role = Some(Role::Concentration);
        self.add_effect(
            who,
            Effect { id, def, source: Some(who.clone()), casting: Some(id), role, ..Effect::default() },
        )
    }

    pub(super) fn concentrate_by_step(&mut self, run: &mut Run, who: &Id, span: &Span) -> Result<()> {
        self.require(who, Deed::Concentrate)?;
        self.concentrate(who, None)?;
        self.tell(who, What::Concentrates(run.name.to_string()));
        // What the earlier steps have made does not hang on it.
        let id = self.world.next_serial();
        (run.casting, run.timer) = (Some(id), self.timer(run, who, span));
        let def = Rc::new(EffectDef { name: run.name.to_string(), ..EffectDef::default() });
        let (source, role, timer) = (Some(who.clone()), Some(Role::Concentration), run.timer.clone());
        self.add_effect(who, Effect { id, def, source, casting: Some(id), role, timer, ..Effect::default() })
    }

    pub(super) fn break_concentration(&mut self, who: &Id) -> Result<()> {
        let casting = self.world.creature(who).concentration().map(|held| held.casting);
        casting.map_or(Ok(()), |casting| self.end_casting(casting, true))
    }

    pub(super) fn grant_proof(&mut self, run: &Run, target: &Id, span: &Span) -> Result<()> {
        let test = Predicate::All(vec![
            Predicate::Named(vec![run.name.to_string()]),
            Predicate::Other(Box::new(Predicate::IsSource)),
        ]);
        let modifiers = vec![Modifier::If(Box::new(Conditional { test, then: vec![Modifier::Unaffected] }))];
        let def = EffectDef {
            name: proof_name(&run.name),
            modifiers,
            lasts: Some(span.clone()),
            quiet: true,
            stacks: true,
            ..EffectDef::default()
        };
        let mut apart = Run { casting: None, ..run.clone() };
        if let Some(number) = self.apply(&mut apart, target, &def)? {
            let seconds = self.world.effect(number).and_then(|(_, effect)| Some(effect.timer.as_ref()?.seconds));
            self.tell(target, What::Proof(Rc::clone(&run.name), seconds));
        }
        Ok(())
    }

    pub(super) fn cure(&mut self, run: &Run, target: &Id, cure: &Cure) -> Result<()> {
        let is_chosen =
            |word: &str| !cure.one || run.aim.choice.as_ref().is_none_or(|choice| word.eq_ignore_ascii_case(choice));
        let creature = self.world.creature(target);
        let is_held = |condition: &&Condition| creature.effects.iter().any(|it| it.def.conditions.contains(condition));
        let mut conditions: Vec<Condition> =
            cure.conditions.iter().filter(is_held).filter(|it| is_chosen(it.word())).copied().collect();
        let fits = |effect: &Effect| {
            let is_of_kind = effect.def.kind.is_some_and(|kind| cure.kinds.contains(&kind) && is_chosen(kind.word()));
            !effect.is_casting()
                && (is_of_kind || cure.named.iter().any(|name| name == effect.name() && is_chosen(name)))
        };
        let mut effects = self.own_effects(target, &fits);
        if cure.one {
            conditions.truncate(1);
            effects.truncate(1 - conditions.len());
        }
        conditions.into_iter().try_for_each(|condition| self.lift(target, condition))?;
        effects.into_iter().try_for_each(|number| self.end_effect(target, number))
    }

    /// Ends the effect or zone that a trigger or a granted action is part of.
    pub(super) fn end_link(&mut self, run: &Run) -> Result<()> {
        match (&run.link, &run.owner) {
            (Some(Link::Effect(_, number)), Some(bearer)) => self.end_effect(bearer, *number)?,
            (Some(Link::Zone(.., number)), _) => self.end_zones(&|zone| zone.id == *number),
            _ => {}
        }
        Ok(())
    }

    pub(super) fn end_effects_at(&mut self, bearer: &Id, ending: Ending) -> Result<()> {
        self.own_effects(bearer, &|effect| effect.ends_at(ending))
            .into_iter()
            .try_for_each(|number| self.end_effect(bearer, number))
    }

    pub(super) fn end_effects_where(&mut self, fits: &dyn Fn(&Creature, &Effect) -> bool) -> Result<()> {
        self.world.effects_where(fits).into_iter().try_for_each(|(bearer, number)| self.end_effect(&bearer, number))
    }

    pub(super) fn end_effect(&mut self, bearer: &Id, number: i64) -> Result<()> {
        let Some(index) = self.world.creature(bearer).effects.iter().position(|effect| effect.id == number) else {
            return Ok(());
        };
        let effect = self.world.creature_mut(bearer).effects.remove(index);
        if effect.is_casting() {
            if effect.role == Some(Role::Concentration) {
                self.world.creature_mut(bearer).concentration_dc = None;
            }
            self.tell(bearer, What::SpellEnded(effect.name().to_owned()));
            return self.end_casting(effect.casting, false);
        }
        self.thinned.extend(effect.casting);
        // Nothing but healing wakes a creature at 0 hit points.
        if self.world.creature(bearer).is_down()
            && effect.def.conditions.contains(&Condition::Unconscious)
            && effect.timer.is_some()
        {
            self.add_bare(bearer, Condition::Unconscious, None)?;
        }
        if effect.role.is_some() {
            self.dismiss_summoned(bearer);
        } else if effect.form.is_some() {
            self.revert(bearer, &effect);
        } else if !effect.def.quiet && !self.is_gone(bearer) {
            let lifted = effect.def.conditions.iter().copied().filter(|it| !self.view().has(bearer, *it));
            let lifted = (!effect.def.conditions.is_empty()).then(|| lifted.collect());
            self.tell(bearer, What::EffectEnded(effect.name().to_owned(), lifted));
        }
        if changes_maximum(&effect.def) {
            self.keep_within_maximum(bearer)?;
        }
        if effect.def.modifiers.iter().any(|it| matches!(it, Modifier::Absent)) && !self.view().is_absent(bearer) {
            let before = self.view().footprint(bearer);
            self.make_room(bearer);
            if let Some(own) = self.view().footprint(bearer).filter(|own| Some(*own) != before) {
                self.tell(bearer, What::Displaced(own.at));
            }
        }
        let link = Link::Effect(effect.def, number);
        let holding = Holding {
            link,
            source: effect.source,
            casting: effect.casting,
            numbers: effect.numbers,
            applies: Truth::Yes,
        };
        let occasion = Occasion { bearer, hook: Hook::Ends, other: None, facts: &Facts::default() };
        self.fire_these(occasion, &triggers_of(&holding, Hook::Ends)).map(drop)
    }

    /// Ends all that one casting made. `is_broken`: its caster has lost hold of it, and did not let go.
    pub(super) fn end_casting(&mut self, casting: Option<i64>, is_broken: bool) -> Result<()> {
        if casting.is_none() {
            return Ok(());
        }
        if is_broken {
            self.free_the_bound(casting);
        }
        let mut all = self.world.effects_where(&|_, effect| effect.casting == casting && effect.is_casting());
        all.extend(self.world.effects_where(&|_, effect| effect.casting == casting && !effect.is_casting()));
        all.into_iter().try_for_each(|(bearer, number)| self.end_effect(&bearer, number))?;
        self.end_zones(&|zone| zone.casting == casting);
        Ok(())
    }

    /// Ends whatever has lost its hold: a caster's concentration, a grappler's grip, the zone that it came from.
    pub(super) fn end_what_lost_its_hold(&mut self) -> Result<()> {
        loop {
            self.count_step()?;
            let lost = self.world.effects_where(&|bearer, effect| !self.still_holds(bearer, effect));
            if lost.is_empty() {
                return Ok(());
            }
            for (bearer, number) in lost {
                match self.world.creature(&bearer).concentration().filter(|held| held.id == number) {
                    Some(_) => self.break_concentration(&bearer)?,
                    None => self.end_effect(&bearer, number)?,
                }
            }
        }
    }

    fn still_holds(&self, bearer: &Creature, effect: &Effect) -> bool {
        let (view, id, source) = (self.view(), &bearer.id, effect.source.as_ref());
        // Asking builds a sheet, and only a zone can have stopped someone whom this call has not touched.
        let is_as_it_was =
            |id: &Id| !self.world.is_touched(id) && self.world.ground.zones.is_empty() && !view.creature(id).is_down();
        let can_act = |id: &Id| is_as_it_was(id) || view.can_act(id);
        let is_helpless = |source: &Id| self.is_gone(source) || !can_act(source);
        let has_ended = |ending: &Ending| match ending {
            Ending::Unconscious => bearer.is_down() || view.has(id, Condition::Unconscious),
            Ending::Incapacitated => !can_act(id),
            Ending::SourceIncapacitated => source.is_some_and(is_helpless),
            Ending::SourceDies => source.is_some_and(|source| self.is_gone(source)),
            Ending::SourceTurnStart | Ending::SourceTurnEnd => source.is_some_and(|source| !self.world.has(source)),
            Ending::NoTemporaryHp => bearer.temporary == 0,
            Ending::LeavesZone => {
                let mut zones = self
                    .world
                    .ground
                    .zones
                    .iter()
                    .filter(|zone| Some(zone.casting.unwrap_or(zone.id)) == effect.casting);
                !zones.any(|zone| view.is_inside(id, zone) != Truth::No)
            }
            _ => false,
        };
        let is_parted = |(holder, tether): (&Id, i64)| {
            is_helpless(holder) || view.feet_between(holder, id).is_some_and(|feet| feet > tether)
        };
        let is_distracted = effect.role == Some(Role::Concentration)
            && !is_as_it_was(id)
            && view.hindrance(id, Deed::Concentrate).is_some();
        !is_distracted && !effect.def.until.iter().any(has_ended) && !source.zip(effect.tether).is_some_and(is_parted)
    }

    pub(super) fn own_effects(&self, bearer: &Id, fits: &dyn Fn(&Effect) -> bool) -> Vec<i64> {
        self.world.creature(bearer).effects.iter().filter(|effect| fits(effect)).map(|effect| effect.id).collect()
    }

    pub(super) fn casting_of(&mut self, run: &mut Run) -> i64 {
        // What a trait's aura applies is known by the aura's number.
        let aura = if let Some(Link::Zone(.., number)) = &run.link { Some(*number) } else { None };
        *run.casting.get_or_insert_with(|| aura.unwrap_or_else(|| self.world.next_serial()))
    }

    /// A spell's time is counted by its caster's turns, and any other by its bearer's.
    pub(super) fn timer(&mut self, run: &Run, bearer: &Id, span: &Span) -> Option<Timer> {
        let Span::Of(count, unit) = span else { return None };
        let seconds = self.number(run, bearer, count).clamp(0, i64::from(i32::MAX)) * unit.seconds();
        let counted_by = if *unit != Unit::Turn && run.numbers.is_spell { run.source.clone() } else { None };
        Some(Timer { seconds, counted_by })
    }

    /// What a spell's trigger applies lasts no longer than what the trigger is part of.
    fn inherited_timer(&self, run: &Run) -> Option<Timer> {
        if !run.numbers.is_spell {
            return None;
        }
        match run.link.as_ref()? {
            Link::Zone(.., number) => self.world.ground.zones.iter().find(|zone| zone.id == *number)?.timer.clone(),
            Link::Effect(_, number) => self.world.effect(*number)?.1.timer.clone(),
            _ => None,
        }
    }
}

/// The name of the effect that keeps an action from working on a creature a second time.
fn proof_name(action: &str) -> String {
    format!("{action} withstood")
}

fn changes_maximum(def: &EffectDef) -> bool {
    def.modifiers.iter().any(|it| matches!(it, Modifier::MaxHp(_) | Modifier::MaxHpHalved | Modifier::Score(..)))
}
