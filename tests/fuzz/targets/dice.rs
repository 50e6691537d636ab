//! Any text is refused briefly, or gives a bounded roll that lists every throw and that its notation repeats.

#![no_main]

use tablehost_dice::limits::{MAX_MAGNITUDE, MAX_READING, MAX_SIDES, MAX_THROWS};
use tablehost_dice::{Mode, Refusal, Roll, roll};

/// Dice that always explode or are always rerolled reach limits that fair ones do not.
#[derive(Clone, Copy)]
enum Luck {
    Fair,
    Highest,
    Lowest,
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    check(text, Mode::Normal, Luck::Fair);
    check(text, Mode::Advantage, Luck::Fair);
    check(text, Mode::Normal, if text.len().is_multiple_of(2) { Luck::Highest } else { Luck::Lowest });
});

fn check(text: &str, mode: Mode, luck: Luck) {
    let (rolled, throws) = match throw(text, mode, luck) {
        Ok(thrown) => thrown,
        Err(refusal) => return assert!(refusal.to_string().chars().count() < 500, "{refusal}"),
    };
    let Roll { notation, total, mode, terms, reading } = rolled;
    assert!(total.abs() <= MAX_MAGNITUDE && throws <= MAX_THROWS);
    assert!(reading.len() <= MAX_READING && reading.ends_with(&format!(" = {total}")), "{reading}");
    assert!(!reading.contains('\n'), "{reading}");

    let dice = || terms.iter().filter(|term| term.sides > 0);
    assert_eq!(dice().map(|term| term.faces.len()).sum::<usize>(), throws, "{reading}");
    for term in dice() {
        let faces = if term.fate { -1..=1 } else { 1..=i64::from(term.sides) };
        assert!(term.faces.iter().all(|face| faces.contains(face)), "{term:?}");
        assert!(term.dropped.iter().all(|index| *index < term.faces.len()), "{term:?}");
    }
    if !notation.contains(['*', '/', '(']) {
        let worth = terms.iter().map(|term| i64::from(term.sign) * term.kept.unwrap_or(term.faces.iter().sum()));
        assert_eq!(worth.sum::<i64>(), total, "{reading}");
    }

    match throw(&notation, mode, luck) {
        Ok((again, _)) => assert_eq!((again.notation, again.reading), (notation, reading)),
        // Spelling out `d6` as `1d6` can take a text over the limit.
        Err(_) if notation.len() > tablehost_dice::limits::MAX_LENGTH => {}
        Err(refusal) => panic!("{notation} is not read back: {refusal}"),
    }
}

fn throw(text: &str, mode: Mode, luck: Luck) -> Result<(Roll, usize), Refusal> {
    let (mut rng, mut throws) = (fastrand::Rng::with_seed(1), 0);
    let rolled = roll(text, mode, &mut |sides| {
        assert!((1..=MAX_SIDES).contains(&sides));
        throws += 1;
        match luck {
            Luck::Fair => rng.u32(1..=sides),
            Luck::Highest => sides,
            Luck::Lowest => 1,
        }
    })?;
    Ok((rolled, throws))
}
