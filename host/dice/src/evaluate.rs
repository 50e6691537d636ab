//! A tree to a total. Works from left to right, and records what the reading and the terms need. It makes no text.

use crate::fraction::Fraction;
use crate::pool::{self, Cup, Die, Shape};
use crate::syntax::{Action, Dice, End, Expression, Function, Modifier, Operator, Selection, Sides};
use crate::{Mode, Refusal, Term};

#[derive(Debug, Default)]
pub struct Outcome {
    pub total: i64,
    pub terms: Vec<Term>,
    /// Each group of dice, in the order in which their notations end.
    pub pools: Vec<Vec<Die>>,
    /// The members that each set left out, in the order in which the sets open.
    pub sets: Vec<Vec<usize>>,
}

pub fn evaluate(expression: &Expression, mode: Mode, face: &mut dyn FnMut(u32) -> u32) -> Result<Outcome, Refusal> {
    let mut evaluator = Evaluator { cup: Cup::new(face), mode, outcome: Outcome::default() };
    let total = evaluator.value(expression, Place { sign: 1, added: true, exact: false })?.floor();
    if mode != Mode::Normal && evaluator.outcome.pools.len() != 1 {
        return Err(Refusal::NeedsOneD20);
    }
    Ok(Outcome { total, ..evaluator.outcome })
}

/// What surrounds a part of the tree.
#[derive(Clone, Copy)]
struct Place {
    sign: i8,
    /// The part goes into the total as it is, apart from its sign.
    added: bool,
    /// A function around it will round, so divisions keep their fraction.
    exact: bool,
}

impl Place {
    /// The count or the sides of a die.
    const OF_DIE: Self = Self { sign: 1, added: false, exact: false };

    fn negated(self) -> Self {
        Self { sign: -self.sign, ..self }
    }
}

struct Evaluator<'a> {
    cup: Cup<'a>,
    mode: Mode,
    outcome: Outcome,
}

impl Evaluator<'_> {
    fn value(&mut self, expression: &Expression, place: Place) -> Result<Fraction, Refusal> {
        match expression {
            Expression::Number(number) => {
                if place.added {
                    self.outcome.terms.push(Term { faces: vec![*number], ..empty_term(place.sign) });
                }
                Fraction::whole(*number)
            }
            Expression::Dice(dice) => self.dice(dice, place.sign),
            Expression::Negative(operand) => Ok(self.value(operand, place.negated())?.negated()),
            Expression::Chain(first, rest) => self.chain(first, rest, place),
            Expression::Bracket(inner) => self.value(inner, place),
            Expression::Call(function, argument) => {
                let exact = place.exact || *function != Function::Abs;
                let value = self.value(argument, Place { added: false, exact, ..place })?;
                match function {
                    Function::Floor => Fraction::whole(value.floor()),
                    Function::Ceil => Fraction::whole(value.ceil()),
                    Function::Round => Fraction::whole(value.round()),
                    Function::Abs => Ok(value.abs()),
                }
            }
            Expression::Set(members, selection) => self.set(members, *selection, place),
        }
    }

    fn chain(
        &mut self,
        first: &Expression,
        rest: &[(Operator, Expression)],
        place: Place,
    ) -> Result<Fraction, Refusal> {
        let is_sum = matches!(rest.first(), Some((Operator::Add | Operator::Subtract, _)));
        let place = Place { added: place.added && is_sum, ..place };
        let mut value = self.value(first, place)?;
        for (operator, operand) in rest {
            let operand = self.value(operand, if *operator == Operator::Subtract { place.negated() } else { place })?;
            value = value.apply(*operator, operand)?;
            if !place.exact {
                value = Fraction::whole(value.floor())?;
            }
        }
        Ok(value)
    }

    fn set(&mut self, members: &[Expression], selection: Selection, place: Place) -> Result<Fraction, Refusal> {
        pool::survivors(selection, members.len(), false)?;
        let slot = self.outcome.sets.len();
        self.outcome.sets.push(Vec::new());

        let (mut values, mut terms) = (Vec::new(), Vec::new());
        for member in members {
            let start = self.outcome.terms.len();
            values.push(self.value(member, place)?);
            terms.push(start..self.outcome.terms.len());
        }
        let left_out = pool::left_out(&values, selection);
        for &index in &left_out {
            values[index] = Fraction::ZERO;
            for term in &mut self.outcome.terms[terms[index].clone()] {
                term.kept = Some(0);
                term.dropped = (0..term.faces.len()).collect();
            }
        }
        self.outcome.sets[slot] = left_out;
        values.into_iter().try_fold(Fraction::ZERO, |sum, value| sum.apply(Operator::Add, value))
    }

    fn dice(&mut self, dice: &Dice, sign: i8) -> Result<Fraction, Refusal> {
        let count = self.value(&dice.count, Place::OF_DIE)?.floor();
        let shape = match &dice.sides {
            Sides::Numbered(sides) => Shape::numbered(self.value(sides, Place::OF_DIE)?.floor())?,
            Sides::Fate => Shape::FATE,
        };
        let rolled = match self.mode {
            Mode::Normal => self.cup.roll(count, shape, &dice.modifiers)?,
            Mode::Advantage => self.twice(count, shape, &dice.modifiers, End::Highest)?,
            Mode::Disadvantage => self.twice(count, shape, &dice.modifiers, End::Lowest)?,
        };
        let standing = rolled.iter().filter(|die| !die.dropped);
        let value = Fraction::whole(match dice.success {
            Some(success) => standing.map(|die| i128::from(success.holds(die.value))).sum::<i128>(),
            None => standing.map(|die| i128::from(die.value)).sum(),
        })?;

        let mut term = Term { sides: shape.sides, fate: matches!(dice.sides, Sides::Fate), ..empty_term(sign) };
        for die in &rolled {
            let discarded = die.rerolled.len() + if die.dropped { die.faces.len() } else { 0 };
            term.dropped.extend(term.faces.len()..term.faces.len() + discarded);
            term.faces.extend(die.rerolled.iter().chain(&die.faces));
        }
        let is_plain_sum = term.dropped.is_empty() && term.faces.iter().sum::<i64>() == value.floor();
        term.kept = (!is_plain_sum).then(|| value.floor());
        self.outcome.terms.push(term);
        self.outcome.pools.push(rolled);
        Ok(value)
    }

    /// Rerolls and bounds apply to both d20 before one is chosen.
    fn twice(&mut self, count: i64, shape: Shape, modifiers: &[Modifier], end: End) -> Result<Vec<Die>, Refusal> {
        let changes_count = |modifier: &Modifier| matches!(modifier, Modifier::Select(_) | Modifier::Explode(..));
        if count != 1 || shape.sides != 20 || modifiers.iter().any(changes_count) {
            return Err(Refusal::NeedsOneD20);
        }
        let mut dice = self.cup.roll(2, shape, modifiers)?;
        pool::select(&mut dice, Selection { action: Action::Keep, end, count: 1 });
        Ok(dice)
    }
}

fn empty_term(sign: i8) -> Term {
    Term { sign, sides: 0, faces: Vec::new(), kept: None, dropped: Vec::new(), fate: false }
}
