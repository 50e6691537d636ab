//! The amounts in clauses, and how they grow with a spell.

use std::fmt;

use dnd5e_rules::amount::Amount;
use dnd5e_rules::content::Formula;
use dnd5e_rules::terms::DamageType;
use tablehost_sdk::names::fold;

use crate::rules::names;

/// `2d6+3`, `1d8+mod`.
#[derive(Clone, Default)]
pub struct Sum {
    pub amount: Amount,
    pub adds_modifier: bool,
}

/// What a spell adds to one of its amounts.
#[derive(Clone, Copy, Default)]
pub struct Growth<'a> {
    /// Its dice multiply as a cantrip's do.
    pub by_tier: bool,
    /// What is added for each so many slot levels above the spell's own.
    pub per_slot: Option<&'a (Amount, i64)>,
}

impl Sum {
    pub fn parse(text: &str) -> Option<Self> {
        let terms: Vec<&str> = text.split('+').collect();
        let others: Vec<&str> = terms.iter().copied().filter(|term| term.trim() != "mod").collect();
        let amount = if others.is_empty() { Amount::default() } else { Amount::parse(&others.join("+"))? };
        Some(Self { amount, adds_modifier: others.len() < terms.len() })
    }

    pub fn formula(&self, growth: Growth<'_>) -> Formula {
        let (mut step, levels) = growth.per_slot.cloned().unwrap_or_default();
        let raised = |times: i64| match (times, levels) {
            (1, 1) => "up".to_owned(),
            (1, _) => format!("up/{levels}"),
            (_, 1) => format!("up*{times}"),
            _ => format!("up/{levels}*{times}"),
        };
        let sign = |number: i64| if number < 0 { '-' } else { '+' };
        let mut text = String::new();
        for &(count, sides) in &self.amount.dice {
            let mut number = match count.abs() {
                1 if growth.by_tier => "tier".to_owned(),
                count if growth.by_tier => format!("{count}*tier"),
                count => count.to_string(),
            };
            if let Some(same) = step.dice.iter().position(|more| more.1 == sides && more.0 > 0 && count > 0) {
                number = format!("{number}+{}", raised(step.dice.remove(same).0));
            }
            if number.parse::<i64>().is_err() {
                number = format!("({number})");
            }
            text += &format!("{}{number}d{sides}", sign(count));
        }
        for (count, sides) in step.dice {
            text += &format!("{}({})d{sides}", sign(count), raised(count.abs()));
        }
        if self.amount.constant != 0 {
            text += &format!("{:+}", self.amount.constant);
        }
        if step.constant != 0 {
            text += &format!("{}{}", sign(step.constant), raised(step.constant.abs()));
        }
        if self.adds_modifier {
            text += "+mod";
        }
        Formula::parse(text.trim_start_matches('+')).unwrap_or_else(|| Formula::from(&self.amount))
    }
}

impl fmt::Display for Sum {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}{}", self.amount, if self.adds_modifier { "+mod" } else { "" })
    }
}

#[derive(Clone)]
pub struct Damage {
    pub sum: Sum,
    pub kind: Option<DamageType>,
}

impl Damage {
    /// `2d6+3 piercing`, or the amount alone.
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.trim().trim_end_matches(" damage");
        let typed = text.rsplit_once(' ').and_then(|(dice, word)| Some((dice, names::damage_type(&fold(word))?)));
        Some(Self { sum: Sum::parse(typed.map_or(text, |(dice, _)| dice))?, kind: typed.map(|(_, kind)| kind) })
    }
}

impl fmt::Display for Damage {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}", self.sum)?;
        self.kind.map_or(Ok(()), |kind| write!(formatter, " {kind}"))
    }
}
