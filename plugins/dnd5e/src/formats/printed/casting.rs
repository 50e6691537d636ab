//! The spells that a monster casts, from the text of a trait or an action.

use dnd5e_rules::content::{Casting, Feature, MAX_SLOT_LEVEL, SpellGrant};
use dnd5e_rules::edition::Edition;
use dnd5e_rules::serial::Keyword;
use dnd5e_rules::terms::Ability;

use super::casting_terms;
use crate::compendium::words::{self, Words};
use crate::compendium::{Kind, leading_number, prose, srd};

/// Of what stands before the colon in a list of spells.
const MAX_HEAD_BYTES: usize = 50;
/// A spell's DC is so much more than its bonus to hit.
const DC_BASE: i64 = 8;
/// Of the name of a spell that is not built in.
const MAX_NAME_WORDS: usize = 4;
/// All that may stand before the colon in a list of spells, beside numbers.
const HEAD_WORDS: &str = "cantrip cantrips at will constant level levels slot slots spell / ( per day each ea long \
    short or rest week month year";
const ONCE_A_ROUND: &str = "can't take this action again until the start of its next turn";
/// All that brackets may say, beside a level.
const NOTE_WORDS: &str = "self only as at a an cast level version spell slot , (";

#[derive(Clone, Copy, PartialEq)]
enum Allowance {
    Cantrip,
    /// Their level, and how many.
    Slots(i64, i64),
    AtWill,
    Daily(i64),
    /// So many times in another span than a day, which the engine counts as a day.
    Other(i64),
}

/// A spell in a list, with what follows it in brackets.
struct Listed {
    name: String,
    slot: Option<i64>,
    on_self: bool,
    /// Its brackets say something else, or its name is more than a name.
    says_more: bool,
}

/// The spells are between commas.
type List = (Allowance, String);

/// Reads lines such as `2nd level (3 slots): one spell, another`, or a sentence that says which spells it casts.
///
/// They go to the block's `casting`, or to the feature if they have terms of their own. False if its text has none.
/// The feature is marked unless all of its text is used.
pub fn read(feature: &mut Feature, casting: &mut Option<Casting>) -> bool {
    let (lists, rest) = lists_in(&feature.text);
    let all = words::split(&feature.text);
    let words = Words(&all);
    let is_list = !lists.is_empty() && all.iter().any(|word| word.contains("cast") || word.starts_with("spell"));
    let (mut unused, rest) = if is_list {
        // A text may name its only spell, and then list it.
        let only = if let [(_, listed)] = &lists[..] { listed.trim_matches(['*', '_', ' ']) } else { "" };
        let rest = rest.to_lowercase().replacen(&only.to_lowercase(), "", 1);
        (add_lists(feature, casting.get_or_insert_default(), &lists, figures(words)), rest)
    } else {
        let (spells, daily, rest) = cast_outright(&feature.text, words);
        if spells.is_empty() {
            return false;
        }
        let unused = spells.iter().filter_map(Listed::unused).collect();
        feature.casts = spells.into_iter().map(|spell| SpellGrant { daily, ..spell.grant() }).collect();
        casting.get_or_insert_with(|| figures(words));
        (unused, rest)
    };
    unused.extend(casting_terms::unused(&rest.replace(ONCE_A_ROUND, ""), &figures(words)));
    if !feature.casts.is_empty() {
        feature.dc = words.number_in("dc #").map(Into::into);
    }
    feature.once_a_round |= feature.text.contains(ONCE_A_ROUND);
    prose::mark_unused(&mut feature.left, unused);
    true
}

/// Gives what it could not use.
fn add_lists(feature: &mut Feature, casting: &mut Casting, lists: &[List], given: Casting) -> Vec<String> {
    let dc = given.dc;
    if casting.known().next().is_none() {
        *casting = given;
    }
    let has_own_terms = (dc.is_some() && dc != casting.dc) || feature.uses.is_some() || feature.recharge.is_some();
    let mut unused = Vec::new();
    for (allowance, line) in lists {
        let allowance = *allowance;
        if let Allowance::Slots(level, count) = allowance {
            casting.slots.resize(casting.slots.len().max(level as usize), 0);
            casting.slots[level as usize - 1] = count;
        }
        if matches!(allowance, Allowance::Other(_)) {
            "Some of its spells come back after another time than a day. They are counted by the day."
                .clone_into(&mut feature.left);
        }
        for spell in spells_in(line) {
            let is_plain = !has_own_terms && spell.slot.is_none() && !spell.on_self;
            unused.extend(spell.unused());
            match allowance {
                Allowance::Cantrip | Allowance::Slots(..) => {
                    if spell.slot.is_some() || spell.on_self || has_own_terms {
                        unused.push(format!("the terms of {}", spell.name));
                    }
                    add_once(&mut casting.spells, spell.name);
                }
                Allowance::AtWill if is_plain => add_once(&mut casting.at_will, spell.name),
                Allowance::Daily(uses) | Allowance::Other(uses) if is_plain => {
                    casting.daily.insert(spell.name, uses);
                }
                Allowance::AtWill => feature.casts.push(spell.grant()),
                Allowance::Daily(uses) | Allowance::Other(uses) => {
                    feature.casts.push(SpellGrant { daily: Some(uses), ..spell.grant() });
                }
            }
        }
    }
    unused
}

pub fn has_slots(text: &str) -> bool {
    text.lines().filter_map(list_in).any(|(allowance, _)| matches!(allowance, Allowance::Slots(..)))
}

/// Whether a line starts a list of spells.
pub fn is_list(line: &str) -> bool {
    list_in(line).is_some()
}

impl Listed {
    fn unused(&self) -> Option<String> {
        self.says_more.then(|| format!("the terms of {:.40}", self.name))
    }

    fn grant(self) -> SpellGrant {
        SpellGrant { name: self.name, slot: self.slot, on_self: self.on_self, ..SpellGrant::default() }
    }
}

fn figures(words: Words<'_>) -> Casting {
    let dc = words.number_in("dc #");
    Casting {
        ability: words.0.iter().find_map(|word| Ability::ALL.iter().copied().find(|one| one.name() == word)),
        dc,
        attack: words.number_in("# to hit").or(dc.map(|dc| dc - DC_BASE)),
        level: words.find("* level spellcaster").and_then(|at| leading_number(words.at(at))).unwrap_or(0),
        ..Casting::default()
    }
}

/// The lists, and the lines that are none. Some files have a line's end in place of each comma.
fn lists_in(text: &str) -> (Vec<List>, String) {
    let (mut lists, mut rest, mut is_open) = (Vec::<List>::new(), String::new(), false);
    for line in text.lines().filter(|line| !line.trim().is_empty()) {
        let is_built_in = || spells_in(line).iter().all(|spell| built_in_name(&spell.name).is_some());
        if let Some((allowance, listed)) = list_in(line) {
            lists.push((allowance, listed.to_owned()));
            is_open = true;
        } else if let Some((_, listed)) = lists.last_mut().filter(|_| is_open && is_built_in()) {
            *listed += &format!(", {line}");
        } else {
            is_open &= line.chars().all(|letter| letter.is_alphabetic() || " '/".contains(letter));
            rest += &format!("{line}\n");
        }
    }
    (lists, rest)
}

fn list_in(line: &str) -> Option<(Allowance, &str)> {
    let (head, listed) = line.split_once(':').filter(|(head, _)| head.len() <= MAX_HEAD_BYTES)?;
    let all = words::split(head.trim_start_matches(['-', '*', '_', '•', ' ']));
    let head = Words(&all);
    let count = leading_number(head.at(0)).filter(|count| *count > 0);
    let allowance = if head.has("slot|slots") {
        // A warlock's line is "1st-5th level (2 5th-level slots)".
        let at = head.find("(")? + 1;
        let levels = all[..at].iter().filter_map(|word| leading_number(word)).map(i64::abs);
        Allowance::Slots(
            levels.max().filter(|it| (1..=MAX_SLOT_LEVEL).contains(it))?,
            leading_number(head.at(at))?.max(0),
        )
    } else if matches!(head.at(0), "cantrip" | "cantrips") {
        Allowance::Cantrip
    } else if head.span(0, 2).has("at will") || head.at(0) == "constant" {
        Allowance::AtWill
    } else if head.has("/|per day|long") {
        Allowance::Daily(count?)
    } else if head.has("/|per rest|short|week|month|year") {
        Allowance::Other(count?)
    } else {
        return None;
    };
    // A head such as "1/day while it flies" has a term of its own.
    let is_usual = |word: &String| leading_number(word).is_some() || HEAD_WORDS.split(' ').any(|it| it == word);
    all.iter().all(is_usual).then_some((allowance, listed))
}

fn spells_in(line: &str) -> Vec<Listed> {
    let mut pieces = vec![String::new()];
    let mut is_in_brackets = false;
    for letter in line.chars() {
        is_in_brackets = letter == '(' || (is_in_brackets && letter != ')');
        match pieces.last_mut() {
            Some(piece) if letter != ',' || is_in_brackets => piece.push(letter),
            _ => pieces.push(String::new()),
        }
        if letter == ')' {
            pieces.push(String::new());
        }
    }
    let listed = |piece: &String| {
        let (name, note) = piece.split_once('(').unwrap_or((piece, ""));
        let name = name.trim_matches(|letter: char| !letter.is_alphanumeric());
        let name = name.strip_prefix("and ").or(name.strip_prefix("or ")).unwrap_or(name);
        let (note, known) = (words::split(note), built_in_name(name));
        let level = Words(&note).number_in("level #").or_else(|| leading_number(&note[Words(&note).find("* level")?]));
        let slot = level.filter(|level| (1..=MAX_SLOT_LEVEL).contains(level));
        let is_used = |word: &String| {
            word.is_empty()
                || NOTE_WORDS.split(' ').any(|it| it == word)
                || (slot.is_some() && leading_number(word) == slot)
        };
        let is_name = name.split(' ').count() <= MAX_NAME_WORDS
            && name.chars().all(|letter| letter.is_alphabetic() || " '/-".contains(letter));
        Listed {
            says_more: !note.iter().all(is_used) || !(known.is_some() || is_name),
            name: known.unwrap_or_else(|| name.to_owned()),
            slot,
            on_self: Words(&note).has("self"),
        }
    };
    pieces.iter().map(listed).filter(|spell| !spell.name.is_empty()).collect()
}

/// From "It casts one spell or another, using...". None unless each is built in, and the text rolls nothing itself.
///
/// With them come how often each is cast in a day, and the rest of the text.
fn cast_outright(text: &str, words: Words<'_>) -> (Vec<Listed>, Option<i64>, String) {
    let first_sentence = text.split(". ").next().unwrap_or_default();
    let verbs = [" casts ", " can innately cast ", " can cast "];
    let Some((subject, mut named)) = verbs.iter().find_map(|verb| first_sentence.split_once(verb)) else {
        return Default::default();
    };
    for end in
        [" using ", " requiring ", " in response", " on itself", " (spell save", " without ", " at will", " once "]
    {
        named = named.split(end).next().unwrap_or_default();
    }
    let spells = spells_in(&named.replace(" or ", ", ").replace("the ", "").replace(" spell", ""));
    let is_sure = spells.iter().all(|spell| built_in_name(&spell.name).is_some())
        && !Words(&words::split(subject)).has("if|when|whenever|,|and|while")
        && !words.0.iter().any(|word| words::is_dice(word));
    let on_self = first_sentence.contains(" on itself");
    if !is_sure {
        return Default::default();
    }
    let mut rest = text.replacen(named, " ", 1).replacen(" on itself", "", usize::from(on_self));
    // Spells that are joined by "or" would share their one use.
    let limits = [" once per long rest", " once per day", " once a day"];
    let limit = limits.into_iter().find(|limit| first_sentence.contains(limit) && !named.contains(" or "));
    if let Some(limit) = limit {
        rest = rest.replacen(limit, "", 1);
    }
    let spells = spells.into_iter().map(|spell| Listed { on_self: on_self || spell.on_self, ..spell });
    (spells.collect(), limit.map(|_| 1), rest)
}

fn built_in_name(name: &str) -> Option<String> {
    let (_, entry) = Edition::ALL.iter().find_map(|edition| srd::listed(*edition, Kind::Spell, name))?;
    Some(entry.get("name").to_owned())
}

fn add_once(list: &mut Vec<String>, name: String) {
    if !list.contains(&name) {
        list.push(name);
    }
}
