//! Tokens to a tree: arithmetic, brackets and the dice themselves. It reads every token or refuses, and rolls nothing.

mod cursor;
mod modifiers;

use cursor::Cursor;

use crate::lex::{self, Kind};
use crate::limits::MAX_DEPTH;
use crate::syntax::{Action, Dice, End, Expression, Operator, Selection, Sides};
use crate::{Mode, Refusal, words};

const AFTER_OPERAND: &str = "an operator (+, -, * or /) or the end";
const CLOSING_BRACKET: &str = "an operator or a closing )";

/// The tree, and the mode that results from `mode` and any that the text asks for.
pub fn parse(text: &str, mode: Mode) -> Result<(Expression, Mode), Refusal> {
    let mut parser = Parser { cursor: Cursor::new(lex::tokens(text)?), depth: 0, modes: vec![mode] };
    parser.skip_command();
    if parser.cursor.peek(0).is_none() {
        return Err(Refusal::Empty);
    }
    let mut expression = parser.sum()?;
    while let Expression::Bracket(inner) = expression {
        expression = *inner;
    }
    while parser.eat_mode() {}
    match parser.cursor.peek(0) {
        Some(Kind::Compare(_)) => return Err(Refusal::StrayComparison),
        Some(_) => return Err(parser.cursor.unexpected(AFTER_OPERAND)),
        None => {}
    }
    let mode = match (parser.modes.contains(&Mode::Advantage), parser.modes.contains(&Mode::Disadvantage)) {
        (true, false) => Mode::Advantage,
        (false, true) => Mode::Disadvantage,
        _ => Mode::Normal,
    };
    Ok((expression, mode))
}

struct Parser {
    cursor: Cursor,
    depth: usize,
    modes: Vec<Mode>,
}

impl Parser {
    fn skip_command(&mut self) {
        let marked = self.cursor.is_symbol(0, '/') || self.cursor.is_symbol(0, '!');
        if marked && self.cursor.word(1).is_some_and(|word| words::COMMANDS.contains(&word)) {
            self.cursor.skip(2);
        }
    }

    fn eat_mode(&mut self) -> bool {
        let at = usize::from(self.cursor.word(0).is_some_and(|word| words::BEFORE_MODE.contains(&word)));
        let Some(mode) = self.cursor.word(at).and_then(words::mode) else { return false };
        self.cursor.skip(at + 1);
        self.modes.push(mode);
        true
    }

    fn sum(&mut self) -> Result<Expression, Refusal> {
        let first = self.product()?;
        let mut rest = Vec::new();
        while self.cursor.is_symbol(0, '+') || self.cursor.is_symbol(0, '-') {
            let minus = self.cursor.is_symbol(0, '-');
            self.cursor.skip(1);
            // Sheets fill in a negative bonus as `1d20+-1`, which reads better as `1d20-1`.
            let (minus, operand) = match self.product()? {
                Expression::Negative(operand) => (!minus, *operand),
                operand => (minus, operand),
            };
            rest.push((if minus { Operator::Subtract } else { Operator::Add }, operand));
        }
        Ok(chain(first, rest))
    }

    fn product(&mut self) -> Result<Expression, Refusal> {
        let first = self.signed()?;
        let mut rest: Vec<(Operator, Expression)> = Vec::new();
        loop {
            let operator = if self.cursor.eat('*') {
                Operator::Multiply
            } else if self.cursor.eat('/') {
                Operator::Divide
            } else if self.cursor.word(0) == Some("x") {
                let left = rest.last().map_or(&first, |(_, operand)| operand);
                let after_bracket = matches!(left, Expression::Bracket(_) | Expression::Call(..));
                if !after_bracket && (self.cursor.is_joined(0) || self.cursor.is_joined(1)) {
                    return Err(Refusal::AmbiguousX);
                }
                self.cursor.skip(1);
                Operator::Multiply
            } else {
                return Ok(chain(first, rest));
            };
            rest.push((operator, self.signed()?));
        }
    }

    fn signed(&mut self) -> Result<Expression, Refusal> {
        let mut negative = false;
        loop {
            if self.cursor.eat('-') {
                negative = !negative;
            } else if !self.cursor.eat('+') {
                break;
            }
        }
        let operand = self.operand()?;
        Ok(if negative { Expression::Negative(Box::new(operand)) } else { operand })
    }

    fn operand(&mut self) -> Result<Expression, Refusal> {
        if self.cursor.eat('{') {
            return self.set();
        }
        if let Some(call) = self.call()? {
            return Ok(call);
        }
        // "a d20"
        if self.cursor.word(0) == Some("a") && self.is_die(1) {
            self.cursor.skip(1);
        }
        match self.amount()? {
            count if self.is_die(0) => self.dice(count.unwrap_or(Expression::Number(1))),
            Some(Expression::Number(average)) if self.cursor.eat('(') => self.stat_block(average),
            Some(amount) => Ok(amount),
            None => Err(self.cursor.unexpected("a number or dice, as in 1d20+5")),
        }
    }

    /// A number or a bracket.
    fn amount(&mut self) -> Result<Option<Expression>, Refusal> {
        let inner = if self.cursor.eat('(') {
            self.closed_by(&Kind::Symbol(')'), CLOSING_BRACKET)?
        } else if self.cursor.peek(0) == Some(&Kind::OpenInline) {
            self.cursor.skip(1);
            self.skip_command();
            self.closed_by(&Kind::CloseInline, "an operator or a closing ]]")?
        } else {
            return Ok(self.cursor.eat_number().map(Expression::Number));
        };
        Ok(Some(Expression::Bracket(Box::new(inner))))
    }

    fn nested(&mut self) -> Result<Expression, Refusal> {
        if self.depth == MAX_DEPTH {
            return Err(Refusal::TooDeep);
        }
        self.depth += 1;
        let inner = self.sum();
        self.depth -= 1;
        inner
    }

    fn closed_by(&mut self, close: &Kind, expected: &'static str) -> Result<Expression, Refusal> {
        let inner = self.nested()?;
        self.cursor.expect(close, expected)?;
        Ok(inner)
    }

    /// `7 (2d6)`. Checking the average is what tells a stat block from a multiplication with no sign.
    fn stat_block(&mut self, average: i64) -> Result<Expression, Refusal> {
        let inner = self.closed_by(&Kind::Symbol(')'), CLOSING_BRACKET)?;
        match doubled_average(&inner) {
            Some(doubled) if doubled.div_euclid(2) == average && starts_with_dice(&inner) => {
                Ok(Expression::Bracket(Box::new(inner)))
            }
            _ => Err(Refusal::NumberBeforeBracket),
        }
    }

    fn call(&mut self) -> Result<Option<Expression>, Refusal> {
        let Some(name) = self.cursor.word(0).filter(|_| self.cursor.is_symbol(1, '(')) else { return Ok(None) };
        if let Some(function) = words::function(name) {
            self.cursor.skip(2);
            let argument = self.closed_by(&Kind::Symbol(')'), CLOSING_BRACKET)?;
            return Ok(Some(Expression::Call(function, Box::new(argument))));
        }
        let end = match name {
            "max" => End::Highest,
            "min" => End::Lowest,
            _ => return Ok(None),
        };
        self.cursor.skip(2);
        let members = self.members(')', "a comma or a closing )")?;
        Ok(Some(Expression::Set(members, Selection { action: Action::Keep, end, count: 1 })))
    }

    fn set(&mut self) -> Result<Expression, Refusal> {
        let members = self.members('}', "a comma or a closing }")?;
        let selection = modifiers::selection(&mut self.cursor)?
            .ok_or_else(|| self.cursor.unexpected("what to keep or drop, as in {1d8,1d6}kh1"))?;
        Ok(Expression::Set(members, selection))
    }

    /// Two at least: elsewhere a set of one selects among that member's dice, which is another thing.
    fn members(&mut self, close: char, expected: &'static str) -> Result<Vec<Expression>, Refusal> {
        let mut members = vec![self.closed_by(&Kind::Symbol(','), "a comma and a second roll to choose from")?];
        loop {
            members.push(self.nested()?);
            if !self.cursor.eat(',') {
                self.cursor.expect(&Kind::Symbol(close), expected)?;
                return Ok(members);
            }
        }
    }

    fn is_die(&self, ahead: usize) -> bool {
        self.cursor.word(ahead).is_some_and(|word| words::DIE.contains(&word) || after_fate_die(word).is_some())
    }

    fn dice(&mut self, count: Expression) -> Result<Expression, Refusal> {
        let mut dice = Dice { count, sides: self.sides()?, modifiers: Vec::new(), success: None };
        modifiers::read(&mut self.cursor, &mut dice)?;
        self.eat_mode();
        Ok(Expression::Dice(Box::new(dice)))
    }

    /// Reads from the word for "die" on.
    fn sides(&mut self) -> Result<Sides, Refusal> {
        if let Some(modifiers) = self.cursor.word(0).and_then(after_fate_die) {
            self.cursor.split_word(&[&["d", "f"], &modifiers[..]].concat());
        }
        self.cursor.skip(1);
        if self.cursor.eat_word(&["f"]) {
            return Ok(Sides::Fate);
        }
        if self.cursor.eat('%') {
            return Ok(Sides::Numbered(Expression::Number(100)));
        }
        self.cursor.eat_word(words::BEFORE_SIDES);
        let sides = self.amount()?.ok_or_else(|| self.cursor.unexpected("the number of sides, as in 2d6"))?;
        self.cursor.eat_word(words::AFTER_SIDES);
        Ok(Sides::Numbered(sides))
    }
}

fn chain(first: Expression, rest: Vec<(Operator, Expression)>) -> Expression {
    if rest.is_empty() { first } else { Expression::Chain(Box::new(first), rest) }
}

/// The modifiers that follow in a word that starts with a Fate die, such as `dfkh`.
fn after_fate_die(word: &str) -> Option<Vec<&'static str>> {
    words::modifiers(words::FATE_DIE.iter().find_map(|die| word.strip_prefix(die))?)
}

fn starts_with_dice(expression: &Expression) -> bool {
    match expression {
        Expression::Chain(first, _) => starts_with_dice(first),
        other => matches!(other, Expression::Dice(_)),
    }
}

/// Twice the mean of a sum of unmodified dice and numbers; `None` for anything else.
fn doubled_average(expression: &Expression) -> Option<i64> {
    match expression {
        Expression::Number(number) => number.checked_mul(2),
        Expression::Dice(dice) if dice.modifiers.is_empty() && dice.success.is_none() => {
            match (&dice.count, &dice.sides) {
                (Expression::Number(count), Sides::Numbered(Expression::Number(sides))) => count.checked_mul(sides + 1),
                _ => None,
            }
        }
        Expression::Chain(first, rest) => {
            rest.iter().try_fold(doubled_average(first)?, |sum, (operator, operand)| match operator {
                Operator::Add => sum.checked_add(doubled_average(operand)?),
                Operator::Subtract => sum.checked_sub(doubled_average(operand)?),
                Operator::Multiply | Operator::Divide => None,
            })
        }
        _ => None,
    }
}
