//! How an amount grows with the slot or the caster's level.

use std::collections::BTreeMap;

use dnd5e_rules::amount::Amount;
use dnd5e_rules::content::{Formula, Variable};

use crate::compendium::words::{self, Words, number};

/// The levels at which a cantrip grows.
const TIER_LEVELS: [i64; 3] = [5, 11, 17];

/// How the amounts of a tree grow.
#[derive(Default)]
pub struct Growth {
    /// What a higher slot or level adds.
    dice: Vec<Vec<(i64, i64)>>,
    is_by_tier: bool,
}

impl Growth {
    pub fn add(&mut self, amount: &Formula) {
        let least = evaluate(amount, 0, 1);
        let steps = [(1, 1), (2, 1), (0, 2)].map(|(up, tier)| difference(&evaluate(amount, up, tier), &least).dice);
        self.dice.extend(steps.into_iter().filter(|dice| !dice.is_empty()));
        self.is_by_tier |= amount.uses(Variable::Tier);
    }

    /// Whether it is at the levels that a text names, and by its dice. `level` is a spell's own.
    pub fn is_as_in(&self, text: &str, level: Option<i64>) -> bool {
        // Not its sentences, which take a level that stands before dice for their average.
        let all = words::split(text);
        let level_in = |word: &str| number(word.trim_end_matches(char::is_alphabetic));
        let after = |phrase: &str, steps: usize| Words(&all).find(phrase).map(|at| Words(&all).at(at + steps));
        let above = after("each|every * level above", 4).and_then(level_in);
        let first = after("slot of * level or higher", 2).and_then(level_in).filter(|_| above.is_some());
        let added = after("increases by", 2).and_then(Amount::parse).filter(|amount| !amount.dice.is_empty());
        let names = |level: &i64| all.iter().any(|word| level_in(word) == Some(*level));
        (!self.is_by_tier || TIER_LEVELS.iter().all(names))
            && above.zip(level).is_none_or(|(said, own)| said == own)
            && first.zip(level).is_none_or(|(said, own)| said == own + 1)
            && added.is_none_or(|added| self.dice.is_empty() || self.dice.contains(&added.dice))
    }
}

/// Without anyone's modifier.
pub fn evaluate(formula: &Formula, slots_up: i64, tier: i64) -> Amount {
    formula.evaluate(&|variable| match variable {
        Variable::Up => slots_up,
        Variable::Tier => tier,
        _ => 0,
    })
}

/// What one amount has more than another.
pub fn difference(higher: &Amount, lower: &Amount) -> Amount {
    let mut counts = BTreeMap::<i64, i64>::new();
    for (sign, amount) in [(1, higher), (-1, lower)] {
        for (count, sides) in &amount.dice {
            *counts.entry(*sides).or_default() += sign * count;
        }
    }
    let dice = counts.into_iter().filter(|(_, count)| *count != 0).map(|(sides, count)| (count, sides));
    Amount { dice: dice.collect(), constant: higher.constant - lower.constant }
}
