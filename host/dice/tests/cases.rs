//! The grammar as data: spellings, rolls with scripted faces, refusals and limits.

use serde_json::json;
use tablehost_dice::limits::{MAX_DEPTH, MAX_DICE, MAX_LENGTH, MAX_MAGNITUDE, MAX_READING, MAX_SIDES, MAX_THROWS};
use tablehost_dice::{Mode, Refusal, Roll, roll};

/// Rolls with exactly these faces: one too many or too few fails the test.
fn scripted(notation: &str, mode: Mode, faces: &[u32]) -> Roll {
    let mut faces = faces.iter().copied();
    let mut face =
        |sides| faces.next().filter(|face| *face <= sides).unwrap_or_else(|| panic!("{notation}: d{sides}?"));
    let rolled = roll(notation, mode, &mut face).unwrap_or_else(|refusal| panic!("{notation}: {refusal}"));
    assert_eq!(faces.next(), None, "{notation} left a face unused");
    rolled
}

/// Rolls with faces that count upwards, so that every explosion and reroll ends.
fn cycling(notation: &str, mode: Mode) -> Result<Roll, Refusal> {
    let mut thrown = 0;
    roll(notation, mode, &mut |sides| {
        thrown += 1;
        thrown % sides + 1
    })
}

#[test]
fn every_dialect_reads_to_one_canonical_spelling() {
    let cases: &[(&str, &[&str])] = &[
        ("1d20", &["d20", "1D20", "+d20", "a d20", "un dé à 20 faces", "one d twenty", "((1d20))", "dé vingt"]),
        ("2d6", &["2W6", "2 d 6", "2 dés 6", "2 DÉS de 6", "2 de\u{301}s 6", "deux d six", "２ｄ６", "7 (2d6)"]),
        ("1d100", &["d%", "1d%", "d one hundred", "un dé cent"]),
        ("1d18", &["un dé dix-huit"]),
        ("4dF+2", &["4df+2", "4 d F + 2"]),
        ("1d4-1", &["1d4 − 1", "1d4–1", "1d4—1", "1d4 moins 1", "1d4 minus one", "1d4+-1", "1d4 - +1"]),
        ("1d4+1", &["1d4 - -1", "1d4\u{a0}plus\u{a0}1", "1d4＋１", "\u{feff}1d4+1\u{200b}", "1d4 # a\n+1"]),
        ("1d4+1", &["/r 1d4+1", "/roll 1d4+1", "/gmroll 1d4+1", "!r 1d4+1", "[[1d4+1]]", "[[/r 1d4[fire]+1[x]]]"]),
        ("1d4+1", &["1d4 [2d6 on a crit] + 1 # not 1d8 [", "1d4[#1]+1"]),
        ("2d8+4", &["13 (2d8 + 4)"]),
        ("3d6*5", &["3d6×5", "3d6 x 5", "3d6 X 5", "3d6 fois 5", "3d6 times 5", "3d6 multiplied by 5"]),
        ("(3d6)*5", &["(3d6)x5", "[[3d6]]*5"]),
        ("3d6/2", &["3d6÷2", "3d6 divided by 2", "3d6 divisé par deux"]),
        ("4d6kh3", &["4d6k3", "4D6KH3", "4d6 kh 3", "4d6[stat]kh3"]),
        ("4d6dl1", &["4d6d1", "4d6pl1", "4d6dl", "4d6-L"]),
        ("4d6dh1", &["4d6ph1", "4d6 - h"]),
        ("2d6!", &["2d6x", "2d6 !"]),
        ("2d6!5", &["2d6e5", "2d6!=5", "2d6x=5"]),
        ("2d6!>=5", &["2d6x>=5", "2d6e≥5", "2d6 ! >= 5"]),
        ("4d6!kh3", &["4d6xkh3"]),
        ("4d6!dl1", &["4d6!pl1"]),
        ("4d6!pdl1", &["4d6!pd1"]),
        ("2d6rr1", &["2d6r1", "2d6r=1", "2d6r"]),
        ("4dFro=-1kh2", &["4dfrok2"]),
        ("2d6min2max5", &["2d6mi2ma5"]),
        ("6d6>=5", &["6d6cs>=5", "6d6 ≥ 5"]),
        ("6d6=6", &["6d6cs6", "6d6==6"]),
        ("5d10!cs>=8", &["5d10>=8!", "5d10xcs>=8"]),
        ("{1,1d4-1}kh1", &["max(1, d4 - 1)", "{1, d4-1}k"]),
    ];
    for (canonical, spellings) in cases {
        for spelling in spellings.iter().chain([canonical]) {
            let read = cycling(spelling, Mode::Normal).map(|rolled| rolled.notation);
            assert_eq!(read.as_deref(), Ok(*canonical), "{spelling:?}");
        }
    }
}

#[test]
fn totals_follow_the_faces() {
    let cases: &[(&str, &[u32], i64)] = &[
        ("5", &[], 5),
        ("0d6+2", &[], 2),
        ("10-1d4-2", &[3], 5),
        ("2+1d4*10", &[3], 32),
        ("10-(1d4-2)", &[3], 9),
        ("4dF", &[1, 2, 3, 3], 1),
        ("1d6/2*2", &[5], 4),
        ("(1d4-4)/2", &[1], -2),
        ("1d6/-2", &[3], -2),
        ("5-1d6/2", &[3], 4),
        ("ceil(1d6/2)", &[5], 3),
        ("ceil((1d4-4)/2)", &[1], -1),
        ("floor(1d6/2*3)", &[3], 4),
        ("round(1d6/4)", &[1], 0),
        ("round(1d6/4)", &[2], 1),
        ("round(-1d6/2)", &[3], -1),
        ("abs(1d6-1d6)", &[1, 5], 4),
        ("abs(-1d6/2)", &[3], 2),
        ("(1d4)d6", &[2, 6, 5], 11),
        ("2d(1d4+4)", &[4, 8, 7], 15),
        ("5d6dh1dl1", &[1, 6, 2, 3, 4], 9),
        ("5d6kh3kl1", &[1, 6, 2, 3, 4], 3),
        ("2d6!", &[6, 2, 6, 1], 15),
        ("2d6!kh1", &[6, 2, 3], 6),
        ("2d6!!kh1", &[6, 2, 3], 9),
        ("2d6!kh3", &[1, 2], 3),
        ("2d6kl1!", &[6, 2], 2),
        ("1d6!>4", &[5, 4], 9),
        ("1d6!!>5", &[6, 5], 11),
        ("1d6!1!6", &[1, 6, 3], 10),
        ("1d6!p", &[6, 6, 1], 11),
        ("1d6!!p", &[6, 6, 1], 11),
        ("1dF!", &[3, 3, 1], 1),
        ("1d6r1", &[1, 1, 4], 4),
        ("1d6r1r2", &[2, 1, 2, 3], 3),
        ("1d6ro1", &[1, 1], 1),
        ("2d6ro>4", &[4, 5, 6], 10),
        ("1d6ro<7", &[6, 2], 2),
        ("3d6r1kh2", &[1, 2, 3, 6], 9),
        ("3d6kh2r1", &[1, 2, 3], 5),
        ("3d6min2max5", &[1, 3, 6], 10),
        ("4d6>4", &[3, 4, 5, 6], 2),
        ("4d6<4", &[3, 4, 5, 6], 1),
        ("4d6<=4+10", &[3, 4, 5, 6], 12),
        ("2d10>=8!", &[10, 3, 9], 2),
        ("3d6>=3kl2", &[6, 5, 1], 1),
        ("{1d8+1,2d4,3}dl1", &[1, 2, 2], 7),
        ("min(1d6,4)", &[6], 4),
    ];
    for (notation, faces, total) in cases {
        assert_eq!(scripted(notation, Mode::Normal, faces).total, *total, "{notation} with {faces:?}");
    }
}

#[test]
fn the_reading_shows_each_die_and_each_dialect_choice() {
    let cases: &[(&str, &[u32], &str)] = &[
        ("2d6-1d4+3 [advantage]", &[1, 5, 2], "2d6 [1, 5] - 1d4 [2] + 3 = 7"),
        ("3d6k2", &[4, 1, 4], "3d6kh2 (keep the highest 2) [4, 1 dropped, 4] = 8"),
        ("2d6!>4", &[5, 4, 1], "2d6!>4 (explode on strictly above 4) [5!, 1, 4] = 10"),
        ("1d6!!", &[6, 2], "1d6!! (explode on the highest face, adding to the same die) [6!+2] = 8"),
        ("1d6!p", &[6, 2], "1d6!p (explode on the highest face, each extra throw less 1) [6!, 2 as 1] = 7"),
        ("1d6r1", &[1, 1, 3], "1d6rr1 (reroll 1 until gone) [1 rerolled to 1 rerolled to 3] = 3"),
        (
            "1d6ro<=2mi2",
            &[2, 1],
            "1d6ro<=2min2 (reroll 2 or less once, then each die at least 2) [2 rerolled to 1 as 2] = 2",
        ),
        ("2d6>=5", &[5, 4], "2d6>=5 (count dice showing 5 or more) [5 success, 4] = 1"),
        ("(1d6+2)/2", &[3], "(1d6 [3] + 2) / 2 (rounded down) = 2"),
        ("ceil(1d6/2)", &[3], "ceil(1d6 [3] / 2) = 2"),
        ("(1d2)d6", &[2, 3, 4], "(1d2 [2])d6 [3, 4] = 7"),
        ("{1d8,1d6}kl1", &[7, 2], "{1d8 [7] dropped, 1d6 [2]}kl1 (keep the lowest 1) = 2"),
        ("d20 dis + 1", &[7, 2], "1d20 (disadvantage: keep the lower) [7 dropped, 2] + 1 = 3"),
    ];
    for (notation, faces, reading) in cases {
        assert_eq!(scripted(notation, Mode::Normal, faces).reading, *reading);
    }
}

#[test]
fn terms_list_every_face_and_what_counted() {
    let cases = [
        (
            "2d6-(1d4-3)",
            &[1, 5, 2][..],
            json!([
                {"sign": 1, "sides": 6, "faces": [1, 5], "kept": null},
                {"sign": -1, "sides": 4, "faces": [2], "kept": null},
                {"sign": 1, "sides": 0, "faces": [3], "kept": null},
            ]),
        ),
        ("d20 adv", &[4, 17], json!([{"sign": 1, "sides": 20, "faces": [4, 17], "kept": 17, "dropped": [0]}])),
        (
            "3d6ro1kh2",
            &[1, 2, 3, 6],
            json!([{"sign": 1, "sides": 6, "faces": [1, 6, 2, 3], "kept": 9, "dropped": [0, 2]}]),
        ),
        ("2dF*5", &[1, 2], json!([{"sign": 1, "sides": 3, "faces": [-1, 0], "kept": null, "fate": true}])),
    ];
    for (notation, faces, terms) in cases {
        assert_eq!(json!(scripted(notation, Mode::Normal, faces).terms), terms, "{notation}");
    }
}

#[test]
fn a_mode_comes_from_the_caller_or_the_text_and_opposites_cancel() {
    use Mode::{Advantage, Disadvantage, Normal};
    let cases: &[(&str, Mode, &[u32], Mode, i64)] = &[
        ("d20+2", Advantage, &[4, 17], Advantage, 19),
        ("2+d20", Disadvantage, &[4, 17], Disadvantage, 6),
        ("d20+2 with advantage", Normal, &[4, 17], Advantage, 19),
        ("d20+2 avec désavantage", Normal, &[4, 17], Disadvantage, 6),
        ("d20 adv", Advantage, &[4, 17], Advantage, 17),
        ("d20 adv", Disadvantage, &[4], Normal, 4),
        ("d20ro1", Disadvantage, &[1, 17, 9], Disadvantage, 9),
    ];
    for &(notation, asked, faces, applied, total) in cases {
        let rolled = scripted(notation, asked, faces);
        assert_eq!((rolled.mode, rolled.total), (applied, total), "{notation} with {asked:?}");
    }
    for notation in ["2d6", "2d20", "2d20kh1", "d20+d4", "d20+d20", "d20!", "5"] {
        assert_eq!(cycling(notation, Advantage).err(), Some(Refusal::NeedsOneD20), "{notation}");
    }
}

#[test]
fn a_refusal_says_what_is_wrong() {
    let cases: &[(&str, &[&str])] = &[
        ("holds no dice", &["", "  ", "[1d6]", "# 1d6", "/r"]),
        ("\"str\" is not dice", &["1d20+STR", "1d20 str", "1d20str", "str+1d20"]),
        ("is not dice", &["1d20+dex", "1d20+@mod", "2d6+3 slashing", "1d6 red", "1d6;1d8", "1d6 divided 2", "1d6]"]),
        ("an operator", &["1d6 1d8", "1d6 d8", "4d6 d1", "1 0", "1\u{200b}0", "1d6)", "(1d6", "[[1d6", "1d6 e 3"]),
        ("a number or dice", &["1d20+", "1d6**2", "()", "1d6 x", "/kick 1d6"]),
        ("number of sides", &["2d", "1d-6", "d"]),
        ("close the label", &["1d6 [fire"]),
        ("how many to drop", &["4d6d"]),
        ("faces that explode", &["2d6e"]),
        ("a number to compare", &["2d6>", "2d6<>3"]),
        ("one way to explode", &["2d6!!!", "2d6xx"]),
        ("second roll", &["{4d6}kh3"]),
        ("whole numbers", &["1.5d6", "1d6*.5"]),
        ("3d6*5 to multiply or 3d6!5", &["3d6x5", "3d6 x5", "3d6x 5", "6x4d6kh3", "1d6+3x2"]),
        ("hyphen", &["d twenty-one", "d quatre-vingt"]),
        ("does not repeat", &["3#1d20"]),
        ("average", &["2(1d6)", "8 (2d6)", "2(2)"]),
        ("counts successes", &["1d20+5>=15", "6d6>2<5"]),
        ("below zero", &["(1-2)d6"]),
        ("sides, not", &["1d0", "1d(1-2)", "d4294967302"]),
        ("Cannot keep or drop", &["2d6kh3", "2d6kh0", "2d6dl2", "1d20d4", "4d6kh2dl2", "{1,2}kh3"]),
        ("would explode", &["1d1!", "1d6!>=1", "1d6!!<7", "1d2!1!2", "1dF!<2"]),
        ("would be rerolled", &["1d1r1", "1d6rr<7", "1d6r<3r>2", "1d3r2r1r3"]),
        ("divides by zero", &["1d6/0", "ceil(1d6/(2-2))"]),
        ("beyond", &["d99999999999999999999", "1d6*9999999999*9999999999", "2d6min9007199254740991"]),
    ];
    for (reason, notations) in cases {
        for notation in *notations {
            let message = cycling(notation, Mode::Normal).expect_err(notation).to_string();
            assert!(message.contains(reason), "{notation:?}: {message}");
        }
    }
}

#[test]
fn each_limit_admits_its_value_and_refuses_the_next() {
    type Notation = fn(usize) -> String;
    let cases: [(Notation, usize, Refusal); 4] = [
        (|length| format!("d6#{}", "é".repeat(length - 3)), MAX_LENGTH, Refusal::TooLong),
        (|depth| format!("{}d6{}", "(".repeat(depth), ")".repeat(depth)), MAX_DEPTH, Refusal::TooDeep),
        (|dice| format!("{}d6+d4", dice - 1), MAX_DICE, Refusal::TooManyDice),
        (|sides| format!("d{sides}"), MAX_SIDES as usize, Refusal::Sides(i64::from(MAX_SIDES) + 1)),
    ];
    for (notation, limit, refusal) in cases {
        assert_eq!(cycling(&notation(limit), Mode::Normal).err(), None, "{refusal:?}");
        assert_eq!(cycling(&notation(limit + 1), Mode::Normal).err(), Some(refusal));
    }
    assert_eq!(scripted(&format!("{}+d2", MAX_MAGNITUDE - 1), Mode::Normal, &[1]).total, MAX_MAGNITUDE);
    assert_eq!(cycling(&format!("-{MAX_MAGNITUDE}-d2"), Mode::Normal).err(), Some(Refusal::Overflow));
}

#[test]
fn endless_luck_runs_out_of_throws() {
    for notation in ["1d6!", "1d6!!", "1d6r6"] {
        let mut thrown = 0;
        let refusal = roll(notation, Mode::Normal, &mut |sides| {
            thrown += 1;
            sides
        });
        assert_eq!((refusal.err(), thrown), (Some(Refusal::TooManyThrows), MAX_THROWS), "{notation}");
    }
}

#[test]
fn long_input_gives_short_output() {
    assert!(!cycling("1000d1000", Mode::Normal).unwrap().reading.contains('…'));
    for notation in ["1000d1000kh1".to_owned(), "d6!!p+".repeat(166) + "1", "9/".repeat(499) + "1"] {
        let rolled = cycling(&notation, Mode::Normal).unwrap();
        assert!(rolled.reading.len() <= MAX_READING, "{} bytes", rolled.reading.len());
        assert!(rolled.reading.contains('…') && rolled.reading.ends_with(&format!(" = {}", rolled.total)));
    }
    for letter in ["z", "\u{10ffff}", "\0"] {
        assert!(cycling(&letter.repeat(MAX_LENGTH), Mode::Normal).unwrap_err().to_string().len() < 500);
    }
}
