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
    assert!(names::without_number(text).is_none_or(|stem| folded.starts_with(&fold(&stem)) && fold(&stem) != folded));

    let same: Vec<usize> = (0..known.len()).filter(|&index| names::same(text, known[index])).collect();
    assert!(known.iter().all(|name| names::same(text, name) == names::same(name, text)));
    assert_eq!(names::check_free("foe", text, &known).is_err(), !same.is_empty());
    let typed = known.iter().position(|name| *name == text);
    match names::find("foe", text, &known) {
        Ok(found) if typed.is_some() => assert_eq!(Some(found), typed),
        Ok(found) => {
            assert!(same.is_empty() || same.contains(&found));
            let reversed: Vec<&str> = known.iter().rev().copied().collect();
            let again = names::find("foe", text, &reversed).map(|index| reversed[index]);
            assert_eq!(again.ok(), Some(known[found]), "the order of the names decided");
        }
        Err(refusal) => {
            assert!(typed.is_none() && same.len() != 1, "{refusal}");
            assert!(refusal.message().len() < 1_000 + 3 * lines.len(), "{refusal}");
        }
    }
});
