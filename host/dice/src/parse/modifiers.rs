//! What follows the sides of a die: keeps, drops, explosions, rerolls, bounds and the counting of successes.
//! Where dialects give one spelling two meanings and neither is safe to assume, it refuses.

use super::cursor::Cursor;
use crate::lex::Kind;
use crate::syntax::{Action, Condition, Dice, End, Explosion, Modifier, Reroll, Selection, Sides};
use crate::{Refusal, words};

/// Adds to `dice` every modifier at the cursor.
pub fn read(cursor: &mut Cursor, dice: &mut Dice) -> Result<(), Refusal> {
    let lowest_face = if matches!(dice.sides, Sides::Fate) { -1 } else { 1 };
    loop {
        split_run(cursor);
        if let Some(success) = success(cursor)? {
            if dice.success.replace(success).is_some() {
                return Err(Refusal::StrayComparison);
            }
        } else if let Some(modifier) = modifier(cursor, lowest_face)? {
            push(&mut dice.modifiers, modifier)?;
        } else {
            return Ok(());
        }
    }
}

/// `kh3`, `dl`, `d1` and the like.
pub fn selection(cursor: &mut Cursor) -> Result<Option<Selection>, Refusal> {
    let Some((action, end)) = cursor.word(0).and_then(words::selection) else { return Ok(None) };
    // `4d6d1` drops a die, but `4d6 d4` is two rolls with the operator missing.
    let bare = cursor.word(0) == Some("d");
    if bare && !cursor.is_joined(0) {
        return Ok(None);
    }
    cursor.skip(1);
    let count = match cursor.eat_number() {
        Some(count) => count,
        None if bare => return Err(cursor.unexpected("how many to drop, as in 4d6d1")),
        None => 1,
    };
    Ok(Some(Selection { action, end, count }))
}

/// Only letters that touch the dice are split, so that a stray word is never taken for modifiers.
fn split_run(cursor: &mut Cursor) {
    if let Some(pieces) = cursor.word(0).filter(|_| cursor.is_joined(0)).and_then(words::modifiers) {
        cursor.split_word(&pieces);
    }
}

fn success(cursor: &mut Cursor) -> Result<Option<Condition>, Refusal> {
    if cursor.eat_word(&["cs"]) {
        required_condition(cursor, "what counts as a success, as in 5d10cs>=8").map(Some)
    } else {
        comparison(cursor)
    }
}

fn modifier(cursor: &mut Cursor, lowest_face: i64) -> Result<Option<Modifier>, Refusal> {
    if let Some(selection) = selection(cursor)?.or_else(|| dropped_letter(cursor)) {
        return Ok(Some(Modifier::Select(selection)));
    }
    if let Some(explosion) = explosion(cursor)? {
        return Ok(Some(explosion));
    }
    for (names, kind) in [(&["r", "rr"][..], Reroll::UntilGone), (&["ro"], Reroll::Once)] {
        if cursor.eat_word(names) {
            let condition = condition(cursor)?.unwrap_or(Condition::equal(lowest_face));
            return Ok(Some(Modifier::Reroll(kind, vec![condition])));
        }
    }
    let bound = if cursor.eat_word(&["min", "mi"]) {
        Modifier::AtLeast
    } else if cursor.eat_word(&["max", "ma"]) {
        Modifier::AtMost
    } else {
        return Ok(None);
    };
    cursor.eat_number().map(bound).map(Some).ok_or_else(|| cursor.unexpected("a number, as in 1d20min10"))
}

/// `4d6-L` and `4d6-H`.
fn dropped_letter(cursor: &mut Cursor) -> Option<Selection> {
    let end = match cursor.word(1).filter(|_| cursor.is_symbol(0, '-'))? {
        "l" => End::Lowest,
        "h" => End::Highest,
        _ => return None,
    };
    cursor.skip(2);
    Some(Selection { action: Action::Drop, end, count: 1 })
}

fn explosion(cursor: &mut Cursor) -> Result<Option<Modifier>, Refusal> {
    let mut explosion = Explosion { compound: false, penetrate: false };
    let condition = if cursor.eat('!') {
        explosion.compound = cursor.eat('!');
        split_run(cursor);
        explosion.penetrate = cursor.is_joined(0) && cursor.eat_word(&["p"]);
        condition(cursor)?
    } else if cursor.is_joined(0) && cursor.eat_word(&["x"]) {
        if matches!(cursor.peek(0), Some(Kind::Number(_) | Kind::Symbol('('))) {
            return Err(Refusal::AmbiguousX);
        }
        comparison(cursor)?
    } else if (cursor.is_joined(0) || cursor.is_joined(1)) && cursor.eat_word(&["e"]) {
        Some(required_condition(cursor, "the faces that explode, as in 2d6e6")?)
    } else {
        return Ok(None);
    };
    Ok(Some(Modifier::Explode(explosion, condition.into_iter().collect())))
}

/// Neighbours of one kind merge: `r1r2` rerolls until neither is left, where two passes could bring a 1 back.
fn push(modifiers: &mut Vec<Modifier>, modifier: Modifier) -> Result<(), Refusal> {
    match (modifiers.last_mut(), modifier) {
        (Some(Modifier::Reroll(last, conditions)), Modifier::Reroll(kind, more)) if *last == kind => {
            conditions.extend(more);
        }
        (Some(Modifier::Explode(last, conditions)), Modifier::Explode(kind, more)) => {
            if *last != kind || conditions.is_empty() || more.is_empty() {
                let expected = "one way to explode, with each face named, as in 1d6!5!6";
                return Err(Refusal::Unexpected { expected, found: Some("!".to_owned()) });
            }
            conditions.extend(more);
        }
        (_, modifier) => modifiers.push(modifier),
    }
    Ok(())
}

fn required_condition(cursor: &mut Cursor, expected: &'static str) -> Result<Condition, Refusal> {
    condition(cursor)?.ok_or_else(|| cursor.unexpected(expected))
}

/// A comparison, or a bare number for the faces equal to it.
fn condition(cursor: &mut Cursor) -> Result<Option<Condition>, Refusal> {
    match cursor.eat_number() {
        Some(value) => Ok(Some(Condition::equal(value))),
        None => comparison(cursor),
    }
}

fn comparison(cursor: &mut Cursor) -> Result<Option<Condition>, Refusal> {
    let Some(&Kind::Compare(comparison)) = cursor.peek(0) else { return Ok(None) };
    cursor.skip(1);
    let sign = if cursor.eat('-') { -1 } else { 1 };
    let value = cursor.eat_number().ok_or_else(|| cursor.unexpected("a number to compare with, as in 6d6>=5"))?;
    Ok(Some(Condition { comparison, value: sign * value }))
}
