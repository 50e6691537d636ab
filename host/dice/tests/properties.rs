//! Generated notations against a separate, naive evaluator, and arbitrary text against the crate's promises.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use tablehost_dice::limits::{MAX_MAGNITUDE, MAX_READING};
use tablehost_dice::{Mode, Refusal, Roll, roll};

fn config(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(20), failure_persistence: None, ..ProptestConfig::default() }
}

/// The same faces for the same seed.
fn faces(mut state: u64) -> impl FnMut(u32) -> u32 {
    move |sides| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (state >> 33) as u32 % sides + 1
    }
}

#[derive(Clone, Debug)]
enum Tree {
    Number(i64),
    Dice(Pool),
    Binary(Box<Tree>, char, Box<Tree>),
}

#[derive(Clone, Debug)]
struct Pool {
    count: usize,
    sides: u32,
    /// `r` or `ro`, on faces below the number.
    reroll: Option<(&'static str, i64)>,
    /// `!` or `!!`.
    explode: Option<&'static str>,
    at_least: Option<i64>,
    select: Option<(&'static str, usize)>,
    success_above: Option<i64>,
}

impl Pool {
    fn text(&self) -> String {
        let modifiers = [
            self.reroll.map(|(name, below)| format!("{name}<{below}")),
            self.explode.map(str::to_owned),
            self.at_least.map(|bound| format!("mi{bound}")),
            self.select.map(|(name, count)| format!("{name}{count}")),
            self.success_above.map(|face| format!("cs>{face}")),
        ];
        format!("{}D{}{}", self.count, self.sides, modifiers.into_iter().flatten().collect::<String>())
    }

    fn value(&self, face: &mut dyn FnMut(u32) -> u32) -> i64 {
        let mut throw = || i64::from(face(self.sides));
        let mut first: Vec<i64> = (0..self.count).map(|_| throw()).collect();
        for die in &mut first {
            match self.reroll {
                Some(("ro", below)) if *die < below => *die = throw(),
                Some(("r", below)) => {
                    while *die < below {
                        *die = throw();
                    }
                }
                _ => {}
            }
        }
        let mut dice = Vec::new();
        for die in first {
            let mut run = vec![die];
            while self.explode.is_some() && run.last() == Some(&self.sides.into()) {
                run.push(throw());
            }
            dice.extend(if self.explode == Some("!!") { vec![run.iter().sum()] } else { run });
        }
        dice.iter_mut().for_each(|die| *die = self.at_least.unwrap_or(0).max(*die));
        dice.sort_unstable();
        let kept = match self.select {
            Some(("kh", count)) => &dice[dice.len() - count..],
            Some(("kl", count)) => &dice[..count],
            Some(("dh", count)) => &dice[..dice.len() - count],
            Some((_, count)) => &dice[count..],
            None => &dice[..],
        };
        kept.iter().map(|&die| self.success_above.map_or(die, |face| i64::from(die > face))).sum()
    }
}

impl Tree {
    fn precedence(&self) -> u8 {
        match self {
            Self::Binary(_, '+' | '-', _) => 1,
            Self::Binary(..) => 2,
            _ => 3,
        }
    }

    /// With no more brackets than it needs, so that the parser's precedence is put to work.
    fn text(&self) -> String {
        let operand = |tree: &Self, bracket: bool| if bracket { format!("({})", tree.text()) } else { tree.text() };
        match self {
            Self::Number(number) => number.to_string(),
            Self::Dice(pool) => pool.text(),
            Self::Binary(left, operator, right) => format!(
                "{} {operator} {}",
                operand(left, left.precedence() < self.precedence()),
                operand(right, right.precedence() <= self.precedence()),
            ),
        }
    }

    /// `None` on a division by zero. Eight small operands keep every value exact in a double.
    fn value(&self, face: &mut dyn FnMut(u32) -> u32) -> Option<f64> {
        match self {
            Self::Number(number) => Some(*number as f64),
            Self::Dice(pool) => Some(pool.value(face) as f64),
            Self::Binary(left, operator, right) => {
                let (left, right) = (left.value(face)?, right.value(face)?);
                match operator {
                    '+' => Some(left + right),
                    '-' => Some(left - right),
                    '*' => Some(left * right),
                    _ => (right != 0.0).then(|| (left / right).floor()),
                }
            }
        }
    }
}

fn trees(operators: &'static [char]) -> impl Strategy<Value = Tree> {
    use proptest::option::of;
    let pools = (
        3..6_usize,
        4..11_u32,
        of((select(&["r", "ro"]), 1..4_i64)),
        of(select(&["!", "!!"])),
        of(1..5_i64),
        of((select(&["kh", "kl", "dh", "dl"]), 1..3_usize)),
        of(0..8_i64),
    )
        .prop_map(|(count, sides, reroll, explode, at_least, select, success_above)| {
            Tree::Dice(Pool { count, sides, reroll, explode, at_least, select, success_above })
        });
    prop_oneof![(-9..10_i64).prop_map(Tree::Number), pools].prop_recursive(3, 8, 2, move |inner| {
        (inner.clone(), select(operators), inner)
            .prop_map(|(left, operator, right)| Tree::Binary(Box::new(left), operator, Box::new(right)))
    })
}

/// Dice followed by pieces of the grammar in any order, which reaches far more of the parser than random characters.
fn jumbles() -> impl Strategy<Value = String> {
    const PIECES: &str = "1|2|3|0|20|9007199254740991|d|d6|d20|dF|d%|+|-|*|/|(|)|(1d4)|{1d6,2}|,|[[|]]|[a]|#| |!|!!|p|x|\
                          e|r|ro|kh|kl|dl|k|min|max|cs|>|<=|=|ceil(|abs(|adv|-L|+2|/3|+3d4";
    let pieces = proptest::collection::vec(select(PIECES.split('|').collect::<Vec<_>>()), 0..6);
    (select(&["4d6", "d20", "3dF", ""]), pieces).prop_map(|(start, pieces)| start.to_owned() + &pieces.concat())
}

/// What holds for any text: a short refusal, or a bounded roll that its canonical notation repeats exactly.
fn check_promises(text: &str, mode: Mode, seed: u64) -> Result<(), TestCaseError> {
    match roll(text, mode, &mut faces(seed)) {
        Err(refusal) => prop_assert!(refusal.to_string().len() < 500),
        Ok(Roll { notation, total, mode, reading, .. }) => {
            let ending = format!(" = {total}");
            prop_assert!(total.abs() <= MAX_MAGNITUDE && reading.len() <= MAX_READING && reading.ends_with(&ending));
            prop_assert_eq!(reading.contains("advantage"), mode != Mode::Normal);
            let again = roll(&notation, mode, &mut faces(seed)).map(|again| (again.notation, again.reading));
            prop_assert_eq!(again, Ok((notation, reading)));
        }
    }
    Ok(())
}

proptest! {
    #![proptest_config(config(500))]

    #[test]
    fn totals_match_a_naive_evaluator(tree in trees(&['+', '-', '*', '/']), seed: u64) {
        let expected = tree.value(&mut faces(seed)).map(|value| value as i64).ok_or(Refusal::DivisionByZero);
        prop_assert_eq!(roll(&tree.text(), Mode::Normal, &mut faces(seed)).map(|rolled| rolled.total), expected);
        check_promises(&tree.text(), Mode::Normal, seed)?;
    }

    #[test]
    fn the_terms_of_a_sum_hold_every_throw_and_add_up(tree in trees(&['+', '-']), seed: u64) {
        let (mut face, mut thrown) = (faces(seed), 0);
        let rolled = roll(&tree.text(), Mode::Normal, &mut |sides| {
            thrown += 1;
            face(sides)
        })?;
        let terms = || rolled.terms.iter();
        let sum: i64 = terms().map(|term| i64::from(term.sign) * term.kept.unwrap_or(term.faces.iter().sum())).sum();
        prop_assert_eq!(sum, rolled.total);
        prop_assert_eq!(terms().filter(|term| term.sides > 0).map(|term| term.faces.len()).sum::<usize>(), thrown);
    }

    #[test]
    fn arbitrary_text_keeps_the_promises(text in any::<String>(), seed: u64) {
        check_promises(&text, Mode::Normal, seed)?;
    }
}

proptest! {
    #![proptest_config(config(10_000))]

    #[test]
    fn jumbled_notation_keeps_the_promises(text in jumbles(), seed: u64) {
        check_promises(&text, Mode::Normal, seed)?;
        check_promises(&text, Mode::Advantage, seed)?;
    }
}
