//! A tree to text: the canonical notation here, the account of a roll in [`reading`]. It decides nothing about dice.
//! The canonical notation of a tree reads back as the same tree.

mod reading;

use std::fmt::{self, Display, Formatter};

pub use reading::reading;

use crate::syntax::{
    Action, Comparison, Condition, Dice, End, Expression, Function, Modifier, Operator, Reroll, Selection, Sides,
};

pub fn notation(expression: &Expression) -> String {
    expression.to_string()
}

impl Display for Expression {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => write!(f, "{number}"),
            Self::Dice(dice) => match &dice.sides {
                Sides::Numbered(sides) => write!(f, "{}d{sides}{}", dice.count, Suffix(dice)),
                Sides::Fate => write!(f, "{}dF{}", dice.count, Suffix(dice)),
            },
            Self::Negative(operand) => write!(f, "-{operand}"),
            Self::Chain(first, rest) => {
                write!(f, "{first}")?;
                rest.iter().try_for_each(|(operator, operand)| write!(f, "{operator}{operand}"))
            }
            Self::Bracket(inner) => write!(f, "({inner})"),
            Self::Call(function, argument) => write!(f, "{function}({argument})"),
            Self::Set(members, selection) => write!(f, "{{{}}}{selection}", joined(members, ",")),
        }
    }
}

/// Everything after the sides.
struct Suffix<'a>(&'a Dice);

impl Display for Suffix<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&joined(&self.0.modifiers, ""))?;
        let Some(Condition { comparison, value }) = self.0.success else { return Ok(()) };
        // After a modifier, a bare comparison could be read as that modifier's condition.
        let marker = if self.0.modifiers.is_empty() { "" } else { "cs" };
        write!(f, "{marker}{comparison}{value}")
    }
}

impl Display for Modifier {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (name, conditions) = match self {
            Self::Select(selection) => return selection.fmt(f),
            Self::AtLeast(bound) => return write!(f, "min{bound}"),
            Self::AtMost(bound) => return write!(f, "max{bound}"),
            Self::Reroll(Reroll::Once, conditions) => ("ro", conditions),
            Self::Reroll(Reroll::UntilGone, conditions) => ("rr", conditions),
            Self::Explode(explosion, conditions) => match (explosion.compound, explosion.penetrate) {
                (false, false) => ("!", conditions),
                (true, false) => ("!!", conditions),
                (false, true) => ("!p", conditions),
                (true, true) => ("!!p", conditions),
            },
        };
        write!(f, "{name}{}", joined(conditions, name))
    }
}

impl Display for Selection {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let action = if self.action == Action::Keep { 'k' } else { 'd' };
        let end = if self.end == End::Highest { 'h' } else { 'l' };
        write!(f, "{action}{end}{}", self.count)
    }
}

impl Display for Condition {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self.comparison {
            Comparison::Equal if self.value >= 0 => write!(f, "{}", self.value),
            comparison => write!(f, "{comparison}{}", self.value),
        }
    }
}

impl Display for Comparison {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Below => "<",
            Self::AtMost => "<=",
            Self::Equal => "=",
            Self::AtLeast => ">=",
            Self::Above => ">",
        })
    }
}

impl Display for Operator {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Add => "+",
            Self::Subtract => "-",
            Self::Multiply => "*",
            Self::Divide => "/",
        })
    }
}

impl Display for Function {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Floor => "floor",
            Self::Ceil => "ceil",
            Self::Round => "round",
            Self::Abs => "abs",
        })
    }
}

fn joined(items: impl IntoIterator<Item = impl ToString>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}
