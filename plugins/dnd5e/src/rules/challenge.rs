//! Challenge ratings, a monster's speed, and how hard an encounter is.

use dnd5e_rules::edition::Edition;
use dnd5e_rules::serial::Keyword;

/// What a monster of one challenge rating is worth, and its usual numbers.
pub struct Rating {
    pub xp: i64,
    pub armor_class: i64,
    pub hit_points: i64,
    pub attack: i64,
    pub damage: i64,
    pub save_dc: i64,
}

/// For ratings 0, 1/8, 1/4, 1/2, then 1 to 30, in the order of [`Rating`]'s fields.
#[rustfmt::skip]
const RATINGS: [[i32; 6]; 34] = [
    [10, 13, 3, 3, 0, 13], [25, 13, 21, 3, 2, 13], [50, 13, 42, 3, 4, 13], [100, 13, 60, 3, 7, 13],
    [200, 13, 78, 3, 11, 13], [450, 13, 93, 3, 17, 13], [700, 13, 108, 4, 23, 13], [1100, 14, 123, 5, 29, 14],
    [1800, 15, 138, 6, 35, 15], [2300, 15, 153, 6, 41, 15], [2900, 15, 168, 6, 47, 15], [3900, 16, 183, 7, 53, 16],
    [5000, 16, 198, 7, 59, 16], [5900, 17, 213, 7, 65, 16], [7200, 17, 228, 8, 71, 17], [8400, 17, 243, 8, 77, 17],
    [10000, 18, 258, 8, 83, 18], [11500, 18, 273, 8, 89, 18], [13000, 18, 288, 8, 95, 18], [15000, 18, 303, 9, 101, 18],
    [18000, 19, 318, 10, 107, 19], [20000, 19, 333, 10, 113, 19], [22000, 19, 348, 10, 119, 19],
    [25000, 19, 378, 10, 131, 19], [33000, 19, 423, 11, 149, 20], [41000, 19, 468, 11, 167, 20],
    [50000, 19, 513, 11, 185, 20], [62000, 19, 558, 12, 203, 21], [75000, 19, 603, 12, 221, 21],
    [90000, 19, 648, 12, 239, 21], [105000, 19, 693, 13, 257, 22], [120000, 19, 738, 13, 275, 22],
    [135000, 19, 783, 13, 293, 22], [155000, 19, 828, 14, 311, 23],
];

/// For each character level: easy, medium, hard, deadly.
#[rustfmt::skip]
const THRESHOLDS: [[i32; 4]; 20] = [
    [25, 50, 75, 100], [50, 100, 150, 200], [75, 150, 225, 400], [125, 250, 375, 500], [250, 500, 750, 1100],
    [300, 600, 900, 1400], [350, 750, 1100, 1700], [450, 900, 1400, 2100], [550, 1100, 1600, 2400],
    [600, 1200, 1900, 2800], [800, 1600, 2400, 3600], [1000, 2000, 3000, 4500], [1100, 2200, 3400, 5100],
    [1250, 2500, 3800, 5700], [1400, 2800, 4300, 6400], [1600, 3200, 4800, 7200], [2000, 3900, 5900, 8800],
    [2100, 4200, 6300, 9500], [2400, 4900, 7300, 10900], [2800, 5700, 8500, 12700],
];

/// The same by the 2024 rules: the most for a low, a moderate and a high difficulty.
#[rustfmt::skip]
const BUDGETS: [[i32; 3]; 20] = [
    [50, 75, 100], [100, 150, 200], [150, 225, 400], [250, 375, 500], [500, 750, 1100], [600, 1000, 1400],
    [750, 1300, 1700], [1000, 1700, 2100], [1300, 2000, 2600], [1600, 2300, 3100], [1900, 2900, 4100],
    [2200, 3700, 4700], [2600, 4200, 5400], [2900, 4900, 6200], [3300, 5400, 7800], [3800, 6100, 9800],
    [4500, 7200, 11700], [5000, 8700, 14200], [5500, 10700, 17200], [6400, 13200, 22000],
];

/// The multipliers, in halves, and the count of monsters from which each of the middle six applies.
const LADDER_HALVES: [i64; 8] = [1, 2, 3, 4, 5, 6, 8, 10];
const RUNG_FROM_COUNT: [i64; 6] = [0, 2, 3, 7, 11, 15];

keywords! {
    Grade {
        Trivial = "trivial", Easy = "easy", Medium = "medium", Hard = "hard", Deadly = "deadly",
        /// These are the grades of the 2024 rules.
        Low = "low", Moderate = "moderate", High = "high", OverBudget = "over budget",
    }
}

impl Rating {
    pub fn recognise(text: &str) -> Option<Self> {
        let row = match text.replace(',', ".").replace(' ', "").as_str() {
            "0" => 0,
            "1/8" | "0.125" | "⅛" => 1,
            "1/4" | "0.25" | "¼" => 2,
            "1/2" | "0.5" | "½" => 3,
            whole => whole.parse::<usize>().ok().filter(|rating| (1..=30).contains(rating))? + 3,
        };
        let [xp, armor_class, hit_points, attack, damage, save_dc] = RATINGS[row].map(i64::from);
        Some(Self { xp, armor_class, hit_points, attack, damage, save_dc })
    }
}

/// The feet in a speed's leading number. Books in metres have 1.5 m for each 5 ft.
pub fn walking_speed(speed: &str) -> Option<i64> {
    let speed = tablehost_sdk::names::fold(speed);
    let digits = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
    let (whole, rest) = speed.split_at(digits(&speed));
    let fraction = rest.strip_prefix(['.', ',']).filter(|fraction| digits(fraction) > 0);
    let tenths = fraction.map_or(0, |fraction| i64::from(fraction.as_bytes()[0] - b'0'));
    let rest = fraction.map_or(rest, |fraction| &fraction[digits(fraction)..]);
    let whole = i64::from(whole.parse::<u32>().ok()?);
    let unit = rest.trim_start().split(|letter: char| !letter.is_alphabetic()).next().unwrap_or_default();
    Some(match unit.trim_end_matches('s') {
        "m" | "meter" | "metre" => (whole * 10 + tenths + 7) / 15 * 5,
        "square" | "case" => whole * 5,
        _ => whole,
    })
}

pub struct Difficulty {
    pub grade: Grade,
    pub xp: i64,
    pub adjusted_xp: i64,
    multiplier_halves: i64,
    /// The party's: the least for easy, medium, hard and deadly, or the most for low, moderate and high.
    pub thresholds: Vec<i64>,
}

impl Difficulty {
    /// For groups of (experience each, count). None without a party.
    pub fn of(edition: Edition, levels: &[i64], groups: &[(i64, i64)]) -> Option<Self> {
        let xp = groups.iter().map(|(each, count)| each * count).fold(0, i64::saturating_add);
        match edition {
            _ if levels.is_empty() => None,
            Edition::Original => Some(Self::by_thresholds(levels, groups, xp)),
            Edition::Revised => Some(Self::by_budgets(levels, xp)),
        }
    }

    fn by_budgets(levels: &[i64], xp: i64) -> Self {
        let thresholds = for_party(&BUDGETS, levels);
        let grade = Grade::ALL[Grade::Low as usize + thresholds.iter().filter(|budget| xp > **budget).count()];
        Self { grade, xp, adjusted_xp: xp, multiplier_halves: 2, thresholds }
    }

    fn by_thresholds(levels: &[i64], groups: &[(i64, i64)], xp: i64) -> Self {
        let count: i64 = groups.iter().map(|(_, count)| count).sum();
        let rung = RUNG_FROM_COUNT.iter().filter(|from| count >= **from).count();
        let multiplier_halves = match levels.len() {
            ..=2 => LADDER_HALVES[rung + 1],
            3..=5 => LADDER_HALVES[rung],
            _ => LADDER_HALVES[rung - 1],
        };
        let adjusted_xp = xp.saturating_mul(multiplier_halves) / 2;
        let thresholds = for_party(&THRESHOLDS, levels);
        let grade = Grade::ALL[thresholds.iter().filter(|threshold| adjusted_xp >= **threshold).count()];
        Self { grade, xp, adjusted_xp, multiplier_halves, thresholds }
    }

    pub fn multiplier(&self) -> f64 {
        self.multiplier_halves as f64 / 2.0
    }
}

/// Each column of a table by level, added up over a party.
fn for_party<const GRADES: usize>(table: &[[i32; GRADES]; 20], levels: &[i64]) -> Vec<i64> {
    (0..GRADES).map(|grade| levels.iter().map(|level| i64::from(table[*level as usize - 1][grade])).sum()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_speed_is_read_in_its_own_unit() {
        for (text, feet) in [
            ("30 ft., fly 60 ft.", Some(30)),
            ("40", Some(40)),
            ("30, swim 30", Some(30)),
            ("12 m", Some(40)),
            ("9m, vol 18 m", Some(30)),
            ("7,50 mètres", Some(25)),
            ("10.5 meters", Some(35)),
            ("30 mounted", Some(30)),
            ("6 cases", Some(30)),
            ("fly 60 ft.", None),
        ] {
            assert_eq!(walking_speed(text), feet, "{text}");
        }
    }

    #[test]
    fn the_multiplier_follows_the_count_of_monsters_and_the_size_of_the_party() {
        // characters of level 3, monsters of 50 XP, adjusted XP, grade
        for (party, monsters, adjusted, grade) in [
            (4, 1, 50, Grade::Trivial),
            (4, 3, 300, Grade::Easy),
            (4, 7, 875, Grade::Medium),
            (2, 3, 375, Grade::Medium),
            (1, 15, 3750, Grade::Deadly),
            (6, 1, 25, Grade::Trivial),
        ] {
            let difficulty = Difficulty::of(Edition::Original, &vec![3; party], &[(50, monsters)]).unwrap();
            assert_eq!((difficulty.adjusted_xp, difficulty.grade), (adjusted, grade), "{party} against {monsters}");
        }
    }
}
