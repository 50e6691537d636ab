//! Finds the separate actions in the free text of a stat block: `Bite +5, 2d6+3 piercing. Claw +5, 1d6 slashing`.

use dnd5e_rules::terms::Ability;
use tablehost_sdk::names;

use super::block::Action;
use super::clauses::{Clauses, condition_named};
use super::prose;
use super::words::{self, Words};
use crate::rules::names::ability;

const MAX_NAME_WORDS: usize = 4;
/// A piece that starts with one of these carries on the action before it.
const CONTINUING: &str = "hit melee ranged the if on each dc dd failure success reach range recharge until a an it \
    plus and or save target half escape for when while one in";

pub fn actions(text: &str) -> Vec<Action> {
    let mut found: Vec<(&str, String)> = Vec::new();
    let mut opens_line = true;
    for piece in text.split_inclusive(['\n', ';', '.', ',']) {
        let bare = piece.trim_start_matches([' ', '-', '*', '_', '•']);
        match (name_of(bare, opens_line), found.last_mut()) {
            (Some(name), _) => found.push((name, bare[name.len()..].to_owned())),
            (None, Some((_, body))) => *body += piece,
            (None, None) => found.push(("Attack", piece.to_owned())),
        }
        opens_line = piece.ends_with('\n') || (piece.ends_with(';') && !piece.trim().is_empty());
    }
    found.into_iter().filter_map(|(name, body)| action(name, &body)).collect()
}

/// The name that this piece starts with, if it begins an action.
fn name_of(piece: &str, opens_line: bool) -> Option<&str> {
    let is_end = |letter: char| letter.is_ascii_digit() || "+:(.,;\n*".contains(letter);
    let end = piece.find(is_end)?.min(piece.find(" DC").unwrap_or(usize::MAX));
    let name = piece[..end].trim_end_matches([' ', '-', '_']);
    let folded = names::fold(name);
    let first = folded.split(' ').next().filter(|first| !first.is_empty())?;
    let is_ability = Ability::NAMES.contains(&first) || (first.len() == 3 && ability(first).is_some());
    let continues = CONTINUING.split(' ').any(|word| word == first) || is_ability || condition_named(first).is_some();
    let has_numbers = !piece[end..].starts_with(['.', ',', ';', '\n']);
    let stands_out = name.starts_with(char::is_uppercase) || piece[end..].starts_with('+');
    let is_name = folded.split(' ').count() <= MAX_NAME_WORDS && !continues;
    (is_name && if has_numbers { stands_out || opens_line } else { stands_out && opens_line }).then_some(name)
}

fn action(name: &str, body: &str) -> Option<Action> {
    let body = body.trim_matches([' ', ':', '.', ',', ';', '*', '_', '\n', '\r']);
    let all = words::split(body);
    // What `save_monster` estimates from a challenge rating.
    let estimate = Words(&all).number_in("for about # damage").zip(Words(&all).number_in("# for about"));
    let exact = Clauses::parse(body);
    let (name, clauses, text) = match estimate {
        Some((damage, bonus)) => ("Attack", format!("{bonus:+} to hit, {damage}; that is a whole round's damage"), ""),
        None if exact.unread.is_empty() && (exact.to_hit.is_some() || exact.dc.is_some()) => (name, body.into(), ""),
        None => {
            let clauses = [vec![prose::action(body)], prose::usage(body).1].concat();
            (name, clauses.join(", ").trim_matches([',', ' ']).to_owned(), body)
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
