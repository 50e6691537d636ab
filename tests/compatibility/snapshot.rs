//! An interface as named parts with facts about each, and what tells a break in it from an addition.
//!
//! Most facts are offers, such as a type or a default, and losing one is a break. The rest are demands on the caller,
//! where gaining or tightening one is.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::{self, Display};
use std::fs;

use super::{HOW_TO_RENEW, fixture, is_renewing};

pub const REQUIRED: &str = "required";
const ONE_OF: &str = "oneOf";
pub const LOWER_BOUNDS: [&str; 4] = ["minimum", "exclusiveMinimum", "minLength", "minItems"];
pub const UPPER_BOUNDS: [&str; 4] = ["maximum", "exclusiveMaximum", "maxLength", "maxItems"];

/// A part's name is its parent's, then a dot or a space, then its own.
#[derive(Default)]
pub struct Snapshot(BTreeMap<String, BTreeSet<String>>);

impl Snapshot {
    pub fn add(&mut self, part: &str, facts: impl IntoIterator<Item = impl Display>) {
        self.0.entry(part.to_owned()).or_default().extend(facts.into_iter().map(|fact| fact.to_string()));
    }

    /// Compares it with the committed one. Renewing records additions, and never a break.
    pub fn check(&self, name: &str) {
        let path = fixture(&format!("snapshots/{name}.txt"));
        let released = Self::parse(&fs::read_to_string(&path).unwrap());
        let breaks = self.breaks(&released);
        assert!(breaks.is_empty(), "this breaks what {} promises:\n{}", path.display(), breaks.join("\n"));
        if is_renewing() {
            return fs::write(path, self.to_string()).unwrap();
        }
        let changed: Vec<_> = self.0.keys().filter(|part| self.0.get(*part) != released.0.get(*part)).collect();
        assert!(changed.is_empty(), "nothing breaks, but these are new or wider, so {HOW_TO_RENEW}: {changed:#?}");
    }

    fn parse(text: &str) -> Self {
        let mut snapshot = Self::default();
        for (part, facts) in text.lines().map(|line| line.split_once(':').unwrap()) {
            snapshot.add(part, facts.split(';').map(str::trim).filter(|fact| !fact.is_empty()));
        }
        snapshot
    }

    fn breaks(&self, released: &Self) -> Vec<String> {
        let gone = released.0.keys().filter(|part| !self.0.contains_key(*part));
        let mut breaks: Vec<String> = gone.map(|part| format!("{part} is gone")).collect();
        for (part, now) in &self.0 {
            if let Some(before) = released.0.get(part) {
                let lost = before.difference(now).filter(|fact| !is_demand(fact));
                breaks.extend(lost.map(|fact| format!("{part} has lost `{fact}`")));
                let stricter = now.iter().filter(|new| is_demand(new) && !before.iter().any(|old| implies(old, new)));
                breaks.extend(stricter.map(|fact| format!("{part} now demands `{fact}`")));
            } else if now.contains(REQUIRED)
                && part.rsplit_once(['.', ' ']).is_some_and(|(parent, _)| released.0.contains_key(parent))
            {
                breaks.push(format!("{part} is new and required"));
            }
        }
        breaks
    }
}

impl Display for Snapshot {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().try_for_each(|(part, facts)| {
            let facts: Vec<_> = facts.iter().map(|fact| format!(" {fact}")).collect();
            writeln!(out, "{part}:{}", facts.join(";"))
        })
    }
}

/// The demand that a value be one of these.
pub fn one_of<'a>(values: impl Iterator<Item = &'a str>) -> String {
    format!("{ONE_OF} {}", values.collect::<Vec<_>>().join("|"))
}

fn kind_and_value(fact: &str) -> (&str, &str) {
    fact.split_once(' ').unwrap_or((fact, ""))
}

fn is_demand(fact: &str) -> bool {
    let (kind, _) = kind_and_value(fact);
    [REQUIRED, ONE_OF].iter().chain(&LOWER_BOUNDS).chain(&UPPER_BOUNDS).any(|demand| *demand == kind)
}

/// Whether whatever met the old demand meets the new one.
fn implies(old: &str, new: &str) -> bool {
    let ((old_kind, old), (kind, new)) = (kind_and_value(old), kind_and_value(new));
    let number = |text: &str| text.parse::<f64>().unwrap();
    match kind {
        _ if kind != old_kind => false,
        ONE_OF => old.split('|').all(|value| new.split('|').any(|kept| kept == value)),
        _ if LOWER_BOUNDS.contains(&kind) => number(new) <= number(old),
        _ if UPPER_BOUNDS.contains(&kind) => number(new) >= number(old),
        _ => true,
    }
}

#[test]
fn a_break_is_told_from_an_addition() {
    for (before, after, expected) in [
        ("rest:\nrest.kind: string", "rest:", "rest.kind is gone"),
        ("rest.hours: integer", "rest.hours: string", "rest.hours has lost `integer`"),
        ("rest.hours: default 8", "rest.hours: default 1", "rest.hours has lost `default 8`"),
        ("rest.hours: integer", "rest.hours: integer; required", "rest.hours now demands `required`"),
        ("rest.hours: maximum 24", "rest.hours: maximum 8", "rest.hours now demands `maximum 8`"),
        ("rest.hours: minimum 0", "rest.hours: minimum 1", "rest.hours now demands `minimum 1`"),
        ("rest.kind: oneOf short|long", "rest.kind: oneOf long", "rest.kind now demands `oneOf long`"),
        ("rest.kind: string", "rest.kind: string; oneOf long", "rest.kind now demands `oneOf long`"),
        ("rest:", "rest:\nrest.kind: required", "rest.kind is new and required"),
        (
            "tablehost call:",
            "tablehost call:\ntablehost call --as: required",
            "tablehost call --as is new and required",
        ),
        ("rest: in 5e", "rest: in 5e; in 5e-play\nrest.kind: string", ""),
        ("rest:", "rest:\nnap:\nnap.kind: required", ""),
        ("rest.hours: required; minimum 1; maximum 8", "rest.hours: minimum 0; maximum 24", ""),
        ("rest.kind: oneOf short|long", "rest.kind: oneOf long|nap|short", ""),
    ] {
        assert_eq!(Snapshot::parse(after).breaks(&Snapshot::parse(before)).join("\n"), expected, "{after}");
    }
}
