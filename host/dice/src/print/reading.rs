//! The one-line account of a roll. It says in words what each modifier was taken to mean, so that someone who meant
//! another dialect sees it, and it never exceeds [`MAX_READING`].

use std::slice;

use super::{Suffix, joined};
use crate::Mode;
use crate::evaluate::Outcome;
use crate::limits::{MAX_READING, MAX_THROWS};
use crate::pool::Die;
use crate::syntax::{
    Action, Comparison, Condition, Dice, End, Expression, Function, Modifier, Operator, Reroll, Selection, Sides,
};

pub fn reading(expression: &Expression, mode: Mode, outcome: &Outcome) -> String {
    let ending = format!(" = {}", outcome.total);
    let room = MAX_READING - ending.len();
    let mut listed = MAX_THROWS;
    loop {
        let mut reader = Reader { mode, listed, pools: outcome.pools.iter(), sets: outcome.sets.iter() };
        let mut text = reader.expression(expression, false);
        if text.len() <= room {
            return text + &ending;
        }
        if listed == 0 {
            text.truncate(text.floor_char_boundary(room - '…'.len_utf8()));
            return format!("{text}…{ending}");
        }
        listed /= 2;
    }
}

/// Walks the tree in the order in which it was rolled, taking each record as it comes.
struct Reader<'a> {
    mode: Mode,
    /// The most dice to list for one group.
    listed: usize,
    pools: slice::Iter<'a, Vec<Die>>,
    sets: slice::Iter<'a, Vec<usize>>,
}

impl Reader<'_> {
    /// `exact` says that a function around this part does the rounding.
    fn expression(&mut self, expression: &Expression, exact: bool) -> String {
        match expression {
            Expression::Number(number) => number.to_string(),
            Expression::Dice(dice) => self.dice(dice),
            Expression::Negative(operand) => format!("-{}", self.expression(operand, exact)),
            Expression::Chain(first, rest) => {
                let mut text = self.expression(first, exact);
                for (operator, operand) in rest {
                    let rounding = if *operator == Operator::Divide && !exact { " (rounded down)" } else { "" };
                    text += &format!(" {operator} {}{rounding}", self.expression(operand, exact));
                }
                text
            }
            Expression::Bracket(inner) => format!("({})", self.expression(inner, exact)),
            Expression::Call(function, argument) => {
                format!("{function}({})", self.expression(argument, exact || *function != Function::Abs))
            }
            Expression::Set(members, selection) => {
                let left_out = self.sets.next().map_or(&[][..], Vec::as_slice);
                let members = members.iter().enumerate().map(|(index, member)| {
                    self.expression(member, exact) + if left_out.contains(&index) { " dropped" } else { "" }
                });
                format!("{{{}}}{selection} ({})", joined(members, ", "), selection_in_words(*selection))
            }
        }
    }

    fn dice(&mut self, dice: &Dice) -> String {
        let count = self.expression(&dice.count, false);
        let sides = match &dice.sides {
            Sides::Numbered(sides) => self.expression(sides, false),
            Sides::Fate => "F".to_owned(),
        };
        let mut steps: Vec<String> = dice.modifiers.iter().map(modifier_in_words).collect();
        match self.mode {
            Mode::Normal => {}
            Mode::Advantage => steps.push("advantage: keep the higher".to_owned()),
            Mode::Disadvantage => steps.push("disadvantage: keep the lower".to_owned()),
        }
        steps.extend(dice.success.map(|success| format!("count dice showing {}", condition_in_words(success))));
        let meaning = if steps.is_empty() { String::new() } else { format!(" ({})", steps.join(", then ")) };

        let pool = self.pools.next().map_or(&[][..], Vec::as_slice);
        let mut listed: Vec<String> =
            pool.iter().take(self.listed).map(|die| die_in_words(die, dice.success)).collect();
        if pool.len() > listed.len() {
            listed.push(format!("… {} more", pool.len() - listed.len()));
        }
        format!("{count}d{sides}{}{meaning} [{}]", Suffix(dice), listed.join(", "))
    }
}

/// `4`, `6!`, `6!+2`, `1 rerolled to 5`, `3 as 10`, `2 dropped`, `5 success`.
fn die_in_words(die: &Die, success: Option<Condition>) -> String {
    let mut text: String = die.rerolled.iter().map(|face| format!("{face} rerolled to ")).collect();
    text += &joined(&die.faces, "!+");
    if die.exploded && die.faces.len() == 1 {
        text.push('!');
    }
    if die.faces.iter().sum::<i64>() != die.value {
        text += &format!(" as {}", die.value);
    }
    if die.dropped {
        text += " dropped";
    } else if success.is_some_and(|success| success.holds(die.value)) {
        text += " success";
    }
    text
}

fn modifier_in_words(modifier: &Modifier) -> String {
    let any_of = |conditions: &[Condition]| joined(conditions.iter().copied().map(condition_in_words), " or ");
    match modifier {
        Modifier::Select(selection) => selection_in_words(*selection),
        Modifier::Explode(explosion, conditions) => format!(
            "explode on {}{}{}",
            if conditions.is_empty() { "the highest face".to_owned() } else { any_of(conditions) },
            if explosion.compound { ", adding to the same die" } else { "" },
            if explosion.penetrate { ", each extra throw less 1" } else { "" },
        ),
        Modifier::Reroll(Reroll::Once, conditions) => format!("reroll {} once", any_of(conditions)),
        Modifier::Reroll(Reroll::UntilGone, conditions) => format!("reroll {} until gone", any_of(conditions)),
        Modifier::AtLeast(bound) => format!("each die at least {bound}"),
        Modifier::AtMost(bound) => format!("each die at most {bound}"),
    }
}

fn selection_in_words(selection: Selection) -> String {
    let action = if selection.action == Action::Keep { "keep" } else { "drop" };
    let end = if selection.end == End::Highest { "highest" } else { "lowest" };
    format!("{action} the {end} {}", selection.count)
}

fn condition_in_words(Condition { comparison, value }: Condition) -> String {
    match comparison {
        Comparison::Below => format!("strictly below {value}"),
        Comparison::AtMost => format!("{value} or less"),
        Comparison::Equal => value.to_string(),
        Comparison::AtLeast => format!("{value} or more"),
        Comparison::Above => format!("strictly above {value}"),
    }
}
