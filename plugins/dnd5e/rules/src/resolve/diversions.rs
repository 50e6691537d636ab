//! Attacks and spells that end up elsewhere: drawn to someone else, spent on a decoy, or turned on their caster.

use super::Referee;
use super::run::Run;
use crate::content::{Attack, Hook, Party, Save};
use crate::derive::{ArmorClass, Facts};
use crate::event::{Attacked, Tested, What};
use crate::map::sight::Cover;
use crate::refusal::Result;
use crate::world::Id;

impl Referee<'_> {
    /// Whoever takes a ranged attack on itself, in place of its target.
    pub(super) fn drawer_of_shot(&mut self, attacker: &Id, target: &Id, facts: &Facts) -> Result<Option<Id>> {
        if !facts.is_ranged {
            return Ok(None);
        }
        let facts = Facts { is_bystander: true, ..facts.clone() };
        for id in self.listeners(Hook::OtherShotAt).into_iter().filter(|id| id != attacker && id != target) {
            if let Some(drawer) = self.fire(&id, Hook::OtherShotAt, Some(target), &facts)?.drawn_by {
                return Ok(Some(drawer));
            }
        }
        Ok(None)
    }

    /// The decoy has its name and armor class. Whatever the roll, nothing befalls the target.
    pub(super) fn attack_decoy(
        &mut self,
        run: &Run,
        (attacker, target): (&Id, &Id),
        attack: &Attack,
        (is_far, cover): (bool, Cover),
        (name, armor): (String, i64),
    ) -> Result<()> {
        let armor = ArmorClass { total: armor + cover.bonus(), causes: vec![(name, None)] };
        let roll = self.attack_roll(run, (attacker, target), attack, is_far, armor.total)?;
        let is_hit = roll.face == 20 || (roll.face > 1 && roll.total >= armor.total);
        let attacked = Attacked { decoy: Some(is_hit), ..run.miss(target, roll, armor, cover) };
        self.tell(attacker, What::Attacked(Box::new(attacked)));
        self.after_attack_roll(attacker, target)?;
        if is_hit {
            self.fire(target, Hook::DecoyHit, Some(attacker), &run.facts)?;
        }
        Ok(())
    }

    /// Lets a creature answer the save that it has made. Says whether that is negated, or has fallen on its source instead.
    pub(super) fn is_turned_away(
        &mut self,
        run: &mut Run,
        target: &Id,
        save: &Save,
        tested: &Tested,
        mut facts: Facts,
    ) -> Result<bool> {
        let Some(source) = run.source.clone().filter(|source| source != target) else { return Ok(false) };
        let (face, total) = tested.roll.as_ref().map_or((0, 0), |roll| (roll.face, roll.total));
        (facts.roll, facts.face) = (Some(tested.kind), face);
        if tested.is_success != Some(true) {
            facts.failed_by = (tested.dc.unwrap_or(0) - total).max(1);
        }
        let answer = self.fire(target, Hook::Saved, Some(&source), &facts)?;
        if let Some(name) = answer.negated_by {
            self.tell(target, What::Negated(name));
            return Ok(true);
        }
        let Some(party) = answer.reflected_as else { return Ok(false) };
        self.count_step()?;
        let mut turned = Run { casting: Some(self.casting_of(run)), is_main: false, ..run.clone() };
        if party == Party::Bearer {
            self.take_over(&mut turned, target)?;
        }
        let only = run.targeting.as_ref().and_then(|targeting| targeting.only.as_ref());
        if self.is_fit(&turned, &source, only) {
            // Nobody is willing to bear what it has aimed at another.
            self.save(&mut turned, &source, &Save { fails: None, ..save.clone() })?;
            self.land(&mut turned)?;
        }
        Ok(true)
    }

    /// Makes it a casting of the new caster's own, with its DC and its concentration.
    fn take_over(&mut self, run: &mut Run, caster: &Id) -> Result<()> {
        run.numbers.dc = self.view().casting_numbers(caster).dc;
        (run.source, run.owner, run.other) = (Some(caster.clone()), Some(caster.clone()), Some(caster.clone()));
        (run.casting, run.twists) = (None, Vec::new());
        run.facts.spell.clone().map_or(Ok(()), |spell| self.begin_spell(run, &spell, None))
    }
}
