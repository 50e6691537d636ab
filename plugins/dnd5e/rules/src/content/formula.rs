//! Arithmetic on dice and a closed list of variables: `(8+up)d6`, `1d8+mod`, `2+from(9)+from(16)`.

use std::fmt;
use std::rc::Rc;

use crate::amount::{Amount, MAX_DICE, MAX_SIDES};
use crate::keywords;
use crate::serial::{Keyword, as_text};

/// It bounds the depth of the parser's recursion too.
const MAX_BYTES: usize = 200;
/// Sums of a few such results cannot overflow.
const MAX_RESULT: i64 = 1_000_000_000_000;

keywords! {
    Variable {
        /// The modifier of the casting ability, of the weapon's, or of the feature's.
        Modifier = "mod",
        Proficiency = "prof",
        Level = "level",
        /// The level at which a spell is cast, or of the slot that a feature spends.
        Slot = "slot",
        /// How far that is above the spell's own level.
        Up = "up",
        /// A cantrip's number of dice: 1, and one more at each of levels 5, 11 and 17.
        Tier = "tier",
        Dc = "dc",
        Strength = "str", Dexterity = "dex", Constitution = "con", Intelligence = "int", Wisdom = "wis", Charisma = "cha",
        StrengthScore = "str_score", DexterityScore = "dex_score",
        /// In a trigger at an attack: the ability modifier that the attack uses.
        AttackModifier = "attack_mod",
        /// What the latest blow dealt, and what its last part did.
        Damage = "damage", LastPart = "last",
        /// The number that the call gives.
        Amount = "amount",
        /// The target's hit points, how many it lacks, its walking speed, and its hit point maximum.
        HitPoints = "hp", Missing = "missing", Speed = "speed", MaxHitPoints = "max_hp",
        /// How many uses of the feature were spent before this one.
        Spent = "spent",
        /// How many charges the feature's item had left before this use, in all of its parts.
        Charges = "charges",
        /// How many creatures the area has caught.
        Caught = "caught",
        /// The level of the spell that is being cast or answered.
        SpellLevel = "spell_level",
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Formula(Rc<(String, Term)>);

as_text!(Formula, "a formula, like 2d6+mod or (8+up)d6");

#[derive(Debug, PartialEq)]
enum Term {
    Number(i64),
    Variable(Variable),
    /// 1 from this level on, and 0 below it.
    From(i64),
    Pair(Operator, Box<(Term, Term)>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Dice,
    Least,
    Greatest,
}

impl Formula {
    pub fn parse(text: &str) -> Option<Self> {
        if text.len() > MAX_BYTES {
            return None;
        }
        let compact = text.replace(' ', "");
        let mut parser = Parser(&compact);
        let term = parser.sum()?;
        parser.0.is_empty().then(|| Self(Rc::new((compact.clone(), term))))
    }

    pub fn evaluate(&self, value_of: &dyn Fn(Variable) -> i64) -> Amount {
        self.0.1.evaluate(value_of)
    }

    /// Whether its result depends on this variable.
    pub fn uses(&self, variable: Variable) -> bool {
        self.0.1.any(&|term| match term {
            Term::Variable(own) => *own == variable,
            Term::From(_) => variable == Variable::Level,
            _ => false,
        })
    }
}

impl From<&Amount> for Formula {
    fn from(amount: &Amount) -> Self {
        let dice = |(count, sides): &(i64, i64)| Term::pair(Operator::Dice, Term::Number(*count), Term::Number(*sides));
        let add = |sum, dice| Term::pair(Operator::Add, sum, dice);
        Self(Rc::new((amount.to_string(), amount.dice.iter().map(dice).fold(Term::Number(amount.constant), add))))
    }
}

impl From<i64> for Formula {
    fn from(number: i64) -> Self {
        Self::from(&Amount::constant(number))
    }
}

impl From<Variable> for Formula {
    fn from(variable: Variable) -> Self {
        Self(Rc::new((variable.to_string(), Term::Variable(variable))))
    }
}

impl fmt::Display for Formula {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0.0)
    }
}

impl Term {
    fn pair(operator: Operator, left: Self, right: Self) -> Self {
        Self::Pair(operator, Box::new((left, right)))
    }

    fn any(&self, fits: &dyn Fn(&Self) -> bool) -> bool {
        fits(self) || matches!(self, Self::Pair(_, pair) if pair.0.any(fits) || pair.1.any(fits))
    }

    fn has_dice(&self) -> bool {
        self.any(&|term| matches!(term, Self::Pair(Operator::Dice, _)))
    }

    fn evaluate(&self, value_of: &dyn Fn(Variable) -> i64) -> Amount {
        let (operator, mut left, right) = match self {
            Self::Number(number) => return Amount::constant(*number),
            Self::Variable(variable) => return Amount::constant(value_of(*variable)),
            Self::From(level) => return Amount::constant((value_of(Variable::Level) >= *level).into()),
            Self::Pair(operator, pair) => (operator, pair.0.evaluate(value_of), pair.1.evaluate(value_of)),
        };
        let (first, second) = (left.constant, right.constant);
        match operator {
            Operator::Add => left.add(&right, 1),
            Operator::Subtract => left.add(&right, -1),
            Operator::Multiply => left.constant = first.saturating_mul(second),
            Operator::Divide => left.constant = first.checked_div_euclid(second).unwrap_or(0),
            Operator::Dice => left = Amount::of(first.clamp(-MAX_DICE, MAX_DICE), second.clamp(1, MAX_SIDES)),
            Operator::Least => left.constant = first.min(second),
            Operator::Greatest => left.constant = first.max(second),
        }
        left.constant = left.constant.clamp(-MAX_RESULT, MAX_RESULT);
        left
    }
}

/// What is left to read.
struct Parser<'a>(&'a str);

impl Parser<'_> {
    fn sum(&mut self) -> Option<Term> {
        let mut sum = if self.0.starts_with(['+', '-']) { Term::Number(0) } else { self.product()? };
        while let Some(operator) = self.operator([("+", Operator::Add), ("-", Operator::Subtract)]) {
            sum = Term::pair(operator, sum, self.product()?);
        }
        Some(sum)
    }

    fn product(&mut self) -> Option<Term> {
        let mut product = self.dice()?;
        while let Some(operator) = self.operator([("*", Operator::Multiply), ("/", Operator::Divide)]) {
            product = Self::of_numbers(operator, product, self.dice()?)?;
        }
        Some(product)
    }

    fn dice(&mut self) -> Option<Term> {
        let count = if self.is_at_die() { Term::Number(1) } else { self.atom()? };
        if !self.is_at_die() {
            return Some(count);
        }
        self.take("d");
        Self::of_numbers(Operator::Dice, count, self.atom()?)
    }

    fn atom(&mut self) -> Option<Term> {
        if self.take("(") {
            return self.sum().filter(|_| self.take(")"));
        }
        if self.take("from(") {
            return self.number().filter(|_| self.take(")")).map(Term::From);
        }
        if let Some(operator) = self.operator([("min(", Operator::Least), ("max(", Operator::Greatest)]) {
            let first = self.sum().filter(|_| self.take(","))?;
            let second = self.sum().filter(|_| self.take(")"))?;
            return Self::of_numbers(operator, first, second);
        }
        match self.run_of(|letter| letter.is_ascii_alphabetic() || letter == '_') {
            "" => self.number().map(Term::Number),
            word => Variable::from_word(word).map(Term::Variable),
        }
    }

    /// Dice can only be added and taken away.
    fn of_numbers(operator: Operator, left: Term, right: Term) -> Option<Term> {
        (!left.has_dice() && !right.has_dice()).then(|| Term::pair(operator, left, right))
    }

    fn is_at_die(&self) -> bool {
        self.0
            .strip_prefix('d')
            .is_some_and(|sides| sides.starts_with(|next: char| next == '(' || next.is_ascii_digit()))
    }

    fn number(&mut self) -> Option<i64> {
        self.run_of(|letter| letter.is_ascii_digit()).parse().ok().filter(|number| *number <= MAX_RESULT)
    }

    fn operator(&mut self, choices: [(&str, Operator); 2]) -> Option<Operator> {
        choices.into_iter().find(|(sign, _)| self.take(sign)).map(|(_, operator)| operator)
    }

    fn run_of(&mut self, belongs: fn(char) -> bool) -> &str {
        let run;
        (run, self.0) = self.0.split_at(self.0.find(|letter| !belongs(letter)).unwrap_or(self.0.len()));
        run
    }

    fn take(&mut self, start: &str) -> bool {
        self.0.strip_prefix(start).map(|rest| self.0 = rest).is_some()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_formula_comes_to_dice_and_a_constant() {
        let value_of = |variable| if variable == Variable::Level { 9 } else { 3 };
        for (text, amount) in [
            ("(8+up)d6", Some("11d6")),
            ("1d8 + mod", Some("1d8+3")),
            ("2+from(9)+from(16)", Some("3")),
            ("((level+1)/2)d6", Some("5d6")),
            ("1d(4+2*from(5))", Some("1d6")),
            ("-d4", Some("-1d4")),
            ("max(1,dex-5)+damage", Some("4")),
            ("(up/4)d8+1", Some("1")),
            ("1d4*10", None),
            ("2d", None),
            ("luck", None),
            ("", None),
        ] {
            let result = Formula::parse(text).map(|formula| formula.evaluate(&value_of).to_string());
            assert_eq!(result.as_deref(), amount, "{text}");
        }
    }
}
