//! Holds a finished tree against its text, and marks it if the two differ. It never changes a rule.

use dnd5e_rules::amount::Amount;
use dnd5e_rules::content::{Feature, Item, Spell, Step};
use serde_json::json;
use tablehost_sdk::names;

use super::facts::{Facts, Mentions};
use super::namesakes::departures;
use super::numbers;
use super::reader::{self, NOBODY, Reading};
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

/// Marks an entry that has the rules of a built-in namesake from another book, which its text may depart from.
pub fn mark_as_borrowed(left: &mut String) {
    mark_unused(left, vec!["whatever differs from its built-in namesake".to_owned()]);
}

/// Marks an entry for what another reader than this one left of its text, unless it has a mark.
pub fn mark_unused(left: &mut String, unused: Vec<String>) {
    if !is_partly_read(left) {
        mark(left, unused);
    }
}

/// Some books print a monster's spell as an action, with its level in brackets.
pub fn has_slot_in_name(name: &str) -> bool {
    name.split_once('(').is_some_and(|(_, inside)| inside.contains("-Level") || inside.contains("-level"))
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
        let mut reading = reader::read(&feature.text, None);
        if feature.target.as_ref().is_some_and(|target| target.area.is_some()) {
            // A file's fields have said whom it catches.
            reading.unread.retain(|word| word != NOBODY);
        }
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
    if !feature.about.is_empty() && !is_in_its_block(feature) {
        missed.extend(departures(&feature.text, &Mentions::of(feature)));
        missed.extend(numbers::unused(&feature.text, &json!(feature)));
    }
    if names::fold(&feature.name).contains("concentration") && !Mentions::of(feature).has("concentrate") {
        missed.insert(0, "concentration".to_owned());
    }
    if has_slot_in_name(&feature.name) {
        missed.insert(0, "its spell slot".to_owned());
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
    if !spell.about.is_empty() {
        missed.extend(departures(&spell.text, &Mentions::of(spell)));
        if !spell.steps.is_empty() {
            missed.extend(numbers::unused(&spell.text, &json!(spell)));
        }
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
