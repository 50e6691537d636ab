//! An expression worked out from faces that a test has chosen. It panics at one that is missing or off its die.

use std::collections::VecDeque;

use serde_json::{Value, json};

/// The roll's `breakdown`. An expression is a sum of products of numbers and dice, which may have `kh` or `kl`.
pub fn work_out(expression: &str, faces: &mut VecDeque<i64>) -> Value {
    let (mut rolls, mut total) = (Vec::new(), 0);
    for term in expression.replace(' ', "").replace('-', "+-1*").split('+') {
        total += term.split('*').map(|factor| value(factor, faces, &mut rolls)).product::<i64>();
    }
    json!({"expression": expression, "rolls": rolls, "total": total})
}

fn value(factor: &str, faces: &mut VecDeque<i64>, rolls: &mut Vec<Value>) -> i64 {
    let number = |digits: &str| digits.parse::<i64>().expect("the expression has a number here");
    let Some((count, rest)) = factor.split_once('d') else { return number(factor) };
    let (sides, keep) = rest.split_once('k').unwrap_or((rest, ""));
    let results: Vec<i64> = faces.drain(..number(count) as usize).collect();
    assert!(results.iter().all(|face| (1..=number(sides)).contains(face)), "{factor} cannot show {results:?}");
    let mut kept = results.clone();
    if let Some((end, count)) = keep.split_at_checked(1) {
        kept.sort_by_key(|face| if end == "h" { -face } else { *face });
        kept.truncate(number(count) as usize);
    }
    let (count, sides) = (number(count), number(sides));
    rolls.push(
        json!({"type": "dice", "notation": factor, "count": count, "sides": sides, "results": results, "kept": kept}),
    );
    kept.iter().sum()
}
