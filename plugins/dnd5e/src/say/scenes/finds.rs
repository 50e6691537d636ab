//! The monsters and the valuables that a scene's text names. They are looked for as it is served, so a stat block that
//! is added later is found too.

use std::collections::BTreeMap;

use serde_json::{Value, json};
use tablehost_sdk::Result;

use crate::compendium::{Kind, french, srd};
use crate::game::Game;
use crate::model::{PassageKind, Scene};
use crate::text::markdown::{self, Word};

const MAX_NAME_WORDS: usize = 5;
/// Of monsters, and of valuables. A table of random encounters names more, and its text is there to read.
const MAX_LISTED: usize = 30;
const NUMBERS: [&str; 2] = [
    "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen \
     nineteen twenty",
    "un deux trois quatre cinq six sept huit neuf dix onze douze",
];
const OTHER_NUMBERS: [(&str, usize); 9] = [
    ("une", 1),
    ("single", 1),
    ("lone", 1),
    ("pair", 2),
    ("trio", 3),
    ("dozen", 12),
    ("thirty", 30),
    ("forty", 40),
    ("fifty", 50),
];
/// A number beside one of these counts something else.
const MEASURES: &str = "area room level cr dc ac page feet foot ft miles rounds minutes hours days years hp damage the";
const COINS: &str = "cp sp ep gp pp po pa pc";
const METALS: &str = "copper silver electrum gold platinum";
/// A plural's ending, and the singular's.
const PLURALS: [(&str, &str); 8] =
    [("s", ""), ("es", ""), ("ies", "y"), ("ves", "f"), ("men", "man"), ("i", "us"), ("ae", "a"), ("x", "")];

/// So many of one monster.
pub struct Group {
    name: String,
    count: Count,
    /// Its name is in bold, or in a link.
    is_marked: bool,
}

enum Count {
    Exactly(usize),
    /// Dice, or a span such as "2-4".
    Written(String),
    /// The name stands in the singular, with no number.
    Implied,
    /// It stands in the plural, with no number.
    Several,
}

impl Group {
    pub fn words(&self) -> String {
        match &self.count {
            Count::Exactly(1) | Count::Implied => self.name.clone(),
            Count::Exactly(count) => format!("{} (count {count})", self.name),
            Count::Written(count) => format!("{} (count {count})", self.name),
            Count::Several => format!("{} (several)", self.name),
        }
    }

    /// As `start_combat` takes it. It has no count if the text leaves that open.
    pub fn participant(&self) -> Value {
        match self.count {
            Count::Exactly(count) => json!({"name": self.name, "count": count}),
            Count::Implied => json!({"name": self.name, "count": 1}),
            Count::Written(_) | Count::Several => json!({"name": self.name}),
        }
    }
}

/// Each with the first count that the text gives it. The game master's notes come before what is read aloud.
pub fn monsters(game: &Game, scene: &Scene) -> Result<Vec<Group>> {
    let own = game.monsters.names()?.into_iter().map(str::to_owned);
    let all = game.compendium().names(Kind::Monster)?.into_iter().chain(own);
    let known: BTreeMap<String, String> = all.map(|name| (markdown::phrase(&name), name)).collect();
    let name_of = |phrase: &str| {
        let built_in = || Some(srd::listed(game.edition(), Kind::Monster, phrase)?.1.get("name").to_owned());
        known.get(phrase).cloned().or_else(built_in).or_else(|| french::monster_meant(game.edition(), phrase))
    };
    let is_open = |count: &Count| matches!(count, Count::Implied | Count::Several);
    let is_many = |count: &Count| matches!(count, Count::Exactly(2..) | Count::Written(_));
    let mut groups: Vec<Group> = Vec::new();
    for kind in [PassageKind::Notes, PassageKind::Secret, PassageKind::Treasure, PassageKind::ReadAloud] {
        let (words, mut at) = (markdown::words(&scene.passages_of(kind).join("\n\n")), 0);
        while at < words.len() {
            let Some((group, length)) = group_at(&words, at, kind, &name_of) else {
                at += 1;
                continue;
            };
            at += length;
            match groups.iter_mut().find(|own| own.name == group.name) {
                Some(own) => {
                    own.is_marked |= group.is_marked;
                    if is_open(&own.count) && is_many(&group.count) {
                        own.count = group.count;
                    }
                }
                None => groups.push(group),
            }
        }
    }
    // An author who puts monsters in bold only speaks of those that are neither in bold nor counted.
    if groups.iter().any(|group| group.is_marked) {
        groups.retain(|group| group.is_marked || is_many(&group.count));
    }
    groups.truncate(MAX_LISTED);
    Ok(groups)
}

/// Sums of money, and the magic items whose names are more than one word.
pub fn valuables(game: &Game, scene: &Scene) -> Result<Vec<String>> {
    let items = game.compendium().all(Kind::Item)?;
    let magical = items.iter().filter(|item| !item.get("rarity").is_empty()).map(|item| item.get("name"));
    let known: BTreeMap<String, &str> = magical.map(|name| (markdown::phrase(name), name)).collect();
    let mut found: Vec<String> = Vec::new();
    for passage in scene.passages.iter().filter(|passage| passage.kind != PassageKind::StatBlock) {
        let (words, mut at) = (markdown::words(&passage.text), 0);
        while at < words.len() {
            let clause = clause(&words, at);
            let item = (2..=clause.len()).rev().find_map(|length| {
                let name = spellings(&clause[..length]).into_iter().find_map(|(phrase, _)| known.get(&phrase))?;
                Some(((*name).to_owned(), length))
            });
            let (named, length) = item.or_else(|| Some((money(clause)?, 1))).unzip();
            found.extend(named.filter(|named| !found.contains(named)));
            at += length.unwrap_or(1);
        }
    }
    found.truncate(MAX_LISTED);
    Ok(found)
}

/// The monster that the words from `at` on name, and how many words its name has. A common word is taken for a monster
/// only where it is marked or counted.
fn group_at(
    words: &[Word],
    at: usize,
    kind: PassageKind,
    name_of: &dyn Fn(&str) -> Option<String>,
) -> Option<(Group, usize)> {
    let (word, clause) = (&words[at], clause(words, at));
    let before = if word.follows_on { &*words[at - 1].folded } else { "" };
    let (counted, has_article) = (count_before(words, at), is_among(before, "a an"));
    if !(word.is_marked || word.is_capitalised || has_article || counted.is_some() || before == "the") {
        return None;
    }
    let (name, is_plural, length) = (1..=clause.len()).rev().find_map(|length| {
        let mut spellings = spellings(&clause[..length]).into_iter();
        spellings.find_map(|(phrase, is_plural)| Some((name_of(&phrase)?, is_plural, length)))
    })?;
    let after = &words[at + length..];
    let is_marked = word.is_marked && after.first().is_none_or(|next| !(next.is_marked && next.follows_on));
    let agrees = |(count, is_next_to_it): &(Count, bool)| match count {
        Count::Exactly(1) => !is_plural && (*is_next_to_it || is_marked),
        _ => is_plural || is_marked || (*is_next_to_it && word.is_capitalised),
    };
    let count = match count_after(after).or(counted.filter(agrees).map(|(count, _)| count)) {
        Some(count) => count,
        None if kind == PassageKind::ReadAloud || !(is_marked || has_article || length > 1) => return None,
        None if is_plural => Count::Several,
        None if has_article => Count::Exactly(1),
        None => Count::Implied,
    };
    Some((Group { name, count, is_marked }, length))
}

/// As in "three wolves", "1d4 + 1 hungry wolves" and "a pair of wolves". It says whether no word stands in between.
fn count_before(words: &[Word], at: usize) -> Option<(Count, bool)> {
    const MAX_WORDS_BETWEEN: usize = 2;
    let reach = words[..=at].iter().rev().take(MAX_WORDS_BETWEEN + 1).take_while(|word| word.follows_on).count();
    let (place, count) = (at - reach..at).rev().find_map(|place| Some((place, count_in(&words[place].folded)?)))?;
    let earlier = |steps: usize| place.checked_sub(steps).map_or("", |place| &*words[place].folded);
    let between = &words[place + 1..at];
    let is_measure = between.iter().any(|word| is_among(&word.folded, MEASURES) || is_among(&word.folded, COINS));
    if is_measure || (earlier(1) != "the" && is_among(earlier(1), MEASURES) && words[place].follows_on) {
        return None;
    }
    let count = match (count, count_in(earlier(1))) {
        (Count::Exactly(12), _) if [earlier(2), earlier(1)].contains(&"half") => Count::Exactly(6),
        (Count::Exactly(more), Some(Count::Written(dice))) => Count::Written(format!("{dice}+{more}")),
        (Count::Exactly(12), Some(Count::Exactly(times @ ..10))) if words[place].follows_on => {
            Count::Exactly(12 * times)
        }
        (Count::Exactly(units @ ..10), Some(Count::Exactly(tens @ (20 | 30 | 40)))) if words[place].follows_on => {
            Count::Exactly(tens + units)
        }
        (count, _) => count,
    };
    Some((count, between.iter().all(|word| word.folded == "of")))
}

/// As in "wolf x3", and "wolves (3)" at the end of a line.
fn count_after(after: &[Word]) -> Option<Count> {
    let (next, later) = after.split_first().filter(|(next, _)| !next.starts_sentence)?;
    match next.folded.strip_prefix('x') {
        Some("") => count_in(&later.first()?.folded),
        Some(count) => count_in(count),
        None if !next.follows_on && later.first().is_none_or(|word| !word.follows_on) => {
            next.folded.parse::<u8>().ok().map(|count| Count::Exactly(count.into()))
        }
        None => None,
    }
}

fn count_in(word: &str) -> Option<Count> {
    if word.starts_with(char::is_numeric) && word.chars().all(|it| it.is_numeric() || "d+- ".contains(it)) {
        let count = word.parse::<u16>().ok().filter(|count| *count > 0);
        return Some(count.map_or(Count::Written(word.replace(' ', "-")), |count| Count::Exactly(count.into())));
    }
    let counted = NUMBERS.iter().find_map(|numbers| Some(numbers.split(' ').position(|number| number == word)? + 1));
    counted.or_else(|| Some(OTHER_NUMBERS.iter().find(|(own, _)| *own == word)?.1)).map(Count::Exactly)
}

/// "40 gp", from "40 gp", "40gp" or "40 gold".
fn money(clause: &[Word]) -> Option<String> {
    let first =
        clause.first().map(|word| &word.folded).filter(|word| word.starts_with(|it| ('1'..='9').contains(&it)))?;
    let sum = first.trim_end_matches(char::is_alphabetic);
    let unit = if sum == first { &clause.get(1)?.folded } else { &first[sum.len()..] };
    let is_coined = clause.get(2).is_none_or(|next| is_among(&next.folded, "piece pieces coin coins and each in for"));
    match unit {
        _ if is_among(unit, COINS) => Some(format!("{sum} {unit}")),
        _ if is_among(unit, METALS) && is_coined => Some(format!("{sum} {}p", &unit[..1])),
        _ => None,
    }
}

/// The words from `at` on that could be one name.
fn clause(words: &[Word], at: usize) -> &[Word] {
    let more = words[at + 1..].iter().take(MAX_NAME_WORDS - 1).take_while(|next| next.follows_on).count();
    &words[at..=at + more]
}

/// A name as it is written, and each singular that it may be the plural of. Its first word or its last may be the noun.
fn spellings(name: &[Word]) -> Vec<(String, bool)> {
    let words: Vec<&str> = name.iter().map(|word| word.folded.as_str()).collect();
    let mut all = vec![(words.join(" "), false)];
    for place in [words.len() - 1, 0].into_iter().take(words.len()) {
        for (plural, singular) in PLURALS {
            if let Some(stem) = words[place].strip_suffix(plural) {
                let noun = [stem, singular].concat();
                all.push(([&words[..place], &[&noun], &words[place + 1..]].concat().join(" "), true));
            }
        }
    }
    all
}

fn is_among(word: &str, list: &str) -> bool {
    list.split(' ').any(|own| own == word)
}
