//! Changes one value of a JSON document. Changing its bytes would seldom get past the JSON parser.

use fastrand::Rng;
use libfuzzer_sys::fuzzer_mutate;
use serde_json::{Value, json};

/// The ends of the integer types and of the rules' ranges.
const NUMBERS: &[i64] = &[0, 1, 2, 5, 9, 20, 26, 400, 1_000, 32_767, 1_000_000, 1_000_000_000, 1 << 31, 1 << 53];
const TEXTS: &[&str] =
    &["", " ", "é", "\t", "\n", "\u{200b}", "ﷺ", "İ", "-", "/", "A0", "Z26", "400d1000", "0d0", "1/0"];
/// Around what a save may have, and up to the 128 at which the JSON parser gives up.
const DEEP: std::ops::Range<usize> = 50..128;

/// The body of a `fuzz_mutator!`.
pub fn mutate(data: &mut [u8], size: usize, max_size: usize, seed: u32) -> usize {
    let mut rng = Rng::with_seed(seed.into());
    if rng.u8(..10) > 0
        && let Ok(mut document) = serde_json::from_slice::<Value>(&data[..size])
    {
        let donor = any_part(&mut document, &mut rng).clone();
        change(any_part(&mut document, &mut rng), donor, &mut rng);
        let text = document.to_string();
        if text.len() <= max_size {
            data[..text.len()].copy_from_slice(text.as_bytes());
            return text.len();
        }
    }
    fuzzer_mutate(data, size, max_size)
}

fn any_part<'a>(document: &'a mut Value, rng: &mut Rng) -> &'a mut Value {
    let index = rng.usize(..count(document));
    part(document, index)
}

fn count(value: &Value) -> usize {
    1 + match value {
        Value::Array(items) => items.iter().map(count).sum(),
        Value::Object(fields) => fields.values().map(count).sum(),
        _ => 0,
    }
}

/// Parts are numbered parents first.
fn part(value: &mut Value, mut index: usize) -> &mut Value {
    let children: Vec<&mut Value> = match (index, value) {
        (1.., Value::Array(items)) => items.iter_mut().collect(),
        (1.., Value::Object(fields)) => fields.values_mut().collect(),
        (_, value) => return value,
    };
    for child in children {
        match count(child) {
            size if index <= size => return part(child, index - 1),
            size => index -= size,
        }
    }
    unreachable!("the index is below the count")
}

fn change(value: &mut Value, donor: Value, rng: &mut Rng) {
    let number = NUMBERS[rng.usize(..NUMBERS.len())] * if rng.u8(..4) == 0 { -1 } else { 1 } - rng.i64(0..2);
    let odd_text = TEXTS[rng.usize(..TEXTS.len())];
    match (rng.u8(..16), &mut *value) {
        (0..6, Value::String(text)) => *text = mutated(text),
        (6..10, Value::String(text)) => {
            let words = |text: &str| text.split(' ').map(str::to_owned).collect::<Vec<_>>();
            let (mut own, given) = (words(text), words(donor.as_str().unwrap_or(odd_text)));
            let (at, from) = (rng.usize(..own.len()), rng.usize(..given.len()));
            let new = if rng.bool() { given[from..].to_vec() } else { vec![number.to_string()] };
            own.splice(at..at + rng.usize(..2), new);
            *text = own.join(" ");
        }
        (0..10, Value::Number(_)) => *value = number.into(),
        (0..10, Value::Bool(flag)) => *flag = !*flag,
        (0..5, Value::Array(items)) if !items.is_empty() => drop(items.remove(rng.usize(..items.len()))),
        (0..8, Value::Array(items)) if !items.is_empty() => items.push(items[rng.usize(..items.len())].clone()),
        (0..10, Value::Array(items)) => items.push(donor),
        (0..10, Value::Object(fields)) if !fields.is_empty() => {
            let key = fields.keys().nth(rng.usize(..fields.len())).cloned().unwrap_or_default();
            let field = if rng.bool() { fields.shift_remove(&key) } else { fields.get(&key).cloned() };
            fields.extend(field.filter(|_| rng.bool()).map(|field| (mutated(&key), field)));
        }
        (..12, _) => *value = donor,
        (12, _) => *value = value.to_string().into(),
        (13, _) => *value = odd_text.into(),
        (14, _) if rng.bool() => *value = (0..rng.usize(DEEP)).fold(Value::Null, |inner, _| json!([inner])),
        _ => {
            let odd = [json!(null), json!([]), json!({}), json!(true), json!(0.5), json!(1e300), json!(number)];
            *value = odd[rng.usize(..odd.len())].clone();
        }
    }
}

fn mutated(text: &str) -> String {
    let mut bytes = text.as_bytes().to_vec();
    let room = bytes.len() + 32;
    bytes.resize(room, b' ');
    let size = fuzzer_mutate(&mut bytes, text.len().max(1), room);
    String::from_utf8_lossy(&bytes[..size]).into_owned()
}
