//! Text to tokens. Folds case, accents and look-alike characters, turns spoken numbers and operators into symbols,
//! and skips `[labels]` and a `# comment`. It skips nothing else.

use std::fmt;

use crate::limits::{MAX_LENGTH, MAX_MAGNITUDE};
use crate::refusal::{Refusal, excerpt};
use crate::syntax::Comparison;
use crate::words;

#[derive(Clone, Debug)]
pub struct Token {
    pub kind: Kind,
    /// No space or label comes before it. Only a few ambiguous letters depend on this.
    pub joined: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Kind {
    Number(i64),
    Word(String),
    Symbol(char),
    Compare(Comparison),
    /// `[[`
    OpenInline,
    /// `]]`
    CloseInline,
}

pub fn tokens(text: &str) -> Result<Vec<Token>, Refusal> {
    if text.chars().nth(MAX_LENGTH).is_some() {
        return Err(Refusal::TooLong);
    }
    let folded: String = text.chars().filter_map(fold).flat_map(char::to_lowercase).collect();
    let mut lexer = Lexer { rest: &folded };
    let mut tokens: Vec<Token> = Vec::new();
    loop {
        if matches!(tokens[..], [Token { kind: Kind::Number(_), .. }]) && lexer.rest.starts_with('#') {
            return Err(Refusal::Repeat);
        }
        let joined = !lexer.skip_blanks()?;
        let Some(kind) = lexer.next()? else { return Ok(tokens) };
        tokens.push(Token { kind, joined });
    }
}

/// The plain character that a pasted one stands for; `None` for a combining accent.
fn fold(character: char) -> Option<char> {
    Some(match character {
        '\u{300}' | '\u{301}' => return None,
        'é' | 'É' => 'e',
        'à' | 'À' => 'a',
        '\u{2010}'..='\u{2015}' | '−' | '﹣' | '➖' => '-',
        '×' | '✕' | '✖' | '∗' | '⋅' | '·' => '*',
        '÷' | '∕' | '⁄' => '/',
        // Zero-width characters count as spaces, so that they cannot join two numbers into one.
        '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => ' ',
        // The full-width block mirrors printable ASCII.
        '！'..='～' => char::from_u32(u32::from(character) - u32::from('！') + u32::from('!'))?,
        other => other,
    })
}

struct Lexer<'a> {
    rest: &'a str,
}

impl<'a> Lexer<'a> {
    /// Skips spaces, labels and comments, and says whether there were any.
    fn skip_blanks(&mut self) -> Result<bool, Refusal> {
        let before = self.rest.len();
        loop {
            self.rest = self.rest.trim_start();
            if self.eat("#") {
                self.take_while(|character| character != '\n');
            } else if !self.rest.starts_with("[[") && self.eat("[") {
                self.take_while(|character| character != ']');
                if !self.eat("]") {
                    return Err(Refusal::Unexpected { expected: "a ] to close the label", found: None });
                }
            } else {
                return Ok(self.rest.len() < before);
            }
        }
    }

    fn next(&mut self) -> Result<Option<Kind>, Refusal> {
        const SIGNS: [(&str, Kind); 10] = [
            ("[[", Kind::OpenInline),
            ("]]", Kind::CloseInline),
            ("<=", Kind::Compare(Comparison::AtMost)),
            ("≤", Kind::Compare(Comparison::AtMost)),
            (">=", Kind::Compare(Comparison::AtLeast)),
            ("≥", Kind::Compare(Comparison::AtLeast)),
            ("==", Kind::Compare(Comparison::Equal)),
            ("=", Kind::Compare(Comparison::Equal)),
            ("<", Kind::Compare(Comparison::Below)),
            (">", Kind::Compare(Comparison::Above)),
        ];
        if let Some((_, kind)) = SIGNS.into_iter().find(|(sign, _)| self.eat(sign)) {
            return Ok(Some(kind));
        }
        let mut characters = self.rest.chars();
        let Some(first) = characters.next() else { return Ok(None) };
        match first {
            '0'..='9' => self.digits().map(Some),
            '.' if characters.next().is_some_and(|next| next.is_ascii_digit()) => Err(Refusal::Decimal),
            '+' | '-' | '*' | '/' | '(' | ')' | '{' | '}' | ',' | '!' | '%' => {
                self.rest = characters.as_str();
                Ok(Some(Kind::Symbol(first)))
            }
            _ if first.is_alphabetic() => self.word().map(Some),
            _ => Err(Refusal::Unknown(excerpt(self.take_while(|character| !character.is_whitespace())))),
        }
    }

    fn digits(&mut self) -> Result<Kind, Refusal> {
        match self.take_while(|character| character.is_ascii_digit()).parse() {
            Ok(number) if number <= MAX_MAGNITUDE => Ok(Kind::Number(number)),
            _ => Err(Refusal::Overflow),
        }
    }

    fn word(&mut self) -> Result<Kind, Refusal> {
        let word = self.take_while(char::is_alphabetic);
        if let Some(number) = words::number(word) {
            return self.spoken_number(word, number).map(Kind::Number);
        }
        Ok(match words::operator(word) {
            Some((symbol, next)) if next.is_none_or(|next| self.eat_word(next)) => Kind::Symbol(symbol),
            _ => Kind::Word(word.to_owned()),
        })
    }

    /// Finishes a spoken number that may take two words.
    fn spoken_number(&mut self, word: &str, number: i64) -> Result<i64, Refusal> {
        if word == "one" && self.eat_word("hundred") {
            return Ok(100);
        }
        let mut ahead = Lexer { rest: self.rest };
        if !ahead.eat("-") {
            return Ok(number);
        }
        match (word, words::number(ahead.take_while(char::is_alphabetic))) {
            (_, None) => Ok(number),
            ("dix", Some(units @ 7..=9)) => {
                self.rest = ahead.rest;
                Ok(10 + units)
            }
            _ => Err(Refusal::HyphenatedNumber),
        }
    }

    fn eat(&mut self, prefix: &str) -> bool {
        self.rest.strip_prefix(prefix).map(|rest| self.rest = rest).is_some()
    }

    fn eat_word(&mut self, word: &str) -> bool {
        let mut ahead = Lexer { rest: self.rest.trim_start() };
        let found = ahead.take_while(char::is_alphabetic) == word;
        if found {
            self.rest = ahead.rest;
        }
        found
    }

    fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> &'a str {
        let end = self.rest.find(|character| !wanted(character)).unwrap_or(self.rest.len());
        let (taken, rest) = self.rest.split_at(end);
        self.rest = rest;
        taken
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Word(word) => word.fmt(f),
            Self::Symbol(symbol) => symbol.fmt(f),
            Self::Compare(comparison) => comparison.fmt(f),
            Self::OpenInline => f.write_str("[["),
            Self::CloseInline => f.write_str("]]"),
        }
    }
}
