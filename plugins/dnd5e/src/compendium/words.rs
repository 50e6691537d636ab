//! A text of rules as a row of words, with each amount of dice in one piece: `2d6 + 5` is `2d6+5`.

use dnd5e_rules::amount::Amount;
use dnd5e_rules::content::{Formula, Part};
use tablehost_sdk::names;

use crate::rules::names::damage_type;

/// Spaces between a sign and its number.
const MAX_GAP: usize = 3;

/// Folded words, numbers, dice, and the marks `.`, `,`, `:`, `/` and `(`.
pub fn split(text: &str) -> Vec<String> {
    let mut spaced = String::with_capacity(text.len() + 64);
    let letters: Vec<char> = text.replace(['−', '–'], "-").chars().collect();
    for (at, letter) in letters.iter().enumerate() {
        let next = letters[at + 1..].iter().take(MAX_GAP + 1).find(|next| !is_space(**next));
        match letter {
            '+' if next.is_some_and(char::is_ascii_digit) => spaced += " + ",
            '-' if next.is_some_and(char::is_ascii_digit) => spaced += " ~ ",
            '.' | ';' | '\n' => spaced += " . ",
            ',' | ':' | '/' | '(' => spaced.extend([' ', *letter, ' ']),
            letter if letter.is_alphanumeric() || ['\'', '’'].contains(letter) => spaced.push(*letter),
            _ => spaced.push(' '),
        }
    }
    let mut words: Vec<String> = Vec::new();
    let folded = names::fold(&spaced);
    let mut given = folded.split(' ').peekable();
    while let Some(word) = given.next() {
        let last = words.last().map_or("", String::as_str);
        match word {
            "." if last == "ft" => {}
            // "10d 10".
            sides if last.strip_suffix('d').and_then(number).is_some() && number(sides).is_some() => {
                words.last_mut().into_iter().for_each(|count| *count += sides);
            }
            "feet" | "foot" | "ft" => words.push("ft".to_owned()),
            "+" | "~" if given.peek().is_some_and(|next| is_dice(next)) => words.push("plus".to_owned()),
            "+" | "~" => {
                let signed = [if word == "+" { "+" } else { "-" }, given.next().unwrap_or_default()].concat();
                match words.last_mut().filter(|last| is_dice(last)) {
                    Some(dice) => *dice += &signed,
                    None => words.push(signed),
                }
            }
            word => match word.strip_suffix("ft").filter(|number| number.parse::<u16>().is_ok()) {
                Some(number) => words.extend([number.to_owned(), "ft".to_owned()]),
                None => words.push(word.to_owned()),
            },
        }
    }
    words
}

/// Text copied from a page or a PDF has no-break and thin ones.
pub fn is_space(letter: char) -> bool {
    letter.is_whitespace() && !matches!(letter, '\n' | '\r')
}

pub fn is_dice(word: &str) -> bool {
    word.contains('d') && Amount::parse(word).is_some_and(|amount| !amount.dice.is_empty())
}

pub fn number(word: &str) -> Option<i64> {
    word.parse::<i16>().ok().map(i64::from)
}

#[derive(Clone, Copy)]
pub struct Words<'a>(pub &'a [String]);

impl<'a> Words<'a> {
    /// Empty past either end.
    pub fn at(self, index: usize) -> &'a str {
        self.0.get(index).map_or("", String::as_str)
    }

    pub fn before(self, index: usize, steps: usize) -> &'a str {
        self.at(index.wrapping_sub(steps))
    }

    /// The words from one index up to another.
    pub fn span(self, from: usize, to: usize) -> Self {
        Self(self.0.get(from..to.min(self.0.len())).unwrap_or_default())
    }

    /// Where a phrase first stands. In it `#` is any number, `*` any word, and `a|b` either word.
    #[inline(never)]
    pub fn find(self, phrase: &str) -> Option<usize> {
        self.0.first()?;
        let wanted: Vec<&str> = phrase.split(' ').collect();
        let fits = |wanted: &&str, word: &String| match *wanted {
            "#" => number(word).is_some(),
            "*" => true,
            wanted => wanted.as_bytes().split(|byte| *byte == b'|').any(|one| one == word.as_bytes()),
        };
        self.0.windows(wanted.len()).position(|here| wanted.iter().zip(here).all(|(wanted, word)| fits(wanted, word)))
    }

    pub fn has(self, phrase: &str) -> bool {
        self.find(phrase).is_some()
    }

    /// The first number of a phrase.
    #[inline(never)]
    pub fn number_in(self, phrase: &str) -> Option<i64> {
        number(self.at(self.find(phrase)? + phrase.split(' ').position(|word| word == "#")?))
    }

    /// Each damage, with the index of its first word (the average, where one is given) and the index past its last.
    /// Dice without a type count only if nothing has one.
    pub fn damage(self) -> Vec<(usize, usize, Part)> {
        let mut found = Vec::new();
        for (at, word) in self.0.iter().enumerate() {
            let is_filler = |word| matches!(word, "degats" | "de" | "magical" | "points" | "of");
            let typed = (at + 1..at + 4).find(|next| !is_filler(self.at(*next))).unwrap_or(at + 1);
            let kind = damage_type(self.at(typed));
            let is_amount = is_dice(word) || (kind.is_some() && word.starts_with(|first: char| first.is_ascii_digit()));
            if let Some(amount) = is_amount.then(|| Amount::parse(word)).flatten() {
                let has_average = self.before(at, 1) == "(" && number(self.before(at, 2)).is_some();
                let end = if kind.is_some() { typed + 1 } else { at + 1 };
                let end = end + usize::from(self.at(end) == "damage");
                found.push((if has_average { at - 2 } else { at }, end, Part { amount: Formula::from(&amount), kind }));
            }
        }
        let has_typed = found.iter().any(|(.., part)| part.kind.is_some());
        let is_other =
            |end: usize| matches!(self.at(end), "hit" | "hours" | "minutes" | "rounds" | "days" | "temporary");
        found.retain(|(_, end, part)| part.kind.is_some() || !(has_typed || is_other(*end)));
        found
    }
}
