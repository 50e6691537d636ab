//! A name is found however it is capitalised or spaced, and never by a guess. The first line is what was said, and the
//! others are the names that there are.

#![no_main]

use tablehost_sdk::names::{self, fold};

libfuzzer_sys::fuzz_target!(|lines: &str| {
    let (text, known) = lines.split_once('\n').unwrap_or((lines, ""));
    let known: Vec<&str> = known.lines().collect();

    let folded = fold(text);
    assert_eq!(fold(&folded), folded, "a folded name is a key, which is folded again when it is looked up");
    assert!(folded.trim() == folded && !folded.contains("  "), "{folded:?}");
    for alike in [text.to_lowercase(), text.to_ascii_uppercase(), format!("\u{a0}{} ", text.replace(' ', " - "))] {
        assert_eq!(fold(&alike), folded, "{alike:?}");
    }
    assert!(names::without_number(text).is_none_or(|stem| folded.starts_with(&stem) && stem != folded));

    let same = known.iter().position(|name| *name == text).or(known.iter().position(|name| fold(name) == folded));
    assert_eq!(names::check_free("foe", text, &known).is_err(), same.is_some());
    match names::find("foe", text, &known) {
        Ok(found) if same.is_some() => assert_eq!(Some(found), same),
        Ok(found) => {
            let reversed: Vec<&str> = known.iter().rev().copied().collect();
            let again = names::find("foe", text, &reversed).map(|index| reversed[index]);
            assert_eq!(again.ok(), Some(known[found]), "the order of the names decided");
        }
        Err(refusal) => assert!(same.is_none() && refusal.message().len() < 1_000 + 3 * lines.len(), "{refusal}"),
    }
});
