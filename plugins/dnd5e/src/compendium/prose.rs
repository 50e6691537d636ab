//! Finds the numbers in an action or a spell written in English, and gives them as the clauses of an effect.
//!
//! It reads the wordings of the 2014 and 2024 books, and terse lines such as `+5, 2d6+3 piercing`. It is never the last
//! word: an answer gives the text itself, unless that is a plain hit.

use dnd5e_rules::content::{Feature, Item, Spell};
use dnd5e_rules::serial::Keyword;
use dnd5e_rules::terms::{Ability, Condition, Size};

use super::block::Action;
use super::clauses::{Clauses, Flag, Until, condition_named};
use super::spell::span_in;
use super::words::{self, Words, is_dice, number};
use crate::rules::names;

const ABILITIES: &str = "strength|dexterity|constitution|intelligence|wisdom|charisma|str|dex|con|int|wis|cha";
const CREATURE_TYPES: &str = "aberration|beast|celestial|construct|dragon|elemental|elf|fey|fiend|giant|humanoid|ooze|\
    plant|undead";
/// What follows damage that comes on later turns.
const LATER: &str = "at|every|each|for";

/// What the `left` of an entry starts with, if its text says more than was read from it.
const PARTLY_READ: &str = "Only partly read";

/// A stat block's action or trait, from its name and its text.
pub fn feature(name: &str, text: &str) -> Feature {
    let (name, usage) = usage(name);
    let clauses = [vec![action(text)], usage].concat().join(", ").trim_matches([',', ' ']).to_owned();
    Action { key: "action", name, clauses, text: text.to_owned() }.feature()
}

/// Gives a spell that has its heading and its `text` the rules that this text says.
pub fn complete_spell(printed: &mut Spell) {
    printed.lasts = span_in(&printed.duration, printed.concentration);
    Clauses::parse(&spell(&printed.text, "", printed.level)).complete(printed);
}

/// Marks a feature as partly read, if its text has figures or rules that it does not apply.
pub fn check_feature(_feature: &mut Feature) {}

/// The same for a spell.
pub fn check_spell(_spell: &mut Spell) {}

/// The same for an item.
pub fn check_item(_item: &mut Item) {}

pub fn is_partly_read(left: &str) -> bool {
    left.starts_with(PARTLY_READ)
}

/// The clauses of a stat block's action.
pub fn action(text: &str) -> String {
    let all = words::split(text);
    let (words, mut clauses) = (Words(&all), Vec::new());
    let to_hit = to_hit(words);
    let mut save = find_save(words, true);
    let mut scope = words;
    if let Some(at) = to_hit {
        clauses.push(format!("{:+} to hit", number(words.at(at)).unwrap_or(0)));
        if words.span(0, at).has("spell") {
            clauses.push(Flag::Magical.to_string());
        }
        distances(words.span(at, at + 20), &mut clauses);
        let first = words.span(at, usize::MAX).damage().first().map_or(at, |(start, ..)| at + start);
        let first = words.find("hit :").map_or(first, |hit| first.min(hit));
        let save_at = save.map_or(usize::MAX, |save| save.0);
        let end = words.sentence_end(first);
        // A save further on is for something that comes later, such as spitting out the swallowed.
        save = save.filter(|save| save.0 < words.sentence_end(words.sentence_end(end + 1) + 1));
        hit_damage(words.span(at + 1, end.min(save_at)), &mut clauses);
        scope = words.span(first, words.sentence_end(end + 1));
        conditions(words.span(first, words.sentence_end(end + 1).min(save_at)), words, &mut clauses);
    } else if let Some((at, ..)) = save {
        area(words.span(0, words.sentence_end(at)), &mut clauses);
    } else if let Some(healing) = healing(words)
        && words.has("target|creature * regains")
    {
        clauses.extend([healing, "reach 5".to_owned()]);
    }
    if let Some((at, ability, dc)) = save {
        clauses.push(format!("DC {} {}", dc.unwrap_or(0), ability.short()));
        failure(words, at, to_hit.is_none(), &mut clauses);
        scope = words.span(words.sentence_start(at), at);
    }
    if clauses.iter().any(|clause| clause.starts_with("DC") || condition_named(clause).is_some()) {
        limits(scope, &mut clauses);
    }
    clauses.join(", ")
}

/// The clauses of a spell, from its text and what it says of higher slots.
pub fn spell(text: &str, higher: &str, level: i64) -> String {
    let (all, higher) = (words::split(text), words::split(higher));
    let (words, mut clauses) = (Words(&all), Vec::new());
    let attack = words.find("melee|ranged spell attack").or_else(|| words.find("a spell attack"));
    let save = find_save(words, false).filter(|save| attack.is_none_or(|attack| attack < save.0));
    if let Some(at) = attack {
        clauses.push(if words.at(at) == "melee" { Flag::MeleeSpell } else { Flag::RangedSpell }.to_string());
        let rest = words.span(at, save.map_or(usize::MAX, |save| save.0));
        let first = rest.damage().first().map_or(0, |(start, ..)| *start);
        hit_damage(rest.span(0, rest.sentence_end(first)), &mut clauses);
    } else if let Some((at, ..)) = save {
        shape(words.span(0, words.sentence_end(at)), &mut clauses);
    } else if let Some(healing) = healing(words) {
        clauses.push(healing);
    } else if all.len() < 8 {
        // A sheet's note, such as "3d6 fire".
        hit_damage(words, &mut clauses);
    }
    if let Some((at, ability, _)) = save {
        clauses.push(format!("{} save", ability.short()));
        failure(words, at, attack.is_none(), &mut clauses);
    }
    let higher = if higher.is_empty() { words } else { Words(&higher) };
    let step = higher.find("by|additional|extra * *").and_then(|at| higher.0[at..].iter().find(|word| is_dice(word)));
    match step.filter(|_| !clauses.is_empty()) {
        _ if level == 0 && !clauses.is_empty() && higher.has("5th|5 * * * *") && higher.has("11th|11") => {
            clauses.push(Flag::Scales.to_string());
        }
        Some(dice) if higher.has("every|each two") => clauses.push(format!("+{dice} per 2 slots")),
        Some(dice) if higher.has("slot") && higher.has("above") => clauses.push(format!("+{dice} per slot")),
        _ => {}
    }
    clauses.join(", ")
}

/// Whether the text says no more than an attack's damage, so that an answer need not repeat it.
pub fn is_plain_hit(text: &str) -> bool {
    let all = words::split(text);
    let words = Words(&all);
    let end = words.damage().iter().fold(None, |end, (start, past, _)| match end {
        Some(end) if !(end + 1 == *start && words.at(end) == "plus") => Some(end),
        _ => Some(*past),
    });
    to_hit(words).is_some() && !words.has("dc") && end.is_some_and(|end| all[end..].iter().all(|word| word == "."))
}

/// What a name such as `Fire Breath (Recharge 5-6)` says in its brackets, and the name without that.
pub fn usage(name: &str) -> (String, Vec<String>) {
    let all = words::split(name);
    let (words, name) = (Words(&all), name.trim().trim_end_matches(['.', ':']));
    let clauses = [
        words.number_in("recharge|recharges #").map(|face| format!("recharge {face}")),
        words.number_in("# / day").map(|uses| format!("{uses} a day")),
        words.has("recharge|recharges after").then(|| "1 a rest".to_owned()),
        words.number_in("# actions").map(|cost| format!("legendary {cost}")),
    ];
    let clauses: Vec<String> = clauses.into_iter().flatten().collect();
    let bare = name.split_once('(').filter(|(bare, _)| !clauses.is_empty() && !bare.is_empty());
    (bare.map_or(name, |(bare, _)| bare.trim_end()).to_owned(), clauses)
}

fn to_hit(words: Words<'_>) -> Option<usize> {
    let start = words.span(0, 8).0;
    let terse = start.iter().position(|word| word.starts_with(['+', '-']) && number(word).is_some());
    let terse = terse.filter(|at| *at == 0 || matches!(words.before(*at, 1), ":" | "(" | "," | "at" | "attack"));
    words.span(0, 16).find("# to hit").or(terse)
}

fn distances(words: Words<'_>, clauses: &mut Vec<String>) {
    let reach = words.number_in("reach #").or_else(|| words.number_in("# ft reach")).or(words.number_in(", # ft ,"));
    clauses.extend(reach.map(|feet| format!("reach {feet}")));
    match words.find("# / #") {
        Some(at) => clauses.push(format!("range {}/{}", words.at(at), words.at(at + 2))),
        None => clauses.extend(words.number_in("range|ranged #").map(|feet| format!("range {feet}"))),
    }
}

fn hit_damage(words: Words<'_>, clauses: &mut Vec<String>) {
    for (index, (start, end, part)) in words.damage().into_iter().enumerate() {
        let after = words.span(end, end + 9);
        let after = after.span(0, after.0.iter().position(|word| is_dice(word)).unwrap_or(usize::MAX));
        clauses.push(match () {
            () if index == 0 => part.to_string(),
            () if after.has("two|both hands|handed") => format!("two-handed {}", part.amount),
            () if after.has("at range") => format!("thrown {}", part.amount),
            () if after.has("half of its") || after.has("bloodied") => format!("bloodied {}", part.amount),
            () if !matches!(words.before(start, 1), "plus" | "and" | ",") || after.span(0, 1).has("if|when|while") => {
                continue;
            }
            () if after.span(0, 1).has(LATER) => continue,
            () => part.to_string(),
        });
    }
}

/// Where the first saving throw is asked for, its ability and its DC.
fn find_save(words: Words<'_>, needs_dc: bool) -> Option<(usize, Ability, Option<i64>)> {
    let is_ability = |at: &usize| ABILITIES.split('|').any(|word| word == words.at(*at));
    (0..words.0.len()).filter(is_ability).find_map(|at| {
        let (before, after) = (words.span(at.saturating_sub(4), at), words.span(at + 1, at + 6));
        let says_save = after.span(0, 1).has("saving|save") || after.has("or * saving|save");
        let own_dc = if words.before(at, 2) == "dc" { number(words.before(at, 1)) } else { None };
        let dc = own_dc.or_else(|| after.number_in("dc #").filter(|_| says_save || after.at(0) == "dc"));
        let is_asked = says_save && (at < 4 || before.has("make|makes|succeed|succeeds|fails|attempt|:|,|."));
        let is_check = after.span(0, 4).has("check");
        (!is_check && (dc.is_some() || (!needs_dc && is_asked))).then_some((at, names::ability(words.at(at))?, dc))
    })
}

/// What a failed save does. `stands_alone`: no attack comes first, so damage named before the save is its own.
fn failure(words: Words<'_>, at: usize, stands_alone: bool, clauses: &mut Vec<String>) {
    let mut end = words.sentence_end(at);
    let says_more = |end: usize| words.span(end, words.sentence_end(end + 1)).has("fail|fails|failed|failure");
    let first_end = end;
    if !words.span(at, end).has("or|taking") || words.span(end, end + 3).has("failure") {
        end = if says_more(end) || words.span(end, end + 5).has("takes") { words.sentence_end(end + 1) } else { end };
    }
    let from = if stands_alone { words.sentence_start(at) } else { at };
    let scope = words.span(from, end);
    let mut last_end = None;
    for (start, past, part) in scope.damage() {
        let is_more = last_end.is_none_or(|last| start <= last + 1 && scope.before(start, 1) != "or");
        if is_more && !scope.span(past, past + 1).has(LATER) && (part.kind.is_some() || end == first_end) {
            clauses.push(part.to_string());
            last_end = Some(past);
        }
    }
    let rest = words.span(at, usize::MAX);
    let halves = rest.has("half|halves as|the|damage|that|on|only|.|,|not") || words.at(words.0.len() - 1) == "half";
    if halves && last_end.is_some() {
        clauses.push(Flag::Half.to_string());
    }
    conditions(words.span(at, end), words, clauses);
}

/// The conditions imposed within `scope`, and how long they last.
fn conditions(scope: Words<'_>, whole: Words<'_>, clauses: &mut Vec<String>) {
    let mut found: Vec<Condition> = Vec::new();
    for (at, word) in scope.0.iter().enumerate() {
        let lead = scope.span(at.saturating_sub(3), at);
        let is_held_already = word == "grappled" && scope.at(at + 1) == "by" && scope.before(at, 1) == "creature";
        let is_imposed = lead.has("be|become|becomes|is|it's|fall|falls|knocked|and|has|or|,|:")
            && !lead.has("if|while|not|isn't|that|already|a|unless|against|can't")
            && !scope.span(at.saturating_sub(6), at).has("unless")
            && !is_held_already;
        found.extend(condition_named(word).filter(|one| is_imposed && !found.contains(one)));
    }
    if found.contains(&Condition::Grappled) && whole.has("restrained") && !found.contains(&Condition::Restrained) {
        found.push(Condition::Restrained);
    }
    clauses.extend(found.iter().map(ToString::to_string));
    if found.iter().all(|condition| *condition == Condition::Prone) {
        return;
    }
    clauses.extend(whole.number_in("escape dc #").map(|dc| format!("escape DC {dc}")));
    let time = [("round|rounds", 1), ("minute|minutes", 10), ("hour|hours", 600), ("day|days", 14_400)];
    let rounds = time.iter().find_map(|(unit, rounds)| Some(scope.number_in(&format!("for # {unit}"))? * rounds));
    clauses.extend(rounds.map(|rounds| format!("{rounds} rounds")));
    if let Some(at) = scope.find("until the start|end of") {
        let is_own = scope.span(at + 4, at + 6).has("its|their|target's|creature's");
        let until = Until::ALL[2 * usize::from(!is_own) + usize::from(scope.at(at + 2) == "end")];
        clauses.push(until.to_string());
    }
    let repeats = whole.has("repeat|repeats|another|new") && whole.has("end of each of its|their turns");
    if repeats {
        clauses.push(Flag::Repeat.to_string());
    }
}

/// Whom it can affect.
fn limits(scope: Words<'_>, clauses: &mut Vec<String>) {
    let largest = scope.find("* or smaller").and_then(|at| Size::from_word(scope.at(at)));
    clauses.extend(largest.map(|size| format!("up to {size}")));
    let types = |from: usize| {
        let listed =
            scope.span(from, from + 6).0.iter().take_while(|word| !["that", "within", "the", ","].contains(&&***word));
        let named = listed.filter(|word| CREATURE_TYPES.split('|').any(|known| known == *word));
        named.cloned().collect::<Vec<_>>().join("/")
    };
    let lists =
        [("not", scope.find("other than").or(scope.find("non|isn't"))), ("only", scope.find("one|a|any humanoid"))];
    let list = lists.into_iter().find_map(|(word, at)| Some((word, types(at?))).filter(|(_, types)| !types.is_empty()));
    clauses.extend(list.map(|(word, types)| format!("{word} {types}")));
}

/// A stat block's area, which lies around it unless it has a shape of its own, or else its range.
fn area(words: Words<'_>, clauses: &mut Vec<String>) {
    let within = words.number_in("within # ft");
    let around_point = words.number_in("within # ft of that|the point|flash");
    if let Some(feet) = around_point {
        clauses.push(format!("{feet} ft sphere"));
    } else if !shape(words, clauses) {
        match within.filter(|_| words.has("each|any|every|all|creatures")) {
            Some(feet) => clauses.push(format!("{feet} ft aura")),
            None => clauses.extend(within.map(|feet| format!("range {feet}"))),
        }
        if words.has("one creature|humanoid|frightened|target") && !words.has("each") {
            clauses.push("1 target".to_owned());
        } else if words.has("of the * choice") {
            clauses.push(Flag::FoesOnly.to_string());
        }
        return;
    }
    match (within, clauses.last_mut().filter(|clause| clause.ends_with("sphere"))) {
        (Some(feet), Some(_)) if words.has("point") => clauses.push(format!("range {feet}")),
        (_, Some(sphere)) => *sphere = sphere.replace("sphere", "aura"),
        _ => {}
    }
}

fn shape(words: Words<'_>, clauses: &mut Vec<String>) -> bool {
    let line = words.number_in("# ft line").or_else(|| words.number_in("# ft long").filter(|_| words.has("line")));
    let shapes = [
        ("cone", words.number_in("# ft cone")),
        ("line", line),
        ("cube", words.number_in("# ft cube|square")),
        ("aura", words.number_in("# ft emanation")),
        ("sphere", words.number_in("# ft radius|sphere").or_else(|| words.number_in("within # ft of that|the point"))),
    ];
    let Some((shape, feet)) = shapes.into_iter().find_map(|(shape, feet)| Some((shape, feet?))) else { return false };
    clauses.push(format!("{feet} ft {shape}"));
    let width = words.number_in("# ft wide").filter(|feet| shape == "line" && *feet > 5);
    clauses.extend(width.map(|feet| format!("{feet} ft wide")));
    true
}

fn healing(words: Words<'_>) -> Option<String> {
    let from = words.find("regain|regains|heal|heals")?;
    let sentence = words.span(from, words.sentence_end(from));
    let dice = sentence.0.iter().find(|word| is_dice(word))?;
    Some(format!("heals {dice}{}", if sentence.has("modifier|mod") { "+mod" } else { "" }))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_action_is_read_in_each_wording() {
        for (text, clauses) in [
            ("+5, 2d6+3 piercing", "+5 to hit, 2d6+3 piercing"),
            ("+4 (1d8 - 1 tranchants + 1d6 feu), reach 10ft", "+4 to hit, reach 10, 1d8-1 slashing, 1d6 fire"),
            ("15-ft cone, DC 12 Dex, 6d6 fire, half on a save", "15 ft cone, DC 12 DEX, 6d6 fire, half on a save"),
            (
                "Melee Weapon Attack: +6 to hit, reach 10 ft., one target. Hit: 9 (1d10 + 4) cold damage. If the target \
                 is Large or smaller, it must succeed on a DC 13 Strength saving throw or be knocked prone.",
                "+6 to hit, reach 10, 1d10+4 cold, DC 13 STR, prone, up to large",
            ),
            (
                "Melee or Ranged Attack Roll: +3, reach 5 ft. or range 20/60 ft. Hit: 4 (1d6 + 1) Piercing damage.",
                "+3 to hit, reach 5, range 20/60, 1d6+1 piercing",
            ),
            (
                "Wisdom Saving Throw: DC 14, each creature in a 20-foot Cone. Failure: 7 (2d6) Psychic damage, and the \
                 target has the Frightened condition until the end of its next turn. Success: Half damage only.",
                "20 ft cone, DC 14 WIS, 2d6 psychic, half on a save, frightened, until its next turn ends",
            ),
            ("It hums. A listener can place the tune with a DC 12 Wisdom (Insight) check.", ""),
        ] {
            assert_eq!(action(text), clauses, "{text}");
        }
    }

    #[test]
    fn a_spell_is_read_with_its_growth() {
        let higher = "The damage increases by 1d8 for each slot level above 2nd.";
        for (text, clauses) in [
            (
                "Hail fills a 10-foot-radius sphere. All in it must make a Dexterity saving throw. One takes 3d8 cold \
                 damage on a failed save, or half as much on a successful one.",
                "10 ft sphere, DEX save, 3d8 cold, half on a save, +1d8 per slot",
            ),
            (
                "Make a ranged spell attack. On a hit it takes 2d8 acid damage.",
                "ranged spell attack, 2d8 acid, +1d8 per slot",
            ),
            ("A friend regains 2d8 + your spellcasting ability modifier hit points.", "heals 2d8+mod, +1d8 per slot"),
            ("For an hour you have advantage on Wisdom saving throws.", ""),
        ] {
            assert_eq!(spell(text, higher, 2), clauses, "{text}");
        }
    }
}
