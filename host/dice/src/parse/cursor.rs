//! The parser's place among the tokens, and the refusal for a token that does not belong there.

use std::collections::VecDeque;

use crate::lex::{Kind, Token};
use crate::refusal::{Refusal, excerpt};
use crate::words;

pub struct Cursor(VecDeque<Token>);

impl Cursor {
    pub fn new(tokens: Vec<Token>) -> Self {
        Self(tokens.into())
    }

    pub fn peek(&self, ahead: usize) -> Option<&Kind> {
        self.0.get(ahead).map(|token| &token.kind)
    }

    pub fn word(&self, ahead: usize) -> Option<&str> {
        match self.peek(ahead)? {
            Kind::Word(word) => Some(word),
            _ => None,
        }
    }

    pub fn is_symbol(&self, ahead: usize, symbol: char) -> bool {
        self.peek(ahead) == Some(&Kind::Symbol(symbol))
    }

    /// Whether that token touches the one before it.
    pub fn is_joined(&self, ahead: usize) -> bool {
        self.0.get(ahead).is_some_and(|token| token.joined)
    }

    pub fn skip(&mut self, count: usize) {
        self.0.drain(..count.min(self.0.len()));
    }

    pub fn eat(&mut self, symbol: char) -> bool {
        self.0.pop_front_if(|token| token.kind == Kind::Symbol(symbol)).is_some()
    }

    pub fn eat_word(&mut self, among: &[&str]) -> bool {
        self.0.pop_front_if(|token| matches!(&token.kind, Kind::Word(word) if among.contains(&word.as_str()))).is_some()
    }

    pub fn eat_number(&mut self) -> Option<i64> {
        let &Kind::Number(number) = self.peek(0)? else { return None };
        self.skip(1);
        Some(number)
    }

    pub fn expect(&mut self, kind: &Kind, expected: &'static str) -> Result<(), Refusal> {
        self.0.pop_front_if(|token| token.kind == *kind).map(drop).ok_or_else(|| self.unexpected(expected))
    }

    /// Replaces the next token, a run of letters, by the words it is made of.
    pub fn split_word(&mut self, pieces: &[&str]) {
        let Some(whole) = self.0.pop_front() else { return };
        for (index, piece) in pieces.iter().enumerate().rev() {
            self.0.push_front(Token { kind: Kind::Word((*piece).to_owned()), joined: whole.joined || index > 0 });
        }
    }

    pub fn unexpected(&self, expected: &'static str) -> Refusal {
        match self.peek(0) {
            Some(Kind::Word(word)) if !words::is_known(word) => Refusal::Unknown(excerpt(word)),
            found => Refusal::Unexpected { expected, found: found.map(Kind::to_string) },
        }
    }
}
