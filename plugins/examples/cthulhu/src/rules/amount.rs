//! An amount of damage or Sanity, such as `1d6+1`: the part of CozyVTT's dice grammar that is a plain sum.

use std::fmt;
use std::ops::RangeInclusive;

// CozyVTT's own limits, so that what passes here is not refused after an earlier roll.
const MAX_DICE: i64 = 100;
const MAX_SIDES: i64 = 1_000;
const MAX_CONSTANT: i64 = 9_999;
const MAX_CHARS: usize = 200;

/// Dice and numbers that CozyVTT can roll. It prints as the expression to send.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Amount {
    expression: String,
    least: i64,
    most: i64,
}

impl Amount {
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.trim().to_lowercase();
        let (mut amount, mut dice) = (Self { expression: String::new(), least: 0, most: 0 }, 0);
        for term in text.strip_prefix('+').unwrap_or(&text).replace('-', "+-").split('+') {
            let (is_negative, term) = term.strip_prefix('-').map_or((false, term), |term| (true, term));
            let (written, least, most) = match term.trim().split_once('d') {
                Some((count, sides)) => {
                    let count = if count.is_empty() { 1 } else { number(count, 1..=MAX_DICE)? };
                    let sides = number(sides, 1..=MAX_SIDES)?;
                    dice += count;
                    (format!("{count}d{sides}"), count, count * sides)
                }
                None => number(term.trim(), 0..=MAX_CONSTANT).map(|value| (value.to_string(), value, value))?,
            };
            let (sign, least, most) = if is_negative { ('-', -most, -least) } else { ('+', least, most) };
            if !amount.expression.is_empty() {
                amount.expression.push(sign);
            }
            amount.expression.push_str(&written);
            amount.least += least;
            amount.most += most;
        }
        (dice <= MAX_DICE && amount.expression.len() <= MAX_CHARS).then_some(amount)
    }

    /// The totals that it can give. One below 0 counts as 0.
    pub fn range(&self) -> RangeInclusive<i64> {
        self.least.max(0)..=self.most()
    }

    pub fn most(&self) -> i64 {
        self.most.max(0)
    }

    /// Its total, if no roll could change that.
    pub fn fixed(&self) -> Option<i64> {
        Some(self.most()).filter(|most| most == self.range().start())
    }
}

impl fmt::Display for Amount {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.expression)
    }
}

fn number(digits: &str, range: RangeInclusive<i64>) -> Option<i64> {
    digits.parse().ok().filter(|number| range.contains(number))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sum_is_written_for_the_server_and_knows_its_range() {
        for (text, expression, range) in [
            ("0", "0", 0..=0),
            ("d6", "1d6", 1..=6),
            (" 1D10 + 1d4 + 2 ", "1d10+1d4+2", 4..=16),
            ("+1d4", "1d4", 1..=4),
            ("1d3 - 2", "1d3-2", 0..=1),
            ("2d6+8-1d4", "2d6+8-1d4", 6..=19),
        ] {
            let amount = Amount::parse(text).unwrap();
            assert_eq!((amount.to_string(), amount.range()), (expression.to_owned(), range), "{text}");
        }
    }

    #[test]
    fn what_the_server_would_refuse_or_misread_is_no_amount() {
        let long = ["1"; 101].join("+");
        for text in ["", "-3", "1d6 5", "1d6+", "1d3+db", "1d%", "0d6", "1d0", "1d1001", "60d6+41d6", "10000", &long] {
            assert_eq!(Amount::parse(text), None, "{text}");
        }
    }
}
