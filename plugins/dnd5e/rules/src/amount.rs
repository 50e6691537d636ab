//! A sum of dice and a constant, which the rules roll, double and check real dice against.

use std::fmt;

use crate::serial::as_text;

/// Five times the most that any spell rolls.
pub const MAX_DICE: i64 = 400;
pub const MAX_SIDES: i64 = 1_000;
const MAX_CONSTANT: i64 = 1_000_000;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Amount {
    /// Count and sides. A negative count is taken away.
    pub dice: Vec<(i64, i64)>,
    pub constant: i64,
}

as_text!(Amount, "a number or dice, like 2d6+3");

impl Amount {
    /// `2d6+3`, `d4`, `-1d4`, `7`. Spaces and case are free.
    pub fn parse(text: &str) -> Option<Self> {
        let (mut amount, mut rest) = (Self::default(), text.trim());
        let number =
            |text: &str, least: i64, most: i64| text.trim().parse().ok().filter(|it| (least..=most).contains(it));
        loop {
            let sign = if rest.starts_with('-') { -1 } else { 1 };
            rest = rest.strip_prefix(['+', '-']).unwrap_or(rest);
            let (term, after) = rest.split_at(rest.find(['+', '-']).unwrap_or(rest.len()));
            match term.trim().split_once(['d', 'D']) {
                Some(("", sides)) => amount.add_dice(sign, number(sides, 1, MAX_SIDES)?),
                Some((count, sides)) => {
                    amount.add_dice(sign * number(count, 1, MAX_DICE)?, number(sides, 1, MAX_SIDES)?)
                }
                None => amount.constant += sign * number(term, 0, MAX_CONSTANT)?,
            }
            if amount.dice.iter().map(|(count, _)| count.abs()).sum::<i64>() > MAX_DICE {
                return None;
            }
            if after.is_empty() {
                return Some(amount);
            }
            rest = after;
        }
    }

    pub fn of(count: i64, sides: i64) -> Self {
        let mut amount = Self::default();
        amount.add_dice(count, sides);
        amount
    }

    pub fn constant(constant: i64) -> Self {
        Self { dice: Vec::new(), constant }
    }

    pub fn add(&mut self, other: &Self, times: i64) {
        for (count, sides) in &other.dice {
            self.add_dice(count * times, *sides);
        }
        self.constant = self.constant.saturating_add(other.constant.saturating_mul(times));
    }

    /// Dice that are taken off stay as they are.
    pub fn multiply_dice(&mut self, times: i64) {
        for (count, _) in self.dice.iter_mut().filter(|(count, _)| *count > 0) {
            *count *= times;
        }
    }

    /// The least and the most that the faces can come to, without the constant.
    pub fn face_range(&self) -> (i64, i64) {
        let ends = self.dice.iter().map(|(count, sides)| (*count.min(&(count * sides)), *count.max(&(count * sides))));
        ends.fold((0, 0), |sum, ends| (sum.0 + ends.0, sum.1 + ends.1))
    }

    pub fn most(&self) -> i64 {
        self.face_range().1 + self.constant
    }

    /// Twice the average, so that it is whole.
    pub fn weight(&self) -> i64 {
        let (least, most) = self.face_range();
        least + most + 2 * self.constant
    }

    fn add_dice(&mut self, count: i64, sides: i64) {
        match self.dice.iter_mut().find(|group| group.1 == sides && group.0.signum() == count.signum()) {
            Some(group) => group.0 += count,
            None if count != 0 => self.dice.push((count, sides)),
            None => {}
        }
    }
}

impl fmt::Display for Amount {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, (count, sides)) in self.dice.iter().enumerate() {
            write!(formatter, "{}{count}d{sides}", if index > 0 && *count > 0 { "+" } else { "" })?;
        }
        match self.constant {
            constant if self.dice.is_empty() => write!(formatter, "{constant}"),
            0 => Ok(()),
            constant => write!(formatter, "{constant:+}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_amount_is_read_whole_or_not_at_all() {
        for (text, read) in [
            ("2D6 + 3", Some(("2d6+3", (2, 12)))),
            ("d4", Some(("1d4", (1, 4)))),
            ("-1d4", Some(("-1d4", (-4, -1)))),
            ("1d8+1d6+1d8-1", Some(("2d8+1d6-1", (3, 22)))),
            ("+2", Some(("2", (0, 0)))),
            ("", None),
            ("2d", None),
            ("0d6", None),
            ("1d0", None),
            ("3+", None),
            ("300d6+300d8", None),
            ("fire", None),
        ] {
            let amount = Amount::parse(text).map(|amount| (amount.to_string(), amount.face_range()));
            assert_eq!(amount, read.map(|(text, range)| (text.to_owned(), range)), "{text}");
        }
    }
}
