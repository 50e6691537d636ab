//! The dice of an action: those of an earlier resolution, else those that the players rolled, else new ones.

use std::rc::Rc;

use super::Referee;
use crate::amount::Amount;
use crate::event::{Purpose, Rolled, What};
use crate::intent::Thrown;
use crate::refusal::{Refusal, Result};
use crate::terms::{DamageType, Mode};
use crate::world::Id;

/// Dice about to be thrown.
pub struct Throw<'a> {
    /// As the players know the one who throws.
    pub who: Option<&'a str>,
    pub label: &'a str,
    pub amount: &'a Amount,
    pub mode: Mode,
    pub is_secret: bool,
}

pub trait Dice {
    /// The faces of each group of dice in turn. A d20 with advantage or disadvantage has two.
    fn roll(&mut self, throw: &Throw<'_>) -> Vec<i64>;
    /// The players have thrown it themselves, and its faces came to this.
    fn witness(&mut self, throw: &Throw<'_>, faces: i64);
}

impl Referee<'_> {
    /// A hidden creature's roll would give it away, so it is secret.
    pub(super) fn throw(&mut self, who: Option<&Id>, label: &str, amount: &Amount, mode: Mode) -> Vec<i64> {
        let count = if mode == Mode::Normal { amount.dice.iter().map(|(count, _)| count.abs()).sum() } else { 2 };
        let purpose = purpose(who, label, amount);
        let mut faces = self.take_earlier(&purpose).unwrap_or_default();
        let is_secret = self.roll_options.secret || who.is_some_and(|who| !self.world.creature(who).is_seen());
        let who = who.map(|who| self.world.public_name(who));
        if faces.is_empty() {
            faces = self.dice.roll(&Throw { who, label, amount, mode, is_secret });
        } else if (faces.len() as i64) < count {
            faces.extend(self.dice.roll(&Throw { who, label, amount, mode: Mode::Normal, is_secret }));
        }
        self.result.thrown.push(Thrown { purpose, faces: faces.clone() });
        faces.truncate(count as usize);
        faces
    }

    pub(super) fn witness(&mut self, who: Option<&Id>, label: &str, amount: &Amount, faces: i64) {
        let purpose = purpose(who, label, amount) + " real";
        if self.take_earlier(&purpose).is_none() {
            let is_secret = self.roll_options.secret || who.is_some_and(|who| !self.world.creature(who).is_seen());
            let who = who.map(|who| self.world.public_name(who));
            self.dice.witness(&Throw { who, label, amount, mode: Mode::Normal, is_secret }, faces);
        }
        self.result.thrown.push(Thrown { purpose, faces: Vec::new() });
    }

    /// Rolls an amount that the players cannot give as real dice.
    pub(super) fn roll_quietly(&mut self, who: Option<&Id>, label: &str, amount: &Amount) -> i64 {
        if amount.dice.is_empty() {
            amount.constant
        } else {
            total(amount, &self.throw(who, label, amount, Mode::Normal))
        }
    }

    /// The same, but an offer may be taken with its real dice: as their sum, or as its one `roll`.
    pub(super) fn roll_for_option(&mut self, who: Option<&Id>, label: &str, amount: &Amount) -> Result<i64> {
        if self.is_in_offer && !amount.dice.is_empty() {
            let face = self.roll_options.roll.take_if(|_| self.roll_options.sums.is_empty());
            self.roll_options.sums.extend(face);
            if let Some(sum) = self.take_real_sum(who, amount)? {
                self.witness(who, label, amount, sum);
                return Ok(sum + amount.constant);
            }
        }
        Ok(self.roll_quietly(who, label, amount))
    }

    /// As `roll_quietly`, and the players do not see it.
    pub(super) fn roll_secretly(&mut self, who: Option<&Id>, label: &str, amount: &Amount) -> i64 {
        let was_secret = std::mem::replace(&mut self.roll_options.secret, true);
        let total = self.roll_quietly(who, label, amount);
        self.roll_options.secret = was_secret;
        total
    }

    /// Rolls damage, healing or the like, with the next real sum if there is one, and tells of it.
    pub(super) fn roll_amount(
        &mut self,
        who: Option<&Id>,
        name: &Rc<str>,
        amount: Amount,
        (purpose, kind): (Purpose, Option<DamageType>),
    ) -> Result<i64> {
        let name = Rc::clone(name);
        let real_sum = self.take_real_sum(who, &amount)?;
        let is_real = real_sum.is_some();
        let (faces, total) = if let Some(sum) = real_sum {
            self.witness(who, &name, &amount, sum);
            (vec![sum], sum + amount.constant)
        } else {
            let faces = if amount.dice.is_empty() { Vec::new() } else { self.throw(who, &name, &amount, Mode::Normal) };
            (faces.clone(), total(&amount, &faces))
        };
        self.tell_of(who, What::Rolled(Rolled { name, purpose, amount, kind, faces, is_real, total }));
        Ok(total)
    }

    /// A player is never refused here, which would tell them of a hit for free: the table rolls in place of a sum that
    /// cannot be.
    fn take_real_sum(&mut self, who: Option<&Id>, amount: &Amount) -> Result<Option<i64>> {
        let is_a_foes = self.is_by_player && who.is_some_and(|who| !self.view().is_party(who));
        if amount.dice.is_empty() || self.roll_options.sums.is_empty() || is_a_foes {
            return Ok(None);
        }
        let (sum, (least, most)) = (self.roll_options.sums.remove(0), amount.face_range());
        let explosions = self.strike.as_ref().map_or(0, |strike| strike.explosions);
        if (least..=most + explosions * amount.dice[0].1).contains(&sum) {
            return Ok(Some(sum));
        }
        if self.is_by_player { Ok(None) } else { Err(Refusal::ImpossibleDice(amount.clone(), sum)) }
    }

    pub(super) fn take_real_d20(&mut self, who: &Id) -> Option<i64> {
        let index = self.roll_options.rolls.iter().position(|(own, _)| own == who)?;
        // A 0 holds the place of a die that is left to the table.
        Some(self.roll_options.rolls.remove(index).1).filter(|face| *face > 0)
    }

    fn take_earlier(&mut self, purpose: &str) -> Option<Vec<i64>> {
        let index = self.earlier.iter().position(|thrown| thrown.purpose == purpose)?;
        Some(self.earlier.remove(index).faces)
    }
}

/// Without the constant, which a taken offer may change.
fn purpose(who: Option<&Id>, label: &str, amount: &Amount) -> String {
    format!("{} {label} {}", who.cloned().unwrap_or_default(), Amount { constant: 0, ..amount.clone() })
}

fn total(amount: &Amount, faces: &[i64]) -> i64 {
    let signs =
        amount.dice.iter().flat_map(|(count, _)| std::iter::repeat_n(count.signum(), count.unsigned_abs() as usize));
    amount.constant + signs.zip(faces).map(|(sign, face)| sign * face).sum::<i64>()
}
