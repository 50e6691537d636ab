//! What only items do: magic ammunition, effects that lie on one weapon, a last charge, and changes to a sheet.

use std::cmp::Reverse;
use std::rc::Rc;

use super::Referee;
use super::run::Run;
use crate::content::{Coating, Feature, Formula};
use crate::derive::{Facts, Truth};
use crate::event::{Event, SheetEdit, What};
use crate::intent::{Aim, Ammunition, Swing};
use crate::refusal::{Refusal, Result};
use crate::terms::{Ability, Property};
use crate::world::{Effect, Id, Numbers};

impl Referee<'_> {
    /// That of the call, if this weapon shoots and the call has not used it up.
    pub(super) fn ammunition_for(&self, swing: &Swing, weapon: &Feature) -> Option<Ammunition> {
        let ammunition = swing.ammunition.as_ref().filter(|_| weapon.properties.contains(&Property::Ammunition))?;
        let is_shot = |event: &&Event| matches!(&event.what, What::Attacked(attack) if attack.ammunition.is_some());
        ((self.result.events.iter().filter(is_shot).count() as i64) < ammunition.count).then(|| ammunition.clone())
    }

    /// Gives the number of the effect that stands for the piece until it is shot.
    pub(super) fn load(&mut self, archer: &Id, ammunition: &Ammunition) -> Result<i64> {
        let (id, def) = (self.world.next_serial(), Rc::clone(&ammunition.effect));
        let numbers = Some(Numbers { is_magical: true, ..Numbers::default() });
        self.add_effect(archer, Effect { id, def, source: Some(archer.clone()), numbers, ..Effect::default() })?;
        Ok(id)
    }

    pub(super) fn strike_with_item(&mut self, run: &Run, target: &Id, feet: i64) -> Result<()> {
        let Some(attacker) = run.owner.clone() else { return Ok(()) };
        let action = run.item().map(str::to_owned);
        self.swing(&Swing { attacker, target: target.clone(), action, reach: Some(feet), ..Swing::default() }, false)
    }

    /// The weapon that the call chooses. The default is one in hand, and then the one that deals most. For one who has
    /// no weapon on record it is left open.
    pub(super) fn weapon_to_coat(&mut self, run: &Run, bearer: &Id, coating: &Coating) -> Result<String> {
        let names = self.weapons_for(bearer, coating);
        let Some(first) = names.first().cloned() else {
            if self.weapons_for(bearer, &Coating::default()).is_empty() {
                return Ok(String::new());
            }
            return Err(Refusal::NoWeaponFor(bearer.clone(), run.name.to_string()));
        };
        let Some(wanted) = run.aim.choice.as_deref().map(str::to_lowercase) else {
            if names.len() > 1 {
                self.tell_of(run.source.as_ref(), What::Chose(first.clone(), names[1..].to_vec()));
            }
            return Ok(first);
        };
        let whole = names.iter().find(|name| name.to_lowercase() == wanted);
        let found = whole.or_else(|| names.iter().find(|name| name.to_lowercase().contains(&wanted))).cloned();
        found.ok_or(Refusal::NotAmongChoices(wanted, names))
    }

    /// A coating whose weapon was left open goes to the first that can take it.
    pub(super) fn settle_coatings(&mut self, bearer: &Id, weapon: &Feature) {
        let is_for_it =
            |coating: &Coating| coating.weapon.is_empty() && self.weapons_for(bearer, coating).contains(&weapon.name);
        for number in self.own_effects(bearer, &|effect| effect.def.on_weapon.as_ref().is_some_and(is_for_it)) {
            if let Some(coating) = self.coating_mut(bearer, number) {
                coating.weapon.clone_from(&weapon.name);
            }
        }
    }

    fn coating_mut(&mut self, bearer: &Id, number: i64) -> Option<&mut Coating> {
        let effect = self.world.creature_mut(bearer).effects.iter_mut().find(|effect| effect.id == number)?;
        Rc::make_mut(&mut effect.def).on_weapon.as_mut()
    }

    /// Those that can take a coating, the best first.
    fn weapons_for(&self, bearer: &Id, coating: &Coating) -> Vec<String> {
        let (view, mut ranked) = (self.view(), Vec::new());
        for weapon in view.actions(bearer).into_iter().map(|action| action.feature) {
            let has = |property| weapon.properties.contains(&property);
            if !weapon.is_attack() || weapon.level.is_some() || has(Property::Unarmed) {
                continue;
            }
            let (_, damage) = view.attack_figures(bearer, &weapon);
            let facts = Facts {
                name: Some(weapon.name.as_str().into()),
                is_weapon: true,
                properties: weapon.properties.clone(),
                deals: damage.first().and_then(|(_, kind)| *kind).into_iter().collect(),
                ..Facts::default()
            };
            let scope = view.own_scope(bearer, Numbers::default(), &facts);
            if coating.only.as_ref().is_none_or(|only| view.test(only, scope) != Truth::No) {
                let weight: i64 = damage.iter().map(|(amount, _)| amount.weight()).sum();
                ranked
                    .push((Reverse((has(Property::InHand), !has(Property::Ammunition), weight)), weapon.name.clone()));
            }
        }
        ranked.sort();
        ranked.into_iter().map(|(_, name)| name).collect()
    }

    /// Counts a shot against each effect that lies on this weapon's ammunition.
    pub(super) fn wear_coatings(&mut self, archer: &Id, weapon: &Feature) -> Result<()> {
        if !weapon.properties.contains(&Property::Ammunition) {
            return Ok(());
        }
        let is_counted = |coating: &Coating| coating.weapon == weapon.name && coating.shots.is_some();
        for number in self.own_effects(archer, &|effect| effect.def.on_weapon.as_ref().is_some_and(is_counted)) {
            match self.coating_mut(archer, number).and_then(|coating| coating.shots.as_mut()) {
                Some(shots) if *shots > 1 => *shots -= 1,
                _ => self.end_effect(archer, number)?,
            }
        }
        Ok(())
    }

    /// The count is taken as a run begins, so that it outlasts an item that the run destroys.
    pub(super) fn count_charges(&self, run: &mut Run) {
        if let Some((owner, feature)) = run.owner.as_ref().zip(run.feature.as_ref()) {
            run.numbers.charges = self.view().charges_left(owner, feature);
        }
    }

    pub(super) fn note_emptied(&mut self, who: &Id, feature: &Feature) {
        let owners = self.view().features(who, &|it| it.pool() == feature.pool() && !it.emptied.is_empty());
        self.emptied.extend(owners.into_iter().map(|owner| (who.clone(), owner)));
    }

    pub(super) fn run_emptied(&mut self) -> Result<()> {
        for (who, feature) in std::mem::take(&mut self.emptied) {
            self.tell(&who, What::Emptied(feature.pool().to_owned()));
            let numbers = self.view().numbers_of(&who, &feature);
            let run = Run::of_action(&feature.name, Some(&who), numbers, &feature.emptied, &Aim::default());
            let mut run = Run { feature: Some(Rc::clone(&feature)), is_main: false, ..run };
            self.run_apart(&mut run, &who, &feature.emptied)?;
        }
        Ok(())
    }

    /// An item is ruined once in a call, however many targets its steps fall on.
    pub(super) fn ruin_item(&mut self, run: &Run, remains: Option<&String>) {
        let Some((owner, item)) = run.owner.as_ref().zip(run.item()) else { return };
        let change = SheetEdit::Ruined(item.to_owned(), remains.cloned());
        let is_told = |event: &Event| {
            event.who.as_ref() == Some(owner) && matches!(&event.what, What::SheetEdited(own) if *own == change)
        };
        if !self.result.events.iter().any(is_told) {
            self.tell(owner, What::SheetEdited(change));
        }
    }

    pub(super) fn raise_score(&mut self, run: &Run, who: &Id, ability: Ability, amount: &Formula, most: i64) {
        let amount = self.number(run, who, amount);
        self.tell(who, What::SheetEdited(SheetEdit::Score(ability, amount, most)));
    }
}
