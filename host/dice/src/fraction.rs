//! Exact, checked arithmetic. Fractions arise only inside `floor`, `ceil` and `round`.

use crate::Refusal;
use crate::limits::MAX_MAGNITUDE;
use crate::syntax::Operator;

/// In lowest terms, with a positive denominator and both parts within [`MAX_MAGNITUDE`], so that no product or sum
/// of two products overflows an `i128`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fraction {
    numerator: i128,
    denominator: i128,
}

impl Fraction {
    pub const ZERO: Self = Self { numerator: 0, denominator: 1 };

    pub fn whole(number: impl Into<i128>) -> Result<Self, Refusal> {
        Self::new(number.into(), 1)
    }

    fn new(numerator: i128, denominator: i128) -> Result<Self, Refusal> {
        if denominator == 0 {
            return Err(Refusal::DivisionByZero);
        }
        let divisor = greatest_common_divisor(numerator.abs(), denominator.abs()) * denominator.signum();
        let (numerator, denominator) = (numerator / divisor, denominator / divisor);
        if numerator.abs().max(denominator) > MAX_MAGNITUDE.into() {
            return Err(Refusal::Overflow);
        }
        Ok(Self { numerator, denominator })
    }

    pub fn apply(self, operator: Operator, other: Self) -> Result<Self, Refusal> {
        let (left, right) = (self.numerator * other.denominator, other.numerator * self.denominator);
        let denominator = self.denominator * other.denominator;
        match operator {
            Operator::Add => Self::new(left + right, denominator),
            Operator::Subtract => Self::new(left - right, denominator),
            Operator::Multiply => Self::new(self.numerator * other.numerator, denominator),
            Operator::Divide => Self::new(left, right),
        }
    }

    pub fn negated(self) -> Self {
        Self { numerator: -self.numerator, ..self }
    }

    pub fn abs(self) -> Self {
        Self { numerator: self.numerator.abs(), ..self }
    }

    pub fn floor(self) -> i64 {
        // Lossless: the quotient is no larger than the numerator.
        self.numerator.div_euclid(self.denominator) as i64
    }

    pub fn ceil(self) -> i64 {
        -self.negated().floor()
    }

    /// Halves go up.
    pub fn round(self) -> i64 {
        self.floor() + i64::from(2 * self.numerator.rem_euclid(self.denominator) >= self.denominator)
    }
}

impl Ord for Fraction {
    fn cmp(&self, other: &Self) -> std::cmp::Ordering {
        (self.numerator * other.denominator).cmp(&(other.numerator * self.denominator))
    }
}

impl PartialOrd for Fraction {
    fn partial_cmp(&self, other: &Self) -> Option<std::cmp::Ordering> {
        Some(self.cmp(other))
    }
}

fn greatest_common_divisor(mut a: i128, mut b: i128) -> i128 {
    while b != 0 {
        (a, b) = (b, a % b);
    }
    a
}
