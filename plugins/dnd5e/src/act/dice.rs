//! The dice of an action: those that the players rolled, else the host's. Both kinds enter the roll log.

use std::collections::VecDeque;

use schemars::JsonSchema;
use serde::Deserialize;
use tablehost_sdk::dice::{Dice, Mode};
use tablehost_sdk::{Line, Name, Result, ensure, refuse};

use super::{Actor, Scene};
use crate::rules::amount::Amount;
use crate::rules::damage::{DamageType, Part};
use crate::rules::odds::Odds;

#[derive(Deserialize, JsonSchema)]
pub struct RealRoll {
    who: Name,
    #[schemars(range(min = 1, max = 20))]
    roll: i64,
}

/// What a call brings to its rolls.
#[derive(Default)]
pub struct Hand {
    /// For the first attack roll.
    pub roll: Option<i64>,
    /// By actor's key. Each is used once, in order.
    rolls: Vec<(String, i64)>,
    sums: VecDeque<i64>,
    /// Whether the call gave any real dice.
    pub(super) is_real: bool,
    /// These two are for the call's main roll: the attack if there is one, else each save or check.
    pub odds: Odds,
    bonus: Option<Amount>,
    pub secret: bool,
}

impl Hand {
    pub fn sums_left(&self) -> usize {
        self.sums.len()
    }

    pub fn pass_sum(&mut self) {
        self.sums.pop_front();
    }

    pub fn take_roll(&mut self, actor: &Actor) -> Option<i64> {
        let index = self.rolls.iter().position(|(key, _)| *key == actor.key)?;
        Some(self.rolls.remove(index).1)
    }
}

/// A d20 about to be rolled.
#[derive(Default)]
pub struct Test<'a> {
    pub label: &'a str,
    pub modifier: i64,
    pub odds: Odds,
    /// The face of a real die.
    pub given: Option<i64>,
    /// The call's `bonus` is added.
    pub is_main: bool,
    /// An attack or a save, which Bless and Bane reach.
    pub can_be_blessed: bool,
}

pub struct Tested {
    pub face: i64,
    pub total: i64,
    pub mode: Mode,
    /// " with advantage (hidden): d20 [4, 17]+5 = 22".
    pub text: String,
}

pub type Damage = Vec<(Option<DamageType>, i64)>;

impl Scene<'_> {
    pub fn take_dice(&mut self, roll: Option<i64>, rolls: Option<Vec<RealRoll>>, sums: Option<Vec<i64>>) -> Result<()> {
        for RealRoll { who, roll } in rolls.unwrap_or_default() {
            let key = self.find(&who)?.key;
            self.hand.rolls.push((key, roll));
        }
        if let Some(face) = self.hand.rolls.iter().map(|(_, face)| *face).chain(roll).find(|it| !(1..=20).contains(it))
        {
            refuse!("A d20 cannot show {face}. Give its face, from 1 to 20, without modifiers.");
        }
        (self.hand.roll, self.hand.sums) = (roll, sums.unwrap_or_default().into());
        self.hand.is_real = roll.is_some() || !self.hand.rolls.is_empty() || !self.hand.sums.is_empty();
        Ok(())
    }

    pub fn take_odds(&mut self, advantage: bool, disadvantage: bool, bonus: Option<Line>) -> Result<()> {
        self.hand.odds = Odds::given(advantage, disadvantage);
        if let Some(bonus) = bonus.and_then(Line::non_empty) {
            self.hand.bonus = Amount::parse(&bonus).filter(|amount| !amount.adds_modifier);
            ensure!(self.hand.bonus.is_some(), "bonus \"{bonus:.80}\" is not a number or dice, like 2, -1 or 1d4.");
        }
        Ok(())
    }

    pub fn test(&mut self, actor: &Actor, test: Test<'_>) -> Result<Tested> {
        let (mut extras, mut sum, mut aside) = (Vec::new(), String::new(), String::new());
        extras.extend(self.hand.bonus.clone().filter(|_| test.is_main).map(|bonus| ("bonus".to_owned(), bonus)));
        // Whoever rolls the d20 rolls the d4 too, and gives it as the bonus.
        let is_own = test.given.is_none() && extras.iter().all(|(_, bonus)| bonus.dice.is_empty());
        for (name, effect) in self.marks(actor)?.into_iter().filter(|_| test.can_be_blessed) {
            match effect.roll_bonus {
                Some(amount) if is_own => extras.push((name, amount)),
                Some(amount) if extras.is_empty() => {
                    aside += &format!(" ({name}'s {amount} is not in this: give bonus)")
                }
                _ => {}
            }
        }
        let mut modifier = test.modifier;
        for (name, amount) in extras {
            let value = if amount.dice.is_empty() {
                amount.constant
            } else {
                self.throw(Some(actor), &name, &amount.to_string(), Mode::Normal)?.0
            };
            modifier += value;
            sum += &format!(" {value:+} ({name})");
        }
        let mode = test.odds.mode();
        let (total, faces) = match test.given {
            Some(face) => self.log_real(Some(actor), test.label, face, modifier)?,
            None => self.throw(
                Some(actor),
                test.label,
                &Amount { constant: modifier, ..Amount::of(1, 20) }.to_string(),
                mode,
            )?,
        };
        let text = format!("{}: d20 {faces}{:+}{sum} = {total}{aside}", test.odds.phrase(), test.modifier);
        Ok(Tested { face: total - modifier, total, mode, text })
    }

    /// The total, and how it came about: `2d6 [3, 5]+2`.
    pub fn roll_amount(&mut self, actor: Option<&Actor>, label: &str, amount: &Amount) -> Result<(i64, String)> {
        if amount.dice.is_empty() {
            return Ok((amount.constant.max(0), amount.constant.max(0).to_string()));
        }
        let dice = Amount { constant: 0, ..amount.clone() };
        let (total, faces) = match self.hand.sums.pop_front() {
            Some(sum) => {
                let (least, most) = amount.face_range();
                ensure!(
                    (least..=most).contains(&sum),
                    "{dice} cannot come to {sum}. Give the sum of the faces, {least} to {most}, without modifiers."
                );
                self.log_real(actor, label, sum, amount.constant)?
            }
            None => self.throw(actor, label, &amount.to_string(), Mode::Normal)?,
        };
        let constant = if amount.constant == 0 { String::new() } else { format!("{:+}", amount.constant) };
        Ok((total.max(0), format!("{dice} {faces}{constant} = {}", total.max(0))))
    }

    /// Rolls each part, with so many times its dice. Parts of one type are added up.
    pub fn roll_damage(
        &mut self,
        actor: Option<&Actor>,
        label: &str,
        parts: &[Part],
        times: i64,
    ) -> Result<(Damage, String)> {
        let (mut damage, mut texts): (Damage, Vec<String>) = Default::default();
        for Part { amount, kind } in parts {
            let mut amount = amount.clone();
            amount.multiply_dice(times);
            let (total, text) = self.roll_amount(actor, label, &amount)?;
            texts.push(kind.map_or(text.clone(), |kind| format!("{text} {kind}")));
            match damage.iter_mut().find(|(known, _)| known == kind) {
                Some((_, sum)) => *sum += total,
                None => damage.push((*kind, total)),
            }
        }
        Ok((damage, texts.join(", and ")))
    }

    fn log_real(&self, actor: Option<&Actor>, label: &str, faces: i64, constant: i64) -> Result<(i64, String)> {
        let notation = if constant == 0 { faces.to_string() } else { format!("{faces}{constant:+}") };
        self.throw(actor, &format!("{label} (real dice)"), &notation, Mode::Normal)?;
        Ok((faces + constant, format!("[{faces}, real dice]")))
    }

    /// A hidden creature's roll would give it away, so it is secret.
    fn throw(&self, actor: Option<&Actor>, label: &str, notation: &str, mode: Mode) -> Result<(i64, String)> {
        let combatant = actor.map(|actor| self.creature(actor)).transpose()?.map(|creature| creature.combatant);
        let is_unseen = combatant.is_some_and(|combatant| combatant.hidden && !combatant.is_party());
        let dice = Dice::new(notation).mode(mode).label(label).secret(self.hand.secret || is_unseen);
        let roll = actor.map_or(dice, |actor| dice.who(&actor.name)).roll()?;
        let faces: Vec<i64> =
            roll.terms.into_iter().filter(|term| term.sides > 0).flat_map(|term| term.faces).collect();
        Ok((roll.total, format!("{faces:?}")))
    }
}
