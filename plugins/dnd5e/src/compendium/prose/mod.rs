//! Turns the text of an action, a trait or a spell into rules, and marks what says more than its rules do.
//!
//! It reads the wordings of the 2014 and 2024 books and of other publishers, the plainest French ones, and terse lines
//! such as `+5, 2d6+3 piercing`. It never guesses: what it is not sure of is not applied, and is named by the mark.

mod aim;
mod check;
mod cues;
mod effects;
mod facts;
mod grounds;
mod growth;
mod namesakes;
mod numbers;
mod pattern;
mod phrases;
mod reader;
mod rolls;
mod sentences;
mod vocabulary;
mod wordings;

pub use check::{
    check_feature, check_item, check_spell, has_slot_in_name, is_partly_read, mark_as_borrowed, mark_unused,
    without_mark,
};
use dnd5e_rules::content::{Feature, Spell};
pub use grounds::{is_ground_for, says_clause};
pub use growth::difference;
pub use namesakes::{bears_out, says_the_same};
use tablehost_sdk::names;
pub use vocabulary::subject;

use super::block::Action;
use super::spell::span_in;
use super::words::{self, Words};

/// A stat block's action or trait, from its name and its text.
pub fn feature(name: &str, text: &str) -> Feature {
    let (name, usage) = usage(name);
    let clauses = [vec![action(text)], usage].concat().join(", ").trim_matches([',', ' ']).to_owned();
    Action { key: "action", name, clauses, text: text.to_owned() }.feature()
}

/// Gives a spell that has its heading and its `text` the rules that this text says. It keeps any that it has.
pub fn complete_spell(spell: &mut Spell) {
    spell.concentration |= names::fold(&spell.duration).contains("concentration");
    if spell.lasts.is_none() {
        spell.lasts = span_in(&spell.duration, spell.concentration);
    }
    if spell.steps.is_empty() && spell.again.is_none() {
        let (target, left) = (spell.target.take(), std::mem::take(&mut spell.left));
        let mut clauses = reader::read(&spell.text, Some(spell.level)).clauses;
        clauses.left = left;
        clauses.complete(spell);
        spell.target = match (target, spell.target.take()) {
            (Some(mut given), Some(read)) => {
                if given.area.is_none() && given.count.is_none() && given.missiles.is_none() {
                    (given.area, given.count) = (read.area, read.count);
                }
                (given.only, given.side) = (given.only.or(read.only), given.side.or(read.side));
                Some(given)
            }
            (given, read) => given.or(read),
        };
    }
    check_spell(spell);
}

/// The clauses of a stat block's action.
pub fn action(text: &str) -> String {
    reader::read(text, None).clauses.to_line()
}

/// Whether the text says no more than an attack's damage, so that an answer need not repeat it.
pub fn is_plain_hit(text: &str) -> bool {
    if text.is_empty() {
        return false;
    }
    let reader::Reading { clauses, unread } = reader::read(text, None);
    let is_plain = clauses.to_hit.is_some() && clauses.save.is_none() && !clauses.first.has_riders();
    let ends_with_damage =
        sentences::split(text).last().is_some_and(|last| last.iter().any(|it| vocabulary::is_rule(it)));
    is_plain && unread.is_empty() && ends_with_damage
}

/// What a name such as `Fire Breath (Recharge 5-6)` says in its brackets, and the name without those brackets.
pub fn usage(name: &str) -> (String, Vec<String>) {
    let name = name.trim().trim_end_matches(['.', ':']);
    let mut bare = String::new();
    for piece in name.split_inclusive(')') {
        match piece.rsplit_once('(') {
            Some((before, inside)) if !usage_in(inside).is_empty() => {
                let parts = inside.trim_end_matches(')').split([',', ';']).map(str::trim);
                let others: Vec<&str> = parts
                    .filter(|part| usage_in(part).is_empty() || part.starts_with("or ") || part.contains("Form"))
                    .collect();
                bare += before.trim_end();
                if !others.is_empty() {
                    bare += &format!(" ({})", others.join(", "));
                }
            }
            _ => bare += piece,
        }
    }
    (if bare.trim().is_empty() { name } else { bare.trim() }.to_owned(), usage_in(name))
}

fn usage_in(text: &str) -> Vec<String> {
    let all = words::split(text);
    let words = Words(&all);
    let is_after_rest = words.has("recharge|recharges after|apres");
    let is_short = words.has("short|court") || !words.has("long");
    let clauses = [
        words.number_in("recharge|recharges #").map(|face| format!("recharge {face}")),
        words.number_in("# / day|jour").map(|uses| format!("{uses} a day")),
        words.number_in("# / rest|short").map(|uses| format!("{uses} a rest")),
        is_after_rest.then(|| if is_short { "1 a rest" } else { "1 a day" }.to_owned()),
        words.number_in("# actions").map(|cost| format!("legendary {cost}")),
    ];
    clauses.into_iter().flatten().collect()
}
