//! Holds a finished tree against its text, and marks it if the two differ. It never changes a rule.

use dnd5e_rules::amount::Amount;
use dnd5e_rules::content::{Feature, Item, Spell, Step};
use tablehost_sdk::names;

use super::facts::{Facts, Mentions};
use super::reader::{self, Reading};
use super::sentences::{self, Sentence};
use super::vocabulary::{is_rule, topics};
use crate::compendium::clauses::condition_named;
use crate::compendium::routines::{self, Attacks};
use crate::compendium::words::{Words, is_dice};

/// What the `left` of an entry starts with, if its text says more than was read from it.
const PARTLY_READ: &str = "Only partly read";
/// The text itself follows the mark, so a few pointers are enough.
const MAX_NAMED: usize = 4;
/// A phrase of a text, how a word of a tree that applies it may start, and what the mark calls it.
const KEY_WORDS: [(&str, &str, &str); 5] = [
    ("half as|damage", "hal", "half damage"),
    ("pushed", "push", "a push"),
    (
        "has|have|with advantage|disadvantage",
        "advantage disadvantage hinder hard_to_see reroll",
        "advantage or disadvantage",
    ),
    ("have|has|gain|gains resistance", "resist", "a resistance"),
    ("level|levels of exhaustion", "exhaust", "exhaustion"),
];

/// A word of built-in rules, and a phrase that a text must have to mean the same.
const IMPLIED: [(&str, &str); 6] = [
    ("concentrate", "concentration|concentrates|concentrating"),
    ("failed_by", "or more"),
    ("willing", "willing"),
    ("sunlight", "sunlight|sun"),
    ("running", "running"),
    ("perception", "perception"),
];

/// Whether built-in rules can stand for a text: they add no clause to it, and it has none that they would lose.
pub fn bears_out(text: &str, rules: &Feature) -> bool {
    let (all, tree) = (sentences::split(text).concat(), Mentions::of(rules));
    let words = Words(&all);
    let adds = IMPLIED.iter().any(|(word, phrase)| tree.has(word) && !words.has(phrase));
    let loses_repeat = words.has("repeat|repeats") && !tree.has("repeat") && !tree.has("triggers");
    let loses_escape = words.has("without provoking") && !tree.has("provokes") && !tree.has("move_freely");
    let loses_reach = tree.has("sunlight") && words.has("object|target");
    let is_other_change = |feet: i64| !tree.has_word(&feet.to_string()) && !tree.has_word(&format!("-{feet}"));
    let loses_figure = words.number_in("by # ft").is_some_and(is_other_change);
    let loses_choice = words.has("make one * or * attack") && !tree.has_word("or");
    let loses_exception = words.has("can't move through") || words.has("except");
    all.is_empty()
        || !(loses_exception
            || adds
            || loses_figure
            || loses_choice
            || loses_reach
            || loses_repeat
            || loses_escape
            || words.has("perception|stealth is #"))
}

/// Marks a feature that has the rules of a built-in namesake from another stat block, which its text may depart from.
pub fn mark_as_borrowed(feature: &mut Feature) {
    if !is_partly_read(&feature.left) {
        mark(&mut feature.left, vec!["whatever differs from its built-in namesake".to_owned()]);
    }
}

pub fn is_partly_read(left: &str) -> bool {
    left.starts_with(PARTLY_READ)
}

/// What an entry's `left` says beside the mark.
pub fn without_mark(left: &str) -> &str {
    if is_partly_read(left) { left.split_once(").").map_or(left, |(_, rest)| rest.trim_start()) } else { left }
}

/// Marks a feature as partly read, if its text has figures or rules that it does not apply.
pub fn check_feature(feature: &mut Feature) {
    if feature.text.is_empty() {
        return;
    }
    feature.left = without_mark(&feature.left).to_owned();
    let mut missed = if !feature.routines.is_empty() {
        missed_of_routines(feature)
    } else if is_in_its_block(feature) {
        Vec::new()
    } else {
        let reading = reader::read(&feature.text, None);
        let read = reading.clauses.feature(&feature.name);
        let facts = |it: &Feature| Facts::of(it.target.as_deref(), &it.steps, &it.triggers, it.dc.as_ref());
        let missed = differences(&reading, &facts(&read), &facts(feature));
        if !missed.is_empty() && (!feature.about.is_empty() || Mentions::of(feature).goes_beyond(&Mentions::of(&read)))
        {
            unmentioned(&sentences::split(&feature.text), &Mentions::of(feature))
        } else {
            missed
        }
    };
    if names::fold(&feature.name).contains("concentration") && !Mentions::of(feature).has("concentrate") {
        missed.insert(0, "concentration".to_owned());
    }
    mark(&mut feature.left, missed);
}

/// The same for a spell.
pub fn check_spell(spell: &mut Spell) {
    if spell.text.is_empty() {
        return;
    }
    spell.left = without_mark(&spell.left).to_owned();
    let reading = reader::read(&spell.text, Some(spell.level));
    let mut read = Spell { range: spell.range.clone(), concentration: spell.concentration, ..Spell::default() };
    reading.clauses.complete(&mut read);
    let facts = |it: &Spell| Facts::of(it.target.as_deref(), &it.steps, &[], None);
    let mut missed = differences(&reading, &facts(&read), &facts(spell));
    if !missed.is_empty() && (!spell.about.is_empty() || Mentions::of(spell).goes_beyond(&Mentions::of(&read))) {
        missed = unmentioned(&sentences::split(&spell.text), &Mentions::of(spell));
    }
    if !spell.concentration && names::fold(&spell.duration).contains("concentration") {
        missed.insert(0, "concentration".to_owned());
    }
    mark(&mut spell.left, missed);
}

/// The same for an item.
pub fn check_item(item: &mut Item) {
    if item.text.is_empty() {
        return;
    }
    item.left = without_mark(&item.left).to_owned();
    let mut sentences = sentences::split(&item.text);
    let bonus = format!("{:+} bonus to attack|ac", item.bonus);
    let mut missed = unmentioned(&sentences, &Mentions::of(item));
    if item.about.is_empty() && item.features.is_empty() && item.shot.is_none() {
        sentences.retain(|sentence| {
            let is_used_up = item.consumed.is_some() && sentence.iter().any(|word| is_dice(word));
            !is_used_up && !Words(sentence).has(&bonus) && sentence.iter().any(|word| is_rule(word))
        });
        missed.extend(topics(&sentences.concat()));
    }
    mark(&mut item.left, missed);
}

/// A stat block holds these itself, so the feature is only their description.
fn is_in_its_block(feature: &Feature) -> bool {
    let name = names::fold(&feature.name);
    let is_counted = name.starts_with("legendary resistance") && sentences::split(&feature.text).len() == 1;
    match &feature.steps[..] {
        [Step::Use(action)] => routines::is_one_use(&feature.text, action),
        _ => !feature.has_rules() && is_counted,
    }
}

fn missed_of_routines(feature: &Feature) -> Vec<String> {
    let mut names: Vec<&str> = feature.routines.iter().flatten().map(String::as_str).collect();
    names.sort_unstable();
    names.dedup();
    let read = routines::described(&feature.text, &Attacks { all: names.clone(), melee: names.clone() }, &names);
    let count = |routine: &[String], name: &String| routine.iter().filter(|own| *own == name).count();
    let is_offered = |way: &Vec<String>| {
        feature.routines.iter().any(|routine| way.iter().all(|name| count(routine, name) >= count(way, name)))
    };
    if !feature.about.is_empty() || (read.is_whole && read.ways.iter().all(is_offered)) {
        return Vec::new();
    }
    vec!["its other choices or provisos".to_owned()]
}

/// What the text says and the tree does not do, and damage that the tree deals against the text.
fn differences(reading: &Reading, said: &Facts, done: &Facts) -> Vec<String> {
    let mut missed: Vec<String> = said.all.iter().filter(|fact| !done.all.contains(fact)).cloned().collect();
    if !said.damage.is_empty() {
        let unsaid = done.damage.iter().filter(|fact| !said.damage.contains(fact));
        missed.extend(unsaid.map(|fact| format!("{fact} is applied but may not hold")));
    }
    for topic in topics(&reading.unread) {
        let is_dealt = done.damage.iter().any(|fact| fact.starts_with(&topic) && !said.damage.contains(fact));
        missed.push(if is_dealt { format!("when {topic} is dealt") } else { topic });
    }
    if missed.is_empty() && !reading.unread.is_empty() {
        missed.push("a limit or a side effect".to_owned());
    }
    missed
}

/// For a tree that does more than the reader can follow: the figures of the text that it has nowhere.
fn unmentioned(sentences: &[Sentence], tree: &Mentions) -> Vec<String> {
    let mut missed = Vec::new();
    for sentence in sentences {
        let words = Words(sentence);
        let is_of_growth = words.has("slot|level|levels|niveau|increases");
        for (at, word) in sentence.iter().enumerate() {
            let is_imposed = matches!(words.before(at, 1), "be" | "become" | "becomes" | "knocked" | "falls");
            if is_dice(word) && !is_of_growth && Amount::parse(word).is_some_and(|dice| !tree.has_dice(&dice)) {
                missed.push(word.clone());
            } else if words.before(at, 1) == "dc" && word.parse::<u8>().is_ok() && !tree.has_word(word) {
                missed.push(format!("DC {word}"));
            } else if is_imposed && condition_named(word).is_some() && !tree.has_word(word) && !words.has("can't") {
                missed.push(word.clone());
            }
        }
        for (phrase, starts, name) in KEY_WORDS {
            if words.has(phrase) && !starts.split(' ').any(|start| tree.has(start)) {
                missed.push(name.to_owned());
            }
        }
    }
    missed
}

fn mark(left: &mut String, missed: Vec<String>) {
    let mut named: Vec<String> = Vec::new();
    for one in missed {
        if named.len() <= MAX_NAMED && !named.contains(&one) {
            named.push(one);
        }
    }
    if let Some(last) = named.get_mut(MAX_NAMED) {
        "and more".clone_into(last);
    }
    if !named.is_empty() {
        *left = format!("{PARTLY_READ} (not applied: {}). {left}", named.join(", ")).trim_end().to_owned();
    }
}
