//! What features do to the dice of a blow's first part.

use super::Referee;
use crate::amount::{Amount, MAX_DICE};
use crate::content::Modifier;
use crate::derive::Facts;
use crate::event::{Rerolled, Rethrow, Rolled, What};
use crate::world::Id;

/// Which dice of an amount a feature rolls again.
#[derive(Clone)]
pub(super) struct Reroll {
    pub by: String,
    /// The highest face that is. The default is any below the die's average.
    pub highest: Option<i64>,
    pub count: i64,
    /// They count as this face, and are not rolled.
    pub counts_as: Option<i64>,
}

/// The dice of a hit's first part, which a feature may roll a second time.
pub(super) struct FirstDice {
    pub rolled: Rolled,
    pub reroll: Option<Reroll>,
}

impl Referee<'_> {
    /// Changes the dice of a blow's first part, as for a critical hit, and says which of them are rolled again.
    pub(super) fn improve_dice(
        &mut self,
        source: &Id,
        target: &Id,
        facts: &Facts,
        is_critical: bool,
        amount: &mut Amount,
    ) -> Option<Reroll> {
        let wanted = |it: &Modifier| {
            matches!(
                it,
                Modifier::CriticalDice(_)
                    | Modifier::RerollsDamage(_)
                    | Modifier::LeastDamageFace(_)
                    | Modifier::DamageMaximized
            )
        };
        let (mut reroll, mut is_maximized) = (None, false);
        for found in self.view().sure(source, Some(target), facts, &wanted) {
            let by = found.holding.name().to_owned();
            match (&found.modifier, amount.dice.first_mut()) {
                (Modifier::CriticalDice(more), Some((count, _))) if is_critical => {
                    *count += self.view().amount_of(source, &found, more).constant.clamp(0, MAX_DICE);
                    self.tell(source, What::Triggered(by.into()));
                }
                (Modifier::RerollsDamage(highest), Some(_)) => {
                    reroll = Some(Reroll { by, highest: Some(*highest), count: MAX_DICE, counts_as: None })
                }
                (Modifier::LeastDamageFace(least), Some(_)) => {
                    reroll = Some(Reroll { by, highest: Some(least - 1), count: MAX_DICE, counts_as: Some(*least) })
                }
                (Modifier::DamageMaximized, Some(_)) => {
                    is_maximized = true;
                    self.tell(source, What::Triggered(by.into()));
                }
                _ => {}
            }
        }
        if is_maximized {
            *amount = Amount::constant(amount.most());
        }
        reroll.filter(|_| !is_maximized)
    }

    /// The amount that was rolled by the latest event.
    pub(super) fn just_rolled(&self) -> Option<Rolled> {
        match &self.result.events.last()?.what {
            What::Rolled(rolled) => Some(rolled.clone()),
            _ => None,
        }
    }

    /// Rolls the lowest dice of an amount again, and gives what that adds.
    pub(super) fn roll_again(&mut self, who: Option<&Id>, rolled: &Rolled, reroll: &Reroll) -> i64 {
        let way = if reroll.counts_as.is_some() { Rethrow::Raised } else { Rethrow::Again };
        let faces =
            if rolled.is_real { Vec::new() } else { self.change_low_dice(who, &rolled.amount, &rolled.faces, reroll) };
        let gain = faces.iter().map(|(before, after)| after - before).sum();
        if rolled.is_real || !faces.is_empty() {
            self.tell_of(who, What::Rerolled(Rerolled { way, by: reroll.by.clone(), faces }));
        }
        gain
    }

    /// Adds a die for each that shows its highest face, up to so many, and gives their sum.
    pub(super) fn explode(&mut self, who: Option<&Id>, rolled: &Rolled, most: i64) -> i64 {
        let (Some(&(_, sides)), mut faces) = (rolled.amount.dice.first(), Vec::new()) else { return 0 };
        let mut due = rolled.faces.iter().filter(|face| !rolled.is_real && **face == sides).count();
        while due > 0 && (faces.len() as i64) < most.min(MAX_DICE) {
            let face = self.roll_quietly(who, &rolled.name, &Amount::of(1, sides));
            due -= usize::from(face < sides);
            faces.push((sides, face));
        }
        let gain = faces.iter().map(|(_, face)| face).sum();
        if rolled.is_real || !faces.is_empty() {
            self.tell_of(who, What::Rerolled(Rerolled { way: Rethrow::Exploded, by: rolled.name.to_string(), faces }));
        }
        gain
    }

    /// Rolls the first part of the hit that is under way once more, and keeps the better sum.
    pub(super) fn roll_damage_twice(&mut self, by: &str) {
        let Some(strike) = &mut self.strike else { return };
        let Some(FirstDice { rolled, reroll }) = strike.first_dice.take() else { return };
        let (who, mut faces) = (strike.attacker.clone(), Vec::new());
        if !rolled.is_real {
            let second = self.throw(Some(&who), by, &rolled.amount, crate::terms::Mode::Normal);
            let changes = reroll.map(|reroll| self.change_low_dice(Some(&who), &rolled.amount, &second, &reroll));
            let gain: i64 = changes.iter().flatten().map(|(before, after)| after - before).sum();
            let total = rolled.amount.constant + second.iter().sum::<i64>() + gain;
            faces.extend(self.raise_first_part(total).map(|first| (first, total)));
        }
        self.tell(&who, What::Rerolled(Rerolled { way: Rethrow::Twice, by: by.to_owned(), faces }));
    }

    /// Each die that changes, with its face before and after.
    fn change_low_dice(
        &mut self,
        who: Option<&Id>,
        amount: &Amount,
        faces: &[i64],
        reroll: &Reroll,
    ) -> Vec<(i64, i64)> {
        let sides = amount.dice.iter().flat_map(|(count, sides)| (0..*count).map(|_| *sides));
        let mut low: Vec<(i64, i64)> = faces.iter().copied().zip(sides).collect();
        low.retain(|(face, sides)| *face <= reroll.highest.unwrap_or(sides / 2));
        let mut changes = Vec::new();
        while (changes.len() as i64) < reroll.count
            && let Some(index) = (0..low.len()).min_by_key(|index| low[*index])
        {
            let (face, sides) = low.remove(index);
            let after = reroll.counts_as.unwrap_or_else(|| self.roll_quietly(who, &reroll.by, &Amount::of(1, sides)));
            changes.push((face, after));
        }
        changes
    }
}
