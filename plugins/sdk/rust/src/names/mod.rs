//! Finds what a player meant by a name that was typed or spoken. It never acts on a guess.

mod spoken;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::canonical_combining_class;

use crate::{Error, Result, refuse};

/// A shorter part fits too many names by accident.
const MIN_PART_CHARS: usize = 3;
/// How alike a name must be, from 0 to 1, to be suggested.
const MIN_SIMILARITY: f64 = 0.75;
/// Keeps a refusal short in a campaign with thousands of names.
const MAX_LISTED: usize = 60;
/// How much of an unknown name a refusal repeats.
const MAX_QUOTED_CHARS: usize = 200;

/// A text without its case, accents, ligatures, hyphens and spare spaces: `Sœur  Anne-Élise` is `soeur anne elise`.
pub fn fold(text: &str) -> String {
    let mut folded = String::with_capacity(text.len());
    if text.is_ascii() {
        text.chars().for_each(|letter| push_folded(&mut folded, letter.to_ascii_lowercase()));
    } else {
        let letters = text.nfkd().filter(|letter| canonical_combining_class(*letter) == 0);
        letters.flat_map(char::to_lowercase).for_each(|letter| push_folded(&mut folded, letter));
    }
    folded.truncate(folded.trim_end().len());
    folded
}

fn push_folded(folded: &mut String, letter: char) {
    match letter {
        'a'..='z' => folded.push(letter),
        'œ' => folded.push_str("oe"),
        'æ' => folded.push_str("ae"),
        'ß' => folded.push_str("ss"),
        'ø' => folded.push('o'),
        'ł' => folded.push('l'),
        'ς' => folded.push('σ'),
        '‘' | '’' | 'ʼ' => folded.push('\''),
        // Invisible: a soft hyphen, a zero-width space, a byte order mark.
        '\u{ad}' | '\u{200b}' | '\u{feff}' => {}
        _ if letter.is_whitespace() || matches!(letter, '-' | '\u{2010}'..='\u{2015}') => {
            if !folded.is_empty() && !folded.ends_with(' ') {
                folded.push(' ');
            }
        }
        _ => folded.push(letter),
    }
}

/// Which name the text is: as typed, else folded, else with numbers as they are spoken ("goblin five").
pub fn whole(text: &str, names: &[&str]) -> Option<usize> {
    if let Some(exact) = names.iter().position(|name| *name == text) {
        return Some(exact);
    }
    let wanted = fold(text);
    let folded: Vec<String> = names.iter().map(|name| fold(name)).collect();
    folded.iter().position(|name| *name == wanted).or_else(|| {
        let wanted = spoken::in_digits(&wanted)?;
        let mut same = (0..names.len()).filter(|&index| spoken::in_digits(&folded[index]).as_ref() == Some(&wanted));
        same.next().filter(|_| same.next().is_none())
    })
}

/// The folded name without the number that tells namesakes apart: "Goblin 3" gives "goblin". None if it has none.
pub fn without_number(name: &str) -> Option<String> {
    let folded = fold(name);
    let stem = folded.trim_end_matches(|letter: char| letter.is_ascii_digit());
    let stem = stem.strip_suffix(" #").or_else(|| stem.strip_suffix(' '))?;
    Some(stem.to_owned())
}

/// Every name that has the text as a part. "Goblin 1" is no part of "Goblin 12".
pub fn containing(text: &str, names: &[&str]) -> Vec<usize> {
    let wanted = fold(text);
    if wanted.chars().count() < MIN_PART_CHARS {
        return Vec::new();
    }
    let folded: Vec<String> = names.iter().map(|name| fold(name)).collect();
    let having = |part: &str| (0..names.len()).filter(|&index| has_part(&folded[index], part)).collect::<Vec<_>>();
    match (having(&wanted), spoken::in_digits(&wanted)) {
        (none, Some(digits)) if none.is_empty() && digits.contains(' ') => having(&digits),
        (found, _) => found,
    }
}

fn has_part(name: &str, part: &str) -> bool {
    let is_digit = |letter: char| letter.is_ascii_digit();
    name.match_indices(part).any(|(at, _)| !(part.ends_with(is_digit) && name[at + part.len()..].starts_with(is_digit)))
}

/// The name that the text is, else the only one that contains it. `kind` is what a refusal calls one: "character".
pub fn find(kind: &str, text: &str, names: &[&str]) -> Result<usize> {
    if let Some(index) = whole(text, names) {
        return Ok(index);
    }
    match containing(text, names)[..] {
        [only] => Ok(only),
        _ => Err(unknown(kind, &[text], names)),
    }
}

/// The refusal for texts that fit no name or several. It suggests a close name, and lists those there are.
pub fn unknown(kind: &str, texts: &[&str], names: &[&str]) -> Error {
    let mut sentences: Vec<String> = texts.iter().take(MAX_LISTED).map(|text| why_not(kind, text, names)).collect();
    sentences.push(if names.is_empty() { "There is none yet.".to_owned() } else { format!("Known: {}.", list(names)) });
    Error::new(sentences.join(" "))
}

fn why_not(kind: &str, text: &str, names: &[&str]) -> String {
    let quoted: String = text.chars().take(MAX_QUOTED_CHARS).collect();
    let fitting: Vec<&str> = containing(text, names).into_iter().map(|index| names[index]).collect();
    if fitting.len() > 1 {
        return format!("\"{quoted}\" fits more than one {kind}: {}. Say which.", list(&fitting));
    }
    match closest(&quoted, names) {
        Some(name) => format!("No {kind} is called \"{quoted}\". Did you mean {name}?"),
        None => format!("No {kind} is called \"{quoted}\"."),
    }
}

/// The name most like the text, if one is close: to suggest, never to act on.
pub fn closest<'a>(text: &str, names: &[&'a str]) -> Option<&'a str> {
    let wanted = fold(text);
    let similarity = |name: &str| {
        let name = fold(name);
        let parts = name.split(' ').chain([name.as_str()]);
        parts.map(|part| strsim::normalized_damerau_levenshtein(&wanted, part)).fold(0.0, f64::max)
    };
    let scored = names.iter().rev().map(|name| (similarity(name), *name));
    scored.filter(|(score, _)| *score >= MIN_SIMILARITY).max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, name)| name)
}

/// Refuses a name that folds to one of `taken`.
pub fn check_free(kind: &str, name: &str, taken: &[&str]) -> Result<()> {
    let wanted = fold(name);
    match taken.iter().find(|other| fold(other) == wanted) {
        Some(other) => refuse!("The {kind} name {other} is taken. Choose another name, or update that {kind}."),
        None => Ok(()),
    }
}

/// Names for a sentence, joined by commas. A very long list says how many it leaves out.
pub fn list<S: AsRef<str>>(names: &[S]) -> String {
    let shown = names.iter().take(MAX_LISTED).map(AsRef::as_ref).collect::<Vec<_>>().join(", ");
    match names.len().saturating_sub(MAX_LISTED) {
        0 => shown,
        more => format!("{shown} and {more} more"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn folding_keeps_only_what_a_listener_hears() {
        for (text, folded) in [
            ("  Élodie ", "elodie"),
            ("E\u{301}lodie", "elodie"),
            ("Sœur  Maëlle", "soeur maelle"),
            ("Fer-Rouge", "fer rouge"),
            ("D’Artagnan", "d'artagnan"),
            ("STRAẞE", "strasse"),
            ("Ｇｏｂｌｉｎ\u{a0}２", "goblin 2"),
            ("竜の巣", "竜の巣"),
        ] {
            assert_eq!(fold(text), folded, "{text}");
        }
    }

    #[test]
    fn a_text_finds_the_one_name_it_means() {
        let names = ["Goblin 5", "Goblin 12", "Goblin 21", "Sœur Maëlle", "Wolf", "Dire Wolf", "Cave Troll 2", "Seven"];
        for (text, meant) in [
            ("goblin five", Some("Goblin 5")),
            ("goblin number 5", Some("Goblin 5")),
            ("Goblin #5", Some("Goblin 5")),
            ("goblin5", Some("Goblin 5")),
            ("the fifth goblin", Some("Goblin 5")),
            ("goblin douze", Some("Goblin 12")),
            ("goblin twenty-one", Some("Goblin 21")),
            ("goblin vingt et un", Some("Goblin 21")),
            ("troll two", Some("Cave Troll 2")),
            ("soeur", Some("Sœur Maëlle")),
            ("WOLF", Some("Wolf")),
            ("dire", Some("Dire Wolf")),
            ("seven", Some("Seven")),
            ("goblin 1", None),
            ("goblin two", None),
            ("goblin", None),
            ("wo", None),
            ("two", None),
        ] {
            assert_eq!(find("foe", text, &names).ok().map(|index| names[index]), meant, "{text}");
        }
    }

    #[test]
    fn names_that_fold_alike_are_told_apart_as_typed() {
        assert_eq!(whole("Jean Luc", &["Jean-Luc", "Jean Luc"]), Some(1));
    }

    #[test]
    fn a_refusal_suggests_and_lists() {
        let refusal = find("character", "Thron", &["Thorn Oakfist", "Mira"]).unwrap_err();
        assert_eq!(
            refusal.message(),
            "No character is called \"Thron\". Did you mean Thorn Oakfist? Known: Thorn Oakfist, Mira."
        );
    }
}
