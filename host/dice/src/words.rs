//! The vocabulary: every word the grammar knows, in lower case and without accents.

use crate::Mode;
use crate::syntax::{Action, End, Function};

/// Chat commands, after `/` or `!`.
pub const COMMANDS: &[&str] =
    &["r", "roll", "gr", "gmr", "gmroll", "br", "blindroll", "pr", "publicroll", "sr", "selfroll"];

/// What stands between the count and the sides.
pub const DIE: &[&str] = &["d", "w", "de", "des", "die", "dice"];

/// A die and its Fate sides in one word.
pub const FATE_DIE: &[&str] = &["df", "wf"];

/// `dé à 20 faces`, `dés de 6`.
pub const BEFORE_SIDES: &[&str] = &["a", "de"];
pub const AFTER_SIDES: &[&str] = &["faces", "face"];

pub const BEFORE_MODE: &[&str] = &["with", "avec"];

/// Longest first, so that a run of them splits one way only.
const MODIFIERS: &[&str] =
    &["min", "max", "kh", "kl", "dh", "dl", "ph", "pl", "rr", "ro", "mi", "ma", "cs", "k", "d", "r", "e", "x", "p"];

const ENGLISH: &str = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen \
                       sixteen seventeen eighteen nineteen twenty";
const FRENCH: &str = "zero un deux trois quatre cinq six sept huit neuf dix onze douze treize quatorze quinze seize";

pub fn number(word: &str) -> Option<i64> {
    match word {
        "une" => Some(1),
        "vingt" => Some(20),
        "thirty" | "trente" => Some(30),
        "forty" | "quarante" => Some(40),
        "fifty" | "cinquante" => Some(50),
        "sixty" | "soixante" => Some(60),
        "seventy" => Some(70),
        "eighty" => Some(80),
        "ninety" => Some(90),
        "hundred" | "cent" => Some(100),
        _ => [ENGLISH, FRENCH]
            .iter()
            .find_map(|list| list.split(' ').zip(0..).find(|(name, _)| *name == word))
            .map(|(_, n)| n),
    }
}

/// The symbol that a spoken operator stands for, and the word that must follow it, if any.
pub fn operator(word: &str) -> Option<(char, Option<&'static str>)> {
    match word {
        "plus" => Some(('+', None)),
        "minus" | "moins" => Some(('-', None)),
        "times" | "fois" | "mal" => Some(('*', None)),
        "multiplied" => Some(('*', Some("by"))),
        "multiplie" => Some(('*', Some("par"))),
        "divided" => Some(('/', Some("by"))),
        "divise" => Some(('/', Some("par"))),
        _ => None,
    }
}

pub fn function(word: &str) -> Option<Function> {
    match word {
        "floor" => Some(Function::Floor),
        "ceil" => Some(Function::Ceil),
        "round" => Some(Function::Round),
        "abs" => Some(Function::Abs),
        _ => None,
    }
}

pub fn mode(word: &str) -> Option<Mode> {
    match word {
        "adv" | "advantage" | "avantage" => Some(Mode::Advantage),
        "dis" | "disadv" | "disadvantage" | "desavantage" => Some(Mode::Disadvantage),
        _ => None,
    }
}

pub fn selection(word: &str) -> Option<(Action, End)> {
    match word {
        "k" | "kh" => Some((Action::Keep, End::Highest)),
        "kl" => Some((Action::Keep, End::Lowest)),
        "dh" | "ph" => Some((Action::Drop, End::Highest)),
        "d" | "dl" | "pl" => Some((Action::Drop, End::Lowest)),
        _ => None,
    }
}

/// Splits a run of letters such as `xkh` into modifiers, if it holds nothing else.
pub fn modifiers(mut word: &str) -> Option<Vec<&'static str>> {
    let mut found = Vec::new();
    while !word.is_empty() {
        let (name, rest) = MODIFIERS.iter().find_map(|name| Some((*name, word.strip_prefix(name)?)))?;
        found.push(name);
        word = rest;
    }
    Some(found)
}

/// Whether the word has a place somewhere in the grammar.
pub fn is_known(word: &str) -> bool {
    DIE.contains(&word) || MODIFIERS.contains(&word) || function(word).is_some() || mode(word).is_some()
}
