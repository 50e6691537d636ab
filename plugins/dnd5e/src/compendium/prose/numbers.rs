//! Holds the numbers of built-in rules against those of a text, each with what it measures.

use std::collections::BTreeSet;

use dnd5e_rules::content::{Formula, Part, Span, Variable};
use dnd5e_rules::map::FEET;
use dnd5e_rules::serial::Keyword;
use serde_json::{Map, Value};

use super::grounds::{NAMING, WORDED};
use super::growth::{Growth, evaluate};
use super::pattern::rounds_in;
use super::sentences::{self, Sentence};
use crate::compendium::words::{Words, number};

/// The keys of distances that a text always gives.
const DISTANCES: &str = "feet within charged push speed near_first leaps drift_zone";
/// The keys of those that may follow from others, as half a speed does.
const LOOSE_DISTANCES: &str = "reach range long teleport move move_freely move_zone moves aura_feet";
/// Stands for the key of an aura's radius, which may be only a bound for a rule that has none.
const AURA_FEET: &str = "aura_feet";
const AMOUNTS: &str = "missiles armor armor_base armor_at_least heal heal_shared temporary max_hp damage hp_at_most \
    score_at_most score_is failed_by stay_at least_face bonus";
/// What rules count, in the words that follow a number.
const COUNTED: &str = "creature|creatures|target|targets|cibles|humanoids|beasts|hp|damage|darts|rays|beams|bolts";
/// From two on, in English and in French.
#[rustfmt::skip]
const SPELLED: [&str; 11] = [
    "two deux", "three trois", "four quatre", "five cinq", "six", "seven sept", "eight huit", "nine neuf", "ten dix",
    "eleven onze", "twelve douze",
];
/// From here on, a count or an area of a tree stands for "any number" or "as far as it reaches".
const BOUNDLESS: i64 = 99;
/// A text gives so long a time in years.
const ROUNDS_IN_YEAR: i64 = 365 * 14_400;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Unit {
    Feet,
    /// Feet that a text need not give.
    LooseFeet,
    Rounds,
    /// Of a tree: how many creatures it reaches.
    Targets,
    /// Of creatures, hit points or the like, or a bonus.
    Amount,
    /// Of creatures beside a first one, which a tree may count among them.
    Others,
    /// Of a text: it does not say of what.
    Bare,
}

impl Unit {
    fn measure(self) -> Self {
        match self {
            Self::LooseFeet => Self::Feet,
            Self::Targets | Self::Others => Self::Amount,
            plain => plain,
        }
    }
}

type Number = (Unit, i64);

#[derive(Default)]
struct Numbers {
    applied: BTreeSet<Number>,
    /// Anywhere in the tree.
    mentioned: BTreeSet<Number>,
    growth: Growth,
}

/// Whether the text has each number that the rules apply, and the rules each amount that the text gives.
pub fn agree(text: &str, sentences: &[Sentence], rules: &Value) -> bool {
    let (said, ours, all) = (said_in(sentences), Numbers::of(rules), sentences.concat());
    let is_ours = |it: Number| ours.has(it) || (it.0 == Unit::Amount && said.contains(&(Unit::Others, it.1)));
    let has_other = |unit| said.iter().any(|it| it.0 == unit && !is_ours(*it));
    let is_said = |&(unit, count): &Number| {
        let is_in = |unit| said.contains(&(unit, count));
        is_in(unit)
            || match unit {
                Unit::LooseFeet => is_in(Unit::Feet) || is_in(Unit::Bare) || !has_other(Unit::Feet),
                Unit::Targets if said.contains(&(Unit::Others, count - 1)) => true,
                Unit::Targets if is_for_all_in_its_space(Words(&all)) => true,
                Unit::Targets | Unit::Amount | Unit::Others => {
                    [Unit::Amount, Unit::Others, Unit::Bare].into_iter().any(is_in)
                }
                Unit::Feet => is_in(Unit::Bare),
                Unit::Rounds | Unit::Bare => false,
            }
    };
    ours.applied.iter().all(is_said)
        && !has_other(Unit::Amount)
        && !has_other(Unit::Others)
        && ours.growth.is_as_in(text, rules["level"].as_i64())
}

/// The distances and durations of a text that an entry has nowhere, as its mark names them.
pub fn unused(text: &str, entry: &Value) -> Vec<String> {
    let (ours, mut found) = (Numbers::of(entry), Vec::new());
    for sentence in sentences::split(text) {
        for (at, pair) in sentence.windows(2).enumerate() {
            let said = number_at(Words(&sentence), at);
            if number(&pair[0]).is_some()
                && said.is_some_and(|it| matches!(it.0, Unit::Feet | Unit::Rounds) && !ours.has(it))
            {
                found.push(pair.join(" "));
            }
        }
    }
    found
}

fn is_for_all_in_its_space(words: Words<'_>) -> bool {
    (words.has("each creature|creatures") || words.has("other creatures")) && words.has("space|spaces")
}

impl Numbers {
    fn of(rules: &Value) -> Self {
        let mut numbers = Self::default();
        numbers.add("", rules, true);
        numbers
    }

    fn has(&self, (unit, count): Number) -> bool {
        let least = if unit == Unit::Feet { FEET } else { 1 };
        let is_ours = |count| [unit.measure(), Unit::Bare].iter().any(|unit| self.mentioned.contains(&(*unit, count)));
        count <= least || is_ours(count) || (unit == Unit::Others && is_ours(count + 1))
    }

    fn add(&mut self, key: &str, value: &Value, is_applied: bool) {
        match value {
            Value::Object(fields) => {
                for (inner, value) in fields.iter().filter(|(inner, _)| *inner != "text") {
                    let is_aura = inner == "feet" && fields.get("shape").is_some_and(|shape| shape == "aura");
                    self.add(
                        if is_aura { AURA_FEET } else { inner },
                        value,
                        is_applied && is_from_text(key, inner, fields),
                    );
                }
            }
            Value::Array(values) => values.iter().for_each(|value| self.add(key, value, is_applied)),
            Value::String(text) => self.add_leaf(key, text, is_applied),
            Value::Number(count) => self.add_leaf(key, &count.to_string(), is_applied),
            _ => {}
        }
    }

    fn add_leaf(&mut self, key: &str, text: &str, is_applied: bool) {
        let mut found = Vec::new();
        let worded = if text.contains(' ') { said_in(&sentences::split(text)) } else { BTreeSet::new() };
        if WORDED.contains(&key) {
            // The game master plays by these words too.
            let loosen = |&(unit, count): &Number| (if unit == Unit::Feet { Unit::LooseFeet } else { unit }, count);
            found.extend(worded.iter().filter(|(unit, _)| *unit != Unit::Bare).map(loosen));
        } else if let Some(Span::Of(count, unit)) = Span::parse(text) {
            found.push((Unit::Rounds, rounds_in(unit.word()).unwrap_or(1) * evaluate(&count, 0, 1).constant));
        } else if let Some(Part { amount, .. }) = Part::parse(text) {
            let least = evaluate(&amount, 0, 1).constant;
            let both = [least.abs(), (evaluate(&amount, 1, 1).constant - least).abs()];
            let unit = unit_of(key, &amount);
            let all = both.into_iter().chain([2, 3, 4].map(|tier| evaluate(&amount, 0, tier).constant));
            self.mentioned.extend(
                all.map(|count| (unit.unwrap_or(Unit::Bare).measure(), count))
                    .filter(|_| key != "dc" || unit.is_some()),
            );
            self.growth.add(&amount);
            let is_plain = amount.evaluate(&|_| 1).dice.is_empty() && !amount.uses(Variable::Slot);
            if let Some(unit) = unit.filter(|_| is_plain && !text.contains("max(")) {
                found.extend(both.map(|count| (unit, count)));
                if is_applied && matches!(key, "feet" | AURA_FEET | "within") && least == FEET {
                    self.applied.insert((Unit::LooseFeet, FEET));
                }
            }
        }
        self.mentioned.extend(found.iter().chain(&worded).map(|(unit, count)| (unit.measure(), *count)));
        self.applied.extend(found.into_iter().filter(|it| is_applied && needs_saying(*it)));
    }
}

/// Whether a text gives what a tree has under `key`, among the `fields` of its `parent`.
fn is_from_text(parent: &str, key: &str, fields: &Map<String, Value>) -> bool {
    let is_bonus_to_hit = parent == "attack" && key == "bonus";
    !(NAMING.contains(&key) || is_bonus_to_hit || fields.contains_key("quiet"))
}

fn unit_of(key: &str, amount: &Formula) -> Option<Unit> {
    let units = [(DISTANCES, Unit::Feet), (LOOSE_DISTANCES, Unit::LooseFeet), (AMOUNTS, Unit::Amount)];
    match key {
        "count" => Some(Unit::Targets),
        "dc" => amount.uses(Variable::Damage).then_some(Unit::Amount),
        _ => units.into_iter().find(|(keys, _)| keys.split(' ').any(|it| it == key)).map(|(_, unit)| unit),
    }
}

fn needs_saying((unit, count): Number) -> bool {
    match unit {
        Unit::Feet => (FEET + 1..BOUNDLESS).contains(&count),
        Unit::LooseFeet => count > FEET,
        Unit::Targets => (2..BOUNDLESS).contains(&count),
        Unit::Rounds => (2..ROUNDS_IN_YEAR).contains(&count),
        _ => count > 1,
    }
}

fn said_in(sentences: &[Sentence]) -> BTreeSet<Number> {
    let each = |sentence| (0..Vec::len(sentence)).filter_map(move |at| number_at(Words(sentence), at));
    sentences.iter().flat_map(each).collect()
}

fn number_at(words: Words<'_>, at: usize) -> Option<Number> {
    let (word, next) = (words.at(at), words.at(at + 1));
    let rounds = rounds_in(if next.starts_with("jour") { "day" } else { next });
    let spelled = (2..).zip(SPELLED).find(|(_, both)| both.split(' ').any(|it| it == word)).map(|(count, _)| count);
    let one =
        (matches!(word, "one" | "a" | "last" | "past" | "each" | "every" | "per") && rounds.is_some()).then_some(1);
    let count = number(word).map(i64::abs).or(spelled).or(one)?;
    // A range of a table, as in "2-6".
    let is_in_range = (word.starts_with('-') && number(words.before(at, 1)).is_some()) || next.starts_with('-');
    let is_counted = words.span(at + 1, at + 3).has(COUNTED)
        || (word.starts_with('+') && next == "bonus")
        || words.span(at.saturating_sub(2), at).has("increase|increases|reduced by");
    let is_beside_one = matches!(next, "other" | "autres")
        || words.span(at.saturating_sub(3), at).has("and up to")
        || words.span(0, at).has("you|itself and jusqu'a");
    match rounds {
        Some(rounds) => Some((Unit::Rounds, count * rounds)),
        None if next == "ft" => Some((Unit::Feet, count)),
        None if matches!(words.before(at, 1), "level" | "niveau" | "above" | "dc") => None,
        None if is_counted && !is_in_range => Some((if is_beside_one { Unit::Others } else { Unit::Amount }, count)),
        None => Some((Unit::Bare, count)),
    }
}
