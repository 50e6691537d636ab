//! The figures of a tree and those of a text, in one form, so that they can be compared.

use std::collections::BTreeSet;

use dnd5e_rules::amount::Amount;
use dnd5e_rules::content::{Feature, Formula, Item, Part, Span, Spell, Unit, Variable};
use dnd5e_rules::map::FEET;
use dnd5e_rules::serial::Keyword;
use dnd5e_rules::terms::{Ability, Condition, Size};
use serde_json::{Value, json};

use crate::compendium::prose::difference;
use crate::compendium::routines::count_in;
use crate::compendium::words::{self, Words, number};
use crate::rules::challenge::walking_speed;
use crate::rules::names;

/// The keys under which a tree has words for people, or a test of when something holds.
const NOT_APPLIED: [&str; 10] = ["name", "about", "left", "note", "test", "when", "only", "needs", "fails", "cure"];
/// The words that stand for a rule, in English and in French. The first of each is the figure.
const RULE_WORDS: [&[&str]; 7] = [
    &["con", "concentration", "concentrating"],
    &["half", "halve", "halves", "halved", "moitie"],
    &["advantage", "avantage", "avantagee", "avantages"],
    &["disadvantage", "desavantage", "desavantagee", "desavantages"],
    &["minute", "minutes"],
    &["hour", "hours", "heure", "heures"],
    &["day", "days", "jour", "jours"],
];
/// A cantrip grows three times.
const TIERS: i64 = 4;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Figure {
    Dice(String),
    Dc(i64),
    Feet(i64),
    Number(i64),
    /// A damage type, a condition, an ability, a size, or one of [`RULE_WORDS`].
    Word(&'static str),
    Attack,
}

#[derive(Default)]
pub struct Figures {
    /// What the engine would apply.
    applied: BTreeSet<Figure>,
    /// What stands anywhere in the tree, its words for people too.
    mentioned: BTreeSet<Figure>,
    /// What is applied by another action, or a spell, that its text names.
    referred_to: BTreeSet<Figure>,
}

impl Figures {
    /// Without its limits and its bonus to hit, which are always the file's.
    pub fn of_feature(feature: &Feature) -> Self {
        let mut figures = Self::of(&json!(Feature { text: String::new(), uses: None, ..feature.clone() }));
        let distances = feature.target.iter().flat_map(|target| [target.reach, target.range, target.long]).flatten();
        distances.filter(|feet| *feet > FEET).for_each(|feet| figures.note(Figure::Feet(feet), true));
        figures
    }

    /// Without its heading, which is always the file's.
    pub fn of_spell(spell: &Spell) -> Self {
        let words = [&spell.about, &spell.left, &spell.range, &spell.duration];
        Self::of(&json!({"about": words, "rules": [spell.target, spell.steps, spell.again, spell.reactions]}))
    }

    pub fn of_item(item: &Item) -> Self {
        let words = json!([item.about, item.left, item.weapon, item.armor]);
        Self::of(&json!({"about": words, "armor": item.bonus, "rules": [item.features, item.consumed, item.shot]}))
    }

    pub fn add_uses(&mut self, feature: &Feature) {
        self.add("uses", &json!(feature.uses), true);
    }

    pub fn refer_to(&mut self, other: Self) {
        self.referred_to.extend(other.applied);
    }

    /// Whether a file's entry has all that these apply, and applies or rolls nothing that these lack.
    pub fn agree_with(&self, theirs: &Self, text: &str) -> bool {
        let said = said_in(text);

        let is_ours = |figure: &Figure| match figure {
            Figure::Dc(number) | Figure::Feet(number) => self.mentioned.contains(&Figure::Number(*number)),
            figure => self.mentioned.contains(figure),
        };
        // A tree has distances that follow from the text's, such as the length of ten panels.
        let has_other_distance = said.iter().any(|it| matches!(it, Figure::Feet(feet) if *feet > FEET) && !is_ours(it));
        let is_borne_out = |figure: &Figure| {
            [&said, &theirs.applied, &theirs.referred_to].iter().any(|all| all.contains(figure))
                || (matches!(figure, Figure::Feet(_)) && !has_other_distance)
                || is_named_in_french(figure, text)
        };
        // A table lists an item's kinds, each of which is built in under its own name.
        let outside_tables = said_in(&text.lines().filter(|line| !line.contains('|')).collect::<Vec<_>>().join("\n"));
        // A text calls any check a roll of a d20, and a tree gives a chance in its own way.
        let rolled = outside_tables.iter().filter(|figure| match figure {
            Figure::Dice(dice) => !["1d20", "1d100"].contains(&dice.as_str()),
            figure => matches!(figure, Figure::Dc(_)),
        });
        self.applied.iter().all(is_borne_out) && rolled.chain(&theirs.applied).all(is_ours)
    }

    fn of(tree: &Value) -> Self {
        let mut figures = Self::default();
        figures.add("", tree, true);
        figures
    }

    fn add(&mut self, key: &str, value: &Value, is_applied: bool) {
        match value {
            Value::Null => {}
            Value::Array(values) => values.iter().for_each(|value| self.add(key, value, is_applied)),
            Value::Object(fields) => {
                for (inner, value) in fields {
                    let is_test = ["advantage", "disadvantage"].contains(&inner.as_str()) && !value.is_array();
                    if inner == "attack" {
                        self.note(Figure::Attack, is_applied);
                    }
                    self.mentioned.extend(word_figure(inner));
                    // An attack's bonus is a single value, and a modifier's a list.
                    if inner != "bonus" || value.is_array() {
                        let key = if inner == "ability" && key == "save" { "save" } else { inner };
                        self.add(key, value, is_applied && !is_test && !NOT_APPLIED.contains(&inner.as_str()));
                    }
                }
            }
            leaf => {
                let text = leaf.as_str().map_or_else(|| leaf.to_string(), str::to_owned);
                self.mentioned.extend(said_in(&text));
                self.add_leaf(key, &text, is_applied);
            }
        }
    }

    fn add_leaf(&mut self, key: &str, text: &str, is_applied: bool) {
        let part = Part::parse(text);
        let amount = part.as_ref().and_then(|part| at_level(&part.amount, 0, 1));
        let constant = amount.as_ref().filter(|it| it.dice.is_empty()).map(|it| it.constant.abs());
        if let Some(part) = &part {
            self.add_dice(&part.amount, is_applied && key != "roll");
        }
        let figure = match key {
            "dc" => constant.map(Figure::Dc),
            "feet" | "width" | "sense" | "light" => constant.filter(|feet| *feet > FEET).map(Figure::Feet),
            "damage" | "heal" | "temporary" | "missiles" | "uses" | "score_is" | "hp_at_most" | "armor_base" => {
                constant.filter(|number| *number > 1).map(Figure::Number)
            }
            "armor" | "bonus" | "push" => constant.filter(|number| *number > 0).map(Figure::Number),
            "conditions" | "save" | "size_at_most" | "resists" | "immune" | "vulnerable" => word_figure(text),
            "half" | "advantage" | "disadvantage" => word_figure(key),
            _ => None,
        };
        if let Some(figure) = figure {
            self.note(figure, is_applied || key.ends_with("at_most"));
        }
        if let Some(kind) = part.and_then(|part| part.kind) {
            self.note(Figure::Word(kind.word()), is_applied);
        }
        if let Some(Span::Of(count, unit @ (Unit::Minute | Unit::Hour | Unit::Day))) = Span::parse(text) {
            self.note(Figure::Word(unit.word()), is_applied);
            if let Some(count) = at_level(&count, 0, 1).map(|it| it.constant).filter(|count| *count > 1) {
                self.note(Figure::Number(count), is_applied);
            }
        }
    }

    /// With what a higher slot adds, and what a cantrip comes to.
    fn add_dice(&mut self, formula: &Formula, is_applied: bool) {
        let Some(least) = at_level(formula, 0, 1) else {
            let any = formula.evaluate(&|_| 1);
            return self
                .mentioned
                .extend(any.dice.iter().filter_map(|(count, sides)| dice(&Amount::of(*count, *sides))));
        };
        let step = |higher: Option<Amount>| dice(&difference(&higher?, &least));
        let growth = step(at_level(formula, 1, 1)).or_else(|| step(at_level(formula, 2, 1)));
        for figure in dice(&least).into_iter().chain(growth) {
            self.note(figure, is_applied);
        }
        self.mentioned.extend(step(at_level(formula, 0, 2)));
        self.mentioned.extend((2..=TIERS).filter_map(|tier| dice(&at_level(formula, 0, tier)?)));
    }

    fn note(&mut self, figure: Figure, is_applied: bool) {
        if is_applied {
            self.applied.insert(figure.clone());
        }
        self.mentioned.insert(figure);
    }
}

/// Without the modifier. None if it hangs on anything but the slot and the caster's level.
fn at_level(formula: &Formula, slots_up: i64, tier: i64) -> Option<Amount> {
    let is_fixed = |variable| matches!(variable, Variable::Modifier | Variable::Up | Variable::Tier);
    if Variable::ALL.iter().any(|variable| !is_fixed(*variable) && formula.uses(*variable)) {
        return None;
    }
    Some(formula.evaluate(&|variable| match variable {
        Variable::Up => slots_up,
        Variable::Tier => tier,
        _ => 0,
    }))
}

fn dice(amount: &Amount) -> Option<Figure> {
    let mut amount = difference(amount, &Amount::default());
    amount.dice.iter_mut().for_each(|(count, _)| *count = count.abs());
    if amount.dice.is_empty() { None } else { Some(Figure::Dice(amount.to_string())) }
}

fn said_in(text: &str) -> BTreeSet<Figure> {
    let all = words::split(text);
    let (words, mut said) = (Words(&all), BTreeSet::new());
    for (at, word) in all.iter().enumerate() {
        said.extend(word_figure(word));
        said.extend(Amount::parse(word).as_ref().and_then(dice));
        let Some(count) = number(word).or(count_in(word).map(|count| count as i64)) else { continue };
        said.insert(Figure::Number(count.abs()));
        if matches!(words.before(at, 1), "dc" | "dd") {
            said.insert(Figure::Dc(count));
        }
        if matches!(words.at(at + 1), "ft" | "/") {
            said.insert(Figure::Feet(count));
        }
        if matches!(words.at(at + 1), "m" | "metre" | "metres") {
            let whole = if words.before(at, 1) == "," { words.before(at, 2) } else { "" };
            let readings = [format!("{count} m"), format!("{whole},{count} m")];
            said.extend(readings.iter().filter_map(|metres| walking_speed(metres)).map(Figure::Feet));
        }
    }
    said
}

fn word_figure(word: &str) -> Option<Figure> {
    let word = word.rsplit('\'').next().unwrap_or(word);
    let rule = RULE_WORDS.iter().find(|spellings| spellings.contains(&word)).map(|spellings| spellings[0]);
    let ability = Ability::ALL.iter().find(|it| it.word() == word || it.name() == word).map(|it| it.word());
    rule.or(ability)
        .or(names::damage_type(word).map(Keyword::word))
        .or(Condition::from_word(word).map(Keyword::word))
        .or(Size::from_word(word).map(Keyword::word))
        .map(Figure::Word)
}

fn is_named_in_french(figure: &Figure, text: &str) -> bool {
    let Figure::Word(wanted) = figure else { return false };
    let is_it = |word: &String| {
        names::condition(word).is_ok_and(|it| it.word() == *wanted)
            || names::require_ability(word).is_ok_and(|it| word.len() > 3 && it.word() == *wanted)
    };
    text.contains('é') && words::split(text).iter().any(is_it)
}
