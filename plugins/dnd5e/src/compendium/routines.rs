//! Reads which attacks a stat block makes as one action.

use tablehost_sdk::names;

use super::words::{self, Words};

const NUMBERS: [&str; 8] = ["one", "two", "three", "four", "five", "six", "seven", "eight"];
/// More attacks of one kind than any creature has heads.
const MAX_COUNT: usize = 20;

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

/// From `It makes three attacks: one with its bite and two with its claws`, or `two bites`. None for anything that
/// offers a choice, or that does not add up.
pub fn described(text: &str, attacks: &[&str]) -> Option<Vec<String>> {
    let all = words::split(text);
    let at = Words(&all).find("makes|make").unwrap_or(0);
    let mut sentence = Words(&all).span(at, Words(&all).sentence_end(at));
    if sentence.has("or|if|each|instead|either|can|melee|ranged") {
        return None;
    }
    let total = sentence.find("* attacks").and_then(|at| Some((at, count_in(sentence.at(at))?)));
    if let Some((at, _)) = total.filter(|(at, _)| matches!(sentence.at(at + 2), ":" | "," | "one" | "two")) {
        sentence = sentence.span(at + 2, usize::MAX);
    }
    let spelled: Vec<Vec<String>> = attacks.iter().map(|name| words::split(name)).collect();
    let (mut routine, mut count, mut at) = (Vec::new(), None, 0);
    while at < sentence.0.len() {
        let is_here = |name: &Vec<String>| {
            !name.is_empty() && (at..).zip(name).all(|(at, word)| singular(sentence.at(at)) == singular(word))
        };
        if let Some(index) = spelled.iter().position(is_here) {
            at += spelled[index].len();
            let times = sentence.at(at).strip_prefix('x').and_then(count_in);
            let times = if sentence.at(at) == "twice" { Some(2) } else { times };
            routine.extend(vec![attacks[index].to_owned(); times.or(count.take()).unwrap_or(1)]);
            continue;
        }
        if let Some(number) = count_in(sentence.at(at).trim_end_matches('x')).or(count_in(sentence.at(at))) {
            // The count before it was of something that is no attack.
            if count.replace(number).is_some() {
                return None;
            }
        }
        at += 1;
    }
    match (total, attacks) {
        (Some((_, total)), [only]) if routine.is_empty() => Some(vec![(*only).to_owned(); total]),
        (Some((_, total)), _) if routine.len() < total => None,
        _ if count.is_some() || routine.len() < 2 => None,
        _ => Some(routine),
    }
}

/// In digits or in letters.
pub fn count_in(word: &str) -> Option<usize> {
    let spelled = NUMBERS.iter().position(|number| *number == word).map(|index| index + 1);
    spelled.or(word.parse().ok()).filter(|count| (1..=MAX_COUNT).contains(count))
}

fn singular(word: &str) -> &str {
    word.trim_end_matches('s')
}

#[cfg(test)]
mod tests {
    use super::*;

    const ATTACKS: [&str; 3] = ["Bite", "Claw", "Tail Spike"];

    #[test]
    fn a_routine_is_read_whole_or_not_at_all() {
        for (text, routine) in [
            ("It may roar. It then makes three attacks: one with its bite and two with its claws.", "Bite Claw Claw"),
            ("The beast makes two tail spike attacks.", "Tail Spike Tail Spike"),
            ("It makes two attacks with its claws and one with its bite.", "Claw Claw Bite"),
            ("two bites", "Bite Bite"),
            ("bite and claw x2", "Bite Claw Claw"),
            ("It makes two attacks: one with its bite and one with its claws or tail spike.", ""),
            ("It makes three attacks: two with its claws and one with its horn.", ""),
            ("It makes two attacks.", ""),
        ] {
            assert_eq!(described(text, &ATTACKS).unwrap_or_default().join(" "), routine, "{text}");
        }
        assert_eq!(described("It makes two attacks.", &["Bite"]).unwrap(), ["Bite", "Bite"]);
        assert_eq!(listed("1 Bite + 1 Claws or 2 Bite", &ATTACKS).unwrap(), [["Bite", "Claw"], ["Bite", "Bite"]]);
        assert_eq!(listed("1 Bite + 2 Horn", &ATTACKS), None);
    }
}
