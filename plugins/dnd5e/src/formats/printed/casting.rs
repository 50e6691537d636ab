//! The spells that a monster casts, from the text of a trait or an action.

use dnd5e_rules::content::{Casting, Feature, MAX_SLOT_LEVEL, SpellGrant};
use dnd5e_rules::edition::Edition;
use dnd5e_rules::serial::Keyword;
use dnd5e_rules::terms::Ability;

use crate::compendium::words::{self, Words};
use crate::compendium::{Kind, leading_number, srd};

/// Of what stands before the colon in a list of spells.
const MAX_HEAD_BYTES: usize = 50;
/// A spell's DC is so much more than its bonus to hit.
const DC_BASE: i64 = 8;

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
}

/// Reads lines such as `2nd level (3 slots): one spell, another`, or a sentence that says which spells it casts.
///
/// They go to the block's `casting`, or to the feature if they have terms of their own. False if its text has none.
pub fn read(feature: &mut Feature, casting: &mut Option<Casting>) -> bool {
    let lists: Vec<(Allowance, &str)> = feature.text.lines().filter_map(list_in).collect();
    let all = words::split(&feature.text);
    let words = Words(&all);
    let dc = words.number_in("dc #");
    if lists.is_empty() || !all.iter().any(|word| word.contains("cast") || word.starts_with("spell")) {
        feature.casts = cast_outright(&feature.text, words).into_iter().map(Listed::grant).collect();
        if !feature.casts.is_empty() {
            feature.dc = dc.map(Into::into);
            casting.get_or_insert_with(|| figures(words));
        }
        return !feature.casts.is_empty();
    }
    let casting = casting.get_or_insert_default();
    if casting.known().next().is_none() {
        *casting = figures(words);
    }
    let has_own_terms = (dc.is_some() && dc != casting.dc) || feature.uses.is_some() || feature.recharge.is_some();
    for (allowance, line) in lists {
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
            match allowance {
                Allowance::Cantrip | Allowance::Slots(..) => add_once(&mut casting.spells, spell.name),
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
    if !feature.casts.is_empty() {
        feature.dc = dc.map(Into::into);
    }
    true
}

pub fn has_slots(text: &str) -> bool {
    text.lines().filter_map(list_in).any(|(allowance, _)| matches!(allowance, Allowance::Slots(..)))
}

/// Whether a line starts a list of spells.
pub fn is_list(line: &str) -> bool {
    list_in(line).is_some()
}

impl Listed {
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
    Some((allowance, listed))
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
    }
    let listed = |piece: &String| {
        let (name, note) = piece.split_once('(').unwrap_or((piece, ""));
        let name = name.trim_matches(|letter: char| !letter.is_alphanumeric());
        let note = words::split(note);
        let level = Words(&note).number_in("level #").or_else(|| leading_number(&note[Words(&note).find("* level")?]));
        Listed {
            name: built_in_name(name).unwrap_or_else(|| name.to_owned()),
            slot: level.filter(|level| (1..=MAX_SLOT_LEVEL).contains(level)),
            on_self: Words(&note).has("self only"),
        }
    };
    pieces.iter().map(listed).filter(|spell| !spell.name.is_empty()).collect()
}

/// From "It casts one spell or another, using...". None unless each is built in, and the text rolls nothing itself.
fn cast_outright(text: &str, words: Words<'_>) -> Vec<Listed> {
    let first_sentence = text.split(". ").next().unwrap_or_default();
    let verbs = [" casts ", " can innately cast ", " can cast "];
    let Some((subject, mut named)) = verbs.iter().find_map(|verb| first_sentence.split_once(verb)) else {
        return Vec::new();
    };
    for end in [" using ", " requiring ", " in response", " on itself", " (spell save", " without "] {
        named = named.split(end).next().unwrap_or_default();
    }
    let spells = spells_in(&named.replace(" or ", ", ").replace("the ", "").replace(" spell", ""));
    let is_sure = spells.iter().all(|spell| built_in_name(&spell.name).is_some())
        && !Words(&words::split(subject)).has("if|when|whenever|,|and|while")
        && !words.0.iter().any(|word| words::is_dice(word));
    let on_self = first_sentence.contains(" on itself");
    if is_sure { spells.into_iter().map(|spell| Listed { on_self, ..spell }).collect() } else { Vec::new() }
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
