//! Finds the separate actions in the free text of a stat block: `Bite +5, 2d6+3 piercing. Claw +5, 1d6 slashing`.

use dnd5e_rules::terms::Ability;
use tablehost_sdk::names;

use super::block::Action;
use super::clauses::{Clauses, condition_named};
use super::prose;
use super::words::{self, Words};
use crate::rules::names::ability;

const MAX_NAME_WORDS: usize = 4;
const MAX_PASTED_NAME_BYTES: usize = 200;
const ATTACK_OPENINGS: [&str; 8] = [
    "Melee Weapon",
    "Melee Spell",
    "Melee Attack",
    "Melee or",
    "Ranged Weapon",
    "Ranged Spell",
    "Ranged Attack",
    "Attaque ",
];
/// A piece that starts with one of these carries on the action before it.
const CONTINUING: &str = "hit melee ranged the if on each dc dd failure success reach range recharge until a an it \
    plus and or save target half escape for when while one in";

pub fn actions(text: &str) -> Vec<Action> {
    let mut found: Vec<(&str, String)> = Vec::new();
    for paragraph in paragraphs(text) {
        match pasted(paragraph) {
            named if named.is_empty() => add_typed(paragraph, &mut found),
            named => found.extend(named),
        }
    }
    found.into_iter().filter_map(|(name, body)| action(name, &body)).collect()
}

/// The lines of a text. A pasted action is one, though its page wrapped it.
fn paragraphs(text: &str) -> Vec<&str> {
    let (mut all, mut start, mut end, mut is_pasted) = (Vec::new(), 0, 0, false);
    for line in text.split_inclusive('\n') {
        let is_cut =
            !text[start..end].trim_end_matches(is_decoration).ends_with('.') || line.starts_with(char::is_lowercase);
        let opens_action = !line.starts_with(char::is_lowercase)
            && (line.contains(" +") && !line.contains(" + ") || !pasted(line).is_empty());
        if !is_pasted || !is_cut || opens_action {
            all.push(&text[start..end]);
            (start, is_pasted) = (end, !pasted(line).is_empty());
        }
        end += line.len();
    }
    all.push(&text[start..]);
    all
}

/// The actions of a line that is written as a book does: a name, a full stop, and sentences.
fn pasted(line: &str) -> Vec<(&str, String)> {
    let (mut found, mut start): (Vec<(&str, String)>, usize) = (Vec::new(), 0);
    let mut name = None;
    for (stop, _) in line.match_indices(['.', ':', '!']) {
        let (before, after) = (&line[start..stop], line[stop + 1..].trim_start_matches(is_decoration));
        let is_attack = ATTACK_OPENINGS.iter().any(|opening| after.starts_with(opening));
        let is_first = name.is_none() && before.len() <= MAX_PASTED_NAME_BYTES;
        let ends_name = is_first
            && if is_attack {
                is_attack_name(before)
            } else {
                line[stop..].starts_with('.') && is_title(before, after)
            };
        if ends_name {
            (name, start) = (Some(before), stop + 1);
        } else if is_attack && let Some((body, next)) = before.rsplit_once(". ") {
            match name {
                Some(name) => found.push((name.trim_matches(is_decoration), body.to_owned())),
                None => add_typed(&before[..body.len()], &mut found),
            }
            (name, start) = (Some(next), stop + 1);
        }
    }
    found.extend(name.map(|name| (name.trim_matches(is_decoration), line[start..].to_owned())));
    found
}

fn is_decoration(letter: char) -> bool {
    letter.is_whitespace() || "-*_•>#".contains(letter)
}

/// Anything can be the name of an attack, but for another attack.
fn is_attack_name(text: &str) -> bool {
    let all = words::split(text);
    let is_prose = text.contains(". ") && all.iter().any(|word| words::is_dice(word));
    !all.is_empty() && !is_prose
}

fn is_title(text: &str, after: &str) -> bool {
    let name = text.split('(').next().unwrap_or_default().trim_matches(is_decoration);
    let all = words::split(name);
    let has_figures =
        all.iter().any(|word| words::is_dice(word) || word.starts_with('+') || word == ":" || word == "dc");
    let is_capitalised = name.split(' ').all(|word| word.len() <= 4 || !word.starts_with(char::is_lowercase));
    let is_short = all.len() <= MAX_NAME_WORDS && all.first().is_some_and(|first| !continues(first));
    let opening = after.split('.').next().unwrap_or_default();
    let is_sentence = after.starts_with(char::is_uppercase) && !opening.contains('+') || opening.contains(" DC ");
    let is_shortened = ATTACK_OPENINGS
        .iter()
        .any(|it| after[opening.len()..].trim_start_matches(['.', ' ', '*', '_']).starts_with(it));
    name.starts_with(char::is_uppercase)
        && !has_figures
        && (is_capitalised || is_short)
        && is_sentence
        && !(is_shortened && opening.split(' ').count() <= MAX_NAME_WORDS)
        && !text.contains('+')
}

fn continues(word: &str) -> bool {
    let is_ability = Ability::NAMES.contains(&word) || (word.len() == 3 && ability(word).is_some());
    CONTINUING.split(' ').any(|known| known == word) || is_ability || condition_named(word).is_some()
}

/// Adds the terse actions of a line, or carries on the last one.
fn add_typed<'a>(line: &'a str, found: &mut Vec<(&'a str, String)>) {
    let mut opens_line = true;
    for piece in line.split_inclusive([';', '.', ',']) {
        let bare = piece.trim_start_matches([' ', '-', '*', '_', '•']);
        match (name_of(bare, opens_line), found.last_mut()) {
            (Some(name), _) => found.push((name, bare[name.len()..].to_owned())),
            (None, Some((_, body))) => *body += piece,
            (None, None) => found.push(("Attack", piece.to_owned())),
        }
        opens_line = piece.ends_with(';');
    }
}

/// The name that this piece starts with, if it begins an action.
fn name_of(piece: &str, opens_line: bool) -> Option<&str> {
    let is_end = |letter: char| letter.is_ascii_digit() || "+:(.,;\n*".contains(letter);
    let end = piece.find(is_end)?.min(piece.find(" DC").unwrap_or(usize::MAX));
    let name = piece[..end].trim_end_matches([' ', '-', '_']);
    let folded = names::fold(name);
    let first = folded.split(' ').next().filter(|first| !first.is_empty())?;
    let has_numbers = !piece[end..].starts_with(['.', ',', ';', '\n']);
    let stands_out = name.starts_with(char::is_uppercase) || piece[end..].starts_with('+');
    let is_name = folded.split(' ').count() <= MAX_NAME_WORDS && !continues(first);
    (is_name && if has_numbers { stands_out || opens_line } else { stands_out && opens_line }).then_some(name)
}

fn action(name: &str, body: &str) -> Option<Action> {
    let body = body.trim_matches([' ', ':', '.', ',', ';', '*', '_', '\n', '\r']);
    let all = words::split(body);
    // What `save_monster` estimates from a challenge rating.
    let estimate = Words(&all).number_in("for about # damage").zip(Words(&all).number_in("# for about"));
    let exact = Clauses::parse(body);
    let (name, usage) = prose::usage(name);
    let (name, clauses, text) = match estimate {
        Some((damage, bonus)) => ("Attack", format!("{bonus:+} to hit, {damage}; that is a whole round's damage"), ""),
        None if exact.unread.is_empty() && (exact.to_hit.is_some() || exact.dc.is_some()) => {
            (&*name, usage.iter().map(String::as_str).chain([body]).collect::<Vec<_>>().join(", "), "")
        }
        None => {
            let clauses = [vec![prose::action(body)], usage, prose::usage(body).1].concat();
            (&*name, clauses.join(", ").trim_matches([',', ' ']).to_owned(), body)
        }
    };
    (!body.is_empty()).then(|| Action { key: "action", name: name.to_owned(), clauses, text: text.to_owned() })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_typed_action_is_found() {
        let line =
            |action: &Action| format!("{}: {}", action.name, action.clauses).trim_end_matches([':', ' ']).to_owned();
        let two = "Bite: +5 to hit, 2d6+3 piercing/Claw: +4 to hit, 1d6 slashing";
        for (text, found) in [
            ("Bite +5, 2d6+3 piercing. Claw +4, 1d6 slashing.", two),
            ("Bite +5 (2d6+3 piercing), Claw +4 (1d6 slashing)", two),
            ("- Bite: +5 to hit for 2d6 + 3 piercing damage\n- Claw: +4 to hit, 1d6 slashing", two),
            (
                "**Bite.** Melee Weapon Attack: +5 to hit. Hit: 10 (2d6 + 3) piercing damage.\nClaw +4, 1d6 slashing",
                two,
            ),
            (
                "Multiattack: two bites; Frost Breath (Recharge 5-6): 15-ft cone, DC 12 CON, 4d6 cold, half on save",
                "Multiattack/Frost Breath: 15 ft cone, DC 12 CON, 4d6 cold, half on a save, recharge 5",
            ),
            ("Sting +3, 1d4 piercing, DC 11 Con or poisoned", "Sting: +3 to hit, 1d4 piercing, DC 11 CON, poisoned"),
        ] {
            assert_eq!(actions(text).iter().map(line).collect::<Vec<_>>().join("/"), found, "{text}");
        }
    }
}
