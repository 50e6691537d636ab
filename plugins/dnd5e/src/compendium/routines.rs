//! Reads which attacks a stat block makes as one action.

use tablehost_sdk::names;

use super::words::{self, Words};

const NUMBERS: [&str; 8] = ["one", "two", "three", "four", "five", "six", "seven", "eight"];
const FRENCH_NUMBERS: [&str; 5] = ["une", "deux", "trois", "quatre", "cinq"];
/// More attacks of one kind than any creature has heads.
const MAX_COUNT: usize = 20;
/// A longer list would crowd the stat block.
const MAX_WAYS: usize = 24;
const FILLER: &str = ", : a an and any can either he her his in it its make makes of she the their then times use uses using with \
    avec de effectue et fait sa ses son";

/// From `1 Bite + 2 Claw or 3 Rock`. None unless every name is one of these actions.
pub fn listed(line: &str, actions: &[&str]) -> Option<Vec<Vec<String>>> {
    let routine = |option: &str| {
        let mut routine = Vec::new();
        for step in option.split(" + ") {
            let (count, name) = step.trim().split_once(' ')?;
            let is_it = |action: &&&str| singular(&names::fold(action)) == singular(&names::fold(name));
            routine.extend(vec![(*actions.iter().find(is_it)?).to_owned(); count_in(count)?]);
        }
        Some(routine)
    };
    line.split(" or ").map(routine).collect()
}

/// The names of a stat block's attacks.
#[derive(Default)]
pub struct Attacks<'a> {
    pub all: Vec<&'a str>,
    pub melee: Vec<&'a str>,
}

/// The ways to attack that a text describes.
#[derive(Default)]
pub struct Described {
    pub ways: Vec<Vec<String>>,
    /// It says nothing else.
    pub is_whole: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Term<'a> {
    Action(&'a str),
    Count(usize),
    /// A count that follows its action, as "twice".
    Times(usize),
    Attacks,
    Melee,
    Or,
    /// "Or it", which starts a whole other way.
    Else,
    Any,
    Replace,
    Unknown,
}

pub fn is_multiattack(name: &str) -> bool {
    ["multiattack", "attaques multiples"].iter().any(|start| names::fold(name).starts_with(start))
}

/// From `It makes three attacks: one with its bite and two with its claws`, or `two bites`. A sentence that has a
/// proviso, or that does not add up, gives nothing.
pub fn described(text: &str, attacks: &Attacks<'_>, actions: &[&str]) -> Described {
    let mut spelled: Vec<(&str, Vec<String>)> = actions.iter().map(|name| (*name, spell(name))).collect();
    spelled.retain(|(name, _)| !is_multiattack(name));
    spelled.sort_by_key(|(_, words)| std::cmp::Reverse(words.len()));
    let (mut read, mut opening) = (Described { ways: Vec::new(), is_whole: true }, None);
    for sentence in words::split(text).split(|word| word == ".").filter(|sentence| !sentence.is_empty()) {
        let is_other_way = read.ways.is_empty() || Words(sentence).at(0) == "alternatively";
        let sentence = sentence.strip_prefix(&["alternatively".to_owned(), ",".to_owned()]).unwrap_or(sentence);
        match terms(sentence, &spelled)[..] {
            [Term::Action(name)] if read.ways.is_empty() && opening.is_none() => opening = Some(name),
            [Term::Replace, Term::Count(1), ref what @ ..] => read.is_whole &= replace(&mut read.ways, what).is_some(),
            ref terms => match ways(terms, attacks).filter(|_| is_other_way && read.ways.len() < MAX_WAYS) {
                Some(ways) => read.ways.extend(ways),
                None => read.is_whole = false,
            },
        }
    }
    if let Some(name) = opening {
        read.ways.iter_mut().for_each(|way| way.insert(0, name.to_owned()));
    }
    read.is_whole &= !read.ways.is_empty();
    read
}

/// Whether a text says only that this action is taken once.
pub fn is_one_use(text: &str, action: &str) -> bool {
    let all = words::split(text);
    let mut terms = terms(all.strip_suffix(&[".".to_owned()]).unwrap_or(&all), &[(action, spell(action))]);
    terms.retain(|term| !matches!(term, Term::Attacks | Term::Count(1) | Term::Times(1)));
    terms == [Term::Action(action)] && !Words(&all).has(". *")
}

/// The words of a name, without its brackets.
fn spell(name: &str) -> Vec<String> {
    words::split(name.split('(').next().unwrap_or(name))
}

fn terms<'a>(sentence: &[String], actions: &[(&'a str, Vec<String>)]) -> Vec<Term<'a>> {
    let words = Words(sentence);
    // Who attacks is passed over, unless more than a name stands there.
    let verb = words.find("makes|make|attacks|uses|use|can|replace|effectue|fait");
    let is_name = |verb: &usize| {
        let has_count = sentence[..*verb].iter().any(|word| count_in(word).is_some());
        !has_count && !words.span(0, *verb).has("if|when|while|in|si|and|or|to|,|:")
    };
    let mut at = verb.filter(is_name).unwrap_or(0);
    let mut terms = Vec::new();
    while at < sentence.len() {
        let is_here = |name: &[String]| {
            !name.is_empty() && (at..).zip(name).all(|(at, word)| singular(words.at(at)) == singular(word))
        };
        if let Some((name, spelled)) = actions.iter().find(|(_, spelled)| is_here(spelled)) {
            terms.push(Term::Action(name));
            at += spelled.len();
            continue;
        }
        let word = words.at(at);
        at += 1;
        match word {
            "attack" | "attacks" | "attaque" | "attaques" => terms.push(Term::Attacks),
            "or" if matches!(words.at(at), "it" | "he" | "she") => terms.push(Term::Else),
            "melee" => terms.push(Term::Melee),
            "once" if words.at(at) == "with" => terms.push(Term::Count(1)),
            "twice" if words.at(at) == "with" => terms.push(Term::Count(2)),
            "or" | "ou" => terms.push(Term::Or),
            "combination" => terms.push(Term::Any),
            "replace" => terms.push(Term::Replace),
            "once" => terms.push(Term::Times(1)),
            "twice" => terms.push(Term::Times(2)),
            word if FILLER.split_whitespace().any(|filler| filler == word) => {}
            word => terms.push(match word.strip_prefix('x').and_then(count_in) {
                Some(times) => Term::Times(times),
                None => match count_in(word).or(count_in(word.trim_end_matches('x'))) {
                    Some(count) if words.at(at) == "times" && words.at(at + 1) != "with" => Term::Times(count),
                    count => count.map_or(Term::Unknown, Term::Count),
                },
            }),
        }
    }
    terms
}

fn ways(terms: &[Term<'_>], attacks: &Attacks<'_>) -> Option<Vec<Vec<String>>> {
    use Term::{Action, Any, Count, Else, Melee, Or, Times};
    match *terms {
        [Count(count), Term::Attacks] | [Term::Attacks, Times(count)] => mixes(count, &attacks.all),
        [Count(count), Melee, Term::Attacks] => mixes(count, &attacks.melee),
        [Count(count), Term::Attacks, Action(one), Or, Action(other), Any]
        | [Count(count), Term::Attacks, Action(one), Action(other), Any]
        | [Count(count), Action(one), Or, Action(other), Term::Attacks]
        | [Count(count), Action(one), Or, Action(other)] => mixes(count, &[one, other]),
        _ => {
            let ways: Vec<Vec<String>> =
                terms.split(|term| matches!(term, Or | Else)).map(routine).collect::<Option<_>>()?;
            // "One bite and two claws or two stings" can be read in two ways.
            let is_mixed = ways[0].iter().any(|name| *name != ways[0][0]);
            let is_plain = !terms.contains(&Or) || !is_mixed || ways.iter().all(|way| way.len() >= ways[0].len());
            (is_plain && ways[0].len() > 1 && ways.len() <= MAX_WAYS).then_some(ways)
        }
    }
}

/// Each way to make so many attacks of one or two kinds.
fn mixes(count: usize, kinds: &[&str]) -> Option<Vec<Vec<String>>> {
    let times = |name: &str, times: usize| vec![name.to_owned(); times];
    match kinds {
        [only] => Some(vec![times(only, count)]),
        [one, other] => {
            Some((0..=count).map(|others| [times(one, count - others), times(other, others)].concat()).collect())
        }
        _ => None,
    }
}

fn routine(terms: &[Term<'_>]) -> Option<Vec<String>> {
    let (total, terms) = match terms {
        [Term::Count(total), Term::Attacks, rest @ ..] if matches!(rest, [Term::Count(_), ..]) => (Some(*total), rest),
        terms => (None, terms),
    };
    let (mut routine, mut count) = (Vec::new(), None);
    let mut terms = terms.iter().filter(|term| **term != Term::Attacks).peekable();
    while let Some(term) = terms.next() {
        match term {
            Term::Count(number) | Term::Times(number) if count.is_none() => count = Some(*number),
            Term::Action(name) if routine.len() < MAX_COUNT => {
                if let (None, Some(Term::Times(times))) = (count, terms.peek()) {
                    count = Some(*times);
                    terms.next();
                }
                routine.extend(vec![(*name).to_owned(); count.take().unwrap_or(1)]);
            }
            _ => return None,
        }
    }
    (count.is_none() && !routine.is_empty() && routine.len() >= total.unwrap_or(0)).then_some(routine)
}

/// Adds the ways in which one attack, or one of a kind, gives way to another action.
fn replace(ways: &mut Vec<Vec<String>>, terms: &[Term<'_>]) -> Option<()> {
    let (old, new) = match terms {
        [Term::Attacks, Term::Action(new)] | [Term::Attacks, Term::Action(new), Term::Attacks] => (None, new),
        [Term::Action(old), Term::Attacks, Term::Action(new), rest @ ..]
            if rest.iter().all(|it| *it == Term::Attacks) =>
        {
            (Some(old), new)
        }
        _ => return None,
    };
    for way in ways.clone() {
        for at in
            (0..way.len()).filter(|at| way.get(at + 1) != Some(&way[*at]) && old.is_none_or(|old| way[*at] == *old))
        {
            let mut changed = way.clone();
            (*new).clone_into(&mut changed[at]);
            if ways.len() == MAX_WAYS {
                return None;
            }
            if !ways.contains(&changed) {
                ways.push(changed);
            }
        }
    }
    Some(())
}

/// In digits or in letters.
pub fn count_in(word: &str) -> Option<usize> {
    let spelled = NUMBERS.iter().position(|number| *number == word).map(|index| index + 1);
    let french = || FRENCH_NUMBERS.iter().position(|number| *number == word).map(|index| index + 1);
    spelled.or_else(french).or(word.parse().ok()).filter(|count| (1..=MAX_COUNT).contains(count))
}

fn singular(word: &str) -> &str {
    word.trim_end_matches('s')
}
