//! Holds built-in rules against a text, clause by clause and number by number.

use std::collections::BTreeSet;

use dnd5e_rules::content::{Part, Variable};
use dnd5e_rules::serial::Keyword;
use serde_json::Value;

use super::cues::CUES;
use super::numbers;
use super::sentences::{self, Sentence};
use crate::rules::names::damage_type;

/// The keys under which a tree has words for people.
pub const WORDED: [&str; 4] = ["about", "left", "note", "circumstance"];
/// The keys under which it has names, or what is the file's own.
pub const NAMING: [&str; 8] = ["name", "names", "named", "under", "under_own", "use", "default", "heading"];
/// What is read from a text with certainty, and would be lost to built-in rules that lack it.
const KEPT: [&str; 6] = ["half", "repeat", "proof", "escape", "type:", "+mod"];

/// Whether a text says every clause and number of the `built_in` rules, and these have all that was `read` from it.
pub fn is_ground_for(text: &str, built_in: &Value, read: &Value) -> bool {
    let sentences = sentences::split(text);
    let lines = lines(&sentences);
    let ours = clauses(built_in);
    let is_said = |needs: &str| lines.iter().any(|line| meets(line, needs));
    let names_type = |kind: &str| {
        sentences.iter().flatten().any(|it| damage_type(it).is_some_and(|it| it.word() == kind))
            || (kind == "bludgeoning" && is_said("fall|chute"))
    };
    let has_any = |clauses: &str| clauses.split(' ').any(|clause| ours.contains(clause));
    // A tree spells out a repeated save that has terms of its own.
    let is_ours = |clause: &String| ours.contains(clause) || (clause.starts_with("repeat") && has_any("at:turn_end"));
    let is_lost = |clause: &String| KEPT.iter().any(|kept| clause.starts_with(kept)) && !is_ours(clause);
    CUES.iter().all(|(clauses, needs)| !has_any(clauses) || is_said(needs))
        && ours.iter().filter_map(|clause| clause.strip_prefix("deals:")).all(names_type)
        && !clauses(read).iter().any(is_lost)
        && numbers::agree(text, &sentences, built_in)
}

/// Whether a text has the words of one clause, as [`CUES`] names it.
pub fn says_clause(text: &str, clause: &str) -> bool {
    let lines = lines(&sentences::split(text));
    let mut cues = CUES.iter().filter(|(clauses, _)| clauses.split(' ').any(|it| it == clause));
    cues.all(|(_, needs)| lines.iter().any(|line| meets(line, needs)))
}

fn lines(sentences: &[Sentence]) -> Vec<String> {
    sentences.iter().map(|sentence| format!("_{}_", sentence.join("_"))).collect()
}

fn meets(line: &str, needs: &str) -> bool {
    let starts_word = |stem: &str| line.match_indices(stem).any(|(at, _)| line[..at].ends_with('_'));
    needs.split(" + ").all(|stems| stems.split('|').any(starts_word))
}

/// As [`CUES`] names them.
fn clauses(tree: &Value) -> BTreeSet<String> {
    let mut found = BTreeSet::new();
    add_clauses("", tree, &mut found);
    found
}

fn add_clauses(key: &str, value: &Value, found: &mut BTreeSet<String>) {
    match value {
        // What is quiet only keeps count for another rule.
        Value::Object(fields) if !fields.contains_key("quiet") => {
            // Such a trigger only looks, now and then, whether its effect still holds.
            let only_ends = fields.contains_key("when")
                && fields.get("steps").is_some_and(|steps| steps[0] == "end" || steps[0] == "end_spell");
            let is_rule = |key: &str| !(WORDED.contains(&key) || NAMING.contains(&key) || (only_ends && key == "at"));
            for (key, value) in fields.iter().filter(|(key, _)| is_rule(key)) {
                found.insert(key.clone());
                add_clauses(key, value, found);
            }
            let mut worded = WORDED.iter().filter_map(|key| fields.get(*key)?.as_str());
            if worded.any(|words| words.contains("bonus action")) {
                found.insert("takes:bonus".to_owned());
            }
        }
        Value::Array(values) => values.iter().for_each(|value| add_clauses(key, value, found)),
        Value::String(text) => {
            let word = text.rsplit(' ').next().unwrap_or_default();
            found.extend([format!("{key}:{word}"), format!(":{word}")]);
            if let Some(part) = Part::parse(text).filter(|_| text.contains(|it: char| !it.is_alphabetic())) {
                let used = Variable::ALL.iter().filter(|variable| part.amount.uses(**variable));
                found.extend(used.map(|variable| format!("+{}", variable.word())));
            }
        }
        _ => {}
    }
}
