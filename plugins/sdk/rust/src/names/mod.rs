//! Finds what a player meant by a name that was typed or spoken. It never acts on a guess.

mod spelling;
mod spoken;

pub(crate) use spelling::is_control;
use spelling::{Likeness, Spelling};

use crate::{Error, Result, ensure, refuse};

/// A shorter part fits too many names by accident.
const MIN_PART_CHARS: usize = 3;
/// How alike a name must be, from 0 to 1, to be suggested.
const MIN_SIMILARITY: f64 = 0.75;
/// Keeps a refusal short in a campaign with thousands of names.
const MAX_LISTED: usize = 60;
/// How much of an unknown name a refusal repeats.
const MAX_QUOTED_CHARS: usize = 200;

/// A text without its case, marks, ligatures, hyphens and spare spaces: `Sœur  Anne-Élise` is `soeur anne elise`.
///
/// Plugins store keys and search indexes in this form, so it never changes. Two names can fold alike, as ガル and カル
/// do: to compare names use [`same`].
pub fn fold(text: &str) -> String {
    Spelling::with_controls(text).folded
}

/// Whether these are one name: they fold alike, and their marks differ only by accents that one leaves out.
///
/// Elise is Élise. Bảo is not Báo, though Bao is either.
pub fn same(one: &str, other: &str) -> bool {
    Spelling::of(one).likeness(&Spelling::of(other)) >= Likeness::AccentsLeftOut
}

/// Every name that the whole text may be: as typed, else with the same marks, else the [`same`] name, else with
/// numbers as they are spoken ("goblin five").
pub fn matching(text: &str, names: &[&str]) -> Vec<usize> {
    if names.contains(&text) {
        return (0..names.len()).filter(|&index| names[index] == text).collect();
    }
    let (wanted, spellings) = (Spelling::of(text), spellings_of(names));
    let found = likest(&spellings, Likeness::AccentsLeftOut, &|name| wanted.likeness(name));
    if !found.is_empty() {
        return found;
    }
    let Some(digits) = spoken::in_digits(&wanted.folded) else { return found };
    likest(&spellings, Likeness::AccentsLeftOut, &|name| {
        if spoken::in_digits(&name.folded).as_ref() == Some(&digits) {
            likeness_of_stem(&digits, &wanted, name)
        } else {
            Likeness::Different
        }
    })
}

/// Which name the whole text is. None if it fits none, or several that are not written alike.
pub fn whole(text: &str, names: &[&str]) -> Option<usize> {
    let found = matching(text, names);
    let first = *found.first()?;
    if found.iter().all(|&index| names[index] == names[first]) { Some(first) } else { None }
}

/// The name without the number that tells namesakes apart, folded but with its marks: "Goblin 3" gives "goblin". None
/// if it has no number.
pub fn without_number(name: &str) -> Option<String> {
    let name = Spelling::with_controls(name);
    let stem = name.folded.trim_end_matches(|letter: char| letter.is_ascii_digit());
    let stem = stem.strip_suffix(" #").or_else(|| stem.strip_suffix(' '))?;
    Some(name.marked(stem.len()))
}

/// Every name that has the text as a part. "Goblin 1" is no part of "Goblin 12". If the text is the whole of several
/// names, only those.
pub fn containing(text: &str, names: &[&str]) -> Vec<usize> {
    let wholes = matching(text, names);
    if wholes.iter().any(|&index| names[index] != names[wholes[0]]) {
        return wholes;
    }
    let wanted = Spelling::of(text);
    if wanted.folded.chars().count() < MIN_PART_CHARS {
        return Vec::new();
    }
    let spellings = spellings_of(names);
    // A part with its accents says no more than one without them: "éli" fits both Élise and Elias.
    let found = likest(&spellings, Likeness::OtherAccents, &|name| {
        // A whole name with a wrong accent is as likely as a part of a longer name.
        if wanted.likeness(name) == Likeness::OtherAccents {
            return Likeness::AccentsLeftOut;
        }
        let at_each = places_of(&wanted.folded, &name.folded).map(|at| wanted.likeness_in(&wanted.folded, 0, name, at));
        at_each.max().unwrap_or(Likeness::Different).min(Likeness::AccentsLeftOut)
    });
    match spoken::in_digits(&wanted.folded) {
        Some(digits) if found.is_empty() && digits.contains(' ') => {
            likest(&spellings, Likeness::OtherAccents, &|name| match places_of(&digits, &name.folded).next() {
                Some(_) => likeness_of_stem(&digits, &wanted, name).min(Likeness::AccentsLeftOut),
                None => Likeness::Different,
            })
        }
        _ => found,
    }
}

fn spellings_of(names: &[&str]) -> Vec<Spelling> {
    names.iter().map(|name| Spelling::of(name)).collect()
}

/// The names that are most alike, if they are at least as alike as `least`.
fn likest(names: &[Spelling], least: Likeness, likeness: &dyn Fn(&Spelling) -> Likeness) -> Vec<usize> {
    let each: Vec<Likeness> = names.iter().map(likeness).collect();
    let best = each.iter().copied().fold(least, Likeness::max);
    (0..names.len()).filter(|&index| each[index] == best).collect()
}

/// Compares the marks on the words of `<words> <digits>`.
fn likeness_of_stem(in_digits: &str, one: &Spelling, other: &Spelling) -> Likeness {
    let stem = in_digits.rsplit_once(' ').map_or("", |(stem, _)| stem);
    match (one.folded.find(stem), other.folded.find(stem)) {
        (Some(at), Some(other_at)) => one.likeness_in(stem, at, other, other_at),
        _ => Likeness::AccentsLeftOut,
    }
}

/// Where a part starts in a name, wherever it ends neither inside a number nor inside a Hangul syllable.
fn places_of(part: &str, name: &str) -> impl Iterator<Item = usize> {
    let is_digit = |letter: char| letter.is_ascii_digit();
    let goes_on_a_syllable = |letter: char| matches!(letter, '\u{1160}'..='\u{11ff}');
    name.match_indices(part).map(|(at, _)| at).filter(move |at| {
        let rest = &name[at + part.len()..];
        let cuts_a_number = part.ends_with(is_digit) && rest.starts_with(is_digit);
        !cuts_a_number && !rest.starts_with(goes_on_a_syllable)
    })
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

/// Refuses a name that is the [`same`] as one of `taken`.
pub fn check_free(kind: &str, name: &str, taken: &[&str]) -> Result<()> {
    let wanted = Spelling::of(name);
    let is_same = |other: &&str| wanted.likeness(&Spelling::of(other)) >= Likeness::AccentsLeftOut;
    match taken.iter().copied().filter(is_same).collect::<Vec<_>>()[..] {
        [] => Ok(()),
        [other] => refuse!("The {kind} name {other} is taken. Choose another name, or update that {kind}."),
        ref all => refuse!("\"{name}\" fits more than one {kind}: {}. Say which, or choose another name.", list(all)),
    }
}

/// Refuses a text that is the whole of two different names, as "Bao" is of Bảo and Báo. It is for a text that may also
/// be a new name, and for a list that may spell one name in several ways.
pub fn check_one(kind: &str, text: &str, names: &[&str]) -> Result<()> {
    let mut different: Vec<&str> = Vec::new();
    for index in matching(text, names) {
        if !different.iter().any(|name| same(name, names[index])) {
            different.push(names[index]);
        }
    }
    ensure!(different.len() < 2, "\"{text}\" fits more than one {kind}: {}. Say which.", list(&different));
    Ok(())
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

    const APART: [[&str; 2]; 12] = [
        ["Bảo", "Báo"],
        ["Bào", "Báo"],
        ["Tuân", "Tuấn"],
        ["ガル", "カル"],
        ["バル", "パル"],
        ["Йван", "Иван"],
        ["कुल", "कूल"],
        ["ज़रा", "जरा"],
        ["ปู", "ปุ"],
        ["ข้าว", "ขาว"],
        ["민수", "민숙"],
        ["Ѓорѓи", "Горги"],
    ];

    #[test]
    fn names_that_differ_in_their_marks_stay_apart_composed_or_not() {
        use unicode_normalization::UnicodeNormalization;
        for pair in APART {
            assert_eq!(check_free("foe", pair[0], &pair[1..]), Ok(()));
            assert_eq!(whole(pair[0], &pair[1..]), None);
            let numbered = pair.map(|name| format!("Old {name} 2"));
            let numbered = [&*numbered[0], &*numbered[1]];
            for (index, name) in pair.into_iter().enumerate() {
                for typed in [name.nfc().collect(), name.nfd().collect(), name.to_uppercase()] {
                    assert_eq!(find("foe", &typed, &pair), Ok(index), "{typed}");
                    assert!(check_free("foe", &typed, &pair).is_err(), "{typed}");
                    for text in [format!("the second old {typed}"), format!("{typed} two"), format!("old {typed}")] {
                        assert_eq!(find("foe", &text, &numbered), Ok(index), "{text}");
                    }
                    assert_eq!(whole(&without_number(&format!("{typed} 3")).unwrap(), &pair), Some(index));
                }
            }
        }
    }

    #[test]
    fn accents_may_be_left_out() {
        for (bare, name) in
            [("elise", "Élise"), ("Bao", "Bảo"), ("Петр", "Пётр"), ("Νικος", "Νίκος"), ("דוד", "דָּוִד"), ("احمد", "أَحمد")]
        {
            assert!(same(bare, name) && same(name, bare), "{name}");
            assert_eq!((whole(bare, &[name]), whole(name, &[bare])), (Some(0), Some(0)), "{name}");
            assert!(check_free("foe", bare, &[name]).is_err(), "{name}");
        }
    }

    #[test]
    fn a_wrong_accent_is_forgiven_and_another_letter_only_suggested() {
        assert_eq!(find("foe", "Maèlle", &["Maëlle"]), Ok(0));
        assert_eq!(containing("Báo", &["Bào", "Baobab"]), [0, 1]);
        for (text, name) in [("Báo", "Bảo"), ("ガルム", "カルム"), ("민수", "민숙")] {
            let refusal = find("foe", text, &[name]).unwrap_err();
            assert!(refusal.message().contains(&format!("Did you mean {name}?")), "{refusal}");
        }
    }

    #[test]
    fn a_spelling_that_fits_two_is_refused_with_both() {
        for (text, names) in [
            ("bao", ["Bảo", "Báo", "Baobab"]),
            ("Le", ["Lê", "Lệ", "Leo"]),
            ("jean luc", ["Jean-Luc", "Jean Luc", "Jo"]),
        ] {
            let both = format!("fits more than one foe: {}, {}. Say which", names[0], names[1]);
            assert!(find("foe", text, &names).unwrap_err().message().contains(&both), "{text}");
            assert!(check_free("foe", text, &names).unwrap_err().message().contains(&both[..both.len() - 11]));
        }
    }

    #[test]
    fn two_spellings_of_one_name_are_not_two_names() {
        assert_eq!(check_one("player", "ZOE", &["Zoé", "zoé", "Tor"]), Ok(()));
        assert_eq!(check_one("player", "Ada", &["Bảo", "Báo"]), Ok(()));
        assert!(check_one("player", "Bao", &["Bảo", "Báo"]).is_err());
    }

    #[test]
    fn stored_keys_keep_their_form() {
        for (text, key) in [("Bảo", "bao"), ("ガル", "カル"), ("Йван", "иван"), ("Mi\u{7}ra", "mi\u{7}ra")]
        {
            assert_eq!(fold(text), key);
        }
    }

    #[test]
    fn a_name_is_found_without_its_control_characters() {
        for stored in ["Mi\u{7}ra Vale", "\u{202e}Mira Vale", "Mira\nVale", "Mira Va\u{9b}le\u{200f}"] {
            assert_eq!(whole("mira vale", &["Tor", stored]), Some(1), "{stored:?}");
        }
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
