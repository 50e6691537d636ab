//! Exact distributions, found by playing every sequence of faces.

use std::collections::BTreeMap;

use tablehost_dice::{Mode, roll};

/// The chance of each total, as so many in `out_of`. Only for rolls that cannot go on for ever.
fn odds(notation: &str, mode: Mode, out_of: i64) -> BTreeMap<i64, i64> {
    let mut odds = BTreeMap::new();
    // (face, sides) for each throw, advanced like an odometer whose length follows the roll.
    let mut throws: Vec<(u32, u32)> = Vec::new();
    loop {
        let mut next = 0;
        let mut face = |sides| {
            if next == throws.len() {
                throws.push((1, sides));
            }
            next += 1;
            throws[next - 1].0
        };
        let total = roll(notation, mode, &mut face).expect(notation).total;
        let sequences: i64 = throws.iter().map(|(_, sides)| i64::from(*sides)).product();
        assert_eq!(out_of % sequences, 0, "{notation} has odds that are not in {out_of}ths");
        *odds.entry(total).or_default() += out_of / sequences;

        while throws.pop_if(|(face, sides)| face == sides).is_some() {}
        match throws.last_mut() {
            Some((face, _)) => *face += 1,
            None => return odds,
        }
    }
}

#[test]
fn small_rolls_have_their_textbook_odds() {
    // notation, lowest total, chances from there up
    let cases: &[(&str, i64, &[i64])] = &[
        ("2d6", 2, &[1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1]),
        ("4dF", -4, &[1, 4, 10, 16, 19, 16, 10, 4, 1]),
        ("4d6kh3", 3, &[1, 4, 10, 21, 38, 62, 91, 122, 148, 167, 172, 160, 131, 94, 54, 21]),
        ("4d6dh1", 3, &[21, 54, 94, 131, 160, 172, 167, 148, 122, 91, 62, 38, 21, 10, 4, 1]),
        ("1d6ro<3", 1, &[2, 2, 8, 8, 8, 8]),
        ("1d6min3max5", 3, &[3, 1, 2]),
        ("3d6>4", 0, &[64, 96, 48, 8]),
        ("(1d6-3)/2", -1, &[2, 2, 2]),
        ("abs(1d4-1d4)", 0, &[4, 6, 4, 2]),
        ("(1d2)d2", 1, &[2, 3, 2, 1]),
        ("{1d4,1d2}kh1", 1, &[1, 3, 2, 2]),
    ];
    for (notation, lowest, chances) in cases {
        let expected: BTreeMap<_, _> = (*lowest..).zip(chances.iter().copied()).collect();
        assert_eq!(odds(notation, Mode::Normal, chances.iter().sum()), expected, "{notation}");
    }
}

#[test]
fn a_mode_gives_the_better_or_the_worse_of_two_d20() {
    let better: BTreeMap<_, _> = (1..=20).map(|face| (face, 2 * face - 1)).collect();
    let worse: BTreeMap<_, _> = (1..=20).map(|face| (face, 41 - 2 * face)).collect();
    assert_eq!(odds("d20", Mode::Advantage, 400), better);
    assert_eq!(odds("d20", Mode::Disadvantage, 400), worse);
}
