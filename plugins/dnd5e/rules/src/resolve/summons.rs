//! Creatures that are made or changed: summons, forms, and those that split.

use std::rc::Rc;

use super::Referee;
use super::run::Run;
use crate::content::{Deed, EffectDef, Limit, Rating, Selection, StatBlock, Summon, Transform};
use crate::event::What;
use crate::intent::Recruit;
use crate::refusal::{Refusal, Result};
use crate::world::{Creature, Effect, Exit, Form, Id, Origin, Role};

impl Referee<'_> {
    pub(super) fn summon(&mut self, run: &mut Run, summon: &Summon) -> Result<()> {
        let (Some(summoner), block) = (run.source.clone(), self.select(run, &summon.from)?) else { return Ok(()) };
        let allows = |limit: &&Limit| {
            let rise = if limit.rises { Rating::whole(run.numbers.up).0 } else { 0 };
            limit.name.as_ref().is_none_or(|name| *name == block.name)
                && limit.cr.is_none_or(|most| block.cr.unwrap_or_default().0 <= most.0 + rise)
        };
        let limit =
            summon.limits.iter().filter(allows).max_by_key(|limit| self.amount(run, &summoner, &limit.count).most());
        let most = limit.map_or(0, |limit| self.number(run, &summoner, &limit.count));
        let count = run.aim.count.unwrap_or(most.max(1));
        if count > most {
            return Err(Refusal::TooManySummoned(run.name.to_string(), block.name.clone(), block.cr, most));
        }
        let ally = self.view().is_party(&summoner) != summon.as_foes;
        let hp = summon.hp.as_ref().map(|hp| self.number(run, &summoner, hp).max(1));
        let hidden = !self.world.creature(&summoner).is_seen();
        let creature =
            Creature { name: block.name.clone(), origin: Origin::Summoned, ally, hidden, hp, ..Creature::default() };
        let follows = summon.follows.then(|| summoner.clone());
        let recruit = Recruit { creature: creature.with_block(&block), follows, ..Recruit::default() };
        let map = self.view().map();
        let near = map.as_ref().zip(run.aim.at.as_ref()).map(|(map, anchor)| self.anchor(map, anchor)).transpose()?;
        let def = EffectDef { lasts: summon.lasts.clone(), quiet: true, ..summon.effect.clone().unwrap_or_default() };
        for id in self.bring_in(vec![recruit; count as usize], near.or(self.view().footprint(&summoner)))? {
            self.tell(&id, What::Summoned);
            if let Some(number) = self.apply(run, &id, &def)? {
                let own = self.world.creature_mut(&id).effects.iter_mut().filter(|effect| effect.id == number);
                own.for_each(|effect| {
                    effect.role = Some(if summon.turns_hostile { Role::Binding } else { Role::Summons });
                    effect.follows_source = summon.follows;
                });
            }
        }
        Ok(())
    }

    pub(super) fn dismiss_summoned(&mut self, id: &Id) {
        if !self.is_gone(id) {
            self.tell(id, What::Vanished);
            self.leaving.push((id.clone(), Exit::Withdrawn));
        }
    }

    /// Those that a casting only held in check stay, on the other side, until their time is up.
    pub(super) fn free_the_bound(&mut self, casting: Option<i64>) {
        for (id, number) in
            self.world.effects_where(&|_, effect| effect.casting == casting && effect.role == Some(Role::Binding))
        {
            let creature = self.world.creature_mut(&id);
            creature.ally = !creature.ally;
            for effect in creature.effects.iter_mut().filter(|effect| effect.id == number) {
                (effect.casting, effect.role) = (None, Some(Role::Summons));
            }
            self.tell(&id, What::TurnedHostile);
        }
    }

    pub(super) fn split(&mut self, id: &Id) -> Result<()> {
        let (original, size) = (self.world.creature(id).clone(), self.view().size(id).grown(-1));
        let half = original.hp.map(|hit_points| hit_points / 2).filter(|half| *half > 0);
        let Some(initiative) = self.world.fight.combatant(id).map(|it| it.initiative).filter(|_| half.is_some()) else {
            return Ok(());
        };
        let creature = self.world.creature_mut(id);
        (creature.hp, creature.max_hp, creature.size) = (half, half, Some(size));
        let name = original.block.clone().unwrap_or_default();
        let twin = Creature { id: Id::default(), name, known_as: None, effects: Vec::new(), xp: 0, ..creature.clone() };
        let recruit = Recruit { creature: twin, initiative: Some(initiative), ..Recruit::default() };
        for twin in self.bring_in(vec![recruit], self.view().footprint(id))? {
            self.tell(&twin, What::Summoned);
        }
        Ok(())
    }

    pub(super) fn transform(&mut self, run: &mut Run, target: &Id, transform: &Transform) -> Result<()> {
        let block = self.select(run, &transform.into)?;
        let most = if transform.into.names.is_empty() { transform.cr.or(self.view().rating(target)) } else { None };
        if let Some((own, most)) = block.cr.zip(most).filter(|(own, most)| own > most) {
            let refusal = Refusal::FormTooStrong(block.name.clone(), own, most);
            // A refusal would tell a player the foe's rating.
            if !self.is_by_player || self.view().is_party(target) {
                return Err(refusal);
            }
            self.tell(target, What::Failed(Rc::clone(&run.name), refusal));
            return Ok(());
        }
        if let Some(ban) = self.view().bans(target, Deed::ChangeForm).first() {
            self.tell(target, What::Spared(crate::event::Spared::Protected(ban.name().to_owned())));
            return Ok(());
        }
        let is_own = self.world.creature(target).block.as_ref() == Some(&block.name);
        // Changing again within one casting neither grants temporary hit points nor takes them.
        let casting = self.casting_of(run);
        let effects = self.world.creature_mut(target).effects.iter_mut().filter(|it| it.casting == Some(casting));
        let is_again = effects.filter_map(|it| it.form.as_mut()).any(|form| std::mem::take(&mut form.has_temporary));
        self.end_forms(target, false)?;
        if is_own && transform.same_hp {
            return Ok(());
        }
        let def = EffectDef { quiet: true, ..transform.effect.clone().unwrap_or_default() };
        let Some(number) = self.apply(run, target, &def)? else { return Ok(()) };
        let form = Form {
            block: block.name.clone(),
            hp: (!transform.same_hp && !transform.hp_as_temporary).then_some(block.hp),
            same_mind: transform.same_mind,
            same_features: transform.same_features,
            same_training: transform.same_training,
            same_type: transform.same_type,
            has_temporary: transform.hp_as_temporary,
        };
        for effect in self.world.creature_mut(target).effects.iter_mut().filter(|effect| effect.id == number) {
            effect.form = Some(form.clone());
        }
        self.tell(target, What::Transformed(block.name.clone(), self.vitals(target)));
        if transform.hp_as_temporary && !is_again {
            self.grant_temporary(target, block.hp, Some(casting));
        }
        self.fit_new_body(target);
        Ok(())
    }

    /// `only_borrowed`: a creature that has merely changed its own shape keeps that one.
    pub(super) fn end_forms(&mut self, id: &Id, only_borrowed: bool) -> Result<()> {
        let forms = self.own_effects(id, &|effect| {
            effect.form.as_ref().is_some_and(|form| form.hp.is_some() || form.has_temporary || !only_borrowed)
        });
        forms.into_iter().try_for_each(|number| self.end_effect(id, number))
    }

    pub(super) fn revert(&mut self, id: &Id, ended: &Effect) {
        let creature = self.world.creature_mut(id);
        if ended.form.as_ref().is_some_and(|form| form.has_temporary) && creature.temporary_from == ended.casting {
            (creature.temporary, creature.temporary_from) = (0, None);
        }
        self.tell(id, What::Reverted(self.vitals(id)));
        self.fit_new_body(id);
    }

    fn fit_new_body(&mut self, id: &Id) {
        self.raise_auras(id);
        self.make_room(id);
    }

    fn select(&self, run: &Run, selection: &Selection) -> Result<Rc<StatBlock>> {
        let name = run.aim.form.as_ref().unwrap_or(&selection.default);
        // One word may mean the listed form that has it.
        let has_word = |own: &str| own.split([' ', ',']).any(|word| word.eq_ignore_ascii_case(name));
        let listed = selection.names.iter().find(|own| own.eq_ignore_ascii_case(name));
        let listed = listed.or_else(|| selection.names.iter().find(|own| has_word(own)));
        let block =
            self.content.stat_block(listed.unwrap_or(name)).ok_or_else(|| Refusal::NoSuchStatBlock(name.clone()))?;
        let is_open = selection.types.is_empty() && selection.names.is_empty();
        let is_swarm = block.kind.starts_with("swarm");
        let is_listed = listed.is_some() || selection.names.contains(&block.name);
        let is_too_able = selection.without.iter().any(|way| block.speed.get(way).is_some_and(|feet| *feet > 0));
        if !is_too_able && (is_open || is_listed || (block.is_of_type(&selection.types) && !is_swarm)) {
            Ok(block)
        } else {
            Err(Refusal::UnfitForm(run.name.to_string(), block.name.clone(), Box::new(selection.clone())))
        }
    }
}
